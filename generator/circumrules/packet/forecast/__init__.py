"""The danger forecast: a packet's own party, played through its own rooms many times."""
