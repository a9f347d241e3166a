# Each row of the spreadsheet is a document, whose keys are the headers.

dates = DateExtractor(formats = ["%d/%m/%Y"])
goods = GlossaryExtractor("goods.txt")

def document_selector(doc):
    return doc.dataset == "shipments"

def process_document(doc):
    doc.kg.add_value("vessel", key = "Vessel")
    doc.kg.add_value("port", key = "Port")
    doc.kg.add_value("crates", key = "Crates")
    doc.kg.add_value("tonnes", key = "Weight (t)")
    doc.kg.add_value("arrived", doc.extract(dates, key = "Arrived"))
    doc.kg.add_value("cargo", doc.extract(goods, key = "Notes"))
