# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '9384cc824a71b93e'
seed: 0
rounds: 20
games: 988
distance: 83
score: 98
optimism: 104
checksum: 322593193
weights:
  '(chance)': /o+z+x/oBI/e9m/y/m+yBiCP+6/z/Y+H/l+DBlAc93BaA+/3ARCdAG+29u9wA2/P
  '(gain)': AR/YBS+uAEAM92CcCKCDC3C7BhBVDC/F+LBDBn/7Ax/QCJ+N+n/AA+AEBZA9Cw/e
  '(hint)': 1aAxAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '4 players': /2/5/7/4///+AM/4/3AAABAG/1/1AJAD/9/8/4///4ABAB//ADAI/2AE/1/3ABAA
  'I am player 1': AcAS/9AE/n/9AMAN/6APAO/+AIALAVAL//AE/7/q/6/6/y/yAC//ACAVAIAR/xAP
  'I am player 2': /i/mAC/8AR/1AB/0AI/6AEAP/0/1/3/8/uAE/4AP/+AFACAVAMAU///1AF/3Ai/o
  'I am player 3': ATAK/z/r/kAJAaAW/z/1AG/9/w/2AMAZAL/4/0/hAD/s/v/y/+/dADAq/4AD/uAa
  'I am player 4': /Z/7AF/+AW/1/9/i/1/yAOAF/2/6/o/6/8/2/7AO//AeAA/7AEAnAB/h/3/6AN/4
  'always': ///2/1/3/6/6AKAE/+AA//AE/5/0/7AIABACAD/4/2AF/9/+AEAN/4AH/2/7AAAB
  'any taken: ace-of-clubs': ADAV/zAJ/5ADAI/0/+AFAA/9AE/7AA//AHAK/6AE/8AFAG/v/yAA/4AEAKAG//AP
  'any taken: ace-of-diamonds': AAAG/8/6/+AA/+/tAFAFADAC/1AKAH/8/8/3ABAD/3AH///1/0AEADAD/3/y/4/v
  'any taken: ace-of-hearts': ACAF/9Ag/7/8AK/m/8AAAMACAAAEAG/7AD/4AG/6/5AE/9/u/nAM/+/7/x/1/5/2
  'any taken: ace-of-spades': /z/+/5/0AA/wAAAX/w/2//AM/y/3AGAB/0///7AHAE/9//AAAEAQ/7/y/1AFAB/4
  'any taken: eight-of-clubs': /7/+/w/4AE/8/7/7/6/vALABACAEAIAEAF/z/1AIADAJ/2/2/yAF/7AB/t/vAD/y
  'any taken: eight-of-diamonds': //AEACAX/+/9AF/4/2/2/5/+AG/z/9AHAA/5ADAJ/2ABAD/9AAAD/4AK/z/qAC/w
  'any taken: eight-of-hearts': /yAM/1AJ/9/////8///zAFAE/6AEAGAJ//AK/9AF/9AB/5AE/2/9/2/9/7ATAGAK
  'any taken: eight-of-spades': AEAA/+/8AJ/wAHAAADAAAHAF/z/6AGAKAOAGAK/+/8/9/y/z/7AL///4AHAM/7AP
  'any taken: five-of-clubs': /3/4ADAJAC/6/8AC///6AL/9AC/7AQAC/6/4AF/9ACACAG/7/8//AG/x/5/wAF/k
  'any taken: five-of-diamonds': AA/0/9/2/4/5AH/xABAH/zAI/1//AIAC/4/xAJACAI////AFACAI///3/6/r/+/z
  'any taken: five-of-hearts': /3AB/1AJ/y/1AA/6/7ADACAJ/4/2AE/5/+AF/8/4AGAHAF/8AN/2AD///9/1AA/x
  'any taken: five-of-spades': AI/0AF/tAHAC/7/9AAAE/5AG/6/7/3AF/3AA/6AO/3/5/2/7AQAD//ACADAbAHAM
  'any taken: four-of-clubs': /2/zAB/4/6/1AC/y/8/xAAAAAB/6ABAAAC//AB/6AFAE/wAG/+/7/5/9/3/pAB/p
  'any taken: four-of-diamonds': AH/2/6/y/1/7AHAIAD/y/8AB/0/zAKAF/7/zAF/1/9AE/+AFAD/7/7/7AA/7/2AA
  'any taken: four-of-hearts': AA/xAH/3AEAD/+/+AB/2/7AC/7/8/6/9/w/4/7/6AH/8ALAFAH/9AAAJAFAK/6AH
  'any taken: four-of-spades': AJAQ/9ABAMAF/8/u/5AIAD//AN/5APAB/9/yAJ/5/5/3AB/j/9//AD/8AEABAD/4
  'any taken: jack-of-clubs': /2AC/+/8ADAG/5AN/6/zAAAD///4AA/5/9AD/8/9ABAGAJALAOAG//AH/3/2/4AF
  'any taken: jack-of-diamonds': AF/+/4AB/+/zAEAB/6ACAG/2AF/6AEAJ/1ABAEAG/6AK/2/6/0//AE/x/5/2/4/8
  'any taken: jack-of-hearts': /4AAABAVAD/+/7/y/6/4AC/0AAAFABAB/5/3/7/1/7AD/7/7AAAJAEAHADANACAH
  'any taken: jack-of-spades': AE/9AG/XAB/6/6AZ//ACAL/5AC/1/0AIAE/8/2/9AEAF/0ASAWAE/+AA/0/1/8AE
  'any taken: king-of-clubs': AK/9/6/2///9AC/4AA/1ABANAEAE/8//AD/9/+ACADABAF/7/1/7/8/8ACAEAFAD
  'any taken: king-of-diamonds': /3/r/5APAAACAE/v/5/5ABAD/2AEAD/0/3/4/6AK/3ABAIAC/mAK/0ABAB///5/x
  'any taken: king-of-hearts': /0/7/4/9AA/4/8/t///0AC/+ACAC/9AB/1/1/yAQ/+AAAD/z/j/7AEAD/7AJ/2/8
  'any taken: king-of-spades': ///t/9/sAC/6ABAhACAL/2AH/8/1/8/4AC/5/8/x/5//ADAU/0ADAGAMAFAH/wAP
  'any taken: nine-of-clubs': AH/+/+ADAE/z/6/3/6AE//AB/0AAAKAF/7//AFAGAG/9AC/w/8AB/4ADAEACAB/3
  'any taken: nine-of-diamonds': /7/1/3AF/0ABAH/6/3AHAAAE/2/6/7AI/1AEAF/1/8ADAF/y/0/5/5///0/y/0AC
  'any taken: nine-of-hearts': /8AKACAC/3/9AK/4ACAEADAAAH/1/5AH/3/0AGAC/+AL/1AB/0AE/7/y/0AL/7AA
  'any taken: nine-of-spades': /xAEAEAAAB/8AUAS/6/4///0ACAIAC/+/rAMAJAE//AE/w/zAHADADACAHAN/6AG
  'any taken: queen-of-clubs': /+/1/6AF/6/6AJALAHAGAG/6/8AA/+//AB/6AD///9/+/5AOACAI/7AC/8/4AA/3
  'any taken: queen-of-diamonds': AHAI/5/8///7/+AE/4ACADAH/yADAKAC/7/9AH/7AJ/9//AMAAAB/7ADABAZAIAV
  'any taken: queen-of-hearts': /z/n/yAMALACABAGAG/+ALAC///xAIAD/2/uAAAC/1/8/z/+AIADAHAG/0/2/+/0
  'any taken: queen-of-spades': AHAKAG/pAA/y/6AH/6/8AJAG/2/6/1/6/9/2AJAEAH/7AK/s/y/y/4AH/8AC/9/9
  'any taken: rank >= 1': /0/9/8ABAB/5AFAD/9/9AA///7/+ABAD/6/6/9/7/7AB/9ACAJAC/6///5/4/fAB
  'any taken: rank >= 10': /7/2/9AA/5/6AEAE/+/7AGAD/8/9ABAB/7/6/8/9/7AB/8////AC/7AC/6///1/6
  'any taken: rank >= 11': /9/2/7///3/8ADAC/7/+AFAD/8/8AEAD/8/5/8/9/6AB//AA/7AC/4AD/7/9/2/3
  'any taken: rank >= 12': /8/5/9AC/4/7AD/9AA/7AIAF/9/+ADAA/7/5///9/6AD/9/7/5AD/7AD/4AB/2/4
  'any taken: rank >= 13': AB/6//AG/w/4AB/1/9/9AFAD/8ACAHAB/6/6/8AB/+AB/+/3/sAE/8AD/2/6/5/4
  'any taken: rank >= 14': AEAK/4AG/1AAAB/v/7//ACAA/8/5AGAB/9/9ADAC/4AHAA/t/2///9/+/8/0/9/4
  'any taken: rank >= 2': /0/9/8ABAC/6AFAC/+/9AAAA/6/+AAAD/6/5/9/7/7AA/8ADAJAB/5///4/4/gAA
  'any taken: rank >= 3': /z/6/8ACAC/6ADAD/9/9ABAB/6/9ABAC/6/5/8/7/8AB/9ACAGAC/6AC/4/5/l/+
  'any taken: rank >= 4': /2/7/8ABAD/5AEAC/+/9ABAB/7/+ABAB/6/5/9/5/7AD/8ABAEAE/6AE/5/4/mAA
  'any taken: rank >= 5': /1/7/8AAAF/6AEAC/9/8AB///6/+ACAB/6/6/+/6/7AC/8ADADAC/6AB/4/8/oAC
  'any taken: rank >= 6': /3/7/7ABAC/6AEAC/9/8ABAB/7/+ABAC/6/5/8/8/8AB/9ABABAD/5AB/6/8/rAD
  'any taken: rank >= 7': /2/5/8ACAA/5AEAC/8/9ABAB/7/+ACAA/6/7/8/8/8///8ADABAD/6AC/5/8/yAA
  'any taken: rank >= 8': /3/5/8AC/+/7ADAB/+/8ACAC/7/+ABAB/5/5/8/8/7AB/+//AAAD/4AC/6/+/y//
  'any taken: rank >= 9': /5/0/7AA/9/7AEAB/+/8ABAB/7/9//AC/5/6/9/8/7AA/9AB//AC/5AC/6AA/z/8
  'any taken: seven-of-clubs': /y/2/6/5/4AAAB/9/8ADAIAI/4/7/7AFAGAD/3AJAFACAHAE/7AB/2/5/+/wAA/z
  'any taken: seven-of-diamonds': /9/0///9/8/0AC/2/4AHAEAK/y/4AB///+/0/2/1AG/3AG/6AL/0/+AE/5/u///r
  'any taken: seven-of-hearts': AO/5/9/3/6/3AE/1/8/5/6AF/9AC/7AD/9/5///1AF//AE/1/0/7/9/9AD/z/+AJ
  'any taken: seven-of-spades': AGAE/1/wAJAB/wAQAJAMAGAD/2AMAC/5ADAL/6///0/8/8/6AK/zAEANAH/5/9/9
  'any taken: six-of-clubs': /3AZADAE/7/8AG/0AE/8//AB/3/+/8AG/4/7AFAL/8AB/7/5AI/9/+/8/0/4/5AG
  'any taken: six-of-diamonds': AA/1AH/y/9//ADAB/8AH/u/3/0/4/9AS/9AD/3/3/8ACAGAPALAP/yAG/2/y/3/3
  'any taken: six-of-hearts': /2/1AD/6AMAC/6AA/1AF/////6AB/+/4/7/3//AB/6/8/xAJACADACAGAGAP/7AJ
  'any taken: six-of-spades': AAAFACAJABAH/9/6AP/7/2APAB/9//AKAAAIAGABAD/8AFACAF/8///9AH/8/7/r
  'any taken: suit 1': /5/6/7AA/z/5AFAB/8/9ABAD/7/5ABAH/9/5///8/8AD/9AGABAD/5///3/7/2/v
  'any taken: suit 2': /0/3/+//AH/6AEAB/8/8/9AA/7/+ABAD/9/5/9/4/+///9ADAEAD/4/5/2/z/t/8
  'any taken: suit 3': /7///+AH/6/9ADAA/7/9AD/8/8/9AAAB/5/5/+AB/8AF//AFADAE/3AB/5///1/+
  'any taken: suit 4': /2/8/+/2AH/+/9APAEACAEAC/3/9///+/2/4/8/8/9/7/4/3AUAB/6AOAFACAC/3
  'any taken: ten-of-clubs': //AF/1/8AD//ASAC/8AGAA/9AA/0//AI/4///+AB/7AHABAMAMAH/1ACAC//AC/8
  'any taken: ten-of-diamonds': AA/t/5///8AD//AD/9AF/5/8/3/2AL/1AIAAAJ/9/z///0AP/5AH/3AD/6AC/7AO
  'any taken: ten-of-hearts': /4/8/3/+/2/7/8/8/4//ADAA/6AD/+/7/2/zAG/9//AC/5/7AMADADAC/5//////
  'any taken: ten-of-spades': /2/nAD/4/5/+/5AMAF/5AI/7/1AJ/5/+///v/3AJAF/6AC/9AA/3AD/5AH/yAG/3
  'any taken: three-of-clubs': /v/xAFAAAE/1AIAI//ABAB/6/8/6/6/6AE/2/+/9//AIABASAdAA///2/8AHAC/3
  'any taken: three-of-diamonds': /y/3/5AIAG/zAF/9/0/+AGAB/3AAACAE///1/1/4AHAFAB/6AF/8//AC/t/c/5/q
  'any taken: three-of-hearts': ///+AE/9/4ABAD/4/0/////8AF/3/3//AI/5AA///0AC/2ACAHAJ/4AG/8/8ACAA
  'any taken: three-of-spades': AE/2AM/2AJ/5/+AcAMACAFAJAF/4/+/+/x/4AJ/z/6/9/6AFApACAE/5ATAO/8AF
  'any taken: two-of-clubs': ACAQAD/4/3AHALAFAEAFAGAF///+/4AFAG///3AJ/0AFAGANALAHAGAI/8AL/5AD
  'any taken: two-of-diamonds': /5AR/6/7/3ADAHAB/2/////8/8/4/xAGAJAG/zAGAH//AF/4AJAI/x/7/vAB/1AC
  'any taken: two-of-hearts': /4/8/9/8/+/3ADAG/3/4AD///3AGAD/6AA///7/0AA//AFAHAKAL/8/9/w/p/9/w
  'any taken: two-of-spades': /x/z/4/w/5/yAD/v/3AH/5/6/3/4/zAA/+/5AMAGAL///7/m/3//AI/3AQAI//AD
  'lead in distance <= -1': ///t/5ANAC/xAOAO/8/2///6AB/zAEAF/1/9AAAGAAAC/4AJ/7AJ/+AD/2/9AK/5
  'lead in distance <= -10': AH/1/5AU///oAGAC/v/3AE/5AC/4AFAA/9/uAL//AAAV/5AP//AWAH/6/7/p/+/y
  'lead in distance <= -11': AC/3/4AZ/4/2AI///9/2/5/t///4/6AH/1/2/8AJAAAP/9AUAKAVAF///y/5AB/4
  'lead in distance <= -112': /m/8/3A/AF/9Ah/F/3/7/Y/VAA/x+/AT/u/rAIAWAFBI/7BDAXA+AE/5/6/mAI/f
  'lead in distance <= -12': ACAC/+Ag///tAGAEAC/uAC/5/y/4/0//AA/8AB/7/5ATAKAPAOAI/1/8/v/4AG/0
  'lead in distance <= -128': /h/9/2A4AQ/wAr+9/3/8/Q/R/0//+5Ac/y/4/7Ag/7BIAHBCAfBJAH/u/z/sAE/o
  'lead in distance <= -13': ALADADAdAB/1AM/2/6/0/2/2/x/+/0AK/6/5AMAL/4AP/4ASAGAP/3/6/w/tAF/1
  'lead in distance <= -14': AM/5/9Af/+/rAM/9/+/wAA/s/v/2/0AC/4/2ABAHAFAT//ASADAUAE/w/6/2/5/o
  'lead in distance <= -15': AGABACAg/x/tAO/6/y/6/+/uAB/0/zAJAD/yAI/7AFAd/2AbAKAW/3/r/8/3AE/n
  'lead in distance <= -16': AC/+/2Aj///0AM/7/v/1/1/u/z/6/+AI/+/0/7AL/6ASAFATAQAc/7/v/s/lAH/s
  'lead in distance <= -160': /k/2/+A7AE/wA1+z/5/v+1/E///6+xAe/z/w/9AgABBGAABJAoBHAJ/r/5/kAL/u
  'lead in distance <= -192': /T/5ADAwAf/rAy+8/x/v/C/U/2/1+tAX/6/3AMAtAGBO/yBRA1BgAH/d/x/lAO/e
  'lead in distance <= -2': AL/t/3AN///sACAM/x/8AJ/8/4/7AL///9/7AFADABACADAG//AK/1AG/z/0AK/2
  'lead in distance <= -20': AFAG/4Au/5/sAW/l/4/5/n/c/x/7/zAN/6/u/+AA/+As/+AnAbAm/2/2/0/l/+/0
  'lead in distance <= -224': /S///8AeAT/wAs/NAD/3/G/C/x/0+wAg/w/q/8AoABBQ//BXA5BT/3/o/7/hAD/p
  'lead in distance <= -24': /8AO/wAy/4/nAb/q/+/3/p/TAC/+/nAMAG/x/+AG/8Ax/2ApAaAqAB/l/1/r/+/t
  'lead in distance <= -256': /CAC/0AqAsABA2/Q/x/2/I/T/5/3+bAh/z/0ACAr/3Bl/3BYAvBdAK/d/y/yAN/q
  'lead in distance <= -28': AEAB/1A//+/sAe/e/x/6/f/a/9/z/eAI/2/5ANAC/7A0/5AmAYAw/z/q/3/0AD/r
  'lead in distance <= -3': AA/v/uAIAG/p/+AC/3/yAG///w/9AAAEAA/9AC/8/6AKAD//AFAB/5AA/5/z/+/7
  'lead in distance <= -32': //AJ/1BE///pAc/T/3/w/g/j/9/5/nAY/3/4AAAA/0Ay/7ApASAv/3/u/9/yAA/o
  'lead in distance <= -320': /M/6/yAoAdACAw/L/0/4+8/D/x/5+nAW/1AE/5Az/4Bi//BbAyBwAK/S/s/vAI/z
  'lead in distance <= -384': /j/5AHAlAl/wBB/RAIAC+7+6ACAA+cAeACAC/8Ak/6BU/1BKA3Bs/8/v/1/4/+/l
  'lead in distance <= -4': AB/q/xAIAD/pACAQ/7/0/9/7/y/9/+AH/9/1AH/8AAAB//ADABACAE/2/2/rAG/3
  'lead in distance <= -40': //AN/0A7/x/uAf/T/0/4/n/VAB/1/XAM/3/5/9AS/2AsAFAdASAx/6/v/2/t/9/0
  'lead in distance <= -448': /X/0/wAgAi/xAk/R/yAF+w/J/8/w+MAQ/2ADAEApABBdACBAAwB6AD/Q/9//AD/7
  'lead in distance <= -48': AAAJ/6BI/9/7Ar/R///+/g/a/8/s/UAR/9/uABAK/zA2AHAiAVA1/3/2/p/w/9/n
  'lead in distance <= -5': AF/9/2AGAB/oAHAC/8/2/8/v/1/6AE/9AF/0AGAM/9AOAGAKACATAC/3/9/xAD/u
  'lead in distance <= -512': /d/o/6AIArAL/y/q/6AC/gAAAFAJ/F/xAAAJ/9Ac/4BJAEAmAjBl/4/O/q/xAL/p
  'lead in distance <= -56': AAAB/xBN/v/xAt/V/8/z/a/Y/x/+/hAg/y/3AGAG/6A4AJAoAbA8/+/l/1/yAH/m
  'lead in distance <= -6': AA/0/6AOAA/pAFADAC/wAC/8/9/9/+AGAH/yAP/+//ATAJARAGAKAD/2/6/yAC/1
  'lead in distance <= -64': AAAN/zBB/w/pAl/c/6///a/jAC/x/hAf/z/4AM//ADA0/2AvAgA1/5/q/r/uAJ/p
  'lead in distance <= -7': AL/1/1AXAA/pADAG/7/rAG/7/7/z/+AL/2/2/+AFADAV//AE/5AO/+/2/+/7/8/y
  'lead in distance <= -8': ///v/7AYAC/vAAAF/9/wAG/0/6/3AFAD/5/5AB///7AH/4AV/9AK/+/7/9/zAF/s
  'lead in distance <= -80': /6AJ/zBBAC/8Ai/K/+/s/R/V/w/4/YAg/7/sADAF/8A3/4AzAeA5/z/y/w/zAF/w
  'lead in distance <= -9': AN/0/1Ad/5/sAJ/9AB/8/4/1/5/0AG/+/y/7AG/8AFAN/8ALACAW/8AC/y/xAH/s
  'lead in distance <= -96': /1/+/5A5AJ/yAk/C/0/3/U/O/5/1/MAl/z/xAIAM/+A1AAA1AtBC/+/+/3/sAM/e
  'lead in distance >= 1': /x//AD/rAE//AFAAAB//ABAIAG/+AHAF/4AD/2//AH/3/v/2ALAF/yAK///+/rAR
  'lead in distance >= 10': /xAG/7/p/+AGAP/9/9/4AGAOAN/4AIAMAA/8AB/3AB/7/7/+AKAE/7/9AFAS/gAT
  'lead in distance >= 11': /3/y///p/8AHAFAMAE/7AMAUAM/8ALAG/+///0/wAC/9/x/5AO/+/yAL/+AQ/nAN
  'lead in distance >= 112': AQ/8/6/x//AH/iBOAH/+AyBAAJ/6BF/x/+AV/z/e/9/G/t/c/L/O/7AVAVAW/9AL
  'lead in distance >= 12': /9/7AI/xAA/8AFABAE/+AIAMAAAAAFALAEAI/y/uAB/w///vAO/5ABAP/9AR/hAY
  'lead in distance >= 128': AU/4/7/r/8AO/cBCAIAOA1BFAPADBF/x/9AD/9/p/7/I/t/Z/K/C/8AgADAh/xAU
  'lead in distance >= 13': /0/+AG/t/8/9AEAM/2/6AVAU/9/6AGALAGALAB/yAL/4/7/nAH/8/7ATAJAN/kAZ
  'lead in distance >= 14': ///0AG/s/8AHACAGAHAMANAL/9/4AEAG/8///x/3AN/9/w/0AS/+/7AIAFAN/hAU
  'lead in distance >= 15': /3AAAD/r/4ADAEAPAI/+AOAP/7/3AQAN/zAE/7/8AB/w/3/r///3ACAHANAI/mAS
  'lead in distance >= 16': /4/1AK/o//AGAOAJAE/8AKAQ/7/7ATAA/7APAC/xAB/2/1/kAM/0/1AIANAS/nAV
  'lead in distance >= 160': AV/8/4/mAOAK/eBK//AGA/BP/7/3BH/g/+AI/2/hAL/D/3/V/B+4/9AXAXAVACAS
  'lead in distance >= 192': AdAKAG/gACAW/jBR/2AFA8BN/6ALBQ/3/wAQ/0/a/4+z/v/f/N+vAGAwASAi/7Ax
  'lead in distance >= 2': ////AF/v/9AMAI/4/3/6AMARAF/7AIAK/0AJ/9/0AB/7/8/wAJAHADAHAJAD/uAE
  'lead in distance >= 20': /+/vAK/kAFAH/6AZAFAKAiAd/+/+AaAI/7ADAD/2AC/w///d/9/m/0AVAHAL/pAO
  'lead in distance >= 224': Av/+AF/h/1AI/WBXADAQBHBDANAMBS/z/5AX/z/R/9/C///Y/F+t/2A2AUAv/wA2
  'lead in distance >= 24': AF/5AI/gAI/+/9AYAD/+AfAk/7/9AUAE/5/9AE/s/+/d/3/d/8/i/5AgARAE/hAT
  'lead in distance >= 256': A5ACAN/V/5AN/cBaAIACBTBQARAABT/5/0AGAE/W/8+w/1/Z/N+XACA8APAt/5Ay
  'lead in distance >= 28': /9/+AG/rAFAFADATAEAGAhAiAB/5AYAN/zAI/+/9/9/k/u/d/w/r/4AnAPAP/jAT
  'lead in distance >= 3': /y/1/+/z/4ALAG/5AG/9AMAPADAD/6ASAIAL/4/5ABAA/w/xAG/+/5/9AF/+/xAK
  'lead in distance >= 32': AK/yAC/qABAH/8Ab/0AFAkArAD/9AhAC/+ARAF/sAN/d/t/a/w/p//AnACAN/uAW
  'lead in distance >= 320': AuAcAL/a/rAb/dBYABAMBjBX/7AEBS/wAAAQAC/a/8+8/3/l/a+i/1AzAOAg/9Ak
  'lead in distance >= 384': AdAL/2/T/5AZ/UBX/3/7BoBt/5AHBa/j/vAZAH/q/5+6AD/3/T+uAGAkAiAg/5Ac
  'lead in distance >= 4': /1/4AL/0/9AHAR/0/7AAABAEAE/3//ANAA///0/5/8///6/4AUAJ/w/9ALAM/rAP
  'lead in distance >= 40': /+/yAA/nAA///tAf/7ABAmArAIAFAm/8/7AQ/4/sAN/Z/v/W/W/W/xAcAGAQAAAJ
  'lead in distance >= 448': AkAG/3/T/2AX/fBV/5AQBcBZAOACBY/x/uATAF/uAL++AD/1/i+iACA7AbAi/9Ay
  'lead in distance >= 48': AC/wAJ/oAJ///tAlAB/4AzAz/8AIA1/4/1//AE/0///V/s/Z/T/W/yAn//AV/6//
  'lead in distance >= 5': /1AGAF/s/3APATAGAFAIANAI//AFADALAB///1AAAG/7AD/5AKAG/2AG//AS/hAP
  'lead in distance >= 512': ATAX/3/f/uAOARAt/1AEAyAaAAAHAuAM/xAE/3/3/+/e/9/+/2/MAHA5AXAP/rAV
  'lead in distance >= 56': AJ/7AG/0AQAS/nAz/5AMA3BBAMACAu/r/8AA/3/5/7/Z/2/n/T/S/wAeATAK/9AM
  'lead in distance >= 6': ///2AH/t/5AGAT/0AB/7ALAQAF/1AEAF/+AI/1/yAL///9/yAHABABAFAIAH/lAO
  'lead in distance >= 64': AN/6AA/1ANAC/lAq/8AFAxAxALAFA4/s/5ANAA/vAH/W/8/j/U/YACAkARANAIAN
  'lead in distance >= 7': /6/2/5/wAEADAO/9AA/3ACATAHACABASAC///6/u/9AD/6/0AN/9/2/+AMAL/kAM
  'lead in distance >= 8': /+AHAK/xACAMAN/2/7/4AFAVANAC/9AFAHAJ/6/+///3///5AUAEAAAIAGAP/lAQ
  'lead in distance >= 80': AS/0AE/3ALAC/vAxAE/5A7BC/9/4BA/q/0AT/3/y/9/b/v/l/U/J/8AeASAbAGAS
  'lead in distance >= 9': /zACAH/o/+/+ANAEAGAAADATAPAIAKAO/5AD/z/4/8/z/3/0AO/2ADAGAN///pAW
  'lead in distance >= 96': AQ/3AD/qAIAV/fBC/1ANA9A3AA/9BC/u/7AB/+/v///V/v/g/O/K/5AaAIAO/3AN
  'lead in score <= -1': Ab/gAE/w///z/wAIABADAFAL/4/4AM/7/r/2AEAB/1/tAN/l/5/6//AK/3AC/2/5
  'lead in score <= -10': AE/j/0/uAM/1/uAN/2/4AMAL/8AAAN/x/rAD/+/3/2ADAK/v/0/+/9AM/1/y/t/8
  'lead in score <= -11': AG/q/8/7AL/3/vAQAG/9ATAJ/9/7AQ/t/yAAAH/5/6/5AQ/z/w/9/1AN/2AA/i/6
  'lead in score <= -112': /R/rAE+hA8/7+zBI/5AABSBSAE/3A3+1/8/zADAjAC/jAH/f/0/q/8AC/t/p/2/q
  'lead in score <= -12': AG/iAB/3AB/v/rAQ/z/zAPAP/w/2AV/5/t/zAJAG/+/5/8/r/1///6AI/wAA/q/3
  'lead in score <= -128': /M/y/y+NA9/29+BHAH/9BtB5/+/2BF+n/7/6AMArAA/aAH/g/Y/vAA/2/x/p/+/s
  'lead in score <= -13': AX/dAA/z/9/3/2ANAH/1AOAB/3/2AQ/+/u/6AD/x/5/6///q/zAAADAQ/x/7/l//
  'lead in score <= -14': AP/qAB/zAL/s/uAP/2/3AUAL/8/7AO/1/1ACAN/y/6/2AP/n/n/zAFAR/6AC/vAE
  'lead in score <= -15': AV/d//AAAA/0/sAW/8/1AEAJAC/+AY///3/v/9/5/1/xAA/u/z/zACAPACAH/kAE
  'lead in score <= -16': AM/p/9/oAE/w/lAYAF/0AfAP/z/8Ah/o/3//AO/1/7/uAB/a/f/o/7AO/x/5/w/4
  'lead in score <= -160': /W/4AB+2A//3+YArAG//BhBl/9/4A7+k/+/vAAAw/3/t///4/mAEAH/c/p/m/0/w
  'lead in score <= -192': /h/4/++eBHAA+EBC/7/8BtCBAAAEBP+Z/tABAHAoAF/rAL/V/R/7/6/e/7/z/7/n
  'lead in score <= -2': AV/a/x/x/6/1/yAT/9/0AVAF/1/zAY/v/6AFAN/1/3/w///j/0/yAAAR/2AC/5AJ
  'lead in score <= -20': AB/k/z/rAH/q/qAOAEADAVAY/8/+Ai/r/3/yAMAJAA/vAA/i/j/q/8AO/u/3/s/+
  'lead in score <= -224': /q/r/2+hBAAG9tBNAFAJB2Cb///2BE+KAB/7AGAd/x/kAK/Q/qAI/3/R/uAA/4/u
  'lead in score <= -24': AS/a/w/vAO/z/hAWAE/2AkAm/2/9Ac/e/+/8AIAL/+/qAE/e/c/q/7Ab/z/w/s/2
  'lead in score <= -256': /u/2/4+mBL//9TBYAIAFCnCx/1AMBh9u/5ABAPAX///UAG/W/lAAAE/WAJ/4AD/5
  'lead in score <= -28': AU/s/w/nAT/y/bA1AD//AkAk/z/+A0/W/z/9AF/9///fAN/Z/T/kABAf/+/2/r/x
  'lead in score <= -3': AV/a/7/pAL/5/tAXAC//AUAW/+/3Ah/y/5AFAA/8/1/0AQ/o/u/u/4AL/8/8/xAF
  'lead in score <= -32': AR/m/+/iAW/p/NA4/7/yA3A8//ACA4/d/+/x/+AH/0/a/+/U/Y/b/9Ae/2/u/x/p
  'lead in score <= -4': AN/k/1/yAK/+/tAS///9AOAOAA/6AQ/3/zAFAQ/xAA/6AL/s/v/0AHAV/5/3/p/5
  'lead in score <= -40': AA/tAB/VAa/y/KA3/6AEA8BEAA/1A5/b/+/vADAD/y/JAK/Y/S/K/6AR/2/4/6/s
  'lead in score <= -48': AD/g/5/VAj/0+7A7///xBPBFAB/9BF/C/8/4/9ADAG/XAI/e/V/W/8AS/s/wAE/m
  'lead in score <= -5': AY/lAD/tAM/8/yAN/4/zAbAO/2AEAP/y/2/xAI/3/2/0AI/l/3/3AJAV/1/0/uAB
  'lead in score <= -56': /4/c/v/LAr/z+yAy///yBQBM/7//BD+8/3/0/9AQAE/OAS/j/P/ZAHAK/7/1AC/u
  'lead in score <= -6': AX/j/+/mAM/x/0AT/8/9AVAJ/3/6AM/4/w/yAI///y/wAQ/y/7/0//AG/+/9/pAB
  'lead in score <= -64': /z/n/2/PAr/3+tAyACACBQBS/5ABA4/N/r//AHAMAC/ZAH/q/h/e/4AO/p/t/5/g
  'lead in score <= -7': AT/l/8/rAB/8/lAXAB/0AOALAD/0Aa/1/rADAM/9/5/tAI/t/y/w/+AO/8AC/sAE
  'lead in score <= -8': AN/rAA/nAH/5/uAOAG/2ASAQ/7/1AS/2/8/xAKAAAF/yAI/y/v/w/5AQACAF/0AC
  'lead in score <= -80': /k/p/z/GAt/x+qA7/0/7BNBYAA/7BI/A/u/0AKAe/4/gAL/c/Y/o/2AE/y/x/3/h
  'lead in score <= -9': AO/j/y/1AO/w/lARAJACAPAN/w/7AQ/4/s/yARAF/5/7AE/v/3AE/6AR/3/+/r/x
  'lead in score <= -96': /a/f/6+pA6/1+ZBM///yBmBi/w/wBH+r/7/8ALAu/7/mAE/h/a/uAEAI/3/pAK/u
  'lead in score >= 1': /sAKAIAXABAKAN/x/3AE/5AF/7/y//AV/7AFAC/4/7AY/7ASAAAZAA/z/5AHAO/8
  'lead in score >= 10': /+APAIAe/2//AS/0AC///w/6AH///5ARAAAF/5/wALAQ/xAS/0AFAC/9/5/+///+
  'lead in score >= 11': /uASAAAZAAAAAa/8/4AH/xACACAEAEAJ/7AH/0/9AGAR/uAZ/9AT/6/xAH/+AE/2
  'lead in score >= 112': AbAt/+BS/oAHBm/nAJ/9+s+2AM/6/MBY/9AO/+/c/3Am/sBEAmAc/7AhAHAY/6Ad
  'lead in score >= 12': /7AF/4AiABAHAWAAAFAB/3/8ALAGAGAVANAE/8/5ACAR/6Aa/xAN/3/wACALALAD
  'lead in score >= 128': AjAwANBo/RASCF/E/2AJ+V+ZAC/1+mB1/3AE/4/i/5A0/uBYA2As/2AaAEAR/zAi
  'lead in score >= 13': /wAQALAlAG/8AT/7/3/+/+/7/6/8/5AD/8/5AA/7ALAR/uAY/7ANAC/5ABAJ//AD
  'lead in score >= 14': /5AJ//AnADABAZ/8/3/6/8/7/9AF//AG/+AKAEAAAJAU/wAg/4AP/9/x/8AK//AE
  'lead in score >= 15': /zAE/9Ao/5AEAW/r/9///s/4AN///7AF//AFAFACAOAe/uAj/3Ag/+/1AA/4AN/+
  'lead in score >= 16': /1AM/5Am/wAJAe/n/8AC/r/6/9/3/0AMAFAIAG/3AAAb/2Ak/6AX/+/7AJALAJ/2
  'lead in score >= 160': AlAw/5BS/SAVB6/c/8AF+1+x/9/5/NBmAJANAC/aACAWADAwAVAAAHAxANAW/mAn
  'lead in score >= 192': APBD/4BY/NAOCM/NAE/7+b+dAIAI+vB+ACAEAB/r/2Ap/8BGAxAd/1AuACAK/9AK
  'lead in score >= 2': /nAVAGAV/5/6AP/t/1AG/mAA/9AC/6AOAI/8AE/9AGAR/8Ai/6AU/9/0/3ABAE/6
  'lead in score >= 20': ACAX/6At/1AGAg/y/3AJ/w/6AH/7AAARALAK/z/1ABAa/6Ap/xAV/4/2/7AGAHAG
  'lead in score >= 224': AfA8/zBQ/eANCh/YAA/5+V+NAD/2+VCLAGAFAF/u/4AsABA/A9AZABA1AQAN/uAO
  'lead in score >= 24': /8AOAIA4/s/9As/kADAB/W/j/7/5/zAj/+/5//AC/8An/7AvAIApAC/uAIAGAAAH
  'lead in score >= 256': AEA///Bj/h/9Cw++/2/+989q/3/59/CeAPAH/7/nACBFAGBCBLAkADArAM/x/xAY
  'lead in score >= 28': AEANABBC/3AKA0/a/5/4/b/nAM/+/pAlAL/6///1AGAo/zA1ANAn/5/yAN/7AH/5
  'lead in score >= 3': /sAEADAXAA/7Ae/xACAD/t/0/5/0/6AW/////9/7/7AT/zAS/+Ag///5AF/3AM/0
  'lead in score >= 32': AAAS/8A9/3AOA3/QADAB/O/ZADAA/aApAGAI/4/w/9Ar/tBEARAoAA/6AIAPAEAC
  'lead in score >= 4': /yATAJAkAAABAX/qAAAI/v/+AC/6/8AHALAHAB/8AJAS/xAX/3Ac/x/vABAHAK/6
  'lead in score >= 40': /9APAJBF/sAFBA/AAE/8+7/WAJ/4/OA4AFAFAE/qAGAu/+BKAWA1/9/y/8/+/5//
  'lead in score >= 48': AFAWAFBM/wAQBS/P/4AK+8/E/+/9/JBFACAP/3/s/+A0/6BCAgA7/v/4ACAFAAAE
  'lead in score >= 5': /sAP/+Af/yAGAb/r/+AE/w/9AF/4ABAUADAHAC//AEAN/zAV/sAS/7/1AH/5AA/1
  'lead in score >= 56': AHArACBY/dAQBZ/N/x/7+5/C/9/x/IBM///+/5/iAIA7/yBFApA/AA/8AQAIACAJ
  'lead in score >= 6': /yAG/8AZ/u/9AO/u/4/4/tAGANACAAAJAB///8/9ADAV/3AW/zAQ/5/tAAAHAE/1
  'lead in score >= 64': AIAbALBM/kAQBR/S/8/7+6/DAOAF/SBHAAAPAC/oAIA4/8BFAkAu/1/1AFAG/xAB
  'lead in score >= 7': /0AS/9AR/xAJAL/t/6AF/wAFAH/1/yAF/6AA/4/8AJAZ/zAb/4AY/u/t/5AIAQ/9
  'lead in score >= 8': /5AQAJAVAC/6AT/r/7///4ALAF/4/3AD/9AK/9/5ACAQ/8AY/zAR/9/wAKAIAFAA
  'lead in score >= 80': ARAtALBO/gAABa/dAA/5+x++/8/6/FBJANAAAB/lAFAu/uBIAjAn/8AJ/+/8/0AS
  'lead in score >= 9': /yAOALAe/7AMAc/4/9AG/1/2AA/0/3ARAD/5AB/1ADAW/tAW/6AX/0/1AHALAA/9
  'lead in score >= 96': AWAw/9BV/TAJB1/aAGAF+U+sAK/9/BBg/8AMAF/U/+Ax/vBPA5Ab/7AMAUAc/sAU
  'my bags >= 1': AKAE/5AP/r/0AeAFAB///w/yAC/7AMAv/4/1/4AB/5/pAC/p/d/b/8Bb/6/zAG/6
  'my bags >= 2': AGAB/8AJ/r/1An/p//AC/r/p/5/xAGBAAF/1/2AC/4/Y/3/G+1/E/yB3/7/0AE/w
  'my bags >= 3': AFAPAIAc/fAFAn/hAA/5/s/i/5/vAOA5/4/9/4/2/7/R/r+a+Q+1/+Bs/u/zAHAC
  'my bags >= 4': AsAz/7Au/P/8A//U/z/y/l/H/w/rAKBTAL/y/4/P/3/X/v9E9d+x/4Bx/1///4AA
  'my bags >= 5': AnAt/zA4/D/xBP+a/+AB/U/G/y/4/tBZAB/x/0/c/6/1/r8B8O/IACBF/0/j/q/1
  'my bags >= 6': /8BB/1Bg+9/qB39U/7AA+e+b/x/u+hBnAN/3/9/7/2Ay/l7u74At/9AM/i/R/v/n
  'my bags >= 7': AIBkAGCh+y/0DA77/0/29J88AC/p8vCjAC/nAG/ZAKB+/w8G8FBy//AB/l/i/p/n
  'my bags >= 8': /jBw//Df+s/qE56vAB/06567AA/06ND5AS/d/7/7/8Ds/p+P98Dv/y/I/a+8/r/N
  'my best card in the table''s trick: rank >= 1': AB/6/3/0/0AI/1AW/+AGAA/5AJAG/y/8/w/6/8ACACAAAA/4/7/9ANAG/xAM/+AA
  'my best card in the table''s trick: rank >= 2': ALAGAB/7ACAE//AL/+ADAK/3AO/zAC//AH/xALAC/6AD/y/5/5ABAK///wAQAFAD
  'my best card in the table''s trick: rank >= 3': AL//AEAN/yAE/9AXACAA/7AEAIAMAIAA/+ACAE/w/+AGAE/m/u/6/9/8AEAIABAD
  'my best following card in the table''s trick: rank >= 1': /0AMABAP/7//ADADAC/5/+ADAC///3AL/2/2/2/4//AB/zAZAFAG/2AGAOAA/u/6
  'my best following card in the table''s trick: rank >= 10': AB/3/4AG/3/8AIAO/6/+ALARAIAD/9/9AE/x/8/yAAACAE/9/hAAAFANASAF/zAC
  'my best following card in the table''s trick: rank >= 11': AR/8/4/8AHAFACAZ/+ACAEAO/w/0/0/8/2/4AM/+/z/5AJ/8/lAK/5ABABAB/2/9
  'my best following card in the table''s trick: rank >= 12': AGAH/7/5AO/7/5AwAIACAIAT/+/y///xALAFAE/xAA/0AC/u/bADAJ/2AQAJ/+AM
  'my best following card in the table''s trick: rank >= 2': /+AK/3AMAB/3AIABAHAB/4ACAB/1/4AU/+AJ/2/9/0ADAEAMAA///8AG//AG/y/8
  'my best following card in the table''s trick: rank >= 3': /wAK/4AI/6AHAGAF/8AB/8AI/5/4AAAM/5////AE/9ACADAIAE/9/+/2AF///2/2
  'my best following card in the table''s trick: rank >= 4': /4ABADAIAE//AG/5/8/5AAAJ/4AI/6AF/3/4AE/1AF/8AGAL/z/5AAAJAM/7/9/5
  'my best following card in the table''s trick: rank >= 5': AEAE/7/yAI/9/+AIAH/6AEAEABAEAC/5AD/+/9//AC/9/5AB/7AA/xAHAMAB/4/6
  'my best following card in the table''s trick: rank >= 6': /4/2/+/3AL/+AKAJAL/3AN//AB/2/0ABAE/1/3AH///9//AD/+/2/1/6/6/z///8
  'my best following card in the table''s trick: rank >= 7': ACAH/6AGAF/6AIAJAF/wAEAE/5AA/x///4AD/7AB/y/3/6ACAF/5AC/6AAAI/6AI
  'my best following card in the table''s trick: rank >= 8': AMAC/1/+/8AI/9AFAH/+AKAG/x/1/y/8AG/9/4AG/1/+AHAO/0/+/5ABADAL/3AP
  'my best following card in the table''s trick: rank >= 9': AFAIAGAEAAAL/7ACAG/xAJAC/y/1/9AIAHAFAEAC/7AAAIAC/4/8/2ABAK/yAD/5
  'my bid >= 1': AH/v/3+9APAA/BAy/2/6BFBG/6/6A5/K/5AE/9AB/0/P/9/K/d/a///7/+AEAK//
  'my bid >= 2': AD/s/6+rAUAA/DBHAEABBSBX/z/yBI+7ACACAGAAAC/XABAMAB/m/8/f/4/6AGAB
  'my bid >= 3': /4AY/0/X///8/uBp/9ADAfAo/3/tAR/qAQ/6AD/8AEAQABCQCeAU/8/cAAAC/7/v
  'my bid >= 4': /rBS/8Fg+b/0IN9s/0/z3z3g/9/y3QFzAQ/y/z/6AAEx/rEyEcFK/3/4/x/k/Y/0
  'my bid >= 5': /eB3/7HA95//Kx7g/8AC040JAH/p0dH1Ap/z/9AX/yGL/qF+FCGj///i/a/R/Y/b
  'my hand''s cards of suit 1 >= 1': /5/y/8/x/+/2AG/2/3/0AEAC/2/6AKAHAGADAEAD/z///9AdAiAJAC//AJAG/0AH
  'my hand''s cards of suit 1 >= 2': AB/u/5/r/7/6AN/1/0/4AQAC////AOASAFAAAB///8AK/vAIAaAMAEAKAJ/+/3AF
  'my hand''s cards of suit 1 >= 3': AE/7AA/t///5AQ/q/0AHAHAG/2/uABAN/8/2AFAGABAN/xACAcAE/1AI/9/uAA/x
  'my hand''s cards of suit 1 >= 4': /2/8/0/1/2/6AL/0/+/4/6AD//AHAIAPAI/7/3AF/9AF/4ABAcAC/4/5AB/t/3//
  'my hand''s cards of suit 2 >= 1': /u/8/2/hAFABAQ/r///yAB/0/z/+AFAK/+/3/9AF/8AM/2AXAjAH//AH/0/5/+/7
  'my hand''s cards of suit 2 >= 2': /9AN/6/nAAABAS/e///1AFAB/5/1AMAXALAC/1/8/3AF/yAKAlAP/4/2/w/wAI/r
  'my hand''s cards of suit 2 >= 3': AFABAG/y/x/vAQ/o/3/6AL/8/0/3AJASAB/8/2/7/5AL/6//AOAA/wAE/p/3ACAF
  'my hand''s cards of suit 2 >= 4': /5AW/z/t/x//AQ/5//ADAK/1AG/wARAO/+AEAD/4AAALAG/+AZAa/5/8AFAUAEAI
  'my hand''s cards of suit 3 >= 1': ACAA/6/v/1AFAS/s/5/z/4/8/0/7AKAY/1/8/+ACAEAS/8ARAlAT/0AEAA/x/2/6
  'my hand''s cards of suit 3 >= 2': /3/1/8/s/4/0AU/t/4ADAAAD/3/+ADAWAIAI/6/5AB//ACARAcASAEAD/w/6//AC
  'my hand''s cards of suit 3 >= 3': AG/0/0/rAC/4AX/yAGADAP/7/+/yAJAL/5AH/3AL/8AM/4AEAYARAGAP/u/2ADAN
  'my hand''s cards of suit 3 >= 4': /5/6/1/5/8/2AX/tAI/1//AV/3/s/5AUAH/0AFAE/2AD/7AAAJACAG/8/8/xAC/y
  'my hand''s cards of suit 4 >= 1': AE/4/6AY/9ABAJAEADAEADAD/7/2/4AR/5/3AB/4/7AJ/9/x/tAJ/7AC/3/7ADAA
  'my hand''s cards of suit 4 >= 2': ///uAHAJADAHAGAW//ABAEAGAB/8/wAN///7/3/+/2AHAN/o/oAKAAAJAFAF/+AB
  'my hand''s cards of suit 4 >= 3': AU/nAAAQ/+AA//AZ/0AHAGAN/7AD/+AI/+/3/+//AEACAB/l/lAE/2AAAF/zAB/3
  'my hand''s cards of suit 4 >= 4': AS/5AN//AK/7/+Ai/4ABARAJ/zAA/8/8/3/9AI/1/z/3AP/g/mALAKAIAQAC/+AL
  'my hand''s gaps': AI/p/9/x//ADAM/2AB//AGAE/9/3AFANAA/1/6AAADAC/+/t/+AR/2AD/9/+AHAC
  'my hand''s neighbours': ADAD/4/0/1AEAMAR/2ADAFAJ/3/7AKAI/5AA/5/8AAAL///uAOAS/2/4/2ACAEAB
  'my hand: ace-of-clubs': AZ/6AAATAB/4ADAd/2/+ALAGAM/6/+AA/9APAM/k/3AFADAU/4AM/x/3AKAdAJAP
  'my hand: ace-of-diamonds': /w/yAKANAQAIAMAB/6/2ABAL/8/9AHAOACARACAG/8AJAHAY/4ANAH/+/1ADAC/y
  'my hand: ace-of-hearts': /3/1/+/t/8/6AKAD/7AEAMAH/6/9/2ALAA/0ADAB/wAI/8AfADAI/z/1/n/zAL/8
  'my hand: ace-of-spades': Ak/jABASAQAE/dBKAK/6AnAm/7/1AH/e//AD///2/4/sAO+w+T//AHAGAAAdACAI
  'my hand: eight-of-clubs': ANACAE/s/6AIAJ/2/u//AP/+AIAEAMALAD/8/6/sAKAJ/yAKAmAJAHAMATAWACAN
  'my hand: eight-of-diamonds': /8/p/7/pAPAAAF/o/9//APAM/3AGAPANAHADAEAHAIANAD/7ARAB/yABAGAH/8AJ
  'my hand: eight-of-hearts': /z/+/x/6AF/wAJ/R/6/3/7/4AC/vAKAQ/5/7/z/+AMAI/3AcARAUAAAF/5/k/6/0
  'my hand: eight-of-spades': AC/kAJAFAKAEADAiAE/+AWAcABACAB/+/r/6/7AF/1/wAH/u/z/3AAAEALADAG/6
  'my hand: five-of-clubs': /x/w/9/v/+/1AJ/w/y/vAOAD/1/+AP/zAI/3AA/3AJAE/5AFAWAA/5ADANAC/2/1
  'my hand: five-of-diamonds': /8AM/rAEAE/9AN/2AFABAKABAH/6AC/3AU/8AB/9/0AN/3ATAZAFAB/1/6/8AGAB
  'my hand: five-of-hearts': AHAOAL/l/+AH/9/1AK/8AWAR/2ALANAJ/4AK/+/7AH/7AB/8ADAQ/6ACAAAP/+AP
  'my hand: five-of-spades': AJAbAKAD/6APADAQ/+/3AEAMAMADAHAA/5AJ/1//AHAPAC/+/1ACACADAEAIADAK
  'my hand: four-of-clubs': /8/2AC/oAI/2AX/oAH/8/3/+AJAJAHAM/4/3/3AXADAF/zALAfAIACABAK/+AMAE
  'my hand: four-of-diamonds': AIAZ/8AGAD/+AY/y/6/5AHAKAIACAMAM/8/5AJ/4AJAE/+AIALAIAHAE/pAD/9AK
  'my hand: four-of-hearts': AKAE/y/uAJ/zAK/oAG/8APAQ/0/w/+ALAI/1ALAEAH///3/9ALAO/8AE/3/2AA/0
  'my hand: four-of-spades': AC/sAN/1/6AMACAUAHAJALAXAD//AI/5/6/+AG/3/1/5AG/4AA/+AOAEAGAEABAS
  'my hand: jack-of-clubs': AG/0/+/2/6/9AHAAABAK/6/5AIAEASAR/8/yAEAF/1AMAG/7AHARAG/4ANARAA/3
  'my hand: jack-of-diamonds': /0AXAAAD/+/xAB/9ACAEAAAKALACAIAE/1/5/8//ADAIAEAHAJ///4AF//AN/zAP
  'my hand: jack-of-hearts': /+/0/wAB/9AL///pAEAD/+/4/7AEAKAH/rAIABAMAGAK//ALAT/8AMAJ/2/zAB/8
  'my hand: jack-of-spades': AG/m/2AGAI/+/x/7AHAGAMAhAF/xAIACAAALAIAR/6/zAG/5/vAH/0AG/+AGAAAC
  'my hand: king-of-clubs': AJ/4AG/+/wAO/6AfAI/wAVAQ/5/6AM/5ARAA/2/zAHAE/3AIAJ///x/4/3AHAA/5
  'my hand: king-of-diamonds': AAAPAGAKAAADAC/y/7/+AHAc/1/1ANADAB/8/9ANACAG/wAnAR/yAIAC/n/rAI/4
  'my hand: king-of-hearts': /8/4/3/zAOAC/+AP/x//AHAT/1/8/9AH/6ALAGAG/xAM/6/6AIAK/2/5/y/0AG/3
  'my hand: king-of-spades': AQ/pALAKAP/5/wAg/6ACAxAkADAEAQ/q/y/2/7//AD/jAE/P/U/kAMACAGAJ//AJ
  'my hand: nine-of-clubs': AAATALAI/8/yAM/9/x/uASAZ/5/+AOAJAI/+/4/sAFAH/o/vAUAJAGAEAJAB/2AG
  'my hand: nine-of-diamonds': /tAHAH/1/8/8AJ/uAF/5/y/tADAKAGAD/2/9/3AB/9AJACApAgAOADAH/4/4/+/5
  'my hand: nine-of-hearts': ///s/3/zAR/6AL/sAG/4ANAJAC/2AE///z/uAHAT/5AJAJ/8AKAfAF/2/1/u/+/1
  'my hand: nine-of-spades': AF/9/3/7AE/+ABA4/2/1ACAb/5AIAC/2/nABAIAE/9ADAU/i/Z/3/1/0/7/1/2/6
  'my hand: queen-of-clubs': /zAAAE/7AF/2AR/4/5AG/1/0/yAE//ANAA/9AFAG/2AIAA/vALAP/6AKAK/0////
  'my hand: queen-of-diamonds': AYAC//AA/3ADAGAN/4AH/4/6AG/8/+//AD/x/9/m/7APAH/9/3AI/3/1/3AD/9/y
  'my hand: queen-of-hearts': AT/qAL/6/+/+/+AQAOANAAAM/1/x/2AFAAAAAK/zAIAB/y/5/lARAEAK/6ATAO/7
  'my hand: queen-of-spades': AR/1AF/7AH/+/yAdACADAVAfALAIAZ/z/3AE/2/2/6/9AN/z/gAGAKAJ/9AOAL/9
  'my hand: rank >= 1': /7/1/6/2/z/9AQ/9/3/7ADAB/6/1AEAR/6/+/8/7/4AI/5//AUAO/1AK/1/yAKAI
  'my hand: rank >= 10': AC/2/9AD/6/8AKAT/7/8AHAO/5/vAEAK/+///9/z/9AF/3/3/vAK/2AA/6//AF/9
  'my hand: rank >= 11': AJ/5ABANAD/8AHAV/3//AIAQ/8/xACAM/9AA/6/1/3AF/3/0/mAL/3///2AIAJ/9
  'my hand: rank >= 12': AR/2ABANACABAIAo///8AMAL/2/y//AI/3AFAD/y/3AB/1/z/eAI/+/7/6ALAM/6
  'my hand: rank >= 13': AJ/tABAQAFABABAq/7/3APAQAA/0/9/5/2AI/8/0AA/4///s/YAB/0AA/0AHAN/4
  'my hand: rank >= 14': AS/hADAZABAI/+AoAEAIAHAb/6/4AB/+/7AB/5/rACAE/5/0+8AP/2AD/3AVAIAF
  'my hand: rank >= 2': /7/2/6/0/0/8AQ/7/2/7ADAD/4/yABAR/8/8/7/7/8AK/6AAAUAO/3AK/5/wALAH
  'my hand: rank >= 3': /4/3/7/3/y/8AMAA/1/9AGAE/4/zAGAV/5///7/6/5AG/7/+AIAN/1AG/4/2AIAF
  'my hand: rank >= 4': /5/1/5/2/z/6AOAC/3/8AEAE/4/zAFAP/5/8/8/4/7AH/8/7ALAM/5AD/5/2AFAD
  'my hand: rank >= 5': /8/0/7/6/3/8AQAC/4/6ACAG/5/yAGAQ/5/+/8/4/5AH/6/5AIAL/1AB/6/2AIAD
  'my hand: rank >= 6': ///0/7AA/y/7ANAG/3/7AEAE/5/zABAR/4/7/7/3/8AH/8/4AEAK/5AB/4/4AC//
  'my hand: rank >= 7': ///1/4/7/5/6ALAJ/4/8AIAK/8/yACAM/7AB/9/2/4AG/7/1/8AL/6AC/5/4AFAB
  'my hand: rank >= 8': AC/z/9/8///7AMAQ/5/6AEAL/8/xAEAL/6/+/9/3/7AD/6/x/7AP/3///0/5AH/+
  'my hand: rank >= 9': AF/5/8/+/9/+AMAR/2ABAFAI/4/wABAO/8/9AA/5/5AH/5/y/xAJ/4/+/0//AH/9
  'my hand: seven-of-clubs': /k/wAD/0///v///l///5AGAS/wAHARAG/2/+AKAaAC/w/uASAB/4AEAK/v/i///3
  'my hand: seven-of-diamonds': AKAA/v/9/1ADAPAMAA/2AE/9/1/4AMAS/7AL/4AD/6ABAJAHALAW///yAKAI/0AG
  'my hand: seven-of-hearts': AFAM/6AE/pAAAB/y/z/2AfAX/2/9AHACAUAQAK/kAJ/4/wAFAcAM/uAKAAAU/0AH
  'my hand: seven-of-spades': ACAF/8/8/7//AAAAAGAIAH/9/7/uAHAMAA/+AJ/+/5/+/y/6/9/8AIAAAEAM//AH
  'my hand: six-of-clubs': /zAO/8AG/8AGAD/f/4/xAFAJAL/7AZAOAVALAKAU/8AR/8AOAd/8/3AB/t/kAO/+
  'my hand: six-of-diamonds': AF/+/+/u/4AFAH/3/yAGASAV/8ABAL/7/u/u/7/v/2AL/7/sABAA/w/7//AQADAF
  'my hand: six-of-hearts': /+AUAJAF/y/3AY/p/6/3AHAMALAJ/7AL/3AMAEAA/5AGAJAMAcAKADACACAE/9/5
  'my hand: six-of-spades': /8/0/0/xAF/1AI/s/1AIANAH/xAF//AA/x/1AC/6/1/7/8AP///5/9AH/u/j/8/2
  'my hand: suit 1': /1/5/+/e/4//AV/3/8/6/4/6/z/4AHAWAC/4AB/4/+AN/tAZAzAT/3AKAA/x/8AA
  'my hand: suit 2': /uAA/3/j/y/5Ac/u/0/9AD/2/9/5ADAgAE/7/7////AM/4AOA1AN/6AD/v/7/7/2
  'my hand: suit 3': /8/6/5/n/9/1Ac/r/1/5AA/9/6/yACAeAD///7AB/3AT/9AWAxAR//AO/1/xADAF
  'my hand: suit 4': AW/v//AIAI/+/9Ad/8AEASAa/5/9AJ/7/6AD///y/5/6AI/Y/S/9/8AGABAEAQAC
  'my hand: ten-of-clubs': /2AQ/4/6/6/8/3/t/y/6AN/8/2/2AM/5/3AD/4/9/3AQAJAAAOAG/4/9AC/zAAAC
  'my hand: ten-of-diamonds': /6AAAC/8/7/xAP/s/1/6/+/3ALAH/8AO/8AI/2/4/+//AHAGAm///y///6/oAK/9
  'my hand: ten-of-hearts': /zAA/3/nAC/yAL/u/xAJ/9AD/z/z/2///+/2/4AQ/7AC//AIAOAKAN/9///6AEAA
  'my hand: ten-of-spades': ARAB/4/8/9/1ADALACAAATAM/4ABAPAKAA/5AM/x/3/9/9/6///9/4AAAEAH/+AF
  'my hand: three-of-clubs': /7ATAB/w///xAJ/k/6ABAZACAB/+AHAKAMAGAIAC/5AB/2ADAYAA/7///n/6/3/+
  'my hand: three-of-diamonds': /y///+/3AQAHAO/w/t/1AD///8ACACAZ/4AOAB///wAPAGAIAiAN/zAQAKAJAGAI
  'my hand: three-of-hearts': ABAG/8/1AGAMAM/zAL/2AC/6/wAEAGAS/tAH/7/+/7AJAKAHAWAO//AJAQ/vAFAA
  'my hand: three-of-spades': /y/1///0AFAJ/3AAAJAKAPAE/wACAD/6AH/8AIAP/8/+AB/4/3AKAGAP/1AOAN/4
  'my hand: two-of-clubs': AAAH/0/0/x/rAG/rACAAALAKAF/wAKAD///vAI/7/3AO/6ACAa/9/u///u/d/9/t
  'my hand: two-of-diamonds': /xAF/4/u/9AE/9/7AB/uAIAI/z/1AKAE/5AFAF/8AGAQ/p/6AkAJ/x/3AB/z/5/6
  'my hand: two-of-hearts': /r/7AE/oAC/xAT/sAE/5/2AKAK/2AKAJ/2/z/1AF/2AT/+ALAgAE/4ACADAHAMAI
  'my hand: two-of-spades': AN/1/4/1ABAGAMABADADAIAH/2/0/7AK/x//AI/9ADAG/4AQAcAC/8AO/2AB/8/1
  'my score <= -1': AJ/p/0/6AD/4/7/9AIADAR/9AB/qAK/y/9/4AD/0AG/z/4/1/j/+ACAPAHAN/9/6
  'my score <= -10': AJ/jAGAN/+AC/6/y/8/y/1AC/9/w/yAG/5/8APAGAGAJ/x/8/5AV/0AGAA/4AA/6
  'my score <= -11': /7/vAJ/5/+///3/7/7/2APAR/4AAAC/4AG/yAJAK/4AOAH/v/xAIAHAB/5/9/w/5
  'my score <= -12': AE/1AIAC/4/zAB/3/3/4ADARAD/w/+AGAF/1APAFAGAD/9/u/9/7//AX/0ACAAAL
  'my score <= -13': /+/u/w/+/9AF/2///z/7AAAS/u/5AU/5AFAEAM/6AI/3AI/7/8AGADAW/+///4/6
  'my score <= -14': AE/yAA/////0/3AB/2/6AIAN/0/4ABAG/4ACALAFAE/8/2/3/3//AHAK/////8/+
  'my score <= -15': AQ/i/+/2AK/8/xAI/3/+ABAC/6/rAL///1/8/9AN/y/8AEAD/1ABAGALABAA/6AJ
  'my score <= -16': /9/x/y/4/8AH/7AJAKAJAQAI/uACAAAM/1AFANAL///6/1/v/yAN/9AM/0AD/6//
  'my score <= -2': ACAA/7/0AL/2/uAOAA/vAQAS/w/qAK/5AHAB/+AD///oAG/s/h/6/2AL/4/8/9AN
  'my score <= -20': AA/+/z/0/+/9/1AO/x/6AZAl/3/5AS/3AG/8/+/2/+/7/8/w/k/6AEALAEAGAAAJ
  'my score <= -24': AH/9/5/oAX/y/eAb////AkAiAEAHAW/7/y/+AIAE/1/1/u/e/w/9/0AD/vAI/8AF
  'my score <= -28': AF/8AI/tASAC/2AY/yAIAjAe/+/vAT///9/3/+AB/0/+/x/k/mAEAFAR/+AQ/y/3
  'my score <= -3': AL/5/7AB///1/4AG/9ADADAP/w/3AI/7/9AH/7AG/7/6/4/5/q/8AAAaAEAS/2AH
  'my score <= -32': AVAGAJ/pATAK/bAOAG/6ArAmAH/vAj/6/2/3AJ/8/4/w/z/h/e/m/+APAJAG/qAE
  'my score <= -4': AQAAAI/5AA/y//AN/0ADAFAMAAABAN/6/9/y/7/0AB/3/6/w/6/z/8Aa/uAS/zAH
  'my score <= -40': ADAD/v/4AN/2/o/1AAAEAYAf/z/+AE/yAJ/yAA/2/8/3/v/1/6AEACAE/8/9/6/8
  'my score <= -48': /6ACAF/gAPAE/XAnAF/1ApA/AC/vAV/h///0/9/9/7/4AF/b/iAI/6AA/5AL/rAG
  'my score <= -5': AB/z/1/9AJAD/0AN/6AAAPAP/+/1AK/0///3AAAB/9/wAE/7/rAF/3AF//AM/1/+
  'my score <= -56': /8ABAI/gASAG/UAV/z/4AuAqAC/0AD/WAMAEACAG/6AJAD/2/9Ah/y/zACAI/yAG
  'my score <= -6': AF/n/z/rAH/2/4AS/5AGAJAV/7/4AM/9AFAC/6/7AG/x///w/w/3AKAM/4AD/8AO
  'my score <= -7': AN/m/x/3AFAI/2AQAH/yAHAAAB/rAEACAFAAAFAF/y/8/4/+/z/8/9AI/5AW/4AJ
  'my score <= -8': AE/r/2AIAJ/8AAAEAD/4AG/4/z/yAIAKAD/+ADAAAEAFAI/8/y/+/5AMAHAW/2AC
  'my score <= -9': AH/q/3/2/5/4/7AP/8/y/9/6AI/7AKAEAJAAAEAFACAC/7/r/0/9/5AU/8/+/y/9
  'my score >= 1': /5/8AIAL/6/3ADAA/6/3AC/9AF//AEAG/6AB/1/8ACAF/2AM/9AJ/1/5/+/5/+/5
  'my score >= 10': /7/6//AE//ADAI/2/6/9/t/0/3/z/7AK/2/5AA/8AHAL/1AVAEAP/2/0/4AGAI/5
  'my score >= 11': /8AA/5AN/z//AO/9/1AD/w/1/3/3AAATACAF/9/6ABAKACAMAFAT/8AB/7/9///1
  'my score >= 112': /9AR/1Ap/0AMAv/9/4/7/o/lAH/x/zAuACAN/z/tAKAJ//ARAMAI/y/9AA/5/9AA
  'my score >= 12': ///5AGAOABADAPABADAF/4/9/9AC/9AO/3/6/0/3AFAQ/5APAIACAC/1AB/2AH/2
  'my score >= 128': ASAX/7Aj/mAMA2/vAC///a/S///y/oA2ABAHAC/j//AQ/3AjAdAAAAAFAGALAEAL
  'my score >= 13': /7AFAHAG/2/1AQ/1/+AH/8/0ABAAABAK/6AC/4AC/3AIACAS/+AR/3//AB/2AD//
  'my score >= 14': /0/3/+AT/8//AI/5AAAC/v/2/4/9ABAN/4/+/9AD/6AMAAAT/8AQ/0/x/1/z/8/9
  'my score >= 15': /6///7AK/9/5AL///+/+/z/1/0/5ADAPAC/0/3AE/3AV/5AJABAP/7/3ABAAAH/3
  'my score >= 16': /+AGACAU/8AEAXAAACAC/w/+/3/3/1ASAB/6/1/7ADAV/9AKAHAT/w/x/8ACAE/5
  'my score >= 160': AZAd/1AW/pAKApAI/5AE/p/r/+/1/2AzAI//AE/nAH/3/2AIAZ/qAFAT//AA/9AW
  'my score >= 192': APAhALAg/oAABA/w/7/z/w/c/9/v/tBA/7///0/o/5AF//AcAX/q/+AJAN/w/5AN
  'my score >= 2': /5/9/9AN/9/+AIAB/2AB/2AAAGAB/8ALABAF/6/3ACAI/0AJAFAMAA/9/5AAAI/5
  'my score >= 20': /2AA/7AT/8/8AO/1/0/2/1/t/6/6/4AO/2/4/5AE/2AT/8ASACAO/0/5/6/////x
  'my score >= 224': AVAd/9At/tABA//o/3AA/n/f/3/6/mA2/0AL/3/vANAF/zAQAQ/u/3/6AE/5AHAL
  'my score >= 24': AE//ABAK/2/zARAB/9/1/x/zAE/z//AM/2/4/6/4/3AD/yAE/7AJ/y/1///1AF/8
  'my score >= 256': AiAe//Am/v//BD/XAF/2/F/W///2/aBSAHAVAD/0APAEAFALAe/5/zAIAaAW/zAj
  'my score >= 28': /5AKADAS///9AW/6/3AB/v/1/4/2/5AQ/5/9///zAFAUAAASAHAQ/z/0/4/9AB/9
  'my score >= 3': AD/7AEAJAC/8AT/8/+/+/yAE/+/0ACAI/5/+/8/3/5AD/3AO/5AK/6AA/3AF/+/+
  'my score >= 32': AGAI/8AV/x//ATACAAAG/0/yAD/8AAATAE/7/1/uAEAD//ASABAK///+/4//AB/8
  'my score >= 4': AB////ABAEABAGADAE/7/5/6ADADACAL/2AD/2/+/3AFACAJ/9AD/8/8/8ADAF/8
  'my score >= 40': AFAC/4Aa//AFAY/2/3AG/w/p/3/6//AYAFAD/8/7AEATADASAQAE/7AJAEAHAIAF
  'my score >= 48': ACAN/8Ae/+/+Ab/5/9/3/u/r/5/9/yAkAC/8///x//AQ//AZASAL/xAL/6AHADAK
  'my score >= 5': ///4/+ANAA/+AL/4/6AB/5AEAG/5AEAC/z/8/9/8/7AP//AB/2AS/y/z/2AE/+/3
  'my score >= 56': AHASACAg/8/5Aj/3/7/+/p/nAA/1/uAl//AHAC/6/7AW//ASAGAV////AB/9/0AH
  'my score >= 6': /8///7ACAD/8AJ/3/4AD/2/9AF/z/5AI/2AD/9/9/6AI/4AHAEAP/6/3/8/4AF/4
  'my score >= 64': ASAM/+Ar/5/9Al/4/9AG/t/jAH/2/zAo/2AA/+/r/4AM/3AfAIAE/0/8AGAG/0AH
  'my score >= 7': ABAD/6ABAC/0AH/+/+AF/yAA/4/+ABAN/+AFAEAB/+AGABAR/7AK/y/5/5AC/9/0
  'my score >= 8': AAAC/4AI/5/9AH/+AEAE/6/7AAAB/5AK/z//AD/2/9AGAEAI/8AI/0/5/8AD///4
  'my score >= 80': AKAP/+AZ/5ACAi/x/4/4/r/eAB/4/xAtADAI/z/0/7AP/3AYABAP/zACAG/9AEAI
  'my score >= 9': AAAAABAP/6/3AL/8/3/+/x/wAD/8AAAK/5/8/5AB/+AM/8AKADAL/4/0ACABAF//
  'my score >= 96': AEAi/4At/lAIAn/1AC///i/qAB/9/oAq/3AJ///wAKAJ/7AP/9AD/x/1AC/8/8AC
  'my taken: ace-of-clubs': AM/5/7ADAB/7AD/tAHAK/5AFALADAG/+/yANAJAGAE/5/6/z/5AAAHAJAQAUAFAU
  'my taken: ace-of-diamonds': /qAHAN/zAC/1/w/wAG//AJAW///zAL/tAJAD/8AXAE/6AD/y/nAD/0/z/5/2/6/z
  'my taken: ace-of-hearts': AGAZAFAI/7AEAE/1ABADAJADAFAKAG/8/4ABAO/+/+/5/7/v/2AJAI/7/y/2ALAH
  'my taken: eight-of-clubs': AGAH/4AUAG/9AV/+/8AB/r/2AG/0/gAXAAAHAGAGAJAa///9/rAR/1/9/x/o/8/9
  'my taken: five-of-clubs': AI//ACAT/9/7AT/3/3/4/+/4/3AF/rAQ/7AQAIAM/0ACAD/y/5AJAJ/5AOACAGAE
  'my taken: five-of-diamonds': AO/8/6ABADAAABAEAMAJAI/8AHARAHADAG/7AN/5AO/zAO/3/+AMANANAFABAB/8
  'my taken: five-of-hearts': AaALAMAAADAEAAAi//ARAKAFALAP/0/7/4/4/+/i/0ABAA/w/2AK/8AI/6ALADAF
  'my taken: four-of-clubs': /1/qAJAE/7/5/1AA/6/xATASAN/6/z/4/6/+/8AE/9/7AG/4/r/5AOABAE/rAC/1
  'my taken: four-of-hearts': /6/7/5/z/8AJ/4AH/6/5AJ/5/6/8AL/y/x/4AM/1/9/zAEAEAR///2AJALAMAD/7
  'my taken: jack-of-clubs': AVAV//AP/zABAAAYAK///1AFAD/3/0AA/zAL/2/1AJAB/7/z/wAD//AEAD/+/vAN
  'my taken: king-of-hearts': /z/8AAAK/u/1AA/xAFAB/6/v/6/0/2/+AMAE/+AQAGAC/uAd/uAFAI/5/c/5AL/s
  'my taken: nine-of-clubs': /sAV/z//AC/9AK/4/z/yAHAKAL/3/oAMAFAI/yAM/1AGAL/7ANABAAAH/1/qAI/q
  'my taken: nine-of-diamonds': /j/r/+AJAS/x/8/v/4/0AJAI/zACADAE/9AH/3Aa/x/+AL///cAL/+AAALAAAN/r
  'my taken: nine-of-hearts': AV/4AA/1AS/3AAAN/9/7ATAKAGAKAC/4/4/0/6/y/4/4/0/y/5/wAMALAMAF/9AF
  'my taken: queen-of-diamonds': AHAgAA/3/+AEAMAF/xAD/y/5/5AC/yAH/7AN/x///yAOAAAJACAP/4ABANARAAAF
  'my taken: queen-of-hearts': AP/6ALAP/4AAARAJ/2AH/8/wAIAH/oAAAD/3/zAF/yACAF/y/4AH/0/9/6AD/9AB
  'my taken: rank >= 1': /+ACABAJAF/9ABARAAACAGAFAD/+/3AA/2//AA/5ADABAA/w/wABAA/6//AA/x/z
  'my taken: rank >= 10': AK///+/8/7ACADAJABACAHAGAEAB//AA/8ADAE/5/4/9AB///+/7/7AD//AH/1AB
  'my taken: rank >= 11': AKAAAC/7/6AAAI/+ACADAGABAC/9/+AH/2/9/+/+AFAAAEAE/6//ABAJAEAE/4AA
  'my taken: rank >= 12': AKAG/8///6/4///zABACAG//ABAA///7/3AG//AD/8AAADAI/6ADAB/8AC/+/6AF
  'my taken: rank >= 13': AE/9AE/5/0AAAA/z/+AA/6AGAEAE/9AF/yAC//AFACAGAFAD/2/3ABAS/3ACAEAC
  'my taken: rank >= 14': APAN/5AD///2AA/o/7AJACAEAI//AE/2AB//AM/7/5AAAJ/h/0/6AG/+AIAAAI/2
  'my taken: rank >= 2': /+AEACAGAG//ADANAEAAAFAEAEAA/4AC/0AAAA/7ABAEAD/x/x//AB/+//AA/y/2
  'my taken: rank >= 3': /9//ACAFAG/+/9AOADABACAHAE/7/7AA/2/8/8/6AD/9AB/0/4AA/9///8AA/0/2
  'my taken: rank >= 4': /9ACACAHAD/6//ANAAADAFAEAE/8/4AD/0AC///+//AC/+/1/y/+ACAE/+/+/1/4
  'my taken: rank >= 5': /+AC/+AIAD/9ABAIADAAAAADAF/8/3AD/0ABAC/8/+AEAE/5/yADABAB/8/9/0/7
  'my taken: rank >= 6': /7///9AGAD/5ADAGAD/+AFADAC/7/2AA/0/+AC/8/7AD/+/3/1/9AB/8///9/2/3
  'my taken: rank >= 7': /7AA//AI/+/+AAADAA//ACAFAA/6/6AE/7AA/9AA/8ABAB/8/7//AAAA/6/7/6/5
  'my taken: rank >= 8': /+AEABAFAA/+AFAG/9/+AAABAC/8/5AD/0///8AE/8ADABAE/+ACACAH/5AAAA/7
  'my taken: rank >= 9': ACADAEAB/8/7//AEACAA//AHAGAB/7///6/9/8AC/+/+ACAEAE//ACAK/9AB/8//
  'my taken: seven-of-clubs': /+AAAM/1/7AE/9AN/6/3ANAO/8/3/8/7/6AB/+ACAE/5/8/m/w/7/+/1AF/xAB/n
  'my taken: seven-of-hearts': AAAN/1AN/4/8/6AHAAAEACALAG/+/6AN/2/3/2AE/3ACAC/y/gACAG/7AE/w/1AD
  'my taken: six-of-clubs': AVAHAJAL/+ADAAAB/9ACAJAFAHAA//AS///7AD/n/2AEAC/w/vABADAF/8/1AJAG
  'my taken: six-of-diamonds': /x/s/9/uAB/1AAAOAAAIAGAK/x/0AG/+/1AF/3ALAEAH/7///mAG/4/+AA/4/5/w
  'my taken: six-of-hearts': AF/wAFAB//AF//AB/1ADAKAIAH/2/x/v/+/0/z/6AJAE/1/5/+/2/0AG/+AOAEAK
  'my taken: suit 1': AKAEABAF/3////AKAFABAFAIAH/9/0AF/4AA/4/7ABAH/+/v/yAJAB/vAE/0/x/2
  'my taken: suit 2': //AMAKAAAI/7AHAJ///9ACAF/8AI/9AH/+///4/+/8/+AB/4/8ADACAK/7AJ/y/8
  'my taken: suit 3': //AAAAAB/w//ABAH/9ABAAACAF/+/3/7/6/6/6/8AC/9/9AD/vAB/8/7/wADAA/3
  'my taken: suit 4': /9/xALAIAKAC/4AvANALAAAGAEAC/qAE/9//AFAI/9AH/8/H/iAFAK/zAGAEAL//
  'my taken: ten-of-clubs': AUAL/2/7/qAJABALACAFALAD///0AMAN/7AF/7/1/7AAAB/6///1AI/3ABAMAIAI
  'my taken: ten-of-diamonds': ANAFAC/0/5/2AEAJ/4/0///6AIAEAE/vAN/9/6/8/zAF/vAP/+/4AE//AG/+/7AN
  'my taken: ten-of-hearts': /8AR/9/3AIABAHAKAA/5AEAAAEAL/+/+//AD/3/9/3/3/8/6/9/sAGAJ/1AB/2/6
  'my taken: three-of-clubs': AC/xAK/+ACAD/yAX//AHAYAaABAKAI/p/7AAAE/uAHABAH/l/6/1AK/2/7AD/+/8
  'my taken: three-of-diamonds': ASAKADAH/6/5/9AO///4AE/7ABAI/zAA/7/1///1AEAKAL/sAIAN/5/+/5/2/9//
  'my taken: three-of-hearts': AD/1AG/1AF/+/9ANAG//ASAIABAC/+/4/+/7/1/8/4/9ABAA/3/z/7AL/8/+AN/4
  'my taken: two-of-diamonds': ATAFAI/9/+AB/9AZAG/+AI///5/z/0/+ACAIAF/pAB/6/7/i/jADAC/+APAK/0//
  'my taken: two-of-hearts': AFAE/+/6AH/x/6AQAAAD/6AQAC/3AF/+/3AA/9AA/8AF/z/0/sAF/4/1/2/u///o
  'my tricks >= 1': AC/1/4/0/3/6AGAA/1AAAFALABADAIAF/2/4AE/2/8AA/8AN/+ADAAAKAD/6/8AC
  'my tricks >= 2': AE/8/6AH/5/7ALABABAI/8AKAEAB/7AA/w/6/+AAACACAHAC/7/6ADADAF/3/y/5
  'my tricks >= 3': //AD//Aa/9/xAKAHAQAM/+AH/8/4ABAE/6AIAGAKANAFAF/v/qAAAHAN///6/5/2
  'my turn': /5/6/4/+AF/3AM/9AB/1///9/0/5/+AJABACABAE/+///5AEAIAF/1AH/2/5/5/3
  'own distance <= -1': AGAB/3/tAEAEAFAJ/5//ANAS/5/9AJAH/6AA/8/8AG/2/4/p/5/6/6AB/4///5/6
  'own distance <= -10': AH/6AC/0AGAG/9AJ/1/9APAO/2/6AXAD/6/+/3/+AB/2AG/o/4/3/8/8/+AC/0AC
  'own distance <= -11': AI/9AA/rAIADADARAE/3AHAJACAFAG/8ADAA/6/7///8/9/z/1/7/9/+ACAF/2/+
  'own distance <= -112': AT/vAF/lAI/7/xAWAAAGAYAX//ACAl/2/+AN/0/wAI/c/3/a/X/T/6Af//AQ/5AL
  'own distance <= -12': AH/9AI/vAFAE/5AN/1/8AGAK/4//ARABAC/4/7/4///0AG/u/x/3/0AFAFAH/2/5
  'own distance <= -128': AQABAH/rAN/8/wAQ///6AeAgACAAAmAA/xAG/6/q/7/c///e/m/Q/yAh/+AHADAP
  'own distance <= -13': /6/1AG/u/9/2ADAF//AIAQAV/8/+ASAE/7/5ACAA/8/zAB/o/y/0AC//AF/5/wAF
  'own distance <= -14': AF/2/6/3AF/8AEATACAFAIANAG/+AI/5AB/3/3//AF/5/9/o/u/0AA/9ADAF/5AE
  'own distance <= -15': AC/3AG/1AE/4ABAP/3AGASAIADAEALAF/8/2/6/+/8/3AI/v/u/1/6AA/6/4/5/3
  'own distance <= -16': AF/9///2AGABABAPAFAAANASAFADAL/4/1/1AD/3/6/9AA/p/x/v/zAFADAG/9AG
  'own distance <= -160': ATAHAH/m/8AE/1AX/7/6AdAbAEADAcAO/+/8/1/lAE/W///d/i/D/yAqAG/+//AO
  'own distance <= -192': AMAH/4/o/yAOADAl/6AGAhAQAG/4AhAE/2AN/7/iAG/R/z/f/Z+5/9AlAE//AAAL
  'own distance <= -2': /////7/z/9/4AHAM//ABAJAIAG/+AI/7/2/+AC/3/4/7AB/q/4/x/4AG/9/6/0/5
  'own distance <= -20': /8/3/8/w/+/4/8AWAC/3AKAT/9/8AP/9/6/8/0/y/4/9AC/n/1/wACAB/6AB/2/7
  'own distance <= -224': AN/+///Y//AI/zApAC/6AqAk/4//AyAC/1/6AE/l/6/O/z/Y/W+9/+Ab/9ADAAAO
  'own distance <= -24': /5/8AC/tAJ/3/3ASADADAVAS/0AFAM/7/9AD/6/+/8/vAB/t/q/t/6AH/9AG/5AA
  'own distance <= -256': AXAF/8/VAFAI/4Ap/5AFAlAl/2/+A0AP/4AG/x/mAN/A/1/Y/p+jACAyAKAS/0Aa
  'own distance <= -28': AD/1/+/pAHAC/8AG/2AEAZAe/7/2AX/z/9/2/7ABAC/s/6/f/l/m/1AD/5AG/+AB
  'own distance <= -3': AE/4AF/zABAB/7AI/0AEAHAO/5/6AKACACAC/3/7/8/9/+/o/2/8/0AHAA///x/8
  'own distance <= -32': ///3AI/0AE/2/wAV/+AHALASAD//AN/8/3///4/3AC/u/7/d/p/q/3AKADAG/x/9
  'own distance <= -320': AbAP/5/p/0AC/9Ag/v//AfAQ/9/5AqAS/8ARAG/nAB+2AB/Z/l+p/5AqAHAG/yAR
  'own distance <= -384': AVASAM/e/7AV/5AbAA/1A2AsAN/yA5AJACAK/9/p/5+zAE/j/g+kABArAbAR//Af
  'own distance <= -4': /7ADAB/zAJAC//AN/1/6ANAEAFABANAB/4AC/1/6/9/+///0/y/4/7ALAHAD/7/4
  'own distance <= -40': /8/sAG/mAC/7/tAd/7AHASAXAE/9Aj/vAB/9///v/8/n/2/Y/x/iAAAJ/0/+/3AC
  'own distance <= -448': AgAFAB/VAGAO/rAeAEAGA6BAAK/7A3/v/1AHAE/wAE+8/2/M/W+pACAZAXAE/8AV
  'own distance <= -48': AB/1AC/hAMAA/pAW/+/9AYAjAIADAZ/z/+AGAC/3AF/h///d/h/n/5AOAFAGAA/+
  'own distance <= -5': AH/3AF/xADAEACAN/6//AGAMAGAEANAIADABAE/x/+/3/5/x///3/3/+/9AF/7/9
  'own distance <= -512': AXAW///qAAAWAMABAI/6AQAPAN/+AaAJ/8AR/8/lAN/aAH/o/w/SADATATAdABAY
  'own distance <= -56': AN/r/9/lATAF/tAXAD/8AXAhAA/9Ah/3/3/7AA/1/3/f///a/j/Y/5AQADAN/5/8
  'own distance <= -6': /8/7/6/yADACACAN//AHAFAL/4AAAU/7/9AA/9/5/4ADAE/w/y/+/8ALAGAC/6//
  'own distance <= -64': AH/zAI/kAW/4/tAdAHADAfAeAE/5Ae/z/0/+/2/8/4/W/7/e/l/b/0AXADANAA/7
  'own distance <= -7': AJ/9/8/uAD/1/8AQAD/6AKANAE/9AQAD/9///1/0AD/3AF/v/1/7/2AL/8AL/8AG
  'own distance <= -8': AA/6/5/5AA///8AO/7//ASAJAF/4AI/6AD/7AA/3/6/x///3/4/3/4AF/7/9/5/6
  'own distance <= -80': AJ/yAH/kAQ/8/yAV/8AJAjAeAAADAl/3/6AB/+/y/7/cAD/f/i/ZACAcAAAK/5/+
  'own distance <= -9': /6/4/+/vAH/0/2AL//AFAKAFAB/7ATAD/8AE/5/9/6/6AC/u/u/3/3ACAC/8/3AE
  'own distance <= -96': AN/2AH/jAN/7/3AQ/9/9AfAVAJ/6AnAC/2///4/tAJ/e/5/g/g/R/+AfACAD/5AI
  'own distance >= 1': AH/1AEAB/7AB/8AF/0/sAOAB/5ACAD/4/9AL/6AJ/5/+/uAC/1AC/1/+AF/9ADAC
  'own distance >= 10': ADAB/yAO/+/2ASAE/////4/3AC/t/tAU/7AHAHAOAHAS/zAjAMAX/y/0/zALAKAE
  'own distance >= 11': ACAB/2AIAGAGAIAX/4/9ALAPAE//AYALAEAK/8AH/wAJ/xAH/6AP/zAOACAGAJ/7
  'own distance >= 112': /7ANAAA8/5/8BK/gAG//+5/I/0/2+2AqABABAGAS/0BA//AoAzBN/w/2/2AC/z/z
  'own distance >= 12': AD/wAG/+/8AJAAAV/+/7AIAL/9/6AYAJAI/6AI/+/wAD/+AC/qADAAAIAC/9AGAF
  'own distance >= 128': /5AN/5AxAI/7A7/ZAFAG/I/F/2/9+wAdASAAAKAR/wBC/xAyA4Bf/1/jAD///3/7
  'own distance >= 13': /6/2/3AQ/2/7AFAL/v/+AL/2/2/0AE/1AA/3AAAJ/4Aa/uAJ//AZ/9/7AB/8AJ//
  'own distance >= 14': /5ACAFAOAF/zANAM/z/r//AA/v/3AE/5ACAEAEAN/yAL//AV/5AY/7/uAEAGAE/3
  'own distance >= 15': //AJAGAQ/2/9AJAR/x/2AA/y/3/s/3AEAM/4AJ///1AU/wARAJAK/6/+/uADAH/+
  'own distance >= 16': /+AIAAAN/6ACAUAS/x/0AJ/3/+/8ADAJ/7ADAJACAHAW/qAa/+AXAHABAE/6///1
  'own distance >= 2': AJ/7/zABAA/zABARAD/yAJAAAA/yAC/9/yAMAA/3/y///0AI/8AT/4ANADANAF/3
  'own distance >= 20': /vAa/5Ao/s/xAk/5/1/6/g/g/3/t/pAdAD/x/0AD/2Ac/xAfAOAx/4/0/5ADAIAC
  'own distance >= 24': /2Aa/9A4/8AAAs/i/+/0/j/T/x/5/UAXAE/+AFAS/6A2/8AxAoA7/5/n/9/sAS/4
  'own distance >= 28': /yAg/yBD/0AFAh/U/y/4/m/i/2/+/iAkAR/zAKAG/5Ao/0AqAiA9/5/h/z/3AO/9
  'own distance >= 3': AD/4/0AMAE/5ALATAB/rADAF/z/4/+/9AI/9AK/4/x/5AAAGAEAO/9/9/5ACAKAB
  'own distance >= 32': /qAP/1A8/4/0Aq/t/8/z/s/0/y/3/sARAD/9AHALAFAo/6AoAUAtAI/x/x/6AX/w
  'own distance >= 4': /7/9AAAL/+/3AKAFAH/vACAI/5/0APALAA/6/4ADAH/9ABAI/2AKAGAIABAIAB/5
  'own distance >= 40': /pAd/3BGAC/vAq/p/6/9/q/sAG/2/cAXAC/vAKAKAFAu/vA7AlA2/8/t/6/qAD/n
  'own distance >= 48': /uAO/6A8/2/uAt/U/y/t/R/cAD///gAdAS/4/0AT/yA5/2A+AgBNAH/e/t/tAD/j
  'own distance >= 5': AP/3/6ANAEACAAAYAB/0AF/+/3ADAJABAA/5/7AE/6/5/5AF/4AH//AG/5ACAFAK
  'own distance >= 56': /qAS/6BR/1/vA8/H/1/+/N/A/w/z/UAzAJ/1/0AFAEBJ/vAxAvBE/w/mAC/o/0/0
  'own distance >= 6': /+/v/v///+/3AKAX/5/rAJ/0AF/2AJ/8///9/4/1/zAJ/1AJ/zAF/9AS/+AEAO/6
  'own distance >= 64': /zAl/vBN/z/5BF/iAH/5/M/Q/+/q/MArAV/4/2AN/9Aw/oA+A3BFAH/t/rAA/w/2
  'own distance >= 7': AJ/s/4AI/8/9/9AXAF/1AGAC/7/2AC/7ADAA/6/4ABAF/yAOAB/7ADAP/2ALARAF
  'own distance >= 8': ///rAAACAKAAACAI/8/6AFAK/3/wAA/+/8/4/9/3AAAG/8AMABAI/7AC/4/+ADAB
  'own distance >= 80': /1AjACBM/8ABBD/j/v/4/I/NAA/5/SArAB/5AEARADA3/yAvAtBQ/1/z/9/t/r/x
  'own distance >= 9': AFAK/+/8/3/zAJAE/yAB/8/rAB/8/7ATAN/+/6/8/6ATAAAbAMAS///3/uACAH/8
  'own distance >= 96': /1AEAGAzAJ/9Ax/d/x/3/I/O/2/y/OAdAC/0/3/9/8Av/3AZAmA1///3/0/6/w/4
  'own score <= -1': /8/rACAA/+/3/wAD/1/xAM/+/z/s/7/4AIADAP/x/8AA/y/4/v/8/7AL/yAO/+/7
  'own score <= -10': /4/j/5/3AP/1AB/8/8AEAAAMAB/p/3/9/z/wAQAC/2AG/2/+/7AJ/7/8/uAAAEAE
  'own score <= -11': AG/sAEAEAK/+/3AB/xAAALASAA/q/9///0//ANAFAAAHAB/7/zAYAI/4/7/7/4AF
  'own score <= -12': AD/0/3/8AK/8/4AI/1/7AIAQAE/zAMAB/7/3AD/+/5/1AH/wAAADAEAZAAAG/+AP
  'own score <= -13': /9/uAGAA/8AI/y/7AIACARAL/4/+AFAC/2/9ACAK/1/3/w/4/t/6AMAY/z/8//AH
  'own score <= -14': /6/mAD/6AK/2ABAB/7ACAFAO/y/rAP/+/4AA/5AC/2AH/y/2//AE//AV//AO/3AD
  'own score <= -15': AG/l/9ABAS/9/yAB///6ADAE/5/tAHAA/0/yAKAD/2AG/3/5/6AF/3ALAHAA/y/6
  'own score <= -16': /7/6AG//AD/8//AKAEABAKASAGAA/8AC/4/wACAAAG/5/y/7/8AB//AQAHAQAD/9
  'own score <= -2': AP/yAI/v/5/9/0AT/+/5AdAEAF/xAR/+/z/w/3/6/x/9AF/q/mABAAAYAF/+AAAA
  'own score <= -20': AL/5/9/4AH/z/kAUAJAIAXAWAE/4Ae/0/3AHADAI/9/1/z/t/p/s/8ARAAAG/wAU
  'own score <= -24': /5/q/4/sAD/1/lAP/wAAAhAa/y/0AS/yAH//AQAAAC/oAC/r/w/5AKAM/2AGABAD
  'own score <= -28': AL/3AG/1AL/z/xAd/+AIAfAn/6/wAR/sALAA/9/+/w/6/0/k/mAC/3AQ/8/+/zAB
  'own score <= -3': AW/x/8/9AF/9/5ACAD/7AHAD/5ABAFAE/2AAAJ/3ACAA/5/z/7/3/6AK/+AHAAAH
  'own score <= -32': AG/w/y/3AIAB/tAPAIABAlAg/x/6Aa/vAM/yAFAIAG/wAF/l/o/uAIAT/+/8/5AE
  'own score <= -4': AMAB/3/uAA/4/zAG/4ADADAPAG///7/7//AJAI/5/8/1AJ/8/s/xAIAY/9AK/1AM
  'own score <= -40': /9AL/4/+ADAL/yAJAH/0AfAY/yADAM/tAG/y/8AEAEABAD/i/1ACAFADAC/+/mAL
  'own score <= -48': APAJAI/vAMAC/ZAg/+ABA3A1AH/7AJ/c/5/8AFAJAG///v/n/xAH/7AH/5AL/nAL
  'own score <= -5': /+/6AD/w/6/2/2AV/w/0AWASAD/6AO/5/4/2AD/2AF/0/0/t/rAEALAP/5/+/7/+
  'own score <= -56': /4AGAL/dAa/5/PAcAI//AcAu/5AG/7/d///1/1AC/3AA/y/6/8AoAJ/r/3AJ/n/z
  'own score <= -6': AE/jAF/sAE/5/4AQAE/8AYAKAF/6AD/4/8/7/7/1/2/+AJ/x/0/5ABAP/7AH/7/+
  'own score <= -7': /8/7/zAJAH/+/1AB/8AGAKALAE/u/7AA/2/8ACAF/w/8AB/1/l/1/4ALAFAX/3AO
  'own score <= -8': AK/2/8///9AA/7/6/8/3AEAK/w//AAAHACABAP/3/7/0/4/5/4AB/8AR/xAH/4AH
  'own score <= -9': /8/v/4/1ALABAAAL/1/6/7AOAC/vAAAH/yABAKAIAIAA/4/s/zAI/+AJAFAU/1AD
  'own score >= 1': /6/0/6ALAG/6AKAF/4/6AA///7/4AJAC/2/7/4/6/9AM/7AJ//AB/4/0/1/4AE//
  'own score >= 10': /4AE/6AHAEADAH/2/8/+/z/3//AC/3AKAAAFAA/7/8AK/9ARAGAMAB/3/7AGAG/+
  'own score >= 11': ABACAIAP/8/7AW/9ACAC/v/1/9/2AAAI/5/9/4/2/2AI/3AXAHAM///2/2/3/5/+
  'own score >= 112': AGAhAAAd/lAOAz/1/9/4/f/Z/4/0/0AjAC/5/7/k/4AT//ATARAC/2AAAG/0AEAB
  'own score >= 12': /0/9/9AH/1ACAN/7/4/6/2/9/4/9/+AH/5/+AAAB/7AF/5APAFAG/y///9/2AA/4
  'own score >= 128': ATAYAEAm/j//A3/zAA/3/Y/UAI/v/hA2/0AK/8/zADAX/wAnAR///4/5AA/5/5AL
  'own score >= 13': AA/+/+AGAE/6AO/5ABAA/4/8AE/2AEAK///7/2/4/7ALAEAJAHAK/1/z/4/z/+/7
  'own score >= 14': /6/8/8AR/5ADAV/1/6/4/3/5/1AD/8AP/9AAAC/7AAAPADAM/+AK/1/0/2/+///y
  'own score >= 15': /6/4/9AJABAAAQAA/zAD/3/0/3AC/3ABAF/1/4/5/9AMACAI/6AQ/5/6/6/zAF/8
  'own score >= 16': /2/9AHAU//ACAO/+AB/3/6/6/2AD/1AI/3/9/9/+ABASACAN//AW/5/3AB/2/9/0
  'own score >= 160': AWAm/3Af/pAGAwAI/8/9/o/sAD/8/4Au/9AC/z/gAA/s/5AEAR/f/vAX//AH/8AY
  'own score >= 192': ATAoADAn/nAKAz/i/5/5/m/TAI/u/0A9ABAN/z/o/8AD/9ArAa/1AEATAX/2ABAQ
  'own score >= 2': /7ABADAEABAEAN/5/8AC/+/3AE/5/8AH/+/7/4AD/9AR/2AJ/6AE/3///+/2AD/8
  'own score >= 20': /7/8/4AY/2ACAe/z/1/4/t/y/6/8//AO//AC/1/7AFAP/5ARAAAH/5/6/7ABAD/6
  'own score >= 224': AUAcAJAi/2AAA4/g/wAJ/t/iAF/3/sA5AFAG/+/1ANAG/6AKAV/3/5AGAH/9/8AW
  'own score >= 24': /6AC/3AMAB/0APABAD///0/3/6/4/6AKACAC///7/+AM/yAD/8AO/7///9AB/1/7
  'own score >= 256': AQAxACAq/sARBI/YAE/3/a/SAF/4/XBN/3AEAG/qAL/8AFAUAd/9/4AIAJAV/9AU
  'own score >= 28': AF/7AIAN/+ABAV/7/zAE/v/x/0/2/8AQABADAE/z/+AR/9ASABAJAB/6AC/1/+/9
  'own score >= 3': /9/6AAAF/4AEAU/9///1/7/5/6/1/+AO/8/4/8/1/8AKAAAKADAGAA/7/6AAAF/6
  'own score >= 32': /8AHACAP/7/7ARAF///6/0/6/5/2AEAOAD/1///x//AKABAPABAC/1/7AAAD/3/9
  'own score >= 4': /8/+AFAA//AEAOAEACAC/4AD/4/2AAAH//AB///7ABAEADAJAEAD/2/9AD/7AE/6
  'own score >= 40': AH/6AHAT/wAFAX/1/4AH/r/o/8/6/2Aa/2/5AD/8/8ASAAAZAXAFAAAEAGAI/7/9
  'own score >= 48': AAAIACAf/1AHAW///4/8/q/v/4/4/6Aj/2/5/9/1//AM/6AVAQAQ/2AKAAAK/9AM
  'own score >= 5': /+/5/6AK/+ADAQ/7/9/4ABACAEACAGACAD/4/6AD/4AP/5AG/6AR/5/1/7////AA
  'own score >= 56': AMAL/4Ag/0AAAb/2/3/5/x/j/7AC/1An//AHAD/0ADAQ/5AgARAP/1AA/4AFADAD
  'own score >= 6': /9/6/3AKAG/5AGAFAE/9/7AF/9/6/9AK//ABAEAA/4AQ/8AO/+AI/4/1/2/4AG/z
  'own score >= 64': AGAUADAl/2AJAl/yAAAF/v/q/8/5/tAh/5///5/3ADAW/9AcAEAR/3//AJAL/6AC
  'own score >= 7': /5ABAAAK/+/0AOAD/5/+/9/6AGABABAJ/3/+AF/2/7APADAP/4AR/2/8//AHAH/9
  'own score >= 8': AD/7/4AH///7AR/6ADAD/5/6/8/7AFAC/5/+/5/9AAAFADAU/6ATAA/3AB/8AG/1
  'own score >= 80': AKAVAAAn/sAIAq/u/+/3/n/l/4AC/uApAB//AE/4AAAW/7AeAKAG/9/8/7/3/4AA
  'own score >= 9': /9/2/6AQ/7/5AU/1AD/+/6/0/6AC/2ARAC/9/6ACAEAG/4ALAIAK/6/0/+AH/9AA
  'own score >= 96': ADAm/6Ai/gACAj/5/z/2/v/kAJ/+/nAv/////+/xAIAQADAPAEAN/8/5AK/+/2AF
  'rival distance <= -1': /8/8/zAF/9/6AM/0/6/3/5/8/6/4/0AA/9AA//AHAEAP/9ABAKAM/3/6/9/4AE/1
  'rival distance <= -10': AA/+/7AQ/7/8AL/z/0/+/5/6AB/1/2AP/8/9ADAA/6AK/7AQANAM/3AB/0/7AB/x
  'rival distance <= -11': /9/2/2ASAA//AR/0/7/3/1/9/z/yADANAA///1AF/+AE/+AQAKAI/1/7///+AA/5
  'rival distance <= -112': /x/z/8AZAC/xAF/Y/4AA/t/z///r/lAG/6/8/0AK/yAlACAPADAuAA/P///oAI/y
  'rival distance <= -12': AI///1AI/3/3AD/s/8AB/y/2/8/6ADAE/7/7///7/2AEABAIAHAO/3AI/3/4AC/9
  'rival distance <= -128': /z/u/8AcAB/uAF/T/1AD/0/u/4/4/q///5/8/7AZ/5AjACAW/+Ay/5/J/t/vAG/j
  'rival distance <= -13': AE/uAAAGAB/8AM/q/5///6/9/0/7/8AC/y/5AC/+ADASAEAQAGAQABAB/5/8AF/+
  'rival distance <= -14': ///y/2AI/6/9AE/x/3/y/3/8AB/7/4AO/4/1/+AAAAAJADAPAGAI/2/5/z/4///v
  'rival distance <= -15': AA/x/+AEAA/wAD/y/1/9/2/0/2/v/4AH/4/5ADAF/7AMAGAKADAWADAA/9AAAC/y
  'rival distance <= -16': AA/2ACAJ/8/3AL/y/7/y/9/0/9/0ABAD/7/9/2AHAAAHABAQAEAN/8AG/1ABAD/v
  'rival distance <= -160': /o/r/yASAO///+/M/x/2/4/7AA/3/s/7/v/0//AX/yAw/4Ac/3BB/+/E/y/qAG/e
  'rival distance <= -192': /n/1/3AcAOAB/8/Q/+/3//AD/+/6/p/y/7/xAAAe/0AiAHAaAIBE/z/O/1/yAP/r
  'rival distance <= -2': AB/6//AHAD/3AM/0/w/0///4AB/5/3AJ/4ACADAGADAGAHAIABAK/5/6/9/0AC/9
  'rival distance <= -20': AF/z/9ACAA/xAN/s/4AC/9/9/9/9/1AG/7AA/7AB/9AJABAKANAJ/zAB/7AC/9/0
  'rival distance <= -224': /s/m/8AhAV/0AS/G/z/+/y/6/6AB/PAF/s/wABAZAAA4AIAhANBFAE/A/x/rAF/j
  'rival distance <= -24': AC/o/xAK////AA/y/3/z/2/6/7/8/7AIAAAF/3//ABAKAEAGADAT/+/0/5/0AF/0
  'rival distance <= -256': /f/nAAAhAf/u/7/KAE/5/4/4/z/2/Q/y/6/5ANAgACBGADAiAIBd/5+o/y/sAO/c
  'rival distance <= -28': AC/pABATAB/8AE/u/0/0/3/0///s/9AE/zACAFAH/0AIAGALAIAa/2///z/3AI/u
  'rival distance <= -3': AB/4/3AE/2/0AD/1/vACAB/8/8/u/2AP/y/8/3AG/zAHABAMAHAK/9AC/+/7AH/y
  'rival distance <= -32': /8/z/0ARAG/6AE/r/8AD/8/1/6/2/xAJ/7ACAAAF/8AO/8AXADAX/5/2AA/3AL/v
  'rival distance <= -320': /m/2/7AVAl/r/2/X/y/8/5AAAG/3/N/n/7/2AHAj/3BFABAR/+Ba/6+d/n/cAT/f
  'rival distance <= -384': /p/v/6AgAt/u/4/N/z/6/q/w/0/z/H/q/7/6/8Aj/7BKAAAhANBY/5+v/p/dAP/e
  'rival distance <= -4': AD/9/7AG/3/0AG/xAA/5/5/5/3/s/3AP/1AA/7ABADAOAAALANAR/1AF/z/uAA/2
  'rival distance <= -40': /4/tABAV/7/+AP/vAB/5/s/2/9/7/2AK/9/4/4AM/+AY/5ATANAZ/7/z/6/yAB/r
  'rival distance <= -448': /s/t/+ASAd/8AB/K/z/y/s/j/8/v/J/y/1/6AGAXAFA/AHAY//BJAF+//2/tAM/f
  'rival distance <= -48': /9/4/zAUAA/xAJ/q/6/7/4/w/y/t/1AE/6/6AGAIAAAb/9AYAFAl/9/z/2/0AG/q
  'rival distance <= -5': AC/u//AF/6/+AC/3//AC/+/5/7/v/7AJ/6/9/3AE/zAM/3AHAHARAA/6/2/wAG/7
  'rival distance <= -512': /s/y/5/zA7/3/i/s/y/9AaAP///+/k/Y/2/y//Aa/1Ad/9/r/5Au/x+//1/zAH/n
  'rival distance <= -56': /4/+/xAY///wAI/i/8AD/x/o/1/v/2AH/2AA/6AR/6AZACAeAKAh/4/s/w/0AM/z
  'rival distance <= -6': AC/0/+AQ/7AAAG/w/y/yAB/9/6/0/0AP/wAAAF/8AEAM//AGAIAO/3///5/y///4
  'rival distance <= -64': /1/+/wAd/7/vAQ/l///4/r/k/w/0/rAM///0/7AD/5Ad/5AbAWAvAD/j/u/4AX/l
  'rival distance <= -7': AE/8/+AL/5/9AE/v/7/zACAAAB/u/3AD/+/4/6/9ACAM/3APABAM/+AD///x/8/1
  'rival distance <= -8': /6/5/7AK/6/wAL/z/7/2/6AA/7/x/7/+/x/6/2AA/1AO/3ACACAOAA/+AC/0AB/1
  'rival distance <= -80': AA/9/4AXAB/5AS/l/7AC/m/q/x/4/nAB/4/+AFAM/+Ak/+AiAWAs/z/Q/t/3AL/q
  'rival distance <= -9': AE////AN/7/0AP/x/3/z/+/0/7/w/0AK/xAF/4///8APABAKAFAP/9AG/y/+/8/5
  'rival distance <= -96': /z/z/8AdAA/xAJ/c/+/8/u/5AB/u/j/8/x/2AAAH/1An/7AQAKAs/x/S/9/4AK/u
  'rival distance >= 1': /yANAO/sAAAGAY/+AD/7ABAGAQAH/xARALAA/7/5/5AC/7//AVAE/+AM/4/7/xAA
  'rival distance >= 10': /8/7/8/jALANAFAaAN//AUAiADAOALAD/y/+/8//AD/2/1/sAA/+AKAIAHAFACAB
  'rival distance >= 11': /y/2/9/4/4AGAY/+AIABAAAAAC/6/3AfAC///5/1/2AY/1ARAVAWAJ/8/9AIAEAN
  'rival distance >= 112': AEAMACAAAFAN/kAt/2APBOA2//AFA//wAC/+/2/tAH/E/z/h/n+2/9Ag/6AUAEAG
  'rival distance >= 12': /8/2/+/x/9//AZ/6AP/5/w/8AEAN/6AZ/2AA/3AI/5AX//ADAWAUABAEAPAB/3//
  'rival distance >= 128': AV/5AJ/sAK/8/YA9/8ACBHBDAE/+Bh/0/2AG/1/6AE+2/z/1/p+gAKAqAFAh//Af
  'rival distance >= 13': AD/vAD/q/+AEANADADANAOAKADANAHATAEAMAB/8AF/6/9/1AWALAAAUACAE/9AG
  'rival distance >= 14': /2/3AR/pAF/+ATAEANAE/+AP/6ANAFAS/9AD/7/yAB/+ABAAAO/+ADASAOAEAEAL
  'rival distance >= 15': /7/w/5/sAN/9APAKAC//APANAEAP/3ASAD/5/1//AAAM/uACAbAE/8/7AOAD//AQ
  'rival distance >= 16': ///s/+/iAJABAQAN/8APAIAU/////5AM/9AIAH/9/1AI/5AAAY//AIAEARAD/2AO
  'rival distance >= 2': /wAHAK/n/4AEAp/2AGAL/9AEAJAP/7AdAKAM/4/6/4AP/2AGAPAQ/0AL/4AFADAN
  'rival distance >= 20': /+/oAF/eAOAC//AbAKAHAnAlAK/+AbAI/xAH/7/5/7/3/+/i/2/z//AM/6AE/0AS
  'rival distance >= 24': AO/0AM/dATALADAdAGANAgAp/+ALAf/7/7AC/+/3AE/z///hAA/rAAAHAFAW/2AS
  'rival distance >= 28': AG/tAL/mASAIAGAP/8ANAmAj/8/7AgAC/u/4/7/0AL/x/4/f/4/9AGAMAMAV/0AU
  'rival distance >= 3': /0/6AG/qAKAJAc/9/8/8/6AE//AF/9AQAN/6/9/2ABAD/0AIAOADAL/8/8/3/3AO
  'rival distance >= 32': /5/nAA/pAHALAUAe/6/4AcAfAL/9ANAQ/1/7/2/v/9/zAH/fAJ/t/1AD/6AO/rAT
  'rival distance >= 4': AAAB///uACAIAT/4ALABAGAJAOAF/9AcAIAAAAADAEAQABAGAcAL/5AB/2/+/+AK
  'rival distance >= 40': AIABAQ/xAKAMABAjAPAKAkAkAAABAeAAAE/7AH/n/0/w/1/f/4/y/+AYADAL/dAU
  'rival distance >= 48': AQAB/6/sABAA/6AeAIAJA1AhAKAKAnAP/+ADAH/gAA/mAA/o/q/X/3AfADAf/lAS
  'rival distance >= 5': /4AGAG/s/5ACAU/+AM/5AA/8/7AQAAANAMAD/5///8AO/tACAPAIAC/5/7/6AAAD
  'rival distance >= 56': AM/8AA/sAC/7AGAc/7AAAyAwAN/6A1AD/6AN/3/u/0/q/4/n/9/m/3AOAQAO/tAY
  'rival distance >= 6': /1/4AM/uAJ/3AS/+/6AAACAD/5AF/+AJ/5/6AIALAAAL/2AKAdAC/3/8/1/5AG/8
  'rival distance >= 64': /9/x/+/7AcAIADAaARAIA0As/5/9Ax/5/6/+AH/r/5/k/4/n/s/W/9AY/5Ac/tAW
  'rival distance >= 7': /w/6/4/pAH/9AZ/+ADAI/3AKAC//AFAMANAL/0AA/2AQ/vAFAWAO/4////////AC
  'rival distance >= 8': /6/7AB/y/5/4AN/8/9ANAIAN/6APAIAZAK/8AD/+//AN/1/5ASALAIAEAF/5/9AC
  'rival distance >= 80': AH/zAJ/9AMAJ/xAiAHADBWA/AI/3BP/qAH/5AJ/0AL/dAC/v/j/OADAVALAbADAH
  'rival distance >= 9': AA/z/8/bAMAL/8AfARAPAYATAJAFAOAF/3/2/5AD/2/2/0/6AAAD/2ADAEAUAGAA
  'rival distance >= 96': AN/7/6AIAOAE/iAaAMAJA8A8AIABA//2AI/x/2AF/2/Y/v/v/g/JAJATACAWACAK
  'seat +1''s bags >= 1': /w/v/5AHAKAA/0/oAB/5ATAY///xAD/hAB/7/+/7/9AgACAE/7A0/z+v/5/v/z/t
  'seat +1''s bags >= 2': /3/q/2/7AE/5/a/IAA/+AdAk/8/+/4/KAB/6/7/xAEAlAE/j/aBIAD+O/5/u/5/X
  'seat +1''s bags >= 3': /w/jABASAN/2/b+B/2ACAWAYAD/2/5/N/1//AHACACAh/9/O/LBC/1+eAD/m/v/X
  'seat +1''s bags >= 4': /V/P/5AQAz/z/A8zAD/1AyA3AF/2AC+0/6ABAEAXAHAdAV+4+sBR/6+e/l/K/4+8
  'seat +1''s bags >= 5': /R/A/6AXBA/9+x7nAHAEA7BLAD/6AR+v/s/8AHAc/9AAAS+U9yAw/1/J/s/RAK+3
  'seat +1''s bags >= 6': /4+z/+/1A7/3+P7CARAMB1BnABAHBV+K/j/6//ADAI+5Ae9T9C/X/8AM/v/mAA/Y
  'seat +1''s bags >= 7': /s+lAI+1BZ/+857LASAKDKDWASALDI9N/iABAPAOAC9wAe8L8R+DABAp/5/zAL/d
  'seat +1''s bags >= 8': AR+ZAS88BYAL67+JACANFTFOAKAJFX8G/pAQAK/p/276Ae7y8h78ANBdAKAOAR/4
  'seat +1''s bid >= 1': /tAH/2Au/6/0AJ/mAA/3/////7/8/5/6/5/5AF/8/3AT/2At/4Ag/7/e/3/6Am/d
  'seat +1''s bid >= 2': /6/+/5BE/f/4BD/9/5/3/N/Q/7/4/MA5/0/+AD/8/+Ap/6BUAoAmACAEAIAGAb/z
  'seat +1''s bid >= 3': AB/f/9AIACADA8B0AD/2/V/I/1/4/cA3/3/2ADAB/5AaAFCWCyAM/+A3AWAUAVAC
  'seat +1''s bid >= 4': AB+oAI7FBrAF4eGWAMAMINIo/1/8H86o/jALAF///y7iAQ+N+37iADAbAZAcAJAR
  'seat +1''s bid >= 5': As+T/850CEAE1YISANAULZLo/4AJLC4d/iATAL/oAH5pAR8k9O54ADAiAlA+APA6
  'seat +1''s score <= -1': /5ATAGAeAI/9AV/p//AK/7ANAO/9/2AZ/5AFAFAF/5AY/0AN/7AX/3/+//AE/5/y
  'seat +1''s score <= -10': AHAFAKAR/1ADAQ/5/7//AMAEACAGAaAQALAGAG/uAH//AD/+/7/6/1AB/5AK/3AD
  'seat +1''s score <= -11': /8ASAMAX/+ABAQ/3ACAH/+AC/5AGAOAbAB/6/1/+/0AB/1AR/r/yAJAEAE/9/3AC
  'seat +1''s score <= -12': AAAPABAT/6/3Ab/m/3/1AG/7/3AJAAAJAA/wAD/3AF/7/2AK/9//ABAI/5/2AGAB
  'seat +1''s score <= -13': /0ASAMAr/0AGAe/jACAF/u/6/4AI/+AUAF/0/5/7/zAI/yATAGAV/6/2/+AL/6AB
  'seat +1''s score <= -14': /8AdAEAf/3/5AT/x/2AH/0AK/6/6AMAJAL/6/+AE/5AR/+AN/4/9AH/5/5AL/2/5
  'seat +1''s score <= -15': AAAN/8AcAEAJAQ/3///8/xAFAK/0ABATAK/y/2/yALAF/7AMAAAH/4/2AA/2AG/0
  'seat +1''s score <= -16': /6AV/7AeAEAIAQ/i/8/7/4ACAM/+/8ANAT/xAJAI/4AK/vAHACAK/9///3AI/4AA
  'seat +1''s score <= -2': /xAXABAg/9/6Af/bALAH/q/1ADAC/3AXAC/vAHAMAKAZ//Ae//Aj/4/s/4ABAH/1
  'seat +1''s score <= -20': /3AeADAt///3Ao/eAOAK/k/tAJ/z/sAUAQ/s/6AC/1AR/wAR/9APACAI/t/+/+/0
  'seat +1''s score <= -24': /7ApABA3/pAJAx/g///3/a/mAOAB/dAoAJ/z/4ACAAAQ/4AgAOAKAAAM/1/y/7/6
  'seat +1''s score <= -28': AEAd/8AyAAALAw/aAC/1/m/oAH/+/8AcAKAA/zAE/0AZ/9ARAMAK/1AE/tAIAD/9
  'seat +1''s score <= -3': ABALAOAQ//ADAg/h/2AJ/0/+ADAE/5AP/4/x/0AC//AS/uAW/5AiAB/8//ADAG/3
  'seat +1''s score <= -32': AEAb/8BBAC/2Az+5AFAB/V/nAB/5/ZAs/8/7AE/6AFAf/1ApADAT/zAM/4/xAD/v
  'seat +1''s score <= -4': /5AXANAfABAFAT/6/1/+/3/5AH/6/7AEAP/yAFAJAHAK/6APABAR/9/xAG/4AI/1
  'seat +1''s score <= -40': AEAKAQA6/3/3Aq/b/4/1/b/jAC/3/vAvAAAB/5/+/2AR/xAG/0/4ACAP/0AE/4//
  'seat +1''s score <= -48': ABAp/7A3/t/3BY/J/+/2/C+5AL/+/fA6///0/5ALANAG/rAhAaACAIAk/w/3AAAI
  'seat +1''s score <= -5': AAAaAAAe///4AQ/uABAF/y/3AOAK/5AVAC/3ABABAGAQABAf/7AY/4/tAFAGAI/y
  'seat +1''s score <= -56': AKAsAEA//0ALBP/oAHAK+8/H/+/y/nBJACACAJ//AA/3/3AVAb/r/9Aw/3APALAM
  'seat +1''s score <= -6': /yAXAOAc/8ABAY/lAHAN/q/yAC/7/+ATAR/5AHAFAAAL//ANALAg/4/6/7ALAG/0
  'seat +1''s score <= -7': /8AQAMAP/yACAd/4/+AL/vAI/6/1AGAEAGAB/8/9AFAI/wAUABAPAF/6/wAAAK/y
  'seat +1''s score <= -8': /4AUAJAU///0AW/s/9///8AAAQAAAOABAI/9/zAEACAI/4AT/yAL/1/xAB/9AD/+
  'seat +1''s score <= -9': /0ASAKAnAAAFAX/s/6AK/wAH///7ACAF/8/+AD/7AIAL/rAM/x///7/5/w/4/+/5
  'seat +1''s score >= 1': /+/s/5//AA/2/8AI/1/4/+AI/1/9///+/xAB//AA/9ADAEABAFAMAAAIAA///7/7
  'seat +1''s score >= 10': /9/xAC/zACAC/1AW/8/4APAO/y/4AI/2/3AE/9/8AA/5/+/0/0///6AIAF/+/9AB
  'seat +1''s score >= 11': AD/e/x/0AK/4/sAU/4/+APAK/zAAAM/z/9/6/3AGAE/5/8/9/+/8/3/8ABAJADAA
  'seat +1''s score >= 112': /1/gAD/qAi/v/EAq/6AGA4A1AE/yAo/L/7/4ADAW/y/6AB/9/jAA/6/l/1/yAG/u
  'seat +1''s score >= 12': AJ/b/4/1AE/3/0AX/y/+ARAO/y/yASAB/xAH/1/3/+/0/7AA/0AHABAJ/6AH/2/4
  'seat +1''s score >= 128': /n/WAC/WAv/4+5Ae/8ABA9BCAB/0As/G/o/vABAa/4/sAF/g/j/5AA/i/r/wAL/2
  'seat +1''s score >= 13': AM/hAC/7AM/z/zAO/4/1AVAG/6/4AK/0/9AC/1AA/4/1/9/y/8/8/8AL/1/9/4/6
  'seat +1''s score >= 14': AG/p/5/xAG/2/2Aa/z/5AVAM/2/uAZ/1/8/7AB///0/5///y/2/2/1AJAF/6/4/7
  'seat +1''s score >= 15': AA/oAB/8AL/3/5AR/0ABAVAJ/9/4AS/8/1AF///0/z/yAA/9/8/yADAI/5AD/3/8
  'seat +1''s score >= 16': /8/a/z/tAH/8/2AQ/x/5AKAW///7AU/t/1AHAG//AB/2AB/x/y/y/6AI/4//AAAA
  'seat +1''s score >= 160': /w/nAB/5As/0/DATAGADAqA9/6//AQ/N/t/uABAg/7AT/7/3/0Ad/1/I/u/lAM/n
  'seat +1''s score >= 192': /o/YAA/mAn/4/DAhAD//BABN/0AFAf/E/1/yALAh/zABAN/j/hASAG+4/5/pAA/q
  'seat +1''s score >= 2': /8/l/3/5AC/+/+AH/7/6AK///7/uAKAD/y/7AEAB//AD/9ADAEAG/1AI///8AAAA
  'seat +1''s score >= 20': /7/h/z/zAN/9/wAd/w/0ARAS/1/vAa/u/sAG///9/9/7/9/9/6/y/8AJ////AG/3
  'seat +1''s score >= 224': /1/Y/6/gA9/1/GAY/7ACBJA9AA/+Ak/A/7/8APAX/8/6AI/d/XARAF/L/6/eAB/c
  'seat +1''s score >= 24': AE/b/9/yAR/3/xAN/1/3ATAM/5/2AT/z/vAH/+AJAE///8/4/9/8/6AD/x//AF/w
  'seat +1''s score >= 256': /r/k/0/FBM/z+iAmAE/7BeBc/3ABAv+bAE/oAMAi/1/mAB/R/WAGAA/C/1/rAR/n
  'seat +1''s score >= 28': /4/d/4/sAI///nAa/6/zAXAc/9/5Ag/t/5AAABAA/4/z/5/z/t/5/2/7/5/3///2
  'seat +1''s score >= 3': /9/q/y/8AH/4/+AL/6/7ADAG///6AJ/2/7/+AD/7AC/7/5/2/7/+/0/9/4/3AD/z
  'seat +1''s score >= 32': /1/o/4/yAM///rAZ/z/4AYAQ/1/1Aa/v/1/+/7AB/9/5/6AA/9AB/+/7/6/8AC/v
  'seat +1''s score >= 4': /8/o/6/0AB/1/7AM/w/+AKAJ/2/6AG///w/8/9/8///8AH/+AAAD/zAI/2/2/7/0
  'seat +1''s score >= 40': /5/e/9/mAOAC/fAg/9/0AiAY/5/yAf/e/9AC/6AGAE/y/8/2/3/+/z/y/7/6AJ/y
  'seat +1''s score >= 48': AD/t/z/qAT/y/bAo/1/+AdAh/z/9Ab/h/zAE/8AO/4/yAK/9/5AA/4/v/2ADAE/6
  'seat +1''s score >= 5': AG/t/4/1/9/xAHAP/9AAAJAE/3/3AK/9ABADAB/3/3AB/+/5/8AC/zAK/8/zADAG
  'seat +1''s score >= 56': ///cAD/rAT/9/bAo/8AAArAmAA//Ac/d/3AG/7AQAA/oAH/x/e/y/9/8/0/6AK/z
  'seat +1''s score >= 6': AK/p/3AAAI///3AK/4AEAIAE/2/vAN/6/1AF/6/7ABAA/8AC/5AH/8AM/7/3AG/8
  'seat +1''s score >= 64': /5/k/7/rAXAE/aAb/3//ArAo/2/2Al/d/wABAAAKAE/8/+/p/h/5AC/wAC/6AH/u
  'seat +1''s score >= 7': AF/r/8/2AE/6ADALAB/zADAI/6/8AK/7/1/7/9/6/6AC/7/9/8/5/zAK/8AG/4/9
  'seat +1''s score >= 8': AH/t/4/3/+/7/6AM/1ADAQAE/9/vAS/9/uAB/5AB/1/9///3/7AC/6AN/2AF/5/+
  'seat +1''s score >= 80': /0/XAC/mAR/1/OAg/3/+AvAu/7/5Ac/R/8/3//AHAE/1AC/m/j/9/5/u///yAO/1
  'seat +1''s score >= 9': ///l/8/7AB/5/+AX/z/6ASAQAA/5AS/8/1/8AFAD/3/+AAAB/6///8AD/5/5AC//
  'seat +1''s score >= 96': /5/fAE/jAj/3/QAR/6/5AxA+///9Ai/W/1/1AKAa/1/r/+/v/q/4AD/7/w/6AF/1
  'seat +1''s taken: ace-of-clubs': /1AG/0/zACAIADAJ/w//ASAMAD/5AHAC/+/4AEAL/9AFAI/y/t//AE/zAIAF/+/w
  'seat +1''s taken: ace-of-hearts': /9/xAOAGAJAF///X/y/wAF/3AAAL///+AFAIAH/3/3/2AJAA/5AAAHALACASAFAJ
  'seat +1''s taken: five-of-hearts': /s/5AN/yAAAA/4/m/6/vAK///3AKAIAB/+/4/wAW/zAF/vAHAI/7/+/9/u/yAN/h
  'seat +1''s taken: four-of-clubs': AT/+AJADAA/6AZ/2AI/3/5/z/9/0ACAFAE/yAH/t/7/9ADAZAQ/9AGAO/4/x/5AG
  'seat +1''s taken: rank >= 1': /x/1/7/4/+/0AG/v/6/7/+/8/4/5AIAC/6/4/8AA/7AA/8ARAVAF/2AD/3/1/5/4
  'seat +1''s taken: rank >= 10': /z/y/8AA/5/7/+/4/3/z/8/6/9/6AC/9/8/6/4AI//AA/6ADAGAI/5/+/1/5/9/6
  'seat +1''s taken: rank >= 11': /x/3/2AH/9/7///+/+/0/9AB/1//ADAD/9/8/6AE/7/9/4AAADAE/+AC/3AE/+/5
  'seat +1''s taken: rank >= 12': /3/x/9ABAC/+AE///9/1AGAD/9/0AMAB/4/2/0AI/+/4/+/3/6/7/3/1/2AHAA/3
  'seat +1''s taken: rank >= 13': ACAD/+AJ/0ACABAC/8/+AI/9/0/7AO/0ACAB/2/3/5ABAA/z/vAJ/7/y/8AHAB/6
  'seat +1''s taken: rank >= 14': AEAB/4AQ/3ACAG/w/5/6/5/5/xAFAHAB/4AC/0/7ADAD/3/x/6AI//AC//AI/7AD
  'seat +1''s taken: rank >= 2': /y/y/5/2/8/4AE/x/5/6/+/+/7/4AM/9/4/2/6/+/6AC/6ARAWAC/5AC/4/4/8/4
  'seat +1''s taken: rank >= 3': /z/0/5/5/4/1AD/1/7/5/7/4/6/6ALAF/6/6/7AA/9AA/3AMAWAD/4AD/4/5/5/1
  'seat +1''s taken: rank >= 4': /2/2/6/7/5/0AC/3/6/3AA/7/6/3AN/+/5/4/3///7/9/5ANATAB/2///8/4/4/3
  'seat +1''s taken: rank >= 5': /z/1/5/3/9/1AB/6/5/6AB///4/4AQ/6/5/3/5AB/5///7AJAOAD/1AA/9/5/5/4
  'seat +1''s taken: rank >= 6': /2/w/+/6AB/5AC/3/6/5AC/+/4/5ANAB/4/8/5AB/7AA/3AGAKAB/1///5/5/5/7
  'seat +1''s taken: rank >= 7': /5/y/5/4AA/7AA/8/+/3AB/+/1/7AJ/7/8/2/7AA/8/+/5ACALAE/8AB/6/9/4/5
  'seat +1''s taken: rank >= 8': /3/4/4/7///8/+AB///8ABAA/1/3AL///+/3/4///9///5//AEAC/4/1/+/9/6/5
  'seat +1''s taken: rank >= 9': /0/5/8AC///8AFAD/+/+AB/8/4/7AI/9/7/1/+AD/6AD/4/+AEAI/7/3/8/9AA/4
  'seat +1''s taken: seven-of-clubs': AJABAIAH/9AJAP/3/8AK/6/tAAAH/1//AQAH/7//AC/5//AHAIAMAJADAJAB/8AE
  'seat +1''s taken: six-of-clubs': /tAOAE/9/1ADADAB/7/+AM/4AH/z/2/5/3AH/wANALAO/5AHAEAH/v/+/y/4AM/0
  'seat +1''s taken: six-of-hearts': /1AEAE/8AJ//ACACAA/8/5/1AI/6ARABAI/6/9AQ/2AG//AE/zAE/5/1AM/2AL//
  'seat +1''s taken: suit 1': /p/9/+AEAC/xAK/w/5/4/7AA/8/yACAF/0/6/4AHAC///2AOAOAE/9AB/w/8AF/+
  'seat +1''s taken: suit 2': /+/0/9AC/9/6AC/8/6/2/+/5/7/2AF/7AD/+/2/2AA/+ABAOAQAA/+/v/1/m/8/0
  'seat +1''s taken: suit 3': /4/z/5AH/3/0/+/z/4/8/3/5/2/8ALAGAF/8/0AHAAAE//AGANAE/6AKAB/+/8AA
  'seat +1''s taken: suit 4': /2//AC/d///6/9/q//AB/+AFABAGATAH/5AA/4/6/8AF/1AeAx///2AO/4AP/4/y
  'seat +1''s taken: three-of-clubs': /4/xAA//AJ/2AX/9AB/y/2AAAF/2AJAK/y/v/7ARALAJAJAXANAF/9/9AGAE/4AH
  'seat +1''s taken: three-of-diamonds': /5//AF/0AC/wAT/v/0/9/5/0AAAAAA/8AC/tAAAOAB///zAJAH/7AH/9/1/T/6/Z
  'seat +1''s tricks >= 1': /6/5AE/9///2AMAJ/4/zAA///0/5/3AIAFAC/6/5ADAFAG///8AA/6/z//ACAF/+
  'seat +1''s tricks >= 2': ADARAHAGADAAAG/+AGAAAC/+AA/5AM/6/2AD/+/+AD//AAAK/0AL/4/1AK/8/1AD
  'seat +1''s tricks >= 3': /6/6ACABAD/vAM/v/6AE/6/4/5/0AUAE/5AEADADAKAB/wAH/4AK/z/w/1/2/9/u
  'seat +2''s bid >= 1': /9/z/9/FAIAA/jAp/+AAAnAh/7ADAi/j/8/3AFAAAC/l/6/c/t/u/8AEABAE9hAD
  'seat +2''s bid >= 2': /x/cAA+aAqAG+sBd/zACBdBh/3/9BO+r/5ADADAG/6/H/2/h/0/a/5/e/8AO97AF
  'seat +2''s bid >= 3': /1AH/3+0ANAC+UDV/5ABB4B7/6/0Bt+c////ADAJ/1/T/1A7BD/d///S/3AP/B/z
  'seat +2''s bid >= 4': /+A//0Fh+x/8IS9v/3/03k3UAE/+3ZFwAKAF/yALAGE8/5FLESFU/v/r/n/0/r/o
  'seat +2''s bid >= 5': /ZBp/4HO+D/vLP7i/6/60Oz1/6/z0WH8Ah/t/+AN/wGk/uGUFMG1/w/n/j/P/d/e
  'seat +2''s taken: ace-of-clubs': AbALAKAA/9/0AP/c/5/5/9/9AIAH//AI/wAO/0/vADAFAJ//AHAFAFARADAD//AR
  'seat +2''s taken: ace-of-diamonds': /2/4/4/kAM/v/xAG/yADAbAZ/7AHAT/4AF/8/zAT/7AFAL/m/8/7AH/0/1/c/9/y
  'seat +2''s taken: ace-of-hearts': /vAB/5/7ABAIAI/s/3AB/5/4///+AS/+AA/5AN/6AFAH/9/o/zADAM/6/2/x/+/7
  'seat +2''s taken: five-of-hearts': AiAO/1AQABAM/8AO/z/xABAOAN/+///2/3AD/8/0/+/9/z/m/7/9//AGAEAW/6AQ
  'seat +2''s taken: four-of-clubs': /2/h///7AC/3/qAbAE/1AEAK///0/s/mAF/u/4AP/4AN/0/+/r/6AP/7/8//AE/o
  'seat +2''s taken: rank >= 1': /+AD/5AFAG/+//AR////ADAIAJAG/5AA/4/+AB/3/9AA/9/z/sAAACAC/6/+/0/8
  'seat +2''s taken: rank >= 10': AE/+/3///4/+AGAD/8//AAAFAHAJ/+AD/4ADAE/9/+/8/8AE/9///+AF/8/+/9/8
  'seat +2''s taken: rank >= 11': AGAB/3AA/5/9AG//ACAB//ADALAL/9AE/4/+AH/3ADAFABAB/8AEAE/8/9/9AB/5
  'seat +2''s taken: rank >= 12': AG/7/7AI/0/3AE/1AAAD/5/7ABAF/1AB/9/8ACAA/8AIABAMAEAAACABAG/9/9/4
  'seat +2''s taken: rank >= 13': AE/+/5/7/7AFAB/2ABACAB/5AJAN/+//AAAAAE/7/5/8AHAL/9AEAGAQ/8/3AB/3
  'seat +2''s taken: rank >= 14': /5AI/2/+AAAE/y/rAHAHAHAEAKACAPAC/y/7/8/6/7/+AN/8AIACAHAB/4/z/9AA
  'seat +2''s taken: rank >= 2': /+AF/5AFAD/9AAASAC//AFAGAJAF/5/+/5//AD/3/+/+/9/z/r/9AAAC/8/+/z/7
  'seat +2''s taken: rank >= 3': /+AA/7AGAE/9AAANAD//AFAFAJAF/4///8ABAE/3/+///8/4/y//ADAC/6///1/8
  'seat +2''s taken: rank >= 4': /8AC/5AKAE/6AAAJAD/9ABAHAGAF/3AB/8//AF/5/8ABAC/6/6ABAEAM/3/7/6/7
  'seat +2''s taken: rank >= 5': /8AC/7AJAC/7AEAGAE//AAACAHAF/0AB/7/9AB/9//AC/9/6/8AA/9AK/2/+/6//
  'seat +2''s taken: rank >= 6': //AB/6AH/+/+ABAGAA//ABADAKAG/1AC/6/8AB/6/5AD///8/3AB//AD/4///8/7
  'seat +2''s taken: rank >= 7': /9AB/9AF/9/+ADAE/+ACAAAFADAH/2AD/6AAABAA/9ACAA/9/+///+AG/5/9/5/9
  'seat +2''s taken: rank >= 8': /9AC/8AJ/6/6AEAEAC/6/6AFAEAC/2AE/7/5AH/8//AC/+AB/4AAAAAK/5/7/6/8
  'seat +2''s taken: rank >= 9': /9/9/+/7/5//ABAG///8ABAIAJAG/8AB/9ACAFAA/6/+ABAA/+///9AJ/7/8/6//
  'seat +2''s taken: seven-of-clubs': /r/0AD/o/+/3/+AA/8//AVAL/+AIAC/2/1/8APAAAF/2AGAB/7/4/7/+/0/3AN/o
  'seat +2''s taken: six-of-clubs': AGAOAB/8ABAC/7AQABABAF/8AOAI/1AI///2/yAFAM/4AJAD/+/zAGAH/+AJAAAI
  'seat +2''s taken: suit 1': AH/6AC/+/5AD/6AKAAABABALAKAH/0/4AH/7AA/1/5ADAD/6/v/+AFAG/4AB/0/4
  'seat +2''s taken: suit 2': /7/+/1AAAI/2AHAH/xABABAJ/8AC/9/6AC/6AAAF/6AF/4/7/uAB/3AF/0/0/7/2
  'seat +2''s taken: suit 3': AGAD/7AKACAHABAIAJ/8AGABAFAE/9AE/yABAF/1ABAB/+/1/0//AA/4AFAF//AC
  'seat +2''s taken: suit 4': /9AD/5APAH/1/9AdAF//ALAG/6/8/x/9/z/2/+AD/6AC/7/T/qAGAJ/8AJABAM/9
  'seat +2''s tricks >= 1': //AA/7/0/6/+///4/5ACAAAA/2/5/9/+AEAE/5AAAD/6AFAGAE/+/2AHABAG/3//
  'seat +2''s tricks >= 2': /6AD/4AHAE/z/4/1AEADAKAA/+AH/7AGAD/2AA/4ABAHAFAFAB/+ABAJ/yAF/y//
  'seat +2''s tricks >= 3': AGAJ/8AL/7AF/4AMAN/5AAAGAOALAD/7AAACAIAO/3ACAK/0/XAAACACAH/+AF/6
  'seat +3''s best following card in the table''s trick: rank >= 1': /tAJAEAF/2/tAC/1/7/wAC/5AF/1AAAGAP/2/x/7/2AQ/5ACAGACABAA/p/3/v/x
  'seat +3''s best following card in the table''s trick: rank >= 10': /zAP/3///1/+AO/TABAC/8/w/0/1ACAQAHAA/6AHAHAOADAOAVANAGAH/7/2/z/3
  'seat +3''s best following card in the table''s trick: rank >= 2': /0AM/2/6ABACAF/k/4/+AE/6AA/y/8APAJ/zACAHAGAR/1AQATAE//AH/6AG/0/5
  'seat +3''s best following card in the table''s trick: rank >= 3': /r/8/4/8AA/9AL/sAI/v/9/3AD/sARAKAC/1AFAAAFAH/5AEAXAO/9AA/pAH/2/y
  'seat +3''s best following card in the table''s trick: rank >= 4': /5AG///+//AAAK/7/5/uAD/2/6/wAE/+AI/x/6/7AIAH/0ANAY/6AGAB/9AA/2AE
  'seat +3''s best following card in the table''s trick: rank >= 5': /5//AFABAG/vAB/x/2ACAJ/u/2/wAKAIAI/qAGAD/+AK/9AAAZ/+/w///6AB/6AF
  'seat +3''s best following card in the table''s trick: rank >= 6': /9/+/9/5AGAC/9/xAE/wAD/y/7/wAIAP/8/qAEAA//AE/8AGAQAGAAAE/tAF/6/6
  'seat +3''s best following card in the table''s trick: rank >= 7': ABARAD/2/3/vAG/4AI/wANAFAIAAAGAA/5/5/8AEAJAA/8AIAHAE/3AJACAFAD//
  'seat +3''s best following card in the table''s trick: rank >= 8': ACAJ/7AEAC/+AN/m/x/9/9/s/8/7AOAJAE/5/yAMAFAG/7ARAXAM/1/5//AK/5AC
  'seat +3''s best following card in the table''s trick: rank >= 9': /2AI/7ADAD//AB/n/zAGAS/4ALAKAP/6/+AD//ALABAK/9/9AYAC/+/7/vAGAHAI
  'seat +3''s bid >= 1': /zAE/4Ai/xADAN/W/9/7/4/0AB/+/3AOAE/3AD/+/5AR/5AkADAgAB/g/2/9Ba/l
  'seat +3''s bid >= 2': /0AAAABD/dAFBB/lAB/6/E/H/8/0/SA8/7/9/+AC/8Az/9BQA0An/3AJADAHBR/2
  'seat +3''s bid >= 3': /9/p/+APAN/5BMBt/0AE/B/O/4AI/RBH/8/8AF/4AEAeABCNCwAb/6AsAXADAgAE
  'seat +3''s bid >= 4': AC+9AB7GBmAC4VG1//ACIjIl/6ALIO6Z/6AbAF/8//7fAR+O+h7i//AjAaAfAhAK
  'seat +3''s bid >= 5': Ar+GAA51CEAQ1hIaAPAKLrLtAE//K/4Y/oAf/5/p/65vAK8d9N53ADAxAvBHAQA0
  'seat +3''s taken: ace-of-clubs': /0Ak/7AU/9AHATAR/3/0AH/9//AGAGAHAT/w/z/5/1AKACAA/pAL/+AB/uAG/6/6
  'seat +3''s taken: ace-of-diamonds': AO/1//ANAEAMAY/pAI/7/p/hALAN/1AJASALAJ/6AHAJ/2AB/yAHAD/+/+AK/+AI
  'seat +3''s taken: ace-of-hearts': /y/9/0AS/+AKAI/7/4AJAKAPAB/r/zAGAD/2AJ/yAJAJAK/3/x/8/1AJAB/zAIAM
  'seat +3''s taken: five-of-hearts': /l/y/5/1/4AFAZ/v/4/x/x/2/2/6/2/9/4/v/3AH/xAD/zASAeAJ///1/4/yAG/j
  'seat +3''s taken: four-of-clubs': AQABAIAD/x/0Ab/x/z/s/3/7/9/w/4AJ/7AE/w/o/8AA/5AJAiAI/uAU/+/v/0AM
  'seat +3''s taken: four-of-hearts': /6/1AMAI/6AFAJ/1/3AF/9AKAH/+AEAG/5/+AH/wAAAFAJ/1/8AK/7AIANARAOAI
  'seat +3''s taken: queen-of-hearts': /6/r/3/8AMAJ//ABAF/y/wABAEABAQAAAH/v/z/1/0AB/7AOAVAF/7/6AEAJ/4AF
  'seat +3''s taken: rank >= 1': /w/v/8/5/3/3AD/t/8/8/6/7/4/wAHADAC/2/8AC/8///5AOAUAF/4AG/2/2/3AA
  'seat +3''s taken: rank >= 10': /w/x/5AE/9/3AE/9/2/7ABAC/0/wAFAAAE/z/6///6AB/8AA//AL/3/5/7/5/6//
  'seat +3''s taken: rank >= 11': /1/w/5/+/1/8ADAJ/5/5AG/8/+/3AF//AD/y/3AD/7/7///7/+AJ/3/6/5/5/9AB
  'seat +3''s taken: rank >= 12': /5/2/2AA/8/7ADAI/2/4AHAH///6AM/+///w/9//AC/6/0/x/xAB/0AH/6/5AC/+
  'seat +3''s taken: rank >= 13': /2AB/3AD/6/1//AS/9/yAF///2/8AH/zAO/7/0/6AC/9/2/z/rAH/z/8/3/x/6/6
  'seat +3''s taken: rank >= 14': AGAU/1ARAA/9AK/6AE/0AB/3/x/+ABAIAG/1/+/5/+AC/xAE/oAR/xAB/0/7/0AD
  'seat +3''s taken: rank >= 2': /t/w/9/2/4/7AF/t/8/3///7/6/xAIACAB/4/6AB/8AD/6AOAVAD/4AG/2/2/1AB
  'seat +3''s taken: rank >= 3': /w/t/9/5/z/3AE/x/5/4/8/5/5/wALAD///0/5AC/8AD/6AKASAF/4AC/2/3/5/5
  'seat +3''s taken: rank >= 4': /y/r/+/2/5/6AF/0/4/4///8/2/yAO//AA/2/5/6/6AA/6AJAMAF/3/6/0/5/2AA
  'seat +3''s taken: rank >= 5': /u/w/4/1/4/2AB/8/7/6AC///7/xAM/+AC/4/7AA/9/+/9AHANAF/5/7/5/6/5/8
  'seat +3''s taken: rank >= 6': /z/y/5/4/8/5AC/4/+/9AA/7/2/0AJABAC/x/3/7/+AD/7AFAIAC/z///4/8/3/7
  'seat +3''s taken: rank >= 7': /0/s/5/1/8/6AA///8/7AC/+/1/0AP/9AC/x/8//AA/5/3AEAFAB/1///3/3/5//
  'seat +3''s taken: rank >= 8': /x/v/7/+/9/7/8AC/6/5ADAC/3/yAJ/7AB/2/7/9/+/6/7/9ABAC/3/5/3AC/6//
  'seat +3''s taken: rank >= 9': /3/u/9/+/7/3AE/9/6/4AB/+/6/xAGADAB/w/+/8ABAB/9////AG/5/4/3AB/7//
  'seat +3''s taken: seven-of-clubs': /7AR/6AB/1/3ALAA/w/+/t/xAA/4ABADAZ/0/9AEAGAC/9ARAAANABAG/7/2AB/3
  'seat +3''s taken: six-of-clubs': /sAJAA/4/x/w/4/9AEABAD/8/7/8AU/1AJACAGADABALAJABAFABAEAB/yAJAG/u
  'seat +3''s taken: suit 1': /qAA/9/4AB/4AF/2/3/x///6/+/xAHAEAG/1/0AM/7/+//AWANAC/5AA/0/5AF/x
  'seat +3''s taken: suit 2': /5/s/9AA/0AGAB/sAHAAAB/9/7/3ACAB/+/+/9/4//AC/8AAAXAD/3/x/+/w/7AG
  'seat +3''s taken: suit 3': /w/7/1AA///4AN/v/7/9///8/9/vAC/8///8/4AG/8AD/3ACAUAK/1AI/8/2ABAD
  'seat +3''s taken: suit 4': AI/yAC/Y/0/2///m/5///8/+/8/xANAAAH/3/2/6AD/7/1AQAgAB/yASAFAE/0//
  'seat +3''s taken: ten-of-clubs': /o/z/v/9AP/uAN/s/4/y/1/4/1//AI/8AM/y/8Aa/+AAAFAk/+AS/y/6AG/qAG/o
  'seat +3''s taken: three-of-diamonds': /u/4ACAJAF/6AF/oAF/4//AK/+ADARAHAE/5/8ABADAJ/6Ae/7/8ACAG/i/eAE/h
  'seat +3''s tricks >= 1': /2AC/4AAAB//AGAQ/9/2/8/9AA/5AG/9AB/3/4/9/1AFAD/7/9AC/0/5/vAB/+/5
  'seat +3''s tricks >= 2': /0AFAHAC///7AD/5AH/7ADAI/+/zARAB/4///4/0AKAA/z/5/6AI/7ABAFACAEAF
  'seat +3''s tricks >= 3': /1AE/9/7/2/1AJ/Z/w/y/4//AD/+AN/3ANAG/9AF/7AH/1AFAPALAF/7AF/0/9AD
  'size of my hand >= 1': /6/5AA/6///7AC/9/0/3AEAC/1/8ABAJABACADAB/4AC/+/+AMAJAB/+/1/8/5AA
  'size of my hand >= 10': /2AB/4/4AO/2AKAL/3ACAQAS/5/5AUAFADAMACAB/xAEAB/0AHAU/yAF/5/8/+/v
  'size of my hand >= 11': AJAK/2/z//AIAF/8AE//ATAR/2/xATAC/9/+AHAJ/6AHAA/oAJANAH/9///1AB/2
  'size of my hand >= 12': AEAF/v/zAE/0AHAFAEAMAYAi/1/vAaAGAA/9AGAF/zAE/4/gAhAOAD///u/8/7AF
  'size of my hand >= 2': /6AD/2AC/1ACAM/8/1/1AAAB/+/5ADAM/8/3AD/6/3AIAAAKAIAO/+AK/0/3///9
  'size of my hand >= 3': /7/9/9/x/4AAAQAB/8/8AH/9/5/+/8AF/8/4/9AE/7AA/7AQAHARABAC/3AC/6AF
  'size of my hand >= 4': /5/t/5/6AD/0AR/9/2/0ALAD/0/1ACAQAFAE/2/5/zAG/0AOAHAE/0///1/9AG/8
  'size of my hand >= 5': AI/vAB/n/8/5AJ/9/6ACAEAD/5/wAFAKAF/7/+AEAEACADAGAGAF/0AH/9/7/7AH
  'size of my hand >= 6': AE/v/0/uAA/3AN/7AA/8AEAJAC/7AFAS/5AFAAAD/8AGAH//AKAMABABACAC/4AD
  'size of my hand >= 7': /6/4AG/zAD/3AKAD/4ACAIAPAB//AHAR/7/7ABAE/4AI/0/7AEAM/z/8AAAEAG//
  'size of my hand >= 8': ///6AG/xADACAH/8/wAGANAG/1/wAKAH/7/1/3/5AFAD/6/7/7AK/9AE/1//AH/4
  'size of my hand >= 9': AIAHAAAA/9AHAIAC/w/9AVARAG/1APAP/w/+/2AE/7AH/+/6AIAN/8AH/2/+AA/5
  'size of my taken >= 1': /4///+/yAH/5AA/4/2AAABAE/4ABAAAG/2AE/5//AAAC//ASALADADAM/+/9/9/6
  'size of my taken >= 10': /1AEAAALAAAKAJ/8/+/8ABACAO/4AB///4AM/6/9AMAG///j/oAA/+/9/2/1///6
  'size of my taken >= 11': /2/zACAIAFAH/8APACAF/2ALADAG/1/+/9/9AFAJAO/6AK/g/k///5ANAKAE/0AA
  'size of my taken >= 12': /6//AHATADAE//AHAG/5AGAHAM/+/8AEABAGAEAJANAGAM/w/o/+AC/8//AN/9/5
  'size of my taken >= 2': AD/3/+/9/5/1AJAE/6//AB/9AC/9AB/7/3/9AFADAF/7/2ARAIAD/8AC/2AA/3AI
  'size of my taken >= 3': /9/+/0/3/+/0AF/+/6/2AF/7AC/zAJAG/7/6/3/5AEAA/3ANAF/5/+AKADAF/8AI
  'size of my taken >= 4': /9/9/1/5/+AEAIABABABABAE/6/zAAAE/0/1/1/6/5/6/5ARAFABAEAC/0/7///9
  'size of my taken >= 5': ACACABACAD/8/+/4AAALAGAC/6ANAIAK/8AE/5AE/4ABAAAA/7/8ADAH/9ACAD/6
  'size of my taken >= 6': AIAAAFAK/3/0AJ/5AG/+AGAK/+ALACAG/3/9/8AIABAD/8ACAGAEABAQ/8AD/8AC
  'size of my taken >= 7': /3/0/7AB/5/2AD/z/6AFAI///+AN/3AB/2/7AE/9/8AG/9AGAE/3/+AJAJ/4ABAB
  'size of my taken >= 8': /+AC/3AHAF/0AKAA/6AAAEAE/7AJAAAB/6ADAJ/1AGABAFAF/5/9/6AHAJ/6ADAC
  'size of my taken >= 9': /7ACAJAK/////9/9AIABAIAG/+AC/6AJ/3ACAB/0ADADAC/m/nAGAEAH//AJ/8/3
  'size of seat +1''s hand >= 1': AC/7/+/7/5/4AB/7/3AE///+/5/0/9AH/6/6/+/2ACAI/8AFAIAM/4AB/4/7/6//
  'size of seat +1''s hand >= 10': /4/9AD/9AB/zAa/z///9AFAN/1ADALAUAD/5AA///0AL/0/2AbAK/yAM/yAF/7/3
  'size of seat +1''s hand >= 11': /4/9/zAD/+AFAb/5AB/6AL///2/3APAg/0AKAD/+/yAG/+/4ARASAGAG/8/4/2/9
  'size of seat +1''s hand >= 12': ABAD/w/wABAKAg/w/v//AQ///4/xAEAW/0ABAHAE/7AL/z/sAeAPAAAN/3AD/8/0
  'size of seat +1''s hand >= 13': /0AK/5/vAK/9Al/s/wAGACAE/0///8Af/zABADAG/9AJ/4/lAhAJAGAD/0/5ALAD
  'size of seat +1''s hand >= 2': /3/6/9/8//ACAKAL/+/9/9AK/7/7ADAFAEAAAC/9AC/6/3/6AMAHACAB/8AAABAA
  'size of seat +1''s hand >= 3': AEABACAB/7/+AQAI/0/3AC///z/5ACAF/9AA/5/9/2AHADALAI/+/3AIAA/1/4AF
  'size of seat +1''s hand >= 4': /6/zACAE/9/2AMAA/x/0/8AD/7/wADAMAF/2/1/+/5AC//AOAKAC/1AI/9AF/7AL
  'size of seat +1''s hand >= 5': AG/0/0/5/7/0AP/4/2/1AGAG/6/+/6AMAH/1/8AB/6ADACATAQAD/zAG/9/2/6AD
  'size of seat +1''s hand >= 6': AB/0/6/3AEAAAN/7/9//ADAB////AHAQ/7/6/4AA/1AG/9AMAEAO/zAGACAA/8/8
  'size of seat +1''s hand >= 7': AF/uAC/y///4AQ/3/z//AI/8/6/9ALAK/9AD/1/+/8AIAAAB/+AN/6AHAA/7AGAE
  'size of seat +1''s hand >= 8': AK/7/4/9ACAFAW/7/x/zAKAE/x/2AGAN/2/9/8/8/1AD/7/+AAAK/4ABAB/1AGAC
  'size of seat +1''s hand >= 9': /5AF/1///+/7AN/0/5/8//AGAD/yAOATAD/8ACAC/6AC/0/9AKAR/+AO/0AIAD/7
  'size of seat +1''s taken >= 1': /8/8/4AE/8/0AHAG/////7AE/z/z/7/8AA///z/+/4ACAEACAAAIAB/1/1/0/0AB
  'size of seat +1''s taken >= 10': /2AB/zAE/6AFAM/g/4AEAC/6/5/+AIABAAAH/8AMAH/9AF/5AAAK/+/+/yAB/1AA
  'size of seat +1''s taken >= 11': /yAH/5/+AG/0AA/w/5AAAFAE/7/5AP/9AIABAE/4/3AA/u/+AHAF/2AB/x/3AA/u
  'size of seat +1''s taken >= 12': /x/1ACAG/1/4AA/h/+AA/4/1/w/9AH/2/zAA/9/3/2AKAE/+/8AB/1/6ADAA/z/7
  'size of seat +1''s taken >= 2': AAAFABAH/4AB//AI/2ADADAF/6ABADAKAA///7/7/4ANAEAC/3AM/1/0/4/+/5/+
  'size of seat +1''s taken >= 3': /6///+AI///1AKAO/0/0/4//AEACACAF/8/y/0AF/3AK/1/+/+AAAC/6/9/5/8/3
  'size of seat +1''s taken >= 4': AB/2/3/8/6ACAK/9AA/3AA/8/3AA/2AK/8AB/6AC/7AN/1AEAFAD/3/8AC/3//AG
  'size of seat +1''s taken >= 5': /3AH/7AL/3AGAI/0/9/3/5/+AB/2AMACAA//AFAFAF/9/7///2/+/y/xAHAG/1AE
  'size of seat +1''s taken >= 6': /9ABAGAL/8/7ABAD/8/x/5AD/yAEAJAAAF//AE/3AJAM/5/8/wAPAD/4/4AF/3/7
  'size of seat +1''s taken >= 7': AI/+/+AF/0/3AB/4/9/4/7AF/+AEAE/9AD/9AG//AIAC/6/8/3AAAG/6AB/////+
  'size of seat +1''s taken >= 8': /7AM/zAI/3/1AG/7/6/9/+AD/6ADAIACAI/7AF/xAGAI/7///zAJ/y/+/8/zADAH
  'size of seat +1''s taken >= 9': /4AGAIAJ//AGAI/u/z/w///4/6/0AG/2/z/4ABAJ/6ADAEAN/8AI/5/5/u/7AJAE
  'size of seat +2''s hand >= 1': AD/2/9/7AEADAI/8ABAC//AJ/9/z/7AI/9/6/5/3/6/////7AMAGABAAAB/4/5/6
  'size of seat +2''s hand >= 10': AFAL///8AFAAAVAE/5/8AKAC/9/7AGAO/zAB/zAF/+APAA/zAJALAFAA/uABAE/u
  'size of seat +2''s hand >= 11': AIAIAA//AC/+ATAF//AEAI/9/1/5AAAiAD/5/5/4/xAJ///yANAU/7AEAA//AF/1
  'size of seat +2''s hand >= 12': AIAS/0AAAB/2Ac/9/u/+AIAEAJADAEAi///7/2/9ABAXAJ/jAeAP/+AJ/8/0AE/2
  'size of seat +2''s hand >= 13': AGAS/w/x/7ABAe/y/yAMAGAA/1ADACAc/+/4AHAKAKAC/+/nAgANAC/9/v/lAE/5
  'size of seat +2''s hand >= 2': /9/7/2/8AC/3ALAAAA//ACAD/9/1/+AI/4AA/3/4/4AA/+ALASAL//AH/7/5/7/5
  'size of seat +2''s hand >= 3': AF/2/7/6/8/+AHAE/x/9AEAC/3/+/+ALAB/4/5/3/6AG/3ANAJAMAAAF/+/3/5AD
  'size of seat +2''s hand >= 4': /9/4AD/vAHADAOAA/3/8AHAD/+/8AIAKAD/8AB/9AAAF/9AMADAF/6/9/3AA/8AI
  'size of seat +2''s hand >= 5': AF/0AB/tAFACALAC/1/2AFABACAAAEAN/7/3/4/2/9/9/2AEAGAH/1AGADAF/6AB
  'size of seat +2''s hand >= 6': AC/sAD/y/5/7AKAK/1/9ANAE/3ABAGAD/3/+/9/9AAAC/8AC/9///2AIAD/3/3/+
  'size of seat +2''s hand >= 7': AF/zAC/3/6ABAF/+/v/2AAANAD/yADAQ/6AEAFACACAK/8AFAD///6AMAEAEAD/+
  'size of seat +2''s hand >= 8': AK/7AD//AEABARAE/+/1ANAA/2/uAFAMAD//AB/0/5AI/6AA/+AEADAPAA/6/8/8
  'size of seat +2''s hand >= 9': /2/8AD/3/4AHASAH/6//ABANAF/3AEAQ/x/8ACAC/3AM/w/0APAF/9AG/2/4AG/3
  'size of seat +2''s taken >= 1': AG/8/+/0/5/2AJABAD/9AJAJAA//AEACAFAG/7ABAE/9/6AQAGAD/8AJAB///1AA
  'size of seat +2''s taken >= 10': AA/1AIAQAE/7/5ADAB/3//AE/6//AEAG/+AHAN/5AGAI/+/w/VADAC//AH/2AMAC
  'size of seat +2''s taken >= 11': /8AAAKAc/7AJ/6ADAB/3AHAG/6/9/5/3/7AMABAEAGAFAH/0/W/+AP/5AK/3///5
  'size of seat +2''s taken >= 12': ABAB/8AR/8/3AG/7AC/2AE/8AQAPAEAIAHAL/7/+/4/4AL/p/d/1AH/9AE/y/6/2
  'size of seat +2''s taken >= 2': AC/+AE/3/7/4AC/5/3///+AC/3ABAJ//AE/5/6/1AB/2ADAMAI/0/7AEAE/9/0//
  'size of seat +2''s taken >= 3': /5/8AE//AC/6/6/6/2/3AFAE/0/6//AB/1AFAF/9/+/0AHALAIAC/7AM/+/4AB/3
  'size of seat +2''s taken >= 4': AJ/+AC/6/+/5AF/3AEAAAAAD///9AFAB/+AB/6/9/6ABAFAKAB/0AGAEAGAHAAAB
  'size of seat +2''s taken >= 5': /7AK/1AQ/5AG/7/2/8/1/7AE/6AAAE/6/8/4/////0/8AF///5/8/5AAADAC/3/2
  'size of seat +2''s taken >= 6': /6AA/xADAA/5AB/yAG/4AC///7AH/7AB/2/8/5/8/7/2AC/6AB/8/8/+/8/xAH/1
  'size of seat +2''s taken >= 7': //AG/4/9AC/zAJ/8AFAB/7AAAE//AHAHAAAG/2AF/2AHAG/6/y/xAL/9/xAA/3AE
  'size of seat +2''s taken >= 8': /2AQ/4AO/9/wAE/0////AK//AAAF/6AF/1/8/6/5AB/7AEAA/1/2/+/6/3AF/3/4
  'size of seat +2''s taken >= 9': ADAJ/2ASAJ/3AG/7/+/7AJAIAM///2//ABAFAJ/+AJ/0/1/g/W//AAAG/9ABAFAD
  'size of seat +3''s hand >= 1': AB/+///6/8AAAK/+/+/1/8AI/9/2ACAK/1AD/3/8/1ACAB/6AFAE/1AH///8/8AC
  'size of seat +3''s hand >= 10': AG/6AGAC/9ABAc/x/2/zAIAI/2/8ABAXAEAEAA/+AFANAF/9AiAT/1AC/v/1/4/3
  'size of seat +3''s hand >= 11': /+AQAJ/+AK/4Ac/4/5AGAOAOAD/5/+AT/9AFAI/8//ANAC/3AcAOAHADAB/t/7/u
  'size of seat +3''s hand >= 12': /8AGAD/pAL/2AW/uAE/6AGAE//AEAVAOAA/9/z/+/7AB/4/8AjAHAFAB/yAJ/+/4
  'size of seat +3''s hand >= 13': /2AWAB/l/+AAA//Z/xAA/d/gAI/0/yA5/9AQ/y/9ADAN/9/YAyAVAFAG/y/7AN/8
  'size of seat +3''s hand >= 2': AEAEAA/+AA/3ACAF/5/5ADAL/2/+AGAMAD/4//AAAA/6AC/7AHAEAAAIAA/8/6AF
  'size of seat +3''s hand >= 3': /4/4AD/x/3/+AIAG/wAAAFAA/4/8AIAGAE/1/6/7AD/+/4ACANAF/7AH///5/8AK
  'size of seat +3''s hand >= 4': AC/5/4ADADAFAL/3/2/1AF/9/3/4AHAR/7/5AB/7/6AG/+AMAEAP/0AK/2AH/8AH
  'size of seat +3''s hand >= 5': AB/wAB/7/5AEAJ/7/2/6AD/8/6/3/7AH/7/z/3AA/zALADASAFAM/5AEAB/2AGAD
  'size of seat +3''s hand >= 6': /9/1/8/1/6/+Aa/2///5AG/6/9/5AAAMAEACACAF//AJ/6AIAPAK/9AAAA/3/7AF
  'size of seat +3''s hand >= 7': AK/5/3/3AH/8AW/2/8AF///6/7/6AHAN/8AF/+/3ACAE/zANAMAL/5AHAHAB///9
  'size of seat +3''s hand >= 8': /8/+/6/1/7/9Ac///2ACAIAB/y/3/6AM/3AJ/3/6AAAF//ADALAM/8AKAFAEAE/7
  'size of seat +3''s hand >= 9': AD/9//AA/9/1Aa/yAA/7AIACADAD/+AO/2AH/+/3/3AO/w/2APAI/1AAABALAAAA
  'size of seat +3''s taken >= 1': /0/8/yAF/6/4AHAL/5/3AH/6/3/2/+AJ/+/8/6/2/3/+///+/3AJ/+/x/7/4////
  'size of seat +3''s taken >= 10': /8/2/y/4/3/5/6/f/9/1///x/+/wAR/+AEAE/0AFAB///yARAXAJ///3/2/8AH/1
  'size of seat +3''s taken >= 11': AA/vAI/2ABADAL/m///1/zAE///zAQ//AG/5/zAFAC/8/1AGAS/8ACADAH/u/+/9
  'size of seat +3''s taken >= 12': /1AE/z/+AC/6AN/a/z/4/+/4AE/yADAF/4///9/3AJ/5/+AMAKAR/4/7AG/w/0/4
  'size of seat +3''s taken >= 2': /8///3ACAF/4AEAO/3AC/4ACAA/1ABAH/6/2/+AB/1AGAH/7/+AH/3/x/2AA/6/3
  'size of seat +3''s taken >= 3': /3/5ABAC/6/4AAAO/w/4/9AA/8ABADAE/1/0///8ABAC/2/5/3AMAC/5/1/8/2/7
  'size of seat +3''s taken >= 4': /0/6ACAHAD/6/+AK/z/7/9/7/z/6/4AFAC/2ADAF/6AK/8/+/9AA///2/wAA/4/1
  'size of seat +3''s taken >= 5': AAAJAIAJ/8/1AG/7/3AG/8/8AF/5AMAFAI/7/9ACAI///x/x/7AL/+///9/5AI/+
  'size of seat +3''s taken >= 6': /5AB/+ABAE/2AL/1AI/2AC////AAAI/8/9/w/8/4AA/+/1/+AFADAF/3/+/3/3AC
  'size of seat +3''s taken >= 7': /6///3AJ/6ABAB/3/5/0AD/5/yAEAEAHAD/wAC/1AJAN/x/zAA/+/5/5/8AL/4/z
  'size of seat +3''s taken >= 8': AB/+AEAB/+/+AD//AD/3ACAIAB/9AGAD/9/2/4/6/7AP/4/1//AFAH/7/8AD/1AG
  'size of seat +3''s taken >= 9': ///3/7ACAD/5/6/j/7AA/0ACAGADAVAKAD/+/2/+/9AF/x/9AWAA/+/3AEAA/4/2
  'size of the table''s trick >= 1': /0/7/2/9/8/2/8AM/6/3AC///9//AFAE/4/x/6/+ABABAEAUAAAI/1/4/9AB/m/v
  'size of the table''s trick >= 2': AEAB/z/8AA/5/xAb/5/1AQAP/6/7AP/7///zAE/3/4/t/6/q/n/1/1AIAD/8/kAI
  'size of the table''s trick >= 3': ANACADAJ/5AAAX/q/+AG/i/mAAAD/tAZAGAFAF/u/6AN/3AUAnAVAJ/5AO/5/9AE
  'the table''s broken >= 1': AMAD/6AH/7/8AHAAAF/1/6/8/8/8ADAPAG/3AC/2/+/8AD/8/+ALAF/7AA//ADAS
  'the table''s dealer >= 1': AB/z/5/+AB//AKAB/y/6AD/7/4/3/8AN/6/9/4/8/3AK/1ADAEAEAAAH/6/8/+/8
  'the table''s dealer >= 2': AE/5ABAS/4/2BM/TAF/7/H+6/4/2+5BJ/6AA/+AF/9A//0AHBAA9/+ALAB/0/LAK
  'the table''s dealer >= 3': AD/8/0/hAHAB+1Af/x/4BmBjAI/7BW+0AD/z/5/2/9+y/4/q/S/GAC/6AE/zCX/p
  'the table''s dealer >= 4': AFAMAAAOACAJBi/h/6/7+c+g/7/x+RBW/yAN/1ACAHBZ/+/nBdBi/y/2/0/1+LAD
  'the table''s phase >= 1': /1/3AB/2AA/0AK/6/////7/8/8/2/+ANAA/8/9/3ABAFAB/+AMAK/6AE/9/+AF/5
  'the table''s phase >= 2': /2///4/6AEAA/vAR/0/8AUAc/0ACAM/q/6/8ACACAAAA/5AC/vAD/+/t/7AA/e/v
  'the table''s round >= 1': ///////8/5/6AJAE/3/6/9AE/0/7/+AL/5/3/6/4/2ALAD/+ALAG/3/+/8/7/6/5
  'the table''s round >= 10': AE/3/0AWAM/9AC/4/6/3AF/8/7/5//AP/0AK/8/3AEAAAB/+/4AM/3/v/4/1/8/g
  'the table''s round >= 11': AC//ACANAK/+ADAGACAAAJAF/3/8ADAI/8/+/0AA/9AE/9AOAGAF/6/v/1/wAC/i
  'the table''s round >= 12': /+/y/zADABAFAHAA/6/9AN/8AFAB/6AH/x//AGABAGAB/3ANAH/+/y/lAE/k/6/j
  'the table''s round >= 13': /6/2ADASAG/zAE/9/x/9ABAD/2/5ABAIAA/6/9/7/8/5/+/9AAACAB/kAE/q/8/e
  'the table''s round >= 14': /9/wAAAJANAE//AD/0/zAFABAB/8/3AO/u/5/9/7/+/+AJ/5ABABAA/k/5/vAD/V
  'the table''s round >= 15': /7/r/4AHAD/7ACAJAA//AIAA/5AAACAK/0/4/1/sAG/6AE/5AF//AB/b/x/kAE/X
  'the table''s round >= 16': AE/rADAFAG/3//AL/z/y//ADAD/3ABAI/u//AI/qAKAE/3AJAOAI/6/Y/4/ZAK/H
  'the table''s round >= 2': /6/5/2ACAH/9AG/9/0AE///9AB/6AFACAC/6/5ABAAAE/7AC/3AP/2AE/6/6/5/8
  'the table''s round >= 20': /6/m/0AG/4/4/6/8AGACAIAB/1/2/6///q/4AB/lACAFAJACAOAC/1/l/t+//++8
  'the table''s round >= 24': /+/X/+AN///5AG/+AH/4AGAEALAAAC/7/3/2AL/1AB/5AB/x/9/9AE/K/j/GAG+n
  'the table''s round >= 28': /2/u/5APAH/sACAE/7/3AC//AG/4AAAO/+/i/7/1/7/7AGANAZ/6/5/V/p+4/x+r
  'the table''s round >= 3': /7AB/7AJ/+/5AF/3AA/8//AC/9/1/9AEAA/2/9/8/1AGACAC/0AD/5/9/8/5AA/2
  'the table''s round >= 4': AA/9ABANABABAJAA/9AFABAH/5/6/9AC/+/zADAG/0AB/5AB/tAK/9/6AA///1/8
  'the table''s round >= 5': AI/+/5ALAI//AB/2/4ADABAL/1/5//AH/4AD/5AA/1AH/4AE/zAMABAE/6AE/9/3
  'the table''s round >= 6': AGAK//AQAG/2AG/y/+AEAM/+/9/4AGAM/w/8ACAD/8AE/2/4/xAJ///7/6/7/8/8
  'the table''s round >= 7': /////+AHAK/7AN/w/1/5ADAFAA/6//AK/+AH/1AH/3AI/5/3/sAK///6/6///7/z
  'the table''s round >= 8': AIAJABASAQ/5AF/9/z/9AMABAF/4AFAE/1AD////AEAI/8/0/wAI/z/8AH/8/4//
  'the table''s round >= 9': AFAD/5AMAV/2/8/1/x//AK/+AA/5AAAI/0/6/1AFAEAE/0AB/xAC/7/z/5/yAJ/u
  'the table''s trick: rank >= 1': /2/8/2AC/+//ADAJ/4/6ACAHAE/9/+AG/3/2AF/5/8ACAFACAAAH/2/9/6/8/L/w
  'the table''s trick: rank >= 10': /+/+/5AHAL/6/9AD///zADAM/9AAAA/8///v/y/4/4/2AB/8/xAG/2AHAB/4/y/1
  'the table''s trick: rank >= 11': /8AB/y/zADAEAAAN/7/0AC/9AF/yADAHAB/uAFABAFACAF/5/2AE//AB/8AF/s/z
  'the table''s trick: rank >= 12': AJ/5/1AFAF/6/8AK/8/xAFAH/3/3/2AAAA/0/7/6///8/+/6/t/7AA/9AJ/7/y/4
  'the table''s trick: rank >= 13': /+/z/4/wAH/y/0AW/5/1AKAJ/z/z/3/3AEACAF/zAB/0/9/s/6/6/0AE/6/0AH/y
  'the table''s trick: rank >= 2': /x/4AAAEABABADAG/+/4AFAE/+/2/9AK/6/1/8/9AC/+ADAF/////3AD/4AC/L/u
  'the table''s trick: rank >= 3': /5/5/9AI/8ABAEAK/9/6ACACAC///9AG/4/y/9AC//ABADAIAAAEABAG/5/5/c/z
  'the table''s trick: rank >= 4': /9/2/0AF/5/7/+///3/+AH//AEACADAC/3/8AE/8//ABAFAA/+AA/0ADAA/+/b/8
  'the table''s trick: rank >= 5': AA/w/y//AE/2ABAA/2ADAGAG/7/6/+AE/2/1/+/4/5ACAGAHAAAF/3/+/8/5/b/4
  'the table''s trick: rank >= 6': /8/1/9/+/+AAADAGAC/5/+AGAA/9/5/7/1/7//ABAD/8/5AA/9/9///8/+/6/u/5
  'the table''s trick: rank >= 7': AA/y/7/6AGAAAGAE/6/5AHAH/8/7AEAC///6/1/3/4/6AB/8AB/+/4/1ADAE/o/8
  'the table''s trick: rank >= 8': /3ABAA//AB/1ADAI/+AE//AB/9/5//AA/9/0///6/0/8/+/9AI/7AE/9/+/8/z/+
  'the table''s trick: rank >= 9': /7AG/2AHAJ/0//AEAF/0AL//AE/6ACACAA/4/zABAAACAN/8/yAIAF///5/1/1/4
  'the table''s trick: suit 1': /+/6/zAB/1/6/+/9AG//AN/3AFADAP/+/0/0/+/wAG/9ALAFAFAG/8/4/4AB/5/x
  'the table''s trick: suit 2': AFAN/1/2AB/5AD/rAFACAK/+/2AHACALAC/2/7AAAEAD/vAUAG/8/8/8/8/2/v/z
  'the table''s trick: suit 3': /z/0/2AK/8/8AP/r/7AB///7ALAKAKAM/6/2AEAI/7AC/7AQACATAIACAIAE/tAD
  'the table''s trick: suit 4': /3/2/wAEAQ/4/+Ak/7AFAB/+AF/v/3/7AIADAJ///0AB/+/u/sABAGAAAJ/2/8AD
  'top of the table''s trick: rank >= 1': /z/7/6AFAEAGADAI/+ADAGAGAE/1AFAJAC/+/7/5/4AB/7AUAEAH//AB//AF/n/2
  'top of the table''s trick: rank >= 10': /1/v/9AL//AJAH/+/6//AC/4AH/+/8AD/3/w/+AD/+AC/1AL/4AD/z/8/8/+/+AB
  'top of the table''s trick: rank >= 11': AG/9/9/9/8/6ANADACAI//ACAH///1AE/z/1AC/3/1AP/zAG/6AA/zAF/+AH/6/4
  'top of the table''s trick: rank >= 12': AMABAJAFAF/4ACAF/6/zAIAAAH/x/7ABAE/+/7AD/3AFAP/s/nAH/xADAS/7AEAG
  'top of the table''s trick: rank >= 2': /uAC/9//ADAFAC///8/4AHAA/2/0AE///0//AFAE/1///7AKAEAC/+/+//AI/m/3
  'top of the table''s trick: rank >= 3': /6/8/5AHAA/9/5AD/2AAADABABAFACAA/3AB/2/8///4AAANADAA/8AE/1/3/2/8
  'top of the table''s trick: rank >= 4': /8/8/6AC/7AD/+AN/3ADAAAL/4AD/9AK///zAB/7/5/5/+AI/1AE/3AJABAA/q/2
  'top of the table''s trick: rank >= 5': /7/7/5/6AE/2AEAF/8ABAIABAA/0/6AK/7/w/9AGAB/5/0AQAF///6AC/7AL/0AB
  'top of the table''s trick: rank >= 6': /8AH/5AQAKAEAL/5AGAGAGAA/7/yAAAD/6/0/9//ADADACAHADAC/6/9/8AD/z/2
  'top of the table''s trick: rank >= 7': AD/8/0AD/7AC/6AD/3/4/8AA/1//AAAC/3/uAFAJAD/5ADAC/3/6/z/0AC/7/5//
  'top of the table''s trick: rank >= 8': /2/2AE/0ADAK/9AC///+//AD/4/9//AB/4/y//ABAH/3AGAEACAL/3ACABAA/5/6
  'top of the table''s trick: rank >= 9': //AK/2AM/8//AM/2/7/zAEADAD/t/uAB/7AAAH/5/7AFAK/7/0AHACAA///x/+/5
  'top of the table''s trick: suit 1': AJAC/1/3/8/1AN/cAF/9/0/6/4/4/5AA/u/3AL/u/+AE/7AhAlAU/z/9/4///3/3
  'top of the table''s trick: suit 2': ACAS/6AB//AFAR/p/3/9/8/+/7/1/4AOAQ/5/9/1ALAH/6AmAfAI/y/3/4/u///z
  'top of the table''s trick: suit 3': /u/0/8AC/8AMAL/d/8ATABAH/8/9//AGAHAB/xAIAIAKABANARAX/2//AAAF/5/8
  'top of the table''s trick: suit 4': /3/1AJACAA/0/3A7AI/7APAeADAG/3/v/6/9/+AMAJ/9AH/C/DAEANAFAEAAAE/8
  'turn >= 1': AB/8/+/6/7ABAG/5/2AB/+AE/8/9/9AB/1AB///9/1AC/1ADACAG/7AI/6AB/4/3
  'turn >= 10': AF/5/3/3////AFAH/5/5ACAJ/4/4//AL/8ACAC/4/+AG/+/+ADADABAJ/6/5/2/+
  'turn >= 1024': AF/oADACAE/4AAAM/2/6ACAD/9/4/8AE/8/3/8/m/+/9AL/9AQ/9/6/j/p/H/9+5
  'turn >= 11': /+/4/8/5AF/5AEABABACAKAK/4//ADALAC/1AA/5/6/7/+AC/9AE//AI/6AC/3/+
  'turn >= 112': AD///2AMAB/7AH/5AB/6ADAD/4/w/5AGAA/7/8/7ABAD/2/9/2AG///9/8/2/7/w
  'turn >= 12': /9/2/9/0AEACAIAC/4/4AIABAB/1/9AFAAACAA//AB/6/7/+//AH/5AK///6AB/4
  'turn >= 128': AE/9/3AEAE/9AH/+AA/5AG/8/3/6AEAI/3AA/8AA/3AD/9AA/uAK/zAJ/1/3/6/u
  'turn >= 1280': ///d//AR/6/+/+ABAH/+AEAKAA/3AO/8/w/4AG/rAEAEAI/1ADAGAF/I/d+8AH+u
  'turn >= 13': AA/2/2/5AE/3AIAA/0/3AA///3/zACAG/7/6AA/5ABAF///8AC///1AD/5AF/6/8
  'turn >= 14': AB/2///3AA/8AK/6/7AC/+AK///5ABAH/9///6AF/+AF/1/+/7AE/7AG/9/4/+/2
  'turn >= 15': AF/4/5/3///1AFAC/5/4ACAD/6AAAHAD/0/2/+/6/2AAAAAC/9/9/4AM/z///6/2
  'turn >= 1536': /3/k/9AX/8/uAUAJAH/2/1ACAF/4AHAVAH/zAC/xAHAAADAKAbAE/9/i/e/CAA+i
  'turn >= 16': ///4///3///7AB/+///4AEADABABAGAJ/2/8/2AA/5/+ACAEAC///5AH/5ABAA/y
  'turn >= 160': AHABADALAAAAAB/6/8AGAGAB/+/9//AD/7AAAA/5/5AK/7AA/0AJ/8ABABAA/+/2
  'turn >= 192': AG/7/4AD/8/6AK/0AAACAG/+AB/zAGAB/4AB/8//AE/9AB/+/uAQ/2/6ACAA/5/7
  'turn >= 2': /9/5/2/2/6/9AI///z/4AOACAAABADAJAD/3ADAE/2AG/7AD/3AH/5AC/8/9AT/4
  'turn >= 20': AE/3AB/5////AFAF/zADAD/+/3/1//AC/3/5/5/6/7AA/3//ADACABAFAB/7/8/z
  'turn >= 224': /9AD/1ANAFABAE/9/5AFAGAB/9ABAFAKAAAE/4AG/1AJ/1/6/0AMACAF/2AKAF/+
  'turn >= 24': ///yAD/1///5ALAD/zAB/9AF/1/5/6AP/6/5/8AF/4ADACAKAGAD/9AC/5/3AB/3
  'turn >= 256': AHAB/0AFAGAEAJ/3/8/+AE/9/y/2ADAE/8/9AF/6/8/9AD/7/uAF/9/7/7/6AA/0
  'turn >= 28': /8/1/6/1/6/2AJAD/8AAAFAG/2//AAACABAC///7AAAG/3AHAEAE/zAIAA/7/8/y
  'turn >= 3': ///8/3/7///7AO/7/1/6AFAB/7AA/+AF/1AAAA/5/1AM/+/9AKAKABAB/+/2/z/9
  'turn >= 32': /9/4AC/7AA/1AH/+/1/3ABAB/7/6/+AI/0ABAEAD/0AIADAIAEAM/7AL/+///2/4
  'turn >= 320': ACAH/4AMAC//AE/1/+/8AHAG/3AAAFAQ/u/+/4/7/3AGAE/9/1AK/4/1AC/+///z
  'turn >= 384': AM/8ACARAJ/+AJ/2AB/4AMAGACABAHAH/v/8/8ADAAAJ/7/5/1AHAA/6ABADAF/x
  'turn >= 4': AF/4/1/8/9/5/+ACAB/9APAKAB/4AK///2/7/6/5/8/7/7/5/3AD/9/+/+/6AG/1
  'turn >= 40': /6/5/3/5/+/zAJ/+/6AC/9AA/z///6AF/2/3///6/+AI/+ALAPAD/6AL/8/5AB/4
  'turn >= 448': AF/+/2ALAM/7AC/y/1/6AFAK/3AAAAAI/////4/7/4AG/4/5/7AM/4/r///4AK/s
  'turn >= 48': /9/6/1AB/9/6AD/3/0ADAFAF/7/7AFAH/1/4/8AA/6AD/+AOAFAP/6/8/5AAAB/6
  'turn >= 5': AD/2AA/5///5AEAJ/0AEAEAL/+/3AIAJ/9/8/8/7/7/5AAAD/6/9/9AD/z/3/0/1
  'turn >= 512': AK/6AFAVAPAIAPAA/z/1AIAC/+/6ADAN/5ABAD/4AGAE/9/6AEAIAD/3/3/rAB/i
  'turn >= 56': AF//ABAF///+AM/4/7ACADAH/4/6AEAL/6/3/8AC/3AA/2AH/9AO/8AD/y/7/9/3
  'turn >= 6': /+///1/4AA/6ABAF/yACACAH/2/4AHAI/4/7/3ABABAE/+///9/9/6AK/3ADAB/4
  'turn >= 64': /+/+/1AF///6AMAF/+/+/+ACAA/1AIADAC/+AB/9/6///4AH/1AJ/4AB/6/8/9/v
  'turn >= 640': AC/1/3ARAJ/8AIAG/5/6ACAJ/0/5ADAG/v/7AHAA/4AM/4AE/8AB/3/m/0/gAC/V
  'turn >= 7': AC/zAA/z/7ACAH//AAADACAE/5/9//AJ/4/7/9AC/0//ABAEAA/9/5AM/9AE/2/3
  'turn >= 768': AA/z/4AOAHABAE/+/8/xACAEACAAAE/+/7AG/9/1/2ACAI/7AJAA/0/f/7/n/9/S
  'turn >= 8': AA/9/1/5////AFAB/0/2ABAJ/0/+AD/+/7/6AF/6/2/+/3/+AD/+/7AI/+/6/4/9
  'turn >= 80': AF/3/2AIAEADAEAGABABALAI/2/3AHAI/7/8/5ACAB/9/9AG/6AAABABAB/1/2/2
  'turn >= 896': /9/o/z//AIAEAD/9/5/+AFAK/3AA/9AF/2/u/4/tAI/1AF/1AKAD/4/c/5/RAA+8
  'turn >= 9': ///9AB/4AC//AD/7AB/7AKAI/+/0ABAE///4/+/+/1/+/1AE/9AA/9AJ//AFAB/z
  'turn >= 96': AAAG/6AE/5/6AOAB/8/8AIAG/8/2/+AF/5/0/8/8/0AE/8AG/5ANABAKAC/3/+/y
