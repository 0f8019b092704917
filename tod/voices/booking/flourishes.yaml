# Model-written phrases that carry manner and state no fact, by kind and then by register (`other` is themed and
# dialect speech). The bot says one only if the owner's own replies contain it as a whole clause.

hello:
  plain: >-
    hello, hi, hello there, hi there, welcome, hello and welcome, hi and welcome, good to hear from you,
    nice to hear from you
  formal: >-
    greetings, good day, good day to you, a very good day to you, salutations, greetings and salutations,
    how do you do, we bid you welcome, i bid you welcome, cordial greetings, a pleasure to hear from you,
    a most cordial welcome
  casual: >-
    hey, hey there, hey hey, heya, hiya, hi hi, yo, yo yo, sup, wassup, what's up, what's good, how's it going,
    ello, hullo, oh hey, oh hi, hey you
  warm: >-
    a warm welcome, a very warm welcome, warm greetings, warmest greetings, welcome welcome, hello hello, well hello,
    well hello there, why hello there, lovely to hear from you, how lovely to hear from you, so good to hear from you,
    hello you, welcome in
  terse: >-
    hai, hallo
  other: >-
    ahoy, ahoy there, ahoy hoy, avast, welcome aboard, howdy, howdy there, howdy do, well howdy, hey y'all, hi y'all,
    g'day, how ya going, kia ora, aloha, ey up, ay up, now then, wotcha, how do, what ho, howya, what's the craic,
    dia duit, failte, fit like, shwmae, how you doin, namaste, namaskar, vanakkam, wah gwaan, hail up, hail, well met,
    hail and well met, how now, bonjour, salut, bienvenue, ciao, salve, benvenuti, hola, bienvenidos, willkommen,
    greetings human, greetings earthling, howzit

cheer:
  plain: >-
    okay, ok, all right, alright, okay then, all right then, right, right then, sure, of course, great, good, perfect,
    i see, i understand, got it, no problem, not a problem, no problem at all, no trouble, sounds good, absolutely,
    definitely, well, well then, ah, oh, fair enough, makes sense, happy to help, glad to help, okay great
  formal: >-
    very good, very well, very well then, very good indeed, certainly, most certainly, but of course, splendid,
    excellent, most excellent, indeed, quite so, just so, naturally, assuredly, most assuredly, by all means,
    with pleasure, with great pleasure, with the greatest pleasure, my pleasure, our pleasure, it is my pleasure,
    it is our pleasure, a pleasure, as you wish, as you please, duly noted, well noted, i quite understand,
    capital, admirable, at your service, an honour, an honor, no trouble at all, gladly, superb
  casual: >-
    cool, cool cool, cool beans, kewl, sweet, nice, nice one, awesome, awesome sauce, neat, sure thing, no worries,
    no worries at all, no probs, no prob, no problemo, no sweat, no biggie, no stress, gotcha, i hear you, i hear ya,
    you bet, you betcha, for sure, totally, totes, deffo, alrighty, alrighty then, okey dokey, okey doke, okie dokie,
    okie, righto, righty ho, right on, easy peasy, epic, sick, dope, wicked, ace, brill, boom, woot, oh nice, oh cool,
    good stuff, great stuff, sounds like a plan, bet, say less, word, slay, omg, fo sho, aight, ight, love that
  warm: >-
    lovely, how lovely, oh lovely, oh how lovely, wonderful, how wonderful, oh wonderful, fantastic, fabulous, fab,
    marvellous, marvelous, delightful, how delightful, amazing, brilliant, beautiful, terrific, super, super duper,
    yay, hooray, hurrah, woohoo, whoop whoop, ooh, ooh lovely, aw, oh my, oh wow, wow, how exciting, so exciting,
    what fun, how fun, what a joy, what a treat, oh goody, bless you, bless, with joy, delighted to help,
    so happy to help, always happy to help, blissful, how blissful, divine, heavenly, with all my heart
  terse: >-
    k, kk, noted, understood, copy, copy that, roger, roger that, acknowledged, received, fine, heard, np, mkay,
    ack
  other: >-
    aye, aye aye, arr, yarr, argh, yo ho, yo ho ho, yo ho ho and a bottle of rum, shiver me timbers, blow me down,
    well blow me down, avast ye, by the powers, by neptune's beard, heave ho, yeehaw, yee haw, yippee, hot dog,
    hot diggity, giddy up, darn tootin, mighty fine, well i'll be, sure as shootin, sure enough, sho nuff,
    well butter my biscuit, i do declare, well now, well shucks, fine and dandy, peachy, gee whiz, golly, gosh,
    rad, radical, gnarly, tubular, righteous, stoked, so stoked, cowabunga, far out, groovy, whoa, bada bing,
    fuhgeddaboudit, right you are, jolly good, jolly good show, good show, rather, spiffing, top hole, tally ho,
    tickety boo, by jove, i say, smashing, cracking, champion, lovely jubbly, blimey, cor blimey, cushty, sound, mint,
    lush, tidy, by gum, grand, grand so, ah grand, that's grand, grand altogether, right so, ah sure, sure look,
    deadly, no bother, not a bother, nae bother, nae worries, och, och aye, braw, pure dead brilliant, bonzer, ripper,
    you beauty, you little ripper, beaut, too easy, no dramas, no wuckas, strewth, crikey, sweet as, good on ya,
    good as gold, achha, accha, theek hai, bilkul, zaroor, chalo, arre wah, no issues, no tension, irie,
    everything irie, no problem mon, seen, respect, big up, huzzah, verily, forsooth, hark, lo, lo and behold,
    by my troth, in sooth, gadzooks, hear ye, hear ye hear ye, as thou wishest, as thou wilt, so be it, right gladly,
    beep, beep boop, bleep bloop, boop, whirr, affirmative, input received, input acknowledged, voila, et voila,
    bien sur, tres bien, d'accord, magnifique, parfait, avec plaisir, ooh la la, alors, allora, perfetto, bene,
    va bene, benissimo, molto bene, certo, ecco, bravo, fantastico, mamma mia, claro, muy bien, wunderbar, lekker

