# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '5b2745bff0f82e94'
seed: 0
rounds: 70
games: 2003
distance: 21
score: 11
guess: 42
optimism: 106
checksum: 1029270133
weights:
  '(chance)': AU/XBJCXBZAZ9JAeBUBKBmCU+zBKBB/pBDBMBxAdAtBMAwAj/uCUB68iAr/9AFAi
  '(gain)': CS8IJH/XDFCI9vDaFbDIFSCjDJD8G99X9aEMB5/8D6+7Ek/X+z+qDRAJC9CyAACt
  '(hint)': zKMFAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': ///2AL/7ANAZACAO//AiAf/+Ap/7///z/3/4/3///5/4AF/7/4/8AtATAEAIABAE
  'I am player 1': /3AG/g/+/6/sAQ/2AZAT/x/3AH/h/oAfAI/0/4ABAt/8AO/8/7/4AFA0AIALAB/h
  'I am player 2': Ar/cAl/3APAw/oAq/dAtAy/7AyAqAU/c/sAfAE/2/W/3AH/8/5/+Ar/0AJAbAIAh
  'always': AH/0AG/7AHAV//AZAFAiAd/9At/6/2/4/7/7AC/4/4/+AC/6/4AAAuAWAFAKAAAF
  'lead in score <= -1': AV/v/6/j/OAF/pAMA3ANAQ//AdAfAT/w/xAf///7AB/1AC/4AA/7AeAiAYArAA/9
  'lead in score <= -10': AXAWACAV/Z/bBQ/A/P/KAM/9AcAZAIA+BJ/m/3/9/mAJ/5/zAF///yAp/u/3AG/L
  'lead in score <= -11': AO/3AB/7/j//Ak/VAG/kAS/+AVAoAgAiAY/3AF/1/9/6AVACAB/z//AjAHAk///P
  'lead in score <= -12': AeAE/8/2/hABAt/T/o/3Ap//AXAUATAYAe/oABAF/rAF/pAH/4/5AMAoAFAx/5/Q
  'lead in score <= -13': Ax/9AI/6/qARAs/X/h/6AZ/1AoAJAKALAh/xAGAGAAAF/ZAA/4/2AbAU/qBK///C
  'lead in score <= -14': A5/zAL/o/nAXAD/x/VASAV/8AWAVAWAWACAT/2/7AR/3/wAG//ADASAXAFBZ/7/B
  'lead in score <= -15': AoAN/x/5/uAJAP/i/a/+/0/+ANAIAGAk/+AV/0AJAW/1/aAFAA/yAMAgAIBbAI/V
  'lead in score <= -16': AhAT/z/8/p/sAm/k/X/u/t/4AU/4ABA7AcAFAF/7/+AG/fAE///4AYAW/4BP/9/D
  'lead in score <= -2': Ai/iAH/g+9/9AD/8A3AH/5/7ATAiAiAA/zAjAE/+AF/7Af/8AB/8AAArAgAi///7
  'lead in score <= -20': Ag/i/t/X/gAd/2/pAnAd/l/yAVAlAOAF/bAmAHAHAZAJ/6AE/+AHASArAmCLAD/j
  'lead in score <= -24': Aw/o/v+1/yAo/m//ABAm/5ACA0AZAe/+/GAG///3Ar/4/f/0ACAFAhBoA8CiAB//
  'lead in score <= -28': /0AY/v/ZAH/pAT/7/1ApAn/8A9/o/9AV/d/c/3AGAQ/2+6/8AF/+ApBZ/9CMAJ/u
  'lead in score <= -3': AE/jAD/8++/5AP/xAaAMAM/5AHAhAYAQAGAk/9/0/r//An/9/9ABABAPAkAG/2/6
  'lead in score <= -32': /SA3/6/kAG/BA4/l/UAiAUAIAv++/zBJ/9+c/y/4/mAJ+y///9AGAcBv/MB/AH/k
  'lead in score <= -4': AE/kAK//+4/2AP/q/4AQAL/xAsAeAMAeAQAn/2AE/p/1ATADAAAAAeAWAcALAA/y
  'lead in score <= -40': /qAu/a+1/j/pBBAa/0/+/0//AS/s/7BC/o/K/yALAcAD/h/2/5/5/2C5AYCG/zAR
  'lead in score <= -48': BDAZAQ+J/yAHAsAkA8+a+w/+ANAjBRAw+5/o/6ACBIAHBLAI/0/7AND7A6Bd/+A2
  'lead in score <= -5': Ab/k/5AU+2/9Ag/c/bAG/6/4AgAh//AeAYAVAB/9/0AE/5AB/+AGADAGAWAWAH/f
  'lead in score <= -56': A5AgAW+TAH/8Bg/7BQ+C/Y/yAoARBwBn/j/c/1/8Ah/3BC/7/9/xAKD0AbAy/4A5
  'lead in score <= -6': Af/qAEAA/S//Af/w/YAJAO/3AkAoAAAeAnAn/1/8AA/8ABAHAB/9AFAUAVAJ/9/h
  'lead in score <= -64': AVB6AD+7AN/ZCh/4AQ90+1AFAPAGAFCjAV/zAE/yAIAHAD/6ANAA/3D6/7ASADAo
  'lead in score <= -7': Aq/xAK/o/cAAAF/q/cANAXABAkApAfAOAJAcAA/8AA/9ATAH/2AFAKAKAgAZ/0/j
  'lead in score <= -8': Af/uAO/4/fAIAP/q/dAQAp/+A6BBAbATAQAG/1/2/5AHAu/7/3AHAUAeApAg/6/e
  'lead in score <= -80': /8B8AI/Y/2/pCr/dAc+v/1ACAOAZ/HB1BC+xAN/yAI/x/8AOALAD/5Co+l/d/0AU
  'lead in score <= -9': ALADAEAW/S/rA4/H/a/j/+/6ASArAUAlAs/h/4AI/l/9AaAC/2AE/sAbABAJ/4+/
  'lead in score <= -96': /xAo/8/6/7/mA7/eAE/h/TAA/1/s/iAlAX/WAAAA/pAAAUAAAAAA/1AZ/h/hAA/+
  'lead in score >= 1': /s/g/uAlA6Ap/7AT/5AaAmAGAM/t/6AVAG/X/6/4/+/9Am/1AB/5AE/RAFAQ/3Ag
  'lead in score >= 10': /q/o/xAdAhAx/T/2/wAt/3//AE/y/+/L/hAXAC/+BZ/8AY/1/6AE/5/rAlAKABAm
  'lead in score >= 11': /0AT/nAyAfAD/1/Y/SAU/s/2AF/x/z/oAQAhAJ//Az/7AQAHAH/8/u/j///vAIAJ
  'lead in score >= 12': /jAD/8AsAyAL/i/c/tAr/tAIAVAC/z/M/yAl/9AHAmAGAjAD/zAH/5/XAY/p//AB
  'lead in score >= 13': /jAW/2AwAw/9/z/n/oAO/iAEATAM/6/mAMALALAFAaAFAd///9/2AH/sAT/D/5AB
  'lead in score >= 14': /aAp/2A2Ay/d/8/Q+4AJ/aABAl/t/8/tAc/WAEAFAS//AJ/4ADAFAZ/pAH/h/2/7
  'lead in score >= 15': /gAP/1AyA1AFAS+6+//7+6/7AQ/cAX/zAd/NAA/3AjAIAa//AIADAR/eAR/JAGAG
  'lead in score >= 16': /u//ADAhBDAR/e/d/gAT/sACA7/v/9/5/4/rACAMA0AJAOAE/0/1Av/jAl/i/7AU
  'lead in score >= 2': /m/E/wAoApAy/8AE/wATAVAB/3AB/pAJ/2/fAJ/7AQABAk/7/2/5/6/bAJAy/5AB
  'lead in score >= 20': /WAB/vBbAt/eAx/Q/O/M+vAH/8AU/rBRA9+V//AMAf/5Aa/2/8AE/9/G/g+xAI/x
  'lead in score >= 24': /X/9/1BvA+/OAX/K/j+t/SADAGAdACAmBS+lACAA/y/4AYAE/9ABAT+j/d+y/+/c
  'lead in score >= 28': /lAh/vBiAl+0/2/A/e+8+/AD/xA5AkAMBI/QANALAA/1A9AHAA/8AN+z/r+0/0/j
  'lead in score >= 3': /3/I/jAVAtA2/0AQ/zAc/0/4/qAN/z/q/3/d/9/3AX/7AY/2/2/8/w/tAQA3AIAT
  'lead in score >= 32': /k/h/oBgAHAL/V/dA6/P+0AE/YCBA+AEAi/EAEAI/6AEB6/0AD///k94Ae+V/0/8
  'lead in score >= 4': /l/e/mAqAiA4AIAVAO///qAG/sAS/z/8/rAFAEADAsABAgAA/5AH/z/5ATAO/8AV
  'lead in score >= 40': /k/d/gCnAEAa+9+i/i/7+h/+/sBRAWACBa+NABAB/RAEBO/z/+/9/x8c/Z+5/+/i
  'lead in score >= 48': /KAc/ZDM/oAv+996/BBS/CAM/aAm/W/nB0+JAGAJ+y/7/vAMAFAI/c8D+2+zAI++
  'lead in score >= 5': /lAD/RAlAOAhAb/2/+AF/LAA/dAVAGAG/7AP/6/+Al/9Ad/9/2/z/YAMATAKAFAp
  'lead in score >= 56': /l/j/UCeApAO+v+9/oB2/+/4AZA6/RAiAy+6AHAL/GAA/u/6/6AIAW8h/j/CAD/r
  'lead in score >= 6': /JAJ/bAYAhAMAa/jAJAH/n/7/zAN/0AGAH/6AGADAiABAP/1/7AH/xAUAKAT/2Ao
  'lead in score >= 64': /p+2/VBqAbAd9P/J/1CRAV/7AAAZ/++m/n/e/0AJ/KADA5/0/+/4AM8z/n/B/8/+
  'lead in score >= 7': /mAv/oAqAlANA4/O/V/0/q/7/u/3/sAZAh/uAM/4Av/9AM/+/y/2/4AN/r/jAAAl
  'lead in score >= 8': /gAt/kApAeAIAg/g/t/5/sAJ/9/sADAFAc/hAF/5A1/+ADAA/1/2/o/4/v/v/2AS
  'lead in score >= 80': /1+F/sAxAHBS8W/3/5CuAt/4/5/8AG+T+V/+/9/y/q/9Ak/0/4/yAN+KBCAv/0/l
  'lead in score >= 9': /1/4/wAZAXAf/w/n/kAmAB/1AE/n/r/m/vAGAJAFBFAFAM/+AG/4/5/yAgAD/3AZ
  'lead in score >= 96': AA/zABAJAAAK/GAMAXA7AbAA/+AA/8/u/eAAAAAA/+AA/mAAAAAAAF/rArAWAA/2
  'my best card in the table''s meld-1: rank >= 1': /w/hAh/rABAS/YA+/2AYA3/2A9Aw/B/Z/NAD/8/0/l/vAe/+/1AEAhAEAZACAH/o
  'my best card in the table''s meld-1: rank >= 10': ADAp/rAI/a/4ACAu/Y/5AN/3APAt/5/lALAJAI/+AF/6/k/4AEAN/4AD/hAP/xAB
  'my best card in the table''s meld-1: rank >= 11': /qAPASAJ/lAB/6AbAKAGANAIATAr/8/VAA/1AMAM/U/5/w/2/5AOAG/u/hApAN/v
  'my best card in the table''s meld-1: rank >= 12': /s/oAMAA/i/t/3APAS//ASAHADAZAI/zAMAE/+AJ/qAG//ACANAB/8/z/oATAM/y
  'my best card in the table''s meld-1: rank >= 13': ///sAHAG///1ARAI/q/z/oAA/8AUAR/yAPAKABAA/9AAAFAAAAAA/5AE/xBOAAAB
  'my best card in the table''s meld-1: rank >= 2': /t/0/9AI/pAM/1A2+1/2AHAIAgAQ+p/nAA/2/3/x/tAGAT/z/z/3/z/4/r/i/0/q
  'my best card in the table''s meld-1: rank >= 3': /q/z/0AB/6Aa/9AR/D/0/2ALADAI/A/vAG/vAK///jAIAdAFAG/7/p/2/9/fAA/x
  'my best card in the table''s meld-1: rank >= 4': /f/3/wAF/jAh/8/z/K/m/7AGAD/+/p/b/3/3AO/4/d/+Am/4AJAL/o/l/y/vAC/n
  'my best card in the table''s meld-1: rank >= 5': /2Ac/sAD/jAf///8+7/v/9AA/9AR+8/ZAG/sAB/z/lAE/+AGAJ/0/l/1AO/xAB/+
  'my best card in the table''s meld-1: rank >= 6': /7ASABAA/8AI/4/1/C//AU/9AEAe/c/XAI/uAN/+/PAC/+/yAE/2/T/2/6/3AD/9
  'my best card in the table''s meld-1: rank >= 7': /9AP/w/2ALAg/tAB/R/0AL/+ABAk/w+3/z/rAL/7/c/+AL/8/4AG/dAH/p/9AC/x
  'my best card in the table''s meld-1: rank >= 8': /8AS/5/6AEAH/2Ac+5/8AEAHALAW/i+wAJAV/9/8AIAA/8ANAAAF/0/9/GAMAK/1
  'my best card in the table''s meld-1: rank >= 9': ABAyAQAM/0/8AAAL+1AD/l/7/+AX/l/DAFAHAQAI///x+6/0/+/0/s/8/jAL/yAF
  'my best card in the table''s meld-1: suit 1': AAAX/5/rAEAB/3Ae/UAS/fAOAjAN/X/l/m/5AP/+AD/7AU/zAE/4AGANAD///6/6
  'my best card in the table''s meld-1: suit 2': ///AAY/sACAS/x///5AZ/+AJAb/H/iAD/iADAG/y/2/1AbAKAH/zAkAWARAe/2/4
  'my best card in the table''s meld-1: suit 3': AE/NAn/1Ai///XAp/YAqBS/0A6AU/6/m/VAB/4AJ/n/+ATAI/+ANAh/qAPAB/8/0
  'my best card in the table''s meld-1: suit 4': AAAEAbABAIAR/cBDAuATA1AIAWBX/5/R/kAR/2AAANADAs/2/6/5Al/1AQ/ZAM/y
  'my best card in the table''s meld-2: rank >= 1': /9/9/y/zATAa/wBBABATAc//AnBS/j/zAA/uAD/xAJ/5/4/zAGACBDAFAbAVAH/r
  'my best card in the table''s meld-2: rank >= 10': /z/mAH/1A2/eAMADAP/g+z/z/yAQ/uAMAM/P/zAAAQ/2AKAMAF/z/xAH/x/Y/7/p
  'my best card in the table''s meld-2: rank >= 11': /5/iAFAHAr/k/7/v/v/++yAK/8/U/YABAO/cACAJAF/8/8/1/0AI/6AL/4AGAD/j
  'my best card in the table''s meld-2: rank >= 12': AW/cAGADAS/yAc/Q/p/4/RAA/y+n/pAaAIAHAAAAARAAAHAAAAAA/kANAJAXAAAC
  'my best card in the table''s meld-2: rank >= 13': ATADAH/8ATACAN/7/2AA/1AAAF/a//AV/9ABAAAAAeAAAhAAAAAAAIAKALANAAAA
  'my best card in the table''s meld-2: rank >= 2': /dAK/RAAAmAQ//Ap/0ANAF/4AWAo/R/zAJ/gAFAC/7/9/0AJAE/4AnAH/5AT/+/i
  'my best card in the table''s meld-2: rank >= 3': /xAa/ZAHAZAaAMAr/e/r/wAFAEAS+8AB/8/QAL/3AIACAE/1AFAEAI/4/jAT/5/q
  'my best card in the table''s meld-2: rank >= 4': ///g/x/7AWAe/9An/Z/1/z/9AAAN/CAD/1/2/0AFAq/6AQ/9AD/1AUAM/6Ap/6/1
  'my best card in the table''s meld-2: rank >= 5': AT/h/z/7AaAT/xAz/l/6/W/7AA/9/f/q/sAB/5AKAqAO/7ACAIAKAZAN/tAbAIAE
  'my best card in the table''s meld-2: rank >= 6': AU/6/bAKAKAAAPAY/f/1/sAB/p/b/s/zARAiAIAFAiAG/l/5ANAI/6AQ/gAC/0AX
  'my best card in the table''s meld-2: rank >= 7': AV/c/0/sAIAA/2AG/k/+/p///8/h/q/e/3AfAK/yA2/2/hAK/9AEAFAH/p/uAO/z
  'my best card in the table''s meld-2: rank >= 8': /z/T/9ABAz/7AL/1/G/w/g/4/z/i/T/2/1AIAFAEAU/6AH/6/5/yAIAE/d/nAFAD
  'my best card in the table''s meld-2: rank >= 9': AO/V/fAGAt/oAJAD/b/1/A/2/9/r/bASAD/yALAEAp/4/0AJADACADAJ/m/E/z/2
  'my best card in the table''s meld-2: suit 1': AA/2/p/5AG/y/zANAVAA/VACAQ/s/L/5/2/rAF/5/q/4AHAKALABAKAC/6/0/2/4
  'my best card in the table''s meld-2: suit 2': /6/1AA/9ANAT/7ADAH/7ApALAgBY/0Aj/9/yAD/0/+AFAO/3/+/1ARAQAg/xAC/1
  'my best card in the table''s meld-2: suit 3': AM/1/lACAqANACAu/pAfATAIAKA6/L/5/w/2/+/4/vAN/6AI/7ANAg/y/tAk/x/v
  'my best card in the table''s meld-2: suit 4': /yAG/3/z/OAW/dA+/tAKAh/+AhAlAY/J/w/5/9AFAb/1AYAIAM/zA8AIAUAl/+/y
  'my best card in the table''s meld-3: rank >= 1': AZ+yAb/5AA/5AWAGAhAR/4/8AVAhADAS////AEAPA8AOAa/0ALAGAOAW/8A2AKAC
  'my best card in the table''s meld-3: rank >= 10': AH/h/tANAUAF///6AB/+/nAA/5/+AR/5AH/6AAAAAbAAAOAAAAAAAA/y/lATAA//
  'my best card in the table''s meld-3: rank >= 11': ///1AG/5AOAE/1AD/+AO/wAAAL/rAO/5/1AAAAAAAOAAASAAAAAAAM/+/5ARAAAA
  'my best card in the table''s meld-3: rank >= 12': //AQ/2AD/0/+AK/7/5/3/aAA/x/lAM/8AKAAAAAAAEAAAHAAAAAA/yAB/9/3AAAA
  'my best card in the table''s meld-3: rank >= 2': AV/M/uAW/pAOAbACAi/oACAB/wAhAGAaAgAA/z/yAuABAh/zAE/4/1/4/5AKAJAA
  'my best card in the table''s meld-3: rank >= 3': /6/X/lAP/u/0AP/7Ak/e/y/2/vAhAIAkAc/n/4ADASAEAiAAAN/0/5/y/s/z/7//
  'my best card in the table''s meld-3: rank >= 4': AF/o/vAO/z/oAI/tAJ/v/yAM/1AdAPALAa/l/7/8AVAJAb/zAA/3/z/3/4/2AEAE
  'my best card in the table''s meld-3: rank >= 5': /6/RAG/+Ai/o/7AC/7AI/kAMAJAa/yAa/y/g/2/+AfAKAb/8AC/z/9/4/aAeAO/+
  'my best card in the table''s meld-3: rank >= 6': /z/jAFAMAi/4AV/7/pAB/n/0/xAN/4AyAN/SAJAPAZ/2AN/9//AE/9/p/aAYAO/v
  'my best card in the table''s meld-3: rank >= 7': AD/h/fANAk/uAE/+/o/5/sAAADAA/2AgAM/d/+AAAOAA/8AAAAAAAC/x/eAsAA/6
  'my best card in the table''s meld-3: rank >= 8': ACAY/nATAN/zAc/t/f/d/cAA/m/c/5ASAi/j/+AAAJAAAIAAAAAA/n///SARAA/7
  'my best card in the table''s meld-3: rank >= 9': AHAH/iAMAK/8AM/y/6/v/bAA/y/iAV/8AR/w/+AAAZAAAQAAAAAA/w/6/jAWAA/7
  'my best card in the table''s meld-3: suit 1': ///r/7/8AHADALAGAO/7ADAA/+AFA6/3AG/6//AA/4AA/pAAAAAAAGAH/qAaAA/5
  'my best card in the table''s meld-3: suit 2': AE/q/xAA/tAAAQ/b/h/u/4AA/3AP/cAEAG/oAAAAALAAAjAAAAAA/9AD/zAbAA/9
  'my best card in the table''s meld-3: suit 3': AK+3BB/4Ad/3/oAL/zAWADAAAIAd/r/z/pAPAAAAAiAAAJAAAAAAAn/8/yAaAA/9
  'my best card in the table''s meld-3: suit 4': AAAM/UAF/N/5AcAJAs/i/iAA/p/5/eAtAaAI//AAAKAA/4AAAAAA/kAFAX/xAA/9
  'my best following card in the table''s meld-1: rank >= 1': AD/2Ah/4AYAW/6A/BNAfBP/8BJA+AS/1/4/3/2/yAdAAAj/7AB/7BFAT/1/xAJ/s
  'my best following card in the table''s meld-1: rank >= 10': AGAf/cAQAGADAJ/z/0/8/6/xAUAeAB/zAR/xAE/w/sAA/sAM/5/3AoAH/f/Z/7/3
  'my best following card in the table''s meld-1: rank >= 11': /xAQ/2/8ACABAEAEAHAT/w/9ANAhAH/a/7/8/2/4/x/wACAA/9/2AtAI/jAJAH/8
  'my best following card in the table''s meld-1: rank >= 12': /7/oAIAK/9AQAO/iAF/8/Z/4AM//AO/rAM/z/5/4/uABAUAIALAHAIAE/vADAI/v
  'my best following card in the table''s meld-1: rank >= 13': /3/X/5AEAE/9/5/8/uAI/QAAAIALAE/3AC/6//AA/2AAANAAAAAAAa/2/nAwAA//
  'my best following card in the table''s meld-1: rank >= 2': ABAD/+AEAHASAWAnAfAFAe/2AsA2//AEAT/n/2/5Ab/wAjAA/3/9AyAH/0/tAC/8
  'my best following card in the table''s meld-1: rank >= 3': /1APAKAQAQAUAJAdAuAJAYAGAYAyAEAOAO/1AD/0AM/8AeAEAGAIAX///h/V/4/r
  'my best following card in the table''s meld-1: rank >= 4': /xAOAFAT/1ANAKASAjAEASAAAlAhAl/3AD/4AHAFADACAr/x/7AKATAA/s/o/1/y
  'my best following card in the table''s meld-1: rank >= 5': /3AgAFAF/tAe/8ATAaAaAb/zAqAmAX/hAA/qADABAN//AFAHAK/+AZAO/l/vAD/+
  'my best following card in the table''s meld-1: rank >= 6': /7Az/mAOACAGAs/3/5AF/4ALAPAX/v/+Ab/hAF/5/oAM/sAIAL/1/3Ad+1/4AB/y
  'my best following card in the table''s meld-1: rank >= 7': AEA6AaAIAeAMAK/4/1AEAM//AlAJAI/3AV/3/8AK/sAFAKAEAAAFAEAU/c/jAL/8
  'my best following card in the table''s meld-1: rank >= 8': /1Aq/6AaAf/+Ab/6/U/1/0/6AU/3ABAFAgAK/0/4/m/z/4AOAL/0/0AC+5/jAD//
  'my best following card in the table''s meld-1: rank >= 9': ARAU/yAHAVAUAG/4/b/+/t/+AVAHAQ/w/3///9/+/l/4/1AC/v/7AT/4/q/XALAN
  'my best following card in the table''s meld-1: suit 1': AP/zAUAMAoAOAA/5BUATAT/8AY/v/7Ag/5AMAN/xADACAM/4ABACAnAQAMAQAG/5
  'my best following card in the table''s meld-1: suit 2': AHAw//AA/SASAFBGA/ADAm/0AMBTAUAO/yAfAIADAI/3AQ/9/3ADATAQAe/C/yAP
  'my best following card in the table''s meld-1: suit 3': /x/iAr/xAZAD/sAR/kAjAfAFA2/bAQ/u/f/4AEAHAUAJAg/+///zAuAEAL/hAF/n
  'my best following card in the table''s meld-1: suit 4': /sAJ/cAHAVAHAZ/1/zAO/1ALAj/2AB/pAU/Y/8/6/u/y/8AJAE/1AaAC/fApAC/4
  'my best following card in the table''s meld-2: rank >= 1': /wAWAl/5AOAo/8A9A/AaBCAGBCAzAT/2/7/1/6AIANAJAeAA/x/1BKARAA/qAH/p
  'my best following card in the table''s meld-2: rank >= 10': AY/zAb/3/7/lACAO/5/5/lAP/9/T/y/w/7/gALAGAnAD/8/7/8/z/+ALAI/p/+/u
  'my best following card in the table''s meld-2: rank >= 11': AF/eAM/+/2/g/sAEAQAC/K/7AS/G/7/w/nAGAI/0AlALALAHAO/yAR/z/8/+ABAC
  'my best following card in the table''s meld-2: rank >= 12': AE/4AMABAF/vAU/W/y/3/FAA/z/D/kAHAJ//AAAAAQAA/0AAAAAA/2AK/3/+AA/8
  'my best following card in the table''s meld-2: rank >= 13': AEAA/8/3AG///7/zAUAO/dAAAF/sALAI/1ACAAAAAaAAAJAAAAAAAfAFAX/sAA/9
  'my best following card in the table''s meld-2: rank >= 2': /vAWAeADAUAnAKA1BCAeA3AJApAjAB//AO/vAK/9AM/xAM/0AKAFBGAR/6/4AG/y
  'my best following card in the table''s meld-2: rank >= 3': AIAoAnARAJAfAbAxAtAFA//6ANAM/+AFAG/0/8/8/8ADAkAG/9/wAoAQ/9/c/0/2
  'my best following card in the table''s meld-2: rank >= 4': /9AYAaAKAOATAkAjAj/+AQAIADACAJAZAV/4/0/0AH/y/+AGANAHAgAW/r/g/7/n
  'my best following card in the table''s meld-2: rank >= 5': ADARAgAVAdADAQAOAV/+ANAMAHADARAfAW/bAEACAR/1/7/z/7AEAfAS/o/X/4/6
  'my best following card in the table''s meld-2: rank >= 6': /1AYARAPAdAFAGAWAAAKAaABAd/yAP/uAE/k/z/0Ab/1/hAH/3/7AXAU/2/x///y
  'my best following card in the table''s meld-2: rank >= 7': /yAK/UAIAG/tAQ/x/X/3/u/1/4+7/ZACAS/5AEAEAnAG/g/6AOAA/1AS/u/H/5/2
  'my best following card in the table''s meld-2: rank >= 8': /2/3/8/7Ae/z/7/5/OAGAJANAI/H/gADAE/gAF/x//AH/r/6/y/7AVAT/m/0AG//
  'my best following card in the table''s meld-2: rank >= 9': /x/l/4ACAR/0AUAZ/l/5/X/2AS/P/b/vAS/2/0/1Al/2/xAD/0/5ATAD/6AAAO//
  'my best following card in the table''s meld-2: suit 1': /xAgAl/4/1ACAD//AfAQBP/6Aw/2AVAb/+/MAC/6/u/yAM/1AIACA8AOAL/dAH/7
  'my best following card in the table''s meld-2: suit 2': AR/p/8AHABARAEAPAuAU/ZAEAv//BBACAIAC/2AKABADAM/z/xAMBA/7AOAW/5/7
  'my best following card in the table''s meld-2: suit 3': /vAj/p/2/gADAG/3AgAMBIALAG/+AW/e/+/3AKAGAN///9/xANAM/6ANAJ/6/1/3
  'my best following card in the table''s meld-2: suit 4': AG/7AC/2AcAc/fAuAPAcAkAKAtBI/t/X/WAnAN/5AQACAd/4/0AKAlASAUAAAD/7
  'my best following card in the table''s meld-3: rank >= 1': Ab/uAv/rAO/7AWAnA2APAP/5Ac/0Am/2ADAs/0AFAYALAq/y/w/xAmAXALAk/5AM
  'my best following card in the table''s meld-3: rank >= 10': AE/8/jAHACADAY/4/1/n/JAA/o/zAI/4AVABAAAAAGAAADAAAAAA/pAF/lAAAAAA
  'my best following card in the table''s meld-3: rank >= 2': AK/8AOAG///4AeAaAw/7Al/3AGADAX/0AIAa/5/0Af/3Ai/9/2/5/+AFAMAP/4/3
  'my best following card in the table''s meld-3: rank >= 3': AQ/1AZAMADAMARAVAl/1AVAGAX/tAgAAAUATAJAPAM//AkAAAE///8AUAF/yAE/6
  'my best following card in the table''s meld-3: rank >= 4': AV/8AKAEAEAEAhAJATAD/6AK/5/mAc/iAjAUABANAS//AXAMAI/2/uAKAOAAAM/r
  'my best following card in the table''s meld-3: rank >= 5': AS/0AF/+AeANAYAP/4///pAOAO/8AKAGAAAI/5/2Ag/8AWAF//AJADAS/7AF/7AH
  'my best following card in the table''s meld-3: rank >= 6': AKAW/wAA/4AEAh/+/6/y/YAA/5/fAF/7AV/6AE/6AV/yAL///7/x/2AOABAE/0//
  'my best following card in the table''s meld-3: rank >= 7': AFAD/jAF/4ADAj/4/4/r/g/xAF/n///4Ad//AI/2ADAEANANAAAGAFAD//AM/3/1
  'my best following card in the table''s meld-3: rank >= 8': AIAZ/kAG/5/5ABAC/6/w/mAO/6/rAl/WAPANAN/0ABACAwAGAJAKAKAM/5AM////
  'my best following card in the table''s meld-3: rank >= 9': ACAM/8ACAM//AH/+/m/5/HAA/8/ZAd/hAI////AAAFAAACAAAAAA/6AL/8AYAA/+
  'my best following card in the table''s meld-3: suit 1': AE/r/o/+/1AF/6APADAJAAAAAOAH/jAe/4/9AAAAAlAAAEAAAAAAANABAGAUAAAA
  'my best following card in the table''s meld-3: suit 2': AHAGAZAB/6/8AMAJAC/v/HAA/8/Y//ABAIAXAAAAAFAA/jAAAAAA/5AGAA/5AAAA
  'my best following card in the table''s meld-3: suit 3': AEAO/6AA/zAIAJAC/9/2AyAA/xAKAL/rAMAPAAAA/+AA/6AAAAAA/rADAJ/1AAAA
  'my best following card in the table''s meld-3: suit 4': /7/1Ah/5Aa/1AC/8AbABAgAAAEAOAF/4/8/+ABAA/2AAArAAAAAAAJAF/8AWAA//
  'my choice': +xLG/mFH/p+bLA8x+o1L9ZAA/Y8b+lEFLn86AD/+9i/59cAK/y/9+N/V493Y/y/H
  'my hand''s cards of rank 1 >= 1': At/OASAcAW/4//AEBj/4A+/3BR/1+oAeABA4/9AABMACAU/+/z/zBr/3AvAm/0/+
  'my hand''s cards of rank 1 >= 2': An/TAQAJAU/9/9//Bd/8A5/6BT/x+2AiALAv/5/6BQ/3AQ/1AH/1By/4AvAp/9AN
  'my hand''s cards of rank 1 >= 3': AG9SAF+a/0BU8TAvAYCC/0AHAK/aAy8i8dBIAFAJA5AGA3/8AO/z/w/sBjC0AK/6
  'my hand''s cards of rank 1 >= 4': /kAJ/1/c/+Aa+x/kAUBUAQ/9/3/o/y+9+n/aAGAA/yANAe//AK/+AD/sArAb/5/y
  'my hand''s cards of rank 10 >= 1': AY/WAP/2/7A4+dA7AdAI/h/6/4BWBMAg++/J/8//BG/6BJAA/4AB/zAIBCA6/+/t
  'my hand''s cards of rank 10 >= 2': AK/PAM/w/tAk+rAuAqAV/2AI/+BUBQAl+z/LAHANBD/7BE/0/8/4AH/8BCAr/zAB
  'my hand''s cards of rank 10 >= 3': /kApAF/4AK/V/0Ad/u+Q/PANAK/BAjA7AA/1ABAHBg/6A5/4/5/9/+A6Ak/y/3AJ
  'my hand''s cards of rank 10 >= 4': Aa+8/7/3/2Au/mAIAPAe/t/0ARAWAK/+/W/y/5/3Af//Aw/8/7/3AHAXAmApAJAh
  'my hand''s cards of rank 11 >= 1': BP/UAI/p/3BD/CAfAV/bA//yACBG/p/R+lAHAHAO/LABAHAGAF/v/5/7ALBO/0Ai
  'my hand''s cards of rank 11 >= 2': Bg/bAT/n/9BO/KAiAf/GA6/7ACBS/j/a+qAK/zAE/CAH/1/+AM/7/+/4AKBWAKAg
  'my hand''s cards of rank 11 >= 3': ANAcAJAA/3/6/4AMAE/fAF/6AH/Q/WAB/1APAFAF+wAN/w/9/7/9/zAV/cAq/yA+
  'my hand''s cards of rank 11 >= 4': Av9ZAD+9ALBT9ZAkBcBwAO/0AOA+BO+B9+Bf/8AFAD/7BwAI/7/2/2/+BsB+ALAq
  'my hand''s cards of rank 12 >= 1': AC/ZAA/vAFAXACAF/+ANACAFALA7AgAK/wBRAJAGA1/3BA///4ANAG/8BHAPAJ/y
  'my hand''s cards of rank 12 >= 2': AT/N/2/0ALAdALACAFAL///6/+AxAsAV/nBEAGABAl/6A+/5/6/2AF/2BEAY/+/t
  'my hand''s cards of rank 12 >= 3': /6Aa/y/7/9/0Bi/Y/0/zAI/8AKARAjBaBZAy/4ALAG/5ATAA/z/yAJAUAlAUAM/g
  'my hand''s cards of rank 12 >= 4': AF/2AA/rAA/+ACAFAkAWAFAAAAAzAvAO/5AMAAAAAHAAA7AAAAAA//AD///6AA/v
  'my hand''s cards of rank 13 >= 1': /8/cAJ/dAEAA/qAeCGApBO/+AGA6/I/v/b/YAFAE/x/6BXABAHAK/5AcA2AB/3AY
  'my hand''s cards of rank 13 >= 2': AE/d/+/dADAN/mAvB6AqBIAJ/+BF/Q/v/b/W/z/0/z//BhAFAA/6//AaA7AJAOAD
  'my hand''s cards of rank 13 >= 3': /ZAUAU/u/8+BAaANBm/d/A/yAC+Z/eAx/u/IAKAB+4ANAT/4AN/2/pAPAG/fAM/o
  'my hand''s cards of rank 13 >= 4': AX/4AA/vAA/0/OAJ/KAi/rAAAA+jAX/5/lAAAAAA/WAA/HAAAAAAAAAEAGAyAA/1
  'my hand''s cards of rank 2 >= 1': BB/EAaAXAD/oAA/J/d/PBvAHA4/q/1BaAb/OAB/9/dAHA6/6AK/3/gAUAJ/WADAG
  'my hand''s cards of rank 2 >= 2': BF/EAaALAD/p/6/Q/Z/VBzAHA1/p/9BeAj/W/y/8/a/6BB/x/5/y/tAOAM/M//AP
  'my hand''s cards of rank 2 >= 3': BE9Q/4+d//A68gAe+2DW/2AIAAAZBY9Q8hBB/+ABBcALCC//AKAC/g/oCQCsAFAV
  'my hand''s cards of rank 2 >= 4': //AMAA/c/+As/GAXA5BkAyAAACAg/P/o+1AFAAAA/4AAAOAAAAAAAKADBTAlAAAP
  'my hand''s cards of rank 3 >= 1': Ac++AlAPAJA+/xA//o/0AZ///gBd/uAqAEAs/1/+AS/8/3/y/2/8/jAR/LAo/7/9
  'my hand''s cards of rank 3 >= 2': Ao/DAVAK//A8/7A3/f/8AX/6/VBfAAAoABAo/2AFAf/9/r//AI/7/XAI+4Ac/8/w
  'my hand''s cards of rank 3 >= 3': A++lAK+g/wBG8ZBQATD+Aa/5/+AmAe+J89BK/zAEALAM///9/3AK/4//CUCa/5BA
  'my hand''s cards of rank 3 >= 4': AL/eAA/HAAAl9aAl/2DKAeAAAAA4Ay+N9jAkAAAAAhAAA7AAAAAAAD//B3CFAAAJ
  'my hand''s cards of rank 4 >= 1': Aq/g/Y/r/g/p/z/wATAf+e/8/N/WA2/w/I/y/4/2/W/0AgAIAE///p/qAcAH/1A1
  'my hand''s cards of rank 4 >= 2': Af/a/K/k/V/y/y/wAIAV+g///H/dAv/1/I/zACAE/a/3AiADAG/8/c/0AlAHAAAx
  'my hand''s cards of rank 4 >= 3': BT9lAM+F/9C/8pC5DPDGAa/5AMBICp9a80A6AKACArAACHAF/8/8/qADEZBk/3BN
  'my hand''s cards of rank 4 >= 4': AS/kAA/XAAAm/IAvBJBCAPAAAAAeBK/J+2AiAAAAAZAABYAAAAAAADAAA2AiAAAW
  'my hand''s cards of rank 5 >= 1': ///d/x/d/9Ay/eAJByBX/yAC/nBABE+v/A/bAF/9+5/5AW/7AEAFAKADAXA6/+BQ
  'my hand''s cards of rank 5 >= 2': ///k/u/f/sA1/YAQByBY/yAH/fA2BR+4+//b/1AL++AFAhAE/7AA/7ABAfA4ACBP
  'my hand''s cards of rank 5 >= 3': A+70AK96AECe8xCJC1DSAN/2/+BFCM8t8UBo/6ADAZ/2Cq/yAM/7/9/tD0BbANBj
  'my hand''s cards of rank 5 >= 4': AR+9AA/hAAA0/IA3BEA9AXAAAAAy/j/A+uAVAAAAAZAAAtAAAAAAADAEBKAdAAAR
  'my hand''s cards of rank 6 >= 1': APBB/2/0/yAf/sAKAxBC/U/4/tA/BD/k/oA/AI/6B1/9/yALAGAC/c//BdA4AJ/+
  'my hand''s cards of rank 6 >= 2': AbA9/o/x/7Ap/nAAA6A7/U/0/+BGBG/2/yBC/0AHB2AI/r/6/0AE/j/5BbAyAC/9
  'my hand''s cards of rank 6 >= 3': An/3AQ/G/1BS+iB+BPCYAO/2ADAM//+l+DBr/3ADA5AMBnAO/zAE/7/5DHAqAKAk
  'my hand''s cards of rank 6 >= 4': /2/yAAAIAAAUAYAE/xAEAJAAAA/u/z/wAQAgAAAAAiAA/WAAAAAA/9/1AWApAAAJ
  'my hand''s cards of rank 7 >= 1': AHAw/x/y/8At/NAPBUAnAn/w/4AKAw+w/SBy/+/1As/+Ai/4/7/9AF/nAyA5AK//
  'my hand''s cards of rank 7 >= 2': AKA6/5/yADAu/QAPBKAbAgAJ/yAMAq+s/XBy/x/2Ah/0AdAA/5AE/4/4A0A4/9//
  'my hand''s cards of rank 7 >= 3': /w+OAB+2/zB69vATA9ArAqALANAAAz+c+MAu/1AIAe/6A1/x/+ACAcANA0A8AFAK
  'my hand''s cards of rank 7 >= 4': /7/B/3/fAGAJ/U/+/wA0AXAGAO/uAQ/c/IATAFANAHACAw/8AHAIAQABBIAL/0AL
  'my hand''s cards of rank 8 >= 1': /w/qAA/PAIAJ/RBG/8AZ/T/6/9BI/Z+b+uADAD/5/8/5Bg/1ANAA/5ABBC/9AE/6
  'my hand''s cards of rank 8 >= 2': /o/s/9/U/4AT/SBU//Ac/a/9AEBD/P+J+q/8AE/7ADANBbAE/1/zAAAABG/5/7/9
  'my hand''s cards of rank 8 >= 3': Az+ZAA+3AKBu/VBUBgAM/zAF/9B1/8+o+mCE/0ALB/ANCm/+/4ACAJARCa/y/6A6
  'my hand''s cards of rank 8 >= 4': Ah/e/4///8AKAIAjAx+L/QAHACAuBCAnAIBoAF/1A8/2B4/1/5AJAGAAAW/o/yA5
  'my hand''s cards of rank 9 >= 1': AC/C/t/BADA2+/A4AqBB/8AM/uAl/7+s+YAq//AIAl/9CB/0//AAAJ/oAV/4ADAI
  'my hand''s cards of rank 9 >= 2': /6/A/z/K/zAo/CA8AyBC/4/6ACAm/6+b+SAoAIAAATAECL/2/9/wAF/vAa/z/6AF
  'my hand''s cards of rank 9 >= 3': /x/c/6/F/3A0+sAoBbBXAhAO/5AeAJ/A+KBxAMAGAZ/x/y/+/3AG/0AcAfAeAKAh
  'my hand''s cards of rank 9 >= 4': /x/L/6/RANAT/BAoCdAEAM/3AIBfAL/Z+hAW/9/2ACAKBkAF/1/6AGAUA5/1/+Aj
  'my hand''s cards of suit 1 >= 1': ADAa9gAc+9AKAh///i/vAHADAFAN/TAjAdAHAD/6/r/6AO/3/4/6/cAZ/2/n/7//
  'my hand''s cards of suit 1 >= 2': AN/g/4AkAL/nAmATAU/j/b/8AEAAARAeAh/aAFAH/yAEAH/3ADAA/4AO/Z/wAE/4
  'my hand''s cards of suit 1 >= 3': AX/v/jAkAB/8AJ/5/k/m/8/z/l/oA7ANAc/tAAAD/rAK/q/+/4/1/nAE/4AR/2/2
  'my hand''s cards of suit 1 >= 4': Aa/W//AT/3A+/5/Q+pA4Ac//AB/3AAAA/6/sACAI/y/7AI/4ACAFAG/6AR/s/z/7
  'my hand''s cards of suit 1 >= 5': /yAL/qACAHAyAB/c/FCLAwAE/4/xAE/A/H/vABAM/3/y/kAGAAAHAd/qAi/JAE/c
  'my hand''s cards of suit 1 >= 6': /7/k/r/u/9AV/WASAMCu/6ABAFAR/1/T+qAiAI/yAnAH+l/zAAAFAPAKA6AhAL/2
  'my hand''s cards of suit 1 >= 7': AO/GAA/jAAAv+pAOALBTADAAAAASAg+e+1AgAAAAATAA/sAAAAAA///6BEBGAAAG
  'my hand''s cards of suit 2 >= 1': AY/q9U/5+yAm/nAJ/UAuAP//AQ/X/VAC/eAM/8/8/s/7/3/0AA/3/y/9AYAYAB/5
  'my hand''s cards of suit 2 >= 2': AcAc/0AD/oAA/z/lAC/oAI/+AG/v/2/z/uAe/6ABAX/7AkAD/5/3+4/qAOAdAF/3
  'my hand''s cards of suit 2 >= 3': ArAZ/r/0AA/g/pAC/m/4/w/+/u/iAR///9/lAA/7A9/2AT/2/9AF+5AKAJAhAH/T
  'my hand''s cards of suit 2 >= 4': AHAA/9ARAE+9AGAFAnARAKAC/sAGAa/f/2/hAE/7AlANAhAFAAAC/h/rAjAEAD/6
  'my hand''s cards of suit 2 >= 5': AeAL/0AYABAdAf/5BkAF/uAA/1AlA8AHAN++//AMAZACANAA/7/9/9AfAR/8AMAN
  'my hand''s cards of suit 2 >= 6': A6Ae/6/qABAc/XAxB9BB/z/y/1AfBR/+/X/yADANBh/2AT/2/9/9AFAbBLBbAJAt
  'my hand''s cards of suit 2 >= 7': AuA4/9AI/3AOALAe/8/s/s/1/4ADANA5ANAc/8ANA5/0/lAPAK/3ALAoA6APALAy
  'my hand''s cards of suit 3 >= 1': /n/w8kAX/ZAzALAH/pAB/gAD/aAmAPARAK/x/5/9/6ADAV/6/7/9/w/5/3/2/8AL
  'my hand''s cards of suit 3 >= 2': /R/T/LAKAqAlAKAJ/x/9/m/1/1/vACBJAO/z/6/5/p/7AF/8AFABArACAN+6AHBO
  'my hand''s cards of suit 3 >= 3': AS/s/3/1/sAG/xAfAeAX/w/1/Y/I/HAc/p/9/5AJ/R/5ASAD/1/2/wAMAN/0/+Ah
  'my hand''s cards of suit 3 >= 4': AVAu/+/u/y/w/1ANAxAI/sAMAO+5/LAZ/lABAH/0/oAEABAMACAB/8AVAQ/mADAH
  'my hand''s cards of suit 3 >= 5': /7/7AB/vAKAS/LAJ/7AJ/YAD/y/5/K+z/xArAN/6/XADBK/7AEAGAEAG//A8/2AT
  'my hand''s cards of suit 3 >= 6': AW/R/2/v/8AU/sAeA7A1/Q/9/9BEAU/S/QAr/zAJ/hAMBkACAHANAO/+AI/+/4/z
  'my hand''s cards of suit 3 >= 7': /5AyAAAJAA/pAG/9/U/wAHAAAA/SAR/5ASAGAAAA/3AA/9AAAAAAAKAG/jAJAAAK
  'my hand''s cards of suit 4 >= 1': /f/88eAM/KAmAFAK/9AU/0/2/bAD/P/yAM/sAA/4/Z/7/x/1AF/3/W/2/+///8AS
  'my hand''s cards of suit 4 >= 2': ///xAB//AKAMAI/b//ADAJAAAx/s/W/uAVAR/3/9/Q/7/e/1////AYAW/6Aq///3
  'my hand''s cards of suit 4 >= 3': AK/6AGAS//AhAlAEAR/LAJAE/vAf/SACAH/0/7/4/qAF/hAA/7/0/Y/+/4AHADAK
  'my hand''s cards of suit 4 >= 4': +//f/8/4/wAtACABAp/qAN/y/3Ab/+/g/bAr/zAL/5ACABAJAJ/6/2/tAJA8AAAN
  'my hand''s cards of suit 4 >= 5': /aAZAK/v/vARAD/p/sAcAG/4AHA3/H/i/Z/t//AHAy/3AdAJ/8AIAAAM/6BG/5/+
  'my hand''s cards of suit 4 >= 6': /h/9AO/s/z/1/f/2/6ALAiAE/6ACAS/E/IAAAM/zAaAJAlAMAJAK/6AUAQA7/6AI
  'my hand''s cards of suit 4 >= 7': /yABAA/kAAAC/D/9AhBOAfAAAAAaAZ/Q+rATAAAAAGAA/4AAAAAA////AWAjAA/6
  'my hand''s cards of suit 4 >= 8': ///tAA/6AA/+/SADAOAk/2AAAAATAH/v/cALAAAAABAAAMAAAAAAAA/wAJAVAA/7
  'my hand''s gaps': AXAx/rABAUAP/V/7AO/DAT/9ARAq9iAI/7AL/5AA/h/7Bg/7AEAB/eAJALAj/4AM
  'my hand''s gaps from rank 1': Bx+k/EABAE/d/pAK9fAT+//x/4AN/G/UASApAK/8AlAE/1AF/1AG/xAJ/zBY/+AE
  'my hand''s gaps from rank 10': AtAI/6/kAGAM/f/pAvBH/W/1/+Af/n/i/t/U/7AF/pALAEALACAP/7/1AiAA//+u
  'my hand''s gaps from rank 11': AlAG/8/w/+At/SAQAi/tAxALAHAZAq/b/vBA/8/zAu/+AF///9/6AJARApAR/5Ay
  'my hand''s gaps from rank 2': AJ+hAm/2ADBv/l/bBs+oAyAAA3Av/1BFAC/9/+/9///8BlAA///1/j/0AA/r/6AY
  'my hand''s gaps from rank 3': /0/0/7AC/+/6ACArA0+r/0AL/3/b9pATAj/y/5/9AXAC/+AK///8/eAa+d/b/0/1
  'my hand''s gaps from rank 4': +zAh/7ADAC/kAV/9Aa/4/S/0/2Aq/HANAVAoAHAFBE//Bf/7/4AH/8/lAkBD///U
  'my hand''s gaps from rank 5': /7/8AJAA/+Ax/D/X/VBBAl/2ABAkAI/R/iBIAB/5+ZAHAf/9/3AKAMAP/0A//9Ah
  'my hand''s gaps from rank 6': AVAv/yAJAFAH/2ApALAJ/I/z/vAaAD/y/t/b/7/zAjAIBeAJACAD/w/xAjAS/4Az
  'my hand''s gaps from rank 7': AO/7/8/u//AwAP/m/7A/A//2AEAZ+mAR/kAQ/4/0/pADA/AB/8/6/4/6BR/J/6Ap
  'my hand''s gaps from rank 8': /YBeAK/pAA+5+G/Z/mAn/xAPADAoAL/o9t+1/2/2/WAGAoAHABAH/c/mBMB5/8AM
  'my hand''s gaps from rank 9': Af/V/0/2ACAE/VAt/1+VBYAI/xBm/X/G/bBC//ABAI/5AnAP/4/0/6ARATA4/3AL
  'my hand''s neighbours': /z/n/4/U/cBM/MAXA+BGAX/3/t/7Bl+x+pAi/6/7BY/5BB/3AA/7/E/vAm/t/8A1
  'my hand''s neighbours from rank 1': /N/r/4AS/0ABAJ/BASAjA7/3Ai/P+TAXAK/cAB/9+7AB/a/5/5AEALAH/+Az/9AU
  'my hand''s neighbours from rank 10': /MA7AD/2AM/f/b/o/jAQ/8/5AC/4Ar/2/W+i/9/z/7/6/4/7/2AL/mAH/4/y/8AV
  'my hand''s neighbours from rank 11': AFBCARAhAJ+9As+a/FAN/x/3AM/sAMATAK/z/3AFAf/7+w/6AEABAAAf/U+3/3AB
  'my hand''s neighbours from rank 12': +zAc/8AiAD/fBC+8AiAzAO/wAG/8AHBgAT/q/4AHAiAE/zAA/y/+AK/0/T+a/+/R
  'my hand''s neighbours from rank 2': /x/HAA/L/9AK/HBVAtAaAYAD/d/3At+Z+uAq/2/4AY/9Be/+///x/O/7AfACAKAU
  'my hand''s neighbours from rank 3': Bh+P/v/c/mAc/PAP+3BQAH/2/mAkBX+m+wAu/5AGA//1Bd/0AI/1/TACBHAv/3Ak
  'my hand''s neighbours from rank 4': Aw9s/2+o/7A09mAdB1AwAl/4/PAHCo9/97BWAD/9Ai/7BeACAJ/+/o/aBAAmAGAg
  'my hand''s neighbours from rank 5': ApAI/4+s/0Ai+tBcBxBn/XAE/zAjA/+u+vBc/1AJBg/1CT/0ALAD//APA6Al/3A8
  'my hand''s neighbours from rank 6': AC/1/z/sAABI/WBjBsAh+7/3/9A+A0+y/YBJ/yADCjAEAqAG/3AF/1/1BaADAEAw
  'my hand''s neighbours from rank 7': BKAPABAH//Bl/dAyBr/o/ZAI/7BOAm+8/qB0/yAGBN/3/2AJ/+/1///u/sBA/7/z
  'my hand''s neighbours from rank 8': AVAK/5AC/vBXAjBy/bAaAG/4AF/7AnAQ/1BFAA/2A6/2AO/8/6//AAASAG/8/+Am
  'my hand''s neighbours from rank 9': +w+9///tAABN/WAaBRBEAl/9AE/yA3AB/J/NAG/3/qAEAqAD/6AA//AdBO/OAE/y
  'my hand: ace-of-clubs': A+/E+YAM/pBS/7/KBFAjBo/3BIBc/cAKAMBw/z/9CY/7/+AD/6/+A4AdAqAP/4BB
  'my hand: ace-of-diamonds': A9+o/G/s/kAL/eBhAWAA/z/z/zAj9B/g/SBX/6//ArAD/sAI/8/2/i/6A0AVAJAV
  'my hand: ace-of-hearts': /Z9m9U/n/RAP/aAtBaAW/TAKAZAVAd/R/q/I/8/zAH/7CJ/2ACAHAZ/zABAZADAa
  'my hand: ace-of-spades': AO/H9I+6/TA1/i/3/rBhB1/2/3/N/b+4+m/n/7/3/mAAAu/xAB/zAAAIBQCHABAe
  'my hand: eight-of-clubs': /wAGAD/+/9/1/fAW+VAG/0AK/+/0+x/I/y+W/4/5AiAFAFAJAF/7/pAWAEAYAGAI
  'my hand: eight-of-diamonds': /u/9/vAV/wAW/s/3An/e/s/z/tBRAm/0/uAe/8/3ANAFAVABAK/7/v/cAQAXAF/C
  'my hand: eight-of-hearts': AJAi/v/p/yAyAPA0ArBI/t/z/0Ac/y/t/dA5AB/7AaAJBfAB/z/7Ad/eBq+dACAe
  'my hand: eight-of-spades': /wANAJAMAC/hAXAl/L/L/O/1AjAJ/s/MAEAwACAA/AADAo/9/4/z/w/v/m/8AJ/t
  'my hand: five-of-clubs': /zAF/UAM/r/6/0AYAw/U+o/5/H/uCh/Z/z/PAAAA+6///l/9AKAI/a/j/U/mAEA8
  'my hand: five-of-diamonds': AGAfAGAAAbAR/o/eA8A+/yAHBI/r/3/S/++//9/6+z/4AgAH/2ACAB/v/WAl/3AB
  'my hand: five-of-hearts': Ay+//nAK/n/tAlAU/tAD/p/1/TAXASBpAcAh/2AB/9AF+7AK/9/x/0BAAI/MAI//
  'my hand: five-of-spades': AA/y/1AV/yB8/6/oAlAC///1+8+/+o+qACAM/8AMAA/3/vAKAC/0+z/4/5Ar/0A7
  'my hand: four-of-clubs': AR/A/3/gAZAJ/uArAaAN/x/xAc/mBB/a/qAJ/3ALBlAJAl/9/5/1/xASAr/KAEAo
  'my hand: four-of-diamonds': AMAT/hAW/n/lA6A0AbAK/s/3AWBbABBVBKAc/0/+AUAHAaAD/0ABANAt/ZAB/+AO
  'my hand: four-of-hearts': Ao/b/i/TABAO/Q/0A3/4/d/+/x/JALAB/AAD//AB/P/7A1/1AI/8AC/0Aj/K/1BJ
  'my hand: four-of-spades': AO+4Az/dANAs/W/4BO/O+y/y/gAOAX/u/V/JAK/0/SAEBu/4/1/+AV/4AdBA/9/9
  'my hand: jack-of-clubs': Ag+gAJ/z/2Ar+z/Y/ZAoBHAB///5+6/D+9Ay/zAG/nAJ+l///4/x/p/qAIA7/+AH
  'my hand: jack-of-diamonds': BO/u/y/Y/8An+dAo/z/Y/j/wAJAWA6+m/DAEALAGAaAH/pAAAGAK/y/5A3Bt/z/+
  'my hand: jack-of-hearts': AN/6/0AL/pBU/9A6Aq/7BOAC/2AT+x/pAO/T/+AE/d/zAd/+AEAM/tAIAaBAAJA/
  'my hand: jack-of-spades': BT/mAN/4/8Ae/NARA+/m/M/4AGBkAd/a/YBI/0AKAT/1BEAE/6/8/tAI/kAtAABS
  'my hand: king-of-clubs': AX/s/vAA/+Ad/k/zArA1ADAH/4AC/XAJ/jAb//AAAxAH/2/9/5/5AAAFAZAi/y/6
  'my hand: king-of-diamonds': AS/e/y/PAD/l/UAWAYA9BqACAMBA/l+x+l/T/9/+/bAOBl/7/4AKAQAIBa/lAGAZ
  'my hand: king-of-hearts': ///V/3AH/2Ad/qATBF/yAP/3AC/O/lAG/t/B/2/5/R/8ANAJAN/5ANAQAKAX/5Ak
  'my hand: king-of-spades': Ak+8AJ/9AB/a/uA7/4ApAZ//AE/s/u/I/yA8AMAIAe/0/2/3ADAJ/7/1ASBHAE/g
  'my hand: nine-of-clubs': /k/O/2/1/6AhAKAYALAtACAI/8/g+IAU+6/I///+/EANCH/3/zAK/p/vAE/W/2/4
  'my hand: nine-of-diamonds': /nAI/0/t/qAk/k/5AAA9/3AA/fAlBL/S/v/7/4/2AbALAu/9AG/8/q/6Bl/u/5/x
  'my hand: nine-of-hearts': AVAe/5AKAEBA/z/9/vAtAa/9/s///Y/T/tBXAB/8AHAB/r/2AC/8AC/2/XAc///5
  'my hand: nine-of-spades': /j/X/wAB/u/m/1ApBT/e/Z/5/s/8+//l/e/x/3/7/Y/9/rALAJ/1/c/2+0AD/5/a
  'my hand: queen-of-clubs': An/cAEAV/6AKAW/2/6BF+3AD/zAYAsA7AgBi/4AFArAFBE/0/5AGAMAJBD/e/yAG
  'my hand: queen-of-diamonds': Ao/XAI/hAF/f/3/T/2A5ADACAAAfBP/X+9AgAEALBYACAaABAMAG/4/6BLA3AMAD
  'my hand: queen-of-hearts': /X+8/8AT/4AFAP/q+s//Ad/6AGA4AS/6AnAEAGAHAU/7/sAG/1/8AA/1/yA6//AD
  'my hand: queen-of-spades': AB/b/6/0/3AXAFAe/jACAhAG//+2AS/gAAAY/y/1/yAN/2/6AL/8AL/z/iAj/9+n
  'my hand: rank >= 1': AIAA5fAJ+VAWAD/0/uAHAU/7/3/l/gAF/+/6/8/9/8/+AJ/7///7/WAFAAAD/8AI
  'my hand: rank >= 10': Ap/u/ZAB/rAH/g/z/X/9/y/8/V/7AHAU/m/T/4AHATAC/2/8AD/7/TAEAkAh/9AL
  'my hand: rank >= 11': BW/l/j/6/xAK/+/g/FAGAaAB/bAK/b/r/+AHAB/6AB/3/4AAAB/1/tAHAJAsAAAg
  'my hand: rank >= 12': Av/j/vAE/z/zAL/d/XAlA4/+/x/j/2/3AR/7/9AIAf/4AQ/4AD/7AUATAfAYAF/m
  'my hand: rank >= 13': Ab/e/y/l/u/j/xAHASAhBHAJ/9/5/j/v/Z/KAI/3ACAHAe/6/3AFANAQAt/7ACAE
  'my hand: rank >= 2': AKAO81AP/DANAK/0/jAA/9/9/m/g/2AL///w/8AA/v//AF/7/9/6+7AF/8/6/9AF
  'my hand: rank >= 3': AHAZ96AQ/PAGALAF/k/9/N/7/O/nAC//AI/5/7AA/8/+///7///6/AAH/7AA/7AG
  'my hand: rank >= 4': AIAZ+sAP/CAUAN/r/7/4+8/8+t/m/9/6AE/9/7AAAP/9AA/6/9/8+6ACAF/+/8AN
  'my hand: rank >= 5': ADAk+QAW/CARAR/r/0/5+9/5+J/e/n/0AIAD/8AAANAB/w/9/+/690ADAFAD/8AE
  'my hand: rank >= 6': ACAu+bAX/dAMAJ/z/d/6+u/7+W/u/Y/+AIAF//ADAh///8/9AA/8+i/8ANAH/7/3
  'my hand: rank >= 7': /+Ae+bAR/LAU///2/W/1/Y/7+q/n/T/4/2AJ/8//AJAAAGAA/7/9+qABAL/+/8/1
  'my hand: rank >= 8': /+AB+5AI/nAJ/+AE/W/3/M/6/O/t/Z///v/k/+ABAB/+AK/8AC/7/H/0AV/z/6/2
  'my hand: rank >= 9': AN/w+9AA/jAN/r/z/W/7/Z/++y/p/tAQ/s/h/7AA/8AE/6/9///5+wABATAHAC/4
  'my hand: seven-of-clubs': Ah/u/pAGAEAv/b/z+9A7/7AI/nAH/1/M/sBH/xAJA9AA/eADAI/0AeAC/zBo/9/5
  'my hand: seven-of-diamonds': A2A7/3AOAHAmAXAwBQ//AS/2/6+2A1/q///c/0AJ/+/2/YAEAA/8/mASAdAAAJ/0
  'my hand: seven-of-hearts': /hALAG/n/nAb/U/8/+/tAJAL/x/+AD/vABB9/4AFBFAIBP/2AGAA/0AaAH/SAIAj
  'my hand: seven-of-spades': /KBb/kAO/9AjAe+vA6+z/Z/2/sBKAKAeAcBp/+/6AGAFAuAE///+/IAG/sAH/0/w
  'my hand: six-of-clubs': /zAc/zAj/mAHAe/3AAAR+a/1+nBbAk/wAXAh/2AF/O/9/RAB/+/1+b/6AR/3AF/e
  'my hand: six-of-diamonds': A7A//sAX/1AVAdAk/wAB/zAD/eAoAPBTADAnAH/+COAGAGAH/3AD/q/vAPBPADBA
  'my hand: six-of-hearts': /5AY/t/qAR/+AIAXBYAw+KABAIAD/1Ad/j/YAD/1/1AF/uABAIAAA4/vBY/tAC/i
  'my hand: six-of-spades': /iAY/mAPAa/zAZ/4AfAlAC/7AmAo/R+rASAo/5/6CFAD/mABAA/2AQAVBKAuAEAw
  'my hand: suit 1': Ad/d9aAe/EAWABAF/jAWAP/4AC/8/9/5AH/0/6AD/4/8AF/5AB///kAEAF/+/9AL
  'my hand: suit 2': A3AY9X/++w/+/mAC/5ALAU/8AM/i/1AD/t/2/7/9Az/+AU/7AD/9/F/7AZAnAC/l
  'my hand: suit 3': /r/78V/7/pAkACAY/0AK/d/9/T/w/1AmADAJ/3/9/e/+Ah/8///9AFALAK/RABAx
  'my hand: suit 4': /kAB8zAF/dAkAO/aAM/+AV/+/zAQ+3/k/5ABAB/9/qAC/p/5/+/4/M/5AAAsACAC
  'my hand: ten-of-clubs': AHAV/8////Av/nAV/9A8/qAC/rAkA1Ai+4AF/1AIAD/7Ab/0AC/8/t/2BRAP/5/2
  'my hand: ten-of-diamonds': AV/X/8/n/+/O+lAPA5/5/TAL/3+tBRA+/B/m/5AFCB/2A//9/9AH/2/2BYBiABAJ
  'my hand: ten-of-hearts': /B/q/2/v/+AN+6Ba/UAgAY/+/7/9Ak/Z+//+ALACAmADA9AA/zAJ/5///cAW/6/x
  'my hand: ten-of-spades': /u/1/x/lAAAP+Q/2BGAi/t/4/6AmA8/w+m+1/1/z/MAM/g/2/9/8/nAPBaAG///l
  'my hand: three-of-clubs': Ai/n/TAEAG/VACAc/a/7/jACAA/4BRA9Ag/8/yAL/NADAR//AHAGAKAJ/7AyAG/B
  'my hand: three-of-diamonds': AV/W/F/K/V/3+bAK/oAh/YAHAA+yAH+d+aAQAAAJ+m///KAK///z/zAB/HAT/3/L
  'my hand: three-of-hearts': ASAk/bAPA6/iAE/o/n/p/RAL/2A8/zAbAL/K/zAJ/BAGBS//AH/5/6/z/o/V/1/W
  'my hand: three-of-spades': /9/zACAM/+AZAN/5/VBfBIAEAZBb/bAVAA/p/6/4ArAE/GADAGAD/6/uAMA1AJAw
  'my hand: two-of-clubs': Ac/K/3AC/uA1AK/qACBKBJ/8AnAi+w/+AK+5AJAI/Z/2A2AH/8ABADAKAG/YAA/e
  'my hand: two-of-diamonds': AW/M+y/7/XA6AZ/BAA/8Ap/3/3+1/ZAyAEAr/9/6AsABBUAK/+/0/jAIAi/jAHAC
  'my hand: two-of-hearts': AjAT/rAMARAj/n/e/MAP/Y/1/k/Y/0/v/m/uAFAG+h/+/vAIAJ/4/g/6ALAiAAAq
  'my hand: two-of-spades': +x/h+1AVAIApAjARAB/zAXAEA0A+/zB0Ai+5/+AH/S/+Aj/yAE//AIANAm/e/9AJ
  'my points >= 1': AOAD/4AQ/yAAAVAJAQ/+AOAC/1/2/6AgAMAaAHADAr/4APAE/6/7ABARAC/8/5Ag
  'my points >= 10': /hAKAPAX/4ANAG/4AAAbALAF/0/u+/AZ/8/3/4/+AWAF/4/7ACABABAL/8/wAGAV
  'my points >= 11': /e/+APAGAAAK/z///yAdAW/0/+/4+z/+/pAV/9AGASAC/1/9/5/8ALAfAL/6/+AP
  'my points >= 12': /QASAQAK/z/2AK/o/yAYAK/0/9/n+iAE/3AF/+/9AA/1/g/3/5/+AIAPAM/eAHAO
  'my points >= 13': /AAjAVAQAH/4AP/h/mAVAK/9/1/n+YATAB/1AD/3AIAB/s/+/9/9AIAK/2/TACAI
  'my points >= 14': +8AvAcAcAE/vAS/c/dAaAM/3AK/d+fAUAW/m/5/2AZ/2/eAD/2AAAXAVAC/gAF/+
  'my points >= 15': ++AJAUASAKASAC/j/pAYAA/0/3/j+1AHAP/6AAACAsAH/x/0/7/2APAfAc/dAHAL
  'my points >= 16': +4ACAFAGANAT/r/o/1AZ/+/4/z/o+t/z/1AAAD/4AwAB/v/5/+/6ANAUAj/nAHAI
  'my points >= 2': AN/5//AU/sAMAEAHAcACAR/7AA/+/qAT/zAcAG/2Aw/3AX/0/4/2AHAKARAR/7Al
  'my points >= 20': +v/5ASALAS/3/+/r/mAM/9/7/j/o/B/xAEAdAGAEAjAD/m/0/zACAQAJAN+8/3AL
  'my points >= 24': /E/+AVAKAN/1/f/o/vAcAK/3/n/6/K/G/xAhAC/6Ac/5/pAB/2//AQ/yAU/d/2AS
  'my points >= 28': /dACAAAmAK/gAD/3/1/v/xAA/RAU/B/iAIAqAL/2AY/8AF/4AGAGAH/+/s+2ACAX
  'my points >= 3': Ai/o/7AR/yAVAGASASACAI/zACAG/7AP/1Ad/9ABA//+AQ/0/+/3AJAEAcAKACAw
  'my points >= 32': /XAuAIAmAD/WAm/4AB/X/JAD/IAG+9AaAb/sAE/6/gACAG/8/5AGAZAk/5+V/6AQ
  'my points >= 4': AT/rAAAV/7AXAP//AN/+AH/1/0/9/jAXACAVAE/8BB/9AIAE/+AAAE/9AM/9AIAs
  'my points >= 40': /U/+AWADAi/w/PAK/6A+/5/2/kAR/g/N/aAw/+AH/m/7/8AHAF/9AsAAA1/lACAa
  'my points >= 48': /P/4AaA6AWAf/q/F/WAr/S/9/Z/y/o/qAUAF/+/8+2AD/p/1AC/6Aq/4AB/c/7AZ
  'my points >= 5': AQ/w/4AU/vAN/+AAABANAN/8/w/7/8AD//AeAB/7A+/7AU/0/8AFAMAGAa/9/9Aj
  'my points >= 56': /A/v//AsAlAS+h/PAcBM/r/8/X/6/h/V/w+pAHAK+b/4AE/8/3/1BX+w/9+rAGAB
  'my points >= 6': AB/r/6AP/2AQACALALAbAR///7/8AA/8/tAS/4/3A2AE/9AAAE/3AO/+Ad/5AGAc
  'my points >= 64': +9+3/aA+AFAl/L/8A3At/fAB+WAy/8+/AI+7AB/9/E/1BdACAFALAS+bAW/U/+AE
  'my points >= 7': /8Aa/4AZ/v/4Ae/k/zAbAX/4/3/f/jAXAJAC/8ACAS/4/zAB/2AAAAAPAC/bAAAc
  'my points >= 8': /7AO/0AZ/x/7AI/z/4AfAJ/2/s/t/yAN/5AEABACAi/9/zAD/1/+//AI/5/n/3AW
  'my points >= 80': /J+J/nCOA6AK+X/tAfAiAF/3++Ak/q/rAo/4AAACAf/3A0/9ABAJBN86/LBYAKAX
  'my points >= 9': /8AP/7AP/xAKAN//ABAVAW/2/2/5/iAXAIAV/7ACAnAG/y/4/9/6AKAgAG//AIAm
  'my points >= 96': /y/X/xBaAO/s/v/H9zBMAT/2/l/a+nAKA3/X/7AN/hAA/rAN/2ACAa+u/sAT/4AY
  'my turn': AB/4AIACASASACASAGAcAd/2Ao/9/4/5/7/8AAAE/+/3/+AC/9/4AsAWAFAI/4/8
  'own distance >= 1': /tA53wBC8KANBQ/8/d+09//+8g/m/EAwBC/k/8/9/s/5/1/0///38OAP/m+t/6//
  'own distance >= 10': /5/6/r/8AUAW/3Ac/uASAy/8A6/7/rAA/2/x/5/9/s///8/+AA/1AwAK/7AG///+
  'own distance >= 11': /4/w//ADAFAQ/6AM/0ATBFACA5/3/pAF/0/w/6/4/z/6/1/+/5/9AkAFAGAAACAC
  'own distance >= 12': /5/7APAU/wAEAK/6/x/8A7/9Av/+/lAJAQ/x/9AE/tAC/z/9/8/9Aj/5AC/6/+//
  'own distance >= 13': /9/4AlAVALAEAR/5/k/9BK/5A0/1/lAXAM/x/7/4/w/4/9AC/7/9A3ABAG/uAAAB
  'own distance >= 14': ACAJAwAjApACAl/0/j/1A2ABAs/4+1AwAi/v/+AC/sAC/8/+AB/7AS///x/i/8//
  'own distance >= 15': /zAH/qA5/4AEA2/l/h/Q/T/+/Z/m/AA6A1/o/+/+/u/8/w/9/7///bAL/m/X/5AE
  'own distance >= 16': /tAJ/rA/AAACA8/a/h/P/T/6/a/h+qA/BK/nACAF/mAG/yACAB/0/dAG/d/Q/6/9
  'own distance >= 2': /vA83xA68TANBV/9/e+399AA8e/r/KAyBL/lAD/7/m/5/u/2/3//8TAJ/m+2/8AD
  'own distance >= 20': /1Ak/vBLAB/0A0/U/k/c/h/3/p/e+XBQA8/U/9AE/Z/6/t/1/6AB/l/3/W/aAF/2
  'own distance >= 24': +1CJ/pCOAJ+KCO9n+B+G/H/5/r+m+LCVCa9T/8/89t/4+LAFAE/6/v/n9Q/R/5+r
  'own distance >= 28': ++C4/lC6AB9LDJ859D9n+W/0/r+I9zDUDd8oAB/69eAH9E/5///2/X/68T/h/5+E
  'own distance >= 3': /3AU8CAb+2AOAlAE/x/t+//0+1/4/mAdAO/e/2AA/rAD/2/8/6AC+zAG/t/aAB/8
  'own distance >= 32': /dDA/0Ck/89LCm9U9T+b+0AC/8+V9RCdC19F/5/99cAK9H/9///9/i/l8o/w/3+h
  'own distance >= 4': /4AP98AV/gATATAE/4/5/b/5/z/w/2AXAG/p/4/6/xAE/3/9AD/8/bAL/v/uAGAF
  'own distance >= 40': /yCS/rB3/791BO+O9X/i+x///5/F+UBVB89R/4AB99AH9W/9AG/8/f/j+hBC/6+i
  'own distance >= 48': ABA5/fBU/v+eAV/H91/U/2/y/x+2+4/+BN98/2AH+hAC+PAPAGAE/u/f+wBRAH+4
  'own distance >= 5': /6AJ/EAH/2AWANAK/8/6/pAAAF/t/wAU/3/v/3/8/s/6/5/2/8/4/pAT/7/0/8AG
  'own distance >= 56': AQ/M/tAq/8/b/q/2+1/5+0AJ/1/3/f/DAS+PABAI/EAJ/vAP/0AB/8/O/yA6AC/l
  'own distance >= 6': /yAO+XAH/uAaAJAG/8/9/w/4///y/qAdAI/jAE/6/r/5/s/5/8///vAK/z/2/8AA
  'own distance >= 64': A2+N/7ARADA0+hAMAz/t/n/x/zBhAD+f/e/0///1AkADAfACAJAH/z+rA2A/AM/3
  'own distance >= 7': /xAB+0AH/xAaAGAAACAF/1/8/5/v/nAN/+/o//AA/uAE/5/7/7/0/qAF/3/4AFAF
  'own distance >= 8': /4/+/AAMAKASAKAC/pAMAFACAH/7/dAV/1/mAB/4/y/9/1/2/8/7/+/+/+/1/3AG
  'own distance >= 80': Bb88AD/nAABU9pAzBfAFAY/9/qDpBo+N+UBUAJ/2BzAODYAK/xAJ/4+4CDAZANAH
  'own distance >= 9': /4AC/U/9AcAS/9AP/hARAk/+Am/6/xAG/6/1AA/+/t/+/6/9AAAAAhAK/9/9AE/+
  'own score >= 1': AJ/3ADAR/1AIAhALAQ/yAOAA///u/8AcALAR/6ADAt/7AI/9/9/zAOATAL/0/+Ak
  'own score >= 10': /l/+AUAR/0AJAF/v/zARAN/3/1/v/OAR/2/5/7/6AM///2/7/+/3AKAU/4/qACAa
  'own score >= 11': /fACALAJ/2AC/7AG/6AiAY/6AH/2+9AD/xAgADACAZ/7/5////AEAUAVAT/5AGAY
  'own score >= 12': /KATAOAU/+ADAM/o/vAdAU/8/9/p+dAH/8AN/3/7ABAF/v/6/0ADAPASAH/q/8AG
  'own score >= 13': /GAeAVAM/7/8AT/o/wAYARAD/7/r+QATAO/1/6AH/8AC/uAF/7/+AQAX/5/X/7AA
  'own score >= 14': +8AoAfATAI/xAZ/X/gAZAIAD/+/g+kAUAK/r///6AZAF/YAD/5AAATAWAK/i/2/9
  'own score >= 15': +5AMAUAUAJAQAF/m/sAZ/5/2AA/j+pADAQ/+/8AEAkAD/u/+AF//AKAXAe/T/+AK
  'own score >= 16': +5/9AEAJAJAT/q/m/5AkAB/1/z/r+v/q/1/8/3/4A2AF/sAC/6/0ANAIAl/n//AC
  'own score >= 2': AD/5/+AU/1AIAQ//AS/7AQ/4AD/0/pAT/0AcAA/6A4/4AVAB/2ADAKAGAVAK/4Aj
  'own score >= 20': +y/xAIARAN//AB/l/oAQ/9/2/d/x/M/wAFARAHACAw/5/aAE//AAAJAHAH+6/+AJ
  'own score >= 24': /C/2AIAGAGAE/o/e/yAeAR/9/u/9/S/J/uAjAK/8AY/4/s/5AD/+AWABAM/kAGAR
  'own score >= 28': /Z/2AGApAD/iAF/9/o/1/7/+/ZAb/K/vAIA1AHAEAV/9AR/9AF/8AJ/9/5/D/6AS
  'own score >= 3': AY/nABAP/6AUAMATAUAGAT/2/+AC/xAO//Ab///5BAADAVADAF/3AMACAVAIABAo
  'own score >= 32': /dA1APAmAG/JAl/6AH/O/S/4/S/9++AXAb/v/3AI/rAAAI/4/7AGAWAb//+V/7AT
  'own score >= 4': AN/sAEAY/5AWAWADAM/5AI/1AC///iAeAPAV/4AGA7/4AP/9/4/2AK/+AW/3/8Ao
  'own score >= 40': /O/+AXAAAd/y/HAI/+A+/7/5/lAS/t/G/iAw/8AI/e/6AL/6/1AFAp/yAx/gAJAT
  'own score >= 48': /D/0AVA5APAV/c/B/YAr/W/6/a/9/r/wAPAN/0/6+0AL/o/9AAACAu/pAE/gALAi
  'own score >= 5': AT/z//AZ/0AE/+//APAPAG/8/2/3/6/6AAAXAGAFA6/2AM///0//ASABAf/7ABAo
  'own score >= 56': +//5/+ArA0AI+q/JAjBU/z/6/m/t/i/f/2+y/7/++XAK///9/1/9Bf/B/w+z/3/3
  'own score >= 6': /3/2/7AG/0AQAAAEAMAQAV/4AD/zAF/w/1Ac//ADAtAHAAAB/2/3AMAIAb/7/2Ak
  'own score >= 64': +6/F/KBVABAR/E/0AxAp/j/0+cA1AB+5AS/H/6AB+/ABBYACAJAHAZ+VAW/e/9AB
  'own score >= 7': /9AT/2Ah/w/4Af/t/tANAL/2/4/X/iAcAJ/5/9AHAZAE/s/9AC/8AHANAC/fAFAS
  'own score >= 8': AEAW/0AV/w/2AT/8/uAcALAC/t/t/mAO/4/+ADAFAeAH/q/0/4//AKAKAH/s/5AU
  'own score >= 80': /b+U/tCUAqAK+P/uAZAiAEAD/EAf/i/qAo/pAEAAAv/9BI/4/9/6BX9F/cBG/4AZ
  'own score >= 9': /1AMABAY/yAMARAAABARAc/0AA/5/gAYAEAWAF//As/6/8/6AD/0ANAWAG/3AEAd
  'own score >= 96': /2/R/mBWAT/h/y+99+BBARAH/x/b+yAJBC/uANAB/u/6/5AN/yAOAe+f/2AX/7AM
  'seat +1''s best card in the table''s meld-1: rank >= 1': AH/q/3AO/2/uAS/p+//a/eAM/t/8+7/QAQAMAKAM/pAE/PAE//AL/U/+/0/7/0AS
  'seat +1''s best card in the table''s meld-1: rank >= 10': AC/oAB/0AB/nAA/uAAAe//AA///5AA/9/xAAAAAA/4AA/8AAAAAAAJAKAg//AAAC
  'seat +1''s best card in the table''s meld-1: rank >= 11': AE/lAA/3AE/y/8/0AAASAEAAAA/xAAAE/x/+AAAA/0AA/5AAAAAAAIAIAc//AA/9
  'seat +1''s best card in the table''s meld-1: rank >= 12': /+//AAAIAD/5Af/1AA/u/8AAAA/yAAAHAY/6AAAA/6AAAAAAAAAAAGAI/+/vAA/+
  'seat +1''s best card in the table''s meld-1: rank >= 2': AP/j/4/3/7/m/v/y+5AK/y/w/fAW/P+l/9AP/0AI/0AN/rAI/0AE/e/9ATAT/5AD
  'seat +1''s best card in the table''s meld-1: rank >= 3': /y/f/dAI/1/n/t/v/UAJ/m/7/VAM/r+3/s//AL/3/vAJ/TAIAH/2/U/0APAlAN/+
  'seat +1''s best card in the table''s meld-1: rank >= 4': AE/n/k/u/9/m/3/u/M///ZAI/ZAQ/e/A/3AB//AJ/6AL/m/0AP/z/xASAgAUAD/3
  'seat +1''s best card in the table''s meld-1: rank >= 5': AS/C/7/tAF/4/f/z/e/8/eAJ/oAF/c+x/ZAY/4/4AT/0/0/y/2/9/jAMApAk/8AT
  'seat +1''s best card in the table''s meld-1: rank >= 6': AV/b/kAJ/x/n/mAF/mAF/k/2/lAD/p/O//AS/0/7AHAG/8/9AIAC/pACAcAK/9AO
  'seat +1''s best card in the table''s meld-1: rank >= 7': AF/q/2AAAO/nAQ/+/s/6/v/0/0///a/z/7AcAMABAG/5/9/9/1AG/iARAa/3/+AR
  'seat +1''s best card in the table''s meld-1: rank >= 8': Aa/n/w/s/3/4/2AC/n/5/z/3AA/4/3/g/mAD/8AEAM//AK/0/5AM/6AHAe/xAMAK
  'seat +1''s best card in the table''s meld-1: rank >= 9': /7/6/1/4///ZAa/c/3/1/t/x/z/f/0/4AO/xAK/1/nAI/7AGAKAC/6AKAO/hAM/8
  'seat +1''s best card in the table''s meld-1: suit 1': AB/9/9ATACAHAY/0/R/h/x/y/9AO/m/1///5///1/nAA/s/7AHAA/6/xAD/x/8/6
  'seat +1''s best card in the table''s meld-1: suit 2': AM/z/4AIAC/jAIAB/H/tAEAFADAK/p/lAQAKAH/5AIAK/R/8/0AK/4/7AA/pAAAJ
  'seat +1''s best card in the table''s meld-1: suit 3': ATAE/sAI/4/2/+AI/h/+/u/1AB/q/z/s/7AJAJAEAF/z/lAKAL///8AOAJAi/3AM
  'seat +1''s best card in the table''s meld-1: suit 4': /y/3/s/9/w/xAUAB/2/5/z/5///6/yACAXAIAHAB/v///1/yABAF/jAN/9/xAC/4
  'seat +1''s best card in the table''s meld-2: rank >= 1': AF/4/7AR/7/2Ao/p+4/V/oAB/uAW/H++Am/vABAE/tAG/WAE/4AKAFAB/x/1/2/7
  'seat +1''s best card in the table''s meld-2: rank >= 10': AA/2///7/9/8/2ACAAAoABAA/9/3AA/i/xAHAAAA/sAA/2AAAAAAAEAGAYAYAAAB
  'seat +1''s best card in the table''s meld-2: rank >= 11': /8/6AAAAAA/4/w/6AAAvAFAA/+/4AA/n/u/vAAAA/qAA//AAAAAAAHACAKApAAAA
  'seat +1''s best card in the table''s meld-2: rank >= 2': AE/S/2/4/v/8/+/y/UAD/gAM/gAY/n+6/8/6AKAKAD/+/7AJ/yAL/8/2AIAeAIAF
  'seat +1''s best card in the table''s meld-2: rank >= 3': AG+//v/z/8AI/l/7/iAg/d/y/zAM/y+h/YAHAL/3/2/8/+/1ACACAEAAATA8/yAF
  'seat +1''s best card in the table''s meld-2: rank >= 4': /4/K/x/8/xAC/u/4/ZAh/xAL/iAM/c+0/gAQAL/1/mALAQAAAI///xAJAFAt/zAO
  'seat +1''s best card in the table''s meld-2: rank >= 5': ///n/u/+AN/zAJ/z/fAE/h/2/yAZ/k/TAG/6/5///d/4/8AM/yAG/yAP/3AK/y/0
  'seat +1''s best card in the table''s meld-2: rank >= 6': /y/sAAAR/0/nAT/8/Z/5/kAG/g/6/z/pAXAMAH/4/a///y/y/z/2//AH/m//AC/x
  'seat +1''s best card in the table''s meld-2: rank >= 7': /4/9AF/6/0/rAHAB/cAK/tAP/6AL/w/sAFASAJ/z/u/2/r/4///2/5AQAHAU/9/8
  'seat +1''s best card in the table''s meld-2: rank >= 8': AEADAE/x/7/0ASAI/sAJAF///p/9/q/cAC/+/2/+/aAN/1/y/x/6/6AIALAD/4AH
  'seat +1''s best card in the table''s meld-2: rank >= 9': /4AE/0AFAKAEAM/t/5AY/w/6/0AN/p/VAQ/8AHAI/Z/z/0AFAH/5/q///6AL/5AB
  'seat +1''s best card in the table''s meld-2: suit 1': AN/3/8AG/3/zAdAB/P/sAE/6/6AE/X/xAbAT/0/9/+AH/hAHAM/5/6AEAF/0/2//
  'seat +1''s best card in the table''s meld-2: suit 2': AK/8/0AFAL/9AR/i/u/v/pALAFAa/l/pAX/wABAK/6AA/+AD/5/y/3AE/2ANAJAO
  'seat +1''s best card in the table''s meld-2: suit 3': /+/5/4AB/zAH/9AM/y/5/6/4/2AD/3/f/3ANAL/2/9/yAD/1/+AAADAPAM/wAK//
  'seat +1''s best card in the table''s meld-2: suit 4': /s/8/xAWAE/5AQ/q/a/vAE/7/sAD/f/3AW/0/x/8/7AL/m/+AD//AKAC/qAC/7AL
  'seat +1''s best card in the table''s meld-3: rank >= 1': /4/7/2AVAGANAQAO/j/q/rAA/wAa/1/mAb//AAAAAOAA/yAAAAAA/5/wAB/2AAAG
  'seat +1''s best card in the table''s meld-3: rank >= 2': /+/m/4ADAFAR/8AV/mAG/vAA/xAk/1/cAAAJAAAAAVAA/1AAAAAA/4/8AMAJAAAM
  'seat +1''s best card in the table''s meld-3: rank >= 3': AB/m/4/9AGAS/9AX/oAJ/tAA/zAf/3/h/6ALAAAAAWAA/3AAAAAA/3AJAMAQAAAS
  'seat +1''s best card in the table''s meld-3: rank >= 4': AC/h/4/6AGAS/wAU/oAP/yAA/0Ab/5/d/yAKAAAAATAA/7AAAAAA//ADAWAeAAAQ
  'seat +1''s best card in the table''s meld-3: rank >= 5': AF/u/4/8AHAQ/2AW/qAK/wAA/0AW/4/r/4AMAAAAARAA//AAAAAA/9AHAPAWAAAQ
  'seat +1''s best card in the table''s meld-3: rank >= 6': AD/q/4/8AHAK/4AQ/qAC/3AA/0AE/4/u/4ADAAAAABAA/+AAAAAAAAABAMAOAAAI
  'seat +1''s best card in the table''s meld-3: rank >= 7': AC/y/4/+AEAI/2AX/rAC/1AA/0AM/4/4/9ALAAAAAKAAADAAAAAAACABAWAHAAAH
  'seat +1''s best card in the table''s meld-3: rank >= 8': AB//AA//AD/7AFAAAA/9AAAAAAAAAAAAACAAAAAA//AAAAAAAAAA/+/9///8AAAA
  'seat +1''s best following card in the table''s meld-1: rank >= 1': /wAC/kAm/0/sBJ/N+U+2/aAC/c/o/A/XBY/8ALAM/o/1+9/9AH/z/J/uAD/0/0AE
  'seat +1''s best following card in the table''s meld-1: rank >= 10': AB/U/y/9/7/p/4/g/cASAA/+/q/m/y/b/5AD/zAL/ZAB/tAE/x/4/5ANAXAXAA/s
  'seat +1''s best following card in the table''s meld-1: rank >= 11': /4/W/8//AM/9/v/o/VAf/9AE/u/o/o/wAD///+/z/h/2/v/2/8/7/w//AbAe/1/7
  'seat +1''s best following card in the table''s meld-1: rank >= 2': /0/t/xAd/5/iAm/j+e/F/aAL/GAF/G/ABG//AI/6/qAN/D/5/9AO/h/7/7AI/2/u
  'seat +1''s best following card in the table''s meld-1: rank >= 3': AA/y/oAQ/t/dAq/P+o/J/eAN/YAF/C/IBJ/5AMAF/l/9+//5AH/3/nABANAKAB/z
  'seat +1''s best following card in the table''s meld-1: rank >= 4': /zAH/bAS/0/aAw/b+r/T/fAK/UAB/L/WBA/6AL/y/qAH/Q/9ACAG/NAEAJ/yAGAD
  'seat +1''s best following card in the table''s meld-1: rank >= 5': AA/8/xAg/4/yAi/n+s/Z/j/4/Y/p/H/GAjABABAJ/oAB/VAN/8///a/0AKAPANAI
  'seat +1''s best following card in the table''s meld-1: rank >= 6': /4/r/bAS/0/zAT/R+8AK/u/8/Y/1/H/HAdAM/7AN/3/1/d/zABAD/g/5AKAW/1AC
  'seat +1''s best following card in the table''s meld-1: rank >= 7': /9/l/k/8AE/nAH/6/BAI/vAJ/d/y/Z/GAUAdAE/1/3/6/H/3AL/8/UAPAkARAC/3
  'seat +1''s best following card in the table''s meld-1: rank >= 8': AO/S/m/z/5/3/j/2/DAeAJ/4/z/x/3++/lAPAL/4/w/4/t/yAMAN/cAAAwAV/7AF
  'seat +1''s best following card in the table''s meld-1: rank >= 9': AA/t/nAIAH/i/2/l/CAV/0/x/b/Z/h/aAA/4/w/x/YAL/w///9/0/yAHAdAMAH/n
  'seat +1''s best following card in the table''s meld-1: suit 1': AP/m/vAG/9ACAF/5/jAC/+/9/u/2/q/5ALAY/7AB/5AN/i/7AP/5/w//AZ/+ACAN
  'seat +1''s best following card in the table''s meld-1: suit 2': /+AA/xAW///5At/V/g/cAA/5/8AF/m/mBE/PAOAA/y/z/dABAOAK/////t/sAC/y
  'seat +1''s best following card in the table''s meld-1: suit 3': /9AB/uAL/7/1AdAD/k/n/zAP/lAS/ZAAASAf/8ANAB/z/2/6AFAB/yAHAL/2/2AT
  'seat +1''s best following card in the table''s meld-1: suit 4': /1/x/4AKAC/uAL/1/i/hAT///u/6/w/tAUAD/4/4/0/3/aAL/9/4/o/9AT/5AH/6
  'seat +1''s best following card in the table''s meld-2: rank >= 1': AA///dAo/0/XBJ/a+i+//A/4/U/t/A/aBN/uAI/3/z/8/DAN/6/7/c/8/i/wAPAB
  'seat +1''s best following card in the table''s meld-2: rank >= 10': AC/h/6AAAB/4/vAD/vAb/5AA/4AE/4/M/4AHAAAA/zAA/zAAAAAA/y/7AXAZAAAC
  'seat +1''s best following card in the table''s meld-2: rank >= 11': ///2AA/8/+/+/4///6AR/2AA/9ASAA/o/0/7AAAA/5AA/+AAAAAA/+ABAPAZAA//
  'seat +1''s best following card in the table''s meld-2: rank >= 2': /7/z/sAu/5/cAu/y+n/J/C/y/i/n/N/HBMAD/0/y/w/7/XALAD/5/m/r/5AD//AE
  'seat +1''s best following card in the table''s meld-2: rank >= 3': /q/W/nAiAF/dAj/2/A/k/C/1/u/p/G+5Ay/0/y/x/y///W/2//AF/i/n/vARACAO
  'seat +1''s best following card in the table''s meld-2: rank >= 4': /7/k/nAM/4/ZAe/v+2/8/JAL/U/k/L/AAl/0/2/2/x/8/iAGAL/2/a/8ATASAE/3
  'seat +1''s best following card in the table''s meld-2: rank >= 5': AD/y/lAD/6/hAd/3+4/2/T/y/r/0/E+6AdAC/0AN/k/5/j/1/z/6/SACAHAK/5AN
  'seat +1''s best following card in the table''s meld-2: rank >= 6': AF/5/uAaAM/wAo/v/CAK/MAB/l/x/D/IAX/4/6AC/eAH/f/6/6AA/cAH/4AX/z/3
  'seat +1''s best following card in the table''s meld-2: rank >= 7': /s/n/7ASAA/vAV/0/FAN/UAN/o/y/f/KAR/wAH/9/a/7/eAAAI/y/q/x/8AG/8AJ
  'seat +1''s best following card in the table''s meld-2: rank >= 8': /8/u/4/9AB/y/rAN/IAt/o/z/zAW/b/H/7///xAP/3AC/wAJ/1/7/qABAaAaAE/9
  'seat +1''s best following card in the table''s meld-2: rank >= 9': AF/s/q/+AG/3/k/6/BAq/kAE/x/+/T+//4/7/5AH/lAK/X/3ANAG/i/wALAY/9AB
  'seat +1''s best following card in the table''s meld-2: suit 1': /qACAB/6AH//AUAD/j/o/5/1/2Ac/b/0AL/sACAD/z/5/lAFAIAI/9AB/5/8ACAS
  'seat +1''s best following card in the table''s meld-2: suit 2': /2/cAKAV/8/wAQAK/b/z/lAI/w/5/n/lATAdAKADAWAI/w/7/+/+/sAHAHAU/5AC
  'seat +1''s best following card in the table''s meld-2: suit 3': AE/1AFAF/8/+AF/y/i/e/q/7/q/p/w/uAk/9/+/8/2/z/f/8/7AH/3/+ABAL/9AD
  'seat +1''s best following card in the table''s meld-2: suit 4': ADAc/6AQAE/4Ar/w/f/t/iAG/u/2/SAAAs/4/+AH/w/8/m/3APAE/4AI/m/cADAA
  'seat +1''s best following card in the table''s meld-3: rank >= 1': /2AP/yAVAG/2AZ/3/n/d/tAA/lAH/l/6As/wAAAA/9AA/bAAAAAA/4/w/s/rAA/+
  'seat +1''s best following card in the table''s meld-3: rank >= 2': /6AE/zATAF/4AJ/9/o/q/uAA/lAP/l/xAX/2AAAA//AA/dAAAAAA/3/3/0/5AAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 3': /5AF/zAMAF/6AN/8/p/s/tAA/mAM/m/yAV/3AAAAABAA/fAAAAAA/0/9/1/8AAAE
  'seat +1''s best following card in the table''s meld-3: rank >= 4': /9///zAKAG/7/+/+/s/3/wAA/oAN/l/0AE/5AAAAACAA/lAAAAAA/5/8ACAIAAAF
  'seat +1''s best following card in the table''s meld-3: rank >= 5': /9/8/zAFAG/4/+/9/u/3/vAA/oAL/l/5AK/2AAAA/8AA/oAAAAAA/5/5AAABAAAD
  'seat +1''s best following card in the table''s meld-3: rank >= 6': AE/vAA/+AD/2/x//AAAPAGAA/8AC/2/w/5ADAAAAAEAA/6AAAAAAAHACAFAZAAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 7': AD/uAA/4AG/2/0AAAAAUAKAA/9AB/1/0/zAEAAAAACAA/9AAAAAAAIACAHAOAAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 8': AD/yAA/8AD/6/1ABAAANAFAA/9AF/1/y/1AFAAAAACAA/+AAAAAAAHABAHAUAAAA
  'seat +1''s points >= 1': AD/f/u/yADAQ/R/7AAApAJ/3ABAFAK/9/jAK/2///y/9/7/3/1AAAd/nATAmAGAB
  'seat +1''s points >= 10': /+/Z/5///0AG/2/0AmAc/9AB/cAVAcAC/+/7AAAD/j/8/9/2/2AEAT/uARAWACAB
  'seat +1''s points >= 11': /6/c///+AFAJ/5/jARATAA/9/1AQAiAF/4/2AG/2/2/5/+/7/2/5Aj/zAEAiAD/v
  'seat +1''s points >= 12': /8/d/3////ALAG/hAjAS/zAD/+AgAxAOAA/5/9/5/nABAO/////8Ak/nANAX/9/2
  'seat +1''s points >= 13': AE/T/1/5/6Aa/2/jAfAS/6/7/zApAnAG/wAF/5AB/3AHAUABAGADAm/xAWAcAC/4
  'seat +1''s points >= 14': AG/T/7/6/sAU/9/vAdAN/2/0/zAjAqAA/uAHAGAF/+/6AKABADADAZ/2AIAs/6AB
  'seat +1''s points >= 15': /2/z/y/+/m/+AN/mALAN/1/y/xAOARAj/4AE/3/6AEADAF/6AA/1ATAEAOAo//AE
  'seat +1''s points >= 16': /5AA/yAL/m/8Aa/fALAF/w/9/uAJ/vAw///5/2/6AE/5AAABAAAAAdAB/7AgAE/9
  'seat +1''s points >= 2': /9/s/m/+/0AO/f/4AKAoAGAD/4AFAEAA/jAOAAAC/8/6/7/4/6/2AU/zATAm/+/5
  'seat +1''s points >= 20': ARAMAN/8AE/9AP/2AUAUAd/6AIAR/5A2AKAd/4ACAuAC/1/5/8/7A/AQAZBBAEAZ
  'seat +1''s points >= 24': AjALAh/2AGAMAR/2/7AWAgAEAHACAXAc/1Al/8AFAqAG/Q/7AHAEA/AkAhBk/+AY
  'seat +1''s points >= 28': ALAC/0/q/l///3/n+tA9AH/3/a/o/XAB/oAZAC/7AMAJ+cAAAG/2AeAHApB4ACAJ
  'seat +1''s points >= 3': /u/p/rAPABAA/w/s/7ARAFAD/5/2ASAN/8AG/2/+/t/8/0/4//AEAU/x//AV/9/w
  'seat +1''s points >= 32': /S/7/v/w/sAP/n/0AIBR/u/8/l/n/O/7/h/7AH/0/zAD/b///5/+A2/5AiBSAEAZ
  'seat +1''s points >= 4': /9/u/0/+/xAD/g/qAEAbAF/6/3/4AIAH/6AEAC/6/3/+/p/9AF/1AhAH//AuAH/3
  'seat +1''s points >= 40': /lAeAWAI/pALAb/iAIADAN/y/0/h/QA/Ad/rACAAAWAJ/hAC/9/5AxBA/9Ak/7AU
  'seat +1''s points >= 48': AoAqA0/k/z/mAg/3/6/i/+/y/8/8/7BDAkAYACAHBBAH/v/5AKAFA6CBAZA6/2Af
  'seat +1''s points >= 5': AB/u/wAK/u/x/u/u/2AUAC/9/2ADAHAQAA/6/4AF/x///j/4/5/8AdAP/6AfAB/6
  'seat +1''s points >= 56': AKBNA//RAY/tBfAWBe/P/V/4/lAX/4BsAfAQ/+/9A+/4AHAHAK/zAYC0ArARAIBY
  'seat +1''s points >= 6': AI/r/2/+///+/r/j/sAT/1AE/o/8AAALAF/9/3AC/t/+/h/5/7ABAK/7AJAm/+/7
  'seat +1''s points >= 64': /bBCA/+nAF/eB2AZAX/7/WAE/0/r/NBa/7AM/0AIAgAM/4AGAJAAA0DwAwAzALAn
  'seat +1''s points >= 7': AD/qAFAE/x///e/eAMAI/x/6/kAWAQAH/rAQ/6/+/0/7/5ACAE/4AO/2/9AeAEAI
  'seat +1''s points >= 8': AD/n//AGAM/7/p/xAI///+/4/oAOAfAQACAB/7/2/zABAD/7AD/4AQAAAHAgAD/5
  'seat +1''s points >= 80': /UBY/581/m+yCe/pA5+sALAC/n/f/U/4/o/z/zAG/B/z/V/1AE/yAgFF/3AmAIAV
  'seat +1''s points >= 9': /2/S/8/4/3/z/n/mAVAT/z///eARAgAA/x/5/3///eAGAA/+/8/1AV/5ASAV/4/1
  'seat +1''s points >= 96': Aq/4AU+M/XAFAHATBO/u/gAK/3AuAv/a+xAEAIACA0/7BNAFALAHAbB7AyAlAEAS
  'size of my hand >= 1': /tA53rA/8PARBS/4/g+z95/+8g/m/AAtBJ/g/7/9/q/8/t/5/8/68WAJ/i+u/+/+
  'size of my hand >= 10': AH/x/1/x/4Ae/zAE/7AXACAC/6/5/3/y/sABABADAAAFAK/3AC/8/1APAKAO/3AC
  'size of my hand >= 2': /8/0/r/4AQAS/6AA/8AUAj/1Az/6/6/+/y/x/8AB/s/6/8/7/2ABAhAK/7/////6
  'size of my hand >= 3': ///s/8/7ArAY/qAA/7AmA6/3BY/+/w///t/y///6/rAF/////+/+BZAFAIAFAC//
  'size of my hand >= 4': AK/jA1/sBKAN/lATAUA0Cp/0CaAb/0/6/n/3/8///8/3AG///6ADBxADAQAS/3AD
  'size of my hand >= 5': AAAC/gAI/9AO/9/t/rAR/w/4/k/t/w/+AA/8/3AH/tAE/5/4AA/9/YAL/6AWADAH
  'size of my hand >= 6': AH/9/eAB/6ASAF/j/xAH/b/0/T/l/v/1/9/0AE/8/x/5AA/6/4/2/aAE//AO/9//
  'size of my hand >= 7': ADAC/oAE/yAO///p/zAD/hAC/h/s/vAA/1/z/3/7/tAAAAABAF/8/VACAFAR/8AA
  'size of my hand >= 8': AJ/8/yAM/3ALAB/m/3AF/2/8/u/s/uAB/4/x/8AD/zAE/9/+AF/4/UAKADAQAGAA
  'size of my hand >= 9': AFAF/pAG/3ATAG/y/1AD/n///x/f/rACAD/2/4/8/0ABAA/1AFAD/WAA/6AMAFAD
  'size of seat +1''s hand >= 1': AK/1AJAGASAT/8AVACAjAi/7A0/8/9/7/v/1/9/5/2/7/+AD/6/1AsALAMAL/4AA
  'size of seat +1''s hand >= 10': AH/xAO/2AIAi/qAgARAwAn/1A5AHAEAE/kAG/8/4AK/4AW/6/1AABAASAMAV/6/+
  'size of seat +1''s hand >= 2': AG/tAN/1AMAa/zAZABAzAg/1A4/9AB/z/x/+/4ABAG/9AH/8/5ADAzAZAOAQ/8AI
  'size of seat +1''s hand >= 3': AF/sAR/xAFAX/rAZAMAzAf/+A3/5AA/w/q/6/9/+////APAC/6/2A9AUARAWAFAH
  'size of seat +1''s hand >= 4': AJ/lAa/yALAl/vAoATA5Ag/7A6AJAA/2/e/9ACAFAA/5AOAA/3/7BAAUAYAa/3AK
  'size of seat +1''s hand >= 5': AO/zAS/yAPAl/rAcAPA2AjADA2AIAE/8/kAD/5AA/+ABAQAA/9/8BGAeALAR/8/+
  'size of seat +1''s hand >= 6': AO/xAX/yAIAe/uAgAUA5Ar/1A8AHAIAA/f/9AAABAE/+AM/2/+/6BFAbANAO/4AH
  'size of seat +1''s hand >= 7': AH/rAW/qANAh/0AcAMAwAk/8A+AJADAA/pAF/1AEAAACAP/2/2/3BFAcAMAP/3/+
  'size of seat +1''s hand >= 8': AL/1AW/3ALAf/wAjALAyAp/5A/AGAG/+/kAA/+/+ALAAAR/1/7/6A/AeAUAN/3AI
  'size of seat +1''s hand >= 9': AK/1AS/uAOAe/pAeALA1Aq/0A9AGADAB/j/4/2AFAK/7AKAC/3/1BCAZAOAPAFAE
  'size of the table''s deck >= 1': AB/5AOAEAHAR/7AUAFAjAb/9AzAB/2/1/x/0AAAB/8/+/8/2/+AAAyANANAIADAB
  'size of the table''s deck >= 10': /3/5//ADAPAQ/4AR/+ArAh/6Ap/5AG/7/2/4/9AA/0AE/6///5/8AzAKAGAHAC/3
  'size of the table''s deck >= 11': /5/2AEAEAUAX//AMAFAkAW/5Ay/7AI/5/2/0AE/9/4AAAFABAAADA3APAD/9/4/8
  'size of the table''s deck >= 12': /1/+/3AAAIAR/7AOAGAqAe/+At/8AI/4/0/uAD/2/3AB/4/1AB/0AzADALAH/3/2
  'size of the table''s deck >= 13': /0AB/+AHAJAa/9AMAEAnAfADAv/7AHAI/7/z/5/+/8/8/8/7/9/4A9AHAAAB/9/+
  'size of the table''s deck >= 14': /5ALAPAPAQAWACAYAFAlAkACBB/9AIAN/7/x/2AD/1/6AB/6/+/1BAAKAL/w/8/+
  'size of the table''s deck >= 15': ADADAQAL//AeACAOAKAoAl//BEAAACAI/5/1/3AD/8/9AD/1AE/8AyAOARAC/4AA
  'size of the table''s deck >= 16': /9//AVAIAVAbAHAUAHAuAeAABJ/9ANAK/x/6/8/4AC/7//AB/9/6A+APABAB/+/9
  'size of the table''s deck >= 2': AH/6AJ/8APAWACAT//AeAb/3Aw/////5/x/2AD/7/5/+/+/6/6/2A0AXAHAQ//AG
  'size of the table''s deck >= 20': ARAKAZ/+AhAZ/7ApANAoBAABBS/8//AB/xAG/z/6AL/8AK/2ABACBSAYAaAC/+AD
  'size of the table''s deck >= 24': AZAO/8/vAeAm/pAl/7AoBB/7BP/8AD/f/sAU/3/4AJ//AJ///3ACAvAbAUAZ/3AG
  'size of the table''s deck >= 28': AX/pAz/TAaAf/LBCBJA6BU//BmAJAF/U+1/7/1/7AZ/7BR///4AJBpAOAVAcAGAe
  'size of the table''s deck >= 3': AJ/6ACAGAIAY/+ALABAaAfACA1/9/1AC/7/x/5/8AB/6AF/6/9/8AuAPAL/+/6AC
  'size of the table''s deck >= 4': ///4ACAGAEASAIAW/9AaAY/8A0AB/6/9/4/7/3AE/9/4/7/1AEAAAyAQAFAHAE/+
  'size of the table''s deck >= 5': AI/4AL/+AAAQAGAL//AcAc//AxAA/7AFAB/w/9/4/9/9AE/1/1/2AxALAH/4AAAA
  'size of the table''s deck >= 6': /+/zAGAA/8AbAEAK/9AgAa/1Ay/+///6/9/0/2/+/7/4/+/5//ABAsAOABACAE/9
  'size of the table''s deck >= 7': AE/zAMAEADAV/3AT/8AkAg/+Ax/9AF/3/2/1///7/+/6AB/0/9/+AwAGAKAIAA/5
  'size of the table''s deck >= 8': AF/8AAAAADAdAHAJAGAeAe/4AxAAAE/+/2/3AAAE/6ADAG/6AB/2AzATAMADAE//
  'size of the table''s deck >= 9': /+/v/zAF/9AY/7ATAFApAZ/2Ap/5///4/1/u/1/5AA/4ACAA/+/5AmAPAEAJAF/8
  'size of the table''s discard >= 1': /+/5AHACAFAS/8ANAAAjAgADAr/7/6/y/1/8/7/6ACAFAF/2AE/1AzAPAIAMAB/+
  'size of the table''s discard >= 10': /L/B/7AG/D/nAY/cAl/u/oAE+4/rAGAXAX+3AAAJ/f///c/2AB/9/FAM/q/t///k
  'size of the table''s discard >= 11': /g+zAWAM/k/1Al+6/u/9+n/y/H/h/qADAQ/A/6/2/VAH+4/+AEAH/j/4/b/w/5/p
  'size of the table''s discard >= 12': /r+dAO/7/3/qAC/V/KABAMAB/wAB/d/8AS/kAG/z/gAC+h/3/4/4/nAO/OAhAG/0
  'size of the table''s discard >= 13': /x+1/7AP/a///6/Z/a/n/E/6/p/4/x/4AM+//1/8/P/8+pAEAK/4/qAJ/OAy/3/4
  'size of the table''s discard >= 14': /w/aAVAV/g/+AY/f/d/cAA/9/h/wAZ/6Ac/n/1/2/v/7+3AG/9AJ/fAN/EAs/3/r
  'size of the table''s discard >= 15': AA+tAN/6/sAP/4/u/2/y/b/z+2AAAX+9AM/pAJAF/d/6/Z//AGAE/XAW/VBNAJ/x
  'size of the table''s discard >= 16': /1+4AJAP/x/r/z/u/a/m/oAF/S/w/s/KAL/Y/xAB/a/6/RAJAI/x/YAK/VAw/7AB
  'size of the table''s discard >= 2': /vAnALAqAU/aAO/8/LAU/2/3Ay/o/WAbAo+4/7/4AHAAAh/2/3/+Aj/n/N/5AE+u
  'size of the table''s discard >= 20': Ac+bAZ/nAOAI/DAN/p/0AIAM/4ACAM/A/KAmAE/5AA/9Aw/7ADAE/9ADAPAs/8AA
  'size of the table''s discard >= 24': AO/WBA/4Ao/3/jAKABAOAB/0Ac/4/h/w/HANAN/3AA/+AB/7AM/+ArAH/wAxABAQ
  'size of the table''s discard >= 28': AI/sAJ/lAJAD+9AN/8BL/4AA/+AA/z+8+4AYAAAAAUAA/4AAAAAAAHAHAXBOAAAR
  'size of the table''s discard >= 3': /MA4/6AvAD+vAp/3AAAE/6//Ab/6/VA9BA/MAE/4/1/3/f///8/+AV/2/T/OAG/p
  'size of the table''s discard >= 4': /tA2/eA3/p+nAl/o/D/1/O/5/t/o/2ApBGAB/9/6/t/2+zAA/9/9/nAC/k/X///5
  'size of the table''s discard >= 5': /2AV/tAV/6ABAa/m/P/4/NAB/y/1/xAjAsAE/z///1/5+j/0ADAD/mAP/0AF/+/3
  'size of the table''s discard >= 6': /kAh/jAt/T/cAq/G/1/s/V/1/u/P/0A1Aq/uAC/3/d/8/V/5AAAD/+/4/oAG/7/4
  'size of the table''s discard >= 7': /ZAS/6A3/n/oBI/c/R/A+d/7/d+1ABA9BM/H/7/9/PAE/mACAAAF/nAC/L/f/3//
  'size of the table''s discard >= 8': /p/3AKAY/y/hAq/V/z/X/e/3/0/qAgA3Aq/FAEAE/k/3AB/7/z/3/y/+/z/g////
  'size of the table''s discard >= 9': /m+8AOAC/oABAm/hAPAG/o/+/4AJAXA6AU+4/3/4/Q/4/4ADAA/4AK/+/k/2/4/x
  'size of the table''s meld-1 >= 1': /5ASAbAKAS/7AiAxAeAHBG//AzAiAD/iAj/oAGAD/xAG/7/0/4/6AyAL///d/3/s
  'size of the table''s meld-1 >= 2': /vASAlAVAZ/9AnAnAeATBF/4A7Au/8/tAb/4AD/z/v/2/+AGAD/xBDAD/v/n/z/t
  'size of the table''s meld-1 >= 3': /sACASAHAOAFAqAlAbAHAyALA8Ay/8/eAc/8AN//AB/+///w/5/yA5AJ/u/j/+/5
  'size of the table''s meld-1 >= 4': Aa/0Dz/jBM/y/D/1ACBCAO/yBa+oBC+Y++AiAOAJAM///F//AJ/0Bw/7AkB4/3/9
  'size of the table''s meld-1 >= 5': AHAL/jAc/i/hAq/O/gAD/q/9/q/7/0AHA0AF/6AJ/7AD/Z/2AH/1/s/+/3/rAE/0
  'size of the table''s meld-1 >= 6': ///b/r/7AJAF/3/+ABAT/eAA/t///8/7/t/+AAAA/9AAAAAAAAAA//AA/6AlAAAA
  'size of the table''s meld-2 >= 1': /rAcAMAdAOAIAfAnAi/7A3/1AxAc/y/pAs/t/4AC/y/2ABAGAI/yBBAT/p/eAD/p
  'size of the table''s meld-2 >= 2': /6AcAeASAI/1AnAgAhAFA+AEA0AtAG/pAl/e/9AL/5/0/2AH/yAJA+AS/u/aAC/x
  'size of the table''s meld-2 >= 3': /+AeALAIAEALAfAkAeALA4/6AzAZAB/qAq/dANAH/oAL/4/8AI/xA+AE/7/YAE/y
  'size of the table''s meld-2 >= 4': ANAFD1/xBIAA/Z/2A2BK/wACA3/nAP/D/NAfAIAM/5/1AA/5/6/0BIAEAnBvAIAH
  'size of the table''s meld-2 >= 5': AI/0/6/8ABADAF/6/sAP/aAH/h/m/9/i///3/3ALAC/x/7/4AO/4/P/+//Ah/0/3
  'size of the table''s meld-3 >= 1': AP/8AtADAa/5AmATAi/6AJ/4AQ/3AM//AxAS/6ADAhAA/6AH/wAJAJAZ/sAD/7/7
  'size of the table''s meld-3 >= 2': ALALAqAQATAEAgATAj/6AJ/9AH/zAL/zAg/8/7/2AR/5/2/9/0AIAGAQAEARAL/7
  'size of the table''s meld-3 >= 3': APAHAxAGAO/uAeAPAR/vAMAMAH/1/+/wAlAAANAIAcAEAHAFAC/xAIAQ/wAO/+/x
  'size of the table''s meld-3 >= 4': AC/9CO/lBg/7+9/+AKBVAmAABaAEAk/Q+5/9AAAAADAAAGAAAAAABbAEAiBGAA//
  'the table''s dealer >= 1': AC/zAM/+AKAaABAR/6AhAd/5Ay/4/3/0/2/x/0/+//AC/+/1/+/5AqATAHALABAE
  'the table''s dealer >= 2': A+/zAE/iADAV/wBnBC/5/A/6/eCSAE/c/cB4/+AEBFACCf/zAB/7/OAjANAXABBe
  'the table''s discard: ace-of-clubs': AL/RAs/iAaAR/pBPBrAFB0AAA7BM/pAz/OASABAA/3AAA3AAAAAAAw/yBD/RAAAV
  'the table''s discard: ace-of-diamonds': AV/FAD/d/2AA/vAPBMAd/HAA/oASAPAF/L/oAAAA/pAAA9AAAAAA/kASAu/aAAAa
  'the table''s discard: ace-of-hearts': Ar/1Ar/6AGAEAGAE/DAR/kAN///7/SAa/2AEANABATAC/e/z/6/zAPABACAQAPAY
  'the table''s discard: ace-of-spades': AAAIAn/b/mAd++ATBlATAO/9/6A0A9/3/N/sAQAJAPABA5/x/0AKAHASAb/7/+/3
  'the table''s discard: eight-of-clubs': /PAX/sAS/h/lA2AX+s/v9n/+/H+U/tAVAp/PAL/1/vAF/UAG/1AI/gAl+/ALAI//
  'the table''s discard: eight-of-diamonds': /JCC/hAz/O/LA7+jAd+x/uAG/SAN/GBSBX+S/9/1+tAB+lAF/y/6/yAS/D/3/1/r
  'the table''s discard: eight-of-hearts': /xAfAIBD/++0Bu+b/d+q+m/6/B/v/WBtBf+p/3AD+pAD/vAE/0AH+UAD/F/P/7/4
  'the table''s discard: eight-of-spades': /oAnAZAm/q/NBE+6AG/A91/3+vAB+yArBK/T/3/z/2/4/n/0/6/6+xAL/ZAZ/3/9
  'the table''s discard: five-of-clubs': /l/xA1AYAi/+At/6/3/vAXADAe//AcBPAf+9AE/0/lAM//AD/8/3ADAJ/j+5/yAY
  'the table''s discard: five-of-diamonds': /1AS/PAFAF/zAD/fAe/PAFAP/NBK/dAKAM/fAOAH/bAIAE/0AEAKAPARACAc/2Ae
  'the table''s discard: five-of-hearts': A++5AYAb/VAIAPAg+1+oAbACAnAQBi/vAp/M/4AIAM/4/3AB/7/2A5AF+3/5AI/5
  'the table''s discard: five-of-spades': AHAjAIAt/4/+Bq/YAS+9AJ/4/z/5AHBiBX/a/2/y/o/+/MAG/0AHAa/s+p/lAM/U
  'the table''s discard: four-of-clubs': AS/t/TAEAtAfANAa/z/5Ao/0AXAh/OAvAaAE/2AMA0AG/+AH/+ANAdAL/j+dAFAg
  'the table''s discard: four-of-diamonds': An+//5AH/9AeALAn/N/d/oAF/kAJAn/nAaAc///5AbAH/V/y///5/GAOAiBRACAT
  'the table''s discard: four-of-hearts': AD/l/LAo/4AfA5AS+V+S/J/x/mCV/0/7AiA4/6/yAg//A8/7AFAG/eAO/uBMADAb
  'the table''s discard: four-of-spades': /k+i/rAIAi/rAH/WAU/5/gAN/6/wBGAOAM+2/6/+/e/0/6AG/0ACANAV/o/z///f
  'the table''s discard: jack-of-clubs': A3+m/p/J/x/t+xAL/5BaAVAIAs+kA6/h+6/xAJAFARALABAH///7BA/+AVAYAE/g
  'the table''s discard: jack-of-diamonds': /ZAt/gAS/c/a/r/G/5/z+t/5/x+5AC/YAl+3/5/9/FAF+N/9AHACAJAP/DBg/8+z
  'the table''s discard: jack-of-hearts': /H/l/c/rAD/pAP/jAbBPAy/8AO/O/t/e/gAbAD/6/T/0/C/z/6/1/7AFBZAJAH/e
  'the table''s discard: jack-of-spades': AOAd/YAO/Y+nAW/H+4Aq/q/6Ax+w/d/oAT/t/2/8/RAE+Z/6/4ABAbAA/pBS/0/q
  'the table''s discard: king-of-clubs': /xAi/IAA/0ADAB+2+J/s++/1/dAG/O/2ABAI/yADALAFAiAE/1/9/JACAR/LAG/0
  'the table''s discard: king-of-diamonds': AJ9U/q+2/2Br+oCG/OAyAn/2AU/F/M+1+3AjAE/3AGAA/b/y/3/1/t/4BVAfAHAC
  'the table''s discard: king-of-hearts': /g/U/b/rAbAd/5AJ/iBbA2/2Aq/O+j/U///i/5ABAW/6/E/1AB/+BJAiAB/X/4/S
  'the table''s discard: king-of-spades': Ar+//aAPAhAtAhAu/k/qABADAgAT/VAJAN/H/0/7AXAE/+/z/1/8AV/4A5Af/9/5
  'the table''s discard: nine-of-clubs': /nBk/bAoAV/bA6+N+bAn+7AA/y+zAXBHAl+d/+AI+YAH/N/5/7AH/n/g+cAi/3/c
  'the table''s discard: nine-of-diamonds': /qBXBDBFAU/rBo+4+9AN/SAC/BAa/fAeBY/J/9AC+w/z/k/5AF/+/iAK+qAnAK/m
  'the table''s discard: nine-of-hearts': +xAc/pAHAg/gAS+uAX/0/6AG/0+b/nAJAJ+XADAA+m/7AC//AL/1Aa/y/XAVAC/u
  'the table''s discard: nine-of-spades': /QAW/bAZAB/LAj/e+M/X+b//Am/UBfAQA4/0/5AGA1/z+k/+/9/8APAE/MAvAKAR
  'the table''s discard: queen-of-clubs': /wAVAkAXAN/wAQ/eAe/a+8/0AEA2AAAEAdAT/3ACAWABCC/0/8AB/zAD+r/M/5/n
  'the table''s discard: queen-of-diamonds': /h/9/v/9/V/W///L/H/U/YAF/hAK/K/jAQ/5/9/5/jAIA9AA/+/2/fAT/a/A/3/v
  'the table''s discard: queen-of-hearts': /0/J/J/8AQ/rAMBE/wAvA5AHAp+9+vAs/oAcAA/0AZAGAB/1AIABA6/j/o/q/3/8
  'the table''s discard: queen-of-spades': BBAB/xAC/w/NABAr/vApAk/0AS/KAN/i/yAeAGAD/2///hADAB/+/hAD/oBKAE/Z
  'the table''s discard: rank >= 1': /b/5AVAWAD/QAW/g/I/y/Y/7/s/N/qASAg/P/6/6/r/8/g/6/7/6/1AL/XAH/9/e
  'the table''s discard: rank >= 10': /n/P/3/h///f/lAe/VAsAA/9AN+T/W/h/1/+/2/5AL/8/T/5/8/5AGALAHAR/++0
  'the table''s discard: rank >= 11': /i/C/q/aAL/q/hAz/FA7Ai/9Aj+2/X/R/l/6/5/9AV/7/o/+/9/8AUAHAYAV/6+f
  'the table''s discard: rank >= 12': /r+7/s/nAVAO/qBQ++AqAl/6Aa/3/B/f/t/8/6/9Av/7Ak/8/5/8AN/4AJ/y/9/B
  'the table''s discard: rank >= 13': AO+T/J/dAcBc/xBS+PAvAD//Aa/j+p/Z/r/h/3/9A0/+/x/2AB/4AGASA9/u/7/o
  'the table''s discard: rank >= 2': /U/9APAfAD/JAZ/e+w/y/T/8/t/P/nASAl/J/4/5/w/6/b/7/8/6/yAO/RAN/8/j
  'the table''s discard: rank >= 3': /VAHAIAbAB++AX/d+p/u/R/9/j/R/qAOAk/S/6/8/q/7/c/5/8/6/nAM/GAH/7/a
  'the table''s discard: rank >= 4': /TAHANAa/8+uAX/h+1/1/X/8/n/X/tATAi/A/5/5/q/8/f/8/8/7/rAL/BAH/+/R
  'the table''s discard: rank >= 5': /TARARAZ/4+vAV/c/C/7/W/7/n++/sANAg/C/5/5/l/8/Z/8/8/8/vAE/EAL/7/B
  'the table''s discard: rank >= 6': /GAQAJAU/z+qAO/b/FAF/O/8/n+q/oAMAX/W/5/5/p/6/U/7/6/6/gAF/LAN/9+8
  'the table''s discard: rank >= 7': /D/+AIAH/7+rAN/f/XAM/Q/9/p+b/fAOAR/U/5/7/r/8/n/8/6/6/mAK/QAI/+/I
  'the table''s discard: rank >= 8': +8/4/7/8/6+f///j/JAb/Q/6/v+E/X/9AH/P/3/7/p/9/a/8/8/7/xAL/cAQ/8+v
  'the table''s discard: rank >= 9': /N/o/3/tAA/E/z/w/PAo/o/+AD90/h/s/3/l/2/6/8/8/P/8/8/7AEAG/xAW/8+0
  'the table''s discard: seven-of-clubs': /gAvAIA7/k/zBf/mAO+q/V/3+y+w/tAJBi/tAE/6/QAJ+3AEAB/++v/i+rAp/7/3
  'the table''s discard: seven-of-diamonds': /hAEBiAAAC/1Ae/6AZAuAS/9AFAiAFCr/4/Z/7AGAR/2AqAI/8/xAW/v/O+6///z
  'the table''s discard: seven-of-hearts': A4AdAlAs/o/3A2/a/b+g+I///VAB/gAGBJ/eADADAI/4/k/0AJAB+j/6/B/q/4AM
  'the table''s discard: seven-of-spades': AQA1AYAgAP/sAz/F/R+r/jAD/mBM/UA+A4/h/4/z/uAG/+AJ/6AH/qAE/k9//2AJ
  'the table''s discard: six-of-clubs': AqBY/9BC/x/yBR/V+h/M/oAB/lAQ+mBFBV/0/2ALAhAE+gAF/4AC/K/w+2AvAJ/h
  'the table''s discard: six-of-diamonds': ALBO/hBI/n/kBY/r/d/WBS/8AdAGA0/+B4A5/6AK/5/+/KAF/yAGAZAY+g/3AJ/t
  'the table''s discard: six-of-hearts': ADA2/BAg/k/mAO/c+i/M+IAB/oBI+fANAx/sAG/yAZAB+fAD/y/6/cAD/GASAM/6
  'the table''s discard: six-of-spades': /5Aw/5A5+9ABBJ/E/W+u++/x+g/S/tAZA5/M/x/+/jAI/x/0/8AA+s///N/oAI/5
  'the table''s discard: suit 1': /hAbAfAUAR/XAY/Q/J/5/DAA/s+a/5AkAZ/0/8/7AC/4A1/8/7/7/f/7+8/n/8/2
  'the table''s discard: suit 2': /K/eAbAh/nAEAR/w/T/x/G/7/J/8/3/yAm/C/4/7+o//+l/+/6AA/4Ab+tASAD/R
  'the table''s discard: suit 3': /r/v/tAW/8/lAR/N/9/7ADAA/5/n+/AUAV/x/4//AT/9/a/+/7AAAFAO/p/7/7/3
  'the table''s discard: suit 4': /3AW//An/v99Ay/Z+y/l+z///7/S/tAoA4+y/8/+/L/8+0/6/+AA/oAO/6AC/9/Z
  'the table''s discard: ten-of-clubs': /hA3/lAN/7/QAd/wAy/k/m///d+LAfAHAp/eAC/2/hAEAe/8AAAE/jAI/r/7AHAe
  'the table''s discard: ten-of-diamonds': Aj/i/xAp/W/QAO/r+7/V+OAA+dAF/o/aA6/y/7AC/0/+9+AGAE/z+tAJ+ABA/4AK
  'the table''s discard: ten-of-hearts': /5/8BB/3+/AXAI/cBX/3/gAC/l/cAMBcAJAzAF/3AlAF/+/5/7/+AJAOAE/K/6AG
  'the table''s discard: ten-of-spades': /sApAd/m/W/UAB/j/9AA/IAEAr/h/EAKAS/mAAAG/gAA/WAC/0/2AUAGAr/GAKAQ
  'the table''s discard: three-of-clubs': AG/lAMAN/yAnAO/k+e/uAKAAAAAR/v/dAlAuAAAAAlAA/VAAAAAA/1ASASAHAAAF
  'the table''s discard: three-of-diamonds': Ag9r/5/wAiA1/0AdAH/5/CAGAOABBQ/P/XBL/0ABAS/2BRAK/zAGAm/yAvBY/8AK
  'the table''s discard: three-of-hearts': AV/4/V/1/jAX/yAqAOAGAE/1/m/B/Z/eAaAW///5/uAFAxAFAP/6/nASAuAQAEAO
  'the table''s discard: three-of-spades': AJAa/tAMAEACAk/7/A/4/B///k/z/a/zAJAZ/0///9/7/T/3/xAK/OAP/j/1AIAH
  'the table''s discard: two-of-clubs': AQ+rAwAHAbAqAI/oANAf//AKAX/C/jAK/e/vANAIAJAJASAO/+ADAX/vA7A4AK/5
  'the table''s discard: two-of-diamonds': /g/eAt/+/tAlAD/zBBAm/3AAAXAJAI/a/7+7AAAA/fAAASAAAAAAAYAIAXAEAAAK
  'the table''s discard: two-of-hearts': /5/c/h/u/zAY/q/7AgAPAAAA//AH/7A6/1/u/1AD/rAI/M/9/6AIAf/5/y/6AHAK
  'the table''s discard: two-of-spades': Ah+uAAAK/mAgATAG/z/+AUAEAfAhB5AsACAp/5/7BX/8/wAIAP/4AeARAtAKAAAR
  'the table''s meld-1: ace-of-clubs': ///vAo/4Ae/7/nADAjAcAyAAA0AF/2AG/rAAAAAA/7AAABAAAAAAA3ADAF/7AAAA
  'the table''s meld-1: ace-of-diamonds': AA/5AO/5AIAC/wALAxATA4AAAsAP/s/y/sAAAAAA/7AAAGAAAAAAAx/+AEALAAAB
  'the table''s meld-1: ace-of-hearts': AD/OAX/xAh/5/oA8AvAfBX/5A+AnA4/1/uApAGAEAD/1Ap/+/zAFAjAIAd/2/8/y
  'the table''s meld-1: ace-of-spades': /4/wAh/6A8AE/fANAjAwBFAEAyAN/x/4/T/5/z/5AE/z///9ADAGA/AAAV/6/1AL
  'the table''s meld-1: eight-of-clubs': AQ+7/9/eArAH/SAR/pAnAuADA4ARAN/K/JAeAEAMATACAB/1/1ANAMAHAh/6/2/6
  'the table''s meld-1: eight-of-diamonds': /4/9/FAQAW/5AOAE/e/j/3/4/u/l/wAcAO/z/9/3AKALALAF/8///i/8/t/y/0//
  'the table''s meld-1: eight-of-hearts': /9/n/1/zAiAL/bAX/XAfBSALAm/e/v/6/UAJAC/yAJABAN/zACAHAH/9/0AnAIAO
  'the table''s meld-1: eight-of-spades': AI/w/mAJ/mAVAfADAf+2/VAO/b/vAjAAAfAo/1/+AVALA0//AM/5/RAA/k///2/9
  'the table''s meld-1: five-of-clubs': ANAT/yAH/rAEAL/z/4AD/+AB///y/5A0AUAFAB/xAeAC/i//ADANALAJADAS/7AF
  'the table''s meld-1: five-of-diamonds': /1AVAUAJ/v/4/vAPAFAL/8ABANAL/r/H/x/q/xADAEAM/M/6/7ACAK//AQAMANAC
  'the table''s meld-1: five-of-hearts': ALAPAG/wAB/2/2/0/2AH/nAAAa/e/4/q/kAc/0/2AQAFAz/5ADAKAUAFARAB//AJ
  'the table''s meld-1: five-of-spades': AM/8/1AC/QAJAKAQ/q/8/6AJ/8AO/1AMAHAQAN/1AeAD/x/4/0ABAFAIAPAGANAF
  'the table''s meld-1: four-of-clubs': AC/xAbAX/4/6Ar/4A2/l/9AK/m/tAuAhAe/e/z/+/9/4BHAFALAFAGAD/jAVAM/8
  'the table''s meld-1: four-of-diamonds': //A0AJAH/+/+AYAUAp/1AlAIAUAaAL/1AF/qAF/x/9AJ/+/+AN/5Al/3/3/jAG/2
  'the table''s meld-1: four-of-hearts': ///uAR/7/xALAcAXAt/zAJ/8AE/XAp//AXAT/yAG/4/7BIAGAD/0AQAOAQ/JANAS
  'the table''s meld-1: four-of-spades': /v/r/z/6/6/zADAO/oAF/+AAAX//Am/YAAAMAJAMAeAAAH/6AA/3AS/2AMAVACAU
  'the table''s meld-1: jack-of-clubs': ACAeAF/5/2AA/5/1/UAR/rAA/+/j/9/a/4AIAAAAAKAA/fAAAAAAAQAGATAqAAAB
  'the table''s meld-1: jack-of-diamonds': AOADACAF/9/2/4AGABAb/yAB/+AZAY/x/2/+AP/8/pADAMAJAIAB/9AIAFAC///+
  'the table''s meld-1: jack-of-hearts': /eA1/eAJAW/zAH/w/v/s/fAA/y/V/n/7Ac/n/7AD/SAF/X/7/9AN/w/+/X/1/+/w
  'the table''s meld-1: jack-of-spades': AHAM/pAC/pAH/x/rASAg/d/0/5ALAW/U/5/zAC/0/n/4/0AHAJAAAD/9AMAFAC/z
  'the table''s meld-1: king-of-clubs': /9/v/8AE/x/3ARAJ/m/o/TAA/hAHAD/7AWAOAAAAAAAAAIAAAAAA/gABADAtAAAC
  'the table''s meld-1: king-of-diamonds': AD/oAL/+AD/3//AC/9AD/dAA//AD/6/1ADAT//AAACAA/6AAAAAAAA/5/9AgAA//
  'the table''s meld-1: king-of-hearts': /4ABABAP/0/5An/0/h/W/TAA/l/jAMAHAo/5AAAA/4AA/7AAAAAA/m/9/pAUAAAA
  'the table''s meld-1: king-of-spades': /8/bAA/2AX/4/ZAL/+ArACAAApAf/+/a/e/2AAAA/3AAAGAAAAAABA/7/2BUAAAA
  'the table''s meld-1: nine-of-clubs': AB/1ALAHAt/4AK/X/u/s+mAA/x/d/aAFAR/7AAAA/xAA/qAAAAAA/x/8/0/MAA/6
  'the table''s meld-1: nine-of-diamonds': /9AB/pASAc/zAZ/2/dAC/LAE///aAVASAf/9/4AO/2/4/s/9AN/1/t/8/2/tAO/8
  'the table''s meld-1: nine-of-hearts': ALAJAhARAe/1AQ/9/h/w/pALAC/g/Z/rAM/s/yAH/3AG/CABAAAE/r/y/w/pAH/7
  'the table''s meld-1: nine-of-spades': /1AF/fADABAGAR/iAd/t/JAG/o/g/q/ZAI/3///4/nALAS/3/3/x/x/z/6/1AO/7
  'the table''s meld-1: queen-of-clubs': /9/4AG/6/5/6/tAGAFAZAFAAATAKAA/+/qAGAAAA//AAAHAAAAAAARAAAN/xAAAC
  'the table''s meld-1: queen-of-diamonds': ADAHAWAB/g/7AQ/u/9/x/lAA/7/s/4//ANAGAAAAAAAAADAAAAAA/yAA/7/jAAAB
  'the table''s meld-1: queen-of-hearts': /8/8AgAEAB/6AK/1Ae/0AJAAAP/1AS/0AI/4AAAA/5AA/+AAAAAAAQ///x/lAAAA
  'the table''s meld-1: queen-of-spades': AGAR/8AE/v/+AW/sAM/w/yAMAG/z/4/8Ab/p/0AG/U/1/j/4AFAHACAC/3/C/y/3
  'the table''s meld-1: rank >= 1': /7ANBfANA3/oATAvAgAaA//3BOATAF/CAK/qAAAFAJAE/p/zAD/7BSAV/kATAD/q
  'the table''s meld-1: rank >= 10': /oAa/eAD/8/RAL/c+tAX/X/4AFAOAM/GAI/u/zAA/JAC/X/6/wADAFAb/6/5AM/y
  'the table''s meld-1: rank >= 11': /gAGAJAB/t/qAO/q/yAO/d/6AIATAQ+4AR/sAMAM+7/+/g/1/8/9ARAG/3AZ/7/+
  'the table''s meld-1: rank >= 12': /f/OACAA/k/xAb/1/wAD/hAOAI/6/8/vAL/vAN/x/gAIACAB/1/2/zAE/1AWAHAI
  'the table''s meld-1: rank >= 13': /7/IAC/+/y/w/8AX/tAH/g/7/0AbAR/WAHAhAQ/4AFAGAQAJ/3/8AIAB/6BgAIAQ
  'the table''s meld-1: rank >= 2': /nAYA2AaAV/wAqAf/4ACARABAvAJAB/KAn/bAE/4/9/7/d/4/x/9AmAK/kAB/6/t
  'the table''s meld-1: rank >= 3': /hAeArArAY/sApAR/2/8/8/1APACAL/iAo/a/8/1/t/2/o//AA/8AbAO/o/+/9/d
  'the table''s meld-1: rank >= 4': /qAYAZAbAO/5AZ/z/2///6/5AP/sAE/FAm/m/6///1/7/6/7//AAAIAE/p/3AK/f
  'the table''s meld-1: rank >= 5': ACAgAJAXAZ/tAJ/m/SAW/oACAD/+/k/MAL/v/7AI/s/3/q///8///2AJ/sAU/+/i
  'the table''s meld-1: rank >= 6': /4ASAQATAq/zAX/Y/QAX/y/9ALAA/a+/Ab/y/4AH/S/y/m/8/v/3/2AW/iANAK/Z
  'the table''s meld-1: rank >= 7': /1AK/6AJA4/5AU/S/GAR/t/8AK/0AT+5AJ/x/9/2/WAJ/r/0/2/2/2AeAG/7AA/e
  'the table''s meld-1: rank >= 8': /y/0/7/9A4/r/1/T+eAL/cADAb/X//+s/zAF/2AC/U/1/x/yAI/5/w/+/Y/x/0/h
  'the table''s meld-1: rank >= 9': /sAS/uAPAr/dAB/U+iAg+6/+AH/n/9/LAM/q/8AB/A/7/G/z/3/6//AE/g/2/1/f
  'the table''s meld-1: seven-of-clubs': /4AA/lAXAE/8AW/X///6AU/+/3Ak/aADAy/X/9/2AAAI/1/3AD/5AA/4AJ/PAN/0
  'the table''s meld-1: seven-of-diamonds': AIAMAZAF/xACAB/8ARAVAG/8AFAh/8/g/+/9/+AB/0AGAJAA/z/y/i/+AaAx/9AA
  'the table''s meld-1: seven-of-hearts': ACAmAjAL/v/7Ae/y/y/w/7AC/sAD/vAOAT/U/6/8/lAI/uAAAP/7/aAN/fAJAB//
  'the table''s meld-1: seven-of-spades': AHAbAFAM/jABATAZA8/1AT/1/6ARAwAFAlAUAB/8AKALAZAP/y/5/+AXAY/s///+
  'the table''s meld-1: six-of-clubs': ANAd/VAp/c//A6/x/f/S/TAC/j/2/jBGBEAE/5/yAS/1/U/0/5/+/g/5/PAQAM/3
  'the table''s meld-1: six-of-diamonds': /3AkAdAP/oAFAt/W/p/rABAN/mAC++/eAa/a/5/1/p/1+/ADAPAC/z/0/kA+AF/s
  'the table''s meld-1: six-of-hearts': AEAFAaAJ/6/v/0AIATAU/y///1/w/1/9/7ANAKAP/u/3Ac/0AD/7/2/9/6AnAA/5
  'the table''s meld-1: six-of-spades': ADAFAb///gAMAT/3/x/z/ZAB/7/4/kAOAcAP/8/0AKAH/xAC///7AK///0/3/9/s
  'the table''s meld-1: suit 1': AQ/7AvAVBBAOAL/+AVAa/2/5AXAD/bAHACACAA/7AQAH/TAIAG/wA5APAEAnAJ/y
  'the table''s meld-1: suit 2': APAVA+/0/7/+/zAyA1AmArAEA5BK/W+9/7/8AD/1AI/x/C/0AH/3A5AeAR/+AD/2
  'the table''s meld-1: suit 3': /QAAAVARAa/aAfAS/S/2Ad/3Ax+z/3AFAa/NAC/4/K//AE/xAB/9AG/9/G/nABAO
  'the table''s meld-1: suit 4': AAAl/0AM/rAIAlAjAK/mACAOAaATAJ/FAeACAJAGAS/4AD/6AG/9A3AMAKAL/1AF
  'the table''s meld-1: ten-of-clubs': AGAO/j/vAf/9/sAH/pAh/+AAAVAO/8/0/lAZAAAAAeAA/rAAAAAAAcAJAk/xAA//
  'the table''s meld-1: ten-of-diamonds': AXAQ/n/+/lADAQAN/R/8/t/1/fASAPAQAYAv/7ABAS/9AF/9/0AE/LADAe/GAK/8
  'the table''s meld-1: ten-of-hearts': /oA1/qABAk/p/y/q+PAjAkAIAL/J+4ADAG/uAF/yAL/5++ALAJAKAP/8/u/r/0/y
  'the table''s meld-1: ten-of-spades': /7AI/RAL/wAH/0/d/h/8/oAOAV/5/gAI/8/3AMAK/9AL/4APAA/yAVAK/v/2AH/y
  'the table''s meld-1: three-of-clubs': /0/6AzAVAUANAQAhBI/4/5AA/xAmAJAXAP/8AA/3/tAOAN/w/+/0Ae/5/xAoAOAL
  'the table''s meld-1: three-of-diamonds': AKAOAn/xAY/u/6AFAdAHAs/1AaAl/v/gAH/2ABANAJAF/l/4ACAOAn/1AHAMAH/8
  'the table''s meld-1: three-of-hearts': /x/iACALAI/lAc/7Ac/tAYALAZASAQAWAx/1AO/4AHAPAIAHAK/7///1///aACAB
  'the table''s meld-1: three-of-spades': /5/9/zAKAH/6AZAe/u/6APAAANAoAE/2AS/4AAAAAVAAAAAAAAAA/3/8AcAHAA/8
  'the table''s meld-1: two-of-clubs': AC/tAU/3/+AG/n/8AVAZA6AAAiAZ/z/o/r/3AAAAAHAA/5AAAAAAArAA/1AeAA/9
  'the table''s meld-1: two-of-diamonds': AF/wAt/m/5AL/QARAtAyA7AABSAi/5/d/MAJAAAAANAA/pAAAAAABVAFALAJAAAC
  'the table''s meld-1: two-of-hearts': AD/4/0AA/f/3/6AL/yALAaAAAk/q///u/8/5AAAAAPAAAAAAAAAAARAEAU/vAA/5
  'the table''s meld-1: two-of-spades': AE///7/8/+AF//AR/TAOArAAAt/9AA/l/3AJAAAAAbAA/xAAAAAAAbADAEADAAAD
  'the table''s meld-2: ace-of-clubs': AZ/NAI/2/tAV/gAiAJAiBuAFBKAjA4/z/bAg/0AMAE/7AuAO/9AAA5AHAl/cAB/+
  'the table''s meld-2: ace-of-diamonds': AO/0Ak/uAHAB/2AaAZAbAgAABDArAH/5/nAYAAAAAGAAADAAAAAAAvAKAfAIAAAB
  'the table''s meld-2: ace-of-hearts': /7AX/5AH/7//AV/6AJ/zANAAAiAQANAEARAEAAAAABAAAXAAAAAAAiAG/x/xAA/+
  'the table''s meld-2: ace-of-spades': /8/3/3AD/rAA/5/+/zAFAiAAAfAN/8/z/+AFAAAAADAA/4AAAAAAAkAFAMAJAA/+
  'the table''s meld-2: eight-of-clubs': /3/+AXAE/yAJAKAF/kAKA+AAAF/U/9AP/+/6AAAA/tAAAOAAAAAA/6AH/+APAA/9
  'the table''s meld-2: eight-of-diamonds': /3AB/+AGACADAb/f/r/v/J/5/hAAAa/1ABAVAGAB///4AH/0ADAK/0AJABBD/1AO
  'the table''s meld-2: eight-of-hearts': /4/6AO/8AF/4/g/r/YAZBUAM/+/8/q/D/d/3/7AM/bADAG/4AEALAU/zAKAS/2/6
  'the table''s meld-2: eight-of-spades': AE/0Aw/zAKAR/1AY/5AGAHAK/5AY/5/e//Al/5AGAOAPAFAM/0/y/v/+/rAXAKAE
  'the table''s meld-2: five-of-clubs': /6/lAGAEACAC/w//AFAM/j/8AQAL/pAQ/+/fAE/0/5AK/7AF/5/8AH/sAN/tAH/w
  'the table''s meld-2: five-of-diamonds': /z/QAwARAU/9Af/4Aa/Z/aAI/6/4AUAfAZ/ZAKAF/xALAUAKAC/z/+/+/qAR/xAH
  'the table''s meld-2: five-of-hearts': AGAHANAU/4AJAQAdA9/5AN/z/3AqAT/MAT/V/7AL/3/xAYAI/5/3AZAL/fAE/2AD
  'the table''s meld-2: five-of-spades': /g/7AEACAiAAAS/oATAA/N/5AbAZ/k/1AM/P/8/9/f/6AL/xAD/8AU/4/0/f/8/7
  'the table''s meld-2: four-of-clubs': /9/2AJ/zAaAU/zAFAhAn/0AAAN/8/vAB/2/mAMAL/lAMAf/2/7AMApADAFADAPAB
  'the table''s meld-2: four-of-diamonds': AH/xADAC/ZATAbAXAkAcAi/2AEAI/7AJAd/x/4/2/u//AuAF/xAFAPAGAkAEAO/z
  'the table''s meld-2: four-of-hearts': /6/7AO///nARAbAOAj/3AbACAFAEAp/wAFAG/7AAAO/9Ai/x//AIAQAHAUAW/9AF
  'the table''s meld-2: four-of-spades': /xAIAHAEAtAU/v/x/fAYAcACAQBA/o/s/1AMABAJ/6ADAIACAKAKA5APAFA+//AG
  'the table''s meld-2: jack-of-clubs': ADAcAa/+/n/7/4ADAoAYADAAAGAXAb/r/2AIAAAAAMAAAJAAAAAAAG/7Ai/4AA//
  'the table''s meld-2: jack-of-diamonds': /7AF/U/9ALAC/yAr/0AK/vAAAHAX/m/r/3/5AAAA//AA/qAAAAAAAJAB/3/9AAAE
  'the table''s meld-2: jack-of-hearts': /7/nAYACAXAA/+/9/0AM/bAA/9/6/3AC///vAAAAAGAA/9AAAAAAAIAA/xAYAA/+
  'the table''s meld-2: jack-of-spades': AB/q/q/tAP/v/cA+/kAvAU/yAfAq/6/l/l/vAAAHAL/y/pAK/xAKAb//Ai/sAB/1
  'the table''s meld-2: king-of-clubs': AB/6APAEAs///v/2AGAO/3AAAJ/l///v/2AAAAAAAFAA/+AAAAAAAO/6/6AOAAAA
  'the table''s meld-2: king-of-diamonds': AIAL/xAD/z//AJ/2/2/s/WAA/y/4/0/6ARAGAAAAAOAAAaAAAAAA/s/8AH//AAAA
  'the table''s meld-2: king-of-spades': AMAB/7AG/v/5Aa/8/2/u/fAA/t/3AHAGAWARAAAAAZAAACAAAAAA/n//AT/zAAAC
  'the table''s meld-2: nine-of-clubs': AF/5/uAN/a/7Ad/i/K/uAAAA/2/D/AAGAL///1/+AaAH/RAH/xAG/x/9///yANAC
  'the table''s meld-2: nine-of-diamonds': AP/z/bAOAGAKAR/l+8/w/DAH/o/1AP/wAKAqAFALAUAEAFAF/z/2/p/7AFAeAHAL
  'the table''s meld-2: nine-of-hearts': /z/eAB/+AN/7/8/s+0/0/xABAE/E/M/qACAaAJ/5AE/2/YAKAKAOADAMAB/6/0AB
  'the table''s meld-2: nine-of-spades': AI/g/yACAf/5ANAX/hAI/q/6AJ/0/+/pANAF/8AKARAJ/sAC/9/1AS/r/mAqAF/6
  'the table''s meld-2: queen-of-clubs': ABAkANAM/r/zAr/b/x/R+zAA/H/M/7/sAoACAAAA/yAA/wAAAAAA/JAJ/x/5AAAA
  'the table''s meld-2: queen-of-diamonds': /+/Z/3/0AUAA/y/7//Ab/1AAAN/z/4AA/t/9AAAA//AAAAAAAAAAAIAK/4ADAAAB
  'the table''s meld-2: queen-of-hearts': AA/UAAAA/r/5AE/k/u/+/TAA/q/1/9ADACAAAAAA/1AA/8AAAAAA/3//AFAWAA//
  'the table''s meld-2: queen-of-spades': AB/+AX/+/n/6AW/4/e/1/1AA/s/wAG/4AVATAAAA//AA/oAAAAAA/aANAQ//AAAD
  'the table''s meld-2: rank >= 1': /hAeBOAFAg/tAkAvArAfA/AEBAAaAK/HAV/P/8AE/h/6AHAG/7AFBCAPABAI/+/o
  'the table''s meld-2: rank >= 10': AP/yAQ/+AL/O/+AmAH/+/HAG/0++/Y/KAI/Z/5AJANAF/9AK/3/9//ASAT/n/9/+
  'the table''s meld-2: rank >= 11': AA/VA1/4Ac/N/5/0AJAL+7/yAE+u/T/z/8/WAF/9//AC/qAF/7AEAZABAKALAM/o
  'the table''s meld-2: rank >= 12': AP/yAZAQAI/gAm+2AH/v+jAO/697/eAYAf/lAK/7AB/1/+AIAH/6/3AA/+AG/7/r
  'the table''s meld-2: rank >= 13': AdAH/8/yAI/+/0/fAlAZ/h/3AY/CATAR/x/uAD/7ATAJA3AL/1/4Ap/5AG/7ALAD
  'the table''s meld-2: rank >= 2': /XAhBNAWAw/wAgAcAaASAi/9AiAM/3/UAX/N/6AG/iAD/o/+/1/+AqAE/fAM/9/p
  'the table''s meld-2: rank >= 3': /eAvAwAdAs/6AkAdATACAGAC/6/z/w/cAo+6AEAE/j/2/u/7AD/6AeAP/gAT/5/k
  'the table''s meld-2: rank >= 4': /fAOAaAXAj/2AjASAAAN/y/7/0/3/s/dAn/L/0AC/3AD/x/0/5/4ANAHACAW/+/y
  'the table''s meld-2: rank >= 5': /o/7AUAcAk/XAYAW/n/6/q/1/u/e/m/OAW/T/3ACAG/7/n/2/z/7AD/3/1AS/2/z
  'the table''s meld-2: rank >= 6': /mAJ/5ARAf/VAXAQ+3AG/s/7/0/A/w/TAT/s/xAHAO/6/b/yAEAF/0///tAPAKAE
  'the table''s meld-2: rank >= 7': AGAC/5//AY/JAFAH+2AB/Y/0AE+o/a+3ANAK/7/7AhAH+6/v/7AJ/qANAHAmABAD
  'the table''s meld-2: rank >= 8': /s/cAT/6Ao/RALAU+v/7/g/z/++h+++4AL/4/5AHASAF/r/2AJ/2/7AD/2AfAMAB
  'the table''s meld-2: rank >= 9': AB/l/3AMAl+2AMAR/T/t+0AA/2+z/C/HAA/3/+ADAX/3/X/4AN/2AKAN/+AMAFAR
  'the table''s meld-2: seven-of-clubs': AK/7/X/w/W/6/xACAFAcAQAM///W/1AHABAPAC/9AIAN/d///x/2/3AJAWAQ///w
  'the table''s meld-2: seven-of-diamonds': AMAU/rAP/2/2AMAFAU/3/x/3/8/mAt/2AUAM/2/0Ac/3/RANAAANAHAS/7AJANAD
  'the table''s meld-2: seven-of-hearts': ARAD/q/3/3/2/nAT/6AdA2ANAd///v/r/l/+/y/7AF/3/Z/5AHABAW//AW/lAJ/2
  'the table''s meld-2: seven-of-spades': /9Ac/rAL/2ABAh/bAJ/t/Q/+/0AV/zAtAeAE///+AL/y/I/9AEAI/U/4/wAC/xAS
  'the table''s meld-2: six-of-clubs': /wAa/GAK/4/zAd/3/k/t/o/1/kAN/vAVAc/W/3/7/pAN/yAEAB/6/gAF/q/cAA/7
  'the table''s meld-2: six-of-diamonds': /9/3AuAHAuAJAFAJAUAUAW/7Al/sAv/8/9/m/3AF/0AF/3AHAL/7AuAI/vALANAH
  'the table''s meld-2: six-of-hearts': AKAl/+AAAHAQAPAd/5ARA3/0/0ARAo/a/+/1/8AJAE/7Ak/4AK/+AZAJAKAU/2AF
  'the table''s meld-2: six-of-spades': /0Ah/UAAAKAKAaAB/bAF/m///rAE/iAKAU/3/xAI/c//AOAE/3/2/KAGAA/eAH/2
  'the table''s meld-2: suit 1': /3AKAtAE/t/rAM/uAnAUBKAAAt/b/w/5AG/dAJ/5/aAC/+///vAJAyAFAR/N/8/p
  'the table''s meld-2: suit 2': /9/ZAEAKAYAYAsARAtAB/v/3A7ASAtAEAd/v/0AKAG/4AcAI/2/4As/+/+ATACAB
  'the table''s meld-2: suit 3': /s/+ASAJ/+APAK/4AEACAx/6AGAG/q/GAc/nAH/9/t/3AHAD//ALAOAT/mAGAD/2
  'the table''s meld-2: suit 4': ABA0AW//AbAQ/8A4/NAbAm/4BBBG/M+4//AL/9AEAb/4/m/8/8AEAjAOACAK/4AN
  'the table''s meld-2: ten-of-clubs': /9A8AZAQ/i/5AjAAAJ/a/4AA/iAOAD/xAs/oAAAAABAAABAAAAAA/dAG/7+6AA//
  'the table''s meld-2: ten-of-diamonds': /+Aa/QAP/i/+AxAJ/s/J+6AA/K/+AM/8At/4AAAA//AAAEAAAAAA+8AI/4/dAAAE
  'the table''s meld-2: ten-of-hearts': AC/j/5/8ALAC/5AR/jAEANAA//AV/p/2/3AAAAAAAOAA/6AAAAAA/3AAAL/oAAAA
  'the table''s meld-2: ten-of-spades': AEAJAI/1AX/3/vA9AIAUAzAAAfAqAH/l/w/7AAAAAVAA/0AAAAAAAaACAJ/7AAAC
  'the table''s meld-2: three-of-clubs': //AOAW/+AN/1/x/9APAMAj/yAm/lAF/vAB/0/5AD/tAL/4AF/6/xAS/w///e/+/8
  'the table''s meld-2: three-of-diamonds': AGAbAUAAACAAANARA0APASAIAYAE/pAT/+/h/7/+/sAD/uABAG/2AK/6APAG/yAC
  'the table''s meld-2: three-of-hearts': AHA5AIAJAMAAAQAGA5/k/wAH/2/9AJ/vAV/3AFAO/7AL/+/y/5ALAK/8/3/6/y/+
  'the table''s meld-2: three-of-spades': /8BU/wAU/xAHAXAFAN/wAt/3/5AG/G/7AR/pAR/0AMAJ/9AJAJAJAD/6/QAW/z/8
  'the table''s meld-2: two-of-clubs': AP/ZAUACAWAC/+AHAoAoAh//BKAJAH/T/3AKAC/1/sAH/xADAL/1A5ABAPAiAA/9
  'the table''s meld-2: two-of-diamonds': AC/kAC/0AMAF/wAQBCAvAvAPBHAs/yAT/yAI/2AP//AG/l/0AEAGA6/vAp/O/2/z
  'the table''s meld-2: two-of-hearts': /8AOAG/9/3ACAOACAMAAAC/4AjAT/4/hAJAR/xAGAT/5AJ/4/4AO/7AIANAKAAAM
  'the table''s meld-2: two-of-spades': /1Aw/+AHAHAS/5AFASAFAh/6A1AQAU/j/4APAJ/6ADAK/3ALAE/6AwABACALAL/3
  'the table''s meld-3: four-of-diamonds': AA/y/4/+/yAA/4/8ABAKAOAAAN/1AH/q/7AAAAAA/2AA/1AAAAAAAD/9ABANAA//
  'the table''s meld-3: four-of-spades': AA/0/8/9/8AA/+/5AAAFAHAAAFAH///4/+AAAAAA/7AAAAAAAAAAAAABAEABAAAA
  'the table''s meld-3: rank >= 1': AbABB0ATA5/9ArAWASAaAvAFA9/8Al/bAS/4AG/4An/+AT///uAHBHASAPAuAG/s
  'the table''s meld-3: rank >= 10': AY/DAC/1AbAB/R/0AQAs/gAAAG/bA4/j/ZAIAAAAALAAARAAAAAAAF/+AEA1AAAE
  'the table''s meld-3: rank >= 11': AN/bAG/1AeAE/Z/0AOAq/6AAAI/HAb/p/h/xAAAAAHAAASAAAAAAAE/4/3AcAAAD
  'the table''s meld-3: rank >= 12': AMAS/sAB/p/2AM/xAU/y/ZAA/s+mAOAHAL/zAAAA/2AA/xAAAAAA/eAJ/2/jAAAA
  'the table''s meld-3: rank >= 13': AO/k/4/2ABAE/qAFAEAU/9AAAJ/jAc/X/r//AAAA/8AA/zAAAAAA/6AB/yADAAAE
  'the table''s meld-3: rank >= 2': ATAGA2AaAdABAgAWAiAHAq/1ASAVAU/gAxAQ/2//ALABAA/+AA/xAWADABAP/9/j
  'the table''s meld-3: rank >= 3': /8AaAyAiAIACAxAKAM/xAUAEAP/+AR/sBB/wAMAHAdAGAJAA///zASAM/z/0/y/y
  'the table''s meld-3: rank >= 4': AKAZAaAWAI/7AnAF/y/7/k/yAA/oAb/ZAw/iAI/5AO/z/6/+AI/8AH/tAB/4AE/b
  'the table''s meld-3: rank >= 5': /yAYAQAdAS/4Ax/9/Z/z/a/6/3/wADACAp/fAN/+AU/0/7/9/2AAAI/3/v/7/5/n
  'the table''s meld-3: rank >= 6': /3AZAVANAe/fAz/p/V/4/IAF/0/W/3AKAf/aAK/y/uAB/8ABALAHAO/7/3AJ/8/v
  'the table''s meld-3: rank >= 7': ///5/4AGAf/pAO/9/L/5/b/1///zAH/tAIAB/0/2/rAAAH/6ADAFALAEARAbAN/g
  'the table''s meld-3: rank >= 8': /rAn/xAJAd/jAb/i/a/6+/AE/o/AAc/mAk/y/3/z/gACAVAH/1AMAAAB/zAI/y/0
  'the table''s meld-3: rank >= 9': /8/7/8/xAD/r/4/l/4AW/H/3/2+wBX/S/8/8AKAFAMABAT/9AF/7AR/0AMAe/+/w
  'the table''s meld-3: seven-of-clubs': AA/2/iABAEACACAMAF//ACAAABAIACAHAEAAAAAAAIAA/+AAAAAAAB/9AB/+AAAA
  'the table''s meld-3: six-of-clubs': AA/3AW/9ARAD/2AN/8AK/6AAAMAFAA///4AAAAAAALAAACAAAAAAAP/9ABAEAAAA
  'the table''s meld-3: suit 1': /2AAAA/zAaAOAHAZA3AUAPADA0ARAaAT/2/m/vAOAs/4/kAB/3AHAuAZAIAdAK/6
  'the table''s meld-3: suit 2': AJ//Ba/4An/4AAAI/gAN/h/yAz/c/o/I/vAnANADAYAF/2AM/y/6At/5/zAl/3/s
  'the table''s meld-3: suit 3': Ah/qAv/5ATAPAZAV/hAFBUAJ/vAiAS/eAQAi/y/5AX/4AE/3AE/4/+ADA0AI/4AJ
  'the table''s meld-3: suit 4': /8AGAVAM/v/gAe/qBQ/kAm/+AI/6ARABAi/4AMAA/e/1AZAKADACAEAFAXAMAN/7
  'the table''s phase >= 1': AG/6ANACAOAY//AOAFAcAiADAy///8/2/2/0AB/4/2AE/9/5/2/5AvAUADAQ/5//
  'the table''s phase >= 2': +6BbAEBNAO+JA9/I+i/lAQ/4Ay9X/gBAA++z/+//+u/79N/3/7//A0Aa+N/O//+N
  'the table''s phase >= 3': /vAN/kA4AI/TBL/I9++6/A/9/S/J+q/OBa/d/zAI/N/5+aAGAD///W/o/R/0AN/7
  'the table''s refusals >= 1': /X/3As/wAC/r/UAjBP/kAQAIAkA3BG/4/fBBANAD/N/8AO/2AAAHA8AcAZ++AIAW
  'the table''s round >= 1': AG/6ARAGAPAS/6AZACAfAaADAzAD/4/y/7/y/0ABAA/+ABADAD/9AxAWAGAK/8AA
  'the table''s round >= 10': /wAhAY/2ArAXAX/9BEAS/I///x/2/5Aj/mAwACAKAoAGBZALALAEA+ANA4/H/4/x
  'the table''s round >= 11': /yATAQ/bAdAl/V/+/7AQAOAEAAArAO/h/RAy/yAMAK/zA9/4/5/zAyAJAu/iAA/m
  'the table''s round >= 12': /8AMAA/aAcAO/MAHALABBX/+AOAM/t/r/eAhAC/yAF/5/r/xAEAEAjAHAz/JAI/u
  'the table''s round >= 13': /+AlAX/wACAYAF/x/2AOAqAF/7/8AKAYAAA0AFAJ/+/1/9/2AP/xATASAR/pADAE
  'the table''s round >= 14': AHAI//ARAL/1AbAA/zAGAV/9AA/r/lAhAbAA/7AOAD/0/Z/8//AN/2AC/s/lAG/4
  'the table''s round >= 15': AAAKAB/0/9/7ASAAAA/2/zAA/7/7AAACAE//AAAAABAAAKAAAAAA/wARAAABAAAA
  'the table''s round >= 2': AH/iALADAJA1/5AGALAeAaADAYAGATAD/3/7AE/6/3//AU/9AB/6AY/8AcAS/6AG
  'the table''s round >= 3': ANAU/oABACAVAA/3ALAMAR/9AG/6AJAD/3AT/4/8Aj/8/8/+/2/8ATATAMAJ/8AK
  'the table''s round >= 4': ASAXAaACAEAR/+/d/7AmAQ/4/2ALAX/h/sAR/6AE/x/3/xAF/1/8ALAFAd/2/9//
  'the table''s round >= 5': /oA3/4Aa/HALAU/hAIApAX/3/TAUAp/oAO///0AF/a/8AU/5/7/5/nAX/+AK/9AF
  'the table''s round >= 6': /KAkAOAP/oAS/lAVAxATAR/x/OAZA6/cAPBV/8/8A2/5AsACAG/7AHAsAOAn/4Ao
  'the table''s round >= 7': /dAPAYAG/9/2/1AnB0AJ/x///HAL/YAc/zAvAB/8AM/1At/y/1/9AWAdAjBFADA5
  'the table''s round >= 8': /9AMAG/0AeAQ/NA7B7A9AwAI/1/m/rAB/uANAJ/0AyAEAjAIAEAAA5/8BRBG/4Ah
  'the table''s round >= 9': /PAmAFALAs/wAJ/nAFAuAc/9AA+2+5AoAA/KAG/0/M//ANAJAC/yA5/sAr/6/4/v
  'the table''s turns-taken >= 1': BL0D/+7uAPA11uCE+4KRBy/2/7DQ/k6s1OC+/7ACBOACA5/y/9/9AqAVGxIl/8AZ
  'top of the table''s discard: ace-of-clubs': AD/5AG/3AQ/2/mAUAI/5ASAAARAX/GAL/4/+AAAAAWAAARAAAAAAARAIAMASAA/9
  'top of the table''s discard: ace-of-diamonds': AQ/gAYAB/7AB/yAEAv/0AjAAAUAE/9/9/2ANAAAAAIAAAVAAAAAAAP/+AXADAA/5
  'top of the table''s discard: ace-of-spades': /8ADAWADAHAD/0/4ANAKAFAA/8/nAP/9/0/yAAAAAAAAADAAAAAAACAE/4/+AA/3
  'top of the table''s discard: eight-of-clubs': /8AB/pAC/8AWAKAbABAUAM///0/6AKAX/xAg/7//Ax/yA5AO/2AN/0ABAk/SAHAR
  'top of the table''s discard: eight-of-diamonds': /4/h/u/6/0AN/xALACAoAU/2AIAP/8/c/c/8AJ/9AJ/+AN/4/4/3/z/7AiATAOAY
  'top of the table''s discard: eight-of-hearts': AF/t///1ACAe/hAQA3AcBNABADAtAn/n/S/k/+AC/lAFAK/x/7/2/6AIBPAnAEAF
  'top of the table''s discard: eight-of-spades': AG/s/2/o/o///hATAvACAeAE/hBGAO+/ABAX/9/zAc/yA5AHAMAJAAAGAYBEABAa
  'top of the table''s discard: five-of-clubs': AAAS/+AO/r/hAS/3/o/l/eAG/p/9/TAfAU/d///+AU/8/+AIAJ/0/a/0/y/2/7AR
  'top of the table''s discard: five-of-diamonds': /6/5/i/t/1Ae/lAHApAj/uAM/mBAAi/h/cAG/8AF/rALAdAAAJ/y/v/1AhAq/9Aa
  'top of the table''s discard: five-of-hearts': Ao/JAp/qAUAc/sApAF/WA9/yAwA5BM/l/jAJ/xAKAgAGAj/4/4/zBEAC/7/vAF/o
  'top of the table''s discard: five-of-spades': AU/5AS/zAlAL/jAnBUA1A1/xBLAe/pA1/r/0/xAL/r/8/z/1AMAJBT/5AXAOAG/8
  'top of the table''s discard: four-of-clubs': AK/zADAA//Am/vAXAQ/tATAK/3AJAQAKACAiAF/5AUAG/7/7AO/2/t/7AK/w/8AL
  'top of the table''s discard: four-of-diamonds': /4/2/uAH/7AKAUAC/h/V/lAG/mATAC/tAs/k/2/6/8AD/l/+AHAA/P/+/gAZ/xAB
  'top of the table''s discard: four-of-hearts': AJAh/8///oAhAP/z/L/6/lAC/bBRAF/v/1AhAD/5/7/7/3/9/6/x/B/0AZAfANAC
  'top of the table''s discard: four-of-spades': /p/N/w/nAg/s/UAG/0A7AF/5Ar/eAG/y/c/gAMAL/t/8/uALAD/4AqAFAAAeAI/j
  'top of the table''s discard: jack-of-clubs': Am/q/uAP/7/6AL/9Al/q/X/1/u+nAqAKAD/g/zAOAj///Z/z/yAC/vAH/sAMAM/2
  'top of the table''s discard: jack-of-diamonds': AB/e/7/r/3/x/f/mAOAI/MAJAC/a/eAS/o/z/9/5/5AEAY/8AC///0/3/0/6/z/d
  'top of the table''s discard: jack-of-hearts': /0Am/wAG/3/zAY/Z/HAZAI/1/7/m/nAc/x/y/9AB/YAP+fAK/zAK/8/pAGAS/4/L
  'top of the table''s discard: jack-of-spades': AS/9///yAU/1/t/1/dBJ/tAHAYAw//Aa/0ADAJ/9AMABAXAGAI/9AMAEAg/5/9/x
  'top of the table''s discard: king-of-clubs': /4Ad/uABAEAq/o/RA1A3/gADAJAkAgAA/0/tAAACAsAOAa/+/zAMAb/+AGAmAEAG
  'top of the table''s discard: king-of-diamonds': AQ/EAP/8AL/vAJ/6/b/x/z/2AX/e/rAIAW/wADAN/1/8/6AC/9ABAIAN/U/K/6AS
  'top of the table''s discard: king-of-hearts': /k//AEAA/9/oAMAkAL/w/DAN/rARAWALAdAa/7/zAZABAJAN/9/+/iAFATAP/1//
  'top of the table''s discard: king-of-spades': Ad/i/2AJAK/7AqAI/5AE/2AG/5BB/5/uAOAE/7/+Al/5/j/9AO/1/uAAACBP/1/9
  'top of the table''s discard: nine-of-clubs': An/lAG/kAWASAFA2AdAg/yAJAI/3BKAb/iBK/3AIARAEBiAB/6/z/pANAb/cAEAc
  'top of the table''s discard: nine-of-diamonds': Ad/WAZAF/bAkAJAO/DARAIAE/0AmAF/YANAg/3AF/1/7AVAIAA/6/Q/vAnAAAD/+
  'top of the table''s discard: nine-of-hearts': /5AJ/OANAGAQAfAZA/AR/yAC/0/q/NAj/qALAO/0/TAJBEAB/3/6AS/xAH/8/3AC
  'top of the table''s discard: nine-of-spades': /9/7/t/6/8/5/8AR/tAU/sAK/7AS/w/n/+AWAJAEAg/x/lACAFACAAACBM/pAGAJ
  'top of the table''s discard: queen-of-clubs': /bBF/yADAZ/5/2/9AWAH/y/0/w/8/z//ABAc/0AH/b/1AaABAJ/2/4AR/b//AE/f
  'top of the table''s discard: queen-of-diamonds': /sAM/tAAAfACAN/m/XAjAV/+/5AJ/i/2/lAM/5AC/w/3/+AAAFAP/p///zAM/0AB
  'top of the table''s discard: queen-of-hearts': /3/X/+/4AVAD/9AeAn/jAM/3/5AaAH/q/i/lAAAHAW/6ARALAD/x/6/x/+AD/7AF
  'top of the table''s discard: queen-of-spades': AI/9AK/+/4/dAJAaAhAT/s/0/4AsAeAb/7/9/7AK/xAEBEAJ/2///o/9AHAAAD/2
  'top of the table''s discard: rank >= 1': AG/0AF/9APAV/3AQAAAiAf/1ApAD/5/2/8/z/2AFAD/+/+ABAC/5AuALAJAQAD//
  'top of the table''s discard: rank >= 10': //Ah/sABA8/dAC/F/RAl/a/zAM+u/3AMAE/9/1/9/xAJ/bAI/5/5AVAD/DAD///q
  'top of the table''s discard: rank >= 11': /lA0/TAUBH+xAZ/L/0AO+0/3/v/bANApAT/q/+ALAAAG/Y/6/+///1/4/N/1AF/W
  'top of the table''s discard: rank >= 12': /SAm/UAYA2/fAn/pAIAE+4/7/8AzAa/4AR/8/4/3AB/0ALAI/9AM/y/y/JANAC/u
  'top of the table''s discard: rank >= 13': AJ/2/6AMAkAEAX/1/+AC+pACATA7AWAVAkAHAL/2Ak/5/tABAK//AQ/n/fAfAGAG
  'top of the table''s discard: rank >= 2': AB/z/p/5/7Ag/4Aa/6AqAX/8AbANAK/u/nAG/0/5AA/3AGAD/1ACAjAPAHAO/3AD
  'top of the table''s discard: rank >= 3': /+AA/o/0/4An/tApAMArAXABAgAYAZ/e/oAU/0AC///6AWAB/6/5AMAFAGATABAJ
  'top of the table''s discard: rank >= 4': AG/v/O/b/qAz/dAzAeAtAw/2A6AyAT/f/OALACADAT/7AoADAB/0AXAFAdAW/4AR
  'top of the table''s discard: rank >= 5': AG/p/b/h/mAp/UAtA3A5Au/5A/AkAo/c/QAP/8ABAM/2BD/7/6/5A7AFAkAT/5AR
  'top of the table''s discard: rank >= 6': AE/z+5/e/iAv/UAiAwBFAr/4A4AbAK/X/LAZ/7ADAO/6BP/3/4/0AhAAAfAWAAAL
  'top of the table''s discard: rank >= 7': AHAM/4AAADAY/2AMA9AxAb/5AJAFAm/p/1AT/1/4AK/2A5/3/8/3/q/3AC/6//Ah
  'top of the table''s discard: rank >= 8': AdAI/V/5AT/1/x/uAQAt/7/6/2/o/w///+AZAD/4/+ACAg/9ABAA/VAE/4/vAEAT
  'top of the table''s discard: rank >= 9': ASAV/TAFAW/x/+/f/0A0/c/5/2+9/fACAGAf/+/8/wAHAIAGAAAA/eAO/d/t/7AF
  'top of the table''s discard: seven-of-clubs': /w/4/0AE/VAn/0AcBKAf/f/8/gAWAd/W/uAGAF/6/a///gADAO/y/uALA2BSAKAT
  'top of the table''s discard: seven-of-diamonds': /3AQBFAF//AK/0ADA5/t/m/6Ac/xBRAL/UAB/5/9Ao/2Al/x/+/4/+AFAQ/9/y/9
  'top of the table''s discard: seven-of-hearts': AC/gAI/rAGA5/mBAA5AIAdAIAaAUAa+t/rAEAP/7AvABAf/yAKAJALAEBNAtAAAV
  'top of the table''s discard: seven-of-spades': /5/n/xANAYAO/vAXAL/xAcACAaBdAK/f/Z/7/6AEAoABBKAFAI/0AgAEAk/wAE/9
  'top of the table''s discard: six-of-clubs': Ap/N/x/w/nAz/MAyAlApBIAMAjBW/4/0/ZBL/y/3BWAJ/x/yAJADAC//A0A5/+/4
  'top of the table''s discard: six-of-diamonds': AP/9/j/w/vAG/lAC/+A/BJACA0AS/C/p/iArAE/yAHABA8/6AE/xAoABAX/xAEAI
  'top of the table''s discard: six-of-hearts': /w/l/l/a/3/5/DAY/aA/+8/0AOAM+/+5/H/cAJAG/v/+AJ/yAB/5A6AIAaA9AI/t
  'top of the table''s discard: six-of-spades': /0/e/d/r/bAY/U/9/zA2/CAD/cAABB/S/C/l/y/9AQ/+BVAL/7/z/kAAALA+/9/8
  'top of the table''s discard: suit 1': AQAq/D/7/xBb/UAiBtAI/2AH/g/C/jAU/xBH/9/9Bd/5AU/3/1AE/pAKAvAjABAo
  'top of the table''s discard: suit 2': AB/NBU/1AhARAH/8/QAjAxAIAu/e/1/s/p/e/8AL+//3AW/1/5/xAYAA/X/XAI/5
  'top of the table''s discard: suit 3': /qAa/6AHAGAPAN/+/6ADAa/8ADAZ/b/mAD/9ABAD/v/8/mAG/1//AYAQAh/9AH/w
  'top of the table''s discard: suit 4': Ad/P/s/vAM/k/vASARBI/2/4BDBcAs/b/x/O/0AJALAIAd/2/2/4Ba/6AxArABAC
  'top of the table''s discard: ten-of-clubs': Ah/k/p/w/wBC/JAnBSAG/+/7AC/KAC/J/FAZAGAAAO/yALAPADABAB/xAgAWADAa
  'top of the table''s discard: ten-of-diamonds': Ai/NAd/h/8A0/p/8/+A2Ac//AK/F+v/u/r/aAHAHAB/9/aAG/y/5Ac/+/rA4ABAF
  'top of the table''s discard: ten-of-hearts': /tATAVAR/6/8AI/n/W/sALAK/3/8/j/qAmA//3AM/cAKAB/8/8/2/oAB/W/f/yAF
  'top of the table''s discard: ten-of-spades': AL/vAA/0AJ/6/L/q/+Ae/2/6AV/+AZ/c/1/4ANAKADAMAL/7ACAMAUAQAKAe/9AF
  'top of the table''s discard: three-of-clubs': /4AM/1AU/5AHAO/p/M/+ADAA/2/i/n/7AhANAAAAAFAA/EAAAAAA/t/4AM/+AAAC
  'top of the table''s discard: three-of-diamonds': AB/zAMAKAs/nAM/5/l/7/1AAAd/zA3ANABARAAAA/4AAAMAAAAAAAkAE/2ACAA/5
  'top of the table''s discard: three-of-hearts': ACAT/rAH/nALAH/6/mAY/XAA/m/s/c/1ANADAAAAAEAA/8AAAAAA/1ACARACAAAD
  'top of the table''s discard: three-of-spades': /2/w/6AL/sALAL/q/YAP/TAA/b/z/U/nAL/wAAAA/nAA/aAAAAAA/J/4/lAbAA/z
  'top of the table''s discard: two-of-clubs': AD/k////ATAI/k/T/iAtACAA/+/R+t/4/t/tAAAAAFAA/mAAAAAAAXAEAEAiAA/2
  'top of the table''s discard: two-of-diamonds': /yAFAaAC/+/8AZ/8AEAC/pAA/9AB/2ADAD/OAAAA/rAAAVAAAAAA//ANAW/2AAAK
  'top of the table''s discard: two-of-hearts': /4/3/uAB/zAIAK/8AHAJAAAA/rAG/1AJAG/nAAAAAJAA/qAAAAAA/+AD/8AZAA/9
  'top of the table''s discard: two-of-spades': AU/I/4AF/oAFADAQ/1AEAKAAAIAZAzASADANAAAAAYAA/4AAAAAAAM/+AZACAAAN
  'top of the table''s meld-1: rank >= 1': AE/+AbAVAW/+ArAmAiAWBH/0A5Av///pAi/5AP/3/4//AC/5/zAKA/AG/8/h/6/w
  'top of the table''s meld-1: rank >= 10': AE/v/w/tAL/0/zAC/7AoAHAOAaAh/8/V/l/y/0/9/nAHAD/yALAIAWAL/1/w/8/2
  'top of the table''s meld-1: rank >= 11': /+/y/x/8/6/tASAAAhATAeABAJAcAM/LAF/nAIAE/S/1/wAG/7AIAYAJABAJAN/+
  'top of the table''s meld-1: rank >= 12': /5/E/z/y/8AF/yACAeAEANALAXAbAQ/sAF/t/3/0/WACAG/4ADAFAA/1AG/l/6AD
  'top of the table''s meld-1: rank >= 13': /2/f/yAEAE/6AGAC/b/4/UAA/4AS/w//AG/1//AA/wAAAGAAAAAA/5/6/7AqAA//
  'top of the table''s meld-1: rank >= 2': /7AV/oAn/2/6A/AMAA/2AV/0ANAb/j/kA7/bALAF/w/2/3/8/4AGAM/5/z/YAK/u
  'top of the table''s meld-1: rank >= 3': /qAI/vAS/0/wAkAKAE/7AF/0ACAU/9/zAu/i/4/8/t/0AA/zAE/xAJ/p/7/OAE/2
  'top of the table''s meld-1: rank >= 4': /yAS/vAbAA/4ATAR/3AFABAEAEAPAl/hAU/l/z/zACALAe/6/1/5Aa/+/o/WAA/o
  'top of the table''s meld-1: rank >= 5': /q///pAH/o/1/6AA/QAU/8/0AMAS/q/iAH/cAK/1/0AG/0AK/xAK/0AEAD/4AM/0
  'top of the table''s meld-1: rank >= 6': /tAx/OAdAI/wAn/U/Q/6/gAL/l/8/L/qAp/e/y/4/Q/6/8/3ABAB/rAC/U/o/y/0
  'top of the table''s meld-1: rank >= 7': /3A1/OAgAPAFAW/W/MAH/eAN/wAA/u/qAk/g/9/0/IAM/3/4/1AK/bAC/l/j/5/1
  'top of the table''s meld-1: rank >= 8': /9/s/eAEAh/3/4/n/DAT///7AW/3/l/J/6/yAHAF/gAL/v/2AIADAiAD/zAI/5AI
  'top of the table''s meld-1: rank >= 9': /5AE/5/3AaABAC/T/a/+/Q/2/0AK/5/MAC/wAB/+/aAE/9/y/1/9AC/9/qABAA/6
  'top of the table''s meld-1: seven-of-clubs': ADAV/kAg/cABBG/t/x+v+vAA/E/ZAbAaBR/9AAAA/6AA/5AAAAAA+//+/6+8AAAA
  'top of the table''s meld-1: suit 1': AR/0AEADAIACAUAIAeAT/w/zATAi/hAZAW//AM/9AFAH/v/8AFAIAnACAHAR/6AN
  'top of the table''s meld-1: suit 2': ADAtAbAO/3AJ/4/0AAAb/3ACAc/t/I/6AM/UAHAG/fAI/cAA/xAKAV/////eAG/y
  'top of the table''s meld-1: suit 3': /v/wAI/7AM/sAEAyANAbB2ANA/AhAY/Y/0AAAIAE/v/8AP/4/5/2Ak/2ANAL/5AE
  'top of the table''s meld-1: suit 4': AE/0/nAU/pASAiAcAz/o/u/3/hAOA1/lAXAfAA/5Ad/+AlAB/4AIAkAF/u/x/2/6
  'top of the table''s meld-2: rank >= 1': /rAPAhAIASAGAcAhAZ/9A//7A3At/2/cAw/oAK/6/s/4AAAF/6AABCAO/1/nAI/1
  'top of the table''s meld-2: rank >= 10': AL/U/3/U/z/2/WA4AZA/Af/1A6/9/2/M/AAAALAGAaAGAO/yAGAEBHANA8AC/5/u
  'top of the table''s meld-2: rank >= 11': ///SAc/7AM/u/XAU/0A/ABABA6/c/u/n/MAK/+AI/9/9AA/z/2ALA2AAAnAU/8/r
  'top of the table''s meld-2: rank >= 12': AH/kAF/+AB/qAa/u///2/BAA/q/J/X/+AT/yAAAAABAA/1AAAAAA/tAK/8/9AA/+
  'top of the table''s meld-2: rank >= 13': AGAL/0AFAS/5AF/sAMAB/aAA/3/S/4/8AF/zAAAAASAAADAAAAAAAKAAAAAKAA//
  'top of the table''s meld-2: rank >= 2': /mAoACAbAK/3AmAPAD/zAhAFANAL/l/rAn/JAO/9/xAB/l/6ACAJAhAC/Y/YAE/y
  'top of the table''s meld-2: rank >= 3': /vAcACAUAP/2AhAPANADAJ/2/+/r/0/7Ah/R/6AC/zAH/+AFAE/7ALAM/a/i/+/x
  'top of the table''s meld-2: rank >= 4': /zAP/5Ai/y/6AxAG/9/4/8AC/6/8/d/3Ar/SAI/7/uAI/q/+/1AA/z/z/n/r/2/v
  'top of the table''s meld-2: rank >= 5': /3/x/1AKAM/0ANAZ/xAO/pANAE/s/t/XAY/dAD/9/w/3/b/3AJAD/7/y/h/x/1/w
  'top of the table''s meld-2: rank >= 6': /+AA/zAUAM/jAJAP/X/+AEAK/+/Z/n/mAj/1AHAEAQAE+0AKABABAJ/+/n/z/5AD
  'top of the table''s meld-2: rank >= 7': /yAA/RAa/v/cAlAC/I/9/m/6/1/M+8/3Aj/7/8/2AV/0+8AJ/2AL/3/8/I/vAC/+
  'top of the table''s meld-2: rank >= 8': AB/5/+/yAQ/4/0/6/iAVAB/6AD+7/N/c/9/wAMAL/3AI/o/0/0AIAZ/0AB//AB/0
  'top of the table''s meld-2: rank >= 9': /5/wAL/5Ak/Z/gAd/tAb/xABAc/W/S/P/q/xAHACAP/6/v/yAEAAAkANAq/5AI/z
  'top of the table''s meld-2: suit 1': AGAS/3AS/N/oAc/o/6/u///0/8/aAE/zARAHAM/6/1AM/hAJAA///kAJAf/cAE/6
  'top of the table''s meld-2: suit 2': AG/aANALARAPAZ/9BOASAO/5AwAYAw/4AO/q/3/9AHAJAHABAHAGA5ANAN/O/+AB
  'top of the table''s meld-2: suit 3': /4AR/bACATASAOAW/uAB/3/9/+AI/m/5AC/qAEAJABAKAR/+/1ADAd/0/nAt/9/s
  'top of the table''s meld-2: suit 4': /4ApAU//A1/8AQAr/zACAn//A3Ai/s/fAPAYAF/2AE/z/2AF/6AFAc/9AI/yADAM
  'top of the table''s meld-3: rank >= 1': //AHArAWAO/9AzAXAf//Ac/7Ab/7AL/1ApAE/8AEAUAFAFADAAADAbAX/zAL/x/+
  'top of the table''s meld-3: rank >= 10': AD/p/XAEAG//AL/0/3/3/TAA/r/tAL/7AJ/3AAAAALAAAHAAAAAA/oAC/yAHAA/+
  'top of the table''s meld-3: rank >= 11': AA/u/u/8AOAE/xAGAOAV/6AAAE/x/8AB/y/+AAAAAOAAAJAAAAAAAE/8ABAPAAAA
  'top of the table''s meld-3: rank >= 2': AP/6AEAc/7AGA1AVAb/mADAN/z/2/6/5BAAB/3/yAG/0/9/zAH/8/7/5/7/q/0/r
  'top of the table''s meld-3: rank >= 3': AIAW/8AR/s/9AvARAS/o/1/3/xABAM/3A9/xAOAGAP/1/zAC/0/8/nAL/0/mAD/v
  'top of the table''s meld-3: rank >= 4': /yAH/1AT/xADA1/5/l/r/fAA/c/u/3/0ArADAJAIAJ/0/j/0AH/4/oAF/wAJ/9AB
  'top of the table''s meld-3: rank >= 5': /1Ae/hAN/1/3Az/0/h/j/D/6/P/t/LASBF/z/4AFAN/9///z/4AC/b/8/f/4/3/8
  'top of the table''s meld-3: rank >= 6': /1AN/hAV/9/kAl/1/j/k/Q/6/R/u/rATAz/jAB/z/4AKACAFALAF/tAK/n/8/y/3
  'top of the table''s meld-3: rank >= 7': AC/8/n/7AG/oAWAG/U/7/kALAD/uAB/8AX/+/5AG/7AG/6AH/8AMAGADAGAR/0/5
  'top of the table''s meld-3: rank >= 8': /+AJ/w/8AN/3AE/+/dAE/IAA/3/mAD/0/9////AA/6AAAFAAAAAAAAAIAIAnAA//
  'top of the table''s meld-3: rank >= 9': ACAY/dAFAA/3AZ/2/e/p+5AA/i/GAL/zAS/4//AAAEAAACAAAAAA/iAK/2AOAA//
  'top of the table''s meld-3: suit 1': /zAG/tAIAX/+AdAC/n/o/1AD/r/5AOATAR/r/4/4ASAK/L/7ALAIADAB/7AR/2//
  'top of the table''s meld-3: suit 2': AX/z/5AG/+//AS/t/c/q/lAP/6/5/JAUAYAO/+AM/+/y/5/3ALAC/7/+/xAdAGAG
  'top of the table''s meld-3: suit 3': AEALAcADAX/8AHAD/4/zAaAA/7AV/z/dANAEAAAAAKAAAbAAAAAAAAAA/9/LAA/6
  'top of the table''s meld-3: suit 4': //AJALAC/t/4AW//Au/5/3AAAD/dAS//APAPABAA/0AA/5AAAAAAAEAMASASAA/+
  'turn >= 1': AF/3AG/5AHAYAAAP/7AeAj/3A0AD/4/8/8/zACAD/3ADAAAD/2ABAuAPAIANAGAC
  'turn >= 10': /pAX/2Aq/4/6Ac/V/0/5AeADAL/t/yAYAm/pAA/5/x/3AEAA/6//APAM/6/4/4AN
  'turn >= 11': /mAJ/tAi/zAMAf/Z/3/vAa/2AI/1/sAQAn/3AA/+/u/2AI/6/7ABAAAOAC/rAFAM
  'turn >= 112': /8Ai/5A2/i/s/zABAI/V/b/9/NAfBJATBMBHAAALAiAF/QAH/1/9/sAs//BnADAd
  'turn >= 12': /3AD/hAn/zAGAg/b/t/5AO/2/9/0/wALAe/tAB/4/wADAG/4/9/2/8ALAG/1/+AT
  'turn >= 128': /+BOAHA0AA+5AYASBY+8AFAI/8/y/5BQBHAWAB///8AKAHAD/7AGAtAf/sBM/5AM
  'turn >= 13': /7AG/sAn/nASAl/W/zADAOAEAA/1/zAIAl/z/7AF/vAF/8/3/1/+/9ALAH/tACAI
  'turn >= 14': /6AC/jAe/tANAd/k/sABAR/7AA/5/9AHAQ/v///6/m/8AC/8/3/0/8AUAD/y/+AP
  'turn >= 15': /8AB/hAj/fARAZ/g/t/6/9/6/2/0/uALAc/w/3AA/l/6/+///8/3/xAPAE/2AFAH
  'turn >= 16': AA///nAm/gATAg/l/g///7/2/y/t/pAPAh/u/6/6/k/8/0/4/6/8/5AMAH/uAAAF
  'turn >= 160': /dAlAOAbAOAIAn/bAg/m/eAD/H/F/rAnAV/S/3/5/k/7AyALAFAFAd/s/4A//7/L
  'turn >= 192': /OBS/2AB/b/wAj+/Ah/8/oAA+w/8ABATAL/CAAAG/Z/0Bj/0AIAH/p/vAt/X/4/Z
  'turn >= 2': /vAFAIAHAOAQAHAC/wAZAg/6Av/4/1///2/1///5/uAF/u/2AB/8AzAKACAFAD/7
  'turn >= 20': AI/y/vAZ/pAVAi/5/oAC/6AA/tABAAAkAb/5/9AG/iAA/xAC/6/5/5ALAQ/aAGAR
  'turn >= 224': AFAY/6/sAVAVAGAC/F//APAGALAc/a/1/+/X/yAEAJAF/k/xAJAIAXASAR+1/8/p
  'turn >= 24': /5AF/wAj/dAFAq/9/t/uADAC/0AF/8AyArABAB/7/nAD/W/8/3/4/zAQAI/KAAAP
  'turn >= 256': ABAL/6AQADAF/zAC/lAFAgAIAA/9/2AbAVAY/6AH///6AL/z/zAHAA/xAC/R/0/9
  'turn >= 28': AGAJAfAgABAOAZ/5/g/1AC/8AL/8AGArAQAAAGAE/mAF/Z/7/2ACAHANAH/s/3AO
  'turn >= 3': /WAYAHAYAH/vAH/s/rAWAl/9Az/o/6ADAA/e/5/5/e/8/t/1/9//AuAQ/1/5AC/0
  'turn >= 32': /2APATAWAAAMAa/g/0AD/5/8AD/9AfAWAJ/qAB/5/qAD/Z/9AE/1AQAJAI/wAFAJ
  'turn >= 320': AA/2AA/6/7/8AD/+AG//AFAAAD/vAA/9//AUAAAAAAAA/2AAAAAA/xAG/5AAAA/6
  'turn >= 4': /DAgANAgAH/gAW/o/WAQAX//Ap/b/7AUAO/g/6/7/b/3/kAA/6/1ArAQ/d/x/4/1
  'turn >= 40': /7ACAEARATABAM/Y/WABAbADAHAOAgAP/7AA/9AB/Z/7/TAEABAAAVAE/s/oAG/7
  'turn >= 48': AdArAJATAG//AB/T/SADAOADABAJAiADAEAr/+AD/j/6/QADACAEAQAW/h/xABAB
  'turn >= 5': ++AxAEApAG/WAW/V/ZAEAS/6Af/J/4AZAW/V/1AB/dAF/l/7/9/3AkAU/g/2AF/z
  'turn >= 56': AKAjAMAFAYAJ/z/q/lAcAD/3AdAFAQ/p/0AxAD/+/k/6/LAC/9/+AYAO/wAMAB/8
  'turn >= 6': /LAfAGAh/3/mAe/J/bAGAP/3Ae/Y/1ATAU/a/8AC/R/9/2AD/+/1AcAY/s/5/4/8
  'turn >= 64': /wAq/+AcAVAKAT/c/YAI/5AD/o/jAAAKAJAs/6AEAA/7/S/9AC/2AHAM/0AF/2//
  'turn >= 7': /QAl/7Aq/0/qAb/P/N//AJ//AN/Y/7AGAc/gAD/6/a/8/0/6AD/3AWAT/x/x/6AG
  'turn >= 8': /YAfAKAp/5/uAW/S/p/1ATAAAY/a/zARAg/k/9/+/f/6/7AC/5/3ATAU/3ABAG/+
  'turn >= 80': /rArAKAR/u/qAT/k/VAOAOAB/5/8AY/pAQAa/8//AHACAe///5ADAXAk/+AkAD/y
  'turn >= 9': /qAL//Ak/6//Ac/k/s/1AOAAAV/k/xAQAg/sAB/4/sAFAM/9AA/9AbAP/3/y/3AP
  'turn >= 96': /BAtAGA1/q/3AS/b/8/t/lAG/Z/yAjAaAyAsACAIAcAH/j/2/7/4/1Ac/uAj///+
