# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '948fa35d3e94eca4'
seed: 0
rounds: 20
games: 27589
distance: 0
score: 52
optimism: 102
checksum: 3691074172
weights:
  '(chance)': AC5UDW/5CNCY92ARAfBZC4CPDG/i+Y9j+iBQBoAf7EBCAvAl/gCQAz+r+y4cAF/7
  '(gain)': +n8bDP/dATAM+VCLBEDSDDCeDbBjCk9l9rCFBp/3/x/HCT/c+4+7CT+6Cj/KAG+w
  '(hint)': 0M1tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': +c1a+R/4F//+AI/hBl7HEsAB+U/5AJ676+9u/5AC1o/5ADAA9AAE/v/O/Z1QAE/Q
  '3 players': /99KAY/3/t/a///JBE9oBq///WAH/3/a+D/9/2AJAnAKAC/9+z//A8/w/t91/7/7
  '4 players': AYCDAY/59mAC//AJABAt/3/1Ac/6/2BtBNBhACACFDAB/w/0AtAHAEArASD//1AJ
  '5 players': AeFMAa/78HAXAHAS+XDQ78/wAr/5/3B3DuAQ/5/3F+AI/zABDAAI/NAJABF0/5An
  'I am player 1': AB+o/t/+Al/kAF/s/7+oAg/2/hAG///s/5/Q/4AC+z/8/z/9AR/4/TAA/3/fAC/6
  'I am player 2': /l+q/H/9Am/l/z/j/7/KBE/0/WAIAF/z/j/z/////E/3/z///w/1/0/o/m/D/9/v
  'I am player 3': AMAjAS/0/TADAK/zAQAA/5/3/rAG/5AIAiAJ/4AEBe/7/0/6AR//AI/0AJBK/3/q
  'I am player 4': /vBRAoAF/kAb//AMAHB8AbAFAc/8/2/y/6Am/5AIBjAJAAAF/1AI/sASARAy//AJ
  'I am player 5': AiBJBDAN/oAHAHAP/8CV+2AKBEANAAApA4A1/zAFBBAE/1AEAgAHAjAsAIAq/3AO
  'always': /3/i/5/5/2/8///wAHAYAU/8/t/2/0/5AMAJAC/5AQ/+/7/5APAA/u/3/t/3ABAD
  'lead in score <= -1': /4/eAN/2/Y/5AG/5/zAMAtAEAJABAE/uANAJAI/3AZAFAD/5AAAB/5/qAEAPAJ/z
  'lead in score <= -10': /3AAAK/5/5AT/+AC/l/+A4AAAO/4AO/1AT/2AHAE/4AFAB/0AC/4AC/pASAE/5/m
  'lead in score <= -11': /v/8AYAG//AWAD/3/kAKA1/6AYAFAG/9ANAFAF/2/z/4ADACAI/xAT/iABAJ/2/n
  'lead in score <= -112': /QBcER/3AjBQAEBc+HBf/6/yDz/9/09zCHDK/8AN/1AN/4/9BQ/1C6AEA+/fAGAL
  'lead in score <= -12': /q/uAH/1/4AgAF/2/hACAsAJAZAJAG/wARAKANAA/7/+AE/wAD/xAL/oABAG///z
  'lead in score <= -128': /YBIEo/9ARBLANB2+fB+AM/1EG/1/394BqDUAC/1/eAEAIABBK/7Dd/5A5/lAHAC
  'lead in score <= -13': /q/+AGAK/8Ak/9AE/c/yAw/6AN/5AI/yAKAKAE/9/6AGAAADAQ/wAP/yAMAJAI/l
  'lead in score <= -14': AC/2AN/6ACAd/4/6/e/xA9/4AUACAG/tAPAMADAJACAG/+/zAT/5AP/q/8ARAE/m
  'lead in score <= -15': /x/2AM///0Am/+AA/k/vA8ADAdAGAP/rAYAGAH/7/6/9/6/4AA/7AN/kAGAO/6/z
  'lead in score <= -16': /y/7AIAD/8An/7AB/f/wBK/3AUACAP/dAQAHAA/5/9/4/9//AN/7Ac/yAGAc/+/q
  'lead in score <= -160': /QAwEnAEAOA1/9CP/lCgAlABELAJAC+MArC+AR/0/eAIAOAHAPAMCrAHBEAKAKAI
  'lead in score <= -192': /gAHD4AJAHAvAEByApCdA9/3DZAM/0+cADCb/7AI/3/0/7/0AA/3CQ/3A3An/2AL
  'lead in score <= -2': /7/mAJAI/pAJ/0/y/rANAq//AJ/4AK/xAFAI///7AaACAAADABAFAD/wABAPAL/j
  'lead in score <= -20': /2/2Ad/5/2Ar/2///p/xBn/+AY/8AL/AAWAR/+ACAP/9/+/7AO//AV/rAJAqAK/v
  'lead in score <= -224': /v/yETAHAIAm/4B0BRCsBxAGDq///3+x+vCc/9AP/o/4AM/1/NAGCN/3AwAcAK/6
  'lead in score <= -24': /8ADAdAF//AeAIAD/g/wBs/6AYAJAH+1AjAPAMAFAF/4AG/6AOADAq/uATA2AK/7
  'lead in score <= -256': /2/iEV/+ASAoALCABaCcC6/+D0AO/2+h+KCfAD/7/b//AD/z+2/+CgASAk/t//AH
  'lead in score <= -28': /vARAw/z//AfAEAE/l/vBu/6AbACAK+oAZAh/7/9AD/2AI/yAZ/wA3/tASApAEAL
  'lead in score <= -3': /2/oAR///tAHAF/z/z/8AnAJANAIAH/vAC/8AD/5AHAH///+AE/1/6/pADAb/4/j
  'lead in score <= -32': /xARA0AFAEAnAAAW/R/yB8AIAnAAAO+YAdAj/3/1AMALAO/4AW/3BM/9AOA4AB/3
  'lead in score <= -320': /8/cClAAAHAHAABQAyB3CbAACXAAAA+4+NBsAAAA/WAAAAAA+/AABuAAAA/LAA//
  'lead in score <= -4': /4/pAIAA/nAP/4/y/oAQA1/5AS/4AO/y/7AA/+ACAAABAE/zAA//AD/x/6AW/7/j
  'lead in score <= -40': /pAfBTAL/zA0//AJ/P/7CRAMAs/7/8+FAlBXAO/2APAJAO/7Ah/7Bs/5AUA8/1AJ
  'lead in score <= -48': /3AoBz/1AOAyADAj/V/9CP/1A4/6/4+AA2Bm/3ABAP/7APAAAW/2CH/3AoArANAO
  'lead in score <= -5': /w/eANAJ/oAQAG/9/tAMA1AJAVADAK/9AC/9ANAF/7AEAEAF/9/+AE/i/9AEAI/j
  'lead in score <= -56': /xAxCH/2AVA4/+Ae/G/uB7AMBUAL/39yBKB8AEAJAVAAAK/+Al/wCeADAwAjAJAR
  'lead in score <= -6': /v/yAS/5/pAZ/xAA/tADAoAJAJAC/8/5APAAAC/8AI/5AC/0/7/9/+/sANAKAC/o
  'lead in score <= -64': /XBTCrANAZA1AIAm+w/+BqAPBfAC/39sBPCS/2AKAb/5AAAIA6AJDFAIAiAQAIAL
  'lead in score <= -7': /6/t///9/sAN/y/1/mAFAn/3AMAMAC/9AY/0/7AKAJ////ADAN/4/9/hAIAVAH/r
  'lead in score <= -8': ///oAK/8/sAO/1AD/iABA0ACAM/8ANALAGAC/4/4AE/0/9AF/9AGAL/uABAR/1/h
  'lead in score <= -80': /gBSD/AJASBJ/zBK+EAUA6//Cr/zAM9IB0C7AQAIAG/zAO/1BTAIDNAIAxAIAF/6
  'lead in score <= -9': AA/xATAI/6AQ/6/y/p/+A3/3ASAF/7/4AV/9/5AD/+/7AB/xAL//AF/s/7AE/4/k
  'lead in score <= -96': /PBvEQ/6AQBR/6Bc9/A6AZ/8DX/6AB9dB+C2AI/6AKAN/7ACBU/zDXAKBA/s/6/8
  'lead in score >= 1': AB/2AE/3AV/6/9/4ANAZAA/2/X/2/5ACABAA/7ABAKAI/w/7ANAD/z///w/s/2AL
  'lead in score >= 10': AKAB/v/5AR/9AD/z/9AJ/r/5/UAAAFAIAb/7/2/3AI/5//AFAj/0/y/9/4/4/1AN
  'lead in score >= 11': ///2/wAEAS/7/4/1AAAG/1/7/S/5/3AGAIAKAD//AF/3ADACAeAH/xAI/y/uAFAF
  'lead in score >= 112': CcCD/lAM+7AE/+/6+v/J+J/9AGAAADDJDG/S/5AFBI/yAFABCDAO/qCM/8AJAJCV
  'lead in score >= 12': AS/7/0/+AN/7AG/xALAP/u/7/e/8AAAKAQAE/3AAACAHABACAY/0/9AA/6/+ADAU
  'lead in score >= 128': CuCf/dAE/o/6/zAF+N+B9YALAH/7/2DtDw/ZAJAGBIAO/9AQCf/+/2CA/r/8AGB+
  'lead in score >= 13': AJ/z/pAKAGAH/+/0AFAM/l/8/R/8ABABAN/6/6/9///7ACABAeAA/rAD/5/7/6AN
  'lead in score >= 14': AJ/v/l/7AI/9AE/wAIAJ/i/0/TAE/3AKAP/3/0/7AJ/1AA/5ApAA/vAB/y/vAKAN
  'lead in score >= 15': AQ/5/m/2AL/7AM/8AAAN/T/2/b/8AFAYAm/5/yADADAHAD/7Ad/0//AC/m/7/6AZ
  'lead in score >= 16': AM/8/rAIAG/4AH/1/5AN/Z/1/VAB/3AaAd/1/2/3AP/5ABADAi/6/zAB/uAA/6AN
  'lead in score >= 160': CoC7/MAB/v/5AJ/1+c9O9R/6/1/+AKDwDq+n/2AABs/yAJAQCUANAIBaAAAiAHBw
  'lead in score >= 192': BGBW/vAA/9//AAAA/d+d+mAA//AAAABwBn/BAAAAAyAAAAAAA4AAAAAeAAAeAAA5
  'lead in score >= 2': AL/1AB/5Aa/+AA/pAEAN/rAE/U/1/3AHAIAC/5AIAB/3/0//Ae///1/9/u/6ADAP
  'lead in score >= 20': Ad/0/tAD/8AI/+/2/pAI/I///i/y/9ApAv/tABALAF//AFAFA2///vAb/t/tACAY
  'lead in score >= 24': Av/8/X/4/xAGAI/+/tAO+7/7/mAA/8AwAz/w/9/7AX/0/zAEA1/1/tAe/4/y/2Al
  'lead in score >= 28': A8/8/U/8/l/4ACAB/cAQ+v/w/m/5AABMA7/x/+AEAMAJ/uAEA7/3/9Ad/v/x/1Ap
  'lead in score >= 3': AAAC/7AIAQAAAL/3AIAQ/z/4/h/8AAADAV/8/4ACAKAC/9AHAeAA/9AI/r/3/1AP
  'lead in score >= 32': BD/9/PAG/n/+ANAB/hAL+Y/9/qAEADBiBF/nAC/1AQAF/6/5BGAD/6Ak/s/iAIAk
  'lead in score >= 4': AN/4/6AAAaADAD/wAMAK/nAD/h/z/yAIAV/8/1/2AE/3/+/8Al/8/8AA/5/x/3AH
  'lead in score >= 40': BQAJ/UAF/B/y/8///D//+cAG/e/5/9B+Bx/l/zAMAoADAGAJBdAE/nA0/z/3ACBD
  'lead in score >= 48': Bs/0/RAH+4/j/7AA/mAZ+1///h/w/5B/BN/1/7//Ad/4AD/3BS/5/pBE/4/o/4BC
  'lead in score >= 5': AMAB/4/7ATAF/+/2AGAM/p/1/fAGAA//AW/1AEAEAK/4/0AGAW/8/0AK/0/4ABAJ
  'lead in score >= 56': BrAc/f/2++/s/8AC/cAQ+o///nACAGCSBp/sAA//AfABABAFBZAJ/0BP/t/zAKBK
  'lead in score >= 6': AA/4/z/5ATAJAG/0/4AJ/q/7/W/9/5AGARAGABAF///4/x/8Al/5/xAI/y/9/9AP
  'lead in score >= 64': CEAv/a//+u/mAE/2/T/6+Y/3/p/5/5C8CC/q/5/zAp/0/9ANBkAE/6BX/4/9ACBi
  'lead in score >= 7': AE///v/3AXAE/+/wADAO/s/3/T/4/zACAZAF/2AD/9/9AB/8AaAA/r/9/0/1/5AM
  'lead in score >= 8': AI/1/qAAAb/6/7/yAGAP/3/3/YAD/4AEAW/4/7/2AAAGABAIAlAC/zAH/p/3/1AM
  'lead in score >= 80': CiBg/V/6+0/f////+0/p9nAF/3/3/9DxCv/c/+AEBSAGAIAHCR///zB5/yAP/8B8
  'lead in score >= 9': AK/9/p/3AS/6AM/9AJAG/1AC/f/+/+AIAeAH/4AEAIAD/1AJAjAG/zAD/0/2/3AP
  'lead in score >= 96': CiBa/u/5+6/p/3AH+u/c92AB/3AJABDcCl/RAA/9BK/8/vADB1AHAGCT/y/m/1CL
  'my choice': AP94AgABAz/y/xAlBVAoAJAEAdAIADBy+V/q/+ANAC/5ALAB+Q//+z/mAY+s/+/o
  'my hand''s cards of rank 1 >= 1': AP/x/3/0AM/7AH/yAmABAAAL/iAIAIAB/T/3/8/5/9AJ/6AH/wAC/6ACAFAL/yAL
  'my hand''s cards of rank 1 >= 2': AG/1/tAGAR/7AA/4AaAF/+/3/x/8/6/2/o/+/3AI/1AHACAA/+AB/0AEAGAB/+AS
  'my hand''s cards of rank 1 >= 3': /v/cAUAKAM/zAB/4AkAUAPAOAN/z/1/o/N/9AF/8/tAJ/8/8/2/3/7/8AP/8AG/0
  'my hand''s cards of rank 1 >= 4': AAACAAAA//AAAAAAAA/+/9AAAAAAAAABAC//AAAAABAAAAAAABAA//AAAAAAAAAB
  'my hand''s cards of rank 10 >= 1': ALAm/h/y/5AE/3/v/6/x/y/7/1/xAJAdAJ/qAPAK/vAO///+AS/xADAAAB/9AFAA
  'my hand''s cards of rank 10 >= 2': ADAe/rAOAA/3AM/2/8/uACAA/0AL/9AXAQ/mAN/6/wAFABAA/6AK/9AB/xAF/8/8
  'my hand''s cards of rank 10 >= 3': /1AA/8/2/7/8AO/9/+/1AT/yAIAJAL/9/sAIAPAD/4AF/yAO/z/9AA/4///k/3AE
  'my hand''s cards of rank 11 >= 1': /9AJ/nAL///8/z/9/j/S/j/0/v/+/5AQAL/7///1/8/2AK/9ADAJAS/w/1/z/4/0
  'my hand''s cards of rank 11 >= 2': /+AT/8/9AAAA/0AK/t/d/qAK/rABAFACAV/v/yAJ/y/6ADAJAN/9AWAB/0/2AEAD
  'my hand''s cards of rank 11 >= 3': /+AV/1/1AB/w/7/0/u/x/g/1/yAGAFADAj/9AAAO/8AFAK/5AQAOAA/yAJ/6AH/6
  'my hand''s cards of rank 11 >= 4': AAAAAAAAAAAAAAAAAA//AAAAAAAAAAABABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  'my hand''s cards of rank 12 >= 1': /7Aj/l/3/+/tAK/l/4/i/4AI/bAAAMAkAE/kAHAO/f/7///yAA/5AJ/5/7/f/zAI
  'my hand''s cards of rank 12 >= 2': ANAk/WAMAL/2AN/6/9/f/r/5/pAB/zAQAN/i/0AM/qAJ/5/0/3/7AF/0/4/xADAG
  'my hand''s cards of rank 12 >= 3': /0/9/3/xAP/1/5AKAG/0AD///tAO/xACAG/7/6AH/s/3ABAMAB/y/8AK/+/7AAAA
  'my hand''s cards of rank 12 >= 4': //ACABAA//AAAAAA///+/8AAAAAAAAAAABAAAAAAAAAAAAAAACAAAAAAAA//AAAA
  'my hand''s cards of rank 13 >= 1': AE/gAVAHAK/3//AHATAn/q/9AW/6APAV/2AOAFAF/0/6AKAB/4AL/5/4AI/1ALAQ
  'my hand''s cards of rank 13 >= 2': AF/bAfAKAaAIAJ//AOAm/p/+AU/2/4AU/zAJ/z/6/qAKAJ/5/oAI/1AE/2/7/7AC
  'my hand''s cards of rank 13 >= 3': AH/uAP/xAJALAN/9AEAn/oAC/8AC/2/y/5AJ/4/2/w/5/5AK/+/6/2//AA/j/1//
  'my hand''s cards of rank 13 >= 4': AA/+AAAAAAAAAAAAABABAAAAAAAAAAAAABAAAAAA//AAAAAA//AA//AAAA/9AAAA
  'my hand''s cards of rank 2 >= 1': /eAh/tABAK/4/8/1/3AAAK/z/2AIAAAD/+AD/yAE/5AH/9AL////AO//AF/0AI/6
  'my hand''s cards of rank 2 >= 2': /wAO/z/5/9/8///4/8AH/+AC/3AM//AJAOABAL/1/7/4/zABAU/7AH/u/2/4AH//
  'my hand''s cards of rank 2 >= 3': /9AT/wAL/7/z/2AC/4/6///z/0/0AP/1AD/+/6AP/5/3AFAJ/8/3/9AC/3/8/9AK
  'my hand''s cards of rank 3 >= 1': /w/5/l/7AL/////7/9/7/uAE/pAGANAI/7/3ABACAGAOAE/9/9AK/2AHAD/vAEAQ
  'my hand''s cards of rank 3 >= 2': ///8/o/5AJ/u/1//AC/m/xAE/5ABAFAW/8/2/z/7AS/7AE/9AEAK/uAI/y/6AIAa
  'my hand''s cards of rank 3 >= 3': AJ/xAI/6AGACAN/9/9AC/8AQAI/z/5/u/wABAG/x/oAMAL/0AGAGAS/1/x/o/1AE
  'my hand''s cards of rank 3 >= 4': AA//ABAAAAAAAAAA/////9AAAAAAAA/+ABABAAAAAAAAAAAAAAAAAAAAAA/+AAAA
  'my hand''s cards of rank 4 >= 1': /tAe/o/2AQAAAGAI/5/x/n/8/5AG/x/6AX/iABAI/2AH/8/xAU/9/g/uAP/4AD/1
  'my hand''s cards of rank 4 >= 2': /0Ac/3/5Ac/7AGAI/r/s/z/2ABAI/3AHAO/mAJAH/1/3AN/+AF/4/j/uAQ/yAAAB
  'my hand''s cards of rank 4 >= 3': AB/3AD/1/0/6/yAG/9AbAMABAC/0/2/+/y///1AI/z/5ADAD/4/3ACACAJAEAJ/z
  'my hand''s cards of rank 4 >= 4': AA/+ABAAABAAAAAAAEADADAAAAAAAAAA/8ABAAAA/9AAAAAA//AAABAAAA//AAAA
  'my hand''s cards of rank 5 >= 1': AKA9AL/9/7AGAGAH/r/o/kAI/6/6AAAWAeAA/0/8/z/6AJ/0Af/4/zALAH/t/7Aa
  'my hand''s cards of rank 5 >= 2': //A5AF/z/3AL/+AB/r/y/w/4AAAJAEAbAz/uAN/5/2/3/5/7AfAGAJ/6/5/1/7AN
  'my hand''s cards of rank 5 >= 3': /7/3AAAAAG/z/4/4AG/6/yANABAJ/9AJAT/qAO/5ADAPANAHAM/7AD/xAM/1ACAG
  'my hand''s cards of rank 6 >= 1': /wAT/2//AB/1AN/v/v/n/w/8AJAKAOAPAD/0AO/+AA/0/4AAADAB/6/9AB/2/5/y
  'my hand''s cards of rank 6 >= 2': /9Ab/5/9AH/tAG/o/4/y/vAHAL/1ABAK/9/2AM/y/4ABABAEAVAI/3/1/8/3/8/+
  'my hand''s cards of rank 6 >= 3': /z/nAHAGAMABAOAJAaAQABACAE/6ABAK/u/+/4AI/6/z/0AD/0AAADAHAFACANAI
  'my hand''s cards of rank 7 >= 1': /s/Q/Z/3ANAE//BEABAn/6/yAIAMAE/SAM/l/2ADAOAM/yAHAB/yAF/0Ah/w/+AB
  'my hand''s cards of rank 7 >= 2': /6/A/dALATAIAEA4/yAq/o/0AA/7/y/S/3/vAM/7ANAN/3ALAGAA/yAAAl/8AEAA
  'my hand''s cards of rank 7 >= 3': AAAAAFAAABAAAAADAAAEAFAAAFAAAA/+/8ADAAAA/+AAAAAA/+AAADAAAA/9AAAA
  'my hand''s cards of rank 8 >= 1': ANAxAC/6///5AJ/+/0/s/pAG/2/0AM/1AN//AA/7AC/6AG/yAY/1/qAM/7ABAF/v
  'my hand''s cards of rank 8 >= 2': AHAqAQAN//AA/9AA/y/k/YAN/8AJ/0/yAi/y/+/9/8AKAE/8APAB//AD/sAM/7/9
  'my hand''s cards of rank 8 >= 3': AF///uAN/+/9AM/8/6/y/uAA/wAMAOAUAD/wAB/+/vAJANACAJAD/9/2AC/6AC/3
  'my hand''s cards of rank 8 >= 4': AA//AAAAABAAAAAAACACADAAAAAAAA/+//AAAAAAAAAAAAAA//AAAAAAABABAAAA
  'my hand''s cards of rank 9 >= 1': //AE/1AI/7/8AMAC/v/SAQ/xAEAK/6AHAAAB/4AI/7/yAKAIAFAFAPAJ/v/xABAI
  'my hand''s cards of rank 9 >= 2': AKAP/xAK/+/7AM/u/r/TAE/7ADAJ/1AD/zABAG/+AJAH/0AFACANAFAH/y/3AL/0
  'my hand''s cards of rank 9 >= 3': /4AY/8AO/8AHAI/2/m/Z/i/+/2AE/9/2AN/4/5AN/t/+AKAHADAK/2///4/+/3/x
  'my hand''s cards of suit 1 >= 1': /p/W/5///G/VABAG//AwBn/0/e/4/z/a/VAsAD/4Ag/8/0/4/nADAT/3/8/6/8/2
  'my hand''s cards of suit 1 >= 2': AxA2/7AF/6/p/2/2/v+3Aj/6/r/2//AdAC/2/9/9AXAGAGAEAEAHAaAc/uBC/3AY
  'my hand''s cards of suit 1 >= 3': A2Bg/n/z/3/n///p/d+M/WAMABAAAGBbAx/PALAJAa/+AEAGAhAHANAa/6BJAHAN
  'my hand''s cards of suit 1 >= 4': AOBT/0AH/3/2AG/3/R/k+kAQAA/5APAYBG/mANAJAHAMAF/zA2AL//AKAIAUANAO
  'my hand''s cards of suit 1 >= 5': /+AhAH/xAH/0AE/z/bAB/I/3AH/9/3AGAx/oABAB/uAFAB/7AW/z/+/4/2/qAL/7
  'my hand''s cards of suit 1 >= 6': /1/2/8/7ADAH/7/1/8AD/k/2ABAE/+/1AG/v/0AK/s///8ADANAJALAG///2AGAI
  'my hand''s cards of suit 1 >= 7': AE///+AD/1/zAFAEACAPAFAMAK/6AKAC/zADAL/y/8AF/xAPADAC/2/6/0/5AE/8
  'my hand''s cards of suit 1 >= 8': AA//AAAAAAAAAAAA/9AB//AAAAAAAAAAAAABAAAA/8AAAAAAABAA/+AAAA/9AAAA
  'my hand''s cards of suit 2 >= 1': 959IBd/2/rAe/4/9A8CsBi/1/f/6AC8K92CY/2AA/QAFAA/++7/3/oAA/4AA/3+c
  'my hand''s cards of suit 2 >= 2': /h+9/B/4/O/r/4AC/EARAZ/w/0/2AE+7//AeAC/6A7/0/8/+Aw/7/6AQ/wAeAD/E
  'my hand''s cards of suit 2 >= 3': AEBF+6AJ/l/3AHAE/D+U+5/7//AB/0AiBn/bAJANBX/3/6AGBB/9/+AEAAAt/zAH
  'my hand''s cards of suit 2 >= 4': AWBy/JAJ/1/+AJ/0+9+U+JAI/7AK/9A7Bw+xAI/8A0AO///4BN/0/kAJ/7AYAMAR
  'my hand''s cards of suit 2 >= 5': /7BG/TAI/2/v/+AD/W/O+N/z/o/+AFAfBh/D/8/1AW/5/4//A9AK/6AE/1AVAO/9
  'my hand''s cards of suit 2 >= 6': /6AI/8ADAEAEAFAC/y/6/Q/8/uAHALAKAW/p/yANAF/6AI/1AOAGAA/8/3/9AL/8
  'my hand''s cards of suit 2 >= 7': AC/////9AB/5///8AFAG/r/1/1AJAP/+/9/z/3/7AIAN//AFAC/6/2ANAB/9AAAH
  'my hand''s cards of suit 2 >= 8': AA//AAAAAAAAAAAAABAAABAAAAAAAAAA//AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  'my hand''s cards of suit 3 >= 1': /m/3/SAB/p/Q/z/zAxAhAlAC/H/4/z/4AB/z/2AEAtAA/2AB/sAF/z/M/4/+/6/s
  'my hand''s cards of suit 3 >= 2': A7BS/fAH/y/W/1/7AE+4AT/1/z/1AHBZAk/sAB/8A3AI/6AHAN/3ALAf/7A0//AP
  'my hand''s cards of suit 3 >= 3': ArBI/5/4AC/p/6/o//+j/SAN/eAL/0A7Ap/TAOAEAz/+/9/4Ad/3//AV/+BAABAN
  'my hand''s cards of suit 3 >= 4': AJBI/tAE/+///9/u/N+x+wAK/f/0/8AxBM+8/6/1ANAD/xAIAm/8/wAC/0AL/0/+
  'my hand''s cards of suit 3 >= 5': /0AB/3AEAA/uAL/0/t/v/WAK/r/6ABACAJ/g/z/6/fAI/x/xADAA/z/6/6/i/+/9
  'my hand''s cards of suit 3 >= 6': /2/u/5APATANAPADAN////AM/v/7AMAOAN/0/yAH/p/2/9AKAB/1/w/2AF/r/6AC
  'my hand''s cards of suit 3 >= 7': AC/0AFAAAEAAAAAAAHAAAIAAACAAAAAF/2/9AAAA/1AAAAAA/7AA/2AA/+/vAAAA
  'my hand''s cards of suit 3 >= 8': AA/7ADAAAAAAAAAAAEABAGAAAAAAAAAC/8AAAAAAABAAAAAA/+AAABAAAA/+AAAA
  'my hand''s cards of suit 4 >= 1': +6+//d/6/w/M/5/yA5AjAhAE/k/7/0/7/L/jAEAHA6AB/0AA/uAD/t+9/yAC/4AV
  'my hand''s cards of suit 4 >= 2': AEBI/TAK/+/d/x/3/7+UAL/0/f/8/+BLAq/W/2/8A2AEAD/9Ag/+AH/u/8Ar/9BC
  'my hand''s cards of suit 4 >= 3': AVBj/vAC/8/mAB/0/P+G/TAE//ALALBWAt/P/8ANAn/2/8AKAdAIAEAP/1AsACAW
  'my hand''s cards of suit 4 >= 4': /8BU/lAG/4AF/0/q/U+y+2AC/pAO/3AuA9/jAEAIAPAD/9ACAxAI/zAK/4Aq//AH
  'my hand''s cards of suit 4 >= 5': /4Ai/2AN/7/y/8/z/E/a+7/6/o/4/9AXA1/W/+AF/z/y/8/9Ad/5/7/7AK/9/1AL
  'my hand''s cards of suit 4 >= 6': AM/zAJ/4/4AJ/2/5/u/2/2/xAD/0AL/+AAAKAF/6/6ALAL///5/6AD/6AQ/0AC/7
  'my hand''s cards of suit 4 >= 7': AA/2//AAABAAAAAAAC///+AA/8AAAAAB///+AAAA/6AAAAAAABAA/7AAAA/1AAAA
  'my hand''s cards of suit 4 >= 8': AA//AAAAAAAAAAAAABAAAFAAAAAAAAAA/9//AAAA/8AAAAAA/+AA/+AAAA/8AAAA
  'my hand''s gaps': AcAh/p/3Af/mAG/mAQ+iAI/3/N/3AAAgAR/M/2AI/5/6AAAGAO/4/1AI/pAWACAO
  'my hand''s gaps from rank 1': AAAD///3AL/2AI/6Ac/2AQAH/0/4AFAd/x/4/2AIAf/7/5AB/+/yAHAMAFAX//AL
  'my hand''s gaps from rank 10': AHAq/qAHATAC/3/0/e/L/5AAAEAC/zARAp/7AIAEAF/9/7AKATADAQ/5ACASAJ/1
  'my hand''s gaps from rank 11': /8/YAnAMABAH/1AJATAuAh/4Ab/5/z/Z/oANADAAAA/y/6AO/pABAD/9AH/8AD/4
  'my hand''s gaps from rank 2': AGAF/qAL/p/xAF/4/4AGAcAK/5/5/9/0/6/u/yADAN/4AB/6AG/2/8AR/4Aa/z/3
  'my hand''s gaps from rank 3': /5AN/KAEAK/zAL/tAD/iAR/3/g/2/zAY/4/WAB/5AT/0ADAJ/5AM/v/6AGAG/1/8
  'my hand''s gaps from rank 4': /7///b/6AEAJAM/0/v/V/o/5/j/8/3//ASAD/+/5ACAC/wAOAS/2/rAQ/9/cAK/4
  'my hand''s gaps from rank 5': //+2BJAGAC/5AAAOAyAyBd/1AvAFALAH++Aq/8AO/v/3AIAF/K/2Ak/4/+/k///w
  'my hand''s gaps from rank 6': ACBC/q/8ACAFAIAB/q/U/v/5/S/8AQAFA+/Z/5/3/j//AEAGAQAF/n/9/y/yAO//
  'my hand''s gaps from rank 7': /5/JAi/2AAAN//AKA0ARBI/1A6AAAF/2++Af/+AA/2AO/2AJ/RAKAj/3AI/3/4/x
  'my hand''s gaps from rank 8': AUAJ/5AC////AE/u/2/o/s/3/PAHAL//AVAA/3/9/6AK/1ACAYAF/tAIAFAH/+AA
  'my hand''s gaps from rank 9': AOA5/g/7/6/4AC/6/i++/t/6/t//ANAFAl/f/zAK/7/2ADAGAS/8ADAc/kAZAA/6
  'my hand''s neighbours': /pA9/7/3AW/d/3/L/6+7/4/5/6/5/8AKAH+8AB/7/r///+/yAX/7/yAa/bAvABAQ
  'my hand''s neighbours from rank 1': AI/4AV/5/2AB///0ATAsAp/5AHAA/0/m/N/z/4/2AhAL//AF/nAH/6AA/uApAGAG
  'my hand''s neighbours from rank 10': AMA6/kAJ/v/1/1/o/n/J/KAF/MAIAEAaA6/E/6/9/4AH/2/9A0/7/d/4/6AgAB/2
  'my hand''s neighbours from rank 11': /6AJ/f/9AB/5AC/y/m/j/zAH/xAK/2/+AN/rAN/z/oAH///9AGAF/uAV/2/WAGAJ
  'my hand''s neighbours from rank 12': /4/qA0ABAU/3///3AjAYAQ/1///0/x/u/cAOAEAP/9AH/x/3/o/+AEAA//ACAI//
  'my hand''s neighbours from rank 2': /5ADACALAE/+/3/6/r/rAGAB/5/6/7AGABACAJ/2AMAF/+AEALACANAK/y/0AEAQ
  'my hand''s neighbours from rank 3': APAe/2//AR//AO/xAa/2/n/y/3/2AN/4AG/vAM/4/5/9/7/2AIAB/WAPALAB/yAN
  'my hand''s neighbours from rank 4': AGAe/6AD/1/6AH/y/s/uAD/5/fAEAD/8Ad/9AI/4/8/9ACALAS/6/0AQ/0AMAOAB
  'my hand''s neighbours from rank 5': /6Aq/b/+/8//AF/+/n/h/7/1/7/3/6/1Ah/o/zAM/6/2AGADAL/2AE/9APAg/8/6
  'my hand''s neighbours from rank 6': /7+5BW//AH/5/7AFBEAsBm/zA8/9AF/y+5A4AP/yABAIAH/5/FACAg/5AP/0/9/4
  'my hand''s neighbours from rank 7': AE+yA8AGAC/+/6AbA0AzBoAFBLAHAKAH/AAs//ADAS/0AE/9/dACAbAPAH/tANAH
  'my hand''s neighbours from rank 8': ABA7/bANAJ/7/z/x/x+x/zAE/a///2AiAb/rAF/8/1/zAE/5AX/+/y/p/gAkACAG
  'my hand''s neighbours from rank 9': /8BA+z/8AD/rAB/8/i+p/I/6/YAH//AWBB+7/0/9/z/9/3ANAsAB/YAH/u/4/9/9
  'my hand: ace-of-clubs': AC/ZAi/1/4AIAEAQAuBaA2AGAi/+/5/f/JAl/7AHAg/6/w/y/XAA/+AW/+ARADAH
  'my hand: ace-of-diamonds': /u/MA0AA/2AKAJ/9ANAnAm/1AZ/+AN+3/DAw/5/5Ac///+/8/0/3/x//ABAlAF/4
  'my hand: ace-of-hearts': /9/HAvAC/b//ANADA8BJAlAGAQAB/0/y+5ALADALBQAM/4/w/QACAT/3ANA//2AK
  'my hand: ace-of-spades': /9+4AeAD/u/3AD/2BKBGBGAJAP/2AG/k+xAgAL/3A6/5/1/1/A/+/uAQ/xAW/6AR
  'my hand: eight-of-clubs': /+90Ci/1AvAqALAqCUBwC6AHCHAQ/0/0+DBm/9/+/Y/5AE/8+l/0AzAJAr/c/1/8
  'my hand: eight-of-diamonds': /9+/AkANArAZADAaA/ApBR/2AXAF/9Bl/VADAAACACADAB/x/P/9AJ/8Am/1/8/+
  'my hand: eight-of-hearts': /29tCS/1AvAT/0A4B+B2C1AOB4/xAF/B9/Bb/y/7/f/5AK/w+M/yA+/5A5/eAAAM
  'my hand: eight-of-spades': AO9lCf/9BDAsAOAzB5CcC//3CIADAD/W9qBmAMAI+5AB//AP+M/5A+/mAZ+3AB/1
  'my hand: five-of-clubs': AC/VAZAI/4/+AK/3/9/6AU/8/jAA/9AC/y/fAH/8AJAC///5AJACAA/9/7/mAA/w
  'my hand: five-of-diamonds': /0/oAAAI/2AGAF/v/2AS///w/e/6/x/NAJ/4/z/9/sAK/xAKAO/2/kAU/5AWAA/u
  'my hand: five-of-hearts': AKAW/0/1AmABADAFAL/y/8AI/tAC/4AZAd///wAJAIAB/yADAW/1ABAK/3Aj/9AF
  'my hand: five-of-spades': /9Af/p/6/3/u/wAI/x/U/rAI/q/z/4AvA6/R/4AAAjAJ/7/yApAK/0/lAWAOACAK
  'my hand: four-of-clubs': /3/+AIAM/u/tAH/3/y/mAg/0/8/+/7/7//AU/0/zA6//AB/1ARAE/8/+/rAsACAL
  'my hand: four-of-diamonds': AF/V/xAH/6/sAHAD/4AC/3/y/0AN/+AC/y/r/8AJAIADAMAHAK/+/vAS/+/9AD/9
  'my hand: four-of-hearts': /zAa/XAJ/+/8//AAAQAG/zAB/0AB/3AoAS//AG/9AQ///0AGAG/9/yAF/uAL/9/y
  'my hand: four-of-spades': /7/y/CAG/5/r/4/r/9AAAIAK/fAA/5/8/2///7ADAoAF/5AJAO///z/3/6/X/7AJ
  'my hand: jack-of-clubs': ALBM/5/7/z/8/8/6/V/TADAKAS/1ALAhAt/3/7/z/2/4/2AAAeABAXAO//AaAHAU
  'my hand: jack-of-diamonds': /1+6Ak/5/1/6/yAMAMA2AHAIAf/6/5+4/bArAMAH/3ADAGAF/q/yAeAE/w/6/+/m
  'my hand: jack-of-hearts': ADAt/LAKAE/mAI/k/e+o/rAB/YAK//AjA6/LADAE/wAK/8AAAz/5AE/4AG/xAN/k
  'my hand: jack-of-spades': //Ac/HADAI/v/9/6AT/T/p/0/3ADAGAYAJ/qALAD/5/0/6AIAJ/+/+/6/7AR/4AC
  'my hand: king-of-clubs': /4Au/sACAI/3/8/c/Q/f+7AG/pABAAAOAr/U/0/9/v/0AA/0AdAJAI/v/r/7/5/2
  'my hand: king-of-diamonds': /w/q/8//AE///2/x/Y/0/0/4/yADAF+4AY/+/7///O/7AD/+AKACASACAE/s/+/Z
  'my hand: king-of-hearts': AUAv/qAOAn/tAFAJ/e+n/PAC/oAJAEBLA1/K/1AF/cAI/z/xAc/yAIAE/+/K/9/2
  'my hand: king-of-spades': /xA4/0AJALAGAA/u/Z+6/b/8/V/7AJBUAm/U/3AI/s/7AG/yAi/9/t/h/8/z/4/+
  'my hand: nine-of-clubs': AYAe/mAK/5/7AI/8/k/u/f/1/e/2AEAAAm/jAO/9/oAG/zAHAMAH/l///tAK/+/u
  'my hand: nine-of-diamonds': /r/e/r/+/p/y/4/1AEAb/kAB/P/6/++ZARAWABAAALACAIAJAB/2/jAF/6ADAM/z
  'my hand: nine-of-hearts': AXBF++/3AY/tAI/r/i/O+4AH/P/zAJAfBG/QACAMAD//AAAMAq/2/hADAAALAL/x
  'my hand: nine-of-spades': AHA7/SABAMABAA/rAA/R/UAC/OAC/4AcAj/XACAJ/r/4/5AAAn/6/l/2/z/9/4/z
  'my hand: queen-of-clubs': ADAe/Q/8/4/t/+/q/f/ZASAE/q/y/7/8AR/x/6/z/wABAIAG/+ALAUAE/6/8/zAM
  'my hand: queen-of-diamonds': /r/ZAhAD/2/0/3AX/7BFAc/+/r/xAK+X/VA/AMAC/wAE/9AA/oALAJ///9/u/6/Z
  'my hand: queen-of-hearts': ACASACADANAGAIAA/m/u/z/8/7/7ACAQAT//AB/5/xAN/3/zAP/3AMAMAG/8AA/s
  'my hand: queen-of-spades': /z/z/r/0AS/vAJ/l/1/b/o/9/eAB/2AlAN/K/xAK/lAH/4/2AC/2AP/w/n/e/y/3
  'my hand: rank >= 1': /nAg/F/+/g9//9/+/w/ZAA/9+5/8/7AUAR/l/8/9A6/6/2/8Aj/9/1/w/uAwAAAG
  'my hand: rank >= 10': /iAb/V/7AC+v///t/k/l/m/1/K/6/9AHAW/vAE/7/1/4/+/3AR/2AX/7/h/5///t
  'my hand: rank >= 11': /aAJ/m/9/1+9/3/x/x/w/0AB/hAC/+AGAF/t/6/6/8/+AA/9AS/8AX/z/uAJ/+/u
  'my hand: rank >= 12': /X/2ADAG/1/M/6/w/5AT/9AC/e/4/8/v/r/6ADAFAGAE/z/4/3/4AG/4/lAHAC/u
  'my hand: rank >= 13': /Y/pAcAG/3/j/6/qAWAdAA/6AJ/9AC/p/pAH/7//Ab/+/9/1/w/2/z/7/2Ai/4/7
  'my hand: rank >= 14': /X+FBo/5/jAF/9ACBhChBbAFBDAAAE+m+JBb/4AJBn/7/8/9+q/9/lAJALBQ/3AD
  'my hand: rank >= 2': /kAf/A/+/f99/9AC/x/Y/9/5+7/6/9ARAU/n/+/7A7/6/3/7Ah/7/z/u/xAx//AE
  'my hand: rank >= 3': /ZAU/M///++q/5AK/w/gAA/9/L/7/8AOAV/l/7/+Ab/6/4/6Ag/4AD/l/3AP/8/+
  'my hand: rank >= 4': /hAV/d/7AN+5/+AV/x/Y/7/9/Y/7/3ARAV/n/8/9AD/9/4/6Aa/9AE/1/3ABAB/6
  'my hand: rank >= 5': /mAU/m/+AZ/R/7AV/z/f/6/8/a/4/4APAZ/n/9/9/7/7/1/4AU/5AK/v/1/8///w
  'my hand: rank >= 6': /wAP/l/6Ad/V/7Aa/0/dAA/3/n/+/+AOAO/z/9///x/6/5/5AL/+AM/5/z/xAA/u
  'my hand: rank >= 7': /tAJACACAZ/V/3AU/x/q/+/4/1///5AMAOABAA/6/yAB/5/7AH/8AX/7/7/zAD/m
  'my hand: rank >= 8': /m/3Ae/6Aj/q/+AiAE//AM/2AI/4//AJ//AQ/+/9/x/3/9/7/3AAAf/5/9/n/7/m
  'my hand: rank >= 9': /mAv/CACAC+Z/6/u/b/Y/d/4+zAB/+AMAm/j/6AD/yAA/1/2Ah/8/+AC/ZAKAD/n
  'my hand: seven-of-clubs': ADAU/mACAF/gAF/6/k/k/u/2/u/7/y/6Ag/hAB/4/6AHAGAKAc/3/6/1/8/2AE/k
  'my hand: seven-of-diamonds': /vAC/2AM/xAAAK/o/KAA/1AC/6ACAG/GABACAD/4AK/+AJACAKAI/zAB/7AAAGAE
  'my hand: seven-of-hearts': ApAc/K/9/y/4/y/n///7/q/5/WAGAJAeAX/tAE/1/2/2AB/8APAA/vAPAEAZ/+AM
  'my hand: seven-of-spades': /sAi+3AN/w/t/3/9/U+z/h/9/jACAPAPAp/VAK/4A2AJ/zAHAy/1/2/q/zAaAMAA
  'my hand: six-of-clubs': AVA7/M//AC/6AE/9AXAKAfAC/m/3/8AF/6/rAK/+/nAI/vAA/y///9AJ/6AN/2AG
  'my hand: six-of-diamonds': /w/n/o/1/gADAF/9/x/6AN/xAD/5AK/MAE/u/0ADARAK/1ABAbAK/5/qAEAEAE/T
  'my hand: six-of-hearts': AOAk/w/2ABAAAD/m/0/h/2/5/e/6AHARAV/u/+AH/0ANABAGAI/4AAAA/x/r/zAX
  'my hand: six-of-spades': /zAs/t/0AQAEAH/+AB/T/m/8/q/+/5AjAj/fADAI/n/7AE/6ARAI/d/4/+/+/yAQ
  'my hand: suit 1': AmAq/n/7/d+v/6/x/Y/aAj/+/lAA/6AXAO/2/4/9AZ/9/0/5AU//AdAT//AsAIAP
  'my hand: suit 2': 9++i//AE/EAB/2AJ/sBYAL/5/V/3//9i/fBM/5/6AQ/6/z/6ASAA/iAR/zAkAF+F
  'my hand: suit 3': AZA3/E//AA+x/1/mAV/UACAC+5ACACBHAa/H/+AAAv/6/8ABAS/+/u/p/wAiAHAR
  'my hand: suit 4': /fAq++///1+2AC/qAG+5AE/5/a/8/3A5AG/D/8AFBC/4AA/2AW/8/z++/4Ak/6BB
  'my hand: ten-of-clubs': ACAx/mALAA/4/4/4/Y/tAZ/2/gAJ/7/5AZAI/z/2/2AKADAFAU/xAV/7/t/7AA/6
  'my hand: ten-of-diamonds': AY/nAi/zASAB/4/7AfAOAHAD/9AJAM/Y/3AaAB/9/Y/9/zAN/nAJ/wAYAC/h/y/3
  'my hand: ten-of-hearts': AQAt/DAF/3/tAL/cAK/i/U/9/X/8/9AyAZ/PAJAAAH/7AH/+AR///hAA/jAEAAAK
  'my hand: ten-of-spades': /iAR/eACAO/4AD/5/g+9/Z/0/u/zANAlAa/R/7/zAK/1AH/xAW/8AF/p/3///9AL
  'my hand: three-of-clubs': AJ/y/g/4/e/q/+AH//AKAMAI/lAA/8AC///q/y/0A3AMAA/4AN/3Ad//AAAy/9AL
  'my hand: three-of-diamonds': /rAE/fAB/W/+/4/u/YAOASAB/F/7/2/JAnAI/1AFAsAE/5/1AiAE/tAA/+A+/z/m
  'my hand: three-of-hearts': /3AQ/3/8/R/7AL/y/6/jAh/v/0AG/+AMAP/hAG/2BCAE/wANAXAF/6/xAEAx/3/6
  'my hand: three-of-spades': /lAv/Z/5/l/h/9/wACADAHAH/1/1ABAHACAUAE/2A4/6/y/3Ab/6AEAK/kAcACAT
  'my hand: two-of-clubs': AMAp/rAB/i/b/x/y/6/uAM/7/EAA/1AdAJAIAHAJBMAL/5AHAf/z/tAh//BM/4Ad
  'my hand: two-of-diamonds': /3An/y/8/J/oAD/5/X/jAY/5/pACAG/r/0AbAJ/5BL/8/9AJAs///1AR/hBgAL/+
  'my hand: two-of-hearts': ABAV/JAJ/Q/WAB/YAS/+Ak/z/FAI/8AU/+/f/5AKBw/9AIAAAA/z/xAA/zA+AFAK
  'my hand: two-of-spades': //AV+9/+/V/l/8/3AJ/tAC/v/UAFACAL/1/V/5AGCN/+/6ABAGAL/iAQACBp/7An
  'my turn': /x/m/8AC/+/5AC/pAJAPAT/1/q/7/3/6AMAKAAAFAW/3/3ACAT/4/s/2/t/2/5/4
  'own score >= 1': /u/lAC/5/5/7/6/lADAPAW/4/y/9AA/2AHAH///8AYAC/0/6AO/4/t/u/x/zAD/5
  'own score >= 10': /y/6AY/7AJAGAB/x/2AFAm/+/7/8/0/8AuAU/7/3/z/9AC/0Ad/0/y/l/5/uAG/x
  'own score >= 11': AHAnAd/7/gAK/9/w/l/iAn/9AK/8/7APA8AK//ABAi/5/+AEA6///y/r/+AN/5/7
  'own score >= 112': /v+AAuAOAc///5A4BOA4CDAMAxAEAK/I+TAq/5/0/pAI/7AO+6/0ApAGAl/i/9/6
  'own score >= 12': ACAPAb/9/sAJAE/z/q/2Al/3AG/1AAAZA1AOAAAAAT/7/z/+An/9/v/l/1/3AA/x
  'own score >= 128': /2+/BpAAALAGAAAwBKBGCYAABdAAAA/M+aBIAAAA/fAAAAAA/EAABMAAAD/nAAAA
  'own score >= 13': AFAQAoAH/3AbAB/0/5AJArAAAK/7ABAPAzAO/5/9AG/9/0/zAm/2/0/u/1/0/8/1
  'own score >= 14': /0AGAp/+/5AW/9/t/y//Aj/2AI/8/zAQA2AN/6AB/+/4/5/2Aj/8/0/m/x/t/6/u
  'own score >= 15': /zARAlAEAFAS/3/z/z/7AdABACAE/zASArAQ//AA/5/+AA/6AfAE/9/w/8/6AA/s
  'own score >= 16': /pAKAc/9ALAb/9/y/4ACAm/0AJ/1//AeAtAKAEAB/2///3ABAc/+/z/v/8/tAE/u
  'own score >= 160': AAAAAFAAABAAAAADAAAEAGAAAEAAAA/+/8ADAAAA/9AAAAAA/+AAAEAAAA/9AAAA
  'own score >= 2': /8/wAF///l/5/4/n/yAEAa/6/4/5/4//AVAF/4/5Ae/4/+/8Ag/5/3/2/0/+////
  'own score >= 20': /2AgAgAHAoAe/8/6/v/1AY/7AaABABAcAsAiAD/6/u/1/z/zAJ/1/y/q/2/NAH/d
  'own score >= 24': /1AfAy/5AwAn/3/+/d/9ASADAcAC/8BJAWAk/8/7/x/2AD/8/+/6/3AJ/4/B/9/X
  'own score >= 28': AIArBB/+A6AxAC/6/z/9ALAHAiAKAHBbAaAbAFAD/i/7AE/2/w/0AL/5AK/E/7/6
  'own score >= 3': /5/0AIAD/7AM/4/o/8AOAV/+/z/+/6/3AYAEADAGAN/7/7/1Ae/1/y/x/v/6/7AC
  'own score >= 32': AVAXBKAHBXA2AIAC/zADAM/0A9AFAJBZAPAoAM/5/gAAAD/5/fAGAN/5AU/C/8/x
  'own score >= 4': /5/wAPAD/4AI/3/t/xAOAb/5/8/8AA/8AfAA/+/3AGAC/5AAAf/7/y/y/vABAH/6
  'own score >= 40': /8AMBsABB6A/AEANAZAcAL/3BQAA/7CDACAQAOAA/I/5AQ/5/VACATADAN++///z
  'own score >= 48': AD/fCB/yBtBLACAdA7BJA0AGBs/8AOBf/uAa//AK+6/9APAK/LAHAZ/uAu+n/+/9
  'own score >= 5': /8/2AN/+/1AI/1/o/xARAW/2/4/3/1/2AjAD/9/3AKAB/6ADAi///v/r/xAI/6AB
  'own score >= 56': /r+OAu/yA3AB/wAlAv/5AZ/8AqAM/5BS/u/sAM/8AY/6AKAH/SAAAo/3Aw/VAJ/9
  'own score >= 6': /tAIAD/+/1AF/8/x/x/5Aj/9AB/+AC/0AmAHAE/4AK/3/0/+An/4/y/y/yALAE/5
  'own score >= 64': /k94Af/7AyAC/xAnBG/6A7AGAfAJ/8BA+0/nAR//AVADAA/7/BALAU/qAt/BAF//
  'own score >= 7': /3AFAG/9/qACAD/w/l/wAeAB/5/7/3AAArAHAC//AR///2ADAn/2/4/r/6ANAGAD
  'own score >= 8': /5AFAM/7/rAM/4/z/1/8Ah/0/6/5/8/1ApAIABABAJAF/8AAAm/7/x/w/6AL/9/2
  'own score >= 80': /W9ZBH/2AYAWABAtBvAZBi/3Aq/2AMAm+fAeAPAFAEABAA/9+2/9AT/xA9/N/+/0
  'own score >= 9': /u/vAd/7ANAS/+/rAFAZAYAB/6/2/+/yAfAR/+/8/lAA/8ACAW/7/z/s/0/k/9/1
  'own score >= 96': /q9KBQ/4AYAVANA6B5BACfAJBFAM/z/y94Av///5/xAEAN/9+uAAA5/wAs/X/z/4
  'size of my hand >= 1': /y/i/9/3/2/5/9/sAFAYAWAB/rAB/6/0AMAK/+/8AYAB/0/8AO/4/q/w/3/3AA/4
  'size of my hand >= 10': /h+zAdANAw///+/6AU/3A1/zAH/7AG+l/T/6/2/y9z/8AQAL/e/5Ab/y/5+Z///6
  'size of my hand >= 11': /x+iAUAFApAAAE/1AV/yBB/2AGAC/6+u/H/7/3/294AA///9/kAIABAIAM+YAO/3
  'size of my hand >= 12': /s+sAHACAeALAH/+Ac/vAoAK/3ALAF/F/f/e/3AM+TAK/2/7/p/2/6AB/++a/y/4
  'size of my hand >= 13': AF/LABAFAa/z/7/2AU/uA7AO/9/8///k/b/0/0AD+/AOAA/y/p///8/zAJ/K/6AB
  'size of my hand >= 14': /u/HAFAGAX/9/0/6Ai/7BC//AAABAL/c/Z/9/5/4/P/3/1AL/p/4AC/5AM/WAH/3
  'size of my hand >= 15': ///jAAAAAIAAAA/+AbAKAuAAAAAAAA/q/g//AAAA/nAAAAAA/uAAAIAAAB/tAA//
  'size of my hand >= 16': ///tAAAAADAAAA/+ASAGAkAAAAAAAA/z/qAAAAAA/0AAAAAA/zAAAFAAAA/2AA/+
  'size of my hand >= 2': AWCL+T/98Z+N/5/g9X9B/b/7+f/9/6BQCQ/CADAEDvADAB/7CyAB/y/+/3DD/4An
  'size of my hand >= 3': /9BC+u/6+k+x/+/o/P/h/i/8+OAE/1AvBL/K/+/6CFAC/8/9BR/1/i/7/5BbAGAU
  'size of my hand >= 4': /8Ab/CAC/4/X/9/wAVAoAE/7+uAD/zAwAZ/1/5AHBH/2/9/7/7/0/WAA/zArAI/q
  'size of my hand >= 5': /pAN/pAGAg/uAC/5AkAfAC/3/r/0/2AP/IAaACAGAH//AEAG/D/8/dAD/rAaAK/s
  'size of my hand >= 6': /0AcAP/7A1/s/5/8AcAUAA/1AAAK/7/9/UAU/4AG/hALAGAD/HAA/8/1/9AP/7/l
  'size of my hand >= 7': /zANA1/5A6/6/vAFAkAIAJAGAv/3AN/0+7AfAC/z+yAEAI/5/V/xAgAM/3/1AO/+
  'size of my hand >= 8': /v/1BZ/yA6/6/8/2AQAFAXABAW/+AO/b/MAj/8AM+UAH/6AB/gAAAgAC/z+9/9/8
  'size of my hand >= 9': /k/HAo/3A0/w/z/4ApAAAj/5AQ/zAR+0/K/9/5AE+LAJAKAG/o/8//AD/6+c/+/3
  'size of seat +1''s hand >= 1': /5/jACAC/8/8/8/x//AWAS/1/t/4/5/5ALAF/5/7AT//AA/+AU/5/w/4/x/4/7/9
  'size of seat +1''s hand >= 10': /x+2AY/5AX/zAEALBbBWAPAHAE/9AL+6+7ADAO/6/d/2/1/1+0AH/x/xAFA7/6/8
  'size of seat +1''s hand >= 11': /m/RAVACACAQ/6/5BNBE/5/+AK/zAI/U/L/7ACAF/qAM/7///H/x/t///8AtAMAG
  'size of seat +1''s hand >= 12': /y/oAL/3AMAJAEANA+AwAR/+ARAAAJ/S/OAH/5/8/qADAGAD/Y/1/1AK/zAjAC/+
  'size of seat +1''s hand >= 13': /3/nAOAJAH/6/5AGAvAeAbAK/5AE/w/W/WAM/5/1/yAFAN/2/t/z/zAE/6ASAOAC
  'size of seat +1''s hand >= 14': AN/zAVABAJAGAD/yATAOACAB/2AN/x/y/pAKAJAN/w/2/z/6/o/0/3AK/8AEAIAI
  'size of seat +1''s hand >= 15': ///0ABAAABAAAAAAAKALAFAAABAAAA/u/zACAAAA/1AAAAAA/1AAABAAAAADAA/+
  'size of seat +1''s hand >= 16': AA/4ACAAADAAAAAAAFAEAGAAAAAAAA/z/7ABAAAA/4AAAAAA/6AAAAAAAAABAAAA
  'size of seat +1''s hand >= 2': /x9oBP/6DFAx/2/3Au/UCp/1BA/8AA/2+gA1AB/68OAC/9AD/LABAI/z/48JAGAD
  'size of seat +1''s hand >= 3': AF+PA+/7CeAcAD/tAa+4CA/6ApAA/0/y++A4/6//9AAF/z/6/y/3AQ/z/59sAAAH
  'size of seat +1''s hand >= 4': /v+lAtABBi/2///vAd/cBN/0AQ/5/1/G/IAF/7/4+FAGAB/5/t/1/1/q/0/D/3/5
  'size of seat +1''s hand >= 5': /Z+nAk/4BE/f/6/iAyAFAtABAMAG/7+n/N/r/8AG+0AI/0/5/u/0/j/w/tAJAC/i
  'size of seat +1''s hand >= 6': /B/AA5AJAs/a/8/0A8APAH/3Ax/4AG+L+9/S/0AG+w/2/+AF/WAD/d/i/yAsAC/h
  'size of seat +1''s hand >= 7': /S/LAl/+Af/5/+AEBSA3AR/5Au/2AH+m+6/g/4AH/EAG/4/6+3/5/h/i/3BE/+/w
  'size of seat +1''s hand >= 8': /i/NAbADAX/1/+/9BTBCAL/0AnANAF+o+0/2/9AB/a/5/5/2/DAA/s/p/uBWAJ/v
  'size of seat +1''s hand >= 9': /2/UAN//AT/0//AEBFA7ABABATAH/2/K/D/k/5AA/t/7/zAA/NAM/v/5/qBX/z/+
  'size of seat +2''s hand >= 1': AnDbAp/97gAC/+/1/YBr+W/9Ae/+/6BtB9A7/2ACGT/7/7AABp/3AAAOAOEsABAj
  'size of seat +2''s hand >= 10': /y/aAFAIADALAJ/7B4CRAjAAADAKAJ+p+p/+/9AKARAM/3/8+kAL/y/8//A//2AM
  'size of seat +2''s hand >= 11': /r/iAg/6/1ALAF/8BcB6AXAC/+AD/7+z+kAQAGAFAa/3/4AI/DAA/1AHACAnAA/7
  'size of seat +2''s hand >= 12': AF/uAO/1AF/7/8/8BNBeAYAJAV/2AL/P/LAG/1/1Ag/9AM/0/X/7/5/2/4Al/0AE
  'size of seat +2''s hand >= 13': /7/u//AK/xALAN/yAsA4AVAC/5AOAB/l/XANAL/5AbADAO/9/X/5/5/2/3Am/3/y
  'size of seat +2''s hand >= 14': /9/3ABAAACABAAABAaAlAKAAAEAAAA/u/qADAAAAADAAAAAA/vAAAAAAAAAIAA/8
  'size of seat +2''s hand >= 15': AC/7ABAAAAAAAAAAAMAPACAAACAAAA/4/0ACAAAAAHAAAAAA/3AAAAAAAAAFAA/9
  'size of seat +2''s hand >= 2': At/OB2/+BdBPADADBKA/B7ADBo/7/9BP/FCAACAB+8/1/y/+/S/+AfAMAL9MADAT
  'size of seat +2''s hand >= 3': As/ABS/9BdAlAAACA6ABB6/0A5/4ADAw/SBK/1/7+U/9//AE/p/1AhASAO9W/6AW
  'size of seat +2''s hand >= 4': AJ/EAkACA3AMAK/3An/8BXACAH/6/7AK/UAb/6/3/CAF/2AA/g/0ASASAJ+zAEAE
  'size of seat +2''s hand >= 5': /0/Q/5/7AV/6AD/eA/AMA8/w/o/6AB/W/G/8/wAK/SAC/7AM/V/7/vAH/4/a//AR
  'size of seat +2''s hand >= 6': /m/Y/u/1Ag/5/2/nBFAuAcAFAD/1/2+l+j/0//AI/S//AD/0+7AB/9APAEAb/9AD
  'size of seat +2''s hand >= 7': /m/LAJAAAXAI/6/sBqBdAYAIAJAMAL+0+SAH/4AG/lAHAJ/3+sAD/2AN/sAfAJ/u
  'size of seat +2''s hand >= 8': /o/OAGAJAYAEAC/4B4CDAD/7/s/6AL+n+T/8/3/5/tAF/5//+f/y/xAB/tAwAFAG
  'size of seat +2''s hand >= 9': /v/sAM/1ASAIAKABB/CI/3AI/l/2/8+4+5/3AFABAD/9AIAD+0/2/nAPAEAvADAE
  'size of seat +3''s hand >= 1': AqFJAo/27KAi//AX+hDE9N/2Ao/4//CWDiBIAF/4Hk/8/+/9Ci/z/fAdAWGt//Ah
  'size of seat +3''s hand >= 10': /x/M/8AJ/p/6AG/5BeCBAE/3AF/3AI+v++ANAJ/+AX/+/0/5+2/4/w///7AwAOAI
  'size of seat +3''s hand >= 11': /7/PAa/6AIADAFAEBgCUABAKAY/8AN/G+3AU/3AIASAFAOAA+5/y/2/6AAAgAE/9
  'size of seat +3''s hand >= 12': /5/tALAFADAK/+AGA9Bh/4AEAS///5/i/RARAO/0AcALAGAC/O/7AIAJAAAV/3/1
  'size of seat +3''s hand >= 13': AE/vAY/2AD/5AOAMAqBIAY/4AJ///y/p/Q/8ACAH/7/8AOAN/j/zAC/4AFAH/7//
  'size of seat +3''s hand >= 2': AfAOCC/5AkBj/6AsBPCwA8ADB7/3AABwAACEAA/5AB/9AB///t/z/uAOAW/K/2Ad
  'size of seat +3''s hand >= 3': Aq+zBc/4A/BI/8AoBBB+BR/wBN/6/4A8/bBeAEAE+tAEAB/9/u/1/8AYAc+N/3Ab
  'size of seat +3''s hand >= 4': /0+zAbAEAhAl/zArA6BZBd/7Ac/4//AL/KBF/9/9/J/7/7/0/bAB/YAgAa/FABAa
  'size of seat +3''s hand >= 5': /r+1/a/3Aa/+/yAVBIBZBh/x//AGAB/H+3ArAF/+/T/7/5AL/O/6/cAVAC/iAK/7
  'size of seat +3''s hand >= 6': /m/f/oAMAE/6AFAIBeBiA0///2ALAA+4+7ALAMAF/mAI/+AB+1/z/oAIAGAJ/4/9
  'size of seat +3''s hand >= 7': /n/k/5/6/z/p/1AHBjBtAc/8AZAG/0/A+z/oADAGAZABAL/5+4AH/nAXASAq/0AO
  'size of seat +3''s hand >= 8': /m/d/7/0/jAGAM/3CDCJAt/1AI/5AN+o+q/p/+/0AYAMAHAC+yAF/oALAFA8AH/2
  'size of seat +3''s hand >= 9': /2/X/3///s/w/9AKB3CEAT//AP/x/3/E+j//AAAPAcAO/yAI+o/z/wAF/6Am/5/7
  'size of seat +4''s hand >= 1': AYFaAb/08XAN/4AZ+EDT8C//Aw///6BsD2AZAE/0GAADAG/6Cz/5/PAKALF5AHAv
  'size of seat +4''s hand >= 10': /z/qARACAEAF/z/yBUB+ArAHAYAJ/z/P+qAhAB/1Ar/+/+AJ/OAK/y/3/yAm/3/u
  'size of seat +4''s hand >= 11': /0/lAHAM/7/8/7/2A3BkARABAVABAH/S+5AOAFAIANAFAE/0/MAM/y/4/+Ae/0/1
  'size of seat +4''s hand >= 12': /9/pAMAAACABAA//AnA+AKAAAFAAAA/Y/WALAAAAAAAAAAAA/iAAAAABAAACAA/8
  'size of seat +4''s hand >= 2': AjARCCALAABG/4AxA9D3/e/3CMADACBqAGBT/y/8/1/8/1AHAC/5/pAFAY/+/3As
  'size of seat +4''s hand >= 3': AY/PB6/3AcAs/9AxBNDIAo/yByAAAFAr/ZBkAG/2+////2/0/U/2/0ACAH/AAIAU
  'size of seat +4''s hand >= 4': /3+iA9/2AHARAJAVBWDBAq/7BDADAI/p+4ArAEAL/S///1/9/I/3/v/+AD/cABAG
  'size of seat +4''s hand >= 5': /3+rAKAI/zAHAF/yBcCRA3ABAYAC/u+z+0AN//ANAAAB/6/7+9/7/mAFAF///9/1
  'size of seat +4''s hand >= 6': /q+4AJAI/+ADANAABsCrBB/3A0ADAF+w+RAA///6AT//AIAB+kAH/5AAAWAl/3/o
  'size of seat +4''s hand >= 7': /j/CAV/9AAAQAN/5BqCvAoAKBB/6/9/F+g/5/7/7AQ/zAGAK+z/2/s/8AOA0AC/q
  'size of seat +4''s hand >= 8': /1/DAlAAAAAIAE//BzCZA2/8A5AFAH+z+WAM/z/0A3ACAD/++y/8/tAD/9A2AJ/u
  'size of seat +4''s hand >= 9': /3/GAd/+/6AAAH/wBvCVA7/2AtAG/9+w+UAd/z/7Az/xAOAE+q//AA/3AQA7AC/2
  'size of the table''s deck >= 1': /1+zAd/9AH/p/1/wAjASA9/6AF/+/7AC/XAWACAC/1/5/9/6/3/9/8/w/t+r/5AD
  'size of the table''s deck >= 10': ///r/5AB/pAF/1/w/g/1Az/+/o/8/0AMAUAe/8AGAP/3/5/3A0/6AAAA/3/tAFAF
  'size of the table''s deck >= 11': /6/qAC/5/oAKAB/y/Z/9AzAD/uAE/+AJAaAVAD/4ASAD/4/6AuACAD/4/5/fABAC
  'size of the table''s deck >= 12': AD/mAE/+/tANAF/3/e/9A3AC/o/7/2AFAaAc/8//AYAC/8/7Aw/5AC/y/3/s/4AG
  'size of the table''s deck >= 13': /7/nAHAE/oAM/1/x/g/1A6/3/pAA/8AGAfAh/1/9Aa/5/yAAAw/7/8/1/z/t/6AF
  'size of the table''s deck >= 14': /6/k/+AF/yAS/4/v/X/8Ax/9/iAC/yAKApAg/6/7Ae/9/x/8A8AAAJ/z/x/rAJAH
  'size of the table''s deck >= 15': AH/lAKAB/6AUAF/r/Y/9AlAD/S/0/7AGAkAW/8/6AW/3/1AEAx/////1/u/t/6AO
  'size of the table''s deck >= 16': AH/iAC/5/2Ab/1/w/R/nAq/1/RAE/7AEAuAU/2ACAW/9////A8/2/+/z/x/lAFAM
  'size of the table''s deck >= 2': /7+0AQAB/4/m/+/tAdAOA1/+//AD/6AB/fASAA/4/7AB/9/9AD/8/5/3/x+yABAE
  'size of the table''s deck >= 20': AN/C/4AH/xAa/8/v+t/iAi///L/5///1A6///9/+AlAF/8/2BDAEAP/s/q/a/5//
  'size of the table''s deck >= 24': AM+o/Z/5/mARAB/m+e/PAOAD+7/2/5/bBD/i/2/5A9/8ABABBV/0Ah/2/1/tAD/6
  'size of the table''s deck >= 28': //+m/FAJ/mABAA/B+3/P/lAC+vAIAE+xBK/CACAEBB/5AEAJBMAGAN/k/i/m///8
  'size of the table''s deck >= 3': /x+5ASAC/n/t/4/2AR//A//0AIAAABAL/bAU/5AFAI/4/0/4AMAC/z/x/s/C//AI
  'size of the table''s deck >= 32': /y+7+0AA/6/+/z/H+n+6+N/z+oAL/0/PB6+a/5//AjAB/5ACBb/1/6/m/b/x/9/o
  'size of the table''s deck >= 4': /0/NAN/4/l/m/7/t/+/wA7/+/9/3/2AN/xAN/1AHAcAB/3/9AcAC/7/x/4/FAEAB
  'size of the table''s deck >= 5': /z/XAOAB/b/m/3/z/4/5A8/7/7/1AAAS/sAV/3/4AV/8/3AEAUAA/x/x/x/T/7AE
  'size of the table''s deck >= 6': /0/ZAD/4/d/pAD/q/y/pBC/4/4/8/7AS/6AP/7/9Ae/5/+/6Au/7/+/+/z/c/4AK
  'size of the table''s deck >= 7': /4/hAKAA/n/w/6/6/t/nA5/+/5/5ABAVAEAV/7/9AXAF/4/7Av/4/0/4/2/aAGAK
  'size of the table''s deck >= 8': /9/gAIAF/o/2/4/1/t/yA+/7/2AA/9ANALAU/1AGAWADAA/8Av/8///y/1/m/+AH
  'size of the table''s deck >= 9': /8/rAB/5/z/8/9/q/nACAzAB/qAA/zAIAKAbAA/3AP/2/5AAAu/0/7/7/u/mAAAK
  'size of the table''s discard >= 1': /1/o/7/4/8/9/5/jABAZAQ/4/z/1/0/4AEAJ/9//AR/9/2/8AYAC/x/x/w/zAC/9
  'size of the table''s discard >= 10': /5ALAg/8ACAG/8//AQAl/2/1Am/8AD///3AI/5AD/7AF/5/4AH/5/xAB/6ACAI/y
  'size of the table''s discard >= 11': /4AWAqAHAJATAD/1AUAo/rAEAy/8/1///0AM/3//ABAE/+/7AFAA/l/w/yADAG/y
  'size of the table''s discard >= 12': /wAXAUAAAQAK/z/rAHAW/l/yAr/+/6/3/t/5/8AH/0AC/9/9/+/7/E/6/z/5///p
  'size of the table''s discard >= 13': /qAZAF/3AB/7///yAYAV/c/yAs/2/8/s/m/0/+/+/9/2/z/2/7/9/M/y/6/1AI/2
  'size of the table''s discard >= 14': /XAgAJ/7AOAG///wANAY/l/7Ap/6/8///v/rAC/4ADABAC/8///9/R/1/0/3AC/0
  'size of the table''s discard >= 15': /cAT/5ABAB/8/7/rAeAj/4/1AbAA/8///t/o/4/3/+/2AAAC/xAA/a/t/w/9AF/t
  'size of the table''s discard >= 16': /VAR/iACAL///8/mAMAR/d/zAA/9AF/3/3/g//AEAFAIAF/z/9/1/N/x/5AEAI/o
  'size of the table''s discard >= 2': AA/tAB/4/6/7/2/tAEAcAMAA/y///7/9AMATADADAW/4/+ACAU/6/7/5/t/3/6/6
  'size of the table''s discard >= 20': /YAM/hACAM/b/7/kAkAE/1/3/fAC/4/e/f/JAD/5ADACAD/4/o/7/P/4/uARAI/m
  'size of the table''s discard >= 24': /u/x/v/6AO/WAA/1Ad/jAF/6/m/5/4/a/l/kAGAH/8AFAC/z/bAD/y/6/1AB/1/4
  'size of the table''s discard >= 28': /p/p/TAJ/7/d/+/lAb/I/mAA/GAJAK/s/w/hAJ/3AN/6AJAG/s/0///s/tAHAA/2
  'size of the table''s discard >= 3': /6/sAPAC/7AI/2/2AJAlAX/6AAAE/1/9/5AYAD/4AO/3AC/0AK/3AN/4/3AA/7/0
  'size of the table''s discard >= 32': /s/n/E/1/z/s/5ACAP/j/5/0/EAAAM/qAL/ZAE/1AC/5/0/0/1/2AA/y/p/3/8/9
  'size of the table''s discard >= 4': AI/yAZADACAH/3/7/8AgAI/zAEAAAAAE/9Ac/9ACAI/9/7/0AO/3Ac/rAE/6AC/9
  'size of the table''s discard >= 40': /zAB/Y/0AJAC/0/s/i/F/tAH/kAK/1/zA1AGAJAG/r/4AC/+ANAK/8/+AHADAJ/x
  'size of the table''s discard >= 48': /3/p/3/9AG/y/7AJ/q/o/3AG/wAK/2AHAJ/8AC/3AA/y/+/4Ac/3AK/zAB/5ADAJ
  'size of the table''s discard >= 5': AI/0AZ/5AGAR/2/1/9AY/6/1AA/2/6AF/6AVAD/9AL/9/1ADAQ//Af/x/3AAAH/0
  'size of the table''s discard >= 6': ARACAW//AAAP/3/7/6AV/7/7AC/5AAAKAEAj/+/8/9/7AB/1AQADAl/7/9/7/+/0
  'size of the table''s discard >= 7': AF/7AhAEALAUAAAAALAeAD/9AMAE/5AB/3Aa/2/5AAAD/4AAAO/3Ad/yAE/3AG/8
  'size of the table''s discard >= 8': AAAPAi/5AAAL///mAGAj/9/2AVACABAB/6Ag/5AD/7/4ABAAAFAA/6/0/+/3AA/7
  'size of the table''s discard >= 9': AAAAAgAGACAQ/1/0APAm/1/0AU//AB/8/wAV/+ADAC/9AAAD/+/+/6/y/y/0/4/2
  'the table''s discard: ace-of-clubs': /z/5/z/5ARAL/0/yAOAK/zAA/gAA/8/o/7AM/1ALAAADAF/4/1/7AB/qAOAb/0/7
  'the table''s discard: ace-of-diamonds': /s/e/w/6AA/zAC/zAbAXAf/xAW/1AC/p/d/3/3/6ACAE/1/6/m/1/2/4AFAaAA/x
  'the table''s discard: ace-of-hearts': AH///nAF/6AC/7/1AZAb/n/z/nAK/3AJAB/wAE/3AWAK/5/2/v/0/h/y/6AP/4/3
  'the table''s discard: ace-of-spades': /0AT/9AH/wAB/7ACAKAGAYAJ/m/4AKAAAdAX/8ABAN/8AA/8/8/5/3/m/uAS/9/7
  'the table''s discard: eight-of-clubs': /v+d/OAFAC/tAE/lAv/oA1/9AL/5AE+/+1/h/3AJ/8/2ADAD/e/0AN/8/0/IAHAK
  'the table''s discard: eight-of-diamonds': /n+8/W/3AA/dAC/wAZ/zAF/0AI/+AE/P+x+5/5/3/+AA/4/8/j/6AZAC/7/L/7/+
  'the table''s discard: eight-of-hearts': /T+j/X/3AK/o/3/yAk/8AJ/+/3AFAD+j+1+5ACAF/8AD/4AG/d/7Ac/i/t/e/6/z
  'the table''s discard: eight-of-spades': /3+l/NACAB/rAE/rA4/7AfAD/yAI/++Q+b/T/7AG/oAD/1/6/YAF/w/7/z/N/+/x
  'the table''s discard: five-of-clubs': /5AQAXAFALAM/4/s/9AJ/qAC/9/5ABASAeACAA/4///5/z/1AFAF///0AAATAB/6
  'the table''s discard: five-of-diamonds': ///yAM/2/5/v/zAGAB/4AI/+AL/2ACAI/uAN/6/8AA/3AFAIAAAGAg/6/s/9/7/t
  'the table''s discard: five-of-hearts': /WAE/b/+/7/7AE/kAB/v/0/1/1/6/1AL/+/3/3AIAI/2/4ADAP/8/0/5/+ABAJ/o
  'the table''s discard: five-of-spades': /s/2AJ/5AO/3AHAS/0/l/oAA/5AA/2Aq/+AE/6/6AGAB/8/xAbAHAHAO/0/6AK//
  'the table''s discard: four-of-clubs': /6/xAFAGAF/0AKACADAE/1/8/aAD/8AMAB/+/3AJAD/3/w/2ANAF/5/x/sABAI/1
  'the table''s discard: four-of-diamonds': /vAF/UAG/5/+/8/sAdAw/1AIAT/+/0/p/8/t/9/9AN/5AG/9/1/+/s/sAJ/1/5/k
  'the table''s discard: four-of-hearts': /2AeAZ/5/5/8/5/kAO/5/s/0AIAFAFAKACAL/0/9AJAH/4AD/3AB/l/7/5AO/+/5
  'the table''s discard: four-of-spades': /n///+/6AA/qAFAAAHAA/q/4/7AG/2AGAE/2///5AX/1/4AHAX/6/2/t/6AF/3/5
  'the table''s discard: jack-of-clubs': AGASAc/+AQ/tAHAA/2/f/0/9/7AD/9AS/5AQAI/2AIAC/8//AA/+/j/3///9AF/2
  'the table''s discard: jack-of-diamonds': /uAO/XAJ/3/X/6/uAHAU/4/+/+AD/y/g/5//AEAE/+AA/0/1AMAD/z/9AFAYAF/3
  'the table''s discard: jack-of-hearts': /0ApAc/6AF/7/6/1/0/0/mAC/uAD/1/hAM/s/8/8/8AJ/8/5AR/8ABAK/1AI/2/6
  'the table''s discard: jack-of-spades': /8AAARABAD/r/4AB/w/q/8/5AF/2/8At/l/eAAADACAI/zABAP/+AA/5/5AAAD/o
  'the table''s discard: king-of-clubs': /w/9/m/5AQACAE/4/5/VAT/1APAJ///rAGAAAIAHABAE/zACAB/4AL/5/vAP///y
  'the table''s discard: king-of-diamonds': Ac/+/0/9/v/wAG/2/8/5/7/6Av/+/4AWAM/6/8/3AI/1/6AFAJAH/6/zAC/oABAD
  'the table''s discard: king-of-hearts': AC/y/yAIAAACAB/8/3/7AIAD/+/5/2AeAFAH/1/6/3/7/3/0ARAEAG/y/y/q/+/j
  'the table''s discard: king-of-spades': /1AeABAG/+/4/8/v///6AK/9AI/8AIAmASAMAB/7AH/0AC/3AGAGAV/bAD/9AH/x
  'the table''s discard: nine-of-clubs': AI/+/uAJAO/r/6/s/z/kAC///c/9AEAHAU//AE/8AJ/6/6/zAQABAB//AAAPAC/x
  'the table''s discard: nine-of-diamonds': /wAZ/0ABAA/uAH/5/6Ah/5/4AFAG/7/sAbAIAA/6/7ADAB/8AEAHAM/8/1/9/+/p
  'the table''s discard: nine-of-hearts': ASAW/4/2AMAH/+/z/tAA/u/5Af/4AEA3AUAN/3/5/8//AC//AFAE/j/3AHAH/2/v
  'the table''s discard: nine-of-spades': /wAfAM/+AMAKAI/w/7/0/j/2ANACAGAPAV/7ADAI/4AGAF/6AY/1/0/5ADAAAH/+
  'the table''s discard: queen-of-clubs': /2ABAUAB/8/+/8AH/p/3AI/y/zAD//AF/2AAAFABADAIAGACAK/5AKAHAA/4/7/a
  'the table''s discard: queen-of-diamonds': AG/4AG/4/o/1/1AGAQAT/w/7/u/4///rAT/1/1ACAFAF/x/6AKAD/+/0/5/9AF/+
  'the table''s discard: queen-of-hearts': /1AY/tAFAO/+AC/j/9/rACAG/bAAABAKAO/7AG/3/3AI/1/6AE/5/yAI/0AU/4AH
  'the table''s discard: queen-of-spades': /pAL/2AF/4/w/+/6/l/wAQ/2/y///8AqAS/v//AEAP/4/0/yAUADAL/qAA/+AJ/y
  'the table''s discard: rank >= 1': /u/9/+/7AFAK/6/yANAD/5/6/8/6/7/5/8/7/7/9AD/7/6/5AA/7/u/z/uAB/8/6
  'the table''s discard: rank >= 10': ABAMAD/9AAAA/9AEAA/9/9/8/2/6/5ALAIAH/8AAAA/7/5/5AJ/8/2/4/vAE/9/1
  'the table''s discard: rank >= 11': /9AIAK/7ABAH/7ACACAB/6/7/7/5/5AJACAD/+/9AF/6/7/6AJ/6/3/2/4AH/9/u
  'the table''s discard: rank >= 12': /3AD/+/6/+AK/+ADAHAHAB/9/2/8/7ANAGAF/9/9AF/9/6/7AI/7///p/9AE/8/u
  'the table''s discard: rank >= 13': /////x/6ACAK/6/5AIAPAH/7AI///4AHACAQ/7ABADAA/8/9AA///3/q/4AG///u
  'the table''s discard: rank >= 14': AA/4/2AB/3AFADABAhAsAB/1/v///4/d/2AKAFAFAN/6/3///rAC/c/a/2Ad/7/5
  'the table''s discard: rank >= 2': /u/9/+/9AEAK/7/xAOAD/4/7/9/7/6/4/7/7/8/+AD/7/6/5AB/6/u/y/tAC/7/5
  'the table''s discard: rank >= 3': /y/9/8/8AHAJ/7/yAH///7/7AB/6/7/8/7/9/7/9AD/7/7/5AC/7/2/v/rAA/7/+
  'the table''s discard: rank >= 4': /0/8AA/8AFAI/7/yAI/7/7/7AE/6/7/9/7AB/9/9AA/7/6/5AD/6AA/x/r/8/8/8
  'the table''s discard: rank >= 5': /0/+///8AEAD/6/1AI/7/9/7AF/7/7/7/8/7/8/+///7/7/5AD/6AC/w/q/9/8AC
  'the table''s discard: rank >= 6': /8/+/7/7AGAA/6/3AG/9/+/8AB/6/6/2/7/9/7/+AA/8/6/5AC/7/7/w/q/+/7//
  'the table''s discard: rank >= 7': /1/8/5/9AGAE/6/8AI/6/8/6AG/6/6/0/3/1/7/9/+/7/5/6AC/6/8/1/r/7/8AF
  'the table''s discard: rank >= 8': /0/2/1/+AEAE/7ABAH/5AB/6/9/6/8/t/x/y/7/9/+/8/6/5AB/6AC/1/w/5/8AD
  'the table''s discard: rank >= 9': AIAP///8ADAJ/8AF/////5/7/6/8/5ATALAJ/7//AC/9/5/6AP/5/3///xAD/7/+
  'the table''s discard: seven-of-clubs': ACA0AFAEAK/3/8/zAE/p/o/y/eAHAGANAkAZAEAH/9AH/+/7ALAG/0AB/6AZ/2/8
  'the table''s discard: seven-of-diamonds': ABAI/5AAAM/q/6/iAKAg/r/4AwAA//AeAT/OAA/+///4/1AJAM/0/uAE/2AeAIAA
  'the table''s discard: seven-of-hearts': AAAcAZ/8AGAMAH/8AC/y/6/4/7/1AGAZARAFAJ/8/2AGAAAFAE/5/w/l/v///9AJ
  'the table''s discard: seven-of-spades': /0AFAZAFAI/mAA/q/6/l/uAAAA/7/3AOAV/1AJ/1ACAD/y/1AX/1/1/j/////0/R
  'the table''s discard: six-of-clubs': /rAG/v/1////AF/k/z/0/1/x/a/+/+/zAW/7/4AB/4/2/3/5ATAG/Z/+/u/2AGAJ
  'the table''s discard: six-of-diamonds': /x//ANAIAI/x/z/pADAQ/zADAU/1/5/zAKAW/4AI/9AKAAAGAKAAAE/m/vAQAK/Z
  'the table''s discard: six-of-hearts': AcAY/3AHAM/5/z/s/6/p/k//ABAGAGAbAgAb/4AB//AF/1/3AW/1///p/t/u/6AA
  'the table''s discard: six-of-spades': /kAZ/vAEAK/t/9AD/7/z/g/5/z/4/0AJARARAJ//AJADAGAEAVAHAJ/5/zAR/2/4
  'the table''s discard: suit 1': /y/9AP/9AL///8/oAI/wAF/6/f/+/5AAAA///+/9AB///4/7AD/5/2/8/tAK/9/y
  'the table''s discard: suit 2': /w/x/pAAAB/m/7/xAVAf/5/7Ad/8/8/m/y/u/+/8AA/7/5/8/5/4/7/6/xAA/7/r
  'the table''s discard: suit 3': /ZAQ/9//AFAQ/5/WAH/1/w/8/3/8/6ANAH/9/6AAAD/8/9/4AK/7/i/k/zAD/6/x
  'the table''s discard: suit 4': /hAK/+/8AF/v/5/6/7/3/4/6/4///+AKAF/3/6AAAE/9/5/4AP/7/x/c/uAC///k
  'the table''s discard: ten-of-clubs': /0APAC/9/+/qAD/h/5/dAIAA/4AB/0AB/x/w/+/3AI/////3/4/2AD/3/mABAC/6
  'the table''s discard: ten-of-diamonds': AAAP/k/9/4/5AF/0AGAI/w/9/w/2/1/i/2/l/4/8AA/3/2ACAJAB///z/m/kAG/k
  'the table''s discard: ten-of-hearts': /zAD/f/8AL/x/z///5/iAS/y/V/3ADAYAZAL/5AG/+/+/3AJAY/+/6/n/3AYAH/r
  'the table''s discard: ten-of-spades': /5AW/jAKAO/m/9/+//AE/1/z/j/1/7AMAE/5/z/5AD/3/8ACAQ/6/2/+/tADAI/8
  'the table''s discard: three-of-clubs': /oAKA2ABAOAEAC/3ARAcAKAH/0AGAKAdAV/2/1/6/9AKAEAB/+AGAF/w/zAlAHAO
  'the table''s discard: three-of-diamonds': /2/Z/5//ARAH/4/vARAZ/q/z/S/5AC/b/b/y/3AF/4/3/+///2/0/q/2/mAFAD/o
  'the table''s discard: three-of-hearts': /yAFAJAHAC/+AD/1ATAZ/eAB/s/8/+AK/5AL/+/4AK/6/6AGAC/7/j/p/xAR///w
  'the table''s discard: three-of-spades': /u/+/eAH///t/yAGAIAB/1AG/s/+AGAHAJ/Z/3AIAM/4///7AR/1/S/r/+/+/7/y
  'the table''s discard: two-of-clubs': /o///6ACAM/2AJ/tAeAi/L/9/J/2/4/HADAA/5AH/7/2/y/9/0///gAK/xAgAJ/m
  'the table''s discard: two-of-diamonds': /gAF/3/7AH/uAH/9AuA1/v/4/2ABAG/k/e/wAL/7/+AA/6/8/n/2/nAN/9AeAA/w
  'the table''s discard: two-of-hearts': /2AHAHAC/z//AJ/1ATAL///z/+AHAD/1AXAVAJAJAQAJ/1AG/8AJ/y/n/3AcAD/s
  'the table''s discard: two-of-spades': /sAX/s/8AOAG/9/xAeAt/r/6/l/+/9/dAC/tADAAAD/7/7/4/0/0/w/1ADAx/+/o
  'the table''s drawn >= 1': //9oAxABAj/2/zAVBYApAU/8An/+/0Bt+l/gAB/3ASAIAB/1+S/4+0/qAr+kAM/y
  'the table''s drawn >= 2': AWAMBa/2AXAJAGAWADAP/CAIBUAKABB3AE/pAL/6ApAOAJAF/1AE/4/8ATALAEAP
  'the table''s drawn >= 3': AFANBj/7AAAQ/2AlAPAV/yAFB3AL/3A+/xAYAE/9AS/+AHAE/u/3AO/xAHAT/6/3
  'the table''s drawn >= 4': AE//BT/zAN/1/xARASAWAG/0BF/3/9AS/oAeAKAF/+ACAL/9/mAOApAAANAa///5
  'the table''s drawn >= 5': AC/qAr/9ALAM/0ASAcAEAoAHAsAMAB/6/oAp/2/7/6/6AG/0/oAFAj/xAD/9AB/8
  'the table''s named >= 1': AD/9AHACAkAK/7/+BDBJAB/6/+AB//AyAMAKACAN/4AJ/9AJ/B/2AH/8AE/yAHAA
  'the table''s named >= 2': ALAZ/6AJAgAYAFAFA2BU/mAAAHAPAHBPAr/2/1/2/5AKAG/8/JAN/8/6/9/7/6/7
  'the table''s named >= 3': ARAC/wAAAWAI/zAH/z/q/s/4AJ/9/0A5AQ/f/9AIAE/4AJ/1AF/zAF/6/3ALAD/4
  'the table''s named >= 4': AJAC/YAFAF/5/+AOACAH/f/7/5ABAHArAU/k/y/zAT/yAC/1AG/4/8/0/sAKABAD
  'the table''s passes >= 1': AHAw/1AN/wAMAP/0/Y/2/sAB/6/x/0/6Au/w/6ADAuAIAJ/6AbAA/1AK/zBB/z/6
  'the table''s passes >= 2': AFAL/+/6/6AIAJAI/hAAAC/1/2AM/0/2Ab/1/6/0AT/6AN/2AC/+ABANAAAOALAM
  'top of the table''s discard: ace-of-clubs': /7ACAQAM/7/6AB/+/7AC/3/5AF/9AB//AJ/7AD//AgAE/8/0AA/9/vAJANAH/yAN
  'top of the table''s discard: ace-of-diamonds': /r/8AGAK/9/+AHAAAbAZAC/xAXABAHAg/k//AIABAI/5AN/8/9/zAJ/zAK/4AJ/p
  'top of the table''s discard: ace-of-hearts': AC/8AMAL/8/8AFAIAAAA/z/1Ah/xAGAI/wAF/7APAEAKAAABAF//AJAGAGANAL/y
  'top of the table''s discard: ace-of-spades': /+/t/4/3/6AAADAJAV/7ANAF/5AC/+/k/9/3/5AMAG/2/2/5AEAE/xAG/xAHABAE
  'top of the table''s discard: eight-of-clubs': AHAAAfAJAOAH/6AJARAl/7/8Aq/2ALAD/sAcAN/0/9AF/1/9/sAGAP/7AH/+AJAB
  'top of the table''s discard: eight-of-diamonds': AIAIAQAAAV/9/yADAOAQAKAKADAGAJAf///1/9/4ACAHADAGAAAH/9AE/5/2AMAF
  'top of the table''s discard: eight-of-hearts': //AEAYAEAD/9ADADAqAq/xAA/3AD/2Ab/9/x/5/0/zANAN/7/n/8/4/n/5/m/5/5
  'top of the table''s discard: eight-of-spades': AWAH/r/9AH/8/3/7AWAUAa/4/4/0AJAoAM/5/0/8/1AK/0AC/u/+/0/6/w/1AA//
  'top of the table''s discard: five-of-clubs': AL/+/4/1AJ/8AF/9AG/uACANASAA/w/uAE/7ACAI/2AHAAAN/0/7/6ALAA/6AD/6
  'top of the table''s discard: five-of-diamonds': /6AK/kAG/xAC/1/vALAc/u/5/m/2/0AMAC/wAD/6/2AMAIAMAHAF/0AXAG/7/6AX
  'top of the table''s discard: five-of-hearts': /w/u/+/2/x/7AEAEAB/x/+AGALAIAKAC/7/2AN/9ASAG/2AJAHAGAGAB/uAVAE/+
  'top of the table''s discard: five-of-spades': /8AD/k/5AA/v/6AE/q/7/1AQ/z/zAFAOAC/x/7AEAD/0AB/9AHAJAB/5/1ADAC/1
  'top of the table''s discard: four-of-clubs': /v/4AE/1AHABACAC/4/sA2/zABAK/y/3/3//AAADAA/5/5AGALAK///1/yAAACAJ
  'top of the table''s discard: four-of-diamonds': ANAKAcADAH/8AJAFAEAYACACAKAB/7AEAC/yADAEAAAG/yAE/2AIAE/vAI/z/2/5
  'top of the table''s discard: four-of-hearts': AAAZAQAH/5/4AM/+/o/2AE/3/4/2/w/8/8AK/0/8AEAIAB/9ALAF/9AH/2AI/yAD
  'top of the table''s discard: four-of-spades': AF///2/x/q/+ALAM/5/3/7AI/6AA/z/cAK/q/3ANASAFANANAWABAEAKAJAS/6/z
  'top of the table''s discard: jack-of-clubs': AFAcAQAFAQ/8AM/9AA/3AOAKACAN/4ASAJ/tAH/0AJ///9/2AG/+/+//AP/6/yAO
  'top of the table''s discard: jack-of-diamonds': //AEAL/0AFAE/9AEABAa/7/4AO/9AGAeASAZ/5AEAOAA/1AIABAJ/yAI/w/3/7/6
  'top of the table''s discard: jack-of-hearts': AFAM/cAO/7/6AN/y/i/jAG/6/2/3/0/9AR/vAA/y/7AAAAABAJAG/+AOAD/4/zAN
  'top of the table''s discard: jack-of-spades': AB/qAW/3AJ/6/1/6/z/8AFAL/y/9/4/V/qAE/6/4AJ/2AP/x/2/8/3ALAHAI/8AG
  'top of the table''s discard: king-of-clubs': /uAK/y/x/6AI/7///w/UAZAI/7AN/0/4/zACAHAFAMAL/3/2AIABAK/+/9AG/z/5
  'top of the table''s discard: king-of-diamonds': AMAPAJ/0AEAIAMAEAH/+/z/2APAN/0AaAcAF/7AFAMAL/2ALAMAN/9/2AFAD//AP
  'top of the table''s discard: king-of-hearts': AIAA/lAN//AK/yAA/7/7AHANACAKAHAG/0AH/+/1/4AOAJ/5/2AJ/6/+/5AM/5AA
  'top of the table''s discard: king-of-spades': /2/5/+/+AI/u/y/6AF/+/7/wAE/7AD/9//AL/5AH/vAF//AB/v///8//AF/u/+AH
  'top of the table''s discard: nine-of-clubs': AE/tAC/6/9AI/0AC/8AAAAAHAA/8/6AAAeAL/0ALAI/1AL/zAUAE/v/+/u///2AA
  'top of the table''s discard: nine-of-diamonds': /+AKAA/7/9/9/1/z/5/3AGAM/xAL/zAJAJ/0/2/3ALAEACALAK/+/2ALAFABAHAL
  'top of the table''s discard: nine-of-hearts': AUAJAI/5/6/6AE///s/r/xAKAMAD/4AGAC/yAKAIAD/6/4/9AU/+AWAP/5AW/0AF
  'top of the table''s discard: nine-of-spades': /+//APAOADAM/4AOADAEAQ/2AC/0/x/8/xAU/0AE/1/4AHALAF/zALAT/2/8ADAD
  'top of the table''s discard: queen-of-clubs': /7AB/6AC/4/9/2/8AC/8AGABAL///5/5AB/6ALAHAOAHAMADAF/0AXAV//AO/yAH
  'top of the table''s discard: queen-of-diamonds': AD/3AYAM/zAG/9ABACAc/pAF/x/+/xAA/wATAM/1AJAIAA/6/8ACAAAA/9/0/6/7
  'top of the table''s discard: queen-of-hearts': AD/9Ad/2AMAG/0AFAF/1/9AHAFAA/6/4/+AH/yABAB/5AA/zAKAMAA/2AKAI/+AA
  'top of the table''s discard: queen-of-spades': AAAAAIACAF/6/7/7/4/4/+/0/t/9AIAN///6AIAG/2AB/z/2AP/+AI///9/c/0/8
  'top of the table''s discard: rank >= 1': /0/pAAAB/+AB/9/u/+ASAQ/6/v/7/8/1ADAF/3ADAW/6/6//AT/7/3/z/q/6AGAA
  'top of the table''s discard: rank >= 10': /sAHAG/6AD/8/8/2/4/z/+/1//AH/1/m/8/5/9/3/4AC///3AHAA/zAK/7AUAH/z
  'top of the table''s discard: rank >= 11': /s/wAIAH//AA/+/7/6/v/8AAAV/1ACAJANAFAI/3AI/3/+AEASAA/0AO/7AOAL/v
  'top of the table''s discard: rank >= 12': /j/lAHAE/8ABAC/7AQ/6/2/3AKAE/+/6/6AN///6AF/1/7AHADACAEAG/5/8AA/v
  'top of the table''s discard: rank >= 13': /n/x/0AGAA/6AA/wAX/w/9AHAb/0/3AK/2AB/x/6AJ/8AG/7AAAC///3/zAA/zAB
  'top of the table''s discard: rank >= 14': /v/x/+AK/3///9/8ApAP/5AMAY/9AJ/3/zAFAM/0APACAKAH/8AMACAB/0AJ///3
  'top of the table''s discard: rank >= 2': /3/pADAG/8/5/4/vAEAUARAC/xAD/3/0AMAA/1ACAY/+/6ADAY/9/0/2/v/3/8/+
  'top of the table''s discard: rank >= 3': /6/t/3AFACAL/+/x/+AOAPAC/4ABAA/5AOAAAC/7AE/+/6/9AY/5/w/t/z///6/8
  'top of the table''s discard: rank >= 4': /4/8/z/7ADAHAE/n/7ACAL/8/w/4///+AI/z/2/9AO/6/8/+AN/7/9/m/6///9/7
  'top of the table''s discard: rank >= 5': /6AA/tAAAEAH/6/g/9ADAI/4/4/9///+AJAM/6AEAC/2/7AE///7AE/v/1/6/9AI
  'top of the table''s discard: rank >= 6': /6/6AOAFAPAU/7/r/8AFAT/3ADABAA/9AFAQ/1AF/5/6/3/5/9/5AB/s/yAC/+AD
  'top of the table''s discard: rank >= 7': /0/7AL/6AWAT/1/sAHAMAE/yAAAB/5AAAEAE/8/+/8/4/zABAB/6AG/6/9/3/5AI
  'top of the table''s discard: rank >= 8': /9/3AB//APARAD/4AOAT/9/3/3/0/1ANAF/6/0AA/+AE/1/1/4/4/9///8/7ADAH
  'top of the table''s discard: rank >= 9': /sAB/+AE/1/5/6/r/1/x/9AE/v/2/4/nADAH/8/6AKAIAC/3Ab/0AHAGABAJAD/8
  'top of the table''s discard: seven-of-clubs': ///y/7AO//ABAD/sAE/eAd/5/8ABAG/u/8AR/3/4ABAO/+ACAHACAE/z/1/3APAF
  'top of the table''s discard: seven-of-diamonds': /0AJACAN/9AG/8/2/8AQAHAGAjAB/zATACAB/6/5AHAO/4/2AS///0///wABAC/7
  'top of the table''s discard: seven-of-hearts': /1ALAZ/y///4AF/7/1ADAE/yAE/6/8AGAPAMAC/zAH//AM/9AXADAD/+/+//AN/+
  'top of the table''s discard: seven-of-spades': /6/4AI/z/w/5AN/+AL/0/0/5AK/9/7/4AIAOAIABAHAA/4/yAHAG/1AO/4AVAC/1
  'top of the table''s discard: six-of-clubs': /+/pAP////AN/y/6/zABAQ/1ALAA/3/l/2AT/5AGAJ/6AB///8AGADAB/y/z/4AG
  'top of the table''s discard: six-of-diamonds': /4AE/6/2/6AI/+/wAJAAAC/1APAMAMAaAWAA/1AHASAJ/1/3/6AF/3/x/vADAE/3
  'top of the table''s discard: six-of-hearts': AQAN/5AP/9/2/0/9/+/+ACAA///yAA/7AD/3AKALAD/y/5AE/9AFAQAFACACAEAM
  'top of the table''s discard: six-of-spades': /8AB/9AOARAAAE/9/s/u/7///7AOAA/tAJAAAQAMALAH/3/1AUAFAB/1/7ARAJAB
  'top of the table''s discard: suit 1': /r/dAG/9ASAJAC/pAl/sA4/7AJ//AF/R/5ABAFAIACAK/1/4/6AIAMAB/7/vAMAG
  'top of the table''s discard: suit 2': /jAXAMAK/xAD///oAQBiAB/4/4AF/0BGAhAD/2/9AjAI/7/7AH/8/v/8/5/o/8AL
  'top of the table''s discard: suit 3': /5/v/uAKABARAH/5/v/1AC/1AP/yAC/m/yAAABACAE/7/x/3AVACASAF/jAVAAAM
  'top of the table''s discard: suit 4': AK/j/vAA/9/xABAE/o/eAC///Y/7/9/V/2/7AIAKAD/3/6/8Aa/y/q/0AKAJ/2/0
  'top of the table''s discard: ten-of-clubs': /w/z/1AC/3/2/5///5ABAIAJADAP/x/a/r/6/4/9/5AE/9APAB/+/3/w/9/z/zAD
  'top of the table''s discard: ten-of-diamonds': /7AaAAAA///7AG/uAFAX//AA/6AD/+/3AJAMADAI/xAI/4AA/wADAHAAAG/9/+AG
  'top of the table''s discard: ten-of-hearts': ASAK/vADAGAHAH/6/9AE/0/2/zAFAJ/tAQACAKAFAQ/4/xALAKAF/9AA/9AH/+AG
  'top of the table''s discard: ten-of-spades': //AC/7AAAJ/4AK/8/0/2/+AF/xAIAG/3/zAPACAMAI/x/2AHAKAL/7/7/5AFAEAB
  'top of the table''s discard: three-of-clubs': /3/wABAE/5///5ACAQADAKAE/9ALAGAP/7AP/8AB/+/6/3AM/2/3/4AV/2ACALAJ
  'top of the table''s discard: three-of-diamonds': AAAA/s///o/5ALAIACAeAh/3AHAD/3/7ADAFAJAAAXACAA/0AF/y/8/6AAAB/6/v
  'top of the table''s discard: three-of-hearts': AI/oAH/3ALAPAH///5AVAIAMAFANACAM/rAH/4/2AB/8/4AGACAJ/5AP//AL/7AN
  'top of the table''s discard: three-of-spades': ///iAUABANAC/6AKAPAD/vAMAKAM/6/6//ARAM/6AIAO/+/5//AO//AG/3/6/2/4
  'top of the table''s discard: two-of-clubs': AC/3AC/6AO/4/x/z/9AYAg/x/1/8/4/6/8/3/0ANAO/6/yAM/u/0/+/8/7/xAN/6
  'top of the table''s discard: two-of-diamonds': /1/4AhAEAAABAF/8AFAjAbAIABAM/zAFATATAL/9AY/1/9/6AJAKAFAE/2AD/+AR
  'top of the table''s discard: two-of-hearts': /6/n/6/y/pADAD/+ADABAW/0/7AE/x/k/3/9ALAKAV/7/yAPAM/x/r/3AD/+/0AI
  'top of the table''s discard: two-of-spades': AB/6/2/3/2/6/6AIAMAFAK/6AD/y/5///tAP/7/9ATAG/+ACAGAIACAP/6/0/7/9
  'turn >= 1': /5/nAB/8/4AB/7/mABAZAT/8/w///2/0ADAI/+/+AQ/6/zABAM/6/x/3/x/7/4/4
  'turn >= 10': /7AWAV//AHAO/9/7ANAc/h//Am/9/2AG/3ALAE/5AGAH/9/9AI/+/s/5/y/9/3/2
  'turn >= 11': /nAVAUADANAG/5/zAaAj/jAEAXAF/9/5/7/0AB/6AB/3/+AB//AA/V/3/1AB/4/3
  'turn >= 12': /iAYAD/6AIAK///2ATAZ/k/0Af/5/z/n/1/4ADAAAL/2/7/7/+AC/J/8/+/5AH/t
  'turn >= 13': /TAMABADAM/////4AYAW/m/1Ag/3/7/l/l/tAD/5AFAF///3/5/2/T/v/2AA/+/1
  'turn >= 14': /bANAGAAAG//AE/uAXAj/hAFAo/+/5/6/o/n/7AIABAI/z/2/wAA/c/4/6/4AE/r
  'turn >= 15': /cAM/wABAC/1/6/wAYAS/l/7APAHAD/u/d/m///7/2/8AB/9/y/z/V/3/uAD///g
  'turn >= 16': /YAF/pABAG/y/0/oApAa/q/5ATAIAB/k/R/d/2ADAB/6ADAB/t/3/R/q/0ANAH/Z
  'turn >= 2': /1/rAI/4/5ADAA/t/7AZAX/2//AG/4AGAIAPADAEAKAD/6ADAHABAC/3/1ABAG/7
  'turn >= 20': /i/6/qADAE/b/6/yAhAV/u/1/d/5/5/b/V/T/5/6AE/7/1/4/i/+/i/rAAANAB/b
  'turn >= 24': /q/XAI/1AI/cAC/4Ad/4//AD/0/+/z/S/Q/i/9AL/zACAGAH/Y/5/2/p/0/2AK/n
  'turn >= 28': /z/d/gABAB/r/7/rAW/o/q///UAE/2/O/h/r/5///5AM/6/1/fAC/x/r/2/1AI/5
  'turn >= 3': AE/1AQAAADAIAE/4/6AXAO/5/+AG/3AG/7AaAC/6AIAF/9/1AS/8AT/sAD/4AE/+
  'turn >= 32': /5/2/O/zAE/2AJ/tAI/e/vAI+2/2AG/hAD/Z//AN/4/4/5/3/k/y/0/z/xAAAI/7
  'turn >= 4': AF/6ANAEABAK/4/0AAAUAD/9AF/8/9AI/+AV/8/6AF/8/7/0ASAAAV/s///6AD/2
  'turn >= 40': /7Aq/UAK/r/5/1AA/R/j/T/3/KAE/zAHBK/7/6/9AT/3/6/zAh/4/4AGADAo/y/4
  'turn >= 48': /zAz/g/9/q/u/x/w+l/NAFAK/hAL/5AUBcAH/7/3A2AFAF/yBN/2/3ACAHBD/3AQ
  'turn >= 5': AWAAATABAEAL/+AB/1AV/x///+/7AAAVAIAT/+/8AD/2AA//AS/1AU/2/5/4/4/+
  'turn >= 56': /6Ad/u/8/+AJ/z/y/p/x/8/5AAAM/2ACAfAMAG/8AX/8ACAFAYABAO/2/7AiAIAH
  'turn >= 6': //ANAKAAAEAN/6/+/5AS/x/6/6/7ABAJ//AP/3ACACAF/+/7AP/3AG/5/8AGAG/8
  'turn >= 7': /9AEAT/4AAASAA/2AGAY/v/2ABAB/2AL/7AQ/+AD/8/9AAAEAP/1AA/3AAAD/4/2
  'turn >= 8': /9ANAGAEAFAR/+/xABAT/v/+ADAC/7/2/7AGAG/6AA/8/1/7AQ/3/v/3///6/6/7
  'turn >= 9': /6ARAYABAGAN/4/wAOAX/yAAAd/3/5//AA/6//AA/9/6/0AEAH/3/mAB/7ADAI/t