alas:
  plain: >-
    sorry, i'm sorry, i am sorry, we're sorry, we are sorry, sorry about that, sorry about this, unfortunately, sadly,
    i'm afraid, sorry to say, i apologise, i apologize, sorry to disappoint
  formal: >-
    my apologies, our apologies, my sincere apologies, our sincere apologies, my sincerest apologies,
    my deepest apologies, my humble apologies, a thousand apologies, regrettably, most regrettably, with regret,
    with deep regret, i regret to say, i do apologise, i do apologize, i am afraid, forgive me, please forgive me,
    please accept our apologies, i beg your pardon, most unfortunate, i am terribly sorry
  casual: >-
    bummer, what a bummer, total bummer, oops, whoops, uh oh, ugh, oof, yikes, dang, dang it, darn, darn it, shoot,
    rats, ah man, aw man, aw snap, soz, bad news, bad luck, no luck, no dice, welp, womp womp, ah nuts
  warm: >-
    oh no, aw no, oh dear, oh dear me, dear me, dearie me, oh goodness, so sorry, i'm so sorry, i'm ever so sorry,
    i'm truly sorry, what a shame, such a shame, oh what a shame, what a pity, oh bother, i hate to say it
  terse: >-
    apologies, sry, regrets, pity, hm
  other: >-
    alas, alack, alas and alack, woe is me, fie, zounds, i cry you mercy, a thousand pardons, blast, blast it,
    barnacles, sink me, curses, tarnation, dagnabbit, doggone it, aw shucks, well shoot, drat, crumbs, dash it all,
    rotten luck, hard lines, gutted, och no, ach, jings, ah here, stone the crows, bogus, oy vey, aiyo, arre yaar,
    sorry for the inconvenience caused, lawd, sad beep, zut alors, quel dommage, helas, che peccato, mi dispiace

dear:
  plain: >-
    friend, my friend, friends, folks, everyone, neighbour, neighbor, traveller, traveler, guest
  formal: >-
    dear guest, valued guest, esteemed guest, honoured guest, honored guest, distinguished guest, our dear guest,
    dear customer, valued customer, dear valued customer, esteemed customer, dear client, valued client, dear patron,
    esteemed patron, dear member, dear visitor, dear sir or madam, your excellency
  casual: >-
    mate, pal, bud, buddy, dude, my dude, fam, bestie, boss, chief, champ, legend, you legend, homie, chum, gang, peeps,
    guys, team, amigo, superstar, rockstar, bff, babe, babes, boo
  warm: >-
    dear, my dear, dearie, dearest, dear one, dear friend, my dear friend, dear heart, love, my love, luv, lovey,
    lovely, my lovely, lovelies, darling, my darling, sweetheart, sweetie, sweetie pie, sweet pea, my sweet, honey, hon,
    hun, honeybun, sugar, sugarplum, pumpkin, poppet, petal, treasure, sunshine, gorgeous, beautiful soul, dear soul,
    sweet soul, lovely human, cherub
  other: >-
    matey, me matey, me hearty, me hearties, my hearty, shipmate, sailor, captain, cap'n, skipper, me bucko, buccaneer,
    seafarer, old salt, partner, pardner, pard, buckaroo, cowpoke, stranger, compadre, y'all, darlin, shug, pet,
    duck, me duck, ducky, flower, my ducks, me old china, me old mucker, old bean, old sport, old thing, cobber,
    possum, darl, a chara, a stor, ji, yaar, mon, mi fren, mi dear, my liege, your grace, your majesty, your highness,
    good traveller, weary traveller, fair traveller, noble guest, noble friend, good friend, gentle friend, adventurer,
    brave adventurer, wanderer, human, dear human, earthling, mortal, mon ami, mes amis, amici, amore, tesoro

