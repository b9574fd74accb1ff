# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '2011691a5bd849bd'
seed: 0
rounds: 20
games: 825
distance: 91
score: 28
checksum: 2903586040
weights:
  '(chance)': /D+q+qADAx/m9x+c/v+6BkCXAq/l/W+B/c+0CtAa9xBRA2A6/xDKAS+Q9m99AH+e
  '(gain)': AR+8BW/jA1AV+UBHCXCPCpCoCQBjDR/R80A2CL/uA0+2Cd/R+t+4BHAPByBIAFAg
  '(hint)': y8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '4 players': /3AJ/9/3AAABAD/3/6AB/7/+AC/3AUAJAAABAH/9/5/yAB/5ACAE/3AA/2AIABAA
  'I am player 1': /8BU/0/7+X/7AL/6/xAIAE/1BhAH/NBkAP/o+pAY/x/i/1/zAfAK/7/9/6/yAC/5
  'I am player 2': /8A1/y/7/XAEANAH/t/z/0AJAlAHAfA7Aj/n/v/v/6/n/3/rAi/V/z/6/3Az/z/y
  'I am player 3': /9Ad/7/9/qAH/1AAAI/8AHAE/9ABAVAyA4Am/+/w/+/4/v/nAQ/7/9AI/+ALADAC
  'I am player 4': AF9V/3AICcAE/+AMASABAH/4+bAMAy9u+jAPCL/6AAA2AMAm+oAV/7/rAA/yALAI
  'always': AAAH/3/2/7/+//AEABAB/5/8AF/1AHAOAEAGAS/2/3/4/9/3ACAH/4AD/3AJAAAC
  'any taken: ace-of-clubs': /7AB/2AH/zAF/+/2/3AE/2ADAD/4//AB/uAGAL/6/7AGADABAD/5/4/+/3AM/3/+
  'any taken: ace-of-diamonds': /4/0///9/3ABAB/5ACAAAFAG/8AGAH/1/k/7ADAA/y/5AF/8/2/xAC/yACAF/6//
  'any taken: ace-of-hearts': /7AY/9AI/v/4AI/0/y//AB/+/3/2/uAU/eAA/6/1/1AD/8AEASAN/5AB///w/1AA
  'any taken: ace-of-spades': /8AP/4/3/6/8/+AE/1/6AE///x/y/6AI///x/2AI/yAI/5//AFAD/0/4AF/u/5/0
  'any taken: eight-of-clubs': AGAO/8/4/9AE/4AC/0AE/1/4///2/3AMAA/x/4/7/6/x/8/5ASAN/9AA/6/6AA/y
  'any taken: eight-of-diamonds': /+AO/5AH/+/8/y/+/+AC/0ABASADADAbAO/6//AB/8AU/2ACAaALAA/3/////6/1
  'any taken: eight-of-hearts': /5Ab/4AJACANABAD/5/6AFABAUAJAXAHAQ/4Aa/2/1/+AFACAUAe/7AJ//AN/6/3
  'any taken: eight-of-spades': /5/1/8AAABAJ/9/+/1/9///3AB/8AU/3/WAHAB/0/+/a/1/2/6/xAAAD/7AH/8/0
  'any taken: five-of-clubs': /6ARADAF/tAD/+AA/1/0/9/3AU/4AKAIADAEAJ/vAA/0AF/7AOAIAE/+/6AE/+/8
  'any taken: five-of-diamonds': /0AU///4/4AA/4/1/+///1/7Aj/3AMAZAa/6Aa/x/2AB/+/1APAFAA/1/yAFAAAH
  'any taken: five-of-hearts': /4AfAD/w/z/2AH/4AG/7/1/zAd/+ArAfAP/9Ar/7/6/+AB/zAgAOAB/5AA/6ADAH
  'any taken: five-of-spades': //AH/5ADAA/8AE///2AG/zAHAG/3AW/r/7AZARAE/1/+///4ABAC/z/+//AFAJAE
  'any taken: four-of-clubs': /7/+AH/1/yAA/5AG/6AGAG/8AV/1AGAH/c/yAMADAGAC/y/t/0/+/5/+/9AI/0AB
  'any taken: four-of-diamonds': /+/2AGAG/v/3ABAD/0/v/1/2AU/xAG/9/j/9ABAG/5/9/7/8AD/9ADADAAAEAI/w
  'any taken: four-of-hearts': /+Ao/5AFAD/3///8ADAC/5ANBC/yBRAVBeAIBc/0/1ANAI/xAmAUAE///1Af/y/9
  'any taken: four-of-spades': /3/2/6/8AI/7/+/z/9/3/1/8/5/7AS/3AOAPAMAHAC/7/9AI/w/l/5AIAAAdAF/8
  'any taken: jack-of-clubs': /5/2/9ABAA/6ADAB/1AE/0AJ/+AF///1/x/1AG/4AC/7/7/3/4/4/5/3ACAC/2AC
  'any taken: jack-of-diamonds': AA/4AAAC/7AC/+AB//AAAF/+/8AD/w/+/nAA/vAJAA/0AAAD/z/6//AI/z/4AG/y
  'any taken: jack-of-hearts': AAATAC/z/rAJAKADAFAEAEAJAG/9AAAU/3/8//AK/zACAGAOAXAPADAL/8AF/7/1
  'any taken: jack-of-spades': ///2/9/3/6/+/4/7/7AHAA/9/uAGAE/y/aAF/1AA/3/p/4/3/1/6///4/6ADAF/5
  'any taken: king-of-clubs': ABAN/z//AHAB/0/5ADAF/6/6ABADAC//ALAFAJAB/1AL/6/+AFAC/8AC/8/9/9/3
  'any taken: king-of-diamonds': /0AB///7/wAHAA/+/5/1/0/2/5/2/sAE/o/y/nAG/4/7//AB/7/2///3AD/4/8/y
  'any taken: king-of-hearts': /zAL/7AB/wAKAB/1/7/2/2///z/3/xAV/g/+/2AMAD/j/9AAATAD/y/xAE/9/2AA
  'any taken: king-of-spades': ACAX///7/5/8AC/5ADAD/+AA/9/1/+AQ/4/6AC/4/6AB/8ACAUAH/+/8ABAI/8AA
  'any taken: nine-of-clubs': /6AH/y/1ADAB/4/6/3AB/4/+/9/4AFAMAC/+AAAGAD/4AC/0/9AE/0/7AAAO/5/8
  'any taken: nine-of-diamonds': /2AH/3AJABAE/0AB/7/5AAAC/9/7/4AK/rAA/7/5/8/z///2AIAB/8/y/0AKAAAC
  'any taken: nine-of-hearts': /7/+AE/3/0/9//AGAEAH/2/8/i/y/qAB/x/8/u/yAD/3/0AJ//AFAC/6/0/7AM/w
  'any taken: nine-of-spades': /4/v//AGAA//AHAB/1/6ACAJAJ/9AM/3/ZAHAMAG/3/2/7AG/y/4/9/z/2ADAG/3
  'any taken: queen-of-clubs': /5AF/8/5AL/7AD/2AC/4AC//ASABAD/+AT/yAI/7/6/+/5AIAH/1AC/5/7AF/3AA
  'any taken: queen-of-diamonds': /+AJ/0AEAFAA/4/4AFAFAB/3/5AC/3AC/5/y/t/1/////8ACAA/+/z/1/6/////3
  'any taken: queen-of-hearts': /7AX///z/kAF/5/0AD/v/////7AGAAAG/j/8/1AHAA/v/5/3ALAN/7/w/0AD/+/+
  'any taken: queen-of-spades': AAAq/7/6/j///y/9/7AHAA/5/oAD/oASB3/eAJAK//A2/0ANAvBu/1/3/8/Y/8/3
  'any taken: rank >= 1': /7AK/0/+AD/9/6/7/7/9/8/8AH/7AEAL/9/+AH/v/6/5/6/+AHAI/6/2/7AD/2/6
  'any taken: rank >= 10': /7AK/0/9/z/9/7/7/6/8/7/7/7/6/8AI/2/4/8/4/8/+/5ABAKAJ/6/5/8/+/4/6
  'any taken: rank >= 11': /6AL/0/9/zAA/8/8/8/+/6/9/7/6/4AF/1/2/5/6/6/9/6ACAJAM/8/2/5/6/6/5
  'any taken: rank >= 12': /8AL/0/9/z/+/5/7/7/+/7/6/8/9/3AGAC/3/6/+/8AD/5ADAMAL/5/3/8/8/7/5
  'any taken: rank >= 13': /9AF/1/9/1/+/5/+/5/+/9/7/3/6/6AH/s/+/5/7/8/6/5ADACAF/8/7/6AA/4/2
  'any taken: rank >= 14': AAAF/7AB/9/8/6/3/7/5AA/4/9/9/2AB/r/9/2AC/5/9/6//AEAA/7/7/3/9/4/2
  'any taken: rank >= 2': /7AL/1/9AD/9/6/7/7/8/8/8AG/7AEAL/+/+AG/w/6/5/6/9AHAJ/6/3/7AD/3/6
  'any taken: rank >= 3': /6AM/0/+/8/+/6/7/7/9/7/9AG/7ADAN/7/8AF/z/7/5/6/9AIAI/6/3/7AD/2/5
  'any taken: rank >= 4': /7AK/0/9/+/9/7/7/7/9/7/9AG/8AEAM/9/7AG/y/6/6/6/+AHAI/7/4/7AD/2/6
  'any taken: rank >= 5': /6AM/0/+/9/9/7/7/7/9/7/9AD/7ACAL/8/8AC/1/6/7/5/9AHAJ/7/3/7///3/6
  'any taken: rank >= 6': /6AK/1/9AE/+/6/7/7/9/7/9AA/7AAAI/8/4AB/z/7/6/6/+AJAJ/7/4/7AA/3/5
  'any taken: rank >= 7': /6AK/1/9/+/+/7/6/8/9/6/9///7//AH/8/4/+/2/7/5/6//AIAI/6/3/8///3/5
  'any taken: rank >= 8': /6AJ/0/9/6/+/6/6/6/9/7/9/9/8/9AG/3/5/9/6/7/9/6AAAIAJ/7/4/7/+/4/5
  'any taken: rank >= 9': /7AJ/0/+/8/9/7/8/6/9/7/8/9/7/8AD/2/5/+/6/8/8/5AAAIAI/6/3/6/8/3/6
  'any taken: seven-of-clubs': /0AJ/9AK/2AEAFAE//ADAG/9AR/9AD///4/6AG/6/4/9AB/+ABACAE/7/3AD/0/+
  'any taken: seven-of-diamonds': /1AU/yAF/2/2/+AC/9/4AC/8AO/4AKASAPAG/9/+/8/5AF/+AQAQAC/6AGAHAHAA
  'any taken: seven-of-hearts': /+Ap/8///0/7/4/0/5AAAFAKAh/8ArAmAx/8Ar/v/yAH/z/5AbASAEAK/yAUAEAD
  'any taken: seven-of-spades': /4/7AD/yAHAE/+/8/7AKAFAA/6ABAN/2/7/+AM/1/z/q/6/x/4/w/x/6AGAFAIAC
  'any taken: six-of-clubs': ABAO/9/4/5AF/4AC//AAAB/6AJAHAMAD///2AHAFAGAB/1ABAAAI/7AJAAAAAB/4
  'any taken: six-of-diamonds': AGATAB/5/5/8AB/3/5/1/6AJ/7///2AI/u/4/vAD/2AC/3ADAL/+AEAD/0AH/3AE
  'any taken: six-of-hearts': AJAB/0ALABAM/6AAAC/3AHAKAI/6AZAYADAXAh///3ANAC//AUAP/wAC/8AFAE/6
  'any taken: six-of-spades': AFAU/7/7AF/3AA/0/4/3/2AEAQ//ASAVAg/8Af/zAB/2AB/vAF/z/5/5AAAHABAC
  'any taken: suit 1': /8AJ/2///9/9/8/7/6/+/7AAAH/8AFAI/8/8AF/3/+/7/7/8ADAC/6/6/5AD/6/6
  'any taken: suit 2': /8AI/z///0/8/5/8/6/8/7/9AB/9/9AG/v/+/8/2/4/8/8AAADAB/6/1/5///6/3
  'any taken: suit 3': /8Al/3AA/W//AB/6/+/8///6Ac/+AdAiAW//Aq/4/2///7ABAjAb/8/6/9AN/9/5
  'any taken: suit 4': /8///1/6AS/+/7/8/7/+/7/8/+/6AF/9AB//AF/7/6/3/8/7//AF/8/+/7AF/3/9
  'any taken: ten-of-clubs': /2AI/6/5/0AH/9/7/8ACACAJAD/zAJAVAR//AG/zAI/8/1/+AHAA/+AG/3AF/5AB
  'any taken: ten-of-diamonds': /6AC/y/7/5/6/9AI/+/z/+/4/2AC/1/0/b/8/u/8AD/7/0AJ/+AA/zAE///5/8/7
  'any taken: ten-of-hearts': /2AW/1/1/pAB/8AB/7/8/4AGAPAIAEAZAV/+AG/2/5/9////AeAJ/4/1AG///zAA
  'any taken: ten-of-spades': /5/8///5AH/6AE///6/0//ACAD/6ALAEAIAMAN/7ADAEAG/8/+/7/5/7AAARAG/6
  'any taken: three-of-clubs': ADAMAB/8/oAGAB//AE/2/8AFAL/4AG/3/0AK/z/2/0/wAF/zAEAB/1/7ADAF/7AH
  'any taken: three-of-diamonds': /4/+AGAH/1AAACAFAB/3AL/0AW/+AHAEAB/8AJAE/5AFALAJAH/1AF/3AGAFAH/v
  'any taken: three-of-hearts': /7AwABALAF/4ADAK/z/1/4AGBRAGA/AlBH/2BUAA/xAT/2/1ArASAGAEACAS/9/u
  'any taken: three-of-spades': /y/o/2AEAbAKACAB/7/8ABAIAB/zAG/6/9AY/u//AE/hAC/0/9AD/1AE/7AE/+/z
  'any taken: two-of-clubs': AAAN/z/3AGAB/7/7/8/1AC/4AYACARAXAQ/9AJACADAB/2/4AGAI/6/6/zAFAA/4
  'any taken: two-of-diamonds': /yAC/wAC/8/8AH/3/3/8/+/5AV/1ACAI/YAIAE/2AD/1AC///t/w/6/xACAI/3/y
  'any taken: two-of-hearts': /7Al/7AL/4AMAL/9AA/5/1AABTAGBMAYBFARBlAI/xAYABAGAZATAAAPAIAiALAI
  'any taken: two-of-spades': AL/w/1AEATAD/+/0/8/z/7AIAS/8AJ/3/rADAC/+AJ/tAE/9/s/n/4ADAHAS/4AG
  'lead in distance <= -1': /zAL/1/8AIAI/+/2AC/y/z/1/+/9AQAQAD/6AKAG/1AI/0AKAEAN/z/m/5AP/+/3
  'lead in distance <= -10': /yAOAC/zAK/3AG/6AF/6AA/4AO/+AIAEALAEABAU/xAI/2AGAIAO/6/q/6AI/9/o
  'lead in distance <= -1024': /3Bt/2/8/zAIAJ/0/+/wAIAK+aAH9rBVCo+t+NAE/wBCAEATBqA0AI/y/3+nAD/5
  'lead in distance <= -11': /vAI/y/zAH/4/4/+/3/+/0ACAK/1AFADABAGAGAV/2AKAAAAAKAO///jAAANAC/2
  'lead in distance <= -112': /1/7/5/5AhAFAIAC/zAB/9/3/vAD/v/0AW/a/3Ah/zAtADAYAIAk/7/i/7/1AK/7
  'lead in distance <= -12': /nAC/4/7AIAH/6/7/8/8/zAEALAEASANAJAIABAT/wANAEACALAN/3/f/yACAJ/o
  'lead in distance <= -128': /t/9AEAFAhAHAAABAD/zADAD/vAE/x/5AO/c/7As/4A2ADAhALAy/8/cAC/y///x
  'lead in distance <= -13': /qAA/0ABAK/+//AF/6/3/7/8AF/4ASAFAC//AAAN/zAN/5AHAEAD/5/b/zAEAG/5
  'lead in distance <= -14': /rAM/9/2AKAIAC/3/+///9/0AO/5ADAIAK//ADAY/zAS/1AJ//AG/4/n/7AAAH/1
  'lead in distance <= -15': /wAF/6/5AAAIAH/+AB/y/8/2AE/1AEARAJ/+AFAM/yAL//ALAKAJAB/g/3AKAH/w
  'lead in distance <= -16': /sAG///0AGAHADADAE/+/2ADAE/2ALAIAMAFAKAR/3AIACALAMAD/3/kABAFAF/w
  'lead in distance <= -160': /2/6/1AEAiAHAN/z/1/2/1/9/s/8/4/uAb/f/3Aq/9A4/5AjALA2/8/e/7/uAG/6
  'lead in distance <= -192': /vAH/0/4Aj/3AD/5AE/8/4/5/w/4/q/yAu/a/3Ap/2BF/yAeAVBM/9/n/9/t/5/6
  'lead in distance <= -2': /yAN/6/zAM///7/5/5/6/8/4AG/7ARAR/+/8AOAK/2AB/7/+ALAN/8/t//AIAG/p
  'lead in distance <= -20': /0AF/zAA//AGAD/6///0AA/+ANABAQAIAP/7ADAY/tAU/4AIAEAS/6/c/5AL/9/4
  'lead in distance <= -224': /+AGAG/0AcAGAD/4/zAB/2/5/h/3/q/1A5/W/xAh/3BG/+AoAUBEAE/nAC/jAB/7
  'lead in distance <= -24': /xAH/w/9AN/8/2AEAG/5/6AGAB/6AEAPALADAJAY/uAY/8AVAKAL/6/Y/zADAH/q
  'lead in distance <= -256': /tAWAA/3AP/9/+ACAA/1/8AG/l/2/r/tA//G/oAf/4BHACApAYBM/3/a/+/w/4/3
  'lead in distance <= -28': /sAR/6/+AD/3/9AF/7/7AA/+AHABAFALAI/9AEAQ/xAXADATAFAU/3/h/9AKAK/1
  'lead in distance <= -3': /tAP/4/3AEAH/7AE/7/9AC/5AO/3ANAA/9/3AOAM/8AO/3AI/8AFAA/tACAHAA/s
  'lead in distance <= -32': /5AM/y/8AH/+AE/4AFAA/9/8/+/7AJAGAK/8/4AX/2AOADAYAIAYAC/a//AAAI/r
  'lead in distance <= -320': ////AH/3AJAJ///3/4AE/2/0/m/5/f/tAy/R/rAk/2BFACAhAiBWAC/pAF/u/5/0
  'lead in distance <= -384': /1AN/9AF/8AK/4AD/4/3/2/+/U/4/V/xAy/O/TAW/5A//7AaAfBm/3/8/+/kACAE
  'lead in distance <= -4': /pAM/2/1AN/8///+/7/8AB/+AEAAAIAFAAAAAFAV/0ANABAGAAAOAD/h/8ALAA/y
  'lead in distance <= -40': /zAC/0ABAJ/8AC/0AF/7AE/4/6AD/+APAR/5/5Ag/5AR/4ALARAN/8/V/8AL/+/2
  'lead in distance <= -448': AEAE/z/6/0AB/4AA/2/0AF/1/gAE/W/qAj/Y/UAQ/9BB/6ApAfBE/1/9/z/kAJ/9
  'lead in distance <= -48': /tAP/1/5AVAH/2/1/9/7/5/6//AC/5AJAR/8//Ab/xAa/8AXAPAZAD/Y/5AHAI/2
  'lead in distance <= -5': /wAH/9/5AA/8///1/8/y/z//AN/9ALABAB/6AGAS/5AF/8AMAEAJAE/fABACAF/3
  'lead in distance <= -512': /0Ai//AH/yALAC/5AAABAGAI/C/5+0/1A5/H+pAX/9BT/+AoAaBN/4/zAH/Z///0
  'lead in distance <= -56': /3ALAF//AS//AC/5AC///6/+/9/2AF/8AJ/z/2AW/rAW/2AdANAZAA/U/0/9/7/1
  'lead in distance <= -6': /0AKAA/5AJ/4AD/6/2/y/5AEAH/6ANAKAE//AOAS/8AB/zAJAGAOAC/d/8AEAH/q
  'lead in distance <= -64': /qAB/5/5AMAGAA/5/4/2/7AB/+/9AEAAAG/yAHAj/wAb/4AbAIAT/z/h/8ABAE/x
  'lead in distance <= -640': AEBNAAAM/WAHAJ/8/9/v/8AA+0AF+jAqBo+8+jAH/4BT/6AdBCA3///5/1/D/5/5
  'lead in distance <= -7': /zAN/7/4///7AA/9AD/3AB/2AE/3ATAM/7/4AEAM/3AG//AOAKAD/2/lADAB/+/0
  'lead in distance <= -768': /3BE/8/6/c/+/5/9/z/zAH/8/WAB+jAyBt/T+zACAEA1AHAJA8Aq//AIAJ/b/1//
  'lead in distance <= -8': /pAO/1/9AIAGAHAD/2/1ACACAI/5AMAOAA/8AGAL/vAN/4AKACAFAE/o/8ALAG/z
  'lead in distance <= -80': /5AE/6/1Ac/9/8/5AC/+//AEAC/1AFAEAX/l/4Ad/wAlAEAUASAa/2/V/3/1/8/2
  'lead in distance <= -896': /3A+AGAG/i/3AMADAE/wAJ/2/AAF+rA6Bt/R+qAE/9A3ACASAwAd/3/8/6/P/5AI
  'lead in distance <= -9': /sAM/z/3/8AFAA///1/1/4/1AC/5ANACAEAHADAX/wAM/8AQALAMAD/j/2AHAD/2
  'lead in distance <= -96': /zAC/4ADATAIAI/0/6/1AA///vAE/4AMAR/q/+Ah/2AtAFAaAJAc/3/W/2/+/+/t
  'lead in distance >= 1': AMAD//AE//AI/6/6AG/6/6/6ABAPACAC/7//AX/wAC/hAP/wAF/5/2AK/7/6/2AL
  'lead in distance >= 10': AKAOAI/8/w/3/9AP/3/3/+AAALAQAFAJ/w/xAN/qAC/vAE/o/5/3AEAV/7/1/6AC
  'lead in distance >= 11': AJAT/8///9ADAA/8/1/5AJALAN/7ACAN/7ACAI/pAD/sAO/nAD/6ACAX///tAAAH
  'lead in distance >= 112': AaAX/9/5/Z/3/9/5/4AO/xAFAF//ATAK/gAmAG/bAc/uAF/h/v/tAEAy/5AU/4Aa
  'lead in distance >= 12': AOAIACAM/wALAG/3///6AB/6/7/9/+/9/3AEAV/rAO/tAG/1AC/7/3ASAP///6AX
  'lead in distance >= 128': AKAP/+///bANAI/+/0AB/5/2AM/3AjAE/MAeAW/mAa/dAN/h/0/cAMAyAPAcACAf
  'lead in distance >= 13': ARACAFAL/z/6/1APAE/7/6/+AC/6AA/9/6/tAQ/wAF/7/6/q/9/1ALASAE/4//AJ
  'lead in distance >= 14': AXAHAE/8/5/2/3/9AGAK/6ACAG/5/8ASAE/6AH/yAO/7AA/uAA/+ALAbAL/+/xAP
  'lead in distance >= 15': AIAKAD/5/7/5/1ANAB///1/2AAADAF/7/x/4AL/zAQ/t/4/sACAI/3Ac/9/q/zAX
  'lead in distance >= 16': AaAPAGAA/zAI/5AB/1/5AJAF/8//AIAJ/v/+AN/kAJ/yAI/lACALANAYAJ/u/3AD
  'lead in distance >= 160': AfAbAFAN/Q/4/xAHABAR///6ATAPAnAV/NA7/y/WAR/uAM/c/w/Y/3A6ADAp/5AZ
  'lead in distance >= 192': AfAc/+AE/a/1AL///9AD/+/+/1AEAQAg/KA6/m/oAm/v/9/nAJ/G/7Ar/4AlAIAS
  'lead in distance >= 2': AHARAK/2/1/7ABAO/+AHAK/1/7ALACAT/z/8AY/lAQ/j/9/l/6/2//AYAB/3/yAQ
  'lead in distance >= 20': AaADAFAI/6AFAEAD/9/5AGAFAGAFAEAEAF/xAS/kAQ/3AC/gAF/7AAAaAP/oACAI
  'lead in distance >= 224': AhAfAB/2/l/y/z/3AM/8/xAN/w/+AUA1/tA//m/zAo/qAQ/iAV/N/2AxAMAw/1Ad
  'lead in distance >= 24': AOAK/+/1/8AI/3AFAKACADAE/9AGAB//AAABAF/gAF/t/6/vAG/9AIAgAI/+/9AU
  'lead in distance >= 256': AaAV/9AD/qAD/2AA/1AA///6AL/1A1Au/aA+/p/kAn/pAH/p/9+m/5AnAHBJAGAV
  'lead in distance >= 28': AG//AN/5/x/8/4/5AK/8/wALAG/+//AH/5/+AW/cAR/pAO/0/+/3AEAQ/5/w/yAO
  'lead in distance >= 3': AU/9AJAD/w/7AE/5AGAKACAAAB/7AIAI/k/8AI/pAO/zAI/kAKAAAHAW/8/2AFAK
  'lead in distance >= 32': AQABAI/6/5AI//AM/7ANADAF/9AEADAF/5AOAN/gAI/xAK/fABAA/zAd///2//AR
  'lead in distance >= 320': AMAGAHAE/jAHAHALACAVAJAMA2AKBnAQ/bBEAh/8Ae/3/3/i/O+NAKA0ADBw/zAS
  'lead in distance >= 4': AIAN//AI/vAJ/5/+ABALAB/5AAAQAPAD/u/2Ac/hAD/gAI/j///+AEAZAD/tAEAD
  'lead in distance >= 40': ALAQAFAI/tAHAGAB/0/9ADAHAE/3AJAI///+AR/dAV/5AA/mAAAGAHAlAQ/7AFAU
  'lead in distance >= 48': AOAHAQ/5/uAHACAE///8/9/7AXANAZANAAAUAb/jAW/0AM/wAH/t/6AeAB/9/xAH
  'lead in distance >= 5': ARAF/3AE/7/5AEAP/2/4/9/5/+AJAAAV/1/7AO/q///nAL/kADAA/4AQAK/9AGAI
  'lead in distance >= 56': AVAPAQAB/v/1AGAMAE/7/3AAAEABAIACALAEAe/jAU/t/7/tAB/3ABAs/4/y/4AY
  'lead in distance >= 6': AZAP/+///4AHADAF/+//AGAHAIAKACAO/uAIAJ/xAW/vAL/uAD/8/2AV/+/4ACAB
  'lead in distance >= 64': AHATAA/2/p/8AEABAKAG/xAKAPABAPAF/8AKAQ/aAN/0/8/0AR/u/+AcAMAH/2AH
  'lead in distance >= 7': AHAJACAC/x/8AHAHAAAHAE/3ABACAKAQ/8/3AV/lAB/tAE/n/+/3/5AdAH/v/wAL
  'lead in distance >= 8': AOAL/7AI/6/4/1AIAA/4/7/4AA/5ADAK/4/2AN/yAD/2/+/pAJ/1ABASAH/5/7AI
  'lead in distance >= 80': ARAeAP/4/kAJ/5/0AHAC//AFADAIANAN/5ATAK/qAQ/jAO/gAS/mACAmAOAF//AX
  'lead in distance >= 9': AIAOAOAH/sAK/1AA/6/8/4/7AE/6AKAD/v/+AV/kAF/2AD/0AC/6/6AQAN/8AFAD
  'lead in distance >= 96': AaANAFAF/q///8AG/8AC/5/8ANAIAYAY/yAP///uAb/hAJ/lAF/4ACAo//AKACAP
  'lead in score <= -1': ADAY/1/5/0//AB/3AA/7/8/3/+AB/7AcAJ/9/1/2AD/yAG//ARAOAE/qADAIACAD
  'lead in score <= -10': /8AL/9/4/6AA//ADADAHAFAC/8AFAIAF/tALAM/4/9/r/+AAAC/1///yAGAQACAC
  'lead in score <= -11': /7AL/6/9/zAJ/5/4/5/7ACAGAP/+AeAA/kAGAW/q/4/0AB/s/x/zABAD/1ATAC/3
  'lead in score <= -12': /3ANAK/9/4AJ/7AH/+/9/2ADASAAAW/+/pARAK/2AC/7/8/0/x/mAB/5/2AVAFAA
  'lead in score <= -13': /2/4AD/7/3AJAHAHAFAH/zAGAM//AX///1AWAW/uAI/p/1/qAA/yAI/8//AgAEAF
  'lead in score <= -14': AHAFAJAE/yADAJAE/4/////6AB//AQ/6/pAXAM/t/2/3AG/4/4/i/5AAAGAP/3AD
  'lead in score <= -15': /////4/z/4/6/7AGAGALABAGAT/4AUAH/sAWAE/n/7/pAA/3AE/qAEAB/8Ab/8/2
  'lead in score <= -16': AIAMAHAC/z/6/1/6/9AC/2AJAJAEAYAW/7ALAN/xAG/rAG/n/3/nAFADAEAg/5AG
  'lead in score <= -2': /7Ad/8/8/6AD/z/1AEAKADAD/8AD/1Ai//AH///0AB/7/7ADAZAU/1/p/yAD/7/2
  'lead in score <= -20': ABAP/5/v/h/2/0AJ/3/9/3/2ANABAZAZ/3AS/2/pAG/tAE/4/9/f/0/+/9Ao/8/6
  'lead in score <= -24': AGAa/2/6/g/9/5AE/3/9/6AAAP/8AaAe/vAdAC/h/8/h/0/0AD/I/1AEAGAw/4AN
  'lead in score <= -28': ALAgAG/5/fAB/5AG/7ANAB/+AP//AcAf/2Ag/2/f/9/w/y/wAA+8AI/3AJAzAFAJ
  'lead in score <= -3': /yAa/5AD/r/7/5/2/2AA/4/+AE/8AGAcABADAD/8/3/8/+/wAPAS/z/s/5AN/4/4
  'lead in score <= -32': /4AM/6/0/f/2/+/3/1ANAEAKAS/9AlAX/8AMAB/m/3/+AH/6/w+q/1/6ADBF/8AJ
  'lead in score <= -4': //AP///8/t////ACAB/5/+/z/5/y//AeALAMAF///7AB/7/1AUATAB/6//AHALAG
  'lead in score <= -40': /6A9AG/9/L/3AK/6/4/8AGAIAkAGAJBBALAO/v/6/8////AJAL+vADAIADBDAF/8
  'lead in score <= -48': /9Ak/y/2/vAAAC/zACADAIAAAuAAAeA9/2AOAC/4/6/x/v/0AL+u///+/zA7/5AD
  'lead in score <= -5': /0ARAK/2/2AEAGAA/6AGAB/5AL/3AFAR//AF/7/0AC/1///rAQ/9/5/w/3AI/9AD
  'lead in score <= -56': /1/w/5/w/6AG/zACAA/2/7AFBMAFBSAW/lAkA9/rAI/rAF/n/h+L/7/0/+BqAA/2
  'lead in score <= -6': /1AW/6/y/l/+/y/3AGAD/4/6AG/1ACAi/+AJAD/1///1AA/6AOAJ/9///7AHACAC
  'lead in score <= -64': AKAC/9AB/pAB/8/z/5/9/8/9A3//A9Ai/UAZAS/5/z/7/7/7/W+HAGAN/xBcAA/5
  'lead in score <= -7': AFALAHAB/z/+AAAFAEAF///0AG/4AOAD/o//AD/7/3/r/7/4/7/6AD/8/zAB/5AC
  'lead in score <= -8': /9APAD/2/7ACAC/5/5///y/8AHACARAE/cANAJ/7AD//AE/x/4AB/4/s//AH/+/2
  'lead in score <= -80': /7AHAF/8AGAN/1/0/y/9/3ACAf/2ArAlAEASAd/s/2/tAE/y/s+i/4AB/2BM/2AE
  'lead in score <= -9': ADAG/9/0/1AG/7ADAAAK/xAJAF/0AGAI/yAJAJ/z/y/vAB/wAI/4/2/s/zAX/3/6
  'lead in score <= -96': AIAB/8AB/9/1/+/1/0//AG/zArAEAxAdAF/7AX/9/6/tAL/7/6/L/z/7/yArAD//
  'lead in score >= 1': AH/oAAADAG/+/7AIAJAC/4/4ABAB/9/x/s/xAJAZAEAC/5AB/pAM/2/3/2/0/5/2
  'lead in score >= 10': AD/n/7/7AT/8/////5/+/3//AA///4/8AS/wAKAO/6ARACAN/xAU/3AB/8/rAFAB
  'lead in score >= 11': AF/l/2/5ASAF/+AHAH/4AG/+///0/+/qADAAABAE/5AE/4/0/5AL/8/+/+/+/4AJ
  'lead in score >= 12': /6/m/8AFAKAAAJADAA/+/7/4AB/7///2AE/zAHAF//AFAC/3/xAD/3/0//AC/4/3
  'lead in score >= 13': /9/7/9/9ALAFADAB///2/zAH/+AEAF/3AOAC/6/9AEAFAD/vAFAC/y/4AE/u/6//
  'lead in score >= 14': /3///8/0AG/9/8/1AH///6/zAB/7/1ACAVAC/4/8AGAKACAB/6AP/0ABAA/3/6AL
  'lead in score >= 15': ACANADAFAM/3ACAA/5/3AB///s/5/mAHAu/w/rAEAJAKAE/zATAV/4AA/z/r/3/9
  'lead in score >= 16': /6ALAB/7ANAC/4///4/w/2/5/g/7/sAUA6/n/3AHAHABAG/6APAVAGABAC/o/2AM
  'lead in score >= 2': /+/s/7/3AWAE/2/4AB/x/+/4AF/1/+/0/7/wAHAb/yAM/2AJ/r/+/0/vAG/9/+AB
  'lead in score >= 20': /8ATAAADAK/5AI/3AL/z/1/3/o/9/oAWA7/y/q/5AHAN/3/wAhAL/2/9AG/hAB/6
  'lead in score >= 24': /8/6ACADANAG/3/7/4/x/5/8/y/4/7AJBEAA/9/3//AKAF/j//AMAIASAJ/0/6AD
  'lead in score >= 28': /8/i/+/2AN/3AJ/6/z///6AG/9AG/6/eA2/zAh/9ATAAAE/6ADAp/8AIAE/hABAN
  'lead in score >= 3': AA/r/4AIAN/2/8AA///x/6/3AD/2/y/5/0/l/8ANAAAJAB///9AL///3/9/2ACAA
  'lead in score >= 32': AC/a/3AIAL/8/7/2/6/w/8/7AKAMAM/YAs/lAn/w/9AMAC/2/vAW/5AO/7/oAHAQ
  'lead in score >= 4': /9/k//AHAVACAC/3AE/z/7AA/zAE/y/z/2/2/8AY/yAPAHAG/rAD/z/3AB/z/5/+
  'lead in score >= 40': AU/o/7AD/+ACAJ/6AGAC/0AH/4AB/n/RAr/dAS/8ALAR/8/zAAAzAEAaAB+9AAAC
  'lead in score >= 48': AV/zAF/8/z/1AE/0/1AFAF///2/9/i/kA2/TAI/5AYAvAB/xAUAr/8Ac/3/J/7AX
  'lead in score >= 5': /6/n/1/8ANAI/2/7/7/4/8AE/z/5/2/8AL/zAJASAEAE/7AFAAATAC/0/5/uAJ/9
  'lead in score >= 56': AB/y/9AF/4AH/7/5AI/zAJAHAD/+/i/MBF/NA6/0AUAMAOABAKBO/7AT/2+4ADAF
  'lead in score >= 6': /8/3ACADAM/5AE/4/1/v/5AFAAAH/2/x/6/u/7AH/7AKAFAH/0ALAB/w/5/pAB/2
  'lead in score >= 64': AQ/9/1///o/9AF/y/y/9/4AF/W/9+//GBW/DAk/6AVAtAAADAnB2AHAZ/7+E/8/9
  'lead in score >= 7': AE/s/5ADATAHAAAB/5/1/0AC/vAA/x/p/0/vAGAL/8AX/1AF/0AJ/+/+///zAJAC
  'lead in score >= 8': AB/u/+AIAe/7AE//AJ/z/3/3///7/2/x/1/mAKAQ//AK//AE/z/+/4ADAC/2AFAC
  'lead in score >= 80': ATARAA///x/7AD/2/xAC/5AL/cAL+U/YB3/ZAd/pAUAtAOANArCb/+AfAM96/5AY
  'lead in score >= 9': /+/s/wABAVAC/7/3AFAB/y/8///8/y/rAH/mAJAFAAAXAIAE/9AN//AD/y/u//AK
  'my best card in the table''s trick: rank >= 1': APBIAEAE/yAN/+/0/0AFAIAAAB/9AbBIA1/3ARABAK/7AJ/pA+ArAC/4//AC/4AK
  'my best card in the table''s trick: rank >= 10': AJ/3/z/3///3AG/0/5AC/2/2AlAGAfAB/LAAAoAFAM/2AB/t/t/6/6/5/xASADAM
  'my best card in the table''s trick: rank >= 2': AQBLAB/y/6AKAIAGAK/8/4/5ARAMAHA7BA/5AU/9AHAJ/7/9A8A3AD/7AFAE/+AE
  'my best card in the table''s trick: rank >= 3': APBFAN/7/xAL/1///zAE/3/8AEAEAVA8A2/uAS/4AG/6AJ/zAvAs/2AMAJAH/+/5
  'my best card in the table''s trick: rank >= 4': /8AsAL/1/n/2AI/zACAUAJAJAKABAdA3AU/xAgAGAC/7AB/rAlAeAL/+AJ/6/zAQ
  'my best card in the table''s trick: rank >= 5': AMAq/5AI/v//AKAJAIAO/+/8AVACADAhAR/wAGAFAOAD/8/tAbAdAI/4AGAEACAN
  'my best card in the table''s trick: rank >= 6': AHAjALAF/r/5AHAE/2AQAM/0AVALANAtAA/xANADAA/7AN/9AUAb/+AC/5/4AD/3
  'my best card in the table''s trick: rank >= 7': AMAm//AF/zAHAHAEALAHADAIAZAJAOAQ/x/sAf/3/9ADAB/uAQAQ/0AKAHAKALAQ
  'my best card in the table''s trick: rank >= 8': AGAhAM/5/rAKAI/7AJAIAEABABAIAdAK/4AEAZ/zAD/6/0/zAAAHAC/8AFAEAF/3
  'my best card in the table''s trick: rank >= 9': /2AJ/+AF/r/0/y/6/2AEAAAKAWALAOAJ/eAAAoADAQ/v/4///9AJAB///xAJAI//
  'my best card in the table''s trick: suit 3': /5BXAA/7/8/y/w/4AFAR/9/y/k/8/oBaBu/i/fAG/9AcAC/5BEAs/6//AF/o/+AO
  'my best following card in the table''s trick: rank >= 1': /x+9AE/1AZACAA///w/8///7/wACAE+v/jAG/y/xAB/2/2/3/X/b/+AFAF/8/+AB
  'my best following card in the table''s trick: rank >= 10': /+/i/3AAAJAGAGAI/8/r/3AB+D/z+k/SAU/x+S/w//AN/zAW/1/pAGAGAG/oABAF
  'my best following card in the table''s trick: rank >= 11': /7/v/8AE/+/1/2/7/4/9AH/996/y9g/qAt/S9vAA/zAb/+AKAHAL/wADAD+zADAC
  'my best following card in the table''s trick: rank >= 12': ACAN/4AL/u/1/1/5/5/+/4//+E/+9G//Ay/e9hAPACASAEAUAeAp/1AMAK+f///w
  'my best following card in the table''s trick: rank >= 13': AE/p/4/5/oALAMAA/8/1///8/I/w+V/k/a/h+KAF/0AP/uAf/h/Y//AQAH/eAMAB
  'my best following card in the table''s trick: rank >= 2': /6/B/0ALAsAKAC/0/4/s/7/3/t/6//+6/bAL/6/0/1AC///7/M/o/yAL/1AK/+/6
  'my best following card in the table''s trick: rank >= 3': /8/RABAGAZAJ/6AB/4/0///3/A/4/O/D/m/+/H/5/rAKADAK/d/y/5AGAE/iAJ/3
  'my best following card in the table''s trick: rank >= 4': ///OABAAAq/2AFAJAG/6/0/5+c/2/C/M/pAF/H/1/7/7/0AG/o/t/xAEAF/ZAEAB
  'my best following card in the table''s trick: rank >= 5': /2/j/8AEA3/5AGACAD/1/1AF9xAC+5/P/1/6+e/2/2AKAD/5/p/t/5AG/2/cAK/x
  'my best following card in the table''s trick: rank >= 6': /y/h/9AFAk/0AH/1/4/r/8/39mAH+v/e/2AD+e/v/q///wAF/n/u/zAFAC/nAH/s
  'my best following card in the table''s trick: rank >= 7': /y/Y/+AFAe/0/6AK/8/s/6AG9y/3/D/RANAE+u/q/uAQ/3///c/g//AD/z/j/2/u
  'my best following card in the table''s trick: rank >= 8': /3/r/u/5AdAI/9/0/4/6/8AI9r/0+k/qAR/3+j/3/9AT/zAO/1/s/+AMAE/lAA/3
  'my best following card in the table''s trick: rank >= 9': /u/a/w/6AWAEAJ/3AK/s/1AE9y/v+0/lAZ/9+g/2/9AH/5AG/7/8/8AA/w/mAC/t
  'my best following card in the table''s trick: suit 1': /1AUAEABAZAH/7AA/+/uAFAC/L/6ANATAyAE/gABAEA1ALANAc/t/7/2/7Ac/9/3
  'my best following card in the table''s trick: suit 2': ////ALAOAT/8AAAH/4/9AI/6+uAI/s/4AUAU/W/7AG/6/5AA/2/h/2AGAIAB/y/4
  'my best following card in the table''s trick: suit 4': ABALAIAGAA/4/9/1/4/v/9//Bh/xAwAJARAPAwAK/1AFAHAEAA/h/vABAKAcALAD
  'my hand''s cards of rank 1 >= 1': ARAc/+/wAIAM/6AJ/2AUAE/2AN/1AGA0/rAAASACAD/uAO/2AF///xACAJ/7AE/7
  'my hand''s cards of rank 1 >= 2': /7AVASAAAG/8/5/6AKAIAO/8AJ/9/5A1/sACAYAL/8/j/4/z//AOAAAI/9AK/4AT
  'my hand''s cards of rank 10 >= 1': AG/6/+///5AA/4AD/9ADAC/5/m/0ARAJAB/5AJ/yAE/xAD/9/6AUAK/5/1/2/9/0
  'my hand''s cards of rank 10 >= 2': ALAGAH/5AQAE/5/4ACAHAF/2/o/2APADAO/+/7/8/4/6/3/y/xAOAF/+/3AAAJAA
  'my hand''s cards of rank 2 >= 1': ASAZ/+AAADAFAC/2/0AH/3/xAG/+ARAkABARAPAIAS/n/9/9ALAc/1/5AIAP/8AI
  'my hand''s cards of rank 2 >= 2': AFAZ/9/+AFAF/5AI/3AQAK/4ATAKAIAfAAAbAZAIAO/u/7/oANAZ/+/4/4AKAKAN
  'my hand''s cards of rank 3 >= 1': /9AE/3AAAC/6/7AMAT//AA/y/oABAmAEAEAGAX/+/7/y/8/5/yADAK/8/9AK////
  'my hand''s cards of rank 3 >= 2': AEAIAOAC/+/6AEAQAO/1AHAI/3AMAiAKAE/3AIAN///4/z/x/+AE///pABALAH/9
  'my hand''s cards of rank 4 >= 1': /5Ap/6AGAC/9/1/0AEAC/yAA/9/6AJAkAX/3AcALAC/0/+//APAYAEAM/4ABAFAA
  'my hand''s cards of rank 4 >= 2': /7AVAM/yAJ/zAB/5ALAC//AN/tAPAIAaAW/yAXAI/7/6/+/xAbAG/1AH/7AA/7/+
  'my hand''s cards of rank 5 >= 1': AFAEALAD/+/3/4AN/7//ADAA/e/3AGARAFAK/4/yAP/h/9/h/9AAAL/5/6/8AL//
  'my hand''s cards of rank 5 >= 2': /+AFAHACAC/9AE/4/8AB/9///WAM/2Af/9AI/4AAAD/hAL/g/6/6/8AC/+/7/4AE
  'my hand''s cards of rank 6 >= 1': AKAM/uAFAA/1AA/9/3AMAJAF/p/+ACAO/wAJAB/1/3/+AMAGAHAX/3/3AA/8/y//
  'my hand''s cards of rank 6 >= 2': AEASAC/5/vAJAIAHAN/6/0AA/xAE/+AL/tATAFAFAK/v/3/3AHAJAEACAD//ANAA
  'my hand''s cards of rank 7 >= 1': //AjAV/v/5/7ABAK/+AB/7/5/jAE/1AUAI/z/rAGAF/3AO/pAKACAH/1AA/9AI/+
  'my hand''s cards of rank 7 >= 2': AHAdAU/5/4/y/yAEAA/+AJ/5/n/+/vASAJ/+/aAA//AAAC/x/9AK/xAB/2/uAGAJ
  'my hand''s cards of rank 8 >= 1': /xAOAL/+AA/9/7/2/2ARAAAF/q/z/8AQAlAKAK/3AKADADAPARAOAI/7/8AB/1/1
  'my hand''s cards of rank 8 >= 2': AHAK/5/2AI/+APAK/9AQ/5/1/2/xAMAQAO/xAA/4ABAO/5AKAAAR///y/+/7AEAO
  'my hand''s cards of rank 9 >= 1': AQAH/9/4/9AA/3AAAEAAAL/+/7/w/5//ABAO///xAL/w/1AKAM///+APAD/1/2AC
  'my hand''s cards of rank 9 >= 2': AKAF/7/8AD/4AKAA/7/2AB/wAPAF/w/5ADAD/1ABAAAK/wAOAFAJAHAKAG/2ABAK
  'my hand''s cards of suit 1 >= 1': /1BmAEAC/K/2AHAD/9AC/y/4/r/8/EBYBP/T/GAG/xAk/3AOBWAuAE/6/5/RAG/2
  'my hand''s cards of suit 1 >= 2': /0BIAAAH/A/9AE/2/3/0/y//AyAG/eBDAu/T/kADABAOABAPApAnABAFAF/oAK/3
  'my hand''s cards of suit 1 >= 3': AIAA/1///MAG/5ADAJ/7AJABBo/0Ad/6/n/1AsAL/4/9AFAK/vAE/7AC/7AV/9AP
  'my hand''s cards of suit 1 >= 4': AK/X/+/0/u/1//AJAF/z//AEBrABBb/Y+5/6BKAEAG/l/2/v/P/nAA/8ANArAJAQ
  'my hand''s cards of suit 2 >= 1': AGBu///2+y/5ADACAG/y/+AD/1//+9BZBJ/q+9ADAGAD/7AJBGA8/3AJAE/bAGAD
  'my hand''s cards of suit 2 >= 2': //BVAHAF+m/6AA/1/6/7/7AHAy///JBOA6/q/AAB/+AE/7ASA7A2/0/8/1/i/9AI
  'my hand''s cards of suit 2 >= 3': AOAt/3AE+7AKAG/5/2/9AG/8BRAA/0AfAU/4/y/+AF/9AAANAVAQ/5/5AG/sAIAQ
  'my hand''s cards of suit 2 >= 4': /9/8/8/5/w/5/3AFAG/4AHAIBB/xAu///yAnBB/+AZAJAE/0/yAA/5AUAJAh/3/8
  'my hand''s cards of suit 3 >= 1': AABh/4///3/9/3/7/1/9AA/4+sAC+7BkBc/0+zAAABAS///8BcBA/0/5///Q//AC
  'my hand''s cards of suit 3 >= 2': ABAi/7/0AAAG//AB/8AF/0/4/aAB/4AsAHAC/Y/6AH/q/5/wAdAD/1AH/0AC/9/2
  'my hand''s cards of suit 3 >= 3': AB/gAB//Af/3AAAIAL/6///0AFAAAr/f/EAyAd/3AH/TAH/n/O/mAFAF/zAdAD/6
  'my hand''s cards of suit 3 >= 4': //+T/9/7Az/9AFAAAJAA/6/0Ax/zBn+n+eBBBx/t/w+9/8/U+T+9AC/+AEBQAIAD
  'my hand''s cards of suit 3 >= 5': /89y/6ACAxAGAA/zAFAC/8/+BT/1DC+G99BCDAAH/2/m///29w+zAG/n/xBNAP/1
  'my hand''s cards of suit 4 >= 1': /3CJAA/y/6/5/5AGAFAEAB/8+PAF+TCWCN/t+bAE/7AG///9B4A+/7AD/8+3///9
  'my hand''s cards of suit 4 >= 2': AFAqAF/+ALAD/3//AI//AE/+/aAEABA2AB///5AGAB/x///7ARAGAG///2ABAA//
  'my hand''s cards of suit 4 >= 3': AI/J/0AAAxAEAKAIANAO/+/7/4ACAu/W+tAeA////4/hAB/w/M/ZAD/5AGAiAAAC
  'my hand''s cards of suit 4 >= 4': AF+VAO/+BJAL/2/8AI/6AM/5/9/5CD+m97A3CDAG/8/RAN/d+K++/7/8ACA1AO/4
  'my hand: ace-of-diamonds': /2/LAGAP/Z/1AL/4/7AF/wAGA0/3A2/S/mANA3/6AOAJ/zAD/g/9/9AfAAAf/5AF
  'my hand: ace-of-hearts': AE/y/9/6/+AL/9AH/y/+/9AG+O/799/x+cAH9qACAC/AAE/q/7/vAE/+/6/Y/1/z
  'my hand: ace-of-spades': /zA+/1/+/2AI/x/5ALAC/5AD/+/2/JBCBx/L/N/6AHAz//AXA0ANADALAL/jAKAA
  'my hand: eight-of-clubs': AHAtAD/5/0AEAEAIAD/3AB/yAAAA/nAhAcAC/gAG/8AHAIAAAQAHAK/3/y/5AF/y
  'my hand: eight-of-diamonds': AFA0AF/5/y/+/7ANAHAG/7/5/V///EAzBK/m/I/6/1/9AG/wAmAi/9/1AF/YAH/7
  'my hand: eight-of-hearts': /6/rAL/2AGAF/0/5AJ/3ADAEACAA/7/Q/T/y/cADAJ/g/y/r/nAJADAGAD/7AIAG
  'my hand: eight-of-spades': /u/7/9/3AQ/7AH/4/2/wABABAQAHA6/v/JAKA7AHAC/a/z/y/h/bAI/tAEAZAMAC
  'my hand: five-of-clubs': AHAXAKALADAH/8AC/zAFAI/8/9AA/1AiAgAEAF/0AJ/r///4AGAI/7AW/9/7/zAP
  'my hand: five-of-diamonds': /7/0AQ/1/sABAB/4AH/4AEADAGAC/2/1/GAC/lAUAFATAQAO/6/7/z/x/x/9/0/v
  'my hand: five-of-hearts': /3/+/x/zAu/9/5/5/3AFAD/3AkAEAuAD/+AaBLAGAF/jAJ/n/3AQ/yAA/9AgAA/+
  'my hand: five-of-spades': AA/4/9/yAfAAAKAI/8ANAK/7/2//Ak/z/hAXA5/+AM/eAE/v/t/zABAKAJAUAGAA
  'my hand: four-of-clubs': /+/sAD/1/1AAADAMAQ/z/5AIAy/7A8/z/t/8Ap///3/q/3/r/o/5AF/2AEATAJ/x
  'my hand: four-of-diamonds': /6Ar/z/2/mAGAI/2AD/7AI/9/l/4/rAyAr/s/zAHAFAZ/+APA3AbAFAN/w//AJAJ
  'my hand: four-of-hearts': /x+9/2ABAWAF/+/8AGAL/9AEBRAICI/A/+AcB+AAAE/3ALAG/E/IAA/wAFBfAGAA
  'my hand: four-of-spades': AJ///9/6AV/6/z/3AFAF/3AA/1AFAvAD/KArAk/2AA/PAD/k/3/zAIAAAHAuAAAL
  'my hand: jack-of-clubs': AAAJACAF/k/4/2ANAB///x/7AjADAOARAb/w/5/4/2AC/7/1AR/8/0/6/wAF/4AH
  'my hand: jack-of-diamonds': ANAs//AH/W/z/0/8/+/0/4AAAQAJ/nAq/3AD/q/4/x/e/6/iAYAEAJAB///6AI/4
  'my hand: jack-of-hearts': /0APAA/xAPAJ/0AI//AD/yAH+uAD/CAX/j/o+0ASAOABAE/9AOAO/zAPAF/x/0AJ
  'my hand: jack-of-spades': AF/CAFAGAUAG/z/+/+///7AMAoALBO/O+aAJBI/2/8AAAB/k+8/k/8/4AOAbAC/8
  'my hand: king-of-diamonds': /uAT//AG/XANAC/5AG/x/2AAA/AF/oANAeAKAHAFAJAI/7AFAdAC/5AA/6/8/6/7
  'my hand: king-of-hearts': /6AUAH/vAcAH/9/zAAAMAAAJ+p/5/OAe/PAQ/B/7/4AL/7/8AW/0/9/7/x/iAB/6
  'my hand: king-of-spades': AAA//3AN/v/z/7ALAC/4////AI/2/TA5Bq/a/GAH/2Af/1AWAsAB/0///8/0AIAA
  'my hand: nine-of-clubs': /zAbAI/z/4/0AAALAG/6/2AKAJ/7/4AKAG/z/w/9/8AeAAADAZ/9/5AKAAAGAMAE
  'my hand: nine-of-diamonds': AOAQ/+/3/8/3AH//AA/7AI/wAiALAHAJBF/xACAD/6Ag/wAeAZAPAH/zAK///4/9
  'my hand: nine-of-hearts': AEANAD/3/+ALAK/z/0//AH/1/HAE/SAA/y/w/X/zAG/4/3AOAMAmAF/y/4/kAL/y
  'my hand: nine-of-spades': AO+1/8/yAr/6AD/+APAGAHABA3/2BW/J/KAKBYAFAT/L///n+s/pAAAH/9ApAA/+
  'my hand: queen-of-clubs': AB////AG/6ALAKANAEAAAG/yAw/9ASAO/q/qAF/7AQAC/5AMABAA/4/z/1AHAJAG
  'my hand: queen-of-diamonds': /uAI/sAD/bANALAG/vACABAJA2/vAEASAB/qAW/7ALAtAIAnAC/v/yABAJAGAHAM
  'my hand: queen-of-hearts': /0Ax/+/8AEAB/2/zAA/yAF/++//9/gA4AT/5/N/w/zAO/9ACArAG/9/2/8AD/7/z
  'my hand: queen-of-spades': /y/hAE/8BiAH/yAKAK/0/3AN67/99E/aAaAA9mAAAL/g/5/oATBJ/7/vAL9b/1AD
  'my hand: rank >= 1': /7AM/9/5AO///+/8/////5/7AC/8AXASAC//AZALAC/z/9/xABAG/6/1/8AR/9/7
  'my hand: rank >= 10': /zAC/x/6/zAC/9///3/1/4/6/h/+/ZAC/b/r/M/y/4AD/8ALAMAB///7/4/t/9/1
  'my hand: rank >= 11': /0AH/0/8ABABAC/5/1/0/+/5/U/2/WAM/m/g/K/6/yAM/2ARARAC///4/3/lAA/0
  'my hand: rank >= 12': /sAK/4AAAI/6AFAA/1/1/+AB/D/5/BAC/3/n/F/5/xAW//ASAWADAB/w/+/P/7/t
  'my hand: rank >= 13': /oAC/t/6/gABAK/6/x/y/y/3/9/5/qAD/t/c/i/z/wAX/7AVAI/2ABAE/4/x///2
  'my hand: rank >= 14': /9/V/y/4/m/4//AF/6/sAF/3/y/5/n/I/K/l/u/2AC/8/zAY/j/1ACAM/2/wAF/9
  'my hand: rank >= 2': /9AMAA/5AO/9/+///+/+/5/5AD/7AXATADABAaAKAA/1/+/zABAE/6/3/7AR/9/7
  'my hand: rank >= 3': /7AJ///5AO/9/9/+/+/7/6/7AB/8ARAPABABAQAE/+/0/9/1AAAC/8/z/5AL/8/8
  'my hand: rank >= 4': /8AE/7/7AE/8///8AA/8/3/8/z/+AFAF/0/9AE///8/2/9/3AAAF/8/2/7AE///9
  'my hand: rank >= 5': /5AL/9/7AA///+//AA/6/5/5/w/9/7AI/z/4/1/5/6/0/6/3AEAM/5/2/5/7/+//
  'my hand: rank >= 6': /5AJ/8/4/5/9AA/7/9/4/4/8/r/5/3AG/w/0/n/3/+/2/6/6AGAK/7/0/+/1AB/9
  'my hand: rank >= 7': /2AJ/8/+/z/9AA/9/7/3/5/7/o/4/wAH/s/0/f/w/5/8/6ADAHAI/4/2/6/1/9/8
  'my hand: rank >= 8': /3AH/3/7/5/7AE/+/9/x/1/6/p/+/mAE/t/r/a/w/4AD/4AAAKAM/+/4/6/s/9/8
  'my hand: rank >= 9': /1///0AA/9//AF/5/7/y/6/9/k/5/o///o/u/b/0/7AE/8AKACAL/8/3/+/q/9/8
  'my hand: seven-of-clubs': AMAPAF/x/s/7AA/3ADAQ/1/4Af/xAXAVAx/3AVAIAP/2AI//AOAa/yAHAAAH/7AO
  'my hand: seven-of-diamonds': ALAa/9AE/iAJAG/6/1AHAA/4AX/2/rAK/x/q/zAHAMAGALAH/7AB/1AQ/1AK//AB
  'my hand: seven-of-hearts': /0/nAHAA/9AHABAGAB/xAA/6/1/0AF/v/rAW//AFAH/uAEAM/v/h/z/9/3Ab/7/z
  'my hand: seven-of-spades': /8AL/2/xAB/1AL/zAE/+AJ/6/n/9A6AQ/xAfAe/pAI/RAH/mAP/pAIAdABAp/zAP
  'my hand: six-of-clubs': ANAYAOAB/qAIAI/2AEAP/5AMAU/+AeAmAo/tAJ/xAL/y/y/9AWAD/0AK/1AO/6AW
  'my hand: six-of-diamonds': AIAt/2/y/k///9/5/8ATAI/w/+/+/UAcAi/+/dAFAK/6AL/4AtA4AG/7/+/dAGAP
  'my hand: six-of-hearts': AR/ZAX/8AhAGAC/1ATACAG/3/w/5AT/n/dAaAq/0AF/SAA/f/T/4/9AWAAAF/5AC
  'my hand: six-of-spades': /0/vAM/1Aq//AFAD/6AC/5AE/z/9BBAA+v/zA4AV/+//AB/5/Y/g/6/rAGAQAF/q
  'my hand: suit 1': /zAf/7/++v/4AGAF/9/yAB/9BP/5ASAqAT/cALAP/zAU/1AHAOAQ/2/7/3AJAH/6
  'my hand: suit 2': AEAv/9AA+V/9/9AAAA/4/3ABBMABACAhAP/zAA/yAI/4/9AKAPAV/3AJ/9AE/8AB
  'my hand: suit 3': ///+///2BKAA/+AB/9/8/2/8/p/9AQ/+/+AaAU/x/+/n///k/7/8/2/3/6AR/9/7
  'my hand: suit 4': AC/1/+/6BpAC/6//AC///8/7/O/+AqACAEAQAvAB/6/qAB/k/x/r/5/5AAAX/7/+
  'my hand: ten-of-clubs': /+AQ/0AD/x/9/8ANAO/8AIAHAOABADABAA/z/n/6AH/v/2AIAYAUAEAPAB/2/4AN
  'my hand: ten-of-diamonds': /vAE/6/7/7ANAG/z/9/4AB/9A6/2AP/4/jADAEADAIAW/8AL/+AH/5/s/1/6///5
  'my hand: ten-of-hearts': /3ANALAK/s/5AL/6/7///2/0/SAB/ZAK/+AQ/Q/lAG/oAE/rAKACAGAL/+/8AIAL
  'my hand: ten-of-spades': AH/mABAN/6AFAD/5/+AM/6AGAh/0Ak/d+/AmAPAEAT/f/1/5/j/r/9AQAEAjAHAE
  'my hand: three-of-clubs': AE/tAKAA/8/7/0/8AC/+AI/7A5ADA5///f/xA+AL/4APABAU/h/4/2AAAJAfAM//
  'my hand: three-of-diamonds': ACAr/0/0/yAG/+AC/3/z/z/1A3/yAmAuAj/6AX/+AS/zAA/yAHAB/+AD/3Af/z/7
  'my hand: three-of-hearts': AD/2AQ/6AlAI//ADALAG/6AABZACB+AABLApCR/0AS/g/1/w/2/8/7AFAFBI/7AI
  'my hand: three-of-spades': /5AsAKABAg/7AE/2AN/6/9/5/V/7BHAzAEAeAv/yAHAD/5ADAC/vAH/s/5Au/2AA
  'my hand: two-of-diamonds': AJABAP/w/6/4/7ALAFANAG/1BMAGBDAQ/pAhBF/6AQ/SAM/p/q/pALAHAEAhAAAW
  'my hand: two-of-hearts': AN/oAB/3A1AIAJAGAJANAPAMBG/1CwACA8A3C1/zAL//AM/5/o/0AA/p/7BV/5AJ
  'my hand: two-of-spades': ///w///9AiAD/7AEAG/7AA/5/u/vBjAg/lAHBaAJ/zAKAAAK/i/J/2/9/2BHAMAA
  'my points >= 1': /8/s/+/8AF/+/6AF///3/3AA/+/6AI/y/q/7AGAH/0AB/7/8/5AJ/0/vAA/5AHAA
  'my points >= 10': /7/w/8/2AJAF/2ACAF/6/2/3APAEAN/z/sAGAKAB/u/yAC/4/v///9/t/5AKAF/9
  'my points >= 11': /8/3/7AD/4AB/7/4/7AB/0//AM/6AJ/0/w/9AH/9/y/7///y/0AN/0/k/0AI/7/5
  'my points >= 12': /2/z/5/0AC///5/1/5AD/y/5AL/1/8/s/sAAAOAD/v/3/5/6/8AR/8/n/6/2AE/6
  'my points >= 13': /7/x/3/zAH/4/1////AF/yAE/+AAAG/p/rACAVAK/y/xACAC/xAK/0/l/2/7/8/y
  'my points >= 14': /8AC/3/+/5AB/1ABAGAE/8/9/9AC/4///s//AG///y/uAF/y/5AD/2/o/6AB/9/2
  'my points >= 15': /8/3//AA/+/7/3AC/4/9/0/1AI/9AH/1/o/6AFAL/y/z/9/z/5AB/6/lAA/8AE/+
  'my points >= 16': /3/w/9/1AGAH/2/1/7/8/w/2AB/0AF/1/m/6AQAG/7/z/2AC/4AJ/4/k/2AGAK/3
  'my points >= 2': AB/j/+ACAA/7/4AA/+/7AD/9ABAAAI/t/e/+AEAP///5AD/6/0AKAB/p/+AB/+/9
  'my points >= 20': /z/r/1/6AKAD/3/6/1AC/7/+AC/4AS/s/qAJAdAE/y/rAF/x/vAR///o/5/6///w
  'my points >= 24': /7/mAEAAAZAIACADAEAEAAADAaAFAX/r/wADAkAC/4/u/7/2/2/8AF/eABABAI/1
  'my points >= 28': /5/1AI/1AC/4AB/2//AGAG/9AiACAc/q/kANAdAF/s/mAF///p/9/5/0ABAKABAD
  'my points >= 3': AA/m/3/1AI/7/8/2/5AF/8AEACABAF/g/QAAAU///z/u/8///qAA/9/z/2AAABAE
  'my points >= 32': /0/e/8ADACAE/1/8ACAE/2/4AT/+Ae/k/UAKAm/9/y/pAE///e/3/2/o/1AI/3AC
  'my points >= 4': AC/o/2/9ABAD/0AA/4/7/9//AG/8AD/p/XAMAKAL/z/w/8/1/wACAA/7/9AGAF/+
  'my points >= 40': AD/X/4/3/3/9//AEABAC/9/5Ap/5A6/W/SASAr/q/2/l/6/p/Q/V//AHAFA0ALAC
  'my points >= 48': AE/v/+AG//AMAJAHAGAJ/7AMAs/4Aq/2/YAaAu/zAG/rAA/4/h/K/x/x/9A8AJAA
  'my points >= 5': /9/p/4/1/5/+ABAA/1AB/9AFAQAFAQ/x/gAAAS/5/7/3/7/1/sAJ///3AAACAC/9
  'my points >= 56': /4Ak/1/7/1AB/y/4/z/5AH/0AN/8ATAz/cAQ/r/4/2/w///2AD+2/2/6/7A////3
  'my points >= 6': ///o/2/6/9/9AFAF/8AC/2ADAH/8AI/n/XAAAMAB/6/0///2/p///+/rAA///5/5
  'my points >= 64': AJ/5AC/s/7/0AC/+AB/7/7/2BA/yBJAg+zA2AR/n/3/D/1/Y/N99/0/5AEBaAMAG
  'my points >= 7': /x/gADAAAA/7/1///7/2/+/5ANABAN/g/dACAPAE/6/s/0/9/nAF/2/p/8/9/8/6
  'my points >= 8': /x/y/6ABAAAC/4AA/3AA/z/9AMACAA/0/vAHAK///5/y/0/6/6AKAC/u/3AAAJ/7
  'my points >= 80': /6BgAJAJ/uAMAK/yAG/3AGADBI/0BBCQAlAZ/aAD/0AEALAJAJ9jAG/4AICVAEAI
  'my points >= 9': /9/xAA/+AGAAAE/9///9/xADAG/1AI/x/t//APAB/w/v/4AC/tAJ/8/w/1AK/7AA
  'my taken: ace-of-clubs': ABADAF///yAGAF/yACAF/+/7AhAGAxAE/rAqA4/7///lAC/s/3/k/7AM/1AR/9AL
  'my taken: ace-of-diamonds': AJ/LAKAD/6ABAMAE/8/t/6/2AM/vAB/K+1AV/0AF/4/2/v/s/I/b/0AK/2AgALAE
  'my taken: ace-of-hearts': /u95/9/9///7/5ACAJ/w/2//+w/5+0+I9FA2+4AH/0/gAC/391+9/xAD/1/o/9/u
  'my taken: ace-of-spades': /8Ah/2AN/8AB/3ADAI/s/5/yBN/2BEAuAc/3BFAX/6AF/0AUAL/p/+/9//AjAI/9
  'my taken: eight-of-clubs': /3Ad/5/4AGAAAGAL/8/9AJAFApAIAPAlAf/9AZABAMAY/yAGANAMABAL/5///6/+
  'my taken: eight-of-diamonds': AHAXABAA/6ANAA///9/tAHAJAnAI/2AhAW/7AC/+ACAFAFADAo/6/7/9AB/4/8/5
  'my taken: eight-of-spades': /2+6/8AEAC/2AOAKAB/x/zAIBD/yBu/M+5BKBG/u/4+1AC/o+4+5AJALAJAw/8AC
  'my taken: five-of-clubs': AFAKAJAK/1/zACAI/xAJ/zAGAD/9/0ASAM/y/3ANAFAh/2/6AKAi/1///6/iAH/2
  'my taken: five-of-diamonds': AC/5/z/9AH/2AB/4AFAE/xAIAo/4AMAEA6AAAt/6/z/j/xAJ/9APAEAMAG/t/4/4
  'my taken: five-of-spades': AF+H////AaAMAM/wAC/7AC//A3AHBZ+f+MA7A/AG/t/PAJAM+M+hAE/vAEBP/7AC
  'my taken: four-of-clubs': AG/3AEAQAIACAN/8/5/8/v/9//AIAKABAHAHAB/+/7/7AJAL/2AB/3AE/0//ABAB
  'my taken: four-of-diamonds': /6/0AA/1ATALAIAF/7/8/y/4AU/5AN/n/sAgAi/lAH/dAF/Z/o/+/zAHAG/9/7/+
  'my taken: four-of-spades': AJ+5/5/0AWAB//AA/y/w/0AJAWAIBm/f/TA8Az/5AA/Z/w/2+s+yACALAABDAL/0
  'my taken: jack-of-clubs': /y/q/8/9ANABAHAEAC/z/z/+Az/5BF/yACALA8ACAF/+/0AG/a/n/3AT/zAeAE/8
  'my taken: jack-of-diamonds': /1AA/1/8/3/4//AHACADAFAEAu/3BFAR/9APAwAC/4AK/6/8/6/Z/5AD/2AiAK/v
  'my taken: jack-of-spades': /+/w/3/8ASAAAN/8/6/1/0/2Aj/+A+/9/aARAfAE/y/r/4/8/h/WAIAC/6AlABAG
  'my taken: king-of-clubs': AE/7/9AHAA/6/2AH/9/9/w/3AR/9Ag///eAs/8/9AF/a/3AP/q/dAGAD/9AzAMAC
  'my taken: king-of-diamonds': AEACAOAJ/8ACAH/+/8/6AAAKA7/9BFANAXAcA7/s/z/u/2/2AN/eAAAPAIAp/2AM
  'my taken: king-of-hearts': /29NAAADABAIAO/yAK/6AJAA/wAGAc9q9eAqAY/3AB/PAK/69S+Y/9/3/xAPAF/u
  'my taken: king-of-spades': /1AI/6AU/vACALAB/+/vAIAIBg/+BY/+AK/5AxAV/tAjADAl/o/A/8AE/xA9AH/r
  'my taken: nine-of-clubs': AB/0AAAG//AH/6/6//AHAA/1Ai/wAkAUAIAVBCAI/y/u/yAA/r/1AA/9/uAU/8/2
  'my taken: nine-of-diamonds': /3/z/x/7AAAIAN/xAI/x/8AL/8/wAE/4/l/7/x/w/+AB/8///v/t/v/8/yAR///5
  'my taken: nine-of-spades': AK+PADAAAQAKAB/xAJAB/8/9BJ/4BI+b+VBBBH/wAI/q/7/y+H+gACADAJAk/3/x
  'my taken: queen-of-clubs': AD+u/7ADAPAM/0/0AE/4ADAABNADBz+6+9ArBi/6AE/zAC/v+y+pAIAL/yA2/8AH
  'my taken: queen-of-diamonds': ACAIAO/z/8/6AHAH/1/1//ALBW/0BxATAHBFBO/j/+/X/9/yAB/Q/wATAFBD/2AL
  'my taken: queen-of-spades': /zJ2/9AR+jAGAA/8///8/+AJw4//t4HcNT5kv6BA/0Ff/8BaLvNUAB/d/4zK/8/t
  'my taken: rank >= 1': /7/v/+/+AE/8AD/9/9/5/6/9AC/8/8/2/9AD/5/6/3/5/8/8/0/3/7/8/7/4/6/2
  'my taken: rank >= 10': /2/x//AE/uACAB/4/5/5/6///m/3/p/mAPAA/bAE/7AI/8AJ/3AB/+/7/8/w///z
  'my taken: rank >= 11': /2/1ABAF/m/6AE/8/+/7/4/9/Z/8/W/mAX/v/SAO/3AS/3AL/9AM/9/4///g///2
  'my taken: rank >= 12': /0AFAD/9/o/6AG/3///1/3/3+1//+x/yA3/h+iAP/3Ah/5AbAVAl///3/3/E/8/0
  'my taken: rank >= 13': /1+5//AA/2AAAG/8/0/3/3/7A0/3Aw+/+2AyAm/9/7/c/2/8+s+x///6/3A4/3/7
  'my taken: rank >= 14': /y++/7AH/6/7AE/9/z/0/9ACAT/6AX/C+uAsAX/2/8/j/9///B/JAB/+/0AYAF/w
  'my taken: rank >= 2': /5/v/+/9AH/8AE/7/8/6/6/+///5/5/3AAAC/4/6/3/5/6/8/1/3/4/5/7/6/5/1
  'my taken: rank >= 3': /3/wABAB/9AAAD/6/9/3/6/8/5/5/z/x//AD/v/3/3/4/4/9/1/4/8/7/4/2/7/4
  'my taken: rank >= 4': /8/wAAAA/+/8AH/7/8/3/8/+/1/9/0/3ABAD/t/4/4/7/4/7/3/6/7AB/6/2/6/3
  'my taken: rank >= 5': /3/t/9/9/3/8AF/5/5/5/9/7/0/9/z/x/9AC/x/5/3///5/+/3/1/6///9/z/7/3
  'my taken: rank >= 6': /5/y/8///5/7AI/9/5/4/7/8/4/8/4/wAAAE/2/4/5/+/7///u/0/5///9/6/8/3
  'my taken: rank >= 7': /9/wABAA/2ABAE/9/5/5/9/5/4/8/2/xACAD/y/8/5/8/9AA/z/1/3AC/6/6/5/2
  'my taken: rank >= 8': /8/m//AB/x/8AE/9/4/7/8/5/8/9/5/qACAJ/zAC/1///7AA/q/x/8AB/9/4/4/3
  'my taken: rank >= 9': /6/m//AA/2AAAE/5/+/6/5/7/r/7/x/iAD///r///0/9/4AF/q/y/3/9/8/1/+/0
  'my taken: seven-of-clubs': AFA+/0AP//ANAL/9AJAEAG/5Ab/4/9AyAz/JAPADAEAc/3AFA9AWAG/q/z/+/8/+
  'my taken: seven-of-diamonds': ACBFAA/+/sABAL/4/+/6/5/9AaABACAzA4AC/w/x/0/+AG/8AtAYAFAL/7APAK/+
  'my taken: seven-of-spades': AA/I/+/5AIADAI/0/4/0AC/5A4/6Bb/m/JAqBW/9AB/G/3/u/E+3ADAXACBK/8/3
  'my taken: six-of-clubs': //ALABAK///+AA/4AB/wAG//AH/xAPAw/9/nAAAHAGAs/4/2AVAGABAAAFAH/9/x
  'my taken: six-of-diamonds': AK/y/1AD////AMALAB/+/yAHAi//A5/s/+/1Ah/w/5/r/6/m/j/b/vAC/0AlABAJ
  'my taken: six-of-spades': /3/C/9/0/zAKAJ/x/2/4/x/yA5/8BM/M/AAwAy/1/9/m/3/z+++8/0AL/zA0AJAA
  'my taken: suit 1': ACAKAI/6AIADAB/6/2/8/4AHA0/6ApAaADAGAy/+AAAB/7/x/+/4/9AF/8AY/7/8
  'my taken: suit 2': ADAM/3AC/1AAAE/+/2/9/5/5As//AfAMAGARAj/s/+/r/4/0AB/p/+/8/4AS/1/6
  'my taken: suit 3': /w+a/9AB/aAHAK///6/+/5/39eAC96+g+8AF9O/5/3/RAA//+z/pAB/4//+mAH/1
  'my taken: suit 4': /6AG/zAAAVAEAD/9AA/5/9/6/i/2/i//A6/z/fAQ/zAc/6AWAWAL/+/+/9/oAF/z
  'my taken: ten-of-clubs': /2AnAHAD/q/4AGAK/y/3/5ACAZ/5AXA6AQALAT/bAE/3/v/iAdAA/xAT/7AW/4AH
  'my taken: ten-of-diamonds': AA/zAJ/0/4/7AM/2AE/+/4/0AT/3AY/y/LAfAQ/x/9/mAG/i/j/qAIAN/yAeAHAE
  'my taken: ten-of-spades': /7/xAHALAGAH///7/6AC/5/7AtAKBU//ANAoBAAAAH/n/z/2/q/Z/yAB/wAr/2AG
  'my taken: three-of-clubs': AE/g/5/uAH/8ADAJAKAFAE/3Ab/1Ab/7/WAB/0AN/9AO/3/8/i/3AIAC/5AFAEAH
  'my taken: three-of-diamonds': /1AH/4AG/s/2AKAKAE/7ABABAh/w/1ACAV/k/yAC/6Am/0AEAKAF/0AH/7/5AMAI
  'my taken: three-of-spades': AB9t/6AJAsAB/8AL/3/yAK/4Bn/xCh+B+AA6Ca/2/u++/4/v9v+C/9AF/9BtAG/5
  'my taken: two-of-clubs': AMAmAO/2AFAEAJ/0/y/8AHADBFAEAfAgAc/8BB/2ANAC/zAFAyAZAHAJADAMAK/6
  'my taken: two-of-diamonds': /vAM/w/8//AE/1/6AGAE/w///j/4/XAVAm/o/bAW/uAB/yAN/9/0/9/1AB/XAM/x
  'my turn': /5AV/4/////6AC/8AC/1/5/2AI/7/+AYALAGAHAB///z/6ACARAI/1AC/3/+/4/0
  'own distance >= 1': AAAK/7/0ABADAD/4/2ACACACAE/2AQAHAA/8ALAD///z/4/0AC/9/2///3ANAE//
  'own distance >= 10': //ANAA/8AI/6/2/3/9/3/7//AG/+AQAN/3ABAK/5/3/9/9/+AHAM/0AA/2ADAFAA
  'own distance >= 1024': /zAh//AE/3/2AB/4ACAA/7AJ/W/y/FAEAj/d/N/3/0As/5AMAxAg/x/2AD/mAE/4
  'own distance >= 11': //AOAC/5AA///3/5/7/5/8ABAGACAGAVAB/5AI/5/+/8/9//AJAG/0AD/9ABAC//
  'own distance >= 112': /7Ab///4ALADAD/3/+AA/6AA/hAB/sAQAh/x/0AF/+AVAAALAdAvAB/v/7/kADAC
  'own distance >= 12': /5AL/4/4/8AGAFAB/7AD/9/2AI/6AHAJ/9AEAM/5///7/1ABAGAD/9AD/5//AE/4
  'own distance >= 128': /1AY/3/6//AE/6///7/0/2///wAB/pATAi/q/zAJ/6AO//AMAfAq/3/k/0/g/+/z
  'own distance >= 1280': /5BQAC/z/6/2/4AA/8AKABAK+5/v+sBQBQ/l+I/2/yAjAD//A+AHAE/xAH/XAAAF
  'own distance >= 13': /6AG/+/2AAAB//ABAC/7/9///+AAAOAR/7/3AT/8/2/9/3/+AAAK/+///0ABAB/7
  'own distance >= 14': /8AJ/7/1AGAA///6/8AB/8ABAA/9AIAR/8//AJACAD/7/4/9AIAEABAB/6AF/9/7
  'own distance >= 15': /5AO/4/2AAABACAB/9/6/3/6AH//AEAFABABARABAD/+/6/zAGAI/4/4/+AFAB/7
  'own distance >= 1536': /9CH/+AG/s/2ABAH/9//AH/0/M/++6CIB3/5+K/9/2AX/zADBb/YALAJAKAZ/1AC
  'own distance >= 16': /9ANAC/4AG/+ACAC/1/3/+/3ALAAAIAP/8ADARAAAC/1AD/5/+AF/6/4//AC//AC
  'own distance >= 160': /3AcAB/3/8/4/2///4/9/1/1/h/3/gATAv/h/tAO/3AZABAKAhA/AD/v/+/hAA/2
  'own distance >= 192': /3AfAE/8/9/////////z/8/4/k/7/kANA6/f/jAS/6AX/9ATAiA9/9/z/2/aAB/x
  'own distance >= 2': /9ALAEAA///6/3AE/9AE/0/4AL/+AHAP/7ADAI/7AA/z/5/yAEAB/4AEABAO/3/8
  'own distance >= 20': /9AK/7/2/6/8/2AB/0AE///8AG/2AIAP/5/9AKAB/0/3/9/8ACAE/9AA//AJAD/0
  'own distance >= 224': /7Ai///4AB/4AE/2/8AB/6///dAE/VARBA/f/lAO/1Ad/9AQAuBB/0/s/8/W/7/2
  'own distance >= 24': AAAO/+/3/8/8/6/8AC/8/3/5AD/0AIAO/9AAAO/8AC/+/9/7AJAM/2AD/1/+/9/6
  'own distance >= 256': /4AX/z/9//AF/3AB/6/z/2AA/bAC/ZANBG/f/kAM/4Ai//ALAoBL/+/e/6/JAC/0
  'own distance >= 28': /9AGAC/2/8AF/4AEACAC/9/6AF/2AJANAD/7AF///zAA/0/6AIAOAA/5/4//ADAA
  'own distance >= 3': /4AGAC/1/8/+/5AE/6AE/0/2AM/8AUAJAEAAAP/2/6/0/2/yAJAAAAAA/0AI/9AA
  'own distance >= 32': /9ANABAC/+AG/8/8/3/1///+AD/6//AWAC/+AM/5ACAA/8/6AKAQ/4/7/7/+/8/9
  'own distance >= 320': /5AdAFAE/8AD/4AA/4/0/7/7/d/z/YAPBK/e/rAS/rAbACAOAzBX/2/s/0/FAE/w
  'own distance >= 384': /xAa/4ABAKAC/4/7AAADAA/9/U/9/NAKA7/o/qAU/xAO/4ASAeBK/6/gAD/NAH/x
  'own distance >= 4': /5AN/+/1ADAB/3/5/8/6/2AAAMABAJALADAGAS/+AB/0/9/4ADAI/5ACABAMAD/5
  'own distance >= 40': ABAWAC/+/7AD/7/8/+/1//AAAB/2//AOAW/1///5ABAA/0ACAIAR/+ADAA/5/5/6
  'own distance >= 448': /v/+AE/9ADAHAAAFAF/4/xAD/ZAD/Z/6Ag/g/jAZ/yAS/2AFARA5/8/l/+/S/4/x
  'own distance >= 48': /2AX/+/+/+/4AD///+/4/1AB/6/4AAANAR/1/8/9/0AF/0/3ANAX///7AC/2/+/5
  'own distance >= 5': ADAF/5/5AGAF/8/4AA/5/z/6AG/7APAR/+/8AQ/9/1/2/8/1///+/5AA/+AO/+/2
  'own distance >= 512': /4AD/1/+AG/5/2AG/+/6AA/9/M/z/Y/qAS/i/sAQ/0AS/7AIAEA////o/8/R/+/0
  'own distance >= 56': /9AhACAAAD/8AE/+/7/1///3/y/3/xATAW/8/2///6AI/9/+AUAi/9AD/1/4/4/7
  'own distance >= 6': /9ALAC/7AH/5ACAAAD///4/2AI/4AGAO/9/+AGAB/2/0/5/+ABAG/1AB/+AMAF/1
  'own distance >= 64': /5Af/+ACAEAD/+AB/4///5/+/4/7/0AaAj/2ACAA/4AD/3AEAaAf/4/8/2/0/+/z
  'own distance >= 640': /5Aw/1AF/4/4/3/9AAAC/4/3/J/0/OARBJ/j/IAR/xAdAAARArBC/5/w/0/O//AB
  'own distance >= 7': /+AMAB/8AC/8AE/3/7AD/8/3AGABAMAOADAAAP/4/4/8AA/5AAAPAAAA/6AK/9/1
  'own distance >= 768': /3Av/yAD/y/2AAAFAD/4/6/2+9/6/JASBS/R/A/3/xAg/2AMA3BGAG/v/z/WAK/3
  'own distance >= 8': ABAPAA/0AB/6AA/5/7/5/9/1AN/5AQAS/+/8AL/2AD/7/5/6ACAG/9AB/6AB/8/7
  'own distance >= 80': /2Ab/5AEAJAGAGAB///4/1AC/o/5/3AcAs/2/zAH/6AB/6AHAdAh/2/0AA/u/+/8
  'own distance >= 896': AGA4/7/6/0ABALAD/+AG/z/4/H/+/NAXBX/g/N/8/9Ak/7ATA+A1/z/w/x/eAB/7
  'own distance >= 9': ADAF///3AA/6/6/7/+AB/0/2AFAAAOAJAEAHAF/8AB///4/9//AL/6AB/3AK/+AA
  'own distance >= 96': ABAm/1/7AC///3/5AAAC/y/4/nAA/xAUAp/y/zAA/0AF/9AEAgAv/4/7/5/jAAAB
  'own score >= 1': /6/4/+/1//AHAD/4/+/6/1/3/6/5AJ/t/v/0AHAD/xABAB/+//AQ/5/uAA/0AF/1
  'own score >= 10': /y/zAC/zADAD/7/5AC/6/8ACAO/5AN/u/2/7ARAD/9/1///8/r///2/mACALAJ/9
  'own score >= 11': /3/7/2AA///7/2ADAFAE/4/6/+/+AG/+/x/4AOAD/z/7/6/2/7AN/3/v/5AF///y
  'own score >= 12': /u/y/5/4ADAAACAC/2/8/0/5AGAC///t/qABAJ/9/uAA///0/zAI/6/q/3/2AB/8
  'own score >= 13': /u/w/+ACAKAC/9ACAEAA/+/4AG/+AG/k/nAAAOAB/x/5AG/+/xAL/z/n/4/7/5/6
  'own score >= 14': /w/6AE/8/6/7/4AF/0/3/7AD/1/6ADAC/v/3ACAN/0/3/1/2//AI/4/k/zABAB/3
  'own score >= 15': /6/tAC/4/7ACAC/7AF/4/7/1AB/5AB/7/n/7AFAD/w/7/3/8/8ANAA/o/0/5/8/7
  'own score >= 16': /1/4AE/zAN/5/2AB/2/7ABABAK/+AG/y/sAGARAB/x/3AF/1/xAEAC/o/8AFAGAB
  'own score >= 2': AC/rAC/7AD/7/7AEAB/6/8/8AJ/0AC/v/ZAKAKAQ/6/7/2/+/tAC/6/r/4/3/9/7
  'own score >= 20': /5/hAAADAMAA/2AG/8/4/0/7AQABAT/u/n/4AWAF/p/t/5///3AE///fADAD/7//
  'own score >= 24': /w/rAA/zAR/8/7//AE/3AG/5AVAAAj/e/3ALAzAC/w/p/7/p/r/8/5/i/1ADAI/3
  'own score >= 28': /u/s/5/0AF/3AF/1AEAF/3ABAiACAf/p/oAEAmAH/4/u/5/3/t/0/6/o/zANACAC
  'own score >= 3': AC/fAE///+/9/5/2/+AE/0AAAF/8AH/o/O/+AOAN/1/xAD/1/pAH/7/o/5AFAG/4
  'own score >= 32': AC/g/zAAAEAAAB/1AE/4//ADAUAAAP/W/gAMAmAB/6/q/8/1/h/x/4/2/4AK/+/8
  'own score >= 4': /8/g/0AA/6/+AA/5/6/4/+/3AD/3AN/j/cAMAQAD/4/0/3/2/pAA/8/z/4AHAJAG
  'own score >= 40': AI/e/zAB/9/9AIAIADAC/1/5AtAAA1/E/LAeAu/iAC/cAE/v/M/d//AIAEAq/4/6
  'own score >= 48': AI/lAAAGAG/0AGAE/7/4/9AJA5AHAz/0/bAXAu/5/1/o/0/8/h/K/5AB/9As/5/z
  'own score >= 5': /7/m/9/4AHABAAAAAAAA/4ACAP/7AV/u/oANAJAD/2/0AE/3/v/8/2/t/8AGADAB
  'own score >= 56': /8AsAE/3/0//AJ/7/8AO//AIAX/5AUBA/vAN/r/r/2/hAE/+AM+v/3/1//BBAB/+
  'own score >= 6': /1/r/3/+ADAG/8AB/9/+/1/+AM/8AI/s/fAKAU/7/7/2///6/p//AC/z/7/9/8/1
  'own score >= 64': AH/2///4AJAAABACAD/8AP/+A+ADBNAc/HA+AJ/eAP/SAE/e/V94/5AA/0BkAI/6
  'own score >= 7': /9/mAC/6AJAEAD/7/2/2AB/7AEAFAF/i/f/2AVAD/x/w/9/z/qAFAE/y/3/6AB/7
  'own score >= 8': /9/0/+/2AA/7AEAE/6/+/9/3AF/8AB/4/q/5AMAH/u/xAEAC/0///8/o/+/+/+/8
  'own score >= 80': AIBP/v/4/mAA//AFALAF/3/5A9ACBHCOASAb/RAEAM///5//AK9V/+/5/3CCAEAL
  'own score >= 9': /3/0/8/6/6AE/1AE/+/3/1/5AM/4AN/x/pADATAJ/0/z/+/+/vAE/7/q/8AFAA/9
  'rival distance >= 1': AAAE/+/+/8/4/9/4/5AF/8/2AG/+ASAM//AEAKAC/6/zAA/8AAAA/6/8/2AN/+/0
  'rival distance >= 10': ACAKAB/0//AEAD/9/4AE/5/8AI/9AIAOAHAFAK/4AC/4/4//AHAD/8/8/8AF/5/7
  'rival distance >= 1024': AIBR/wAB/oABADAG/6AKAFAD/FAB+1ApBs/++x/z/7ACAKAJBAA2///0/1/LABAI
  'rival distance >= 11': ADAPAC/5/8ABAD/+/7AD/6ADAI/1AJAPAD/+AR/2//ACAB/zAPAIAD/7/0AL/5/+
  'rival distance >= 112': /8AK/7/8ABABAA///0/+/6/6/4AAAIAbAC/+/sAA/7/0AC/xAD/o/6/5/2ALAG/9
  'rival distance >= 12': /3AM/+/+AC/+AEAC/+/+/5/8AM/5AKAZALADAHAAAA/5/2/7AJAJ/8AC/8ANAFAC
  'rival distance >= 128': ACAO/+/5AB/7/9/8/8AB/3/1/2ABAMAgAA/+/r/zAC/8/8/5AB/a/2AK/8AP//AG
  'rival distance >= 13': ADAL/8//AA/7/6AA/2ACAC/+AI//ANASAPAAAN/+AB/7/+/4ANAJ/0AF/6AIAF//
  'rival distance >= 14': /3AM/1/6AG/5/1/4/7/7/+ABAAABAIAZAUADAL/5/7AE/+/yARAE/3AA//AI/6AD
  'rival distance >= 15': /5AK/4/6AC/5/6AE/+/9/1/+ACABAGAaAR/9AQ/5AA/5/7/1AQADAA/4/8AAAAAA
  'rival distance >= 16': /9AS/8/2AD/4/6/5///9/5/2AD//AOANAa/9ANAE/+AFAB/2AMAN///4ADAGAC/5
  'rival distance >= 160': /9Ac/3/1AB/3/8AGABABAB/0/9AEAGAgAdAH/l/1AC/2/3/5AC/O///+/9Aa/+AD
  'rival distance >= 192': AIAZ/8AB///7/+AA/2AD/1/2AB/6ACApATAT/t/qAB/0/5/7AI/O/zALAAArABAE
  'rival distance >= 2': /6AI/2/2/+AF/9/2/2/6/4/2AM/8APAT/6AAAK/8/1///2/+AAAH/9/7/8AJ/7/1
  'rival distance >= 20': /3AP///8AA/5/5/6AD/5/9ABAGABAJAWAd/7AT/6//ALAD/8AQAG///4AAAFAA//
  'rival distance >= 224': AFAs/8AE/2/5/5/9/8/5/7AGAAAAAIBBAaAQ/a/k/+/w/7/6AI/G/3ARAFAm/9AC
  'rival distance >= 24': AEAQ/7/+AB/5/6/9/+/2ABACAG/6AFAfAU/+AA/+ACAL/8/yAKAE/8/4ADAJ/8/8
  'rival distance >= 256': ALA+/6/z/j/+/8AA/4ABAG/1/8/9/3BCAjAR/L/0AC/nAF/qAT/K/6AVAAAl/7AP
  'rival distance >= 28': /2ANAA//AD/9/2/9///5AB/7AD/9ANAaAUAAAD/5/8AB/2//AIAA/7/9ACAIAD/4
  'rival distance >= 3': /6AQ/6AB/6AG/8/6/+/6AB/8AK/9AQAJAE/8AK/+/2/xAA/5AEAJ/0AA//APAD/+
  'rival distance >= 32': AFAN/7AB///8/9/6ACAD/1/8AD/6ANAZAPADAJ/4AEAD/5/0AIAH/6AF/7AJAG/5
  'rival distance >= 320': ANA/ABAE/rAJAG/5ACAEAAAA/6/0/5BKAfAM/J/mAB/wAE/oAU/A/3Ad/0Au/3AC
  'rival distance >= 384': AMA+/3AE/V//AEAA///7//AB/pAG//BeAOAU/G/gAI/wAH/sAb/D/+AY//AqAAAB
  'rival distance >= 4': ABAE/8/3AB/+AF/4/2AA//AAAGACAJAR/4/+AO/5///7AC/4AEACAB/3/8AJ/4/4
  'rival distance >= 40': AAAM/+/6AE/5/7/+/1/////+AH/+AOAXAO/5AG/6AAAG/2/2ADACACAAABAI///+
  'rival distance >= 448': ALBR/3/+/O/3AAAC/+AG/7AI/i/5/tBlATAM++/XAO/s/1/3Ar/M/5AX/1AcABAD
  'rival distance >= 48': /6AH/+/5ACAD/7/8/////2/2AH/+AJAbADAD//ABAC/7/6/4AJ//ABAD/7ATADAE
  'rival distance >= 5': /8AHAA/7AA/6/7/+AD/7/+/1AC/6ARAOAAAEAV/1AA/8/+/2/7AE/5/6/9AM/9/4
  'rival distance >= 512': AEBO/9/4/X/8ABAHADAD/2///i/z/qBVAUAa+4/ZAJ/U///sAg/NAFAWAFAjABAN
  'rival distance >= 56': /7AOACAAAI/8/5ABAD/4//ACAA//AGATALAIAC/2/9/9AE/wAM/x/0AC/4AUAHAB
  'rival distance >= 6': ABAK/9/0AA/4AA/8/2/+/4/2AN/6AJAOABADAO/9/5/7/7/3/+/+/4/4/2AFAE/4
  'rival distance >= 64': AGAMAF/8AIAD/+/4/9/9/1/9/+ADAIAdAJAGAJAB/+/0/3/x/+/r/2AG/5ASAEAE
  'rival distance >= 640': AMA0/9AD/w/9AIAL/4/8AI/6/RAI/hA2APAO/C/rAH/g/8/sAj/cACAM/3AU/4AO
  'rival distance >= 7': ACAG/9/+AH/6/2/7/3/+/7/3AE/5ATAH/+AEAK/+/7/9/7//AA/+/4AB/2AEAE/5
  'rival distance >= 768': //A7/1AG/wAB/7////AA/2/3/cAD/RA5AjAH/H/xAL/1/7/zA0/8ADAD/6/2AKAI
  'rival distance >= 8': ACAI///3/7AD/5/4/4/5/9/0AJ/2ASAG/+AEAQ/6AB//AB/5/7ACAA/8AAALAA/5
  'rival distance >= 80': AHAEAC/9AH/7/+ABAB/6/+/2/9/9AHATAEAF/+/+AH/x/8/x/3/lAB/+ACAd/5/6
  'rival distance >= 896': /+BL/w/7/kAH///7//AC/+AF/B/5/FAxB3/x/h/u/3ADAD/8BJAhAD/5AG/oAF/1
  'rival distance >= 9': ACAE/8ACAF///+/2/4//AA/2AJ//AKAK/7/+AN/+/3/6/8/yACAE/0/8//AQ/9/4
  'rival distance >= 96': //ABAF/4/6/8AB///2ACAB/5AH/8AGAV///+AB/0AF/7/2/3/4/h/3/4ADAcAE/4
  'seat +1''s points >= 1': /7/zAAADAPAC/9ACAB/+/0/2AC/1AFAC/v/0AA/9AD/7/+/9/7AB/1/6/1AGAH/8
  'seat +1''s points >= 10': AGAF/4/0/8AI/9///0AEAA/8///4/+AQAR/z/v/9/2AAAC/+AEAH/0/7/9/6/4/6
  'seat +1''s points >= 11': ABAO//AA/+ABAB/3AE/2ACAF/9/+/4AIAP/2///5/1AH/4/5AC///9/+/0AC/5/+
  'seat +1''s points >= 12': /4///0AD/9AFAE/5ACABAA/4AC/1ABAQ///3///+/3/1/1/xAE//AEAC/z/8///+
  'seat +1''s points >= 13': //AK///+/6AE/+AD/2/6/2/8AA/7ACAEAC/9/zAAAC/3/+/7AF/4ADAB/zAIAHAD
  'seat +1''s points >= 14': ADAAADAE/7/6/4AF/+/8/2AFAMAGAD/7///9/6/7AE/y/+/8AC/2AAAE/4AL/8AB
  'seat +1''s points >= 15': AF/9/4AD/8AH/+AF/8///7AFABADAB/5AFAAAD/5/2/5/8/5AJAB/1/+/7AF/6/9
  'seat +1''s points >= 16': AF/0/9/4//ACAF/+//AAAB//AD/5AI/3/6/0AE//AH/3///9/1AC///5ADAE/8/7
  'seat +1''s points >= 2': /4AC///8AD/3/5AC/5AEAB/7AD/2ADAP/5ACABAB/4AK/2/+/9ACAE/3/7AIAD/6
  'seat +1''s points >= 20': AJ/7/1/+/y/5/5/3/8//AB/6AJ/9AL/s/zADAK/+AB/w/+AA/v/4/+AEAAAB/9AI
  'seat +1''s points >= 24': ALAAABAE/0AC/7/9/0ABAC/7ARABAJ/7ANAD/+///4/j/6/1/+/3/1///7AM/+AA
  'seat +1''s points >= 28': /4/7/8/3AJAF/z/+/0AF/+/2AFAC/+/wATAAAF/4/8/j/3/5AIAE////AEAC/4AI
  'seat +1''s points >= 3': /8AF/2/+ABAC/8/8AB/6/2/6AB/3/6AMAC/6/+/8/7AFAFAAAIAH//AB/4AD/4/+
  'seat +1''s points >= 32': /9/n/7/8APAFAC/+/0ABAB/+AB/1///jAB/+AG/7AE/m/+/k/7AD/0AD/8/4ADAG
  'seat +1''s points >= 4': /6/7/2//AF/4/+/9AE/3/+AA/4/4/9AF/6/3AC/3/6AE/3/zAH/3///2ABAD/3/5
  'seat +1''s points >= 40': /5/+/xAD/z/3/5/3/+AGAHAN/+/3/4/uAdAPAE/mAL/wAM/gAOAGAGAB/9/5AD//
  'seat +1''s points >= 48': AHAWAE/4/8AD/6AK/+ANAK/6AYAMABAEAfAAAg/f/4/yAL/a/9AO/8AM/8AFAIAD
  'seat +1''s points >= 5': /4/8/9ABACAC/5/7/9/7/+AF/y/3AAAPAP/3/2ABAB///9/7AEACAB/1/z/1/+AE
  'seat +1''s points >= 56': AP/q//AH/3AD/9AGADALAOAFAV/4AK/uARAGAr/aAL/TAK/n/wAR/2AR/9/8AL/7
  'seat +1''s points >= 6': /8AN/3AB/7/9/2AEABAA/+AD/4/8/+ATAF/3/tAF/3/4AA/4AL/+AA//AA/4/8AB
  'seat +1''s points >= 64': AF/k/3AG/v//ABABAKAGAM/6AKAHAF/NAe/1Aq/h/7/uAD/w/4Ao/5AT/8/U///3
  'seat +1''s points >= 7': AEANACAA/2AH/3/5AF/7/8AB/7///0AZAG/7/sAD/4/3AF/vASAA/3/9ACAH/4AD
  'seat +1''s points >= 8': /7/+/5AB//ABAC/7AA/3/zAC/8/7/8AQAD/6/3/3/8/2/9/9AF/9/+/2/2AF///7
  'seat +1''s points >= 80': AO/IAJ/4AF///0AEAF/7AAAGBRAEA//C/vATCJ/w///XAE/g/bAs//ADAE/x/+/2
  'seat +1''s points >= 9': AD//ACAD/6/+AAAAAA/3AEADAD/5/5ALAE/5/3/7/6/3/6/xAGABAE/8/3AE/+/5
  'seat +1''s taken: ace-of-clubs': AJAj/t/8/8AJ/6/9/7AGAO/5AE/6/3AMAZ/l/6/8/6ARAC/2AlAm/zAB/z/3/7AE
  'seat +1''s taken: ace-of-diamonds': ALAJ/+AHAD/9AJ/8/+ANAN/2ACACACAXA0AIAI/9///+AFAHAMAYAG/4AH/5/6/6
  'seat +1''s taken: ace-of-hearts': AKBF/0AQ/0/7/yAE/3/4/5/yAM/5AMAtBK/yAI/u/8AgAKAEA7AYALAC/3AJAG/1
  'seat +1''s taken: ace-of-spades': /7/SAA/9AFAK/+ADAC/1/9AF/yAD/4/a/r/7/7/9/+/s/z/x/T/x/5/u/9/1/5//
  'seat +1''s taken: eight-of-clubs': /yBDAHAH/h///yALAP/2///9/cAJ/YAbAJAg+9/r/2/FAD//A1AQAEAD/+/zAA/3
  'seat +1''s taken: eight-of-diamonds': AC/sAG/7AU//AAACAI//AN/3ACAMAQAF/5/xAWAT/9AOANALAMAnAJ/qAG//AK/9
  'seat +1''s taken: eight-of-spades': /8ADAG/4AHAN/2/5AH/4AO/6/u/5/uAL/2/8/0AJAJAC/7/5AjAq/y/t/9/fAK/z
  'seat +1''s taken: five-of-clubs': AKANAAAFAHAB/x/2//AAAD/z/7/x/5/zAQAC/5/+/3AJAIAFAAAeAN/+AL/mAEAC
  'seat +1''s taken: five-of-diamonds': AJAOAHAM/w/9/0/9ANAG/2ACAKAGALASAOAKAB/5/8/y/4AAAI/3/yAA/7ABAB/8
  'seat +1''s taken: five-of-spades': //AqAA/3/3ACAKAA/9AJ/8/7/6/x/zAbAy/y///6/3AOAN/zAhAn/7/1/z/3/zAL
  'seat +1''s taken: four-of-clubs': AHAN/1/7/+/1AG/1AJ/5AJAG/v/y/1AP/6/s/wAB/z/+/z/4/9AI/8/2/+AO/+/1
  'seat +1''s taken: four-of-diamonds': /wAHAB/2/5AFAJ/9/7/x/uAG/7/8/0AYAK/t/xAH/v/x/7AIANAK/3/1AK/3AH/9
  'seat +1''s taken: four-of-spades': ABAS/3/8/+AAAHAAAKAC/2AE/1///4/8AZ/3/y/x/5Ad/7ADAN/9/v///3/z/yAH
  'seat +1''s taken: jack-of-clubs': AMAIACAB/uANAGAE/7/7///7/1/x/+AEAE/4/s//AKAEAL/zAO/7/yADAJ///1/4
  'seat +1''s taken: jack-of-diamonds': /2/0AJAB/1/5/x/0/8AEANAA/o///lAF/0/u/pAFAH//AGAHAF/9/9/2AI/1AM//
  'seat +1''s taken: jack-of-spades': AD/oAJ/3/nAHALAF///4/xAGAIACAQ/Z/yAVAH/5/2/0/yAO/yAJ/9AF/yAO/8AJ
  'seat +1''s taken: king-of-clubs': AAAIACAG/n/5AH/3ANAD/0AA/w/9/n/+AH/WAA/8ACApAFAHANAb/8///4/v/1AF
  'seat +1''s taken: king-of-diamonds': AJ/9/1AH/0/2/8AKAE/zAD/3/W/1/LAP/mAD/PAOAI/3AGANAWAq/8/s/0/U/0AB
  'seat +1''s taken: king-of-hearts': /5A4AKAE/+///3AN/+/w/8AM/rAK/oA+A1/r/0ACAIAY/9AABDAoAJ/3/1///3/v
  'seat +1''s taken: king-of-spades': //AXAHAIATAD/w/9AAAAAJ/z/xAK/uAPAXAF/f/vAI/0AA/tAeAfAJATAC/xACAE
  'seat +1''s taken: nine-of-clubs': AAAnAFAE///2///3/5/3AG/3/y//AHAaAL/9AA/x/u/uAN/nAmAMALAEAE/7/0AF
  'seat +1''s taken: nine-of-diamonds': /6/9/2AFAKAB/1AIAIAIAFAH/1/y/2AU/kAL/6ANAA/xAF/vAAAD/1/y//ACAM/z
  'seat +1''s taken: nine-of-spades': /1AdAO/6/+AN/wAKAC/7AHAI/e///vAQAK/0/mAGAFAd/8AGAJ/4/8/1AIAGAB/8
  'seat +1''s taken: queen-of-clubs': /5AtAJAL/yAC/8AJ/8AG/9/7/6/6/1AoBS/oAD/x/vAQAFADAnAdAHAF/+/1AA/z
  'seat +1''s taken: queen-of-diamonds': AJ/sAL/6AOADAB/5AB/2AJ/9/5AL/qABAM/q/1AJ/1AJ/zACAIAa///8/y/1AK/0
  'seat +1''s taken: queen-of-hearts': AFBQADAAAC/z/xAB/+AGACAG/g/4/mA7BP/Y/f/6/0Ac/6AGBSBFAB/t/z/j/7/z
  'seat +1''s taken: queen-of-spades': AF75/5/1AuAD/x//ALAG/5/6E6ABGD893yC1FN/mAI81AI/H7W7ZAFAV/3EX/5AL
  'seat +1''s taken: rank >= 1': /9AU/z/+AJ/8/9AB//AEAEAAAH/4AKAWAC/9AK/6AA/5/+/7ASAL/6/2/6AD/5/5
  'seat +1''s taken: rank >= 10': ACAI/4/9/x///+//AI//ACAEAH/9AHAJ/t/1AK/+AB/9/9/8ALAA/4/9/7AN/4/6
  'seat +1''s taken: rank >= 11': /+AL/7AA/2/9/+/+AAAHAJAAAN/8AJAM/n//AK/4/9/y/+/6AL/9AB/8/5AK/3/6
  'seat +1''s taken: rank >= 12': /8/4/y/3/8AB///8//AD//AHAX//ATAC/ZAIAb/9AF/r///s/+/4/8/8/5AQ/7//
  'seat +1''s taken: rank >= 13': /5Ai/zAE/yAD/7AG/7/8///+/l/2/jAbAM/x/oAEACAP/6AKAqAb/9AA/+/oAC/0
  'seat +1''s taken: rank >= 14': AJAQ/8/7AA///4/9///+AI/8/8/8/4AIAd/0/5AKAJAP/5/7AcAQ/9/8/zAAAB/1
  'seat +1''s taken: rank >= 2': //AW/0ABAJAA/8AA//AEAGACAI/6AKAUAD/9AI/5/+/6/+/4AWAJ/7/6/6AD/4/9
  'seat +1''s taken: rank >= 3': /6AT/1//AA///7/+//ADAF//AH/6ADARAD/9AJ/8/+/5AA/6AVAN/7/3/5AE/4/5
  'seat +1''s taken: rank >= 4': /8AV/zAA/9/9/5AA/+ABADACAH/9AFASAD/5AK/9/+/8AC/7AVAM/9/5/8AF/5/6
  'seat +1''s taken: rank >= 5': /8AU/y/+/+AA/7//ACACAH/+AG/4AHAWAD/6AM/8///7AA/8AYAO/6/5/8AC/7/9
  'seat +1''s taken: rank >= 6': /8AW/xABAA/+/7ACADADADABAF/8AGAR/9/6AG/8AA/5///6AUAH/5/0/6AF/8/4
  'seat +1''s taken: rank >= 7': /9AT/0/9/6/9/5ADAAAEAHADAB/8AIAU/4/4AJ/+AA/6AD/7ATAK/5/5/5AF/5/4
  'seat +1''s taken: rank >= 8': AAAU/0/7/w/7/+ADAGAFAGAB///7ADAZ/5/6AD/8/+/9AA/5AYAO/5/4/7///9/+
  'seat +1''s taken: rank >= 9': ADAQ/0AB/1AB/4//ACAGAGAAAE/3AGAS/y/5AE/+AD/+/+/9AOAJ/8/9/6AG///6
  'seat +1''s taken: seven-of-clubs': AC/bAF/+ARAG/7/z/y/1AA/0AfANAr+//x/+Ay/y/r/y/0/w/L/jAA/0/+ATAK/2
  'seat +1''s taken: seven-of-diamonds': /x/wAC/+/8/3/5/0/0ALAI/1AJ/9ARAQAE/sALAU/9AUAJAS/9/p/6/8/xAI/1/1
  'seat +1''s taken: seven-of-spades': AIA9AH/8/2AD/9AAAKAJABAE/mAE/cAzBq/c/rASAOAsAAAWBHA3/y/w/6/k/+AH
  'seat +1''s taken: six-of-clubs': /4AT/3/9/3AB/5ADAEALAA/0AS/yAD/6AQAIAJ/5/2/y/0/+AGAAAJ/x/3AF/6AE
  'seat +1''s taken: six-of-diamonds': ADAKAFAM/4/z/1AK/8AIAI/2///y/p/7/0/1/m///qAPABAX/zAE/7/9/+/h///5
  'seat +1''s taken: six-of-spades': ACAxAC//AAAF/+//AAAEAA/0AK/8AGAZA5/5/+AG/2ACAGAWAvAT/0/+AJ/3AKAE
  'seat +1''s taken: suit 1': /6AP/xAC/+/7/+/6AKAFAF/9/3/5/5/2AA/v/6/5/+/6AC/3AIAJ/5/8/3/5/3/4
  'seat +1''s taken: suit 2': /7/3/7AB/9AE/+AAABACAH///2/7/3AQ/7/3/2ANAA/5AAALACAMAD/0AA/2AC/3
  'seat +1''s taken: suit 3': /5BM/4AG/p/7AAAH/7AAAJAEA2/7A+BFA0/0A6/mABAkAE/2A/ARAD///4Ap/9/3
  'seat +1''s taken: suit 4': AHAEAE/4ASAC/7ACABAGAFABAH/6AL/5/uAZAH/3AI/fAD/0AE/4/6AAABAR/2AD
  'seat +1''s taken: ten-of-clubs': AEAA/7AE/9AGAEAKAA/5/2AI/7AI/3ABAW/aAHAO/5/5/6ANAJ/+/1/2//AO/8AC
  'seat +1''s taken: ten-of-diamonds': /1/2/+/3AJ/5/+AD/1/zAFAD/3AIAQADAf/3AOAG/+AHAGASAUAX/8/0/4/3AC//
  'seat +1''s taken: ten-of-spades': ANAF/8/+/mAC/4/4/6AOAO/1/9/xAB/2/6Aa/f/2///0AA/sACAC/9AY/2AO/4/+
  'seat +1''s taken: three-of-clubs': /3AJ/3/9/p/7AF/3AE//AK/6/x/y/t/s/vAK/s/6/3/b/0ANAJAIAH/5AG/7/1AB
  'seat +1''s taken: three-of-diamonds': AH/y/2AKAB/zAA/4/4AI/+/7AF/8/7/0AGAAAa/6/v/wAHAA/u/xAF/2AE//AO/t
  'seat +1''s taken: three-of-spades': /3AYALAJAH/3/9ABAH/+/6AH/y/v/zAbA5/6/tAM//AJ/9ABANAO/z/v/5AG/6AI
  'seat +1''s taken: two-of-clubs': AJ/f/+/8AH/2/6AIAIAFAA//Af/3Aq/a/0/5Av/vAD/sAK/t/Z/p/5AI/9AL//AG
  'seat +1''s taken: two-of-diamonds': ABAYACAF/r/2/7///zAFAE/8AA/2AHAK/4AXADAAAF/Z/1/rAP/7/0AIAK/3/yAA
  'seat +2''s best following card in the table''s trick: rank >= 1': /+An/7AFAI/+/2/+AF/2ACAEAL/8AJAqAV/2AT/2///6/9ABAmAPAH/zAKAOAIAO
  'seat +2''s best following card in the table''s trick: rank >= 10': /3AbAH/7AF/4/+/3//AK/8AF/vAM/nAp/J/y/tAJAD/3/2//AdAL/0/1AG/7AMAA
  'seat +2''s best following card in the table''s trick: rank >= 11': AMAQ/6/wAAAGAG/6/8AO/1/+/n/+/xAn/J/4/1AH///yACACAF/9/4/9/2AJABAB
  'seat +2''s best following card in the table''s trick: rank >= 2': AQAn/3/0AJ/1AH/5/2ABAL/z/+/3ASAgAOAHAP/7APAI/8/xAiAEAH/6ADAXAHAC
  'seat +2''s best following card in the table''s trick: rank >= 3': AOAv/zADAIAIABAMANALAK/1AEAAAFAkAN/1AEALAP/y/4ALAjAG/0/6/2AN/z/+
  'seat +2''s best following card in the table''s trick: rank >= 4': AFAm/z/1AF/z/1/2/2AP/1ALALACAQAd/7/z/+AIAQAKABACApAT/6/6AB/2/0/3
  'seat +2''s best following card in the table''s trick: rank >= 5': /7At/8/4/2/5/1AFAHAB/+AF/3AHAEAmAA/zAAAJ/+//AGANAhAOAL/2/8AI/2AA
  'seat +2''s best following card in the table''s trick: rank >= 6': AOAi/1AI/1///3AJ/2AE/3/6/2AK/+As/0/w/9//AQAC/4/0AhAW/3/yAI/w/+AH
  'seat +2''s best following card in the table''s trick: rank >= 7': /8Ah/2/7AJAM/5/1ALAHAA/8/2AB/wAj/l/r/yACAS/5AKAAAiAb/2/4/4/x/1//
  'seat +2''s best following card in the table''s trick: rank >= 8': /8Ap/0/4/2AB/5AIAK/8ABAJ/v/1/oAi/X/n/nAG/6/4/4/1AgAYAE/3AL/5AE/6
  'seat +2''s best following card in the table''s trick: rank >= 9': AEAU/u/2AE/3AB/0AKAA/8AEAAAE/6Ah/E////AKAJ/7AR/9AZAQAK/5AHAA/0AC
  'seat +2''s points >= 1': /6ADADAAACAHAB///3/2/8/6/7/1/7///s/5AAAJ/3/9AEAA/8AA/6/2/0ACAHAD
  'seat +2''s points >= 10': ///9AE/2AUAE/2/2/9/1/+AH/4/7/4AEAL/6AAAKABACAHAAACAL/7//AAAA//AH
  'seat +2''s points >= 11': AF/4/3ADAN/5/0AH/8AC/4/7/4/6AGADAL/+AFALABAHAFAEADAK/8/6ABAA//AE
  'seat +2''s points >= 12': /3AI/9/8AX/6AC/4/+ACAD/6AA/8/8ATAO/5AIAM/3ADAGAF//AK/6AC/1//AAAB
  'seat +2''s points >= 13': /6///2/2AQAG/0AA/6//ACAEAF/3AHADAE/1ADAH/3AJABAEAEAAAD/+/5AIAKAB
  'seat +2''s points >= 14': ABAE/0/9AO/+/8AA///6/3/6////AAAM///8AFAR/7AD/5ANAJAM/8/8/5/9/8AA
  'seat +2''s points >= 15': AC/7/6ACAN/4/5/+/9/1AG/9AA/4AJ/8/2/1AFAS/1ADABAHAAAM/5/5ABAAAD/8
  'seat +2''s points >= 16': /3/2/0AEAXAF/4AB/+/0/+/6AC/2/9/9/7/+AHAR/4AIADAMABACAC/+/z/9AD/5
  'seat +2''s points >= 2': /5AF/2/8AEAHAD/2/7AD///9/8/7/7AH/7/8/7AQ///9AF/6AEAJ/8/4/3AD/7AA
  'seat +2''s points >= 20': AE/iAB/8Ac/4///8/9/9AEACACAEAR/s/Z/+AUAR/+/2/8AE/kAD//AB/3ACAD/+
  'seat +2''s points >= 24': AG/i/0/zAcAH/3///7AAAA/7AG/0AN/i/j/1AnAT/uAMAAAF/v/7///wAA/7AE//
  'seat +2''s points >= 28': AB/d/+ADAW/9AFAG/8ADAMAAACAGAD/d/cABARAB/z/6AE/8/Y/7/7/x/1AF/+/8
  'seat +2''s points >= 3': /3AI/5/3AO/8/7AC/8ABACAE/7/4//AFAF/8AAAD/0AB/2/8AJAG/3/6/2/+AC/0
  'seat +2''s points >= 32': /7/v/2/xAN/6AB/9/7ACALAE/z/7/3/m/z/2/5AV/vACAOAQ/1AT/1/xAE/0AAAA
  'seat +2''s points >= 4': /2AB///9AB/+/6/3//AA/5/4/x/6/3AI/+/5/4AD/0AMAF/9AHAD/3/1AC///5/9
  'seat +2''s points >= 40': /7++AE/wApAD/9/1/8/9AL/+/3/9AC/Q/bAMAXAh/u/4/9AJ/RAH/z/n/y/n///7
  'seat +2''s points >= 48': AB/G/5/8ApAKAAABAK/3ACAE/8AA/6+6/n/yArAk/x/1ACAC/bAZAH/s/2/c/7/w
  'seat +2''s points >= 5': /0/6/2/0AE/9AE//AE/9AC/7AB/7//ACAG/8AFAK/yAG/6/9ABAK/z/7/z/9AC/2
  'seat +2''s points >= 56': /9+8/2/6AfAL/9/+AMAJ/2/9/w/2/8+0/O/pAlAh/6/9//AJ/HAU/5/ZAF/QAA/3
  'seat +2''s points >= 6': /5//AC/3AGAF/6/1AE/4/1AF/8/6/2AM/4/6AAAS/zAM/5AKADAL/6/8/zAE/6AA
  'seat +2''s points >= 64': /0/QAI/9AjABAH/4/6/7/7/z/7/0/u/TAY/mAWAf/qAa/+Ah/9BA/x/aAE/i/9/9
  'seat +2''s points >= 7': AEAGAE/4AJ/9/6/8/4AFAE/2/9AEACADAH///+AP/9AOACAL/6AD/6/5//AG/9/8
  'seat +2''s points >= 8': /2/2/1ADAI///3//ABAB/+/9/5/+AM/9/+/4AOAG/9AJ/4ALADAB/0/w/1ACAJ/7
  'seat +2''s points >= 80': /1/CAPAGA0/3AHAK/5//AH/y///+/4+6/t/fBXAQ/+/2/2AJ/mAdAK/t/9/V/4AJ
  'seat +2''s points >= 9': //AD/2/1AL///3/5/2AC/3AE/4AFACAEAV/5AFAP//AL/6/+ANABADAAACADAD/5
  'seat +2''s taken: ace-of-clubs': ANABABAJAAAIAI/6/yAHABAF/9AD//AFAAAB/v/1AL/zAPAE/4/9AL/7AMAAAFAC
  'seat +2''s taken: ace-of-diamonds': /6AN/6/zAAACAG/6/+/9/4/yACAM/8ADA6/w/3/+AK/sAEADARAL/1AE/2/8AH/7
  'seat +2''s taken: ace-of-hearts': /8A+AI/vADAF/y/4/8/7/8AMAUANAdA1Bp/wAiAC/0AeAEAMBMAnABAOAK/+///4
  'seat +2''s taken: ace-of-spades': AHAX/z/3/wACAGAN/7AFAEAA/kAM/eAc/y/w/L/9/6ACAGAEAaAIAI/5/+/0/3//
  'seat +2''s taken: eight-of-clubs': /3/1AD/+AHAHAKAD/7/0AH/7/5AJAN/1AQ/kAUAFACAC/5AG/2AJAH/3AO/+/6/2
  'seat +2''s taken: eight-of-diamonds': AAAu/y/1/0AH/6/+AEAP/4/x/qAF/mAuAnAI/j/8ADAB/1AGAcAE/6/z/0/1/9/9
  'seat +2''s taken: eight-of-spades': AKAWAI/3/l/2ADAIAAAP/5/9/rAF/i//AT/h/q/1ABASAC/9AjAM/9AFAM/n/7/3
  'seat +2''s taken: five-of-clubs': AGAU/4/7/4AJAM//ALAA/z/zAj/3AoAJAFAAAa/yAG/lAB/wAQ/4AL/9AOAj/y//
  'seat +2''s taken: five-of-diamonds': AA/5AA/y/6AL/z/2AK/2AFAIAaAOAJ/5AK/6Ah/yAKAQ/8AD/4AF/3/2/z/4AE/4
  'seat +2''s taken: five-of-spades': /0Av/2/0/p/1AE/3/1AL/5/4/y/1/7AdA4AG/6//ANAR/8ABAsAEAH/0ANAD///1
  'seat +2''s taken: four-of-clubs': AO/6AD/zAOAF/6/x/5AC/8ALAM/3ANAH/3/4AOAJ/2/f/5/uAD/5AA/8AAAZAGAI
  'seat +2''s taken: four-of-diamonds': /6/1ABAB/3AJ/3AG/x/1AIAF/8AE/8/u/8AN///1/sATAFALAEAA/zATAOAWAD//
  'seat +2''s taken: four-of-spades': ADAgAH/9AA/8/3AC/+AFAP/8AC/0AFAYAa/0/3/7AAAO/7AEAWALAAAD/0/2///7
  'seat +2''s taken: jack-of-clubs': AFAQ/t/6ALAA/7/6ALADAN/4/zAM/zARAAAB/wAAAK/xAM/8AgANAM//AI/4AC/9
  'seat +2''s taken: jack-of-diamonds': AA/8/3AA/9/8AGAJAMAJAB/0/xAO/8/u/kAG/c/wAF/u/1AH/2/+/1AC/z/z/6AE
  'seat +2''s taken: jack-of-spades': /2AfAE/9/1AE/1AN/1AK/4AD/nAK/dAHAP/h/lACAHALAQAXAVAUAAAE/5/t/+/1
  'seat +2''s taken: king-of-clubs': /7AO/8///2AG/0/3AAADAIAEAdAAAF/0AOAGAO/8AJ/7AQ/x/7/8AKAN/+/+/zAD
  'seat +2''s taken: king-of-diamonds': /6/z///8/uAEAEAFAC/6/8/6/z/1/9///u/n/nAFAL/7AI/t/1/hAM/7AJAA/yAD
  'seat +2''s taken: king-of-hearts': /6BO/0AJ/7/6/4AO/0/5AFADAE/8/6BRBT/c/v//AIAmABABBbApAFAL/6/w/1/8
  'seat +2''s taken: king-of-spades': /0AA/2/2AZ/5/+/0ABAS/4AE/k/0/w/9Ai/fAO/7/1AUAM/6/9AqAD/4/+/f/0AA
  'seat +2''s taken: nine-of-clubs': /9/t/1/9Aa/2/1/7ACAKAI/8/yALAC///y/bAGACADAUAKAR/7/+AA/9/3AL/0//
  'seat +2''s taken: nine-of-diamonds': /+AUAF/9/4/4/+/8/8/9AHAHAAAK/5/1At/zADAH/8AM/5ATAPAd///+/2/h/7AB
  'seat +2''s taken: nine-of-spades': ADAnAJAJ/7AM/1/+ABAG/1AL/n/+/kAVAkAP/j/+AC/8/2AKAoAlAN/9AC/zAJAC
  'seat +2''s taken: queen-of-clubs': /7AZ/3AD/5/4/y/6AFAH//AJ/uAD/dABAg/y/jALAG/5/3AKAZAdAJAHAC/wAGAH
  'seat +2''s taken: queen-of-diamonds': AHAdAL/6/mAFAKAL/+/1/5/y/j/8/LAL/s/v/W/4AAAFAC/+ARAYAA/2AI/m///u
  'seat +2''s taken: queen-of-spades': /87GAC/9AcAD///3AFAFAL/1E/ANGS8v4WCHGCAEAK9VAP/G6v7jAH/xAKD4AFAI
  'seat +2''s taken: rank >= 1': //AT/2/6/4/+/7/9/6AEAE//ALAAAJAQAL//AJ/uACAAAFAAAQAF///9AEAI/9/6
  'seat +2''s taken: rank >= 10': AAAU/2/7/5AE/3//ACAFAC/9AC//AFAR/4/3AF/zAA/4AA/8AJAK/8/9AHABAB/+
  'seat +2''s taken: rank >= 11': ADAT/6/2/9/7/2/+/9ACACACAGAAAIAQ/0/8AS/4AE/zAH/3AKAB/+/9//AG/+/8
  'seat +2''s taken: rank >= 12': /8AO/7/9ACAB/5/8ABAE/+ACAXADAOAX/vAEAW/0AA/yAB/sAGAA/+///9AQ///5
  'seat +2''s taken: rank >= 13': /4Ap/8/xAHAC/3/5/6/8AL/7//AA/7AnAr/1/1/7AGASAJ/4AfAU/7/////v/5AE
  'seat +2''s taken: rank >= 14': /3AyAA/zAD/9AGAC/7/7AH/2/7AH/7AsAgAC/2ACABAG/7ALAfAT///1/9/z/5AA
  'seat +2''s taken: rank >= 2': AAAW/2/9/6///7/9/9ABAG/+ANAEAKAPALABAM/wAA//AGABARAI///7ACAF/8/+
  'seat +2''s taken: rank >= 3': /9AZ/1/9/7/+/7/7/6ADAE/8ANADAIAUAO/9AK/vACABAD/+APALAA//ABAE/8/+
  'seat +2''s taken: rank >= 4': AAAT/4/7/6/+/8/+/6ACAD/+AQACAIAKAE/7AR/yAA//ABAAAJAIAC/8AEAI/7/6
  'seat +2''s taken: rank >= 5': AAAT/3/4/7///7/+/9AEABAAAMACAJASAE/5AN/zAD//AEAAAMAJAB/9ADAH/+/8
  'seat +2''s taken: rank >= 6': ACAc/2/5/////8AA/8AFAE/7AGABABAUAE/9AC/y///+AGAAAPALAA/+AFABAA//
  'seat +2''s taken: rank >= 7': ACAU/0/4/7AA/7/9/9ABACAAAFAE//AR///9AE/0AC/+AF/+AMALAAAAAFABAAAA
  'seat +2''s taken: rank >= 8': /8Ac/4/+AB/+/9/8/8AEAEABAGAC/+AXAF/7AC/4AEAAACACARARADAA////AA/+
  'seat +2''s taken: rank >= 9': ABAV/3/3AAAA/6//ABAFAC/8AEABAGAZAD/8AD/3AE/9ABABALAQ/+/////7/9/+
  'seat +2''s taken: seven-of-clubs': AL/lAC/8ACAN/9/+AOAJAAAJAC/1/w/t/RAIAD/o/9/tAI/l/8ANAN/2AP/o/0/0
  'seat +2''s taken: seven-of-diamonds': /3/6/6AA/t/5ADAA/2/yAFAF/hAF/s/p/pAE/X/uAD/7AB/5AKAPAEAN/7/8/6/z
  'seat +2''s taken: seven-of-spades': AHAT/7/5/7AKAD/3AMAFAP/z/w/+/m//AN/u/TAGAD//AJ/5AS/+AKAGAE/w/3AA
  'seat +2''s taken: six-of-clubs': /2ARAD/3//AOADAE/zAEAG/9AHACABARBIAMAeALAA/s/2AHArAa/9ASAEAC/9AG
  'seat +2''s taken: six-of-diamonds': AFAm/y/4/hAE/6AEACAB/7AP/xAK/qAT/fAe/e/+AMAEANAGAN/7/6AF/4AQAJ/5
  'seat +2''s taken: six-of-spades': /7Al/z/9AF/1AFAE/xAM/0AE///3/9ASAt/xAKAG/6/uAH/2ARAUAMAAANAKAL/7
  'seat +2''s taken: suit 1': /6AK/0ABAGAA/+AFAE//AF/5ADAA/+ACAVAA/0/wAD/zAF/6AJAHAD/7/8AGAAAB
  'seat +2''s taken: suit 2': AFAC/7/5/p/+/5/4/9/+AF/+/3/9/0/3/tAD/p/1ACAF/6/+//AA/3/+AI/+/6/4
  'seat +2''s taken: suit 3': ADBQAG/3AE/3/7AB/8AMALAEBLAEBABRBs//BW/+ABAh/+ANBKAk///5AEAq/7AF
  'seat +2''s taken: suit 4': AE/7/+/9/uAB/+/9/4/+AA/7AMACANAD/hAAAQ/+///+AC/+/1/+/8ACAHANAH/6
  'seat +2''s taken: ten-of-clubs': /1AC/6AGAB/1/zANAHAKAAAE/j/2/4ACAT/1/mAMAC///9AUAFAJ/4/v/2/8AM/x
  'seat +2''s taken: ten-of-diamonds': /1/qAFAFAB/3/0AGAFAK/7AFAAAJ/+/d+u/8/z/zAK/rAK/3/nAC/2ASAG///3AL
  'seat +2''s taken: ten-of-spades': /xAMAG/2/z/2AA/4/7AC/0/2AR/0ALAQAM/R/8AP/9BHAEAnAS/7/3/1AEAF/9/w
  'seat +2''s taken: three-of-clubs': /8Af/3AJ/8/1//ACALAN/+ABAY/3AbAMBaAE/7AMAG/zAH/8Ae//AF/y/0APANAA
  'seat +2''s taken: three-of-diamonds': ALAIAJ/4/z/3/2/zAJAI/4ALAEANAEAFAEAR/qALAP/6/7/3AI/tAKAQ/6AE///0
  'seat +2''s taken: two-of-clubs': ABAf/7/6/1/6/4//AD/2AE/2/nAI/uAd/4AI/fABAE/yAI/uAQAE/5AB/5/xACAB
  'seat +3''s best following card in the table''s trick: rank >= 1': /9A3AH/6/kAJ/4AL/8AA/7/4Az/5AYBAAEAGARAKAG/vAF/4AmAG/0AJ/zAQAD/0
  'seat +3''s best following card in the table''s trick: rank >= 10': AKAgAA/2/y/0/2AFAK/8/8ABAJAA/vAh/f/2/o//AH/8AG/+AUAb/5AL//AEAHAN
  'seat +3''s best following card in the table''s trick: rank >= 11': /7ASAUAIAHAFAI/5/7AJAFAHAJAJ//AT/JAA/6/3AFAAAM/2AKABAH/2/2/8AC/1
  'seat +3''s best following card in the table''s trick: rank >= 12': ANAK/6/1/3AK/z/0ALAR/4/4ATAIAIAd/T/4/+/7/5ABAOAH/5/1AK/8/0/4AKAL
  'seat +3''s best following card in the table''s trick: rank >= 2': ALA7AAAB/fAA/6/7AI/7AFADA5//AgBCAY/5AZ/9///rAJ/wAcAVAH/0ABANAIAK
  'seat +3''s best following card in the table''s trick: rank >= 3': AIAnAAAF/hAG/3ADAMAPALAAAy/8APA+AE/xAd/7/9/8///8AVAQABAJ/3AOADAK
  'seat +3''s best following card in the table''s trick: rank >= 4': AGA0/5/w/kALADAA/+AGAKAKAiACABAy/5/9AOANAJ/z/2/uAeAY///6/2ABAD/5
  'seat +3''s best following card in the table''s trick: rank >= 5': /7Aw///6/Z/6AGAFAGAJAF/6AqAD/3Af/l/6ANAE/2/3AD/wAhAO/8AC/9/1/6/2
  'seat +3''s best following card in the table''s trick: rank >= 6': ADAjAN/7/hAG/1/5/3AN/+AGAS/+/zAq/q/+/6AJ/8/5AA/vAcAd/4ACAC/7/0/9
  'seat +3''s best following card in the table''s trick: rank >= 7': /1AwAH/7/zAI/7AA/3//AL/2AnAI/7Am/YAC/1AI///+AAAFASAUABAHANABAH/3
  'seat +3''s best following card in the table''s trick: rank >= 8': AHAVAN/1/yAL/+AB/+AG//AEAZAN/1Ao/d/7AH/9///1/3ABAjAU/8/2AA/9AG/9
  'seat +3''s best following card in the table''s trick: rank >= 9': /4AZ/9/4/vAJ/+ACAFAR/7ABAIAFADAQ/U/4/6AG/3AKAH/8AKAaADAJAOAAAEAD
  'seat +3''s points >= 1': /9AIAB/3/8/8/9/6/2/+/2/6/vAA//AG/9/6/u/7/9/5AA//AF/9/6/uAC/7/3/+
  'seat +3''s points >= 10': AI/6/2/3ANAIAB/8/3/+/1AEAKAEAHAH/2ADAA/xAD/2/3/8/6/8/7AI/8AI/9AJ
  'seat +3''s points >= 11': AKAC/1/3ACAEAC//AA///9/8AN//AJ/7/2AHAH/2AI/z/3/7/4/x/2AIACAI/5AG
  'seat +3''s points >= 12': AHAD/9/7/8AEAE/7AC/9/7/0AMAAAEALAEAMAH/yAF/+/0AD/+/+ABAH/8AO/6AB
  'seat +3''s points >= 13': AGAS/1AD/5/8/7/+AC/4/9AE///7AIAFAKALAG/w///6AE/+AJAAAEAO/zAC//AE
  'seat +3''s points >= 14': //AK/+/4/7/+//AAAFAA/4//AC/+ADACAEAF/9/5AI/x/3/zAH/5/zAT/zALAAAH
  'seat +3''s points >= 15': AHAT/9/5/1AI/+/5/6/+/7/3AE/8/6AV/+AJ/z/t/7/6/9/6/+/8/2AM/6ALAD/8
  'seat +3''s points >= 16': /9AUAB/4/4AG/9/7/1AG/8AF/6//AIAQADAT/y/3AG/w/+/3AG/4/1AW/+AJ/4AA
  'seat +3''s points >= 2': /2AGAC//AC/+/1/8/2/4/9/8/q/6/0AJ/qAF/3AA/8/2AE/9AEAL/5/6/9/5AE/5
  'seat +3''s points >= 20': AJAe/2/2/p/4AD/1/1AD/7/9/9////AmAYAJ/l/y///3AF/vAT/8ACAS/7/+/9AL
  'seat +3''s points >= 24': AOAU/6/4/hAFAAAEACAA/2ADAL/1AQAM/3AK/9/oAJ/xAH/z/+/w/4AR/zAJ/7/+
  'seat +3''s points >= 28': AKAP/5AA/r/8AG/2/5/1AA/6AMABAFAO/4/8/s/3/0AB/9/8/9/s/0AK/zAQAB/5
  'seat +3''s points >= 3': AFAJAA/6AG/8AA/5ABAA/2/7/4/8AAAM/9AE/z/+/4/9AC/2/9/7AD/xADAGADAE
  'seat +3''s points >= 32': AAAM/4/6/sAGAE/1/8/+AFACAcADAL///uADAE/r/7/3AE/w/z/sABAV/1AlACAH
  'seat +3''s points >= 4': /+AF/5AEABAI/5/7/5/3/y/8/v/9/8AB/6/+/0///z/5AD/8AEAI/1/zAD///7/6
  'seat +3''s points >= 40': /8Aa/0/5/3///4/5//AC/6ADAJ/3AFAH/7/5/7/z/q/y/3//AE/x///tAAAOAD/8
  'seat +3''s points >= 48': //Af/8/2/cAK/9///0///4AAAX/zAGAB/7/3AN/r/1/5///uASALAA/0/0APAJ/y
  'seat +3''s points >= 5': /9/1/3/4AM/+/+/3AA/5/4/3/yAD/7/9/2AC/6/8/5/vAB/xABAE/3/z/+/3AI/6
  'seat +3''s points >= 56': /yAT/v///u/2/4/2/5/4/9ABAc/yAa/3/ZALAU/u/3/m/6/3AAAKAH/x/9AL/3AE
  'seat +3''s points >= 6': AE/7/8/0AS/6AEAA//AB/z/4/2/9AEAB/5AL/3AA/3/6AD/u/0/3AD/0/0/+/7AJ
  'seat +3''s points >= 64': /////uAC/l/5/7AB/1///1/xAT/7AE/x/wATAe/7/2/eAE/0AAAc/8/6/2/+/1/y
  'seat +3''s points >= 7': /9AN/7ACAJ/3AA/5/7AA/+/3/3AB/5AI/6AD/5/2AA/yAC/4ABAB/5/1/6AD/7/+
  'seat +3''s points >= 8': AEAAAB/+AFAF/5/6/4/5/6AAAD/1AFAD/+AJAIAC/2/2AF/6AB///4AE/6/8ACAC
  'seat +3''s points >= 80': /6/u///8/wANAMANALAIAM/5AeAIA0/T/OAIAy/7AA/ZAK/n/UAK/3AG/2AM/yAC
  'seat +3''s points >= 9': AIAF/5/3ANABAD/2/2AG/6AC///0AHACAIAHABAB/9/4/7ACAF/3/0AGACAFAG/6
  'seat +3''s taken: ace-of-clubs': /9/v/1/9AEAMALAI/0/9AE/5AC/8/0/2AD/bASAQ/9AoAHAS/2/+AD/wAFAC/9/t
  'seat +3''s taken: ace-of-diamonds': /7AM/2AK/x/8/7/7AD/4///+/7AH/xAF/+/p/wAE//AkAJAJASAQAF/6AQ/w/4/w
  'seat +3''s taken: ace-of-hearts': ANBP/zAI/5AEAN/y/2/7/5/+AbAHAEBPA//yAK//AKAQ/zAIBEAX/zAHAEADAK/4
  'seat +3''s taken: ace-of-spades': /zARAF/8//AD/zAA/zAH/+AA/pAI/oAQALAJ/e/4/2/y/2/3AUAmAJAS/+/o/2/0
  'seat +3''s taken: eight-of-clubs': /+/WAAAAAQAFAD/8/2/0/8AB/1AMAC/r/a/8AI/5AAAC/2/y/m/w/4//AEAO/1AM
  'seat +3''s taken: eight-of-diamonds': AA/bAG/5/9AGAHAHAF/0/1AJAF/3AM/e/3/xAIAAAGAI/+AI/n/0AIAQAIAC///9
  'seat +3''s taken: eight-of-spades': ABAL/z/3/9AD/7/0/x/2/9/3/5/9/5/5AU/X/sAGAIACAL/4AFASAA/v/y/3AK/0
  'seat +3''s taken: five-of-clubs': AI/pAMAI/v/3/0/9/+AMABALAVAEAH/3/wAbAK/uAJ/p/5/t/4/z/xAE/1AQ/9/9
  'seat +3''s taken: five-of-diamonds': AFA1/xAA/9/9ACAJ/yAJAJAJ/9AFAPAwAb/sAQ/0/6AP/1ADAl/xAO/xAEADAKAA
  'seat +3''s taken: five-of-spades': /zAyAD/2AB/1/+AFAK/1/3AK/yAL/yAoBG/f/qAK/wAA/6ACAvAaAJAAAH/WAFAH
  'seat +3''s taken: four-of-clubs': AG/0/5AM/jAC/9AMAM/9/z/8Ai/3ACAU/P/8AQAB/9/xAE/s/6/9AIAC/6AD/z/1
  'seat +3''s taken: four-of-diamonds': AIAI/+AB/8/9AMAK/zAC/8AJAJAA/2AA/kAGAIAN/xAV/7/5AAAHAJ/0AOAF/2AC
  'seat +3''s taken: four-of-spades': /zAPAI/7AE/3/wAH/zADAG/7///4/3AEApAAAE/1/9/s/yADAoApACACAJ/6AFAE
  'seat +3''s taken: jack-of-clubs': /+/zAKAJ///4//AA/xAH/+/7/9AB/t/yAN/1/8APAD/4/z/9/yAV/////9/uAL/7
  'seat +3''s taken: jack-of-diamonds': AGACAG/zAI/6AEAB/3AA/2AN/x///VAGAc/6/2AE/1AR/z/5APAd/+///8/XAMAA
  'seat +3''s taken: jack-of-spades': /2/sAFAGAE/z/9/0/y/+/+AL/f/1/t/7/V/v/3/rAM/p/3/b/2/6/x/xAFAJ/z/y
  'seat +3''s taken: king-of-clubs': /0AMAIADASAH/0/5/zAH/9/8ACAIAJANAx/gAe/8/5Ad/8AIAPAV/1ADAHACAK/5
  'seat +3''s taken: king-of-diamonds': /yAIAG/3AEALAA/7AO/uAJ/7/+/7/u/j/0/v/tAP/4AqABAV/2AFALADAC/s/zAA
  'seat +3''s taken: king-of-hearts': ACBoAFAN/5AG/+/1/5////AIAE/1/lBXAx/2/X/7ABABADAEBkAu/7/2AG/r/+AJ
  'seat +3''s taken: king-of-spades': AL/+/8/z///9AC/0AAAIAL/4/u/0/tAF/cAb/o/c/4/C/9/S/8ANADAQAE/8/7AN
  'seat +3''s taken: nine-of-clubs': AAAAADAB/6AAAFAF/1AA/0/+AD/+/u/+AEAH/WAMAH/q/4/6ACAF/9AVAK/7AKAH
  'seat +3''s taken: nine-of-diamonds': AIAEAAAG/9/5AK/0///x/9AAAP/8AGAPAE/qAN/7AL/yAI/8AD/9ABAL/zAdAA/7
  'seat +3''s taken: nine-of-spades': ABAgAJ/3AC/8/2/9/6/x/+AC/k/4/yAbAy/0/+/9AHAB/9AOAsAz/8AAAJ/kALAH
  'seat +3''s taken: queen-of-clubs': ABAdAG/3AFAC/9AHAA/1AEAHADAC/sAyA2/5/mAJ/zAQ/8ANAdAFAJ/5/8AM/0AH
  'seat +3''s taken: queen-of-diamonds': AB/6/wADADADAG/7AB/9/+/2/BAE/K/w/z/S/SAOAFAY/zAbAIAX/3/2/3/V///9
  'seat +3''s taken: queen-of-spades': AG7/AAAC/r/7AHAJ/8AK/+ANFN/9Gq9e3lC+FC/bAF9TAN+87P7MAFAbAKFAAEAM
  'seat +3''s taken: rank >= 1': /9AQ/6/5/+AA/8AA/9/9//ADAK/9AMAWAI/8AP/4/9/7/+/4AMAK/7/8/+AN/4/7
  'seat +3''s taken: rank >= 10': /5AV/8/5/8AA/4AC/4/7/+ADAIADACAW/6/2AB/7//AA/8/4AUAS//AA/9AD/4/5
  'seat +3''s taken: rank >= 11': /2AO/9/7//AB/2AA/5/9/9AAAEABABAU/3/8AJ/8/7/7/+/3AMAE/////6AL/5/1
  'seat +3''s taken: rank >= 12': /6AQ/1/+/2AD/5/9/5/4AC/8ANAHAGAZ/p/8AL/0AC/8/8/xAI/7/7/8/+AU/5/z
  'seat +3''s taken: rank >= 13': /+Aq/9AE/8/6/1/+AFAC/4AB/y/6/wAYAb/u/6AA/8AM/+/9AeAjAE/+AC/s///5
  'seat +3''s taken: rank >= 14': /4AV/3AE/xAEAFAG/6/4AF/3/+AG/wAeAW/o/3AE/6ARAFALAaAU/7AFAA/v////
  'seat +3''s taken: rank >= 2': /9AP/5/5/7///8/7/9/8////AK/8AMAVAE/5AL/6/9/+/+/6ANAL/9/9/9AK/6/4
  'seat +3''s taken: rank >= 3': /7AP/4/4/4AE/7/8/9/8//AAAQ//AIAVAF/7AO/4/9/6///5APAK/9/8/8AJ/4/6
  'seat +3''s taken: rank >= 4': /5AS/5/5/5AB/6AA/6/7ABADAG/+AJAPAA/8AI/5/+/7AB/7APAK/7/+/8AH/7/6
  'seat +3''s taken: rank >= 5': /6AU/4/5ABAD/8AA/9/6/9ACAG/9AIAQAC/5AG/6/7/8AA/6AQAI/5///6AI/6/6
  'seat +3''s taken: rank >= 6': /5AP/8/5AFAB/6/9/9/8ACAEAG/7ABAPAB/7AA/5AA/4/+/6AKAP/6///+AF/7/9
  'seat +3''s taken: rank >= 7': /5AP/5/7AD///8/7/5/5/9ACAI//ADAK///7AD/8/9/8///6AIAO/+/9/+AC/5/7
  'seat +3''s taken: rank >= 8': /4AQ/1/7ABAA/8AA/8/7ABAAAG/9AAAT/7/3AC/5/8/7AA/9AOAP/9/+//AF/6/8
  'seat +3''s taken: rank >= 9': /7Aa/3/5ABAA/7AB/8AA/6AEAI/9//Ac/8/5AA/8/7/9AE/7AYAR/6///9AG/6/4
  'seat +3''s taken: seven-of-clubs': ABAl/2AC/kAJ/1/0/8AD/z/5/rAC/jASAWAs/C/z/8/YAI/9ALAI/zAM/5/1AHAB
  'seat +3''s taken: seven-of-diamonds': /6/d/8AHAUAGAH/9/7/7AF//Ab/4AN/o/hAGAW/8/2AEAM/1/eAQABAD/7AO/8/1
  'seat +3''s taken: seven-of-spades': /+/1AE/9AGAG/3AF/9/+ANAG/1/w/t/v/uAEAMAB/0/pAI/uAHACAFAAAF/0AC/4
  'seat +3''s taken: six-of-clubs': AL/vAB/6AKAD//AB/yABAHAH/kAA/2/w/TAW/vANAJAL/4/8/i/9AAAH/y//AJ//
  'seat +3''s taken: six-of-diamonds': /xAI/1AJAGAEABAFAK/vAJ/0/tAI/nAEAX/5/nAH/z/5AAAVAmAdAL/q/2/k/5/9
  'seat +3''s taken: six-of-spades': AFAhAG/2AZ/6/y/1//AH/9AIAA/+/9AgBM/RAW/7AD/9AI/rAlAr/8/qAJ/k/8AD
  'seat +3''s taken: suit 1': /8/4/8AA/r/9/6AB/+/6//AD/6/5/yAJAEAA/2AHAD/7///+/////3/6AA/7/5/5
  'seat +3''s taken: suit 2': /4AM/w/9/7/+/1/+///4AC/+AC/5/3/+/9/2/1AC/9Ae/+ASANAJ/+/5/4AAAD/x
  'seat +3''s taken: suit 3': ADBU/6/1/yAFAC/6AEAD/8AIBIAEBEBkBhAOBR//AEAkAAANBMAh/9/5AFAn/1/7
  'seat +3''s taken: suit 4': AD/8/5/vAHAD/2AEAB/7ABAAAOABAi/6/qAIAX/s/6/HAE/d/z///8AMACAa/9/5
  'seat +3''s taken: ten-of-clubs': /7/y/4/4ABAJ/y////AHAKAOAP/xAJ/gAPARAPAL/4AK/4/3/zAQADAB/9AG/+/2
  'seat +3''s taken: ten-of-diamonds': AKA7/u/0/+AE/3/8AI/0ANAJ/sAL/tAeAi/m/nACAAAn/1AmAfAX/0AIADAB/yAA
  'seat +3''s taken: ten-of-spades': //AJ/4/7AK/4AJ/x/7/yAC/z/vAH/8AM/t/0AKAD/w/pAJ/wAUAqAB/4AE/W/4/v
  'seat +3''s taken: three-of-clubs': /yAMAGABAAAO/4/3AK/8ADAAAF/zAFAEAG/3ASAC//AIABAAAR///4/9/9/8ALAF
  'seat +3''s taken: three-of-diamonds': AMAAAOAC/6AIAH/1/y/2/+/4AL/9AX/+/xAaAA/5/zAJAA/9AJADAGAQ/5AHAFAI
  'seat +3''s taken: two-of-clubs': AEAE//AK/1ADAB/5/+/2/2/7/pAB/sASAXAA/aADAAAc/7AMAIAA///w/6ABAMAA
  'size of my hand >= 1': /9AJ/5ABAA/+/7AF/7/7/4ADAA/4AOAM/5/+ASAB/4///2/3ACAB/5/8/1AGAA/1
  'size of my hand >= 10': APAMAJ/+AIAEABABAI/1AH/w/7/zAWAJABAIAl/wAD/x/5/8AA/0AHAIADAB/9//
  'size of my hand >= 11': /x/2AH/w/6AJADAJAC/8/1ADAE/8AdAG/fAJAmAE/5/y/1/0/8/jAA/7/5AOAJ/8
  'size of my hand >= 12': /2/l/+AC/6AM/+/7AAAC/+AA/NAAAj/y/B/+AF/4AH/i/6/z/b/1/2/8AMAN/3AN
  'size of my hand >= 13': /zAa/3/x/w/0ADAO/+AF/1/2+b/9/cAg/8/l/JAH/z/tAE/8/xAZ/0AF/7/k/8/1
  'size of my hand >= 2': /3AB/3/8AK/7/8AC/6ACAA/3AU/0AZAD/9AKAP/+/2/2/9//AAAB/+//ACAO/+/6
  'size of my hand >= 3': ADAA/+/4AIACAH/7/7/6//ABAL/+AOAP//AJAH/6/5/y/+/0AAAD/3/3ABAT/7/9
  'size of my hand >= 4': /7AT/9/3AO/6/3///3/+/9/4AR/5AZALAIALAM/+AC/0/+/8ADAAADAF/4AXABAA
  'size of my hand >= 5': /7AXAA/0AAAEADAGAFABAC/3AOADATARADACAYABAA/y/8/9AAAFAEAA/7AY/7//
  'size of my hand >= 6': ABAQ/4ACAK/9/3ADALAD/8/zADAAAXAWAKABAV/1AI/3/+/yAC/+/+/6/6AIAH/7
  'size of my hand >= 7': ABAOAF/0AIAB/7///6AD/3/5AE/5ATAZAIAEAf/7AB/u/7/wAJ//ABAGADANAEAF
  'size of my hand >= 8': ABAT/1/xASAE/9AIAAAF/3/4/1ACAWAUAR//Ai/9AJ/2AD/vAH///0/3AIASAH/5
  'size of my hand >= 9': AKATAG/4AFABAAADAK/5AB/x/1/9AaAbAMAQAiAAAA/3/0/2AQ/4AC/6//AH/5//
  'size of my taken >= 1': /3AeAD/8AGAAAG/2/2/8/3//AZ/2AIAeAq/6AO/5ACAOABACAUAG/0/9/3AMAC//
  'size of my taken >= 10': ACAg/4AK/y/1AC/8/v/1/9AEAeAFAHAcBM/5/1/4/8AcAE/5AdAC/9ADAAAPAC/2
  'size of my taken >= 11': AFAf/8AI/5ACAN/xAA/uAAACAd/4AVAUBT/8/1AE/3AV/0/7ANATAC/6/8AT/6/+
  'size of my taken >= 12': /yAQ/1/+/y/0/4/8/w/4/z/1AM/zAEANBAAFACAAABAXAGAAAhAK/6AD/3AK/5/4
  'size of my taken >= 13': /xAc///6/2AHAKAB/3/xAAAF/v/1ANAoBR/1/xAE/tAaAAAAAnAa///wABAG/z/y
  'size of my taken >= 14': /5Ah/6/1AFAL/2AJAG/0/2AL/1ADANAbBZ/l/s/2/wAUAB/9AmAV/8/y/6AE/7AB
  'size of my taken >= 15': /2Ag/4/8AE/8AM///0/v/2AK/qAH/+AZBN/w/5AL/1AaAHAEAgAJ/x/z/+/7/z/2
  'size of my taken >= 16': ACAi//AG/9ANAO/6AD/0/+/6/q/zAQAbBh/q/u/6/5ATAIALArAW/9AAAF/9AI/u
  'size of my taken >= 2': ABAf/7AB/6ACABAAAAAC/8/4Ak/8AIAdA2/3AF/3AAAD//AIAPAIAB/9/1ALAE/5
  'size of my taken >= 3': //AZ/2ACAEAHAC/6/3AC///2AY/6AQAcA2//ALADACAUAD/5ASAA/8AJACARAHAA
  'size of my taken >= 4': /9Ae/6ABAF//AA/6/+/y/+/6AY/9ACAmAy/2AO/5/6AOAA/9AWAF/yAM/2AOAHAB
  'size of my taken >= 5': /6AO/8ABAD///6ADAG/zABAGAW/5//AaBKAEADAJ/9Aa/8AWAYAIAGAF/9AZ/5AB
  'size of my taken >= 6': /vATADAE/3/5AKAC/6AC/w/4ASAB//AjBJAF/8/+/9AOADAWAQAQAF/+/yAUAB/9
  'size of my taken >= 7': ABAa/7/5/7AKAB/4AC/8/0/5AO/zACAUBH/7AFAO/0Ac/8AGAOANAF/2ACANAA/4
  'size of my taken >= 8': /xAeAEAJAF/2/6///3/8AC/+AMAAAOAZBI/4ACAH/xAS/7AEAbAH/2AHAEAJAF/2
  'size of my taken >= 9': /6AX/z/0/xAKAQ/z/v/2AE/1AP/yAEAVBE/+AHAA/2AX/u/6AcAM//AE/6AY/6/0
  'size of seat +1''s hand >= 1': ABAJ/8ACAA///7AC/3AB/6/9AG/6AQALABADAP/6AD/0/6/yAFAE/+/4ABANAA/4
  'size of seat +1''s hand >= 10': AIABAG/5AAAKAD//AI/w//AGAJ/7AlALAPAHAd/3AN/8///0AK/2/y/3/1AP/5//
  'size of seat +1''s hand >= 11': AIAGAE/////1AM/5AI/6AA/1ARAJAWAI/3AUAl/z/+/w/3/mAF/s/2/4AJAYABAK
  'size of seat +1''s hand >= 12': AK/3AL/4/3ADAF/8/9/y/7///hACAVAR/qARAX/9AK/qAJ/vAF/r/3/5/4AM/1AC
  'size of seat +1''s hand >= 13': /z/1/1/1/9ANAI/4AAAEAAAD++/4Al/2+sACAG/5AD/nAD/s/Q/i/1ADAEAJAD/2
  'size of seat +1''s hand >= 2': ADAMAA/6ACAHAE/2AB/6/4/3AK/+APAM/vAFAKAC/9/7AC/4AB/6AAADADAPAEAC
  'size of seat +1''s hand >= 3': ADAJ/7/9///6/4/+/7AE/6/9AD/+AIAO/z/6AJ/7AB/3/6/9/+AB/8AC/3ATAC/+
  'size of seat +1''s hand >= 4': /3AGAD/3///4AC/4AB/6/5ACAJACAQAH/7ACAFAEAE/7AA/1ADARACAB/7AMAC/1
  'size of seat +1''s hand >= 5': AAAG/2/1AK/6/7/6AD/+AD//AM//AKAVAOAJAN/9/6/9AA/1/9APABAHAAAIADAG
  'size of seat +1''s hand >= 6': /5AFABAAAD/5///8AD///z/6AFAFAQAVAHAKAfADAE/x/3/8/+AFACAG/3ALAAAC
  'size of seat +1''s hand >= 7': AFAO/5//AN/9/1/9///3/6ACAE/6AWAJANAEAh/+AD/4/2AC/7/8/9/+AFAK/6/8
  'size of seat +1''s hand >= 8': AEAEADAAAH/6AEAA/6ALAB/+AKADAdAaANATAnABAA/3AE/1AI/6/4//AGAa/6/5
  'size of seat +1''s hand >= 9': AMAIAH/8AP/1/6AJ///4///3AV/6AgAKAcAJArADAP/3///w/1/9/z/7AHAS/8AA
  'size of seat +1''s taken >= 1': /6/z/0//AGACAC/5AE/+AF/4Af/2Ae/zAAALAw/2AA/9/2AD/t/4ADAC/2Ak/6/3
  'size of seat +1''s taken >= 10': /0/v/9/8AB/7AGAGAB/7ALAKA3/+A2/5AjAKBOAGAA/8/+AI/y/+AI/zAIAbAKAC
  'size of seat +1''s taken >= 11': /2/x///5/+AF/1AIAH/4AH/2Aw/5A6/tAk/7BMAJ/5AFAHAD/+AE/9/7AHAg/8/z
  'size of seat +1''s taken >= 12': /0/pAG/5AKAD///7AHAL/4ALAt/0A8/5AiALBHAB/x/+AGAG/9AE/+/7/9AT/8/6
  'size of seat +1''s taken >= 13': AK/w/0AL/6/4/yAIALAGAQADAnAIAt/m/x/+A7/7/5/vADAH/7/6/7/9AFAb/+AB
  'size of seat +1''s taken >= 14': AG/oALAF/tAF/zAKAMAQABAEAuAEAr/3/9AHA0AE/8/1/+AB/pABAI/yAIAlAF/6
  'size of seat +1''s taken >= 15': AE/0AJ/3/7AA/w/6AC/5AJALArAKAl/l/2ABAv/5AA/z/4/5/v/5//AFANAWAIAA
  'size of seat +1''s taken >= 16': /x/t/9AI/uAJAIAIAP/9AE/+A0/0A2/rABAGAy/+AD/vAKAG/8/3/0ACACAV/3AL
  'size of seat +1''s taken >= 2': /1/x/6AEAQAK/2/+/8/4/6/+Aq/1Am/lAEAHAo/8//AGADAN/s/5AAAB/2Ac/2AB
  'size of seat +1''s taken >= 20': /4/E/0/z/z/7/7ANAGAAALAFBDAHBF/I+uAFBD/5AJ/pAHAF/N/bAM/9ABApAK/4
  'size of seat +1''s taken >= 3': /7/0/5ACAQ/+/yADADAB/2AIAn/1Af/i/+AKAhADADAB/4AN/m/5/7/7/yAb/4/4
  'size of seat +1''s taken >= 4': /1/v/+/4AH/9/6/3/9/5/9/9As/8Au/nACALAu/7AGAF/0AF/j/v/3/8/9AYAD/2
  'size of seat +1''s taken >= 5': AH/oAE/+AD/7/2/7/3/3AIAAA5/4Ar/xAdANA1/1///1AH/3/w/vAGAMABAX//AD
  'size of seat +1''s taken >= 6': /+/2AGADALAB/2/3AIAEABAFAs//Au/xAbAOBAAH///5AC/t/w/q//AH/3Ab/5AF
  'size of seat +1''s taken >= 7': AG/pAEADAKAA/0AE/4ACAI/9Az/8A1/+AlAFA6/y/4AD///9/s/y/+AJ/2AaAK/6
  'size of seat +1''s taken >= 8': AI/xAA/9AA/6/y/7/8AM/7/6Av/0Ao/2AgAIA5/yAKACABAB/u/1/6AA/5Ae/4AB
  'size of seat +1''s taken >= 9': /0/3/4/9AK/4/8ANAO/9AOAEA3ACBD/vAkAEBQ/7/2/w/7AB/0AA//AA/8AcAH/3
  'size of seat +2''s hand >= 1': ADAE/+/3/5/8/6/6/8/7/3ACAJACAGAKACAEAT/+AD/2/7/2AIAAACAB/8AL///4
  'size of seat +2''s hand >= 10': AJAUAB/tAUAJAC/4AK/5///4AB/5AgAaAXAVAc/1AA/u/4/qAL/6/6/8/9AKAL/4
  'size of seat +2''s hand >= 11': /9AP/7/y/4/5AN/3/3/7/3/3AdAHAlAVADABAm//AA/r/0/4AB/9AG/8AHAPACAD
  'size of seat +2''s hand >= 12': AAAD///yAA/7ADALACAHAKAE/Y/8AJAS/rAHAR/z/7/pAHACAL/2AFAGAA/8/4AB
  'size of seat +2''s hand >= 13': AG/w/9/0/6/3AC//AKAH/6/w+3AEADAD/g/0/q/7/7/pAI/5/dAB/x///5AJ/8AD
  'size of seat +2''s hand >= 2': /6AG/2/6/9/7///9/6/+/6AB/9AB//AK/sACAC/3AC/4/9/5AA///0AE/5AAACAA
  'size of seat +2''s hand >= 3': /7AD/8/+AEAG/+AB/+AC/8/9AE/3AJAO/vAH/5/4/4/y/6AA/9AG/9AC/+AN///+
  'size of seat +2''s hand >= 4': AEAHAB/2AK/4AGAG/7/+/4/2AL/7ALAM/4ABAJ/9/5/4AE///3//AB///9AMAG/+
  'size of seat +2''s hand >= 5': AFAEAE/yAM/8ABADAI/2/1ADAS/9AcAKAIAFAN/1AC/x/6/yAAAJ/2/9/0ANAC/4
  'size of seat +2''s hand >= 6': /6AG/2/4AR/7/2/4/+//AC/6AV/1AiATADAJAX/3AK/3/5/9/7AK/9/+AFAW/6/6
  'size of seat +2''s hand >= 7': /+AL/8/5AM/2/5/+/8/8/y/5AE/4AZAQAPAQAk/2AF/1/4/2/8AC/0AG/1AMAI/6
  'size of seat +2''s hand >= 8': //AOAA/yAK/6/1/+ADAFAA/6AH/6AfAWAaAHAeAFAA/zAE/z/+AD/4/3/1APAJAA
  'size of seat +2''s hand >= 9': AFAC/9/8AZAC//AG/9AJAJ/7ARAAAhAYAcARAp/7AQ/z/8/q///5/9AF/2AV/4/8
  'size of seat +2''s taken >= 1': /+/t/7/7AZAI/+AJAEAKAC/8Ai//Ao/dAI/9AvAJ/7AK/8/+/qAB/+/1//AZAKAE
  'size of seat +2''s taken >= 10': ADABAB/9/mABAB/zAGAJAJADA0/6Ai/6/zABA6/5/+AM/3AB/2AA/+/3/7AT/3/6
  'size of seat +2''s taken >= 11': AGAB/8AB/oAA/7/6AGAB/8/4AvAOAr/0/4AMAz/8AEAAAA/3AFAA/8/8/+AIAH/y
  'size of seat +2''s taken >= 12': /0ACAF/1/0AH/+AG/3/8AG/3AmAMAe/4/7AGA3/9AEAA//AEAEAHAE/9//AXACAK
  'size of seat +2''s taken >= 13': AG/xAFAI/xAFAF/6/1ACAC//AiAGAo/2/V/6An//AEADAAAE/oAPAJ/x/4ACAM//
  'size of seat +2''s taken >= 14': AJ/0AMAHAHAG/9/8/8AAAHAFAdABAk/x/cAMAzAJ/4ABADAD/pAB/5/xAPAHAG/3
  'size of seat +2''s taken >= 15': AG/x/5/7/0ABAKADACAN/2/5AmADAq/n/m/7AsAJABAG//AB/yAAAN/vALAOAF/0
  'size of seat +2''s taken >= 16': /z/v/y/+/6ALAKAB/6AI/0AFAqAMAn/r/kAIA2/9AF/w/2AC/pAOAH/x/+AN/8//
  'size of seat +2''s taken >= 2': AF/h/5/9ARAG/z/5/0/3/5/2Ar/9Ad/iAGAHAkAGAG/+ADAD/s/9/4/8/0AT/6AC
  'size of seat +2''s taken >= 3': /1/m/vACAXAG/2/1AC/6/8/9AgAHAb/pAIALAoAI/+AE/+AG/xAAAEAC/3Ah///+
  'size of seat +2''s taken >= 4': /+/n/5/2AZAIAE/4///9/7/3Ap/1Ak/qAEADAgAKAC/9AEAL/o/1/4/w/1AgAB//
  'size of seat +2''s taken >= 5': AH/4/9/5/6ALAFAHACALAH/7An//Ax/wAYANAw/2/8/1AK/8/m/+ADAFADAYAKAA
  'size of seat +2''s taken >= 6': AI/1/1/+/6AIAA/6AAAE///8AmAHAv/zANAJAu/7AH/9/+/5/2//AHAGAHAU//AD
  'size of seat +2''s taken >= 7': /5/tAG/xAEAF/z/9/5/7AK/+AxALAi/tAYALA8/6/6/yAJ///v/8AIADACAbAGAA
  'size of seat +2''s taken >= 8': /3/x/1/5/3/7/y/7/6AFAMAGArAIAl/tAH/8A//9AC/5AD/2/1ADAG/5/4AMADAB
  'size of seat +2''s taken >= 9': AB/4/z/3/p/2/z/9AHAIAG/4Ao/4Aw/y/0AIAu/+AMALAKAHAE/+/2AMAEAP/+/+
  'size of seat +3''s hand >= 1': ACAN/+/0/9/7AEADAA/9AAABAJ/9APAOAFAHAJ/+AC/6/4/9ADAI/6///+AK/5//
  'size of seat +3''s hand >= 10': ANASAE/7ADAJ/5AC/4/7AK//AV/5AbASAGAMAbACAE/uAF//ALAB/9AC/7AGABAC
  'size of seat +3''s hand >= 11': /3AIAA/z/4AJAK/+/7AI/1AAAI/6ASAeAXAQAR//AL/y/7/xAO/9/0ACABAVACAA
  'size of seat +3''s hand >= 12': AIAHAB/vAD/7//AHAI/+/x/x/fAHAf/+/jAQAa/6AG/z/2/m/y/+/zAGAMALAB/7
  'size of seat +3''s hand >= 13': /1ATAF/x/y/+APANAP/5AJ/w+k/3/QAj/6/V+9ANAF/8/9/4ADAO/4/2/4/bAN/9
  'size of seat +3''s hand >= 2': /+/xABABAAADACAE/9/4/3/5AHAAAA/5/P/8ACAC/+/6///8/t/zACAE/4AIAD/2
  'size of seat +3''s hand >= 3': /2AB/+/2ADAF///4/7/3/9/3/1/1AE/9/eAG/9AD/1/u/5/4/5AB/8///+AM/9/+
  'size of seat +3''s hand >= 4': /6AB/+/7AFAH/7/6AGAG/2/1AEAAAO///4ABAS///+/0/7/6/3ADABAH/4AdAF/2
  'size of seat +3''s hand >= 5': /4ACAFACAI/4/8AC/5/2/2AAAN/0AbAEAC//AO/9/9/0AA///+/4/2AH//Ad/9AH
  'size of seat +3''s hand >= 6': AJAJ/1/9AE/3AE/+/+/4AD//ASACAXAMARACAg//AA/1AE/////5/zAG/+AR/6AD
  'size of seat +3''s hand >= 7': AEAO/4/5AI/9/3AJ/8/6/5AEATAAAkALAWALAq/7AB/2AB/5/9AAAFAB/0AW/6/7
  'size of seat +3''s hand >= 8': /7AS/5ADAM/6/2/3AMAJAG/5AIAEAiAdATAVAa/4AJABAA/1AD/9AA/4ACAYAKAD
  'size of seat +3''s hand >= 9': //AF///vARACAK/4/6AF/+ABAEAAAUALAXAFAh/1AA/+/+/uAD/4/z/7ABALAK//
  'size of seat +3''s taken >= 1': /5/nAE/+AH/9AA/6AC/1/2AJAo/1Ax/oAEACA4/1/+/v/5/w/g/1/7AK/5AY/6/3
  'size of seat +3''s taken >= 10': AHAD/wAH/1AGAH/4/6AC/1/3Ak/4AxAGAjABA+AA/yAX/4AK/4AD/3AJ/1AZ/+AG
  'size of seat +3''s taken >= 11': /2AC/8///9/8/2AJ/1/7AAALAxAOAl/+AdAHAuAA/yAVADAPAA/7/4/yADAe/0AD
  'size of seat +3''s taken >= 12': AFAF/0/4AHAEAHAE/+AIAMAHAv/4A3/+ARAAA1/+/9AMAJ/4AE/2/zAGAEAWAD/2
  'size of seat +3''s taken >= 13': AC/vAFALAIAM/9AH/+AA/5AQAjALAQ/x/rADAU/8/2/+AJ/y/v/6ANAB/7AW/7AD
  'size of seat +3''s taken >= 14': /0/s/9ACAKADAC///7AEAOALAXAMAO/3/pAYAf/8AD/t///x/6/+AH///8AW/+AK
  'size of seat +3''s taken >= 15': /z/1/3AE/2AG/4AG/7AFAOAQAP/+AcAG/oAYANALAK/5AQ/7/w/6/0/9AHAVACAI
  'size of seat +3''s taken >= 16': /y/0AA/6/3/1ACAM/3/5AO/+APAFAg/0/fAGAi/4AG/yAEAA/7/5/4///4AQAK/4
  'size of seat +3''s taken >= 2': ///g/7AEASAAAA/6/2/+/8//AsAHAr/jAFAKA4ACAH/5/2/w/s/7/+/+/8AkAF/6
  'size of seat +3''s taken >= 3': AH/j/7/3AF/4/9AE/5AEAC/2Ax/7Av/w/8APAy/+/5/8/0/3/g/xAE/9/+Af/2AA
  'size of seat +3''s taken >= 4': /5/nAH/yAEAHAD/9/5/5/8//Ax/8An/xAJATAyAB/1/wAC/y/q/9/zAE/7AY/1/8
  'size of seat +3''s taken >= 5': /4/t/x/+/3ADAE/3/2/+/2AFA2AFAs/pAbAWA3AF///1/3AI/u/6/5AA/8AXAC/7
  'size of seat +3''s taken >= 6': AF/1/xAE/uABAHAAABAB/1ACA9AFAv/xAeALA8/yACAE/+/5/t/5AF/9/7AeAH/0
  'size of seat +3''s taken >= 7': /1/o/1AA/0AGAB/1/4/z/3/1A1/zAv/qAeADAx/yAA/4AC/4/y/2AE/4AEAV/8AE
  'size of seat +3''s taken >= 8': ///v/3/6/mAH/zAF/2AAAEAGA0/7Ah/lApAUAuAEAH/4AG/5/2/4/yAA/yAl/3AA
  'size of seat +3''s taken >= 9': AGAG/5/9AG/9/8AF/7/5AJAFAyAHAqAFAc/2AwADAEAN/5AEAIAEAE/5/1AX/0AC
  'size of the table''s trick >= 1': AG/2AB/4AF/5/1AC/7AD/7ACAZ/0AI/y/9AFAJ/4/+AC/9/z/7AE/z/2ABALAB/6
  'size of the table''s trick >= 2': AKAw/+AAAG/5ABAD/+/8AMAFAL/8AcA6BA/6Aa/9AKAHAH/1AmAU/3AC/8AS/2/6
  'size of the table''s trick >= 3': AKAD/6AAADAA/0/3/1AF/1/yAiAMA5/zAmATA6/1AHADAD/8AIAX/9AH/5ANAMAK
  'the table''s broken >= 1': /4AC/6/4/s/5/5AB/0/6/4AIAR/0AG///7AAALAEACAA/9/+ADAc/6/2/1ADAA/1
  'the table''s phase >= 1': AAAK/4/8/9AG/7/5/3/9/5/8AF//AIAI/7AHAH/8/7///5/zAHAE/3/9/9AIAEAB
  'the table''s phase >= 2': /4AH/3ABAD/+/8/2AC/3/0/9ADABATAT/5ABAR/2/+/0AD/9AF//AB/9/4AI///8
  'the table''s phase >= 3': //AF/3/0AOAB/3/8AAAC/9//APACAYAD/8ACAa/+/3/9/6ACAA//ACAF/5AO/6/6
  'the table''s round >= 1': /8AE/8/3AFAFABAB///3/7/3ANADAPAKAFAGASAAAA/8/1/8ABAB/+/5/0AK/+/4
  'the table''s round >= 10': /6AX/v/3/0AIANAN/+AC/2AFAh/+/rAUAq/vAS/0//AE/9/uAdAt/4/3/5/vAL/3
  'the table''s round >= 11': //AX/yAD/9AKAD/7AI/6/3ANAgAHAHAABS/5AqAAACAR/5/7AMAhAL/6AB/2AG/6
  'the table''s round >= 2': /7/5AC/1//AB/2AD/6AC/0/9/3/2AFAG/x/+/6AE/3/6ACAD//AQ/0/0/3/1/9/2
  'the table''s round >= 3': AC/w/2AAAX/9AE/1AE/4/6AAAI/5AW/y/uAEAQAK///1AFAF/0/9/1/9/2ADAHAG
  'the table''s round >= 4': AF/z/9/5AF//ADAH///3/7/+/+/1AO/4/0/9AMAA/7/5ACAD/0/1/6/1/8AP//AD
  'the table''s round >= 5': AD/zAE/+AH//AFAG/+AH/8/3AJADAOAC/0AIATAC/6/8/5AB/y/1/2/2/4AMADAC
  'the table''s round >= 6': ABAEAEAA/wAG/3/8/zAAACAEAZ/4/+AHAEAC/9/4/v/o/3/2///3/4ADAAAHABAD
  'the table''s round >= 7': /yAF/0/+AN/6AGAH////AD//AK/1AC/8/+ASAE/6/0/i/2/3/9/q/4AA/6AFAJAA
  'the table''s round >= 8': /w/tAA/9APAFAB/6AF/+AJAKAWADAp/9AaABAl/s/s/xAH/z/z/+/7AC/xAWAHAA
  'the table''s round >= 9': /v/8/z/5AI/7/z/3AD/w/+ADAP//AM/0/x/9AS/8/y/wAI/q/t/2AH/sAFAM/0/5
  'the table''s trick: rank >= 1': AFAP/6/zAV/7/9/8/8/8ADACAb/+AYAKAh//Ak/z/5AIAB/+AKAK/8AD/7ARAA/8
  'the table''s trick: rank >= 10': /6/x/9/0AC/9AD/3/3/8/7/+/z/+/0/4/mAA/q/+/7///9/7/o/2ABAL/5/8/2/2
  'the table''s trick: rank >= 11': /9/7/5/9/wAF/5AF/zAG/0AF/tAG/l/5/Y/0/q/1/4/+/+AA/q///2AM///0/6/0
  'the table''s trick: rank >= 12': AA/vAAAA/s/5///0/3ACAI/4AOAE/5/u/UAG/j/3AC/5AD/9/e/s/8AM/9/7AIAC
  'the table''s trick: rank >= 13': /8ANABAK/mAD/0/y/x/0/0AJ/I/2+kAS+3/w+8ABAEAK/+AQAD/8/8AOAC/ZAF/1
  'the table''s trick: rank >= 14': /4/6AEAP/yAL/7ADAJ/2/3/w/l/z+uAC+w/q/FABACAJAJAOAA/7/2/6AG/XAL/z
  'the table''s trick: rank >= 2': /5AOAB/yAU/5/9/5ABAE/3/2AY/7AbAUAiAEAj/uAEAFAF/4ARAN/7/+//ATAE/6
  'the table''s trick: rank >= 3': /9Ag/4/yALAD/6AD/3AD/5ABACADALAXAd/8AY/2AEAM/9/2AcAQ/9AA/9AF/5/5
  'the table''s trick: rank >= 4': ADAU///6AI/+/9AD/5///5/9/9//ALASAN/4AQ/w/7AJAG/6ARAM/4/5/+AI/7/6
  'the table''s trick: rank >= 5': /6AP/3/4AZAB/7/+/3AI/7/1/8//ALAMAF/8AI/5ADAC/+/8AGAO/3AC/8AD/8AE
  'the table''s trick: rank >= 6': /6AO/7/4AL/8/5/8ACAA/3/9/y/7AEAM/8/1AF/0/5ABAFACAIAD/6/5/9AEAFAD
  'the table''s trick: rank >= 7': /9AJAD//ANAEADAFAAAI/3/7/p//AAAH/7/3AG/6/5/9/9AD/+AD/+/6ACAG/3AF
  'the table''s trick: rank >= 8': ADAK/4/+ATAB/6/3/6AE/5AF/k/9/4AF/u/5/3/2/4AI/9AHABAGACAJ/3/7/8/2
  'the table''s trick: rank >= 9': ADAB///9AD/5/7/8ACAJAE/2/u/8/9AC/n/3/8/7AA/9/5/8//AGABAG/7/3/4AD
  'the table''s trick: suit 1': /yAY/2/7AAAC/8/7/9/2/6AA/6AGAeAQAAACAW/3/6Ac/5AIATAR/zAO/zARAI/+
  'the table''s trick: suit 2': ABAZ/3AEALAE/+/3ACAB///8/gAGAUAL/+/7AG/8/+/9ABANAEAU/z/6AGAN/8/2
  'the table''s trick: suit 3': AE/7/5/zAI/3/x/4/0AMAG/xAf/9AO/3AiANAQAIAL/n/2/6/t/2////AAAGAKAE
  'the table''s trick: suit 4': /6ATAJ/8AW/0/6AC/+/6///7BG/1AsAXAuAEBC/6AEAF/1/6AJAE/8/0ACAT/0AD
  'the table''s turns-taken >= 1': /+Am/+AH/y/3AHAAAI/yAA/9+bAF/SAa/t/l/CAJ/0/v/2/6AIAOAH/1/6/vAFAM
  'top of the table''s trick: rank >= 1': /6/5/0/z/9AG//AC/8/8AE/2Ad//AG/5/vAEAS/+AD/5/0AE/+/1/0/6ADAG/4AE
  'top of the table''s trick: rank >= 10': ///e/0ALADAAAJ/6/4/0/3/9/2/x/8/I/gAMAB/r/2/8AI///P/aADAR/2AOAE/2
  'top of the table''s trick: rank >= 11': /w/M/5AH/1AJ/6AD/3/+AB/3AGAA/7/K/m/0/t/7/3AJ/1AQ/V/b/zAB/zAMAC//
  'top of the table''s trick: rank >= 12': /6/B/yAJ/v/0/3/0/7///3/+Am/+AH+5/dABACAA/0ANABAH/G/J/9AGAHAIAD/u
  'top of the table''s trick: rank >= 13': AD/u/s/3/jAL/1AH/9/5/+/1/wAG/O/R/S/0/J/v/tASAEAb/j/zAEAM/3/pAA/w
  'top of the table''s trick: rank >= 2': /3/8ACADAA/3/8/4/0/9/1/5AQ/3AK/6/9ABAL/7/6/z/6/6/6/5AC/7ACAQ/5AD
  'top of the table''s trick: rank >= 3': /7AF///7AKAH/2AB/1/2/4/5AC/5/yAK/0/4/y/9/7/6AE/3AE/+ACAC/5ABAB/6
  'top of the table''s trick: rank >= 4': /8/w/5/+AK////AEAAAB/9/7/2/8/7/4/u/+/w/wAD/v/+/1/3/3AC/+/0ABAAAF
  'top of the table''s trick: rank >= 5': AB/5AEABAW/7/7///1/1/0/8/m/1/1/7/pAC/0/vAD///0/6/5AA/7/5/7/yAG/5
  'top of the table''s trick: rank >= 6': /2/z/2AAAO/+/7/1AEADAB/5/W/1/t/0/mAE/q/y/7AGAEAF/1/3/0AKAA/3/8AC
  'top of the table''s trick: rank >= 7': AC/i/7ACAbAEAHAD/z/3AA/1/a/4/4/u/rAF/s/x/1AC/0AH/h/oADAJ/7AG///4
  'top of the table''s trick: rank >= 8': AC/k/1/+AKAD/5AC/0/1/y/9/WAC/3/k/u/3/3/8///0AD/9/f/r/0/6///4AF/5
  'top of the table''s trick: rank >= 9': /1/YAE/zAMAK/6AH/8/+/0AC/bAA/7/Z/vAB/w/1AE/wACAE/i/0/4AN/6///+/y
  'top of the table''s trick: suit 1': ADAr/5AA/1AG/+/4/8/y/5/9/z/4AFAaBH/n/n/8/vAz/+AHAuAQAB/0/9//ALAI
  'top of the table''s trick: suit 2': AAAhAH/2AGAKAK/5/8/6AA/5/mAC/qAEAe/0/g/6AJAE//ANAXAQ/7/0/5/2/8AG
  'top of the table''s trick: suit 3': /+/CAI/4/5AB/0AIAKAMAHAKAiAAAr+0/MALAhAGAC/k///8+7/j/+AH/5AiAEAI
  'top of the table''s trick: suit 4': ACAX/+AOAgAJAM/5AJAJAC/8As/1AfAb/vAWAn/8AE/wAC/tAL/o/9AK/+AU/6/x
  'turn >= 1': ACAMAA/5/9AE/8/4/5AC/4/8AI//AIAH/4AFAN/7/2/0/1/+//AC/8AE/8AO/3/1
  'turn >= 10': ACAN/3/7/5AD/+AE/9/5/1AAAD/6AAAU/+ABAM/8/8AC/+/8AOANAC/7/7/9/3AD
  'turn >= 11': /6AK/8/////9/6//AFAD//ADACABAGASAB/0AK/9/4/0/+AAAHAOAA/3/7AF/4AD
  'turn >= 112': AC/s/3/+AS/+/8/9AE/7/5ADAO/2AL/v/6AEARAEAE/7/3/8/yAAAB/1/9AMAA/+
  'turn >= 12': /4AH/7/3/9AG//AA/8/4///2AM/2//AJ//ACALAB/+/z/7/7AIAR/6/7AA/+AF/9
  'turn >= 128': AA/r/6/0ATAA/9ABAD/6///4AGABAT/0/3AIAMAH/4/5AB/+/vAI/0AA/2ACAA/3
  'turn >= 13': /8AH/1///9/7///9/3/2/2/2AD/1AEAL/7/6AK/8/+AA///4AKAG/2/w/6AI/+AB
  'turn >= 14': /7AI/+/7/2ABAD/4//AC/zADAL/7ACAM/+/+AEAI/8AC/1/4ADAP/7/0///7AC/4
  'turn >= 15': AAAL/4/9/3/6/7AA/8/4/5/7AGACAIAH/0/1AI/+/z/6AA/9ADAH/4/7/0AC/+/3
  'turn >= 16': /5AK/9/9/4///2/7AD/4/7/6AMADAGAQ/2/6AAAE/2/4ACABAHAL/6/y/6AEAF/0
  'turn >= 160': AE/1AIADAHAF/0/7//AI/8/7AHADAF/v/3AJAJ/+/6/9AAAA/0/7/9/7AEAOAFAB
  'turn >= 192': AF/4/5/1AA/+AC/5ACACAB/2AE/2AK/5/sAMAG/+AE/oAF/8/0/9/4/8ADAJ/4AB
  'turn >= 2': /8AN/3/0/0ABAB/5/2/4AB/3AMADADAaAM/4ALAE/1/+/7ACAGAP/6/6/9AEAF//
  'turn >= 20': //AF///+/3AD/6AD/2AD/5/2AE/3AEAB/y/4AH/+/3/6/3/6ABAMAC/uAD/9AB/1
  'turn >= 224': /1AN/0AE/7AE/6AC/6AFAD/7AFAG/6AQAGAF/yAK/v/7/3/1AB/6AFAE/yADAGAC
  'turn >= 24': /7/7AB/1/7/+AAAA/2AB/0AAAJ/7ADAF/y/5APAK/1/7ACAD/9AJ/+/r/6/+AG/6
  'turn >= 256': ACAL/z/2/2AIAC/3///8/8/2AE/6/7AKAFABAB/5/3/rAH/6/+/tAA/5/5/8///1
  'turn >= 28': /3/5/4/0/2/6/+//AAAA/+ADAIABAN/4/2ABAQAA/9/8/2/8/5AJ/z/wACADAA/0
  'turn >= 3': //AQ/4/8/7//AF/6/4/6AA/6AGACABAT/+AAAJ/7/0AA///0AQAKAC/5///9ADAA
  'turn >= 32': /6/5AB/5/8/6/6/9/5/3/6/9AQ/9AM/6/rACAXAJ/x/9AD/7/2AP/8/1AAAG/4/+
  'turn >= 320': /6/3/z/4AKAC/1ACAC/4//AIADAHAQAD/yAEAJ/t/t/sAJ/9AA/p/6/xACAL/9/y
  'turn >= 384': AD/z/9AF/5/+AD/4AI/wAGAAAPAHAU/+Af/1Ac/2/4/x/+/yADAAAF/9//AGAL/w
  'turn >= 4': ACAS/2AA/2/9/5/4AE/9AA/9AM/6AHAPAA/6AE/6/7/4/7/0AOAO/+/2///+AC//
  'turn >= 40': /1/1/2/3/7/4/+/8/9AC/2/9AIADAK/y/m/8ATAA/8/6/+/9/+AD/7/3/+ADAG//
  'turn >= 448': /9AX/x/4/h/8/9/1/7/0/+AGADAF/mAPAm/w/4/2/v/7/4/2ARAV/8/oAF/yAM/5
  'turn >= 48': /5/2/0/8/6///2/6/3AEAAADAMAAAO/6/n/4AMAJ/3/8/+AE/+AL/7/q/7ADAHAC
  'turn >= 5': ABAOAB/9/5/9//AE/4AF/2//AI/4AHAZAI/6AF/9/6/yAB//AMAH/+/6/0/6/3/+
  'turn >= 512': AGASAGAI/4ANAOAI/2/yAFAAAi//AIANBH/zA0/1AJAU///6AbAhAK/3/3/s///y
  'turn >= 56': AB/2AB//AQADAC/4/+AC/8AD/+/+AL/3/r/+AOAF/1/7/2AC/6AK/+/4/0AGAC/8
  'turn >= 6': /6AW/1/8/5/+/7AC/1AC/2/6AD/5AHAYAC/6ABACAAAB///6AOAI/7/+/4AGAF/9
  'turn >= 64': /5/1/2/9AK//AEAEAB/+/0/5AE/6AJ/y/2ADALAD/6/9/5AC/5AJ/6/u/8ADAC/4
  'turn >= 7': //AIAB/1/zAGAA/9ADAD/3/3AE//AAAWAA/4AHAE/y/6ABADANAH/6///+AG/4/6
  'turn >= 8': /8AQ/2///5AD/////4/2/1///+//AFALAC/5AO/9/0/5/3/6ARAI/8/6AA/+/6AC
  'turn >= 80': AD/o/3//ASAI/5ADAEACADADAB/8AI/t/oACAGAHAB/8/+///4AFAE/tAC/6/4AA
  'turn >= 9': /6ARAC/9/8AD/6/5AE/8ABAAAJ/1ADAOAG/2AHAA/z/2/1ACAKAI/+/7AAAIAG/2
  'turn >= 96': /+/z/7/1AK/9AF/+/+/9//ACAO/8AI/o/p/9ARAE/1/+/+AA/yALAE//ACAIAD/+
