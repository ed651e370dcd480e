version: "3.1"
intents: [order_status, cancel_order, return_item, book_repair, opening_hours]
entities: [order_id, day]
