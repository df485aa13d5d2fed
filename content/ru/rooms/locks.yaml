# A lock, and how its key lies in another room.
horse:
  lock: висячий замок в виде конька
  key: На гвозде висит ключ с ушком-подковкой.
pike:
  lock: замок в виде щучьей пасти
  key: На леске болтается ключ в виде пескаря.
