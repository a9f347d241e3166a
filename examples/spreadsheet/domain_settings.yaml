version: 1
datasets: [shipments]
base: https://example.org/
fields:
  - {name: vessel, type: text, property: "dbp:vessel"}
  - {name: port, type: text, property: "dbp:port", facet: true}
  - {name: arrived, type: date, property: "dcterms:date", facet: true}
  - {name: crates, type: integer, property: "dbp:crates"}
  - {name: tonnes, type: number, property: "dbp:tonnes"}
  - {name: cargo, type: text, property: "dbp:cargo", facet: true}
