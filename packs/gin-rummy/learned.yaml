# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: 'bb052f8be4e987bf'
seed: 0
rounds: 20
games: 292
distance: 21
score: 11
checksum: 4089460645
weights:
  '(chance)': /o91+k/cBcAV9a/nAsALCjDi/fAg+++l+v+tCA/s9hBZB2Ay+6C3BP99+Q/aBm/E
  '(gain)': BA+JBs+lB+BT99CcD9EXE7D3END3EN9Y8YCqCB/JBn+JE++s9i94CdAeDiEEBtCh
  '(hint)': 0FAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /7AE/+AAABAHAEABAD/+/+AH/7AAAKABAJAE/5AFACAFAFAKACALAB/////+AFAC
  'I am player 1': A1Ag/4ANANAPAIAU/3AdAJ/kArA5AKAyAWAc/6/rA1/vAC/2AO/i/2AIAXA6AFAb
  'I am player 2': /J/k/3AM/w/oAH/z/1/V/wAP/Y/P/1/b/4/j/4Af/ZAiAFAiAFAwACAE/w/OAG/r
  'always': ADAC/4///7ADABANAK/+/9AF///+/8AHANAJAE/+AAALABAIACAPACADAAABAEAF
  'lead in distance <= -1': /4AH/6AG/1AAAD/+/+/2/zAAAP/3AAAZAT/6/7///2AS//ARASAF/yAF/1/9/4/9
  'lead in distance <= -10': /yAT/2Ah/4/0/8/l/h/yAP/hARAP/jA+Ag/kAF/4AAAi/xATAfAR/i/5/sAD/x/3
  'lead in distance <= -11': /3AcADAc/9/q/9/s/n/3AS/pAaAH/gA2Ai/n/7/9/vAr/4AbAjAe/s/+/r/+/vAN
  'lead in distance <= -112': /mARANAz/4/p/3/U/BAA/f/h/c/1+wAFA0/W/9AX+1Ba/kBNAyBj/c/8+1/DAGAA
  'lead in distance <= -12': /2AX/7AlAH/p/0/r/p/9AH/vAhAP/0A3Ai/u/6AD/zAi/0AXApAU/p/z/yAC/0/9
  'lead in distance <= -128': /gAnAAAnAF/WAN/k/S/7/1/O/YAD+6ATAr/RAHAO/AA5/kAoAuBb/j/+/G/M/zAB
  'lead in distance <= -13': /xAM/zAX/6/o/0/p/y/6AT/nAeAA/1AmAc/4/4AJ/7AZ/7AkAjAZ/x/z/qAD////
  'lead in distance <= -14': /0AMAGAVAB/0AG/z/v/6AJ/1AhAB/yAwAg/t/3AI/5AY/5AbAeAO/xAA/2/2/3AF
  'lead in distance <= -15': /1AX/4Af/1/rAL/o/p/8AT/yANAB/nA7Ae/z///3/0AX/6AXAXAd/s/7/5/+/tAJ
  'lead in distance <= -16': /0AA/4Aa/w/5AK/4/u/3Ab/tAeAT/xAuAX/t/4AG/1AL/9AfAXAa/0AF/4/7/3AR
  'lead in distance <= -160': /p//ACAe/5/SAD/i/WAB/r/R/FAO/AARAk/U/8AU/iAd+9AqAiAs/jAL/N+7/4AF
  'lead in distance <= -192': /7ADAAAMAA/0AA/y/tAA/3/w/y/+/tAMAR/0AAAJ/yAP/uAOAPAR/xAA/t/yAAAA
  'lead in distance <= -2': /uAFAGAN/w/1///v/8/1//AFAM/v/8AmAI/6/7/3AHAN/vAWALAU/1AFAB/y/5AH
  'lead in distance <= -20': /WAgAGAv/t/X/9/F/GACAG/KAHAA/PA3A0/HAIAJ/QBE/4A6BGA6/U/6/X/3/l/7
  'lead in distance <= -224': AA//AAADAA/9AA/9/+AA/4AA/7AB/+AHAC/9AAAE/8AD/7ADACAD/+AA/9/4AAAA
  'lead in distance <= -24': /JA6AAA+/2/W/0/G/D//AI/UADAN/UBAA2++AA///NBC/2A4A9BK/GAG/H/v/0AQ
  'lead in distance <= -28': /iA3/yAvAB/P/0/G+//+AW/I/+Ae/OBBBB/QAH///PA+/1BJBLBD/EAE+6/qACAH
  'lead in distance <= -3': /vAK/9AO/r/vAF/p/w/s/1/9AQ/7/4AeAZ/4AAAI/6AZ/1ATAMAXAA/4/7/z/zAD
  'lead in distance <= -32': /EBA//BBAN/QAA+x/AAOAX/VABAR+vAhBC+3/7AL/DBa/7BQA8Be/C/3/I/2/3//
  'lead in distance <= -4': /0/9/zAM/u/6AD/5/+/1AD/+AN/9/5AqAN///+/2/7AE/6AUAJASAE/6AD/5/2AM
  'lead in distance <= -40': /LA5/9BM/+/OAH+1+8/7AU/P/6Am+1AaBO+3AKAP+yBf/2BRBGBZ/F/3+u/c/+AC
  'lead in distance <= -48': +9Ac/3Ar/6/L/2+++8/5Ap/YAUAq+sAGA8+0ADAX+4BVAFBFA9Br/RAG/E/r/4AF
  'lead in distance <= -5': /8AE/5AH/8/7/////6///zAFAV/7/3ApAH/5ACAG/7AUAGATAOAK/5/6/9AD/vAA
  'lead in distance <= -56': /BAtACA5/1/KAL+j+u/3AG+3/9AS+r/6BU+d//AK+ZBt/9BYBYB1+1AA+s/KAH/3
  'lead in distance <= -6': /+/8AFAG/t/+/5AD/1/z/+AFAUAM/9AjAB/4ADABAKAK/0ALAGAPAFAFAAAD/sAI
  'lead in distance <= -64': /OAVAFA4/0/HAJ+q++/1AI/BABAP+kAKA/+p/8AD+aBp/uBWBKB7/G/6+a/M/7AC
  'lead in distance <= -7': /3/+AGANAA///1/9/0/8AD/9AJAF/wAoAS/7AHAIABAZ/3AWARAB//AC/6AJ/v/7
  'lead in distance <= -8': ABAMAGAX/1/0AA/3/wACAE/0AcAA/1AvAW/8AAAGAJAK/wAEAKAV/4AE/7/z//AB
  'lead in distance <= -80': +zBZ/1BMAI+iAB+p+JAI/b+a/YAH+MAVB3+bAGAc99Br/XBkBXCL+UAE+F+3/6/0
  'lead in distance <= -9': /5AK/9AQAD/zAH/w/9/2AV/1AgAJ/wAmAQ/v///8AAAL/5AdAZAM/9/2/6/0/vAH
  'lead in distance <= -96': /eA7/1A9AC/D/y+9+w/0/Y+0/e/6+WATBk+e/8AP+dBq/gBfBLBw+t/6+n/E/7AM
  'lead in distance >= 1': AE/+AA/4AYAF/2AOASAIAMAK/4ATAM/1ACAM/+/8AEAAAU/6ACAAAMAHAFAfAEAD
  'lead in distance >= 10': AJAHAJ/8AT/4AEACAAAFALAJAJAWAG/t/1AR/1///8AEAS/6AEALAKAA//AWALAE
  'lead in distance >= 11': AGADAE/+Ac///0AKAFAVAKAM/9AWAV/x/6APAGASAJ/2AU/0///8AGAIAPAlAK//
  'lead in distance >= 112': Af/X/7/fBJAu/5AiAsA8BBAtBsBFAk///EA2AE/nA7/RBj/p/X/GA3ABA3A3AiBa
  'lead in distance >= 12': AMACAD/vAhAUAGAVAPATAPANAGAOAF/u/9AR/1ALAB/1AJ/7/4/1ARALATAdAUAT
  'lead in distance >= 128': Af/fAH/cBPAsAIAeA3BVBcA/BxBLA4/7/WA8/7/7Ay/CBf/d/Q/VA+ADA/AzAeBL
  'lead in distance >= 13': AC/8/9/6AgAO/6AAAJAMAaATAFAdAL/+/5AEAA/7/+/+AQ/2ABAF/9/9AMAhAQAU
  'lead in distance >= 14': /+/+///tAhAQAGANAJAXARAMAPAcAX/4/7AHAI/9AG/yAd/u/+/0AWALAGAlAMAV
  'lead in distance >= 15': AH/7AD/rAYAW/6ALATAdAdAaAbAaAN/s/wAa/6AI/9/3Aj///0/tAQAFAGApANAL
  'lead in distance >= 16': AHADAL/yAqAOACAVAIATAcAVAaAZAa/4/wAOAAAOAQ/8Ak/0/z/uAKAGAVAnAQAE
  'lead in distance >= 160': AL/TAI/tA7APAMAXA6BHBRBNBQA/BD/h/WAw/2AFAf/gBF/r/M/lAgANAnA6AeAx
  'lead in distance >= 192': AS/gAA/nAVAXAAAiAtAfAxAxAnAjAv/m/UAlAA/6Aa/jAl/p/c/fAjAAArAZASAV
  'lead in distance >= 2': AR/+AD/rALAMAGAhAaAFAOAZABAOAa/x/9Ab/7AIAN/3AL/5/x/9AQACAVAgAFAH
  'lead in distance >= 20': Aj/7AB/iAnAW/5AsAbAhA8ATAjAoAe/z/vAc//ABAh/bAf/j/1/nAdACAbA0AYAn
  'lead in distance >= 224': AF/3AA/5AHAGAAAIALARANALAJAMAN/8/1AJAA/7AH/3AO/6/3/4AJAAALAHAKAH
  'lead in distance >= 24': Aw/5AF/gBEAx/5A4AbA9A6AdBCAvAnAF/eAo/4AHAu/PA5/V/z/UAo//AqBOAOAs
  'lead in distance >= 28': Au/p/3/MAuAuAHA9A0AxBGAzA2A3BC/t/MAvADAJAv/SA//J/M/ZArAFA+BUAOAw
  'lead in distance >= 3': AJ/////wAZAOAAAQAPAJALAV/2APAP/9/2AR/0ALAN/2AM/4AB/1AVAGAJAfAJAB
  'lead in distance >= 32': Ay/WAB/XAwAy/4BPA2A5BBA9A4A1BK/0/PBN/4/3A9+8BA/B/F/EBD/7A+BZAeAy
  'lead in distance >= 4': AEACAG/8ASAA/7ARAVAEAQAC/4AMAQ/1AAARAI/8AFAAAR/1/yABAJ/8AKAgAL/6
  'lead in distance >= 40': Ax/W/9/TBIA7AEBCA+BGA+A+BGBcA9AI/CBV/4AAA9+2Be+4/A+1A7ADBJBbAWBG
  'lead in distance >= 48': A7/y/6/QBJA9/7BMBDBcBQAmBeBRA5AJ/PBPAK/wBI/FBR/A/U+6BC/2BDBdAaBf
  'lead in distance >= 5': AL//AC/vARABABAQAIAGAHAKAKAMAK/w/6AQ//AG/9/7AM/0/w/0AL/6AFATAU/6
  'lead in distance >= 56': A3/pAJ/PBXAtABA4A0BEBaAyBRBVBD/+/LBDAJ/nA0+4Bq/E/V+4BDALBIBOAYBl
  'lead in distance >= 6': AB/8AMAGARAGABAN//ACAOAU/9AXAO/tAGAQAHAH/4/7AR/4/8AJALAA/+ALARAJ
  'lead in distance >= 64': A+/h/z/JBNBB/9BCA7BLBqA8BqBhBQ/n/BBOAL/kA9+7Bq+9/S/KAy/7A+BVAkBe
  'lead in distance >= 7': ///9//ADAW/7/4ADAGALAHAJ/7ATAJ/nABAE/7AN/5AAAT/3AC/8AH//AMAKAP/4
  'lead in distance >= 8': AKAN/7/zAXAN/2AVAJAJAPAAAKAbAN/nAHANAA/7/0/8ATAFAGALANAFABAVAN/+
  'lead in distance >= 80': A++xAE+9BVAw/yBOBSBNBbBhBkBVBe/i+qBK/5/zA9+3Bo/L+q++BP/4BKBaAYBF
  'lead in distance >= 9': /5AM/8AFAQAH/1ACANAOAG/+ALALAQ/1/6AC/6/9/2/8AXAKAEAHAL///7AXAJAH
  'lead in distance >= 96': Af/UAO/FA6Af/0A4A3AyBEBUB5BJA//z++BJAK/pA+/BBj/K/H+/A7ALBLBBAfA/
  'lead in score <= -1': /r/6/2/xAN//AEAJANAH/9ANAVAA/4/5/5AFABANAMAHAJ/4/5ACAF/2AK/6/uAO
  'lead in score <= -10': AF/c///kASAd/9AqAiAUARAsA1AdAf/T/ZAjAI/zAY/lAh/q/f/pAf/9AdAo/wAD
  'lead in score <= -11': /+/h/6/0AbAcAJAiAeAOAYAkApAfAn/l/uAf/2/+Ab/mAh/0/l/oAV/3AjAt/uAZ
  'lead in score <= -12': AS/m/4/gANAX/yAZAiAbAdAWA9AvAr/Y/kAfAD/yAV/gAk/m/h/vAVAJAdAn/0Ah
  'lead in score <= -13': AJ/VAH/gAfAaADAWAdAaAvAfAzAyAa/c/bAcAH/7An/3Ag/x/l/zAh/+AcAh/5Al
  'lead in score <= -14': AC/Y/5/lAWAX/2AdAUAPAsAaBGA0AR/w/mATAB/9Ac/vAi/0/q/rAQ/zAQAa/xAT
  'lead in score <= -15': AK/WAE/YAdAP/yAnAaAWAuAWA2AnAk/c/eAeAIACAe/rAp/k/Z/5Ao//AlAt/4AU
  'lead in score <= -16': AE/bAK/eAbAV//AkAhAGA4AdBDArAw/V/fAj/2AIAj/hAo/v/Y/rAiAJAaAs/1AQ
  'lead in score <= -2': /5/zAF/uAXACAEAPAHADAGAPAkACAE/3/sARAHANAS/1Ae/8/m/6AR/2AR/8/qAY
  'lead in score <= -20': Al/GAH/TAeAf/7BDA5ARBKAuBaAvA1/O/CBBABATA2/gAv/d/F/JAs/5AyA2/4Ac
  'lead in score <= -24': Ap+6AL/VAoAs/4AzBAAwBWBEBmBIA3/l+4A2/8AJAu/OBb/P/E/dA7/0A1BUASAi
  'lead in score <= -28': Ai/O/0/TAfA0AFBCBAAkBiA0BXBTBE/o/KBPAJ/2A7/FBF/G/C+9A6/9BEBjAUBG
  'lead in score <= -3': /4/b/8/aAGAO/zAbAWASAIAmAi/3Ab/q/SAU/4APAE/oAf/v/Z/wAlAAAjAQ/tAI
  'lead in score <= -32': Ai+/AB/BBDA9AFBLBPA7BhBUBrBfBL/T+/BR/3ACA2/HBi/J+5+4A+/1BQBgASA/
  'lead in score <= -4': /+/i///aAKAO/5AYAqAM/+AgAg/7Ab/v/WAa/8ACAZ/wAV/r/f/7AdAEAUAC/nAP
  'lead in score <= -40': AE/r/3/cBAA3/+AtA2AvBIBBBfBQAo/d/JA6AO/wAo/lBm/h/F/cA+AEA4A6AIAl
  'lead in score <= -48': AN/CAK+9AuBHAMAyBOAPBcBkBPBaBJ/W+qArAD/4Ag/NB4/H+0/XBhANBGAeANAl
  'lead in score <= -5': /0/XAG/eALAW/2AfAoATAJAdAiAEAa/l/hAS/3AB/7/3AE/t/bAEAm/1AU///2AT
  'lead in score <= -56': AP/K/z+wAfA7/4BQBcAUBfBhBhA1Bc/1+YBOAD/oAz+6CQ+1+m/HBZAFBhAjAPAQ
  'lead in score <= -6': AE/XAE/nAJAj/7AgAc//ANAnAlAKAb/p/OAjAJ/yAe/uAW/j/Z/wAe/6AfAQ/qAQ
  'lead in score <= -64': AO/HAE+oAoBI//BuCJAMBYCEBPA4Bj/x90BlANAFAn+aB2+r+M+oCLANCDAs/5Ad
  'lead in score <= -7': AG/oAF/jADAd/6AkAkACASAqAyAKAg/e/iAa/8/zAg/qAL/u/R/uAmAFAlAQ/mAO
  'lead in score <= -8': /s/xAA/yAFABAFAaAYABADAeApAPAc/W/eAP/2/5AE/6AH/s/i//Ac/8AcAQ/pAM
  'lead in score <= -80': AQ/L/7/CAWAn/+BGBiATBLBeA8ArBa/2+OBE/5/9Aj+1Ba/G+w/ABP/6BSAbACAM
  'lead in score <= -9': AJ/qAF/oANARAGAlAg//ASAYAqAPAb/g/UAr/5/1Ae/wAe/n/c/wAgAHAYAi/gAP
  'lead in score <= -96': AA/9AA/7ACAFAAAIAPAEALAPAJAFAOAE/yAHAAABAE/6AJ/7/2/5AKAAAM/9//AC
  'lead in score >= 1': AZAD/4AP/zASALAEAA///2/1/u//AN/9AQAIAI/3/6AI/+AJAAAJ/8AK/9ARANAF
  'lead in score >= 10': ADAlABAkAF/hAG/s/fAJAd/h/vAB/pArA1/tAK/+/sAc/gAZAkAj/f/6/k/nABAM
  'lead in score >= 11': ABAk/+As/1/d/3/m/eADAa/m/3AO/oAgAj/hAIAJ/hAj/nAcAcAV/x///k/eAK/7
  'lead in score >= 12': /2AqAAAyAQ/X/8/p/aAQAh/d/3AA/iAlAw/S/2AA/rAj/nAdAiAt/TAD/b/TALAM
  'lead in score >= 13': /tAhALAeAN/c/+/t/iAYAi/TAGAO/pAoAp/iAAAL/qAgABApAyAW/t/4/h/dAHAW
  'lead in score >= 14': /4Ap/4AVAG/q/+/l/hAfAm/YAAAM/rAeAj/t/0AJ/zAaAGAVAsAf/w/8/l/jAIAQ
  'lead in score >= 15': /1Ag/3AeAQ/s/8/q/QAhAf/VAUAG/mAkA0/Y/+AA/gAoALAoA2Ae/WAB/l/aAJAA
  'lead in score >= 16': /kAgAIAwAL/h/7/e/cAYAo/WAOAL/XAnA7/aADAJ/eAi/zAlAzAq/fAH/b/o/+AY
  'lead in score >= 2': AFAFACANAAAC/9AJ/0/4AFAA/9AT/4/5AUAC/5/2/zAOABAWAOAJ/3/3AAAKAKAC
  'lead in score >= 20': /TBU/1BaAO+0/3+x+iAM/9+j/k/++uA/Bc+1/z/7+6Bc//BKBUBJ++AB+m/FAJ/8
  'lead in score >= 24': ++BW/5A6AL/H/3+3+nAB/w+4AAAJ+6A2Bf/KAHAb+9BV/4A7BZBH+vAA+o/EAHAS
  'lead in score >= 28': +6BI/9BRAR/GAK+q+xAM/p+9//AI+sAvBM+3AAAX+mBUALBKBHBR+6AM+z/AAOAU
  'lead in score >= 3': AOAd/7AcAC/5AM/x/jACAN/n/x/1/4AOAZ/u///z/3AW/0AOAkAN/bAI/t/wAX/0
  'lead in score >= 32': /BBO/8BIAM+3/7+0+rAd/l+w/vAK+tA/BV+2ACAS+rBE/8A9BMBL+9AE+y/DAGAX
  'lead in score >= 4': AIAWAHAoAC/7AD/z/i/+/+/u//AF/lAKAt/j/8/5/xAj/2AXAfAY/vAB/j/zARAD
  'lead in score >= 40': /SAj/7AyAH/Q/8/T/YAL/x/O/+AG/WAwAm/S/7AI/AAm//A6A7At/gAF/S/UAEAg
  'lead in score >= 48': /MBeADA8AM/G/3+n+wAM/P+i/v/2+vBcBP+2ANAJ/LBK+9AxBMBS+p/8+g+5/5Ai
  'lead in score >= 5': /6AaABAlAC/zAH/p/bABAS/j/xAF/mAWAu/xAGAB/9AZ/uAZArAe/p///h/0ASAK
  'lead in score >= 56': /FBGAHBYAc/B/4+s+TAU+2+Y/1/a+aBVBg+hAJ/4+6BH/TBLBRBV+kAG+Z+q/zAf
  'lead in score >= 6': /rAk/8Aq/0/r/+/n/WAKAT/m/pAB/tAkAv/n/3AL/0An/yApAnAl/V/9/j/nAVAJ
  'lead in score >= 64': /FBv/xBxAI+0AL+J+HAZ+t97/8/D98B5CE99AA/1+oBn+wBOCEB/+T/09y+M/8AH
  'lead in score >= 7': /sAhADAh/z/iAG/r/U//AZ/b/vAI/tAXAk/WAJ/9/zAj/uAsAsAg/Z///X/kAcAB
  'lead in score >= 8': AHAQ/2AOAG//AB/v/w//Ak/pAOAUAAAcAe/u/3ABAFAa/2AMAMAP/y/6/o/sAXAG
  'lead in score >= 80': /KA4AJBHAT/N/2+6+l/7/F+1/v/O+rBABb/G/zAI+8BE/EA1BRBR/CAK+z+xAB/z
  'lead in score >= 9': /3AW//Al/1/k/+/r/oABAc/q/6/5/qAYAZ/r//AC/1Ab//AUAmAX/kAE/r/jAGAC
  'lead in score >= 96': /9AFAAAFAA/9AA/5/1/8/3/3/1/+/5AGAJ/5AA///7AG/8AFAHAG/5AA/3/+AE//
  'my best card in the table''s meld-1: rank >= 1': /0Ae/6ARAC/qAC/7/4AO/9AHAOAA/8AJAI/7AKAD/5AV//AbAPAU/z/6/nAU/8/2
  'my best card in the table''s meld-1: rank >= 10': /7AN/2///qAKACAH/w/+/3/x/zAAAE/lADAV/yAR/3AJ/+AQALABANAB/3AH//AH
  'my best card in the table''s meld-1: rank >= 11': /8/8AAAA/5/9AA/+/9/y/+AA/5/8/6/kAB/3AAAF/1AH/9AFAAAJAAAA/4AI/5/2
  'my best card in the table''s meld-1: rank >= 12': AC/9AAAC/9/9AAAC/6/3/5/6/5/4/7/5AD/9AA/6/+AB/1ABADAB/9AA/6AD/2/6
  'my best card in the table''s meld-1: rank >= 13': ADAGAAAD/4/6AAAA/7/4/5/2/8///5/+AIAKAAAB/7AE/4AFAGAD/4AA/6/9AA/4
  'my best card in the table''s meld-1: rank >= 2': /4Ae/5AOAPAF/8/tAA/+/4/0/3AK/+AKAR/t/9/7/0AUABATAJAS/vAC/wAW/xAD
  'my best card in the table''s meld-1: rank >= 3': /zAcACAEAR/3/4/u/zAIAC/2ACAC//AWAG/wAEAC/1AHAGABAUAV/8AN/6///1/u
  'my best card in the table''s meld-1: rank >= 4': /yAb/+///7AN/5AR/8ALAQ//AO///6/z/6/uAFADAKAUAAAK/3/9AHAMAIAD/r/4
  'my best card in the table''s meld-1: rank >= 5': /uAb/9/9AK/6AAAC/6AOANAF/8AR/0/8AD/9/0AP/7ATALAD/4AOAN/5/8AA/lAE
  'my best card in the table''s meld-1: rank >= 6': ADABAI/4/6AD///4ALAU/+ARAXAYAG/s/2AD/2ADAP/0ARAB/5/xAa/4AVAF/2AT
  'my best card in the table''s meld-1: rank >= 7': ARAIAO/4AJ/9AHAH//ATAGAVAJAGAMAGACARAKABAW/p/9/9AB/9AV/1AO/5/2AC
  'my best card in the table''s meld-1: rank >= 8': AJAEAE/zAA/+ABAIAZAZASAF///7ASAD/r/8/2/4AN/1ATAHAC/xADADAY/1/yAL
  'my best card in the table''s meld-1: rank >= 9': /5AH/5AGAJALAMAP/xAVAJAJ/7/5/x/9AGAD/9/0/2AO/zAF/6/+ANAJ/9//ADAH
  'my best card in the table''s meld-1: suit 1': AAAP/3Ae/4/3AK/z/w/t/s/v/tAI/5AVAK/1ABAF/1AWAOANARAT/y/0/tAb///t
  'my best card in the table''s meld-1: suit 2': /4AHAGABAYAH/2AGASAKAX//ADAD/3/4AJ/y/9AIAFAQAVAO/6AIAL/0ACAOAHAE
  'my best card in the table''s meld-1: suit 3': /zAAAAAVAMAE/7ANABAVAM/s/+/9/yALAE/4/2/8AH///4/7AS///5/zAG/m/2AH
  'my best card in the table''s meld-1: suit 4': /5/9/0/+AG/p/y/3/t/5/8ANAD/w/q/hACACABAS/wATASADAPAdAC///2AX/2AF
  'my best card in the table''s meld-2: rank >= 1': //AJ/6ARAG/3AC/6AHAWAP/2/8AN/qAMAXAI/8ANAG/8/+/8AQAA/8/1/+AK/4AN
  'my best card in the table''s meld-2: rank >= 10': /+AA/8/8AQ/5ACAYACAQ/3/9AI/s///eAO/+/9AAAKANAR/5AO/8ABAM/3/s/v/p
  'my best card in the table''s meld-2: rank >= 11': ADAIAAAC/9//AAAI/5AS/3/5/+/v/8/6AGACAA/8AEAB/9ABAH/8/5AA///t/1/4
  'my best card in the table''s meld-2: rank >= 12': ADAGAA/+/8ADAAAOADAC///+APAFAJ/y/+APAAABAK/5AI/8///1AAAAAHAFABAL
  'my best card in the table''s meld-2: rank >= 2': /1Ag/5AFAUAG/wAC/6AW/8/1ABAN/s/+AUAWAGAB/5AEAEALASAHAF/6/yARAHAR
  'my best card in the table''s meld-2: rank >= 3': ACAeAPAPAI/3ACAFAAAb///2/9/3/1/xAJAG/6/8/rAB/8AYASAP/9/z/r/2/vAH
  'my best card in the table''s meld-2: rank >= 4': /tAW/+AA/4AFABAB/0AF/+///3AC/x/7ABAFAGAM/1AA/7ANAPAK/uAG/4/2/4AB
  'my best card in the table''s meld-2: rank >= 5': AAAV///8AR/4/4//AFAPAEAFAJ/2///xAMAC/1/7/1AGAQ/8AQAF/x/1/x/x/wAG
  'my best card in the table''s meld-2: rank >= 6': ADAK/9AM//APAK//AAAMAMAA/+AOAC/+ADAZAK/5APABAU/9/5/z/7/6//AG/2AB
  'my best card in the table''s meld-2: rank >= 7': AEAF/+/8APAKAGAO/zAgAI/3/9AP/0/mAPAC/6/vAF/3AT/0/5/4ACAOAD/5AIAQ
  'my best card in the table''s meld-2: rank >= 8': AEAU/+/9AIAP/7AQAKAGAC/1/1AA/1/v/3AM/2AEAGACAJAIAN/+//AMAN/u/+/5
  'my best card in the table''s meld-2: rank >= 9': AEAO/5AF/8AE/6AEAA///5AA/5/3AN/hAR/7/z/+/6AD/9AFAL/2AH/y/9/9AGAE
  'my best card in the table''s meld-2: suit 1': AGAV/0AP/4/1AH/0/8AQ/v/q/u/w/4/8AT/6/6AF/9/+/0AZALAY/8/9/y/9AE/q
  'my best card in the table''s meld-2: suit 2': AFAL/3/wAGAAAE/6AHARAWABAN/3/vAE/3ABAL/7AB/5ABAP/4/9AM/4AG/4AI/5
  'my best card in the table''s meld-2: suit 3': AG/3/9/w/3AA/3AI/9AQAUAM/9AMAR/9AA/9/8/3/4/+AP/9AEAJAA/8AC/qAKAH
  'my best card in the table''s meld-2: suit 4': AHAL/1APACAKAN/1/u/8/7/zAIAIAAABARAV/1AEARACAHACAC/1/5AE/7AXAOAN
  'my best card in the table''s meld-3: rank >= 1': /+AYAD/yAPAQAA/7AS/0/+ACAB/3AUAUALAE/2/zAD/y/9/vAC/3AC/7AA/5/9/l
  'my best card in the table''s meld-3: rank >= 2': ADAQAG/8AFAS/zAQAC/4AUAQAZ/9AVAF/s/7/zADAJ/1AXAH/1/4AMAFAD/4/y/1
  'my best card in the table''s meld-3: rank >= 3': /4AD/+/7AWAO/z/+AT/0AFALAAABALAVAI/q/5/5AT/7AK/6AP/q///2/2/p/4/9
  'my best card in the table''s meld-3: rank >= 4': /3AY/zAM/+AL/x/wAI/sAA/3/8/3AIAPAD/4AF/7APABAFAHAS/uAKAP/x/w/l/4
  'my best card in the table''s meld-3: rank >= 5': /4AP/5/+AF/xAJ/0/t/0/y/v/2/5ABAcAb/3/yAD/9AGAE/0AL/4ACAB/4/w/mAA
  'my best card in the table''s meld-3: rank >= 6': AAAWAA/9/+AHADALAH/w/u/8/8/wALAB/9/5///yAQ/1AK/9AC/1/5/7/1/4/k/o
  'my best card in the table''s meld-3: rank >= 7': /xANAAAGADAAAA///8/1/7/1AE/1//AIAH/yAA/+AG/+///8AF/7/8AAAA///s/x
  'my best card in the table''s meld-3: rank >= 8': /0AGAA//AGAEAAADAD/vAD//AKAEADAD/8/5AAABAH/7AE/4///6AAAAAFAI/1/1
  'my best card in the table''s meld-3: rank >= 9': /+ABAAAAAAABAAAHAA/6AB/9AC//AAACAAACAAABACAA//AAAB////AAAAAA/4/+
  'my best card in the table''s meld-3: suit 1': //AEAAAB/9//AAAD/////7/6//////AAADAAAAABAD///8AAAB/9//AAAB/6/6AF
  'my best following card in the table''s meld-1: rank >= 1': /2AH/0ANAO/7/yAOACABAU/4ATAZ/5/6ACAc///9AE/+AiAF/2ATAB/z/6AfAF/7
  'my best following card in the table''s meld-1: rank >= 10': //AP/6/9/1/4/+AD/yAAAL/rAMAI/o/pAEAF/0AQ/xACAI/+AAAF/2AKACAF/9AL
  'my best following card in the table''s meld-1: rank >= 11': /zANAG/9AEAI/y/7AG/yAD/4ABAH/8/t/8/w/zARAH/5/xAE//AJACAEAFAYAIAD
  'my best following card in the table''s meld-1: rank >= 12': ANAP/8AI/y/2/1AG/4AH/4/4/4AD/xAPAT/sAH/8ALAG/0AKAJ/6/8AH/2AXADAE
  'my best following card in the table''s meld-1: rank >= 2': /5ATAJAAAL///zAbAPASAbATARAbAH/sAKAM/yAL/3ACAaAPACAGAEAF/8AeAQAL
  'my best following card in the table''s meld-1: rank >= 3': /0AD/1/2/+AKAAAYADALAi/7AjAd/2/3/4AIAMALAFACAOARAK/6/6/7APAA/6AV
  'my best following card in the table''s meld-1: rank >= 4': /1AKALASAC/y/6AG/1AKAC/9AJAT///1ASAF/+AI/9/2ARABAA//AN/8AOAU/8AZ
  'my best following card in the table''s meld-1: rank >= 5': /5ARAHALALAJ/xAG/w/3/+/xATAQ/uAJABAB/+AKAF/9AX/7AH/2ADAF/+AQ//AC
  'my best following card in the table''s meld-1: rank >= 6': /8AD/9AMAE/+/7AXADARAL/3AJAaAA/7AGAD/y/5AN/2AQ/7AJ/7AK/9/2ATACAV
  'my best following card in the table''s meld-1: rank >= 7': AIAbAOAR///5/4AE/y/7/4/1ARADABAOADAHAM/6ARAF/+//AWAG/6/3AA/6AGAF
  'my best following card in the table''s meld-1: rank >= 8': AC/4/8AKAU/7ACAI/8AMAA//AQAP/3/h/0APAM/9//ALAKAMADAB/5//ALAMAGAB
  'my best following card in the table''s meld-1: rank >= 9': /9AI/8AXAN/w/4/8/0AE/4ADABAJ/8/5AFAL/5/6/tAT//AXAEAE/yAFAF/8///5
  'my best following card in the table''s meld-1: suit 1': /4AR/7//AK/u/w/y/tAIAU/zAG/6/t/////q/0AP/5AI/sAV/9AGAB///5/jAN/7
  'my best following card in the table''s meld-1: suit 2': AB///z/7AD/y/9AWAKAGAS/3AeARAE/rALAC/2ANAFAI/9AG/8/yAJ/yAH/6/7AJ
  'my best following card in the table''s meld-1: suit 3': /6ABAN/9AA/x//ANAG/+AK/xADAJ/+/0AC/+AMACAGAQAQ/+AW///u/9AKAvASAJ
  'my best following card in the table''s meld-1: suit 4': /3AGAEAFAG/1AEAE/4/5AG/1AEAj/zAG//AQ/5/0/0/2AHAF/7AL/zAFAIATAM/2
  'my best following card in the table''s meld-2: rank >= 1': /2AHAM/+AA/5/1AZ/8AXAE/5AdASAN/sAWAJAE/6/6AFAJ/8AaADAGAE/zASAEAN
  'my best following card in the table''s meld-2: rank >= 10': /1/4/7/5AG/1/8AA//AXAYAYAEAGAT/nAKABAH/5/0AJAl/7AB/3/8/5APAY/6AI
  'my best following card in the table''s meld-2: rank >= 11': ABAFAA//ABACAAAIAGALAAAEAH/7AH/8/9AGAAAAAJ/6AQ/+/6/5AGAAAHAF/4/5
  'my best following card in the table''s meld-2: rank >= 12': AD/9AA/+AEACAAAHAJAGADAGAEAFAG///6AHAAABAF/+AH/+/8/7AEAAAGAFAC//
  'my best following card in the table''s meld-2: rank >= 2': /5ARAE//AOAB/xAH/9AEAIAJAfAe/2/vAPAXAJAMAHACAWAIAEAU/7AJALAdAOAC
  'my best following card in the table''s meld-2: rank >= 3': AJAC/6AFASAI/8AEAHAAAC//AUAQAA/8ADAAAGAI/uAJAYAEAEAA/9ADAJAm/+/4
  'my best following card in the table''s meld-2: rank >= 4': /5AZAKALAM/tAGAEAGAHAE/xAVAG/r/7AG/9/1AP/zADAKAVAPAN/vAHAFAbAM/1
  'my best following card in the table''s meld-2: rank >= 5': /2ATAIAPAF/zAL/x/0ARAM/zAHAX/y/2AR/9AD/6/sAZAXASAEAkADAE/5AS/+/x
  'my best following card in the table''s meld-2: rank >= 6': AEAWAH/7AN/2AEAA/9AJAX/3AfAJAGADAFAE/6/1AMANAMANAGAJADAGADAA/8AA
  'my best following card in the table''s meld-2: rank >= 7': ABAKAFABAC/v/4/5/7AO/3/vAGAP/7/wAXAO/zAAADAW/8ASAFAR/3AI/xAT/7AE
  'my best following card in the table''s meld-2: rank >= 8': /7AcAGAPAF/t/v/y/z/w/3/4ABAF/7//AK/5/8///uAXABAZAYAZ/nAE/pAAAHAA
  'my best following card in the table''s meld-2: rank >= 9': /0AT/1AF/5AF/0/3ABAJ/3/8AFANAL/lAE/9/+AC/zAFAUAJADAW/5AD/5//AG/1
  'my best following card in the table''s meld-2: suit 1': AMAK/0ACAKAG//AKAFAIAHAGAFAB/u/5/+AAALADAFAOACAJACAH///z/1ANAKAG
  'my best following card in the table''s meld-2: suit 2': AXAD////ASAZAFAVAjARAWAZAgAPAV/8/2Aj/z/zAc/xAl/o/1/oAg/xAaARAGAI
  'my best following card in the table''s meld-2: suit 3': /2AE/yAVAI/w/x/9/6/6/7/+/0/7/iAKAaAAAOAM/pAf/7AhAZAW/u/1/m/+AG/u
  'my best following card in the table''s meld-2: suit 4': /6AGAPAN/0/y/yALADAK/0/9AMAE/6/+/8/2/5/8AF/7AA/4AGAB/5ANAMAU/t/r
  'my best following card in the table''s meld-3: rank >= 1': /0//AIALAK/1/9AM///+AMAIAcATAJ/5/8AR/0/6AE/uAVANAJ/y/6AAAPABAAAM
  'my best following card in the table''s meld-3: rank >= 2': AIAE/6AEAQASAEAEAB/0AcANAFAPAT/o/pAD/+/+/5/xAUAA/p/2AI/zAV/3AIAM
  'my best following card in the table''s meld-3: rank >= 3': /0///4/0AbAA/5/9AAALAQADAbARAC/2/rAF/zAIAT/0Af/1/1AI/8AHANAK/8AH
  'my best following card in the table''s meld-3: rank >= 4': /wARANAPAN/4AN/8/5AH/+/3AHAE//AE/2AMAJ/4AI/4AT/6AKAFAM//ALABAGAM
  'my best following card in the table''s meld-3: rank >= 5': /5AS/3ARAK/1/0AEAE/u/5/yAB/wAAADAG/z/+AO/6AH/5/9AP/w/8/6AJ/9/1/6
  'my best following card in the table''s meld-3: rank >= 6': /6ARAAAF/7/9AA/8/7/y/y/0/9/0/7AAAJ/5AAABAD/8/2/9AH/7/4AA///3/2//
  'my best following card in the table''s meld-3: rank >= 7': /7AHAAAAADABAA/9AD/6///+AF/6AF/+/+/7AAACAG/6AD/8/+/5ADAAAF/4/3AA
  'my best following card in the table''s meld-3: rank >= 8': /8AIAAAF/8/9AAAC/7/z/4/3/8/8/7AAAHADAAAD/+AB/4ACAHAB/6AA/8/5/7/+
  'my choice': /dB/ALB2/G+t/4/v8v/o+u8p+p/M9OAnDE/g/0AZ+sB/9rBdCvCD9MAL+D/W/t/j
  'my hand''s cards of rank 1 >= 1': /lAG/1APAO/mAM/o/vAaAF/nAR/1/aATAr/sAEAg/jAY/+AMAfAc/dAJ/j+9/8AN
  'my hand''s cards of rank 1 >= 2': /sALAHATAT/y/9/c/uAT/0/0AP/0/UAbAW/tAJAp/kAc/8AaAdAh/nAI/i/J/yAZ
  'my hand''s cards of rank 1 >= 3': Aq/eAI/d/pAsAGA+Ax/wAQAwBg+/BEAL+8A//6AIA//RAi/P/U/ABAAHBQ/3AH/6
  'my hand''s cards of rank 10 >= 1': /3/h/3/4AFADAIATAC/5/1AS+9/3AO/T/nAT/0/7ABAKAX/2/1//AKADAGAMAA/8
  'my hand''s cards of rank 10 >= 2': /3/mABAHAKAFABASAX//ABAO++/xAW/I/xAQAAACAGAAAgAG/2AC//ADAIAa/0/6
  'my hand''s cards of rank 10 >= 3': AG/RAK/y/8AD/5AkAK/1A0Aj+1AYA0/N/bAPADAMAh/sAe/o/v/nAM/4APAqAI/2
  'my hand''s cards of rank 10 >= 4': AS/iAG/aAKARAMA7BJAJAMAo/fAHBC/Z/QAtAPACAo/XBH/d/G/QAw/xBGAb/5/7
  'my hand''s cards of rank 11 >= 1': AR+7AJ/oACAbAJAgAq/sAlA4/uAbAW/L/DAhAH/lAb/pAN/v/A/uA4AOAzAqAZ/1
  'my hand''s cards of rank 11 >= 2': Aa++AO/R/xAYAFA0Au/3AqAr/oASAe/F/LAhAJ/4AS/mAT/e/P/sA9/2ApA4AV/+
  'my hand''s cards of rank 11 >= 3': AT/C/4/P/4Aq/9AmBF/9AWA4AIAKAx/G/FAtAMAMAX/hAP/Y+9/kBH/zA5AUAFAE
  'my hand''s cards of rank 11 >= 4': /6APAAALAB/1AA/x/w/+/4/rAJ/7/yAFAR/zAAAC/+AHAEAGAQAE/xAA/0/6/9AA
  'my hand''s cards of rank 12 >= 1': AQAFAK/8/tAW/0ATAPANAXARAGAIAD/h/w/+/3/9AB///+AB/k/6AQAGAa/2AH/1
  'my hand''s cards of rank 12 >= 2': AVAM/x/rAAAI//ACAdAbAeAW/+AXAA/v/oAE/6ABAX/+/qAA/+ACAR/7AT/7AA/w
  'my hand''s cards of rank 12 >= 3': AbAKAI/nAIAW/2AcAsAWAiAaAyAAAy/0/oAp/8/7AW/aAQ/i/V/aAm/5AnAUAE/8
  'my hand''s cards of rank 12 >= 4': /5ANAAAIAA/4AA/0/w///8/uAH/6/vAFAQ/zAAAB/3AMABAJAPAL/xAA/y/xABAA
  'my hand''s cards of rank 13 >= 1': AE/x/1/x/9AH/4AHARAB/9AkAAAGAM/o/xAPAMAKAO/xAN/+/vAKAH/3/+ABAV/9
  'my hand''s cards of rank 13 >= 2': /8/4/3/7AC///zABAB/+AOAWAA/4AL/i/0AJ/1//AAAKANAB/x/7AH/+AG/+AQAO
  'my hand''s cards of rank 13 >= 3': AB/+ACAHADAB/3AI/7AKAiACAQ/n/mAR/8AI/+AKAJ/4AP/0AU/4ACAHAN//AHAD
  'my hand''s cards of rank 13 >= 4': AO/rAA/xAAARAAAaAjAAAeAdAj//Ar/0/iAbAA/7AW/oAr/t/p/jAWAAAjAs/+AD
  'my hand''s cards of rank 2 >= 1': AC/k/5/xAPAQAJAIAG/0/fAKAG/uAGAG/xAKAA/9AAABABAJ/0//ASAKABADAUAN
  'my hand''s cards of rank 2 >= 2': AE/bAC/vAWAIAAAGAR/n/fAX/3/3ATAR/u/2AKAB/xAFAFAF/vAMATAC/5AGAQAR
  'my hand''s cards of rank 2 >= 3': Aj/NAC+3ATA5AGBLBVAFA1BSBAAqBL/c+dBF/yAMAq/MA4/E+l+/Bf/5A6AvAG/5
  'my hand''s cards of rank 3 >= 1': AK/kAN/oAPAgACAEAHALAmASAKAOASAF/4AXAJ/gAK/2///3/o/wAWAHAa/L/0AH
  'my hand''s cards of rank 3 >= 2': /2/2AE/rAJAW/7ARAX/9AtAhAQANAS/+/7ADAC/hAM/3AD/5/r/wAH/zAW/Z/oAB
  'my hand''s cards of rank 3 >= 3': Ah+r/3/TAAAs/9AyBDADBGBjAkAeBR/V+0Ap/0/1Al/eAc/K++/MBOACBFAU///4
  'my hand''s cards of rank 3 >= 4': /9/qAA/1/9AKAAADARABAIAXAB/4AS///sAAAA/+AE/4/6/5/x/8AQAAAL/u///+
  'my hand''s cards of rank 4 >= 1': /x/8/9/nAHAKAKAPAgAI/xAW/vABAf/3/kAYAJAGAS/w/n/5/x/lAS/zAH/QAI/0
  'my hand''s cards of rank 4 >= 2': /c/xAD/zAG/+AAACAkAB/5AqAD/2AT/4/aANAE/7AH/2/k/r/x/jAQ/+Ab/NAL/x
  'my hand''s cards of rank 4 >= 3': /6/v/9/RABAT/zApBH/mAtBHAAAKAy/h/KA7ANALAw/W/8/M/N/YAwAMBBAW/1/u
  'my hand''s cards of rank 5 >= 1': AM/+/8AA/wAG/8ACALATAXAMAIAEAp/Z/p///zARAC/0Ai/+/4ACAGAEAWAm/+AD
  'my hand''s cards of rank 5 >= 2': /+/5/0AC/8AX/6AGAMASAOAIAAABAT/h/0AM/2AOAG/2AlAC/7/1ASAKADAi/+//
  'my hand''s cards of rank 5 >= 3': Ae/TAI/N/9AkAFAwBNAUBLBVA8AtBR/h+vAx/8/9Ap/IAb/j+w/iBLALA8AT/+AU
  'my hand''s cards of rank 6 >= 1': /v/xAC/q/rAA/2ANAYAF/dAt/9/zAO/Z/vAT/y/5/6/5Ao/2/n/6Ak/5AbAiACAK
  'my hand''s cards of rank 6 >= 2': /6/rAB/3/c/9AAAEAVAI/dAZ/1AEAU/X/vAV/7AHAD/4AoAG/l/+Ab/6AHA0AC/4
  'my hand''s cards of rank 6 >= 3': A0+RAD+m/7BDAMBlCMATBJCGAsBRCD+A92B+/+/xBF+gAr+e+L+WBz/5CFB4AJAK
  'my hand''s cards of rank 7 >= 1': /7/g/2/q/zATABAEAI/m/NAO+1/OAbAX/sAI/+AH/xAO/1AF/pAPAQ/5AOAE/x/w
  'my hand''s cards of rank 7 >= 2': /7/t/8/7/tAV/+AKAU/n/bAY+y/RAcAH/6AF/+AK/0/4AG/8/0ARABACATAR//AA
  'my hand''s cards of rank 7 >= 3': Ax+x///GAKA5ACA8BaAVAmBfAH//Bd/H+ZBH/9//Ao+9Ai+2+l+8BL/6BfBz/3//
  'my hand''s cards of rank 7 >= 4': //AEAAADAA/+AA/9/8/+/3/6/x///9AEAF/9AA/+ACAB/3AAAF/+/7AA/+AGAAAA
  'my hand''s cards of rank 8 >= 1': AI/8/z/n/3AO/6ALAT/m/iAW//AMAK/g/2AIAKAS/1AH/c/8/5/yAW/5AZ/+/2/3
  'my hand''s cards of rank 8 >= 2': AA/1/+/9/9ABAMATAU/l/vAb//Ai///b/8ADAIAD/3/+/e/+/kAIAR/6AKAF/u/y
  'my hand''s cards of rank 8 >= 3': Ao/P/5/WACAfAPAtA7/p/6AwAmATA//K/VAh/7AUAy/b/0/b/Q+/A4/yA/AN///0
  'my hand''s cards of rank 8 >= 4': /8/w/x/6AGAUAPADAEAL/2AUA3AKAL/9ACAMAH/+AN/pAK/7/r/8AQ/1AHAX/+//
  'my hand''s cards of rank 9 >= 1': As+0AG/d/xAn/0AyA1AZ/EBJ/5ATAq/q/MAwAD/rAT/lAK/a/K/gAz/6A5AUAJ/6
  'my hand''s cards of rank 9 >= 2': Aq/F/3/Q/yAe/3BAAtAQ/FBK/xALAf/v/VAnAD/yAP/cAL/l/S/xBD//AjAWAA/3
  'my hand''s cards of rank 9 >= 3': AS/E/+/a/8AiAEA6AyAGAbA2AGAVAq/x/aBCAI/3Ay/EAm/g/b/VAkALA8BL/8AE
  'my hand''s cards of rank 9 >= 4': AI/XAO/pALApAKAmA7AHAnAsAUAAAz/n/IAgAJ/2Ad/gAn/j/W/iAm//A9A4/9AC
  'my hand''s cards of suit 1 >= 1': ABAW/5AI/v/9//AH/8AD/////s/7//ANAUACAB//ABAL/gAIATAJ/4AE/5/xAB/1
  'my hand''s cards of suit 1 >= 2': /wASAAAR/j/2///z/6/j/q/v/h///5AKAQ/5/9/7/2Aa/eAMARAP/z/////z/n/4
  'my hand''s cards of suit 1 >= 3': /sA4/1Al/3/j/6/n/tAB/a/k/h/p/+ADAc/s/5AX/sAc/WAkAZAb/mAB/i/z/sAL
  'my hand''s cards of suit 1 >= 4': /6/5/y/9/6/9ABAOAeAZAvAQ/+AYAZ/o/1AB/6/3/+/1/2/+/5AGAfAAAGAX/8/8
  'my hand''s cards of suit 1 >= 5': Ag/g/1/MAKAZAEAlA6AKBQA7AZANAz/X/HAXAIAHAt/PAX/l/D/jAw/5AiAU/6/t
  'my hand''s cards of suit 1 >= 6': Ac/XAA/TADAoAAA1BAAdAqBAA+AFA+/k+9A3AA/8Ap/QBG/Z/G/PA6AAA8AwAC//
  'my hand''s cards of suit 2 >= 1': AEAFAFAD/oAA/9AG/9/a/+/8AA/q/7/9ALAM/5AFADAT/0ANAAAPAA//AF/7/q/h
  'my hand''s cards of suit 2 >= 2': /9/4/2AS/p/9/7AFAAAEAG/5/0AHAA/wAHADAGADABAS/uARAQAH/z/5/4/2AH/y
  'my hand''s cards of suit 2 >= 3': /2Ab/1AX/5/p/6/n/YAhAM/fAK/4/i/+As/t/+AGABAf/9APAvAG/rAH/0/9AR/t
  'my hand''s cards of suit 2 >= 4': /+/GAK/3AEAD/0/wABAJAGAI/1/z/h+4/2///6/7AB/6Aq/1/1ADAEALAJAAAPAU
  'my hand''s cards of suit 2 >= 5': AQ/vAG/q/8AaALAdAbAzBGAPAkAEAQ/7AEAW/3AKAI/xAd/6/w/sATALAWAJAE//
  'my hand''s cards of suit 2 >= 6': AN/LAA/bAHAdAAArA6AHA3A9Au/xAx/g/HAqAA/4AV/dAq/l/P/iAxAAAxAFAI//
  'my hand''s cards of suit 2 >= 7': AD/5AAAA//ABAAACACAG/8ABAD/9AI/3/+ADAAAAAC///7/////9ABAAAE/6//AA
  'my hand''s cards of suit 3 >= 1': ABAF/2AT/7/1/5AD/7AK/u/6/zADAAAJAT///4ADACAW/vAQAQAU/+ABAC/6AEAA
  'my hand''s cards of suit 3 >= 2': /zAG/8AX/9/7/4/7/3AI/w/7/3/w/zAlAS/8AA/9/4ALABAMASAV/5/1/u/3AAAR
  'my hand''s cards of suit 3 >= 3': AU/yAB/0/kAS/5AJAH/v/eAC/l/1AhAU/4AUAD/3AYAA/9/4/u/2AS/7AVAE/2/z
  'my hand''s cards of suit 3 >= 4': /yAW/6AEAL/+/0/3AO/0/0AMAGAO/2AR/xAFAB/8//ACAaAJAJAM/7/4/2/+/r/9
  'my hand''s cards of suit 3 >= 5': ALAYAE/8ACAIAJAVAM/nBJAbAQAuAJAW/uAbAKADAB/oAo/q/v/xAa/3AeAq/9AO
  'my hand''s cards of suit 3 >= 6': /+Ab/yAMATAEAH/n/v/2AlAAATAS/5/2AI/w/8///t//AEAP/+AR/+AA/r/y/9/6
  'my hand''s cards of suit 4 >= 1': AFAJ/9AH/5/9AE/////zAB/8/4/y/5AfAIAIAF/+ABAHACAHACAQ/+AF/+//ABAA
  'my hand''s cards of suit 4 >= 2': AIAR/2AG/7AE/4/9/3/P/m/7/4/3/8AxAF/5///+ACARABALANAE//AC/7//ASAA
  'my hand''s cards of suit 4 >= 3': AMAB/0AI/0AIAAABAH/C/SAH/h/0AEAnABABAGAE/+AF/1ASAJATALAFABAK/5/4
  'my hand''s cards of suit 4 >= 4': /+/gAC/q/1AI/3APAg/T+2Ar/N/pAlAH/lAFADAO/7/6/rAH/s/3Aq/5AIAU/yAA
  'my hand''s cards of suit 4 >= 5': AR/Y/7/4AHAZ/6AgAS/0/nAcAd/6Ac/q/fAbAFAKAW/5/z/n/u/8AZ/1ARAqAHAT
  'my hand''s cards of suit 4 >= 6': /z/+/1AI/4/8AM/c/tACAF/p/2AG/yAAAI/sAPANADAF/dAFAfAS/yAP/e/3AHAS
  'my hand: ace-of-clubs': AMAP/5AE/+AGANAH///9/zAEAH/o/2Ae/9AE/+AFARAL/t//AD/9AB/2AU/v/uAO
  'my hand: ace-of-diamonds': AN/nAHAG/4/8AIABAE/y/vANAi/B/n/cAE/9//AG/5/7/tAK/7ADADAE/5/g/p/3
  'my hand: ace-of-hearts': /XAG/1AOAK/rAL/8/wAI/2/0///r/y/w///7AAAK/+///WAR//AS/4/6/7+s/+AC
  'my hand: ace-of-spades': AOAj/4AfAS/7/+/q/e/9AS/wAgAO/xAkAR/zACAFACAVBEAHAWAS/i/2/0AVALAZ
  'my hand: eight-of-clubs': /+AP/+//AUAGAD/+AV/0AQAT/4BDAJ/b/0///4AB/+AB/vAF/rAKAG/9ASABAA/5
  'my hand: eight-of-diamonds': AFAI//AU/+/z/2/7/y/b/2/YAR/4/fAYAY/7/2AX/pAZ/jAcAfAQ/j/+/s/Y///x
  'my hand: eight-of-hearts': /2AQ/9AYABAH/1AA/x/r/2/+/+Ad/yAZAb/t/z/4/1AL/9ASAPAG/3AD//AxAA/y
  'my hand: eight-of-spades': AF/3/1AE/6/9/1/9///V/8AGAaAX/+/xAAAFAAAQ/z/8/d/8AKAJAJAIAA/7/7/3
  'my hand: five-of-clubs': /kAk/1AT/e/k/2/l/9AR/l/w/p///o/fAG/pAJAK/dAO/uALAJAa/n/+/oAb/4AA
  'my hand: five-of-diamonds': AQ/l/9/1AJAcAEAUAIAyBEABAPAuAc/T/pAX/2AEAb/uAi/5/r/7AF/4AkARAOAD
  'my hand: five-of-hearts': ACAE/2/4/8/1/1/7AD/l/3ANAM/5AaAbAHAEALAQ/vAJAnAZAAAb/y///uAFAA/m
  'my hand: five-of-spades': AQAL/+Aa/tAD/+/3/3/g/VAD/e/uAGAS/9/9/+AOAOAR/rADAAAN/u/1/6AQ/r/7
  'my hand: four-of-clubs': /vA/ACAP/p/w/+/6/8/5Ar/dAPAOAYApAZAFAH/lALAM/RACAR/5/j/5/2/LAJ/e
  'my hand: four-of-diamonds': AB/5/zAOAHAFAK/9/7AWAUAAADAT/1AF/5AHAC/4Ab/9/zACAE/8/5AEAO/+AfAN
  'my hand: four-of-hearts': /0AU/4AJAMAA/6ABAFAj/X/2/T/6/zAOAJADAE//AQ/y/EAB/9/v/8/8AL/GAA/8
  'my hand: four-of-spades': /k/nAA/p/6/2AC/0AY//ABAl///8/6AF/i/0AAAg/w/+/pAN/uAMAaAG/7/VAM/6
  'my hand: jack-of-clubs': AG/S/9/Z/5AeABAVApALApAaACA2Av/M/qALAM/6///n/t/t/f/9At/4ASAiAGAA
  'my hand: jack-of-diamonds': Ae/b/3AD/9ASAFAaAVAPA+/2AOADAN+//wAI/7/+AW/0/jAJAA/0/9/8ACAb/z/4
  'my hand: jack-of-hearts': AN/5/y/o/vASAAAiAS/o/vAMAA/4APAX/lAK/7/zAR/6AQ/u/2AAAI/2AiAnAC/u
  'my hand: jack-of-spades': ARAA/0AGAPADAPANAR/e/xAJ/+/5AI/+/yAJ/9//AAAHAxAI/zAPAOALANAu/zAC
  'my hand: king-of-clubs': /y/lALACAG/yAF/7AK/4/SAHAJ+//+/Y/9/+/yAZAFAMAv/6/pAXAIAAAG/5/s/6
  'my hand: king-of-diamonds': AS/sANAD/oAJAL/5/2/l/6/9AS/c/0Af//AG/4/y/8ADAlABAG/4AGAG/8AKAFAH
  'my hand: king-of-hearts': AHACAG/p/2AU/8AKAb/2AHAaAC/lAcADABAGAE/5Ah/6AG/+/n/sAJ/zAkAiAHAD
  'my hand: king-of-spades': /7/4AGAE/9/7/8AHAD/w/x/3AJ/o/8/vAT/2AKAAAJ/9/+AUAFAM/+/4/2AXAc/1
  'my hand: nine-of-clubs': AT/9AC/oADAe//ASAaAhASAdAaAkAsAO/2AXAJ/3AR/nAe/5/3/pAkABAUArAX/6
  'my hand: nine-of-diamonds': AI/I/6/a/tAEAHAKAqAH/bAi/sABAX/b/gARAGAAAK/tAR/t/c/rAj/7AMAUAOAB
  'my hand: nine-of-hearts': AD/l/0/0AA/7/+/8ANAe/wAOAnAC/8ANAEAQ/8AA/9ARAoAB/3ARARAIAM/1AKAN
  'my hand: nine-of-spades': AX/sAD/q/xADAEAQAl/q/eAh/3/1//Ah/kASACAAAW/0/W/5/o/9ANAKAd/0ALAA
  'my hand: queen-of-clubs': AN/VAO/7/0AI/9AcAVAiAlAWAcAR/8+2/kANAAAFAW/4/y/2/c/uAVAEAfAI/w/u
  'my hand: queen-of-diamonds': ALAZAL/0ABAOAOAOASAXAtAcAvAgAA///9AH/7/nAK/jAd/8/2/jAI/8AZAKAC/x
  'my hand: queen-of-hearts': AXAh/yAHADAJAG/3AHAaAr/3/3AbAgAKAK/zAJAKAQAC/1APAJAN/6AA/8AC/wAD
  'my hand: queen-of-spades': /2AnAJAUAG/i/2/u/U/T/R/p/1/i/gAUAn/wAJ/y/4AiAPAYAeAY/p/9/nANALAH
  'my hand: rank >= 1': ABAD/9AI/uACAAAEAA/1/2/9/2/9ABAPAKAC/9AKABAP/1AOAKAPAB/+///6/0/t
  'my hand: rank >= 10': Ab/4/8AP/pAAAEAD/9/zAK/+/2/s///uAKAH/7/6AKAPAUALAMAOAC/6AAAb/y/t
  'my hand: rank >= 11': AW/4AAAC/gAJAGAFAL/wAKAMAQ/o/8/2/8AH/5/4/8AIALAEAAAJAEAEAIAV/p/x
  'my hand: rank >= 12': ARAU/9AR/n/2AJAD/w/9/1ABAc/f/kAKAK/2ACAD/5AXALAEAKAPAA/4AGAH/r/v
  'my hand: rank >= 13': /6/xAEAS/t/6AE/9AA/c/a/8AU+s/6APAP/zAHADAAAHAqAKATAAAG/2ACAIAD/z
  'my hand: rank >= 2': AAAB/9AH/iAC/+ACAD/v/4AE/uACADAMAIAG//AIADAL/0ALAGAPAF/8AB///w/m
  'my hand: rank >= 3': ABAE/7AK/Q/+AB/8AB/1/2AB/q//AEAGAJAD//AG/+AN/zANAMATAA/9/+AE/x/f
  'my hand: rank >= 4': /+AE/9AL++/8AA/9AB/w/x///n/5AAAFAJ/+/9AK/7AP/wAPALAS/+/7/6AH/q/L
  'my hand: rank >= 5': ACAF/9AJ+0//AB/+AA/b/sAE/l/y/+AAAK///8ANABAT/7AQAKAV///7AAAR/l/E
  'my hand: rank >= 6': AC/+//AF+z/+//AGAD/h/oAG/j/kAEABADAE/8AD/9AM/9AMACARAC/7AAAU/V/J
  'my hand: rank >= 7': AT/y/9AD/GAGAAAIAK/l/vAH/l/zAH/9ABAD/7ACAIAK//AGADALAI/7AHAT/h/Z
  'my hand: rank >= 8': AW/x/5/+/kAAACAEAF/3/7AP/5AK/5/t/9AFAA//ADAFAEAIABAHAK//AFAQ/x/i
  'my hand: rank >= 9': Ae/j/7/5/dAHAEAKAO///3AL/t/zAM/1/4AH/6/9AMAGARAD/5ANAU/9ANAY/5/j
  'my hand: seven-of-clubs': /1AZAKAQ/fAJADAN///t/z/y/d/eAWA8AZ/3/3AQADAW/sAIANAD/vAB/+/h/V/n
  'my hand: seven-of-diamonds': /zAP/9AKAI/rAL/t/t/o/g/v/f+3/sAZAL/3AG/9/nAoAWAOAUAb/8/6/tAa/4AF
  'my hand: seven-of-hearts': /4/0/+AMAE/t/2/0/w/f+6/++9/O/+AJAK///3AH/tAS/8AVAGAD/2AD/wANACAE
  'my hand: seven-of-spades': Aj/Z/1/n/vAh/1AkAT/oAAAa/RAGAi/u/2Al/5/sAj/n/N/h/p/1Ad/zAcAAAF/0
  'my hand: six-of-clubs': /tATAEAT/1/hAM/l/o/tAD/2AMAZ/zABAh/y/6AD/2AVAlAbApAR/dAG/tAv/m/y
  'my hand: six-of-diamonds': /dAM/3/5/c/sAI/uAD/M/YAA/n/Q/+AH///uAAAM/8ABAgAEAPAJAMAK/4AP/ZAB
  'my hand: six-of-hearts': APAK/zAI/pAAAFADAMAPAk/+/mA2/9/mALAQAAAOAK/9/i/5/6/2AAAE/+AD///u
  'my hand: six-of-spades': ///5AKAD/1AI/2AIAC/r/lAPAF/FAZ/4/6AMAJ/9/1/9/2AA/+AZAHAI/9/5/+/4
  'my hand: suit 1': /+AM/7AE/pABAD/+ABAFAIAJ//ATAH/9AE/9ABAAADAQ/sAMAEARAD//AF/4/r/4
  'my hand: suit 2': ///z/7AM/rAE/+AD///8AP/9AG/q/4/rAL///6AEAGAGAGAFALAP/8/7AF/4///g
  'my hand: suit 3': /5AK/6AGAB/7/+/9//AE/t/+/8AA//AdAGAD//AA/9AL/8ANAMARAB/8/+/1/6AE
  'my hand: suit 4': AP/7/+AF/4AI/+AGAE/B/bAK/k/wAIAqADAC/+AHAEAO/vAIAGANAD/+AE/9AK/+
  'my hand: ten-of-clubs': AC/2AB/0/1AN/1AbAU/0/uAO/g/uAI/W/hANAHAbAA/tAk/4/o/sAP/7AUAP/uAI
  'my hand: ten-of-diamonds': AWAQADAcAG/lAP/+/Y/vAS/K/h/x/p/nAi/zAAAHAEAL/fAcAq/4/a/1/0ANAI//
  'my hand: ten-of-hearts': AG/4AH/pAHAM/3AhAk/sAUAc/8/1AoAU/qAbAM/4AQ/lA5/o/o/zAP/4AoAYAHAD
  'my hand: ten-of-spades': AZ/S/+/2/9AVALAKAV/8AIAb/IAIAi/k/rAS/9/4ATALA0AI/yAJAP/5AcAmAC/z
  'my hand: three-of-clubs': AZ/4AI/nADAtAMASAc/9AjAuBD/8Ac/3/fAZAD/iAl/xAu/g/y/sAj/6ATAS/2Al
  'my hand: three-of-diamonds': AK/6AFACAJAHAJ/2/uAtAzABAMAhAM/zAWAD/3/4ADAO/oAcATAR/4/7/0/7AKAB
  'my hand: three-of-hearts': /1/+AGASAK/xAG/4/9/pAMAJASA2AB/3AP/0/0AC/tATANARAMAZ/9AKAE/p/u/2
  'my hand: three-of-spades': ATAH/8AIAHAX/7AU/y/n/c/8/z/k/lA2APAS/7/vAQ/4/D/4AS/8AEAAAG/I/qAN
  'my hand: two-of-clubs': Ag/r/5/wABAO/+AmAT/kAEAO/X/4Aa/w/5AX/1/4AT/z+6///v/8ALAGAX/7/6/4
  'my hand: two-of-diamonds': AF//AK/v/zAR/1AaAU/xARARAGANAY/6/lAk/1AJAY/jAK/u/m/uAS//Aa/dAB/w
  'my hand: two-of-hearts': ALATACAfAp/xAA/r/n/u/f/TAT/o/kBOAp/0AH/+/9AgAFAMAhAc/qAG/u/vAgAj
  'my hand: two-of-spades': /n/JAG/p/0AP/+AZAY/n/tAlAdAEAQ/v/gAPADAO/8/9AO/3/3/1Ac//ALATAD/t
  'my points >= 1': AIADABAM/1/5/6AB/5/v/w/zAF/5/7/uAI/7/8AEACAJ/uACAKAD/+/5ABAEAH/4
  'my points >= 10': AIAJABAJ/9/wAC/7/6/1/x/0AG/u/3AFAK/6/8/8/4AE/tAGAOAJ/v/6/+/3AOAD
  'my points >= 11': ABAZACAMAK/9AC/4/2AE/4/6/8/y/5ANAL/8AB/0AJAPAAALAQAI/y/5/0ADAKAE
  'my points >= 12': AOAc/6AR/5AA/9AB//AL/+/zAI/3/4AQAY/8/3/xANAC/8AQALAG///6/1AAAKAA
  'my points >= 13': AIAR/2AVAH/+/+/5/yAM/3/x/1/2/9AHAZAA//AAAJAV/6AEARAD/2AG/+//AOAI
  'my points >= 14': AEAa/5ASAN/4/8/2/5///2/y/z/8/sAUAY/1AB/4ACAR/5ALAUAI/rAJ/v/+APAL
  'my points >= 15': AIAjABASAQ/vAA/5/xAH/4/t/5/1/qAaAY/6AEAC/4AV/6AJAPAT/1AD/0/5ADAO
  'my points >= 16': APAc/7AhAQ/y/+/4/wAL/+/tAA/1/xAaAU/vAA/0/2AN/xAZAZAH/n/4/5ACADAE
  'my points >= 2': AE/+//AA/7AG/4/9AA/r/u/6/8/s/4/wAB/8AD//AOAF/rAOAJAH/+/4/8AHAL/v
  'my points >= 20': AaAb/9AEAKAB/7AF/2AFAC/x/9/3AAAkAVAG/2/2AKAB/u/8AGAC/xAEAFAIASAR
  'my points >= 24': /+AX/3AV/4///9/2AAAO/xAD///8/yAeAJAAACAAANAD/vACAPAB/v///+ABADAD
  'my points >= 28': /YAT/3AnAJ/nAE/f/fAM/4/u/r/r/qAUAo/q/2/+/vAf/kAcAoAq/b/9/d/YAC/x
  'my points >= 3': AFAB/5AD/zAE/5AD/9/z/1AF/+/x/+/4AKAL///9AKAC/6/9AFALAGAE//ACAE/s
  'my points >= 32': /+Ak/9AZAD/x/9/y/wAcAJ/j/3/y/yAZAi/wAF/y/5AS/qAYAqAI/rAJ/s/zARAC
  'my points >= 4': AO/9AFAIABAIADALAL/1/3AIAF/+/7/6//AB/2/3APAL/2AIAM/9AL/3AI/+AJ/u
  'my points >= 40': ADAm/6AYAA/n/1/8/0AYAE/nAOAE//AjAY/o/6AI/7AO/6AKAZAI/tAG/x/yAJAB
  'my points >= 48': AAA5/6AfAU/i/3/u/iAH/1/V/6/q/oBIA7/h/3AF/+AU/3ARAtAN/L/1/q/4AWAA
  'my points >= 5': AIAGAH///z/6AB/7AG/4/6ABAD/7AD/yACAH/6AG//AA/6AK/+ALABAGAD/+AE/4
  'my points >= 56': /gApALArAU/w/2/X/oAI/p/ZAL/c/iAzAf/k/8/4/pAZADAmAsAX/k/z/Q/uAeAH
  'my points >= 6': AD/7/+AN/5AG/4//AH/+/xAA/6/8ADABACAF//AA//AG/5AN/+AJ///2/3/5/9/8
  'my points >= 64': /WBQ/8BKAe/N/6/J+2/7/n+y/n/V/TBIBY+9/8/2/IBA/0A4BOAx+7AD++/NAU/7
  'my points >= 7': AOAE/7AC/+AA//AGAI/+/5AB/6/4AKAGAI/+/5/9ABAN/0ACAFABAIAEAHAKAO//
  'my points >= 8': AUAPACASAAAJAGAHAFAB/3AK/6/3/3ALAOAB/3/5AOAN/2AGARAK/3/6/9AMALAB
  'my points >= 80': /7A7/yAtAJ/XAJ/Z/RAS/L/F/o/s/GBLA8/a/2AF/jAtAAAjAyAS/YAA/X/kAHAJ
  'my points >= 9': /4///6AOAF/6/2/y/2/y/6/9/7/3/2/1AF/0/7AF/xAU/0APAJAO/6AA/1ACAE/2
  'my points >= 96': /qA3/1ARAF/u/x/P/cAN/W/O/G/2/cAlAf/xAH/1ALAc/xAPAxAF/N/z/0AQAIAH
  'my turn': /+AF/7AIAJ//AFAGAN/0/8/+/6AC//AIANAKACAKAIAD/9AQAIAJ//ADAAAA/9/4
  'own distance <= -1': ABAP/5/3AGABADACAEADAWAOACAGAP/8/9/+/7AIAC/7ALAHACABAB/8APACAIAE
  'own distance <= -10': ALAN/7AEAFAJAC//ACAPAE/8/wAKAQALAFAG/4ACAPAF/tABAN//AFAGAH/6AHAJ
  'own distance <= -11': ABABAK/0AQAM/2AIACAFARACABANAHABAJAOAF//AK/5/4AE/+/5AKADAHAEARAK
  'own distance <= -112': Ag/lAA/WA0AdAFApAwArAbAiAyAaAj/6/dAt/zADAe/YBU/j/M/RAm/7A2A1AiAm
  'own distance <= -12': /8AH/7//ABAA/2AB/+APAUAF/8AJAHAD/+/6AIADAO/+/y/8AKACAE/6/9/zANAJ
  'own distance <= -128': Ai/Y/4/WA4Ac//AlAwApARAyA1A2Ag/t/eAyABATAt/YBJ/i/P/GAmAHA7BJAdAr
  'own distance <= -13': AJ/6/5/1/+AF/4AOASAUAVAHAD/+Aa/+/5AP/5ADAa/5AA/8AB/wABAIANAAALAJ
  'own distance <= -14': AFAPAFAE/7AEAD/6AIAXAPAEAJABAEAQAC/+AFAAAJAH/tAAAA/7/8/2/9/4AGAF
  'own distance <= -15': AOAKAAABAAAG/+AGAPASAGABAHATATAHAAAN/9/+AU/0/1/yAI/0AC/7AH/2AV/+
  'own distance <= -16': ACAMAI/4AIAMABARAAAPAP/+//ANAGALADAJAA/7AV/1/y/9AG/5AG/8AFADAOAS
  'own distance <= -160': Ac+4AG/EAYApAFA/BVAiA7BZAwAZBN/L+xA+/0/tAU/TAw/Z+//RBAAJBBAsAm/5
  'own distance <= -2': AEABAI/4AMAI///7AE/9ATAH/8AGAQAK/5AK/7AKAGAC/4AB/8/9/+AE/+/4AGAA
  'own distance <= -20': AZAL/4/8//AOAGAQAMAUAWALAEAOAcAR/1AUAF/wAk/sAB/5/1/kAMADAKASAWAJ
  'own distance <= -24': AUAEAD//AHAS//AbAMAKAiAEAPAUAcAGACAa/4/tAg/rAJ/1/5/jAY/5ATAWAOAL
  'own distance <= -28': AT/8////AMAUAFAhAfAOAjAGAXAZAbAC/9AW/2/rAp/n/+/l/1/mAT/6APAkARAa
  'own distance <= -3': AOAN/6/+AMAS//AJAT/7AOAO/0AIAK/7AFACABAIAM/1/+/7AF/xATAHAFAFAE/5
  'own distance <= -32': AZAJ///4//AIACATADAXAlAKAGAOAVAK/+AN/5/vAo/uAC/4AH/hAE//AWAVAP//
  'own distance <= -4': AMAM/5/4ANAW/9ALAYAJAHAQ/1ABAWAAACAH/5AHAP/6AC/x/4/xAJ/5AVAEAHAA
  'own distance <= -40': AiAI/9/9AHATABAXAaAUAjAVAaAgApAH/4AdAF/6Al/fAU/zAA/mAT/3AeAWAOAV
  'own distance <= -48': Aa/t/7/rALAeAAAiAkAhAeAgAgAiAuAD/eAu/2/zA8/dAj/X/g/NAnAEAnApASAT
  'own distance <= -5': ALAKAD/5AQASABAXATAPAQAR/9AHAW/3AAADAGALALAB/8/0/7/8AP/8APAEARAL
  'own distance <= -56': AhAEAF/0AQANAHAdAQAMAPAQAyAcAeAD/yAYAD/6At/nAZ/n/t/hAa/3AlAvAQAH
  'own distance <= -6': AQ/+AB/9ADAS/2AFAC/9AHAIAFAHAHAAABAK/6AHAW/1AB/6AA/3AGACAD/8ACAI
  'own distance <= -64': AjAGAB/xAEARABAVASAYAFAKAkAPAlAj/1ATAKAEA3/kAn/v/w/jAK/6AbAxAYAO
  'own distance <= -7': ADAD/3/+ALAS/4AEASACAIAQ/6AQAGAJABAT//AKAP/4/+/6AD/5ASAIAGAOAHAE
  'own distance <= -8': ANABAB/wALAWAHAIARAHAEALAE/6AUAK/7AM/2AIAV/w/+///3/qAJ/2AGAEAJAH
  'own distance <= -80': Ah/c/6/hAXAjALAbA0AXAWAbBKASA6/z/VAkAK/zA1/UA3/Y/f/WAt/+A2AzANAJ
  'own distance <= -9': AQAGAC/6AFARAGASAMATAOAF/2ACAXADAJAR/6/8AK/4/+AA/4/5AMAFAJADARAD
  'own distance <= -96': Af/U/8/dARAxABAiAxAeAZBEA2APAx/j/DA8AK/4Au/ZBV/S/R/NAx//AxA+APAW
  'own distance >= 1': /4/1AHAO/oAH/2AS/+/i/T/6/6/n/r/8AWAB/4AI/wAZ//APAHAhADAGADAS/t/7
  'own distance >= 10': /1/2//AI/8AI/6AHAIAB/0/3/3AR/0/kAPAFAGAK/5AT/+AVAMAjAKAG/7AQAC/5
  'own distance >= 11': /3/uAIAQ/7/5/9AU/3/r/uAD/4ABAE/fAQAB/zAI/5ARABAcALAS/8AGAHAN/4AI
  'own distance >= 12': /8/7AGAK/8/8AEAUADAF/s/6/0ARAB/dAGAKADAC/1AQ/xARAOAQAO//AF/7AC/7
  'own distance >= 13': /6/3/6AQAL/7ABAVAI/1/8/2ACAWAK/rAJAN/0AHABAWAAAR//AgALAA/7/3AA/7
  'own distance >= 14': /5/rACAJAKAAAEAXAEAI/vAIAB/+/+/h/8AE/7AFAAAR/9APAHAOAOAHAOAJ//AA
  'own distance >= 15': /7/q/4AM/9AB/3AUAL/6/p/1/rAAAG/gAH/9/+/+AAAS/0ALAEAeAD/0AA/2AG/2
  'own distance >= 16': AE/n/+AFACAH/6AdAM/s/jAT/oAEAL/V//AH/z/8/8AB/yAK/2AcADAHAS/7/6/5
  'own distance >= 2': AC/2/5AG/cAF//AQ/4/v/S/3/z/v///2AO/8/5ANACAb/5AaATAf/2/9/4AK/t/v
  'own distance >= 20': /1/w/1/9/2AK//AR/+/2/l/9/5/x/5/sAF/+AHAMAAAcAEASAGAnAF/8/+AD/w/1
  'own distance >= 24': /sAD/4Ap///k/1/v/c/r/Q/m/j/r/GAAAp/n/9AK/dAtAEA4AgAw/h/6/o/o/3/1
  'own distance >= 28': /XAM/8A0/+/G/6/Y/D/h+6/L/Q/a+tATA8/YAGAB/IA+/yA+A4BS+/AD++/CAI/x
  'own distance >= 3': AB/2ACAO/k/8AGARAF/n/o/5/8/4AB/9ASAE/1AI//AfAFATAAAi/+/6ABAE/rAK
  'own distance >= 32': /eAUAHAxAA/K/7/d/M/g+8/M/X/Y+3AMAu/IABAI/LBC/wBEAvBW/O/z/P/W/xAD
  'own distance >= 4': /6AE/+AL/4/4/1AI/v/x/l/1AN/x/+/yAVAO/6AJ/6AZ/+AhAOAZAFAE/6AS/zAB
  'own distance >= 40': /wAG/5AsAE/YAB/S/e/z+w/o/P/e/BAcAl/PAMAF/LA9/eAwA5BY/R/8/J/GAD/1
  'own distance >= 48': /4AY/5AyAG/V/7/e/d/3/M/l/p/q/TA3A5/h/zAC/EA8/lAuAhBC/fAJ/K/TAF/6
  'own distance >= 5': /5//ABAA/qAEAFARAG/0/u/8AAAG/2/pAG/+//AN/5AR/6AeABAmAK/8AAAR/tAB
  'own distance >= 56': /0/vANAK/5/r/z/u/7/3/9AO/q/w/eAQAP/w/2AG/MA1/9Ag/+BA/1AA/a/IAFAJ
  'own distance >= 6': /8/o/9AF/2/7AKAZAF/v/9AK/3/6AE/sALAY/2/9/0AR/1AS//AQAC/+/+AQ/9/8
  'own distance >= 64': /0/oADAZ/9/kAO/P/j/9/8/8AB/q/MAiAd/ZAJAH/GBE/ZA2AhA6/eAF/a/X/xAK
  'own distance >= 7': AF/qAH/6/0ABABAJAIAA/sAC//AA/6/qAJAKAAAMAIAQAHASACAa//AFAHAK/zAI
  'own distance >= 8': AG/nAH/9/6/+ADARAL/w/tALAGANAI/iAJAM/9/6/+AP/2ANAIAk/+/6/6AC/6/5
  'own distance >= 80': /xADAAAUAA/rAA/i/oAFAE/yAFAA/kAQAY/gAAAH/kAe/7AZAWAl/sAA/f/uAAAA
  'own distance >= 9': /6/o/1/+AHAB/2AIAA/9AKAGAKAPAI/v/6AO/2/7AJAN/9AUABAhAL/7APAU/0AB
  'own score >= 1': AFAFAGAC/3/6///7/4/w/w/7/6/8/+/xAS/3/6/5AGAE/xALAM///+/4ADAB/+/1
  'own score >= 10': AJAC/3AMAMACAD/8/y/+/zAFAE/9/4ANAJ/7/6/3ACAJ/vAQASAO/3AG/6//AFAH
  'own score >= 11': AQAW/1AK//ABAEAA/+AC///6AJ/5/6ALAL//AA/4ALAF/0ALAO/+/zAF/+AFACAF
  'own score >= 12': APAM//AO/+ADAH/8AAAC/+/wAK/6/3AUAVAHAD/zAMAL/xAUASAG//AA/7AGABAC
  'own score >= 13': AKAY/1AZ/8/1/9/8/8/+/2AC/3/2/9ACAZ/+AG/3ACAN/6ASAZAR/+AF/v/2AGAE
  'own score >= 14': AAATAAAMAE/3AB/7AAAJ/w/5/3/7/yAHAZ/0/6AEAIAJ/sAKAaAN/rAI/r/+AJAJ
  'own score >= 15': AJAb/+ASAK//AA/w/uAI/6/pAA/6/pAUAX/v/5/2/1AY/2AVARAU/r/3/wABAOAA
  'own score >= 16': /+AbADAUAQ/8///y/nAN/5/3/x/7/1APAd/4/6AD//AO/3ASAZAP/nAC/0ADAEAC
  'own score >= 2': /8AEAGAK/+///2AD/6/n/5AB/7/x/4/zAAAHAFABAH///5AFAIAK//ACAB/7AI/s
  'own score >= 20': APAaACAO///+AC//AAAD/zAB/5/yADAXAQ/5AH/wAQ///u/8AH/7/2AI/9ACAHAD
  'own score >= 24': ACAN/6AWAE/6AD/1/zAL/z/7//AD/8ARAU/6AIAEANAO/nAAAXAM/4/7/7AEAIAD
  'own score >= 28': /qAZ/7Af/6/VAA/i/cAT/4/b/r/w/oAWAd/kABAC/iAs/UAhAfAa/p/5/e/b/6/+
  'own score >= 3': AOADAEAC/7/+ACABAK/x/zAEAH/1///zAGAG/7ABAEAL/5AD/9/7AL/5AJALAG/4
  'own score >= 32': /yAmAHAUAA/xAG/t/lAVAD/k///4/rAgAl/2AB/9/zAQ/xASAjAX/cAB/o/i/9AF
  'own score >= 4': AJAE/7AL/1AJ/7AEAA/p/vAH/+/3AB/tACAA/+/8AAABAAACAFAD/9/7ALAJAB/s
  'own score >= 40': /5Ah/3AYAN/yAH/s/jAX///pAHAG/9AiAX/7ABAI//AE/rAVAfAP/l/+/u/wAKAB
  'own score >= 48': ALA//2AvAJ/sAL/u/dAG/w/MAH/5/3BLAt/sAG/2AHAa/5ALAwAK/c/8/l/zAgAA
  'own score >= 5': AG/6/4AB/7//AA/8AI/r/yAB/5/9/9/x/9AB/5/9AD/9/5/8ALAIAA/6AB/7AK/r
  'own score >= 56': /jAg/7AkAf/qAE/R/YAE/j/RAN/a/xA+Aj/T/6/v/tAWAQATAqAb/m/1/i/gAUAG
  'own score >= 6': ALAD/9/9AA/9AHAGAF/8/wACAA/7AFADAIAJ/3///9AO/7///9//AM/5/2ADAA/+
  'own score >= 64': /UBG/9A7AI/U/1/F+1AL/i++/z/c/FBEBY/Q/1AM/bA1ABAvBTA5+w//+0/OAGAD
  'own score >= 7': AHAJ/8AL///6ADAAAD/+AAACAA//ABAC/8AE/6/zALAA/8AFAAAAAE/3//AJAB/4
  'own score >= 8': ATAHADAMAAAG/7///6/2/7AGAH/0AAAFAKAFADACABAG/7AJAPAF/8AF/6//AG/9
  'own score >= 80': /7BC//AwAZ/b/+/i/HAC/S/D/8/r/MA+A//V/6AF/yAe/7AgA/Ap/Q/8/G/vAGAK
  'own score >= 9': AF/9/5AIAJ/7AG/w/2AC/2AM/5/v/9/wAT/6//AG/1AP/yAWATAK/2AB/8/9AK/1
  'own score >= 96': //Ai/3AU/+/f/5/Z/dAP/V/W/W/8/rAwA0/uAO/2ALAKAFAdAYAU/h/5/tAcAKAE
  'rival distance <= -1': /yAJACAR/6/1AH/5/7/s/7AHAM/x/4ALABAB/1AHAHAIACAWAIAVAFAG/xADAF/o
  'rival distance <= -10': /+AG/+AM/tAA/5/w/7/uAO/9AS/+/8/4AO/2AIAFADASAUAOAOAIABAF/0AN/7/s
  'rival distance <= -11': AHAA/7AG/5/7/7/6/v/vAN/wAg/+AE//AM/sAE/+/0AFANAPAUAQ/6/4/wATAK/i
  'rival distance <= -112': /bA5ADAm/3/nAF/U+8/u/5++/X/u/XAqA1/aAJAW/oAb/AAaA/AY/EAK/R/R/4/x
  'rival distance <= -12': /3//ADAL/t/8AJ/2/1/dAR/1AZAGAGAFAM/xAJAD/7AKAGAQAKAV/7/8/6AXAE/j
  'rival distance <= -128': /tBO/7Av/y/X/6/B+0/5/i+r/H/c/DAlBU/L/5AQ/uAy/CAkBAAx+z/5/L+3/v/z
  'rival distance <= -13': /+AMAFAQ/z/vAF/q/2/nAO/2AZ/z/0AJAO/sAH/7/uAXAKAZAeAe/y/2/zAUAG/t
  'rival distance <= -14': AE//AHAN/x/5AD/0/w/bAL/0AU/8/5AFAO/+/5/+/6APAJALAPAX/2AH/8AWAN/k
  'rival distance <= -15': /3AD/5AF/0/1///t/7/rAHABAU/v/6/4AR/y/7/8/zAOASAUAEAZAA/+/0AO/7/u
  'rival distance <= -16': /3AE/8AN/o/x/8/r/6/cAG/+AM/6/9/8AQ/4ACAN/6AZALAZAHAP/5AI/0AXAJ/o
  'rival distance <= -160': /VBu/5BU/l+wAN+v95/x+59q+T/a+NA9CP+rAJAb/TBT90A1CEBa97/9+L+i/r/y
  'rival distance <= -2': AE///////9/8/9ABAE/z///6AH/yAGAJAPAD/7AAAJAKACAQ/7AR/4AF/2ACAA/r
  'rival distance <= -20': /6AKAEAL/k/v/5/u/x/hAG/2AE/d/8AHAa/s/5AE/xAf/5AYAUAc/0AB/jAG/7/g
  'rival distance <= -24': /2AK//AY/Y/pAG/r/n/k/x/9AA/i/7/vAY/xAJAS/kAo/9AUAaAq/pAA/rADAF/i
  'rival distance <= -28': /m/9/5AO/R/jAB/e/l/h/u/t/r/X/3/xAc/hAJAP/sAj/2AeAbAl/1/3/sAH/2/O
  'rival distance <= -3': /8AP/8AT/8AA/4/1/7/z/9/0AB/u/+AHAO/q/7/6/5AO/9ARAIAX/u/8/7AMAH/u
  'rival distance <= -32': /x/7/+AI/k/z/0/s/4/o/+/3/r/zAD/5AM/sADAM/sAP/7AWACAU/0/5/uAX/6/T
  'rival distance <= -4': //AQAEAL/4/t/2/x/t/sAA/7AC/w/0AHAU/tAHAE/9AWALAYAVAL/u/9/uAHAC/m
  'rival distance <= -40': /oABACAc/f/xAB/d/w/aAH/r/0/3/vAJAc/a/7AX/oAf/9AdAYAd/y/4/sACAC/Z
  'rival distance <= -48': /hArAJAd/c/k/6/e/Z/e/y/c/6/W/dAaAm/MAAAT/iA5/bAgAlA4/Z/8/Z/l/w/V
  'rival distance <= -5': /0AWABAZ/y/4/9/p/z/w/5/2AQ/3/vAZAU/2/7/9/3Af/8ALAbAU/s///nAKAE/j
  'rival distance <= -56': /tAWAAAS/h/v/9/W/j/W/r/4/r/M/eAhAa/Y//Ab/XAZ/iAZAlAq/n/6/h/q/8/Z
  'rival distance <= -6': /vAMAAAG/6/3/6/q/t/lAI/uAQ/2ABAAAQ/8/4ADACAbALATAOAM/vAB/v/9/7/z
  'rival distance <= -64': /QAf/9Ai/d/sAK/f/r/j/x/u/2/s/nAPAh/L/+AU/YAq/sAmAaAy/0AG/X/Z/w/U
  'rival distance <= -7': /xANABAL/z/zAJ/1/w/nAD/rAN/9//ACAI/6AHAD/5AW/9AbAKAT/1/4/uAD///t
  'rival distance <= -8': ADAAACAY/y/5AH/t/p/sAF/3AS/8/8/6AO/rAD/6//AUAOAVAIAb///4/7AHAK/p
  'rival distance <= -80': /rAtACAo/v/o///O/f/v/Q/d/b/g/MAuA0/J/6AD/aAe/PAcA0Ao/f/7/Z/G/0/V
  'rival distance <= -9': ABAK/0AR/3/2/2/v/8/xAE/wAGAD/0/8AT/7/5///uATAHAQARAN/3AA/yAIAE/i
  'rival distance <= -96': /xBB/9Af/f/l/5/d/T/Z/j/G/X/q/gAZA1/HANAO/yAc+4AjAkAg/RAJ/Y/F/2/c
  'rival distance >= 1': AIADAAALAWAO/7AR/9AT/+AK/uAX/2ANANAEACAB//AJ/4AIAEAR/9AHAL/s//AU
  'rival distance >= 10': APANALALAhAQ/4AKAHAIAR/6/0AOAKATAPAYAEAKAJAA/5/+AS/9/9/+AM/qALAV
  'rival distance >= 11': AKAH//AOATAEAGAP//AUAQAIAHAUAOAJAPAH/8/+AOAG/2/7AAADAJAHAV/4/5Af
  'rival distance >= 12': AOAD/9ALAoAJADAG//AcAYAH/5AOAEAFADAFAIAM///+/+AKAIAJ//AAAA/3/9Af
  'rival distance >= 13': AGAHABAFAoAFACAUAMAfAPAAAJATAG//AOATABAEAO/9/5ALAEAHAL/3ARACADAm
  'rival distance >= 14': AH/6/8AQAhAE/0ANALAUAaAFAEAT/3AHAXANAEAMAMAJ/zAQARAIAIAEAF/6/5Am
  'rival distance >= 15': AA/3ADAOAVAFAEAPAEAkAR/9/+AeABAOANAU/8ACAP/8/9ANABANAN/9AC/2ACAj
  'rival distance >= 16': ///4/5ANAW/6/0AD/zAYAM/w/vAN/9ADAIAJACAMAPAM/5AIAbAI/9ABAB/s/5Aa
  'rival distance >= 2': /+AB/4AUAYAMADAKAKAKAI/4/1AQAGARAFAQADAIAAAB/5AGAIAGAJ/4AH/s/5Ag
  'rival distance >= 20': ALAN//APAaAA/3/7//AgAK/7AHAaAQANAS/+AB/8ABAJ/iADAHAB/+AE/8/8ABAu
  'rival distance >= 24': Aa/U/+/qAqAwAGAuArAuAiAUAYA4A4/l/qAy/0/4Ar/V/4/h/e/WAq/1AzAKAGA3
  'rival distance >= 28': BE/AAE/DA/A5/6BEBCBOBGBDAqA7BD/O+6BCAHAGBK+7/6+9/C+rA5AABNANAGBC
  'rival distance >= 3': AQAIAEAGAcAJ/4AXAIAVAL/5/4AW//APAQAH/5AA//ABAC////ADAD/2AO/8AKAc
  'rival distance >= 32': A7/c/7/SBKAtAHAyBBA+A7AfAeBDBA/v/FBA/9/3A+/AAG/F/U+5Ao/9A8AFAMBJ
  'rival distance >= 4': AJAHAL//AnAFABAYAJAYAVASAFAYAGAAADAWAHAEAO/8AG/4AJ/6AV/5AW/1ACAW
  'rival distance >= 40': A//U/1/TBOAuAFBJBPBDAzAwBFBOA4/f/IBMAI/9BI+2A2+3/X+yBA/7BMAnAJBY
  'rival distance >= 48': Ax/hAN/fBIA7/7A6A2AzBJAoBZBUA3/e/NBP/9AABP/HBh/S/F+zA9/4BQA4AWBM
  'rival distance >= 5': AFAC/9AFAhAT/1AaAQAMALAQABAYARANABAT/6AGAZ/3AEAJ/8//AH/6AZALABAh
  'rival distance >= 56': A0/6/8/kA9AZAMAmAjA1A9//BhBcAxAJ/wBD/1/2A//CBT/R/h+vAi/8A+AuAWAz
  'rival distance >= 6': ABAO/4AFAlAVADAIAIATANAEADASAKAJ//AIAEAAAQAAAC/+AE/4//ADAM/4ALAT
  'rival distance >= 64': A7/cAB/YA2A1/+BLBCA4BBAfBNA+A6/x/BBA/4/+BM+/BB/K/c+mAkAEBHA/ApBE
  'rival distance >= 7': AOABAAAGAn/+/+ALAJAPAF/z/1AW//AMAUACABABAHAF/8AJAFAI/6//AC/9/+Ab
  'rival distance >= 8': ARAMAB//AkAF/8ATAPAKAC/5/7AZANAAALAU/8AEAQAI/q/5ACAI//AFAX/3ABAV
  'rival distance >= 80': AQACAA/8ASALAAAQAEAfAT/7AeAiAIAHAAAUAA/8Ab/vAx/z/8/lADAAARAfAKAW
  'rival distance >= 9': AB/9AFADAnAIAIAUAPAMAW/5AAAK/6AKAMAK/4AOANAG/z//AQ/7AA/4AE/qAHAa
  'seat +1''s best card in the table''s meld-1: rank >= 1': AS/lAO/+/8AOAE/rAS/x/lAV/L/nAp/w/k/q/6ADAH/l/q/2/8/nAS//AT/5/tAW
  'seat +1''s best card in the table''s meld-1: rank >= 2': AEAG//AIAMAIAJ/pAL/r/sAK/Q/oAU/xAB/l/0AE//AB/4/4/0/xAHAM/x/g///9
  'seat +1''s best card in the table''s meld-1: rank >= 3': AGAJAMAN/3AJ/9/k///9/a/0/F/0AcAHAL/d/9AEAVAC/Z/4AK/+/2AI/n/3/uAW
  'seat +1''s best card in the table''s meld-1: rank >= 4': AP//AGAIAAAN///dAP/6/e/z/J/iAN/sAL/x/1/3AVAK/tABAD/uAGACAI/Y/u/5
  'seat +1''s best card in the table''s meld-1: rank >= 5': AF/9/8AMAA///y/yAQ/m/h/z/W/mAVAB/3/hAMAPAE/5/nAD/9/7ADAF/1/aABAH
  'seat +1''s best card in the table''s meld-1: rank >= 6': /4/1/7AC/2/3AL/9AS/r/bAX/k/iAg/u/5/n/6/8/9/s/9/4/9ABAa/5AI/n/3AH
  'seat +1''s best card in the table''s meld-1: rank >= 7': /9AC///7/+AEAF/hAF/v/uAE/X/tACABAE/qAPALAI/0/wAHAG/5ANAM/8/4/3AA
  'seat +1''s best card in the table''s meld-1: rank >= 8': AHAOAB///4/9AI/m/9/5/k/7/w/zARAG/7/0/0/1/5AKAFAC/6AJADAG/uABAJAG
  'seat +1''s best card in the table''s meld-1: rank >= 9': AE/9AA/6/+AFAAAAALAAAAAJAAAAAPAA/1AAAA/8AJ/4AG/5/3/0AKAAAJ////AA
  'seat +1''s best card in the table''s meld-1: suit 1': /4/s/2AD/5/5AJACAO/9/8AK/u/rAO/5/u/4/yAEAEAI/l/1/y/7/9AHAA/qAMAP
  'seat +1''s best card in the table''s meld-1: suit 2': AA/+AAAAAAABAAAAAA//AAACAAABAAAAAAAAAAAA//AA/9AB//ABABAA/9AA//AA
  'seat +1''s best card in the table''s meld-1: suit 3': AD/u/z/8AD/1AA/2ATAH/wAX/o/yAOABAB/5AEAE/3/y/qAM/vAHAQAOAD/v/2//
  'seat +1''s best card in the table''s meld-2: rank >= 1': AL/XAA/wAXAHAB/tAd/8/yAV/u/rAp/b/v/y/7AF/8/0AAAB/j/yASAC/1/oANAL
  'seat +1''s best card in the table''s meld-2: rank >= 10': AB/8AAACAC//AA/+/+AGAAACAD///8AAAD/+AAAA/5AGAHADABAHACAA/wAEADAA
  'seat +1''s best card in the table''s meld-2: rank >= 11': AD/6AA//ABACAA/+AEAGAAAGAD/+ACAA/9/+AA///9ACAKAA/8ACAGAA/1AEADAA
  'seat +1''s best card in the table''s meld-2: rank >= 2': AE/c/3/vAP/9AG/oAj/6/pAl/x/vAh/R/c/6AE/3/8AG/3AA/m/3ALAB/b/k/0AK
  'seat +1''s best card in the table''s meld-2: rank >= 3': AK/WAK/5AF/u/+/tAHAGAFAd/x/sAD/d/p/o/9/+AC/+/lAH/7/3AN/0/f/x/9AN
  'seat +1''s best card in the table''s meld-2: rank >= 4': AO/fAGAE/6AKAA/3AP///7AF/4/oAC/f/mAB/y/6ASAI/5/z/yAB//AH/h/xAMAG
  'seat +1''s best card in the table''s meld-2: rank >= 5': AA/wAF/4AKAF/3ADABAF/uAQ/3/3Ac/sAB/s/y/6AK/3AIAG/x/tAOAK/g/8///7
  'seat +1''s best card in the table''s meld-2: rank >= 6': AT/jAB/6ATAA///4/9ACAEAT/p/y///l/p/9/3ALAIAF/1AI/yAIARAI/b/uAMAB
  'seat +1''s best card in the table''s meld-2: rank >= 7': AO/cANAIAK/3/z/1AEAR/8AT/9/6AA/7AKAC/z/3AJALAF/0AIAF/2/9/g/3AA//
  'seat +1''s best card in the table''s meld-2: rank >= 8': AJ/2AAAHAF/8AA/7/5AB/x/5/7/x/6//AJ/7AA////AGAMAEAIAD/9AA/p/6AC/+
  'seat +1''s best card in the table''s meld-2: rank >= 9': AF/4AA/9AEAEAA/+AJAHABANAF//AGAA/6//AA/+/9AAAU///5ACAKAA/zAFADAA
  'seat +1''s best card in the table''s meld-3: rank >= 1': AJ/u/7/7/0APAI/4AI/4/iAP/2/3AD/5/+/hAC/8/2/6AC/8ABAOABABAK/1/6AH
  'seat +1''s best card in the table''s meld-3: rank >= 2': AOADAJAJ/3/3/0/gAM///q/2/p/4AQ/+/w/sAHAHAAABAAAL/0AQ/7ALAN/g/vAB
  'seat +1''s best card in the table''s meld-3: rank >= 3': AB/v/z/9/0AA/+/3ATAF/u/4/q/qAO/0/x/4AE/v/zACAHAK/uAMAUALAF/l/7/7
  'seat +1''s best card in the table''s meld-3: rank >= 4': AJ/1ANAB/wACAI/8AP/5/2ARAJ/2AI/8/w/m/yAB/6AIABAA/5AOAM/1AL/qAE/5
  'seat +1''s best card in the table''s meld-3: rank >= 5': /8AGAL/8/8AKAL/mAYAL/9ACAC/jAHAI/9/l/4/z/+AEAGAO/tABAE/zAN/2AC/6
  'seat +1''s best following card in the table''s meld-1: rank >= 1': AQ/l///y/vAN/7/xAH/u/ZAW/W/mAv/o/q/dAA/4AN/5/z/m/0/rAJ/1AS/x/+AR
  'seat +1''s best following card in the table''s meld-1: rank >= 2': AD/k/y/w/wAM/6/nAN/x/ZAT/a/2AT/4/1/k/2/5AM/6///4///0AK/0AW/d/tAK
  'seat +1''s best following card in the table''s meld-1: rank >= 3': AS/u/6AJ/wALAF/mAV/n/uAA/r/uAM/4/x/dAO/2AV///x/8AA/+AK/5AN/u/7/9
  'seat +1''s best following card in the table''s meld-1: rank >= 4': /7/6/6/7//AD/3/qAc/r/dAL/f/oAf/8AD/1/7/+AJ/+AI/0/1ACAD/+AE/p/6/0
  'seat +1''s best following card in the table''s meld-1: rank >= 5': AS/j/xAFAF/9/0/tAY/3/0AQ/X/4Ae/n/r/eAP/7AC/9AGAC/7/6AJADAK/o/6AF
  'seat +1''s best following card in the table''s meld-1: rank >= 6': AN/dAL/3/xAU/1/yAgAF/oAf/o/0Am/8/v/pAHAFAF/7AO/3/d/5Ah/2AU/6AB/9
  'seat +1''s best following card in the table''s meld-1: rank >= 7': AL/oAJ/pAEAM/y/gAW/s/3Ar/oAAAd/l/n/lAA/4AL/+AB/u/k/zAUANAa/nAEAG
  'seat +1''s best following card in the table''s meld-1: rank >= 8': /5/y/8AD/yARAO/zAV/y/xAF/0/pAi/9AE/tAE/8AM/+AY/////0/6AJAC/r/0AP
  'seat +1''s best following card in the table''s meld-1: rank >= 9': AK/3AA/1/9APAA/8AZ/3ABAV/6ACAd/8/q//AA/7AS/xAV/y/v/tASAAAc///9AA
  'seat +1''s best following card in the table''s meld-1: suit 4': /3/y/1/yAE/8/+/8AQAC/tAR/xABAd/z/6/sAJAGASAIAK/z/6ACAX/5/5AH/3/0
  'seat +1''s best following card in the table''s meld-2: rank >= 1': AR/bAD/6ACAZAL/sAK/q/XAM/U/eAg/u/o/z/3AMAQ/7AB/y/1/wAB/7AJ/f/z/7
  'seat +1''s best following card in the table''s meld-2: rank >= 10': AC/2AAAEAA/+AAAB///+/0///6/+ABACADACAA/+/8AEAFAEAFAF/9AA/7//AA/9
  'seat +1''s best following card in the table''s meld-2: rank >= 2': AO/t/y/4/9/5AI/aAY/n/mAX/g/gAN/0/0/cAAAF/9/2/qAB/rACAK/5/6/o/+/6
  'seat +1''s best following card in the table''s meld-2: rank >= 3': AC/u/1/6APAL/0/jAQ/u/W///j/sAU/k/z/g/3/5AD/u/1ALAI/xAJAM/u/h/4AI
  'seat +1''s best following card in the table''s meld-2: rank >= 4': AC/pAGAJAPAL/y/pAL/y/y/6/u/+Ad/u/s/v/7/wAH/3/8/3/9//AVAJAG/qACAF
  'seat +1''s best following card in the table''s meld-2: rank >= 5': AD/yAF/uANAMAB/1AKAF/8AF/n/5Ad/y/t/1AD/3AB/xAB/2/z/l/7/3AW/1AMAN
  'seat +1''s best following card in the table''s meld-2: rank >= 6': AT/kAJ/sACANAA/3AjAD/yAW/5/9AbAG/0/p/zAFAd/9AR/z/p/kAF/5AF/3/9AN
  'seat +1''s best following card in the table''s meld-2: rank >= 7': AE/i/9/tAGADAC/2AD/x/3AS/rAFAk/2/+///9/uAL/qAh/+ABAAANAGAA/sABAI
  'seat +1''s best following card in the table''s meld-2: rank >= 8': AJ/1AA/7AEAIAA/4AO/7/vAM/x/8ASAA/3/6AA/7AG/6AW/6/3/3ANAAAG/vAA//
  'seat +1''s best following card in the table''s meld-2: rank >= 9': AG/0AA/+ACAEAA//AK/9/1AM/4ABAK///3ACAA/7AC/9AS///4//AJAAAD/8AA/9
  'seat +1''s best following card in the table''s meld-3: rank >= 1': AD/8AA/+ABABAA/+AEABAFAI/9AAAC/+/8AAAAAA//AAACAB/+ABADAAADABAAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 2': AD/9AA//AB//AA/+ABABAFAG//AAAC/+/+AAAAAB/+AAACAD/9ABADAAADABAAAA
  'seat +1''s best following card in the table''s meld-3: rank >= 3': AE/7AA/9ABACAA/+ADABAEAGABAAAB/+/9AAAAAA/+AAADAB/8ABAEAAAEABAAAA
  'seat +1''s points >= 1': AJ/v/2/0AaAIAGAYAMANAkAYANATAN/y/zATAH/2AW/9AS/8/v/8AP/9AYAIAJAR
  'seat +1''s points >= 10': AU/t/8/wAMALABALAU/4AFAdAJANAS/x/zAOAA/zAY/zAb/r/n/tAS/4AXAKAMAO
  'seat +1''s points >= 11': AG/h/9/kALAcADANAXACAAAVAOAIAe/p/rAV/3/7AU/tAW/w/u/7AU/+AOATAOAL
  'seat +1''s points >= 12': AH/j/9/2APAR/8AaAT/9ACAeAJ//Ac/s/sAUAC/6AX/zAW/v/q/+Ac/1AXASALAD
  'seat +1''s points >= 13': AO/sAC/tAZAaAHANAf/2AHAWAUAMAe/x/iAcADAHAW/5Aj/x/y/xAfADAeAYARAT
  'seat +1''s points >= 14': AL/XAC/xAgAc/+AiAkAEAJAXAaACAc/t/iAU/1/3Ae/rAh/1/o/xAXADARAZARAN
  'seat +1''s points >= 15': AJ/XAC/kAiAT/6AnAgAOAdAmAgATAj/r/YAl///9AV/zAf/w/b/yAs/5AdAcAVAN
  'seat +1''s points >= 16': AR/U/2/nAlAg/+AgAoACAUAlAnAVAh/j/ZAjAI/6Ab/sAy/t/j/2AnADAbAWAKAW
  'seat +1''s points >= 2': AR/vAE/4ASAW/8AUAMALAiAOAWARAJ/x/xALAC/9ATAFAZAB/1/5ALAFAOAJ//AG
  'seat +1''s points >= 20': /6/W/1/1AjABAAANAc/yAWAbAYAWAR/c/lAIAI/6AGAAAk/0/3/3AY/2AUAaAOAJ
  'seat +1''s points >= 24': AG/b/9/2AaAU/6ATAVADAlAbAiAZAi/q/2AY/7AAAf/vAy/z/v/vAZ/2AKAtATAY
  'seat +1''s points >= 28': Ap/f/5/gAcAu/1BEA0ATBEAwA2A7A8/Y/PAy/3//Ay/KBD/P/Z/GAvADA8BJAbAY
  'seat +1''s points >= 3': AJ/4////ALAF/8APACAHAVAIAbAQAJ/+ABATABADAFAGAX/9AEAGAQAFAPAD/+AM
  'seat +1''s points >= 32': Ar/VAE/fApA2/3AoA4AiBCAyBDBLAr/f/LAn/5ABAp/WA//S/f/WAl/+A3BMARAq
  'seat +1''s points >= 4': AF/7AC/8AQAL/8AFAT/9AMAMAOAKADAAAAAF///+AE/7AOAHAE/5AGACALAGALAJ
  'seat +1''s points >= 40': AY/E/6/ZAoAxAEAmA/AZAsBCBAAyA6/c/EAuAB/0Am/SA+/g/O/WA5/1AsBEARAQ
  'seat +1''s points >= 48': AV+4AF/MAXAuADAyBNAMA/BWA8AgBD/T+6Ao/1/2Af/OA6/N/C/kBS//A3A4AO/3
  'seat +1''s points >= 5': AE/+/+AAAUAS/2AJAJAAAQAVAOAEAE/0/7AR/3ADAXAHAYAE//AAAU/8ANALAOAG
  'seat +1''s points >= 56': Ae/h/4/FARA+//A4A3AWAIA6AmANBC///NAt/5/8Au/MAx/S++/UAu/+BCAq/8/1
  'seat +1''s points >= 6': AG/8ABABAPAC/7ATAS/8AEALAQAP/+/u/zAJAD//AO/+AT/2/8AAAQ/5AUAHAOAO
  'seat +1''s points >= 64': Az/VAD+zAgBPADBSBuAOAxBrA6AmBe/N+gBQAK/vBC+wA0+r+X+hBdAFBXA+AFAM
  'seat +1''s points >= 7': AK///7/1AXALAFAPAN/5AEAGASANAO/1/yAKAG/5AO/9AW/8/1/2ASAFAJATAIAW
  'seat +1''s points >= 8': AP/3/2/9AUAN/9AIAQ/3AKAXAbAPAG/v/8AE/8/5AW/3Ah/7/4/9AL/+AUAMAEAU
  'seat +1''s points >= 80': AN/C/y/CA4BAAJBEBoAtBiBQBUA2BbAE+XA9AF/6A8+nBA+w+p+oBfAIBQAVAIAT
  'seat +1''s points >= 9': AR/5/9/4ATATAHAhAR/8ACATAWAOAb/v/yAi/5ACAi/qAQ/p/8/wAZABAWAeAQAQ
  'seat +1''s points >= 96': Ab/xAG/hABAk/1A9AvARA3Al//ADAtAZ/IAe/8AXAc/ZAb/u/N/YAvANAzAI/pAX
  'size of my hand >= 1': /8AUAFAe/M/6/3/7/1/k/k/u/l/n/vAHAYACABAF/0Af/mAZAYAc/z///8/5/5/a
  'size of my hand >= 10': AFAC/8AI/1AH/+AGAG/v/7AF///7ANAKAHAK/9///+AH/9ACAIAF/+/9ACAF/1/4
  'size of my hand >= 2': AHAA/5AD/1ABAE/9AJ/9/+/7AB//AE//AIAF/+AGAKADACANAGAV/+/6AI/9//AA
  'size of my hand >= 3': /+AH/2AMAIAH/+AH////ADAA//ASADAOAPAJ/5AM/9AR/1AFAIAOAKAF/9AFAGAF
  'size of my hand >= 4': AM/3/2/6AmAOAE/+AKAIAKAFAEAXAL/+AEAGAG/9AI/+ANAA/6AAAO/8AD/8AHAW
  'size of my hand >= 5': AAAE/5AF/rAC/7AAAF/u/zAE/w/6AEAWAB/+/5/9//AO/3ANAPAN/7/3AC/0/z/x
  'size of my hand >= 6': AG/9AAAQ/q//AE/6AG/o/3/9/2/4AAASAE/6/+AFAFAS/uALAQALACAB/+/5/9/v
  'size of my hand >= 7': ACAF/3AG/o/+AA/5/9/p/xAA/t/2/7ATAQ/9/6AA//AO/qAJANAQ/9/2AC/7/8/0
  'size of my hand >= 8': AGAHADAM/uAHAIAD/8/q/4///0/0//AWAO/9ADABAKAN/vAGAPAPAG/+/7/1/1/x
  'size of my hand >= 9': /+AE/5AO/v/9/+AI///s/yAG/s/xABAMAE/8AFAK/7AU/qAJAFAK/9/6/5/x/4/t
  'size of seat +1''s hand >= 1': ABAH/5AF/6/+AFAKAJAB/8AI/7AB/9ACAOAJAAAI//AH/6AGAAASAI/4AD/8AFAC
  'size of seat +1''s hand >= 10': /4AC/8/+AIAA//AHABABARADAJAR/8AGACAGACADADAPAEALAJAGAE//AMAGAJAC
  'size of seat +1''s hand >= 2': /9ADAFAAAMAE/+AGAF/7ADAJAK/+/9AEAEABAG/7ALABAHAG//AFAKADAIAJAI/5
  'size of seat +1''s hand >= 3': //AKAD/+AIACAEAEAL/6/8AOAJAGAEALAKAA/+//ADAJADAKAFAIAD/2AM/+AE/+
  'size of seat +1''s hand >= 4': /4AOAA//AQAC/7AE/9/+ADADAGAM/7AMABAN/7AHAGARAFAQANASAJACAEACAI/5
  'size of seat +1''s hand >= 5': ABAEABAGAGABAFATAEAAAIAAARAMAAAA//AJAFALANAEACANAIARAF/3//AJACAF
  'size of seat +1''s hand >= 6': /7AK/5ABAKAAACAOAE/5AN//ARAEAHAMADAG/5ADAMALADAHAFAFAG//AKANAGAF
  'size of seat +1''s hand >= 7': /7AK/5ACALAOAEARAKACAHAHAKAE/+AH/9AC/4ADACADAFANAFAOAM/4/9AEAL/8
  'size of seat +1''s hand >= 8': //ALAA//ARAE/6ALAGAFANAFAGARAKAOAGAN/6AJABALAGAHABAKAJ/8AEAOAK/+
  'size of seat +1''s hand >= 9': AFAJADAFAH//AFANAK/7APAMAIAQAFAKACAI/9ALAHANADAIAKASAHAFADAPAFAE
  'size of the table''s deck >= 1': AAAJAAAGAIAJ//ALAA/2/5ADABACAEACABAD/5AIAIAHAAANAIAKAK///9AFAJAB
  'size of the table''s deck >= 10': ADAMAEAGACAF/9AMAC//AC/9AEAN/+//AEAC/+///9APABAGAFAPACAEADAMAI/4
  'size of the table''s deck >= 11': AKACABAN//AE//AIAD//AHAGAAAAAEAKANADAGABAHAE//AMAHAO/7ACAAAMAJ/z
  'size of the table''s deck >= 12': ADAF/9AL/7ACABAGAH/9ADAA/7AFABABALAH//ABAEAE/8AOAIAP//AD/+/8AD/2
  'size of the table''s deck >= 13': AJAKACADAGAC/4AGAF/3//AKADAG/9AJAJAC/3AHAGAG/9ACAMARAE/4AF/+AC/z
  'size of the table''s deck >= 14': ACAJ/7AG/8AHADABAM/3AH/9/1AA/9AJAFALAD/9AIAH/5AGAKAPAL//ABAIAA/7
  'size of the table''s deck >= 15': /8AIAAANABAK/6AFAD/s/+ADAA/8///9AJAF/9ADAEAPAAAPALATAH/9//AB/9//
  'size of the table''s deck >= 16': AAAM//ALAE///3AHAJ/5/9AI/+/9/6//AHAJ/3AJALAO/8AQAHAUAB/4/7AB/+//
  'size of the table''s deck >= 2': ADAKAEAMADAA/6ANAH/5/6ALAFAL//AAAO/+/3AHAKALAAAQANAMAIACABABAA//
  'size of the table''s deck >= 20': /7AGADAFAAAA/9//AC/vAM//AMAHAEAMAKAIACABALAT/4AMAHAK/6/4AD/6AJ/8
  'size of the table''s deck >= 24': AG/1AFABABAG/6AKAG/qARANAD//AAAK/+AI/6AAAEAAANAHAFAKASAGAM/+AH//
  'size of the table''s deck >= 28': /xAA/1AJAWAKACAKAEAL/1ABAE/8/uAHAOAL/4AQ/zAZAUAQAPAaAA/7ALAJAH//
  'size of the table''s deck >= 3': AGAE/6AKABALAAANAE/7//ALABAIAHACAOAGADAB/+ALAAALALAK///9ADAJ/+/9
  'size of the table''s deck >= 4': AFAF/+AAAAAHAFAIAI/8AEAG/9ABAHAHAG/9/4ACAMAHADAMAAAKAI/5AMAHAA/6
  'size of the table''s deck >= 5': AHAI/4AF/8AA/8ACAG/7ADAD/9ADAH/+AGAM/7AJAFADABAQAAAKAI/7AJACABAG
  'size of the table''s deck >= 6': AIABADAK/+AF/9AH/+/9AGACAGAIAJ/+AKAE/3AJ/+AG/7AGAEAI///6AFAKAC/+
  'size of the table''s deck >= 7': /8AE/9//AFAJ/4AKAAAA/8/9/9AHAD/7AIAE/9ACADAE/3AMAKAJAH/+AMAL/+AE
  'size of the table''s deck >= 8': AAAA//AG/8AIADAI/9/6/9AAADAAAA/+AGAB/3AGAJAP/5AEAKAJ/+//AGAHAFAF
  'size of the table''s deck >= 9': /+AG/5AK/4/+/8ACAF/9ABAL/6ABAC/8AIAM/9ABAKATAEAGAQAGAK/8AHAHAF/7
  'size of the table''s discard >= 1': /+AB/8ADABAJ//AEAH/5AC/+AC/9AGALABACAEAGAJAL/+APAJAM//AFAGAEAFAE
  'size of the table''s discard >= 10': AIAJAFAL/9/9ACAHAEALAC/1AE/8AK/8AK/6/6AE/9/5/tAJ/9AAAHAE/2/t/2AA
  'size of the table''s discard >= 11': ACAJAB/5AKAJAF/+/9AL/kAEAKAFAP/z/zAOABACANAGAGAA/yAF///zAI/q/3/+
  'size of the table''s discard >= 12': AEAI/6AFAIAB/9/3/4AT/h/+AA/y/3/vAW/4ABAD/zACAMAEANAO/x/0/v/+/zAB
  'size of the table''s discard >= 13': //AC/6/6AMACACACAHAO/4AL/0ABAG/kAAACAJALAA/2AMAN/4AGAI/7AOAAAAAA
  'size of the table''s discard >= 14': /7Ak//AcAU/9AK/c/zAc/7/o/6/t/1ADAU/j///8/2AWANAFAZAT/sAM/s/1/5/4
  'size of the table''s discard >= 15': AN/x/3/3ABAO/zACADAZ/5AOAB//AS/1/r/zAJAMAG/wAP/2/k/zAJ/0AO/4AGAG
  'size of the table''s discard >= 16': /+/x/2/zAVAMAF/+ABAj/0/+AL/u/5AKAD/yALAI/7AA/9AO/8AG/6/2/1/vAH/4
  'size of the table''s discard >= 2': ACAD/3ALACAC//AIAHAD/7AG/+AIAL/2AIAGAD//AL///9/+AEAB/+/5ADAAAL/4
  'size of the table''s discard >= 20': AD/8/6AH///7/yAPAEAT/7/8AP/2/9AK/6/z/2/y///7AKAK/7AVAPAIAB/6ANAH
  'size of the table''s discard >= 24': /tAL/9AG/9AH/4AA/6ADAFAPAc/y/3AMAD/r/5AI/7//AKAH/9/8ABAD/8/b/5AD
  'size of the table''s discard >= 3': ABAD/+AH/u/7/6AG/3/zACAB/qAFAC/8AGAA/9AAAMAF/5AMANAG/yAF/8AH/z/q
  'size of the table''s discard >= 4': AI/5/8/9/q/4AGAHAK/5ACAB/2AGAJ/gAOAMAC/9AGAI/xACAEAH/7/+AE/0AHAC
  'size of the table''s discard >= 5': ARAG/7AO/5AH/3//AC/8AE/+///1AO/4AFAO/7/6AUAI/uAKAFAG/+AEAB/yAF/8
  'size of the table''s discard >= 6': AH/+AB/+/zAFAG/8AP/qAHAMAQACAP/e/9AA/+/yAIAE/uABAA/6/9/+ADAC/r/1
  'size of the table''s discard >= 7': AHAY/8AL/r///6/v/y//AW/rAP/zAI/xAE/9/5AB//AK/0AAAKAG/1AF/x/2/t/2
  'size of the table''s discard >= 8': /7ABAHAD//AAAI/7/zAHAB/0AO/yAE/qAR/5/8/7AIAC/s/9ALAD/1/5/2/k/wAB
  'size of the table''s discard >= 9': /6AI/3AC/0/7/0/zACAO/3/wAM/3AA//ANAAAE/+AFAE/5AMAIAU/7AI/6/1/7AI
  'size of the table''s meld-1 >= 1': AOAE/0AKAYAEAI/yAT/7ACAP/4AIAY/x/3AF/1ATAJ/2AgAM///5//AJ/7/+AVAW
  'size of the table''s meld-1 >= 2': AQ/4/8/+AGAFAJANAL/6//AJ/4ADAW/u/9/5AKACACALAYAL/+//AI/7AEAQAIAM
  'size of the table''s meld-1 >= 3': AM/vAJAFAFAHALAKAKAUACACAOAYAU/qAAAGAMAQADAPAMAL/9ARAC/1//AHAOAJ
  'size of the table''s meld-1 >= 4': /1AEAF/+ACAJAC/6/9AF/3AGAOAJAb/0/4AO/x//AW/1/w/1/3ABAS/1ABAF/1AM
  'size of the table''s meld-1 >= 5': /v/4AAAa///0///6/h/o/w/5/zAA/8/1AbADAM/4//AN/sASAdAVAA/+/x/6AE/t
  'size of the table''s meld-2 >= 1': AJ/x/8AMATAIAEAD/3AAAH/7/9AE///0AB///2AD/7AQAGAQ/7/9ATAKAAAFAFAF
  'size of the table''s meld-2 >= 2': AK/4AIAGAR/3/+/4ASAAALAB/6/9/+/xABAHABAUADANAF/9ACAFAOABAI/2AMAP
  'size of the table''s meld-2 >= 3': AI/+/zACADAHAJ/7/4/8AEAGAOAIAC/iAH/y/6/9AC/5APAPABAUAT/4AJ/8AI/6
  'size of the table''s meld-2 >= 4': AMADAGAR/sAMAB/cACAB/oAE/e/j/9APAD/p/0AIAU/5/1AEAP/z/8AJAJAEAI//
  'size of the table''s meld-3 >= 1': /q/7ADAG/5/7AGAKAH/1ACAM/8/9AR/8AU/5/7/1AHAHAEAWAHAH/xAGAH/6/v/z
  'size of the table''s meld-3 >= 2': /zAOAOASAI/3///u/1/+/9AMAI//AJAFAR/5/2/3/xALAGAOALAQ/z/1/1AA/1AJ
  'size of the table''s meld-3 >= 3': AAANAJAG/+AA////AL/5AD/w/3//AQAE/9AFAMAJ/zAH/9AJAV/7AI/2AA/9/w/7
  'the table''s dealer >= 1': //AE/+AJAAAC/6AGAC/3/4AJ/9AJ/8ACAAAIAAAFAHAKAFAJAJASAJAEAIAGAD/5
  'the table''s dealer >= 2': /+BP/1AgAg/v/6/m/nAHAs/f/8Ai/uA7Ap/pAAAJ/8Af/5AnAmAh/R///w/pAMAM
  'the table''s discard: ace-of-clubs': ACAGAAAFAAAAAAAH/+AAAF/7AOAEAAADAD/3AA/6ADAAACABAEAA/8AAAA/+/5AF
  'the table''s discard: ace-of-diamonds': /3APAAAOAQ/zAA/t/mASAG/pAZAC/uAXAZ/pAAAB/5AOAbAOAUAM/tAA/o/4ABAO
  'the table''s discard: ace-of-hearts': /1AHAAAN/9/1AA/n/o/x/L/n/l/z/kAFAU/qAAAF/0AP/xAMASAR/uAA/qAD/+//
  'the table''s discard: ace-of-spades': /+AAAAAH/7/8AA/8/4AF/6/yAH/9/w/mAI/8AA/8/8AF/KAFAHAD/4AA/5/9AB/3
  'the table''s discard: eight-of-clubs': ARATAK/7/9/6AF/xAA/7AaAKALAJ/4/lAF/3AIAK/8/7/5/8AG/9AJAK/7/v/5AS
  'the table''s discard: eight-of-diamonds': AD/x/3AC/6AF/6AF/6AeArAG/5/2AM/wAQ/1AD//AHAX/lALAKAMABAL/2AA/8AB
  'the table''s discard: eight-of-hearts': AF/8/+ATAg/0/9/y/4AoAn/5AO/+AJ/ZAU/7AAADAJALAGAHATAH/+AB/7AO/3AH
  'the table''s discard: eight-of-spades': /5AC/2/+/3/2/8AQAB/u/x/9/t+7/4AE/+/6/1/t/w/9/jAOARASAEAE/7/6/q/o
  'the table''s discard: five-of-clubs': /8AZAKAI/w/2/8/r/e/t/r/fAJ/j/lAXAe/bAB/7/zAE/9AFAfAR/zAI/0/zAD/5
  'the table''s discard: five-of-diamonds': ABAQ/5ATAA/8AO/0/tAC/5/wAX/z/oAQAI//AN/y/zALAX/+AJAOACAN/x/mAL//
  'the table''s discard: five-of-hearts': /uAI/1AU/1/2///iAF/q/0AF/gACAA/y/9//AM/u/+ACAPAQAIADAI/9/s/5/6/m
  'the table''s discard: five-of-spades': AYAF/1AF/7/8/5AJ/yABAO/zAeAG/3/5AT/+AD/4AE/2/VAJAW/9/vAAAMAP/zAN
  'the table''s discard: four-of-clubs': /eAA/0AY/m/7/0/3/jAD/z/gAWAH/iAGAU/rAOAP/uAb/yAbAcAp/bAN/YAS/yAE
  'the table''s discard: four-of-diamonds': ATAO/+AOAS/2AFADAK/n/7ABAIAg/6/x/8AT/9AKAD/0///5AS/qAI/2ABATANAU
  'the table''s discard: four-of-hearts': ADAF/+ACAMAEAHAA/1AL/w/jAgAY/4/xAg/+AMAOAKAP/6ALAG/+/7/0/oAKADAF
  'the table''s discard: four-of-spades': AR/yABADAE/4AFAK/6/1AA/2ADAL/v/6AN/5/y///+AF/zAEAXAR/4AG/7AAAI/6
  'the table''s discard: jack-of-clubs': /3AA/7AG/5/7AJ/6AI/1/8/5/kALAF/9AN/tAGAD/q/+/d///4ANAI/2AB/oAK/h
  'the table''s discard: jack-of-diamonds': APAC/5AH/0AUABARACATAAAJ/q/5AV/nAMAL/4/3AIAH/S/8/4AIAEAHAK/1/v/y
  'the table''s discard: jack-of-hearts': AL/1AKAGAG/+AAABAGAGAtAAAOAOABAGAFAI/7AEAD/6AeAD/3//AJAJ/0/fAH/6
  'the table''s discard: jack-of-spades': /v/1//AA/tAEAJAOALAJ/qAN/S/h/5AN/yAJ/4ACAA/4/wAE/4AFAKAEAHAAAI//
  'the table''s discard: king-of-clubs': AI/iAE/4/7APAFAOAL/8/jAXARAFAeAG/oAUAF/2AI/2Ae/6/5/8AM/7AcAK/3AY
  'the table''s discard: king-of-diamonds': AF/0//AVAg/3AJ/p/xAzAL/pAPAdAK/CAV/1AJAG/8AU/yAQAKAd/5/6/+/uAEAC
  'the table''s discard: king-of-hearts': /9/0/1AE/z/x/0AD/9/xAUAC/eAGAK/aALAM/6/6AIAD/m/3AR/z/2//AF/x/p/3
  'the table''s discard: king-of-spades': /sAXAAAGAI/9AC/0AH/q/fAG/3/fASAiAL/u/0/y//ARAyALAGAQAB/9/0APABAG
  'the table''s discard: nine-of-clubs': AJAJ/3AG/oAM/7/7///vAjACAP/1AP/p/5/6AK/8AG///n/3/2ADAHAHAAAJ/w/q
  'the table''s discard: nine-of-diamonds': /5/5AJAD/wAM/6ATAC/5/bAH/L/rAL/R/9AL/6AIAHAJ/MAD/0/4AE/8ACAS/+/z
  'the table''s discard: nine-of-hearts': AF/4AIAG/8AFAMADAC/c/xAO/gASAA/r/z/+/5/9/5ADAYAI/4/1AFADAOAB/7/9
  'the table''s discard: nine-of-spades': /7/nAE/1ACAdAJAQAY/9/wAY/8/eAV/j/+AQAJ/5AY/o/r/u/6/4Ab/+AS/5/1AD
  'the table''s discard: queen-of-clubs': AIAN/3AFAGAK/6/4/4AE/o///yAG/9/0AAAL/5AMADAUAAABAIAR/7/7//ABAUAV
  'the table''s discard: queen-of-diamonds': /8/9/5ABAAAC/3AC/8/7AN/2/R/4AJ/zAH/4ADAV/2AP/kATAAAI//AH/6/iAC/q
  'the table''s discard: queen-of-hearts': ANACAGAF/x///2/7AD/5/2/+AX/1AH/XAOAD/+ACAfAG/l/7AI/5/6/8AR/nABAQ
  'the table''s discard: queen-of-spades': AZAB/9AJAQ/+/8AM/6/3AaAOAVALAMAHAEAQ/+ACAPAAAhAEAIAM/5AIAIAUAiAF
  'the table''s discard: rank >= 1': /+AH//AI/8AD/8/9ABAEADADAC/9AH/0AH/7/+/+ADAF/4AFAEAHAA/9AD/0/wAB
  'the table''s discard: rank >= 10': AAAB/9AB/4AG/+ACAG///4AH///8AO/9ACAC///+ABAFAAAE//AJAG/7AE/p/5/9
  'the table''s discard: rank >= 11': AFAF/7AFAA///7ACACAF/6AG/x/8AM/yADAC/9AEACADABAFADAHAD/7AC/sAGAA
  'the table''s discard: rank >= 12': AEAC/+AGAKAHAA/+ABAA/3AC/9/7AQ/wAD///+AHAMANAEAHACAFAE//AH/6AFAQ
  'the table''s discard: rank >= 13': /4/6ACAD/9AHAB/9AJAF/xAL/4//AZ/uAC/7AB/6//AEAQACACADAH/3AJ///yAN
  'the table''s discard: rank >= 2': AAAE/7AF/5AA/8/9ACAEAEABAC/8AH/1AH/7/8AAAFAE/4AGAFAFAB/7AE/2/xAB
  'the table''s discard: rank >= 3': ADAD/9AI/9AA/8/+AAACADABAD/7AI/6AG/+/8/9AFAE/2AHAGAIAC/9AB/4/wAA
  'the table''s discard: rank >= 4': AEAE/+AM/+/9/9/8//AAAEABAE/8AH/4AJ///8AAAEAG/2AFAIAIAB/9/+/z/yAB
  'the table''s discard: rank >= 5': ADAE/9AF/7AA/+//ACADADACAA/4AN/1AI/9////ADAG/1ADADAHAB/9AF/y/w/8
  'the table''s discard: rank >= 6': ABAG/+AE/8AD////ACAEABAC///3AK/1ADAA/+/8ACAI/4AIACAHAF/8AE/w/sAC
  'the table''s discard: rank >= 7': ABAA/8AB/0AG//ACAFAB/+AGAA/5AO/0ABAC///9AGAD/2ABAAAEAF/9AF/0/z//
  'the table''s discard: rank >= 8': ACAB/8AB/2AG/+ADAEABAAAH/5/xAP/y/8AE/+/9AGAF/4AFAAADAG/+AE/0/u//
  'the table''s discard: rank >= 9': AF/+/+AD/4AH/9AAAF/9/4AE/6/2AQ/3//AE/+AAAIAD/8AAADABAH/8AF/w/0/3
  'the table''s discard: seven-of-clubs': ABABAN/1/sAO/4AX///3Ad/+APAeAMAHAC/9AB/5Af/tANACAQ///3AK//AbAJ/q
  'the table''s discard: seven-of-diamonds': /8ANAE/u/3AK/0AcAI/HAOAEAU/2AF/w/0AJ/xAJAV/+/q///p/5ARACAJ/4AF/j
  'the table''s discard: seven-of-hearts': AG/1/6ASAQAGAH/x/pAwAW/v/lAh/7/aAC/r/5AK/zAF/fAM/7AS/oAA/7ARAGAQ
  'the table''s discard: seven-of-spades': /zAUACAMAF/n/1/g/lAR/F/hAR/W/pAaAu/f/6AM/uAMAQAKAQAb/l/z/X/gAEAC
  'the table''s discard: six-of-clubs': /3AWAJAPAP/9/4/c/p/8AB/4ADAB/9AGAU/9/4/0ADADAFATAOAOAA/2/1/h/vAA
  'the table''s discard: six-of-diamonds': /qAM/7ATASAC/6/f/5AL/n/+AAAG/oADAB/b/zAD/5ACAQALAJAZ/y///6/b/xAS
  'the table''s discard: six-of-hearts': ASAgAJAfAO/s/1/v/mAQAD/2AJAh/6ALAm/yADACAIAH//AFAYAR/4AG/9AG/7AW
  'the table''s discard: six-of-spades': /n/6/5/z/x/v/z/8/+/s/a/2AC/bAFAK/3/r/4/9AKAA/+AM/3AE/1/6AD/g/z/l
  'the table''s discard: suit 1': AFAO/+AM/qADACAC/6/rAKABAUAPAHAOAF/+AC//ADAI/7AKAEAG/+/4/+/4/5/7
  'the table''s discard: suit 2': /7AGAAAPAF/9/5/3//AaAH/6/yAAAF/pAL/2/8AI/9AS/hANAQAQ/y/9/6/l/5/5
  'the table''s discard: suit 3': AG/4AAAH/9///8/3ACAPAKABAAAHAM/PAM///8ABAKAG/wAHAJAG/9/6/+/s/wAA
  'the table''s discard: suit 4': /8APAAACAAAA/7/+AD/8/wAAAI/UACARAF/5/+/v/7ALAIAL/4AHAFAAADAF/5AE
  'the table''s discard: ten-of-clubs': AHAV/8AM/vAI/+AG/y/WAA/sAT/4ANASAKAD/8/2AKAFANAKASAH//AD/7/p/2/s
  'the table''s discard: ten-of-diamonds': /xABAJ/2/nAK/7AC/8AZAN////AYAYABAD/6/6/6AH/+AG/+AEACAIADARAA/vAD
  'the table''s discard: ten-of-hearts': AG/xAJ/4/xAA/7AZAQAF/uAKAM/1APAS/+AM/zAGAG/5/9/1/xAKAH/6AZ/x/w/6
  'the table''s discard: ten-of-spades': /yAFAG/2AIAE/5/4AK/0/iADAX/tAIAG/u/2/9/8/9AE/9/2//ADAO/6/9AIADAA
  'the table''s discard: three-of-clubs': AE/9AA/8ALADAA/5AFANAUADATAB/9/8/6/6AA/4AG/4/z/5/6/4AGAAAFAHAAAB
  'the table''s discard: three-of-diamonds': /yAEADAOAL/4/yAE//ANAHAB/o/uAG/qAE/3AGAA/0/6/2/0AEAB/7AJAY/kAI/6
  'the table''s discard: three-of-hearts': /4AM/7/5AM/8/3AS/5/o/6ARAI/zAD/8/7/9///4/4/2AT/8AMAEAKAO/8/xAMAP
  'the table''s discard: three-of-spades': /4ASAAAI/8/8AA/s/v/5/j/pAF///pAFAS/nAA/5ADAEADAFAOAC/xAA/0AH/+/7
  'the table''s discard: two-of-clubs': ALAHAAAK/v/1ACAR//AJ///6/2ABAGAH/yAGAFADAGAHAKAJ/t/6ASAJAFAJALAN
  'the table''s discard: two-of-diamonds': AF/yAA/zAAAMAAATAbAFASAfAUAEAkAA/nAXAA/6AN/xAN/0/s/wATAAAZADAAAD
  'the table''s discard: two-of-hearts': /7/3AAAC/3/+AA/8//APAA/7/c/2/4/XAC/7AAAF/3AH/tAGACAM//AA/4/k/7/s
  'the table''s discard: two-of-spades': AC/+AA/4AMAJAAACAOAYAZAMAOAIAJ///xADAAADAK/2Ae/4/2/4AIAAAIAFACAK
  'the table''s meld-1: eight-of-clubs': AG/9AA/+ACACAAAEAFADACAGACADAHAA/6//AA//AE/9AC/9/8/8AEAAABAH/+AC
  'the table''s meld-1: eight-of-diamonds': AA/8AA//AEAFAA/5AGABAIAGAGACAK/8/3/5AAAEAF/8AH/9/8/7AFAAAF/z/2AC
  'the table''s meld-1: eight-of-hearts': /2AaANAPAEAJAC/3/v/3/u/+/9/0/x/2AB/sAM/4AOAAAMAL//AM/+AC/6AGAEAA
  'the table''s meld-1: eight-of-spades': /4AMAAAK/7/7AA/3/u/x/x/v/8/0/wAIAT/4AAAB/5AL/0AIANAL/zAA/r/4/+/4
  'the table''s meld-1: five-of-clubs': //ACAAAFAB/7AAAD/9/yAC/2/7/7/8ADAG/+AAACACAA/7ACAE///8AAAD/9/+/9
  'the table''s meld-1: five-of-diamonds': /8AFAAAD/6/9AA/4/6/0/4/7/2/z/6AAAG/5AAAD/9AE/uACAFAD/7AA/9/2/5/7
  'the table''s meld-1: five-of-hearts': AFAKACAE/1/2/1/+/p/iAH/m/w/s/rAAAjADAH/4/4AG/oAXAaAL/rAL/1/v/y/3
  'the table''s meld-1: five-of-spades': AAAAAAACAB//AAAA/+/9AC/9/+AB/+/8ACABAAAB//ABABAAACAB/+AAAB/8ABAB
  'the table''s meld-1: four-of-clubs': AD/9AAAAAEAAAAAA/9AIAB/6AD/8/+AAAGAHAA/9ACAAAK/+ACAAAAAAADAFAHAD
  'the table''s meld-1: four-of-diamonds': ABAOAAAH/w/9AA/2/1/+/j/z/r/j/4AHAK/1AAAAABAG/lABAMAD/1AA/4/u/+/9
  'the table''s meld-1: four-of-hearts': AA//AAAAAF/9AAAH/8AFAA/8/+AH/9/9AFADAA//AAADAEADAFAG/9AA/7AHAGAK
  'the table''s meld-1: four-of-spades': AD/+AA/+//ACAAABAD/+//ADADAEAC/8/+ACAA/+AB//AE/+/9/+ADAAAC/+ADAC
  'the table''s meld-1: jack-of-diamonds': AB//AA/+/+ACAA/9AC/1/7AD/6/5ADAA///6AA/+AB//AD///+//ACAA/+/+/8/8
  'the table''s meld-1: nine-of-clubs': /7ABAAAA/7//AA/8//AH/3AA/1ADAAAHAA//AA///9AA/6//ACAC/+AA/9/2/9/9
  'the table''s meld-1: nine-of-hearts': AJ/1AOAGAL/+/4ADAEAR/2AJAK/9AP/z/pAV/1/xAL/qAM/zACADAL/0/+/zAN/+
  'the table''s meld-1: rank >= 1': /9AC/4AKAY//AHACAGANAGAIAPALAD/JAEAN/7AXAHABAJAGAMALADAGAG/8AbAV
  'the table''s meld-1: rank >= 10': /xACAGAQAF/8/x/z/9/0AF/4/5ANAD/wAL/y/6/4/4AD/+AVAJAG/3/7AEADAK/7
  'the table''s meld-1: rank >= 11': /7/1/1AAAKAA/6AH/+/2AH/6AL/9AS/lAQAAAGAE/0//AHANAH/9AFAAAQAS/4/7
  'the table''s meld-1: rank >= 12': AOAE/4/4/7AL/+AU/5/z/y/+APAI/8/+/8/3AL/zAJ/+AJ/3AIAA/0/2AAAL/w/+
  'the table''s meld-1: rank >= 13': AJ/6AP/9AHAQAAAUAK/zAC//AA/9AEAM/8AL/2AHAY/xAQ/8/9/s/8AGACAVAB/4
  'the table''s meld-1: rank >= 2': /0/2AFAOASAIAB/0AIAOAFANAEAXAS/kAJ/4/1AJ//AWAWAQALAVABAI/1AEAYAR
  'the table''s meld-1: rank >= 3': /zAE/5ALAU/6/z/qAC/1/3/+AHANAD/iAD/0/1AYACAUAPAKAKALAI/7AG/6/5AH
  'the table''s meld-1: rank >= 4': //AF/0AHAJAJAIADAA/7/vAA/5AOAC/iAI/0/6AJARAKAL//AaAP/7AD/+AAAOAK
  'the table''s meld-1: rank >= 5': /wAJ/9AL/+/y/4/1/v/t/uAE/v/+AF/gAI/z/8AUAJADAJALAPAT/1/1/z/2/0/9
  'the table''s meld-1: rank >= 6': AJ/5AIADAH/6/x/9AGAL/1AOABAHAF/PAQ/t/6AJAJALAP/5AKAL/4/1AL/4/+AG
  'the table''s meld-1: rank >= 7': AKAD/9AAAD/6AB/sAA/8AAAN//AG/6/gAN/pADAQ/3AKALAR//ACABAM/7/x/6AG
  'the table''s meld-1: rank >= 8': /0AAADAHAI/4/2/qAKAK/+AN//AQAD/qAS/uAN/6AEANAdAJAS/9AI/zAD/xAGAI
  'the table''s meld-1: rank >= 9': AP/9/9AOAA/3/4/z/+ADAAAI/3AE/3/3AC/2/1AEAJASAK/5ACAI/7/1AK///+AF
  'the table''s meld-1: seven-of-clubs': /1ADAM/9///rAE/6ACAN/j/i/2/4/4AbAY/9AB/yALAF/5ADAWAJ/2ADACALAMAA
  'the table''s meld-1: seven-of-diamonds': AB/+AA/8ABAEAA/+AHAFAIADAIADAGAA/8ADAAABAG/6AD/7/7/4AEAAAK/4/5AG
  'the table''s meld-1: seven-of-hearts': ADAD/3///8/7ANAH/3AK/2/zAJ/wAIAL/7/r/6/1/7AN/vAL//AX/9/5/8/xADAI
  'the table''s meld-1: seven-of-spades': ACAFAA//AAACAAAFAAADAD/+AIACADAAABAHAAAAAG/8AH/9AA/7//AAAG/6//AF
  'the table''s meld-1: six-of-clubs': ANADAAAS/1/uAHAG/z/s/9/8/3/7/0AD///r/zAFAGABABACAA///wAF/wAR/2/z
  'the table''s meld-1: six-of-diamonds': /4ACAAAH/5/8AA/5/z/1/0/1/6AD/y/6AL/yAAAI/7AI//AFAJAI/4AA/5AH/9/3
  'the table''s meld-1: six-of-hearts': AHACAM/wAFAHAOAXAQ/yAHAX/+AbAMAHAG/5/zAM/3/5AG/6ACAIAW/x/+AL/9AH
  'the table''s meld-1: six-of-spades': /6/kAG/kASAP/zAHAcAAAUA0AQAmAi/i/lAAAD/+/8/2AiAD/2/lAcAPAdANACAA
  'the table''s meld-1: suit 1': /9/2ANADAHAJ/0/m/8/+AGAO///4AM/mAI/wACAA/x/5/9/5AEALACAL///7AGAA
  'the table''s meld-1: suit 2': AI/4/9/xAAAC/4/sAYAH/7AK/y/9Aa/e/9/uAAAYAQ/8AN/0/2AFAc/0Ae/q/7AP
  'the table''s meld-1: suit 3': AE/1AJABAb/7/2//AKAM/8/3/7AQAF/hAFAQAGAAAOAOAK/9AJAH/9/7AQAOAO/0
  'the table''s meld-1: suit 4': AB/o///8ADAQ/6AFAKAHAAABAbAYAC/y/4AH/0AIAHAFARAIAHASARAHAIAWAKAQ
  'the table''s meld-1: three-of-clubs': /8ANAHAMASAM/z/5AEAWAU/9/6/t/5/7AGAB/z/7///5//AJ/7/zAS/4AF/yAP/1
  'the table''s meld-1: three-of-diamonds': /2AAABAQ/w/q/+/5/4/0/s/qAB/v/5AFAK/0AI/0AFAW/vAUAd/+/v/y/iADADAJ
  'the table''s meld-1: three-of-hearts': ACAQADAFAH/u/y/w/vAC/5/6///9/3ADAh/wAP/2/7AT/6AIAfAj/t/z/8/u/2AI
  'the table''s meld-1: three-of-spades': AE/3AA/3AGAHAAAEARAPARAWAWAOAOAD/yANAAAAAF/6AX/6/y/7AQAAANAPAFAD
  'the table''s meld-1: two-of-spades': AE/6AA/9/9ABAAAJAE/+/5AI/8AFAC/6/+AEAAABAB//AEAA/8ABAGAAAAAQAGAB
  'the table''s meld-2: eight-of-clubs': /8AOAAAO/v/zAA/3/k/s/i/h/o/l/jAIAa/2AAAG/0AP/qAMAXAR/qAA/t/y/7/y
  'the table''s meld-2: eight-of-diamonds': AA/9AA///6ABAAAAAE/7/3AE/4/9ADAC/6/1AAABAC/9AA/9///6ABAA/+/7AAAE
  'the table''s meld-2: eight-of-hearts': AC/9AAAB/+ACAAAC/1//AF/2/9AH/5ACAJAHAAABACAC/9AAAHAD/6AAABAHABAB
  'the table''s meld-2: eight-of-spades': /3/z/9/6AM/2/xAGAQALAQ//AYARAT/+/3AU/6AM/5ABAb/+/x/8AD//ARAPACAO
  'the table''s meld-2: five-of-clubs': AMAA/5ARAL//ALAAAAAE/+/5/5ASAEAKAQ/9AI/+AHAQAI/+AD/4/uAI/8ARAIAT
  'the table''s meld-2: five-of-diamonds': AC//AAADAB//AAAC/5AG/+/+/3AA/1AAAIAAAA/9/2AK/7AFAEAL/+AA/9AG/6AB
  'the table''s meld-2: five-of-hearts': AP/y/z/w/5AQ/y/uAd////ALALARAW///m/5AEAA/8AEAjAJ/p/yAX/8//ANALAJ
  'the table''s meld-2: five-of-spades': /o/+//AE/t/9AH/t/o/kAD/w/3/v/3AMAG/s/+AK/jAeAHAJAUAg/x/x/x/p/q/h
  'the table''s meld-2: four-of-clubs': AF/9AA/7AEAEAAAFAKAIAKAJAGAHAJ///3ACAA/8AG/4AG/7/5/3AHAAAK/+ADAG
  'the table''s meld-2: four-of-diamonds': AGABAA/+AHAEAAAEAEAOARAHAGAEAB/7/+ABAAAA////AGAC/9AEAFAAAMAAACAH
  'the table''s meld-2: four-of-hearts': ACAO/+/7/9/5AIAAAJ/k/0AL/0/u/3/2/7/1ABABAF/3ABAOAHACAMAJAPAd/r/+
  'the table''s meld-2: four-of-spades': /+AEALASAE/2AB/u/6/xALAL/2/z/0/9AE/3AE/7/2AC///8AKAMACAPAA/u/+AA
  'the table''s meld-2: jack-of-clubs': AH/6AA/6AEAGAAACAIAOAGAIAN/+AKAB/5ACAA/+AG/5AP/8/5/5AJAAAJAK/+AG
  'the table''s meld-2: nine-of-clubs': AAAAAA///7ABAA/8AB/5/6AC/8/6ACAA/+/5AA//AAAAAB////AAABAA///9///6
  'the table''s meld-2: nine-of-diamonds': AAAGAAAB/7//AA/3/7/6/2/7/4/+/9/9AF/2AA//AAAC/6ACAFAC/7AA/6/9/+/8
  'the table''s meld-2: nine-of-hearts': AA//AAAA/+ABAA//AAAA/+AB/+AAAAAA///+AAAA//AAAAAA//ABABAAABAA/+/9
  'the table''s meld-2: rank >= 1': AUAI/7AOANAI/6/2AM/7/9AK/+AEAY/rAQ/1AEAGAG/9AW//ABARAO/2AE/9AVAZ
  'the table''s meld-2: rank >= 10': /9/p//ABAVAHAAABAEAJAGAKAL/1AH/r/4/8/8AFAH//AV/zAIAHAD/yAAAQ/1/8
  'the table''s meld-2: rank >= 11': AP/2/5ABAJAOAF//AOAaAE/0AG/xAP/2/6///8AJAI/9AV/7AN/+AQ/////v/q/2
  'the table''s meld-2: rank >= 12': ///2AAAMABATAA/8/4AR/q/4/7/1AL/o/7AG/4AIAQ/7/+/zAG/tAE/z/xANAHAM
  'the table''s meld-2: rank >= 13': ///2AAAD/9//AAASAAAJ/2AE/8/6/9/zACAEAA/8/7AE/8AFACAHABAA/zAAAGAA
  'the table''s meld-2: rank >= 2': AU/8/7AUAKAK/3/8AOAMAEAF/7ABAF/rAG/xAHAHAFAPALAKAGAJAGAK/4AHANAe
  'the table''s meld-2: rank >= 3': ALAQ/zAGAKAKAD/5/4AFADAF/zAF/9/wAL/2//ATAMAJ/+AAARAP/+/8/1ACAGAD
  'the table''s meld-2: rank >= 4': ACAN/4AK/9/+AG/6AGAF///4AIAHAC/o///2AIAL/+AMAR/9AJ/8AAAE/9/7/+//
  'the table''s meld-2: rank >= 5': AAACAGANAEAI/2/s/0AB/wAF/y/6/+/yAW/7/5AO/9ANAP/8AGAP/4AD/6/9/1/4
  'the table''s meld-2: rank >= 6': /4ARAAAHAYAO/7/3/7/2AB/3AJADAM/0ACAG/0AMAGAOAQAN/9ACAHAIANAAAJ/3
  'the table''s meld-2: rank >= 7': AI/8AIABANAN/+/1AAAD/zAGALAMAG/+AT/8AN/2AA//AKAGAVACAB/2/8ANAI/7
  'the table''s meld-2: rank >= 8': ACAC/zAU/3AI/zAD/9///+/2AJ/3/9/nAZ/5AFAG///4ALAQAPAA//AB/4AFAE/2
  'the table''s meld-2: rank >= 9': AN/3AI/2/9/+ABALAPAM/4AG/8AMAa/m/3ADAI/6AG/9AX/wAR/zALAFAQAF/5/z
  'the table''s meld-2: seven-of-clubs': /wAJAJ/5AHAIAI/7ACAD/tAF/w/p/wAGAR//AF///9AH/8AKAX/+/zAB/6/vAFAB
  'the table''s meld-2: seven-of-diamonds': /8/+AA/+/9ADAA/1ACAA/u/+/8/9ACAFAB/2AA/9AD/8/2/9AB/8AAAAAD/w/+AD
  'the table''s meld-2: seven-of-hearts': AD/0AA/1AOAKAAACAUAFAcAXAUAUAX/+/tAJAA/9AL/yAY/1/v/yATAAAUAYABAK
  'the table''s meld-2: seven-of-spades': /0/8/2/1ANAO///8AQAV/+ALADARAU/y/6//AB/9/1AOAd/7/yAHALALAP/7AFAF
  'the table''s meld-2: six-of-clubs': AF/6AA/4AIAJAAAPAQ//ALAPAMAJAR/6/xAKAA/9AI/1AF/0/y/yAOAAAIADAHAD
  'the table''s meld-2: six-of-diamonds': //ACAAAB/+//AAAB/9/2/xAC/z/v///9AA/9AAAD/+AD/3ACABACAAAAAB/r/8/+
  'the table''s meld-2: six-of-hearts': AJ/8/9/z/1Ab/7//AO/sAEAR/7APAgAC/kANAAAJAZ/8AG/s/4/2AA/5Ag/+/6/5
  'the table''s meld-2: six-of-spades': ALAK/5/8/5/1/3ADAD/m/r/yAB/uADAJAK/3/zAAAG///9ABAAAP/uAM/3/2/8AE
  'the table''s meld-2: suit 1': AM/6AA/7AEAOAMACARAJACAAAD/wAF/6AA/7///2AK/7AN/+AE/zAS/7AAAMATAY
  'the table''s meld-2: suit 2': /9ALAEAAACAP/7/w/3AA///2/3/9AG/uAB/+AKAT/vACABACAOAEADADAF/2/3AQ
  'the table''s meld-2: suit 3': AC/p/2ANAQAF//ARAF/tADAJ/yAJAa/o/1AJ/5/7ALAGAK/7AA/1AG/zAEAaAFAV
  'the table''s meld-2: suit 4': /zADAD/+ALAP/3/3AE/1/0AB/9/0AY/3/x/z/2AMAG/8AVAHAH///8AM/z/3AG/d
  'the table''s meld-2: ten-of-hearts': //AGAAAD/9/9AAAE/7/6/6/7/xAC/6/8AJADAAAB/9AF/0ADAIAE/6AA/9AC/8/8
  'the table''s meld-2: three-of-clubs': ///8AAAG/+/7AAAB/4AF/8/6/5/7/0/7AI/9AAAC/7AE/6AFAFAH/7AA/5/6//AB
  'the table''s meld-2: three-of-diamonds': /zADANAMAK/sAF/+/k//AS/zAAAU/w/5AKAC/6/8/+AW/zAIAdAW/9ADAEAC/3AJ
  'the table''s meld-2: three-of-hearts': AH/9/0/4AFAK/6/5/5AQ//AG/8/x/uAJAK/9AI/+AHAS/5ANAPAC//AMAHAIAAAN
  'the table''s meld-2: three-of-spades': /6/+AG/1/sAG/2AF/1AD/8AK/3AH/w/1/4/6/5AEACAZ/8AS/3///+AL/yAFAI/6
  'the table''s meld-2: two-of-diamonds': AL/x/z/rABAK/3AHAM/8AdAKAYAYAa/4//AKAIANAF/5Ab/5/t/sAfAHAXAUALAP
  'the table''s meld-2: two-of-hearts': /5/x/4/6ABAHAI/0AR/o/rAIAD/oARAC/7ACAM/7ANAB/8/7ALAJAF/+/0ATAF/6
  'the table''s meld-2: two-of-spades': AOAHAO/9AG/+AE/zAIAH/0AZAC/5AT/0/+AG/1AE/9/vAA/y/7AAAYAFASAB/4/5
  'the table''s meld-3: rank >= 1': ///wAJ//AMASAA/8AU/6APAUAGAEAf/yAI/x/2AAAFAIAaABAL/9AA/z//AA/vAG
  'the table''s meld-3: rank >= 10': /9ANAAAK/6/5AAAG/x/y/4/w/9AD/x/7APALAAAI/5AF/vAFANAH/2AA/6AOABAA
  'the table''s meld-3: rank >= 11': AAAFAA//ACABAAAFAB/8AAAAACAJAB/7ADAOAAAC/+AAAA/+AAAAADAAAFAOAFAE
  'the table''s meld-3: rank >= 12': /7ATAAAK/y/1AA/7/v/7/n/u/u/z/tAOAU/9AA/+/2AM/vAJANAM/0AA/2///4/8
  'the table''s meld-3: rank >= 2': /6/0/8ADAmAL/9AIAEAXAgAIAVAOASADADAE/9AFAL/7Aa/0/4/+AOAEAGAE/w//
  'the table''s meld-3: rank >= 3': /y/5AIACAX/3/0/2AGAGAA/+/7/1/+///+/8AMAD/9ANAIACAJAMAQAKAU/uAB/8
  'the table''s meld-3: rank >= 4': /1AAAKAQAWAMAM/jAKAI/uABAG/nAOANAV/i/9AL/5AIAGAFAYAPAH/5AN/f/w/+
  'the table''s meld-3: rank >= 5': /2AYAMAE///1AD/7AB/rAE/4/4/k/+AEAK/i/2AC/wATAJ/6/+/+AC/yAC/h/oAH
  'the table''s meld-3: rank >= 6': /sAR/8ARANAJ/6/oAM/p/z/0AIAH///yAU/1AHAR/x/4ANAKAR/+/y/z/9/4/qAA
  'the table''s meld-3: rank >= 7': /tAT/2AI/2/8AE/1/2/zAH/7AI/9/z/5AV/o/8AH/2/+AAAQAZAX/o/6/1/w/sAB
  'the table''s meld-3: rank >= 8': /uAX/x/3AAAB/6ACAI/tAG/9AaARAR/+AA/y/3AN///w/7/4/+ABAR/yAA/5ABAG
  'the table''s meld-3: rank >= 9': ///y/8/tAUAL/yAcAG/3AHAUAFAOAL/5/sAWAJAT////AI/z/q/0AG/0AN//AO//
  'the table''s meld-3: suit 1': /3ABABADAHAAANAEAF/xAV/2ARAI///0AVARAKALAKACAP/3AGAAAE/5AO/0//AZ
  'the table''s meld-3: suit 2': ///1AK/8AP/9AB/mAI/xAfAEADAGAk/j/3/v/zAI////AS/3/o//AMAFAG/4/9AD
  'the table''s meld-3: suit 3': /4AF/3AF/+AEAD/n/q/+/l/x/k/6/6/4AP/g/7AG/1/6AM/6AKABAAAO/7/zAH/q
  'the table''s meld-3: suit 4': AB/vAN/xALAMAA/6AQAJAVAXAaAOAO/8/lAO/4//AQ/wAf/u///0AE/4AB/x/y/8
  'the table''s phase >= 1': //AKAFAIADAF/6ABAL/8ABAH/9AFACACABAFAFALAEAIABAEAJAHAGAAAA////AD
  'the table''s phase >= 2': AG/8ADAM/+AD/4AHAB/7ADAB/8AFAKAHAL//AA/9AAAN/+AOAIALADAC/9/+AJ/6
  'the table''s phase >= 3': /4/v/7AO/7ACAM/S/t/0/G/v/H/rACACAB/kAEAFAH/9/b//AD/1AH/+/5/bAAAO
  'the table''s refusals >= 1': /+/3AP/oAOAYAPAKAY/4ACAYAN/7AV/x/sAMAI/2AMACAY/9/p/8AY/0AOAG/yAE
  'the table''s round >= 1': AGAGAAAE/6AA/3AEADAB/8///////9AGAGAB///8AMAOAAAQAHAPAC/7ACAC/+AA
  'the table''s round >= 10': /1AVAJANAB////AD/tAjAF/ZABAU/0AaAaAU/8AAAV/yAV/3AY/u/qAGABAJAD/4
  'the table''s round >= 11': /0AX//AQ/8/pAL/y/a/0/6/M/cAO/pAUAg/sAB/7AVAHAAANAd/3/jAF/0AI/1AB
  'the table''s round >= 12': APAD/2AG/5/6/8AfAb/+/sAH/hADAe/+/3AP/2/8AU/k/9/r/u/zAR/1AbAG/yAE
  'the table''s round >= 13': AM/6ABAFAQAG/wAOAMAC/5/1/v/0ANAI/yAJAIACAO/+/4/0AA/w/7/8AkAJ/y/v
  'the table''s round >= 14': /2ASAMAI/8/7AHAMACAEAI/7AIAM/zASAD/4AAABAR/5/rAFAS/4/5AGAQAVAI/w
  'the table''s round >= 15': AEAEAAAAABABAAAEACABAJ/8/+ABAGAHAAAFAAACAG/8/6/+AB/6//AAAGAL/+AA
  'the table''s round >= 2': /8AA/4ACAOAC/+ATAO/8AIANAFAGAL/0/8AHAG/6AC///4AJ//AFAIADAEABAKAE
  'the table''s round >= 3': /y/8/8AAAE/5AGAJAH//ABAPAF/z/0AD/7AKAF/+ABAH/zAN/7AAAN/8AG/yAIAA
  'the table''s round >= 4': /0AD/8AC/7AE/6ANAFAEAO/5AD//AB/////9AEAI//AP/9AMAHAF//ACAHAKAHAF
  'the table''s round >= 5': /6ABADAHAKAAAC/5ACAkAHAD/7/uADAMAEAKAAAD/5AJ//AOANAD/3ACAAAKAMAF
  'the table''s round >= 6': /3ASAJAJAc/vAG/4/zACAC/5AFAD/0AhAZAB/9/9AEAJAUAAAR/9/1/3//AbAcAO
  'the table''s round >= 7': AIAhAJAFAb/+ABAJADAWAZ/6AgAXAH//ADAOACAJAR/5AXANARAA/z/+AOASARAY
  'the table''s round >= 8': AK//AC/7AH/9AKAlAOAWAC/+//AIAgAR/5AgAFALAl/sAW/3/x/qAE/2AXAWAY/1
  'the table''s round >= 9': ADARAEAWAAAJAGAP//AU/8/8AEAEASAeAVAX/7AFAQ/+AH/zAU/z/6AMADAWAMAE
  'the table''s turns-taken >= 1': BB92/0+KAbBrAA/2DXATAfDpAXAYDk/K8e/rAJ/gBq9yB9+g9J9+C//1B9/u/2AX
  'top of the table''s discard: ace-of-spades': /9/7AAAFAH/9AA/9/9/+AE//AMAB/3/8AB/+AA/9/9AEARACAAAF//AA/9APACAC
  'top of the table''s discard: eight-of-clubs': AM/9/z/8/u/4AKAFAR/wAaAa/mAT/+/s/+AD///+AF/uANAG/+/lABALAa/t/0AI
  'top of the table''s discard: eight-of-diamonds': /8/5ANATAYAAAJ/5/zAeAf/9AM//AJAHAIADAG/3AGARAG/+ADACAB/1/u/0AB/0
  'top of the table''s discard: eight-of-hearts': AE/x/+/7AL/7AE/w//AVAR/7AQ/5/t/0/7/8AN/w/2/0AB/5ABADAFAE/9AC/7AS
  'top of the table''s discard: eight-of-spades': /7/z/+/1/vAMAKAJACAMASARAK/d/6/1//AJ/y//ALAA/s/3/9AH//AHALAXAA/7
  'top of the table''s discard: five-of-clubs': /+/z/5AFALAMAK/5ANAD/8AQ/6/2AZAFAFALAGAIAM/5AHAI/yAEAO/3AW/4/8AO
  'top of the table''s discard: five-of-diamonds': /2/zADAH/2AM/8AG/yAJAJ/vACAAAL/2AA/yABAG//AC/2APAQAE/z/6/0ALAEAE
  'top of the table''s discard: five-of-hearts': AHAJ/2//AJ/2/2AHARAKAXAS/1/7AY/g/4AHAP/8ALADAWAA/qAKAOAIAEADAA/6
  'top of the table''s discard: five-of-spades': AG/wAA/1/+AJAAATAW/+/8AUARALAJ/p/wASAA/8AJ/1AZ/3/w/xASAAAYAZ/+AA
  'top of the table''s discard: four-of-clubs': AD/9AAAF/6/5AA///5/wAA/4/7ABAD/xAHABAAAF//AH/xAEAGAE/6AA/9AC///4
  'top of the table''s discard: four-of-diamonds': AIAP/5AH/zAE/4ACAH/0AD///t/2/2/zATAE/5AN/3AGAWAR/9/8/4/9/7ACAAAG
  'top of the table''s discard: four-of-hearts': /3ANAAAOAD/1AA/y/tAE/z/v/7AA/uACAT/rAAAE/1AO/9ALAQAN/yAA/v/3/+AD
  'top of the table''s discard: jack-of-clubs': AB/t/y/1/4ASAOADAO/4/6AN/5AdAX/0/wAW/8AMAN/t/4/u/w/9ARAIAIAG/8AD
  'top of the table''s discard: jack-of-diamonds': AIAPAM//AUAIAI/+/5AMAAAJAB/nAAAK/+///5ACAFAE/yABAL/0/9/6AB/5/yAL
  'top of the table''s discard: jack-of-hearts': AJAMAKAE/1AG/3AHAM/eANAAAh/2AV/3/wARAFABAK/2/9AF/3/zAPAF/3/n/6/5
  'top of the table''s discard: jack-of-spades': /+ABAHAU/2/3/2AH/0AI/1/yAH/9/wANAR/w/zAF/wAH/sASAbAI/4/5AHAM/5AN
  'top of the table''s discard: king-of-clubs': /v/4/8/0/6AbABAkAl/t/gA2/6/3Ao/8/OAZAA/4AE/zAp/j/T/sAp/yAiAcAP/9
  'top of the table''s discard: king-of-diamonds': /2AQAM/8AKAKAD/5AB/8Af/uAo/2ADAQAWAM/+ADAKAUAUANAE/8ABAHAE/z/0AP
  'top of the table''s discard: king-of-hearts': AG/v/2/9/+/5/7AUAO/x/9ANAGASASAN/9ALAB/zAR/vAW/1AH/yAP/yALAJ/+AH
  'top of the table''s discard: king-of-spades': AO/y/y/2/6AGAI/8AX/9/7AM/1/vAYAI/2AD/z/5AG/z/+AB/vAGAe/4ASAP/5AF
  'top of the table''s discard: nine-of-clubs': AO/8/6/2/vAL/xAO/yAPAx/yAQAdAB/+//AH/8ADAO/6ACAMAY/2AIAM/5A6/9//
  'top of the table''s discard: nine-of-diamonds': ARAC/+AF/8AE/6/5/n/8/z/6/qAJ/0AAAQ/y/6/4/+AK/jAQACANAB/8AJ/8/4/2
  'top of the table''s discard: nine-of-hearts': /1/+AIAE/zAE/+/6AB/x/5AE/qAH/u/9AN/rAK/2ADASADATAOAT/3AC/9AL/9/7
  'top of the table''s discard: nine-of-spades': ADAK/8AQAF/8AK/k/6/fAG/4AI/2AFAMAb/v/1AY/3AP/1/8/+AV///5/1///vAG
  'top of the table''s discard: queen-of-clubs': AE/zAJ/yATAPAKADAK/6ABAKAfAbAC/9/pAD/4/0AD/8AH/2/xAF//ALAUAd/0AC
  'top of the table''s discard: queen-of-diamonds': /4/+AIAN/+/8/yAUAJ/t/9AGAH/+AG/w/z/5/z/9/+/0/oAL/z/6/4ANAUAD///1
  'top of the table''s discard: queen-of-hearts': AKAO/1AR/9AC/7/9ANAN/8/5/c/tAL/7AK/5/yABAPAQ/yAOAB/9/y/3/+/f/6AF
  'top of the table''s discard: queen-of-spades': /7AE/0ATAE/v/1AEACAS/p/0/y/s/YAWAG/sAOAI/6AW/vAGAPAU/tAF/0/0/+/l
  'top of the table''s discard: rank >= 1': ABAB/7AIAGAAABANAD/8AAAH/9ADAIAEAA/9/3/+AKARAGAJADAJAJAAABAHAD/7
  'top of the table''s discard: rank >= 10': AA/s/3/w/0ANADAZAa/6/fAmAD/hAWAV/4AbAHAAAOAC/1/7/xAJARAFAT/eAD/9
  'top of the table''s discard: rank >= 11': AB/2AGAC/1ATAHARAF/t/uAMAN/QAN///yAKABANABAF/7AN/4AKAL//AF/pALAE
  'top of the table''s discard: rank >= 12': /6/mAE/z/4AXAFANAQ/0/fASAP/TAQAd/6AK/1AKAF/7AQAE/wACAV/2AV/4/+/+
  'top of the table''s discard: rank >= 13': AM/2AH/8/6AK/2AKAnAE/yAhAO/iAqAW/zAOAI/+AE/uAf/9/gAFAm//AWATAFAH
  'top of the table''s discard: rank >= 2': /4/8/8AA/1///3APABAAAGABAEAFAHAGAAAAADACAFAO/+ARAAARAEACAM/6AI/9
  'top of the table''s discard: rank >= 3': //AB/6AHAB////AFAK/5/+AM/7/6AB//AGAI/3AF/+AEABADAHAMAL/7AA/7/7//
  'top of the table''s discard: rank >= 4': AFAHACAHABAO/3AOAH/8AGAUADAKAMAJADAQ/9AE//AOABAC/9AOAE/6AGAEAG/5
  'top of the table''s discard: rank >= 5': ABAAAAAFARAHABAXAJ/9/8AUANAIAQAL/6AG/4AMAAAH/4/7/+ACASAAAPABAG/9
  'top of the table''s discard: rank >= 6': AF/4/5/2ABASACAIAV/1AJAPACACAGAZ/2AT/8AIADAJ/0AAABADALABAS/6ADAJ
  'top of the table''s discard: rank >= 7': AB/v/+/1/sAXABAQAT/5AEAY/9/sAYAL/2AVAFAQAN/4/x/9/4/8AO/5AYAAAB/4
  'top of the table''s discard: rank >= 8': /+/oAG/+/zAK/8AZAN/v/8AX/2/pAPAOAAAUAEAKAJAK/n///7APAX//AIAB/y/4
  'top of the table''s discard: rank >= 9': AL/sAB/1/sAK/9AOAQ/o/qAb/9/vAQAV/7ATAHARALAE/1AA/9AGAZABAM/8/8/0
  'top of the table''s discard: seven-of-clubs': AJ/0AL/2ABAE/2AHAI/xAmAJ/vAOAdAI/7APAI/0ARADAB///r/9AH/+AW//AX/6
  'top of the table''s discard: seven-of-diamonds': AJAI//AHAEAOAMACAE/tAF/+/t/wAI/nAS/+/4/5AAAFAQAJANAJAAADAG/zAO/v
  'top of the table''s discard: seven-of-hearts': AM/u/+/y/6//AO/7/8ATAJAL/zAR/0AI/s/5///4AN/+/w/5/9/5AT/yAGAB/6/3
  'top of the table''s discard: seven-of-spades': AW/YAL/s/5AVADAOAeACAYAlAPAYAQ/x/oAjAC/6AZ/mAi/l/u/oAX/8ATAA/z/8
  'top of the table''s discard: six-of-clubs': /0AG/7/zAI/+AF/xAK/2AaAMAjAP/l/r/5/1ADAD/3/yAt/xAAAG//ADAKAR/yAA
  'top of the table''s discard: six-of-diamonds': /r/+AK/4AY/vAA/fAJ/u/u/xAGAdAB/zAM/m/yAI/5/7AVAQAK/7AI/5/vAT/1/6
  'top of the table''s discard: six-of-hearts': /1AS/7ANAB/7AN/o/v/0/3/x/9AO/XASAg/m/3AP/2AWAEAGAkAV/g/4/y/8/0AD
  'top of the table''s discard: six-of-spades': ///6/4/3AO/w/3/z/3AO/MAT/6/0//Aa/1/4/0AJAGAL/pADALAA/6/8/7/r/y/0
  'top of the table''s discard: suit 1': ///7AF/t/2//AIAAAX/xADAG/wApAW/u/2AL/2/4AB/zAE/1/7/2AR/yAMAJAGAT
  'top of the table''s discard: suit 2': /3AOAKANAZ/8AEAN/6/9AZ/vAJ/t/wABAd/7//AAAJAPAFAQAZAC/7/0/+/4AI/s
  'top of the table''s discard: suit 3': /9ASACAS///vAK///t/5/pAE/0AbAK/zAM/qAG/8AGAPALAIAQAN/z/4/5/q/1AS
  'top of the table''s discard: suit 4': /3/9/yAB/8/9AAASANAM/8AKAX/T/6Ao/9AUACAD/8/9AFAD/+ARAW/0AYAFAF/7
  'top of the table''s discard: ten-of-clubs': /9AIAGAW/6/iAM/i/nAAAE/l/0/x/kAOAY/iAKAM/7APACAQAXAV/sAB/X/rAAAG
  'top of the table''s discard: ten-of-diamonds': AO/y/5/6AGAj/+ATAk/o/1Af/7AEAd/8/ZAZAH/1AP/uAE/s/X/3AXANAZAe/2AA
  'top of the table''s discard: ten-of-hearts': /4/xAGADADASAE/+AK/m/lAJ/qAOAnAI/zAFAJAA/0AJ/0/x/t/9AM/1/2/3AG/4
  'top of the table''s discard: ten-of-spades': /9/1/+/5AXAUALAUAXAC/5AdAo/q/wAe/nAW/y/6/5/+Ao/u/f/9Ab//AWADAA/2
  'top of the table''s discard: three-of-clubs': /8/8AAAD/9/9AA/6/6ABAC/4/7/7/4AEAD/6AAAAAAAC/8AAAEAB/8AA/7AJ/6//
  'top of the table''s discard: three-of-hearts': /8ADAAADAA/7AA/4/5/1/+/6/8AB/5/9AI/4AAAB/6AF/yACAHAE/4AA/1/5AAAC
  'top of the table''s discard: three-of-spades': ABAMAAAK/8/8AA/x/wAB/6/m/9/5/xAKAR/uAA/6ACAGACAFARAE/vAA/0/////+
  'top of the table''s discard: two-of-hearts': /6ANAAAI///4AA/1/y/8/q/w/r/7/zAGAO/wAAAF/6AHAGAFAMAF/2AA/y/7/+/+
  'top of the table''s meld-1: rank >= 1': AMADAIAFAAAEAAAMABAC/9AP/7ATAE/t/5/6/5/8/7APAj/+AGABAF/2AGAJAD//
  'top of the table''s meld-1: rank >= 10': /8/5/+//AKAIAEAF/8/9/+AG/6AWAU/5AA/9/yAJAA/2AZ/0AEAFAD/6/6/0AJ/5
  'top of the table''s meld-1: rank >= 11': AN/nAC/tAOAPAOAAAO/yATAeAGALAN/4/1AK/z/5/7/yAT/z/4/1AF/zAZAc/3//
  'top of the table''s meld-1: rank >= 12': ABACAAAB/6ABAA/7AB/u/z/9/4/1AB//AA/6AAAAAC/+/+/9AA////AA///+/5/5
  'top of the table''s meld-1: rank >= 2': /3AB/2ADAUAD/8/7/8AXAA/8AOAPAQ/kAQ/9/4AKAMAEANAJ/8AV//ALAA/+ABAS
  'top of the table''s meld-1: rank >= 3': /1AA/+AF///+/4/zANAA/2AHAGACAG/uAR/wACAD/2AKAYAPAA/+AA/2AC//AKAM
  'top of the table''s meld-1: rank >= 4': /9ABALAS/5AKAHAEAEAH/u/6/2AK/7/mAT/pAMAQ/6/+ABAOACAFAG/2AN/7/wAU
  'top of the table''s meld-1: rank >= 5': AEAR/7AWAF/7/1/n/x///u/9/nAC/2/4AV/3/6AJ/vAU/9ATAYAO/8AO/t/s/u/x
  'top of the table''s meld-1: rank >= 6': AHAKAFAMAC/1/6/0AFAPAE/tABAIAK/5AA/0AIAKABAE///6APABAEAE/9/2/tAR
  'top of the table''s meld-1: rank >= 7': /7ADAD/+AE/4AI/s/tAB/4/zAFAH/1ADAcAE/zAO/2ANAF/7AD/8/+AJ/3/z/s/9
  'top of the table''s meld-1: rank >= 8': AJ/8AIAL///3AA/zAHAAAA/x/oAJ/2/u/+/8/6AJAR/+AI/+/6/8AH/7AE/6/t/3
  'top of the table''s meld-1: rank >= 9': /+ADAPAF/w/4AG/1/yAJ/7/3/9/9/v/+AS/0AF/0AOAT/6AKABAB/2/1AH/9AC/u
  'top of the table''s meld-1: suit 1': /4AX/6/zAGAL/7/y/0AG/0AJ/n/9/8/9///vAJAGAHAO///3AKAGADAD/6/5/9/2
  'top of the table''s meld-1: suit 2': AEACAIAA/tAMAIAJAL///gAE/t/8/x/r/3ABACAUAOAD/v/+/8//AJAEAA/cAG/9
  'top of the table''s meld-1: suit 3': /+AD/+AMAL/+/wAM/+/+AT/6/5AO/5/wALAL//AB/yAGABACAFAU/6ADAGAGAB/y
  'top of the table''s meld-1: suit 4': AZ/tAO/2AZAQACAHAZAFAaAfAeAqAM/z/nAgAKAKAM/rAT/w/p/qAMAJAaAYAPAb
  'top of the table''s meld-2: rank >= 1': AN//AA/6ATAMAJAFAQ/2/0ABAGAWAA/jAPAC/7ALADAQALAPAEASAN/3AHAIAEAI
  'top of the table''s meld-2: rank >= 10': /2/yADASAM/1/8/1/2AMABALAA/z/0AH/5/2AO/1ALAGAE/7AE/6/3/1ADAK/u/z
  'top of the table''s meld-2: rank >= 11': /1/7AJAEAJ/3/wAI/yAT/8/6AO/tAK/7AFACAM/0AB/+/7ADATAKAEAEAIAD/+/9
  'top of the table''s meld-2: rank >= 12': ACABAA///9//AAAC//AB/7AB/8/9//AAABABAAAC//AA/+AAABAB//AA/8/+/9AD
  'top of the table''s meld-2: rank >= 2': AQ//ANAFAGAN/1/6/5AD/xAB/2AJAQ/sAO/0/+AEAFADAWAG/+AL/+AHAJAMAC/9
  'top of the table''s meld-2: rank >= 3': /3/5AK/9/2/2AJ/oADAWAHAM/4AEAP/4AF/rAJAR/5AHAJ/+AIAFAQ/3AD/x/zAN
  'top of the table''s meld-2: rank >= 4': AG/+/2AUADABAL/7AMAG/3/9AJAE/8/sAR/q/2AOALATAH/7//AEAL/yAEACACAL
  'top of the table''s meld-2: rank >= 5': /6AJAJAZ/6/wAH/x/pAG/7/l/2AE/vAKAZ/g/8AL/uAcANAcALAX/2/9/n/jAC/n
  'top of the table''s meld-2: rank >= 6': AGAR/9AWAEAEAH/8AG/9/1/+ACAI/3/xAH/rAL/+/2Aa/8AFANAC/vAHACAEAIAH
  'top of the table''s meld-2: rank >= 7': /5AC/5AC///2/+AFAB/6/5AE/8AD/2/1AL/5/x/z/xAaAIAEAaAEAM/9/vAC/5/8
  'top of the table''s meld-2: rank >= 8': /2ANAD/6AJ/2/3ARAGAH///1/1AP/z/3ARAM/7AJABAAAMARAL/4/+AJ/5AR/9AD
  'top of the table''s meld-2: rank >= 9': AI/8AL/5AJ/5AFAD/5AH/xAQ/6/+/7AB/6AFAOAD/4AI/6/6AD/4AEAC/7/+AMAD
  'top of the table''s meld-2: suit 1': ACAC/7/8AOAO/5/0AVAP/8AEAK/9AB/+AD/2/6AEAX/0AS/8AGAG/6/7/v/y/xAL
  'top of the table''s meld-2: suit 2': AO/4AL/u/8ARAL/zAEAJAZAJAOAdAF/m/3/2/3/1AM/6AGAE/tAJAW/3AAABAT/5
  'top of the table''s meld-2: suit 3': /6/9AJAC/6AJAG/yAF/9/5/3/x/z/5/1AU/n/1/3AKAF/2ATAEAV/+/7/9AG/4/q
  'top of the table''s meld-2: suit 4': AJADAEAOAHAQ///z/0/3AHABAA/9AVAMAAAA/3ALAEABAb/1AHABAC/zACAJAAAE
  'top of the table''s meld-3: rank >= 1': /yAE/5/6AVAK/+/zAN/0AH/0/0AHAK/uAB/1AAAA/+AKAK/6ABAFAG/+AAAA/5/+
  'top of the table''s meld-3: rank >= 2': AI/3AI/5AKAC/9/4/+AE/+AN/9AM/1AH/5/5/0/+ACANAS/5ATAS/1AA/6/y/4/2
  'top of the table''s meld-3: rank >= 3': /oADAKAMAHAJ///qAH/4/1/6AP/+/xAAAF/+ADAQAEAIABACAP/+/4/5/3/u/z/6
  'top of the table''s meld-3: rank >= 4': ADAPADAUAGAA/0/+/1AF/4/vAL/xAI/0Ac/o///7/7AOAIATAA/7/1/8/0/f/9/x
  'top of the table''s meld-3: rank >= 5': /8AF/xAPAL/yAGAE/x/t/y/rAB/5/6ALAR/v//AD/sABAF/7AIAM/u/4AC//AC/7
  'top of the table''s meld-3: rank >= 6': ABAY/5AI/+AGAF/6/7/t/6ABAK/7/7ABADAE/xALAKAHAAAJAIAB/w/+/5/6/7/u
  'top of the table''s meld-3: rank >= 7': /2AVAAAK/2/5AA/1/w/v/v/s/3/v/wACAS/yAAAE/6AL/yAGAQAL/yAA/1/w/y/4
  'top of the table''s meld-3: rank >= 8': /9AHAA//ABABAAAAAF/8/8AAADAFAF/+//ABAAAEAG/9/9/9AB/6AAAAAJAC/8AC
  'top of the table''s meld-3: suit 1': /+/+AAAFAA/+AA/2/1/v/x/w/5/w/yAKAK/3AA/8/6AG/6ADAIAK/yAA/3/6AC/4
  'top of the table''s meld-3: suit 2': /5ALAAAK/6/4AA/3/0/1/w/y/2/4/x//AN/xAAAF/5AJ/zAHALAK/2AA/2/1/9/8
  'turn >= 1': AFAGABAC/9AJ/9ACAC///8AFACAG/9//AAAIAAADAAAH/5AP//AKAFAEAEAI/8/4
  'turn >= 10': ADAE/4AJADACAAALAA/z/3AG/7///4AFAKAGAD/8ADAU/6AMAOAOAH///+/0ABAJ
  'turn >= 11': /9AB/+AKAK/9/8AIAJ/5//AK/8AG/9ADAN/6AB/2//AD/5ANAFAPAG/9/9/8ADAG
  'turn >= 112': ACAY/1AVAQ/y//AB//AX/3/1AIAD/zARAb/6//AUAIAJADAIASAC/7/4/8/6AeAO
  'turn >= 12': /8/6//ABALAKABAHAC/1ABABAE/6/6/5AJAKAC/+AHAC/1AGAGAOACABAF/1AOAE
  'turn >= 128': /9/6/5/7AJ/6ABANAIAR/n/t/qADAOALADAM//AR/+/7AEAB/8AC/zAH///5AV/u
  'turn >= 13': ///4/4AHANAAABAGAC/3/4AC/8/5/9/4ACAGAB/4AIAN/7ADAFACAA/2ACAAAHAK
  'turn >= 14': AD/1ABABAIAEAFAAAJAD/0APAH///9/1AFAK/7AFAIAN/wAB/8ALAG/7AF/xAK/+
  'turn >= 15': AC/+/7AFAJ/8/8AFAE/2/1AGACAG/+/4/////+/8/8AK/8ALAAADAAAD/2/2AI/+
  'turn >= 16': AA/7AAADAKAE/3AFAM/0/6AHAGAHAE/9/8AI/2AB//AF/8ALADAEAE/7AD/4AO/4
  'turn >= 160': /xAiAAAS/u/u/7/w/4AL/g/m///+AGA1AO/x/7/9AR/9AbALAf/v/1AAAC/nAC/q
  'turn >= 192': AGAEAHAR//AF/7/9/3AQ/x/q/qAAAP/5AG/x/8/2AAAKAX/3/7/w/y/6/4AJAIAA
  'turn >= 2': //AE/4AD/6ADAD/+/8/zAE/9AFALABANAR/+AEAL/8AR//ATADASAA/7AFADAJAA
  'turn >= 20': AI/3ADAFAFAH/7AN/+AJ/7AF/4/8///y/+AC/5/7ABAC/tAAABAHAN/6AK/6AK/3
  'turn >= 224': /xAFAHADAT/yAJ/1/yAH/9/4/4/1AFAFAG/3/0AB/9ATAD//AVAK/1AO/+AK/0/9
  'turn >= 24': /+/4AFABAB/7ABAH/5AE/wAF/3/0/z/9AH/+/8AM/5AO/zASAJAKAA/2/8/zAL/2
  'turn >= 256': /9/8AAAAAD/9AA/5AAADACAFADAB/+/8/+/5AAAA/4AGAQAF//AJABAA/5ACAA/9
  'turn >= 28': /6///8/+AB/6//AOAIAI//APAA/5/9/zAGAOAA/3AGAI/wAE/9AC/+/8AK/6AG/y
  'turn >= 3': AFAH/6AHACAFAGADAC/8AGAFABAM//ACAAAKAB/+//APADAAAMALAK/6AIACAIAD
  'turn >= 32': /2AFAFABAI/8/7AI/+/6/1AHAE/v/6AG/8AMAFAC/1AJAAAD/+ANAGABAF/3/6//
  'turn >= 4': AGAF/3AK/7AA/6ACAL/7AFAIAFAAAE/7AAAC/7/+ACAJ//AEAHAQAF/3AH//AHAA
  'turn >= 40': /wAG/5AB///3ABADADAJ/2AG/3/6/1/+AA/+AA/5ADAK/1AGAOABABAFAD/1AI//
  'turn >= 48': /8AA/2AIAAAA/3AD/6AYAQAIAGANAK/7ACAC/9AIABAF/5AQAOAM/8/2/9AIAUAK
  'turn >= 5': AG/+ACAI////AAANABAD/7AJAC//AFAEAGAF/9/+AEACADALADAFAK/7/8/8/+//
  'turn >= 56': AJAIAEAPAWACAE//ABAeAkAFARAcAJAMAJAB/9AMAAAB/4APARAL//AF/2APAUAY
  'turn >= 6': //AF/2AHABAD/9AM///8/5AF/6/8ADAAACAD/4AGAJAQABAJAHAGAFACABAGAJ/+
  'turn >= 64': AC/9/1ARAP/6AHAJ//AeAW/3AQASAGAAAWAEADAK//AF/zASAOAM/1/5/8APASAT
  'turn >= 7': AG/+AC/+/9AIACAFAJ/9/5AB/7AF//AGAAAC/+AE/4AMACASAIAHADAEAFADAA/9
  'turn >= 8': //AI/3AMADAGAAAF/8/w/5AG/3AD/8/5AIAAAG/9/8AK/2AIARAKAD/+AG/6ABAE
  'turn >= 80': //AJ/3AgAO/2/6/3/0AZAW/z/9AQ/5ARAe/w/5AR/9AT/8AYAgAO/y/0/1/9ADAV
  'turn >= 9': /8AJADAMAFAB/7/+AJ/xAEAHAA/7/+//AP/9//AA/7AG/yAQAIAJADAAADADAN/6
  'turn >= 96': /5Ah/9ACAO/2AK//ACAXAYADAbAX/6AjAG/x/9AM/3AJAZAKADAJAGAIAKAIAVAa
