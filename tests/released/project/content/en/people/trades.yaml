eel-catcher:
  name: eel catcher
  tool: a wicker trap
  offer: Knows where the river is shallow.
