# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '5b2745bff0f82e94'
seed: 0
rounds: 120
games: 3456
distance: 21
score: 11
guess: 42
optimism: 99
checksum: 78215556
weights:
  '(chance)': Ak/ABbCeBfAk9PApBUBKBeCU+/BFBB/kBBBMBxAdAxBMAvAj/uCUCN8hAq/6AFAf
  '(gain)': Ch68Ja/QDRCf90EQFOC8FMCjDFD1Gd9W9dEKB5/8ES+7Ef/X+z+qDUAVDhCuAACx
  '(hint)': zJL4AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /2/tAJ/9AWAbAJAR/+AgAb/+AlAG/+/4/8/4/3///+/4AC/7/4/8ArAUACALABAH
  'I am player 1': /w/g/w/bAcAg/V/9AaBZAY/3ASAJ/p/o/L/0/4ABAv/8An/8/7/4AkAZ/4BCAB//
  'I am player 2': An/xAJAX/4AHAgAd/b/t/7/7AnAMATATAmAfAE/2/h/3/v/8/5/+ANAOAT/0AIAJ
  'always': /+/rAF/9AQAXAGAcAEAgAZ/9ApAF/2/9AA/7AC/4/9/+AA/6/4AAAsAXADANAAAI
  'lead in score <= -1': AT/c/t/n/EAX/n/7A2AN/6//AgAjAT/3/yAe///7AM/1AB/4AA/7AcAcALAqAAAE
  'lead in score <= -10': AWAVARAK/J/fBC+5/O/YAC/9AgAiAIAzA9/m/3/9/ZAJ/z/zAF///4As/O/6AG/R
  'lead in score <= -11': AQ/5AT/3/VADAb/NAF/tAJ/+AZAwAgAeAQ/3AF/1/2/6ASACAB/z//Ah/nAj///X
  'lead in score <= -12': AfAEAQ/1/OACAq/M/n/1Ae//AYAZATAgAg/oABAF/mAF/uAH/4/5AQAm/lAn/5/a
  'lead in score <= -13': AwABAc/6/XASAm/T/g/4AF/1AhAPAKANAi/xAGAG/3AF/kAA/4/2AYAc/NBC///M
  'lead in score <= -14': A2/+Ae/g/RAQ/7/r/UAa/8/8APAbAWAQACAT/2/7AD/3/8AG//ADAPAf/cBZ/7/K
  'lead in score <= -15': AlASAG/z/XAEAL/d/bAD/e/+AFAMAGAa/8AV/0AJAJ/1/pAFAA/yAOAn/jBbAI/b
  'lead in score <= -16': AbAaAM/0/Y/nAo/k/Y/w/f/4AOADABA6AcAFAF/7/1AG/0AE///4AcAo/PBL/9/R
  'lead in score <= -2': Ae/e/5/e+wAKAE/qA2AF/h/7ATAjAiAI/1AiAE/+AP/7Ad/8AB/8/9AvAVAf///7
  'lead in score <= -20': Am/s///X/FAp/5/nAoAX/k/yANAxAOAJ/fAlAHAHACAJAMAE/+AHAFAyASCCAD/s
  'lead in score <= -24': Az/z/u/D/HAZAC/4ACAI/zACAZAjAeAO/jAG///3AX/4/x/0ACAF/5BpAdCBABAF
  'lead in score <= -28': /7/5/4/R/f/rAe/u/1AdA4/8A0/w/9Ab/n/c/3AGAF/2/P/8AF/+APBq/1CAAJAH
  'lead in score <= -3': AF/d/8/4+1ABAR/nAZAG/y/5AIAiAYAaAMAj/9/0/w//Aj/9/9ABABAYAMAC/2/3
  'lead in score <= -32': /mAI///H/d/uAs/X/UAxAZAIAd/h/zAq/n+c/y/4/1AJ/O///9AG/tCG/uCNAH/0
  'lead in score <= -4': AG/WAA/x+tALAA/h/3Ad/0/xAoAjAMATAEAm/2AE/u/1AWADAAAAAUAcAaASAA/1
  'lead in score <= -40': /qAA/k+l/QAgAgAO/0Ag/y///1AL/7AX/H/K/yALAqAD/9/2/5/5/OC8ApCe/zAb
  'lead in score <= -48': A/ALAS+O/tAVAuAYA8+b+z/+/1AjBOAk+6/o/6ACAzAHBLAI/0/7/hD0AeBW/+Aa
  'lead in score <= -5': AX/O/w//+uAZAE/X/aAi/s/4AjAt//AK/+AVAB/9/+AE/8AB/+AG//AWASAtAH/r
  'lead in score <= -56': A9ADAa+PAC/4A7/1BQ+m/l/yAuALBuA9/K/c/1/8AG/3A+/7/9/x//DhALBO/4Am
  'lead in score <= -6': Ab/Y/9/w/JAVAO/n/XAcAG/3AmA1AAAOAYAm/1/8AC/8AJAHAB/9AFAhAHAU/9/q
  'lead in score <= -64': AXB6AK+iAX/RBq/7AQ+x/YAFAyAQAFBp/e/zAE/y/4AHAB/6ANAAAND7/aBCADAc
  'lead in score <= -7': Aj/lAG/e/YAIAB/l/bARAHABAgAuAfAGAHAcAA/8/5/9AUAH/2AFAPAYANAa/0/j
  'lead in score <= -8': AY/iAK/u/OAMAG/j/cAVAe/+A6BKAbAIAIAG/1/2/uAHAr/7/3AHATAfAcAk/6/h
  'lead in score <= -80': ACBzAA/F/w/5CO/UAc/R/2ACAOAw/HBIAa+xAN/y/7/x/6AOALAD/vCx/NAC/0AX
  'lead in score <= -9': AL/6AHAM+//yAj+9/Z/3/y/6AYAxAUAVAc/h/4AI/Y/9AWAC/2AE/tAa/qAU/4/A
  'lead in score <= -96': /tAr/6/6/5/VBB/cAE/f/QAA/t/j/iAoAX/WAAAA/pAAATAAAAAA/yAc/R/dAA/9
  'lead in score >= 1': /1/i//AbA5Ai/yAX/5AnBEAGAJ/z/6/9/+/X/6/4AA/9Ap/1AB/5AB/ZAIAo/3Ah
  'lead in score >= 10': /z/6AFAdAqAs/e///wAoAi///6/p/+/R/xAXAC/+BN/8AR/1/6AEAJ/uAY//ABAm
  'lead in score >= 11': /4Ag/6AzAq/5/7/d/SAQAU/2/4/l/z/sAbAhAJ//Am/7ALAHAH/8/+/p/w/fAIAE
  'lead in score >= 12': /qAVAOAoA8/7/s/l/tAlAQAIAJ/w/z/T/7Al/9AHAYAGAZAD/zAHAH/jAB/X///0
  'lead in score >= 13': /mAjACAsA0/y/7/v/oANACAEAD/7/6/nAJALALAFASAFAN///9/2AR/w/6/A/5/3
  'lead in score >= 14': /aA2/8AxA2/TAD/V+4AD/7ABAZ/c/8/zAe/WAEAFAG///+/4ADAFAb/v/3/V/2/y
  'lead in score >= 15': /gAcACA2A3AAAT/C+//7/j/7AF/RAX/+Ai/NAA/3AfAIAJ//AIADAM/dAK/EAGAK
  'lead in score >= 16': /vAEATAcBFAM/a/l/gAcANACA2/e/9/9/1/rACAMAxAJ/4AE/0/1Ao/gAV/k/7AR
  'lead in score >= 2': /r/KAFAhAtAq/1AH/wAZA0AB/0AA/p/4/z/fAJ/7ASABAo/7/2/5/7/bAOA8/5AG
  'lead in score >= 20': /YASAGBPAu/QAq/a/O/V/FAH/zAE/rBXAx+V//AMAX/5AG/2/8AE/y/U/P+vAI/r
  'lead in score >= 24': /Z/zAQBgA3/Y/4/O/j/Q/VAD/8ATACASA1+lACAA/6/4AJAE/9ABAA+m/b/H/+/f
  'lead in score >= 28': /kAs/+BiAs/C/m+9/e/S/AAD/qAvAkAPA2/QANALAX/1AmAHAA/8AB+d/i/G/0/m
  'lead in score >= 3': /3/Q/9AUAzAl/wAX/zAgAV/4/sAG/z/iAD/d/9/3AV/7AZ/2/2/8/2/sAMA1AIAU
  'lead in score >= 32': /mAJ/0BuAL/z/h/aA6/I+yAE/NBvA+AkAu/EAEAIACAEBV/0AD///W9v/4+l/0/3
  'lead in score >= 4': /o/tAEAzAtAYAeAdAO/rARAG/uAH/zAOAHAFAEADAoABAhAA/5AH/5///7/5/8AT
  'lead in score >= 40': /mAK/pCwATAB/J+q/i/y+r/+AAA3AWAYBh+NABAB/hAEA8/z/+/9/l8h/H+5/+/X
  'lead in score >= 48': /MAa/iC+/qBC+r96/BBf/XAM/fAX/W/mBe+JAGAJ/W/7/1AMAFAI+98N/H+5AI/L
  'lead in score >= 5': /iAY/xA4AS/+Ax/7/+/o/vAA/TAIAGAZAeAP/6/+Ag/9AU/9/2/z/XAG/2/xAFAg
  'lead in score >= 56': /n/s/iCnAgAp+z++/oBoAI/4ATAj/RAsA9+6AHAL/tAAAE/6/6AI/98e/x+pADAI
  'lead in score >= 6': /JAU/6AmAu/2Aj/pAJ/+AU/7/sAD/0ALAU/6AGADAkABAE/1/7AH/4AQ/3AF/2Ai
  'lead in score >= 64': /p/d/XCJAGAq9y/G/1BsAX/7/tAO/+++AR/e/0AJ/qADBa/0/+/4/y8h/v+v/8Ad
  'lead in score >= 7': /uAuABAmA0ALA2/V/V/7AT/7/m/1/sAOAk/uAM/4A3/9AC/+/y/2ADAJ/l/pAAAl
  'lead in score >= 8': /qA6/+AsAsAGAd/m/t/2AXAJ/1/lAD/9Ah/hAF/5A7/+/6AA/1/2/4/y/k/z/2AR
  'lead in score >= 80': /1+i/uBRAIBb8t/2/5CPAv/4/1/qAG+l+1/+/9/y/+/9Aj/0/4/yAJ97AwAi/0/3
  'lead in score >= 9': /9AJAEAbApAc/2/u/kAgAu/1/9/Z/r/r//AGAJAFBBAFAE/+AG/4AH/0AU/7/3Ab
  'lead in score >= 96': AA/zABANAMAV/EAMAXA5AkAAALAD/8AA/kAAAAAAACAA/uAAAAAAAR/rA0AUAA/8
  'my best card in the table''s meld-1: rank >= 1': /w/xAj/5/4AW/pAh/2AFAW/2AmAm/A/d/jAD/8/0/U/vAZ/+/1AEAKABAc/2AH/t
  'my best card in the table''s meld-1: rank >= 10': ADAXAGAJ/n/9/7A5/Y/+/s/3AMAi/5/qAIAJAI/+AF/6/k/4AEAN/+/6/hAF/x//
  'my best card in the table''s meld-1: rank >= 11': /q/4AoAM/zAK/yAuAKAK/yAIAQAi/8/Y/6/1AMAM/S/5/w/2/5AOAK/k/hAIAN/t
  'my best card in the table''s meld-1: rank >= 12': /s/WAGAH/h/l/6APAS/4/1AH/9AIAI/2AQAE/+AJ/sAG//ACANAB/0/s/o/5AM/w
  'my best card in the table''s meld-1: rank >= 13': ///pABAJ/5/tARAK/q/v/aAAAEANAR/1AUAKABAA/+AAAFAAAAAA/zAB/xA0AAAA
  'my best card in the table''s meld-1: rank >= 2': /tAEAKAN/qAMADAj+1/o/mAIAFAC+o/2AO/2/3/x/YAGAP/z/z/3/g/6/u/b/0/v
  'my best card in the table''s meld-1: rank >= 3': /qABAE/8AIAZ//AE/D/x/bAL/y/8+//0AJ/vAK///NAIAZAFAG/7/i/8/+/mAA/2
  'my best card in the table''s meld-1: rank >= 4': /fAB/6AA/3Af/9/1/K/s/nAG/8/v/o/h/0/3AO/4/B/+Ai/4AJAL/h/s/x/yAC/o
  'my best card in the table''s meld-1: rank >= 5': /2Ab/qACAEAh/5AO+7/z/zAA/7AD+8/lAA/sAB/z/XAE/6AGAJ/0/l/xAL/6AB/9
  'my best card in the table''s meld-1: rank >= 6': /7AbAE/+AWAS/q///CAMAG/9AHAV/c/a/4/uAN/+/IAC/8/yAE/2/g/t/6AKAD/7
  'my best card in the table''s meld-1: rank >= 7': /9AT/6/1AmAm/sAB/R/8/y/+/4AV/w+3/u/rAL/7/e/+AJ/8/4AG/cAA/pAAAC/v
  'my best card in the table''s meld-1: rank >= 8': /8AXAX/+AVAU/6Af+5/4/tAH/7AE/i+1ANAV/9/8AIAA/7ANAAAF/s/9/GAKAK/z
  'my best card in the table''s meld-1: rank >= 9': ABAnAlADALAM/4AX+1AM/V/7AAAI/l/H/2AHAQAIAF/x+6/0/+/0/7/+/jAJ/yAD
  'my best card in the table''s meld-1: suit 1': AAAPAQ/uAD/0/sAG/UAb/FAOAkAC/X/W/c/5AP/+/w/7AT/zAE/4ASAAAC/4/6/+
  'my best card in the table''s meld-1: suit 2': ///MAG/5/6Aa/8/u/5AQ/kAJAO/L/iAA/yADAG/y/u/1AaAKAH/zAWAOATAF/2/5
  'my best card in the table''s meld-1: suit 3': AE/iAh/5AcAN/hAU/YAhBL/0AxAb/5/0/aAB/4AJ/d/+ASAI/+ANAR/wASAD/8/1
  'my best card in the table''s meld-1: suit 4': AAAQAGAC//AK/6A+Au/4AoAIABA8/5/g/8AR/2AAAKADAr/2/6/5AHAAAO/NAM/2
  'my best card in the table''s meld-2: rank >= 1': /9AC/1/9AIA1ABAiADAAAT//AXBO/k/jAN/uAD/xAH/5/5/zAGACApAEAcAUAH/v
  'my best card in the table''s meld-2: rank >= 10': /z/h/6/yBE/1/4AGAP/v/Z/z/8AU/uAF/8/P/zAA///2AKAMAF/z/+AH/2/q/7/t
  'my best card in the table''s meld-2: rank >= 11': /5/x/0AAAsAD/z/5/vAH/cAK/+/h/Y/4AE/cACAJAA/8/8/1/0AIABAI/9AZAD/o
  'my best card in the table''s meld-2: rank >= 12': AW/a/1ADAYAUAR/p/pAA/oAA/z+n/pAUAAAHAAAAAbAAAHAAAAAA/sADAPAeAAAH
  'my best card in the table''s meld-2: rank >= 13': AT/2/0AEALATASAF/2/1AJAA/4/Z//AUAKABAAAAAaAAAhAAAAAA/8AGAN/6AAAF
  'my best card in the table''s meld-2: rank >= 2': /dAa/AAJAPAlAWAL/2/y/0/4ALAm/P/nAe/gAFAC/3/9/zAJAE/4AKAG/5AR/+/m
  'my best card in the table''s meld-2: rank >= 3': /xAk/TAHASAxAXAX/g/i/hAFAAAU+6/yAE/QAL/3ABACAF/1AFAE/0/9/mAg/5/u
  'my best card in the table''s meld-2: rank >= 4': ///f/s//ATAxADAQ/b/t/h/9/7AT/A/y/8/2/0AFAh/6AR/9AD/1AHAK/8A4/6/5
  'my best card in the table''s meld-2: rank >= 5': AT/1/9//AWAg/8Ac/n/u/G/7/s/7/f/o/7AB/5AKAlAO/8ACAIAKAFAP/wAmAIAI
  'my best card in the table''s meld-2: rank >= 6': AU/8/VAOAOAYAPAJ/f/0/aAB/b/a/s/2AUAiAIAFAZAG/l/5ANAI/1AN/kAW/0Aa
  'my best card in the table''s meld-2: rank >= 7': AV/n/w/7AFAK/6/z/k/3/j///t/l/q/fABAfAK/yAj/2/hAK/9AE/5/8/t/7AO/2
  'my best card in the table''s meld-2: rank >= 8': /z/j/sAGAtAJAH/g/G/0/j/4/s/g/T/w/1AIAFAE/t/6AH/6/5/yAG/4/j/9AFAF
  'my best card in the table''s meld-2: rank >= 9': AO/p/aABAx/5/4/1/bAG/b/2/9/q/bAK/1/yALAEAN/4/0AJADACARAD/r/k/z/6
  'my best card in the table''s meld-2: suit 1': AA/X/s/6AUAT/4ANAV/+/sACAYAA/N/y/8/rAF/5///4AJAKALABAKAF/8/2/2/7
  'my best card in the table''s meld-2: suit 2': /6/+AHAB/6AP/7/2AI/9AOALAeBG/zAR/9/yAD/0/2AFAO/3/+/1ANAKAkAAAC/3
  'my best card in the table''s meld-2: suit 3': AM/8/eABAlAXADAc/pAZAEAIAIBA/M/u/v/2/+/4/qAN/6AI/7ANAW/6/uAk/x/w
  'my best card in the table''s meld-2: suit 4': /yAX/W/+/AAb/8Ad/u/kAL/+/7AKAY/OAQ/5/9AFAD/1AYAIAM/zATAMATAO/+/z
  'my best card in the table''s meld-3: rank >= 1': AZ+zAs/sALARAAAQAhAoAW/8AlAgACAR/o//AEAPAtAOAV/0ALAGAkAV/5A6AKAD
  'my best card in the table''s meld-3: rank >= 10': AH/m/yAHAOAN/+AMAB/8/fAA/4AGAR/0AG/6AAAAAOAAANAAAAAA/9/2/kANAA//
  'my best card in the table''s meld-3: rank >= 11': ///1AG/0AOAU/xAU/+AQ/tAAAP/0AQ/1/yAAAAAAAJAAARAAAAAAANAC/4AHAAAA
  'my best card in the table''s meld-3: rank >= 12': //AP/5AD/0AFAHAF/5/5/ZAA/w/wAO/5AJAAAAAA//AAAHAAAAAA/z///8/1AAAA
  'my best card in the table''s meld-3: rank >= 2': AV/H/uAJ/1AmAQAMAi/0AaAB/9AeAFAkAQAA/z/yAfABAc/zAE/4/+/8/3AKAJAB
  'my best card in the table''s meld-3: rank >= 3': /6/b/0/7/9AHAEAFAk/r/3/2/7AdAHAoAK/n/4ADADAEAdAAAN/0AI/+/q///7//
  'my best card in the table''s meld-3: rank >= 4': AF/t/zAJ/x/1AS/qAJ/p/ZAM/wATAOAWAY/l/7/8AEAJAW/zAA/3/u/+/2/lAEAE
  'my best card in the table''s meld-3: rank >= 5': /6/rAP/7AX/wAE/6/7AA/EAM/1AO/xAi/4/g/2/+AFAKAW/8AC/z/4/8/YAQAO/+
  'my best card in the table''s meld-3: rank >= 6': /z/qAPAGAiAHARAB/pAG/W/0/3AK/3A7AH/SAJAPAI/2AI/9//AEAF/z/XAKAO/v
  'my best card in the table''s meld-3: rank >= 7': AD/u/tALAZ/0AMAM/o/z/bAA/8AB/1AsAS/d/+AA/+AA/5AAAAAA/4/7/dATAA/6
  'my best card in the table''s meld-3: rank >= 8': ACAf/yAPAH/9Aj/3/f/a/PAA/d/f/4AYAo/j/+AA/7AAAFAAAAAA/gAI/R/8AA/7
  'my best card in the table''s meld-3: rank >= 9': AHAG/p/+ALAIAH/8/6/w/SAA/0/kAUABAJ/w/+AAASAAANAAAAAA/xAC/iAKAA/7
  'my best card in the table''s meld-3: suit 1': ///U/8/1AeAQ/uALAOAeAeAAAaAHA5/z/t/6//AA/zAA/pAAAAAAAqAB/qAjAA/6
  'my best card in the table''s meld-3: suit 2': AE/zAB/+/pAHAK/e/h/w/tAA/xAO/b/+///oAAAA/7AAAgAAAAAA//AC/zAiAA/9
  'my best card in the table''s meld-3: suit 3': AK/NA9/6AL/z/2AJ/zALALAA/5Aa/r/3/zAPAAAAASAAAHAAAAAAAW/7/yAOAA/+
  'my best card in the table''s meld-3: suit 4': AA/6/g/9/nAVATARAs/z/wAA/3AH/fAsAOAI//AAAbAA/5AAAAAA/2AHAX/0AA/9
  'my best following card in the table''s meld-1: rank >= 1': AD/4Ac/2AjA5/6BBBMAeBO/8BJBOAR/2/4/3/2/yAnAAAh/7AB/7BCAX/3/wAJ/y
  'my best following card in the table''s meld-1: rank >= 10': AGAf/xAO//AJAM/9/0/4/h/xAOAUAB/0AT/xAE/w/kAA/sAM/5/3AfAI/f/e/7/0
  'my best following card in the table''s meld-1: rank >= 11': /xAG/vAB/5AJAHARAHAP/Z/9AJAUAH/V/+/8/2/4/j/wACAA/9/2AkAA/j//AH/5
  'my best following card in the table''s meld-1: rank >= 12': /7/a/rAQ/vARAa/iAF/t/G/4/9/sAO/rAb/z/5/4/qABAUAIALAH/1AE/v/wAI/s
  'my best following card in the table''s meld-1: rank >= 13': /3/N/qAFABAG/2AC/uAK/fAAAVAIAE/2/9/6//AA/2AAANAAAAAAAh/0/nAhAA/+
  'my best following card in the table''s meld-1: rank >= 2': ABAAAHAAAQAxAWA0AeAFAi/2AsBE/+AMAU/n/2/5Ag/wAiAA/3/9A0AP/1/wACAC
  'my best following card in the table''s meld-1: rank >= 3': /1AMAPAGAoAwAGAmAtAOAdAGAeA/ADAOAG/1AD/0AU/8AdAEAGAIAjAK/h/c/4/x
  'my best following card in the table''s meld-1: rank >= 4': /xAGAPAHARAtABAhAiAOAjAAAzAwAk/9/3/4AHAFALACAp/x/7AKAjAM/r/t/1/0
  'my best following card in the table''s meld-1: rank >= 5': /3AY/9ACAHA9/6AqAZAaAp/zAsA1AX/m///qADABAY//AEAHAK/+AeAN/j/5AD//
  'my best following card in the table''s meld-1: rank >= 6': /7Aj/tAOAaApAfAB/6AQ/9ALAYAq/v/wAU/hAF/5//AM/sAIAL/1AIAW+1AKAB/w
  'my best following card in the table''s meld-1: rank >= 7': AEA2AsAIAqAmAJ/8/2ABAD//AgAQAJ/zAa/3/8AKAGAFAJAEAAAFAFAN/c/oAL/5
  'my best following card in the table''s meld-1: rank >= 8': /1A0ASAeAgAaAqAH/V/o/n/6AL/3ACAEAqAK/0/4/7/z/4AOAL/0/uAH+5/bAD/8
  'my best following card in the table''s meld-1: rank >= 9': ARAQAKABAfAvAEAK/b/+/h/+AUABAS/0/z///9/+/z/4/1AC/v/7AYAA/q/eALAK
  'my best following card in the table''s meld-1: suit 1': APAQ/2ARAfAkATANBVAAAO/8AI/2/5AmAIAMAN/xARACAL/4ABACAUATAN/6AG/4
  'my best following card in the table''s meld-1: suit 2': AHAwAB/+/VAEAGAyA9ABA2/0AJA6AUAP/yAfAIADAR/3AQ/9/3ADAWAPAd/e/yAS
  'my best following card in the table''s meld-1: suit 3': /x/bAe/4AgAA/jAW/kAnAEAFA6/ZAQ/w/c/4AEAH/4AJAf/+///zA4/9AK/pAF/p
  'my best following card in the table''s meld-1: suit 4': /s/2/n/6AcAgAN/+/zAc//ALAuAfAC/aAD/Y/8/6///y/8AJAE/1AqAJ/hAYAC/7
  'my best following card in the table''s meld-2: rank >= 1': /xAXAe/yAXBE/5A+A+AdA9AGBAA/AS/1/z/1/6AIAZAJAcAA/x/1BIAVAD/yAH/v
  'my best following card in the table''s meld-2: rank >= 10': AZAIAK/3/9/2AFAO/5/5/lAP/+/p/y/p/+/gALAGAkAD/8/7/8/zAAAGAN/w/+/x
  'my best following card in the table''s meld-2: rank >= 11': AG/1ADAB/r/2/4ANAQ/2/U/7AG/a/7/l/1AGAI/0ArALALAHAO/yAG/1ABAAABAG
  'my best following card in the table''s meld-2: rank >= 12': AF/0AMAF//AGAT/w/y/0/YAA/w/H/k/+AO//AAAAAcAA/0AAAAAA/1AF/8/9AA//
  'my best following card in the table''s meld-2: rank >= 13': AE/v/0/4/6AFAJ/2AU/+/lAA/1/oALACAEACAAAAAcAAAJAAAAAAATADAZ/fAAAA
  'my best following card in the table''s meld-2: rank >= 2': /wAZAL/6AXA/ALA3BBAcAyAJAtAx/+AEAK/vAK/9AZ/xAJ/0AKAFBEAe/8/9AG/3
  'my best following card in the table''s meld-2: rank >= 3': AJAoAbAEAQA7ARA6AsANA7/6ATAe/7AK/8/0/8/8AGADAiAG/9/wAvAa///w/0/7
  'my best following card in the table''s meld-2: rank >= 4': /+ASATAEAYAuAaAqAiAEAMAIAIAYAGAVAJ/4/0/0AR/y/8AGANAHAjAc/t/t/7/s
  'my best following card in the table''s meld-2: rank >= 5': AEAQAtALAiAaAKAUAUAEAEAM/9AXAPAYAO/bAEACAe/1/6/z/7AEAfAV/q/o/4//
  'my best following card in the table''s meld-2: rank >= 6': /2ARATAGAkAl//AfAAAPASABAYAOAN/u/8/k/z/0Ah/1/gAH/3/7AcAb/6AF///3
  'my best following card in the table''s meld-2: rank >= 7': /zAO/eAEAOALAI/9/X/+/w/1AA/h/Z/0AL/5AEAEAkAG/g/6AOAA//AU/y/V/5/7
  'my best following card in the table''s meld-2: rank >= 8': /3AO/7/5AXADAA/r/OABAHAN///f/f/wAG/gAF/x/zAH/r/6/y/7AQAW/r/5AGAE
  'my best following card in the table''s meld-2: rank >= 9': /yAH/r//ANAIAXAK/l/7/a/2AW/l/b/lAQ/2/0/1AY/2/xAD/0/5AZAH//AHAOAE
  'my best following card in the table''s meld-2: suit 1': /xAzAW/4/i/1AK/pAdAEAq/6Ab/ZAUAMAG/MAC/6/T/yAM/1AIACAuARAL/iAH/9
  'my best following card in the table''s meld-2: suit 2': ARAGAEACALAf/9ASAuAZ/zAEAsARBC/5ABAC/2AKAQADAL/z/xAMBDAFAMAf/5/+
  'my best following card in the table''s meld-2: suit 3': /wAT/d/x/xAJ/+/wAhAQBHALATAKAV/l/0/3AKAGAM///8/xANAM/+ARALAC/1/3
  'my best following card in the table''s meld-2: suit 4': AG/i/z/6AjA1/gBFAPAaAbAKA7BP/t/n/bAnAN/5AiACAd/4/0AKAkALAX/9AD/8
  'my best following card in the table''s meld-3: rank >= 1': Ab/qAw/oAUAQAOAjA3AbAU/5Af/9Al/w/5As/0AFAXALAn/y/w/xAwAYALAo/5AN
  'my best following card in the table''s meld-3: rank >= 10': AE/+/fAK/2AKAY/9/1/j/DAA/p/7AI/0AWABAAAAADAAACAAAAAA/kAI/l/4AAAA
  'my best following card in the table''s meld-3: rank >= 11': AAAC/8AB/2AJABAEAA///8AAABADAB/7//AAAAAA/7AAAAAAAAAAAAAAAA/+AAAA
  'my best following card in the table''s meld-3: rank >= 2': AK/2AE/+AFAMAcAXAx/8Ao/3AKAKAW/2/+Aa/5/0Ad/3Ag/9/2/5AFAKAMAO/4/4
  'my best following card in the table''s meld-3: rank >= 3': AQ/0AWABAKAZAOASAm/3AMAGAa/zAfACAMATAJAPAJ//AiAAAE//ACAdAF/3AE/6
  'my best following card in the table''s meld-3: rank >= 4': AV/5AIACAGAVAk/8AUAC/kAK/w/oAb/nAeAUABANAT//AVAMAI/2/vATAO/9AM/r
  'my best following card in the table''s meld-3: rank >= 5': AS/sAM/2AmAdATAJ/4AE/lAOAL//AJAL/8AI/5/2Ab/8AUAF//AJALAX/7AH/7AH
  'my best following card in the table''s meld-3: rank >= 6': AKAG///7AJATAS/4/6///YAA/9/jAEADAH/6AE/6AN/yAJ///7/xAHAVAA/+/0//
  'my best following card in the table''s meld-3: rank >= 7': AFAD/yAC/yAJAr/2/4/p/Y/x/6/o/+AAAf//AI/2/4AEAMANAAAG/9AK//AD/3/1
  'my best following card in the table''s meld-3: rank >= 8': AIAb/oAE/tACAH/+/6/q/fAO/t/vAk/YATANAN/0/4ACAuAGAJAKACAP/4/6////
  'my best following card in the table''s meld-3: rank >= 9': ACAA//ACAHAN/+AB/mAB/JAA///hAc/kAB////AAAAAAABAAAAAAABAP/7ASAA/+
  'my best following card in the table''s meld-3: suit 1': AE/o/7/5/8AT/3APAEAOAHAAAPAR/jAe/x/9AAAAAuAAAFAAAAAAAKAGAHAaAAAA
  'my best following card in the table''s meld-3: suit 2': AH/4/pAA/wAEAUAKAC/o/SAA/+/aABABANAXAAAAAOAA/jAAAAAA/2AEAA/tAAAA
  'my best following card in the table''s meld-3: suit 3': AEANAB/5ADAK/5AF/9AFAlAA/2AXAK/t/9APAAAA/7AA/5AAAAAA/5AGAIAAAAAA
  'my best following card in the table''s meld-3: suit 4': /7ANAdABAR/sAG/1Ab/6AYAA/0ADAD/uAG/+ABAA/pAAApAAAAAAAE///9APAAAA
  'my choice': +vNK/mFV/o93MG8y+ozu9XAA/L8Y+lECMs86AD/+9i/59cAK/y/995/X5b2P/y/H
  'my hand''s cards of rank 1 >= 1': Ab/AARAhAC/xAS/qBh/vAl/3A5AQ+oAkAVA4/9AAByACAG/+/z/zBE/7BDAp/0Ad
  'my hand''s cards of rank 1 >= 2': AV/FAPARAA/2AR/lBb/zAg/6A7AM+2AoAcAv/5/6B1/3AC/1AH/1BL/8BDAr/9Aq
  'my hand''s cards of rank 1 >= 3': AG9PAF+c/xAn8ZAsAYCC/dAHAI/aAy8w8fBIAFAJAeAGAn/8AO/z/r/tAxC9AK/y
  'my hand''s cards of rank 1 >= 4': /iAN/1/c/+Ah+o/jAUBgAN/9/9/r/y+3+g/aAGAA/tANAa//AK/+AF/qAwAl/5/z
  'my hand''s cards of rank 10 >= 1': AJ/jAP/o/8BO+kBEAdAN/m/6ABBMBMAa/F/J/8//A6/6BIAA/4ABAJAeA3A9/+/+
  'my hand''s cards of rank 10 >= 2': /7/cAM/i/uA6+xA3AqAa/6AIAHBKBQAf+7/LAHANA3/7BE/0/8/4AbAVA3Au/zAQ
  'my hand''s cards of rank 10 >= 3': /qAEAFADAK/hASAm/u+D/RANAG/DAjA+AZ/1ABAHA6/6BH/4/5/9AEA3BH/n/3AM
  'my hand''s cards of rank 10 >= 4': Aa+z/7/n/2BC/MAJAPBE/t/0ATAYAK/Z+//y/5/3AX//A8/8/7/3AHAbBXBLAJAl
  'my hand''s cards of rank 11 >= 1': BF/CAI/r/2Bb+9AfAV/vBB/yAABL/p/P+pAHAHAO/gAB/4AGAF/v/t/1/9BM/0AS
  'my hand''s cards of rank 11 >= 2': BU/JAT/p/8Bk/EAiAf/bA8/7AABW/j/X+uAK/zAE/XAH/m/+AM/7/y/y/8BUAKAQ
  'my hand''s cards of rank 11 >= 3': AS/tAJ/2/3AR/5AMAE/lAA/6AA/h/W/+/uAPAFAF/ZAN/9/9/7/9/lAZ/kAT/yA5
  'my hand''s cards of rank 11 >= 4': A29mAD/CALBd9yAkBcBdAO/0APBABO+W+OBf/8AFAJ/7BrAI/7/2/1AABzBoALAt
  'my hand''s cards of rank 12 >= 1': /8/mAA/gADAv/XAD/+A0AgAFANBFAg/g/OBRAJAGA4/3BS///4AN/+/tBfApAJ/3
  'my hand''s cards of rank 12 >= 2': AN/c/2/kAJA0/gAAAFAyAd/6AAA7As/r/HBEAGABAo/6BQ/5/6/2/9/oBcAx/+/y
  'my hand''s cards of rank 12 >= 3': /wAh/y/z/9/3A8/W/0ARAR/8AHAkAjA0AyAy/4ALAH/5ASAA/z/yAGAJApAdAM/Y
  'my hand''s cards of rank 12 >= 4': /+/+AA/aAAAe/GAFAkBYACAAAAA4Av/V/AAMAAAAAHAAA1AAAAAA/+//AVAxAA/w
  'my hand''s cards of rank 13 >= 1': /5/PAJ/mAEAJ/VAYCGA6BR/+AFBS/I/i/N/YAFAEAE/6BfABAHAKAPAFA1AW/3An
  'my hand''s cards of rank 13 >= 2': ///P/+/mADAT/RApB6A7BLAJ/9Bc/Q/i/N/W/z/0AG//BoAFAA/6AVADA6AeAOAT
  'my hand''s cards of rank 13 >= 3': /P/mAU/p/8+TAAAQBm/x+t/y/u+F/eAf/j/IAKAB/UANAb/4AN/2/uAFAE/4AM/Z
  'my hand''s cards of rank 13 >= 4': AY/wAA/uAA/5/SAJ/KAg/vAAAF+lAX/6/oAAAAAA/kAA/aAAAAAA//ADAaA2AA/4
  'my hand''s cards of rank 2 >= 1': At9pAaAFAZAI/t/S/d/rBoAHA4/g/1BOAG/OAB/9AgAHBK/6AK/3/iAWAc/ZADAa
  'my hand''s cards of rank 2 >= 2': Ax9pAa/6AZAJ/n/Z/Z/xBsAHA1/f/9BSAN/W/y/8Ad/6BQ/x/5/y/vAQAe/P//Aj
  'my hand''s cards of rank 2 >= 3': A49Z/4+c/8Ac8yAk+2DC/SAI/5ANBY9b80BB/+ABBWALBk//AKAC/S/yBuCuAFAB
  'my hand''s cards of rank 2 >= 4': //ACAA/Y/9Au+ZAXA5CNAtAA/2Ag/P+9+QAFAAAA/0AAARAAAAAAAJAABJBOAAAU
  'my hand''s cards of rank 3 >= 1': At/2Al/6/sBD/TAx/oATAN///sBx/uAC/qAs/1/+Ac/8/p/y/2/8/HAT/1BW/7AI
  'my hand''s cards of rank 3 >= 2': A3/7AV/2/jBB/cAr/fAaAM/6/jBzAAAA/nAo/2AFAo/9/f//AI/7+8AK/jBK/8/9
  'my hand''s cards of rank 3 >= 3': BB+mAK+C/vA87/BGATEgAO/5/xAQAe9Z8LBK/zAEAOAM/m/9/3AK/aAWCvDO/5A7
  'my hand''s cards of rank 3 >= 4': AL/VAA/B//Av9JAh/2DXAVAA//ApAy969QAkAAAAAgAAA0AAAAAAAEAABzCWAAAM
  'my hand''s cards of rank 4 >= 1': Aq+W/Y/t/G/f/j/vATAw+V/8/P/hA2/L+6/y/4/2/V/0AKAIAE///J/TAxAu/1Ac
  'my hand''s cards of rank 4 >= 2': Ah+R/K/m+7/n/i/vAIAn+X///J/nAv/P+6/zACAE/Z/3AMADAG/8+8/dA5AuAAAY
  'my hand''s cards of rank 4 >= 3': BV9OAM90/9Dh8LDADPDoAT/5AJA+Cp828RA6AKACAqAACKAF/8/8/+AJEJCU/3BD
  'my hand''s cards of rank 4 >= 4': AT/oAA/UAAAo/VA0BJA6APAAAAAfBK/L++AiAAAAAbAABVAAAAAAAGALBGAUAAAP
  'my hand''s cards of rank 5 >= 1': /0AG/x/8/2/v/4ABByAy/0AC/5BQBE/J/j/bAF/998/5/9/7AEAF/t/sABAy/+Aw
  'my hand''s cards of rank 5 >= 2': /0AM/u/+/l/y/zAIByAz/0AH/xBHBR/R/i/b/1AL+BAFAHAE/7AA/e/qAHAwACAv
  'my hand''s cards of rank 5 >= 3': BF8XAK96ADB987CIC1DHAH/2/1A+CM8b8bBo/6ADAT/2CC/yAM/7/8/9C5B3ANBZ
  'my hand''s cards of rank 5 >= 4': AX+zAA/XAAA/+ZA5BEBsAZAAAHA9/j+U+JAVAAAAAYAAAtAAAAAAAC/8BSBDAAAX
  'my hand''s cards of rank 6 >= 1': AbAQ/2/p/yAr/SAMAxBW/a/4ABA8BD/A/KA+AI/6Bj/9ADALAGAC/y/8BRBUAJAN
  'my hand''s cards of rank 6 >= 2': AlAM/o/m/7A1/OADA6BR/a/0AQBDBG/S/UBB/0AHBkAI/8/6/0AE/5/2BPBPACAM
  'my hand''s cards of rank 6 >= 3': Ao/PAQ/L/0Bj+OCGBPCjAQ/2AQ/+//+X95Br/3ADBLAMBYAO/zAE/4/wDVAzAKAs
  'my hand''s cards of rank 6 >= 4': /+/UAA/0AAAv/kAF/xBEAJAAAG/1/z+//RAgAAAAAvAA/XAAAAAA/4/5A2BpAAAI
  'my hand''s cards of rank 7 >= 1': ARAk/x/s/8Aj/eALBUAZAl/w/vAVAw+z/jBx/+/1AS/+Aj/4/7/9Aj/4AaBPAKAK
  'my hand''s cards of rank 7 >= 2': AUAs/5/sADAk/hALBKAOAeAJ/pAWAq+v/oBx/x/2AH/0AfAA/5AEAXAIAcBO/9AK
  'my hand''s cards of rank 7 >= 3': /896AB+1/0Ca92AVA9AyA1ALAaAHAz+G+OAt/1AIA8/6BD/x/+ACAiARBlBMAFAa
  'my hand''s cards of rank 7 >= 4': /8+c/3/TAGAr+x/+/wBdAZAGAX/sAQ+2+mATAFANAJACAz/8AHAIAVABBsA4/0AO
  'my hand''s cards of rank 8 >= 1': /w/1AA/SAJ/5/MBC/8Aj/b/6AUBK/Z+o+xADAD/5AJ/5BW/1ANAAAO/9BD/7AE/7
  'my hand''s cards of rank 8 >= 2': /o/3/9/X/5AC/NBQ//Al/i/9AaBF/P+X+t/8AE/7AQANBRAE/1/zAV/8BH/4/7/+
  'my hand''s cards of rank 8 >= 3': Aw+YAA+zAKB6+xBHBgA5/0AFAFBp/8+H+JCE/0ALCKANCV/+/4ACALAECvAL/6AX
  'my hand''s cards of rank 8 >= 4': Ag+x/4/z/8Aw/JAkAx/W/QAHAHA4BC/v/QBoAF/1BS/2CB/1/5AJAH/2AyAJ/yBC
  'my hand''s cards of rank 9 >= 1': AP/j/t++ACA/+hAwAqBY/5AM/2Af/7+R+NAq//AIAH/9B7/0//AA///jA6AFADAQ
  'my hand''s cards of rank 9 >= 2': AH/h/z/H/yAx+kA0AyBZ/2/6AJAg/6+A+HAoAIAA/2AECE/2/9/w/7/qA/AA/6AN
  'my hand''s cards of rank 9 >= 3': /+/b/6/J/3A5/OAmBbAzAaAO/qAhAJ/N+sBwAMAG/m/x/q/+/3AG/pAoAW/yAKAk
  'my hand''s cards of rank 9 >= 4': /v+0/6/SANAn/IAoCdAFAM/3AFBgAL/p+mAW/9/2/6AKBpAF/1/6AEAXA+/l/+An
  'my hand''s cards of suit 1 >= 1': /+AD9RAV+wAbAO/5/gAA/zAD//AS/TAOAPAHAD/6/p/6AR/3/4/6/gAJ/8AH/7AC
  'my hand''s cards of suit 1 >= 2': AS/m/4AhAT/3AUAYAU/4+//8/0AGARARAO/aAFAH/7AEAP/3ADAAABAE/iAPAE/3
  'my hand''s cards of suit 1 >= 3': Ae/9/jAM/+AF/8/w/k/6/g/z/P/qA7AAAE/tAAADAKAK/6/+/4/1/4AOAAAr/2/p
  'my hand''s cards of suit 1 >= 4': AY/j//AW/1A5AB/X+pApAU///z/4AAAMAD/sACAIAC/7/8/4ACAFAXAK/0/l/z/y
  'my hand''s cards of suit 1 >= 5': /0AJ/qANAHAcA6/d/FBFApAE/7//AE/3AB/vABAM/k/y/IAGAAAHAVAFAH+jAE/F
  'my hand''s cards of suit 1 >= 6': /0/v/rAC/8//AYAQAMBcADABAEAh/1AT/vAiAI/yAlAH+j/zAAAFAJAVA2/iAL/v
  'my hand''s cards of suit 1 >= 7': AD/PAA/qAAAh/EAOALA3ABAA/+APAg+2/PAgAAAAAXAA/pAAAAAA/6ABA7AwAAAI
  'my hand''s cards of suit 1 >= 8': ////AAAFAA//ARAAAA/uAAAAAA/+AAAMAQAAAAAAAAAA//AAAAAAAAAE/6/tAAAA
  'my hand''s cards of suit 2 >= 1': AS/y8pAG+mAb/7AL/UAhAO///3/a/XAI/xAM/8/8/r/7/v/0AA/3/b/5AUATAB/0
  'my hand''s cards of suit 2 >= 2': ATAG/0ALAC/5AV/aAC/QAO/+AbAA/2AKAEAe/6ABAI/7AMAD/5/3/D/+/3ANAF/3
  'my hand''s cards of suit 2 >= 3': A0AH/r/rAI/m/d/6/mAD/y/+AQ/uAR/o/1/lAA/7As/2AJ/2/9AF/DALANAkAH/e
  'my hand''s cards of suit 2 >= 4': AW/3/9//AF++/0/5AnAiAHACAA//Aa/D/p/hAE/7/8ANAJAFAAAC/b/2AxAGAD/w
  'my hand''s cards of suit 2 >= 5': AkAO/0AbACASAj/qBkAA/4AA/0AeA8/4Ab++//AM/wAC/oAA/7/9/2AYAw/eAM/4
  'my hand''s cards of suit 2 >= 6': AvAo/6ABABAJ/yAqB9Ad/z/y/kAfBRAQ/+/yADANBM/2/7/2/9/9AEAPAtAkAJAa
  'my hand''s cards of suit 2 >= 7': ApAy/9AN/3AMAOAe/8/j/s/1/wANANA4AYAc/8ANA2/0/fAPAK/3AMAiAhAOALAx
  'my hand''s cards of suit 3 >= 1': /a/W8HAN/wA5//AO/pAN/jAD/1A6AOARAD/x/5/9ADADAX/6/7/9AA/5/7AI/8AJ
  'my hand''s cards of suit 3 >= 2': +w/S/LAAAcAy/+AN/xAR/k/1/9/6ACA3///z/6/5/k/7AO/8AFABAYAFAM/fAHBH
  'my hand''s cards of suit 3 >= 3': /3/p/3/3/nAR/lAXAeAo/i/1+x/l/HAU/c/9/5AJ/i/5ASAD/1/2/6AGAZAW/+Ac
  'my hand''s cards of suit 3 >= 4': APAb/+/6/y///6AYAxAH/eAMAM/U/LAp/vABAH/0/fAE/yAMACAB/9ACAiACADAG
  'my hand''s cards of suit 3 >= 5': /8/lAB/yAGAL/lAI/7/6/PAD/q/8/K/RAFArAN/6/qADA4/7AEAG//ANAUBJ/2Aa
  'my hand''s cards of suit 3 >= 6': AU/L/2/+/7ACAHAbA7AU/N/9ADA+AU/y/2Ar/zAJ/wAMBXACAHANAR/4AG/u/4/7
  'my hand''s cards of suit 3 >= 7': /6A1AAAQAA/q/+/8/U/1AHAAAC/NAR/2ASAGAAAA/4AA/6AAAAAAAG/8/UAKAAAI
  'my hand''s cards of suit 4 >= 1': /n/u8yAF/QAnAFAA/7Ab/j/2/QAF/P/pAI/sAA/4/o/7/7/1AF/3/Y/2AEAM/8AX
  'my hand''s cards of suit 4 >= 2': AF/iAB/8ACAJ/6/b/9AS/tAAAT/r/W/cALAR/3/9/c/7/1/1/////0AHABAv//AA
  'my hand''s cards of suit 4 >= 3': /8/gAGAa/1ARAh/2AR/S/9AE/bAK/SAFAD/0/7/4/4AF/cAA/7/0+3/w/sADADAy
  'my hand''s cards of suit 4 >= 4': +m/P/8AG/vAXARAEAp/hAH/y/6AW/+/d/sAq/zAL/7ACAUAJAJ/6/s/i/0AhAAAs
  'my hand''s cards of suit 4 >= 5': /H/+AK/8/u/9AK/y/sAYAK/4AXBF/H/u/v/t//AHA2/3BEAJ/8AI/7///6Ao/5AZ
  'my hand''s cards of suit 4 >= 6': /XAXAO/+/z/N///4/6/iAZAEAGAKAS/y/4AAAM/zAJAJAcAMAJAK/5ARAMAJ/6AX
  'my hand''s cards of suit 4 >= 7': /xASAA/rAA/+/F/9AhBGAfAAAGAYAZ/g+8ATAAAAAWAAABAAAAAAAA/9AgAdAAAF
  'my hand''s cards of suit 4 >= 8': ///iAA/4AA///LADAOAr/zAAAAAPAH/q/UALAAAAAPAAAPAAAAAAAA/yAEAZAAAB
  'my hand''s gaps': AeAl/rAJAt/H/gAGAO+//4/9/5A99iAeACAK/5AA/Q/7As/7AEAB/6AY/vAj/4AF
  'my hand''s gaps from rank 1': Bq+6/EADAh/y/0AQ9fAN+u/xABAs/G/iAbAoAK/8AHAE/kAF/1AG/7AVACA9/+AX
  'my hand''s gaps from rank 10': AZ/z/6/ZAGAb/G/qAvBf/Z/1ACAd/n/C/S/U/7AF/nALAFALACAP/+ADAqAm//+1
  'my hand''s gaps from rank 11': Av/4/8/3/+AI/uARAi/dALALAHAOAq/0ADBA/8/zAC/+AB///9/6ALASAIAM/5AU
  'my hand''s gaps from rank 2': /4+VAmAHAKAyAE/pBs+LArAAAkAK/1BmAh/9/+/9AB/8AZAA///1/w/y/g/J/6AA
  'my hand''s gaps from rank 3': /+Ah/7/4/7/U/sAiA0/D/sAL/m/p9pAAAO/y/5/9ATACAPAK///8++AR+t/4/0/8
  'my hand''s gaps from rank 4': /O/M/7ABAA/s/6/+AaAa/L/0/VAT/H/5/4AnAHAFB4//Bd/7/4AHAH/cAABN///l
  'my hand''s gaps from rank 5': /3/xAJAH//AB/a/T/VAzAw/2/0AuAI/e/1BIAB/599AHAS/9/3AKAPAQ/jBH/9Am
  'my hand''s gaps from rank 6': ACAn/yAHAH/s/wAtALAO/G/z/xAaAD/5/e/b/7/zA2AIBWAJACAD/7/x/6AQ/4A4
  'my hand''s gaps from rank 7': Ai/r/8/m/+ARAC/g/7BKBB/2/4Ak+mAI/VAQ/4/0/VADAkAB/8/6AD/7A7/o/6Ak
  'my hand''s gaps from rank 8': /aBsAK/gAB+8+I/i/mA2/mAPANBHAL/e9y+1/2/2/cAG/7AHABAH/x/0BaCL/8AR
  'my hand''s gaps from rank 9': Aj+t/0/yACAP/JA0/1+oBNAI/vBr/X/H/aBC//ABAd/5A8AP/4/0/0AKA0Az/3AL
  'my hand''s neighbours': /t///4/U/TBC/ZADA8A/AE/3/4AZBl+r+9Af/6/7Bb/5BK/3AA/7+l/8Ar/o/8A/
  'my hand''s neighbours from rank 1': /L/M/4ARAL/6Ae+9AQAUAn/3AP/A+TA7Ad/cAB/9/mAB/9/5/5AEAMAR/1Ac/9AY
  'my hand''s neighbours from rank 10': /UBKAD/mAM/0/B/j/jAzAK/5AEAYAr/d/J+i/9/z/6/6AI/7/2AL/kAN/vAO/8AG
  'my hand''s neighbours from rank 11': /6A/ARAcAH+8A5+W/F/8/y/3AO/8AMAvAd/z/3AFBB/7+6/6AEAB/+Av+6+f/3/1
  'my hand''s neighbours from rank 12': +GAx/8AtAD+wBv+8Ai/6AM/wAEARAHCZBB/q/4AHAgAE/yAA/y/+AJAO/D9e/+/d
  'my hand''s neighbours from rank 2': ANAKAA/R/8AG/BBDAtAcAAAD/d/9At+Y+vAq/2/4Ax/9BL/+///x+r/rAdANAKAM
  'my hand''s neighbours from rank 3': Bs9p/v/m/LAk/MAE+3BP/z/2/pAyBX+k+4Au/5AGBn/1Bn/0AI/1+j/wB5Ak/3BW
  'my hand''s neighbours from rank 4': Au+N/2+6/xAg+EAbB1AbAa/4+kARCo92+aBWAD/9AY/7AzACAJ/+/a/eBcA5AGAT
  'my hand''s neighbours from rank 5': AQ/y/4/C/3Ao+iBfBxBo/ZAEAdAiA/+e+qBc/1AJBP/1Cq/0ALADAC/4BiAm/3A6
  'my hand''s neighbours from rank 6': AO/j/z/k/6BU/PBqBsAp+v/3AIA8A0+R/QBI/yADCMAEBLAG/3AFAX/0A1ASAEAr
  'my hand''s neighbours from rank 7': BJ/vABAD//B1/2A2Br/d/RAIARA/Am+y/+Bz/yAGBC/3/sAJ/+/1/+AC/tAm/7/1
  'my hand''s neighbours from rank 8': AUAc/5/v/uBb/3Bx/bBDAA/4AhABAn/f/SBFAA/2Au/2AI/8/6///2ALAnAc/+As
  'my hand''s neighbours from rank 9': /B/T///lAABR/JAfBRBOA4/9ANAKA3/s/C/NAG/3/KAEAVAD/6AA/+AkA2/lAE/y
  'my hand: ace-of-clubs': Aq+y94AP/dAm/o+hBDA3A4/3AgBA/c/5/+Bw/z/9Cv/7/xAD/6/+A4AHAqA7/4BA
  'my hand: ace-of-diamonds': BL/N+S/a/sAT/MBqAWAe/b/z/tBh9B/P/BBX/6//AxAD/iAI/8/2/7/3AyAjAJA+
  'my hand: ace-of-hearts': /Y9E9C/m/A///mARBaAR+4AKArAYAd/J/s/I/8/zAb/7CA/2ACAH/0/+/xAAADAo
  'my hand: ace-of-spades': AP+V9P/2/BBjAfAQ/pAWB3/2/i/i/b/4/4/n/7/3/0AAA9/xAB/z/e/tB6BNABBG
  'my hand: eight-of-clubs': /yAaAD/////5/bAh+VAS/6AKAF/++x/I/w+W/4/5A7AFAKAJAF/7ACAQANAXAGAU
  'my hand: eight-of-diamonds': /iAS/vAT/3AN/1/xAn/f/l/z/lBmAm/v/0Ae/8/3AFAFAPABAK/7AF/kA6AUAF+q
  'my hand: eight-of-hearts': ADAx/v/Z/6An/3AwArBd/t/z/4AS/y/n/RA4AB/7AdAJBNAB/z/7Ab/jBf+8ACAb
  'my hand: eight-of-spades': /x/mAJAH/+/xABAe/L/p/P/1BOAH/s/A/wAvACAA/HADAn/9/4/z/z/h/m/2AJAE
  'my hand: five-of-clubs': /j/o/WAR/0/8/vAbAw/Y+m/5/E//Ch/k/2/PAAAA/S///+/9AKAI/d/c/J/4AEBE
  'my hand: five-of-diamonds': AQA5AEAMAB/wAb/WA8AN/vAHAvAF/3/oAn+//9/69l/4/yAH/2AC/hAB/SAT/3/t
  'my hand: five-of-hearts': Al/A/mAL/x/lATAY/tAS/w/1/0AeASBcAJAh/2AB/xAF+/AK/9/x/zAuAO/4AI/l
  'my hand: five-of-spades': ACAe/0AZ/9Aa/7/rAl/+/y/1+s+7+o+pAJAM/8AM/q/3/9AKAC/0/K/v/OAt/0Au
  'my hand: four-of-clubs': AT/s/1/rAV/o/vAxAaAK/k/xAT/lBB/m/xAJ/3ALBGAJ/l/9/5/1/6AHAG/ZAE/k
  'my hand: four-of-diamonds': Al/k/kAu/Z/kBSApAb/o/4/3AWA3ABBLBlAc/0/+ArAH/xAD/0AB/8Aj/7/u/+Ao
  'my hand: four-of-hearts': AJ+t/j/tAB/y/sAFA3/h/G/+/F/VALAZ/hAD//AB/Z/7As/1AI/8/7/mAY/k/1BM
  'my hand: four-of-spades': AN+OAx/d/xAg/F/iBO/o+8/y/YATAX/V/K/JAK/0/PAEBl/4/1/+AN/qAbBM/9AL
  'my hand: jack-of-clubs': Am+pAJ/r/zAi+z/Y/ZAtAyAB/4An+6/B+4Ay/zAG+9AJ+1///4/x/V/3AKA+/+/6
  'my hand: jack-of-diamonds': BN/C/y/j/5Ad/LAo/z++/Y/w/rAVA5/M/lAEALAGAcAH/iAAAGAK/iAIAQA0/z/z
  'my hand: jack-of-hearts': AA/W/0AF/nBw/eA1AqAaA3AC/2AJ+x/a/4/T/+AE/5/zAR/+AEAM/tAAASBlAJA4
  'my hand: jack-of-spades': Bc/pAN/1/5AX/XAMA+/q/b/4AbBJAd/t/jBI/0AKAr/1AsAE/6/8/kAO/UAlAAAk
  'my hand: king-of-clubs': AP/k/vAB//As/b/2ArA8/aAH/u/3/X///aAb//AABTAH/4/9/5/5AOACAiAc/y/l
  'my hand: king-of-diamonds': /v/n/y/iAE/P/bARAYAsBdAC/7Aa/l/I+7/T/9/+/ZAOBR/7/4AKAF/8Au/pAGAX
  'my hand: king-of-hearts': /0+b/3AI/1Ap/SANBFAOAj/3AC/n/l/9/f/B/2/5/t/8AiAJAN/5AiAAAiAv/5Al
  'my hand: king-of-spades': Ac+/AJAEAB+6AJA2/4AJAZ//AVAS/u/s//A8AMAIAW/0AP/3ADAJ/4AEAaApAE/h
  'my hand: nine-of-clubs': /s/U/2/v//BI/rAcALBCACAIAR/r+I/2+n/I///++3ANBw/3/zAK/q/0AH/n/2AB
  'my hand: nine-of-diamonds': /wAN/0/k/sAj/o/qAAA0/4AA/PAtBN/X/q/7/4/2/6ALAH/9AG/8/UAJBO/a/5/X
  'my hand: nine-of-hearts': AeAV/5AQAIBE/1/+/vAuAN/9/qAC/Y/J/yBXAB/8/tAB/s/2AC/8AQ/qAEAg//AH
  'my hand: nine-of-spades': /m+4/w/j/y/w/IAtBTAV/a/5/xAB+/+9+6/x/3/7/v/9AZALAJ/1/E/6/TAq/5/z
  'my hand: queen-of-clubs': Ai/vAEAG/4AR/1/x/6Bj++AD/vAvAsAc//Bi/4AFAeAFBb/0/5AGAGAHBcAD/yAC
  'my hand: queen-of-diamonds': AS/9AI/jAD/Z/p/V/2A9AZAC/4AVBP/Y/EAgAEALBnACAXABAMAG/p/3AwAsAM/y
  'my hand: queen-of-hearts': +/+1/8AH/2AV/z/n+sAaAa/6ADBHAS/rANAEAGAHAO/7/9AG/1/8/0/1AFBP///+
  'my hand: queen-of-spades': AA/U/6/Y/xA6/PAe/jA/AhAG/9+0AS+p/AAY/y/1AfANAG/6AL/8AQ/wAHBF/9/O
  'my hand: rank >= 1': /8/14tAR+cAQAN/1/qABAI/7/wAD/gAHAF/z/8/9AB/+AM/7///7/RAD//AI/8AO
  'my hand: rank >= 10': AJ/y/Z/5/VAO/a/p/XAG/y/8/NAHAGAR/m/T/4AHAUAC/+/8AD/7/IAQAfAg/9/8
  'my hand: rank >= 11': A1/r/j/7/gAB/y/T/FASATAB/RAO/b/z/8AHAB/6AO/3AAAAAB/1/Z///3AkAAAK
  'my hand: rank >= 12': /9/v/v/7/r/p/x/S/XA5Ay/+/i/o/2/v///7/9AIAp/4Ak/4AD/7AR/9AoAlAF/i
  'my hand: rank >= 13': /3/Q/y/5/u/S/3//ASAUAzAJ/3/8/jAI/m/KAI/3AMAHAg/6/3AFAcADAg/1AC/0
  'my hand: rank >= 2': AAAH9JAP/TAHAM/9/hAB/z/9/p/0/2AGAD/p/8AA/t//AC/7/9/6/DAI/zAC/9AF
  'my hand: rank >= 3': /+AZ+MAP/E/7AMAL/kAC/O/7/MAFAD/6AJ/y/7AA/2/+///7///6/HAG/zAP/7AB
  'my hand: rank >= 4': /7AR+pAT+pAHAS/n/7/0/I/8+Z/z/+/8AN/3/7AAAI/9AG/6/9/8+6AD/5AD/8AD
  'my hand: rank >= 5': /3Ai+MAV/DAIAQ/k/0/6/E/5+F/t/o/1AN/+/8AAAAAB/+/9/+/6+VAH/5AG/8/7
  'my hand: rank >= 6': /zAj+YAR/WASAF/e/d//+z/7+E/4/a/6AKAA//ADAa//AJ/9AA/8+7AEABAL/7/6
  'my hand: rank >= 7': /0Ae+aAK+6Ae/4/j/WAA/c/7+o/4/V/2/2AF/8//AAAAAUAA/7/9++ANAKAG/8/1
  'my hand: rank >= 8': /rAN+5/4/rAW/y/3/WAH/S/6/N/5/b/5/t/h/+AB/6/+AV/8AC/7/NAAAc/1/6/t
  'my hand: rank >= 9': /3/2+9/y/bAW/d/p/WAJ/Y/++v/z/uAM/m/f/7AA/yAEAB/9///5+jALAWAMAC/t
  'my hand: seven-of-clubs': Au/v/oAMAAAzAK/r+9AN/xAI/LAc/1/vAYBH/xAJBFAA/XADAI/0AsAe/eBY/9AF
  'my hand: seven-of-diamonds': A1AH/3AHAEAt/5AqBQAaAP/2AK+3A1+7/o/c/0AJ/v/2/fAEAA/8/w/6AmAsAJAC
  'my hand: seven-of-hearts': /cAfAG/p/e/7/i/9/+/lAEAL/W/pAD/6AMB8/4AFBVAIA5/2AGAA/8Ac/w/mAIAf
  'my hand: seven-of-spades': /XAd/kAJAABFAR+uA6/A/C/2/9BkAKALAUBo/+/6/0AFBQAE///+/OAF/+AP/0/3
  'my hand: six-of-clubs': AE+9/zAU/fAyAj/zAAAM+c/1+wBAAk/6ASAh/2AF/f/9/zAB/+/1+oAPAK/zAF/3
  'my hand: six-of-diamonds': BIA3/sAd/t/5AgAl/w/7/uAD/fA4APBCABAnAH/+BZAG/+AH/3AD/R/xADBHADA9
  'my hand: six-of-hearts': /3AK/t/eARAJ/RAaBYBh+DAB/1AE/1/w+w/YAD/1/6AF/yABAIAAA2/ZBWAlAC/X
  'my hand: six-of-spades': /LAQ/kA2Au/NBGAFAf/w/o/7AbAZ/R/RBGAn/5/6CbAD/uABAA/2AtAFAPADAEBD
  'my hand: suit 1': Ad/f9MAZ++AeAEAB/hAV/t/4/tAF/9/7AK/z/6ADAK/8AJ/5AB///9AK/6AL/9AE
  'my hand: suit 2': A3AS8sAI+3/1/1/9/5/9AZ/8AU/6/2AE/8/1/7/9Ab/+AA/7AD/9+7//AZAXAC/p
  'my hand: suit 3': /F/v75/9/zAp//Ag/0AV/V/9/rAT/0AoACAG/3/9/l/+Ag/8///9/9ABAV/wABAu
  'my hand: suit 4': /b/x9GAJ/bARAQ/VAJAGAA/+/WAQ+3/m/6/9AB/9/7ACAC/5/+/4+y/p/0AkACAq
  'my hand: ten-of-clubs': /wAg/8/1/8A//eAP/9BG/qAC/kA/A1AE+xAF/1AI/z/7AT/0AC/8/0AEBJAV/5AA
  'my hand: ten-of-diamonds': AP/I/8/h///q+lARA5AA/cAL/8+aBRAp/F/m/5AFB+/2A8/9/9AH/5/9BdBiAB/1
  'my hand: ten-of-hearts': /G/3/2/0AAAO/CBX/UAcAY/+/+ALAk/u/M/+ALACACADA4AA/zAJAD/9/YAX/6AC
  'my hand: ten-of-spades': /3/c/x/d/7Aw+M/8BGAy/1/4AIAyA8/j+r+1/1/z/DAM/7/2/9/8/0AZCAAQ///2
  'my hand: three-of-clubs': A6/b/Y/1AR/w/dAS/aAh/qACAMAbBRAf/8/8/yAL/xAD/j//AHAGANADAnBRAG/X
  'my hand: three-of-diamonds': Ae/R/L/U/Y//+yAN/oAS/UAHAr/HAH+s+kAQAAAJ+e///dAK///z/vAA/WAX/3/f
  'my hand: three-of-hearts': AQAp/g/vA8AC/j/l/nAW/PALAEBY/z/4/h/K/zAJ/MAGBH//AH/5ADAFAm///1/d
  'my hand: three-of-spades': /0AZAKAGAAAH/+/z/VBmAcAE/8Au/bAD/1/p/6/4A0AE+3ADAGAD/f/u/6BBAJA0
  'my hand: two-of-clubs': AT+3/zAV/pAsBAAFACAUAu/8Aj/z+wApA7+5AJAI/S/2BeAH/8AB/tAVAT+8AA++
  'my hand: two-of-diamonds': Aa97+s/2/9BZAD+tAAAPA+/3/+/A/ZAb/yAr/9/6BMABBSAK/+/0AG/+A+/hAHAU
  'my hand: two-of-hearts': AgAb/dAeAlA2Ac/v/M/Y/j/1/7/q/zAiAb/uAFAG+2/+/+AIAJ/4/9ANAEAAAAAg
  'my hand: two-of-spades': +a/l/C//AcAy/4AI//Ae/2AEAOAr/zBf/y+5/+AH/0/+/q/yAE///tAEAm/s/9Az
  'my points >= 1': AM/0/+AT/7/+AUAIAP/8AJAC/w/1/5AiAUAaAHADAu/4//AE/6/7AAAY/g///5Ae
  'my points >= 10': /1AIAVATAHAN/9/w/+AhAAAF/8/8+/AJ/3/3/4/+AaAF/v/7ACABAOAN/Z/7AGAa
  'my points >= 11': /z/9ATADAIAI/u/z/wAkAE/0ADAG+z/3/nAV/9AGAZAC/t/9/5/8AQAf/qAC/+AV
  'my points >= 12': /mATATAN/6/zAJ/a/wAc/3/0AC/w+i///5AF/+/9AH/1/c/3/5/+ASAK/o/hAHAU
  'my points >= 13': /XAfAXASAM/0AJ/W/kAX/3/9/5/u+YAPAD/1AD/3ANAB/l/+/9/9ARAK/V/ZACAP
  'my points >= 14': /QAxAcAcAL/qAH/S/bAd/8/3AM/k+fANAX/m/5/2Ag/2/ZAD/2AAAhAU/i/qAFAC
  'my points >= 15': /MAKAaATAQAJ/8/W/nAX/0/0/8/l+1AEAP/6AAACA1AH/s/0/7/2AbAe/2/jAHAM
  'my points >= 16': /K/8AOABAXAU/V/d/zAp/4/4/+/y+t/k/oAAAD/4BDAB/p/5/+/6AcAJAO/3AHAK
  'my points >= 2': AQ/pAEAU/1AMAEADAbAFAM/7/5AC/pAT/4AcAG/2Az/3AG/0/4/2AEAQ/zAT/7Aj
  'my points >= 20': +z//AiAFAZ/v/v/q/kAZAA/7/r/v/B/r/6AdAGAEA1AD/n/0/zACAiAI/9/L/3AO
  'my points >= 24': /LABAbAGAV/v/b/k/tAiAY/3/9///K/C/tAgAC/6Aw/5/hAB/2//Ai/6AL/p/2AM
  'my points >= 28': /jAKAEAfAc/QAB/z/z/zAOAA/gAH/B/sAJAqAL/2Am/8/5/4AGAGAkAO/a/BACAP
  'my points >= 3': Al/WAEAO/9AQABAOARAG///z/6AN/7AN/2Ad/9ABBA/+AC/0/+/3ALAM/5AQACAt
  'my points >= 32': /dAyAHAlAM/aAU/0///k/uAD/EAA+9ASAR/sAE/6/oAC/z/8/5AGAtAY/x+s/6AD
  'my points >= 4': Ae/dAGASAKASAO/6AMAA/6/1/yAG/jATAEAVAE/8BC/9/+AE/+AAAHAC/rAHAIAs
  'my points >= 40': /iACAIAHAu/2/MAJ/4BDAo/2/qAN/g/Q/cAw/+AH/+/7/1AHAF/9A/ABBJ/rACAP
  'my points >= 48': /Y/8ANA5AtAb/7+7/UAf/3/9/n/t/oAGAdAF/+/8/PAD/u/1AC/6BDAGAF/O/7AG
  'my points >= 5': AU/oAAAV/9AD/9/zAAAMAD/8/pAC/8AE/+AeAB/7BA/7///0/8AFAIAH/2AE/9Ac
  'my points >= 56': /MAQ/8AyAyAQ+0/OAaA7AI/8/MAM/h///9+pAHAK/C/4AS/8/3/1Bk+//++xAGAH
  'my points >= 6': AD/nACANAEAI///9AKAjAI///4AFAA/0/qAS/4/3A3AE/tAAAE/3AO/7/5AHAGAW
  'my points >= 64': /D/J/cBHAKAo/b/wA1Af//AB+NA2/8/cAb+7AB/9/N/1BrACAFALAZ+dAg/q/+AM
  'my points >= 7': //Aa/+AV/7/qAa/U/yAcAL/4/y/i/jARAMAC/8ACAU/4/gAB/2AAADAP/e/mAAAT
  'my points >= 8': APAR/+AVAA/3AB/i/3Ao/6/2/t/0/yAB/8AEABACAn/9/hAD/1/+ADAH/a/4/3AQ
  'my points >= 80': /J/E/zCxBI/u+i/tAdANAe/3+8AE/qASBE/4AAAC/+/3A8/9ABAJBx8r+fBDAKAY
  'my points >= 9': ASARACAKABAJAA/z//AgAG/2/8///iAGABAV/7ACAsAG/k/4/9/6ATAe/qARAIAk
  'my points >= 96': /z/B/5BjAb///k/P9zBMAg/2/t/m+nARA3/X/7ANACAA/2AN/2ACA1+g/8Ac/4Az
  'my turn': /4/vAHAEAbAVAJAVAFAaAZ/2AkAI/4/+AA/8AAAEAC/3/+AC/9/4AqAXADAL/4//
  'own distance >= 1': /lAt3GBF8PARBTAE/b+2+C/+8n/x/FAwBI/k/8/9/v/5/2/0///38RAO/n+x/6AC
  'own distance >= 10': /x/z/rABAWAX/5Ac/uAMAe/8AxAE/sAC/8/x/5/9/2///8/+AA/1AnAC/7AN//AB
  'own distance >= 11': /w/u//AKAAAN/+AH/0AQA3ACAxAB/oAJAA/w/6/4///6/2/+/5/9Af/7AEAEACAF
  'own distance >= 12': /x/1APAeAF/+AT/z/x/yAw/9AsAI/lATAd/x/9AE/3AC/0/9/8/9Aq/x///7/+AC
  'own distance >= 13': /1ACAlAw/u/2As/m/k/lAW/5AA/t/lApAs/x/7/4/0/4/9AC/7/9AQ/xAF/jAAAF
  'own distance >= 14': /5ANAwBAAK/1BC/s/j/UAUABAV/y+1BHBG/v/+AC/tAC/7/+AB/7/w/y/u/K/8AB
  'own distance >= 15': /q/+/qBW/y/3BR/h/h+1/R/+/T/t/ABVBX/o/+/+/s/8/w/9/7///i/3/h+9/5AG
  'own distance >= 16': /kAC/rBh/5/0Bb/W/h+s/Q/6/P/p+qBcBu/nACAF/kAG/yACAB/0/c/y/W+y/6AA
  'own distance >= 2': /nAw3HA98YARBYAF/c+5+AAA8l/1/LAyBQ/lAD/7/p/5/v/2/3//8WAI/n+5/8AG
  'own distance >= 20': /rAi/vBp/6/lBE/Q/k/J/d/3/b/j+XBmBU/U/9AE/T/6/p/1/6AB/n/d/H/KAF/4
  'own distance >= 24': +kCG/pCiAF9iCd9e+B95+8/5/U+n+LC2Co9T/8/89Y/490AFAE/6/s/X8m/R/5+q
  'own distance >= 28': +mC4/lCwAF8hDF8y9D9s+L/0/M+B9zDrDZ8oAB/69VAH8z/5///2/d//7v/3/5+F
  'own distance >= 3': /vAG8XAY/EAOAjAG/v/w++/0+/AA/mAdAO/e/2AA/wAD/3/8/6AC+7AG/s/hAB//
  'own distance >= 32': ++C+/0Cd/98kCb9R9T+Z+ZAC/Z+F9RC1Cx9F/5/99PAK82/9///9/p/i8FAI/3+a
  'own distance >= 4': /w//+PAW/qARASAI/2/9/f/5/y/5/3AVAJ/p/4/6/5AE/4/9AD/8/iAG/u/wAGAI
  'own distance >= 40': /lCe/rB0/79sBJ+E9X/g+w///l+/+UBpB69R/4AB9jAH85/9AG/8/v/h92BV/6+q
  'own distance >= 48': /sBD/fBT/r+iAa/B91/M/s/yAE+9+4APBW98/2AH+HAC97APAGAE/z/d+dBJAH+9
  'own distance >= 5': /y/9/AAK/7AUANAJ/6/7/lAAAB/x/xAWAB/v/3/8/2/6/6/2/8/4/pAO/6/1/8AJ
  'own distance >= 56': /6/L/tAu/5/g/y/w+1/1+2AJ///7/f/VAb+PABAI+vAJ/iAP/0ABAL/L/iA3AC/q
  'own distance >= 6': /qAB+TAH/5AYALAI/6AA/t/4AA/4/rAfAP/jAE/6/7/5/t/5/8///wAI/y/5/8AD
  'own distance >= 64': Ae+p/7AeABAv+8AGAz/c/i/x/5BcAD+8/6/0///1AOADAQACAJAH/4+tAdAgAMAF
  'own distance >= 7': /p/++wAM/qAUAPAAAA/+/l/8/r/1/oAQAI/o//AA/1AE/6/7/7/0/cAC/2/6AFAI
  'own distance >= 8': /w/2+/ARAHAPAS/+/pAI/zAC//AA/eAY/+/mAB/4/5/9/2/2/8/7/2/7/+/1/3AJ
  'own distance >= 80': Bg+NADAAAAA9+CAtBf/qAY/9/wDoBo+s+5BUAJ/2BgAODEAK/xAJ/2+xBXAPANAO
  'own distance >= 9': /w/5/UAAApARABAP/hARAd/+AeAA/yAI/8/1AA/+/2/+/6/9AAAAAgAD/9AAAEAB
  'own score >= 1': AH/pAIAU/9AGAgAKAP/yAJAA/5/t/7AeATAR/6ADAw/7/4/9/9/zALAa/p/4/+Ai
  'own score >= 10': /5/9AaANAEAK/8/n/xAXAC/3/8/9/OAD/x/5/7/6AQ///t/7/+/3AXAV/V/2ACAe
  'own score >= 11': /0ABAPAGAAAB/1/5/4ApAG/6AKAE+9/8/uAfADACAg/7/w////AEAZAV/xABAGAd
  'own score >= 12': /gAUARAWAC//AL/a/tAgAA/8AC/y+dAC/+AN/3/7AIAF/q/6/0ADAZAN/j/t/8AN
  'own score >= 13': /dAaAXAOAA/4AN/d/uAa/+AD///y+QAPAQ/1/6AHABAC/nAF/7/+AYAV/Y/d/7AH
  'own score >= 14': /QArAfATAP/sAO/O/eAc/5ADAA/n+kANAL/r///6AgAF/TAD/5AAAeAU/q/s/2AB
  'own score >= 15': /HANAaAVAPAI/+/Z/qAY/u/2AF/l+pABAQ/+/8AEAwAD/p/+AF//AXAX/4/a/+AL
  'own score >= 16': /L/3ANADAUAU/U/b/3A0/6/1/+/1+v/c/o/8/3/4BJAF/mAC/6/0Ac/9AQ/3//AG
  'own score >= 2': AH/pADAU/9AIAO/7AR/+AL/4/8/5/oAT/5AcAA/6A5/4AEAB/2ADAGAM/2AO/4Ah
  'own score >= 20': +2/4AYAKAU/2/y/k/mAdAA/2/l/4/M/q/7ARAHACBB/5/cAE//AAAcAG/3/J/+AM
  'own score >= 24': /J/5AOACAP/+/j/a/wAkAf/9AEAC/S/D/qAiAK/8At/4/k/5AD/+AoAJAD/vAGAL
  'own score >= 28': /f/+AIAiAV/SAD/5/m/5AX/+/nAO/K/3AJA1AHAEAj/9AE/9AF/8AmAN/n/N/6AK
  'own score >= 3': Ab/VAKAMAEAPAHAPATAKAK/2/2AJ/xAM//Ab///5BBADAHADAF/3AOAL/yAOABAm
  'own score >= 32': /jA4ANAlAP/NAT/2AF/b/2/4/O/5++APAR/v/3AI/xAA/1/4/7AGAqAQ/3+s/7AG
  'own score >= 4': AY/eAKAVAIARAT/+AL/7/7/1//AI/iAaARAV/4AGA9/4AD/9/4/2ANAD/1AC/8Ao
  'own score >= 40': /cACAJAEAq/4/EAH/8BDAq/5/rAO/t/K/jAw/8AI/2/6AC/6/1AFA8/zBG/mAJAJ
  'own score >= 48': /M/4AIA4AnAR/t+3/WAf/7/6/o/3/rAMAZAN/0/6/NAL/t/9AAACBH/3AI/RALAO
  'own score >= 5': AX/qAHAZAB/7/9/yAOAO/8/8/v/+/6/7//AXAGAFA8/2/5///0//ANAC/7ACABAh
  'own score >= 56': /LAa/7AxBAAG+8/IAhBDAP/6/ZAB/iAJAD+y/7/++/AKAN/9/1/9Bs/Q/x+5/3/9
  'own score >= 6': /6/xADAFACAI/9/2ALAYAM/4/+/8AF/o/xAc//ADAvAH/uAB/2/3AMAD/3AJ/2Ae
  'own score >= 64': /A/X/OBcAHAU/X/pAvAbAD/0+RA4AB/WAk/H/6AB/JABBmACAJAHAf+XAg/y/9AJ
  'own score >= 7': AAAT/8Ad/8/qAb/c/sAPAB/2/z/a/iAWAM/5/9AHAbAE/Z/9AC/8AKAO/e/qAFAK
  'own score >= 8': AXAZ/+AS///yAI/r/tAl/8AC/u/0/mAC/7/+ADAFAjAH/Y/0/4//AOAJ/n/9/5AO
  'own score >= 80': /b/M/5C2A5/u+b/uAXANAeAD/CAA/iASBE/pAEAAAN/9BN/4/9/6B780+vAx/4Aa
  'own score >= 9': ALAOAIATACALAD/0//AdAL/0AG///gAH/+AWAF//Ax/6/t/6AD/0AWAV/qALAEAc
  'own score >= 96': /3+7/uBfAg/1/n/F9+BCAeAH/4/n+yAQBC/uANABAO/6ADAN/yAOA5+TAGAg/7Ao
  'seat +1''s best card in the table''s meld-1: rank >= 1': AEAO/3AX/w/WAd/m+//J/fAM/nAC+7/RAlAMAKAM/jAE/PAE//AL/S/1/m/7/0AS
  'seat +1''s best card in the table''s meld-1: rank >= 10': AC/0AB/8AA/gAD/uAAAZ//AA/7AAAA/8/2AAAAAA/4AA/8AAAAAAAFADAY/7AAAC
  'seat +1''s best card in the table''s meld-1: rank >= 11': AE/1AA/5AD/sAB/0AAAMAEAAAA/4AAAD/2/+AAAA/0AA/5AAAAAAADAEAV/5AA/9
  'seat +1''s best card in the table''s meld-1: rank >= 12': /+AEAAAEAE/xAU/1AA/4/8AAAA/3AAAHAP/6AAAA/6AAAAAAAAAAADAG/9/3AA/+
  'seat +1''s best card in the table''s meld-1: rank >= 2': AP/x/4/9/0/Z/r/w+5AM/z/w/YAb/P+m/8AP/0AI/vAN/rAI/0AE/Z/2AJAf/5AD
  'seat +1''s best card in the table''s meld-1: rank >= 3': /y/l/dAK/x/a/h/t/UAV/m/7/PAR/r+2/j//AL/3/rAJ/TAIAH/2/O/vAEA2AN/+
  'seat +1''s best card in the table''s meld-1: rank >= 4': AE/y/k/y/4/a/4/s/MAA/ZAI/TAU/e+9/1AB//AJ/6AL/m/0AP/z/vAQAWAgAD/3
  'seat +1''s best card in the table''s meld-1: rank >= 5': AS/W/7/zAA/q/w/x/e/s/eAJ/hAK/c+w/rAY/4/4AU/0/0/y/2/9/hAJAfAe/8AT
  'seat +1''s best card in the table''s meld-1: rank >= 6': AV/r/kAP/w/e/vAF/m/6/k/2/fAI/p/NAHAS/0/7AIAG/8/9AIAC/m/8ATAJ/9AO
  'seat +1''s best card in the table''s meld-1: rank >= 7': AF/4/2AGAN/gAK/+/s/5/v/0/uAE/a/zAAAcAMABAH/5/9/9/1AG/cAFAS/7/+AR
  'seat +1''s best card in the table''s meld-1: rank >= 8': Aa/u/w/0/2/z/3AC/n/6/z/3/5/+/3/f/tAD/8AEAM//AK/0/5AM/y/8AW/zAMAK
  'seat +1''s best card in the table''s meld-1: rank >= 9': /7AD/1/+/+/UAR/c/3/7/t/x/t/o/0/3AL/xAK/1/nAI/7AGAKAC/1AAAH/oAM/8
  'seat +1''s best card in the table''s meld-1: suit 1': ABAG/9AN/+/+AQ/y/R/u/x/y/8AM/m/z/8/5///1/lAA/s/7AHAA/3/xAAAC/8/7
  'seat +1''s best card in the table''s meld-1: suit 2': AKAF/4AN/+/dAWAB/H/hAEAFABAL/p/mAfAKAH/5AIAK/R/8/0AK/z/8/+/jAAAJ
  'seat +1''s best card in the table''s meld-1: suit 3': ARAX/sAM/5/oAKAG/h/u/u/1/7/r/z/vAJAJAJAEAC/z/lAKAL///+AL//AY/3AM
  'seat +1''s best card in the table''s meld-1: suit 4': /y/5/sAC/t/rAVAB/2/v/z/5/8/7/y//AhAIAHAB/u///1/yABAF/lAE/7/zAC/5
  'seat +1''s best card in the table''s meld-2: rank >= 1': ADAP/7AX/5/gAx/j+4/N/mAB/rAb/H+9A0/vABAE/pAG/WAE/4AKAI/9/l/l/2/9
  'seat +1''s best card in the table''s meld-2: rank >= 10': AA////AA/9/2/9/+AAAcABAA/0/1AA/i/4AHAAAA/tAA/2AAAAAAAAAGAPAOAAAD
  'seat +1''s best card in the table''s meld-2: rank >= 11': /8AFAAAF/+/0/z/2AAAkAFAA/2/3AA/n/0/vAAAA/rAA//AAAAAA//ACABAgAAAA
  'seat +1''s best card in the table''s meld-2: rank >= 2': AC/m/2///u/q///s/U/8/gAM/aAc/n+6AH/6AKAK/+/+/7AJ/yALAA/u/6AUAIAH
  'seat +1''s best card in the table''s meld-2: rank >= 3': AE/Q/v/9/6/4/f/1/iAn/e/y/qAT/y+f/aAHAL/3/y/8/+/1ACACAF/zAIBC/yAH
  'seat +1''s best card in the table''s meld-2: rank >= 4': /2/Y/xAD/v/0/p/y/ZAh/yAL/YAU/c+y/iAQAL/1/iALAQAAAI///u/9/7Aw/zAQ
  'seat +1''s best card in the table''s meld-2: rank >= 5': /9/4/uACAL/m/9/t/fAT/i/2/mAf/k/S/8/6/5///Z/4/8AM/yAG/vAE/tAW/y/2
  'seat +1''s best card in the table''s meld-2: rank >= 6': /wAAAAAX/z/XAO/2/Z/9/lAG/U/+/z/rAZAMAH/4/X///y/y/z/2AA/7/dACAC/z
  'seat +1''s best card in the table''s meld-2: rank >= 7': /2APAF/9/2/eAH/7/cAF/tAP/uAK/w/sAJASAJ/z/s/2/r/4///2/9AL/9AV/9/+
  'seat +1''s best card in the table''s meld-2: rank >= 8': ACAbAE/1/9/pAVAE/sAFAF///f/9/q/cAK/+/2/+/YAN/1/y/x/6/4AHAB/+/4AJ
  'seat +1''s best card in the table''s meld-2: rank >= 9': /2AP/0AIAJ/6AP/p/5AO/w/6/sAM/p/VAW/8AHAI/X/z/0AFAH/5/m/9/xAF/5AD
  'seat +1''s best card in the table''s meld-2: suit 1': ANAA/8AK/3/vAY///P/0AC/6/3AH/X/vAdAT/0/9/7AH/hAHAM/5/7//AB/z/2AA
  'seat +1''s best card in the table''s meld-2: suit 2': AJ/x/0AEAK/3AN/h/u/2/nALAFAZ/l/oAO/wABAK/3AA/+AD/5/y/7AE/xAUAJAP
  'seat +1''s best card in the table''s meld-2: suit 3': /9AM/4AE/1//AJAJ/y/v/6/4/3AG/3/eABANAL/2/5/yAD/1/+AAAAAQAF/mAK//
  'seat +1''s best card in the table''s meld-2: suit 4': /rAL/xAZAC/yAg/o/a/eAE/7/uAA/f/4Af/0/x/8/6AL/m/+AD//AJAC/o/2/7AL
  'seat +1''s best card in the table''s meld-3: rank >= 1': /5AT/2AWACABANAO/j/0/sAA/vAY/1/lAW//AAAAALAA/yAAAAAA/u/xAAACAAAG
  'seat +1''s best card in the table''s meld-3: rank >= 2': ///u/4ACACAD/wAV/mAU/vAA/xAi/1/d/xAJAAAAASAA/1AAAAAA/u/7ALAcAAAM
  'seat +1''s best card in the table''s meld-3: rank >= 3': AC/t/4ABADAD/0AY/oAU/tAA/yAb/3/j/xALAAAAATAA/3AAAAAA/tAEAKAbAAAS
  'seat +1''s best card in the table''s meld-3: rank >= 4': AD/j/4/3ACAE/sAU/oAX/yAA/yAW/5/g/qAKAAAAAQAA/7AAAAAA/1ADAUAlAAAQ
  'seat +1''s best card in the table''s meld-3: rank >= 5': AG/x/4/8ACAE/2AW/qAK/wAA/xAS/4/t/6AMAAAAAMAA//AAAAAA/yACANAUAAAQ
  'seat +1''s best card in the table''s meld-3: rank >= 6': AE/u/4ACABAA/6AQ/qAC/3AA/y///4/w/9ADAAAA/9AA/+AAAAAA/2/6AMAMAAAI
  'seat +1''s best card in the table''s meld-3: rank >= 7': AD/0/4AF/+/+/zAX/rAE/1AA/yAH/4/6AEALAAAAAIAAADAAAAAA/1/4AWADAAAH
  'seat +1''s best card in the table''s meld-3: rank >= 8': AC/5AAADAA/y/9AAAAAFAAAA/+/+AAABABAAAAAA/9AAAAAAAAAA/1/2////AAAA
  'seat +1''s best following card in the table''s meld-1: rank >= 1': /tAQ/kAq/w/OBL/K+U+0/WAC/Z/o/A/VBe/8ALAM/e/1+9/9AH/z/E/q/1/4/0AF
  'seat +1''s best following card in the table''s meld-1: rank >= 10': AB/V/y/+/1/c/y/g/cAV/9/+/p/o/y/c/5AD/zAL/ZAB/tAE/x/4/tAPASAfAA/s
  'seat +1''s best following card in the table''s meld-1: rank >= 11': /4/Y/8/+AJ/z/n/o/VAn/7AE/s/o/o/w/4///+/z/h/2/v/2/8/7/q/9AWAq/1/7
  'seat +1''s best following card in the table''s meld-1: rank >= 2': /0/w/xAe/1/HAd/h+e/P/WAL/FAE/G+9BA//AI/6/hAN/D/5/9AO/a/2/xAW/2/v
  'seat +1''s best following card in the table''s meld-1: rank >= 3': AA/y/oAQ/r/CAb/N+o/V/aAN/VAD/C/FA6/5AMAF/d/9+//5AH/3/g/6ACAfAB/0
  'seat +1''s best following card in the table''s meld-1: rank >= 4': /yAH/bAR/y/AAq/Z+r/Z/bAK/T///L/RA6/6AL/y/jAH/Q/9ACAG/JAB/+AAAGAE
  'seat +1''s best following card in the table''s meld-1: rank >= 5': //AC/xAd/2/XAm/k+s/Y/f/4/Z/q/H/HAkABABAJ/kAB/VAN/8///U/zABATANAI
  'seat +1''s best following card in the table''s meld-1: rank >= 6': /4/v/bAO/z/bAY/Q+8AD/q/8/X/2/H/HAfAM/7AN/1/1/d/zABAD/X/9ACAc/1AC
  'seat +1''s best following card in the table''s meld-1: rank >= 7': /9/s/k//AC/SAD/4/BAM/rAJ/a/x/Z/KAQAdAE/1/2/6/H/3AL/8/GAJAaAXAC/3
  'seat +1''s best following card in the table''s meld-1: rank >= 8': AO/U/m/2/4/m/e/2/DAiAF/4/v/x/3/B/oAPAL/4/v/4/t/yAMAN/U/5ApAe/7AF
  'seat +1''s best following card in the table''s meld-1: rank >= 9': AA/r/nAHAC/U/t/l/CAb/x/x/W/d/h/b/5/4/w/x/YAL/w///9/0/nADAYAWAH/n
  'seat +1''s best following card in the table''s meld-1: suit 1': AP/k/vAJ/9/9AZ/5/j/v/+/9/r/5/q/1AaAY/7AB/4AN/i/7AP/5/vABAU/1ACAN
  'seat +1''s best following card in the table''s meld-1: suit 2': /+AF/xAYAB/tAk/V/g/h/+/5/9///m/oBA/PAOAA/v/z/dABAOAK/9/7/q/wAC/y
  'seat +1''s best following card in the table''s meld-1: suit 3': /9AH/uAK/5/tAgAC/k/o/xAP/lAO/ZAAANAf/8AN/+/z/2/6AFAB/vAFAJ/y/2AU
  'seat +1''s best following card in the table''s meld-1: suit 4': /z/1/4AMAA/jAC/z/i/yAT///v/6/w/rALAD/4/4/x/3/aAL/9/4/p/2AQAMAH/6
  'seat +1''s best following card in the table''s meld-2: rank >= 1': /9AY/dAx/z+4Bc/X+i+p++/4/S/s/A/aBk/uAI/3/l/8/DAN/6/7/S/3/W/iAPAC
  'seat +1''s best following card in the table''s meld-2: rank >= 10': AC/c/6/5AB/u/kAB/vAt/5AA/5AG/4/M/rAHAAAA/rAA/zAAAAAA/p/+AQAqAAAD
  'seat +1''s best following card in the table''s meld-2: rank >= 11': ///5AA/4/9/2/w/9/6Ac/2AA//AUAA/o/t/7AAAA/yAA/+AAAAAA/2/+AIAkAA//
  'seat +1''s best following card in the table''s meld-2: rank >= 2': /4AM/sA2/3/AA9/v+n+6/B/y/d/m/N/JBeAD/0/y/j/7/XALAD/5/c/m/s/2//AF
  'seat +1''s best following card in the table''s meld-2: rank >= 3': /n/t/nApAD/BAs/z/A/a/B/1/o/p/G+8A//0/y/x/m///W/2//AF/X/h/iAHACAP
  'seat +1''s best following card in the table''s meld-2: rank >= 4': /4/2/nAW/4/BAp/s+2/s/IAL/O/l/L/BAv/0/2/2/m/8/iAGAL/2/O/3AFAMAE/4
  'seat +1''s best following card in the table''s meld-2: rank >= 5': AAAJ/lAO/6/IAh/0+4/u/S/y/l/0/E++AmAC/0AN/Z/5/j/1/z/6/D///6AL/5AO
  'seat +1''s best following card in the table''s meld-2: rank >= 6': ACAC/uAcAM/XAp/s/CAJ/MAB/i/y/D/KAa/4/6AC/UAH/f/6/6AA/OAB/rAY/z/4
  'seat +1''s best following card in the table''s meld-2: rank >= 7': /p/r/7ATAD/ZAX/x/FAK/UAN/m/x/f/NAY/wAH/9/Q/7/eAAAI/y/c/v/xAC/8AK
  'seat +1''s best following card in the table''s meld-2: rank >= 8': /7/x/4ADAC/f/sAL/IAm/o/z/vAW/b/IAC///xAP/sAC/wAJ/1/7/Y/8ATAUAE/+
  'seat +1''s best following card in the table''s meld-2: rank >= 9': AE/k/q/8AG/q/f/4/BAw/kAE/vAA/T+//1/7/5AH/bAK/X/3ANAG/S/vAEAd/9AC
  'seat +1''s best following card in the table''s meld-2: suit 1': /p/5AB/8AD/3AbAC/j/k/5/1/2Ac/b/2AP/sACAD/w/5/lAFAIAI/3AF/6/3ACAS
  'seat +1''s best following card in the table''s meld-2: suit 2': /2/vAKAZ/+/oAUAJ/b/t/lAI/y/7/n/gAZAdAKADAOAI/w/7/+/+/pAH//AI/5AC
  'seat +1''s best following card in the table''s meld-2: suit 3': ACAJAFAQ/7/sAY/y/i/I/o/7/k/g/w/uA6/9/+/8/y/z/f/8/7AH/4/4/9/7/9AD
  'seat +1''s best following card in the table''s meld-2: suit 4': ADAX/6ANAD/1Ak/u/f/z/hAG/x/7/SAAAg/4/+AH/u/8/m/3APAE/4AI/j/pADAB
  'seat +1''s best following card in the table''s meld-3: rank >= 1': /3Ap/yAZAD/qAX/2/n/c/tAA/iAH/l/6Aq/wAAAA/7AA/bAAAAAA/u/u/s/0AA/+
  'seat +1''s best following card in the table''s meld-3: rank >= 2': /7AY/zAXAC/rAB/8/o/t/uAA/kAO/l/xAV/2AAAA/9AA/dAAAAAA/u/z/0ADAAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 3': /6AX/zAUAC/sAI/8/p/t/tAA/kAK/m/yAY/3AAAA//AA/fAAAAAA/s/7/1ABAAAE
  'seat +1''s best following card in the table''s meld-3: rank >= 4': /+AN/zAQAD/t/7/9/s/4/wAA/lAK/l/0AF/5AAAAAAAA/lAAAAAA/w//ACALAAAF
  'seat +1''s best following card in the table''s meld-3: rank >= 5': /+AI/zAIAA/sAC/8/u/1/vAA/lAJ/l/5AP/2AAAA/6AA/oAAAAAA/y/9AAACAAAD
  'seat +1''s best following card in the table''s meld-3: rank >= 6': AF/4AA/////r/z//AAAMAGAA/5AA/2/w/8ADAAAAACAA/6AAAAAAACADAFAXAAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 7': AE/vAA/7AA/r/sAAAAAYAKAA/7///1/0/xAEAAAAABAA/9AAAAAAAB/+AHAUAAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 8': AE/qAA/+/+/w/vABAAASAFAA/7AE/1/w/xAFAAAAABAA/+AAAAAAAC/+AIAbAAAA
  'seat +1''s points >= 1': AF/d/1/p/6Ag/S/w//ArAW/3/+AQAK/0/fAK/2/////9/z/3/1AAAU/r/9A2AGAE
  'seat +1''s points >= 10': /+/bADAG/8ABAL/kAlAJALAB/jAVAcAUAN/7AAAD/f/8/6/2/2AEAe/0/6AQACAB
  'seat +1''s points >= 11': ///RAI/+AMAMAG/VAQAJAL/9/5AXAiATAK/2AG/2/1/5/8/7/2/5Aq/8/xAfAD/w
  'seat +1''s points >= 12': /7/VACABAJAMAS/UAiAG/9ADACAnAxAfAO/5/9/5/uABAJ/////8Au/y/4AQ/9/3
  'seat +1''s points >= 13': AD/KAD/4ABAaAB/XAeAK/+/7/1A3AnAV//AF/5AB/3AHANABAGADAq/0AHAXAC/z
  'seat +1''s points >= 14': AH/IAF/9/vAUAE/iAcAJ/9/0/xAwAqAM/4AHAGAF///6ANABADADAb/2/1Ar/6/5
  'seat +1''s points >= 15': /5/v//AB/m/6Ab/ZAKAD/6/y/zAYARA3AGAE/3/6AJADAF/6AA/1AVAC/6Ai///7
  'seat +1''s points >= 16': /4AE/5AR/j/xA1/WAK/q/y/9/tAU/vBNAb/5/2/6/+/5/9ABAAAAAdAD/lATAE/u
  'seat +1''s points >= 2': /+/q/z/3/uAc/j/sAJAlASAD/xAPAE/5/mAOAAACAN/6/v/4/6/2AL/4/+A2/+/9
  'seat +1''s points >= 20': AOAJAOAK/5/0Ar/kAT/1Ad/6//Aa/5BWAnAd/4ACAwAC/4/5/8/7A6ATACAhAEAL
  'seat +1''s points >= 24': AeAKAbACAF/8Aq/k/6/7AlAEACAZAXA3ASAk/8AFAtAG/j/7AHAEA8AfALBG/+AH
  'seat +1''s points >= 28': ASAC/r/2/hAAAL/R+sAoAW/3/cAL/YASAAAZAC/7ARAJ+8AAAG/2AgAFAdBiACAC
  'seat +1''s points >= 3': /w/n/6AK/7AP/4/m/6AMATAD/1AEASARABAG/2/+AC/8/u/4//AEAO/0/nAb/9/y
  'seat +1''s points >= 32': /nAR/o/u/jAH/v/dAHBG/y/8/gAG/PAC/v/7AH/0/eAD/6///5/+Aw/+ATBRAEAJ
  'seat +1''s points >= 4': /+/z/8/8/tAM/r/hADAQAQ/6/zAFAIALAFAEAC/6AD/+/g/9AF/1AXAJ/oAzAH/z
  'seat +1''s points >= 40': /yAhAHAG/s/yAw/PAG/wAX/y/g/m/RBbAx/rACAAAMAJ/5AC/9/5A5BM+3Ac/7/6
  'seat +1''s points >= 48': A5AZAo/lAA/0AL/j/4/5AB/y/4AI/5A8AYAYACAHBDAH/+/5AKAFBKBk/2BJ/2AZ
  'seat +1''s points >= 5': AC/y/9AL/o///0/l/1ALAN/9/1ANAHANAM/6/4AF/3///Y/4/5/8AaAP/mAuAB/3
  'seat +1''s points >= 56': AcA8Ax/WAaACA4ANBc/x/p/4/vAh/3BNAGAQ/+/9Al/4AQAHAK/zA7CQAgAtAIBN
  'seat +1''s points >= 6': AJ/qADAB/2AF/6/V/rAHADAE/mAGAAAQAU/9/3AC/o/+/X/5/7ABAIAH/vAq/+/1
  'seat +1''s points >= 64': /wBLAy+nAH/vBsAUAVAC/cAE/y/0/NBO/4AM/0AIAjAM/2AGAJAABNDsAbA6ALAq
  'seat +1''s points >= 7': AC/mATAF/yAJ/q/VALADAJ/6/qAgAQAF/1AQ/6/+/z/7/0ACAE/4AR/5/qAjAEAJ
  'seat +1''s points >= 8': AG/tALAIAQ/9/9/oAH/xAX/4/sAYAfAbAQAB/7/2/oABAD/7AD/4AYAE/sAiAD/4
  'seat +1''s points >= 80': /gBA/h8G/j/uCG/hA3/TATAC/jAH/U/d+2/z/zAG/D/z/d/1AE/yA/FjAbBRAIAc
  'seat +1''s points >= 9': /5/YAJ//AB/zAB/XAU/+AG///gAWAgAUAG/5/3///ZAG/7/+/8/1AeAA/2AM/4/3
  'seat +1''s points >= 96': AY/0AH+W/E/jAmAPBO/Q/VAK/LAOAv/y/PAEAIACAY/7BAAFALAHADCBAbACAE/4
  'size of my hand >= 1': /lAt3CBC8UAVBVAA/e+198/+8n/x/BAuBP/g/7/9/t/8/u/5/8/68ZAI/k+y/+AB
  'size of my hand >= 10': ///i/1/5/4Ah/9///7AP/9AC/x/+/3/z/0ABABADADAFAH/3AC/8/1ASAJAI/3AF
  'size of my hand >= 2': /0/r/p/6AXAQ/7AA/6ATAU/1AtAE/6AB/1/x/8AB/2/6/8/7/2ABAeAK/6/////+
  'size of my hand >= 3': /2/l/8AAApAV/xAH/5AhAd/3BJAF/wAC/2/y///6/yAF/////+/+BOAEAGAJACAC
  'size of my hand >= 4': AB/nA1/wBRAJ/p/6AUAvCN/0CNAr/0/+/r/3/8///8/3AD///6ADBy//APAc/3AH
  'size of my hand >= 5': /3/5/gAM/1AEAD/o/rAL/p/4/d/w/w/+AG/8/3AH/yAE/6/4AA/9/aAH/6AcADAK
  'size of my hand >= 6': /+/0/eAF/0AJAM/d/xAC/X/0/K/q/v/2AF/0AE/8/2/5///6/4/2/UAA/+AS/9AC
  'size of my hand >= 7': /6/6/oAI/uAEAF/j/z/+/dAC/W/v/v///9/z/3/7/yAA//ABAF/8/U/+AEAV/8AD
  'size of my hand >= 8': AA/y/yAP/0AEAF/g/3/+/x/8/h/x/uAB/+/x/8AD/4AE/9/+AF/4/TAIACATAGAD
  'size of my hand >= 9': /8/+/pAK/2AOAO/s/1/7/j///m/n/rAEAL/2/4/8/6AB///1AFAD/SAC/6AQAFAG
  'size of seat +1''s hand >= 1': AB/sAIAHAbAWADAYABAgAe/7AwAH/8AA/0/1/9/5/7/7/+AD/6/1AqAMAKAO/4AD
  'size of seat +1''s hand >= 10': ///bAM/vAUAq/sAkAQAxAj/1A3AQADAJ/nAG/8/4AS/4AS/6/1AABEAaALAV/6AB
  'size of seat +1''s hand >= 2': /9/YAL/zAYAh/3AdAAAuAc/1A0AHAA/4/y/+/4ABAM/9AE/8/5ADA1AeAMAT/8AL
  'size of seat +1''s hand >= 3': /8/WAP/tASAe/qAdALA0Ac/+A1AE///1/o/6/9/+AF//AMAC/6/2A+AbAPAbAFAK
  'size of seat +1''s hand >= 4': AB/OAY/rAZAt/uAsASA9Ac/7A4AT///8/h/9ACAFAH/5ALAA/3/7BGAfAWAg/3AN
  'size of seat +1''s hand >= 5': AF/dAQ/rAbAs/tAgAOA3AfADA1ARADAC/nAD/5AAAGABANAA/9/8BJAmAKAR/8AB
  'size of seat +1''s hand >= 6': AF/bAV/rAUAn/vAkATA6Am/1A6AQAHAF/j/9AAABAM/+AJ/2/+/6BIAjAMAO/4AK
  'size of seat +1''s hand >= 7': ///VAU/jAZAq/0AgALAxAg/8A8ASACAF/sAF/1AEAIACAM/2/2/3BIAkALAP/3AB
  'size of seat +1''s hand >= 8': AD/fAU/wAXAo/xAnAKAzAl/5A9APAFAD/nAA/+/+ATAAAO/1/7/6BDAmATAN/3AL
  'size of seat +1''s hand >= 9': AC/fAQ/nAaAn/rAiAKA2Al/0A7APACAG/m/4/2AFAS/7AHAC/3/1BGAhANAPAFAH
  'size of the table''s deck >= 1': /4/wAMAGAQAUACAXAEAgAX/9AvAL/2/6/2/0AAABAB/+/8/2/+AAAwAOALALADAE
  'size of the table''s deck >= 10': /v/v/x/5ASAT/zAU/9AvAd/6AjAEAF/8/0/4/9AA/6AE/7///5/8A0APAEAQAC/7
  'size of the table''s deck >= 11': /x/r/xAAAYAZ//APAEAoAS/5ArAGAH/9/6/0AE/9/9AAACABAAADA3ARABAG/4//
  'size of the table''s deck >= 12': /t/z/v/4AIAU/5ARAFAwAa/+AoAHAH/3/2/uAD/2/8AB/5/1AB/0AxALAJAV/3/6
  'size of the table''s deck >= 13': /s/2/t/9ALAc/5APADAtAbADAuAGAGAD/1/z/5/+AB/8/8/7/9/4A7AM/+AR/9AB
  'size of the table''s deck >= 14': /x///+AEAYAY/4AbAEAwAgACBAAIAHAF/t/x/2AD/6/6AA/6/+/1BEALAJAE/8AB
  'size of the table''s deck >= 15': /6/4/4AEACAg/8ASAJAuAh//BBAKABAB/x/1/3ADAB/9AA/1AE/8AxAUAPAN/4AD
  'size of the table''s deck >= 16': /1/zADADAYAdAEAYAGAzAaAABHAIAMAH/v/6/8/4AG/7//AB/9/6A8AS//AI/+AA
  'size of the table''s deck >= 2': /+/xAI/+AYAYAJAW/+AcAX/3AsAJ/+/+/2/2AD/7/+/+/+/6/6/2AyAYAFAT//AJ
  'size of the table''s deck >= 20': AHAGAo/9AmAb//AsAMAlA7ABBJAH/+AE/1AG/z/6AP/8AH/2ABACBPAZAWAJ/+AG
  'size of the table''s deck >= 24': APAAAS/2A3Am/2Aq/6AcA6/7BKAHAC/v/8AU/3/4AN//AG///3ACA3AaAQAX/3AJ
  'size of the table''s deck >= 28': AP/jAy/ZAvAc/aA4BIAxBF//BdAVAE/W/F/7/1/7Ai/7BG///4AJBpARAQAQAGAh
  'size of the table''s deck >= 3': AA/x/8AKAOAaAIAOAAARAbACAxAI/1AIAG/x/5/8AF/6AC/6/9/8AuAOAJ/6/6AF
  'size of the table''s deck >= 4': /2/v/8AKAKAVARAZ/8ASAU/8AwAL/5AEAA/7/3AEAB/4/7/1AEAAAxARADAEAEAB
  'size of the table''s deck >= 5': ///uAD/+AFATANAO/+AWAY//AtAK/6AKAG/w/9/4AB/9AB/1/1/2AxAOAF/7AAAD
  'size of the table''s deck >= 6': /1/q/6AB//AdALAN/8AZAW/1AtAJ/+ACAE/0/2/+AA/4/+/5//ABAsAQ//AEAEAA
  'size of the table''s deck >= 7': /7/q/6AGADAXAAAW/7AaAc/+ArAIAE///+/1///7AC/6AA/0/9/+AyAJAIAHAA/9
  'size of the table''s deck >= 8': /8/z/pAB/+AfANAMAFAZAa/4ArAKADAD/7/3AAAE//ADAD/6AB/2AyAXAKADAEAC
  'size of the table''s deck >= 9': /1/n/qAB/7Aa/9AWAEApAV/2AlAE/+/7/4/u/1/5AE/4AAAA/+/5AoASACAQAF//
  'size of the table''s discard >= 1': /1/wAGAEAOAVADAQ//AgAcADAnAG/5/3/6/8/7/6AGAFAC/2AE/1AxAQAGAPABAB
  'size of the table''s discard >= 10': /L/A/oAN+6/nAj/aAl/i/mAE+w/rAGAaAj+3AAAJ/e///c/2AB/9+7AF/s/d///k
  'size of the table''s discard >= 11': /g+y/6AH/d/1Aa+5/uAI+n/y/G/h/q/+AH/A/6/2/XAH+4/+AEAH/s/1/d/n/5/p
  'size of the table''s discard >= 12': /r+G/8/+AB/qAA/R/KABAMAB/3AB/dACAQ/kAG/z/fAC+h/3/4/4/zAM/YAQAG/0
  'size of the table''s discard >= 13': /x+V/oAP/f///9/X/a/k/E/6/t/4/x//AO+//1/8/P/8+pAEAK/4/yAI/RAo/3/4
  'size of the table''s discard >= 14': /w/IACAQ/h/+AZ/e/d/dAA/9/n/wAZ/+AX/n/1/2/v/7+3AG/9AJ/qAL/DAp/3/r
  'size of the table''s discard >= 15': AA+lAIAF/xAPAP/s/2/b/b/z+8AAAX/XAd/pAJAF/d/6/Z//AGAE/oAT/VAxAJ/x
  'size of the table''s discard >= 16': /1+pANAQAE/r/3/s/a/k/oAF/Y/w/s/fAN/Y/xAB/a/6/RAJAI/x/0AG/VAp/7AB
  'size of the table''s discard >= 2': /5AkAFAvAX/IAcAA/LAF/x/3As/1/WArA1+4/7/4/3AAAW/2/3/+AZ/o/M/vAE+Z
  'size of the table''s discard >= 20': Ac+RAp/6AbAI/cAN/p/eAIAM/6ACAM/W/jAmAE/5AA/9Aw/7ADAEAJ/8APAV/8AA
  'size of the table''s discard >= 24': AO/QA+/9A9/3/jAKABAKAB/0Ae/4/h/Y/KANAN/3AA/+AB/7AM/+AuAF/wAsABAQ
  'size of the table''s discard >= 28': AI/qAK/kAXAD+yAN/8BY/4AA//AA/z+l+sAYAAAAAUAA/4AAAAAAAJAKAXBXAAAR
  'size of the table''s discard >= 3': /NA9/8At//+1Ar/+AA///u//AC/s/VA+A9/MAE/4AZ/3/a///8/+AO/1/v/GAG/p
  'size of the table''s discard >= 4': /tAo/oAp/a+4Aj///D/7/F/5/X/o/2AmA/AB/9/6/t/2/JAA/9/9/UAJAB/k///y
  'size of the table''s discard >= 5': /vAE/uAI/uAUAP/s/P/+/bAB/u/3/xAhAlAE/z///u/5+t/0ADAD/iAPAAAS/+/1
  'size of the table''s discard >= 6': /hAv/nAl/G/QAp/M/1/q/T/1/u/S/0A0Aq/uAC/3/b/8/W/5AAAD/sAA/3AO/7/4
  'size of the table''s discard >= 7': /ZAV/lAo/V/rA4/a/R/R+U/7/n+2ABAxA4/H/7/9/FAE/mACAAAF/eAI/e/w/3//
  'size of the table''s discard >= 8': /pAK/xAR/p/iAi/a/z/c/R/3/8/sAgAqAj/FAEAE/j/3AB/7/z/3/qAB/w/o////
  'size of the table''s discard >= 9': /m+x/6/2/Z//AV/gAPAV/q/+/yAJAXAiAE+4/3/4/T/4/4ADAA/4ABAC/v/9/4/x
  'size of the table''s meld-1 >= 1': /2AaAZAJAbALAoAyAdACBD//AyAvAC/jAi/oAGAD/3AG/5/0/4/6AyAM/y/f/3/y
  'size of the table''s meld-1 >= 2': /sAaAgAUAiANAtAoAdAMBC/4A6A6/7/tAb/4AD/z/1/2/8AGAD/xBDAE/i/p/z/z
  'size of the table''s meld-1 >= 3': /pAKAQAHAXAUAvAmAaACAxALA7A+/7/fAc/8AN//AH/+/9/w/5/yA5AK/h/l/+//
  'size of the table''s meld-1 >= 4': AZ/+De/sA7/b/QAKAAAwAW/yA1+mBC+g/RAiAOAJAW///F//AJ/0BO/0AeBq/3/9
  'size of the table''s meld-1 >= 5': AH///iAZ/t/iAl/d/gADAC/9/y/7/0AEAxAF/6AJAJAD/Z/2AH/1/t/+/3/lAE/0
  'size of the table''s meld-1 >= 6': ///f/n/9AMAFAEAAABAF/sAA/p/+/8/7/2/+AAAA/9AAAAAAAAAA/+AC/6AZAAAA
  'size of the table''s meld-2 >= 1': /oAqAIAcAWAVAjAnAh/zAy/1AvAm/y/sAv/t/4AC/2/2//AGAI/yA7AX/c/cAD/v
  'size of the table''s meld-2 >= 2': /3AqAaARAQADArAgAg/9A5AEAyA2AF/sAp/e/9AL/9/0/0AH/yAJA4AW/h/YAC/3
  'size of the table''s meld-2 >= 3': /7AsAHAHANAYAjAkAdADAz/6AxAkAA/sAt/dANAH/sAL/2/8AI/xA4AJ/u/WAE/4
  'size of the table''s meld-2 >= 4': AK/rD//wA//y/Y/0A2BK/vACA7/hAP+2/NAfAIAM/7/1AA/5/6/0A/AEAfBRAIAG
  'size of the table''s meld-2 >= 5': AG/r/6/4//AEAB/7/sAT/oAH/t/o/9/b///3/3ALAF/x/7/4AO/4/U/+/+Ai/0/3
  'size of the table''s meld-3 >= 1': AQANAu/+AaABAhAPAjACAP/4ATAAAL/6AqAS/6ADAdAA/4AH/wAJAQAa/sAI/7/8
  'size of the table''s meld-3 >= 2': AMAcArAJAUAMAbAPAkACAP/9AL/8AK/vAZ/8/7/2AQ/5/0/9/0AIANARAEAVAL/8
  'size of the table''s meld-3 >= 3': AQAYAyAAAQ/4AZAMAS/3ARAMAL/+/9/sAeAAANAIAZAEAFAFAC/xAPAR/wAS/+/y
  'size of the table''s meld-3 >= 4': ACAMCP/lBi/++y/4ALBdAvAABdAIAj/O+1/9AAAAAHAAAGAAAAAABfABAgBNAA//
  'the table''s dealer >= 1': /5/qAKAAATAcAIAU/5AfAZ/5AuAD/3/5/7/x/0/+ADAC/+/1/+/5AoAUAFAOABAH
  'the table''s dealer >= 2': A1/V/p/1/vAAAFBSBB/h/R/6/hCPAD/3/7B3/+AEBtACCN/zAB/7+9AhASATABBT
  'the table''s discard: ace-of-clubs': AT/aAW/lAQAI/qBKBr/+BsAAApBP/pAt/TASABAA/7AAAnAAAAAAAg/1A8/nAAAL
  'the table''s discard: ace-of-diamonds': AU+8/5/kAFAM/iAKBMAl+/AA/sAJAPAC/D/oAAAA/yAAAxAAAAAA/sAFAv/iAAAX
  'the table''s discard: ace-of-hearts': Aj/iAg/9ARAOACAF/EAP/xANAAAC/SAX/zAEANABAoAC/l/z/6/zAW///8ABAPAm
  'the table''s discard: ace-of-spades': /2ABAh/a/xAw++AXBlAYAJ/9ACAwA9/0/I/sAQAJAeABA+/x/0AKARAPAp/9/+/6
  'the table''s discard: eight-of-clubs': /HAf/nAr/V/fBRAW+s/V9z/+/H+f/tAUBB/PAL/1ABAF/hAG/1AI+9AT/QAHAIAF
  'the table''s discard: eight-of-diamonds': /ICv/wA//L/DBS+lAd+Y/WAG/T/8/GBlBu+S/9/1+5AB+9AF/y/6/jAQ/R/p/1/4
  'the table''s discard: eight-of-hearts': /0ARACAy/3/XBB+M/d/O+5/6+e/3/YA0A9+p/3AD+oAD/wAE/0AH+B/2/K/4/7/x
  'the table''s discard: eight-of-spades': /0BW/vA0/q/GBH+/AG+794/3+vAK+yA6BV/T/3/z/Q/4/b/0/6/6/d/2/jAK/3/5
  'the table''s discard: five-of-clubs': /t/9AuAZAKAJBG/2/3/aATADAVAdAcBZA0+9AE/0/wAM/9AD/8/3/4AR/v+9/yAY
  'the table''s discard: five-of-diamonds': /tAV/fAQAP/rAQ/nAe/CAkAP/HBV/dAWAe/fAOAH/QAI/1/0AEAKAKAE/1AP/2AH
  'the table''s discard: five-of-hearts': A2+mADAh/uAJAbAW+1+hArACAhAfBi/vA4/M/4AIAh/4ANAB/7/2AsAA+9/wAIAE
  'the table''s discard: five-of-spades': AKAP/4AoALAABm/TAS+9/p/4AI/+AHBzBT/a/2/y/l/+/HAG/0AHAl/w+0/VAM/T
  'the table''s discard: four-of-clubs': AN/K/HAIAyALAGAS/z/8Ax/0AbAO/OA+AUAE/2AMBAAG/wAH/+ANAjAC/P+jAFAU
  'the table''s discard: four-of-diamonds': Ap+p/wAWAJAxAlAh/N/H/hAF/kAVAnAGAxAc///5AFAH/i/y///5/OAJApAqACAQ
  'the table''s discard: four-of-hearts': AC/m/SAtAKAMAuAc+V+e/J/x/6CG/z/vAiA4/6/yAe//A5/7AFAGADAA/iBAADAt
  'the table''s discard: four-of-spades': /k+UALASAY/3Aj/XAU/Y/kAN///2BGA3Aq+2/6/+/t/0AGAG/0ACABAS/0/Z///v
  'the table''s discard: jack-of-clubs': A8/A/P/k/X+5/s/8/5Ab/wAIAF+lA5Aj/2/xAJAF//ALAFAH///7AXAO/e/dAE/c
  'the table''s discard: jack-of-diamonds': /e///X/5/k/V+5/s/5Ak+u/5AB+0AC+p/5+3/5/9/XAF+k/9AHACAfAK/VCO/8+/
  'the table''s discard: jack-of-hearts': /O/F/J/2/9/vAE/jAbBVAg/8AX/k/t/I/iAbAD/6/Y/0/L/z/6/1/8/yBiApAH/W
  'the table''s discard: jack-of-spades': AV/S/B/v/t/U/s/W+4BU/7/6BA+8/d+3/l/t/2/8/JAE+o/6/4ABA4AIAeBs/0/b
  'the table''s discard: king-of-clubs': /8Ai/hAC/XAB/3/K+J/2/D/1++AA/N/w/9AI/yAD/yAFAAAE/1/9/E/0AM/bAG/3
  'the table''s discard: king-of-diamonds': AF+L/2+9/4Bl+3CN/OAiAb/2/s+8/M/H/HAjAE/3AIAA/Y/y/3/1/V/9BZANAH/1
  'the table''s discard: king-of-hearts': /U/s/PABATAuAUAH/iA7BL/2A0/q+j/vAc/i/5ABAZ/6+4/1AB/+A+AO/6+z/4/T
  'the table''s discard: king-of-spades': A3/h/gAhAcADBABC/k/E/zADARAT/VAlAx/H/0/7AAAE/x/z/1/8AO/3A9AY/9/u
  'the table''s discard: nine-of-clubs': /lB5/QAqAU/XBR9/+bAL+4AA/v/KAXBWA3+d/+AI+VAH/I/5/7AH/s/t+hAb/3/P
  'the table''s discard: nine-of-diamonds': /uAQBABM/w/iBs+0+9AD+7AC+f///fAOBa/J/9AC+e/z/i/5AF/++iAB+uAmAK/l
  'the table''s discard: nine-of-hearts': +9As/2AX/1/rBO+rAX+5/2AG/L+l/nAyA/+XADAA/q/7AS//AL/1/jAE/7/gACAF
  'the table''s discard: nine-of-spades': /H/h+3AD/s/wAb/m+M/k+6//AZ/TBf/7As/0/5AGBL/z+s/+/9/8/6AV/kArAKAn
  'the table''s discard: queen-of-clubs': /4AVATAPAH/bAH/bAe/j+g/0ATBAAAAMAZAT/3AC/1ABCV/0/8AB/4AA+x/b/5/s
  'the table''s discard: queen-of-diamonds': /l/f/g/s/6/t/o/f/H/u/NAFAH/z/K/d/9/5/9/5/3AIBOAA/+/2AKAZ/X/B/3/6
  'the table''s discard: queen-of-hearts': /+/l/J/zAG/mAMBP/wAtBDAHAr+6+vAi/qAcAA/0AkAG/o/1AIABA2/z/u/u/3/r
  'the table''s discard: queen-of-spades': BA/pAL/6/k/dAAAa/vAqAM/0AU/BAN/e/sAdAGAD/o///MADAB/+/mAGAABaAE/f
  'the table''s discard: rank >= 1': /f/0AQAWAE/UAX/u/H/v/Z/7/g/T/pATAh/P/6/6/1/8/f/6/7/6/xAL/pAG/9/S
  'the table''s discard: rank >= 10': /+/a/9/UAI/L/aAp/VA0/x/9AO+U/U/X/q/+/2/5/0/8/T/5/8/5AUAEAOAe/++o
  'the table''s discard: rank >= 11': AA/I/s/aAG/k/kBL/FA8AM/9Ac+7/W/W/g/6/5/9AF/7/j/+/9/8AWACAuAe/6+M
  'the table''s discard: rank >= 12': /9/h/9/qAMAH/xBl++AiAU/6AP/7/A/t/3/8/6/9Ah/7AE/8/5/8AO/1AN/r/9+6
  'the table''s discard: rank >= 13': AR/Q/W/3AJBJAGBr+PAQAK///y/y+o/1AG/h/3/9Ai/++9/2AB/4/yAGA6/c/7/Z
  'the table''s discard: rank >= 2': /c/3ANAbAB/LAa/u+u/x/U/8/k/Y/mAZAo/J/4/5/0/6/f/7/8/6/uAQ/kAN/8/a
  'the table''s discard: rank >= 3': /bAGALAWAA+9AV/r+n/r/S/9/b/Q/pARAl/S/6/8/t/7/l/5/8/6/nAJ/dAF/7/S
  'the table''s discard: rank >= 4': /ZAGASAZ/6+rAY/t+z/y/a/8/e/d/sAUAk/A/5/5/o/8/l/8/8/7/nAH/TAF/+/H
  'the table''s discard: rank >= 5': /XAQAQAV/6+wAV/o/A/6/V/7/f/J/rAKAf/C/5/5/m/8/l/8/8/8/qAE/eAK/7+x
  'the table''s discard: rank >= 6': /MAVAKAP/t+qAM/j/DAH/N/8/c+n/nAGAT/W/5/5/n/6/c/7/6/6/dAD/gAQ/9+2
  'the table''s discard: rank >= 7': /QAJAGAG/3+kAL/q/VAP/K/9/Y+b/fADAQ/U/5/7/k/8/m/8/6/6/cAG/kAM/++9
  'the table''s discard: rank >= 8': /P///3/5/4+a/6/q/JAe/Q/6/l+N/X/zAB/P/3/7/j/9/o/8/8/7/vAI/5AW/8+0
  'the table''s discard: rank >= 9': /g/p/4/lAC+9/w/5/PAr/j/+/596/f/m/y/l/2/6/8/8/L/8/8/7ABAEAGAd/8+4
  'the table''s discard: seven-of-clubs': /YBLAIA//5/pCH/5AM+C/s/3/K+9/tBFCB/tAE/6/CAJ+lAEAB/+/G/5+P/u/7/r
  'the table''s discard: seven-of-diamonds': /hAlA9Ac/Q/tA9ADAZAJ/y/9/GAzAFCjAc/Z/7AGAL/2AlAI/8/x/b/l/a+2///y
  'the table''s discard: seven-of-hearts': AxAIAkAr/z/xA3/R/b+m97///k/t/g/6BJ/eADADAY/4/N/0AJAB+h/1/E/k/4/x
  'the table''s discard: seven-of-spades': AOAh/9AE//ALAf+y/R/M/IAD+8A1/UAlAa/h/4/z/pAGAOAJ/6AH/aAU/m+K/2AQ
  'the table''s discard: six-of-clubs': A0ApAHAlAbAhAu/X+h/3/7ABAPAR+mAuAt/0/2ALAqAE/FAF/4AC/4/z/BBCAJ/o
  'the table''s discard: six-of-diamonds': AAA5/sBE/t/yBc/4/d/QBM/8AY/pA0AiB6A5/6AKAH/+/NAF/yAGAUAe+o/qAJ/q
  'the table''s discard: six-of-hearts': /tAk/LAw/D/lAo/e+i+x+KAB/vBN+fAkBM/sAG/yAOAB+fAD/y/6/TAF/T/5AMAB
  'the table''s discard: six-of-spades': /zAdAGA5+8/8BC/A/W+0/G/x+c/l/tAxA2/M/x/+/vAI/1/0/8AA+w/4/J/DAI/8
  'the table''s discard: suit 1': /tAjAjAVAT/CAj/N/H/v/FAA/y/J/2A4Ak/0/8/7/2/4Al/8/7/7/n/7+s/g/8/x
  'the table''s discard: suit 2': /F/lAbAi/t/9ATAW/T/s+4/7/B/f/3AAAp/C/4/7+q///E/+/6AA/sAV+wALAD/B
  'the table''s discard: suit 3': /g/u/qAi/o/mAj+4/+/rAUAA/l/8/BAHAn/x/4//A//9/U/+/7AA/rAK/9/w/7/+
  'the table''s discard: suit 4': /3/z/vAW//+lAl/f+y/y+o//AC/Q/sAkAo+y/8/++t/8+t/6/+AAAEASAaAJ/9/b
  'the table''s discard: ten-of-clubs': /kAuAA/wAz/n/h/0AyAi/r//AA+hAe/V/s/eAC/2/2AEAW/8AAAEAe/7/4AlAHAs
  'the table''s discard: ten-of-diamonds': Aj/o/7Ad//+3/2/Z+7/s+gAA/MAM/o/aAg/y/7AC/e/++YAGAE/z/LAJ9qBM/4/8
  'the table''s discard: ten-of-hearts': /7/5As/m+m/X/9/FBXAB/SAC+o/QAMAq/7AzAF/3AWAF///5/7/+/WAc/4/d/6AK
  'the table''s discard: ten-of-spades': /vA0AO/j/l/D/v/b/9AV+pAEA+/O/E/7/+/mAAAG/NAA/QAC/0/2Aq/zAH/mAK/6
  'the table''s discard: three-of-clubs': AG+8AJAK/6AjAQ/k+e/wARAAARAT/v/wAmAuAAAAAjAA/SAAAAAAACAcAh//AAAN
  'the table''s discard: three-of-diamonds': Ag9i/y/tAlAxAEAcAH/x+/AGAE//BQ/i/iBL/0ABAd/2BTAK/zAGAe/7AmBD/8AJ
  'the table''s discard: three-of-hearts': AVAD/X/3/SAQATAdAO/q/x/1/M+3/Z/eAzAW///5/vAFAwAFAP/6/TAaAt//AEAE
  'the table''s discard: three-of-spades': AKAI/W/9AVAWAG/8/AAa+4///v/5/a/c/pAZ/0//AC/7/i/3/xAK/fAT/3AKAIAQ
  'the table''s discard: two-of-clubs': AP+bAmAIAIA2At/qANAB/7AKAI+9/jAc/z/vANAIAUAJ//AO/+ADAB/+BCAhAK/2
  'the table''s discard: two-of-diamonds': /m/dAFAQ/hAjAi/zBB/5/7AAAHAUAI//Ae+7AAAA/lAAAIAAAAAA//AEAa/ZAAAG
  'the table''s discard: two-of-hearts': AC/F/a/3/1ArAN/7Ag/yABAAAFAU/7BEAR/u/1AD/6AI/Y/9/6AIAjAAAB/sAHAS
  'the table''s discard: two-of-spades': Af+S/6ADADA0AIAX/zAHAXAEAfA0B5A8/1Ap/5/7A5/8/8AIAP/4AtAOA8AEAAAT
  'the table''s meld-1: ace-of-clubs': AAAGAQACAU/5/+AGAjABAuAAAtAE/2/8AFAAAAAAABAAAAAAAAAAAtABAF/jAAAA
  'the table''s meld-1: ace-of-diamonds': /+AAAM/3ASAC/4AAAxAKA6AAAtAV/s/o/yAAAAAAAIAAAFAAAAAAA1AAAC/+AAAC
  'the table''s meld-1: ace-of-hearts': AB/uAE/5AK/x/3AwAvAIBE/5A8AkA4/sABApAGAE/8/1Ao/+/zAFAgAEAY/n/8/y
  'the table''s meld-1: ace-of-spades': /2AAAPAAA3AC/jABAjAoA+AEA0AR/x/q/Z/5/z/5AD/z///9ADAGBE/7AS/y/1AL
  'the table''s meld-1: eight-of-clubs': AQ/hAD/mAiAD/tAL/qAKAXADAhAPAM/L/hAeAEAMAjACAB/1/1AN/1ALAg/s/2/5
  'the table''s meld-1: eight-of-diamonds': /4AQ+7AY///3AiAD/e/J/o/4/P/Z/wAaAm/z/9/3APALALAF/8///G/8/s/p/0/+
  'the table''s meld-1: eight-of-hearts': /9AEAG/1ApAC/kAG/XAUA0ALAc/h/v/9/gAJAC/y/+ABAN/zACAH/+/+/zAiAIAO
  'the table''s meld-1: eight-of-spades': AI/4AAAQ/1AWAmANAf+w/qAO/U/+AlADAlAo/1/+AjALA0//AM/5/L/+/j/4/2//
  'the table''s meld-1: five-of-clubs': AMAF/hAC/m/9AO/5/4AAAHAB/5/9/5AxARAFAB/xAXAC/h//ADANAGAOAAAN/7AH
  'the table''s meld-1: five-of-diamonds': /1ApAEAP/u/oANALAD/l/4AB/1AA/r/UAS/q/xADACAM/M/6/7AC/o/8AO/zANAD
  'the table''s meld-1: five-of-hearts': AL///n/0AP/+/7/9/2AF/sAAAS/d/4/s/pAc/0/2AKAFAy/5ADAKAUAIAQ/6//AK
  'the table''s meld-1: five-of-spades': AM/u/+/+/fAM/9AP/qAKAHAJAEAR/0AQ/4AQAN/1AdAD/x/4/0ABATAMAOAUANAH
  'the table''s meld-1: four-of-clubs': AB/0ASAO/6/oAh/tA2/u/gAK/n/pAtAeAU/e/z/+/j/4BHAFALAFAGAJ/iAXAM/+
  'the table''s meld-1: four-of-diamonds': //A0ASAD/5ADAYAFAn/1AkAIANAXAL/1AG/qAF/x/+AJ///+AN/5Ac/6/3/lAG/5
  'the table''s meld-1: four-of-hearts': ///W/6/0AEAPADADAtAOAO/8AV/SAo/0/8AT/yAG/s/7BIAGAD/0AjAQAR/cANAT
  'the table''s meld-1: four-of-spades': /v/g/1/u/8/9/xAA/oAeAJAAAkAMAk/T/qAMAJAMAfAAAH/6AA/3Ab/8ANAcACAW
  'the table''s meld-1: jack-of-clubs': ACAgAM/5/6AO/0AE/UAU/sAA/4/o/9/W/1AIAAAAAJAA/fAAAAAAATAEAQAhAAAB
  'the table''s meld-1: jack-of-diamonds': AOAFAOAH/4/6/3AHABAX/oAB/6AVAY/v/5/+AP/8/dADAMAJAIAB/9AFAEAC///9
  'the table''s meld-1: jack-of-hearts': /eBD/tAJAO/7/4/5/v/3/aAA/1/l/n/3AS/n/7AD/QAF/X/7/9AN/2/+/VAF/+/w
  'the table''s meld-1: jack-of-spades': AHAM/wAA/uAM/7/7ASAX/a/0/6AEAW/V/9/zAC/0/k/4/0AHAJAAACAEAI/wAC/z
  'the table''s meld-1: king-of-clubs': /9/k/4AE/8//ABAW/m/3/XAA/xAQAD/5AJAOAAAAAFAAAIAAAAAA/x/9ADAqAAAC
  'the table''s meld-1: king-of-diamonds': AD/b//AC/8/z/+AB/9AJ/eAAAKAC/6/1/+AT//AA//AA/6AAAAAAAE/z/9ASAA//
  'the table''s meld-1: king-of-hearts': /4AE/6AO/v/1AmAB/h/X/TAA/r/cAMAKAm/5AAAA/5AA/7AAAAAA/g/5/pAUAAAA
  'the table''s meld-1: king-of-spades': /8/i/t/+AJ/u/qAH/+AX/8AAAhAT/+/c/v/2AAAA/1AAAGAAAAAAAu/9/2A8AA//
  'the table''s meld-1: nine-of-clubs': ABAJ/5AEAnACAJ/e/u/s+gAA/s/f/aAEAP/7AAAAAEAA/qAAAAAA/r///0/ZAA/6
  'the table''s meld-1: nine-of-diamonds': /9AP/nASAI/yAjAI/d/2/UAE/r/XAVATAm/9/4AO/8/4/s/9AN/1/f/+/1//AO/7
  'the table''s meld-1: nine-of-hearts': ALAIAlAKAm/6/4/4/hAM/uALAQ/l/Z/t/w/s/yAH/5AG/CABAAAE/+/y/wAFAH/7
  'the table''s meld-1: nine-of-spades': /1AG/p/6AYASAI/rAd/4/SAG/x/j/s/d/8/3///4/0ALAS/3/3/x///4/5/5AO/8
  'the table''s meld-1: queen-of-clubs': /9/wAI///x/4/sAJAFAU/9AAAF/5AA/9/wAGAAAAABAAAHAAAAAAAH/7AN/tAAAB
  'the table''s meld-1: queen-of-diamonds': AD/zAKAD/s/yAH/m/9/7/bAA/4/m/4/9AGAGAAAA/8AAADAAAAAA/9/8/6/vAA//
  'the table''s meld-1: queen-of-hearts': /8/0AaAF/9/+AN/4Ae/zABAAAA/uAS/0AH/4AAAA/3AA/+AAAAAAAD/+/x/iAA//
  'the table''s meld-1: queen-of-spades': AGAX/yAJ/h/tAp/mAM/d/fAM/w/r/4/8Aq/p/0AG/V/1/j/4AFAH/qAE/2+3/y/3
  'the table''s meld-1: rank >= 1': /2AQBWANA+/2AaA7AeARBJ/3BGAnAD/EAS/qAAAFAZAE/l/zAD/7BOAZ/MANAD/z
  'the table''s meld-1: rank >= 10': /oAY/iAI/2/WAL/u+tAV+s/4/y/5AM/FAO/u/zAA+4AC/X/6/wAD/2AV/u/+AM/v
  'the table''s meld-1: rank >= 11': /g/3ABAI/v/0AJAA/yAO/A/6AAABAQ+1AO/sAMAM+r/+/g/1/8/9AK/2/v///7/6
  'the table''s meld-1: rank >= 12': /f++/gAK/n/sAW/0/wAH/HAOAD/h/8/xAM/vAN/x/cAIACAB/1/2/p/x/0AGAHAF
  'the table''s meld-1: rank >= 13': /7/A/uAC/z/y/2Aa/tAK/f/7AFAWAR/XAHAhAQ/4AHAGAQAJ/3/8AI/4/8BIAIAP
  'the table''s meld-1: rank >= 2': /mAPBAAVAgADAqA3/3ABAgABAnAe///YAl/bAE/4AL/7/a/4/x/9AhAO/RAM/6/1
  'the table''s meld-1: rank >= 3': /gAXAvAdAmAAAmAc/1ABAJ/1AGAXAJ/nAf/a/8/1AA/2/l//AA/8AXAY/VAR/9/m
  'the table''s meld-1: rank >= 4': /pAQAcARAeAJAXAF/2AAAH/5AJ/+AC/JAg/m/6//AB/7/4/7//AAABAK/WADAK/j
  'the table''s meld-1: rank >= 5': ABAaAIAYAqABAT///TAN/yAC/5AM/j/QAS/v/7AI/+/3/o///8///qAG/YAc/+/j
  'the table''s meld-1: rank >= 6': /4AVAXASAwAHAY/u/TAV/t/9AAAO/a+4Ad/y/4AH/n/y/m/8/v/3/wAN/WAdAK/V
  'the table''s meld-1: rank >= 7': /1ATAIAPA5AHAb/c/IAI/X/8/0/zAU+4AW/x/9/2/rAJ/q/0/2/2/kAa/4AHAA/b
  'the table''s meld-1: rank >= 8': /yAIAVAFA5/8AD/o+f///DAD/3/KAB+0AEAF/2AC/c/1/x/yAI/5/a///N/+/0/d
  'the table''s meld-1: rank >= 9': /sAS/9AEAl/u/9/r+iAi+h/+/6/V///LAF/q/8AB/H/7/G/z/3/6/1AH/TAJ/1/c
  'the table''s meld-1: seven-of-clubs': /4AJ/pAU/9/xAZ/IAA/4AJ/+/zAq/Z/4Av/X/9/2AOAI/0/3AD/5/6/6AJ/aAN/z
  'the table''s meld-1: seven-of-diamonds': AIAL//ADAL/2/w/8ARAnAJ/8ASAc/8/Z/x/9/+ABACAGAIAA/z/y/+/7AaA8/9//
  'the table''s meld-1: seven-of-hearts': ACAdAZAM/9/5Aa/j/y/1/qAC/3AI/vARAN/U/6/8/fAI/tAAAP/7/qAF/fABAB//
  'the table''s meld-1: seven-of-spades': AHAD//AJ/5AFAHAkA8ADAj/1ADAjAyAJAcAUAB/8ARALAZAP/y/5APAQAZ/w////
  'the table''s meld-1: six-of-clubs': ANAI/XAf/gACAk/6/g/u/rACAAAA/iAxArAE/5/yAN/1/V/0/5/+/5/7/OAhAM/2
  'the table''s meld-1: six-of-diamonds': /3ArAEAQ/gAJAp/e/p/tAHAN/oAB++/dAY/a/5/1/s/1+/ADAPAC/7/y/jBCAF/t
  'the table''s meld-1: six-of-hearts': AEAKANALAB/w/4AIATAP/s///1/5/1/9//ANAKAP/r/3Ac/0AD/7/9AA/5AgAA/5
  'the table''s meld-1: six-of-spades': AD/sAZAC/kANALAA/x/6/vABAJ/9/jAJAVAP/8/0AHAH/yAC///7AW/7/0AD/9/t
  'the table''s meld-1: suit 1': APAOAgAYAyAIAfAHAXAJ/h/5//AG/YABAPACAA/7AUAH/SAIAG/wAnAU/9AWAJ/3
  'the table''s meld-1: suit 2': ANAjAvAA/v/+AIAhAxAMAuAEAiAx/W/CAQ/8AD/1AY/x/B/0AH/3AhAVAHALAD/5
  'the table''s meld-1: suit 3': /OAE//AGAs/hAJAK/SAKAI/3A/+//3ABAG/NAC/4+n//AC/xAB/9AX/5+6/3ABAR
  'the table''s meld-1: suit 4': /+AbADAH/2AgAmA2AK/lAZAOAYA1AK/EAbACAJAGAh/4AC/6AG/9AyAMAD/7/1AN
  'the table''s meld-1: ten-of-clubs': AGAm/V/0AS/5/6/4/pAT/eAAAHAC/8/z/zAZAAAAAfAA/rAAAAAAANAMAk/5AA//
  'the table''s meld-1: ten-of-diamonds': AXAe/u/8/P/6AVAI/R/2/k/1/OASAPASAgAv/7ABAP/9AF/9/0AE+7AAAd/gAK/6
  'the table''s meld-1: ten-of-hearts': /oAu/v/9Al/u/r/r+PApAeAIAP/Q+4AD/7/uAF/yAK/5++ALAJAKARAC/u/8/0/y
  'the table''s meld-1: ten-of-spades': /7AN/fAJ/x/9AA/T/h/z/gAOAJ/1/gAJAE/3AMAK/8AL/4APAA/yAJAN/t/0AH/z
  'the table''s meld-1: three-of-clubs': /0AJAoARAcAJAJAoBI/+/4AA/rApAJAfAG/8AA/3/wAOAN/w/+/0Aj/7/xAqAOAP
  'the table''s meld-1: three-of-diamonds': AKADAh/sAp/0/xAIAbAVAw/1AlAp/v/j/4/2ABANAWAF/l/4ACAOAw/3AGAdAH//
  'the table''s meld-1: three-of-hearts': /x/c//AEAU/pAN/5AcAAApALAlAWAQASAg/1AO/4AAAPAIAHAK/7AP/4/+/xACAC
  'the table''s meld-1: three-of-spades': /5AH/1AKAC//AaAa/u/5APAAAAAzAE/zAQ/4AAAAAYAA//AAAAAA/r//Ac/9AAAA
  'the table''s meld-1: two-of-clubs': ACAAAPAF/jAEABAKAV/2A5AAAIAd/z/3AK/3AAAA/+AA/5AAAAAAAS/7/2/+AA/9
  'the table''s meld-1: two-of-diamonds': AF/nAt/mAAAS/MAYArA1A9AABkAj/5/g/NAJAAAAAbAA/pAAAAAABdACAKAJAAAE
  'the table''s meld-1: two-of-hearts': AD/8/xAC/O/5AFAP/y//AfAAAk/q///3AI/5AAAAAFAAAAAAAAAAAR/+AU/mAA/5
  'the table''s meld-1: two-of-spades': AE/7/9/6/8AP/4AZ/TAXAyAAA3ABAA/m/wAJAAAAAcAA/wAAAAAAAj//AF/8AAAD
  'the table''s meld-2: ace-of-clubs': AZ/FAA/0AGAc/dAlAJAoByAFBIAnA6/r/VAg/0AMAI/7AvAO/9AABFAGAo/TAB/+
  'the table''s meld-2: ace-of-diamonds': AO/0Am/tALAD/1AYAZAbAeAAA2AqAJ/7/oAYAAAAAFAAAEAAAAAAAuAMAgASAAAB
  'the table''s meld-2: ace-of-hearts': /7AOATAIAOABAI/9AJAEAcAAApAVAPACAFAEAAAAAFAAAXAAAAAAAqAC/z/+AA/+
  'the table''s meld-2: ace-of-spades': /8/wANAFAC///z/2/zAJAoAAAcAE/8/x/6AFAAAAAHAA/5AAAAAAApACANAIAA/+
  'the table''s meld-2: eight-of-clubs': /3AJ/yAH/d/9Af/w/k/vAYAA/w/S/9AQAY/6AAAA/hAAAOAAAAAA/fAF///7AA/9
  'the table''s meld-2: eight-of-diamonds': /3AZ/7AK/wAEAi/i/r/l/F/5/PAHAa/sAKAVAGAB/1/4AH/0ADAK/eAF/+Au/1AO
  'the table''s meld-2: eight-of-hearts': /4//AK/8AI/5/i/n/YAWBIAMAFAL/p/D/j/3/7AM/WADAG/4AEALAW/5AIAN/2/5
  'the table''s meld-2: eight-of-spades': AE/yAp/6/9AN/8AZ/5/5/mAK/uAU/5/jAJAl/5AGAAAPAFAM/0/y/r/3/rAHAKAF
  'the table''s meld-2: five-of-clubs': /6/vAcAI/p/4AI/4AD/z/m/8/7AE/pAKAU/fAE/0/5AK/8AF/5/8/u/yAP/eAH/w
  'the table''s meld-2: five-of-diamonds': /z/zA6AS/7/wAd/5Ab/a/jAI/o/+ATARAY/ZAKAF/xALAUAKAC/z/3/7/oAZ/xAG
  'the table''s meld-2: five-of-hearts': AEAYAGAY/z/wAjATA+/k/y/z/lASAT/WAn/V/7AL/7/xAYAI/5/3AGAM/d/s/2AD
  'the table''s meld-2: five-of-spades': /g/v/2/5AsAJAC/9AUAV/d/5AiAb/k/5/2/P/8/9/u/6AL/xAD/8Ah/+/1/8/8/8
  'the table''s meld-2: four-of-clubs': /9/o/v/9AaAeACAKAfAR/4AAAP///u/9AG/mAMAL/iAMAf/2/7AMAg//AH/xAPAB
  'the table''s meld-2: four-of-diamonds': AH/8/8AB/UARAVAVAkAdAo/2AMAN/6/4AV/x/4/2/m//AsAF/xAFAYAJAhAPAO/z
  'the table''s meld-2: four-of-hearts': /4/1/1AF/7ALAV/2Aj/4AGACAS/8Ao/zALAG/7AAAJ/9Ai/x//AIAb//ARAJ/9AF
  'the table''s meld-2: four-of-spades': /x/5/ZABAiAd/x///fASAWACAPA9/o/4/5AMABAJAAADAHACAKAKAvAUAFA0//AG
  'the table''s meld-2: jack-of-clubs': ADAsAb/9/W/x/8/7AoAWAGAA/6AeAb/m/5AIAAAA/6AAAJAAAAAA/+//AfAEAAAA
  'the table''s meld-2: jack-of-diamonds': /7Ad/V/7AB/5/yAa/0AS/lAAABAV/m/l/1/5AAAAAFAA/qAAAAAA//AF/2AIAAAE
  'the table''s meld-2: jack-of-hearts': /8/jAM//AfAD/6/1/0AR/vAA//AJ/3///1/vAAAAALAA/9AAAAAAAHAF/yAWAA/+
  'the table''s meld-2: jack-of-spades': AB/y/r/rAB/4/rA2/kAgAQ/yAWA4/6/l/v/vAAAHAB/y/pAK/xAKAJACAi/qAB/0
  'the table''s meld-2: king-of-clubs': AB/rAGAGAiAD/3AEAGADADAA/6/m///u//AAAAAAAGAA/+AAAAAAAD/5/6/8AAAE
  'the table''s meld-2: king-of-diamonds': AIAM/kAI/uAIAJ/7/2/u/gAA/v/7/0/4AUAGAAAAAUAAAaAAAAAA/q/2AH/5AAAE
  'the table''s meld-2: king-of-spades': AM/9/2AF/r/9Ai/6/2/p/hAA/k/zAHAEAbARAAAAAeAAACAAAAAA/e/8AU/0AAAD
  'the table''s meld-2: nine-of-clubs': AEAM/iAQ/Q/zAc/G/K/v/xAA/t/A/AAGAM///1/+AFAH/RAH/xAG/s//AA/7ANAE
  'the table''s meld-2: nine-of-diamonds': AOAl/aAP/3ACAY/c+8/j+/AH/P/uAP/sAUAqAFAL//AEAFAF/z/2/a/7ADAXAHAL
  'the table''s meld-2: nine-of-hearts': /z/uAG/4AZ/8/3/f+0AA/lABAQ/I/M/n/4AaAJ/5AB/2/YAKAKAOAQARABAF/0AB
  'the table''s meld-2: nine-of-spades': AH/q/0/+Ag/8APAW/hAH/h/6AF/y/+/vAKAF/8AKAIAJ/sAC/9/1AN/x/mAmAF/6
  'the table''s meld-2: queen-of-clubs': ABAoAZAJ/5/7AT/r/x/v/CAA/e/N/7/nASACAAAA/uAA/wAAAAAA/kAF/wARAAAA
  'the table''s meld-2: queen-of-diamonds': /+/oAD/0AWAB/m/4//Ar/qAAAU/z/4/7/j/9AAAAAMAAAAAAAAAAAOAF/3AZAAAB
  'the table''s meld-2: queen-of-hearts': AB/U/3AA/vACAB/r/u/8/bAA/o/6/9ABACAAAAAA/6AA/8AAAAAA/4/+ADAOAA//
  'the table''s meld-2: queen-of-spades': ABAAAY///sAFATAD/e/2/2AA/1/zAG/3AUATAAAAABAA/oAAAAAA/XALARAGAAAC
  'the table''s meld-2: rank >= 1': /bAmBLAAAi/+ApAwApAWBCAEBDAyAI/FAd/P/8AE/0/6ADAG/7AFA7AV/m/9/+/u
  'the table''s meld-2: rank >= 10': AQ///+//AK/g/2ApAHAE/WAG/7/Y/Y/AAD/Z/5AJAMAF/9AK/3/9/8AQAN/4/9AD
  'the table''s meld-2: rank >= 11': AB/wAm/3AM/k/4AAAJAO/V/yAA/G/T/k/9/WAF/9AHAC/qAF/7AEAOAEAGAZAM/v
  'the table''s meld-2: rank >= 12': AQ/5AQASAE/+Ae/ZAH/1+8AO/4+A/eAPAY/lAK/7AQ/1/+AIAH/6/1/1/7AI/7/x
  'the table''s meld-2: rank >= 13': AdAC/o/5/0AJAG/mAlAD/t/3//+/ATAOAE/uAD/7AUAJA3AL/1/4AR/3AF/eALAI
  'the table''s meld-2: rank >= 2': /RAqA8ARAq//AoAfAYAFAg/9AnAl/y/aAa/N/6AG/yAD/h/+/1/+AkAP/EAA/9/v
  'the table''s meld-2: rank >= 3': /YA4AlAYAsALAnAoAR//AEAC/7AQ/r/ZAh+6AEAE/u/2/q/7AD/6AbAX/GAV/5/p
  'the table''s meld-2: rank >= 4': /aATAWAWAlAGAnAVAAAJ/o/7/zAe/n/UAn/L/0ACABAD/t/0/5/4AEAK/sAZ/+/2
  'the table''s meld-2: rank >= 5': /jAHAlAUAi/hAcAd/o/2/j/1/nAB/k++AW/T/3ACAR/7/k/2/z/7/4AD/iAZ/2/5
  'the table''s meld-2: rank >= 6': /iAPABAKAi/oAWAU+3AF/f/7/z/o/u/HAS/s/xAHAQ/6/Z/yAEAF/tAB/fAXAKAK
  'the table''s meld-2: rank >= 7': AEAR/5AHAR/VAIAD+2/7/U/0AC/f/Z+nAUAK/7/7AdAH+6/v/7AJ/iAE/6AiABAJ
  'the table''s meld-2: rank >= 8': /s/+ABABAb/UAQ//+v/3/a/z/z/G+++iAU/4/5AH/6AF/r/2AJ/2/u/+/wAeAMAG
  'the table''s meld-2: rank >= 9': ABAE/sAIAk+/AFAB/T/x+9AA/2/P/C+4/7/3/+ADAK/3/X/4AN/2AMAK/3AcAFAY
  'the table''s meld-2: seven-of-clubs': AK/i/h/s/9AJ/YADAFAzAkAMAk/e/1AH/oAPAC/9AUAN/d///x/2AbAJAVAb///y
  'the table''s meld-2: seven-of-diamonds': AMAX/sAP/2/5AJAUAU/5/0/3/8/yAs/tAPAM/2/0As/3/RANAAANADAK/4AKANAE
  'the table''s meld-2: seven-of-hearts': APAR/p/6/m/tADAQ/6/6AZANAKAD/u/q/+/+/y/7AN/3/Z/5AHABABABAU/dAJ/2
  'the table''s meld-2: seven-of-spades': /9AD/2AQAHAQAi/sAJ/n/F/+/0Ae/zAsAiAE///+AU/y/I/9AEAI/U/2/uAK/xAU
  'the table''s meld-2: six-of-clubs': /wAR/A/8/8/+Aa/n/k/z/2/1/lAE/vAPAR/W/3/7/rAN/yAEAB/6/mAR/r/uAA/8
  'the table''s meld-2: six-of-diamonds': /9/9AyACA5AU/0AeAUAkAS/7At/1Au/5/r/m/3AF/9AF/2AHAL/7A7AL/uAUANAI
  'the table''s meld-2: six-of-hearts': AIAb/5/8ALAQAQAi/5ATAn/0/vAWAn/g/4/1/8AJAF/7Ak/4AK/+AWANAIAT/2AF
  'the table''s meld-2: six-of-spades': /0AO/b/6AVATARAH/bAQ/S///l/2/iATAG/3/xAI/x//AOAE/3/2/LAGAA/1AH/4
  'the table''s meld-2: suit 1': /2/9AZAA/r/4AX/gAjADBXAAAu/X/x/lAO/dAJ/5/QACAA///vAJAvAQAM+//8/w
  'the table''s meld-2: suit 2': /8AYAfAKACASAnAVAuAE///3AnApAt/XAV/v/0AKAC/4AZAI/2/4Ag/9/wAqACAF
  'the table''s meld-2: suit 3': /n/8/8AEAb//AK/bAFADAn/6AVAR/q/PAa/nAH/9/u/3AGAD//ALAaAS/b/yAD/3
  'the table''s meld-2: suit 4': AAAcAF//AmA3AHBP/OAOAS/4A5BG/M/iAIAL/9AEAp/4/m/8/8AEAUAT/9AJ/4AO
  'the table''s meld-2: ten-of-clubs': /9A2ATAU/m/pAa/2AJ/j/pAA/mAKAD/2Am/oAAAA/1AAABAAAAAA/kAD/5/GAAAA
  'the table''s meld-2: ten-of-diamonds': /+Ap/XAM/q/5ArAH/s/X++AA/P/8AM/5Ak/4AAAA/wAAAEAAAAAA/EAJ/2/zAAAF
  'the table''s meld-2: ten-of-hearts': AD/d/5/3Aq/7/lAJ/jAZATAAAOAf/p/2/lAAAAAAAOAA/6AAAAAAAJ/9AL/nAA//
  'the table''s meld-2: ten-of-spades': AEAAAH/4AO/9/3A/AIAIAoAAAbAtAH/m/8/7AAAAANAA/0AAAAAAAS/9AJ/yAAAB
  'the table''s meld-2: three-of-clubs': //AUAD//AK/6/9ABAN//An/yAq/cAF/wAD/0/5AD/sAL/4AF/6/xAM/yAB/Z/+/8
  'the table''s meld-2: three-of-diamonds': AGAxAl/6/4ACADAWA0AXAVAIAbAI/pAJ/1/h/7/+/qAD/tABAG/2AQ/7ANAX/yAC
  'the table''s meld-2: three-of-hearts': AFA4/2//Aa/4//AHA5/z/vAHAK/2AJ/wAF/3AFAO/5AL/+/y/5ALAb/8/0AB/y/+
  'the table''s meld-2: three-of-spades': /8BZ/jAJ/4AOAIAPANADA0/3ABAA/GAJ/7/pAR/0AQAJ/8AJAJAJAJAD/QAk/z/8
  'the table''s meld-2: two-of-clubs': AP/S/sACAR//AMAEAoAZAf//BJACAH/MAEAKAC/1/vAH/xADAL/1A3/+APAJAA/9
  'the table''s meld-2: two-of-diamonds': AC/w/6/5/y/+AAALBCAeAnAPA/Ak/yANACAI/2APADAG/j/0AEAGAx/xAm/F/2/z
  'the table''s meld-2: two-of-hearts': /8AY/sAD/s/3AU/wAM/yAE/4ArAM/4/lATAR/xAGAU/5AI/4/4AO/8ACAJ/3AAAM
  'the table''s meld-2: two-of-spades': /1Az/7AU/1ANAQ/7AS/jAO/6Ak//AU/2ASAPAJ/6AHAK/2ALAE/6ATABAA/oAL/3
  'the table''s meld-3: four-of-diamonds': AA/t/T/8/wAJ//AAABAHAWAAAOAAAH/o/9AAAAAAABAA/1AAAAAAACABACAJAA//
  'the table''s meld-3: four-of-spades': AA/5/h/7/8ABAF/2AAAC/8AAAEAF///5//AAAAAAAAAAAAAAAAAA/+ADAF//AAAA
  'the table''s meld-3: rank >= 1': AcAaB4APBAAKAhAIAVAhA0AFBCAJAj/TAM/4AG/4Ad/+AP///uAHBMAQAMAsAG/v
  'the table''s meld-3: rank >= 10': AY/ZAB/6AEAK/o/5AQAV/WAA/0/rA3/a/uAIAAAA/5AAARAAAAAA/vAHABAZAAAF
  'the table''s meld-3: rank >= 11': AN/wAD/9AVAa/w/6AOAR/5AA/9/WAd/h/4/xAAAA/5AAASAAAAAA/2/9/3/7AAAE
  'the table''s meld-3: rank >= 12': AMAb/vAK/fACAV/yAU/q/YAA/j+5AQ//AY/zAAAA/uAA/xAAAAAA/WAI/1/YAAAA
  'the table''s meld-3: rank >= 13': AO/xAB/5/sAD/7AGAEAA/4AA/3/nAc/S/6//AAAA/nAA/yAAAAAA/rAA/v/3AAAE
  'the table''s meld-3: rank >= 2': AUARAtARAkAOAUANAkAUAy/1AaAbAS/rAeAQ/2//AEAB/8/+AA/xAb/+ABAR/9/m
  'the table''s meld-3: rank >= 3': /9ApA0ARAYAPAmAKAOABAWAEAcAIAP/yAq/wAMAHASAGAFAA///zAjAZ/z/9/y/z
  'the table''s meld-3: rank >= 4': ALAbAcAJARAJAi/y/zAE/V/yAC/sAZ/qAj/iAI/5AD/z/2/+AI/8AO/1AB/0AE/c
  'the table''s meld-3: rank >= 5': /zAjAdAVAYAFAu/r/Z/2/N/6/w/uABAJAj/fAN/+/4/0/3/9/2AAAL/6/s/2/5/o
  'the table''s meld-3: rank >= 6': /4AaAjAFAg/pAm/a/VAG/EAF/4/Z/1ATAT/aAK/y/XAB/4ABALAHAU///0/7/8/w
  'the table''s meld-3: rank >= 7': AAADAIAGAL/lAW/+/L/y/R/1/w/1AF/2APAB/0/2/WAAAF/6ADAF/7ADAPAHAN/h
  'the table''s meld-3: rank >= 8': /sAq/6AQAI/nAg/c/a/x+4AE/V/HAa/nAp/y/3/z/MACATAH/1AM/v/+/x/y/y/1
  'the table''s meld-3: rank >= 9': /9/8AE/v/6/2AA/l/4AS/A/3/u+5BV/V///8AKAFADABAR/9AF/7AJ/6AKAH/+/x
  'the table''s meld-3: seven-of-clubs': AA/9/SAE/1ABANAJAF/v/4AA/0AHACAMAMAAAAAAAEAA/+AAAAAA/w//AA/2AAAA
  'the table''s meld-3: six-of-clubs': AA/7/+AAANAK/5AD/8AA/0AAAGAHAA///7AAAAAAAPAAABAAAAAAAJ/5AA/9AAAA
  'the table''s meld-3: six-of-spades': AAANAC/9AJAE/9/7AAAD/4AA/2/9AA/9AAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAA
  'the table''s meld-3: suit 1': /3APAI/tAoAg/4ATA6AfAoADBGAbAZAR/p/m/vAOA0/4/lAB/3AHBAARANAqAK/8
  'the table''s meld-3: suit 2': AK//Aq//AHABAIAF/gAC/h/yAn/c/p/GACAnANADAVAF/zAM/y/6AY/x/zAb/3/s
  'the table''s meld-3: suit 3': AhAFAz/uAR/8AUAU/hAOA/AJ/oAoAQ/lAGAi/y/5AI/4AB/3AE/4/8AOAwAD/4AK
  'the table''s meld-3: suit 4': /9AXAgADAH/pAT/nBQ/wAk/+AI/+AQ/yAV/4AMAA/Y/1AYAKADACAQAEAYAQAN/8
  'the table''s phase >= 1': /9/xALAEAXAaAGARAEAaAeADAuAJ/7/7/7/0AB/4/7AE/9/5/2/5AtAVABAT/5AC
  'the table''s phase >= 2': +oBhABBaAS9qBZ/S+g/KAJ/4Az9H/eBbBW+z/+//+T/784/3/7//A0Ai9o+1//9h
  'the table''s phase >= 3': /sAn/kBAAB+uBS/F9++v+9/9/N/G+q/KBo/d/zAI/B/5+aAGAD///I/h/G/xAN/8
  'the table''s refusals >= 1': /d/3At/yAF/z/SAgBP/t/6AIATA1BG/3/kBAANAD/f/8Aj/2AAAHA7AZAP/QAIAJ
  'the table''s round >= 1': /9/xAPAHAYAVABAcABAdAWADAvAN/4/3AA/y/0ABAE/+AAADAD/9AvAXAEAN/8AD
  'the table''s round >= 10': /yBdAV/nAxAaAhAFBCAJ/w///6/s/5Al/oAwACAKAbAGBEALALAEBXAgA1+//4/j
  'the table''s round >= 11': /wAqAL/TAeAf/Z/+/7AQAZAEAKApAO/a/NAy/yAMAI/zA8/4/5/zA/ASBG/oAA/n
  'the table''s round >= 12': /+Am/9/ZAnAO/dAEAL/vBY/+AVAJ/tAD/sAhAC/yAE/5/n/xAEAEA7ALA4/IAI/0
  'the table''s round >= 13': //A4AQ/oAXAZAJ/x/2AJAoAFAO/3AKAp//A0AFAJ///1/7/2AP/xAxAdAK/hADAA
  'the table''s round >= 14': AHAG//ANAX/wAgAB/zACAW/9AI/r/lAqAcAA/7AO/+/0/U/8//ANABAH/l/jAG/1
  'the table''s round >= 15': AAARAC/3///1ATAAAA/0/zAA/8/5AAAGAG//AAAA/+AAAIAAAAAA/zAOABAAAA//
  'the table''s round >= 2': AK/SAU/5AHBE/vACAKAtAeADAcANAT/w/t/7AE/6/+//AV/9AB/6AW//AMAd/6AJ
  'the table''s round >= 3': ARAP/x/9ACAq/3/wAKAZAZ/9ACAHAJ/w/xAT/4/8Ar/8/+/+/2/8AOAO/tAa/8AO
  'the table''s round >= 4': AaANAP/4AEAZ/8/E/5AmAX/4/tANAV/O/sAR/6AE/4/3/6AF/1/8ALAKAV/6/9/8
  'the table''s round >= 5': /5An/rAS/dAcAF/QAGA1Am/3/VAZAn/TAG///0AF/P/8Ah/5/7/5/+AQ/1AL/9AB
  'the table''s round >= 6': /bA/AAAS/5AY/nADAvAWAr/x/fAiA4/UANBU/8/8Ai/5AoACAG/7AuAgAPAp/4AO
  'the table''s round >= 7': /YA2AUAJAKADAEAdBy/8AD///jAS/YAb//AvAB/8AG/1A5/y/1/9AwAcAZBAADA2
  'the table''s round >= 8': AAAy/z/zAbAL/dA4B5AyA7AI/2/Z/r/+/xANAJ/0AiAEAtAIAEAABR/9BFA7/4AM
  'the table''s round >= 9': /ZBVABAAA3ABAX/sADAhAz/9AO+1+5AnAD/KAG/0+3//AJAJAC/yBhACAp/6/4/k
  'the table''s turns-taken >= 1': BLx//+7rAHAu02B++4LXBw/2ABDM/k6x0cC+/7ACBCACA5/y/9/9AxAHGMJm/8Aa
  'top of the table''s discard: ace-of-clubs': AE/y/4/6AJ/4/qARAI/xAPAAAGAb/GAL/9/+AAAAAPAAAJAAAAAAAIAJAIAXAA/z
  'top of the table''s discard: ace-of-diamonds': AO/sACAC/0/+/0//Av/3AdAAAM///9/z/xANAAAAAIAAAKAAAAAAAC/6AQALAA/2
  'top of the table''s discard: ace-of-spades': /2ALAiACAEAF/9/7ANAEAEAA/+/kAPAC/5/yAAAAALAAADAAAAAA/9AI/6/6AA/z
  'top of the table''s discard: eight-of-clubs': /5/f/sAA/7AlABAkABAfAU////AKAKAD/rAg/7//A9/yBFAO/2ANAD/9A6/vAHAk
  'top of the table''s discard: eight-of-diamonds': /8/i/w/x/2Al/hALACAzAV/2ALAA/8/K/T/8AJ/9AM/+Ag/4/4/3/3ACAtApAOAl
  'top of the table''s discard: eight-of-hearts': AM/V/1/uAQBB/EAKA3A/BgABABA6Ap+8+7/k/+AC/uAFAW/x/7/2/2AGBXBEAEAK
  'top of the table''s discard: eight-of-spades': AN/2/2/t/5AA/6ATAv/tAUAE/ZBHAO/NAWAX/9/zAV/yAsAHAMAJANAMAaAuABAd
  'top of the table''s discard: five-of-clubs': AFAV/4AD/v/t/w/5/oAI/eAG/yAM/TAE/1/d///+AR/8AKAIAJ/0/q/z/8AY/7AT
  'top of the table''s discard: five-of-diamonds': /3AB/e/6AFALACAXApAAADAM/pBEAi/+/7AG/8AF/hALAKAAAJ/yAA/1ABAQ/9AT
  'top of the table''s discard: five-of-hearts': Ad/MAd/uASAN/pAbAF/gAz/yAnA7BM/d/fAJ/xAKAYAGA2/4/4/zA0AA/6AEAF/n
  'top of the table''s discard: five-of-spades': AY/4AF/wAZAK/cAbBUA6AV/xBKAg/pAd/e/0/xAL/z/8/z/1AMAJBN/1AeASAG/6
  'top of the table''s discard: four-of-clubs': AG/v///1AHAT/kAPAQ/9AQAK/0/0AQAJ/vAiAF/5AMAG/z/7AO/2/tADABAO/8/4
  'top of the table''s discard: four-of-diamonds': /y/6/+AIAO//AX/4/h/R/lAG/rAUAC/yAu/k/2/6/1AD/n/+AHAA/b/9/RAK/x/7
  'top of the table''s discard: four-of-hearts': ACAjAF/8/fAX///3/LAM/kAC/MBRAF/Z/vAhAD/5/5/7/9/9/6/x+//yALAsANAK
  'top of the table''s discard: four-of-spades': /r/P/w/rAM/0/fAE/0A2AI/5As/nAG/1/e/gAMAL/7/8/3ALAD/4AV//AUAYAI/u
  'top of the table''s discard: jack-of-clubs': Ar/W/wARAC/lAGAAAl/w/W/1/0+yApATAF/g/zAOAe///j/z/yAC/uAD/hAUAM/3
  'top of the table''s discard: jack-of-diamonds': AI/O/7/v///y/s/uAO/+/bAJAC/X/eAm/6/z/9/5/3AEAY/8AC///8/5/4/y/z/l
  'top of the table''s discard: jack-of-hearts': /4/v/t/+AEAQAK/e/HAqAb/1AG/4/nAT/m/y/9AB/vAP+xAK/zAKAG/yAMAn/4/D
  'top of the table''s discard: jack-of-spades': AV/gAH/4AH/+AF/1/dAx/hAHADAt//AlABADAJ/9/zABALAGAI/9/1AHAQ/v/9/k
  'top of the table''s discard: king-of-clubs': /4AX/u///8AX/s/OA1Ax/bAD/sAWAfAE/z/tAAACABAO/s/+/zAMAWAJ/0A3AE/5
  'top of the table''s discard: king-of-diamonds': AG/GAP/8AM/yAQ/5/b/q/z/2AU/n/rAQAc/wADAN/2/8/+AC/9ABAFAV/j++/6AQ
  'top of the table''s discard: king-of-hearts': /m/tAB/z/7AE/sAcALAY+0AN/pAsAW/u/+Aa/7/zAzAB/2AN/9/+/YANAZAt/1AM
  'top of the table''s discard: king-of-spades': Ak/r/1AXAR/lA7AU/5/t/2AGALBE/5ARAiAE/7/+AV/5/g/9AO/1/0/5ADBK/1/6
  'top of the table''s discard: nine-of-clubs': Al/X///iAfAs/sAvAdA1ACAJAT/+BKAJ/TBK/3AIAbAEBYAB/6/z/0ACAi/9AEAO
  'top of the table''s discard: nine-of-diamonds': Af+sAQ/8/eAv/6AO/DAn/2AE/yAUAF/F/yAg/3AFAE/7ASAIAA/6/N/2AtATADAE
  'top of the table''s discard: nine-of-hearts': AEAA/UAH/9AeAIAaA/As/5ACAE/u/NAK/XALAO/0AFAJBJAB/3/6AV/oAnAP/3Ad
  'top of the table''s discard: nine-of-spades': /3/5/y/+/8/7AQAG/tAC/qAKACAT/w/2AJAWAJAEAv/x/oACAFAC/zAHAx/jAGAg
  'top of the table''s discard: queen-of-clubs': /hAs/x/9AJAS/kAFAWAf/l/0/hAP/z/p/0Ac/0AH/g/1A9ABAJ/2/yAJACAFAE/1
  'top of the table''s discard: queen-of-diamonds': /tAU/t/3AaAS/m/g/XBKAc/+/hAB/i/E/DAM/5AC/q/3ABAAAFAP/b/4/3Az/0AM
  'top of the table''s discard: queen-of-hearts': AB/i/8//AJ/8AFAWAn/fAP/3/nARAH/w/s/lAAAHAY/6/+ALAD/x/7/w/6/3/7/5
  'top of the table''s discard: queen-of-spades': AJ/aAI/5/4/oABAYAhAe/k/0/7ApAeAL/r/9/7AK/uAEAwAJ/2///z/8ASAOADAC
  'top of the table''s discard: rank >= 1': /9/rAE//AYAX/+AT//AgAb/1AlAN/5/7AB/z/2AFAH/+/+ABAC/5AsAMAHATADAC
  'top of the table''s discard: rank >= 10': ATAK/gALAn/sAS/F/RAT/n/z/t/W/1AoAX/9/1/9/oAJ/YAI/5/5AEAH/O/7///m
  'top of the table''s discard: rank >= 11': /9AS/RAPAz+8AT/S/0AV+6/3/U/7ALAsAQ/q/+AL/vAG/N/6/+///g/8/VAEAF/X
  'top of the table''s discard: rank >= 12': /bAj/KAOAS/nAQ/lAIAa+k/7/ZBEAZ/pAB/8/4/3/0/0/yAI/9AM/e/u/dAjAC/9
  'top of the table''s discard: rank >= 13': AC///2AJAb/3Ae/4/+/4+aACAGBJAVAmAkAHAL/2AT/5/CABAK//AA/4/bAuAGAF
  'top of the table''s discard: rank >= 2': /7/i/s/7AHAm/6Ae/4ApAU/8AaAaAJ/w/sAG/0/5AE/3AKAD/1ACAkARALAS/3AK
  'top of the table''s discard: rank >= 3': /4/w/r/4AHAk/tAoAKAtAVABAiAmAY/m/rAU/0ACAI/6AcAB/6/5AZAHACAWABAU
  'top of the table''s discard: rank >= 4': AD/d/a/k//A0/gAwAcAtAz/2BDBAAS/o/RALACADAa/7AmADAB/0Aj//AaAd/4AY
  'top of the table''s discard: rank >= 5': AM/X/T/q/7Ay/cAtA1A3As/5BNA2An/o/dAP/8ABAe/2BF/7/6/5BOABAjAU/5Ab
  'top of the table''s discard: rank >= 6': AL/e/B/l/0A9/bAjAuA/Ax/4A+AlAJ/h/VAZ/7ADAh/6BL/3/4/0Ax//AlASAAAe
  'top of the table''s discard: rank >= 7': AU/t/t/5AfAy/xAGA7A4A1/5ATAhAl/i/xAT/1/4Ae/2A7/3/8/3/+/2AYAK//A3
  'top of the table''s discard: rank >= 8': A0/k/A/0AiAm/w/yAQAxAj/6/4AY/w/3/9AZAD/4AcACAz/9ABAA/iAFAUADAEA1
  'top of the table''s discard: rank >= 9': Am/x/FALALAOAE/W/0Av/5/5/s/k/eAMANAe/+/8AIAHADAGAAAA/bAJ/r/2/7AX
  'top of the table''s discard: seven-of-clubs': /u/t/////+Ac/zAjBIAi/x/8AVAXAd/o/kAGAF/6/b///UADAO/yAjARAbBJAKAG
  'top of the table''s discard: seven-of-diamonds': /4AUA0AL/vAH/lAFA5/6/M/6AFAEBR/r/QAB/5/9Ai/2AW/x/+/4/n/4AiAU/y/+
  'top of the table''s discard: seven-of-hearts': /6/kAU/yAPAd/xBBA5/+ALAIAq/wAa/I/yAEAP/7AbAB/+/yAKAJAMADBCANAAAB
  'top of the table''s discard: seven-of-spades': /2/o/mAHAUAG/jAEAL/+AUACAEBNAK/R/P/7/6AEAmABBTAFAI/0AVAKAhAEAEAF
  'top of the table''s discard: six-of-clubs': Ar/h/w/3/OA1/lAkAlATA1AMAJBG/4/7/zBL/y/3BYAJAJ/yAJAD/r//A3AW/+/8
  'top of the table''s discard: six-of-diamonds': AK/g/b/r/8AF/ZAS/+BJA2ACAuAC/C/1/TArAE/yAXABA1/6AE/xAzAHAT/xAEAH
  'top of the table''s discard: six-of-hearts': /k/2/u/k/z/o/VAg/aAk+3/0AVAY+//a/c/cAJAG/2/+/9/yAB/5A+AGASAkAI/v
  'top of the table''s discard: six-of-spades': /u/f/t/x/dAS/l///zAj/FAD/kAEBB/m/S/l/y/9AP/+BRAL/7/z/t//AGAs/9/7
  'top of the table''s discard: suit 1': APAX/B/z/4Be/KAqBrAXAAAH/r/b/hAa/qBH/9/9BR/5AX/3/1AEAGAUA3A2ABAi
  'top of the table''s discard: suit 2': /2/jAa/5AdAR/+AH/QApAnAIAP/W/1/n/n/e/8AL++/3Ae/1/5/xAI/0/f/lAIAC
  'top of the table''s discard: suit 3': /p/+AO/+ADAd/0/w/7AbAh/8AOAs/d/K/v/9ABADAK/8/uAG/1//ARAMAyAKAH/v
  'top of the table''s discard: suit 4': Ae/J/r//AK/jAJ//ARAt/X/4A5BbAs/zAE/O/0AJAJAIAM/2/2/4BJ//AQAfABAG
  'top of the table''s discard: ten-of-clubs': Af/z/h/1/2BF/jAmBS/vAB/7AP/XAB/o/cAZAGAAAi/y/5APADABAZ/1Ap/5ADAe
  'top of the table''s discard: ten-of-diamonds': Ai/8AX/z/xAy/+/6/+AZAV//AR/Z+vAIAG/aAHAH/6/9/oAG/y/5AQ/x/7AmABAB
  'top of the table''s discard: ten-of-hearts': /3/1AYAK/6/6/9/j/W/9ANAK/0/6/j/XAUA//3AM/fAKAT/8/8/2/gAJ/3/x/yAL
  'top of the table''s discard: ten-of-spades': AL/h///6/+/9/Z/o/+AP/9/6AF/1AZ/uAG/4ANAKAHAMAL/7ACAMASAN/nAX/9/8
  'top of the table''s discard: three-of-clubs': /2AA/0AR/1AEAP/r/M/5ABAA/x/n/nACAkANAAAAAAAA/IAAAAAA/o//AUAFAAAM
  'top of the table''s discard: three-of-diamonds': AD/zAAAGAn/lAO/7/l/9/uAAAW/vA3AFACARAAAA/8AAAMAAAAAAAfAE/3//AAAA
  'top of the table''s discard: three-of-hearts': ACAT/mAF/dADAZ/2/mAD/PAA/b/i/c/1AYADAAAA//AAAAAAAAAA/pAHAI/vAA/+
  'top of the table''s discard: three-of-spades': /4/r/kAB/xAY/v/r/YAy/PAA/l/5/U/U/v/wAAAA/zAA/hAAAAAA/O/5/yA4AA/6
  'top of the table''s discard: two-of-clubs': AD/iAAABAJAM/p/Y/iAqAGAA/z/Q+t/v/u/tAAAAAOAA/hAAAAAA/9AEAIAdAA/7
  'top of the table''s discard: two-of-diamonds': /1/4AH/+/2AGAP/7AEAU/sAA/4AD/2/1/3/OAAAA/wAAAXAAAAAA/vAKAoACAAAN
  'top of the table''s discard: two-of-hearts': /1/9/5AB/xAVAE/+AHAR/7AA/pAQ/1AC/9/nAAAAADAA/3AAAAAA//AG/+AgAA/9
  'top of the table''s discard: two-of-spades': AT/I/zAD/xAK/8AZ/1AMAPAAABAZAzAO/9ANAAAAACAA/xAAAAAAAM//AXAEAAAE
  'top of the table''s meld-1: nine-of-clubs': AAAGAE/9ADAB/zADAAAM/+AAAHABAA///1AAAAAAAAAAAAAAAAAAAIACAAALAAAA
  'top of the table''s meld-1: rank >= 1': ABAGAZAUAfAOAwAnAhAPBE/0A4A7/+/qAh/5AP/3/+//AA/5/zAKA/AH/v/j/6/2
  'top of the table''s meld-1: rank >= 10': AE/hAJ/pAX/7/fAO/7A6/rAOAqAc/8/Q/T/y/0/9/gAHAD/yALAIApAF/xAC/8/z
  'top of the table''s meld-1: rank >= 11': /+/g///////4AGAWAhAWALABAPAUAM/K/8/nAIAE/S/1/wAG/7AIAc/9/9AAAN/8
  'top of the table''s meld-1: rank >= 12': /5+6/q/7/9AD/yALAeAE/7ALAbAWAQ/vAJ/t/3/0/VACAG/4ADAF/9/uAG/b/6AC
  'top of the table''s meld-1: rank >= 13': /2/M/vADAMAB/7AI/bAD/lAAATAb/wAC/+/1//AA/xAAAGAAAAAAAH/x/7AhAA//
  'top of the table''s meld-1: rank >= 2': /8AV/uAeAEAKA5AV///7Ad/0ASAn/j/uA0/bALAF/7/2/2/8/4AGAU///r/hAK/z
  'top of the table''s meld-1: rank >= 3': /rAS/9AMAG/2AkANAD/8AG/0/5Ae/8/xAk/i/4/8/2/0///zAE/xAL/u/w/fAE/7
  'top of the table''s meld-1: rank >= 4': /yAXAEAZARAFASAM/2ADAAAE/6AaAk/gAS/l/z/zAFALAd/6/1/5AbAA/e/kAA/q
  'top of the table''s meld-1: rank >= 5': /qAH/wAM/2AL/9AW/PAQAJ/0AEAg/q/iAM/cAK/1AGAG/zAK/xAK/v///5AFAM/1
  'top of the table''s meld-1: rank >= 6': /tAu/jAaAcAKAd/k/RAA/lAL/vAK/M/nAh/e/y/4/q/6/8/3ABAB/6/5/NAI/y/y
  'top of the table''s meld-1: rank >= 7': /3A0/qAXAjAZAI/m/NAW/aAN/zAJ/v/lAW/g/9/0/hAM/2/4/1AK/mAB/fAF/5/y
  'top of the table''s meld-1: rank >= 8': /9/1//AEAwAK/1/x/EAV/v/7AV/y/n/N/5/yAHAF/yAL/v/2AIADAi///tAg/5AG
  'top of the table''s meld-1: rank >= 9': /5/4AM/uAqAQ/x/i/aAU+8/2AEAB/5/I/o/wAB/+/gAE/9/y/1/9ATAD/mAcAA/3
  'top of the table''s meld-1: seven-of-clubs': ADAF/ZAZ/tAFAr/x/x/P/DAA/R/nAaAVA0/9AAAAAAAA/4AAAAAA/XAB/5/cAAAA
  'top of the table''s meld-1: six-of-hearts': AAAH/3AB/6ADAJ//AA/3ABAA/7ADAAACAHAAAAAA/4AAAAAAAAAA/9/////2AAAA
  'top of the table''s meld-1: suit 1': ARACAIAG/y/3AiAUAf///p/z/2Am/gAXAm//AM/9APAH/u/8AFAIATADACAC/6AR
  'top of the table''s meld-1: suit 2': ABAmAPAG/7Ag/0/6/+AhACACAr/1/I/tAA/UAHAG/nAI/cAA/xAKAg/+/8//AG/0
  'top of the table''s meld-1: suit 3': /vAH/1AGAK/rASATANAHBhANAzAiAY/cAIAAAIAE/X/8AO/4/5/2Ac/wAMAB/5AE
  'top of the table''s meld-1: suit 4': AE/k/1AHAKAXAQAcAz/7/y/3/yAUA1/qAKAfAA/5Ap/+AlAB/4AIAsAK/r/o/2/7
  'top of the table''s meld-2: four-of-diamonds': AAAM/5/+/2/9/9ACAAAEAGAAAG/8AA/7/8AAAAAA//AAAAAAAAAAAF/+AAAOAAAA
  'top of the table''s meld-2: rank >= 1': /oAeAbAHAZATAgAhAY/1A6/7A1A2/2/gAz/oAK/6/w/4/+AF/6AAA8AT/o/lAI/7
  'top of the table''s meld-2: rank >= 10': AM/d/k/V/+AB/PBGAZBBAr/1A/AK/2/H/AAAALAGATAGAO/yAGAEBJADA4AX/5/x
  'top of the table''s meld-2: rank >= 11': AA/cAL/7AK/7/WAc/0A9AGABAy/g/u/e/PAK/+AI/3/9AA/z/2ALAwAAAjAb/8/u
  'top of the table''s meld-2: rank >= 12': AI/k/+AC/9/3AV/5///1/MAA/f/G/X/2AS/yAAAAAFAA/1AAAAAA/rAG/8ABAAAB
  'top of the table''s meld-2: rank >= 13': AGAC/oABAVABAB/3AMAE/qAA/5/O/4/5AB/zAAAAAUAAADAAAAAAAO/9ABAJAAAC
  'top of the table''s meld-2: rank >= 2': /jA3/wAbAG/+AyAPAC/nAcAFAGAZ/j/xAw/JAO/9/2AB/i/6ACAJAVAG/L/ZAE/4
  'top of the table''s meld-2: rank >= 3': /sAk/9ALALAFAmAWAMABAK/2/9AD/y/2Ac/R/6AC/4AH/8AFAE/7ACAU/Q/0/+/3
  'top of the table''s meld-2: rank >= 4': /zAZ/tAc/tAFAuAF/8/2/3AC/xAW/c/qAo/SAI/7/0AI/o/+/1AA/t/6/f/2/2/1
  'top of the table''s meld-2: rank >= 5': /3/8AKAIANAFAKAf/wAR/mAN/3AR/s/YAS/dAD/9/0/3/a/3AJAD/3/0/cAC/1/2
  'top of the table''s meld-2: rank >= 6': /+AD/4AOAU/1AEAZ/XAE/3AK/8/6/m/oAc/1AHAEAOAE+zAKABABAIAC/kAJ/5AJ
  'top of the table''s meld-2: rank >= 7': /yAH/eAY/5/jAXAJ/IAF/k/6/6/q+8/tAX/7/8/2AK/0+8AJ/2AL/8/2/G/8ACAD
  'top of the table''s meld-2: rank >= 8': ABAk/5/+/3/yAH/s/i/9/r/6/p/O/N/UAT/wAMAL/dAI/o/0/0AIAA/w///0AB/5
  'top of the table''s meld-2: rank >= 9': /5AR/+/4Am/f/fAY/tAb/zABAY/m/S/J/p/xAHAC/9/6/v/yAEAAAoAMAnAKAI/3
  'top of the table''s meld-2: suit 1': AG/7/gAR/l/1AY/d/4/yAU/0AL/oAE/xAPAHAM/6/+AM/hAJAA///xADAc/RAE//
  'top of the table''s meld-2: suit 2': AGAFAXAL/2ABAWAIBPAPAP/5AoAWAu/wAN/q/3/9/9AJAGABAHAGAwAQAI/o/+AB
  'top of the table''s meld-2: suit 3': /2AX/gAAAWAOAZAN/u/2/6/9AAAa/n/zAK/qAEAJ/0AKAR/+/1ADAX/7/jAW/9/r
  'top of the table''s meld-2: suit 4': /3An/9ACA4AMARAu/z/+////AiAR/s/tATAYAF/2AQ/z/1AF/6AFAZAAAF/8ADAP
  'top of the table''s meld-3: rank >= 1': AAAYAsAPAQAFAtASAgAHAg/7AbAEAK/wAiAE/8AEATAFADADAAADAiAY/zAP/x//
  'top of the table''s meld-3: rank >= 10': AD/1/WAH/5AEAV/5/3/n/KAA/l/2AL/3AW/3AAAAAGAAAGAAAAAA/fAI/x/3AA/+
  'top of the table''s meld-3: rank >= 11': AA/3/t/9AFALAAAKAOAH/zAA/+/7/9/9///+AAAAAOAAAIAAAAAA/4ABAA/8AAAA
  'top of the table''s meld-3: rank >= 2': AQ/+/4AYABAOAwAUAb/pAIAN/3/7/5/6A2AB/3/yAI/0/7/zAH/8/4/8/7/s/0/s
  'top of the table''s meld-3: rank >= 3': AJAcAFAE/4AIAjARAS/8/5/3/5AIAL/8Ap/xAOAGAN/1/xAC/0/8/1AS/2/1AD/v
  'top of the table''s meld-3: rank >= 4': /z/8ACAL/7AMAu/0/l/0/SAA/f/u/3/6AhADAJAIAG/0/h/0AH/4/sAH/yAJ/9AB
  'top of the table''s meld-3: rank >= 5': /2AY/vAJ/6//Au/q/h/p+4/6/L/l/MAZA5/z/4AFAF/9/9/z/4AC/f/9/h/4/3/8
  'top of the table''s meld-3: rank >= 6': /2AD/4APAF/yAX/v/j/3/R/6/Y/q/rAYAh/jAB/z/wAKAAAFALAF/6AO/l/+/y/3
  'top of the table''s meld-3: rank >= 7': ADAH/v///x/tAfAI/U/y/YAL/y/rAAAEAh/+/5AG/vAG/5AH/8AM/vAFAGAB/0/5
  'top of the table''s meld-3: rank >= 8': //AJ/3/+AA/9AF///dAA/CAA/q/rAC/3//////AA/1AAAEAAAAAA/3AEAJAYAA//
  'top of the table''s meld-3: rank >= 9': ADAI/nADAAABAS/2/e/w+6AA/h/MAK/3AK/4//AAAFAAABAAAAAA/kAK/3AIAA//
  'top of the table''s meld-3: suit 1': /zAH/uAFAcAIAK/+/o/5AMADABAFANALAC/r/4/4AVAK/M/7ALAIAS/6/+Ac/2AA
  'top of the table''s meld-3: suit 2': AXAD/OAP/g//Ar/l/c/Q/NAP/e/z/JAUAwAO/+AM/2/y/3/3ALAC/Y/6/wAHAGAG
  'top of the table''s meld-3: suit 3': AEAZAh/4AU/yADAH/4/4AYAA/zAT/z/fAEAEAAAA/5AAAaAAAAAAABAE/+/SAA/6
  'top of the table''s meld-3: suit 4': AAAIAXADAF/7AK//AuAE/3AAAP/kAT/6AGAPABAAADAA/5AAAAAAAYALARAQAA/+
  'turn >= 1': /8/uAF/7AQAaAHAS/6AcAf/3AwAN/4ABAB/zACAD/8ADAAAD/2ABAsAQAGAQAGAF
  'turn >= 10': /rAU/zAo/9ADAh/J/z/wAiADAL/+/yAXAv/pAA/5/t/3AJAA/6//AJAR/u/0/4AM
  'turn >= 11': /p/6/rAb/+AVAj/R/2/yAc/2AHAG/sAPAo/3AA/+/q/2AM/6/7ABADAS/2/uAFAJ
  'turn >= 112': /1Ao/uAz/9/jAB/4AG/Q/n/9/rAkBHAhBQBHAAALALAF/fAH/1/9ATAw/oBXADAL
  'turn >= 12': /4/3/iAg/7AUAg/T/s/9AV/2AAAG/wAGAg/tAB/4/tADAK/4/9/2/7AR/7/7/+AQ
  'turn >= 128': ADBf/yAt/+/QAZANBW+7AOAIAVAJ/4BCBEAWAB///tAKAYAD/7AGA6Ad/vBY/5AK
  'turn >= 13': /8/x/uAh/rAfAk/I/yADATAE/+AI/zABAi/z/7AF/rAFAA/3/1/+/5AU/7/7ACAH
  'turn >= 14': /7/1/lAZ/tAbAa/Z/rABAY/7/8AM/9ADAX/v///6/h/8AK/8/3/0/zAd/z/3/+AO
  'turn >= 15': /+/1/mAh/jAdAV/a/s/4AF/6/1AH/uAFAg/w/3AA/d/6AI///8/3/qAW/y/5AFAD
  'turn >= 16': AF/z/mAm/jAcAh/h/f/7///2/xAH/pAMAl/u/6/6/c/8AB/4/6/8/0AS/x/sAAAA
  'turn >= 160': /nBdAS/1AfAcAr/aAe/tAGAD/d/e/rAVAB/S/3/5/Z/7ArALAFAFA5AU/5A8/7/E
  'turn >= 192': /QBn/k/x/r/pAp/EAf/5AIAA+8/rABAVAG/CAAAG/b/0BQ/0AIAHAAAFAq/W/4/R
  'turn >= 2': /i/7AHAJAXAMAMAK/vAWAc/6AqAB/1AF/7/1///5/0AF/k/2AB/8AxAM/wAEAD//
  'turn >= 20': AP/l/tAc/vAjAr/2/n/1/4AA/6AZAAAtAw/5/9AG/cAA/9AC/6/5/3AT/1/QAGAT
  'turn >= 224': AHBR/v/qAfAGAlAB/D/bAaAGANAc/aAbAX/X/yAE/8AF/U/xAJAIApAdAG+s/8/i
  'turn >= 24': ///4/0Am/nAcA1AA/s/jAEACABAb/8A7A7ABAB/7/yAD/j/8/3/4/3AY/0++AAAU
  'turn >= 256': ACAf/uAKAPAM/3AB/lAFAZAIADAD/2AhAXAY/6AHAB/6AR/z/zAHAP/1AK/Z/0/+
  'turn >= 28': AL/8AcAhAIAkAm/6/f/t/+/8AUANAGAuAdAAAGAE/1AF/m/7/2ACAIAT/1/c/3AQ
  'turn >= 3': /OATAGAbAQ/nAR/y/qALAi/9Ay/w/5AMAI/e/5/5/k/8/e/1/9//AtAS/f/1AC/5
  'turn >= 32': AAAEAOAUAEAkAX/h/zAF/6/8AKAOAfAPAN/qAB/5/5AD/t/9AE/1ARAM/1/vAFAK
  'turn >= 320': AA/2AB/6/7/8AH/+AG/7AEAAAD/uAAABACAUAAAA/8AA/2AAAAAA/wAG/6/8AA/6
  'turn >= 4': +7AmALAkAN/WAm/r/VAGAR//Aj/m/6AgAb/g/6/7/f/3/LAA/6/1AoAS/F/m/4/3
  'turn >= 40': AMAD/+ANAJAQAI/X/UACAdADAIAbAgAG/+AA/9AB/b/7/kAEABAAAPAJ/Z/uAG/v
  'turn >= 48': AtAk/+AP/9ALAA/Q/QACAWAD/7AFAg/9AGAq/+AD/t/6/bADACAEAFAX/Q/0AB/4
  'turn >= 5': +7A0ADAzAJ/QAj/R/Y/yAJ/6Aa/U/4AlAl/V/1AB/iAF/J/7/9/3AeAZ/Q/rAF/0
  'turn >= 56': AeAu/7AQAPADAB/l/jALAL/3AX/+AO/yAJAwAD/+/W/6/KAC/9/+APAO/R/+AB/q
  'turn >= 6': /LAlAFAo/0/cAu+9/a/2AE/3AX/i/1AiAh/a/8AC/X/9/aAD/+/1ASAY/a/t/4/9
  'turn >= 64': AJAu/yAhAgAAAh/T/WACAKAD/z/i/+AMAUAr/6AE/x/7/Z/9AC/2ASAJ/V/+/2/x
  'turn >= 7': /SAn/6Aw/x/rAq++/M/0AA//AJ/i/6APAs/gAD/6/b/8/h/6AD/3AMAZ/k/m/6AG
  'turn >= 8': /bAjAEAt/0/sAh+//o/oAOAAAQ/m/zAaAu/k/9/+/h/6/yAC/5/3AIAX/r/1AG/+
  'turn >= 80': /2AqAPATAE/nAX/c/TAKAeABAC//AW/pATAa/8///pACAb///5ADAqAg/vAZAD/q
  'turn >= 9': /uAG/7Aj/8ADAh/T/r/vAQAAAU/x/xATAn/sAB/4/pAFAK/9AA/9AUAT/s/u/3AO
  'turn >= 96': +/AyAKAz/6/2AU/O/6/r/rAG/Z/4AiATAzAsACAI/yAH/x/2/7/4AQAX/lAZ///u
