# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '9384cc824a71b93e'
seed: 0
rounds: 20
games: 1029
distance: 83
score: 98
checksum: 240527353
weights:
  '(chance)': /F+r+0/0Ar/T+B/d/q+4B6C3+7/o+d+R++97B7Al94BRA+AX/gB9Ae+29/9cAT+w
  '(gain)': AF/IBV/mAY/69tAgCNB/C0DMBgBfCd/p9BA+BUAcA0/ACM/M/E+zA9AHCEA+A1AQ
  '(hint)': z8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '4 players': /1/4/6/6/5/+AG/0/5/8ADAG/1/5AD/1AJ/7/0/8/4AD//AG/0AC/1AC/9/4/9//
  'I am player 1': AMAC/4///s/8AZAP/xAE///vAFALADALAQAA/4/1/4/7/wAF/2/5//AhADAH/7AN
  'I am player 2': /1/jAC/9AT/3/z/7AL/2AIATAF/7/7/uAB/5/4AJ//AV/8AB/5AfAB/C/qAFAQ/i
  'I am player 3': /9AIAK/+/x/7AK/4/2/4/7/4/7ACAAADAYAF/3ADAE/v/9AA/9/w/5AzANAE/zAU
  'I am player 4': /7/w/x/z/+/y/u/f/8/0AF/+/1/+/6/6AB/y/vAJAJAO/1AHAGAF/z/3/7/tAB/n
  'always': /+/2/0/5/0/7AE/9///8ABAE/6/3/1/6ALAB///3/2AH/7AE/0AG/2AG/9/7/8AC
  'any taken: ace-of-clubs': /4AM/zACAOABAKAK/6ACAE//AC/8/3AGAIAE/9AK/7AF/7/9ACAE/1ABAM/5/5AE
  'any taken: ace-of-diamonds': /7AA/4/2/3/6/+/6AD/8AE/7/0AHAA/4AB/s/6AA/1AK/2AL/wABACAH/7/6/3/5
  'any taken: ace-of-hearts': /////7AJAA/4AHAE/9/7ABAE/7AF/2//AG/xAD/1/1AB/2/+/xAA/4/+///6/+/6
  'any taken: ace-of-spades': /2AA/6/3///zADAG/z/xAFAO/1/4AAAD/x/8/6AEAD/u/7AA/3/7/8/+AAAH///x
  'any taken: eight-of-clubs': /+/+/0/2/3/////x/7/uAH/5AFAGAIAAAI/3/6AAADAE/0/2/u///5AC/8/4/7/2
  'any taken: eight-of-diamonds': ACABACAC/5ABAF/0/3/yADABAF/1AA//AK/8AAAB/zAEADAB/9AF/yAK/9/3/6/7
  'any taken: eight-of-hearts': /vAF/1ABAH/9///8/8/v/8AC/5AD/+AKADAD/4AK/7/8/vAL/zAD/0AF/7ACAHAC
  'any taken: eight-of-spades': AJ/6AC/5AL/2/9ALADAC/9AI/4/+AMALAGAIAJ///8/x/0/5/wAFAB/+AHAM/4AH
  'any taken: five-of-clubs': /0ABAEAH/0/5AB/3/+/0AH/////9ABALAC/y/+/8/7ADAC/2AAAAAC/sAE/5/+/w
  'any taken: five-of-diamonds': AB/x/+/z/t/6AA/4AHAB/3AI/4/+AB/8///wAA/+AGAJ/8AM/vALAB/4//AC///7
  'any taken: five-of-hearts': /y/9/5AC/v/zAL/v/7//AJAH/2/2/6/tAHAD/7/uAFALAC/8AB/6AE/////8/+/3
  'any taken: five-of-spades': AI/0///1AJAB/4/2/3/3/7AP/3/3/2/4/5/2/9AO/0/2/t/+AFAG/8/4ADAHADAE
  'any taken: four-of-clubs': /y/pAD/2/v/4/1///7/u/+/7AE/9AE/rAC/+/9/2AFAG/wAG/wAC/x/5/8/z/+/5
  'any taken: four-of-diamonds': AH/7/7/5/z/6AIAJAB/wAA/9/3/2AFAFAE/xAC/4/7AJ/8AB/1AA/6ADAEAE/8AA
  'any taken: four-of-hearts': AB/7AD/3//AB/7/w/8/x/+AI/4/9/4/0/6/6/4/5ADADACAB/wAE/5ADAEAF/5AH
  'any taken: four-of-spades': AHAK///2AKACAG/6/yACAAAFAJ/5AGAHAA/uAS/6/8/1/+/5AE/+///9AD/////z
  'any taken: jack-of-clubs': /v/6//AB/4AGAC/5/8/t/+/7AD/4/6/0AF/5/5/zAAAIAC///5ANAAAD/8/5/x/+
  'any taken: jack-of-diamonds': AFAG/5/6/5/wAH/+/8/9AH/5AG/8/+AM/+/7AF/5/4AK/u/8/w/+ACABAA/6/w/+
  'any taken: jack-of-hearts': /+/+////AG/2AO/+AH/6ABAJAG/9AG/+/7/yAN///9ABAD///1AC/7/+AEAI/1AL
  'any taken: jack-of-spades': AAAHAH/6AD/4/7/9/7/9AG/8AC/zAGAGAG/0/6ABAAAD/z/8/8/9/9AH/+/w/8//
  'any taken: king-of-clubs': AE/0/5/1AA/7/7/6/+/y/6AGAFAJ/0/6AE///6ABABABAA/8/z/9/5/4/+AFAA/8
  'any taken: king-of-diamonds': /5/1/6AG/5AE/9///8/x/8/9/3AB/7/p/8/4/3/9/zAAAE/+/tAF/4AEAFAE/y/3
  'any taken: king-of-hearts': /w/y/3/2AP/3/v/1/9/vAA//AC/9/5/x/x/z/2AM/7//AA/w/wAA/////+AB/1AA
  'any taken: king-of-spades': /3AG/6/7AD/2/2/z/8ACADAL/8/x/4/t/4/z/y/1/2/1/+AL/yADAAACAF/3/wAB
  'any taken: nine-of-clubs': AA/3ANAF/9/9AK///2/3/9AC/5AG/+/6AOAEAF///7/+///3/2ADAAAI/3/zADAC
  'any taken: nine-of-diamonds': /+AI/6AJ/0AAAM/u/5AA/2AF/7/7/zAGABAAAI/z/8AJ/9/9///+/4AE/9AA/1AD
  'any taken: nine-of-hearts': AAAFAA///7/7AK/3AC/+AAAEAG/1/3AL/+/yADAC/7AJ/sAR/yAD/3/6/9/9/1/8
  'any taken: nine-of-spades': /uACAI/0/6/7/6AD/5/zAIAAABAHAF/y/tAFAKAH/+AA/vAE/wAB////AD/y/2AH
  'any taken: queen-of-clubs': /+/0/9AA/9/7AHAEAHACAL/3/6AD/+/0AC/8AG/2/9/3/8/8/3AD/2AO/+/z/6/6
  'any taken: queen-of-diamonds': AHAH/2AAAB/5AI/5/+/7AFAB/2AC//AT/9/3AF/+AH///9AG/zAH/5///6AFAEAE
  'any taken: queen-of-hearts': /z/z/2AHAEABAH/3AC/7AFABAB/y//AG/6/tAGAB/0AB/t/4/1AJAGAG/8/0/9AD
  'any taken: queen-of-spades': ADAFAH/6AB/w/5/8/0/1AEAH/0/7/y/1/z/uAQALAG/yACAG///w/2AI/9/8/9/6
  'any taken: rank >= 1': /8/8/8/+/8/5AB/w/6/5ACAA/7/7/9/6AC/6/9/7/6AE/5AH/4AD/4ACAA/8/z/6
  'any taken: rank >= 10': /7/8/9//AB/5AF/5/8/2AHAE/8/6/6/7///4/8/6/6/+/4///5AD/6ABAA/8/x/6
  'any taken: rank >= 11': /9/5/8/8AC/7AE/7/5/5AGAA/8/6/9/8AB/3/8/0/5///6AA/3AF/2ACAC/7/v/6
  'any taken: rank >= 12': /9/7/9///+/6AB/+/9/1AGAG/8/7/8/3/+/3///3/4AB/3///2AA/4ABAB/+/1/7
  'any taken: rank >= 13': ///7/+///3/2///9/7/4ADAC/7/+///4/7/4/6/8/8/8/4AA/2AC/5AC///6/3/3
  'any taken: rank >= 14': ACAG/3/6/6/9AEAE/6/6AC///6/4/9AD/+/2AB/9/2AC/3///+/6/6AAAI/3/7/7
  'any taken: rank >= 2': /8/8/8/+/8/6AB/v/7/4ABAB/7/7/9/5AC/4/9/6/6AD/4AH/4AC/3ACAA/8/0/6
  'any taken: rank >= 3': /9/8/8///7/6AA/w/6/4ABAB/7/6/8/4AB/5/8/+/7AE/5AE/4AE/4ABAA/8/1/9
  'any taken: rank >= 4': /9/8/8///6/5AC/z/7/5ABAB/7/7/8/4AB/5/9/9/6AC/4AD/4AD/4//AA/8/y/+
  'any taken: rank >= 5': /+/9/8/+/9/5AD/y/6/4ABAB/7/7/9/6AA/5/+/+/6AB/4AD/4AC/5//AB/9/x/+
  'any taken: rank >= 6': /+/8/7///9/6AC/y/7/4ACAC/8/7/7/6AB/4/9/6/7///5AB/4AD/3AEAD/8/y/8
  'any taken: rank >= 7': /8/8/8/////5AC/2/6/4ABAB/8/7/8/6AB/6/9/8/7///4AB/5AD/4AEAC/9/0/8
  'any taken: rank >= 8': /8/8/9//AA/7AB/z/8/3ACAB/8/8/7/7AA/4/9/7/6AA/6AC/5AC/3AEAD/9/y/+
  'any taken: rank >= 9': /8/7/8//AB/6AD/3/8/2ACAD/7/7/8/8///4/+/5/6AA/5AB/4AB/4/+///9/0/9
  'any taken: seven-of-clubs': /z/4/6AB/t///6AA/3ABADAE/4/6AC/9ASAC/1ADAF//AD/8/0AC/wALADAB/7//
  'any taken: seven-of-diamonds': ///5/8/4/r/4AG/1/5AD/5AC/0/3/7/tAM/0/1/vAGAHACABAA///7/+//AE///u
  'any taken: seven-of-hearts': AH/6/+/7/z/z/+/x/4/z/9AG/9AA/2ACAH/z/+/3AEAE/9/8/s/7/5/4AC/1AAAB
  'any taken: seven-of-spades': AJAH/2/9ADAB/6/8AFAFAGAB/xAJ/5/+/7AI/4/9/x/6/5AE/7/8/9/////3/6/8
  'any taken: six-of-clubs': /6ARAHAAAG/9AE/5AD/8AGAI/4AA/8AA///8AKAK/6/+/8/8/6/8/+AJAA/5/z/9
  'any taken: six-of-diamonds': /8/wAI/0/y/9/5AG/9AA/x/+/2/3ABABAE///z/t/7/5AEAH/3AD/yAL/+/1/3/y
  'any taken: six-of-hearts': /0/2AB/4AHAB/0///yAAAA/4/5///6/x///2/5AA/4/9/wADAAAE/8/3AEAE/1AF
  'any taken: six-of-spades': ///x/y/+/w/+AFAGAB/4//AB/z/8//ABAC/7/5AO/4/2AFAH/8ACAEACAH/3/2/9
  'any taken: suit 1': /7/6/9/+/3/7AC/3/5/6ADAA/8/5///5AD/6//AB/8AC/6AA/2AD/1AFAA///u/2
  'any taken: suit 2': /8///+/9/z/7AE/5/+/3AEAA/9///6/8AC/4/7/v/8AG/5AE/5AD/5ABAC/+/2/6
  'any taken: suit 3': /9/6/8/+AC/7AD/y/5/4AB///7/7/8/9AB/4/+/+/7AD/5AK/3AC/1//AB/8/9AB
  'any taken: suit 4': /9///9AA/6//AA/6/8/8AAAD/4/8///y/8/1AAAB/6/7/0AK/3AD/3/+AJ/+/z/8
  'any taken: ten-of-clubs': ABAB/6/4AAAAAOAE/8ACAKABAA/5AI/6AB/9/7AA/6AGAB/8/8AE/xAF/8/5/+/5
  'any taken: ten-of-diamonds': AE/4/2AG/5AA/+/3/9//ABAB/3/1///zAE/8AC/9/yAB/0AA/wAI/5///+/9/4/8
  'any taken: ten-of-hearts': /0///2/7/8/1AA/3/2/6//AH/9AE/6///7/vAJ/8AA/6/2AC/8/8AAALAH/0AAAH
  'any taken: ten-of-spades': /0/vABAI/q/8/1/x/9/xAE/3/0AG/3/4/9/r/xADAC/7ABAC/7/7///uAG/2AB/9
  'any taken: three-of-clubs': /z/5AG/9AG/0ADAJ/9/+AI/5/7/9/4/2AG/0ACAA/9AFACAAAAAB/8/5///5/+AB
  'any taken: three-of-diamonds': /y///6AH/s/0AF/o/5/8AD/6/5AD/1/8AF/3/w/vAFAK/8AA/8/7ABADAA/3/6/z
  'any taken: three-of-hearts': ///wAGAC/7AA/6/4/y/6AEAFAD/3/+/wAG/1AD/3/yAA/yAE/7AK/5/6/+/4/9/6
  'any taken: three-of-spades': AA/2AG/8AA/2AE/5AH/9AC//AI/1/+/0/5/zAJ/1/4/+/4APAEAKAB/9AJAC/6AI
  'any taken: two-of-clubs': ACAIAD/z/7AFAQAEAD/9AEAF/////1AJAO/8/1AH/zAHADAI/zAFABAH/7AG/y/1
  'any taken: two-of-diamonds': /7AJ/9/5/7AAAL/9/6/8AMAHAA///1AEAPAB/0AEAE//AD/8ABAF/zAA/2AC/1/5
  'any taken: two-of-hearts': AC///z/+/4/zAN/wAD/rAAAA/7/1/6/+AD/v/3/9/0AA/vAJ/xAJ/4AEABAD/8/4
  'any taken: two-of-spades': /3/v/8/1/0/2/3AB/yAE/6AI/3/4AK/z///7AEAHAKAB/6AFABADAC/yAP///6/6
  'lead in distance <= -1': /l/k/6AA/4/uAX/w///yAD/6AD/5/x/wAL/vAEAJ//AH/4AB/6AO/9AIAB/1AZ/0
  'lead in distance <= -10': /w/m/7/5/6/nAN/q/y/yAI/3AEAA/4/mAW/hAPAD//AY/4AD/zAXAG/+AF/iAN/t
  'lead in distance <= -11': /n/i/6/5/1/0AQ/oAA/x///vABAA/v/sAO/pACAL//AR/9AGAAAWAFAH/+/zAS/y
  'lead in distance <= -112': /m/y/4/zAb/7BK/z/5/1/J/JAB/4/w/fA8/iATAZAFBP/7A5/tBEAF/1/E/nAJ/f
  'lead in distance <= -12': /n/t//AC/8/rAP/uAF/pAL/8/0AA/m/jAZ/wAGAC/4AVAK/+AFAJ/0AD/7/yAW/t
  'lead in distance <= -128': /i/1/3/wAk/uBS/s/4/1/L/O/2AE/t/lA8/vAGAl/7BMAIA1/xBKAJ/t/B/sAK/n
  'lead in distance <= -13': /1/tAE/8AB/0AV/h/9/u/7/z/0AG/n/yAZ/tARAO/4AR/4AF/3AS/2AF/1/oAR/w
  'lead in distance <= -14': /2/j///+/7/qAU/sAC/qAE/t/y/+/n/kAX/qAHAKAFAV//AF/yAWAD/7/9/xAF/j
  'lead in distance <= -15': /s/nAD/4/x/sAe/q/1/0///qAE/8/o/uAk/mAOADAEAh/2AQ/3AZ/3/2/8/yAS/h
  'lead in distance <= -16': /o/l/4/9///yAc/r/y/v/4/q/1AC/3/rAf/oABAO/5AYAFAG/+Ae/7/5/t/hAV/m
  'lead in distance <= -160': /s/s///2AX/vBT/f/7/o+2/IABAA/w/eBF/nAIAlABBK/+BE/4BPAL/l+6/iAP/v
  'lead in distance <= -192': /x/uAE/4Ay/pBh/n/z/n+w/F/5/8/0/pBY/vAWAyAGBW/xBS/+BoAJ/Z+j/kAT/e
  'lead in distance <= -2': /1/l/4AA/1/pAM/u/0/3AN/8/6AC/4/pAQ/uAJAIAAAHAD/+ABAP/zAJ///sAZ/w
  'lead in distance <= -20': /u/r/5/5/8/rAj/n/7/z/u/g/zAC/7/qAk/iAFAG/+Ap//AX/7Ag/2/+/r/gAM/v
  'lead in distance <= -224': /w/y/+/8Ak/tBU/qAF/u+3+5/0/5/7/wBN/iABAuABBe/9BZAGBf/4/e+p/fAJ/r
  'lead in distance <= -24': /m/u/w/1///mAl/zAA/x/w/eAFAF/z/gA0/nAEAK/7Av/2Af/4AiAA/o/k/nAM/p
  'lead in distance <= -256': /k/3/3ADA5/9Bm/z/z/s+2/J/8/7/x/0BV/qANAx/2B2/wBX/2BxAJ/T+P/uAU/s
  'lead in distance <= -28': /x/k/2ADAH/rAp/p/z/0/l/e///5/n/hAm/vATAH/6Ax/5Ah/9Aw/z/u/n/yAN/o
  'lead in distance <= -3': /k/o/v/5/9/nAH/j/6/tAJ/8/zAE/s/vAU/wAGAD/5AOAD/3AFAG/3ADAH/rAO/1
  'lead in distance <= -32': /s/r/2AEAH/pAm/m/5/p/n/t/////3/vAo/vAHAE/zAx/7Am/0Aq/2/v/o/wAJ/l
  'lead in distance <= -320': /q/1/3/8Aq/9BG/u/y/s+9/Q/y/7/4/nBF/7AEA//4Bn/0BRAFB1AK/F+V/pAN/y
  'lead in distance <= -384': /1/3AM/zAu/rBj/qAK/2+z/CAFAD/z/nBk/5AGAt/5Bp/vBI//CI/+/W+O/vAA/i
  'lead in distance <= -4': /n/i/z/5/5/nAM/z/+/w/+/5/0AD/q/yAR/nALAD//AE/+/7ACAGAD/7AF/jAU/x
  'lead in distance <= -40': /w/u/1/y/8/uAu/q/2/x/s/ZAD/8/m/eAu/wAEAV/1AvAGAc/yAz/6/x/c/sAG/y
  'lead in distance <= -448': /z/1/1/4At/tA9/y/0/7+n/S/+/z/s/sBb/7AAA5AABx/6BJAECMAC/F+T/3/+/5
  'lead in distance <= -48': /w/r/7AEAJ/7A0/jAB/2/r/l/+/z/p/gAy/lAJAO/yA3AFAg/3A6/3/r/Q/vAF/k
  'lead in distance <= -5': /s/y/4/0/6/lAL/m///xAC/y/3AB/0/hAZ/nAKAM/8ARAG/+/9AVAB/6AH/pAT/o
  'lead in distance <= -512': /p/v/8AEAkAGAy/w///4+0/lAHALAAABBZAB/4At/2BoAABBAICG/0/B+K/oAI/m
  'lead in distance <= -56': /v/h/xAD///wA1/r/+/s/n/m/zAG/7/xAr/uANAM/5A5AIAl/6A7/9/f/Y/xAK/h
  'lead in distance <= -6': /k/p/8/8/5/nAJ/nAF/rAH/8//AD/v/qAb/kASAD/+AWAIAGACANAC/5AF/rAP/u
  'lead in distance <= -64': /v/u/0/8/9/nA8/t/9/4/a/kAE/5/4/wAu/uATAGACA8/1Av//BA/5/m/J/tAQ/l
  'lead in distance <= -7': /2/p/3///6/nAN/p/+/mAK/6/+/6/w/yAO/pACAJACAX///6/1AN/9/6AI/0AK/r
  'lead in distance <= -8': /j/j/9AA/9/sAK/p///rAK/z/8/+/4/oAQ/sAFAD/6AJ/4AI/5AK/9/+AI/sAT/m
  'lead in distance <= -80': /v/x/z/6AS/7BB/jAB/m/N/O/yAB/2/xA//kALAK/7BD/3A2/7BE/z/t/F/0AH/w
  'lead in distance <= -9': /2/l/3AD/1/rAQ/nAE/3/+/1/8/7/4/jAN/uALACAEAR/8///2AZ/8AH/9/rAW/m
  'lead in distance <= -96': /t/v/6/vAc/xA7/l/2/y/P/P/7/9/6/xA2/pAQAS/9A6AAApACBC/+/+/O/rAR/d
  'lead in distance >= 1': AHAHAI/9//AQ/tAK/1AB/6AQAE/5AEAG/4AM/x/pAF/6/sAD/+/x/+AGABAK/eAD
  'lead in distance >= 10': AHAKAFAA/8AN/5AF/8/7/8AWAHAGAOAC/9AR/k/oAL/6/5ACAB/s/xACALAD/aAJ
  'lead in distance >= 11': ACAPAD/3/3AF/z/7ADADADAIAK/9/+ALACAS/h/nAN/9/4AQ/2/5/zAJAGAM/dAR
  'lead in distance >= 112': AQADAFAE/mAJ/bAL/7/7BAA/AB/3AKAP/EAE/g/q/7/B/y/XAB/U/wAVBOAU/0Af
  'lead in distance >= 12': AKAKAKAIAD///5AE/2/8AJATAK/8ADAD/7AJ/l/yAO/5/6///4/y/2AG/9AQ/aAF
  'lead in distance >= 128': APAS//AA/dAR/cAbAGAFBLBH/8AIAPAP/BAF/g/0AH+0/8/X/y/L/2AjBIAZ/vAc
  'lead in distance >= 13': AEAJAJ/+AEAJ/pAD/1/1AIAP/+/9AJAP//AA/0/zAN/r/7AB/0/oADALAOAN/YAS
  'lead in distance >= 14': AEAFAIAGAHAB/2/8AI/5AJAOAH//AFAM/2AQ/v/vAK/2/t/+AC/k/0AFAPAC/jAD
  'lead in distance >= 15': ASAH/9/9/9AH/uAEAAAJAOAd/5ACAKAA/4AS/o/vAP/y//AE/4/x//AIAZAA/fAF
  'lead in distance >= 16': AIAE/9AD/8AL/wACAGAAAIAeAF/7/9AD/5AE/o/yAN/y/vAE/7/n/8AJARAI/dAM
  'lead in distance >= 160': Ad/9ACAA/gAJ/aANAC/4BGBQAD/1ARAG+8AQ/h/kAN+z/2/T/u+9ACAvBYAP/0Ai
  'lead in distance >= 192': Aa/7/yAB/zAG/OAeAD/2BDBbAFAFALAa+zAI/n/f/8+q/1/K/0+y/2AvBnAW/zAl
  'lead in distance >= 2': AGAKAI/+AF///7AHAEAIAAAE/9AFAKAKAH///2/r///+/+AL/y/8/5/+ADAC/YAH
  'lead in distance >= 20': AMAN/8AH/7AO/sAE/8/+AeAaADAEAPAO/zAP/l/q/+/r/1/2/w/l/zAfAaAU/cAE
  'lead in distance >= 224': AlACAG/7/2AB/QAaAEADBCBbAG/9AAAH+pAY/r/eAC+gAA/T/u+4ABA8BnAd/2A5
  'lead in distance >= 24': AMAEAG/3/yAH/hAKAGAHAXAkAIAGARAB/gAD/p/kAB/e/v/t/v/b/yAcAfAN/fAG
  'lead in distance >= 256': AbAN/6/9/zAI/LAzAJALBaBtAFAIAAAV+hAT/u/j//+TAC+8//+pAJBGB9AP/yAw
  'lead in distance >= 28': AIAJAD/9/1AA/jAO/4/2AcAlAKAKAJAI/kAB/l/t/8/c/1/r/w/V/8AbAbAK/lAF
  'lead in distance >= 3': AJAIACAFAIAH/8/+/8/4/7APANAGAMAC/3AF/1/sAO/5/zAO/x/zADAF/9AO/bAO
  'lead in distance >= 32': AIAQ/5//ADAK/iAF/3/3ApAzAL/4AGAP/pAP/h/s/9/X/+/o/4/V/7AbAlAI/vAJ
  'lead in distance >= 320': ARAC/9/9/uAB/mAr/9/9BCBUAB/2ANAh+0AT/0/2AA+j/0/n/8++/0BUBfAb/9BK
  'lead in distance >= 384': Ag/7//AK/t/6+7Au/6/zBRBpAKAJAFAT+a/+/5/6AJ+l/y/p/7+wADBAB8AP/7Aq
  'lead in distance >= 4': APAIACAE/5AO/zAG/3/7/6AQ/5ADAB///4AI/v/mAGAB/rAK/7/4/7AHAFAK/pAL
  'lead in distance >= 40': ANAI/8AL/1AQ/pAE/+/4AvAz/8/6//AD/ZAT/s/tAG/N/2/r/5/S/yAeA+AT/wAW
  'lead in distance >= 448': Af/7/xAH/pAM+7Ay/9/+BFBm/z/8AGAL+fAS/r/4AO+m/9/k/w+3AJBKBpAZ/zAv
  'lead in distance >= 48': AQAA/9AK/0AC/fAVAB/4ArA2AD/3AEAB/Y///m/y/+/S/r/g/z/RAEAdA2AR/4AK
  'lead in distance >= 5': ANANAHAJAGAD/4AEAH/5/+ALAK/+AHAG/9AA/y/tAJ/0/1AI/6/r/2ANAIAO/iAM
  'lead in distance >= 512': AS/2/1AB/2/3/FAi/1/4A0Bp/8/4ACAM+qAD///9//+6AC/g/v/U/yArBjAU/0A1
  'lead in distance >= 56': AVAF/9/+/5/+/jAIAEAFArA7AH/3//AT/aAM/f/0AG/O/w/h/3/UADAoA+AU/rAQ
  'lead in distance >= 6': AJAF/5ACAAAK/y/9ADAG/6AOAH//ACAC/+AA/x/kAJ/9/+AH/8/t/8AN/7AJ/dAQ
  'lead in distance >= 64': AIAF/8/7/8AB/YAUAA/8A0A9AD//ANAB/FAI/j/2AI+//p/d/2/a/yAlA7AC/vAZ
  'lead in distance >= 7': AP//AD/9/9AE/1AE/3ADAAANAIACAIAQAJAL/x/rAD/7/4AR/x/2/0ALABAG/iAJ
  'lead in distance >= 8': APAA/+/7/9AM/0AKAD/9ALAMAD/2AAAC/+AQ/k/qAB/7/uAGAA/6/5AGACAO/YAP
  'lead in distance >= 80': AZAF//AB/tAO/VAO/2/2BFBLAC/7APAJ+8AP/r/nAB+9/1/T/0/aAGAfBIAI/xAM
  'lead in distance >= 9': AFADAEAH/zAH/+AI/8ADADAKAG/9ABAOAAAC/q/sAG/2/4AI/3/x/0ABAHAT/YAD
  'lead in distance >= 96': AI/7/3AE/iAN/TAPAG/4BEBGAAAEACAQ/RAR/k/sAB/E/o/N/w/P/6ATBAAD/5AT
  'lead in score <= -1': /3/lAF/4AB/w/q/mAAAAAFAO/7/+/u/u/m/pAOAJ/1/0AN/u/y/y/+ALAT/0AD/n
  'lead in score <= -10': /j/q/2/vAP/z/8/z/1/2AJAM//AG/u/o/n/2AJ///1ADAK/x/w/3/+AOAO/l///t
  'lead in score <= -11': /j/u/9/5AR/1/2/zAG/7ASAOAAAC/0/g/t/0ARAA/6/3AR/4/w/z/2AXAX/x/2/s
  'lead in score <= -112': /i/jAG/0BA/4/D/t/5/2BdBsAH/4/y/f+q/sAZApAC/PAE/i/5/Q/+/9BM/mAE/s
  'lead in score <= -12': /k/mAD/zAH/t/x/2/0/wATAb/0/9/6/t/m/nATAK/9/x/9/u/2/y/7ATAW/x///o
  'lead in score <= -128': /j/r/2/zA8/y+l/iAG/yBuCHAB/2/t/1+a/xAoA2///S///t/6/o///2BN/lAP/s
  'lead in score <= -13': /y/fAC/uAC/1/6/qAH/zARAH/6/8/w/t/m/uAO/+/5/1///z/5/xAEAbAZ/r/6/u
  'lead in score <= -14': /s/tAE/oAR/q/q/y/2/1AZAa//AC/z/i/p/3AX/9/6/1AP/x/t/tAGAPAb/0AE/0
  'lead in score <= -15': /z/fAC/8AF/y/p/3/+/0AOAVAFAG/5/w/o/kAIAB/1/tAB/1/9/pADAQAn/4/4/1
  'lead in score <= -16': /n/rAA/rAI/u/t/uAH/yAcAV/2AD/8/g/o/0AY/+/7/wAC/n/t/o/8ASAc/qAB/p
  'lead in score <= -160': /2/0AFAGA8/z+X/yAF/yB+CZ///5/4/r+P/lAjA8/2/Q/1/q/2/iAH/gBK/fAE/v
  'lead in score <= -192': /w/7AC/3BE/7+2/p/7/uBxCfACAF///r+M/3AqA2AE/vAD/x/x/+/6/QBE/oAG/k
  'lead in score <= -2': /v/h/y/5/9/x/0/q/8/xAKAE/4/5/6/e/1/3AWAC/3/0///v/t/pAAAWAV/zAG/4
  'lead in score <= -20': /i/o/1/rAJ/p/l/jAF//AjAs//AF/9/k/W/oAXAOAA/mAB/o/z/g/9AIAn/sAE/y
  'lead in score <= -224': /5/w/7/5A7AA+z/4AE/7BlCmAD/1/x/s+q/zAkAt/w/v///4AEAV/2/CAn/1/5/q
  'lead in score <= -24': /1/i/x/4AP/y/h/jAF/vAyA3/5AE/p/d/V/zASAQ/+/lAF/j/u/k/8ANAs/mAA/s
  'lead in score <= -256': /0/5/6/8A9/6+d/8AJ/4CMDA/3AK/2/p+U/5AkAw/+/0/9AJ/7AiAB+xAs/vAH/3
  'lead in score <= -28': /1/y/y/4AW/w/d/1AE/3AuA4/2AE/4/d/D/zAQAE/+/hAO/l/t/qACAIA3/r/8/m
  'lead in score <= -3': /u/g/8/uAN/1/0/yAB/8AKAVAB/9/+/o/w/3AKAG/1/4AP/y/w/n/4APAa/sAA/z
  'lead in score <= -32': /2/pAA/9AZ/o/f/w/8/qA0BGACAK/0/u/M/pALAM/z/h/+/p/7/l/+APA2/n/9/g
  'lead in score <= -4': /n/r/2/2AL/6/w/y/+/6AGAQAD///w/q/r/3AZ/+///9AK/1/s/sAGAaAY/n/5/m
  'lead in score <= -40': /o/wAD/yAc/y/X/o/7/9BDBQAD/8/w/w/E/mAPAJ/y/PAK/u/4/S/7AGBE/zAE/m
  'lead in score <= -48': /w/j/7/zAj/z/T/tAA/qBKBGAEAF/5/j/A/vAJAJAG/UAI/m/5/Q/7AOBB/sAJ/i
  'lead in score <= -5': /0/vAE/xAM/4/5/t/3/wAVAQ/5AK/t/p/u/kASAC/2/2AH/s/1/wAJAVAT/k/+/u
  'lead in score <= -56': /z/m/x/yAt/x/Q/lAA/qBRBU/+AF/x/n+z/qAMAVAE/LAR/o/x/YAJ/8BK/xAI/t
  'lead in score <= -6': /0/s///rAM/t/7/2/7/6AOAJ/6///r/w/s/lARAI/y/wAQ/7/1/p//APAc/t/8/v
  'lead in score <= -64': /r/u/4/1Av/1/H/jAE/7BSBe/8AG/p/v+r/2AVAWAC/SAF/q/8/Y/6AABC/qAH/f
  'lead in score <= -7': /t/q/8/wAE/4/t/2AA/xAHAQAG/6/7/m/k/1AVAH/5/0AH/1/r/t/+AOAY/x///w
  'lead in score <= -8': /m/uAB/pAJ/2/y/qAF/zAPAU/+/7/1/l/1/kATAIAF/4AI/6/o/u/5ANAe/2AI/w
  'lead in score <= -80': /i/q/1/8At/u/G/k/1/yBUBoACAA/3/o+n/rAdAl/4/TAI/i/z/c/4/6BM/wAD/i
  'lead in score <= -9': /s/o/z/3AR/t/u/0AIAAAMAO/zAB/2/v/n/lAaAJ/5ACAE/1/0AC/6ANAO/x/+/i
  'lead in score <= -96': /w/e/9/4A6/z+9/wAB/rBoBu/z/0/v/r+m/1AhA1/7/aAD/p/7/hAH/8BS/oAR/x
  'lead in score >= 1': AOAVAEAI/5AKAQ///5/w/5AAAJAC/9ADAbAK/l/7//AD/2AJAEATAAAE/2AN/0AG
  'lead in score >= 10': AMAGAFAF/qAEALAJADAB/+/y/8/8AIASATAD/u/yADAN/3AFABAM/0/6/zAH/+AE
  'lead in score >= 11': ASARAC///s/7AQAGAB/1/4/5/5/7/5APAT/+/u/p/+AC/wAEAEAV/5/5/3/+/1AH
  'lead in score >= 112': AfAb/5AC/f//BuAbAEAA+l+6AIAC/7AcBiAM/v/i/4Au/3AiAEBS/0Ab/FAOAEAl
  'lead in score >= 12': AJAYAAAJ/nACAZAIAD/9/2/z///2AAAUATAI/p/5/9AM/nAH/5Am/4/9/xAJ/1AH
  'lead in score >= 128': AeAv/3///xAJCDAh/7/++i+o/2/5ALAsBlAU/h/l/+Aj/8Aa/0BK/xA4/NAO/uAq
  'lead in score >= 13': ATAI/8AE/mAEAaAK/y/+/0/4AB/7AFAPAeAQ/w/pAOAP/mAJADAt///3/gAG/5AO
  'lead in score >= 14': ABAG/7AB/l/8AYAC/5/5/p/sAGAE/+ASAZAP/k/rAOAN/qAC/xAd/x/0/nAGAAAF
  'lead in score >= 15': AEAIAE///r/9AeAEAA/x/w/q/6AGAFAUAY///v/yAAAO/mAF/+Ak/y/5/cAM/1//
  'lead in score >= 16': ALAUABAL/xAOAcAN/4AF/r/0AKAA/7AHAeAA/i/3/8Ab/vAMAEAr/w/s/qAA/2AK
  'lead in score >= 160': AlAi/6AN/2ANCNAgAKAE+K+p/9/3AFAiBrAA/h/vADAq/rAk/sBb/8A8+5AMADA2
  'lead in score >= 192': AiAp/6AP/n/4CXAW/5/z+d+h/zAA/xArB5AF/j/2/9Ar/0Aq/sBS/xBL/PAR/xA7
  'lead in score >= 2': ACARABAA/y/8AKAKAE/3/3ABALAHAMAPAOAE/e/2/8AA/uAG/+AIAC///8/8/7AO
  'lead in score >= 20': ASAY/6AK/t//AqAK/7/+/c/ZAJADAFAIAnAN/s/rAHAZ/3AL//A0AC///nAFABAQ
  'lead in score >= 224': AbAkAIAS/3ANCCAdAB/u+k+k/yAGAFAnB7/4/1/t/6Ao/3Ap/tBD/5A0/QAT/1An
  'lead in score >= 24': ASAS/9AK/v/9A+ALAC/y/f/g/7/4AJAMAtAR/i/1/9Al/qAUAFAn/8/9/hAO//AR
  'lead in score >= 256': AQAmAKAC/mAICQAJAH/++T+r/7/1ABAjB3/3/1/y/3Ac/vAp/vBG//A0+2/9/5An
  'lead in score >= 28': AOAV/8AC/tAOA7AL/0AG/X/L/9/9AMAUA5/+/p/z//Ai/pAV/5As/5AK/WAC/zAL
  'lead in score >= 3': ABAW/1AC/xADALAD/6/v///9AJ/4AIAMAV/9/s/1ACAJ/xAQ/4AY/6/z/1AP/yAJ
  'lead in score >= 32': AHAU/zAO/nABA/ALAG/4/S/aAH/7AJAUA5AR/e/r/+AZ/oAR/zA7/7///dAH/6AE
  'lead in score >= 4': AHAF/6AH/pAEALANAC/z/3/4AJ/8AIALAXAA/f/sACAQ/oARADAZ/x/8/rAN/5AD
  'lead in score >= 40': ANAV/1AK/hAGBRAEAHAG/E/JANADAIAZBKAA/o/y/8An/oAU/yA+/9AL/DAT/xAP
  'lead in score >= 48': ANAb/yAL/tAEBbAJ/+/9/D/I/6/3/7ARBIAD/h/oALAs/xAT/3BE/8/9/OAGABAL
  'lead in score >= 5': ANAOACAR/t/6AO//AC/1/w/s/9///8AQAcAJ/d/qACAD/1AHADATAAAB/rAO/zAP
  'lead in score >= 56': AFAt/+AM/iAOBjAH/z/7+1/C/4AIACAjBKAI/e/q/5At/oAa/+BPAEAF/BAH//AV
  'lead in score >= 6': ABASABAL/o/7AIAJ/0/xAA/7/6/4//APAdAL/s/vAMAO/yAD/7Ad/6/6/0AJ/8AN
  'lead in score >= 64': AOAlAFAF/lAOBaAM/6AC/E/E/6/2AGAgBKAO/t/f/7Az/4AZAGBMADAR+9AR/2AY
  'lead in score >= 7': ANAFABAK/rADAHADAGAD/1/v/6/2/7AKAV///d/0ANAT/oAPAIAg/7/v/tAJ/4AG
  'lead in score >= 8': AFAU/9AH/nAAAMALAG/1/5/z/5/2AIATAIAF/m/5ABAF/uAJ/2AZAC/q/2AE/9AF
  'lead in score >= 80': AKAxAB/+/e/+BoAN/3AE+r+//7AHAGAgBeAF/w/iAGAi/7Au/8A2AAAt/CAO/xAf
  'lead in score >= 9': AHAIAFAE/pADAVAGAC/z/v/x/5/5ALAEASAP/s/tABAJ/rABAGAQ/0/4/6AO/8AK
  'lead in score >= 96': ATAk///+/o//CEAVAIAB+m+l/3/3AHAoBkAJ/o/g/7An/zAaAGBRACAw/GAG/5Af
  'my bags >= 1': /+AF/1///x/0AKAHAC/4///2ADAB/+AEAG/y/3/2/4/zAB/t/2/l/+BSAU/1/0AH
  'my bags >= 2': /2AG/2/4/v/0AVACAB/7/1/u/7/3/zAGAX/x/v/r/3/3/1/h/3/o/xBXAQ/8/uAF
  'my bags >= 3': /1AZAEAJ/YAEAR/7AD/x/z/j/7/1/yAJAF/9/v/c/7/k/s/PAC/H/8BrAX/8/oAZ
  'my bags >= 4': AEA8/5AO/O/8Aj/9/1/qAA/P/x/0/8AsAd/y/j/K/0/s/u+6AC/C/3BzAa///jAX
  'my bags >= 5': AJA5/0AI+w/yAp/uAA/7/w/I/1AD/pA7Ak/z/X/Q/2AK/s/J/7/ZABBFAB/v/SAZ
  'my bags >= 6': /+BK/2AO+1/tBN/d/+/6/H+b/0/5/qA9Be/6/b/e/zA1/n/W/2AZ/7AV+2/q/ZAM
  'my bags >= 7': /9BoAHAG++/4Cj/I/3/y9t8uAE/z/pBTC9/q/a/JAGCI/zAa/3Bk/+AN9Q/5/WAH
  'my bags >= 8': /yB2ADAI/A/vEh+yAE/u7q6rAC/+/tBiFQ/g/S/f/5EM/sCBAHDz/w+06x/b/b/0
  'my best card in the table''s trick: rank >= 1': /4/7AJ/4/z/+/u///x/9AAAA/+/6/1AG/1/s/4/6/3/x/1/1AAAAAA//AJ/2ACAD
  'my best card in the table''s trick: rank >= 2': /1/1/5AGABAB/6/1/8/zAPAL/9/9AHAO///5/8AHAB/7/9AH/yAJAA/xAM/0/6AE
  'my best card in the table''s trick: rank >= 3': /5/w/5/0/wAI/1AG/5ABAC/6AEAK/xAC/5/6/zAD///4/+AJAH/6AGAF/1AD/7/5
  'my best following card in the table''s trick: rank >= 1': AA/6/6/0AE/6AO/8AG//ALAJ/+AAAB/3ACAD/7/y/7AGAFAO/9AJAFALAE/5/s/1
  'my best following card in the table''s trick: rank >= 10': /3/5AE/xAH/9ALAIAP/3ALAHAF/3/1/5/6/8/wABAE/+/9/2AB///9//AH/6AC/6
  'my best following card in the table''s trick: rank >= 11': //AI/+AEAJ/2AE/+AH/xAHAQ/9AD/3/v/sAL/6/7/0/1/5/3AG/9AK/8AIAO/+AG
  'my best following card in the table''s trick: rank >= 12': AL/7/3/5/8AI/uAFAKAAATAY/1/2/5/o/xAH/6AA/4/3AH/+/w/5ACAJAMAK/5AN
  'my best following card in the table''s trick: rank >= 2': /3/8/8/1/1AGAS/zABAG/8AHAA/+/4/7ALAB/u/9AJAO/7AA/8AZ/3AIAEAG/1/1
  'my best following card in the table''s trick: rank >= 3': /1/4AAAD//AEAM/vAC/yAAAEAAALAL/z/8/6/9/6/4AN/7/3/xAH/8/+AC/9/3/v
  'my best following card in the table''s trick: rank >= 4': AGAAAE/4/6/9AC/8AI/2ADADAIACAF/7AE//AB/2/9AAAA/5/4AQ/1AGAWAA/7AD
  'my best following card in the table''s trick: rank >= 5': /+AEAH/5AB/2AM/8ACAFAKAKAJ///1/2AD///9/0ADADAC/3/9AEAJADAH/2/w/v
  'my best following card in the table''s trick: rank >= 6': /2AE/4/9/7ADAC//AI/1/9AO/4/8AGAF/+/7/v/3AM/+/0AJ/wAI/6ACAMAH/u/9
  'my best following card in the table''s trick: rank >= 7': /1AK/1/2//AIAM/zAD/+AJAOAD/3AI/5/0/3/9/1AFAB///1/xAA/5AJAI/5/5/y
  'my best following card in the table''s trick: rank >= 8': AE/3/+/zAH/1AD/8AJABAFAI//ABAD/z/8/0/+/y///9AF/5/xAL/0AEAFAL/3/9
  'my best following card in the table''s trick: rank >= 9': AHAKAA/wAF/6AGADAJ/6/5ABADAGAI/s/9AH/7/2AIAF/3/v/0AP/5ANARAG/6/1
  'my bid >= 1': AB/1/2///8//+7///3/2BGBK/7/9/2/3/DAC/8AI/0/O/6/X/7/N/+/7A5/+AI/2
  'my bid >= 2': /z/q/6/3/+//+8AG/+/zBEBN/+AC/2/1/P/+ABACAC/dAC/mAA/l/6/lAy/+AO/p
  'my bid >= 3': //AR/5AD/uAEAK/5AB/8AqAg/5/0/+AV/8/+/t/8ACAC/7Ai/+AQ/0/gAF/1AL/l
  'my bid >= 4': /4BCACAD/R/xHR/q///z4/38/z/4/vAzIQ/4/jAB//FL/0DpAEFNAH/35g/6/8/4
  'my bid >= 5': //BpAGAU/JADKq/KAE//100RAA/6/4BTL2/o/MAK/2HB/wE5AUHMAD/t21/j/y/0
  'my hand''s cards of suit 1 >= 1': /4AC/2AJ/0/1/+/2/1/6/9/3/9AEAD/5AVAC/7/+AAAN/2AQACAJ//AH//AB/3/4
  'my hand''s cards of suit 1 >= 2': /8/1AFAD/x/3/7/t/3/+AA/x/7ACAD/4Ad///o/5/9AR/4AJ/z///7AJ///0/9AB
  'my hand''s cards of suit 1 >= 3': ADAA/8AM/2/8/0/pAF/uAI/+AI/7/6/2Af/4/uAG/9AQ/tAI/4ABAGACAG/5/8/+
  'my hand''s cards of suit 1 >= 4': AH/3AAAG/yAK/m/zAA/uAOALAHAL///3AQ/5/x/7AFAW/+APAR/9/+/0AI/4/9/6
  'my hand''s cards of suit 2 >= 1': /5/w//AI/7/+AB/w/x/w/7AFAB/4/0ACAL/+//AHAAAR/3AX/9/+/4AGAA/6/9/4
  'my hand''s cards of suit 2 >= 2': /1/z//AJ/9/1/+/9/z/3AI/9AEAD/5ABAVAF/1AC/8AK/5AWAFAA/xAA/6/2/+AI
  'my hand''s cards of suit 2 >= 3': /8AB/3AI///w/s/6AD/6AFAFAE/2/6AFAWAF/wAD/zAOABAH/x/8//AL/5/8AF/+
  'my hand''s cards of suit 2 >= 4': /9/6/2/3///w/n/w/xAAACAE/6AB/7AFAT/3/0AH/5ARAEAE/+/2AJAD/7/q/6AI
  'my hand''s cards of suit 3 >= 1': AB/1/4///2//AB/x/3/zAK/8AA/5/4/8APAF/2/6/2AD/zAM/8/4ADARACAB/2/6
  'my hand''s cards of suit 3 >= 2': /4/+/7AH/q/8/9/3/1/6AGAHAEACAB/5AW/2/1/0/+AU/9AJ/0ABAC/8AHAA/3/4
  'my hand''s cards of suit 3 >= 3': /1/4AD/3/9/3/1/2AE/zABAB//AHAFABAN/7/l/9/5AA/4ARAD/yAH/4//AH///7
  'my hand''s cards of suit 3 >= 4': AGAJ/5AFADAJAR/u/3AHAHAE/6/5/zAHAfAC/y/yAKANAGAP/+/6/z/2/+/tAP/1
  'my hand''s cards of suit 4 >= 1': AC/0/4AC/7AAAE//AC///7///8/6/5/6AL/2AA/0/7AS/5/+/0AI/7AL/8/7/6AC
  'my hand''s cards of suit 4 >= 2': /2/qAE/6AFAF/8AJAA/6ABAJACAA/1/2AE/6/2/3/2AKAF/2/vAEABAFAJAE/7/7
  'my hand''s cards of suit 4 >= 3': /6/lAEAB/+/4/2ALAB/1ABAP/5AF/9/k/+AHAA/+/0/9AM/8/4/8AF/2AOAE/4AB
  'my hand''s cards of suit 4 >= 4': /5/+/9/yAP/8/4APAF/1AEAf/6/xAC/5/2AIAH/9AGACAJ/q/2/7/4AKAPAJAA/0
  'my hand: ace-of-clubs': /+/+AEAG/n/5//AdAIAL/zAG/1/zAE//AAAA/s/zAA/r/6/3AJAJ/4AKAEAFAX/4
  'my hand: ace-of-diamonds': AB/y/2/0AV/8/n/3/7ABAYAnAGAK/5/s/m/7AJACADAFACAJ/vAa/9/wAD/x/8/u
  'my hand: ace-of-hearts': ACAW//AN/t/1ALAI/8/4ATAH/x////AW/w/8/3/+AHAF/+/9/u/3AIAUAH/7APAJ
  'my hand: ace-of-spades': AK/yAKADABAC/uAc/1ADAXAp/2AA/5/l/dAOAb/s/5/i/9/b/3/uAJAMAmAOAM//
  'my hand: eight-of-clubs': //AU/zAJAIAD/8/2ADAEATALAJ/1/1AOAG/+AK///wAC/9AQAK/6/6AE/8/xADAK
  'my hand: eight-of-diamonds': /9/6AF/6AI/xAG/0/0AEAK/sALAO/y/8AT/pAA/8ABAN/3AK/6AN/9AP/0/+/y/y
  'my hand: eight-of-hearts': /7/vAI/8AC/w/2/0/2/9AP/4/+/6/z/6Ad/1/9///0AfAKAg/1ALAE/u/z/nAL/t
  'my hand: eight-of-spades': /z/b/9//AV/2/3AKAK//AHAP/0/9/7/j/n/2/9/6AHAFAK/7/z/1ABAIAY/6/1/6
  'my hand: five-of-clubs': AKAD//AG/2AA/m/w/6/3AB/4AE/xAD/3AYAD/x/+/2AR/8AZ/y/8AJAJAO/6/5AB
  'my hand: five-of-diamonds': ADAKAFAN/5/+AC/3AD/rAaAC/1/w/yAAAO/0/8/2/5AO/5AT/9AIAJACAA/nAB/3
  'my hand: five-of-hearts': AGAJ/0/0/xAH/+AAAC/5/1/+/3AH/9AFANAMAHACAA/4AIAF/2AM/5AI/+ALABAK
  'my hand: five-of-spades': /0AIAJAE/2AL/+AE/8/0AEAMAHACAD/5AGAB/y//ABAI//AD/w/1AB/8/+/zAEAD
  'my hand: four-of-clubs': /x/3AG/+AE/8AE/s/7ANAHAI/8AG/1/zAPABAh//ABAVAGAR/0/+AE/+/6/w/+AA
  'my hand: four-of-diamonds': AHAKAEAF/r/zAA/0AG/9AH/4///5/9AWAKAE/3AMAAAA/0ASAFAA/3AE/2AA/6AF
  'my hand: four-of-hearts': AK/9AN/8/7/z/3/w/5/9AJ/6/0/9/y/6AJAGAB/+/7AJAB/+/s/y/zAC/4/1AAAD
  'my hand: four-of-spades': AAAE/1/9/0///vAJ/2/8AH/6/1/+/6/s/5AE/t/2/1AJAL/4/xAH/7/9/8AHAHAR
  'my hand: jack-of-clubs': /8ABAJADABAHAD///+ACAIAOAE/5AGABAS/0AM/9/5AH/7AG/+/4AN/8/3/7/4AT
  'my hand: jack-of-diamonds': /y/4/9//AA/5/x/4/+/8AR/4/+//AFAFAQ/1/1AG/wAO/5AN/y/8/4AC/9/4/wAB
  'my hand: jack-of-hearts': AB/kABAI/zAE/+/wAAAEAA/8/7/9///5AM/0/q/uAGAL/tAY/9/9/z/7/6AA/7AG
  'my hand: jack-of-spades': /+/n/4/1AJAH/nAH/0/0APAbAB/3/1/j/iAFAK/4AF/6/x/8AAAEAH/zAL/8AH/z
  'my hand: king-of-clubs': /2/9ABAA/s/7AJANAL/0ASAZ/6/9AJAFAD/+/6/1AI/8/1AL/6///vALAPACAD/4
  'my hand: king-of-diamonds': /9Ak/3AI/u/zAI/u///3ANAY/+AA/wAV/4/1/Y/9/6AA/zAOALAMAF/5AKAAAL/8
  'my hand: king-of-hearts': AEAHAB/3/uAJ/8/4/7/yAeAQ///+/3AKAA///r/3/9/z/+AI/zAB/2AAAD/z/8/4
  'my hand: king-of-spades': /7/kAFAAAJ/4/vALAD/yAgA0/8/5AK/3/nAHAD/5AH/yAG/a/s/o/zAOAk/7AH/8
  'my hand: nine-of-clubs': AP/+/8AF/v/1AK/3ABAF/2/4/3AF//ARAS/9///7/zAW/1AC/6/+/2AO/z/9AJ/9
  'my hand: nine-of-diamonds': /3AGAH/zAF/8/5AJ/+AEAN/2/6AGAFAIALAA/+//ACAF/8AD/uAB/8ABAB/8/wAJ
  'my hand: nine-of-hearts': AB/v/+/9AB/7AC/2/3/x/3/6/2/5AE/3AUAB/0/+/2AT/7///3/7/6/9/9AF/1/6
  'my hand: nine-of-spades': AN/+/1/z/3/+/wAF/6/7AEAm/2/z/zAB/1AE/9/2/8/+AG/w/t/n/6AFAY///+/9
  'my hand: queen-of-clubs': /2/5AE/1AZ/7AEAFAGAC/+AIAA/1/7/nAIANAH//AC/7/5AP/4/8AL/+ASAH/9AF
  'my hand: queen-of-diamonds': AI/h///z/7AC/jAHAJ/+/w/wAKAIAG/dAU//AL/sAKAD/6AN/qACAN///2AJ/5AG
  'my hand: queen-of-hearts': AE/1/9/8AC/8AN/+/9AB/yAI/+ACAG/t/+/0AA/y/yAI/2/6/v/7AEAR/8ABAHAF
  'my hand: queen-of-spades': AD/z///sAPAO/hAcAI/5AWA2AGADAJ/y/g/5/y/u/1/0AG/g/3/+/9/wAVAI/0AN
  'my hand: rank >= 1': /0/1/4AA/0AA///y/6/4AEAD/7/+/9/7AN/8/zAC/4AR/4AK/8AC/2/+AB/3AI//
  'my hand: rank >= 10': /3/1/5/+/yAA/+AN/9/4AIAN/8/5/5/tAC/6/1/2/3AE/2/3/6AA/7AGAKAAAc/1
  'my hand: rank >= 11': /9/w/5/8/7/7/9AG///6AJAR/+/+/8/p/+AC/6/3/8AHAA/6/8AD/+/9AJAAAS/x
  'my hand: rank >= 12': /8/1AH/9/5/7ADAQ/9/+AIAT/+AC/5/s/4/+/7/4/6AB/3/x/9AF/2ACALADAg/z
  'my hand: rank >= 13': AA/9/+/6/sABAGAS/9ABALAV/4/9/6/5/6///6/6/5/5/5/r/1/+/3AHAKAGAm/y
  'my hand: rank >= 14': AI/xAD/7/yAI/+AW/9//ALAU/8/2AD/m/xAKAD/1AF/2AA/p//ANAFAFAK/8AX/5
  'my hand: rank >= 2': /1/2/4/+/0/////x/5/4AEAF/5/7/6/7AP/7/yAD/8AT/4AL/8AC/4/+AE/2AJ//
  'my hand: rank >= 3': /4/4/6AA/y///+/z/4/5ADAE/5/7/8/6AN/8/x/9/5AO/5AL/5///1ACAE/5AI//
  'my hand: rank >= 4': /3/2/3/+/x/9AB/1/7/3AGAD/4/9/7/2AL/6/y///6AL/7AG/9/9/5AFAF/5AG/6
  'my hand: rank >= 5': /4/x/5AA/w/+///7/7/2AEAG/6/8/9/yAK/8/x/7/5AM/5AF/8///1AGAJ/4AL/6
  'my hand: rank >= 6': /4/x/6AC/z/9/9/9/8/3AHAG/5/+/8/wAJ/6/w/8/8AL/7AE/8/9/5AFAH/6AK/4
  'my hand: rank >= 7': /7/w/8/8/0/+/+/8/7/7AFAH/5/6/5/uAK/8/1/5/9AK/7AA/6/+/0AIAI/5AK/6
  'my hand: rank >= 8': /3/v/7AB/w/8AC///7/5AEAK/3///5/tAG/+/5/3/7AH/4///5///5AJAG/5AS/7
  'my hand: rank >= 9': /7/0/4///yACABAD/9/7ADAI/7/8/6/sAH/6/1/z/+AF/8/4/8AE/1AFAH/7AT/4
  'my hand: seven-of-clubs': /0/yAGAF/1AD/r/0AH/4//AO/w///xAEAO/s/6/8ADAT/vAUACAA/+/+AR/w/u//
  'my hand: seven-of-diamonds': /w/9AFAEAE/5/w/yAI/tAA/4/z/8AIAKAI/6/1/1ADAG/qAR/x/+AHAGAC///vAG
  'my hand: seven-of-hearts': ANASAHAD/pAN/iAFAI/8AfAM/2/8AFARANAB/b/4AKAKAA/8AI/6/3/zAAAF///4
  'my hand: seven-of-spades': ///iAAADADAH/zAT/7/6/4AZAAAH/3/5AE/y/+/z/3AA/+AE/2/7ADADAGANAN/5
  'my hand: six-of-clubs': /v/+AAAU/o/x/4/9/8/pAQ/7///2/+/8AaAA/c/4AFAM/xAO/+AMAK/0/3/sAL/l
  'my hand: six-of-diamonds': AKAUAEAA/v/+AG//AJ/yAB/u/2AAACARARABABAF/1AM/xAGAL/3AEAC/+///xAF
  'my hand: six-of-hearts': /+AM/0/+/6/0AH/0/1AF/y/3/3/1/0ACAM/1/jAG/9AC//AL/xABAMACAI/+AF/4
  'my hand: six-of-spades': /+///4/2AI/2/v/w/6AHAIAI/2AG/y/7AC/4/y/5/3AE/4AO/7/yADAB///yAA/5
  'my hand: suit 1': /5/2/+AI/x/4AD/u/6/0///2/2/7/5ACAiAA/s/9/1AZ/uAeAA/7/2AD/8/5////
  'my hand: suit 2': /y/3/+AIAC/4/8/x/2/1///+/9/8/5/+Ac/3/0AG/1Aa/0Ac/+AK/z/7/0/3/5AG
  'my hand: suit 3': /9/4/0/+/t/9AC/n/8/5AH/7///+/2AGAWAE/w/6/2AV/8AT/7AC/+AFAD/0AD/8
  'my hand: suit 4': AD/r/6/5/7/9/1AI/9/9ALAb/5AC/+/n/zAA/9/v/5ACAC/q/3/4/5/+AQAAAM/3
  'my hand: ten-of-clubs': //AGACAD/8/8/1/2AD/5AJ/w/5AH/3AOAc/x/fAA/8APAAAQAMAIAK/3AI/6AE/8
  'my hand: ten-of-diamonds': /v/4/4/1AAAK/v/oAK/rAD/7/zAI/8/4AQ/z///7//AQ/3AC/1/xABACAA/zAA/3
  'my hand: ten-of-hearts': AF/7AFAN/zAAAN/z/z/9/7//ACAB/8AMAQ/s/n//ACAL/2AM/y//AFAF///xAK/8
  'my hand: ten-of-spades': /8AMAFAD/+/0/6AN/7AEAXAVAAAD/zAB/0AKAS/9/6/x/y/y/0/uAA/6ALABAC/4
  'my hand: three-of-clubs': ANAHAA/2AHAM/3/w/x/7/5/+AA/+AA/8AiAF/4AIAGAK/6AF/0/5AFAT/8/4/6/2
  'my hand: three-of-diamonds': /w/w/2AKAEAG/+/2//AE///7/9AKAF/pAR/tAeAA/2AH/7AG/4AQAAAD/y/lAD/0
  'my hand: three-of-hearts': /+AJ/4/9/xAJ/j/z/5AG/rAD/9ACAI/9AO/+/8/5/6APAGAR/5AT/1/s/v/6AB/7
  'my hand: three-of-spades': AO/rAM/xAU/4AJAMAP/xAEAPAKAFAD/3AH/+/0/zACAJ/9AD/6AI/y/2/2/2AB/5
  'my hand: two-of-clubs': /4/3AFAK/6/8/5/t/1ABAIARAH///6/2AJAD/mAMABAV/sAOACAZAB/6///2AO/4
  'my hand: two-of-diamonds': /7/yAJAK/yAMAA/xAC/z/8/5AH/z/6ACAX///6AG/xAKAFAQ/yAMAF/7/8AI//AG
  'my hand: two-of-hearts': ANAIALAL/9AFAC/zAI/7ALAF/9/4ABAJAT/x/6AB/5AX/4AV/4AB/+AD/2AG/0AD
  'my hand: two-of-spades': /w/nAKABAD/1AC/+//AK/uAUAA/9AI/3/6ACAK/7ADAL/6/5/x/5ADAD/+AH/yAA
  'my score <= -1': /uAG/6/8/9AB/5/5/8/uAIAXAHAA/u/2///oAFAE/7/6/8/8/5/3ACARAJ/n/z/6
  'my score <= -10': /u/0AB/3AC/3/m/1AK/1AEAZAA/4/v/p/0//ADAF/9APAG/3/uALAN/5/9/z/5AB
  'my score <= -11': /9/wAH/3AI/8/s/t/2/vAFAK/7AM/5/k/+/9AFAH/5/9/2/9/z/6/5/6AN/x/0//
  'my score <= -12': AA/2/2/3AJ/u/x/8AI/2AGASAD/6/3/p/tAAAM/v/y/5/9/9/8AE/9ARAVAC/2/y
  'my score <= -13': /3/x/2ADAR/0AG/7AF/u/zAJ/2///y/qAH/vAX/1/w/0AJACAEABACAEAK/3/9/9
  'my score <= -14': /u/2AEABAN/z/8/pAM/z/+AY/8/7AK/6/3/sAHADAH/0ALAA/x/5AMALAW/+/2/0
  'my score <= -15': AH/y/+ADATAA/y//AG/4ADAV/6ALAA/q/3/tANAD/6/zAC/0/2/6AFAIAP/4/1AI
  'my score <= -16': /0/r/y/0AM/1/6/+/9/uAOAPAJ/+/9/i/y/xAL/1/yAA/+/4/w/2ACAWAU/6///0
  'my score <= -2': /9AB/1/7ALAEAC/2/9/tAHASAB/8AE/wAA/3ACAB/vAGAB/wAC/7/3AKAF/+/4//
  'my score <= -20': AA/q/8/+AG/7/j/+AJ/3AQAk/+/+/1/o/p/2AI/1AA/5/7/4AB/mAJAVAVAB//AC
  'my score <= -24': /2/pAE/3Ad/+/p/r///9AcA4/6/4/z/q/Z/uAU/2AA/yAI/yAC/qAAAIAo/y/1/7
  'my score <= -28': AEAAAC/uAJ/y/x/0/2AEAOAQAFAFAG/5///3AM/5/6/+AL/7/4/0ACAIAP/5/8/8
  'my score <= -3': AD/8/0//AO/x///nAC/5/7AT/6/4/0/9/5/zAQ/3AAAE/6AC/z/4/1AZAR/w/4/3
  'my score <= -32': AC/2/1ACAP/2/q/zAEACAcArAH/2/y/7/gAAAUAJAI/y/+/6/4/v/1AHAcAE//AG
  'my score <= -4': /3///2/2///xAN/u/0/zAEAVAG/1AE/8AA/7AD/8/vAD/5/7ADAF/1AFAS/r/6AC
  'my score <= -40': AJ/rAC/tAOAA/iACAK/8AJAc/8/5/v/1/o/6/7/7/v/2/2/1/5AOAKADATADAB/1
  'my score <= -48': AD/rAC/6Ag/+/uAE/z/yAbAyAJACAE/9/q/wAPAH/9/////s/0/5AF/8Ae/5//AB
  'my score <= -5': /t/3/0ABAU/+AR/5AK/7/2AC/y/3AA/vAG/vAR/1/0AE/5/5/8/5/8AP/8AB/xAD
  'my score <= -56': /4/q/8/uAfAC/XABAAAAAuA//0AI/8/y/R/9AZAH/2ADAJAD/1AGAL/rAR/s/1/7
  'my score <= -6': /2/n///7AI//AF/pAC/5AIAJAA/zAA/mAF/rAV/8AFAHAG/+ACAFAEAIAW/+/1/2
  'my score <= -7': /t/2/+/7AL/zAA/sAI/w/3AI/z/6/7/5AC/uAR/4ADAKAFAE/x//AHARAE/u/s/y
  'my score <= -8': AE/uAC/0/7ABAG/2/+/+/8AE/x/8/z/sAI/0AL///6/5/2/9ACAA/+AWAP/u/7/x
  'my score <= -9': AA/p/zAAAJ/9/r/zAIAAABATAA/+/8/vAA/mACAE/x/8/3/7AA/4AIAHAP/+/5/+
  'my score >= 1': /3/8AFAD/u/5/9AC/6/yAG/5AGAB/+/8AEAC/t/8ADAA/xAF/1AB/yAFAB/5/6AA
  'my score >= 10': AA/6/9/5/1AE/8/4/6/4/4/2/3/0/6/8AH/5/1/9AHAH/xAQ/6AI/0/8/7AEAE/+
  'my score >= 11': //AB/3///sAB/9/9/1/9/7/5/3/4//AEARAF/w/8ACAG/+AD/5AO/6AH/9/9/7/7
  'my score >= 112': ABAS/0AI/wAIAiAI/7/1/t/tAG/3ABAhAZAJ/m/xALAA/7/v/+AJ/0Ad/2AB/zAN
  'my score >= 12': AE/6ADAF/4AEAEADAD/////9/9AE/4AEAF/7/n/2AHAN/1AMAAAAAA/6AE/4AC/8
  'my score >= 128': AVAd/6AA/gAGAkAKAE/4/h/a/7/3/8AjAgAC/0/m//AB/y/uAG/6ABA0/6AO/7Ab
  'my score >= 13': ABAEAF/5/t/3AD/3//ABAB/0ABACAA/9AJAD/rAC/5AD/+AM/yAK/1AF///5/9AE
  'my score >= 14': /6/2/7AH/zAC/6/6AB/9/3/z/5/+ABABAEAA/wAD/7AK/9AN/xAI/y/3/3/3/3AB
  'my score >= 15': AC///5/8/y/8ACAA///5/5/0/2/7ADAEAN/3/qAC/5AQ/2AE/5AD/6ADACAGAF//
  'my score >= 16': AEAE//AI/vAGAKADAD/9/y/8/5/5/0AEAR/8/n/+AFAQ/6AI/+AM/v/7/+AGAE//
  'my score >= 160': AUAk/4AJ/b/8AmAQ/8/4/W/Z/6/+/3AlAa/+/r/iAI/w/y/t/6/9AGBGAAAL/2Ab
  'my score >= 192': AIAW/6AF/cADBEAH/7/+/Q/V/4/6/+AXAdAC/3/cAK/6///i/2AF/1A//5AB/+Ad
  'my score >= 2': /3///6AF/1AAABAE/2/8/7/9AGAD/zABAJAF/w/4ACAB/wAC//AC/+AI/8ABAFAA
  'my score >= 20': /6///4AA/2//AD/6/0/x/x/n/8/8/5/9AM/6/qAF/4AU/4AO/0AM/yAB/3AD/7/6
  'my score >= 224': ARAPAKAG/mAOA9ATAAAC/i/c/6/2/2AaAd/5/+/eAD/4/u/Z/7AD/3A8ABAU/1Af
  'my score >= 24': AFAA/+/3/s/2AP/9/+/w/m/lAH/1/8AAAQ/6/t/5/4AJ/vAI/1AM/v/9/6/4ACAD
  'my score >= 256': AgAUAH/+/qABA6APAI/+/U/bADAD/3AeAXAL/2/aAL/w/0/a/w/jAIBWAGAJ/2Al
  'my score >= 28': /6AIAA/8/5//AS/8/4/7/t/s/7/4/8ABAT/+/y/4AGAS/9AO/4AO/w/5/x///9AD
  'my score >= 3': AE/8AAAB/4/+ANAB/+/5/2///+/2/8/9AG/+/x/4/5AC/zAL/wAE/4AI/4AG/4AG
  'my score >= 32': AFAI/5///qABAMADABAB/1/rAF/+/8AAAW/8/r/zAFAE/7AM/yAM/8AB/3AAAA//
  'my score >= 320': AbAZAK/8/pASBKAtAMAM/L/KAHAI/1ASAO/9/7/lAD/D/3/I/7+0ALCFAuAVACAm
  'my score >= 4': ACAB/8/5/7AEAAAFAE/1/+/5ADAF/9AAACAE/t///4AG/9AF/2/+/5AC/+ADAAAD
  'my score >= 40': AFAD/1AB/6AEARAB/5AA/0/q/7/8AFABAZAD/x/+AHAU//AF/2AG/5AN/9AHACAH
  'my score >= 48': AEAM/5AB/4//AYADAA/x/r/j/7AA/4ANAc/8/z/xAAAN/7AE/6AK/wAb/zAFABAN
  'my score >= 5': AD/7/6AG/3AAAF/7/6/8///+AG/6AA/7AB/9/z/8/8AL/7AB/wAK/w/9/4AE/1/+
  'my score >= 56': AHANAA/7/0/5AdAJ/+/3/s/kAA/5/4AOAXAH/0/4/7AQ/7/9/wAN/+AU/4/8/vAQ
  'my score >= 6': /+AC/3/3/2/+AC/4/4/+/5/4AF/1/0/8AEAD/y/9/6AI/0AH//AN/4AE/6/4/+//
  'my score >= 64': AOAI/7AJ/2/9AgAI//AA/1/lAI/6AAATAO/+/y/t/4AJ/zAG/1AH/0AH/6AF/uAL
  'my score >= 7': AEAE/3/3/2/2//AB/9AA/3///3AA/9AAANAF/5AA//AE/9AO/2AE/wAB/2AB/4/8
  'my score >= 8': AFAE/2AC/v///+ADAE///8/4AAAD/1//AFAA/3/3/+AFAAAF/zAD/y/+/4AC/4/+
  'my score >= 80': ANAM/6/5/zAAAVAE/4/x/7/pAA/8AAAVASAD/n/x/7/9/z/w/xAC/zAiAFAB/6AT
  'my score >= 9': AFAA/+AD/v/6AAAE/3/5/2/wAD/9AB/7AL/9/tAA//AM/4AE/6AB/2/6/+AA/9AD
  'my score >= 96': AGAc/1AK/mAFAe/9AD/5/s/tABAB/yAbAQAE/0/yALAA/4/z/3AA/xAd/5AH/0AK
  'my taken: ace-of-clubs': /4AEAN/4AHADAaAM/5AO/6/5AE/4/8AOAVATAR/1AK//AMAA/6AOAOAN/5AL/0AC
  'my taken: ace-of-diamonds': /7///+/2/6AG/5/1/z/vAF/+/+AA/z/2/+/qAHABAJAEAH/2/0/8ADAGAM/q/3/1
  'my taken: ace-of-hearts': /yAJAEAEAH/0/5ALAFAD/6AJANAIAE/6/6/2/9/3AFARAGAI/3AF/yAJABAE/5AL
  'my taken: eight-of-clubs': /9/+//AA/1/xAI/+AF/8/z/2/yAH/zAIAH/1/zADAKAE/vAJ/4AK/+AH/7/2/1AJ
  'my taken: five-of-clubs': /5AJ/8AG/1/zAJ/2/6/w/x/7AEAK/vARAS/8/0ADAJAG/wAKACAHAAAA/xAEADAB
  'my taken: five-of-diamonds': /9/zAE/s/1AG/wAI/+/4AGATACAG/0/0/x//////AFAGACAA/s/wAFAGABAFAEAB
  'my taken: five-of-hearts': AFADAI/1/8ABAAAL/7AEANAAALAO/4/w/y/z/8/l/2/+AD/s/tAB/7ANAAAPAHAA
  'my taken: four-of-clubs': AE/iAI/4///4/3/7/2/pAAABAO/4/2/c/3///1/5/7/3AGAB/6ACALAJ///z//AD
  'my taken: four-of-hearts': AIALAKAC/7//AC/+/5AEACAHAIAL/3AIAD/4/vAD/9AM/vAF/5AA//AE/3/4ANAC
  'my taken: jack-of-clubs': ACATAB/8/tAA/6ABAN/5AJAIAG/4/0AB/2AI/p/xAI/z/4/9/y/3//AMAFAD/yAC
  'my taken: king-of-hearts': /6ANAJ/5AH/0AH/1/9/7/4/7/3AGAB/0AJ/6/0AK/9AO/0AK/uAD/+AC/j/y/7/5
  'my taken: nine-of-clubs': /3/1//AAAS/0/w/2/x/1AJ/8/3/yAF/3AF/uAHAX/xAC///+/3/2/7AQAN/x/2/8
  'my taken: nine-of-diamonds': /y/4/5/1AF/7AE/wAI/0/1AHACAI/8/4/5/wAIAEAD///zAB/+ARAC/w/9AE/yAE
  'my taken: nine-of-hearts': AD/8/2/yAG/7/9AIAM/x/rAEAL/4/3/9AG/1/8/+ABAE/8/8/y/4/3AJAOAG//AN
  'my taken: queen-of-diamonds': /2AR/7/4/1AL/8/5/7/uAO/4AM/2AGAE/+AD/t/3AJAC/0/x//AH/5/5///0/8AD
  'my taken: queen-of-hearts': AP//AIAA/8AB/1AA/3//ANACAOACAI/2///4/5AG/1/x/1/o/u/w/2AFAQAO/9AC
  'my taken: rank >= 1': /9AA/8/8/z/7AB/zAB/6ADAIAD/////6///6/+/5//AF/8/y/0AC/+AFAHAA/s/5
  'my taken: rank >= 10': AA///7/7/8ABABABAE/7AEAEAFAEAC/2/8/8AF/x/4AE/+/5/1AD/6/6ACAE/w/6
  'my taken: rank >= 11': AAAA///0///+AKADAF/7ACABAC/+AC/5/9/0AA/3ADABAA/9/uAHAA//AEAB/1/5
  'my taken: rank >= 12': ADAC/6/4AC/3ADADAD/7AGAAACAAAC/w/4//ACAB/9/3///4/t/8//ARAK/8/3//
  'my taken: rank >= 13': /2/5/+/yAMACABAMAB/7/6AHAEAF/9/tAA/3AGAEAE/+AE/3/0AC/3ATALAA/x//
  'my taken: rank >= 14': /5AGAC/8AMACAEAKAD/xAHACAK/9AB/3AE//AHAEAIAKAHAF/5AE/9ACACAH/5/9
  'my taken: rank >= 2': /+AC/9/5/0/9AD/wAF/4ADAGAEAAAA/8/8/6/+/8/9AH/+/0/1AA//AIAIAA/t/8
  'my taken: rank >= 3': /8///9/7/3/8AD/zAE/5AAAEAE/9/+/9///3/6/4//AC/9/3/0AC/7AGAAAA/u/9
  'my taken: rank >= 4': /7///9/5/1/5AB/1AC/7ABAAAE/9/9/8/8/8/9/3/7AI/6/4/yAEAAAHAD///t/7
  'my taken: rank >= 5': /8/+/6/6/4/9AC/0AF/4//ADAF/+/8/6/9/7AB/3/8AEAA/7/1AH//AEAC/9/p/9
  'my taken: rank >= 6': /7/7/6/6/7/5AD/2AG/3AEAEAC/+/9/5/8/4AC/2/8AG/7/5/1AB//ABAG/9/p/3
  'my taken: rank >= 7': /6/8/9/7/2/9AB/2AD/5//AHAB/9AC/7/+/6/+/2/+AE/+/5/zAB//AFAA/7/t/6
  'my taken: rank >= 8': /8AB///5/6/+AD/5AB/4/+ACAD/////4/8/5/9/3/+AD/+/7/0AEABAH/////y//
  'my taken: rank >= 9': /+ACAC/8/9/5///9AE/5ABAHAGAF/8/0///2/9/2AAAF///8/2AEAAADAB/9/y/8
  'my taken: seven-of-clubs': AN/yAD/vABAB/1AAAG/+AEAM/6/yAA/s/9AGAM/v///x/5/9/3/0AAAJAI/1/0/5
  'my taken: seven-of-hearts': /6AG/3AF/8/7/wAHAH/8ABALAG//AHAG/6/3/vAF/0/7AA/4/2/1ACAFAB/3/4/9
  'my taken: six-of-clubs': AIACAIAB/7/+ACAL/6/6AHAEAH//AGAWAJ/0AB/w/zAJ/7AG/2AGABAF/2/7AH/+
  'my taken: six-of-diamonds': /t/4/1AAAP/7/6/u/2/sAGAYAE/2AAAC/tAB/0/7AAAH/8AE/0AJAK/+///4/3/y
  'my taken: six-of-hearts': AB/2///4/6AHABAF/1/9AI//AK/0/4/7AA/0/q/9AJAI/3/m/6AD/z/9/9AJ//AR
  'my taken: suit 1': AI/+AG/y/6//AE//AH/8ABAGAKAB/+/9/9/+/2/9/9AA///y/4AG//AAAEAA/s/5
  'my taken: suit 2': /3AK/6/7/q/+/+/yAE/0//ACADAD/2/+/+/1/5/2/8AC/8/1/z/9/8ADAC/9/0/6
  'my taken: suit 3': /8/6/8/x/zABAA/6AB/7//ADAGABAD/2/+/8/4/4ABAB/8/x/zAB/5AFABAC/5/9
  'my taken: suit 4': /6AA///7AA/1/4/4/7/y/7ATACACAB/0/x/r/+AJ/9AL/x/q/4AB/7/8AMABACAC
  'my taken: ten-of-clubs': /5ALAQAB/3/3ADADAG/3AM/8AGAKANAC/6AK/6/7/2/0AF/4ABAAAA//AM/7/1AG
  'my taken: ten-of-diamonds': ADAI/9AK/k/6AC/zABACAM/8ACACAEAVAA/u/u/2AI/8AKABAD/9AEAHAIACAG/5
  'my taken: ten-of-hearts': /3/7/+/7AN/7AI/+/7/9/pAAAP/5/wAEAAAA//AC/4AO/0/3/vAL/4/7/y/5AA/+
  'my taken: three-of-clubs': ADAVAK/6/pAI/+/0AO/+AhAH/0AKARAJ/9AH///4//AB/y/3/x/2AE/+ANABAD/5
  'my taken: three-of-diamonds': AMADAG/9//ADAA/3//ABAA/3/8/1AF//AJ///6/0/y/6/1/5/v/6ADAFACAIAFAA
  'my taken: three-of-hearts': AF/7AJAGAD/0AcAC/1/5/0/1AAAI/1/6AI/vAD/7AEADAK/3/+/5AOAF/2/3/7/8
  'my taken: two-of-diamonds': /5AD/4AF/4AJAJANAH/7/2AO/0AJAJAK/7AEAK/wAGAI/6/k/0/1AL/7AL/7ALAJ
  'my taken: two-of-hearts': //ABAA/8/y/2/s/zAG/vAfAZ/+AK/9/+/n/y/3ACAD/z/+/k/8/p/xAMAe/wAC//
  'my tricks >= 1': /+/2/2/3/0/5AKAD/1/7ACAHACAGACABAA/zAG/3/8AI/6AB/wAM/8ANAH/0/4/+
  'my tricks >= 2': AC///3/5AA/3AJAGAB///6AIAD/+/3/2/5/z/9/8ABALAAAB/x/+AA//AJ/4/w/4
  'my tricks >= 3': /7AHAF/v/6/2ALAD/4/z/3AP/4/7/0/w/2/y/0/z/6/7/7/8/yAK/9AC//AG/0/+
  'my turn': /4/5/3ACAB/3AG/4AC/xAB/9/0/8/4/7AMAB/+AA/9AC/2AM/6AB/zAG/+/5/0/4
  'own distance <= -1': AFAC/0/3/8AGAAAB/6/5AQAN/5/+/4AC/7AA/z//AH/2/w/w/4/3/5AIAG/+/5/9
  'own distance <= -10': AI/9//AE/8AH/6/5/1/2ASAK/2/7AEAD/4///uABAC/z/9/w/6/0/8AFANAA/zAE
  'own distance <= -11': AI/+/9/3ADAE/9AFAE/wALAHABAF/1/7/9AB/xAAAA/6/0/4/4/1/8AFATAD/5AC
  'own distance <= -112': AO/4AB/4/2/7/rAFAB//AcAP//AFAC/9/pAL/s/uAJ/c/0/T/w/Y/4AyAjAK/vAT
  'own distance <= -12': AI/+AF/9/+AF/yAA/1/2AKAJ/4AAAC///8/4/z/9AA/y/+/z/0/y/0APAVAF/4/8
  'own distance <= -128': AKAEAC/+AA/7/qADAA/yAlAeACADAFAJ/VAD/z/t/8/W/8/M/7/T/yA1AnAD/6AV
  'own distance <= -13': /7/3AD/5/3/4/6/4//ACAVAR/8/+AFAE/2/6/5AF/9/y/5/v/2/vACAEAV/4/yAH
  'own distance <= -14': AG/4/4AF///+/7AHAD/+ANAKAG///2/3/7/4/uAEAG/6/1/v/w/v//ABAUAD/8AH
  'own distance <= -15': AD/5ADAD/+/6/2AD/3AAAYAHADAF/8AE/z/3/xAD/9/2AB/0/y/u/6AJAP/3/8/8
  'own distance <= -16': AF/+/7AEACAC/2ADAF/6AUATAFAE/7/4/u/2/5/8/7/7/5/s/1/o/zALAWAEAAAH
  'own distance <= -160': AMALAE/9/xAB/qAD/7/0AkAcABAJ/1AW/l/4/u/oAF/Q/6/L///G/xBGAzAA/4AX
  'own distance <= -192': AGAO/3/8/qAK/4AR/6AAAnAVAE/9/3AR/YAJ/y/oAH/H/v/G/5+9//BKAzAA/5AT
  'own distance <= -2': /9AB/4/+/z/6ADAE///6AMADAG///3/3/3/+/5/7/5/6/5/x/3/t/3ANAJ/5/2/8
  'own distance <= -20': /+/6/5/5/4/6/wAIAB/xATAS/+/9/7/7/x/+/r/3/5/8/7/t///oABAHAQAA/3/8
  'own distance <= -224': AJAJ/+/6/tAD/1ATAE/zAhAb/2AFACAf/b/2/7/p/7/M/x/A/z/DAABJAuAD/zAd
  'own distance <= -24': /6/+///2AF/5/tAHAD/9AVAO/3AG/1/+/0AE/wAC/+/v/6/2/2/m/5ARAVAF/4AC
  'own distance <= -256': APAO/5/5/wAD/wAQ/8/+AcAe/0AB/6Ak/ZAC/o/uAN+9/x+0AA+tAFBcBAAN/sAg
  'own distance <= -28': AE/7/8/1ABAE/1/8/3/+AYAY/+/3AB/2/y/4/xAEAE/s/1/s/0/j/zAPAQAG//AE
  'own distance <= -3': AC/6AC///4AD/3/8/1/9ALAI/6/8/5AAABAC/u/9/9/6/3/z/0/6/0ALAO/9/wAA
  'own distance <= -32': AB/7AGAE/7/5/rAJ//ACAKALAFAA/1AC/wAB/u/7AE/n/1/p/3/o/1AWAbAH/zAC
  'own distance <= -320': AIAR/7/2/p/7/5AOAE/5AhAb/6/0AHAc/V/7/1/h/7/J//+5/4+x/8BZBDAC/yAi
  'own distance <= -384': Ae/+/2/7/hAJ/4AdABAFASAe/7/6/2Aa/f//AE/mAI+3/z+q//+yAIBmBEAN/5Ag
  'own distance <= -4': /5AD/+//ABAE/4AA/1/0ASADAFAD/9///3AD/r/9/+/7/3/9/w/1/6APASAB/9/8
  'own distance <= -40': /7/1AD/2/3/8/rAJ/8ABAMAJAH/+AF/3/2/+/0/1/+/p/y/l///k/+AQAM/9/4AF
  'own distance <= -448': AN/tAI/0/tAB/eAZAK/3AYAyAE/6/4AM/HAEAE/cAG+iAC+v/v+nABBRBLAJ/zAj
  'own distance <= -48': /9/7AA/2ABAA/n///+/3AUAbAJAF/3/6/tAH/5/+AG/i/7/l/x/m/2AaAjAE/9AB
  'own distance <= -5': AG/5AC/6/7AG/4AB/6/5AKAKAFAF/8AD//AB/7/3///y/x/4///y/2AFAKAD/7AA
  'own distance <= -512': Ac/y/6/9/7AJ/qAk/4/6AkAqAD/zAJAN/EAD/4/jAP+g/++r/1+V/3BeBkAYAGAr
  'own distance <= -56': AK/x/7/6ACAF/oAAAC/1AXAYAB/9//AA/j/8/3/6/5/g/7/a/z/V/2AdAkAK/4/+
  'own distance <= -6': /8/8/3/7/6AE/4AB//ABAIAJ/4ABAE/3/7AA/0/7/5/+/8/3/w/4/8ARASAB/5AC
  'own distance <= -64': AD/5AE/8AF/5/vAJAG/8AeAWAE/6/2/9/f/9/u/7/5/Z/3/h/2/b/xAkAnAI///9
  'own distance <= -7': AI/+/5/6/7/3/zAEAD/zANAJAE/+//AA/5AA/s/5AE/0/8/2/0/7/2APAMAI/8AI
  'own distance <= -8': ///8/2AG/3AB/zAB/7/4AVAFAF/5/2/3/9/7/2/8/7/v/2AA/5/2/4AIAL/6/5/9
  'own distance <= -80': AF/7AE///9/8/y///8ACAeAVAAAF/9/9/mAB/1/w/8/g///a/w/e/+AqAjAH/2AC
  'own distance <= -9': /7/7/7/9/+/2/x/7////AMADAB/7//AD/6AF/wAA/7/3/5/2/w/1/3AKAR/6/2AH
  'own distance <= -96': AK/+AC/1/6/7/0AD/9/1AYALAI/8AEAE/n/9/v/uAK/d/1/Z/2/X/7AzAh/9/yAK
  'own distance >= 1': /8/uAF/1/1/5AM/l/z/+ALAL/6AE/5/4AA/j/7AA/7AP/yAN/4AOAAACAJ/1AH/z
  'own distance >= 10': /3/+/7/1/r/vAV/w/y/sAM/2/vAH/t/1AT/mAB/4AAAJ/5AKAFAA//ALAB/nAF/+
  'own distance >= 11': /q/+AGAK/o/9/1/s/9/8ATAW/wAG/3/+/6/q/5/9/u/4/0//AI/3/5ADAh/7/7/7
  'own distance >= 112': /y/wAC/4AL/1BF/+/3/2+v+z/0AA/0/7Bp/2/3AM/0BG/6AwALBEAI/5+5/uAHAE
  'own distance >= 12': /vAF/9/+/t/x/w/z/y/9AWAf/y/4AA/0AA/w/9AI/0AJAA/8/8/pAFAEAc/4/3/x
  'own distance >= 128': AHABAD/4AE/6A8/q/0/s+6+4AG/8/2/rBf/y/0ALAABVABAxAFBf/5/V+V/6/5/q
  'own distance >= 13': /0/z/1/+/6AAAC/5/7/z/+AGAB/z/y//AV/o/1/2AGAL/9AKADAI/2/5AH/lAG/u
  'own distance >= 14': /u/8/1///5AA/9/q/3/yAHAFAD/8/t/0Ae/nAHAJ/zAU/wAEAGAL/8/7AA/3/5/8
  'own distance >= 15': /t/5/1AK/2/6/5/w/7/5ARAM/9/9/5/xAN/q/6/+/7AA//AO//AE/1/5AR/z/+/u
  'own distance >= 16': /w/2/z/4/x/uAA/z/6AAALAO/7///5/+AT/0/1/5AEAF/6AFAH/3AI//AM/jAD/5
  'own distance >= 2': /y/6AEAH/4/8/8/5/y/0AOAF/+/6/7/sAV/kALAIACAK/+ADAA///9/4AO/oAI/x
  'own distance >= 20': /5/2/w/5/0//Ac/yAH/r/o/dAB/z/1/9A6/y/8AG/xAp/zAlAMAZ/6/v/j/1AC/1
  'own distance >= 24': /v/4/1AJ/3/0Ap/yAE/x/o/Q/y/5AC/8BE/w/7ACACA3ACAoAEAj/2/r/f/7AB/w
  'own distance >= 28': /1/4/1/6/n/wA3/5/9/o/c/LAHABAA/8BK/x//AEAAA3/2AfAMAm/2/4/U/k/8/q
  'own distance >= 3': /3/7/4AE/0/v/7/t/9/6AKAEAFAK/5/9AM/pAG//ABAKAFAT/3AG/4/1AN/2AJ/t
  'own distance >= 32': AC/0AFAO/s/7A3/r/9/q/j/h/9/2/3//A1/yAMABAFAu/wAhAIA3/y/0/d/qAM/v
  'own distance >= 4': /s/3AGAD/y/4AE/lADACAGAA/6/7/9/8AX/sALAC/7AHAEABAKAN/4ACAH/8AH/w
  'own distance >= 40': /z/7AI/8/v/5Ax/y/8/t/5/r/3AG/+/uBC/nAJAH/3A4AGAbACAsAH/v/Y/t/1/u
  'own distance >= 48': /0/+AHAD/y/sA2/m/3/s/n/kAD/1/t/0BK/qAQALAEBA/7AkALA3/+/y/J/xAC/7
  'own distance >= 5': /0/0AF/0/q/4AH/8/7ACAMAZ/y/1/7/wAI/0///6ABAA/0AHAD/6AFAHAH/wAL/u
  'own distance >= 56': /z/4/vAI/0/+A3/r/z/v/Z/W/u/+AB/rBQ/6AJ/9AHA1AGAyAKBFAD/9/X/w/5/u
  'own distance >= 6': /y/+AC/9/0/rAG/u/5/3APADAHAA/9/wAL/x/1AB/9AF/7AJ/6/7/1//AV/vAC/+
  'own distance >= 64': /8/9/+AG/v/uBB/y/2/v/S/D/0/9/u/7BT/6ACABACA6/zAnAAA6AF/8/U/w/8/y
  'own distance >= 7': /r/9AFAL/3/8/+/0/4ADAOAX/3/7/u/z/9/yAF/6ADAL/v/+/3/0/8AAAI/p///z
  'own distance >= 8': /3/wAE/4/s/5/+/3/4/3AbAJ/5AF//AAAL/5AH/zACAKAGAAAI/+/1AAAP/0/4/7
  'own distance >= 80': AF/t/9/6AC/3Ar/4/3/y/Z/K/6/w/8/xBF/0/4AO/wA7ADA0AAA/AE/t/Z/w/4/9
  'own distance >= 9': /rAAAF/7/0/3AF/5/+/+AL/9/xAF/2AEAW/t/3AD/vAY/4AY/2AAAI/+AJ/m/4/7
  'own distance >= 96': /0/y/w/2/3ADA5/7AK///R/F/uAJ/wAABG//AJAM/+Ax/3Aa/7BF/8/4/N/x/7/w
  'own score <= -1': //AEAJ/4APAE/0/kAI/zAOASAI/2/7AF/1/pAQ/+/3AC/2/7/w/1AAAPAU/z/w/8
  'own score <= -10': /z/u/4/8AP/z/y/m/+/5AAAQ/3AFAE/v/3/qARAC/9AF/5/9/1AF/3AEAC/z/6/2
  'own score <= -11': /8/2AJ/2AH/7/x/4/2/6//AE/5/1/3/oAE/tAT/4/1AI/6/8///5/+AG/6/7/7//
  'own score <= -12': /8/0AE/yAJAB/6/6/3/5APAUABAGAI/v/t/5AV/3AHAC/1///y/9AOARAZ/y/v/3
  'own score <= -13': /u/+/9/6AC/vAA/+/8AA/1AG/6/4AF/2/9/oAD/5/2/2///5/xAB//AQAM/+/2AH
  'own score <= -14': /8/3AA/3AWAA/0/+AE/5ANAL/0AE/4/o/0/4AWAG/5//AMABAG/6AAAHAV/vAB/8
  'own score <= -15': /4/+/1ADAQAG/w/q/4/9AFAW/5AJ///6/7/tAd/6/5/xAE/4AC/+//ADAM/8/0AF
  'own score <= -16': /y/v/5/wAV/0/8ABAC/2APAj/1ABAH/k/r/2Ab/+AE/wAK/y/u/vAOAXAM/8/5/7
  'own score <= -2': /r/6AG/7AH/4AB/1//AAAEAM/7/6/t/+/x/wAN/6AF///0AA/0ADALAOAF/0/u/z
  'own score <= -20': /1AA/6/7AU/w/tAB/+/+AcApAKAC/y/p/j/qAa/5AE/y/+/6///yABAQAe/q/w/x
  'own score <= -24': AC/y/9/zAP/v/k/7/3/uAeAuAGAKAJ/o/l/2APAB/x/nAG/3/s/0AOAFAi/yAB/u
  'own score <= -28': /0/t/9AAAP/w/x/q/5/+ATAP/y/+AF/w/0/zAF/6AEAF/9/x/2/3/0AHAe/t/1/9
  'own score <= -3': /9/xAG//AC/x/+/3/3/t/3AE/7/3/uAE///0AF/8/yAJ/3/0/6/4ADAPAH/z/v/+
  'own score <= -32': /3/8/y//AP/6/p/3AL/5AhAoAC/2/x/n/u/2ADAE/9/p/3/7AB/1ANAIAVAE/y/9
  'own score <= -4': /1AB/1/vAG/yAK/vAA/xAEAGAF///8/u/8/pAGAIAH/+/z/+AGAFALARAF/q/3AA
  'own score <= -40': /w/0/+/4AEAA/i/uAI/uAGAf/6/3/w/t/uAB///5/9AE/5AF/tAD/6ADAJ/r/8AI
  'own score <= -48': AI/x/2/uAa/6/g/wAC/6AXAtACAL/1/1/o/8AV/5AE/tAM/m/1/6ABAAAUAB/5/9
  'own score <= -5': /5AD/+AGAPAEAQ/2AJAD/yAH/5/0/6/9AF/3AVAE/7AE/8/3AFAJAAAZAFAAAAAB
  'own score <= -56': /1/m/8/zAf/9/W/qAH/4ApBM/0/0/+/w/LAFAS/9/1/7AE/8AGAM/+/xAV/tACAF
  'own score <= -6': AF/o//ADAG/z/x/6/0/zACAKAHAK/7/rAD/nAX/7/3/8/z/+/w/7/8AVAM/9/v/2
  'own score <= -7': /v/p/2/2AB/xAE/uAG/6/9AM/+/2///2/7/rAX/4/0AE/2AB/0AB/8AMAA/q/+AD
  'own score <= -8': /0/nACAEAD/4AM/8AE//AA/5/z/5AG/6AI/qAJ///3AKAA/7/y/3ALAUAB/7/+AB
  'own score <= -9': /1/5/3AFAG/+/+/+AB/yAEAZADADAC/i/5/9AM/6/1/6AM/8///4AGAMAI///u/9
  'own score >= 1': /5/3/3AE/9/9AFAI/4/1AC/8/8/7AE/3AB/8/w/5/+AF/3AA/4/7/2AA/7/4//AE
  'own score >= 10': /8AE/3/9/8AE/7/5/8/5/8/4//AD/2/9ANAG/0/8/8AG/5AK/9AF///+/8AEAAAD
  'own score >= 11': AFACAFAD/1/+AF/8AC/8/6/5/8/3///4AJ/+/s/6/3AC/zAP/7AJ/9/9/5/3/1AD
  'own score >= 112': AKAiAA/7/fAKAk/////y/l/g/3/6ACAVAZ/1/t/p/5AJ/8/1AFAE/4Ag/7/8/3AN
  'own score >= 12': /4/8/7/8/sAEAC/7/4/0/9/9/4///6/9AH///zAA/8AD/1AM/9AF/wADAB/4/8/+
  'own score >= 128': AYAeADAE/e/6AlAOAC/w/d/bAF/0/yAjAZAG/u/2ADAJ/r/y/0/5/5Ao/0/8/uAb
  'own score >= 13': AF/+/7/5/7/8/+/7AC/7/9/7AF/3AD/9AM/7/p/5/8AHAAAD/8AD/z/7/5/3/4AA
  'own score >= 14': AA/7/5AF/vAFAF/4/6/yAB/5/3AF/9AEAJAB/1/8ACALAAAH/zAD/z/7/4AC/4/6
  'own score >= 15': AC/5/6/8/3ACAHAC/0/+/9/0/5AE/1/4AQ/4/r/5/+AH//AC/zAE/4AE/7/4ADAD
  'own score >= 16': /6/7AEAG/yAEACABAC/y/+/4/4AF/0/8AH///wABADAL//AL/1AO/4AAAE/6/5/8
  'own score >= 160': AVAkAG/+/e/4A0AQ/+/u/n/f/4/y/3AoAX/5/r/n/5AB/8/c/v/vABA4AAAC/sAe
  'own score >= 192': AQAJ/7AH/kAJA4AEAG/v/N/QABAI/3ASAsAE/5/o/7/0///pAA/3/xA9/yAP/xAZ
  'own score >= 2': /6AC///5/5AGAF/8/8/9AC/0AF/7/0/7AI/8/tAD/+AI/yAC/z/7/1AKAA/3ABAE
  'own score >= 20': AA/7/1AG/vAFAS/3/2/z/p/u/8/+AB/+AVAE/n//AGAQ/1AN/zAF/3AC/4AE//AB
  'own score >= 224': AVAHAD/6/pALA2Ac/5AE/l/p/3AB/7AdAdAM/y/d/9/x/7/Q/0AA/xA//4AN/8Ah
  'own score >= 24': /6AC/0/6/6/3AN/9AE/6/q/o/9/6/3/+AZAE/y/8//AR/vAH/3AS/5AH/5AE/2AC
  'own score >= 256': ATAY//AE/lAMBHAW/z/3/c/o/3/zABAjAU/7/3/aAI/w/0/Y/2/0AFBYAWARADAn
  'own score >= 28': AH/7AF/2/4ADAR/9/0/+/t/o/3/5AAAAAaAE/3/5//AP/6AO/wAI/+AF/5/4/6AB
  'own score >= 3': ///8/8/9/sAGANAB///w/+/y/6/2/1AEAI/4/x/3/9AJ/8AH/9AB/+AC/6AAAAAB
  'own score >= 32': /5AH///4/0/9ALAGAA/0/2/1/8/4AB/7AV/2/z/2ABAK/9AK/yAB/z////AE/1AA
  'own score >= 4': /7AAAC/4/2AFAGAGAC/9/7AA/4/3/6/8AJAC/1/+ABAF/+AFAA/+/0ADAE/7/+AA
  'own score >= 40': AI/7AE/5/uAEAR///6AB/t/qAA/7/7ADAN/6/3/+/+AR/8ALAAAG/9AH//AI/1/+
  'own score >= 48': ABAG//AD/sAHATAJ/6/1/m/l/6/6ABALAT/5/x/2AAAK/2AB/3AP/0AZ/6AI/7AP
  'own score >= 5': AD/7/3AD/0AFAJ/+/9/yAF/8AEADAB/7AO/5/xAC/4AL/0AF/2AJ/3///8///2AH
  'own score >= 56': AMAF/2/5/sAAAUAI/5/z/1/f/6AFACAPAXAH/1/zAEAK/1ALACAI/0AW/vAE/8AL
  'own score >= 6': AA/7/0AB/6/7//AHAE/4/+AD/9/8/5//AMAC/5AA/5AP/4AN/5AF/2///2/4///8
  'own score >= 64': ADAQAAAD/yAIAhACAB/+/4/q/8/8/4ALAQ/+/t/2AEAS/5AC/wAU/3AK/7AK/0AI
  'own score >= 7': /7AC/9AB/y/3AFAI/5/5AB/6AGAC/9/7AI/+/6/4/8AM//AL/xAL/0AD/7AFAAAD
  'own score >= 8': AH/8/1AA/1/9AJ/7AD/+/8/3/8/9AE/3AL///t/+ABAE//AR/yAO/+/9/8/6///8
  'own score >= 80': AMAS/8AK/nAGAcAB/+/w/1/v/4AG/8AQAR/7/4/zAAAE/2/2/6/3/9AZ/8/7/vAJ
  'own score >= 9': AC/3/3AE/w/7AH/4AD/5/+/z/6AE/1AEAR/9/tABAFAF/0AF/+AA/4/6/8AF/3AD
  'own score >= 96': AEAf/3/+/h/+AcAA/1/w/4/mAIAC/yAfAX/6/z/yAJAF///zAAAK/8Ai//AJ/tAN
  'rival distance <= -1': /yAB/2/2AC/6AM/8/8/z/5/8/8AC/v/wAO/5AAAEAEAR/8/5/5AO/5/2/6/2AD/2
  'rival distance <= -10': /1AG//ACAA/8AK/8/3/5/7/9AC/+/x/+AN/2AEAA/7AP/4AC/9AP/7/+/z/4AC/w
  'rival distance <= -11': /x/9/6AFAF//AQ/9/+/y/1/+/1/8/+AAAV/3/3AE/+AL/7AE/5AN/5/5/7/5AA/4
  'rival distance <= -112': /v/zAA/3AK/uAI/2/6/7/u/0AB/1/2/4Ab/y/0AJ/yAl/+AB/xAoAD/W/e/qAH/y
  'rival distance <= -12': /+AG/5/6/6/3AB/3///8/y/2/+AD/+/zAS/zAA/+/2AL/+/+/2AT/7AD/2/zAC/9
  'rival distance <= -128': /2/zAAACAG/rAW/r/3/9/t/p/6AB/6/4Ae/0AAAU/5Ap//AM/wAt/8/V/N/3AI/k
  'rival distance <= -13': /4/3AE/3AG/7AN/0/7/6/4/8/2AE/3/yAL/xAD//ADAYABAE/3AUAE/8/1/4AG/9
  'rival distance <= -14': /z/7/6/5/9/9AI/6/5/u/1/6ADAE/x/+AP/u//ABAAAQAAAD/4AO/6/2/w/0AB/w
  'rival distance <= -15': /0/5AC/1AG/vAG/6/3/4/2/y/4/5/1/1AQ/xAEAE/7ATACAB/yAaAG/5/3/8AD/w
  'rival distance <= -16': /0/+AG/6AB/2AO/6/+/t/7/1///+///zAT/1/4AGAAAM/+AE/zAUAAAA/w/8AD/v
  'rival distance <= -160': /s/2/1/2AT/8AX/o/0/w/s/sAC/+/3/7AU/uAGAS/yA4/zAO/vA////D/P/vAF/d
  'rival distance <= -192': /r/+/5ADAV/+Af/sAA/w/y/zAAAA/4/uAk/qAJAe/0AvABAK/4BG/z/L/L/5AO/q
  'rival distance <= -2': /3//AC/4AI/3AL/8/y/w///5ACAD/z/4AL/7AFADADAIAGAA/vAM/8/2/6/yAC/8
  'rival distance <= -20': /7/7AB/2AE/wAP/0/6/9/3/6//AH/v/1AT/3/8AB/+AQ/+/+AAAQ/2/7/1/8/9/z
  'rival distance <= -224': /y/k/9/1Ag/zAe/o/1/4/4/9/9AG/r/xAO/qAPAXAAA1AFAC/3A6AG+9/R/uAB/f
  'rival distance <= -24': /4/w/1/7AD/9AE///5/u/z/3/9AF/3/4AY/8/4ACABARAA/8/3AYAA/t/x/uAF/0
  'rival distance <= -256': /q/oAA/6Am/tAX/rAH/w/v/r/1/7/3/rAf/0AbAZABBDAAAG/tBK/7+1/G/1AH/Y
  'rival distance <= -28': /5/xAFACAC/7AC/6/2/v/1/zAB/2/8/uAO/5AEAG/0ARACAA/6Ac/4/3/o/zAH/s
  'rival distance <= -3': /3/6/7/2/5/0AA/9/y//AB/9/+/3/y/8AI/0/5AE/zAM//AB/0ALAA/9/8/6AH/x
  'rival distance <= -32': /y/9/3ABAH/5AG/2/+/9/7/1/8///u/0AT/6AAAF/9AV/4AK/yAZ/7/v/z/zAM/r
  'rival distance <= -320': /w/0/9/uAu/rAc/o/2/2/1/7AG/7/s/tAW/yAaAk/3A9//AG/vA8/5+y/A/mAQ/Y
  'rival distance <= -384': /y/n/+/+Ay/sAH/i/4/2/w/0/2/4/+/WAa/yAOAk/7BG/8AX/5BD/5+7+1/jAN/T
  'rival distance <= -4': /6///+/3/7/0AE/3AC/2/5/7/5/2/z/6AK/4/9//ADAR/+AA/8AR/4AB/x/tAB/3
  'rival distance <= -40': /x/yAF/+/+/9AL/8AD/z/x/7//AE/5/3AV/v/2AG/+Ad/1AA/3AV/8/t/u/x///t
  'rival distance <= -448': /z/rAE/4AS/5AW/i/4/v/f/h/9/z/7/XAj/0AVAgAEBSABAY/yBOAD+5+6/vAJ/b
  'rival distance <= -48': /5/8/2AA///vAH/9/8/1/6/x/0/1/9/xAV/xAEADAAAf/5AI/wAi///t/n/2AF/t
  'rival distance <= -5': /4/0AC/2/7/+ADAAAB/9/+/6/9/4/4/3AP/1/5AD/zAT/1/8/0ATAD/1/2/vAG/9
  'rival distance <= -512': /2/u//AMAd/1AZ/b/2/5/q/wAAAB/w/nAn/tALAl/0BP/3AP/8BT/u+6+z/1AB/d
  'rival distance <= -56': /3AB/0AE/+/uAJ/2/+/9/x/p/3/4/+/5AV/4/3AK/6Aa/+AP/xAe/5/p/e/1AF/4
  'rival distance <= -6': /4/7ABAD/9AAAF/5/0/uAA/+/8/8/w/+AH/4AG/8AEAT/9/8/1AP/6/5/4/xAB/6
  'rival distance <= -64': /z/9/zAD/9/tAQ/8AB/y/x/p/y/9/4/7Ac/s/2AB/5Ad/1AJAAAoAE/n/c/6AP/t
  'rival distance <= -7': /7ADAC///5/8AF/4/9/u/+//AD/3/0/zAU/w/7/+ACAS/0AD/wANABAC/8/v///2
  'rival distance <= -8': /wAA/+///7/vAN/7/9/x/1///9/6/4/vAJ/y/3///1AU/0/7/wAOAD/9///yAE/2
  'rival distance <= -80': /9/6/6/8AF/2AR/5/8/8/v/s/zAA/4/uAW/0ACAK/+Aj/5AOAAAh/0/Z/b/4AI/u
  'rival distance <= -9': /5AGADAAAA/0AP/6/6/uAB/1/9/5/u/4AJ/+/5///9AT/+/+/zAUABAE/y/7/8/5
  'rival distance <= -96': /t/y/+AEAF/tAJ/w///2/x/6AD/3/u/yAQ/s/8AH/1Ar/1ADAAAn/y/Z/j/2AJ/u
  'rival distance >= 1': AG/8/8/1/xAOAJAEAH/7/zABAHABAO/zASAK/z/uAIAO/+Ad/3AH//AHAAAP/4AC
  'rival distance >= 10': AL/t///x/6AN/wAFAKAF/8AWABACAO/7/7AC/7/9/9/wADAX/0/p/vAGAT/8/w/7
  'rival distance >= 11': AA/oAM/x/tAGAKAO/2///qAD/7/8AG/zARAP/3/q//AM//Ak/5AJAA/y/2/5/sAG
  'rival distance >= 112': AB/7/8AA/8/6/UAmALAKA4BJAJ/y/2/k/F/4/u/2/0/F/v/r/t/QACA1BXAI/1AS
  'rival distance >= 12': AD/mAHABABAI/+AC/5AO/p/2/3AIAE/1AXAAAA/uAKAJAGAh/8AF/v/5/3AD/tAC
  'rival distance >= 128': ///8/zAG/pAB/jAk/y/6BCBK/+AAAA/0/FAD/v/sAB/C/7/s/v/HAEA6B5AHAFAd
  'rival distance >= 13': ///qAI/9/3AB/t/8ACAFABAVAPAIAM/vAGAR///xAA/9/8AH/v/lAFAMAQ/8/yAI
  'rival distance >= 14': ///zACAI/1AB/6AJAAAG/2AI/7/5AK/6ABAT/v/0AG/z/6AK/1/t/wAGAWAJ/8AK
  'rival distance >= 15': /7/vAP///vAD/z/8/5AG/5AO/3ADAP/1ABAFAC/5AIAB/1AO/5/6/wAJ/6AG/xAI
  'rival distance >= 16': /+/sAH/6/9AM/6ACAJAA/xAEAG/4AI/vASAD/7/6ABAI/9Ad/3/7AC/+ADAJ/y/7
  'rival distance >= 2': AI/1AJAL/yAL//AC/9AK/yAJ/1/8AE/0ARAEAA/+AAAJ/uAV/1/z/zAHAA/9/o/+
  'rival distance >= 20': /8/rAF/1AAAK/TACAHAIAPAj/+/6AG/p/pAF/z/0/+/t/6AK/x/a/7AWApAB/2AA
  'rival distance >= 24': AK/e/8/yAFAG/VALAJACAZAyAH/4AD/x/TAAAE/8/+/YAG/1/0/JADAWA2AN/xAH
  'rival distance >= 28': /6/nAHAB/5AE/FAFAKAJAhA0/5AFAO/6/hAD/w/tAA/aAB/7/q++/+ATA/AN/4AJ
  'rival distance >= 3': AD/r/5/0/1/7//AA//AN/+AGAJ/2/+AAAGAJAB/tAAAF/0Ak/1/3/2/2AC///rAH
  'rival distance >= 32': AM/4AE/yAB/8/LAKAJAOAaAvAEAI//AA/rAU/2/3/3/R/4/1/y/H/5AXAxAO/0AH
  'rival distance >= 4': AM/r/6/1/2AL/5AGAEAFACAEAD/5AKACASAA/z/t/1AB/rAj/6/+/8/5ABAG/3/8
  'rival distance >= 40': AN/7/5/3/xAA/cASAKALAcAiAFAMASAB/2AB/x/tAK/d/wAD/9/KAFAuA2AK/zAN
  'rival distance >= 48': AJ/8AG/5/s/+/fALAEAHAcAqAM/9AQ/1/rAE/s/m/9/a/8/w/w/J/6AnA4AK/pAJ
  'rival distance >= 5': AD/sAIAKADAP/6/7/7AN/z/7AG/0/6/vAIAP/6/xAHAH/yAo/vAB/wAGADAA/tAJ
  'rival distance >= 56': AL/9AH/2//AJ/eAN/3ALApA5/6/4AL/1/Z/9/w/yAN/X/2/x/x/eACAhA/AR/xAT
  'rival distance >= 6': AC/3AE/2/zAO/+/8AD/3/y/9/9//AQ/5AMAL/+/tACAV/6At/w/9/vAGABAM/yAF
  'rival distance >= 64': /4/t/7/z/1AN/gAh/0/0AkA9AJ/5/1/8/SAA/r/s///OAE/tAF/I/wAeA9AI/1AW
  'rival distance >= 7': ///2AJ/z/7/+AEAJ/7/2/tAPAJAKAN/9AWAM/9/3ACAT/yAa/6/9/+/+/6AK/p/4
  'rival distance >= 8': AH/6/7AG/0AOAC/5AF/2/sAH/0/4/8/sAPAS/6/s/2AT/0Ah/w/+ABAE//AO/w/7
  'rival distance >= 80': AGAIAK/7/+AM/kAkAKAHAzBI/+/+AF/w/S/+/7/p/0/I/y/l/z/Z/6A1BUAB/rAY
  'rival distance >= 9': /+/l/8/2/4AQ/2AC/5/2ACAS/4ABAQ/7ABAC/v/7AD/z/yAU/y/u/v//AKAD/1AF
  'rival distance >= 96': AD/7/+AMAE/9/jAZ/8AIA1BGAO/8/4/8/DAN/6/7/6/Y/y/5AC/b/zAvBUAO/zAM
  'seat +1''s bags >= 1': AB/7/5AE/7/8AA/1AC/yAOAHAFAB/2/+///2AH/9ABAd/5AK/6Am/6++/tAD/8/t
  'seat +1''s bags >= 2': /1/6/8/6AD/6/q/2AG/1AOAS///+/+/4/7AC//AF/4AcAD/1/0Aw/3+g/l///+/e
  'seat +1''s bags >= 3': AB/t/0ACAS/2/u/0AF/6APAK/6AG/9/j/y/0AQAQ/3AlAA/x/7A8/7+c/e/7AI/h
  'seat +1''s bags >= 4': /1/ZAI/6Al///o/wAIAEAdAm//AF/8/a/m/6AbAk/5AxAB/c/qBSAE9t/O/+Ab/U
  'seat +1''s bags >= 5': /y/IAH/rA1/+/Y/sAB/zAgAv/+AK/4+7/I/3AfAX/9AY//+z/sA1/8+Y/l/yAd/a
  'seat +1''s bags >= 6': /o+/AC/0AxAJ/SAHAP/8BKBNAI/6AN+/+SABAoATAB/OAR9z/0/t/1/dAi/4AW/5
  'seat +1''s bags >= 7': /w+o/5/hBN//92AfAJABCsC7ACAJ/9+x8hAAAtAjAK9+AU8z/w+lAK/xCB/6Aq/2
  'seat +1''s bags >= 8': //+vAH/sBG/+79Ab/5AME+FOAJ/8AR+454AOA9AdAI8CAH7w/r8f/6AKEW/+AYAD
  'seat +1''s bid >= 1': /0AE/3/+/1/yAvAJAB/1/w/v/8//AD/tAa/4/+/7/2Af/zAT/1A5/5/t/l/7AU/s
  'seat +1''s bid >= 2': /3/8/6/9/n/3BUAC/5/2/I/L/8/9/7/zA4/+/6/5/9Au/1As/yA2ABAR/j/7AE/7
  'seat +1''s bid >= 3': /5/w/7/2//AABI/6///z/a/V/2/6AC/gAs/zAQ///4Am/+A1/5An/7Ac/2AE/2/w
  'seat +1''s bid >= 4': /6+3AG/vA0AE5FAaADAJIKJG/y/0AK/Q3NAKAfAI/w7KAF9A/07X/9AdHF/9ACAE
  'seat +1''s bid >= 5': AS+cAK/wA0AH1zBAARAbLWMsAIAFAS+8zpAHA6ASAL5MAI7p/e54/8AVJgAPACAK
  'seat +1''s score <= -1': /7ALAJAI/wAFALAJ/x/1/+AB/8/4ABAGAP/8/z/2AJ/+ACASAGAU/8ABAFAN/6/4
  'seat +1''s score <= -10': ALAG/8AM/m/2ATAK/3AI/y/7/3AJAMAKAi/+/0/zABAF/xAC/4ATAEAR/7/5/4AB
  'seat +1''s score <= -11': ALAI/2/8/6AIAOAQALAJ/s/yAG/+AAACAQ/3/o/9/4/+/wAT/1Ab/wAG//AQAF/6
  'seat +1''s score <= -12': AEAR/1AJ/7AJAbAEAH/3/k/+//AH/5//AT///r/6AEAJ/wAP/0AgAGAH/0AA///5
  'seat +1''s score <= -13': /6AL/2AM/kAEAIAPAB/6/8AE/+/0ADALAZAA/p/t/3AP/wAb/yAaADAA/xAHAEAI
  'seat +1''s score <= -14': AHAQ/3AF/r/9AXAKAJ/y/i/zABAIAJAHAaAB/nAB/6AU/6AO/zAe/7AI/6AB/z/4
  'seat +1''s score <= -15': ANAP/8AE/qABAU///8AF/z/1//AHADAGAqAN/x/2AHAF/4ANACAm/6AM/s///7/8
  'seat +1''s score <= -16': /8AXAKAC/y/7AfADAG/8/f/5/2AHACAGAmAD/r/uACAL/8AW/4Af/9AL/1AAACAC
  'seat +1''s score <= -2': AOAN/0AJ//AFAFAL/4AJ/s/0/7/+AMAAAZ/3/6/x/4AG/yAb/5AM/+/6/5/6/xAD
  'seat +1''s score <= -20': ACAS/yAK/5/5AtAI/5/2/l/k//AL/0ALA1/4/l/7ACAY/oAhAJAf/2AF/v///+AL
  'seat +1''s score <= -24': AHAa/3/8/1/+A/AH/zAH/N/Z/6/6/3ANA/AJ/3/3/1Ac/0AmAFAfACAM/m///wAK
  'seat +1''s score <= -28': ABAT//AB/7//Az/9AD///n/pAH/6/8ATAjAH/s/4/9AJ/6AT/1AU/5AV/l/5/wAO
  'seat +1''s score <= -3': /7ATAJ/+/4ADAHAG/7/2//AJAOAB/3/yAcAC/x/z/4/7/7AU/9AO/5AI/z/5/v/7
  'seat +1''s score <= -32': AOAdAG/8/+AHBAAF//AE/O/c/8AI/5ABA3AA/v/5AGAO/7AbAGAQ/8AK/tAK/0AL
  'seat +1''s score <= -4': /5APAF/5/vABAVAA//AG/6AGAHAJAB//AcAP/u/0/4AM/1AZ/0AY/uAH/xACAEAG
  'seat +1''s score <= -40': AF/6AK/5/0AMAzAEADAB/N/dAHADAHABAt/9/2/z/0AE/9AP/xAM//AeAF/7/5AS
  'seat +1''s score <= -48': ACAQ/6AJ/u/9A6AL/zAE/l/S/+/7AGADAn/5/u/8/9AR/uAP/9AZ/7AhAB/9ACAY
  'seat +1''s score <= -5': AAAFAB/6//AHALAM/0/2/5AG/9//AA/2AZ/8/y/uAB/3/zAX/wALAGAC/9/5/4AJ
  'seat +1''s score <= -56': ACAfAHAFAC/2BhAN/2/w+++//2//AHAGBAAI/1AB/1AAACAa/2AO/7AkAEAH/5AT
  'seat +1''s score <= -6': ANAO/5AC/zAGAHAHAE/8//AGAM/+AAAEAbAC/x/8AEAQ//AXAFAX/zAF/z///+AH
  'seat +1''s score <= -7': AKAbAB///qABAIALAF/0AE/+/4AKAE//AWAG/p/1/8AG/qAO/zAL/8/7/6/6/9AB
  'seat +1''s score <= -8': ADAGAIAC/7/1AFAL/0/8AFAH/2//AA/1AE/9/5ABACAB/zAYAHAG/x/7/2/5AF/5
  'seat +1''s score <= -9': /+AG/yAC/7/7AUAK/8AC/s/+///4AF/4AgAN/k/4/3AO/rAS/9Ac/yAB/0/9/+AB
  'seat +1''s score >= 1': /2/z/7AB///3/2/z/2/z/+AK/3AE/x/8/5/8AAAA/9ADAD/4/5AFAEAOAK/8/+/4
  'seat +1''s score >= 10': /x/3AG/1ACAC/sAA///0AOAQ/0///y/2/3/8////AA/3/8/v/v/8/8AGAW/0AA/7
  'seat +1''s score >= 11': /5/p/2/4AH/3/p/2/7/6AMAG/1AG/2/0/7/y/6AIAE/7/6/4/8/2/6AAAS//AE/7
  'seat +1''s score >= 112': /1/oAE/+Ah/s/e/9/8AAAqAlAG/2/6/j/m/xAUAW/yAD/+/q/q/9/+/qAO/oAG/q
  'seat +1''s score >= 12': /8/l/9/4AB/3/u/+/1/6ARAN/z/6/+/5/x///4/9///2/5/5/uAAAFAIAL///4/0
  'seat +1''s score >= 128': /k/bAD/wAr/2/a/s///5AmAzAD/4/y/r/M/qAWAa/3/9AD/U/3ACAB/aAH/uAH/x
  'seat +1''s score >= 13': ///tAHABAJ/z/w/y/7/xATAH/8AA/x/t/8/6/4AD/5/5/8/r/8/7AAAEAI/y/6/2
  'seat +1''s score >= 14': /4/2///1AD/2/yAA/2/1ATAN/4/2///u/6/0AEAD/1AB/8/r/z/4/4AGAX/x/6/4
  'seat +1''s score >= 15': /x/3AH//AH/3/1/3/3/9ARAI//AA/6/2/z/+AC/6/0/4/+/0/6/yAHAAAM/6/5/3
  'seat +1''s score >= 16': /v/n/4/yAB/8/x/4/0/1AFAZABAD/6/o/vAAAIABAC/5///m/z/w/9ADAP/2/+/+
  'seat +1''s score >= 160': /0/sAE/8At/z/a/sAL/9AtA9/6AE/2/q/O/oAcAg/6AN/6/k/+AK/1/IAA/oAK/d
  'seat +1''s score >= 192': /k/XAD/1Aj/2/L/mAJ/4A+BS/1AJ///f/I/rAkAh/y/+AK/g/zADAH+8AR/tAA/d
  'seat +1''s score >= 2': /z/r/6/6AB///5/w/9/1AJAA/9/1/8AA/4/1AFACAAAE/8/9/6///4ALAJ/5AD//
  'seat +1''s score >= 20': /u/t/5ACAF/9/pAD/z/vAQAS/3/3/7/p/l//AC///9///7/1/8/t//AFAY/1AE/w
  'seat +1''s score >= 224': /2/YAAAAAt/z/Y/j/+AAA7BBAAAA/5/d/R/4ApAc/7AGAD/n/xAPAF/DAQ/m/8/Y
  'seat +1''s score >= 24': /+/lAB/2AK/3/g/6/4/zAcAS/7/+/5/q/m/+ABAIAE/7/5/q/8/y/8//AP/5AD/y
  'seat +1''s score >= 256': /0/n/7ACAx/x/Z/jAH/3A9BJ/3AD/1/Z/X/iAfAr/0AD/8/v/4AX/9+8AD/tAN/g
  'seat +1''s score >= 28': /w/q/9/6AA///o///9/vAXAa/+ABAA/y/t/4AE///5/2/3/t/u/1/5/+AV/v/+/6
  'seat +1''s score >= 3': /1/w/1ACAH/5/0/4/8/3AEAJAAAB/+/y/7/5AE/9AD/3/4/w/z/3/3ABAF/0AF/y
  'seat +1''s score >= 32': /x/w/8/+AF///m/9/2/0AaAR/3/+///0/s/1/////+/0/4/1/6/2ABABAT/0AB/t
  'seat +1''s score >= 4': /z/t/8/2AB/2/2/8/z/5ANAM/4AB/5/8/0/2/+/////6AF/2/1/7/2APAE/1/9/0
  'seat +1''s score >= 40': /1/kAA/2AKAA/g/5AB/uAlAa/7/6/8/o/v/3//AHAE/1/5/v/5/1/1/7AW/uAK/x
  'seat +1''s score >= 48': /+/y/2/8AS/u/VAA/4/3AkAo/1AF/6/u/h/3//AO/4/xAF/r/4/2/5/yAT/2AE/1
  'seat +1''s score >= 5': /6/y/8/z/9/yAA/7///8ALAL/5/+/4/6AC/9AD/7/4AB/8/z/1AA/1AJAL/wAFAD
  'seat +1''s score >= 56': /5/kAG/9AR/4/h/+/+/5AkAeACAF/v/u/r/5ACAOAA/1AC/m/t/4///8AL/yAI/x
  'seat +1''s score >= 6': ///t/7ACAI///x/3/7//AOAJ/4/2/9/4/4/+/8/+AB/+/6/5/z////AQAM/xAI/5
  'seat +1''s score >= 64': /3/u///8AWAA/s/2/4/4AkAf/3/8/6/1/i/1AKAHAE///6/c/x/0AFABAX/1AF/t
  'seat +1''s score >= 7': /6/xAA/6AH/6/6/5AE/vAIAP/8AD/6/5/1/0///+/6AA/5/0/3/0/1AMAN///6/6
  'seat +1''s score >= 8': /8/z/8/7AA/7/u/3/4/+AUAD///2///5/u/5/7AC/2/7/9/t/0/2/9ARAL/9/7/6
  'seat +1''s score >= 80': /u/nAG/8AK/x/m/x/5/2AdAb/9/+/u/q/0/rAHAGAFAF/+/k/5AC/7/qAL/rAK/y
  'seat +1''s score >= 9': /0/sAAACAA/5/2/+/2/2ATATACAA/9/8/y/zAHAE/3/9/+/3/0/3//ADAP/vAF/4
  'seat +1''s score >= 96': /5/xAH/0Ak/z/r/y/6/xAgAzABAB/y/v/l/qAXAY/1/6/5/h/7/+AF/2AI/4AA/y
  'seat +1''s taken: ace-of-clubs': AD/8/5AMAC/y/0/xAE//AbAH///4/yAW/0/yAF/5/x/2/jAAAI/3AC/yAEAC///9
  'seat +1''s taken: ace-of-hearts': /y/uAN/zALAB/t/2/0/uAGACABAI/t/tAB//AC/9/2/x/////4/3AJAGADAFAIAA
  'seat +1''s taken: five-of-hearts': /u/7AEAPAN/7AG/t/8/zAC/rAAAJAA/0AG/1/x/z/4AC/4AOABABALAGAC/5AA/0
  'seat +1''s taken: four-of-clubs': AH/u/0/8/0AI/3/9/u/2AL/9ACAL/5AEAI/r/9/2/7/yAE/0/8/0ACAJAF/1AG/7
  'seat +1''s taken: rank >= 1': /7/4/8ABAB/2AE/7/5/2AB/6/5/5/4/2AH/2/+/7/5/8/5AT/5AG/5AA/9/7/1/8
  'seat +1''s taken: rank >= 10': AA/0/7ABAA/7/9/6/1/vAC/5/9/7/2/0AF/2/6AA/+/3/3AH/7AB/5AH///2/1AE
  'seat +1''s taken: rank >= 11': /3/1/1ADAE/7/9/4/9/wAG/+/2AB/0/8AB/5/9AC/6/5/1ACAA//AAANAA///6AE
  'seat +1''s taken: rank >= 12': /7/0/8/7AC/9///7/8/xAH///9/2/6/8/9/z/2AG/8/3/5AI/4/+/4/w/8///9AD
  'seat +1''s taken: rank >= 13': AB/0/9/+/5AA/4AE/7/7AXAD/0/6AB/0///8/0/4/3/5/7/+/zAB/9/vAAABAD/4
  'seat +1''s taken: rank >= 14': AE/4/3AC/1AB/4/7/6/3AM/8/yACACAA/6/6/w/8AC/+/w//ABAAAA/+AF///8AF
  'seat +1''s taken: rank >= 2': /8/2/5/////5AB/9/4/1AB/9/7/4/7/yAF/1/8/6/5/9/3AT/7AF/8AA/9/+/4/8
  'seat +1''s taken: rank >= 3': ///4/5AC/8/3AD///6/0AA/7/7/6/7/1AE/4/+AA/7/5/1AQ/9AF/6/+/+/9/2/9
  'seat +1''s taken: rank >= 4': AB/6/7AD///1/+/9/5/zAF/+/6/4/8/zAF/2/6AB/5/6/3AO/9AB/5/9AB/8/3/+
  'seat +1''s taken: rank >= 5': /+/7/6/+///2AE/+/5/2AJAB/4/5/7/xAC/0/5AB/4/8/4AN/8AD/4/+AD/7/2//
  'seat +1''s taken: rank >= 6': /+/3/+/+AC/5AC/6/4/1AF/9/5/6/8/3AC/5/6AE/5/7/0AJ/6AA/3AD/9/5/2/9
  'seat +1''s taken: rank >= 7': AC/8/5ACAG/7AA/9/9/yAGAA/2/7/4/0AD/z/+AG/6/5/1AI/+AA/9/8AC/9/3/7
  'seat +1''s taken: rank >= 8': AA/8/4ABAI/8AA///9/3AF///1/4/8/5AD/0/6AC/7/5/1AC/6/7/5/7AG/6/3/6
  'seat +1''s taken: rank >= 9': ///9/8AAAD/7AFAD/9/4AD/4/4/8/8/0AH/y//AD/4/8/0AE/7AD/8AJ///6/9AB
  'seat +1''s taken: seven-of-clubs': AFAE//AM/n/4/r/9AA/2/3/z/7AA/8/7AXAGAF/2ANAJ/7AJAD/1/9AC/2/7AAAJ
  'seat +1''s taken: six-of-clubs': AH/9AN/5AB//AK/1/8/qAN/3/4AK/yAMAK/0/zAF/zAN/zANAG/7ACAH/2/7AF/x
  'seat +1''s taken: six-of-hearts': AB//AJ/4/4///5/+AIADAGADACAF/5AAAD/u/4AKALAN/8AM/w/z/z/5/7AC/+/8
  'seat +1''s taken: suit 1': /x/6AAAH/+/0AG/w/5/0/8/9/9/9/z//AH/5/1/+AA/7/yAK/8AHADAK/4/z/3/+
  'seat +1''s taken: suit 2': AH/zABACAA/9AKAP/9/0AF/4/9/7/+/2AP///z/1AAADABAL/5AE/9/6/8AK/5/y
  'seat +1''s taken: suit 3': /+/8/0AG/8/yAA/8/4/6/6/3/1/4/8/4AN/2/8AA//AA/6AV/+AC/6AB/9/5/+/9
  'seat +1''s taken: suit 4': /7/6/+AL/x/+/9/4/6/5/y/7ACAA/0/9AG/6/9/2/8/7/yASAGAF/z/5/7AC/3AC
  'seat +1''s taken: three-of-clubs': /2/mAI/+AO/1AS/+AD/y/q/1/7AAAE/tAP/yAEAGAE/2/2/0AC///4AC/5/rAL/2
  'seat +1''s taken: three-of-diamonds': AE/2AEAB/8/yAI/z/4/5AGAGADAB/z/qAB/u/9ABAAAF/xAM/yAGAN/0AJ/0/2/m
  'seat +1''s tricks >= 1': /7/3AH/6AF/1AEAA/4/xAHAF/1/7/0ABAJAB/7/1ACAEAD/7/3/+/4/6ACAFADAA
  'seat +1''s tricks >= 2': AEAGAK/6AF//AD/+AD/8AF//AB/7/9/1/+AC/8//AB/5/8AQ/+AG/6/9AH/+/x/+
  'seat +1''s tricks >= 3': /+/0///+/9/w//AB/6/8/7/9/6/yAA/+AB/9/+//AI/2/sAS/zAC/0/w/+/3/7/t
  'seat +2''s bid >= 1': ///7/9/5/4///a/7/+/9AoAf/7AEAB/t/k/0AD/zAB/o/3/z/z/s/5AHAr/9/F/w
  'seat +2''s bid >= 2': /z/qAB/4ADAD+x///z/+BfBf/4/+/8/v+xAAAG/9/5/P/z/f/+/g/4/eBDAA/j/z
  'seat +2''s bid >= 3': /9APADAL/xAC+0/6///8CJB9AH/5/1AC+ZAC/uAGAE/O/6/h/7/f/v/bBR//AR/q
  'seat +2''s bid >= 4': /4BA/vAN/I/wH0/q/5/y4s3p/x/6/vAvIh/t/y/0AFFJ/8DoAMFZ/v/p5W/z/z/t
  'seat +2''s bid >= 5': /2Bc/5AT/C/qK7/H/x/81gz4/6AF/1BAMA/x/UAH/5G//qEp/9HW/6/32f/r/z/1
  'seat +2''s taken: ace-of-clubs': AD/5/8/2AL/3AbAD/8/2/4/6AJAHAPADALALAJAD/0ACAL/y/s/+AAAD///7/2/9
  'seat +2''s taken: ace-of-diamonds': /8/3ALAIAI/v/s/5/2/6ALAP/2APAE/2AB/7/6/7/2ALAL///8/0/w/7AO/rAC/s
  'seat +2''s taken: ace-of-hearts': /xAE/2AH/1AB/0/oALAA/5/8AM/8AHAK/y/u/5/1/5/zAFAPAF/4AJ/9AC/z/+AB
  'seat +2''s taken: five-of-hearts': AJ/4/6/2/8ADAF/+ANADAP/5AJAOAG/4AQ/4AS/1AN/+AP/yABAQAN/9/4ADABAC
  'seat +2''s taken: four-of-clubs': AA/2/5AE/+/w/2AKAD/z/2/2///7AB/yAL/3/sAJAC/8/zAU/o/+/v/y/6AG/zAD
  'seat +2''s taken: rank >= 1': /6/6AD/5/0/+///5/+/8ADAIAD//AC/6/3/7/9/3/8AB/7/0/zAA/+AFAG/+/3/3
  'seat +2''s taken: rank >= 10': /1/9/9/7/9/7AC/4/7/9/6AGAB/+AEAC/4//AA/9/7/+/5/8/zAE/8/9AC/5/3/8
  'seat +2''s taken: rank >= 11': /7///6/9///7AD/7AD/+/3AEAH//AFAB/3/6AD/z/8AG/9/z/yABACABAD/7/5/z
  'seat +2''s taken: rank >= 12': /8/+/7/6AA/3AK/4/9/4/9/8AE/4/+/8AD/9AB/3//AB/3/3/tAB/8AJ/9///2AB
  'seat +2''s taken: rank >= 13': /4/yAC/4///4AC/9///z/v/4/6/4AI/5AH/9AD/z//AN/7AH/rAF/9AQAD/3//AB
  'seat +2''s taken: rank >= 14': /z//AFAFAFABAF/9AB/x/7AA/2/5/+/s/+AAABADAAAOABAL/rACAH/+AJ/2/8/y
  'seat +2''s taken: rank >= 2': /6/9AD/5/y/9///6AB/8AEAHAE/9AC/3/3/8///3/9AA/7/z/y/9/8AFAH/+/3/2
  'seat +2''s taken: rank >= 3': /4/6AF/6/y/9AB/2AC/8ACABAE/+AB/6/+/9AB/3/8AE/6/1/zAE//AEAD///3/5
  'seat +2''s taken: rank >= 4': /5/9AC/9/y/6AC/5AB/6//ACAB/8AE/3AA/8AC/3/6AG///3/0ACAAAE/+/8/4/7
  'seat +2''s taken: rank >= 5': /2/8AG/5/1/7AA/4AD/9ABAFAB/8AB/5/8/6///9/9AD/7/z/0AC/7AGAA///3/+
  'seat +2''s taken: rank >= 6': /4/6AF/5/6//AA/5/+/9//ACAE/8AA/8/7/6/+/2/3AI/9/3/vAB/8ACAC///3/4
  'seat +2''s taken: rank >= 7': /1/8AG/4/5/+AE/5/9///6AA/+/9AF/8AC/9/+/6/7AJ/9/9/xAE/7AIAA/+/y/8
  'seat +2''s taken: rank >= 8': /1AAAG/7/5/6AD/5AC/4/4AD///5AF/////3AE/4/7AH/7/+/vAD/+AD///5/y/7
  'seat +2''s taken: rank >= 9': /1/9AF/3/8/9/+/5/+/6ACAKAE/7//AF/5/+AC/9/3AF/+/7/zAH/5/2AC/4/u/9
  'seat +2''s taken: seven-of-clubs': /z/tAE/1/3/y//AP/2/6/9/4/7ADAJ/l/+/0AN/3AF/7/9AB/6AC/2ACAAAFAK/3
  'seat +2''s taken: six-of-clubs': /9AN/7ADAL/2ANAKAHAO/+APAI/2AQAEAH/+AFAKAD/6AA/t/9ACAE/3/wAFAM//
  'seat +2''s taken: suit 1': AA/+AL/9/9AE/+AO/8AC/9AIAIAD///4AB/7ACAA/4AJAB/y/sAB//ACADAG/3/7
  'seat +2''s taken: suit 2': /6AK///5/1/7AE/v/+//AFAF///7AF/5AD/6AD/4/9AF/8/+/5/6/3AGAF/7/+/0
  'seat +2''s taken: suit 3': AA/8/9/4/9AAAAAA///4/8AAAFAA/9/1/9/6/3/u/3/8/9/1/9ACAEAFAF/4/8/8
  'seat +2''s taken: suit 4': /+/4AA/y/9/3AD/2AB/8AUAF/5/4AO/5/u/2/4AI/5AJ/8/w/vACALAAAJ/6/7/2
  'seat +2''s taken: three-of-diamonds': /1/5/+AA/w/9/4/1AE///9//ALAG/8/t/xAAAS/5AOAB///r/4//AIADAD/sAL/8
  'seat +2''s tricks >= 1': /6AE/+/0/3/9AC/8/5///+/8/2/7/2/4ALAB/4/+ACAFAD/8/yAG/0ACABAF/0/8
  'seat +2''s tricks >= 2': /8/9AA/9AH/0/9ADABABAE/+/8AH/8AF///0///1ABAMADAH//AH/9AH/8AI/xAC
  'seat +2''s tricks >= 3': /xAMAI/3AEACACAN/4AE/wABAGAIAO/5AE/w/0/8AEADAL/7/u/y//AO/9AG/8/x
  'seat +3''s best following card in the table''s trick: rank >= 1': /5AB/+AEAJ/yAG/4AE/1AAAC/5AF/8/+AE/u/r///7AE/9AG/4AC/6AA///8AA/4
  'seat +3''s best following card in the table''s trick: rank >= 10': AA/2/6/7AI/3AP/+/8/0/0/0AA/y/0//Ab/p/7AAAJAQADABAEAD/5AF/u/6/0/1
  'seat +3''s best following card in the table''s trick: rank >= 2': /1/3AAAE/4/uAG/q/4/qAG/1/1AL/zAA///4/v/4/v/0/pAL/1AI/0//ALAB/+/z
  'seat +3''s best following card in the table''s trick: rank >= 3': /2/3ABAD/1/u/8AA/9/sACACAH/6/xAEAM/3/r/z/zAF/xAA/z/+AAAFAC/y/v/2
  'seat +3''s best following card in the table''s trick: rank >= 4': /9/5/0/2ABADAD/s/5/6AEADAC/3/sAPAJ/0/9AAADAL/tAQADAFAAAGAKAB/4//
  'seat +3''s best following card in the table''s trick: rank >= 5': /z/p/4/3/+//AG/tAK/s//AEAG/xAFAK/9/1AC/4AC/9/zAFAFAN/9/+/9AD/6/2
  'seat +3''s best following card in the table''s trick: rank >= 6': AC/y/+/7AAACAK/9/8/r//AA/8/0/w/8AK/y/3/1AFAG/sAOAG/+AH/6AK/8/4AK
  'seat +3''s best following card in the table''s trick: rank >= 7': AB/sAE/+AK/xAH/w/4//AI/1/4/0/7AGAT/qAC/+/6AK/5AEAAAC/x/5AA/9/5AJ
  'seat +3''s best following card in the table''s trick: rank >= 8': AF/z/9/6AGAFAE/uAG/rAE/1/+/y/yATAH/oAB/9/7AD/4AK/2AHABAC/3AA/7AA
  'seat +3''s best following card in the table''s trick: rank >= 9': AHAFAB/2/0/xAS/1AJ/pABAAAIAC/qAEAD/3/6ABAF///0AK/wAG/2AIAH/7AFAA
  'seat +3''s bid >= 1': /4AE/5/5/vABAt/8///3/l/lACAB/+/5Aq/0/8///4Ag/2AR/5A3///q/iAAAV/v
  'seat +3''s bid >= 2': /4/8AF///tAEBJ/8AD/5/D/H/8/2AC/2A//7/5/8/7A3/8Al/2Aw/3Ab/ZAEAG/9
  'seat +3''s bid >= 3': AA/0AG/8AN/4BUAA/1AF/M/a/1AG/9/1A2/3AQ/xABAeAAAt/1Ad/7Ao/5/+/rAK
  'seat +3''s bid >= 4': /0++AE/oA0AB5OAp/8ACIbJI/2AGAQ/J3UAOAoAM/966AP83/27kAHAYHLAHAUAH
  'seat +3''s bid >= 5': AJ+cAN/wBBAN2CA+ARAGLMM1AAANAN+/zyAYA+AW/25NAH7m/35sAMASJ2AhAJAU
  'seat +3''s taken: ace-of-clubs': /wAb/3ARACAD/9/4/3/wAYAO/+AK/5ANAG/j/j/7/1AD/4AC/4AC/6AIAO/7/7/3
  'seat +3''s taken: ace-of-diamonds': AC/z///5ABAGAHAGAF/rAB/5AJAO/6AFAEAIABADAFAF/oAB/y/4AH/y/4ACAA/8
  'seat +3''s taken: ace-of-hearts': AO/z/4/6AT/2AA///y/9/vAOADAI/8AD//AF//AG/+AD/w/u/0AHAHABACAB/zAC
  'seat +3''s taken: five-of-hearts': /+/5AEAE/6AF/8/4ACALAN/4AJ/z/0/8ALAC//AJ/x/3/wAS/u/zABADAA/7/6/v
  'seat +3''s taken: four-of-clubs': /8ANABAL/6/z/3AK/+AAAW/4ADAA/1ALAA/8AD/+/6/4/w/+AE//ALAJALAA/0AE
  'seat +3''s taken: four-of-hearts': AG/7/x/4/3/8/rAAAAAJAQAUAFAA///+/4/4ALAD/0/z/0AA/o/5AAAEAU/9AIAN
  'seat +3''s taken: queen-of-hearts': AD/tAKAHAN/8AQAGAK/u/y/zAA/1/t/pAJ/wAM/7/8AUAEAV/zAYAGAD/0/y/9AD
  'seat +3''s taken: rank >= 1': /+/5/6AD/8/2AC/y/7/5AA/8/5/5/5/7AI/5/7/+/6/+/zAS/4AG/3///8/5/3//
  'seat +3''s taken: rank >= 10': /6/7/2AG/9/1AF/6/0/2AD/7/0/5/xAAAD/3/4/9/3/9/0/+/7AA/0ABAA/3/2/7
  'seat +3''s taken: rank >= 11': /9/3/3AF/4/7AD/+/3/0AI/6/+AA/yAF/+/1/1///4/3/1AA/8AF/1//AA/3/7//
  'seat +3''s taken: rank >= 12': AD/8/0AH/5/7AB/0/1/0AHAB//AA/vAE/5/1/6/+/////sAB/6AG/x/2AA/5AB/2
  'seat +3''s taken: rank >= 13': /8AB/3AA/5/1/9AD/7/vAKAC/3AA/0AEAB/9/t/6///2/q/+/9///v/3///z/9/5
  'seat +3''s taken: rank >= 14': AJAR/0/6AB/8/7/3AB/uASAM/wAH//AU/9/0/0/7/7/0/mAB/1/8/xABAH///1AA
  'seat +3''s taken: rank >= 2': /8/6/7/+/9/6AE/y/8/1AC/6/8/6/5/7AH/7/5/+/6AB/0AT/4AE/3AA/8/4/1AB
  'seat +3''s taken: rank >= 3': /+/3/6AC/5/2AB/1/3/1AA/8/7/5/5AAAC/4/5/+/7/9/zAO/8AG/3/9///6/8//
  'seat +3''s taken: rank >= 4': AA/3/8AB/5/6AC/y/2/2AC///4/7/6/9AB/5/4/4/4/8/0AI/7AA/2///+/6/6AA
  'seat +3''s taken: rank >= 5': /8/8/1AC/3/1AE/3/6/3AC/+/8/6/5AAAF/7/5/8/7/7/2AJ/8AC/3/8AC/7/+//
  'seat +3''s taken: rank >= 6': /+/8/2AE/9/4AB/1/8/5AC/7/4/9/1//AC/2/1/5/9AA/0AJ/6/+/z/8/9/7/6/9
  'seat +3''s taken: rank >= 7': ///6/1ACAB/5///2/6/3AF///2/9/5ABAA/2/8/+/+/1/xAF/8AB/z/9AA/3/7/8
  'seat +3''s taken: rank >= 8': /8/5/4AFAA/5///+/5/1AEAA/5/7/0/7AB/6/5/9/8/2/1/+/7AA/1ABAC///7//
  'seat +3''s taken: rank >= 9': AB/3/7AD/+/2AE/4/6/zAC/9/7/7/0ABAB/1/6/+///3/2AA/8/+/2AG///+/6/+
  'seat +3''s taken: seven-of-clubs': /3AUACAD/8//AI/3/7/2AM/0/3/y/rAPAR/9/xAF/0AF///7AKAGAEAO/0/xAC/u
  'seat +3''s taken: six-of-clubs': /2APAL/4AD/2AK/sAE/7AB/4/7/8AAAD///8/+AH//ACABAC/9/7AHAW/+//AF/5
  'seat +3''s taken: suit 1': /w/5/5AB///4AG/1/4/xAB/6///5/2/+AL/w/zAA/6AC/5AA/4AE/6/7/8/0/4/z
  'seat +3''s taken: suit 2': AB/1/4AA/z//AA/3/2/2/9///8AC/0/4AEAC/v/0/6AE/zAE/+AF/3/+AB/4AAAF
  'seat +3''s taken: suit 3': /4AC/8AAAM/3AI/4/7/7///7/+/2/3AAAHAA/7AI/6AA/sAY/7AI/y/5/8/2AFAE
  'seat +3''s taken: suit 4': AI/2AF/6/2/4//AM/8AAAB/7/9/2/0/1AJ/8AA/+/+/0/4AR/6AH/xADAB///3/5
  'seat +3''s taken: ten-of-clubs': /y/1/7ADAFACAU/6AK/5AK/6ACAI/9/0AC/2/5/8ADAHAHAJ/7AA/9AF/6/+AC/z
  'seat +3''s taken: three-of-diamonds': AC/2/+/7AA/4AJ/k/8/8AA/xAC/z/wAGAE/7AE/y/xAB/vAI//AL/8/7/6/0/7/3
  'seat +3''s tricks >= 1': /2AC/3/4AB/+AFAA/+/2//ADAB/8AD/2AE/5/1/7/zAD/8AA/7/+/xAF/9AB/+/9
  'seat +3''s tricks >= 2': /zADAF/7AC/6AE/3AA/4AFAI///2///5/+AB/2/0AG/6/xAK/yAE/7AGAD/7ACAF
  'seat +3''s tricks >= 3': /2AKAB///5/xAC/x/w/vAA/7AEAC/3/1ANAC/9AC/5///xAQ/3ABAH/4AE/4/+/9
  'size of my hand >= 1': /5/4///9/5/7/8/4/1/zAFAC/1///8/7ALAAAA/+/4AD/8AF/+AEAA///9/8/0//
  'size of my hand >= 10': /6ABAI/1/3/7/+/5/3AAANAM/yAB/7/vAM/6AAAD/+AOAEAD/+/+AH/zAO/+AE/5
  'size of my hand >= 11': ADAB/7AB/+ADAC/r/4ACASAY/0/0/7/0AH/9AD/9/zAJACAR/+/6/6AAAQ/9/8/y
  'size of my hand >= 12': /z/1/1AA/7/2/i/w/x/9AJAQ/2/3/u/2ACAJ/8ABAHARAIANAN/u///6AI/wAB/0
  'size of my hand >= 2': /4/7/1AB/4ADAA/4/3/xAAAD///+AD/1AL/2/+/6/3AP/9AE/zAO/7AH/5/3/8/4
  'size of my hand >= 3': /5/1/9AD/0/4AFAA///zAI/8/2ACAA//AR/1/z/+/8AR/+AD/0AL/2/6/9/5/3AD
  'size of my hand >= 4': /5/4/8/7AA/4/4AA/y/5///8AD/5AC/zAQAE/2/9/9AL/8AK/5AAABAC/6AD/9/+
  'size of my hand >= 5': /4/7AA/4/tAC//AG///7AI/+/7AD/0/0AI/4/4///7AL/6AN/4AKAC/8/////3/9
  'size of my hand >= 6': /9/8/7/9/vAE/3/2/6/w//AD/1ACAD/+AG/7/2//AEAR/2ACAAAA/yADAK/0/z/+
  'size of my hand >= 7': AD/4/3AJ/y/9/yAC/0/5ADAD/5AF/7ACAO/2/3//ADAM/y/7/8/9/2/+AM/0/9AF
  'size of my hand >= 8': /7/1/8AC/6/6AF/8/3/2APAJ//AE/1ABAS/+/9AA/7AU/0ABADAEAGAIAP/9/6AF
  'size of my hand >= 9': AE/7/2AH/6AGAA/y/z/xARAK/x/+/6/sAF/4/3/+/0AJ/2AK/1/9/5/1AQ/uAFAC
  'size of my taken >= 1': /0AA/7/1AC/4AD/6/2/7/9AA/5AD/4ACAAAA/6AB//AK/9AH/+AM/+APAD/4/7/2
  'size of my taken >= 10': /2/z/9/u/+/xAN//AC/2/6AP/+/6/z/1/7/0/0/9AHAD/4/6/t/4/8AEAC/0/yAI
  'size of my taken >= 11': /8/6/6/xAE/+AA/0AC/+/zABAOAJAJAB/2/0AAAG/4AQAG/5/3AMAF/8APACAD/1
  'size of my taken >= 12': AFAF//AC/6/1/9/4AM/s/yARANAD/3/6AD/1AC/7/2AQ/x/3/wALAF/8ABAK/3/z
  'size of my taken >= 2': ///3/8AA/1/0ANAH/6/5/+/5AC///6/2AA/5AHADAEAA/0AG/8AM/4AD/+/7/zAC
  'size of my taken >= 3': /5///y/5/5/zAJAB/6/wAC/3AD/1ADAEAF/2/4/7ADAG/1AB/4/+/5AMAHAA/3AC
  'size of my taken >= 4': /5/+/z/7/6ADALAEAA/7/8AB/7/1/3/+/+/x/3/7/4///3AG/4AI//AD/8/1/9/5
  'size of my taken >= 5': /+AF/+/0AK/5/+/8AAACADAA/6AKAGADAC/9/4AB/3AJ/5AA/yABAAAEABAE///5
  'size of my taken >= 6': AGACAD/9/9/xAI/+AG/1AEAI/9AIAA/9/9/2/7AEAAAM/0AC//AI/9ANAAAE/4AC
  'size of my taken >= 7': /y/3/4/z/+/zAD/1/5/8AG///9AK/z/4/9/zAD/7/7AO/2AG/9/8/6AHAN/4/9//
  'size of my taken >= 8': /6AF/0/5AM/wAJAG/6/2ACAB/6AG/9/3AA/8AI/0AFAJ/+AE/vAD/2AEAN/6//AC
  'size of my taken >= 9': AFAFAB/0/4/zAIAA/8//ACAOAAAA/6/7/+AE/0AHAJAI/5/t///8/9//AEAA/+AA
  'size of seat +1''s hand >= 1': AA/6/8/+/0/4/7/2/4AAAB/+/6/4/3/6AG/4/7/2ABAJ/6AM/6AF/2//AA/7/1/9
  'size of seat +1''s hand >= 10': AAAD/8/2/7AGAJ/tAF/1AIAB/5/7AB/7AaAG/u/6/3AL/yAEAFAC/8/+AI/3AG/z
  'size of seat +1''s hand >= 11': /4AFAIAE/9//AN/3/9//AMAC/5/1/8/1AUAC/vABAFATABAE/zAE/7AAAWAA/4/y
  'size of seat +1''s hand >= 12': /6/0/4AC/8AA///wAJ/3AHAOAC/9/v/yAfAJAA/+ACAX/7AdAB/8ALADAMAE/6/+
  'size of seat +1''s hand >= 13': /1/4/8AF/5AN/2/3/8AF/3/7ALAL/9/2AiAM/t/0/+AMAEAX/3/lAJ/0AB//AN/7
  'size of seat +1''s hand >= 2': /1/2/8///3ACAI/9AA/5/8AF/9///+/5AO///8/6ABAD/1//AAAEABADAEAB/9AA
  'size of seat +1''s hand >= 3': AB/5AAAG/5//AG///2/0AB///0///5/zAGAA/0/6/1AOABAJ/5/+/0ACAH/2/0/9
  'size of seat +1''s hand >= 4': /4/0/0/6///6/4/6/5/6AJAC///2ADAA/////z/2ADAK/4AJ/2AJ/7/8AG///3/6
  'size of seat +1''s hand >= 5': /4/z/9/+/8AF/8/7ABAC/8/8/zAA/2/3AP/6AB///6AL/6AH/9AHAAAH/8ADAB/5
  'size of seat +1''s hand >= 6': /1/yAGAH/3/2/5AB/z/yAAAF/8/0/8/5AQ/2/t/9/5AL/9AQAA/+/0AFAFAB/5AG
  'size of seat +1''s hand >= 7': /5/vAF/8/3/9AC/4/7/wAFADAD/+/3/zAIAD/y//ACALACACAE/9/zAA/5/z/1/8
  'size of seat +1''s hand >= 8': AE/yAB/3/3ABAD/6/6/6/9AI/2AF/x//AJ/6/w/+//AS/9AAADAG/1AHAA/2/7/7
  'size of seat +1''s hand >= 9': /2AB/5/3/2/+ANAB/5AAANAG/y/+/w/vANAH/y/5AAAJ//AL/6/+//ABAL/9AD/8
  'size of seat +1''s taken >= 1': /9/6/7AC/+/0///9///9ACAK/z/1/4/zAE/9/0/6/3ACAC/+/7AE///9/7/3/1AB
  'size of seat +1''s taken >= 10': /6/6/wAC/3AH///w/4/8AE///5/7/z/4AGAA/2AGAG/xABAE/9AB///+/7AC/0//
  'size of seat +1''s taken >= 11': /2AB/2/7AC/1/0AC/5/4AGAI/7/3/7/0AK/7///1/1/1/qAIAG/8/3AB/7/4/+/t
  'size of seat +1''s taken >= 12': /1/u//AE/x/6/z/x/+/4/7/6/w/6/x/v/8/5/4/1/1ACAAAI/4/2/2/5ALAB/y/6
  'size of seat +1''s taken >= 2': ABADAEAG/5AA/5///2ABALAL/6ADAAADAE/+/8/4/2AMAB///yAJ/z/8/9AB/5AA
  'size of seat +1''s taken >= 3': /7/9AAAHAF/1ACAH/0/z//AFAEAD///+AA/w/1AB/2AJ/z/7/5/+AAABAC/7/7/4
  'size of seat +1''s taken >= 4': AD/0/5/4/6ABAD/4AA/2AHAC/3AB/0ADAAAA/6/+/5AM/zAAABAA/1ACAF/6/+AG
  'size of seat +1''s taken >= 5': /3/9/+AA/5AFAE/z/6/z/8//AC/4/8/9AI/+AEAFAD/4/3AGAA/2/0/5AGAI/y//
  'size of seat +1''s taken >= 6': /9/2AJAA/+/7/+AF/4/t/9AE/zAG/4/7AN//AC/4AHAJ/0AE/5AKAFAA/5AG/0/z
  'size of seat +1''s taken >= 7': AI/0AB/5/0/3///4/6/0/+AG/+AG/y/4AL/9AE//AG/9/1AFAA/5AJABABAA/7/1
  'size of seat +1''s taken >= 8': /8AC/2/9/5/1AD/8/3/5AAAE/6AE/3/9AP/6AD/1AEAE/3AG/8AE/0AF/8/z//AB
  'size of seat +1''s taken >= 9': /8//AFAJ/5AH/7///y/oAB/9/6/y/v/u/8/x/8AE/4/7AAAZ/5///6/4/4/9AHAD
  'size of seat +2''s hand >= 1': AC/1/8/+AAADAC/3AC/+ABAJ/9/2/1/7AJ/5/1/2/6AC/8AB/+AC////AJ/4/0/6
  'size of seat +2''s hand >= 10': AA/1/wAJACADAL/8AFACAIALAFAC/0/tASAD/7/3/zAU/6ANAH/8AC/7AP/5AA/8
  'size of seat +2''s hand >= 11': /y/7/6AH/2AJAP/r/8/+AGAL/////6/0AS/5/x/4ACAP/1ANAAAH/4/8AP/3/3/7
  'size of seat +2''s hand >= 12': /v/5//AH/y/6AI/x/7AH//AK/7AG/vAAAYAL/7/3ACAK/+Aa/4//AK/8AG/9AD/7
  'size of seat +2''s hand >= 13': AOAAAE/8/3/+/t/y/1AO/6AF/6/1/0/7Af/4//ABABAW/zAU/6/e/6///w/8AB/2
  'size of seat +2''s hand >= 2': /7/z/1/6/+/4AB/9AA/8AEAF/+/7/9/1AC/+/y/4/4AD/8AKAAAI/+ADAB/4/4/3
  'size of seat +2''s hand >= 3': AE/3/zAA/0/2AD/9/4/zAKAF/5AC/1/5AO/1/4/8/6AMAAAK//AA/yADAC/3/2//
  'size of seat +2''s hand >= 4': /8/3/6ADACAB/8/6/+/8AEAG//AEAA/9AE/7/2/9/2AO/6AG/xAG/y/+AG/+/5/5
  'size of seat +2''s hand >= 5': AG/t/7/+/5AB/3/+/z/7AJAK/4AD/3/5AJ/4/1/2/6AN/2AH/3AEAC/+AJ/2/2/9
  'size of seat +2''s hand >= 6': /8/7AG/6/8AE///6/6/6AHAE//AB/+/3AL/8/7/4AAAL/7AJ/8///5//AD/9/5AG
  'size of seat +2''s hand >= 7': ///yACAB/xAF/4/6AB/vAIAK/6/8AC/1AQ/3/x/+ABAP/6AGAD/4/0AA/+/5/3/8
  'size of seat +2''s hand >= 8': ABAC/0/5/3/3AD/1ADABAPAI/5/3AA/1AR///7AB/8AG/2AI/6AFAGAFAL/7AEAB
  'size of seat +2''s hand >= 9': AD///9AC/1AG/9/6/z/6AQAGAG/7/+/0AL/8/wAE/6AOAAAS/7AA/+ADAH/2///8
  'size of seat +2''s taken >= 1': AC//AB/0/1/2AOAFAD/6AFABAAAAAB/+AMAD/5//ADAI/4AH/1AJ/6AFAB/+/z/+
  'size of seat +2''s taken >= 10': AC/6AOACAF/2////ACAJ/7AHAGAFAAACAGAD/1/4AFAL/9/r/6AA/0AF/8/+/8/3
  'size of seat +2''s taken >= 11': /w/1AC/yAGAHAK/9ABAC/9AIAM/zAPAD/8AF/+/0ALAD/2/z/t/4ADAM/+/8/4/+
  'size of seat +2''s taken >= 12': /2AI/+/1ANAG//AAACAE/+AJAD/yAP/3/5ADAFAJ/1AL/5/t/u/4AEAFACAI/+/y
  'size of seat +2''s taken >= 2': /+ACAH/3/3/3AH/9/3/8/8/9/3ACAG/7AL/2/4/0AAABABAE/5/9/5AAAE/8/x/8
  'size of seat +2''s taken >= 3': /0//AIAA/+/5/9/+/2/0AC/9/1/8/7/8/8ACAD/7/+AAAEAB/3AJ/5AH///3/9/z
  'size of seat +2''s taken >= 4': AFABAF/7/6/4AK/7AE/9/+/9////AC/9AF/+/5/7/5AIACAA/v/9AEABAFAG/7//
  'size of seat +2''s taken >= 5': /9AG/9AI/4AHAAAD/5/z/5AE/3AAAG/3/7/2/+/8/0AAADAB/3AE/1/9AJAF/2/7
  'size of seat +2''s taken >= 6': /8/7/6/5AB/6AF/+AD/2/9/9/4AH/8/+/3/6/4/6/7/8AA/7//AE/4/9AE/1AF/6
  'size of seat +2''s taken >= 7': ACABAA/zAE/0AKAKAB///5/+ACAAAKAH/+AE/1AD/2AMAE/8/s/5AI/9/7AD/2AJ
  'size of seat +2''s taken >= 8': /4AMAAAG/9/xAHAB/7/9AE/9/+AF/8AD/2/7/5/2ABAAACAE/x///7/6ABAI/2/8
  'size of seat +2''s taken >= 9': AFAFAE/4AKAAAIAE/4AB/+AB/2AB/8/0/1AB/4AIAHAI/3/5/sABACAM/5/5AG/4
  'size of seat +3''s hand >= 1': AA/9/9/9/3AAAF/4///y/+AI/+/6/9/8AAAC/z/6/0AE//AA/3AA/0AGAH/8/4AC
  'size of seat +3''s hand >= 10': /y/1AD/4/6/0AK/wAC/6AIAM/2AJAC/xAg/3/1///0AV/1AJAIAF/1/6ACAA/9/6
  'size of seat +3''s hand >= 11': /v/7/2/2AD/2AQ/5/6ADAFAJ/7/9/6/zAaAJAE/9/wANACAP/zAD/2ADAJ/4/8/s
  'size of seat +3''s hand >= 12': //AG/4AB///5AD/jAB/6AJAE/yAC/9ABARAC/7/0/5AU/3AVAC/0/0/0/+/1AH/x
  'size of seat +3''s hand >= 13': /+/7/zAO/8/3/n/2ALAI/W/r/2/1/sAAAx/9ACAD/zAV/4APAN/SAIAB/jAA/9AJ
  'size of seat +3''s hand >= 2': AC/8AAAE/7/4/9/4/6/2/7AH/3ADAA//AM/3/8/8//AIABAC/2AG//AGAE/8/3//
  'size of seat +3''s hand >= 3': AB/6///6AAADAE/9/3/0AB/8AAAF/5AAAH/4/0/3/9AK/1///3AF/zAGAHAC/1/8
  'size of seat +3''s hand >= 4': /8/wADAF/0/9/+AD/4/7ADAB/4AF/5/0AF/+/7/6AAAP/6AF/v/9/2ABAF/2/0/7
  'size of seat +3''s hand >= 5': /2/0AG/3/yAA/+AA/y//AC/+/5ACAE/1AP/1/1/6ADAL/3ACAAAC/8ADAC/3/7AG
  'size of seat +3''s hand >= 6': /+/0/6AD/6AAACAB/3ABAH/8AA///9ADAQAA/z/9ADAM/5AC/4///7AH/5/+/2/7
  'size of seat +3''s hand >= 7': /2/x/7/3/4//AG/0/1//ABAE/7AB/2/xAI/0/2/8/2AV/7AE/3/6/1AAAD/9AF/8
  'size of seat +3''s hand >= 8': /7/8AG/5/7ADAF/y/0AFAD/8/2/3/3/1AS/z/v/6AFAO/7AV/yAD//AC/9/6AF/4
  'size of seat +3''s hand >= 9': /yAB/yAH/3/8AB/u/8/5/8AFAD/3AB/1Ab/6/9AB/6AL/2AO/9ALAAAJAA//AC/8
  'size of seat +3''s taken >= 1': /0/6/x/9/4/3AF/7/7/3AKAA/4/6/6AEAB/+/4/0/2/8/4AE/1AF/7/8AH/5/+AD
  'size of seat +3''s taken >= 10': /8/7/2/7/6/2/y/5/9/yAH/v///0/8/9AGAB/0AC///5/vAbAEAAAA/z/3AAAI/x
  'size of seat +3''s taken >= 11': ///0AM/3AEAAAEAB///y/8AAAA/3/7/+AI/2/zACAA/3/yAR/8/2AD/+AG/y/+/5
  'size of seat +3''s taken >= 12': /2AJ/3ADAF/3AG/z/z/1AG/0AF/2/sAF/7/8/9/1AH/y/7AX/yAK/5/4AE/0/1/z
  'size of seat +3''s taken >= 2': /8///2/6AF/4AC/+/5AC/9AIAB/5/9AC/+/4/7///0AF//AA/8AD/0/8ACAB/6/6
  'size of seat +3''s taken >= 3': /3/5AA/6/3/3/9/+/y/3AAAG/9AFAA/+/7/1/8/7AA///v///0AG//AFAC/8/3/+
  'size of seat +3''s taken >= 4': /0/5AB//AE/6/7/6/0/6AAAB/0/+/0//AF/4AAAB/4AI/0AE/7/8/8AC/+AB/4/4
  'size of seat +3''s taken >= 5': AAAGAGAFAA/1AG/5/wAD/6/6AG/+/2ABAM/9/7ADAD/6/vAB/yAJ/+AE/8/yAG/+
  'size of seat +3''s taken >= 6': /4///8/5AJ/1AK/xAB/zAD/8AAAE/x/yAC/y/6/4/7/3/zAR//AAAF/4/9/w/1AC
  'size of seat +3''s taken >= 7': /6/8/1AD/+AAAD/0/y/xAD/3/zAJ/uAEAJ/yAA/1AFAI/vAD/4/8/4/7/7AE/1/0
  'size of seat +3''s taken >= 8': AB/7AC/5AB/9AEAA/8/0ADAGACAC/w/8AD/3/2/6/3AJ/2AE/3ACAH/+/8/8/zAG
  'size of seat +3''s taken >= 9': ///8//AIAH/2/y/9/7/9/9/+AHAHACAMAF/7/2/8/7/+/uAJAD/4AA/zAEAE/5/x
  'size of the table''s trick >= 1': /9/6/3/z/z/zAG/8/8/zAD/9AAAFAH/6AA/z/y/4AAAKABAL/zAT/0/6AD///s/w
  'size of the table''s trick >= 2': ACAD/2/8/5/2/xAA/5/wAYAW/5/+/6/+/t/0/5/1/3/q/x/5AB/5/yAGAe/5/xAD
  'size of the table''s trick >= 3': AFAMAM/9/9/8Ad////AC/k/a//ABAG/9AsAB/7/x/5AU/2AFAAAXAG/8/q/0/+/+
  'the table''s broken >= 1': AIAB/8AD/+/9ACAFAE/w/4/8////AHAEAL/4/9/1/9/9AA/7/zAOAA/+AE/6/9AI
  'the table''s dealer >= 1': AA/y/4AC/9//AF/7/z/3AE/7/4/6/1//AG/7/0/6/3AK/zAL/1AA/+AGAC/8/6/7
  'the table''s dealer >= 2': AA/xAD/9/9/3AC/oAF/3/s/n/4/5/1AIAf/////5/8Aa/0AM/1///9AG/w/z/XAG
  'the table''s dealer >= 3': ///6/x/9/y/8/u/6/z/zAqAuAFAB/z/5/h/u/xAH/8/h/z/t/6/2AB/tAj/0A3/w
  'the table''s dealer >= 4': /7/s/+/7AJAH/w/7/+/2/U/P/4/7ABAJAtAD/z/8AGAf/5AaAC/6/zAH/O/5/OAC
  'the table''s phase >= 1': /0/2AA/3/8/1AD/2AA/7/9/8/8/6/5//AK/6/6/2ABAG/+AF/+AE/4ACAF//AA/5
  'the table''s phase >= 2': /3AB/4/2/2/+ADAC/1/6AIAR/0AE/4/w/7/8/9/+AAAI/1/7/8AQ/7/zAH/7/s/u
  'the table''s round >= 1': /+/9/+AA/0/6AD/9/4/2//AE/1///3/9AE/2/2/3/2ALABAE/9AC/2//AE/7/2/5
  'the table''s round >= 10': /4/s/yAG/0/6/8/6/8/vAEAE/8/+/2/6ABAE/6/zAE/8/7/5/rAL/5/z/9AC/1/m
  'the table''s round >= 11': /4/xAB/9/0/8ACACAF/4AEAP/5AA/+/vAJ/3/x/8/9/+/4/8/yAE/9AB/6AD/5/t
  'the table''s round >= 12': /0/o/0/0/oAEAHAA/+/2ALAEAGAC/x/1/8/3ACAAAGAA/uAA/8AA/1/2AF/2/v/x
  'the table''s round >= 13': /y/rAGAH/p/yAG/y/1/3/8AG/1/5/3/3AM/0/0/4/7/+/1/6/zAEAE/6ACAC/y/r
  'the table''s round >= 14': /0/qAE/+/zAFAD/3/3/u/9ABAB/6/x/7///0/y/6/+AC///8/x/+AF///4AC/6/k
  'the table''s round >= 15': /2/f/+AB/p/8AH/4AC/7AEAC/4///6/yAC/3/n/oAG/5/6/0/2/2AGAB/6AB/7/r
  'the table''s round >= 16': /8/bAKAE/h/5/6/8/3/v/r/8AC/4/9/o/9///2/mAHAB/u/4/7AE/9/9AE/0/+/i
  'the table''s round >= 2': /2/8/0/9AD/9/+/8/1AAAB/8ACAA/+/3AL/5/2//AAAD/5AB/0AH/2AOAD/4/1AD
  'the table''s round >= 20': /p/S/3AB/J/6/7/nAE/+/5/3/y/1/v/P/7/8/3/c/+//AA/5/5/q/2APAP/o/0/i
  'the table''s round >= 24': /x/PAE/0+7AI/1/r/8/o/v/t/2/6/w/DAI/0/q/VAA/k/z/2/q/c/3AEAa/y/y/X
  'the table''s round >= 28': /5/L/1/1/ZAIAC/l/x/q/u/w/2/7AB/ZAO/2/1/kAK/p/7/u/5/i/4AGAV/uAB/Q
  'the table''s round >= 3': /2AC/5/9/5/4AI/6AA/2ACAF/+/7/4/7AL/0/+/5/1AG///9/1AA/5AHAC/9/7/+
  'the table''s round >= 4': /6/+AAADACAAALAC/+//AEAA/5///z/+AH/yAEAF/zAE/2/5/xAI/9ACAD/+/0AB
  'the table''s round >= 5': AC/+/3ACAC/////6/6/9//AI/2/9/4/8AC///3AA/0AJ/1/4/3AJABAH/5/8/0/3
  'the table''s round >= 6': ADAC/9//AA/3AH/7AA/9APAD/9/8//AI/6/4ADAC/7AF/x/y/3AF//AB/8/4/y/9
  'the table''s round >= 7': /6/3/8/2AG/7AO/6/1/wAAAIAA/9/2AEAKAC/2AH/3AN/1/2/tAI//AD/7/5/z/0
  'the table''s round >= 8': AAAB/9AFAD/4AHAC/y/0AFAFAE/7/8//AD/+/8AAAEAK/0/0/zAJ/zAEAE/4/xAD
  'the table''s round >= 9': /8/7/2/6AC/1AB/6/0/3AIACAA/7/1/9AG/z/1ABADAE/uAD/tAF/9/9/9/4AA/0
  'the table''s trick: rank >= 1': /9AB/6/5/5/7AN/1/5/2AFAFAFAD/8/3///3/5/u/7AJAA///6AM/y//AC/7/j/u
  'the table''s trick: rank >= 10': /5AAACAFAD/0AK/+/7//AIAKAC/3/2/7/3/1/1/6/+///+///8AD/9AKAKAG/2/4
  'the table''s trick: rank >= 11': /9/9/3AE/9/4ABABAL/+ANAAACAEAF/7/7/y/7/uAF///9/4/xAG/7/8AC/8/9/2
  'the table''s trick: rank >= 12': //AG/9ADAB/6/+ACAC/wAEAJ/9AKAB/yAD/y/y/t/4/5/6/9/vAK/xAPAD/5/3/3
  'the table''s trick: rank >= 13': /2AD/y/y/6AB/5AE/3/uARAHAC/1/7AC/8/wAJAAAG/6/9/4/9AD/4ADAJAE/1/4
  'the table''s trick: rank >= 2': /5/8AE/8/9/9AN/z///0AKAC///7/7/8AB/2/x/0AAAG/+AC/5AF/zAGABAB/j/t
  'the table''s trick: rank >= 3': ///+ABAA/2/9AJ/3AA/1AGADACAE/5/5/8/2/x/3/8AJ/9AB/7AM//AJAF/5/r/v
  'the table''s trick: rank >= 4': AB/9/5/+/y/3AI/w/4/5AJ/8ADAF/+/z/7///4/x/9AG/9AA/8AG/yAHAG/7/p/1
  'the table''s trick: rank >= 5': AD/6/3AA/7/0AI/x/5//AKAB/8/+/7/2/8/7/0/t/3AHABAD/0AI/yAMAD/5/k/w
  'the table''s trick: rank >= 6': /+//AB/5/1//AM/4AF/1ACAFAAAC/3/1/4AA/3/4ACAA/0///0AF/5AGAG/6/y/0
  'the table''s trick: rank >= 7': ///4///4/8/8AN/y/8/1AJAI/8AB/9/+///+/x/v/3///7/6/6AE/y/9AF///o/4
  'the table''s trick: rank >= 8': /9//AF///zABAD/8/7/3AMAD/8/9/5/3/7/x/2/1/0AFAB/+/uAG/2AKAK/0/2/7
  'the table''s trick: rank >= 9': //AF/3/zAE/4AN/0AFABAOAC/2AI/2AC/5/2/3/5ACAE/2AB//AJ/4AKAH/2/2/3
  'the table''s trick: suit 1': //AB/9AF/3/xAF/8AI/yAK/6ACAA///5AE/7/0///+AGAHAF/0AJAJAB/9/5AB/u
  'the table''s trick: suit 2': /9AG//AGAEAJAQ/u/6/yAG/7/4AAAFAAAC/5/8/z/7AD/6AF/yAU/1AD/+AD/w/6
  'the table''s trick: suit 3': /u/3AE/2/3ADADAH///1/8ADAJAA/z/+/9/2/0AC/4AL/0AHAEAF/+ANAA/x/0/3
  'the table''s trick: suit 4': /1AD/0/8AJ/1AGAD/8AAAGABAP/2AL/8/8AEAA/8/0///9/0/6ACAA/9AF/4/8/8
  'top of the table''s trick: rank >= 1': /8/6/7/9/8ADAL/4AAAAAJAEAI/8AH/8AHAA/y/1/3AK/4AL/5AT/9ABAGAE/u/4
  'top of the table''s trick: rank >= 10': /5AAAI/y/6AHALAIAA/7/5AA/3ACAC/+AA/2/0/5AJ/9//AFAAAa/2AE/+/9/2/5
  'top of the table''s trick: rank >= 11': AEAP/4AJ/y/9AW/6/7/y/7/7AF/x/0/+ABAFAE/r/7AFAG/+/8AOAEAJ/3/7/9/9
  'top of the table''s trick: rank >= 12': /3/tAAAA/4AL/8AF/7//AB/0ALACAN/u/6/2/9/1AAAA/1AEADAH/2AF/4AI/9AI
  'top of the table''s trick: rank >= 2': /4///+/1/6ACAL/u/9/0AJ/+/5/6AF/y/8AB/8/+/0AG/3AD/5AL/9/+AGAG/s/5
  'top of the table''s trick: rank >= 3': AF/7/5AA/w/7AD/x/5/7AD/9ADAIAA/3/7AD/s/z/9AB/6/+AAAQ/6AJAA/2/3/9
  'top of the table''s trick: rank >= 4': /+//AC/6/1/zAI/6AB/2AF/9/7/1/+/2/3/2/3/yAB/8/zAC/yAP/5ABAK/8/qAA
  'top of the table''s trick: rank >= 5': AF/+/3///4/zAQ/wAH/7/9AC/5/7/2/0/6/0/9/v/8AC/0/6ABAM/xAPAD/6/1/3
  'top of the table''s trick: rank >= 6': /9/+/6/+/yAAAN/+/5/+/+AE/5AG/2ADAB/0/4/1/5AE/3/+/zAP/zAOAH/5/x/0
  'top of the table''s trick: rank >= 7': /+///8/2/4/zAT/8////AE/7AB/4/3AAAB/1/2/+ABAB/vAF//AL/5AJ/8AG/5AB
  'top of the table''s trick: rank >= 8': ABAK/9AFABADAU/7AIAEAMAF/9/2AE/3/5/6/7/1AFAB///z/+AF/6ALAEAA/0/2
  'top of the table''s trick: rank >= 9': AG///4/6/2ABAKAD/5/3/6/9/1AFAB/7///0AE//AE/+AD///yAJ/1/5AA/5/+/8
  'top of the table''s trick: suit 1': AA/5///8/1/yAP/5/3/6/y/w/0/3/5/6APAEAG/zAAAI/4AM/yAV/3AE/0/6AI/4
  'top of the table''s trick: suit 2': ABAB/+/0ACAMAT/3AL/yAL/5/zAD/2ACAGAA/x///7ALAFAV//AX//ACAC/v/6/u
  'top of the table''s trick: suit 3': AC/+AAAF///xAV/4AF/y/6/uAHAO/v/4AQAF/z/2/4AT/yAF/+AM/3/9AAAJ/5/+
  'top of the table''s trick: suit 4': /w/6AH/2///x/4/2AG/0AQAlAJAMAG/1/Z/6/1AGAH/1AD/Y/5/+AHADAX/4AD/1
  'turn >= 1': AA/7/9/8/2ABAA/1/4/9AAAE/8AA/3/0AA///7/6/1AE/zAK/yAC/5AHACAB/z/4
  'turn >= 10': AB/7/1/+/5/+ADAE/6/0ABAH/4/8/3//AFAA///4/+AK/7AD/8AI//AIAE/3/wAD
  'turn >= 1024': /3/TAJAA/W/5AB/6/1/1/z/z/7/4/1/ZAI/8/v/c/7/3AC/y/5/l/9AVAN/1/z/c
  'turn >= 11': /6/5/7ABAB/5//AAAC/+AJAL/5AC/7AAAK/z/8/4/6/9/7AF/3AJ/+AGAD/+/xAC
  'turn >= 112': /+///zAA/+/6AJ/8AC/0AGAG/6/3/0/9AK/4/8/5ABAE/z/2/2AC//AJAC/6/1/5
  'turn >= 12': /4/4/8/6AAABADAA/5/0AI/+AB/4/1/4AIAB/9/9AB/9/5AC/4AL/3AJAI/3/8/+
  'turn >= 128': /+/8/2/3AC/7AL//AB/zAI/6/4ABAAADAB///8/9/3AF/6/4/vAL/zAO/7/4/6/3
  'turn >= 1280': /2/OAK/0/G/8/3/nAC/v/w/w/1AK/7/J/6AC/0/h/5/m/r/y/q/nACAPAb/4AD/X
  'turn >= 13': /8/4/1ACAA/3AC/+/1/yAA/+/3/3/7/6AE/5/9/4ABAI/8AA/6AC/0ABADAC/2AC
  'turn >= 14': /8/3/+/+/6/8AG/5/8/+//ALAA/9/5/6AG/+/2AA/+AK/y///yAI/5AFAG/3/6/7
  'turn >= 15': AB/6/4///4/2//AA/6/0ABAD/7AEAA/2/9/1/6/5/1AB/9AD/1AB/2AL/9/8/2/7
  'turn >= 1536': /2/Z/3AH/QAIAK/lAE/1/6/lAG/6AC/ZAL/+/q/j///t/6/z/3/Z/8AMAM/w/v/b
  'turn >= 16': /6/6/9AA/5/7/8/8AA/0AEABABAF/+/9///6/y/+/5AA//AG/6AE/3AEAD/+/8/4
  'turn >= 160': ABADABAF/+//AB/7/9//AE/+/+AC/3//AG/+AA/5/5AO/4/6/4AL/7AHAD///9/9
  'turn >= 192': AB/7/2/4/4/7AL/9AB/7AE/6AC/3AA/8AD/9/7/9ADAB/9/6/yAT/2ABAE/7/y/9
  'turn >= 2': /7/5/1/3/0/9AF/3/0/0ALABABAF/5//AL/2/////1AH/4AF/zAH/4//AH/9AE/9
  'turn >= 20': AA/4//AA/5/+//AC/0//AB/+/3/5/4/1AA/4/2/5/6AC/0AD/3AH//ACAJ/4/5/5
  'turn >= 224': /2AC/zAEAAABACAB/6/+AF/9/+AF//AAAJAA/1AD/0AL/x/x/4AKACAH/2AD/6/9
  'turn >= 24': /8/0AB/3/5/6AE///0/8/+AH/2/9/0ABAD/4/4AB/4AG//AJ/3AE/7AAAA/1/9/9
  'turn >= 256': AB/9/y/4ADAEAI/3/+/3AHAB/0/6/9/8AE/5AG/8/7AA///w/vAD/+/8/7/1/3/x
  'turn >= 28': /4/3/4/3/0/3AB///+/7AIAH/3AC/7/1AIAA/8/6//AI/zAF/0AC/xAEAH/5/4/5
  'turn >= 3': /+/7/2///6/7AJ/3/2/2AHAB/8AE/3/4AA///8/4/0AO/8AA/+AHAAACAG/3/2//
  'turn >= 32': /7/7AB/8/6/2/+/9/2/yAEAB/8/+/6/6/9AAAA///zAKAAAE/zAK/5AIAE/9/x//
  'turn >= 320': /9AA/1/6AB//AFAB///0ADAN/4AF/+AG/8/3/4/8/2AL///6/8AM/4/7AB/5/4/z
  'turn >= 384': AD/0/+AEAB/9AL/8AA/wAFAIAAAE/8ADAA/2/6ADAAAL/0/8/8AJAB//AA/////z
  'turn >= 4': AB/5/zAE/2/4/9/7AC/4AOAJAB/7/8/1/+/5/2/4/7AA/5/5/6AJ/8//AL/4/9/9
  'turn >= 40': /1/7/2/6/5/0///7/7/9AAAC/0AE/1/3/9/2/7/5/+AH/7AFAA///4ALAD/3/9//
  'turn >= 448': /8/1/z/4/4/6AI/4/4/xABAM/3AC/1/+AP/4/4/7/3AI/y/8/4AN/7/4ABAAAA/y
  'turn >= 48': /6/9/0/+/3/7/8/5/1//AJAI/9ACAA/7AA/3/5/9/6AC/7AJ/8AG/5ACAB/+/9AD
  'turn >= 5': AA/3/+AA/5/4ADAF/1AAAFAJ/+/6/+/+AF/6/4/5/7/8/+AF/3AB/8AEAB/1/w/+
  'turn >= 512': AA/vADAE/3AFANAA/2/tAGAL/+AA/3/8AJ/5AA/2AFAF/4/0/+AKAF/9/7/4/1/n
  'turn >= 56': ACAE//AB/7/+AD/3/8/9AFAI/6AA/8//AD/3/6///3///0AG/8AG/8AO/7/5/6/9
  'turn >= 6': /6AA/zAA/5/6AAAC/z/+AEAE/3/7///9AC/5/z/+ABAI/8AA/6AE/4ALADAB/6/9
  'turn >= 64': /5AA/y///5/7AH/////6AB//AB/6AB/4AK/+///7/6/+/2AA/3AE/4ANAE/+/5/6
  'turn >= 640': /3/r/5AG/v/7ABAC///0AAAR/0/5/8/z/8/2/////3AJ/w/0/wAC/6/5/2/1/5/f
  'turn >= 7': ///0/+/4/1ABAF/+AB//AEAA/5AA/2/9AB/5/6///zAC/+AI/7AC/4AMAGAB/y/8
  'turn >= 768': /9/r//AF/qADAG/1AA/uACAJACAAAC/nAHAF/x/x/2/+/+/5/9/2/4ABADAD/x/l
  'turn >= 8': /7/8/0AD/5/+ADAA/1/yABAH/1AB/7/zAD/4AB/4/2AB/0ABAAAD/6AFAI/3/zAC
  'turn >= 80': AA/5/0ABACADAE/+AC/9APAH/4/9/9/7AG/6/4/9ABAA/6///7/+ABAKAG/3/v//
  'turn >= 896': /1/V/5/+/mAHAD/t/8/6/4AG/1AB/6/hAE/0/u/oAF/y/8/o/1/3/8AIAU/6/0/d
  'turn >= 9': /5/9//AA/8/+///6AC/3AKAI/+/3/6/4AI/2/6/8/0///yAI/2AD/7AHAIAD/9/5
  'turn >= 96': /8AG/3/5/1/5AO/9/8/2ALAH/9/8/z/5AE/y/7/5/0AG/5///0AIACASAG/8/5/6
