# Everyone here is made up, and no county has the code 512099 that begins their numbers.
feeds:
  sample_police:
    kind: persons
    files: police.csv
    authority: 3
  sample_civil_affairs:
    kind: persons
    files: civil_affairs.jsonl
    authority: 2
    columns:
      id_number: person.id
      name: person.name
      marital_status: person.marriage
      address: contact.address
      phone: contact.phone
  sample_social_security:
    kind: persons
    files: social_security.csv
    authority: 1
  sample_market_regulator:
    kind: organizations
    files: market_regulator.csv
  sample_finance:
    kind: sample_grants
    files: finance_grants.csv
