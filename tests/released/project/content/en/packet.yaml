key:
  title: Cabins and holds
bestiary:
  title: River life, on a d{rules.health.hit_die}