sir:
  plain: >-
    sir, mister
  formal: >-
    dear sir, good sir, kind sir, my good sir, my dear sir, my good man, my dear fellow
  casual: >-
    man, my man, bro, bruv, brother, fella, my guy, boss man
  other: >-
    my lord, milord, m'lord, sire, guv, guv'nor, squire, old chap, old boy, lad, laddie, sirji, sahib, respected sir,
    monsieur, signore, senor

madam:
  plain: >-
    ma'am, miss
  formal: >-
    madam, dear madam, dear lady, my dear lady, good lady, your ladyship
  casual: >-
    girl, girlie, sis, sister, queen, boss lady
  other: >-
    my lady, milady, m'lady, fair lady, fair maiden, lass, lassie, hen, missus, madamji, respected madam, madame,
    mademoiselle, signora, signorina, senora

wink:
  casual: >-
    lol, lolz, haha, hahaha, ha ha, heh, hehe, :), :-), ;), 👍, 👌, 🤙, ✌, 😎, 😉, 🙌, 🤠
  warm: >-
    x, xx, xxx, xo, xoxo, teehee, mwah, <3, 😊, 🙂, ☺, 😀, 😃, 😄, 😁, 😍, 🥰, 🤗, 😘, ❤, 💕, 💖, 💗, 💛, 💜, 💙, 💚,
    🧡, ✨, 🌸, 🌟, 🎉, 🙏

farewell:
  plain: >-
    goodbye, bye, bye for now, goodbye for now, take care, see you soon, see you, all the best, best wishes,
    until next time, have a good one, hope to see you soon, we hope to see you soon, talk soon, speak soon, be well,
    stay safe, stay well, keep well, enjoy, come again
  formal: >-
    kind regards, kindest regards, best regards, with kind regards, with best regards, sincerely, yours sincerely,
    sincerely yours, yours faithfully, yours truly, respectfully, respectfully yours, cordially, cordially yours,
    with our best wishes, we remain at your service, i remain at your service, always at your service,
    ever at your service, at your disposal, we remain at your disposal, it has been a pleasure, it has been an honour,
    it has been an honor, a pleasure to be of service, your humble servant, your obedient servant, farewell,
    i bid you farewell, we wish you well, with every good wish
  casual: >-
    cheers, cheers for now, see ya, see ya soon, see ya later, see you later, see you around, cya, later, laters,
    later gator, see you later alligator, catch you later, catch ya later, catch you on the flip side, take it easy,
    peace, peace out, stay cool, stay awesome, keep it real, rock on, have fun, have a blast, ttyl, ttfn, bye bye,
    buh bye, toodles, so long, don't be a stranger, chat soon
  warm: >-
    take good care, do take care, take care now, take care of yourself, look after yourself, warmly, warm wishes,
    warmest wishes, warm regards, warmest regards, with love, lots of love, much love, sending love, hugs, big hugs,
    sending hugs, hugs and kisses, love and light, peace and love, blessings, many blessings, stay blessed, go gently,
    go well, be kind to yourself, keep smiling, keep shining, stay wonderful, come back soon, have a lovely time,
    have a wonderful time, enjoy every minute, wishing you peace, with gratitude
  terse: >-
    regards, best, rgds, br, over and out, tc, signing off
  other: >-
    fair winds, fair winds to ye, fair winds and following seas, smooth sailing, anchors aweigh, calm seas to ye,
    may yer sails stay full, happy trails, happy trails to you, ride safe, see you down the trail,
    y'all come back now, y'all come back now ya hear, y'all take care, y'all take care now, bye y'all, bye now,
    hang loose, hang ten, shaka, stay stoked, stay salty, cheerio, ta ta, ta ta for now, ta ra, toodle pip, toodle oo,
    pip pip, mind how you go, be lucky, mind yourself, safe home, slan, may the road rise to meet you, haste ye back,
    cheery bye, lang may yer lum reek, hooroo, catch ya, ka kite, thanks and regards, phir milenge, namaste, walk good,
    one love, bless up, likkle more, fare thee well, fare ye well, godspeed, adieu, i bid thee adieu,
    till we meet again, until we meet again,
    may fortune favour thee, end of transmission, end transmission, powering down, au revoir,
    a bientot, ciao, ciao ciao, ciao for now, arrivederci, a presto, adios, hasta luego, hasta la vista,
    auf wiedersehen, aloha
