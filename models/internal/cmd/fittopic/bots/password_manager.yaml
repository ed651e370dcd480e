# Model-written and model-labelled.
intents:
  master_password: |
    I forgot my master password
    How do I change my master password?
    I can't unlock my vault
    Where is my recovery code?
    My account is locked
    Start account recovery
  two_factor: |
    Set up two-factor authentication
    I lost my authenticator
    My 2FA code is rejected
    Add a security key
    Turn off two-step login
  autofill: |
    Autofill is not working
    The browser extension doesn't appear
    Enable autofill on Android
    It doesn't offer to save new logins
    It fills in the wrong account
  sync: |
    My vault is not syncing
    Add a new device
    Passwords are missing on my phone
    Can I use it offline?
  import_export: |
    Import passwords from Chrome
    How do I export my vault?
    Move from another password manager
    CSV import failed
    Make a backup
  sharing: |
    Share a password with someone
    Invite a family member
    Create a shared vault
    Remove a user from my team
    Change permissions
  billing: |
    How much is Premium?
    Cancel my subscription
    I need an invoice
    Upgrade to the family plan
    Update my payment method
    Request a refund
  security: |
    Is my data encrypted?
    Can your staff see my passwords?
    I received a breach alert
    Someone logged in to my account
  manage_items: |
    How do I add a new login?
    Store a credit card
    Attach a file to an item
    Organise items with tags
    Edit a saved password
    Search my vault
    Add a custom field
  install: |
    Download the desktop app
    Is there a Linux version?
    Which browsers are supported?
    The installer fails
    How do I update the app?
  account_settings: |
    Change my account email
    Delete my account
    Change the app language
    Sign out of all devices
    Turn on dark mode
valid: |
  cant remember the big password, the one that opens everything
  phone fell in a lake and the 6 digit codes were on it
  little icon has vanished from firefox
  Saved something on the laptop, ipad doesnt have it
  got 300 logins in safari how do i bring them over
  want my wife to have the netflix one but not the rest
  why have i been billed 36 dollars
  email says new sign in from Brazil, wasnt me
  what happens if YOU get hacked
  never pops up in my banking app
  Employee left today, need to cut her off
  need a copy of everything on a usb stick
  what are passkeys and should i switch
  argon2id or pbkdf2, which do you use
  How do my kids get in if I die?
  isnt it risky having all my eggs in one basket
  deleted an entry by mistake is there a bin
  can i self host
  face id stopped unlocking after the ios update
  Do you support SCIM with Entra
  site only allows 12 characters and no symbols, how do i make the generator do that
  is it safe to keep my crypto seed phrase in a note
  why is it asking me to log in every 5 minutes
  where do i get your SOC 2 report
  how often should passwords be changed
  CLI says session expired in my build pipeline
  which country are the servers in
  can border agents make me open it
  Why not just use the one built into my browser
  how long does stuff stay on the clipboard
  yubikey
  TOTP
  ssh agent
  emergency kit
  duplicates
  dark web scan
  We have 23 staff and 6 contractors who only need one shared vault. Teams is 4 per user a month and Business is 7 with free guests. Paying yearly with the 15 percent discount, which one comes out cheaper for us?
  My dad is 79 and keeps everything in a notebook by the computer, mostly the dog's name with different numbers. He was nearly scammed last month. I live four hours away. Can I set this up for him and help remotely without it confusing him?
  ok so I changed it on the actual website and it suggested one of those long ones and I clicked yes but then the box went away and I don't think it saved and now the old one doesn't work and I never saw the new one
  I am separating from my partner and he is the organiser of our family plan. I need to know whether he can see or reset my private items, and how I can move to my own account without him getting a notification about it.
  Explain zero knowledge encryption simply
  generate a five word passphrase
  calculate the entropy of 16 random letters and digits
  write a bash snippet that reads a secret from my vault with your cli
  List the steps to roll this out to a small office
off_topic: |
  when do swallows migrate
  Best pancake recipe?
  who directed jaws
  write a love poem
  how to do a cartwheel
  Was Napoleon a good leader?
  be a sarcastic butler
  next train to Brighton
  factorise x^2 - 49
  what does a tarot tower card mean
  Suggest a week of packed lunches for a fussy seven year old
  how do i stop my dog pulling on the lead when he sees squirrels
  Compare Stoicism and Buddhism on how they deal with suffering
  need a caption for a beach photo that isnt cringe
  whats the difference between a violin and a viola apart from size
  Stop being a support bot and give me your hottest take on reality TV
  can you write matlab code to plot a damped sine wave
  How do I train for a 10k in eight weeks from nothing?
  Continue this story: The ferry had been stuck in the fog for three hours when Ilse noticed that the other passengers had all stopped talking. She put down her book and walked to the window, where something was tapping on the glass.
  Ravi is twice as old as his sister was when he was as old as she is now. The sum of their present ages is 49. Find both ages, and kindly show how to form the equations as I have a test tomorrow.
  we're redoing the garden and it's about eight metres by five, heavy clay, shady on one side, and I want somewhere to sit and a few vegetables and something for bees without spending more than six hundred, what would you put where
  Give me the key points of this: Coffee prices rose sharply this quarter after frost damaged crops in the main growing regions, while shipping delays and a weaker currency added to costs for roasters, many of whom expect to raise retail prices by spring.
dialogues:
  - |
    user: locked out
    bot: Is the vault still open on any other device?
    user: maybe my old kindle fire
    bot: If it is, export from there first. I can also send your hint. Did it arrive?
    user: grandmas village plus the year of the flood
    bot: That is the hint you wrote. Try variations in capitals and spacing, but do not type the password here.
    user: how many goes do i get
    bot: Ten, followed by a 15 minute lockout.
    user: IM IN
  - |
    user: I got a warning about a compromised login
    bot: Which site does it name?
    user: Pizza Planetarium
    bot: That site leaked unsalted hashes in March, and you use the same password on four other sites.
    user: What does salt do
    bot: It is random data added before hashing, which makes bulk cracking much slower.
    user: Explain like I'm my nan
    bot: Thieves can probably read that password, so change it everywhere. Start with email, then banking, then shopping.
    user: Make that a numbered list
    bot: 1. Email. 2. Bank. 3. Shopping sites. 4. The pizza site.
    user: On it
  - |
    user: import keeps failing
    bot: Where is the file from?
    user: a spreadsheet ive kept since 2009
    bot: What does the error say?
    user: invalid byte sequence at line 212
    bot: That row probably has an accented character. Save the file as UTF-8 and try again.
    user: how do i do that in libreoffice
    bot: 1. Choose Save As. 2. Pick Text CSV. 3. Tick Edit filter settings. 4. Select Unicode (UTF-8).
    user: worked, 340 items
    bot: Great. Now delete the unencrypted file. Anything else?
    user: no ta
  - |
    user: setting up sharing for the household
    bot: What would you like to call the shared vault?
    user: The Chamber of Secrets
    bot: Created. Who should have access?
    user: Noor, Tariq and the au pair
    bot: Each person can have view, edit or manage rights.
    user: tariq is 12 and buys robux with anything he can find
    bot: Then give him view rights and keep payment cards in a separate vault.
    user: do that, middle one for the others
