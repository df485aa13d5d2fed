# An addition: the plots of a roster. Each one's wording is in plots/ under each language.
#
# A plot's `needs` are matched against the type of roster, and a role's against a person, as in people.yaml.
# A role may also need `single`: free to court. The leader takes only a role that names `leader`.
# `ties` says what another role is to this one. The first role is the one most to blame.

burial-fund:
  roles:
    thief: {needs: not-rich, ties: {blamed: accused, witness: blackmailer}}
    blamed: {needs: not-rich|office|gentry}
    keeper: {needs: not-young, ties: {thief: deceiver}}
    witness: {needs: not-rich}
    friend: {ties: {blamed: protected}}
