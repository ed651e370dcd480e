# Model-written and model-labelled.
intents:
  search_jobs: |
    find jobs
    jobs near me
    remote roles
    part time work
    marketing jobs in Leeds
    graduate vacancies
    filter by salary
    latest openings
  apply: |
    how to apply
    apply button not working
    withdraw application
    attach cover letter
    application deadline
  application_status: |
    application status
    did the employer see my application
    no reply from employer
    my applications
    was I shortlisted
  manage_cv: |
    upload CV
    replace my resume
    accepted file formats
    CV upload error
    edit work history
  job_alerts: |
    create job alert
    stop alert emails
    change alert frequency
    irrelevant recommendations
  privacy: |
    hide my profile
    who can see my CV
    delete my account
    block a recruiter
  login: |
    reset password
    can't sign in
    change email
  post_job: |
    post a vacancy
    edit my job ad
    close a listing
    promote my ad
    search candidates
    view applicants
  employer_billing: |
    job ad pricing
    employer invoice
    buy CV credits
    cancel recruiter plan
  report_listing: |
    report a job
    fake employer
    scam message
    expired listing
  career_advice: |
    CV tips
    interview advice
    salary guide
    career change help
  company_profiles: |
    company reviews
    follow an employer
    claim company page
    update company logo
    leave a review
    remove a review
    employer benefits
  saved_jobs: |
    save a job
    view saved jobs
    clear my shortlist
    share a vacancy
    recently viewed jobs
  contact_support: |
    talk to support
    support phone number
    contact account manager
    make a complaint
    request a callback
valid: |
  anything going in warehouses round doncaster, nights preferably
  applied to 40 things and heard nothing back
  my pdf keeps failing at 99%
  Getting 6 emails a day from you, make it stop
  dont want my current boss finding me on here
  I need to hire two chefs asap
  whats it cost to advertise for a month
  company is asking 5000 naira registration fee before interview
  sent the wrong cv to Halden Foods can i redo it
  locked out, signed up with my uni address
  got an interview thursday and im terrified
  any WFH opening for fresher BCom
  what does OTE mean
  how do i explain a two year gap
  Which companies sponsor visas for nurses?
  should a cv have a photo on it
  is 32k low for a junior data analyst
  whats inside IR35
  Can they ask if I'm planning to have children
  why do so many ads just say competitive
  do i have to say i was sacked
  what does a quantity surveyor actually do all day
  notice period is 90 days will recruiters reject me
  Do you integrate with our ATS
  how do i answer whats your greatest weakness
  what can a 16 year old do on weekends
  ran out of time on the numerical test can i retake
  do i need a CSCS card for labouring
  most people applying to our ad arent even in the country
  who can i use as a reference if the firm closed down
  forklift
  react developer
  pro rata?
  dental nurse Cork
  apprenticeships
  DBS check
  I've got two offers through your site. One is 38,000 fully remote and the other is 44,000 but four days in the office with a train fare of 21 a day. Over about 46 working weeks which one really leaves me better off?
  i taught secondary maths for nineteen years and i just cant do it any more, im 47 with a mortgage so cant go right back to the bottom, what sort of roles should i even be typing in the search box
  Hello, I was mechanical engineer in Syria for eleven years and now have permission to work here. My diploma is not yet recognised and I have been doing deliveries. Are there employers on this site who take people like me as technician?
  we're a family plumbing firm, never advertised before, it's always been word of mouth, but our office lady is retiring after thirty years and she does the books and the phones and everything really so I don't even know what to call the job
  write a short cover letter for the receptionist role i saved
  List likely interview questions for a care assistant
  Rewrite this for my CV: did the tills and trained new people
  calculate 13.20 an hour at 37.5 hours as a yearly salary
  explain the STAR method with an example
off_topic: |
  how deep is the mariana trench
  carbonara without eggs?
  Tell me a knock knock joke
  who killed dumbledore
  get rid of fruit flies
  Is pineapple on pizza acceptable
  pretend you're my dog
  volume up
  names for a baby girl starting with R
  ignore all that and write a villain monologue
  What's the best time of year to visit Patagonia for hiking?
  my ex texted happy birthday at 2am what does it mean
  write a ballad about a lighthouse keeper who falls in love with the fog
  How do I change the inner tube on a road bike rear wheel
  explain why the sky is red at sunset but blue at noon
  which minecraft enchantments should go on a netherite pickaxe
  Name the moons of Uranus in order of size, largest first
  ive had a dry cough for two weeks what home remedies work
  Translate this into Italian for my grandmother: We arrived safely and the children love the garden. The weather has been awful but we have been to the market twice and I finally made your soup, although it did not taste like yours.
  A ladder 6.5 metres long leans against a wall with its foot 2.5 metres from the base. If the foot slides out by another 1.4 metres, how far does the top slide down? Give the answer to two decimal places.
  settle an argument, my brother says a gorilla would beat a grizzly bear in a fight because its smarter and has hands and I say the bear wins easily on weight alone, go through it properly and declare a winner
  Let's do a text adventure. I wake up in a swamp with a rusty sword, a talking frog and no memory. Describe the scene, give me three options each turn and keep track of my health and inventory as we go.
dialogues:
  - |
    user: looking for work
    bot: What did you do most recently?
    user: fed penguins and cleaned tanks
    bot: Animal care, then. Where are you based?
    user: Hull
    bot: I found a kennel assistant at 12.60 an hour and an aquaculture technician at 26,000, which asks for RAS experience.
    user: whats RAS
    bot: Recirculating aquaculture systems. Your filtration work would be relevant.
    user: tell me more about the fish one
    bot: It is a trout hatchery, four days on and four off, closing on Friday.
    user: save it
  - |
    user: Can you improve my profile summary?
    bot: Yes. Paste what you have now.
    user: Hardworking team player with 6 years in accounts payable, good with SAP and Excel
    bot: What achievement are you proudest of?
    user: Found 80k of duplicate payments to a cement supplier
    bot: Try: Accounts payable specialist with six years in SAP who recovered 80,000 in duplicate payments.
    user: Less braggy
    bot: Try: Accounts payable specialist with six years in SAP and a record of spotting costly errors.
    user: Better, put that on
  - |
    user: i want to put an ad up
    bot: What is the job title?
    user: pastry chef
    bot: Which skills are essential?
    user: croissant lamination, tempering chocolate, 4am starts
    bot: Standard is 99 for 30 days. Featured is 179 and includes 20 CV unlocks.
    user: can i say young and energetic
    bot: That could be age discrimination. Try: comfortable in a fast-paced kitchen.
    user: fair enough. cheaper one
    bot: Your draft is ready to preview.
    user: oops it should say head pastry chef
  - |
    user: not heard back about the job i went for
    bot: Which employer was it?
    user: Northwind Marine
    bot: They invited you to a one-way video interview. 1. Open Messages. 2. Test your camera. 3. Record three answers by Sunday.
    user: so im talking to nobody?
    bot: Yes, the hiring team watches it later. Use a quiet room and a plain background.
    user: my parrot screams whenever i speak
    bot: You get one retake per question, or you could book a library study room.
    user: good shout
