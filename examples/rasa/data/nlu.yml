# Model-written and model-labelled examples for docs/walkthrough.md.
version: "3.1"
nlu:
  - intent: order_status
    examples: |
      - where is my order
      - has order [48213](order_id) shipped yet?
      - I'm still waiting for my delivery
      - when will my bike arrive
      - can you track my package
      - the courier never came
      - any update on the helmet I ordered last week?
      - tracking link please
  - intent: cancel_order
    examples: |
      - cancel my order
      - I ordered the wrong size, please stop it before it ships
      - I changed my mind about order [50177](order_id)
      - is it too late to cancel?
      - call off my purchase
      - I don't want the saddle any more
      - I placed the same order twice, remove one
      - how do I withdraw an order
  - intent: return_item
    examples: |
      - I'd like to send these gloves back
      - how do returns work
      - the jersey doesn't fit, can I exchange it?
      - I need a return label
      - can I get a refund on an unused lock
      - how many days do I have to return something
      - it arrived scratched and I want my money back
      - can I return an online order in the shop
  - intent: book_repair
    examples: |
      - my brakes squeak, can you look at them
      - book a service for [Friday](day)
      - I have a flat tyre
      - the chain keeps slipping
      - how much is a tune-up
      - can your mechanic true a wheel
      - my gears won't shift
      - I need a workshop appointment
  - intent: opening_hours
    examples: |
      - when do you open
      - are you open on [Sunday](day)?
      - what time do you close today
      - shop hours
      - can I come by after six
      - are you closed on public holidays
      - is the store open right now
      - how early can I drop in tomorrow
