version: 1
pages: pages
recipes:
  charts:
    about: Chart positions of albums and singles
    unless: {topic: dbo:Work}
    columns:
      release: {headers: [Title, Single, Song, Album, "*details"], pattern: '^[^:]+$'}
      position: {headers: ["*Peak* / {chart}", "*Chart*position* / {chart}"], type: number}
      chart:
        type: text
        replace: {U.S.: US, USA: US, US Hot 100: US, US 200: US, Billboard 200: US, U.K.: UK, UK Singles*: UK, UK Albums*: UK}
    say:
      - release artist topic
      - row dbp:artist topic
      - row dbp:release release
      - row dbp:chart chart
      - row dbp:peak position
