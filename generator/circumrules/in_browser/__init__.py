"""What the site's generator runs in the browser. It stands where the terminal does: on the commands.

`session` answers the page, and `arguments` puts the page's address through the commands' own options.
"""
