# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '2011691a5bd849bd'
seed: 0
rounds: 20
games: 842
distance: 91
score: 28
optimism: 110
checksum: 294161561
weights:
  '(chance)': /D/T+g/mAq/n9z+b/u/IBiCI+q/g+Y+W/l+NDcBI9o/ZA5CXBXCkAT+R9q/SCD+b
  '(gain)': AS+XBS/BALAS+CB0CZDJCnCdBlBgCp/M93BKCHDDAx8vCd/F+0+5BJAbByBjC9Ai
  '(hint)': zBAXAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '4 players': /4AA/9/3/9AAAUAI/6AS/5/+/2/3AC/3/9/4AK/d/6/0AB/4/8/5/4/+/2AB/oAA
  'I am player 1': ACA4/1/g/7/6AA/1/2/6AJACADAKAD/7AB/1/3Ac/pAC/9AA+q/6/9AJ/7+s/f/6
  'I am player 2': /3BRAN/9AA/5B3BG/+AW/8/6ADAB/8APADAF/O/EAS/Z/z/5/9/8ACADAFAl/AAE
  'I am player 3': /7/FADAB/5/3AcAP/7AbAG/4/2/3AKAG/5ADAS/uAAAL/7/rAL/zAFAD/5AW/gAG
  'I am player 4': AE+o/2AI/7/8+X/hAPAZ/wAD/+AJAE/2/1/4BQ/8/1ASAGABAn/4ABAHAOAYBG/z
  'always': AB/+/3/2/3/9ASAUABAS/3/8/7/2/0/9AB/+AV/X/4/5/9/2/8/+/5AC/3AD/nAD
  'any taken: ace-of-clubs': /2/w/9AG/3AHAMAEAE/9/7/6/9/zAA/2/8/2AC/7/6/9/7AIAF/w/3/+/7///2AA
  'any taken: ace-of-diamonds': /8APAGAE/8///vAS/6///zAE/2AG/3/5ACAAAJAgAH/r/6/5/0ACAC///1AVAg/2
  'any taken: ace-of-hearts': AF/9/7/x/8ADAB/3/+/3AA/6/3/3///9/7/u/wAZAC/h///3/6/7///3AF/0AS/x
  'any taken: ace-of-spades': /8AKAHAC/8AIAB/9/3/x/9/7/9/0/1/x/4/1/1Af/7AGAFAR/6/6/6///yAEAtAD
  'any taken: eight-of-clubs': /5/8ACAH/6AEAS/f/6/Y///2ADADAEAC/6/y/cAd/6/y/2/oAC/9AB/7AFADAy/3
  'any taken: eight-of-diamonds': AH/4/t/nAIAC///8AD/2AD/6/zABAE/5/+/v/+/u/5/9/y/6/4AD/z/+/9/6/2/+
  'any taken: eight-of-hearts': /0/v/tANAJAIAXAUAHAhAD/zAE/wABAI/y/sAh/6/0///y/0AJABAJAG/w/y/c/6
  'any taken: eight-of-spades': AJ/0/7/h/2/2AE/1/7AG/zAC/9AA/zABAF/zAT/S/+ABAG/u/v/x/7/3AA/v/6AB
  'any taken: five-of-clubs': AF/qAG/h/6AFAHAFAF/8/1AFAE/8/9/9/zAGAE/f/1/8AH/zAE/2/2AHAE/9/wAJ
  'any taken: five-of-diamonds': /3/s/0/r/9/1AE/0/2/q/z/x/4/3/y/z/2/9/h/2AHAEAFADAM/6/8AA/4/8AU/5
  'any taken: five-of-hearts': AA/7/vABACAAAVAiAMAs/1/9AL/+AI/5/0AEAw/u/3Av/8AMAV/2/wAB/4/6++AF
  'any taken: five-of-spades': AE/rAG/tAA/9AD/3AE/1AGAGAC/5/wADAA/2/v/j/0Al/6/vAGABAH///2/qAn/w
  'any taken: four-of-clubs': ///n/4/0AH/6AQAL/+AN/0/6AHACAGAH/+/5/3/Z/2Af/2/6AX/1AA/z///2/a/y
  'any taken: four-of-diamonds': /5/7/5AJ/9AIAC/9/2AE/0/6/z///4/y/0/2ADAH/4/4AC/z/yAA/z/9///7AC/x
  'any taken: four-of-hearts': AC/+AD/t/2AKAcArAMA4AGACAC/9/u//AM/5A7AQ/yAgANAEANADAFAJ/8/9/e/0
  'any taken: four-of-spades': /2/tAB/y/0/+/2ABABAN/2/1/1/5/z/z/2/8AH/b/wAzAK/x/z/0/2//AF/3AE/8
  'any taken: jack-of-clubs': /3/tAE/6AG/5/+AL/9AJAC/1/8/7/0/3AD/z//AM/8/3ABAFAL/1/+/1/5/0AL/0
  'any taken: jack-of-diamonds': AB/5ABAI/5AF/+AA/4AJABAC/7AEABAF///9AD/0/5ADAD/v/9AC/1/4/3/+/v/9
  'any taken: jack-of-hearts': AEAKAHAN///2AAAVALAh/t/6/8/x/8/xAH/+Aj/yAB/Y/7/1AI/9AH/+AB/3/g/9
  'any taken: jack-of-spades': /6/tAE/w/5AG/5/8AG/7/xAJAB/7/1/+/2AAAFAE/y/3/6/q/1AB/6AE/x/8AJAA
  'any taken: king-of-clubs': /1/uAA/8AF//AC/1/2/s/4/3/2/8/z/9///1/vAL/0/u/5AGAL/xABAB/2/6AO/1
  'any taken: king-of-diamonds': /8/7///7/9AI/1AJAAABAC/2/8/3/+/yAD/5AJAIAG/P/4/2/5/7/z/4/6/8AQ/0
  'any taken: king-of-hearts': /7AK/8AJAI/5AG/nAH/rAD/4ABAH/y/u/5/x/mAd/8/K/3/8AN/4AE/3/8/1AYAB
  'any taken: king-of-spades': /4/4AGAJAF/2/9/4/4/7AC/+///3/+AC/3AE/6AO/9AF/6/4///6AG/5/6ABAe/3
  'any taken: nine-of-clubs': /7AAAA/9/5ADAN/+/8///////9/8/2/zAA/4/+AKAGAPAG//AO/zADAF/5/9/tAA
  'any taken: nine-of-diamonds': /7/q/2/+/7/4AQ/9/zAF/9/2/y/z/xADAE/xAI/s/0/w/8/1AB/+/5/7/9/3/r/+
  'any taken: nine-of-hearts': /1/4/3AD/y/2AOAHABAgABAH/6/4/9/z/7AGAbAQAMAaAH/5Ae/yAG/8/+/8/t/5
  'any taken: nine-of-spades': AG/dAB/7/7AJ/5AQALAd/6ACAF///1AE/1/2AcAA/zAGAH/5AH/7/2/8AD/2/d//
  'any taken: queen-of-clubs': /5/v/z/4/4/1AFAC/9/7///6AF/7ACAA//AB//AJAA/xAEAMALAAAB/0AEAJAUAB
  'any taken: queen-of-diamonds': AE/0/2/7/6AGAE/zAB/6/9/4/4AC/zAD/5/+/4AM/5/p/0/yAB/0/2ACAD/yATAE
  'any taken: queen-of-hearts': AJAAAG/0AI/+/+AMADAT/4//AD/+/3ACAA/zAG/fAA/f/9/sAPAB/8/1/9/r/e/2
  'any taken: queen-of-spades': /1AB/5AZ/3//Ac/xAC/z/6/9/0ABAG/3/4/+/+/3AGCj/3B3BW/1/0/2/zAH/h/8
  'any taken: rank >= 1': /8/4/7/y/5/8ALAH/6AG/6/7/8/9/5/7/7/3AD/2/3AI/7/+AK/5/6/8/7AA/3/7
  'any taken: rank >= 10': /6AA/7/9/7/8ADAA/5AB/5/7/7///4/7/5/3/9AE/5/0/7ADAG/6/7/8/7/8AF/6
  'any taken: rank >= 11': /8AA/7AG/6/8ABAC/5AA/5/8/7/9/6/6/7/1/+AI/6/x/7AAAG/5/7/6/8/7AJ/6
  'any taken: rank >= 12': /9AI/9AJ/7/+AE/8/7/7/5/6/8/+/7/7/5/2/9AN/6/1/9AMAK/3/8/9/8/8AR/8
  'any taken: rank >= 13': /7AJ/8AN/9/+/+AA/8/6/3/5/8/7/4/8/5/y/0AW/7/i/8/+///4/4/9/5/+Af/6
  'any taken: rank >= 14': //AH/4AG/7AC/9AF/6///6AA/8AA/8/3///3//Ab/1/u/7ADAC/4/3/7/6ACAZ/4
  'any taken: rank >= 2': /8/4/7/y/5/7ALAI/7AG/5/8/8/+/5/7/6/2AC/3/3AI/8/+AJ/5/6/7/7///2/7
  'any taken: rank >= 3': /7/3/6/x/6/7AOAH/6AF/5/8/8/9/4/7/7/2AE/4/3AG/7/9AI/5/5/6/7AA/3/6
  'any taken: rank >= 4': /7/6/8/0/5/9AJAF/6AE/5/7/8/8/4/6/6/3AE/4/3AB/7/+AI/5/6/6/6AB/7/7
  'any taken: rank >= 5': /8/6/7/3/6/8AIAH/5AC/6/7/7/8/5/6/7/2AC/4/3///7/9AJ/5/6/7/6AB/6/6
  'any taken: rank >= 6': /8/6/6/4/5/7AJAF/6AE/5/7/7/9/4/7/7/2AD/9/3/9/7//AF/4/7/7/7///4/7
  'any taken: rank >= 7': /8/4/6/0/5/7AIAE/6AD/5/7/7/9/4/6/7/3ADAA/2/9/6ACAI/6/7/6/6AF/5/7
  'any taken: rank >= 8': /7/4/7/5/6/8AGAC/5AB/5/7/8/8/4/6/6/1ACAC/5/4/7/+AD/4/7/8/7ABAB/6
  'any taken: rank >= 9': /7/3/8/7/6/8AIAD/7AC/4/8/8/+/5/7/7/1ADAA/4/4/7ABAG/5/5/6/7/9/8/7
  'any taken: seven-of-clubs': AHAF/1AE/1ADAYAE/6AI/y/u/4/z///7AJ/7AJAC/y/7/1/+/9AC/2AH/0AF/9AE
  'any taken: seven-of-diamonds': AF/q/1/qAEACAh/8/+/8/8/1/zABAA//AA/wAA/hAHAX/2AHAS/+/3/+/3/n/SAB
  'any taken: seven-of-hearts': AK/uAGAQABAEANAq//A2AG//AE/zAFAHAK/4AvAJAI/+ACAKAT/8/zAI/7AQ/v/1
  'any taken: seven-of-spades': /1/l/9/pAHAFAH/6/3AW/6/1/8///9/wAA/2AL/B/8Az/8AFAN/4///9AE/u/cAC
  'any taken: six-of-clubs': AI/3/8/1/5/2AF/3AD/8/7/1/1/2AC/+/3/u/0AN/2AB/3/u/6ABAG/9/+/1AX/y
  'any taken: six-of-diamonds': AH/9/0AE/2ACAkAE/0AG/4/3AGAC/yAE/2/yAB/lAFAY/3/7AKAE/0ADAA/0/p/1
  'any taken: six-of-hearts': ///tAH//AHAFAQAtADAu/vADAC/1///7AF/3AtAEAAAE/6/5AH/rAFABAD/r/a/5
  'any taken: six-of-spades': /7AN/6ADAJAC/9AGADAJ/y/7//AA/9/0/7/2///t/9AOAE/2AF/3//AG/yADAQAB
  'any taken: suit 1': /6/z/6/x/6/7ALAD/5AC/6/7/7/9/4/9/6/1/3/+/5/+/6/8AI/4/7/8/6/7/9/9
  'any taken: suit 2': /7AE/6/u/6//AIAB/3///5/4/7/8/6/9/7/0/7/6/5/7/5/7AE/5/7/8/6ABAG/5
  'any taken: suit 3': /+/6/8AS/8/+AZAcAAAe/8/9/+/+/4/6/7/yAq/9/4AR/4/8AY/4/7/9/3/i/G/7
  'any taken: suit 4': /6/k/7/b/8//AEAA/9AC/7AB/9/9/7/6/9/6AA/l/7AnAAAGAF/8/5/7/6/sAD/4
  'any taken: ten-of-clubs': AH/x/9/6AFAAAEAA/9/8/0ACADAD/y/7AC/8/1AKAD/2AA/9/+/w/5ABADAUAUAF
  'any taken: ten-of-diamonds': AF/y/2/t/5AIAJ/7AC///1/0/5/2/6/zAA/4AL/7/6/2AC/9/+/9AF/0AC/v/0/8
  'any taken: ten-of-hearts': AC/9/8/5/z/3AgAT/yAr/+/3AD/0AE/5/9/+A6/ZADAQ/z/0Ae/1/0AEAH/r+uAA
  'any taken: ten-of-spades': AB/eAA/0/2/4/1AU/6AU/3/2AD///2/u/3/5AP/0AH/z/zAE/5AB/7/1/z/0/xAD
  'any taken: three-of-clubs': AC/xAG/+/4/3AAAI/3/3/4/7AE/2AGAI/5/6/3AYAAAYAAAAAK/5ADACABAEAa/4
  'any taken: three-of-diamonds': /8/jAI/z/7ACAK/+/4/w/5/5AD//AEABAB///z/v/yAPAD/7/7/1AFAJ/8/4AQ/2
  'any taken: three-of-hearts': /7/WAF/5//ABBRArAFAyAK/uAIADAEAPAA/4A9/j//A6AMAQBB/vAJ/4AM/8+d/0
  'any taken: three-of-spades': AJ/x/w/2/9ACAN/z/9/+/+AIAGAA/y/+AF/y/7/aAFAsAI/wAG/+/4/9AH/0AFAA
  'any taken: two-of-clubs': ADAB//AC/8/5APAb/3AT/2/+/+/9/4/2/8/yAa/p/9/6/0/4AD//AC/2AA///T/3
  'any taken: two-of-diamonds': /6AR/6/8AH/2ATAEAFAH/3AAAE/4AF/7AF/3/xACAFAXAAALAW/yAC/8/zAAAE//
  'any taken: two-of-hearts': /6/7/1//ADAIA3AYACAu/1/xAI/6/0/2ALAJAiA4ABBKAAAOA2AG/1/6AI/w/VAE
  'any taken: two-of-spades': AD/4/6/tAAAI/7AEAGACAH/3/8/8/8/y/5/0/1/7/5AkADAA///6AE/8/+/uAc/8
  'lead in distance <= -1': /+/v///xAE/2ATAJAFAO/+/+AB/+/4/wAC/5AE/+/s/7/2AAAL///6AD/6AD/6/u
  'lead in distance <= -10': /3/5/2/8/8/2AIAR/7AO/+AEADAB/7/0/6/0AS/4/qAKADALAAAE/4///9/+AJ/5
  'lead in distance <= -11': AE/y/u/8///9AOAHAFAS/8AB/6/7AD/v/8/2AG/+/v//ADAPABAFAC/6/+/zAH/v
  'lead in distance <= -112': AC/8/zAYADAGAE/rAF/4/3AF/6/y/2/5AM/1/1Ab/zA0//A4AP/6AB/y/3/pAf/z
  'lead in distance <= -12': ///r/x/+/7/7AMACAFANAC/9/4AC/0/8AE/0AJAD/yAC/4ACAK/4/8/1/8/4/9/6
  'lead in distance <= -128': AE/7/sAW/1/1AL/s/8/wAFAK/6AB/y/2AN/q/7An/qA9AEBQAW/2/zAC/9/eAW/5
  'lead in distance <= -13': /5/5/x/4AGAFAB////AO/4///9AC/1/1AC/8AO/+/qAG/9ALAI/+AE/3/5/5AK/6
  'lead in distance <= -14': AC/4/+/+AB/+AKAEAEAR/5AD/6/2/+/u/7/1AJ/6/kAC/3AQAH//AB/z/0/s///5
  'lead in distance <= -15': /1/1/0/4/2AEAMAD/6AH/6AF/1/+/4/1/6/2AMAD/pAH/5AMAK/9/0///8/qAD/1
  'lead in distance <= -16': AC/3/0/0AG/8AEAEADAN/+AJAC/2AC/1AB/zAC/6/qAMAEAFAK/6/3/0/2/o///5
  'lead in distance <= -160': /6/9/1AlAGABAT/ZAC/s/6AE//AE///7AD/x/sAn/nBW/7BrAdAH/z/7AC/qAT/u
  'lead in distance <= -192': AB/5/xAm/2/+AQ/c/6/l/3AEAA/y/z/2AC/8AEAf/qBYAEBzAmAAACAE/2/jAd/z
  'lead in distance <= -2': /8/s/v/0AB/2AJAN/3AP/zAI/8/0/1/v/6/5AJAB/w/+AB/7AM//AA/7//AF///7
  'lead in distance <= -20': /9/0/yAB/3AGAO/5/8AC//AE/0AE/7/9///5AM///uATAEAKAB/5/3/4/2/zAA/v
  'lead in distance <= -224': /3/z/vAa/3ADAQ/MAA/kAEAJ///4AD/0/5/0ACAt/wBg/7CCA0AAABAF/x/pAq/8
  'lead in distance <= -24': ///w/0/5AAADAJAE/1AM/9/9/2AD/z/uAI/vAF/8/rAMADAK///8/8AE/6/oAN/8
  'lead in distance <= -256': /8/5ACAn///3AA/k/2/r/zADAA/6/8/3/7AA/8Aq/zBh/8CQA5AI/6/z/x/jAn/z
  'lead in distance <= -28': /2/0/9ADAAAEAEAEAEACADAK/1AD/y/z/5/2AGAF/vAUADATACAF/8/+AB/lAE/y
  'lead in distance <= -3': /z/o/1/7ABAGAGAK/9AQ/yAJACADAD/6AC/8AF///p//AE//AL///4/3/y/4AF/t
  'lead in distance <= -32': /9/z/uAB/7AFAL/3/4AC/2AE/5/8AA/0AB/6//AE/zAY/6AVAA/1/8/9/7/nAO/5
  'lead in distance <= -320': /z/y/3AP/3AC///r/4/7/0AT/6/2///9AJAA/3Af/rBc/zCSAu/9/6///8/1Ag/v
  'lead in distance <= -384': AA/9ABAWAAAJAA/o/+/j/9AIABAJAG/5/2/2/sAd/uBT/5CLAo/9AG/z///2Aq/2
  'lead in distance <= -4': /2/o/x/+AE/8AJAT/6AL/5AB/6/4AD/w/6/yAI/4/s/9/6AEAG/1/6/0/z/3AB/9
  'lead in distance <= -40': /2///u/6AH/2AH/4AH///3AA/6/4/1/0AF/6AAAJ/rAd/zATAGAG/+AC/8/nAH/4
  'lead in distance <= -448': AB/z/8AcAG/9/6/ZAC/KAGAK/3/4AHACAGAD/JBBACBB/7B8An/8AA/+ACABA9/w
  'lead in distance <= -48': AD/x/+/3AFAEAD/2/2AJ/2AC/z/4///1AF/7AFAH/rAZ//Ac/8/2AEABAB/cAR/5
  'lead in distance <= -5': /3/z/6/yAEAGAJAJ//AT/8/6AC/5/y/zAC/yAJAE/sAG/2AEAD/4/4///7/4AB/6
  'lead in distance <= -512': /9ADAKAW/1/7AG/gAF/Q/5AB/7/8ABAA/+AE+2Ba/9A/AGBgAd/7AGAH/zAHBW/9
  'lead in distance <= -56': /zAA/3/5AA/7AC/+AC/8/8AO/4/3///wAK/r/8AL/tAdACAf/+/3/4/y/9/jAL/0
  'lead in distance <= -6': /8/t/2/1/5AGALAQACAJ/7/7/4/0/0/+AA/uAR/3/rAC//AFAH/7AB/5/3//AC/1
  'lead in distance <= -64': AB/2/7/8/1AFAK/u/7AA/2/+/8/6/4/2/8/u/4AU/qApABAjAR/5AC/5AC/lAM/w
  'lead in distance <= -640': /1AZ//AzAK/4Aw/vAK/C/+/7/wAJAI///2AC+hAuAFBS/5BOAxADAF/7AFAPAxAC
  'lead in distance <= -7': /4/x/6/xAAAGAKAVAEAV/0AI/1/1/4/1AD/4AS/9/v/7ACAFAL/3/4/8AA/3AB/1
  'lead in distance <= -768': /0AJ/zAn/2AK/7/oAG/I/wAGAD/4AEAM/5AA+iBFAIA2AFA3AR/2AHAI/9AABLAJ
  'lead in distance <= -8': AA/w/x/8/7AFALAL//AK/+AEACABAA/zAH/wAOAD/lAI/4ACACAE/7/3/4/6/7/9
  'lead in distance <= -80': /5/6/3AL/4AG///5/8/1/4AH/2/5/+/9/7/t/6AT/rAj/8AiAHAD/4AC/9/sAX/+
  'lead in distance <= -896': ACAAAAAm///yAb/G/0+r/zAD/6/8/3/3/1/z+kArAIAz/zALAD/x/9/5ACAMAxAI
  'lead in distance <= -9': /8/w/u/7AF/7ACASAHAL/4AL/6/6/3/4AC/4ASAA/mAM/8AOAG/8/6/1/z/xAG/v
  'lead in distance <= -96': AB/t/yAUAF/9AJ/tAFAC/zAEAE/6/1/4AK/vABAl/yAy/0AxAQAD/5/5/y/mAj/z
  'lead in distance >= 1': AHARAC/z/3ADANAK/+AWAG/7AKAD/+AD/6ACAZ/VAR/oAK/r/t///3///+AJ/PAL
  'lead in distance >= 10': ADATAUAI//ACAV/1/6AJ/6/mAB/1AGAL////AN/XAJ/zAD/3/6AC/2/9AMAD/KAO
  'lead in distance >= 11': ABAkAP///1AMAXAFAHAVAI/s/8AIAMALABABAS/gAX/rAO/2/q/9/8AI/+AJ/BAM
  'lead in distance >= 112': AHAHALADAAAMA9A2/1A3AL/t/9/8ANAT/9/8AF/fAa/z/5/q/3/u//AHAAAe+6AL
  'lead in distance >= 12': APARARAA/4ABAY/xABAGAD/3AD/0ANAC/+AMAT/RAc/tAG/u/o/1AJAGAJ/6/HAL
  'lead in distance >= 128': /9AEACAJ/5/7AzBTAKBA/9ACAI/5AIAP//AT///aAY/V/3/o/bADAC/7AQAu/MAA
  'lead in distance >= 13': AHALABACAI/9AT/9AAAB/0/3AFAEAFASACACAW/NAK/yAD/w/y/z/9/6AN/+/IAF
  'lead in distance >= 14': ALAdAVABAGAIAQ/x/8AD/8/8ANAF/7//AJANAZ/gAM/cAK/2/4/7AJAIAGAC/KAL
  'lead in distance >= 15': /8AUAR/4///2AQAAAJAM/3/8APALAOAP/4AFAO/bAJ/a///0/w/qAMAGAO/x/UAW
  'lead in distance >= 16': /7AYAC/7//AAAV/2/9ACAA/0AN/4AKALAA/9Ac/aAQ/nAE/+/rAAAC/5AFAE/GAO
  'lead in distance >= 160': ADAEAFAI/0ACBRBKANBG/7/7AOABAEAaAA/9/0/lAW/T/1/o/i/xAEAN/5BA/CAK
  'lead in distance >= 192': /2AYARACAAAKBnBO/zA7/w/5/yAH/9AY/yAG/Z/jAR/R/0/0/r/9AMAOAEAs/SAP
  'lead in distance >= 2': //Aj/+/1/8/8AFAF/7AV/5/wAQACADAP/8/7AX/VAK/v/9/p/n/8AO/5/8///YAJ
  'lead in distance >= 20': AC//AGAC/5ABASACAHAD/7/yAM/9AJAJ//AAAN/QAQ/y/5/9/8/7/3AJ/7AL/PAF
  'lead in distance >= 224': AMAOAM/6/4AABpBT/+BHAI/+/+AFACAMAIAQ/V/pAm/UAD/j/uAEABAQAAAs/RAE
  'lead in distance >= 24': ALAJARAP/+/0AS/4AGAP/0/n/9AC/8AQAGAMAO/MAR/oAJ/x/5/yAJAQ/6AQ/GAW
  'lead in distance >= 256': ACAZAZ/wACAKB+BwALBGAA///7/6AB//AH/8+9/aAR/K/5/k/d/8//AN//Aq/BAM
  'lead in distance >= 28': /6AIAOAG/4/1AKAE/1AKAI/2/6/5AAAOAIAOAi/SAd/zAF/t/y/+ACALAJAR/RAU
  'lead in distance >= 3': ACAXAG/5AIABAAAK/0AU/z/4/9/+/5AL/yAPAi/fAH/6AF/m/i/4/7/7/9/6/d/+
  'lead in distance >= 32': AK/7AMAH/5AAAF//AKAg/8/q/5/1/6AI/8//AQ/YAe/6/4/8ACAAAC/6AEAU/OAL
  'lead in distance >= 320': /5AfAK/yAK/3CEBxAEBD/3/+/0/v/5AGAJAH+w/pAf/MAJ/u/O/+/4/6/+Ao/VAQ
  'lead in distance >= 4': ARAWAKAF/0/1AP/7AGAR/y/pAE/5AGAS/3AMAa/eAU/r/+/1/0/8/9/4//AE/MAK
  'lead in distance >= 40': AI/3ARAH//AAAJAPAHAhAK/y/7/8AKAR/8ACAi/UAU/2AK/u/5/t/6AEAFAa/WAE
  'lead in distance >= 48': APAGAPAA/+/1ANAYAGAjAC/7/3/6/2AP/5/7Au/JAP/hAC/x/8/yAAAJARAU/FAL
  'lead in distance >= 5': ABAmAN/7AIAHAPAA/0AHAD/vAJ/1/4ACAFAQAa/VAP/t/9/i/p/zAD/6AH/4/LAC
  'lead in distance >= 56': /9/+AQAA/5/2AYAbAEAdAB/s/5AHAFAX/0/9Ap/YAS/s/2/p/2/0/4AR/6Ai/D/9
  'lead in distance >= 6': ANAhAKADAD/2AN/zAGAQ/5/1AI/1/6AXAIAJAG/cAW/3/+/w/z/zALAKAMAJ/KAL
  'lead in distance >= 64': AGAOANAQABAMAUAo/6A4/+//AMAA/4AE/8//Ae/eAQ/4AB/1/9/+/1/9ARAZ/EAO
  'lead in distance >= 7': /+AnAJAAAH/5AMAEACAD/0/oAE/9AK///1AFAK/eAY/q/2/x/z///4AM/+/0/NAT
  'lead in distance >= 8': AQAhAMAG/+AIAM/6/2ADAI/2AC/5ALAK/xAMAT/RAQ/sAG/v/zACAOAHAK/4/K//
  'lead in distance >= 80': ANATADAW/+/4AsAa/9Ak/8/sALADAEAF/6ANAS/TAe/2AI/sAGAEALAIAPAc/PAS
  'lead in distance >= 9': /9AVAFAF/3AHAK/6AHACAH/3AAAD/9ARAJAOAO/XAQ/x/3/s/p/vAB/9AE/y/SAH
  'lead in distance >= 96': ANAHAKAUAC/2BHAlAGAVAJAB/5/2AJAH/1ATAA/gAUAA/5/xAL/vADACANAo/JAT
  'lead in score <= -1': /z/x///t/+AFAAAY/9AkAEAXAE/5AE/6/8ACAW/p/7AA/1/5/o/1AAAB/2/t/c/8
  'lead in score <= -10': AEAO/6/z/8AHAUAC///9/+AFACAN/9/qALAA/wAG/pAMACAPAKADAC/+/3/n/x/y
  'lead in score <= -11': /3///+/7/3AEAEABAJAU/1AGAGACAF/8/3/6/7AL/w/yAGAI/3/9AD/5/z/t/y//
  'lead in score <= -12': AG//AM/0/6/0ASAC/6AJ/+APACAJ/5/z/1AH/2AL/2/7///6/1ABAB/6/z/o/z/0
  'lead in score <= -13': AF/4AH/4AC/2/9AM/+Ae/7AQ/zAIAG/5/+AEAKAhAA/yAE/0/v/1/2ACAG/0/y/x
  'lead in score <= -14': AF/7AG/tABAHAOARACAWAAAN/5/8/z/zAG///6Ac/z/1/yAA/v/w/9AFAE/q/7//
  'lead in score <= -15': /6/0/+/yAAAHAY/3AF/8AEAY/0AL///8/7/5/wAE/2AH/5/z/4/+/y/3AF/n/x/+
  'lead in score <= -16': /1/+AA/s//ACAh/+/5AF/0AJ/6ADAG/8AE/1/5AH/4AD/+/y///xADAG/2/n/s/9
  'lead in score <= -2': /4///7/vAFAE/4Ab/+AnAFAX/8/5AE/w/4AAAb/8/pAI/4/y/p/1AB/5/5/0/g/v
  'lead in score <= -20': /5/4AH/t/0AEAL/8ACAQABAeAAAE/y/w/+AJ/rAb/u/4/6/y/o/t/8///w/nAM/z
  'lead in score <= -24': AAACAE/oAFAJ/xAbALATABAQ/xAM/0/2/1AB/4Al/5/QAJ/O/N/5/9AGAG/sAj/1
  'lead in score <= -28': /4ADAM/yADAEAbAiACAMAHAbADAGAB/zAKAL/gAiAM/nAH++/Z/7/8/x/6AIAC/4
  'lead in score <= -3': ABAI/+/z/1ADAMAVAGAJ/7AQACAJAB/vAD/7AFAG/pAUADAH/v/6/6/8AC/u/f/x
  'lead in score <= -32': AD//AK/l/2AJANAx/2AbABAe/7AO/3/4/8AD/uAaAP/TAK+l/G/yABAEAH/5AB//
  'lead in score <= -4': /+AI/6/6AD/4AbAE/5AKAEARAB///1/yAD/9AG/6/3AG/y/2/v/5/4AA/6/w/f/8
  'lead in score <= -40': /9/2AM/6/7/5AMBMABA4/2APACATAK/z/9AD/1Ak/5/bAA+W/F/0/1/z/yAD/qAD
  'lead in score <= -48': AD/2AD/9/0AAAbA+/+AzABAL/3ADAH/9/7AH/9/z///kAF+t/LAEAJ/z/2/+/f/u
  'lead in score <= -5': /8/4AI/8/+/7APAI/7AD/6AP/y//AD/3AAAAAG/0/1AZ/5AG/1/+/5/5AC/s/d/6
  'lead in score <= -56': /4/+AHAH/5AHBJAiAPAXAJAOADAUAC/7/3AD/P/jAL/nAO+n/d/3/+/7/0AI/h/v
  'lead in score <= -6': /4ABAKAJ/1AGASAJ/7ADABAR/y/+/5/r/+AF/+/+/1AYAAAJ/1/4AF/0AF/s/V/v
  'lead in score <= -64': AG//AC/1//AMAmBO/2A/AEARAEAH/3AD/8///4/vAI/UAK+b/D/1AE/8AGAK/u/z
  'lead in score <= -7': /9AD/+/+/3/3Aj/v/9/1/+AGAEANAD/6AJAE/t///oAUADADAB/v/9/3AA/j/f/u
  'lead in score <= -8': /+/+ALAH/4//Ad/9/1/9AAAW/3AM/9/vAJAE/7AD/vAW////AE/////5/0/j/q//
  'lead in score <= -80': /1/4AT/y/3//AaBfAHBX/2AHAH/+/0AFALAEAG/wAV/JAL+s+6/8/9/y/vAB/1/6
  'lead in score <= -9': /8/8//AA/8/1AW/z/9AC/4AL/zAF/8/rAE/5/sAT/uAR/+/+AH/x/9/4AF/k/z/t
  'lead in score >= 1': AMALABAUAE/1AC/u/8/g/2/5AHACABAQAJ/4/1AB/5/1/4AMAZAC/+AMAB/zAO/8
  'lead in score >= 10': AAAJABAI/9AFAC/1/8/w/w/7AF//AIAB/7AGAB/uAH/9AC/wAT/z/1/8AI/2ACAE
  'lead in score >= 11': /5/7AA/1/2/9/z/zAFAB/3/nAJ/2/2ANAEAGAH//AMACAC/9//AA/3AEAEABABAP
  'lead in score >= 12': AE/3AIAFAE/2/5/8/3/6/+/zAI/0/8AD/8/+ALAJAN/7AE/uAB/2/6AB/3AF/9AA
  'lead in score >= 13': /7/5AFAAAFAB/6/v/1/k/0/s/6/1ABARAI/0AOARAK/7AF/7AJ/2AJACAGACABAP
  'lead in score >= 14': /7/1AEAHAJ/5AG/nAJ/o/0/rAE/3/9AM/8AFAJAMAHAI/2/3AY/y/5/5AH/3AN/7
  'lead in score >= 15': AM/r/5ADAA///3/0AB/3/4/w/3/7AD/+AFAIACAaAN/8AKAEAIAEAG/8AL/6AY/+
  'lead in score >= 16': AB/p/5AJ/+AD/6/yAH/u/w/yAD/1/1ABAG/5ACAeAM/8/4AEAK/3AC/+ACACAUAH
  'lead in score >= 2': //ATAEAMAD//AG/n/8/y/2/3AI/0/9ASAK/2/6/6/4/oAEAQAX/1/7ABAC//AWAD
  'lead in score >= 20': AE/0/4AP/9AH/9/n/8/mAD/oAC/+AIAPAKAFAEAY/6AY/+AQAJAB/4AO//AJAN/8
  'lead in score >= 24': AE/mAGAE/1///d/yAH/+/0/uAGABAL/+/1/4AeAR/5AH/6AH/+/6/4AA/6/+AY/7
  'lead in score >= 28': ///oAEAB/5/3/V/r/3/j/7/zAIAHACAJ/+/2AdAh/9AK/+ALAG/uADAC/3AOAp/4
  'lead in score >= 3': AHAG/9AJAFAAAI/yAB/mAC/uAJ/9AGAFAI///z/uAL/4ABAEAT/5/8AC/4/8ASAB
  'lead in score >= 32': /+/0/4ARAJAD/6/L/1/NAG/+AJ/x/+ASAIAF/+AfAAAiAIAWAs/xACAF/7AJAm/9
  'lead in score >= 4': AKAI/zAIAE/+AJ/tAC/m/4/qAC/+/+AJAF/7/0/zAK/sAJAIAM/7AI/+AHAAANAM
  'lead in score >= 40': AK/5/0AY/8ABAV+7/3+7/9/2AD/4AGAFAKAF/zARADBGAEAnA4/z///9/2AGAZAM
  'lead in score >= 48': ///vACAa/1/2/9+YAI+k/x/u/y/0ACAY/6/wAQA2/2BJAEAqBKAGAK/6AG/zAvAO
  'lead in score >= 5': ACAO/7AIAJAC/7/vAF/4///1ABAB/3AQ/4AGAH/iAJ/qAB/4ASAC/5/+/3/+AB//
  'lead in score >= 56': AO/9/7AaAHAGAg+f/8+SAH/+AI/5AEAGAF/wAJAWAJBZ/7AfBg/4ABAGAL/1AV/8
  'lead in score >= 6': /6AK/4AO/+/6AB/w/3/y/1/xAI/6AEAJ/6/6AJ/v///uAE/qALAE/3/8//AC//AC
  'lead in score >= 64': AM/yAM/w/7AC/3+b/0+w/6/3///+/+AL/v/xASAfAQAq/0ATA4AGADAQAFATAYAE
  'lead in score >= 7': AIAC/9AL/+/8AP/r/4/u/1/xAG/6ACAUAL//AA/v/+//AEAGAQ/+/6AKAB/4ADAH
  'lead in score >= 8': AIAE/4AK/+AFAO/yAF/oAD/vAA/u/6AD/9AF/0/u/9///5/6AeAE/+AEACAA/4AP
  'lead in score >= 80': ///Y/y/3AA/3/b9w/7+P/2/////8ABAJAJAFAwAKADBiABAXBh/6AO/9/9/cADAI
  'lead in score >= 9': /+//AAAP/0//AI/3/9/5/4/sAD/2/6AP/+/2AI/0AD/5AB/3AK/5/5/6ADAF///9
  'my best card in the table''s trick: rank >= 1': AJA2ALAn//ALA2AM/1AO/y/4/3AFAG/+AJ/3AV+jACArAN/wAq/7/2AEAIAO90/4
  'my best card in the table''s trick: rank >= 10': AIAFAR/6AH/6/yAaAOAT/3APAIAFAI/wAEADAs/hAC/OAA/j/9AG/2/6/w/1/q/2
  'my best card in the table''s trick: rank >= 2': /3ArAIAh/y/2BIABADAfAGAG/8ACAJAF/9/5Ae+v/9AsAF/oAu/zAL/2AH/99rAO
  'my best card in the table''s trick: rank >= 3': AHAh/3AnAA//A5AQAJAV/7/5ALAD/z/vAH/3AR+7ALAo///sAd/0AH/xAFAL+PAM
  'my best card in the table''s trick: rank >= 4': AEAjAIAl/8/5A3AH/4APAL/0AHAO/7AG///2AQ/C//AeAR/6Ag/3///8/4/4+f/3
  'my best card in the table''s trick: rank >= 5': AIArAAAhAEAHAqAMANANAEAFAJAM/8/x/1/2Ag/H/8AVAE/oAY/s/1AEAGAJ+3AP
  'my best card in the table''s trick: rank >= 6': /7Ae/+AN/3/5ATAZAHAK/+AI/7AD/8/2/9ACAU/I/7AAAI/iAa/wAL/8/3AH+0/8
  'my best card in the table''s trick: rank >= 7': //Ac/6ARAD/3AKAAAEANALADAHAH/xACAGAPAa/V/5AAAJ/lALAEAHAJAD/2/KAN
  'my best card in the table''s trick: rank >= 8': /zAaAJAd/0/3AW/8AEAE/z/8/wAP/yAC/6AKAe/pAH/n/7/3AP/5AIAH/1/2/KAF
  'my best card in the table''s trick: rank >= 9': AIAeAJAGAI/0AKAQ/5AN/9/3/+AA/4AJALABAb/o/3/fAQ/3AH/wAI/9AA/0/kAC
  'my best card in the table''s trick: suit 3': AIATADAT/1/2BX/t/7/t//AH/2AI/6ADAJ/5/g/aAQBCABAVA+/vAAAF/2AU/HAG
  'my best following card in the table''s trick: rank >= 1': AG+Z/8/i/z/2/a/2AI/w/8ANAFAA/w/8/z/3/7Aw/7/3/5AE/mAE/2AFAGAdBZ/9
  'my best following card in the table''s trick: rank >= 10': /8/sACAH/8ALAB+EAI99/0/7AB/x/2AP/1/w9xBa/5/1AGAeAR/5/1/wAFAEB4/y
  'my best following card in the table''s trick: rank >= 11': /3/y/uAH/4/3BL9t/x9c/uAD/yAA/2AB/w/19FA6//A1/+AxA6AD/3AEAFADBFAJ
  'my best following card in the table''s trick: rank >= 12': ACAWAC/+/4AJBD9VAJ9EABAR/vAHAN/5AIAF9GBG/1Aj/uAkAv/2AA/3AD/zBT/z
  'my best following card in the table''s trick: rank >= 13': /0Ah/zAD/3/z/79+/49w/8ASAAAF/4AMAJ/89eBlAF/k/0AE/+AIAA/7/v/pB7/9
  'my best following card in the table''s trick: rank >= 2': AI+O/1/t//AD/Y/s/z/7/v/6/5/8/+/9/6/2/yA0/4/4/3AK/vAJ/0/zADAkBO/9
  'my best following card in the table''s trick: rank >= 3': /9+W/1/1ABAD/h/d/1/g////AHAH/1/1/5///TBO/0/6/2/4/4AD/8/y/0AjBrAE
  'my best following card in the table''s trick: rank >= 4': /7+q///y/0AA/v+x/0+w/w/+/9/1/1AE/8/q+bBW/u/r/3/7ACAAABACAAAWCB/+
  'my best following card in the table''s trick: rank >= 5': /5+n/x/8ACAC/u+d/++b//AL/8/5AFAKAH/2+VBy/3/n/+AP/zAJAB/1ADAYCJ//
  'my best following card in the table''s trick: rank >= 6': /7+q/y/q/0AI/l+b/6+Y/5ABACAG/x/7/1/393Bl/4/f//AQAF/0AGAG/0AlCK/0
  'my best following card in the table''s trick: rank >= 7': AE/A/7/2ACAF/x+L/6+OAEAAAG/yADAAAI/t96Br/u/h/yAX/+/6AE///zAnCS/3
  'my best following card in the table''s trick: rank >= 8': /6/BAC/2/6AAAA+D/++A/9AJAE/9/3/2/yAA9rBi/6/xAFAOAM/5/x/2/vAOB4/v
  'my best following card in the table''s trick: rank >= 9': AC/QAB/6/yALAB+EAF95/7AS/4/7AI/6AF/x9cBO/6/3/8AWAH/5/x/x/vAVBy/3
  'my best following card in the table''s trick: suit 1': AG+zACAWAHAJAyAfAIAk/+AJ/+/y/2AK/z/wAJ/r/+AN///yAfACACAB/1At/d/+
  'my best following card in the table''s trick: suit 2': /y/o/7/0/8AJAV/0/y/8AD/8/wACAEAH/+/v/t/e/9/9/6/x/2AC/9/z/5ADAQ/y
  'my best following card in the table''s trick: suit 4': //AC/0/w/yAMAhAqAAAg/4/4/yAGALAI/1/4A3/qAAAa/3AEAa///w/3AH/g/C/0
  'my hand''s cards of rank 1 >= 1': AAAXAI/4AC/4BA/1/////6/5/5ANAA/2ABAC/+/KAL//AQ/k/1/1AIAEAKAO/bAM
  'my hand''s cards of rank 1 >= 2': /6AMAH/7/4/7BC/6AM/z///8/7AHAP/9/yAI/4/JAK/9AR/4AA/wAOAEAKAK/cAC
  'my hand''s cards of rank 2 >= 1': AJAGAP/zAJ/z/9AV/+A0ACAQ/5/+AP/y/9/5As+//9/W///1/YAAAA/4/4AO/C/8
  'my hand''s cards of rank 2 >= 2': AKAUAT/tAJAKALAM/3AtACAT/4/5/7AA/2/7A7+2/8/a/6/m/Y/7/8AK/5AQ/QAK
  'my hand''s cards of rank 3 >= 1': AA/4ACAAADAKAIAZ//AeACANAAAMACAFAK/6Ak/H/vAWAE/8/z/4AKAGAGAO/t/0
  'my hand''s cards of rank 3 >= 2': /5APAB/zAJ/6AIATAJATANAR/+/2AIADAEAPA5/ZAFAcAJ/r/3AG/+AMALAM/c/1
  'my hand''s cards of rank 4 >= 1': AAAMAPAK/7AKAn/wAL/9/zALAMAA/6ABAH/9/8/nALAGAMAEAD/8AJ/6/+AA/u/0
  'my hand''s cards of rank 4 >= 2': /6AQALAFAA/6Am/n/2ABAMAAAMAB/0AA/xAHAH/tAVADAEAB///9/zAHAIAG/xAB
  'my hand''s cards of rank 5 >= 1': ALAFAJAJ/3AAAI/1/1AV/1/tADAIAB/0/5AM/y/kALAKAB/zAFAF/+AK/1AI/6AJ
  'my hand''s cards of rank 5 >= 2': ACAJAW/+ABAKAX/8ALAbAE/zAI/x///0AI/4/0/jATAKAA/8/0ADAB/7AAAY/q/2
  'my hand''s cards of rank 6 >= 1': /5AQAM/x/6ABAX/wAG/0AK/3AAAJ/5/zALAKAM/6AS/7/6/tAF/2AC/5ADAW/9AO
  'my hand''s cards of rank 6 >= 2': ALAMAD/zAK/9AP/rACAC/2/y/+AKAF/2AAALAG/lAW/1/y/6AQ/5/8ACAKAfAD/7
  'my hand''s cards of rank 7 >= 1': AK//AFAWAKACAr/y/8/8/w/3/1AKAN/5ABAG/wADAGAAALAJ//AC/9AC/5///9AB
  'my hand''s cards of rank 7 >= 2': /3AJ/zAEAI//Ap/////zAK///7AKAA/9/8/7/wAKARAJ/0AT/+/3AG/6/9AM/2/6
  'my hand''s cards of rank 8 >= 1': AN/3/wAKAIANAJ/j///sAAAI/1/2AD/+/8/7/jAT/3AW/2AIAA//AH/+/8AKAb/6
  'my hand''s cards of rank 8 >= 2': AA/r/z/7AFANAJ/3AA/4/1/1/9/x/wAQAIAA/yAeAEAc/zANAN/2/z/1/yAFAi/6
  'my hand''s cards of rank 9 >= 1': AIAF/z/w/zAG/p/v/1/8/1ACAN/0AA/4AP/y/8AiAA/u/xAU/5/wAJAF/9/9AWAJ
  'my hand''s cards of rank 9 >= 2': /z/6/6AG/3/+/5/y///xAG/8AE/y/9AN/5AK/yAn/4/s/+AB/wAHAIAFAJARAU/4
  'my hand''s cards of suit 1 >= 1': /6A1/3AUAGAHCL/NAG/H/3/3/+/3/1//AB/u+6/MAEAfABAwBcAG/2/6/0/w98/5
  'my hand''s cards of suit 1 >= 2': /+BU/2AQAAAIBX/8AD/l/0/1/4/8/3AC/6/8/s/5/2/n/+AJAN/7ABAIAE/b+tAF
  'my hand''s cards of suit 1 >= 3': AAAu/pAC/zAL/nAy/3Ap/3/o/0/w/+/7ACAABC/5/s/m/0//++ALAI/6/w/M/J/6
  'my hand''s cards of suit 1 >= 4': AL/3AG/aAD/9+sBOAIB0AI/0/9ACAC/5AFAEBdAAAQ/ZAC/c+i/3///1AJ/z/9/0
  'my hand''s cards of suit 2 >= 1': /8Aj/9AXAAAGB2/M/9+//7AAAD/0AFABAD/++q+q/4/6/4AfBI/9//AB///2+wAA
  'my hand''s cards of suit 2 >= 2': /7BCADAGAI/7Be/qAH/V/z/+/+/z/+/5ADAF/W+o/+/L/7ATAk/8AF/2AF/0+XAF
  'my hand''s cards of suit 2 >= 3': AAAmAH/r/2ADAbASAL/+/+/9ACAIAK/5/w//Ac/lAA/H/7/9/sACAB/8/2/3+5AE
  'my hand''s cards of suit 2 >= 4': AA/0AB/9/yAE/QBOAGBV/6AQ/z/v/wAD/2ADBT/3AC/I/zAG/Z/vAAAGAFAG/T/+
  'my hand''s cards of suit 3 >= 1': /4ARAGAV/+/4Bu/J/6/A/2AB/8/1/+/3AC/y+x+o/+BnAAA6BY/w/4AD//AH+wAE
  'my hand''s cards of suit 3 >= 2': AGAa/+AJ/4ACA3/X/6/S/y///2AHAC/5/6/7/QAEANAqAE/+Ai/t/5/1//AD/4AB
  'my hand''s cards of suit 3 >= 3': AE/+AG/r/6/+/LAh/5AlAAAT/8ALAD/4AHADArACAK/iAJ/X/P/9AN/+/3AQAjAA
  'my hand''s cards of suit 3 >= 4': AM/gAO/T/3/09iBbACCJ/9AS/+AVAB/9/6AECVAGAG/QAA/F+B/uAN/9AFAmA6/8
  'my hand''s cards of suit 3 >= 5': AI/TAK/VAE/88/CB/1DQABAA/6ANAA/w/3ABCm/vAH/NAP/n92/tAP/xAJAxAk/2
  'my hand''s cards of suit 4 >= 1': ACAr/3Ac/+ADCq+f/1+ZABAB/5/zAA/3AA/z+E/N/+Ap/3ALBp/y/4/9/3AP/HAA
  'my hand''s cards of suit 4 >= 2': /3Ai/3AK/+AFAr/+/4AD/8/y/0/xAD/4/4AAAF/A/z+g/3/bAG/z//////Ag/h//
  'my hand''s cards of suit 4 >= 3': /5/6/0/w/+AC/PAr/0Bi/7/4/7/+/6/7/2/yBa+y/y+R///M+y/u/1/5/+APAS/4
  'my hand''s cards of suit 4 >= 4': AM/bAG/l/8AC9dBc/8Cs/0AD/1AE/xAM/2/7Cg/mAD+yAB/R+NAD/z/+/1AKAx/2
  'my hand''s gaps': ADAgAL/8/9ACAF/+AFAM//AA/2AAAG///5ABAV/cAL/QAAAD/4/0AG/+/0AN/tAE
  'my hand''s gaps from rank 1': //AEAV/z/9AIBOAFAB/2AF/3ANAJARAJ/4AJ/z/SAcANAK/wAN/u/8/+ACAh/R/1
  'my hand''s gaps from rank 2': /4AcAR/7ADAGAiAV/8AU/2AK/5AFAJ/2/9AFAT/bAF+5AD/n/7///7/8ARAQ/fAF
  'my hand''s gaps from rank 3': AIAW/9AJ/5AKBM///3AV/4AN/wAC/4/3/3/9AA/Z/yAW/3/7AI//ADAEAC/i/OAD
  'my hand''s gaps from rank 4': AMAFAZ/1AKALAHAN/6AoAKAK/xADAEAGAAAQAW/rAl/vAJ/y///5/6AKALAV/q/4
  'my hand''s gaps from rank 5': ACALAC/7/3/5ASAEACAR/9/y/7AH/+/8/9/3AY/0AGAhAEAEAE/+/4AC/3/2/cAE
  'my hand''s gaps from rank 6': AHAD/4/c/+/3AY/sAM/4AOAL/4/1AM/3AEAE/3/tAH/5/5/tAAACALAC//AOAHAI
  'my hand''s neighbours': ADAhAGAb/9/5AN/r/4AGAB/6/9/+AF/6/7AC///dAI+9///xAB/2//AB//ANAaAD
  'my hand''s neighbours from rank 1': /+APAC/0/6AAA6/3AH/0/8AJAMAN/5AD/0/9/t/cAK+5/6/M/0//ABAA/4AF/wAI
  'my hand''s neighbours from rank 2': //AT/8AO/+ALBC/WAL/o/4AR/z/6/2AHAE/9/j/Y/9/0/+/nAM///5/2AG/9/VAD
  'my hand''s neighbours from rank 3': AB/wAN/vAG/0ACAH/9AN/6AE/6AL//AGADASAR/qAJ/eAH/j/jAAABANAQAo/vAE
  'my hand''s neighbours from rank 4': AKAPABAHAMAKAx/3/z//////AD/4/y/2/x/0/o/qAL/1AH/oAW/1AH/8/8AT/h/7
  'my hand''s neighbours from rank 5': AD/7AV/7/1AEA2/Z/w/Y/5AVANAB/5AA/3AO/j/qAUAFAC/yAZ/t//AOALAb/q/6
  'my hand''s neighbours from rank 6': /yALAF/+/zAJAbAW/9AYAEACANAP/4/z/2AIAP/xAc/R/7/qAVAD/0AK/vAU/qAJ
  'my hand''s neighbours from rank 7': ABADAEARAGAJAHAM//AcAE/4/z/x/z/5AHAFATAHAA/7/3AHAI/xAK/4AEARAB/2
  'my hand''s neighbours from rank 8': /4AD/7AM/y/yAC/tAJ/tAD/0/+/0AH/8AMAB/dAr/9AGAI//AA/+AGAE/1AUAy/v
  'my hand''s neighbours from rank 9': AI/w///5/+AH/bAiAGAZAB///5/yAGAAAN/0AWADAF/x//AH/v/6/2/3ADADAL/v
  'my hand: ace-of-diamonds': /y/aAG/v/6/0/v/1/8AJ/uAN/6/xAE/9/+/7AIAh/x/y/1AP/iADACAK/9/r/7//
  'my hand: ace-of-hearts': /0/z/4AIAKACAq+z/6+3ABAUAI/2/4/8/1/0+0Ai/6AJAGASA1AG/6/x///7A2AB
  'my hand: ace-of-spades': ADAd/pAv/7AKBK/F/7+n/0/c/6/4/0AF/0/8/A/s/2AT/5AuA7/2AMAAAC/fAIAJ
  'my hand: eight-of-clubs': /4/oAA///2/x/vApAIAu/0/0AG/7AG/9/6/+BOAHAH/9AHAJ/1/2/8/y/w/3/WAG
  'my hand: eight-of-diamonds': /9/0/2/9/z/5AXAO/8ACADAD/1/+AE/1/3/zACAV/9/a/2AF/rAJ/1ABAFABAE/5
  'my hand: eight-of-hearts': //AOAQ/y/7/6Ar/Q/8/OAEAEAB/7/5/2/zAD/RAIALAaAGAPAfAA/0AIAJ/4AbAJ
  'my hand: eight-of-spades': ANAa/wAB/+ABAdAmACAeAH/z/9AA/6ACAA/3AN/jAB/4/1ADAN/7/+AJAGAh/T/8
  'my hand: five-of-clubs': /2AD/5Ad/3/9AZAd/2A2/1/8/yAN/zAM/9AOBE/yACADAEAGAF/3/7AA/6/7/I/7
  'my hand: five-of-diamonds': AFATAXAeAAABA/AcAAAYACAUAC/+AD/3/x/8AR+2/9/x/8/7Ac/6AFABARAO+6AP
  'my hand: five-of-hearts': /8BA/2ABAIACAiAbADAyAIASAL/1/9/9/6ABAa/OABADAF//AS/v//AC/4AL/QAD
  'my hand: five-of-spades': /7/wAJ//AG///eAv/1A3/3/7/4/3AHAE/1/3AnAOAN+7/9/u/a/z/2ADADAOAH/x
  'my hand: four-of-clubs': AAA6/3AWAH/3/kAXAFAf/5/2AA/v///6/8/2AUAY/1/h/6/5/E/z///8AD/oAW/3
  'my hand: four-of-diamonds': /8AOAC/zAD/4A/AUAIAQAFAAAGAEAIAM///+AK/Q/4ASAKAVAl/zAM/1ABAH+zAJ
  'my hand: four-of-hearts': /6/hAH/lAK/++9BvAHCI/9AL/+///7/7/9/5CZ+m/zAI///P/A/9AK/yAEAE+iAK
  'my hand: four-of-spades': AL/4AV/7/zAFAQA6/9BP/2/0///7/6AMAAAHA7/LAN/LAF/Q/e/6AA/8AHAn/7/3
  'my hand: jack-of-clubs': /x/5/u/1/8/1AKAgACAJAL/9/5AAAJ/4AP/rAj/r/+ALAG///1AEAB/2/u/2/iAH
  'my hand: jack-of-diamonds': AFAR/6/8/3ALAMAi/9ANAHAC/1/9AD/8AH/5ADADAW/n/4AGAH/6//AL/7/9/1/0
  'my hand: jack-of-hearts': AE/HAN/+/3ALAP+5/8+tAE/+//AE/3/0/8/v+jAg/xAfAI/0//////AFALALBEAB
  'my hand: jack-of-spades': AGAc/2AqABACADAl/7AoAC/p/z/y/zADALABAZ/t/tAQ/xAXAFAK/3ACAB/u/p/6
  'my hand: king-of-diamonds': /7/4AAAJ/5/3/lAHAHAM/0/3/8/r/2/8AL/5/+AF/5AF/8///kAL/0/3/7/2/wAH
  'my hand: king-of-hearts': AG/UAL/xAH/2AP/XAK/P/2/7/1/0/4AJ/4///JAYAG/Z/1ADAH/0/0AEAI/5BaAO
  'my hand: king-of-spades': /4Ah/wAy/+/yCM+//z+C/4/hAJ/9/5AKAFAE+J/z/pAr/+A5Bi/1/x/9/9/Y/QAF
  'my hand: nine-of-clubs': /8AV/zAAAIAHAo/5///5AH/4AC/8/zAGAN/zAA/9/1AOAEAKATALAFAE/0AJ/tAD
  'my hand: nine-of-diamonds': AD/y/oAWACAHAK/s/1/iAB/u/+/5///z/+/9/f/8/sAR/zAJAL/+ALAGADACAIAB
  'my hand: nine-of-hearts': AGAY/4AHAI/8AV/d/+/HAF/tAA/u/0AE/4/7+7Au/q/+/3//AN/8//AC/+/7BCAG
  'my hand: nine-of-spades': /5/YAD/oAMAM/RAHAMAdADAP/wANAF/w///8AcAAAI/6/8/H+7/5AE/+/+ATAf/9
  'my hand: queen-of-diamonds': AFAjALAIACALAr/zAJ/UAM/4/1/0AMALAJAO/0/+//AIAMAWAr/7/7/+AC/w/a/2
  'my hand: queen-of-hearts': AF/yADAEAA//AR/XAM+t/3ABAA/2ADAC/6/8+hAxAG/x/4ANAI/+AGAEAG/9BZ/2
  'my hand: queen-of-spades': /2+0AC/TAD/y+V8lAH9YACAl/2ATAH/xAG/3/CBL/xAZ/7/g/9/u/zAC/2AcDL/8
  'my hand: rank >= 1': /+Al/6AL/7/8ASAW/7Af/3/7/6/6/9/9/4/zAZ9v/8/T/7/y/1/4/9/6/9AY+7/8
  'my hand: rank >= 10': /6/J/4/U/2/9AF/K/3/E/7/y/6/1ABADAC/t/FCs/y/h/4APAJ/0///+AA/oB+/+
  'my hand: rank >= 11': ///Q/x/rAAACAY+5/9+y/5/x/5/yAAAH/8/w+4B8/r///8AOAV/7/7AC/6/sBz/9
  'my hand: rank >= 12': ///X/x/k/6/5Ab+h/++p/8/5AB/yACAB/6/x+mCC/l/4/0AUAn/0/7AA/2/nCI/5
  'my hand: rank >= 13': AC/m/2/4///4An/D/4+8/6/uAD/qACAHAG/4+vBA/g/uACAZAk/7/6ABAE/WA/AB
  'my hand: rank >= 14': /6/1/sARAIADAg/I/z/LAA/2AF/qAH/8AC/z+9BG/j/y/+AhAqABAC/5/7/JBNAB
  'my hand: rank >= 2': //Al/9AL/7/6ATAZ/6Af/3/5/6/5/8/+/4/1Aa9u/6/U/8/1/2/2/9/9/8AY+7/9
  'my hand: rank >= 3': //Aa/9AL/5/6ALAQ/7AS/4/4/8/5/9/9/6/0AS+7/5/T/6/3/1/1/+/9/6AV/j/9
  'my hand: rank >= 4': /+AN/6/8/8/7AM/+/5AB/1/5/8/6/+/+/3/2ACAM/7/e/8/8/3/3/8/6/8AOAO/5
  'my hand: rank >= 5': ///9/5/7/6/8AP/x/5/1/2/6/8/2/7/+/+/1/3A4/3/f/8AJAC/3/7/5/5AKAl/6
  'my hand: rank >= 6': /9/0/4/u/8/7AJ/p/5/m/7/3/5/5/8/+///1/sBh/2/m/7APAD/2/9/7/+ABBE/6
  'my hand: rank >= 7': /9/f/7/g/+/9AK/b/4/Y/5/1/8/3/+AAAA/y/hCa/3/n/6AMAB/3/8/5/7/9Bq/8
  'my hand: rank >= 8': ///Q/3/Z/+/9AN/U/5/O/4/x/+/3/6AG///v/RCt/y/u/3AMAD/3/7/////9Bw/4
  'my hand: rank >= 9': /9/G/4/g/3/6AD/Q/6/I/8/y/5/2/6AA///x/HCw/v/0/5AL/8/0/7/9///2CC/3
  'my hand: seven-of-clubs': /8AUAG/n/7/5AU/p///nAC/7AC/2AFADAK/5AH/b///1AIAOAQAB/5/1/y/7/G/+
  'my hand: seven-of-diamonds': AG/7/5AIAKAKAA/e/7/fAFAQ/8/5/2/5AD/8/8ACAF/cAI/+AOAD/0/yAA/zAe/3
  'my hand: seven-of-hearts': AB/0AQ/nAJ/8/lAKAAAT/5AFAEAB///0AG/+AWANAr/mAQ/oAC/u/7AL/9A1A5/+
  'my hand: seven-of-spades': //AQ/2/hAE/2/aAqAJBJ/0AEAGAF/8AD//AIAz/1AE/FAK/G/MACAH/1ABAXAAAC
  'my hand: six-of-clubs': AJAJ/0AR/9AIAn/y/5/9AB/9/2AC/6ABALAEAE/i/kBAADAUAcAQAC/zAG/c/A/5
  'my hand: six-of-diamonds': /7AdAB/x/+ALATAH/5/qAKAUAIACAK/z/2/4/1/p/9/ZAG/q/wAFAGAL/4AO/5/0
  'my hand: six-of-hearts': AK/5AK/t/6AG/VAb//BEACAA/7AGAO/yAK//BK/o//AbAD/w/a/vAE/1AEAc/cAT
  'my hand: six-of-spades': /1AZALAVADAKA3A6/9BC/yANAG//AB/wABAEAs+CAOAI/9/6AD/yAD/8/1AE+Z/8
  'my hand: suit 1': ADA+/7/1/7/3AwAc/8AF/4/u/+/w/0AEAF/2AR/OAB/s/7AO/6AD/4/6AA/D9u/2
  'my hand: suit 2': /5AZ/9/w/3/7AiAcAGAM/3AA/9/3/8AA/4/6AR95/7+p/+AFAB/9/+AB/8/196//
  'my hand: suit 3': AAAPAG/6/8/8/8AL//AbAFAG/7AGAF/2/9/8AO+1AIA4AI/6/8/4/+/7/8AhAGAD
  'my hand: suit 4': ABAE/0Aa/7AA/5AZ/4Ar/1/1/9/5AB/9AE/+Av+c/z+o/9/J/o/1/5/8/8BKAQ/7
  'my hand: ten-of-clubs': AFAo/j/6/zAAAu/6AD/b/+AC/0/x/+AXAA///hAB///3AIAGAY//AC/5AFAC/f/8
  'my hand: ten-of-diamonds': /4/zABAS/4AI/wAX/7Ac/+/7/2/4/2/v/x/wAT/9/5+7/uAL/+/9AB/yACAL/9/3
  'my hand: ten-of-hearts': AG/4AAAHAMAC/H/iAA/cAD/r/5/tAF/9AL/9/SBw/s/7/6An/h/9AD/3/4ADB9/4
  'my hand: ten-of-spades': AHAAAE/fANAB/L/9/8Ab/5AK/1/w/5AS/8/yAuAo/y/H/9/1/M/1/4/7/1/3ApAL
  'my hand: three-of-clubs': AF/x/6/1AIALAFBN/1BdAA/tAHAH/2/7AD/tBH+mAD/hAK/r/s/0ACAMADAZ+y/5
  'my hand: three-of-diamonds': /8Aq/6///0ABAvAgAEAv/6/x/6/u/0ADAB/3As+3/4/k/w/3AMAEAH/z/4AC+eAI
  'my hand: three-of-hearts': AIAFAM/r/8/3/2BX/9BuAPAI/2AH/7/vAHAAB4+YAWA5/6/q/2/5AG/9/2//94AL
  'my hand: three-of-spades': /+AR/7AHAHAD/pBF/3CB/xAE/5///8AI/6AFBm+q/s/JAG/u/W/y/6AKAGAM/H/5
  'my hand: two-of-diamonds': AI/8AW/i/0/3AmBFADBbABAK/+APAG/4/0ABBJ+bAG/cAE/e/9/z//ADAMAY+m/6
  'my hand: two-of-hearts': /8AEAM/q/9/4AGCVAKDGAK/4AA/7AE/8/0/+Cx9GAXA8AQ/W/3/3/3/8AOAX8+AJ
  'my hand: two-of-spades': /7/uAO/s///9/fBt/1CVAF/7/zAA/9ADAIAHB1+1AH+jAE/Z/W/+AM/1/2Ar/LAD
  'my points >= 1': AE///0/1/9/5/xAF/8AU/0AB/3AE/6/zAF/7Ah/Y/3/1///6/9/7AB/+/7AE/t//
  'my points >= 10': /+/7/z/z/2/8/x///1AJ//AGABAF/9/7/7/xAe/8/sAK/6/6/3AB////AB/s/6/3
  'my points >= 11': ABAC/y/3/7/7/5AC/8AK/3AE/9/7/1/2/4/yAVAK/vAJ/+///6/3///2AA/s/3/0
  'my points >= 12': /2/////8/2/5/h/7/7///+/5AEAA/8/4///7ANAH/y/6/0AC/6/6/2/7/8/tAC/3
  'my points >= 13': /1AD/1AAABAA/j/8/2AE/0/+AEAC/x/8AF//ARAR/y/2/z/6/+/+AC/9/3/1Ad/3
  'my points >= 14': ACAG/8/+AF/+/r/4//AA/zAE/8/1/7/5/+/4AFAZ/q/s/3AE/y/9/8///1AAAY/9
  'my points >= 15': AAAD/4/xAHAE/SAFAFAH/5/7ABAG/7/7/4/+ARAh/o/rABAA/u/0/+/7/5/8Ai/6
  'my points >= 16': ABAA/4/9/+AA/RAE/6AS/3AEAE/7///0/3/3AcAe/s/o///y/mAB/0/0/0AAAc/1
  'my points >= 2': /3AJ/8/8/5AD/yAT/+AR/6/3AAABAB/8/7/5Ad/g/v/z/2/xAAAB/2/3/0AI/hAB
  'my points >= 20': /8AM/3/vAB/+/PAL/5Ae/3ABAE/3/y/3/3//AgAW/u/X/6/u/rAB/9/7/6/8Ae/3
  'my points >= 24': ACAX/1/0AB/2/GAW/+Al/1AJ/1AB/8/+ABAAA3AK/v/UAD/7/l/4/0/8/2/+AD/v
  'my points >= 28': ADAN/xAF/3AA/cAqAGAm//////AC/z/+/3/7AfAP/x/XAG/Z/i/0/1/8/5/0/6/z
  'my points >= 3': /5AL/8/0AB///uAJ/7AR/6AC/2/4/2/7AD/wAZ/n/7/3/5/2/8AC///4AD/6/t/5
  'my points >= 32': AEAI/8AC/7/6/jAn/3Ac/3/3AC/9AB/5/+/6APAJ/2/g/+/X/w/0/7/1AA/0/7//
  'my points >= 4': /2ALAA/9/1/9/pAM/3AW/8/+/4/2//AB/5/4Ac/V/t/2/5/7/wAA/1/3/5AD/k/7
  'my points >= 40': ///0///0ABAH/PAt/+Az/z/8/0/1/4/4/7/6AkASAG/L/3/N/U/+/4/1/1AFAI/2
  'my points >= 48': /+AA/6/y/2AD/PA2/5BC/+AJ/z/6ABACAGALAZAFAC/JAK+z/HAHAAAE/5/8AR/y
  'my points >= 5': /4/+/0/u/4/3/sAIAAAYAA/7/0/9/6/2/8/xAi/o/1/pAA/u/3/7ADAD/8AD/q/9
  'my points >= 56': AG/pAO/zAIAJ/UBmAKBZABAL/8AN/2AD/4AA/z/pAR/A/7+Y+p/0AI/0AD/7AZ/5
  'my points >= 6': ///7/7/6AB/8/mAQABAQ/4AC/6/6AB/3/9/3Ac/u/r/9/6/0/4/3/1/+///7/2/7
  'my points >= 64': ABAHAS/l/0/1/qBsAFBqAIAEADAKAC/5/+AK/e/1AA+tAH+Q+KAC/5AJAE/8AmAI
  'my points >= 7': AE/+/5/8/2/5/sAO//APAC/+/6AA/8/3/9/wAW/2/1//AC/2/7/7AB/2/9AA/w/3
  'my points >= 8': ACAH/y/xAE/5/2/7/6AQ/7AF/0AB/y/z/5/2AW/u/o/9/7/6/+/z/+AB/2/3/v/+
  'my points >= 80': /3/yACAA/6AGAzBnAGBD/0AC/3ADAEAC/5AH+3/eAB/VAI+9+v/+/2/z/1AF/aAI
  'my points >= 9': AD/8/y/4/8AC/kAC/4AH/8AB/8/9/z/5///+AWAJ/l/4/7/0AA/5ABAC/9/4AB/3
  'my taken: ace-of-clubs': AGAI/xALACAABWAa/0AM/z/4AH/3/z/3/2/3Aa/c/zAR/w/oApAE/4ACAA/1+8/5
  'my taken: ace-of-diamonds': AGAC/6/f/+/0/xAI/xARACAFAKAU/3AFAC/7ABAQ///lAM/c/j/0ABABAA/7AC/3
  'my taken: ace-of-hearts': AL+4AH+v/9AD7o/w/y/xAG/5AIALAF/xAC/7/jCH/r9D/4/L83/3/y/3/8AADG/5
  'my taken: ace-of-spades': AIAB/0ABADACAdAjACBDAD/9AI/zACADAQ/1AtAD/0Am/1/4/+AQAE/2/9///H/+
  'my taken: eight-of-clubs': /2/4AC/y/6/2Ae/V/9/c/x/v///3AEAF/2/3/e/9/4/6AB/gAE/1/3/2AB/sAE/w
  'my taken: eight-of-diamonds': AJ/n/x/nAN/1AyAB/0AL/1ABAEAP/5/8/+ACAT/U/9Ap/5/dANAHAJ//AC/8+7AB
  'my taken: eight-of-spades': /5/m/6/I/zAK/QBg/3CH/x/yAD/9///3AG/8Bn/q/8/B/5/D+wAH/0///zAD/vAA
  'my taken: five-of-clubs': AA/iAC/8ANAA+hAN/4Ac/y/6AJACAC/1AAAMA+BIAB+5/1/w/GAG/+AKAJ/7BAAD
  'my taken: five-of-diamonds': AA/r/8AA/+/7Ab/b/9/uAEAK/+AKAH/z/+/w/3/g/0AP/0ATAW/1AEAD/y/8ABAD
  'my taken: five-of-spades': AM/c/y/UAIAN+JB9/wCxAC//AF/0AFAFAO/zCF/3/p+wAE/B+EAG/w/8///wAY/w
  'my taken: four-of-clubs': AF/2AFAA/5/zANAFAF/4AI/1/3/u/4AH/9/0AYAP/sAuAEASAM/6AC/x/9/1/p//
  'my taken: four-of-diamonds': /+/v/2AZ/7/7AO/8AEAF/1/z/8AJAD/8/2/wABAHACAVAGAHARAFAC/2AJ/p/X/2
  'my taken: four-of-spades': /4/0/4/Y/8/z+8BP/8Bs/6/z/xAI/6/1/0/2BZASAG/1/1/E+1/9/+/5AF/sAD/v
  'my taken: jack-of-clubs': AF/d/3/S/5/7/wAxAAA4/zAFAEAI/4/6AI/0AzAN/z/F/6/m/SAC//AFAEAF//AG
  'my taken: jack-of-diamonds': AD/3/5/1/3/4AaA6/zBY/1/z/3AI/y/5/+APBr/hAFAPAF/2ADAC/8/3/0/7+k/0
  'my taken: jack-of-spades': AA/4/z/U/6/5++Bt//CC/w/6/+/5/6/3/8/6BPAC/u/N/9/I+7AKAD/zAB/+AGAB
  'my taken: king-of-clubs': /5/5AC/fAG/6/tA8/1BK/9AC/5AE/3/8AKADBE/3AM/NAH/R/qACAH/8/4AK/sAJ
  'my taken: king-of-diamonds': AEAjAN/mAGAFBAAy/xAy/7/2/8AU/y/tALANAS/i/2/r/y/xAB/y/9/+/7AI/C/+
  'my taken: king-of-hearts': AI/H/8/R/9/18OAZADAy/7/2///7///r/z/1AuBg/69SAH/V9T/2/3AB/6/qChAF
  'my taken: king-of-spades': /4As/rAw/+/8AtBbACBy/+/+AA/vAEAT/6/wBGAR/nANAA/+Ae/8ADAAAC/k/L/9
  'my taken: nine-of-clubs': AEAZ/8/9AEAKBHAZ/2AP/6/0/x/w/4/2AA/zAN/5/2Al//ABAoAGAC/0/y/8+1/x
  'my taken: nine-of-diamonds': /9/fAG/vAHAIAzAZAJAf/2ABABAY/3/rAEAIAf/Q/6/kAL/lAV/y/w/y/yAT+z/+
  'my taken: nine-of-spades': /4/l/w/xAKAD/HBEACBQ/tAC///3/+AD/6/xBjAR/z+r/7/n/F/+///x/z/0/4/x
  'my taken: queen-of-clubs': /3/f/8/K/7/1+wBv/6CH/9AM/9//AF/1AKAMBt/5AD+1/5+7+i/2AI/1/8AS/KAH
  'my taken: queen-of-diamonds': AJAAAI/r/7ABAKBf/6Bx/4/7/9AL/7/4/0AQBT/a/5/K/+/c/Z/1AGAK/vAH+y/5
  'my taken: queen-of-spades': /+BH/5E/AA/yL5wa/6s0/6/oAD/4/6ARAG/uvHBQ/iM//vJZMqAMAC/vAA/j///3
  'my taken: rank >= 1': /7+t/z+3/6/+AI/3/8/0/5/2/6/+/5/5AA/s/5Ah/w/9/6AA///9/8/5/4/YAW/2
  'my taken: rank >= 10': /6/e/5/h/3/4AF/3/+/v/4/3/9///3/3AA/w/oAi/xAD/4ASAJ///9/5/+/VAb/4
  'my taken: rank >= 11': /6/j/y/pAA/+AM/a/+/T/3/1/+/6/3/6AA/z/YAr/xAU//AsASAC/9/+/4/VAd/4
  'my taken: rank >= 12': /5/v/xALAA/4Ak+mAA+Z/7/3/5/3/4/6AB/w+fAt/uA0/2BIA3/4/9/3/+/aAc/y
  'my taken: rank >= 13': /2/r/3/J/7AA/MBF/8BD/8/+/3/4ABABAK/2A5Au/2+v/6/G+7/7///2/z/kAj/7
  'my taken: rank >= 14': AD/j/z/E/3/3++Ae/7AjAB/1/2/+AA/1/8ABAXA3/z+4/8/e+y/+/8/4///qAxAA
  'my taken: rank >= 2': /8+t/1+3/8/7AF/2/7/1/7/1/5AC/9/7AC/v/5Aj/v/+/6/+/+/8/7/7/6/bAW/2
  'my taken: rank >= 3': /++t/2+1/5/5AG/0/8/w/7/4/6AC/7/5AA/t/3An/x/7/5ADAC/+/7/9/6/cAd/4
  'my taken: rank >= 4': /5+s/1+5/5/6AC/2/5/z/8/1/6AC/4/4///u/9Ag/v/7/5ACAA/6/6/8/9/bAf/4
  'my taken: rank >= 5': /7+v/0+7/9/5AA/5/5/y/7/2/5AC/7/4///w/6Ab/x/1/7AD/6/8/5/7/9/iAg/4
  'my taken: rank >= 6': /++1/4++/8/+AF/7/5/z/9/z/8AB/7/4///u/3Ae/x/5/9AE/+/7/4/+/6/iAX/3
  'my taken: rank >= 7': /9++/3/H/5/6AE/5/5/y/8/z/+AC/9/6AC/y/1Ae/t/4/7ADAC/+/8/+/8/dAW/4
  'my taken: rank >= 8': /8/M/4/M/6/9AI/2/+/x/5/1/6///8/6AC/t/vAd/s/5/4AJAH/5/4/9/7/bAW/2
  'my taken: rank >= 9': /5/V/2/Z/8//AJ/6/6/0/5/5/6/6/5/2AB/w/rAm/zAB/8AUAI/9/9/7/7/XAT/1
  'my taken: seven-of-clubs': AHAH///NAJ/2AD/7AC/y/8/8AA//ALAH/6AGADAAAA/4/wACACAE/2/0ALAH///0
  'my taken: seven-of-diamonds': AG/MAR/RAJAJ+9AZ/xAnAKAF/6AT/9/q/y/6AZ/x/t/K/7/X+4/y/6/x/8/6Ab/9
  'my taken: seven-of-spades': /5/KAD/g/6AG/PBh/yCQ/7/+AC/1/3/wAC/6B0+9AK/p/4/E/C/y/wAB/7///dAG
  'my taken: six-of-clubs': /7/4AE/6/8/3BjAU///4ANAE/5/5ALAOAHAN/+/SAMAlABAOAoAA/zAH//AL/SAC
  'my taken: six-of-diamonds': /6/d/9/3ALAF/bAQ/3AP/7/3/xAK/+AGABACAb/q/7/6/6/v/nAC/4//ACAO/6AG
  'my taken: six-of-spades': ADAV/8/3AI/6/OBOAKBj/1/yAG/6/9///8/tBSAe/6/X///Q+6/3/3AKAE/5Ac/+
  'my taken: suit 1': /7/O/8/KAAABAaAv/7An/4/4/5AA/3/9AC/2Ay/g/z/x/+/n///7/5/8/4/j+t/8
  'my taken: suit 2': /4ASAC/pAB/4AHAo/5Aq/9/7/3AS/+/w///6At/T/9/o/8/e/5/5/4/////1/Q/5
  'my taken: suit 3': /79R/3+nAFAD+b9O/29D/0/z/7///9/z/3/y9ICu/0+p/7AH/M/4AC/9/y/rDT/7
  'my taken: suit 4': /5/c/tAF/5/4A7/i/5/f/9/w///u/+ABAE/q/SAY/yBp/3AuA0/9/7/9/+/r/1/5
  'my taken: ten-of-clubs': /z/k/6/8/+/2AuAcAKAp/7/5/4/xAH/4/y/tAD/0/m/9AF/9AK/3/7ABAH/n/P/9
  'my taken: ten-of-diamonds': /9AJ/1/1/7AKAwAZ/wAqAG/w/4/+/0/5/7ACAw/b/+/o/v/hAM/8ABAB/6/8+z/4
  'my taken: ten-of-spades': AE/l/4/SAE//+3BZ/7Bn/1/4AA//AI/8/3/3BJ/0/y/J/5/g+q/0AJAI/5AM/tAJ
  'my taken: three-of-clubs': ANAF/t/r/7AEAIAQAAAH/0AB/6/4/yAOAK/1/zBDAI/9/4ALAFACAL/9/2AJALAC
  'my taken: three-of-diamonds': ///xAK/1AFAC/hALAJACAB/3/6AD/4/yAI/8AJAd/yAC/x/z/s/2/0/zAHAGAH/4
  'my taken: three-of-spades': /0/z/7/zAC/4/IBo/0B7/vAEAGAI/8/uAEAJBZAO///T/w+w/EAJADAB/4AMAl/+
  'my taken: two-of-clubs': /6///6AU/3AACEA2AAA7/1/wAEAJ/4/0AGACBF+sAIBA//AQBPAB/zAJ/x/99Q/7
  'my turn': /5/2/5/9AF/5AFAgAFAf/3/7/1/8/4//AA//As/k/+/m/6/w/4/2/2AC/3/T/a/1
  'own distance >= 1': /+ACAE///7/4AJAV/9AV/z/3AA/+/0///4/6AM/bAB/0/5/yAA/1/5ADABAK/e/9
  'own distance >= 10': AA//AB/9/9/9//AN/7AS/7AB/9AC/1AC/+/xAU/YAA/p/9/7AB/4/1AD/+AC/p//
  'own distance >= 1024': /5ACAAAaAE/2Ac/b/9/OAAAQAE/y/+/+AA/++mAo/sBKAFAtAs/xAD/4AF/rAZ/+
  'own distance >= 11': /6///4/8/3AFALAX/7Ac/8/3AA/6/3/4/4/+AZ/YAB/l/0/+/8/z/+AD/6AA/q/4
  'own distance >= 112': /7/1/1AR/6ADAZ/d/7/m/2/+ADAA/2AC/9/v///s/3Ar/+AVAk/3/4/1/0AE/z/x
  'own distance >= 12': /7/8/+/8/8AAAFAXACAX/8///2AAAAAA/3/xAg/a/3/q/3/8/2/8///9/0AC/o/7
  'own distance >= 128': /8/z/7ANAC/2AV/V/5/n/2/1/5/2/5/5/9/x/9/0/wA0ABAVAiADAE/9/9/3/z/z
  'own distance >= 1280': AE/+ACAk/1/zBV/n/9/P///5/8ACAE/8ACAE9jAn/+BPAEAUAb/1/8/5/zALAl/w
  'own distance >= 13': /9/+/7/7AD/+AFAQ/7AZ/7AC/1/+/4AD/6/4AS/hAF/p/3/9/+/0AC///6AF/k/7
  'own distance >= 14': /6AD/3/8/8AAAIAW/9AT/2/6/9AA/0/3/+/7Aa/hAE/q/6/z/8/4/4/3//AE/o/7
  'own distance >= 15': //ADACAAAD/9AKAV/0AQ/9/3ADAA/3///5/9Ad/gAD/nAD/5/5/2/7/3//AB/mAC
  'own distance >= 1536': /5/3/wAJ/6AJAzAF/0/h/3/3AI/5AAAM/4/594AC/1Ax/0AK/nAGAB/5/+AIAa/w
  'own distance >= 16': //AA/7/9/2/6ACAU/0AZ/+/9/+/2/2AD/1/3AT/g/2/p/9/9/7/1/+/+AAAG/p/1
  'own distance >= 160': /8AD/+AX/9/9Ap/K///T/8/5///5AC/2AF/0/r/6/yA7/8AgAs/6/+AE/2/z/v/v
  'own distance >= 192': ACAA/5AY///3Ax+8/8/d/7////AC/z/9AG/2/q/8/uBM/8AkA9/1/1AB/8/5/u/1
  'own distance >= 2': /5/+AD/1/4/8ALAV/6AU/z/2AC/8AC/3AB/3AR/W/7/1/2/xAG/0AB/+/0AC/jAA
  'own distance >= 20': ACAC/+/7/4/6ADARACAW/3/6/6/1/3AC/3/7AX/bAE/u/8/9/+/9/3AB/1/9/j/7
  'own distance >= 224': ///5/uAe//ADAq++/7/F/2///9AA/7/+AL/7/g/9/xBZ//AwBD/+///0/6/v/z/1
  'own distance >= 24': ///1AC/3/4ADADAUACAb/8/7/9/3/7/9/8/4AT/e/2/5/0/9/6/+AA/2/5/8/pAB
  'own distance >= 256': AA/9/9AuAAABA0+w/4+5/8/6AB/x///0///4/eAN/kBjACBEBOAC/3AC/0/sAA/v
  'own distance >= 28': AA/5ABAI/5AFALAJ/2AI/////9/7/0AD/0/6AZ/YAE/+/7/9AC/6/5/6/7/+/j/+
  'own distance >= 3': /7AD///2AAAAAIAM/8AP/0AAADAB/1/6///+AT/fAC/1/9/4/8///6ABABAG/p/6
  'own distance >= 32': AD/8ABAD/1ACARAF/+AD//ABAD/2/4/4///0AN/YADAA/0AG///3//ABAA/8/g/7
  'own distance >= 320': /6AL/xAoAGAAAu+6AA/RAC/7/9/8/y/8AF/6/mAM/tBn/4BTBF/9/6/5AC/p/+/x
  'own distance >= 384': /5AG//Ac/9AEAi/VAF/V/0ACAAAC/9/9AF/y/gAP/wBR/2A4A5/1/8/9/9/x/6/y
  'own distance >= 4': AF/8/6/5ADAEAJAJAAAO/y/6/8/7/7AB/5/0AT/c/3/0/8/2/+/z/6/9/+AL/l/3
  'own distance >= 40': /5/7/+AH/3/3Ad///+/9/1AB/9/5/7/1/2/2AD/b/1AM/0/8AJ/6AA/7ADAA/j/5
  'own distance >= 448': ABAX/0AY/+/3AO/W///VACAA/1/0AC/0AD/1/mAO/zA4/6AsAhAD//AB/7/6AO/0
  'own distance >= 48': AB//AAAK/8/6Ah/2/7/5///3/9/3/z/7/2//AB/d/6AW/8AEAO/+/+AD/1AI/e/7
  'own distance >= 5': /+ACAD/7AE/4AQAQADAU/2/3///4/0/+/3/2AN/h/3/x/5/+AA/5/1AA/+AJ/r/2
  'own distance >= 512': //AU/yAZ/+/2/4/aAA/m/5/5/3/1AE/8/+/8/oA9/tATAAAkAP/2/5/+/0/+Ax//
  'own distance >= 56': /9AD/8AL/8ACAh/z/4/4/5//AC/7/2AB/+/4AF/f/2AW/3AMAc/5/5/8/3AJ/l/y
  'own distance >= 6': //ACAB/7///6ALAL/7Aa/7/3/8AB/6/9/8/4AW/Y/6/yAA/3/2AAAB/+/6AK/k/2
  'own distance >= 64': /6/+/4AQAAAEAq/v/+/v/1AC/2/5ABADAC/4/2/m/4AY/6AOAb/1/3/4AAAH/k/6
  'own distance >= 640': /7AT/tAr/9/1Ap/XAD/H/6/0/y/5/+//AJ/w/EAT/tBZ/3BBBDABAF/+/z/zAW/0
  'own distance >= 7': ADACAB/1/+/5AIAN/7AS/8/1AC/6//AC/6/1AX/WAF/v/5/3/6/3/+///6AC/i/8
  'own distance >= 768': AGAQ/1ArAE//A0/PAA/A/y/5/z/9/9/3AC/7+5A0/0Bf/8BJBL/3/z/y/x/1AW/3
  'own distance >= 8': AE/6AA/3/8/5//AR/+Ad/z/2/6AA/+/3AAAAAU/aAD/w/4/5/1/8/6AA/3AM/lAA
  'own distance >= 80': AFAM/1AN/2/9Ai/b///q/y/4/+//AB/4/+/0/5/e/wAk/8AQAo/8/5AE/5AD/pAA
  'own distance >= 896': /1/8//AmAE/1Af/jAE/W/5AMAF/0/0/3/3/2/CAr/wBP/8AuAz/0/y/9AB/9AX/0
  'own distance >= 9': AAADAA/+AE/5//AM/9AT/6AA/9//AA/8/0/5AY/Y/4/p/9/6/+/9/1/+/2AE/rAB
  'own distance >= 96': AB/x//AMACACAi/Z/8/u/5///3AA/7/2/5/yAE/l/8Aw//AYAm/9AB/9/7AR/vAA
  'own score >= 1': AFAA/0/u/8/+/rAN/5APAC/3/3AD/+AAAA/+Ai/d/8/w/6///+/4/4AA/1AC/x/8
  'own score >= 10': /3AB/z/8ACAE/rAA/9AH/2AAAC/9/2/7AA/+Af/9/wAL///+/5/3AC///6/t/1/w
  'own score >= 11': ACAH/+/3ABAC/4/6/2/+AB/8/6AF/0/6AC/uAWAJ/pAE/9/5AB/5AFAE/2/q///4
  'own score >= 12': ACAE/5/yAB/5/vAA/6AH/+/4/7/8/yAA/+/vAUAN/m/8AEAF/9/y/8/1/+/wAF/4
  'own score >= 13': /8AE/3/6/5AC/g///+/8/2/6AE/3///4/4/9AXAX/s/0/9/+/0/2/7/5/8/1AU/5
  'own score >= 14': /3AM/9/2//AB/i/2AC/7/+AC/+/5/7/3AI/vAIAg/4/z/9AD/x/1/2/0AC//Aj/6
  'own score >= 15': /8AC/y/5AF/6/TAFAFAQ/8/+/0AA/8/+/3/xAgAk/u/x/6/8/xAB/4///5/8Ad/v
  'own score >= 16': /0AF/1/zAC///YAN/1AQ/3/9//AE/1/5/4//AVAX/r/p///z/o/4/7/+/3/1Ai/5
  'own score >= 2': /6AO/7/9ACAF/3ANAAAZACAD/4/7/2/4/5/1Ad/e/6///+/4/1AA/5/4ADAK/i/1
  'own score >= 20': /0AO/9/9AFAB/TAZAEAaAC/+AAAB/7/y/8/+AgAS/x/ZAG/y/j/5/0/+/4AFAS/4
  'own score >= 24': /1APAB/9/5/5/IAc/zAY//AJ/1/7ABAA/4/yAxAN/x/c/1/u/q/6/4/3/y//AH/1
  'own score >= 28': AB///+/+/3AA/pAjAFAb///2/7/4/4AA/8/4AYAQ/v/m/2/k/sADAA/5/y/t/6/6
  'own score >= 3': ADAQ/6AA/5AC/0AM/+AP/7AA/1AE/6/9AB/zAm/i/z/4/7/2/4/0/+/4/2/3/k/3
  'own score >= 32': /8ALAB/1AJ/3/iAm/1AYAGAE///+/7/3ADAEAX/9/1/jAH/c/o/1AD/6/7/4/9AB
  'own score >= 4': /5AO/1/5/2/8/pAM/3AQAC/9AEAA/zAC/+/0Ak/e/2/4AD/v/8AA/+ABADAC/i/5
  'own score >= 40': AF/wAEAC/5/+/PBA//Ax/1AAAGAFABADAF/1AYAR/1/L/6/J/Y/2AA/4AEAI/4AD
  'own score >= 48': /4AAAG/r/8/6/SA6ALA3AJAB/3AEAG/yACAIAgAB/+/O/8+y/A/0/4/4/0/6Aa/4
  'own score >= 5': /8AK/8/u/2AG/sAL//AY/2/5/1/5AB/yAB/wAi/k/r/0AB/x/3/+/5/9///8/0/x
  'own score >= 56': /z/t/+/j/4/0/WBVAKBa/3AHABAJAH/2AC/+AE/6AM+5/6+O+h/0/6/5/yACATAG
  'own score >= 6': AFAB/9/5/5/5/nAPACAR/6/+AC/0/1/5/4/9Ae/5/w/9/1/4/w/z/6/4/4/1/t/1
  'own score >= 64': AJ/3/6/z/+///rBrAKBZ//AP/7AH/v/uAMAJ/m/6AN+3/8+I+M/3/5AE/5/7Ai/+
  'own score >= 7': AEAB///7/6/7/uAF//AX/0AB/7/8/1/+/5/zAb/3/p/1AC/x/3///8/1/4AB/3/x
  'own score >= 8': /9/7/w/6/1/8/5/9/7AF/9/5/5/4///xAE/+AX/0/rAD/2/0/6/2/9/6/3/8/z//
  'own score >= 80': ALAK/3/7AF/8BIB1AHA+/wAD/4AFAC/u/+AJ+0/VAM/WAI+2+zACABALAIAP/e/6
  'own score >= 9': /8/1/4/zAFAA/vADAAAM/5AEAA/7AC/5AE/+ARAH/o//AE/4/6/y/2/2/8/0AA/7
  'rival distance >= 1': /7AG/6AA/2AFAOAL/+AO///7///9/+/5AA/0AO/e/4/zAA/4ABAA/1/+//AL/p//
  'rival distance >= 10': /4AD///9///9ATAa/+AZ/4/9AD/5/7AA/1/8AV/TAC/w/2AE///5/8AA/8AP/aAD
  'rival distance >= 1024': AGAd/8Aj/4/5CU+sAJ+JAE/k/1/vAGAL/1/x+Q/B/7BzAEAfCE/4/4ADAJ/f/DAC
  'rival distance >= 11': AEAF/8/+/8/5AIAX/2AdAB///8AAAA/6/6/7AZ/OAC/u/+AAAD/6/1AE/6AK/a//
  'rival distance >= 112': /6AP/4ABAC/1ALAaABAL/+/0AFAF/9/1AG/4/tAa/+AD/0/6/y/xAA/1/9/3AB/8
  'rival distance >= 12': /4AH/2/8AC/3AGAS/7AZ/9AC/2AC/4///9/9Aa/G/9/8/+//AJ/0/4/+//AJ/IAE
  'rival distance >= 128': ADAI/8ARAG/6AQAY/2AN/z/0AA/6/0/2/7/9/2Af/7AE/2/1/3/5/1/8//AMAK/7
  'rival distance >= 13': /6AD/5/8///3ALAa/+Aa/0/+/3AB/2AB/7/3Ac/MAB/z/6//AI/0AB/1/8AD/PAB
  'rival distance >= 14': /9AM/9/4///3AIAT/+Ab/4/3/6///+/1AA/2Ab/fAA/1AA/+ABAA///2ADAI/X/6
  'rival distance >= 15': /4AHAA///+/4ALASADAR/8ADAAAB/6/8AC/0Ad/WAB/8ACAHAJ/2AA/1AAAK/U//
  'rival distance >= 16': AFAF/9///+/4AKAW/9AQABAD///7/7AC/2/4AR/dAE/7/7ABAA/4/9/2ADAR/R/9
  'rival distance >= 160': AAAO/8AcAG/4AaAQ/7/8/5ACAA//ACAE/5/9/aAZ/5AB/7/4/9/y/5AAAEANAC/5
  'rival distance >= 192': AEAW/8AV/5/9AmAU/4/+AE/zAE/8/z/2/4/+/QAn/9AAAE/l/8/0/7ADAAAOAIAG
  'rival distance >= 2': AC/6/9/3/9/9AWAJ/2AR/9AA/8AC/0AC/z/0AO/ZAA/7AB/3AB/5AC/1/8AE/f/4
  'rival distance >= 20': /3AAACAEAA/8ALAT/+AUAB/8/9/+AB/6/4/7AU/U/+/9/2AUAH/1/8/5ACAM/Q/5
  'rival distance >= 224': AEAVACAhAFAIA5APABAA///9AA/0/1/5/9/2/LAW//ALAD/oAE/5/5AE/2AW/1/6
  'rival distance >= 24': AFAD/9AI/5/7ASARABAY/1/+/9/8AB/2/z/8AV/UAGAE/5AKAFAA/7AD/7AN/P/5
  'rival distance >= 256': ADAP/6Ab/5/+A5AX///4/9/8/2AFAFAI/0///KAPAHAHAF/lAA/6///2//Aa/8/5
  'rival distance >= 28': AAAG/+AC///4AUAR/0ARAAAAAE//AA/4/7/yAP/gACAI/2ANAE/+AD/9ABAG/O//
  'rival distance >= 3': /9AAAA/5/8/4ALAPADAN/9/0/3/6/9AA/9/8AY/VAB///+/2/7/6/6/4/9AJ/l/4
  'rival distance >= 32': /6AF//AB/6ACATAQ//AQ/2/4AB///6/9/0/5AF/mACAC/6ATAN/+ACAB/7AS/RAD
  'rival distance >= 320': ADAg/7AV/2/3BJAW/+/6/7ACAF/5ADAI/0//+9/9AMAH/3/mAI/5/7/7/3AZ/5/9
  'rival distance >= 384': ADAl/5AUAEAIBVAGAB/f/1/z/1/9ABAL///2+cAEAGAW/3/lAL/6/0AA/7Aj/3AH
  'rival distance >= 4': ACAC/+/x/8/3AMAQ/2AU/3/1AD/6/2/9/+/6AS/f/6/7/7/1/2/y/4/2/3AB/s/5
  'rival distance >= 40': /6ANAEALAA/7APAWADALAAAE/4///0/3/9/9AI/j/8AGAEALAN/0/2/+/4AS/b//
  'rival distance >= 448': ACAt//AbAI//Bt/5/3/W/+/3/9/5ADAL/5/5+EAAAFAU///gAf/8/+AHABAW/w/2
  'rival distance >= 48': AFAHAHAEADABAQAQ/9AV/1///3AE/0AC/4/8AR/0/7/8/2AJ/9/0/3AB/5AJ/eAB
  'rival distance >= 5': AEAB/9/6AE/5AAAQ/3AW/6/2/3/5AB/1/9/7AQ/f/9/2/7/9/6/x/5///2AB/r/6
  'rival distance >= 512': /8Ax/7Ad/8AIBqAG/6/ZAF/4AD/0/7/9/1/y+J/4AKAf/5/oAN/yAEAHAFAN/r/5
  'rival distance >= 56': AFABADAI///6AKAbAAAS/+/4/1/+/0/4/4/6AH/1AG/8/8AF/2/3AC/6ACAO/e/3
  'rival distance >= 6': ADACAA/1/2ABACAO/4AW/8/0/9/2AA/2/5/8Ab/cAD/0AB/0/y/2AB/6AAAI/o/6
  'rival distance >= 64': /+AHAGAD/2/7ALAa/2AaAA/7AD/8/1//AA/2AL/tAFAC/1AN/5/3/5/2ADAM/r/2
  'rival distance >= 640': /3AE/6AKAH/7BMAH/7/tAG/6/5///4///6/++l/X/7AsAIAAAP//AI/7/+AE/dAA
  'rival distance >= 7': AD/9/9AAAB/+AEAO/4Ab///2/////5/5/3/3AZ/c/5/u/8/v/3/3/1/5//AM/i/5
  'rival distance >= 768': AB/9ABAW/1/7Be/zAA/e/y/7AE/6/6/4/7/3+s/WADAbAD/9Am/2AL/7AG/7/cAH
  'rival distance >= 8': ADAEAC/1/6ADAMAX/4Af/4/8/9/9/2/7/8/9AX/NAE/v/4AA///2/9/6/8AB/W/8
  'rival distance >= 80': /7AB/9AHADAAALAY/0AT/4/6/4AAAB/9AA/4/9AC/8/5AAAB/5/9/7/5/2/8/5/4
  'rival distance >= 896': AHAEAFAcAK/1B0/a/2+//7/9/8/y/+AEAC/++6/ZACBI/3ATBOADAK/4AC/0/Q/0
  'rival distance >= 9': AEAHAD/7/4AAASAV/6Ae/5ADAA/1/4/4/0/3Ac/HAB/8AB/3AE/8AD/5/0AL/T//
  'rival distance >= 96': AAAJAAAB///6ALAT/7AR/2/4/2ADAD/9/7/0/3AFABAF/7AE/2/1/4AE/9/3/8AB
  'seat +1''s points >= 1': /2/4AB/v/7/8/vAG/9AL/8/5AC/9AB/5///7Ac/7/9AF/1AC/0/2/4/3/8/3AD/2
  'seat +1''s points >= 10': /8AFAD/9AF/5/+AI/8AB/9///2/6/1AFAIAAAH//ABAAAE/+/+/y/6/3AAAKAG/8
  'seat +1''s points >= 11': ACALAE/9ADABAAAFAEAI/+//AB/6/8/3/7//AIAJ///5ABANAC/+/5/8AEAH/9/+
  'seat +1''s points >= 12': /+AA/+/9///3AK/9/9/+/3/4/7/zABAEAA/9AAALACAA/2AO/+/8/2/2/5AFAC/z
  'seat +1''s points >= 13': AGAF//AJ//AHAI/3/9/+/9AC/+/5AC/9AH/+/2AG/8AF/3ADAM/1/7AF/6ABAAAC
  'seat +1''s points >= 14': /1/7ABAA/6ADAB/r/7/2/7/5/9/6/z/+AF///yAa/3AF/9AIAI/8/6AB/2ACAN/z
  'seat +1''s points >= 15': /8AD/5AJ/9/7/6/v/6/u/0AF/4AB/z/7/4/8/1Ad/1AHAEAOAKADACAEAAAJAT/0
  'seat +1''s points >= 16': /6AE/3AD/9ADAF/xAB/0AB/5/+/z//AF/4/2/1Ab/6AG/8ARAJ/9/2AG//ANAWAB
  'seat +1''s points >= 2': AC/2AC/8/4/7/uAC/3ACAC/5AD/4/4/5/+/4AM/+/0//AAAJ///3ADAE///1AJ/+
  'seat +1''s points >= 20': /9AV/1AHAE/9/8/1/+/u/3//AC//AA/3AC/7/qAr///u/4AA/4/1/0/4/4AJAw/y
  'seat +1''s points >= 24': /7AB/7AK/+/7/h/4/1/yABAF/5/+/8AB/2/3/0Ay/6/1AHAS/z/5/0AG/2/9Az/y
  'seat +1''s points >= 28': AC/9/5/7/5/2/x/mAD/oAAAC/6/7/6/7AJAB/zAY/vAZ/9AZAGAA/z/+/9/lAnAF
  'seat +1''s points >= 3': /8/8AD/8AA///oAFADAO/9/+/4/+/6/5/7/4AcAW/0/7/8///3/z/+///3/0AO//
  'seat +1''s points >= 32': AI/m/5/8AGAH+9/5/9APAAAA/5/zAA/4/7ADAXAL/4AA/7AK/nAE/+AF/7/eAk/2
  'seat +1''s points >= 4': AC/0ACAA/+/+/rAP/3ANAC/3/+/7AAAFAG/zAQAF/wAA/6AG/2/6/9AB/3/6AX/4
  'seat +1''s points >= 40': AD/0/9/7AEAA+7AEAIAK/3AB/+AD/8/7/9/5AqAL/1/u/5///m/0/z///9/+As/4
  'seat +1''s points >= 48': AGAT/3AP/7AB/I///4AVAH/pAD/yADAC/0//AfAT/x/j/8/0/8/+/9AI/zAEAr/4
  'seat +1''s points >= 5': AD///+AD/2/5/yAC/6AP/4/0/7/1/1/+AA/1AK/+/+AK/8ALAB/+/5/6/5/9AB/9
  'seat +1''s points >= 56': /6/5/7Al/6/++6/j/1/2AE/8AJ/5AAAH///yAqAL/oAJ/8AA/9/+AA/z/2/jA3/0
  'seat +1''s points >= 6': /4///1ADAB/4/5AFAFADAC/9/9/9AD/3/7/2AMAA/xAH/2AL/9/2/8AD/6/9AH/3
  'seat +1''s points >= 64': /3/2AD/0//AM+k/DAE/VAC/9/4/5/0/8AD//AZAB/0Af/+/iAGAE////AL/kAj/4
  'seat +1''s points >= 7': /4/6/4/9/6/6AFAB/8/+AAAE/9/6/3/+/6/7AO/5/3AQ/4AT/9/0AD/6AD/5////
  'seat +1''s points >= 8': /5AJ/5AF/3ACAEAAAA/3/9/1/3/3/9/2/6/wAE/0/0Ab/+AYAO/6/7//AC/+/y/0
  'seat +1''s points >= 80': AE/n/u/pAG/89b/tABAQAE/q/6AI/8/9AN/2BBAcAD/V/5/F/r/3/7/0AH/5BA//
  'seat +1''s points >= 9': /4AD//ACABAAAF/5ABAD/yAD/1/0/+///4/9AE/4/wAR/+ARAJ/6/8AA/7/6/2/7
  'seat +1''s taken: ace-of-clubs': AC/9AC/xAH//AJ/dAD/WAF/4/3AH/9AAAF/2/Z/2/6/+AFALAVACAG/1ABAHAD/8
  'seat +1''s taken: ace-of-diamonds': /6AP/1AT/3/5/3AR/5AB/6AC/8AF/3//AN///wAEAS/0//AR/6/+/zAJ/4ADBBAL
  'seat +1''s taken: ace-of-hearts': /z/h/9AZ/3AJB9AHAM/5/9/6AI/yAN/8AH/+AJ/G//AGAKAVBV/5/1AI///2+BAJ
  'seat +1''s taken: ace-of-spades': /5AL///0AI/6/m/v/+/mAJAJAC/7AC/4AJAD/qAK/5/f/0AM///z/5AN/2/6BG/x
  'seat +1''s taken: eight-of-clubs': /1AJ//Ad/4AB/1/7/8///1/y/0/y/x/x/5/s/pAX/9/m/7/4AMACAC/2AHACAS/2
  'seat +1''s taken: eight-of-diamonds': AH/lAHAL/2AF/o/x/3/3AD/+AAAAAEAL/6/w/xAg/7/v/+/3/p/+AF/1/0/sAy/9
  'seat +1''s taken: eight-of-spades': AIANAMAHAFAA/2/1/+/jAFAGAAAN/4/5/6/6/nAEAAAI/4AV/+/8//ANAO/wAmAF
  'seat +1''s taken: five-of-clubs': /5/q/6/2AMALAjAn/7Ae/y/+/5/7/1/s/8AIAI/SAA/XAG/l/0AG/0AFAGAA/j/4
  'seat +1''s taken: five-of-diamonds': ACAPAOAM/7/3AE/6AM/zAK/7ANAJAH/4AF/6/3/1ABAFAG/pAC/q/8/3ABAOAP/+
  'seat +1''s taken: five-of-spades': /7AFAKAV/0/+Am/0/7/0AO/8/+AB/4AEAJAD/+/tAEBDAJAqAe/6AF/9/0/zAFAN
  'seat +1''s taken: four-of-clubs': AJ/0AI/1/2AFAdAGAJAD/7/+AEAE/9AFAE/6/z/S/wAs/9ARAOAGAJ/2AIAM/R/3
  'seat +1''s taken: four-of-diamonds': AMAIAH/v/3AKAW/v/5/z/9/7AD/8/6AHAC/6/l/7ADAKAAACAGAH/0AB/0AG/5AG
  'seat +1''s taken: four-of-spades': /z/t/2/6/0/7AW/uAN/iAI/8AJAB/8/9ANAJ/oAB/2Ah/8/+ALAC/xAL/x/4Az/0
  'seat +1''s taken: jack-of-clubs': AFAK/5AQ/4AGAI/z/8/n/zAFAEAH/2/7AE/sAI/y/1AE/1ATAbAH/z///+AHAUAE
  'seat +1''s taken: jack-of-diamonds': /8AV//AIAL/4/6/k/2/l/4//AMAEACAJ/6/v/+AI/1AG/0/3AR/vAHAEAD/2AM/1
  'seat +1''s taken: jack-of-spades': AKAPAM/7/+/8Ac/b/2/nAH/3/8AP/1/wAGAJ/VAFAAAlAIAbAO///7AAAD/6/m/9
  'seat +1''s taken: king-of-clubs': AIAE//Ai/7/0/g/QAG/Q/6/t/3ACAHAB/0/x/aAQ/2/m/zAQ/9AB/wAH///sA/AA
  'seat +1''s taken: king-of-diamonds': //AB/yAUAB/3/c/7AD/8/7///z/t/5/6AFAC/i/y/4/WAKAB/0/9AE/9/1/wApAF
  'seat +1''s taken: king-of-hearts': AI/z/8AX/zADBl/2AO/hAL/0AQAD/2AD/0/2/v/WAF/g/+/0BCAA///6AIAF+9/3
  'seat +1''s taken: king-of-spades': AN/1AS/z/8ACAf/hAC/IAC/8AG/6/4/6/8///I//AFAc/4/i/4/6/7AN/+AGAfAJ
  'seat +1''s taken: nine-of-clubs': AL/+/x//AAAM/XAgADAh//AJ/0/4/1AB/8/9AT/6/2AUAD/j/y/9/xAA/8/5Ai/5
  'seat +1''s taken: nine-of-diamonds': /z/u/zAG//ALAa///5/8/z/9AIAEAAACAM/+AC/hAC/v/x/wAE//AD/1/4AB/vAB
  'seat +1''s taken: nine-of-spades': AL/5//AAAMAMAW/o/4/7/6ANAF/+AI/7AIAFAB/zAEAsADARAXAEAJAMAD/q/d/2
  'seat +1''s taken: queen-of-clubs': AGAT/9AQ/9AMAQ/1/9/VAHAEAHAIAC/7AE/1/fAEACARAFAhAm/0/8/3ABAIAb/3
  'seat +1''s taken: queen-of-diamonds': /1AU/0AW/4AMAw/N/8/B/2/7AF/x/+ADAF/8/NAT//AyAAAeAu/x/0/3AG/7/2AD
  'seat +1''s taken: queen-of-spades': AC+9AA9qAC//6fFD/4Gf/6AU/4AYAE/0AHAEFe/YAS5o/+8G7E/rAQAOAPAZ/e/5
  'seat +1''s taken: rank >= 1': /9/ZAB/O/8ACARAH/9AFAA/////+/4/5/7/zAF++/7/6////AP/z/8/+/5AA/Y/6
  'seat +1''s taken: rank >= 10': /+/z/6/z/+AAAM/9///+/+/7/7///7/3AA/u///j/4/Z/9ABAM/4/+/5/9//AS/8
  'seat +1''s taken: rank >= 11': /6/z/+/v/9/+AE/+AA///5/6/5/+/8/8/+/y/5/b/7/D///5AG/w///4/8/1AfAC
  'seat +1''s taken: rank >= 12': /8/n/7/yAA/+/1AQ/8AN/////6/+/+/6/3/w/7/aAB+uAE/o/x/yAD///5ABAu/7
  'seat +1''s taken: rank >= 13': /2/y/8AJ/2/9AK/n/3/eAA/3AB/9///8/3/v/X/q/+/gAAAcAT/5/8ACAC/3BcAA
  'seat +1''s taken: rank >= 14': AG/yACAE/z/9AU/o/9/j/4AH//AG/y/zAB/+/q/2AJ/p/7AhAf/tAHAD/9ADAd/5
  'seat +1''s taken: rank >= 2': /8/a///O/8AEASAF/8AE/////8/8/7/7/6/yAG+7/8/+/9/9AQ/z/+/+/9AA/Y/6
  'seat +1''s taken: rank >= 3': /7/OAB/T/5AAARAC/8AG///+/+/9/4/4/9/wAC+x/8/7///+AR/0/7/8/8/9/U/9
  'seat +1''s taken: rank >= 4': /+/cAB/Y/7ABATAB/8AA/9AB/+/9/5/7/8/vAD++/3/5/9/7AV/0/+/+/5AB/W/+
  'seat +1''s taken: rank >= 5': /9/WAA/f/5//APAE/8AH///9///6/8/5/+/yAF/E/3/1/+/8AP/z/8/+/7/5/U/7
  'seat +1''s taken: rank >= 6': /5/f///g/8ABAQ/8/9AC/7/9/+/7/6/9/5/w///N/4/yAA/4AS/1/+/7/4/3/Z//
  'seat +1''s taken: rank >= 7': /+/h///n/5AAALAB//AD/8///8/+/7/8/6/vAB/M/5/t/8/5AU/0/6/8/6/2/f/7
  'seat +1''s taken: rank >= 8': /6/l/+/t/4ABALAA//ACAAAB/6AA/+/8/7/wAA/Z/2/dAA/2AJ/z///5/9/6AF/+
  'seat +1''s taken: rank >= 9': ///p/8/v/9AAAMAB/8AEAA/7/9/+/8/7/9/1AE/E/6/i/+/1AK/4///7/+/7///7
  'seat +1''s taken: seven-of-clubs': AHAA/4AQ/5ABAvAB//AL/y/5AE/+AE/0AM/0AN/z/5Aq/7AaAp/yAJ/yAG/4/S/z
  'seat +1''s taken: seven-of-diamonds': AM/eAB/9/z/8A4/kACAAAJAGAE/tAH/8/+AIAT//ABA9/3AGAn/7/0/6AJ/0/G/3
  'seat +1''s taken: seven-of-spades': /3/9/2AP/9ADAU/7AN/uAM/5AIAG/+/v/x/2/4/8/1BUAEAZAY/7AO/0/5/k/XAB
  'seat +1''s taken: six-of-clubs': /4AE/4/v/yABAJ/8/9/7/1AM//AL/v///9/7/5/6/6ARAE/7AR/5/6/0AI/8/GAB
  'seat +1''s taken: six-of-diamonds': AK/mAM/r/z/3/8ACAJAm/4AKAIAJAM/+AAAFAKAAAJ/t/9/hAE/2AKAN/6/8/y/v
  'seat +1''s taken: six-of-spades': /3ADARAaAMADAi/a///DAM/6AIAQAJ/3/0AB/D/vAIAcAFARAcAJAOAJAHALAWAD
  'seat +1''s taken: suit 1': /+Ab/2AF///+AT/4AA/0/8/8/8/3/7/y/9/y/u/f/zAL/5ANAY/6AAAA/6AQAO/8
  'seat +1''s taken: suit 2': AE/8/6/xAB/7/1/6/5/7///8/5/9/+AC/+/1/4Ac/6/rAB/pAF/2/5/8/4/2Ar/7
  'seat +1''s taken: suit 3': /79AAG/yAA/5BdAxABA6AE/7AF///5/5AAABA47J/2/s///qBA/1///7/0/93Y/0
  'seat +1''s taken: suit 4': AA/4/9/c/7AH/rAGAAAQAEADAEAC/+/5/8//AK/0AIAIAMAB/k/3AFAF/8/qAfAD
  'seat +1''s taken: ten-of-clubs': AHACAHALALAFAy/3/5/rACAG/3/5/8AAAC///mAC/xAk/8ARAb/0/1/zAHAG/4/0
  'seat +1''s taken: ten-of-diamonds': /+AL/2AO/5/3/0AM/+AUACAH/0AB/5AIABABAEAb/9/X/6/1AA/+/+/+AOAFAXAH
  'seat +1''s taken: ten-of-spades': AN/6/yASAD/4AO//AH//AKAC/6AIAC/2/1/0AO/8/yA7AAATAV/9/6AEAC/1/sAA
  'seat +1''s taken: three-of-clubs': /x/p/+/1AB/7/kAGAN/y/7AF///7ACAGAOAI///v//AUAG/5ABAG/1/8/3AIAM/0
  'seat +1''s taken: three-of-diamonds': AK/zAJ//ABANAoAM/6/z/+/8/5/1AEAD/7AN/uAMAI/iAO/lAO/x/z/9ANAE/1/2
  'seat +1''s taken: three-of-spades': ANAGABAcAAAHAa/o/8/tAL/s/+AFAG/2/8/8/r/W/2AgAOAQAa/1/3/7/1AA/0AB
  'seat +1''s taken: two-of-clubs': /+ATAF/0/3AHATAOAAAN/xAF/1ACAG//ABACAE/l/sAW/zABAD/+/+/4/xAY/gAG
  'seat +2''s best following card in the table''s trick: rank >= 1': /3+5AG/ZAH/9AkAc/0An/1AG/5AH/4/9/3/8Af/IAMAqALAB/8/3AGAKAKAL+6/y
  'seat +2''s best following card in the table''s trick: rank >= 10': /9/IAM/sAN/3/ABW/+BjALAUAH/8/w/3ADAEBc/1AB/0AL/p/M/0AN/4AEAI/z/z
  'seat +2''s best following card in the table''s trick: rank >= 11': /0/C/8/yAEAI+eBfAFBc/6AW/z/7AJAI//ACBb/6AM/s/8//+4/8/6/5ANAW/uAF
  'seat +2''s best following card in the table''s trick: rank >= 2': AA+8AK/E/5/7AhAu/5Aw/6/6/0/+AA/3/9/8Ah/ZAFAoAQ/yAI/0AK/1AAAX+3/6
  'seat +2''s best following card in the table''s trick: rank >= 3': AH+3AK/Q/4/zALAn/7AuAH/8/3/4/6/1//AGAX/Y/+AoAF/5/4/8/1AB/2AJ++AF
  'seat +2''s best following card in the table''s trick: rank >= 4': /8+/AK/aAEAAAYAs/+AvAA/4/8/wAB/4ADAFAO/iALAgAM/s/2AF/8AAAKAb+8/1
  'seat +2''s best following card in the table''s trick: rank >= 5': /3+5/6/k/5AMAOAi/8AtACAHAC/6/+/8/3/6AS/ZAJAN///zABAB/5/+AKAS+8AG
  'seat +2''s best following card in the table''s trick: rank >= 6': /z+7/2/WAL/1/8A//4A//6///9/4///6AGAKAx/o/zACAN/v/p///4AD/7AW/N/v
  'seat +2''s best following card in the table''s trick: rank >= 7': AI/B/0/dAO/7/sAyAKBFAHAJ/5/x/8AG/5/zA+/yAJ/wAE/x/e/+AC/5/9AT/g/1
  'seat +2''s best following card in the table''s trick: rank >= 8': /z+4/z/v/9AG/eA8AGBFAA/6/4/3AEAJ/4AJBE/y/2/0AE/z/W/+AN/3/9AM/eAD
  'seat +2''s best following card in the table''s trick: rank >= 9': AI+/AA/k/////DBMADBX/8/9/2/6/zAKAK/0BG/v/v/3AG/s/H/+///zAEAT/2/6
  'seat +2''s points >= 1': /3AC/6/6AF/4AB/2/9AE/+/4/8/8/0AE///1ANAC/w/8AEAN/4/9/6AE/1/u/4/8
  'seat +2''s points >= 10': AA/6AB/3ABAA/5/7/6AAAB/+/8/7AAAC/6/9AAAv/1/8/2AI/3/6/1AA/0/1AS/+
  'seat +2''s points >= 11': AGAG/1/+ABAF/4AGAE/+/5AC/1/9/3/6AG/wAHAx/4/p/6AD/8/3AFAD/3/9AT/2
  'seat +2''s points >= 12': ADAJ/1/9AAAG/1ANAFAL/z/9/0/2ABAAAH/zACAt/8/u/6/3/w/0/6/3AC/5AT/5
  'seat +2''s points >= 13': //AF/9/8AFAF/1ATADAR/6///5/9AA/0AB/wAOAw/2/z/4/6/wAA///5/+/8AfAD
  'seat +2''s points >= 14': AFAC/+/+/6AE/wAQ/1AH/0/6AC/8/1/4AA/6AGAgAB/s/+/7/z/8/6///0AAAJAC
  'seat +2''s points >= 15': /3AN/1AJACAE//AKACAF/2/+/2AE/zAAAC////Ai/7/1/6/7/9/+AEAF/3ANAJ//
  'seat +2''s points >= 16': //AK//AFAEAFAPAE//AA/1/4AA/0/8AB///3/0Aj/+/4//AF/5/z/5/0/1AMALAA
  'seat +2''s points >= 2': /6AA/0/4/9AD/7/6/6AA/9ADAE/3AA/1/4/xADAD/vAG//AMAC/yADAB/5/5/9/8
  'seat +2''s points >= 20': AEAT/9AQ/8AHAPAP//AE/9/1/2/3AD/7AI///vAr/1/6AAAH/2/8//AC/8AGAc/9
  'seat +2''s points >= 24': AFAK/3AG/8AFAJAO/9AH/2/1/1//ACAA/8/+/uAi/+/z/2/6/5/8ACAEAAAJAQAB
  'seat +2''s points >= 28': /6/8AE/7AGAD/0Af/4ALAA/yAAAC/0/4AJAFAHAL/5/pAC/x/z/6AEAC/8AMAeAC
  'seat +2''s points >= 3': ABAP/1/6/5/8AN/8/+/4/y/7AD/+//AC/9/9AB/+/5AG/3ASAM/5/9AC/6/8/n/8
  'seat +2''s points >= 32': /3AH/1AN/6/7ALAN/5ADAC/3/6///3/4/6/1AD/xABAM/9ADAXAAAD/4/z/+/1AB
  'seat +2''s points >= 4': ADAD/5AC/3/3AB/6/9/3AA/8AA/3AC/4/7/2/5AQ/zAE/+AUAJ/8/6AAAB/2/7/5
  'seat +2''s points >= 40': ADAM/0AF/4/3//AOAGAI///r/9/wAH/9/8AA/7AIAH/0AJACAU/4/1AI/+ABAB//
  'seat +2''s points >= 48': ADAd/6/z/1AAAB/tAF//AG/2AI/x/5AB/8/3AMAK/xAW/3/rAK/8/8/0/2/y/6/5
  'seat +2''s points >= 5': /5AG/0AK//ADAC///9/4/4/5/6/2/z/+ADAA/6AS/5ADAAAQAK/yACAE/0/2///2
  'seat +2''s points >= 56': AF/9/z/s/4///j/WAF/p/2/nAFABAB/7AB/8AY/v/wAH/7/mAj/+/5/5/5/Z/8/w
  'seat +2''s points >= 6': AEAG//AD/7/3/+AA/9AC/+AD/9ACAD/+/+/2AFAe/+/+/5AR/5//AAAD/3/3AK/8
  'seat +2''s points >= 64': /0/qAE/YAFAH/P/o/2/gAE/o/+AD/z//AE/5AV/3AA/1/8/VAQAFAA/7/8AFARAK
  'seat +2''s points >= 7': AGAN/z/6/5AF/6AD/6AG/4/9/8/z//AAAC/1AIAb/zAJ/6AGAE/xAA/5///1AK/8
  'seat +2''s points >= 8': ABAE/7AE/9/8ACAN/7AKADAA/7AD/4/8AH/zAJAg/1/6/7AE/y///8/6/1/+AQ/5
  'seat +2''s points >= 9': /+AK/1/7/6/6AE/+/6AAABAE/6/5AA/0/8/y/5Av/x/8ADASAA///3/5AC/6AX/+
  'seat +2''s taken: ace-of-clubs': /4/p/3AN///0/VAJ/3AkAEAE/y/6AI/0AJ/zAlAX/2/xAJ/8/r/1/2/4ADALASAG
  'seat +2''s taken: ace-of-diamonds': AAAK/8ALAG/7/3AUABAD/5ABAJ/tAAAJ/0/xAPAiABAOAB/+/v//AA//AKAD/8AE
  'seat +2''s taken: ace-of-hearts': AN/N/5/jAF/yBc//AHAB/vAG/8/2/+ALALAFAN/eALBfAJAJBGAD/z/7AIAJ+HAI
  'seat +2''s taken: ace-of-spades': AFAEADAR/8/2AM/rAE/XANAGAMALAF/qAH/4/h/1AOAF/5AAAR//AA//AO/4AZ/2
  'seat +2''s taken: eight-of-clubs': AGAOAL/zAG/6/y/wAI/5AF/+AN/t/9AC/0/4/1ANABAKAB/9ADAEAC/3AKAWAbAI
  'seat +2''s taken: eight-of-diamonds': /yAF/tAOAKABAAAM/w/3///+AG/qACAH/5AG/+/2ADACAC///xAAAIAN/8/6AH/6
  'seat +2''s taken: eight-of-spades': AN/2/1AK/0//AT/UAM/n/0ALAM/y/+AJ/+AIAB/2/2AWAJAFAZAK/1/8//AF/sAD
  'seat +2''s taken: five-of-clubs': AI/zAE/+/2/3BJ/ZAJ/R/4ALAN///4ACAK///Z+s/7Bm/5AbBAAKAH/4/5AU+P/4
  'seat +2''s taken: five-of-diamonds': AIAQ/1/n/8AK/7AJ///k/5AAABABAA/9///7/l/1AK/xAJAA/wALAM/z/4APAUAJ
  'seat +2''s taken: five-of-spades': AKABAA/y/0/9BI+sAB+r/5/2AFAAALAHAC/4+7/q/4BS/5AfAyAKAF/5AL/n/Y/8
  'seat +2''s taken: four-of-clubs': AIAg/+/q/4/3AiAgAK/+AD/1/1/+AG/3AH/5/c/rAK/8/9/WAB/5ACAE/8/6AFAE
  'seat +2''s taken: four-of-diamonds': /2/y/9/p/6/y/TAe/7Ab//AS/6/3/w/4AB/6Ad/5AK/X/7/n/U/y/7AC/3/2AQAL
  'seat +2''s taken: four-of-spades': /7ADAW/8/0/1Ai/n/7/bAPAOAQAJ/6/4/1AJ/t/b/8AXAKAaAW/xAFAIAGAM/0/8
  'seat +2''s taken: jack-of-clubs': ABAmABAh/+AF/4///4/zAB//AF/v/1AG/y/9/fANAEANAD/8AC/x/9/6AC/1AgAI
  'seat +2''s taken: jack-of-diamonds': AGAJ/tANAEAJAa/t/w/W/y/7AH/2/z/1/8/5/OAL/2Ab/0/5AZAC/9/+/2/9AMAB
  'seat +2''s taken: jack-of-spades': AJ/fAAAD/3AN/5/aAC/jAMAE/9/wAH/+/2AH/e/8AJAEAIAN/+AA/1/5AC/wAi/2
  'seat +2''s taken: king-of-clubs': AK/4/wAL/9AAAW/e/8/Y/2AD/2/t/6ABAJAD/eAc/8AoALAUAS/0/+AE/8/tAZ/1
  'seat +2''s taken: king-of-diamonds': /+AaAAAD/+AB/dAL/6AMAC/xAKAE/x///8/1AUAmAQ/vAKAL/z/6AEAE/7AFAd/4
  'seat +2''s taken: king-of-spades': /5/zAL/2/+AF/T/nAI/0AEADAH/+AIAC/7AR/9/9AQ/VAFAF/g/zAEAHAOACAy/6
  'seat +2''s taken: nine-of-clubs': ANADAK//AIAGAS/z/2/l/2/xAL/wAD///6/v/g/zAK/+AAAPAe/9AD/3/8AUAK/y
  'seat +2''s taken: nine-of-diamonds': AFAY/5AJAA/3AI/6/y/sAA/yAB/8/zAA/4/r/pAFAAALAI/+AE/zAK/9/8/3AC/6
  'seat +2''s taken: nine-of-spades': AJ/nACAFAJ/0Az/u/2/kAL/6AS/6AA/+ADAC/5/4/yBTASARAp/y/0/2AE/6ADAB
  'seat +2''s taken: queen-of-clubs': /3AJ/8AO/3ALAU/FAI/LAA/6AJ/xAJ/7/+/6/sACALAT/2A1ArAH/0AM/4AMA7AC
  'seat +2''s taken: queen-of-diamonds': AFAJ/0AFAD/8/j/gAG/b/y/3AH/w/w/4AK/t/vAe/4AB/+/3/0/1/3/8AI/4AuAD
  'seat +2''s taken: queen-of-spades': AM++AK91/2AJ6/F5ALG+APAS/4/5AN/5//AQFj/CAh6qAQ8e6x/8AF/2//AT+7AM
  'seat +2''s taken: rank >= 1': AB/q/9/n/8AAAHAHAAAI/8/7AF/4AA/6/4/2AG+qAFAWAFAIAH/7/8/8/+AO/8//
  'seat +2''s taken: rank >= 10': AC/vAAAH/9AB//AM/3AM/+/+AD/7AB/5/5/0AN/9AI/5AH/4/4/9///7ABAMAb//
  'seat +2''s taken: rank >= 11': /5/pAAAE/+/8/zAY/3AaAB/8AH/4AB/4/5/6AY/5AD/w/+/i/3/9/9//ABAQ/9//
  'seat +2''s taken: rank >= 12': AA/o/5/+///+/zAf/2AkACAB/9/+///9AA/1Al/5AC/v///q/0/3AB/5//AJ/t//
  'seat +2''s taken: rank >= 13': /3/v//AdAB/4AR/2///4/9/+AD/0/6/8/2/2//AOAGAXADAbAZ/7/+/4/2AR/3/6
  'seat +2''s taken: rank >= 14': /8/5/1Ac/3AGAI/9/6AM/0/3/+/9AE/2/8/3ALAR/5AfAEATAPAG/2///6AC/s/4
  'seat +2''s taken: rank >= 2': /+/s/9/q/6AAAFAF/8AI/9//AC/5/8/9/5/4AG+pADAYAHAKAI/6/6/9/7AO/8//
  'seat +2''s taken: rank >= 3': /8/v///q/+/9AKAJ/9AH////AF/6/7/+/4/4AA+iAGAZAFAJAI/9/8///6AL/w//
  'seat +2''s taken: rank >= 4': AA/2/+/r/+//AGAP//AI/9/7AE/5///+/9/4AG+oAHAVAEAIAC/8/4///6AL/n//
  'seat +2''s taken: rank >= 5': AA/9/9/2/9ACAHAK//AM/9/8AC/4///7/5/0AD+3ADAYACAJAJ/8/4/9//AR/m/+
  'seat +2''s taken: rank >= 6': AA/7//AA/8/8/+AP/7AL/9//AB/4/8/6/7/0AN/YAGASAGACAE/3/4/8/6AS/5/8
  'seat +2''s taken: rank >= 7': /8AD/+AE/7AAADAH/9AK/7/+AG/5/7///7/4AE/dADATADACAF/6/4/+/6AU/8/7
  'seat +2''s taken: rank >= 8': /7/2/+AA/+AA/8AG/6AFAB/6AH/4AA/5/6/5AH/+AGALAG///+/4/4///7ATAUAB
  'seat +2''s taken: rank >= 9': /7/2//AD/7/+ADAK/7AGAA/5AE/8AB/5/3/6AMABAEAFAAAF/9/5/7/7/7AOAT//
  'seat +2''s taken: seven-of-clubs': AIAnAQAPABACAtAm/3AtADAGAHAF/1ADAA/6AG/pACAC/z/0AG/zAE/6/z/7/Q//
  'seat +2''s taken: seven-of-diamonds': AGAZ/3/4/3/7BM/WAC/H/2/v///7/+/8AHAK/c/QAPBJAEAeBB/vAB/6/6/5/EAM
  'seat +2''s taken: seven-of-spades': /3AIASANAJ/2Am/BAB+8/3/2AGAGAN/4ADAK+6AG//AzAIAUAjAD/9/5AL/3AQ/8
  'seat +2''s taken: six-of-clubs': /5/5AHAYAHAD/T/3/5/u/xAA///8AF/1AKAE/nAaAM/Y/7/1/tAHAN/5//AABG/3
  'seat +2''s taken: six-of-diamonds': /8///0AB/7/2AoALABAFAIAKAI/+AE/8AEADAI/kAIBI/7AcAuAD/2/0/3AK+6AJ
  'seat +2''s taken: six-of-spades': /0/oAA/wACAGAEAZADAIAAAHAHAK/5/9AFAJAL/YAYAgAO/xAOAC/8/xAAAO/c/1
  'seat +2''s taken: suit 1': AAAoABAa/6/+/0/3AA/8/6AA/8/4AA///4/w/0AGAPACADAWAA/+AC/6/+AZBk//
  'seat +2''s taken: suit 2': /+Am/3AT/4/7AN/5/w/r/2///6/0/2/6/5/y/s/9/3AG/8ASAK///7AA/3AJAy/8
  'seat +2''s taken: suit 3': /483AD9AAF/2BKBI/1BFAF/7/9AB/7/+/5AABE7iAOB3/zAGA7AGACAAAA/93NAD
  'seat +2''s taken: suit 4': /9/jAL/Y/+AF/xAGADAOAFAIAJ/6AF/1/8/6AF+qAC/8AG/u/r/yAC/7/8/1ACAD
  'seat +2''s taken: ten-of-clubs': AHAi/+AFADAC/S/8AIAB/4/v/yAE/8//ADAO/yAJAI/+//AK/6/uAAAC//AbAp/9
  'seat +2''s taken: ten-of-diamonds': AIAD/t/t/4ACAI/h/4/PAE/y///9AEACAL/0/nAM/6/8//AXAD/xANAHAH/yArAC
  'seat +2''s taken: ten-of-spades': AI/sANAW/0AHAe/XAG/l/5AHAA/8AJAK/+/9/f/vAPAO/3AcAf/9/yAI/2AIARAP
  'seat +2''s taken: three-of-clubs': /yAQ/yABABAI/v/qAE//AEAG/3/5/5/5/0ANAT/c//Az/1ADAO///0/0AM/r/6AB
  'seat +2''s taken: two-of-clubs': ANALAA/mAF/++RAeABAm/+/1/6/x/1AHAG//AjA0AA+lAL/6+s/0AC/5AHALCKAK
  'seat +3''s best following card in the table''s trick: rank >= 1': AJBwAABEADAFAmAWANAXABAAAB/+/7AI///3Aa+nAC/1/8/vAW/8AAAK/5/f+GAR
  'seat +3''s best following card in the table''s trick: rank >= 10': /4B4ABAxAD/yA//QAF/Q/1/1AF//ACAGADAM/N/6/+/j/+/pAn/7/7/+AF/f/kAO
  'seat +3''s best following card in the table''s trick: rank >= 11': AKBkAFAeAGAEBj/M/8+5ABAH/8AF/4AKAGAH+0/u/7/Y///tA7/0/4/0AI/1/kAC
  'seat +3''s best following card in the table''s trick: rank >= 12': AFBh/+AZAF/3Bj/NAB+r/y/9ALAR/8AHAJ/8/C/vAF/p/1/uA6/8AMAL/8/o/qAN
  'seat +3''s best following card in the table''s trick: rank >= 2': AHB//5AyAEAKAwAS//APAAAK/5AF/7AC//AFAT+3AO/t/y/jAa/7/+/7/4/e+GAA
  'seat +3''s best following card in the table''s trick: rank >= 3': /9CA//A6/0/6A2ANAGAI/7/6AMAH/6/w/5ADAN+9/7/1///kAd/t/6AE///Y+K/+
  'seat +3''s best following card in the table''s trick: rank >= 4': AEB+ALBC/8AGAz/0/3/5/0AG/6AB/7/+ALAH/z/P///0/8/gAf///2ACAC/g+ZAE
  'seat +3''s best following card in the table''s trick: rank >= 5': /3CRAGBCALAHA0/0/4/mAB/2AKALAB/+/8AH/t/ZAB/s/9/vAb/5//AHAM/l+8/9
  'seat +3''s best following card in the table''s trick: rank >= 6': AKCIAMBCAAAKA7/s///j/2AEANAOABAFAMAF/2/aAD/U/z/oA1/2/5/3///n/LAD
  'seat +3''s best following card in the table''s trick: rank >= 7': /6CN/7BC//AIA1/vAG/x/yAE/4AIAL/xADAF/y/p/5/pAE/oAgACABAJAL/n/QAI
  'seat +3''s best following card in the table''s trick: rank >= 8': AMCBAAA0/9/0Ap/zAM/k/0AEAJAEADABAEAG/m/mAL/VAC/qAfAC/4AK/8/y/WAS
  'seat +3''s best following card in the table''s trick: rank >= 9': /+CB/5BH/4ADA6/e///UAH/9AM/8/1/wAM/9/m/w/8/T/7/4Ay/7/8AA/7/f/b/9
  'seat +3''s points >= 1': /5AD/4AGAD/6AG/9/9AJ/y/7/8/0/3/3AE/0AD/x/3/+AAAVABAB///8/6/z/vAA
  'seat +3''s points >= 10': /6AD/+AR/8ACAVAK//AGAE/3AF/8AA/7AB/1/4/yABAJ//AWAK/8AEAC/5AA/rAB
  'seat +3''s points >= 11': AH/4ABAOAGAGAKAAAFAD/6ACAA/0/z//AA/3/1/t///8//AUAP/4AF/5AF/9/0/5
  'seat +3''s points >= 12': AFAC/9AK/8ACAJAH//AA/+/1/9AEAA/1AA/yAA/3AG/4/2AXAF/4/9ADABABAA/7
  'seat +3''s points >= 13': /5AA//AEAAAHANAG/0AF/+/6/5/8/6AA/6///9/8/6/1/0AJAI/1/7AE/+ADACAD
  'seat +3''s points >= 14': /+AR/8/9/7AAAFAE/4AG/5/4/3/4/0/8AF/+/w/+AE/xADAFAB/7/3/6AAAJAE//
  'seat +3''s points >= 15': //AD/8ACAF/4//AF/+AIAC/4/5AD/6ADAB/1/+/xAB/1ADAQAK/8/+AC/2AK/8//
  'seat +3''s points >= 16': AFAQ/+/7/6/5AMANABACADADAB/9//ABAFAC/7/7AE/9/4AZABAA/8/9AAAE/9AB
  'seat +3''s points >= 2': /6/3/6AG/7/6/7AC/9AH/0/4/3/6/7/8AB/7AR/8AAAC/8AY/8/0/6AE/+/2/8/9
  'seat +3''s points >= 20': ABARAEAC/8/7AC/6/1/+/5/8/3//AF/9AF/0/5/0ACABABAjAL/v/7/2AEAF/0/+
  'seat +3''s points >= 24': /4ALAI/+AC/9/9AD/0/4ABAA/1/5/6///4AB/7/sAC/8AHASAFAA/7AB/+AO/7/2
  'seat +3''s points >= 28': AJ/zAC/2///7/x//AC///5//AA/6ABABAB/6/5/t/3ANAEAU/1/wAG/2AGAWASAA
  'seat +3''s points >= 3': ACAJ//AL/+/7ACAC/8AGAA/2AB/zACAGAG/0AB/2/9AE/2AUAK/4/8///0/u/6/9
  'seat +3''s points >= 32': AA/c/3/9/4AJ/QAR/4AP/1/9/1/8AC/2/8/zASAD/q/4AHAG/p/9/1/5AGAFAM/z
  'seat +3''s points >= 4': ABAC/7AI/3/7ACAK/4AR/yABAB/4AC/2AA/9ATAA/3/7/+ANAFAA/2/+/+/tAFAD
  'seat +3''s points >= 40': /+/h/y/7AB/9/9/uAB/w/+/3/1AC/6/9/3/5/w/k/wANAIANAX/8/4/4AB/2/3/z
  'seat +3''s points >= 48': AE/h/7/qAD/3/2AEABAI/z/6/+/8AHAIAEAFAF/r/vAeAJ/t/8/xAI/3/0/4/aAF
  'seat +3''s points >= 5': /3/2/4/+/2/4/7/+/2AK/2/1/6/1AC/6AD/2ASANAC/8/7AUAC/3AC/3AE/xAD/3
  'seat +3''s points >= 56': /6/z/7/7/8/0AC/0/6/7AE/2/7AB/3AC/2/6AB+5/9AJAH/lAR/6/6/0/8/y+5/3
  'seat +3''s points >= 6': /////8AA///9/+AD/7AF/9/z/2ABACAEAA/3ADAT///w/1AR/9/z/4/5/8ACAK/3
  'seat +3''s points >= 64': AF/mAD/+/8AH/e/f/2/oAA/9AL/tACAF////AY/r/vATAM/cAiAA/4AK/9/m/m/8
  'seat +3''s points >= 7': /6/8//AN/3AAAJ/9/+/+///w/4AB/5AGAH/v/8ARAC/3ADATAI/z///4AA/3AL//
  'seat +3''s points >= 8': /8ADAF/+/7//ADAH/6ADAC/0AF/2/5AC///vAAAIADAE/zAJAC///6/7/9/2/5//
  'seat +3''s points >= 80': /5/VACANAF/+/j/f/z/c/3/1AM/2/9AJAA/7/yAPAA/9/w+4AG/zAA/0AA/zAd/y
  'seat +3''s points >= 9': AH/+/+AFADACAH/4/5///4AC/6/0/4AG/+/2/3AI/3/7/3AOAN/7/8/6/7AAAEAC
  'seat +3''s taken: ace-of-clubs': /6/yAD/2/4/9AD/+/0/m/8AAAIAJAG/9/x/6/m/6AD/+/6AUAAAAAKAKAA/7AGAA
  'seat +3''s taken: ace-of-diamonds': AKASAEAMAHAHAh/yAC/0/xAJ/+///+///8AHAE/8AD/4AJ/2Ad/r/6/+AB/9/x/2
  'seat +3''s taken: ace-of-hearts': /6BrAHBSAAALCk/qAH/jAA/7AJ/y/9AGAM/7/u+s/wBLAJAQBaACAG/+AIAA9wAI
  'seat +3''s taken: ace-of-spades': /9ALAJ/o/0AD/X//AH/p/4AC/wAF//AI/8/6/tAgAO/z/1/1/t/0/8AHAEAHBKAK
  'seat +3''s taken: eight-of-clubs': AE/sAE/+AKAEAI/qAD/yAH/5ARAEAR/6AF/+/qAL/1ANAKAVAJ/0/3AEAQ/5AZAF
  'seat +3''s taken: eight-of-diamonds': /7AM/1/8AGANAH/1/6/k///5AAAJAE/xAN/u/h/7/3/4ADAP/8AQ/8AJ/9AK/7/4
  'seat +3''s taken: eight-of-spades': /3//AB/3/5AJAn/bAI/U/4/8AEAL/w/1/4AC/V/x/7AhABALAm/u/8AC/0AA/1/2
  'seat +3''s taken: five-of-clubs': /8Ac///p/1ANAVACAJ/1AB/yAOAHAEAKAJ/z/7/LADAS/4ACAOADAL/6/+AHAIAD
  'seat +3''s taken: five-of-diamonds': AM/3AI/2/6AGAG/0AP/3///2///1/+/8AE/s/3/t/5AC/7AA/s/2/9AM/8AA/g/2
  'seat +3''s taken: five-of-spades': AI/8AK/9/+/3AN/lAC/yADAHAAAK/4ACAOAG/R/nAFAh/8/qAk/8/z/+/2/7Ah/9
  'seat +3''s taken: four-of-clubs': /9/Z/y/3/9/7/nAFADATAG/2AG/4AH/5//AJAN/s/7AH/7ABAA/9AF/z/4/7/h/2
  'seat +3''s taken: four-of-diamonds': AF/6/zAH/3AMAQ/u/2/9/3/6/9AB/1/y/6AJ/s/t/9AU/7/xAAAD/4/9AD/s/+AF
  'seat +3''s taken: four-of-spades': /+AM/sAZ/4/5AaAFANAD/9/o/1/4AE/1/2ABAE/P/vA//9ASASADAKAJ/9/n/r/9
  'seat +3''s taken: jack-of-clubs': /2/cAE/+AAAJAT/6/9/2/3/yAM/5/9AGAJ/8/kAL/5AHAIAOAZ/0AC/4AL/w/b/3
  'seat +3''s taken: jack-of-diamonds': /0/XAH/8/3/3/e/+/1/7AD/x/4/+/////0/2/pAtAD/FAH/5/n/u/5AA/xAHA1/3
  'seat +3''s taken: jack-of-spades': /6ACAHAN/9/6Ay/5AE/1AH/3/+AM/+AB/+AA/+/uAI/6/5ACAi/u/8AF/+AM/qAH
  'seat +3''s taken: king-of-clubs': AFABAN/v/+/4ApAB/y///7/3AOAB/8AGAEAD/r/+AHAI/5AGAKAE//AI/+/x/qAC
  'seat +3''s taken: king-of-diamonds': AI/fAK/+/6AC/1/VAO/Z//AEAFAF//ABAF/t/fAPAE/qAA/z/9/v/y/4/7ADAeAB
  'seat +3''s taken: king-of-spades': /7/R////AK/2/v/iAM/xAB/5/1AC/9/9/4/1/sASAK/6AKAB/y/4AGAGAEAFAkAC
  'seat +3''s taken: nine-of-clubs': AE/YAJAGAK/6/i/zAA/qANANAC/5/3/w/+AN/7AI/5/cAM/0/x/6AEAOAK/1A3AI
  'seat +3''s taken: nine-of-diamonds': /8/c/2AM/yAF/W///6/3AC/sAMAA/5AMAE/uARBA/1/kADAt/1AF/+AI/+/uA2AI
  'seat +3''s taken: nine-of-spades': /zAD/1AI/7ANAZAg/2AoAAAH///y/yAKAE/7AT/LAPAEAKAB/8/v/2AFAKAMACAN
  'seat +3''s taken: queen-of-clubs': /7/3/3AQAKAEBG/h/8/eAA/2AM/0/2AE/9///N/w/vATAMAMAhAG/////9/8/5/y
  'seat +3''s taken: queen-of-diamonds': /5/RAB/3/+/5/l/z/1/iAFAD/3AMAO/0AIAH/tAvAL/FAEAO//AD/7AF/5AFBeAE
  'seat +3''s taken: queen-of-spades': AL/3AN+S/8AL6nFTAEGX/9ASAH///0AA/8ARFd/hAZ6f/88n63//AMAF/7AY/tAJ
  'seat +3''s taken: rank >= 1': AAAm/7AY/8/9ALAFAEAP/9/9AC/+AC/5/8/8AG++/7AGAB/2AN/1/4/+/8/i/h//
  'seat +3''s taken: rank >= 10': /9Ag/+AQ/+//AM/+AG/9/5/+AEACAE/1/+/7/+/u/7/wAE/2AS/y/4AA/4/6/8//
  'seat +3''s taken: rank >= 11': /7AhADAW/8/8AU/5AG/8//ACAC/+AE/3/3/+/6/pAC/t/+/9AU/3/6ACAA/6/yAE
  'seat +3''s taken: rank >= 12': /6Ap//AO/6/5AQ/9/+AD/4//AFADAA/zAB//AH/3/7/o///sAL/3AA/7///1/7AA
  'seat +3''s taken: rank >= 13': /5Ag/5Ac/5/7At/bAE/bAB/8/+/////9/+/+/h/s/4AMABAZAr/3///8AB/4//AD
  'seat +3''s taken: rank >= 14': AAAx/6AaAH/8Ap/0///w/vADAG/7AAAB/8/8/u/s/4AQAIAQA0/2/6/+/8/+/y/7
  'seat +3''s taken: rank >= 2': //Ak/+Ab/8//AJAFADAO/5//ADAC/+/5AA/5AF++/6AJAA/3AL/3/8/9/6/j/fAB
  'seat +3''s taken: rank >= 3': /8Ai/9AZ/9/9AGAEADAP/9/+AAAC/9/6AA/+AL+8/8AB/+/yAH/4/7/8/6/m/jAD
  'seat +3''s taken: rank >= 4': /8Ai/7AX/4/+//AFACAL/9///+//AA/9AA/+AH/T/9/+AB/2AE/3/4/8/8/h/3AC
  'seat +3''s taken: rank >= 5': /8Ah/+AY/4/6AFAEABAG/9/7/+ABAB/4/9/5AJ/g/9/7/+/7AI/2/4/9/4/bAH//
  'seat +3''s taken: rank >= 6': //Ae/6AZ/7/9AF/9ACAC/9/6ACACAC/9AA/5AD/4/+/3/9/7AI/3/6/6/3/iAF//
  'seat +3''s taken: rank >= 7': //AW/9AY/4/6AEAAAFAG/8/+AA/9AA/8/7/+AC/3AB/wAB/7AM/0/4/+/9/k/9AA
  'seat +3''s taken: rank >= 8': /+AW//AT/+/6AK/9AAAD/4AA//AF///7/7/5AG/yAB/wAAAAAO/2/5/7/+/r/9AD
  'seat +3''s taken: rank >= 9': /7AY/+AT/7/8AC//ACAA/+////ADAE/3/+//AE/8///wAD/7AO/4/7///5/wAO//
  'seat +3''s taken: seven-of-clubs': AJ/x/7AJAI/1/fACAIAAAB/8/5/yANAPAOAG/1A2/5/f/4/f/RAGAB/3AFABBZAH
  'seat +3''s taken: seven-of-diamonds': AL/9AIAZ/7/4AaAS//AH/7/8AD/8/3AFAA/wAQ/1ALABAGARAN/9ABAB/zAM/mAB
  'seat +3''s taken: seven-of-spades': ADAM/vAPAJAAA7/jABAA/t/9/4/u/4AHAH/3///zAFAOALAkA5/y//ALAD/3///1
  'seat +3''s taken: six-of-clubs': AM/t/6AL/+AC/W/0ABAI/0/8/9/9AHADAF/+/+AW/1///8/s/p/+AA/2/4/tBBAJ
  'seat +3''s taken: six-of-diamonds': /7Az/2AcAF/4A0AAAC/a/9/z/7AF/6/2ALAB/PALAK///1AHAbAB/yAHAD/tAH//
  'seat +3''s taken: six-of-spades': /y/3/2AP/5AE/+/cAHAF/+AE/+AN/7/1AD/wAV/Y/9AoAOAOAg/8AC/2AHAEAHAD
  'seat +3''s taken: suit 1': /8/X/8/t/8/7/6/z/8/wAAABAIAG/9/3/9AA/hAZ/z/7AG/z/4/1/3/6AF/VBKAD
  'seat +3''s taken: suit 2': /7/s/8AC/7AAAI/0///n/7/8/9/9/6/4AA/7/rAeAC/0/+AYAN/5/8/3/3ADAtAD
  'seat +3''s taken: suit 3': ABDM/7CL/7ADBFBM/8BUAC/3/5AJ/2AGAG/yBd6aAJBY/4/tAv/y/6/+/8//3f/8
  'seat +3''s taken: suit 4': AC/7///p/4AD/yAWAEAm/7/4AA/+/4/z/7ABAa+fAE/4AA/c/6/3/3AF/7/6/4AB
  'seat +3''s taken: ten-of-clubs': AK/mAR/q/+AD/G/Z///pAH/9AAAQ/6AE/4///zAH/4/b/2/p/j/4/+/+/z/+BJ/4
  'seat +3''s taken: ten-of-diamonds': AJ/hAK/9/3/7/x/3AD/3AG/5AQAFAB/+/9AAANAN/9AXAGAOAG///2/5AKAGANAD
  'seat +3''s taken: ten-of-spades': /zALAKAJ/0AGAK/+/4AB/t//AE/7/4ABAC/3/6/mACALAB//AOAF/8AAALADACAB
  'seat +3''s taken: three-of-clubs': AL/3AHAD/4/8AWAK/zAI/7AL//AH/3AE/xAB/+/z/xAH/9/h//AAAJ/5AS/+/yAF
  'seat +3''s taken: two-of-clubs': /3/k///uAGAFAX/gAA/cAHAA/7AFAH/0/z/7++AY/w/9AC/yAA/t/x/4AP/3A7AB
  'size of my hand >= 1': /+AA/5AA/8/9ANAV/7AO/2AC/0/4/8/7/1/0AV/i/5AA/1/2/8/1/5/5/1/+/n/2
  'size of my hand >= 10': //AEAJ/xACAEAV/1/4Aa/8/4/2/y/8/6/9/xAS/HANAJ//AS/2/3AF///2/9/z/7
  'size of my hand >= 11': /3AH/0/4/7/8AG/uACAJ/x/+AH/0AI//AL/7AZ/KAEAA/4AL/2AEAEAI/1ACAAAB
  'size of my hand >= 12': AMAE/8/2/5AG/x/cAKAFAH/5/y/2/2/wAMAD/5/x/6ADAGAT/f/6/+/9/7ALAvAM
  'size of my hand >= 2': AAAE///5/+/9AEAt//Al/5/0/2/1/6////AAAu+l/+/Z/8/z/5//AAAB/+AR+2AD
  'size of my hand >= 3': /3AIAG/5AFABALAr/5Au/7/5AE/4/8/1///5Am+ZAC+1///o/6/1/6/4/4AR+w//
  'size of my hand >= 4': /5AP/4/9AC/7/+AlAFAk/5/5/+AA/7/5/7//Aj+w/2+w/9/z/7/vAH/8/5AP+///
  'size of my hand >= 5': AHAH/9AE/+ABAIAc/2AjAAAB/5AC/4/8///4Ab/F///R/3/1/zAAAH/6ADAI/S/7
  'size of my hand >= 6': /4AGACAO/8AGADAh/6An/+/2AD/9AH/5/4/2Ah/vAA/i/1/u/z/4/3/5/1AT/uAF
  'size of my hand >= 7': ABABAFAN/4/5ATAW/5An/+AA/+AAAAAI/1ABAd/5/7ANAE/u/5/4/8/6AFAX/u/3
  'size of my hand >= 8': /7AK/5AC/2AAAOAYAKAe/7AFAC/u/6AA/5/xAU/1/3AL/0/l/x//AF/2AFAT/y/8
  'size of my hand >= 9': ABAE/8/9/9/6AaAO/9AYAB//AB/7/6AKAF/9Am/fACAR/2/2/9//AKAIAHAM/iAJ
  'size of my taken >= 1': AB/4/6/t/6/8BI/dAA/Q/3/2/y/9ACAGAE/y/P/t/yBj/5AwBC/5/9ACAD/2/V/7
  'size of my taken >= 10': AJ/p/zARAJ/6AFA7//A+AE/0AE/3AAAG/1/1A0/y/nAU/3Aa/7/0/z/zAE/0/h/7
  'size of my taken >= 11': AH/w/1/8AI/+AAA7/3AuAD/t/8/5ABAKAJ/8Ao/4/qAV/3AJ/2AF/yACAC/y/0AG
  'size of my taken >= 12': /7/z/uAQ/5AFADAzAHA6/1///+AA/yAE/2//A2/8/+AR/+AL/7/3/x/9/+/2/r/3
  'size of my taken >= 13': ABAC/0///1/6AMA4/8A4/3AB/6/2AH/9AKAHA2/y/5/z/0/9AJAG/z/y/6AE/o/0
  'size of my taken >= 14': /4AD/0AG/8/9ADA//xBA/6AAAB/9AH/xAN/3Au/8/7/2AAAC/8AH/+AHAE/6/s/3
  'size of my taken >= 15': AE/9/zAI/8/+AWAp/9BE/9/4/7/0ABAFAG/zAx/v/z/3ADAVAMAA/7/v/3/+/v/4
  'size of my taken >= 16': AC/v/4//AC/8ANA2ADA3/8/+/+AAAAAAAG/7Am/o/4AF/8AS/7AD//AA/v/+/q/y
  'size of my taken >= 2': AD/7AB/4/7AIBO/fAE/V/1AH/2/7/yAGAD/3/P/pAABi//AzBGAB/y/3/8/2/U/7
  'size of my taken >= 3': /4/2/5/xAC//A+/U/0/J/9/0/5///3/6/2/1/R/x/xBf/9A1A8/7/2/+/6/y/L/x
  'size of my taken >= 4': AD/2AA/p/3/1BL/Y/+/H/y/0AE/2/7/9/2/1/T/p/yBU/zAuA9/8/z/2///m/V/9
  'size of my taken >= 5': /2/o/9/6AHAAAeAJ/2AP/2/1/2/3/7AA/6/4AI/x/9BZACAiAW/8/z/0/2/7/q//
  'size of my taken >= 6': AC/o/z/+/yACAaATACAW/8/uAD///6//AJ/0///w/7BMAAAnAQAAAC/1/0/6/s/4
  'size of my taken >= 7': AA/g/u//AFAIAbAN/3AVAA/r/1/8AE/8AI/9AF/9/8BfAFAYAU/z/9ADACAB/wAB
  'size of my taken >= 8': /+/o/y/+AH/+AYAN//AE/+/w/0AA/0ALAD/zAI/y/0BZACAcAW/5/xAH/1/+/vAC
  'size of my taken >= 9': AC/4/6//AK/2AHA7/9A2/6/y/6/1/2AGACABA5/+/qAeACAH/1AFACAB/+/s/hAF
  'size of seat +1''s hand >= 1': /3AC///9ABAFALAO/7AJ/3/5///3/5/3/9/4AO/b/+/+AB/9ABAA///8/3AC/g//
  'size of seat +1''s hand >= 10': AKAJ/6/7AAAIAOAR/5AdAEAE/x/5AC/1/0/6Ar/Z/8AD/6AA/m/4/9/zACAC/sAI
  'size of seat +1''s hand >= 11': /1ADAD/w/2AIAhAJACAT/zAIAJ/5/3/8/1/7Ad/U/8Aa/1AFAI/yAD/+/3/y/x/7
  'size of seat +1''s hand >= 12': AKAL///u//ADAc/3ABAA/5/yAB///5/6/3AEAE/LAKATAHAG/y/xAM/5/2/7/4/1
  'size of seat +1''s hand >= 13': AFAOAQ/vAE/1Ad+5/4/hAA/1/x/+ABAAAC/4/f/V/7/8AG/6/v/zAKAKAD//ARAM
  'size of seat +1''s hand >= 2': /7AO/9/8AB/9ALADABAB/0AA/8/3/0/1/4/6/6/nABAA/4/6ABAA/7/3/0AB/0/5
  'size of seat +1''s hand >= 3': /3ANAB/7//AEAYAaABAW/yAC/9///9/7AC/+AZ+kAE/Z/3/3AL/8AE/8/9AW+3//
  'size of seat +1''s hand >= 4': ADAUAFAK/8ABAVAd/3Aa/7/5/0/+/4/1/4/+AV+d/4/CAE/+AA/v/5//ADAN+z//
  'size of seat +1''s hand >= 5': AGAP/+/8AF/3AMAg/3AmAB/5/z/4///2/1AFAt+tAF+9/4/t/3/wAE/5/7AZ/H/+
  'size of seat +1''s hand >= 6': ADAS/1ABAF/8ALAZADAsAC/6/1AD/1AC/2/4Ad/SAE/T/2/7/8AA/+/6//AJ/Z/8
  'size of seat +1''s hand >= 7': /8AUACALAG/5//AoAGAx/0AD/5AAAB/7/7/4Ak/s///lAC/h/j/1/8AB/4AR/x/7
  'size of seat +1''s hand >= 8': /4AM/6AO///6ADAUALAuAD/6/8ABAGAF/0ADAa/0AEAU///v/x/9AE/1ACAU/5AB
  'size of seat +1''s hand >= 9': /2AEAJADAE/4AIAdABAx/3ABADAA/5AK/7/2As/3//AN/z/t/t///4/zACAS/2AB
  'size of seat +1''s taken >= 1': AF/xAA/j/8/9/lAp/1AiAHAA/0/6ACAI/4ACAY/IAC/3/3Ab/wAAAEAB/5AX///2
  'size of seat +1''s taken >= 10': AL/sAH/0/5/7/+AS/2AnAKAN/5/0/3/0/4/0A2/qABAX/6AGAG/u/6/+/7/0+5/y
  'size of seat +1''s taken >= 11': AD/0/9/5AE/4AKAKABAa/9/2/xABACAD/7/9At/a/6AT//AHAL/2/1/6/0/y/A/2
  'size of seat +1''s taken >= 12': /8/o/4AB///1AIAWAHAl/1AC/1/0/y/5AF/4A1/q/zAa/7AFASAAAH/4/2/3+yAG
  'size of seat +1''s taken >= 13': AA/nAH/o/4/9/IAjAJA6/4AA/4/1/2/yAD/3BF/wAE/l/5AB/j//AI/4/5/8/7/w
  'size of seat +1''s taken >= 14': /0/r///1AI/+/WAW/zAx/5/5/4AD/2/+/y/9BA/+/4/o/4/y/g/uAM/+/+/9/zAJ
  'size of seat +1''s taken >= 15': AN/4/3/6/zAD/LAj/2A3/8/4/6AI/8/6/9/1BE/+AG/n/9///q/9AI/2/7/v/l/+
  'size of seat +1''s taken >= 16': /2/oAJ/kAL/1/NAVALAo/4/1AFAKAJ/yAE/2Az/7/4/k//AB/r/vAL/5/5AG/r/5
  'size of seat +1''s taken >= 2': AH/3AK/sAI/5/pAX/8AYAH/2/+AB/z/2AG/9AY/Q/8/8/6AL/+/6/+/+/yAKAB/4
  'size of seat +1''s taken >= 3': //ABAB/h///8/tAm/3AcAG/+/5/2AD/6AE/1Ak/R/4AD/6AO/1/z/2/9AFAIAC/6
  'size of seat +1''s taken >= 4': /2ABAK/qAF/9/xAd/4AmAG/5ABAB/8AG/9ABAh/H/3/6/8AZ/9/tAG/3/3ASAA/6
  'size of seat +1''s taken >= 5': /0/j/7/a/6AEAAAR/zAW/1ALAEAH/+/1/+AJAo/zAKAQAA///8/u/9/+/3/+/wAF
  'size of seat +1''s taken >= 6': /0/s/8/r/+AF/4Af/zAP/5/9/4/4///4/0AIAg/vAEAW/8APAH/tAAAEAA/9/2/1
  'size of seat +1''s taken >= 7': AJ/hAI/eAE///0AU/5AUAF/8/+AA/9/6/1AJAf/6ANAW/6ABAH/2/9/9/yAE/z/2
  'size of seat +1''s taken >= 8': /4/lAC/j/1AJ/5AYAAAQ/8AFACAEAGADABAAAi/u//AO/3AG/2/4/5/2/7/3/tAB
  'size of seat +1''s taken >= 9': /z/lAA/7/7AKAJAa/8Al/7/5AIAIAC/xAJAFAl/d/+AMAJAMAB/0AH/zAD/2/F/+
  'size of seat +2''s hand >= 1': ///6AD/3ABACAKAG/7AK/4AA/6/6/1/1/0/3AM/YAD/zAD/x/7/3/7AD//AH/jAD
  'size of seat +2''s hand >= 10': AKALAH/7ADADAbANAIAWAD/7/1/x/+/4AF/9Aj/QABAJ/4AB/0/1ALAGAAAD/j/8
  'size of seat +2''s hand >= 11': AGAC///+/7/1AmAIAJAU/+/6AHAH/0/2/6AJAX/F/+AV/2/2/9/z/7/4AGAE/oAH
  'size of seat +2''s hand >= 12': ///3/9/+/z/6Ai/7/6AIAAAAAJAEAL/8AK/1AL+6AMAgAA/7/n/+AIALAKAJ/rAE
  'size of seat +2''s hand >= 13': ANAV/4/w/9AKAz+t/4/FAK/2AJ/8AH/z/+AA+//hADAOABAA/4AI/z/6/0AMAjAH
  'size of seat +2''s hand >= 2': AEAV/2AM/1/4/aA6/6A4/y/2/3/5/+/9AC/4Ar/wAB+UAB/T/X/6/8AAAAAQAF//
  'size of seat +2''s hand >= 3': /9AU/5/8AF/6/8AnABAl/8AD/+/6/9/3/z//Af+s/7+u///0/4/9AB///7AN/D/1
  'size of seat +2''s hand >= 4': AEAWAFALAC/6AQAO/8AO/1AF/3AC//AD/+/1AQ+nAD/WAD/5AH/6ACABABAO+8AA
  'size of seat +2''s hand >= 5': AFAU/6AGAEAEAWAaAGAaAB/5/5/9/1/5/4/4AQ+5AE/n/1AGAE/w/3/6/zAT/C/8
  'size of seat +2''s hand >= 6': /5AVAFAO///2AaAa/9Ah/y/5/4/7/7/3/8/5AZ/K/2AC/3/4AF/xAG/+/7AG/c/6
  'size of seat +2''s hand >= 7': /5AQADAJ/4/2AQAT/+Ab/6/3/2AE/7/9/3/+AV/m/2AR/z/o/q/9/5AAACAS/v/3
  'size of seat +2''s hand >= 8': AGAO/5ADAI/3AGAaADAs/7/5AD/xACAH/8/+Ah/3ABAa/8/s/o/2AEAE/0AU/r/3
  'size of seat +2''s hand >= 9': AIAN/9/5/9ADAVARAAAu/y/9/4/2/+AIAB/7Al/1/+AP/8/z/m/3/8/7/3Aa/rAD
  'size of seat +2''s taken >= 1': //AKAA/x/6AC/jAI/3AF///2AC/3AB/8AFABAZ/YAC/1AKAaAC/1AE/3/7ALAG//
  'size of seat +2''s taken >= 10': AF/YAG/l/1/5AHAK/7AL///3///7/2AF/2/0AM/xACAXAOALAG/+/8ADABAE/r/2
  'size of seat +2''s taken >= 11': /+/hAH/vACAF/9AHAKAIAF/0AA/y/2/9AB/1AV/0AHAlALAaALADAD/2ABAF/0AC
  'size of seat +2''s taken >= 12': AF/dAC/x/6/2AI//ADAV/7/5/4/1AA/7AJ/zAe/y//ATAQAMAA/zAA/4/1AL/3AE
  'size of seat +2''s taken >= 13': AL/zAN/wACAD/6AZALAk//AF/6/2AJ/9/4/xAuAFAXAAAB/5AC/+ALAEAGAO/l/6
  'size of seat +2''s taken >= 14': AO/oAE/8AF/2/8AbADAy/3AH/9AAACAE/yABAp/6ACAIAA/2/u/z/+ALADAF/s/2
  'size of seat +2''s taken >= 15': /+/3AC/9/7/1/3AxAOAvAJ/9/8AGAJ/+//AGAr/zAHAC/9AB/tAD/2/6/9AH/ZAI
  'size of seat +2''s taken >= 16': AN/8AO/w/7AI/xArAKAg/z/6/7AGAEAD/+AHAi/4AU/3/6/z/wAF/7AIABAR/hAI
  'size of seat +2''s taken >= 2': /2///9/wAEAB/pAMAHALAB/4AJ/6/7/3AC/4AX/YAE/3AEAN///+AA/3/yAMAIAI
  'size of seat +2''s taken >= 3': AAAD/9/l/4/8/mAC/3ATABAH/3/0/8/5/7/2Aa/cAG/1AHAYAG/0/9/9ADAJAK/1
  'size of seat +2''s taken >= 4': AGAM/7/w/+AA/lADACAIAHAEABADAE/2/+//Aj/m/9/0AKAcAHAD///1/+/+AFAG
  'size of seat +2''s taken >= 5': /9/8/6/qAJ/8/wACAJAMAD/0AKAEAG/8/5/4AQ/hAFAM/4Ae/+/+/0/5/zADAH//
  'size of seat +2''s taken >= 6': AB/+/2/j/5AD/m/+ABAF/4AG/5AB/7/5/4AEAf/qAHAGAMAV/2AC/5/5/2AOAT/2
  'size of seat +2''s taken >= 7': /6AC/4/r/8/9/j/5/0ADAF/7/4/2/6/0/7//AP/j/9AUAMAX/3/3/5/+/8AMAPAC
  'size of seat +2''s taken >= 8': /9AA/1/q/+/2/w/+/zAN/1///4/x/2/4/4/zAP/rACAIAEAP/1ABAH/9AGAMAV/6
  'size of seat +2''s taken >= 9': AD/i/7/j/9/2AGAJ/3AVAEABAM/vAK/6/2/8Ad/v/5AdAPAWAG/4AH/1ACAD/1AB
  'size of seat +3''s hand >= 1': AEABAE/9/9//ASAM/2AK/2/1/7/9/3/8/6//AK/Y/8/5/6/3AB/9/6ADADAG/r/4
  'size of seat +3''s hand >= 10': /7AO/9/y/2/+AcAX//AlAGAD/y/9/1/2/5AIAn/VAIAFADAE/4/zAEAFAIAI/mAA
  'size of seat +3''s hand >= 11': AM/8AJ/1/4ACAqAB/9AE/4AB/3/+/1ABAIACAW/JAOAQAHAAAL/6/6/6/0/y/ZAA
  'size of seat +3''s hand >= 12': ANAI/8/3AGACAu/l/8/z/9///x/yAB/+/8/9AH/H/7AMAGAN//AB/6AB/0AH/w/9
  'size of seat +3''s hand >= 2': /+/8/5/1/3/2/gAg/4AW/1/1/7//AD/8/4/xAYAAAB+WAB/g/b/7/1/5/8AQAX/2
  'size of seat +3''s hand >= 3': ABAH/3/4/6/7/6Ai/4Ab/3/9/4/7/6///+/1Ah+2/5+p/2/1/4/5/2/8ACAN/QAD
  'size of seat +3''s hand >= 4': //AJ/6/7AB/2ANAS/2Ag/xAFAB/9AD/5/0/4AM+uAD/O/7ACAH/1/6/6/7AJ/B/1
  'size of seat +3''s hand >= 5': /9AN/8AGAD/3ANAkAEAa/9/4///+///9/+AAAT+2AC/oAE/4/y/8AG/+/0AL/T/2
  'size of seat +3''s hand >= 6': /5AJABAH/2/2/+As/9Aj/6ABAD/3/4//AD/9Ag/H/3/8/5/r/q/1AB///2AH/R/4
  'size of seat +3''s hand >= 7': /+AI/4/8AAAGADAZ/+At/8AGAA/1/2AI/9/5Ao/vAEAg/3/x/x/4ABAFAEAT/s/+
  'size of seat +3''s hand >= 8': /5AM/3AC/2/1/3Am/6Aw/2/1/+ABAH/4ABACAs/3AHAS/5/v/v/+AE/+/9AS/v/3
  'size of seat +3''s hand >= 9': /1AC///5/1/8ALApAIAm/8AL/5/1AIABAJ/6As/mALAH/4/7/m/9/2ACACAM/k/3
  'size of seat +3''s taken >= 1': AHAS/3/mAHABAa/p/7/9/7AD/8/3AF/0AE/+/4/6/4A3/+AZAb/z/yABAF/1AJ/1
  'size of seat +3''s taken >= 10': ACAV/7AWAL//APAM/4AS/6/8AEANAB/wAA/9Ai/pAO/4/2/1AMAAAB/8/9AJ/v//
  'size of seat +3''s taken >= 11': ALAZ/7AG/4/1ALAZ/8AaAB/xAL/+AHAB/0AEAZ/k/8/8/y/9/+/yAJ/6//AA/fAH
  'size of seat +3''s taken >= 12': /6AdAKAC/3AIARAQ/9AP/7/7AL///7ACAEAKAZ/n/4/uAF/3AJAD/0AE/8/2/eAC
  'size of seat +3''s taken >= 13': /6AO/zADAIAC/6AJ/4Ae/1ABAFAGAH/8/2AIAb/9/++8/3AB/4AF/6AAAB/3AF//
  'size of seat +3''s taken >= 14': AKAX/zAK/+AB/9ARAFAi/z/+APAHAKAJ/7/8Ah/oAB/OAA/x/4ABAI/9////AK/3
  'size of seat +3''s taken >= 15': /2AI/4AFAEAG/3AG/8AT/1/vAE/xAK/+/7/wAV/o//+/AF/x/+/7AH/2AK/zAAAK
  'size of seat +3''s taken >= 16': ACAQ/7/+/zAI/oAX/5AiAFACAB/6/5/2ANAHAR/8AH+/AK/yADAA/xAA/1AI/6AG
  'size of seat +3''s taken >= 2': AHAM/1/mAHAJAX/u/8/3/1AGAHAJABAE/y/5/y/sAAA1/5AVAW///8AE/+/1//AH
  'size of seat +3''s taken >= 3': AIAa/0/m/7AEAY/xAH/4///9AIAEAB/5/3///5/uAGAv/5ARAT/v/1AEAF/2/7AD
  'size of seat +3''s taken >= 4': AEAO/+/q/6AEAa/tAJ/3/9/zAJAF/+AAABAD/9/sABA6/2AaAW/9AC/+/+/5/8/+
  'size of seat +3''s taken >= 5': AEAj/2AC/5/7ABACAHACABAL/+//AK/tAGACAV/QACAbANACARAAAIAF/0/7/6AD
  'size of seat +3''s taken >= 6': /6AaAC/0/8/9AFAFALAL/6AEABADAA/uAB/4AH/gAMAT/7/6AR/6/yAI/zAD/7AH
  'size of seat +3''s taken >= 7': ADAaAA/1ADAJAE/6/9AJ///6ALAB/5/4/9/5AH/R/6AjAEABAB/+/2/0/8AC/+/4
  'size of seat +3''s taken >= 8': /2AVAG/0AKAHAC/9/3ARAAAL/3AEAK/z/9AHAI/iAFAXAF//AG/4/0ABABAB/y/8
  'size of seat +3''s taken >= 9': /6AeAGAO/9/7APANAHAJ/zAJ/9/3AK/2///zAh/aAD/u/5/1/9/5/9AL/6/3/k/7
  'size of the table''s trick >= 1': AF/r/5/+AC/4//Aa/8AXAAALAB/+/y/zAA/yAb/w/0AQ/9///3/4/9AE/5AP/5/6
  'size of the table''s trick >= 2': /z/9AIAMAE/1ApAXAJA3/y/7AB/7/7AEAE/+Ap9pALBCAJAIAy/8/9AAADAV96/8
  'size of the table''s trick >= 3': /6/Q/2/N/3/6BF/i/z/1/3/+ALAGAK/7/9/6AL+4AABB/6AzA6ADAI/9AF/w+Z/+
  'the table''s broken >= 1': /1/n/5/8/8AB/zAZ/9AS/4AB/6AH//AC/9ADAU/5/+/+/3AX/9/0/1AD/zAI/w/7
  'the table''s phase >= 1': /5/+/3AA///9APAHACAK/y/9/3ABABAD/1/4AV/X///1AC/9AB/zAC/7/4AB/m/8
  'the table''s phase >= 2': //AC/5/0/9AAAKANAAAS/7/9/1ACAA/6/5/xAS/h/4/9/5AA/7/3ACAD/6AE/h/6
  'the table''s phase >= 3': /8/M/8/4ACAE/pA6ABA4/6/6ACAE/+/5AC/+BK/h///t/2/t/v/1///2/0AR/h/4
  'the table''s round >= 1': ///+AE/1/+//AJAU/5AT/z/7/2/2/9AC/6/8AL/a/7/zAC//AA/+/0///3AA/j/2
  'the table''s round >= 10': /2/3/5/p/9/0AL/y/x/m/6/+/4/qAAAG/4AAAI/X/8ARAA/gAcAK/8/0/2AE/U/x
  'the table''s round >= 11': AN/zAF/zAA/2AK/6///4/+/7AI/q/4/1AM/6/2/oAAA2///QAcAS/y/0AL/8/f/9
  'the table''s round >= 2': ACAD/0/6AE/8///9AEAE/4///0/4ACAD/8/4AO/y/4/5ACAL/7/y/2AB/3/n/6AD
  'the table''s round >= 3': AE/0/5/6/6/9/tAQ//AG/3/7/0/0AAACAC/yAZAh/4/z/9AJ/2/4/7/5/8ADAV/8
  'the table''s round >= 4': AB/y//AO/5/+/yAY//AY/5/2ACADAA/////5ATAi/2/x/2/9/2AC/3/1/4/+AX/6
  'the table''s round >= 5': AB/2ACAH/9AE/lAe/zAb/+ACAE/4/+/0AH/3AS///x/y/1/1/4AB/4ACAA/3/4//
  'the table''s round >= 6': /1AO/1AFAE/5//AH/+/8AFABAE/1/z/0/+AI/2AQ/5/7/5/xAG/6/6AC/7/qAUAA
  'the table''s round >= 7': /1/XAE/7AGAE/v/8ADADAKAIAAAEACAH/+/5/5/u/0ANAJ/7ABAC/9AE/z/5ALAC
  'the table''s round >= 8': /0/e/3/xAK/7/N/9ABAGAAADAF/9/6/9/3/4AR/x/3/4AI/c/+/5AI/6AF/3AC/5
  'the table''s round >= 9': /+/3/v/oAHAH///yAC/x/6/9/7/4/zAK/8/3/5/n/8Ai/+/aAcAJ/5AC/9AAAF/3
  'the table''s trick: rank >= 1': ///rAAAB/3/8AgAW/4Ac/zAG/4AA/5/+/5/3Ab+F/5A+ADARAl/3/5/4/9AO+W/6
  'the table''s trick: rank >= 10': /6AW/1AX/9/8/gAK/+AF/7AC/6///4AFAAAGALAoAE/gAB/v/n/+/6/0/6AUAx/4
  'the table''s trick: rank >= 11': /1AM/3ADAI/4/xAT/7AdABAGAF/3AG/6AKALANAZ/2/8AAAJ/3/zAA/8AEACAO//
  'the table''s trick: rank >= 12': /+AT/5/5ABAC/cAn/2Ag/1AZAFAI/4/6/8/+AgAr/+/fAJ/z/j/9/x/2/5ABAj/7
  'the table''s trick: rank >= 13': /4A2ADANAI/3AS/R/+/R/xAWAB/1/1/7/8/7+/BLAD/vAE/1AI/xAEAIAAAJBP/9
  'the table''s trick: rank >= 14': /7Av/4ANAPAC/n/hAE/bANAbADAA/8/7AH/8/SBK/y/oAH/r/j////AJ/z/7Bh/1
  'the table''s trick: rank >= 2': /4/o/5//AD//AfAS/2Ak/2//ACAA/+/3AC/6Aa+NACA3/8ATAh///4AB/8AL+XAE
  'the table''s trick: rank >= 3': /4AF/8AJ/6/7Aq/3//AA/yAF/+/8/6/3AB/3/8/A/3AyABAdAp/0/7/4/9AF+5AE
  'the table''s trick: rank >= 4': /7AKADAU/9ACAm/+/8AH/yAE/7AA/2/3AA/2///m/5Ag/6AOAc/4/+/3ABAP/WAH
  'the table''s trick: rank >= 5': ACAP/7AdADAAAM/7/5AK/1AL/3///6/6/9AB/+AB/4AW/6AGAT/4ABAD/4AS/6/6
  'the table''s trick: rank >= 6': ACATAAAg/8/4/+AI/+AU/+///+//AA/+/3/7AOAN///7/1/0AF/3AB/+/7ASAQAF
  'the table''s trick: rank >= 7': /6AN/+AfAB/8/5AG/2AL/2AGAAAA/3/+AFADAKAg/6/2/5/0/1/0AAAB/5AUAg/5
  'the table''s trick: rank >= 8': //AX//Ak///4/sAO/zAR/7ADAD/+/7/8AA//AZAeAF/0/6/5/2/3/1ADACAOAfAH
  'the table''s trick: rank >= 9': /+AV/5AQAF/3/gAF/0AP/9/////9/1AA/+/1ALAiAD/n/0/9/r/x/9/7/8ANA2AA
  'the table''s trick: suit 1': AH/OAMA3////ApAJ//Aq/9AO/7AHAF/4AKAKAe+i/8AT/2/3BK/8AG/zAHAK+yAL
  'the table''s trick: suit 2': AB/t/5ABAH/9Ac/8/9AOACAN/8/3/9AA/6ADAJ+j/8AmAIACAf/0ACAIAA/5/h/3
  'the table''s trick: suit 3': /4AP/9/i/8AG/cAf/1Aa/0AJ/yAN/z/t/+ABAKA5ALAn/6AA/t/7AC///9AJAs/3
  'the table''s trick: suit 4': /7AD/u/J/3AHAzAq//AhAN/sAJ/+/2///1/2A3+oAGAs/zAmAr/u/2/4AI/29qAK
  'top of the table''s trick: rank >= 1': /8/n/5AH/7/9/7AgAAAi/4///3/+/+AB/7/1AU/jADAD/8/y/+/1AC/6/0AU/4AF
  'top of the table''s trick: rank >= 10': /3AJAB/z/zAE/g/0AD/6ADAC/7AF/y/4/4/2/wBP/3/N/7AB/iAEAG/7/6AYBV/+
  'top of the table''s trick: rank >= 11': /0/2/7/9AF/z/4///8/5AHAJ/x/5//AIAHAN/qAn/t/v/0AH/r/u/y/9/zAIA5/4
  'top of the table''s trick: rank >= 12': /4AK/v/q/4AF/YAA/4AC/yAEAA/y/+AFAI/0AIBJ///Z///+/iAJ/7/7/0ADA5/2
  'top of the table''s trick: rank >= 13': AEAe/xAAAC/7/y+o/9+k/3AO/y/2/9/5AD/8+kBX/+/b/0AH/t/z///6AH/mBe/9
  'top of the table''s trick: rank >= 2': AC/wADAJ/8/7/5Ac/2AY/vAA///4AAAD/2/7Ag/jAFAP/z/3AD/+/7/2/7AJ/7/7
  'top of the table''s trick: rank >= 3': /4/n/2AH/2/9/yAIADAc/8/+/z/4/z/6/z/7ARAM/9AEAB/8///9/1AFAAAIARAF
  'top of the table''s trick: rank >= 4': AD/j/6AMADAC/4AG/0AC/8/6/4/8/zAG/7/9/4Aj/4/7/z/5/2/zACAD/7AWAz/8
  'top of the table''s trick: rank >= 5': AD/uADAMAB/2/l/+AGAB/////2/4/yAE/8AEAABH/+/w/y/p/v/4///8ABALBRAC
  'top of the table''s trick: rank >= 6': AC/y/0AH/3AC/lAC/z///7ACAEAB/1/5AB/1/6Az///N/5/v/lACAD/2ACAVBZ/z
  'top of the table''s trick: rank >= 7': ///t/5AH/3AG/b/7/4AC/yAC/1AFAD/+AA/0/uBJAE/Y/5/3/s/6/0/8/yAbBl/y
  'top of the table''s trick: rank >= 8': /3/1//AP/0/3/n/yAB/wAAAB/0AF/9AGAI/y/nBJ/7/n///8/kAE/2/4/5ARBbAD
  'top of the table''s trick: rank >= 9': /3/4/7/3AI/3/T/q/x/x/8AEAG/6AD/1AEAF/kA9/6/S/+AA/p/yAFAD/2AeBi/8
  'top of the table''s trick: suit 1': AB/c//An/+AGAwAd/+AU/0AI/8/0/y/2AB/4AU/bAGAF/0AFAw/zAH/8AGAX/EAL
  'top of the table''s trick: suit 2': /5/+AFAU/8/9Ab/0///q/4ALAG//AA///3/z/i++AAAC/yABAO/6/1AKAL/+/w/z
  'top of the table''s trick: suit 3': AC/4/8/s/0/8+MAL/yAYAK/6ADAP/6/t/8AKANBmALAFAJ/5/M/9/z/1ADAAB3AI
  'top of the table''s trick: suit 4': /8AS/7/uAKAJAkAy/2Af/7/vAC/4/1AN/0/wAz/J/5AVAF/yAQ/xAHAB/6AF+t/8
  'turn >= 1': ADACAA/5/5ADAOAJ/5AS/2/8/9///1/1/0/9AR/b/3/2/1/+/5/3/8AD/8AJ/e/1
  'turn >= 10': AEAK/4/5/8ABATAJ/9AD/0///5/7/2AC/9/+AQ/h/+AD/+/2AF/6AC/+/7/s/dAD
  'turn >= 11': /8AG/9/7AE/7AMADAFAM/+AC/6AB/6ADAC/wAO/j/6/1/9/7AA/8AB/7/7/0/iAD
  'turn >= 112': AB/s/0/9///8/iARAFAN/5AB/5/0/0/6AF/3AYAh///o/1/9/2/5AC/3/9ACAV/5
  'turn >= 12': /7AD/+/yADAEAQAG/8AB/+/1AC/3/z/6AA/+AR/oAA/0/7/2AA/+/6AAAA/s/t/+
  'turn >= 128': /+/p/1/1AF/+/qASADAI/+/0/4//AB/7/8/+AOAk/z/n/+AB/yAB/1AB/2/7AV/x
  'turn >= 13': //AD/3/5AD/5APAB/4AB/1/2/4/2/6/7/8/3AP/iAAAB/+/zAC/z/2/1/6/z/oAD
  'turn >= 14': /+AEAA/3/9//AT/9//AL/yADAB/8/4/8/+/8AH/u/9AE/1/z/6/7/8/6/+/o/q/5
  'turn >= 15': AEAF/6/4/8/4ALAA/8AA/4/6/8AC///4/2/yAL/i/0/7AA/5/+/x/5AC/z/r/r/5
  'turn >= 16': /9AC///4/8/9AF//ADAC/6/5ACAD/9AA/4/4AF/n/3/6AB/8AD/0/6/6/6/r/v/2
  'turn >= 160': AD/5ACAS/7AD/iAR//AY/4/3//AC/3/3AA/9AQAb/0/x/8/6/4/9/+/+AEACAZ/6
  'turn >= 192': AD///2AA/1/9/0APADAR/8/1AD/3AA/z/+/9ACAcAB/jAC/6/1AC/4/4AE/8AC/8
  'turn >= 2': /+AL/3/0/3//AWAG/3AFAA/2ACAE/3ACAD/zAR/i/3///7AA/9///7/6/9/v/l/+
  'turn >= 20': AC/+AB/2/8ABAHAF/2AL/4/2/4/3/3/3/5/1AL/f/4/5/3/1AA/5AC/4AD/k/p/2
  'turn >= 224': /2AT/yAOADAD/9AS/6AMAA/5//AHAA//ALAB/6AM/xAI/2/9AE/7AFAG/y/5/3/9
  'turn >= 24': ///7AC/u/8/8AHAD/3AO/z///3/6/zAE/9/1AR/m/1AAAC/9/8/1/+/1/6/g/u/8
  'turn >= 256': ADAB/xAAAFAHAA/2///5/6/2/z/7///zAF/7AGAE/5AFAI/2/+/xAC/7/6/nAE/z
  'turn >= 28': /6/7/5/s/2/5ADAEAAAO/9AB/4AA/6/2AD/+AY/c/9AB/2/6/6/1/0/7AC/k/p/1
  'turn >= 3': AAAO/5/8/+/9AZAH/5AG/+/4/8AD/2/6/1/8AO/Z/2AC/+/zAH/6AD/4AA/p/kAA
  'turn >= 32': /9/9AC/u/8/4/8AA/5AI/5/7/9/8/6/7/3/9Ah/l/wABAD/5/2///9/////p/n/+
  'turn >= 320': ///W/4/2/8AC/XAMADAHACAJ/5AJABAH/0/8AF/t/wACAO/4AI/7/8/1AE/xAE/0
  'turn >= 384': AJ/fABAA/7/+/s/rAH/0AJ//AFAF/9AD/3/2AD/u/8/6///hAR/3AIAFAC/0AY/w
  'turn >= 4': ADAO/2AA/5/7ARAAAFAG/+/8AC/6/7/3/4/2AF/Z/8/5/7/0AF/9///2///d/j//
  'turn >= 40': /3/0/2/r/6/2/1AE/+AU/1/8/0AC/0/4/6/0Ae/g/6AG/+/9/9/z/7AC/+/k/2/+
  'turn >= 448': ACAD/z/t/3/9AR/Q/5/O///2/6/+/2AIAM/5/Z/l/vAm/4/kAmAD/9/0AI/5/4/7
  'turn >= 48': /8/6/2/y/5/9/z/+/3ARAAAE/+AAAA/9/5/1AV/m/0AH/+AN///9/8/1/7/u/2AB
  'turn >= 5': ACAMAB/9/9/7AUAL/4AN/1/+///5/9AC/+/3AI/f/8/0AA/+AD/z///6/0/j/c/+
  'turn >= 512': AJ/7AH/7AAANAa/4/3/qAI/wAD/5/9APAJ/6AR/XAHAfAB/aApAHAMAC/7/2/Y/z
  'turn >= 56': AE/sAA/5/8AB/rAR//Ah/8AF/6///8AC/+/0Aq/s/y/1/2AH/7AA//AC/zAF/4/7
  'turn >= 6': /8AW/2/8/9/9ASAG/2AJ/1/5/4/6/+AB/5/3AE/jACAB/+/4AG/1/7AA/4/o/m/9
  'turn >= 64': /6/v/1/2/8/9/xAVABAW/0/7AC/6AB/4AG/7Ao/q/2/2/4AJ/7/7/6/4/8AE/8/0
  'turn >= 7': ABAIAB/0/3AEATAFADAK/2/2/6///1AA/4/2AI/p/0/6AA/7AF/z/7AD/+/x/e/7
  'turn >= 8': /+AM/2/9/9ABASAG/4AB/0///2AA/6/0/7/1AS/h/2/5/3/0AJ/0/9/8AA/r/gAD
  'turn >= 80': AD/o/1/4AEAG/hAWAEAaACAF/3/7/+/6AD/4Ai/6/+/5/8AG/5/0AE/0AB/9/+/+
  'turn >= 9': /8ANAC/7AAABAOAAAFAEAA/////2/5/6///0AK/m/0/3/1/8AA/1///+AA/6/r/3
  'turn >= 96': /+/7/5/z/2/7/sAQ//AQ/+AD/9/6/z/3///xAaAP/y/6/8AF/vAAAFADAC//AW/6
