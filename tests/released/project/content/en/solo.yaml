tables:
  road:
    rows:
      ferry: {name: The missing ferry, text: The rope has been cut from the far bank.}
