# How a secret door is found or opened, from either side.
flame: у шва дрожит пламя; толкнуть снизу
tile: нажать на перевёрнутый изразец
