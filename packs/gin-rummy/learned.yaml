# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '5b2745bff0f82e94'
seed: 0
rounds: 150
games: 3475
distance: 21
score: 11
guesses: [65, 68, 63, 60, 55, 53, 51, 46, 45, 41, 38, 37, 34, 33, 30, 30, 27, 25, 25, 23, 23, 21, 21, 20, 20, 20, 20, 20, 20, 20, 20, 20]
optimism: 73
checksum: 2044652852
weights:
  '(chance)': ++93Am/1BZAC+AASBD/vDXCv/qAn/K9n/n+SDtAp9RBQCMAs/yCWAO/lAI9eAT9y
  '(gain)': AU+NFQ/fBhAq9jC1DTDIDuC+CcEiDj9L9jBxEu/lBA+9Dg+/+T+TBTEaGQBh/wAT
  '(hint)': 1QJ5AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /8ARAD/5/9ADAL/z/6AE//AA/4//AGAU/+AD/+APAB/4ACASASAK/6///zAAAMAH
  'I am player 1': /4//AB///7/2///U/6ABAL/3/+AM/3/3///2ADAU/o/8ACAeATAR//AO/r/6AK/4
  'I am player 2': AFAf/3AG/6AGAKAp///9/pAC/3ALAIAp/+AJ//AGAKAH/5AFAVAGAGAFAQ//ARAN
  'always': AGAP/+/4/3AAAH//ABAE/9/+/9/9/5AYACAJAIAI///9/+AQASAO/7AD/0ADAMAK
  'lead in distance <= -1': /1Ah/nADAI/wAV/0/5/7/8/8/+/e/u/6//AB/hAe/5/8/rAcAlAd/5/3/0/nAbAK
  'lead in distance <= -10': /wALAE/2AI/uAd/+ALAE/6/wAB/v//AaAI/6/9AQ/7AEAJAcAgAe/9/+/4//Af/z
  'lead in distance <= -11': /yAY/1/1//ADAYAY//ADABAF/4/+/5AT/+ADADAjADANADAPAaAUAB/9/z/+AL/2
  'lead in distance <= -12': AAAGACAE/3/+AkASAOAMAR/+AE/0AHAb/9/6/2AR/yAPAcASAOAP/4/z/0/+AL/v
  'lead in distance <= -13': /x/9/yAAAMAAAcATAJAcAX/xAb/2AUAPANAK/1AgAAACATAQAAAf/2AF/u/7AR//
  'lead in distance <= -14': /wAD/6AA/7/0AZAYAZALALAAAJ/sAHAcAL/7/+Aa/oAGAYAkAQAO/7/z/vAAAfAA
  'lead in distance <= -15': /1/8AGAK//AFAnAnASAQAJ/6AF/yABAdAJ/3AHAq/n/8ALAkAKAfAC/y/4/3AL/5
  'lead in distance <= -16': /+AS/3AHAM/+AdAQAAAHAFAI/w/t/7AuACAB/4Af/jAJADAmAgAlAIAH/l/vAV/h
  'lead in distance <= -2': /0AP/7ACAJ/8AS/o/8/2/+AG/z/w/4AEAB/v/qAV/xAN/7AjAjAh/7///u/3AgAC
  'lead in distance <= -20': /zAlAAAE/+/hAiAY/2/x/6/x/k/l/vBL/1/hAFA1/PAE/nAsAyA7AH///j/RAS/o
  'lead in distance <= -24': /eAr/+ALAI/eAYAg/r/V/qAD/b/p/UBQ///MAKAr/EAB/jA8BKBHAG/w/r/RAt/i
  'lead in distance <= -28': /xA4/5/4AL/KAdAZ/I/K/j/x+7/e/RBM/1/WAEA5/MAQ/JA8BLBSAG/4/l/IAr/V
  'lead in distance <= -3': /1AM/0/7AN/2AI/2/9/zAA/+AA/u/8/7/5/5/xAk/7AIAEARAYATAF/2/9AFAK/8
  'lead in distance <= -32': /qBT/1AJAJ/XAcAa+++5/J/z+y/n+lBf/6+t/6BH+9/3+rBtBhBd/y/5/Y+zAV/K
  'lead in distance <= -4': /6AO/w/7AJADAdAM///+/8AA/7/v/2AG/+/4/3AX/+AHAAAPAgAd/5/+/yACAb/y
  'lead in distance <= -40': /UCBAEAA/4/OAu/d9895+P/4+E/v9xBxAO+SAJBE+mAC9vBcCGCGAE/5/u99Ad/W
  'lead in distance <= -48': /qBqAAAAAA/dAZ/J98+B97AA+OAA99ByAA+gAAAl+3AA96BPBvBsAAAA//+lAW/h
  'lead in distance <= -5': /1AE/4/8/+/1AKAE/6/5AGAG///kAB/1/6AB/4AeAC/7AEASARAX/7/x/rADAR/t
  'lead in distance <= -6': AH/8AB/9AC/uAEAIAHANABADAG/o/+/4AL/7/3Ab/3AMALARAXAg/z/yAA/3AU/6
  'lead in distance <= -7': ADAN/6AL/4/oAYAAAA/0AKAD/7/v/7AP/3/v/zAfAB/+ABAdATAT/2/+/v/7AN/x
  'lead in distance <= -8': /zAL/yAFAA/6AT/+AE/2AC///8/+AEASACAE/4Ah/3////AgAQAS/1AD/tAFAf/2
  'lead in distance <= -9': AIAP/3/5AH/tAc/////5ADAHAI/2/2AHAH/3/+Ah/rAK/6AmAQAS//AF/y/8AT//
  'lead in distance >= 1': /+ASAOACAEAK/sARAKAOANABAJAWACAc//ANAW/8AC/6AMAA/8ADAAALAJAIAC/8
  'lead in distance >= 10': /6/1CQ/6AKAC/1AeAMALALALAKBqALAV//AVCE/xAAAAAQ/k/9/2/8CIA8AL/zAK
  'lead in distance >= 11': ALAZCB/8ADAD/5Ag/6AH/yABABBaAEAfAGAKB//1///4/t/2AHAIANBRAvAEAAAG
  'lead in distance >= 12': //ALBr/+AH/+/6Al/2AD/9/7AJBHAGAXAHAIB+/9/5/6/6AGAFACAGBcAi/9/+AA
  'lead in distance >= 13': AJAYBi/4//AE/8Aj/p/v/hAG/9BQ/sAg/2/xB2/0AB///3/8ARAU/3BHAI/6/4AD
  'lead in distance >= 14': //ARBo/9AIAB/8Af/3/1/x///5A4/3Ap/8/zBdACAN/4/0ACALAF/5BD//AG/4//
  'lead in distance >= 15': AJASBT/2/3/6/4Ak/0/7/hAB/tAs/uApAC/0Bg/yAL/0/lAMAMASAIAr/t/+AFAE
  'lead in distance >= 16': //ASBOADAD/9AGAU/n/6/j/7/vBE/xAy/y//Bi/+AK/3/n/+AB/8AMAz/vAM/6Ag
  'lead in distance >= 2': /6AJAg/+/6AQ/1AaAPAH/8ALAMAeAMAlABAGAQADAKACAA/2/9/4ADAQABAI/2/7
  'lead in distance >= 20': AkAVBE/9/5AL/1Ap/7/1/zALALBJALAxADAEBk/qAdAB/6/2AQ/zABAc/rAR/uAi
  'lead in distance >= 24': AfAPA5/3AGAZ/8A7AAAL/w/8AIBAAHAb/5AfBL/bAx/4AB/v/z/+/5As/lAg/uAm
  'lead in distance >= 28': At//A5AJ/8Ag/xAsAKAG/3AMAGBKAFAk/4AcBe/uAnAIAB/s///r/1Aw/kAg/6At
  'lead in distance >= 3': AAAWAZAA/6///sAaAJACAJAE/6ARAKAh/9AEAi/8AP///+/6/6AJAGAb/+AN/6/8
  'lead in distance >= 32': Ar/5BzALABAc/yA1AUAc/9/6ApBcAoAS/yA+Bi/cBD/wAS/U/y/eABA+/nA0/yA7
  'lead in distance >= 4': AAAUAeAF/7AB/vAbAEAD/4/7/6AYAKAk/5ADAb/+AC/2AFAF/5AGAAAh/5AJ/6AL
  'lead in distance >= 40': A8/ICTAJ/5AyALBEBCBVBFABBRB/Bf/u/0BMB+/aBbADBJ+/+q+2AJBlATBY/0BI
  'lead in distance >= 48': A/+/Cn/+AKAwALBOB5CCBrAMBzB7CF+6AEBtB//aBP/yBq+v+l+hAQB7AvBd/dA2
  'lead in distance >= 5': /8AMAnAD/5/8/6AtAKAAAA/7/7ApAGAfAD/6Ar/5AA/3AB/+AHALANAp/6ANAE//
  'lead in distance >= 56': Am+TCbALANAp/+B7CdCMChAOCBCTCd+M/+CCCf/ZBK/0Cp+r+T+OAKB1BCBn/zAw
  'lead in distance >= 6': AHAKBE/7ABAIAEAtAIAR/5/+ABA5AHAQ/7AJBNABAA/9AEADAB/9/6Au/5AVAA/+
  'lead in distance >= 7': //AHBj/z/6AC/9An/9AI/9/8AUBHACAXAAAMBe/9/6//AE/1/z/0/+BF/8AFAF/5
  'lead in distance >= 8': ACAGB6AAAGAA/1AlAAAM/7/9AGBUAUAR/+AMBr/5/8ABAE/8/6/4/+Bp//ABAF/9
  'lead in distance >= 9': ALAACJ/3/2AO/4Ae////AC/5AJBXAKAM/4ANCE/yAIAEAL/z/y/+AKBwAfAL/7/8
  'lead in score <= -1': AFAOABAH/6AF/+/6ABABAS/6AO/yACALAGAA/+/8AC/zAGAJAIAEAAAH/3AC/5AJ
  'lead in score <= -10': AHAa/3/3/7/+//AMAC/v/6AJ/3/w/3Ad/7/9/k/0AAAJ/9/6AY/9ANAB/5AL/8AC
  'lead in score <= -11': ACAf/9/yAK/8/9APAGABAF/+/y/8/2AkABAL/w/+AI/2//ALAM/3ABAFAAAQ/7AM
  'lead in score <= -12': AUARAIAFABAVAFAQAMAIAB/7ANADAEAa/7AC/z/9ARAJAT/9AHACANARAHAN/7AM
  'lead in score <= -13': ANAP/1AC/5AJ/1AC/8AKAN/4AOAJAKAW/5AQ/2/zARAGAO/2AH/+/4AGASAN/6AX
  'lead in score <= -14': AVAL/0ADAOABAEAG/8ASAFAGADAHADAd/0AT/y/tAQAJAQ/9ABAJ/9ADAQAI/pAP
  'lead in score <= -15': ARAZAD/5/+AQAHANAMAC/5AAAJAF/9AX/yAQ/1/8AZ/7/9/0AA/5AIALAPAKABAO
  'lead in score <= -16': AaAMAA/4AJAMAKAJADAAAJAGAE//AEAqACAV/m/uAP/3AE/yAK/z/8/9ANAW/xAV
  'lead in score <= -2': ADAQAD/8AC/8/3/1AKAL/9/0AM/xAMAa/+AT/7//ADABAB/8/+/+///+AAAB/1AX
  'lead in score <= -20': AJALAC/4/9AWAAAYAFAKAKABAUAEAcAj/2Ah/1/wAdAFAM/r///4AE/7ALAk/iAY
  'lead in score <= -24': AYAR/v/0ALAX/yAZATAH/9AHAY//AWAfAAAR/n/iAmAAAI/sAD/tAC/1AHAp/sA1
  'lead in score <= -28': AmAQ/n/6ALAQAFAdAPAU/7AJAYABAXAc/yAw/r/pBAAFAc/j/y/F/4/3AWA1/fBG
  'lead in score <= -3': AQAJANAE/+AQAE/y/9ADAK///4/7AMAX/8AF/2AFAL/5AN/1AOAGAG/8/5AD/xAR
  'lead in score <= -32': A1Ah/6AFAEAhAOAWANAP/v/8AU/lAkA2AKAn/i/VA///AJ/pAC/WADAIAeA2/sA9
  'lead in score <= -4': ATAMAJ/1AIARAMADAQ/3/4/6AGAC/6APAHAE/0//AHAF/+AEAJALAG/9AAAI/5AR
  'lead in score <= -40': AzBK/8/6ALAbAJAP/4AN/eAFAY/vAEBHANAq/5/RBMAA/s/dAG/QAJAMANBP/tBg
  'lead in score <= -48': AzBP/3/3AKAP//AX/8AT/GAIAF/xAJBR/8Au/Y/aBO/5/Y/1AE/FAGABAeBR/0BU
  'lead in score <= -5': AOATAS/8ACAP/9AB/5/7/3/9/4/6AKAeAG/5/wAEAC/5AH/+AEAC/7AGAAAI/9AB
  'lead in score <= -56': ApA//r/0AAAQAHAd/9AO/E/5/6/1/7BY/9Aq/r/uBK/w/c/+///S/+/pAEA3/2BK
  'lead in score <= -6': //AKAO/3/3//AK/4AEAJAJAI/6/5AJAf/8/4/5AK/+/5AE/yAKAAAN/5AH/1/vAX
  'lead in score <= -64': AeAa/9/1/3AVAIBAAIAU/o/2AfAMAeARABAl/u/qBI/4AJ/r/v/LAAAEALA9/qA/
  'lead in score <= -7': APAHAGAGAFAJAQALAOAOAF/+AP/8AC/+AF/2/uAIAJAEAF/3/4ADAK/5AFAM/8AR
  'lead in score <= -8': ARANAKADABADAIAH/9AMAM/3AK/3AEAd/9/+/sAFADAAAP///8AAACAB/5/7/+AC
  'lead in score <= -80': Ad/1AEAAADAMAAAwA4AxAgAGA2AAA6/z/9Aw/4/mAq/9A6/r/Z/dAMALAFBG/pAW
  'lead in score <= -9': AUAT/9AFAHAIAJAEAK/+AGAHAI/6/9AS/0/4/3/8//AIAB/7AK/3/6AFAFAOAGAT
  'lead in score >= 1': /2/wAHAK/3/9/sANACAIAT/3//AGAF/g/1/9/4AbAGADAIAaADAM/4AFAR/4AK/2
  'lead in score >= 10': /7/3/9/4/4ADAB/0AGAQAS/7ACAA///g/4AN/tAKAG/1ARAUAHAD//AFAPAIAR/3
  'lead in score >= 11': AD/7AE/1AIAG/3/mAMACAG/6AF/8AO/xAGAN/0AN/3/3ADAMASAQ/7//AC/8AW/u
  'lead in score >= 12': AAAEALAD/7AB/w/n/x/4AEABAE/3/+/z/y/6/1Ae/z/9AIAmAWAZ/+AL/+/tAR/1
  'lead in score >= 13': AC/u/8AMAL/////sAFAHAA/9AGAG/1/rAC//AEAQ/tAHADAcAXAQABADAG/5AT/7
  'lead in score >= 14': /y/6AGAK/7/2/u/iAGAD/8//AHAAAJ/zAH/4AFAc/0/5AGAeALAfABAJ/6ADAT/v
  'lead in score >= 15': /t/hAQ/4AB/u/4/jAOAHAPAK//ARAN/eAH/0ACAf/v/+AMAPAQAK/zAH/7AFAM/t
  'lead in score >= 16': /l/xAS/5/0AC/z/0///+/8AEACAD/2/y/y/1AIAh/oAG/8AYAWAU//AE/5/oAc/k
  'lead in score >= 2': /3/z/7AD/+/7/5AG/9AAAL/5AHAFAB/zADAC/8Ah/7AK/9AHAVAQAGAPARAHAOAA
  'lead in score >= 20': /w/8AL/8/8/4/8/0/w/w/9/1/0AD/p/w/0/tAFAr/fAGAHAcAQAoAJ/////jAY/H
  'lead in score >= 24': /w/nAHAK/6/x///7AG/6AL/5AFAb/s/Z/4/uALAd/VAE/7AUAKAh/2/7AU/uAV/g
  'lead in score >= 28': /n/zAOAC/2/y/8/0/j/V/1AE/eAM/W/8AH/hALAn/a/+/5AgApA2/1/9/2/HAM/F
  'lead in score >= 3': /2/9/4/2ALAA/z/+AL/+AE/2/3AGAI/r/4AB/0AVAAAEABAOAFALACAAAEAGAS/9
  'lead in score >= 32': /a/eAF/9/1/sAE/y/9/2AO/6ACAXAD/n///hAaAw/T/8ACAgAAA6AIAJ/6/aAa/F
  'lead in score >= 4': AD/qAG/4//AD/0AFAEACAGAH/9AI/7/1/xAA/tATABAHALAJAXAP/0/+ACACAN/0
  'lead in score >= 40': /f/DAQ/8AF/n/q/iAO/sAi/1/y/q/g/SAN/aAKAb/BAEAYAmALA1ADAK/x/AAU+0
  'lead in score >= 48': /j+6AA///8/z/r/YAaAMAl//AD/4AH+w/4/yABAm/F/0AmAV/6A6AG/1/y/iAT+/
  'lead in score >= 5': AB///3/5AA/7/8/6AUANAS/+ABAAAP/u//AIABASAF/6AEAVAFAVAHADAPAHAVAG
  'lead in score >= 56': /Z++AK/5/2AO/2/1AlAPBD/8AM/5AS/BAA/qAZAg/L/0AfAf/tA1/yAS/n/bAW/A
  'lead in score >= 6': /9/7AJ/5ADAF/1/9/9ASAI/1/+/9AG/r/6/7/wAQAE/8AJAbAAADAAAB/9AJAa/6
  'lead in score >= 64': /g/YAE/4/0/3///Y/3/yAb/y/sAI/4/b/2/QATAq+8ADALAbADBCAHAG/r/NAF/A
  'lead in score >= 7': /6/6AIAK///3/2/7/8AB/+/6APAOAG/8/+AL/5AJAD/5AHAeAWAE/yABADADAOAJ
  'lead in score >= 8': AI/8/4AIADAE/5/t/4/7AM/8/4AHAK/n/yAC/6AY/0/7/9AUADAI/5/5AL/7AaAC
  'lead in score >= 80': /m//AZ/y///i/4/r/h/Z/o/1/j/9/C/9AN/bAjAP/L/+/hAoAWA4ALAS/r/YAJ/l
  'lead in score >= 9': AJAAALAHAFAA/0/yAHABAF/y/8/7AD/lACAD/+AH/5ACABAcAHAHAHAJAI/5AN/5
  'my best card in the table''s meld-1: rank >= 1': ARAwAi/+/2/x/7Ag/1/q/lAA/zAJ/pAk/u/yAbAg/3AK/kAeAdAN//AW/w/jAAAD
  'my best card in the table''s meld-1: rank >= 10': /uAO/y/yAA/z/7/2AC/7/qAH/y/+/+APAC/0AEANAIANABAGAVARAN/2/4AH/7/y
  'my best card in the table''s meld-1: rank >= 11': AEAjAD/7/5/x/w/6AF/yAEACAGAIACAMAGAC///3AC///8ACAc/2/8/4ADAPAE/9
  'my best card in the table''s meld-1: rank >= 12': /7AE/2AKAG/6/7AN/z/5AHAEAA/5ACAc/8/v/3AIAFAN/2ACAaAAADAD/4/1/2/6
  'my best card in the table''s meld-1: rank >= 13': /+AQABAA/+/9AAAE//AAAAAA////ABAQAAAA//AC/4AA/5AIAGACAAAAAB/6AB/+
  'my best card in the table''s meld-1: rank >= 2': AJAlAbAF/1/1/3/9/3/+/fAG/yAW/tAt/w/rARAZ/z/1/6AMAeAYABAE/e/7AM/9
  'my best card in the table''s meld-1: rank >= 3': //AVAHAI/s/5AEAA/4/0/4/3/0AMAAASAEADAgAH/x/7/tAKASAIADAQ/p/7AVAT
  'my best card in the table''s meld-1: rank >= 4': AAALAS/5AIAAACAGABAB/0AKACAEABAdAEAFAHAR/zABAHAOASAF/3AE/2/4AHAL
  'my best card in the table''s meld-1: rank >= 5': /3ARALAEAFAI/8ABAFAL/6AEAMARABAb/8AOAe/+//AHAGALAGACALAT/3/0/3/2
  'my best card in the table''s meld-1: rank >= 6': AIASAc/9AAAIAJ/+/+/8AN/+//Af/xAUAA/0AQAD/+/7AK/+APADAPAc/2/wAAAF
  'my best card in the table''s meld-1: rank >= 7': AEAYAYAEADAJ/1/6AKAEAL/8/1AIARAhAIAMAYAT/+/+AUAAAUAA/5AT/+/1AQ/3
  'my best card in the table''s meld-1: rank >= 8': ACAWACAI/v/4AIAF/3AAADALAQAJADAWAH/zAH/8ACADAG/9//ASAKAQAGAH/3AE
  'my best card in the table''s meld-1: rank >= 9': AMAXAC//AGADAE/+/2//AAAJ/u/5/8AS/3/8APAG/z/0AFAMAPAS/5AG/x/+/6/9
  'my best card in the table''s meld-1: suit 1': ABAYAT/9/6AK/xAY/2/w/q/8ABAN//AS/vACAZAK/0/4/3ARAIAKAAALAE/7/+AG
  'my best card in the table''s meld-1: suit 2': ADAiAT/0/yAKALAF/6/2/t/2/xALAHASAB/wAW/2/1ALAAAHAcAL/8AVAH/xAI/+
  'my best card in the table''s meld-1: suit 3': AB//APABAE/8/xAVAM/0/8AM/9AR/z/9AKADAgALADACAGAWAPANAPAOACAE/7AO
  'my best card in the table''s meld-1: suit 4': ALARASAA/3AG/2AGALAEAIAG/1AO/1ABAKADAPAQ/5ACANAS/+AB//AQACAN//AP
  'my best card in the table''s meld-2: rank >= 1': /3AwAf/0/t/z/vAK/5/t/n/7/xAa/rA7AB/1AuAJ///3/1AbAiAgADAuAB/zAHAN
  'my best card in the table''s meld-2: rank >= 10': AEAK/+/+/z/0AN/tAB/4AN/0AQAKALAXAMAJAD/+/v/3AHAI///4AC/8AL/w/5/3
  'my best card in the table''s meld-2: rank >= 11': AAAL//AA/9/+AAAC/+///7AA/6/8/9ALAA/2/8AA/5AA/2AKAHAIAA/9/9/4ABAA
  'my best card in the table''s meld-2: rank >= 12': AAAP/zAAAA/6AA/6/2/6/4AA/0/0/4ALAA/y/3AC/xAA/wAOARAQAA///6/2AD/9
  'my best card in the table''s meld-2: rank >= 2': AGAwAWAI/x/zABAc/5/r/u/0/xAM/xAkAC/mAVAY/z/v/yAaAcAPAKAZ/i/s//AN
  'my best card in the table''s meld-2: rank >= 3': /7A8AW/6///7AFAJ/k/l/h/9/zAe/5Ar/x/yAcAW//AJ/1AUAgAc/7AP/5/2AC/4
  'my best card in the table''s meld-2: rank >= 4': AFAhAT/4/zAF/7AOACAG/lAOABAH/5AYAJ//AYAH/w/1AFAAAdAI/4AN/tAM/4/9
  'my best card in the table''s meld-2: rank >= 5': ADAfAO/9/7/6AAANANAMAHAG/0AcAAAOABAFAkALAC/w//AWAOAFAEAUAGAAAGAJ
  'my best card in the table''s meld-2: rank >= 6': /6ASARAD/4AN/4/wAD//AQAKALATAPAH/1/8AqAC/2AAAT/9/2APAHAi/0/5AG/1
  'my best card in the table''s meld-2: rank >= 7': /2AZAcAE/9AJ/7ADALAA/4AHAJAMAIAD/+AGAOALACAJAHAKAA/8AHAM/y/6ALAD
  'my best card in the table''s meld-2: rank >= 8': /zAGAOAB//AKAL/8AOAC/zAK/9AIADANAL/9AbAGAO/x/3AAAdAPAPAFACAHAIAC
  'my best card in the table''s meld-2: rank >= 9': /4ARAMAO/vAE/6/0/4/yAFAC/r/u/1AH/8AFAAAIABAHABAfACAJAN/5AO/3AC/4
  'my best card in the table''s meld-2: suit 1': AAAUAJ/3AP/2/7AM/+/5/5AK/1AQ/1AV/u//AC/6/8/x/9ANAeAQAKAXAA/2/8/5
  'my best card in the table''s meld-2: suit 2': /zALAVAC/7ALAGAT/8AF/y/2AHAiADABAKALAR/3AG/0AGAHAB/9ALAEAFAFAOAG
  'my best card in the table''s meld-2: suit 3': AFAbAO/+AG/yAI/yAD/9/+/z/vAZAAAd/5/6Al/1/+/9/+ADAO/+/0AQ/z/7AH/y
  'my best card in the table''s meld-2: suit 4': /1AQAX/6AOADAMAV/t/6/2/5ABAO/xANAE/zAPAC/+/4/y/7AYAI/8AB/+/0/8AF
  'my best card in the table''s meld-3: rank >= 1': AJAKAH/4AM//ALAhACAO/5/2ANAKAJAj/u/xAM/4ADADAEAD/3ASAEAIAl/5AHAM
  'my best card in the table''s meld-3: rank >= 2': AIAdAG/1AA/7AMAR/5/t/2AM/yAM/uAmAK/v/2AR/x/6/vAEAVAaAN/sAC/3/8AM
  'my best card in the table''s meld-3: rank >= 3': ALAP/+/1/8AA/z/+/3/2AAAA/r/q/pANAFAAAF/2/+/x/oAMAT//ACAJAM/u/2/+
  'my best card in the table''s meld-3: rank >= 4': ADAI/+/5AJ/2AHAA/x/v/2/xAIAF/vADAI/6//AN/sAN/qARADAFALAJAY/wADAI
  'my best card in the table''s meld-3: rank >= 5': /2ABAA/1/8AAAA/6AJ/+AI/+AJAOACAS/1/7AMAAAE/x/3/9AFAKAE/7AMAN/0AM
  'my best card in the table''s meld-3: rank >= 6': /9AF/9/1AJAFAJAIAEAP/9//ADAJ//AM/2AR/zAJ/3/+AKAD/w/3/6ARARABAI/5
  'my best card in the table''s meld-3: rank >= 7': //AHAE/x/vAG/1AF/9/5AAAK/6AN/vAA/wAA/6AIAFAPAKAM/9/0AEAJADADAK/+
  'my best card in the table''s meld-3: rank >= 8': /+AH//AA/9/6AAAB/2/+/3AA/1///9AMAA/6/9AD/+AA/4AGAHADAAAFAK/7AC/8
  'my best card in the table''s meld-3: suit 1': /z/8ATAPAAANABATAOARAC/+//AG/7AM/xAQAU/z/1AFAG/+/0AB/1ATAZ/+/8AB
  'my best card in the table''s meld-3: suit 2': AO/+AXAEAPAOABADADAMATAD/8APAGAR/9ANARADAMAHAU/3/xAA/8AZAl/3AA/z
  'my best card in the table''s meld-3: suit 3': ABALAKAAAB//AAAC/6/9/1AA/6AJ//AOAA/9ADAB/9AA/5ADAPAAAAAIAI//AAAB
  'my best card in the table''s meld-3: suit 4': ABAG/9AAAAAAAAAAAB/4/8AA/7///7AHAA/7AA///5AAACADAHAFAA//AP/6AB/9
  'my best following card in the table''s meld-1: rank >= 1': /zBGAU/0AD/u/2Aa/e/X/VAL/aAC/gBFAH/aAOAF/0/7/gAcApAW/7AA/+/v/3AB
  'my best following card in the table''s meld-1: rank >= 10': /zARAD/8/5/t/5/2/tAE/6/y/vAC/wAb/w/uABAS/6AA/4AVAZAB/7AI/x/t/3/8
  'my best following card in the table''s meld-1: rank >= 11': AJARAX/5/9ABAE///6/t/9/8/3AT/yAh/6/9/0AH/6AH/mAGAZAE//AM/zAEAK/4
  'my best following card in the table''s meld-1: rank >= 12': /9ANAJAAAA/+AA///9/6/8AA/5AK/9APAA/4AFAD/6AA/7AGARALAAAJ///4//AA
  'my best following card in the table''s meld-1: rank >= 13': //ANAFAAAA/+AAAA/6/+/1AA/7AH/8AOAA/9//AC/6AA/3AHAMAFAAAHAD/+AAAC
  'my best following card in the table''s meld-1: rank >= 2': AEAqAT/0/x/7/5AI/Y/u/V/y/iAH/aBK/x/aAQAU/xAE/lAbA4AWAKACAC/z/6/9
  'my best following card in the table''s meld-1: rank >= 3': /6A3AGAD/4AA/vAZ/c/d/XAA/b///nBU/w/ZAEAH/y/5/hAOApAn/6AQAB/zAGAO
  'my best following card in the table''s meld-1: rank >= 4': AMAqAA/0/9/3/vAU/m/o/x/0/oAY/vBI/+/2ANAH/+/4/oAgAsAT/4AU/4/0AOAH
  'my best following card in the table''s meld-1: rank >= 5': /8AyANAEAGAC/8AA/v/4/6AK/rAJ/mAz/0/rABAT/7AG/vAYAWAf/7/+AT/7AC/6
  'my best following card in the table''s meld-1: rank >= 6': AFAuAIAL/3ABAEAF/y/p/wAC/qAK/vA0AD/rAPAR/5AF/qARAcAGAE/+AC/o/7/9
  'my best following card in the table''s meld-1: rank >= 7': AEAVAN/3AO/w/9AI/6/w/u/z/vAE/wApAK/jAGAB/y/7/7AUAWAc/yAG/1//AA/+
  'my best following card in the table''s meld-1: rank >= 8': ALAhAL/zAJ/4/6AN///0/x/z/9AN/8ATAF/8//AHAAAF/sAAAMAZ/zARAO/5AC/2
  'my best following card in the table''s meld-1: rank >= 9': /0ARAJ/yAS/2ALAM/8/yAA/yAA/9/oAaAF/w/6AS/9AD/yAHAhAM/5/8/8/nAP/4
  'my best following card in the table''s meld-1: suit 1': /0Ag/5/6AEAJAF/8/1/4/2AH/3///6Ab/y/xAL/9AG/6/+//ALAB/2ANAC/tAD/3
  'my best following card in the table''s meld-1: suit 2': AGAEAG/9AN/zABAB/p/y/wAI/8AL/wAO/+/yAPAR/3AK/t/7AKAaANAQAH/t/1/+
  'my best following card in the table''s meld-1: suit 3': AOAUAS/xAJAHAAAB/m/8/0/4/oAE/3AmAD/+AO/3/9/7/0APAJADAOAOAa/uABAH
  'my best following card in the table''s meld-1: suit 4': /4AMAK/y/+/zABAZ/h/o/zAF/kAa/9ATAL//AK/4AE/w/3AOAZAR/9AQAD/4ADAG
  'my best following card in the table''s meld-2: rank >= 1': AGAy//AG/+/xAC/+/k/V/ZAF/eAM/UBDAJ/uAKAZ/5/+/ZAWArAc/8AN/2/fAEAB
  'my best following card in the table''s meld-2: rank >= 10': /8ABAQ/4/7/8AC/z/+/yAAAEACAE/5AG/yAH/+AJAD/1AF/9AYAA/zAA/w/0/z/1
  'my best following card in the table''s meld-2: rank >= 11': AJASAF/z/zAG/0ADAI/2/1ACAFAQAJAJAF/+AAAP/xAFADAO/7AH/9AHALABAG/4
  'my best following card in the table''s meld-2: rank >= 12': /+ACANAAAAAAAA/8/+ACABAA/7AKAEADAA/7AFAC/8AA/7AAACAEAAAO/7/9AB//
  'my best following card in the table''s meld-2: rank >= 2': AGBI/yAGAG/uAJAa/i/h/O/3/bAJ/kA9/6/sAAAH/0/8/pAeAmAmAEAM/+/n/9/9
  'my best following card in the table''s meld-2: rank >= 3': AIA7AKALAG/jAEAZ/f/X/fAM/tAR/kBRAK/c/2AU/kAB/cAjA3Ap/9APAC/l/+/1
  'my best following card in the table''s meld-2: rank >= 4': /7AuAU/7AG/2AJAH/x///xAJ/6AC/zBDAL/o/9AD/t/v/4AcAhAL/6ADAIAAAGAB
  'my best following card in the table''s meld-2: rank >= 5': ADAbAI/+AI/7ABAI/3/k///8/1AJ/8ApAI/y/w/+AH///0ANAkAP/6AB/8/yAK/9
  'my best following card in the table''s meld-2: rank >= 6': AJAd/2/9AF/3AF/4/8/r/0/2/3AJ/yAsAE/u/5ABAB/u//AUATAQAL/6AM/4AGAE
  'my best following card in the table''s meld-2: rank >= 7': AAAhACABAL/3/z/z/7/9/6AH/0AK/oAx/y/+AD/7AI/7/wAZAjAZ/2/8/1/z/7/4
  'my best following card in the table''s meld-2: rank >= 8': /xAWAAAKAA/1/6/z/v/0/2AB//AF/+Ai/2/0AIAP/4AC/5//AQAW/0AE/9AA/5/5
  'my best following card in the table''s meld-2: rank >= 9': AIATAQ///1ABAAADASABAG/y/4AIARAW/1ALAbAN/5/+/5AFAR/5AJAEAHAD/4//
  'my best following card in the table''s meld-2: suit 1': /tAJAK/zAGAD/yAZ/t/y/hAK/xAL/sAPAE/rASARAB/3/6ACAYAW/zAOAB/0/1AB
  'my best following card in the table''s meld-2: suit 2': /wAPAC/1/2/tAJ/yAE/8/xAA/8ANAIAcAA/xAIAPAD/+/3AHANAE/+AG///3ACAL
  'my best following card in the table''s meld-2: suit 3': AAAMAFAEAQ/s/9AQ/9/4/w/8/zAK/uAfAM/1AGAI/4AD/zAKANAL/2AJAG/6AI/7
  'my best following card in the table''s meld-2: suit 4': /8AcAbALAB/6AA/3/v/2/zAOAHAS/3AiAK/8AC/6/4AF/4AMAQAM/0/+/yAC/6AN
  'my best following card in the table''s meld-3: rank >= 1': AQANAGAOAN//AJ/+/3/8/z/9/sANAFAf/9AA/8/3/3/6AHARAMAP/8AAAV/zADAE
  'my best following card in the table''s meld-3: rank >= 2': /7Ae/u/5AJAAAIAL/z/sAEAG/sAL/0Aj/4/r/wAA/+AG/tAXALAIAG/0AQ/6/6/8
  'my best following card in the table''s meld-3: rank >= 3': /1Ag/w/+AL/+ADAA/3/n/w/9/1/1/yArAE/w/3AE/+AA/sAUANAY/7AJAI/pAG/9
  'my best following card in the table''s meld-3: rank >= 4': /+ARAA/5AEAAACAKAI/xAB/x/6/5/4ASAG/1/4AJ/sAL/v/+AHAJ/3/xAgAC/2/2
  'my best following card in the table''s meld-3: rank >= 5': AI///8/+/8/x/7AIAF/6AE/+///5/8AI/u/z/+/+AD/0ANAEADAK/7/8AJ/q//AI
  'my best following card in the table''s meld-3: rank >= 6': AHAb/7//AIAE/6/r/n/q/5/z/yAJ/nANALAF/v/6/s/8/m/9AEAHAC/5AH/zAO/8
  'my best following card in the table''s meld-3: rank >= 7': ABAK/1AA////AA/y/w/z/vAA/w/4/uAZAA/0/2AA/1AA/zANANALAA/z/7/1AA//
  'my best following card in the table''s meld-3: rank >= 8': //AP/oAAAB/9AA/2/o/o/nAA/t/p/mAcAA/1/pAC/1AA/oANAPAKAA/v/4/2AA/9
  'my best following card in the table''s meld-3: suit 3': //ADACAA////AA/+AA/8/9AA/9AD/9ALAA/5ABAA//AAAHAFAFAGAAABAM/7AA/+
  'my best following card in the table''s meld-3: suit 4': AAAHAEAAAAAAAAAC///8//AA/9AJ//AMAA/9AKAA/+AA//AFAFACAAADAM//AAAC
  'my choice': /5B5AA/7/4/fAB+y9j9/9ZAC+R/69nBF/z+z/0AY/L/89RBVBhBMABAI/3/FAB/l
  'my hand''s cards of rank 1 >= 1': //AABg/3AHAPAGAKATALAHADATASAQAEABAJAwAHAN/8AJAIAF/xAGBG/6AE/9/6
  'my hand''s cards of rank 1 >= 2': /2ATBMACAIAGAJ/+AIAPAS/3AYARABAL/zAPA3/7AT/2ASAO/9AG/8A9/5AE/2/1
  'my hand''s cards of rank 1 >= 3': AD+zAPAIAHAwAIAKBYBLBvAFBM/xBK+n/2A1AA/rAp/8B3/T+q/XAE/7AbAw/6AC
  'my hand''s cards of rank 1 >= 4': AE/WADAAABALACAMA+A6BHAAArAHBB/OAAAlAA/4ANAABE/o/Z/gAA//AHAZ//AD
  'my hand''s cards of rank 10 >= 1': AV/Z/8////ASABAQAbAhA3AIAUAMAX/TAEAR/w/zAPAGAl/8/e//AM/9AIAD/1AA
  'my hand''s cards of rank 10 >= 2': AE/oAM/3AOAZATANAlAfAy/8AfAJAl/NAHAW/+/5AZAHAu/1/k/1/+/1/6AQ/5AN
  'my hand''s cards of rank 10 >= 3': AKARAI/4ALAEALAF/5/z/4/1//AT/3AM/6/w/z/1AL/3/v//AFAF/3ANARAF/7AF
  'my hand''s cards of rank 10 >= 4': AFAEAAAAAA/+AAAKAAABAAAA//ACAD/5AA///9//AAAAAAAEABADAAAA/4/+///9
  'my hand''s cards of rank 11 >= 1': AA/NAE/9/8AGAFAYAnAZAvAMAzAYAd/Y/+AUAZAB/7AIAe/3/k/n/0AGAUAQ/uAH
  'my hand''s cards of rank 11 >= 2': AH/OABAB/5AW/2ApAzAbAo//AiAVAf/Z/xAPAHAB/7ADAp/2/s/w/3ADALAIAJAD
  'my hand''s cards of rank 11 >= 3': AF/6ACAGAI/1AH/8/1/2/o/+/7Ab/8AWAGAUADAI/+/8/4AE/0AG/9AMAcARAHAL
  'my hand''s cards of rank 11 >= 4': AK///3/7AEAO/vAUAEAJ//AEAaATAL/x//AQ/9ACAGALAF/yAC/2/6/9ACAd/9AN
  'my hand''s cards of rank 12 >= 1': AF/bAD/3/yAV/yAcApAmAnAKAlASAY/W/8AmAMAA/6AHAlAA/m/mABACAIAGAB/6
  'my hand''s cards of rank 12 >= 2': AF/hAO/7AHAN/+ApAfAWAeAEAbARAt/f/2AUATAFAQALAo/y/k/m/5AEAcAEAE/y
  'my hand''s cards of rank 12 >= 3': ARAt///y/5/q///w/W/S/X/2/b/6/VAqAI/n/9AIAH/2/BATAsALAI//AG/xAHAM
  'my hand''s cards of rank 12 >= 4': /+/+AAAAAAACAA/6ABAF/5AA////AD/8AAAA/+/8AIAA/+/+/8/+AAAA/+ADAAAB
  'my hand''s cards of rank 13 >= 1': AJ/r/6AGAEAP/pAoAYAZAbAHAXAYAk/aABAUAU/8AR/4ASAB/j/nAD/9AWAT/0/8
  'my hand''s cards of rank 13 >= 2': ///m/+/8ADAF/wAqATAfAP/4ATAUAj/k/9AhAd/uAS/1AU/1/k/1/0AI/+AOAI/3
  'my hand''s cards of rank 13 >= 3': AIAcAB/2AD/1AM/s/s/k/hAB/rAd/mAQAF/qAQ/8AD/3/XAcAPAhANAAAK/3AMAH
  'my hand''s cards of rank 13 >= 4': AD/xAAAAAAAG/+ACAPAQAQAAAOACAP/yAAAF/1/9ALAAAP/3/w/5AAAAABAF/+AE
  'my hand''s cards of rank 2 >= 1': AGAKAk/8AHADAIAYABACAR/1AXAKAIAK/7ARAjAKAJ/6ATAC/3/8/8AY/qADAFAA
  'my hand''s cards of rank 2 >= 2': AGAGAa/5/z///4AXABAVAT/9AT/6AGAP/1AJATAK/0/8AKAF/+/7ABAj/rAMAL/u
  'my hand''s cards of rank 2 >= 3': AK+XABAFAEAkAT//B9BuCB/5Bj/0B6+XAEBJAA/mAr/3B2+4+x+1/4/9/rA0/z/y
  'my hand''s cards of rank 2 >= 4': AH/GAAAAACAR/7ANBKBJBXAAA+AFBL/FAAAwAI/zAUAABK/k/I/VAAAAAAAj/+AI
  'my hand''s cards of rank 3 >= 1': AC/l/7/z/3///u/+AQATAZ/2Ab/3Ai/t/5AF/y/5AH/9AhAC/y/7/1/9/7AO/9/3
  'my hand''s cards of rank 3 >= 2': AG/y/6/9/6AF/z/6AQATAdABAW/xAV/wABAK/7/1/9/3ARACAC/5/2ACAEAH/4AJ
  'my hand''s cards of rank 3 >= 3': AZ+XAMAMAOAr/vApBvBrCDAGBgASBy+i/+BeAK/qAlACB2/B+b+r/2/1AFBC/w/+
  'my hand''s cards of rank 3 >= 4': AOAC/1/7AKAO/0ACARAVAVADAQAMAVACALAQAA/tAK/9AQ/t/6/5/0AI/2AG/2AF
  'my hand''s cards of rank 4 >= 1': AG/j/y/8/4ARAJACAjAYAWAJAS/yAW/rABAP/3ACAP/7Ak/8/x/2AG/zAOAQ/7/t
  'my hand''s cards of rank 4 >= 2': AG/g/tAB/zAWAEACAeAcAlAHAS/4Ai/u/9AZ/sAOAS/0ArAD/2/9AD/2AKAL/2/y
  'my hand''s cards of rank 4 >= 3': /++iAB/yAGAp/yAVBbBVBw/3BHApBe+p/+BMAN/sAW/3Bc/L+1/W/3/3/wA3/9/3
  'my hand''s cards of rank 5 >= 1': AC/s/2ACACAJ/2ABAPAUAe/7AT/4AU/zAFAQ///6AP//AS/5/4/z///9/vAP/4/7
  'my hand''s cards of rank 5 >= 2': /8/s/5/0/6AJAC/yANASATABAN/6AN/h/3ABAB/y/+ALAV/8/2/u/1/1/7APAK/9
  'my hand''s cards of rank 5 >= 3': Ad+bAHAC/+Ao/6BTBnBVBs/5BaAXBW+Y//BAAA/wAd/+Bi/B+h/Y/4ALAgA4/+AU
  'my hand''s cards of rank 6 >= 1': AO/f/4AD/1AW/1AqAbAmArAEAf/tAf/b/3AW/lADADANAl/n/e/zAG/2AOAR/0AN
  'my hand''s cards of rank 6 >= 2': AB/b/+AJ/8AZ/wApAqAfA6/xAl/tAu/hADAT/o/7AP/8A2/v/t/lAG/0ANAUAC/+
  'my hand''s cards of rank 6 >= 3': Ak+3AQ///1As/2AwBBA9BY/5A/AcBY+n/8A5/8/hAZ/+Bb/P/H/PAGAIAOAv/5Ab
  'my hand''s cards of rank 7 >= 1': AB/VAD/9/4AeABAcA0AiAnABAyABAo/kALAX/+/0AJAHA3/0/n/tAH/5/+AK/6/z
  'my hand''s cards of rank 7 >= 2': /8/YAA/2/9APAAAQAgAmA7/2AyACAj/j/1AgAJ/6ASAEAv/x/j/u/zAEAHAS////
  'my hand''s cards of rank 7 >= 3': ///W//AC/2AS/3AdAlAbAb/+AtAPA1/jAGATAXADAZ/9An/p/q/ZAO/9ADAW/tAP
  'my hand''s cards of rank 7 >= 4': AC/YAAAAAAAF/3ARA2AuA8AAAoAYA2/ZAAAeAM/9AMAAA+/u/f/mAAAAABAcAAAB
  'my hand''s cards of rank 8 >= 1': AK/P/0AG/4AT/zAOArAyAq/wAuAeAr/D/7Am/4/zAI/5A4/u/j/5//AFAKAGAIAQ
  'my hand''s cards of rank 8 >= 2': AC/SAA/7ABAcACAWA/A4A4/3AyAKAp/DAKAT/6/yAQ/5A3/3/V/3AC/3AVAW/2/+
  'my hand''s cards of rank 8 >= 3': AW/H/5AIALAWAGAsBGBNAq/+A8AtA1/aALAjAR/1AtANAy/V/i/m/9/8ARAiABAQ
  'my hand''s cards of rank 8 >= 4': AE/ZAP/3/1AI/+AJBFA/A+/zA2ANBE/R/+ApAB/2ARAFBL/b/U/gAPAO/9AoAGAJ
  'my hand''s cards of rank 9 >= 1': AL/UAPABAKAcAHAAAvAjAkAAAaAeAZ/g/6AYANAHAD/2Ap/x/e/k/2AHAJASAE/7
  'my hand''s cards of rank 9 >= 2': AL/HAIAEACAQAGAPA0AdAz/zAYAUAZ/Q/5AU//ACAU/7Ax/y/Y/qAH/6AVAe/y/q
  'my hand''s cards of rank 9 >= 3': AWAEAA/0AMAY/+AIAIAYAQAMAZAdAfAFALAdAGAAAW/7AW/s/s/tAHAOAOAO/xAA
  'my hand''s cards of rank 9 >= 4': /7/vAAAJ/4AN//APAXAaAuALAXABAk/1/2ARAC/yAbAIAb/k/p/sAJAKAOAaAKAM
  'my hand''s cards of suit 1 >= 1': /6Ab/c/+/2/+AGAB/x/3/1/6/1/o/zAY/+AF/pAJ/5/4/xAdAaAKAC/j+g/9ANAC
  'my hand''s cards of suit 1 >= 2': /9AVAD/8AH/5///2//AF/0ACAB/v/6AQ/6/6AAAP/+ADADAaAYAO/7AK/zAFAI/1
  'my hand''s cards of suit 1 >= 3': /+/5AF/9/0AC/4AEAKARAL//AR/yAV/y/2AH/1//AGAAACAG//AFAHAD/yAN/9AA
  'my hand''s cards of suit 1 >= 4': /3/vAKADAGAH/4AHAIASAR/6AG/6AM/yAGAIACAGADANAUALAB/sAFAB/1AV/2/5
  'my hand''s cards of suit 1 >= 5': AJABAKAI/8//AOAG/7ATAH/4AT/xAF/1AIALAC/7AT/3/8/v/7AAABAH/3/8AIAD
  'my hand''s cards of suit 1 >= 6': AL/sAK/+//AGAGAQAiAUAb/6AeAHAn/sALAUAS/6AB/7Al/v/w/1/y/2AMATAGAL
  'my hand''s cards of suit 1 >= 7': AOAE/7///1AHAYAHACAAAEAN/q/oAAACACAJAQ/2ANAEAAARAPAJAD/zAB/4/3AJ
  'my hand''s cards of suit 2 >= 1': /9AX/e/6/3/6AL/t/v/1/2AB/5/2/yAT/1/9/lAQABAA/4AcAiANAE/j+c//AG//
  'my hand''s cards of suit 2 >= 2': //AN/+ACACAN/+AD//ABAA/+AE/3ABAPAFAG/8AD/8AB/5AZATAK//AI/2AHAC//
  'my hand''s cards of suit 2 >= 3': /1AI/o/7//AK//AEAG/9AJ/1AA/wAK/1/3AP/4ALAD/+AAADAN/0///3/3AVAC/6
  'my hand''s cards of suit 2 >= 4': /2/0AA//AFAK/wAYAOAEAU/8ARAB///3AGAD/+ACAEABAY/5/4/7AHAHAHAY/2AP
  'my hand''s cards of suit 2 >= 5': /7/+/vAB/2/3/3//AHAEAJAIAL/1AP/sAJAH/4AD///3/+/6AEAN/3/0/0AN///2
  'my hand''s cards of suit 2 >= 6': /5/9ADAI/1AK/6AB/6AE////AK/xAA/1/7/xAF/6/w/3ADAE/6ABAAAKAAACALAF
  'my hand''s cards of suit 2 >= 7': /3/gAIAOAJAD/3AKAaAbATAAATACAa/rAHAe/z/9AHACAV/t/v/9ALALARAEAD/4
  'my hand''s cards of suit 3 >= 1': /3Aa/j///8/9/7/8/+AC/+/3///p/3AMAD/9/XAOAFADAAAeAfAG///e+aAEAP//
  'my hand''s cards of suit 3 >= 2': /2AGAC/+/9AN/5/x///7/9/3AJ/3ABAQAGAD/sAP///4AJASANAHAB/9/8///9/4
  'my hand''s cards of suit 3 >= 3': ACAM/0AJ/+/+/6/+ANAP/5ADAD//AJ/2AFAC/8AO/3/0AFAN/+AOAJ/yAG/+AM/+
  'my hand''s cards of suit 3 >= 4': /+///7AGAE/6AE/+AS/6AHAO///9/3/3ABAK/u/xAGACAO/5AO/7/3/9AAANAOAF
  'my hand''s cards of suit 3 >= 5': AJADAFALAC//AFAM/+AQAKAR/+AaAB/zAFAVAI/4AB/4/9//AC/xAN/6AFAGAH/9
  'my hand''s cards of suit 3 >= 6': /8/+/9/6AL/7/+AXAUAXAC/4AQAsAI/j/8AP/+/6AAALAd/7/n/zAIAFAGALABAI
  'my hand''s cards of suit 3 >= 7': AB/5ABAAAAABAB/9AGAGAGAAAIANAK/0AAAE/+ABALAAAG/6/6/8AAAA/+AE/9AD
  'my hand''s cards of suit 4 >= 1': AGAU/lAE/1/6AH/5/2/2/x/3///i/+AS/6/7/mAXAEAC/8AbAgAOAC/w+e//AQ/8
  'my hand''s cards of suit 4 >= 2': AEAbAD/5/8AG/4ADADAB/1/8///+/9AM/4AI/uAMANAB/8ALAXAQ/5AO/1/6AEAC
  'my hand''s cards of suit 4 >= 3': AQ/9//ACAB/7/7AD/4ADANAH/8AKAE/8/9AC/uAOAI/0AEAFANAP/2/8AFAEAPAF
  'my hand''s cards of suit 4 >= 4': AO/3/8AK/2AN/5/6AQ//AW/+AbAGAA/1/4ADAB/2AOABAE/+/8AKAA/2ASAJ/7AD
  'my hand''s cards of suit 4 >= 5': AOADAF/yAGAQAHAB/8/9ABAA/2AS/v/oAJ///vAEAE/6/zAGAFAAADANAP/+APAX
  'my hand''s cards of suit 4 >= 6': AI//AQ/8AQAAAD/nAKASAHAK//AB/7/0/3/7/5AA/0ADANAB/+/8/3/8/8AF/0AN
  'my hand''s cards of suit 4 >= 7': /9ARAAAA///8/+/w/r/t/mAA/s/v/uAOAA/1//AD/+AA/qAKALAHAAAA/3/3////
  'my hand''s gaps': AB/xASAFAEAKAC/kAYAVAU//AX/4AW/1/9AK/0AN/9AAAbAGAC/+AAAR//AHAG/0
  'my hand''s gaps from rank 1': /yAhAu/2AEAJ/9/UAF/5AG/6ADAHAK/zAFAKAWAN/5AJ/5ARALAAAIAg/9/+/5AC
  'my hand''s gaps from rank 10': AG/0AKAI/3AYADAbAOASAh/4AMAIAK/m/+AC/x/9AHANAfAE/p/5/9AHANAFAHAE
  'my hand''s gaps from rank 11': AK/a/1/7AKASAOATAUAcAz//AiAYAW/eAEAFAGADAE/xAy/n/t/zAEAOAXAIAG/y
  'my hand''s gaps from rank 2': AKALAVAKAM/1/4AWAAADAA/+/7AAACAAAD/3/nAGAH/5/4AKACAQ/3AO/4/1AKAE
  'my hand''s gaps from rank 3': /zAH/uAMAH/8AH/g/6/3/1///7/U/3Aa/4/6/c/6AL//AJAR/9ACAD/6AK/5AL/9
  'my hand''s gaps from rank 4': //AMAM/3AA/2/9/pACAE/+/yAH/FAFAaAC///PAJAB/+AFAUAY/2AL/1/y/8ACAH
  'my hand''s gaps from rank 5': ARAA/0AE/xAFAT/lASAPAdADAM/6AP/9ANABAdADAG//AbAQAJ/p/0AIAL/+/wAF
  'my hand''s gaps from rank 6': /6/r/t/7/8AK/v/tAYAOAO/2Ah/6Ad/3AAAZ/gAQAM//ALAD/5/1AH/wACAQAN//
  'my hand''s gaps from rank 7': /3/tAAAHACAB///1AfAgAz/8Ag/2AT/oAIAiAAAIAM//Ae/6/l/tAA/1/1AZ/7/6
  'my hand''s gaps from rank 8': AE/i/2/+/6AMATAGAiAmAT/6Ae/5Ah/sAMAE/rAS/6AJAa/6/o/vAL/yAZARAH/t
  'my hand''s gaps from rank 9': /w/n/6AAACAH/0/8AzAZAhACAk/yAj/iAPAh/0///7AEA1/u/iAD/0/8//AMAC/r
  'my hand''s neighbours': AO/W/Z/7/5AaAFA4ArAhAsABAkAxAh+2/7AVAL/5AR/6As/0/o/4AA/a/+AN/2AS
  'my hand''s neighbours from rank 1': ///5AKAG/6AMAF/wAFADAc/zABAOAAAGABAAAO/2ADAMAJ/4AA/2/5AP/oAM/+/x
  'my hand''s neighbours from rank 10': ADAE/7/9AAAE/3AL/4/k/yAP/pAP/3AI/4/xAA/4AIAA/s/7AMAW/0/7Ac/1AOAQ
  'my hand''s neighbours from rank 11': /2AQ/9/1AAABAL/4/o/z/g/1/r/tABAUAE/tAJ/4/9/9/0/7AW/7AIAM/v/4AGAD
  'my hand''s neighbours from rank 12': /rAzAJ/+/+/a/4/t/I/K++/0/L/C/MAh/1/X/oAM/4/5/BAlAhAk/9/0AF/eACAI
  'my hand''s neighbours from rank 2': AD/f/6AGALAP/9ALArAoAz/+Ap/2An/l/8Aa/r/8ACADAo/4/g/5/3AFADAV/4/y
  'my hand''s neighbours from rank 3': AY+0/eAA/vAx/yAaBOBTBVAKBJAQBD+xAHA3AA/mAj/7BW/U+z/r/7/mAWAh/oAG
  'my hand''s neighbours from rank 4': AB/P/o/3/2ArAJAfA0AuAs/zA4ATA3++AGAgAQ/2AYAJA+/e/V/y/+/sACAr/q/0
  'my hand''s neighbours from rank 5': AS/C/z/3/8Ah/zBIA7AxA/ALAzBIAq+x/8AiAB/zAJAKA2/b/J/qAJ/4AQAZ/uAS
  'my hand''s neighbours from rank 6': AM/L/y/3/0AR/3BAArA5BBAIAnA+BC+9AEAn/6/xAQABA5/i/f/p/4/5/6AZ//AO
  'my hand''s neighbours from rank 7': /5/s/0AE/2AR/xA4ATAYAb/6AcArAK/V/4AOAE/+AJADAR/7/0AF/2AH/4AS/5AS
  'my hand''s neighbours from rank 8': AL/w/5/6/1AL//ASALAWAB/+ANApAW/cACAD/vAJAOAAAJABAC/4/2//AGALAC/9
  'my hand''s neighbours from rank 9': /8AWAA/5/0/1ASAB/n/5/hAJ/q/9/hAOAM/y/0ASAEAC/qAWAjAg/0AEAD/yAGAH
  'my hand: ace-of-clubs': /0AVAAAJAD/3/6/g/4AG/3/////p/vAMAJAG/5AK/y/+/5AWAfAXAGAE/A/1AY/7
  'my hand: ace-of-diamonds': AK///w/2AA/7AJ/QAPANAS/3AC/m/7/8/1AH/dAEANAL/4AKAGAE/+/z+zAJADAE
  'my hand: ace-of-hearts': /4AN/5AF/y/5/x/4/+/7AE/4AK/vAFAQ/8AF/sALAB/4/0AcAVAN/3/t+6/1/5/6
  'my hand: ace-of-spades': AAAo/yAKAL/6AJ/z/2/4/tAA/n/o/tAV/8/t/vAQ/2///uAYAsAXADAE/P/uAK/z
  'my hand: eight-of-clubs': AO/9/qAG/1AF/2AZAaAVAUABAUALAD/x/zAJ/3/3AJ/2Aa/6/y/0/2/7APAR/6AG
  'my hand: eight-of-diamonds': /4AG/+/5AEAN/xAZAOACAO//ADAdAG/f/0/9/tAOAI/6/9AG/7//AH//ATAMANAL
  'my hand: eight-of-hearts': /9AG/tAKAH/7ADALAbAQAO/0AO/0AP/1AGAO/vAHACAGAdAG/4AAAM/9/vAEAF//
  'my hand: eight-of-spades': ALAL/zAD/4/3/p/0ACAQAGADAAACABALAH/y/j//ALAA//APAJ//ADAC/2AIAFAE
  'my hand: five-of-clubs': AG/y/vAB//AJ/1AGAVAGASACAN/TAU/u/8AP/h/+/5AOAOACAE/z/0/v/2AEAGAB
  'my hand: five-of-diamonds': AR/s/t///1AOABAPANAKAL/5AL/iAP/v/7AB/mAOAL/4Ac/6/x/9/2/uAL//AKAE
  'my hand: five-of-hearts': /6AJ/u/0AI/6/3ABAD/8/v/5ABAiAM/+ADAA/wACAF/1/7AKAPADAL/tAQAS/8AD
  'my hand: five-of-spades': AHAJ/uAN/0/9AH/q/6AD/6/3/2/x/5AC///6/0AOAS/5/7ATANAJAE/r/8/y/4AI
  'my hand: four-of-clubs': AKAY/7AKAHAAAP/rAA/v/+AH/6/s/8AEAB/z/f/+/8/z/8AJAFAT/1AC/8/+/7AE
  'my hand: four-of-diamonds': /9AQAF/7AF/6AM/R/2AA/1/2AI/t/yAf/9/7AGAP/8/7/sAaAgAJ/9AQ/rALAD/5
  'my hand: four-of-hearts': /5/9AXAJAEAEAC/4//AM/7/1AD/4AO/v/5AD/aARAH/9AO/8AM/8/8AF/xAMAG//
  'my hand: four-of-spades': APAA/3/3AP/6AF/o/9/7/1/2ACAH/4AFAB/9/0ANAO/+AAAFAEAT/+/zADAAAGAY
  'my hand: jack-of-clubs': /6ATAGAI/z/2AKASAB/0/8/4/5ANAEAdAL/4/vAIAEAM//AG//AN/4/6AE/8/6AL
  'my hand: jack-of-diamonds': ALANAM/5/zANAIAjAB/w/4/4//AM/0AHACAFANAA///6AI/5/7AB/8/7AJAG/+/3
  'my hand: jack-of-hearts': ACAFAL/8/1/x/yARAIAGAN/3AB//AF/8AAAO/zAL/9AJACAE/6///yAB/s/7AHAJ
  'my hand: jack-of-spades': AH/qAA/8/0AB/3ATAGAHAMAJARAIAZ/f/7//AQ/7AGAEAL/w/1AD/7/0ASAOADAT
  'my hand: king-of-clubs': /7AA/5/z/5/7ACAB/8AEAM/xAOAB/7/m/3AK/8AT/w/5AN/9/7/4/8AJ/9AAAGAJ
  'my hand: king-of-diamonds': AN/uAH/2/z/9AKAlARAYAL/9AEAhAQ/u/6ACAA/7AAAEAR/0AE/9/+ADAb//AA/5
  'my hand: king-of-hearts': /z/9AJAIAC///1AF/7/6/6/8AEAD/rADAO/4/7AC/3/4/uAOATARADAH/4AJ/6AD
  'my hand: king-of-spades': /5AX/5/1ALAA/vAI/2AGAFACAB/x/+/6/4AG/3ANAEAMAHAGAE/+AM/3/3AN/+/9
  'my hand: nine-of-clubs': /8/lAEALACAV/6/7AhAUAR/6AXAQAq/zAAAS/4ABAEAKAi/1/s/0/5/0/6AQAB/0
  'my hand: nine-of-diamonds': AG/7//AG/2/3//AAAAANAK/yAD/wAM/+ACAJ/6AQAF/3AIAB/7/x/9/3/qAO///8
  'my hand: nine-of-hearts': ///k/u/8AF/5ABALAPAI/8AG/6AcAC/0//AFAB//AH/yANAB/8//AJ/wAO/6ADAP
  'my hand: nine-of-spades': AG/3/6ANAFAGAB/vACAOAQ/1AOALAI/0/3AG/uAF/4ADAL/7AB///z/3/8AP///2
  'my hand: queen-of-clubs': /0/9/2ADAJAOAGAbAB/9AVAHAMAEAJAE/1AG/5/w/9ALAD/8/0/uAMAH/7ASAC/8
  'my hand: queen-of-diamonds': ANAGAL/8/5/4///+/5/5AF/+AOAXACAE/zAMAD/7AHAFAJADAMATAG/9AH/0AJ/8
  'my hand: queen-of-hearts': /+AHAB/z/yARAIAcAWAIAR/0AMAJ/9/z/4ABAF/+AU/7ALAL/5/9AO/8/7AU/0AL
  'my hand: queen-of-spades': /0/tAL/0/z/6AF//AKAaAU/7AE//Aa/SAH/4AJACAK/zAV/3/9ABAFAFAb/1AEAG
  'my hand: rank >= 1': AGAJ/L/8/TADAL/3//AEAC/9ABAAACAL/9AC/pAQAD/+ABAUAUAJ/+/U78ACASAD
  'my hand: rank >= 10': AH/+/t/8ABACACAnAJAFAF/6/9AWAO/x/8ABATASAHAEAHAUAIAS/4/3AA/7ARAS
  'my hand: rank >= 11': ACAF/p/5ADABAFAxAOAGAI/2AKAeAI/xAGAGAQATAKAFAGAWADABAA/tACAAAE/9
  'my hand: rank >= 12': AD/6/xAHAIAE//Ac/9AF/9/zADAF/2/z/6AGATAIAAAIACASAOAE/2/4AFAJAEAC
  'my hand: rank >= 13': /1AF/1AKAM/4/6AU/7/z/5AI/9AAAGAC/6AE/0AD//AF/7AYAI/8/4AAAGAHAB/4
  'my hand: rank >= 2': AAAN/Q/+/uAGAHAFAEACAC/8AD/8AGAE/7AE/qASAB/9AGAUAUAK/8/W91ACAPAG
  'my hand: rank >= 3': ABAK/D/7/1ADAGAD/9/9/+/+/8/9/9AD/9AB/gAVAG///+AXAVAN/+/H+5ABAUAF
  'my hand: rank >= 4': ABAF+5AA/9AEAFAKACAFAF/9AA/2AFAB/7AA/YATAE/+AJAaANAN/7+5/cADAOAI
  'my hand: rank >= 5': AAAA+a/+ABACAJATADABAH/8AC/9AE/3/8AB/iAOAH/9ADATAPAI//+t/mAFALAQ
  'my hand: rank >= 6': AEAC+u//ACAEAFASAJAKAH//ACATAH/z/8AG/vAIAH/8AMARALAF/9/L/mAHAIAH
  'my hand: rank >= 7': AAAC+4//AEAFACAdAIAKAF/9AOAeAJ/w/7AQ/+AOAJ/+ALAVAQAG/9/R/wAEAMAH
  'my hand: rank >= 8': AJAA/J/7AAAD//AdAOAMAEABAEAXAG/0//AMAAAUAK/6APAYAJAF/5/e/3ALALAJ
  'my hand: rank >= 9': AF/6/g/6AFAHACAnANAQAHADAQAUAR/u/9ANABAPAJ/7AWANAAADAA/mAAAHAMAN
  'my hand: seven-of-clubs': AB/n/5AI/y/9ARAKAZAVAS/7AE/2AR/s/6ANAFAJAM/1ANAI/xAAAI///r/+/5AM
  'my hand: seven-of-diamonds': AR/6/y/3AIAR/7AaALAWAZAGANAfAM///3AGAA/7AKAEAO/8/yAB/9AEAKAVAHAN
  'my hand: seven-of-hearts': ADAO/zAMAGAP/6//APADACACAA/0AF/+AJAA/3/8ADAAAP/7AO/9AH/v/v/+AK/y
  'my hand: seven-of-spades': AHAK/9/2AM//AB/l/6AGAH/4AJACAQAQ/5AI/xABAJ/5AB//AO////AI/1AIAI//
  'my hand: six-of-clubs': AKAR/nAE/5/4/w/9/3/y/////8/W/yAGAAAJ/tAL/5/6/1AJATAFAFAC/+AEAJAH
  'my hand: six-of-diamonds': AD/5/0/6ACAE/lALARAHAK/6AYABAKAGAHAF/5/7AGAMAG/xAJ/6AIAC/mAH/4AC
  'my hand: six-of-hearts': ///7/9ADALABAU/mAG/9/8AOAC/u/8/4/8/8/aAH/0/2AAAV/2AW///9/1///8AG
  'my hand: six-of-spades': AK/v/xAIAAAH/x//ALAQAGAGAWAEAQ/m/0AG/h/+AIAHAP/z/pAQ/y/u/9AM/1AA
  'my hand: suit 1': AAAF/yAB/0AEAG/4AGADAK/7AA/mAEAHAAAE/zAX/8/+AJAXATALAB/t+SAAALAB
  'my hand: suit 2': /9AJ/cAE/2/6AA/+ACAA/9//AF/u/9AH/5///xAPADAE/8AVAXAN/4/v+bAIAMAC
  'my hand: suit 3': ABAE/g/5/rAFAD//AFAKAHAFAMAPAKAI/5///uARACAAAHAPAKAPAA/h+k/+AS/+
  'my hand: suit 4': ADAK/i/5ABAA/6/4AGAA/9/9AHAE/+AB/5AC/qAa/8/8ADAUAIAR///t+mAAAaAO
  'my hand: ten-of-clubs': /9/lAGAB/yAMAFAZAjAWARAFAKAGAR/pAEAB/9/9AMAIAQAE/1AJ/+ABADAF//AD
  'my hand: ten-of-diamonds': ABAfAK/zAL/nALAL/z/y/8/5/3/1/z/9AE/3/5AM/8/6/jAbAXAV/8AM/u/2/+/3
  'my hand: ten-of-hearts': /7AC/6/6AF/8/+AKAN//AbAPAD/uAK/0AGANAOAHAPAGAT/3/9AR/9AMAQAP/1/5
  'my hand: ten-of-spades': AM/j/0/3AEAG/+AVAeAUAdAHAeAFAT/nAGAkAI/5AJAMAe/0/eAGAJALAKAIAGAe
  'my hand: three-of-clubs': /0AIAIAN/2AC/9///+AAAA///+/5AL/9/9AF/3AIAFAFAJ/+AJ/7ACAC/eABAF/0
  'my hand: three-of-diamonds': /5/+AB/+AHAN/z/cABAA/rANAK/tAGATACAL/mAN/+AFAKAEAUAL/4AG/l/9AL/3
  'my hand: three-of-hearts': AGAG/0/9/5AFAD/0AEAD/3AJAB/4/9AJ/yAA/tAEADADAAAEAIAAACAA/7AE/6/7
  'my hand: three-of-spades': AC/q/1AIAKAT/7ANAEAYAR/+AV/yAX/9/+AT/gAIAL//AQ/2/6/+///6AEAGAHAO
  'my hand: two-of-clubs': ANAZAJAI/0/wAJ/l/o/n/xAD/o/7/tAV/4/mADAXAFAF/lAbAtAUAIAA/o/3AGAE
  'my hand: two-of-diamonds': AE///9/2/8AAAI/mAQAXAI/zAJ/UAHABAKAC/5AMAMAAAWAHAF///0AL/cAFAAAA
  'my hand: two-of-hearts': AJAYAHAIAB/6/3/o/+ADAD/6/0/c/2AOAEAA/nAF/zAA/0AJAQAP/5AD/W//AC//
  'my hand: two-of-spades': /+ATAfAJ/5/u/vAS//AE/v/3AC/z/vAM/5/+AIAJ/+/2/wALAVAA/5Aa/cAH/3//
  'my points >= 1': AFAE/5AC/2///3AG//AHAB/2AKAFAK/6/5ADAAAX/+/9AGANASAJ/8/6AJACAMAD
  'my points >= 10': ADAMAH/2/3/+/5AIAC/8/4/1AOAAAEAI/0ACAHAR/9/1/4AKAPAG/2/7AEABATAD
  'my points >= 11': /1ARAE/7AEAD/8/5/+AD///9/+ACACAJ/4ABALAMAH//AHAUATAQ/3/8/1ADAQAH
  'my points >= 12': /+AOAAAA/zAB/7AFAEAHAC/3AJAHACADADAAAGAKAH/2AFAZAKAMAC///0ACAPAD
  'my points >= 13': /8AL/7ABABAK/6AB/+AJAI/1//ADAQ/6ADAMALARALAFAIAHAP/8/+AF/6ANAT//
  'my points >= 14': /8ALAEAAADAD/+ABAH//AK/4ACAGAD/7//AFAPAHAEAAAKAHAQAB/1AN/wALASAE
  'my points >= 15': AAAMAD/6AEADAEAEADAGAG/7AIAAAC/7/9ATARARAEACAHACAGAKABAD/3AEACAJ
  'my points >= 16': AD/7AAAHAEAEABAFAJAOAO/9APACAK/5/0AIAPAG/7/6AGANAJ/9/3/2/8AIAB//
  'my points >= 2': AD/9/5/4/7AR/2/0AAAD///3AA/3AB/8/3AFAIARAL/8//AZASAM/6/4AAAJAT/+
  'my points >= 20': AGAF/x/4AEAB/8AHAEAEAN/3ANADAPAKACANADAM/3/7AEAMACAT/2/7/2ADAQAD
  'my points >= 24': /5AG/sAG/6AC//AEALAIAFAHAHAKAA/3/0AHAKAUAG/4AMASAJAR/1/1/yAGAJ/z
  'my points >= 28': /q/4/kAEAIAFAH/+/7/2AJAH/+/w///+//ADACAX/5/6AIASAXAd/2/t/w/zAN/u
  'my points >= 3': //AF/z/+/0AL/1/2/+AKAF///9/+AHAGACASAHAOAK/6ASAJANAPAAADABAHAI/9
  'my points >= 32': /3/z/4/7/9APAFAFAQAHAW/8ABAAAL/m/+AGAaAO/2/+ANALATALAD/8/6ADAa/0
  'my points >= 4': AFAA/+ADABALAFABANAMAJAAAFAMAEAE/3AF/9ALAJADAMARATAFAF/5AFAFAPAA
  'my points >= 40': /6/r/o/9/3/9/5ALATAIAXAEAOAOAN/p/2/2AIAY/z/+AdAH/6AbAB/v/2/5AO/2
  'my points >= 48': /n/u/5/1AJ/r/1/4ALAEALAM/4/z/3/4AG/pATAi/m/9AHAaAJAp/0/j/t/2AT/b
  'my points >= 5': /+ARAD/5/zAAAC/xAGAOAN/5AKAJAKAH/6ALAEAX/3/3AJAVAHAT/6AGAF/9AKAF
  'my points >= 56': /n/gADAJ/5AP/5/1AYAFAhAAAC/8AB/S/0AAAlAZ/i/6ASAb/9AXAD/c/o/7AS/m
  'my points >= 6': /8/6/+AF/4AH/7/3AIAFAB/3/+ADAHAK/4AGAFAX/4/8ALAXAJAN/4/5/+/5//AG
  'my points >= 64': /j/t/1AMAM/z/9AAAD/6Ai/5/4/xAI/jAI/lAxAZ/IAEARAcAIAk/8/v/m/iAY/H
  'my points >= 7': AAAH/+/7/4AD/9AFAKAEAB/4/9ABAOASABAE//AU/2AEAFAMAPAD//AEALAMAQAD
  'my points >= 8': ACAQADAG/4AGABADAKAF/6AG/8/9/7ARAA//ABAXABADAEASAXAR/1/5ABAJATAD
  'my points >= 80': /W/DANAO/5/0AD/VAVAJA1AI/+/9AN/O/1/gA/Ae/I/6AuAcAEA4ABAC/f/RAa+n
  'my points >= 9': /5AJAB////AD/z///9/9AE/2ACAD/+AH/1/7AEAZ/7AB//ASAMAK/5AB/6AKAK/5
  'my points >= 96': /0/zAOAH/z/u/1/7AC/6/+/5/sAK/n/m/3/ZAZAe/g/6/2AdAEAy/2/7/w/YAD/Y
  'my turn': //ATAAABAE/8AL/5AD/5/8/3/3AD/8AZACAJAGAVAG/2/6AZAWAG/4AC/0ABAD/8
  'own distance >= 1': /wBM7iAB+w/fAF/U/N/O/L/7/b9F/UBR/+/k8eAo/t/6/RA7BIAvAC8P79/oAg/9
  'own distance >= 10': AAAOA9AF/7/8AOAC/9ACAF/7/8Ar/8AFABABApAG///+AFARAOAK/8A7/0/9ACAH
  'own distance >= 11': //ALBKAC/3AEAOAA/4/3AA/1AEAy/5AY/+/4ArAT///3/+AcAaAQ/9BJ/5/6AKAJ
  'own distance >= 12': ADAdBZAE/6//AQ/x/v/x/r/6/4Ay/tAh/2/yA1ANADAC/pAfAeAc/4Ba/6/6AP/9
  'own distance >= 13': /5AsBL/8AC/yAJ/5/k/d/g/5/kAU/kAkAE/xAlAPAA/9/cAxAxAf/3BL/5/uAI/+
  'own distance >= 14': ACBABG/3AE/yAI/q/X/R/UAB/S/9/gAu/9/iAaAW/2/9/MA1A0A0/3BE/1/wADAA
  'own distance >= 15': /0BW/aAFAC/hAP/Y+5+7+3///G/F/EA7AF/N/SAe/gAF+4BCBOBB/9/0/1/fAP/3
  'own distance >= 16': /tBg/bAH/9/YAS/R+q+s+g/8+u+8+xBN/3/F/VAz/W/++uBQBVBI/3/w/3/RAY/w
  'own distance >= 2': /xBJ7oAD+7/qAK/P/L/N/J/8/a9E/KBQ/8/f8VAj/nAD/RA3BAAt//8W71/sAY/0
  'own distance >= 20': /oBn/OAB/5/SAH/F+i+t+e/++u+i+mBq/6/F+6Az/WAH+fBOBoBM/5/u/z/FAu/2
  'own distance >= 24': /kBd/SAHAD/TAL+0/A+1+i///B+S/HCG/5/O+yAk/m/++1BNBaAvAE/w/h/WAg/3
  'own distance >= 28': /wA//V/5AC/kAC+8/U/b/M///T+D/fBo/9/Y+vAj/oAH/JA9A6AiAF/4/d/nAU/x
  'own distance >= 3': /9Ar97/2/k/5AL/y/q/u/kAC/v+g/mAwAD/v+NAh/zAA/rArAqAdAC+Z94/1AO/6
  'own distance >= 32': /pA0/q/7/7/sAF/C/c/k/P/7/j94/cBmAB/k+mAh/hAI/IArA1AnAD/t/e/kAe/0
  'own distance >= 4': ABAi/B/3/0/6AK/1/4/3/pAC/u/b/0Ah/2/4/AARAEAC/qAkAfAZ/+/N/C/5AD//
  'own distance >= 40': /1AK/z///z/xAK/e/z/8AC/6AD+1/yArAG/2/MAN/7AK/xAbAYAQ/4/v/yAAAY/n
  'own distance >= 48': /7/r/1ADAHALAB/xAHAMAS/7AH/LAZ/0ACAD/PAX/6/8AcAMACAV/8/1/x/3AQ/y
  'own distance >= 5': /+Af/rAB/+AAAG/9/0///u/4/8/x/xATAD///jAVACAB/0AcAkAU/6/3/i/7AKAD
  'own distance >= 56': /5/LAD/8/5AG/3ALA8AnBO/0Ae/hA0/F/1AJ/lAKADAABGAI/w/7/3AAAJABAJ/t
  'own distance >= 6': ACAY//AEAA/+AC/5/9///6/3/1AG/1AO///2/0AJAHAD/5AdAaAG/3AI/mADAKAB
  'own distance >= 64': /y+t/+AEAGAOACAtBIA0Bv//Av/uBE+sALAt/x/7/0AABJ/x/I/q/1///5AVAO/Y
  'own distance >= 7': AFARAQ//ACACAJ/+/+AA/6/3/1AXADAK///4AOARAL/5/zAbAZAO/5AW/p/6AJAH
  'own distance >= 8': //AMAoAF/9AE//AH/9/8/////+Ae/6AE/+AFAXALAF/3AAARAUAK/+Ai/qAJALAN
  'own distance >= 80': /2+fAD/5/4Ak/kBNCBBfCSAKBkATBf+C/2BA/xAGAH/yCD/P+f/I/7AD/yAn/7/u
  'own distance >= 9': AHAGA0AB/7/+AM/+AB/8///8AEAg/9AL/9/7AjAQAK/7AEARATAJ//Aw/tAHAKAE
  'own score >= 1': /+/6/5/3/9ACAC/7/+ACAD/+AKAFAC/+ADAJ/9Aa/5ABADAOAJAIACADAC/9AB/6
  'own score >= 10': ADAOAMAD/8AD/0AK/8/+/4/7AKABAGAN/2AHAPALALAA/4ANAWAJ/9/7AAADAR//
  'own score >= 11': /1AJ/7AC/2AB/0/3AJAIAH/5/6AB/8AH/zACAKAOACAEAIAaAVAS/3AK/9/9AJAL
  'own score >= 12': AAAAABADABACAAAG/5/8AE/0AAAD/7AL/7ADAGAQ/+AD/7AZAMAFADAJ/5ADAKAC
  'own score >= 13': AAAHAH/////8/8AAAK//AK/3////ABAD/7AOAMAWAGAC/5ALAQACAAAA/6ACAQ//
  'own score >= 14': AAAFAB/8/2AHAIAB/9ABAJ/6APADAD/v/+ACAIAHAE/2ADAPAOALAEAA/5AFAM/1
  'own score >= 15': /8AKAD/+ACAOAAAJ//ADAC/2ADAAAJ/9/0ATAHAQAM/3AEAIAR///1AG/uAHAM/5
  'own score >= 16': AEAH//AD//AIAAAAALAAAJ/+AKAEAP/8AEAHAQAHAE/1ANABAJALAD/2/2ADAPAG
  'own score >= 2': AFAH/6AF/6AG/9/9/5ACAL/6AO/9AE/8/8AJAGATAL//ADAMAOAH/3AEAK/9AEAI
  'own score >= 20': AG/9/vAG//AF/8AIAPAPAM/8AMABAJAJ/7ADAQAH/8ABAFAUAHAQ/+/+/rAEAMAD
  'own score >= 24': ABAH/q/3ABAEAFAJABAFANAG//AIAD/3/6AFAGAVAG/5ADAPAMAX/9/y/qACAM/y
  'own score >= 28': /xAF/n///3/6AJAA/+/5AG/6///6/z/y/2/7ANAX/s//ACAPAUAM/6/w/w/wAK/u
  'own score >= 3': ABAJ/2/7AAAD/y/0/+AGAM/2AHAA//AE/6AEABAYAM/6AEAWAIAB///9ADAEAQAF
  'own score >= 32': /z/vAAAA/+ANAC/9ABAJAOAC/8AFAD/oADAHAOAW/2ADAMACAGAX/2/0/5/8AK/0
  'own score >= 4': /+AC/wAF/4AE/7/7AHAAAK/2AFAGAEAF/7APAFAMAJ/3ATALAEAN/7/4/+AQAG/9
  'own score >= 40': /u/y/u//AJALACACACACAd/6AMAPAI/q/4ADAEAT/2AEASAU/2Ab/+/v//ABAR/v
  'own score >= 48': /v/oAF/6///+/+/4AD//AKAEADAF/+/5AG/2AlAW/q/6//AfAUAh/5/l/p/4AY/h
  'own score >= 5': /7AQAA/9/5AH/6/9AMAIAMADAEAGAKAFABADAAAY/9/5ADAWAKAN/+AC//AJALAC
  'own score >= 56': /s/c/z/9ABALAC/5ASAWAcAF/8AJAQ/Q/9/+AqAb/dAMAgAR/uAkAA/u/9/8AO/f
  'own score >= 6': /+/9/3/2/zAKAE/+AEAAAP/3AJAF/8AH/2ABALAZAE/6/9AZAVAE/3/9AJ/8//AI
  'own score >= 64': /r/m/0/8AB/p/6/5AQ/8ASAAAK/8AE/p///uApAh/Z/9AZAb//Av/4/1/j/nAY/T
  'own score >= 7': /4AFAGAG/2/9/7/9AAAE/9/6////AFAMAEAEADAT/6/1AEAPAMACAE/+AKAJADAH
  'own score >= 8': /7AIAD/+ABAF/zAA///6/7/6AE/+/8AR/1/7AFAb/8/4AHANAPAFAEAA/+AHAN//
  'own score >= 80': /M/DALAHAI/w/w/YAZANA2AKAE/6AS+5/1/wBNAt/B/0AaAZ/zAwAF/8/n/YAW+5
  'own score >= 9': /8ADADAB/5AC/6AJAHAFAC/7//AEADAN/6/7ABANAJ/1//ALAOAGAE/+/1AKALAH
  'own score >= 96': /p/2AH/2AP/1/u/l/3/jAG/5/z/8/o/pAO/YAVAg/MAJ/xApAGAe/z/yAG/lAK/o
  'rival distance >= 1': ACAMAC/5ACAHAJ/9///6AA/4AEALABAWADAIAIATAIAB/2AVARAFAB/5/yAEAK//
  'rival distance >= 10': AGAfAIAB/4/9AL/2/7/5AC/5//AC/2Af/1AHAAANAHAB/7ARAVAMAAAE/zAIACAF
  'rival distance >= 11': AGAGALAD/8AL/3/5ASAXAUAAAYASAN/+/+AQAOAJAN/8AQAMAH///7AF/3APAG//
  'rival distance >= 12': AI/mAWAF/+Ab/7/6AqAfAmADAgAaAr/xACAhALAHAW/3Ao/6/v/p/5ANACAiABAK
  'rival distance >= 13': AV/eAX/8/0Ag/l/5A6A8A6/5AzAnA6/S/+AvAZ/0Ad/3A//p/g/h/7Ac/7Al/7AQ
  'rival distance >= 14': AT+8Ap/5//Ax/s/3BQBRBNABBIArBI/I/2A3Al/vAtAEBQ/j/L/dADAd/0Av/3AX
  'rival distance >= 15': AW+oAi/7/3A9/gACBeBTBk//BfAtBV/D/7BIAh/iAy/7Bl/L+4/A/6Ab/hA+/pAN
  'rival distance >= 16': Ad+VAp/3AAA+/ZAFBuBvB0/3BmAoBr+x/7BUAx/fA5/9B2+++n+/AFAp/pBR/kAS
  'rival distance >= 2': ADAPAK/3/+AD/+///5AF/5/9/4/9ACAc/6AH/+AMAC/3ACAZAVAO/2///0//AH/9
  'rival distance >= 20': Ar+KBY/7/4BL/fAeB8BsCC/6BxBCB5+R/+BeBJ/aBH/3CE+6+Y+zAABL/PBU/dAV
  'rival distance >= 24': Ac+SAf/3/yA7/pAYBnBlB0ABBaArBW+K//BGAs/fAs/5Bw/F+y/I/4AK/CA8/cAG
  'rival distance >= 28': Ac+dAC/8/xA0/aA3BTBEBaABBKAaBM+ZAEA8As/mAq/5Bb/M+y/eAC/z/LAk/pAO
  'rival distance >= 3': AIAX/9ACAC//AK/0AF/8/7/+/4AAAGAd/4AF//AVAI/2AFAYAVAB/4AC/z/+AQAK
  'rival distance >= 32': Af+lAwAD/2Ax/YBTBJA/BZ/9BIAWBN+U/4A+BV/qAm/1Ba/B+2/f/7Ab/MAt/uAd
  'rival distance >= 4': AJASAB/7/4AAAL//AC/7/6/7/6/+AFAb/7/+AIALADABACAWAVAF/8/8/3AHAIAF
  'rival distance >= 40': AN/oB7/9/7AP/qBeAfASAi/3ARBAAX/o/+AZCG/oATABAg/m/h/4/+BR/0AX/wAQ
  'rival distance >= 48': ALAOCnAA/1/+/uBSACAL/4AHAOBZAHAe/0AHCY/2ARAA/0ADAFAF/+CJ/6AK/+AH
  'rival distance >= 5': AHAKAI///3ABAM/9ADAK/9/3AGALAFAY/9AEAJASAEAD/9AYATAO/5/5/2ACAMAD
  'rival distance >= 56': AKAuCp//AHAH/1BE/v/m/U/4/vBR/2BD///5Bx/sANAD/bAJATAF/3Ca/+AP/zAY
  'rival distance >= 6': AHAMAJAB/5AG///5/4ADADABAGABADAQAB//AFAJ///5/5AOAWAN/6AE/6ACALAH
  'rival distance >= 64': AMBNCQAFAF/9/tA5+//P+yAL/VBB/NBsAJ/eBU/zAG/7+6AZA2AMALCFAXAMAKAU
  'rival distance >= 7': AGASAIAE/2AHAE/5/6/4AFAAABAE/4Af/0AFAJAIANAB/9ARAUAH/7/9/3//AGAH
  'rival distance >= 8': AJAYAIAA/yAFAD/4AA/5AFACAEAA/7AZAA/+ACAJAN/+/0AXAPAGABAE/6/+ADAD
  'rival distance >= 80': AFCSA4AL/9/QAI/T99+M9GAB+O/r+NCXAD/MALAYATAF9dBDB5A3AFA6/+/kAHAW
  'rival distance >= 9': /+AZAFAA/0/5AK/5/+/7/7AC/+AD/9AZ/1/+//AL//AA/zAOATAJAC/+/9//AIAC
  'seat +1''s best card in the table''s meld-1: rank >= 1': AI/x/+/7AGAO/4ABAKAYAS/7AY/lAb+1AO//AN/+AC/8AFAE///vAK/8/zAXAB//
  'seat +1''s best card in the table''s meld-1: rank >= 10': AK/5ABAJ/7AMAIAF///4/sAJAG/r/p/3/+AJAA/8ALAO/2AO/6AIALAC/yAJAFAD
  'seat +1''s best card in the table''s meld-1: rank >= 11': //AV/6/5AIAJ/+/1/3/k/v/5/i/+/k/2/y/9/3AI/5AH/9AQARAGABAIAG/vAF/1
  'seat +1''s best card in the table''s meld-1: rank >= 2': AD/qACAL/0AJ/uADAIAHAAALAPADAX+3AEAQAE/yABAHAR/x/w/p/7/0ALAK///6
  'seat +1''s best card in the table''s meld-1: rank >= 3': /9AB/z/+/1/+/zAL/3/2/1AM///8AB/HANAAAG/6/7/9AHADACADAO/6/yAC/3/z
  'seat +1''s best card in the table''s meld-1: rank >= 4': AFACAHAF/7AD/0AIAL/9AHAC/8ABAM/V/yANAIAAAA/8ALAG/1/1AM/+/tAHAB/7
  'seat +1''s best card in the table''s meld-1: rank >= 5': /8/7/v/1ACAK/8ASAMAQ/5/5ACAAAI/a/5/9/+//AGADAV/0/+/6/0/uALANAL/x
  'seat +1''s best card in the table''s meld-1: rank >= 6': /1/0/z/4/2AGAK/5/9/4/+//AA/yAC/d/y//AS/8AF/4/9/6AKABAIAJ/tAEAKAG
  'seat +1''s best card in the table''s meld-1: rank >= 7': AC/1AEAL/2/3AJ/7/sAI/2ACAE///6/w/4AMANAG/5AAAFAFAK///5/3AHAL/4/1
  'seat +1''s best card in the table''s meld-1: rank >= 8': AHAHAJAG/9/1/3AR/5/w/0/4AH/0/w/kAJAA/3ALAOADAC///8AH/y/zAH/3/7/6
  'seat +1''s best card in the table''s meld-1: rank >= 9': /5AI///0/6/6/z/8/6AA/0/8AI/yAC/uAO/5/9AK/4/6AE///2AG/5/v/uAGAPAA
  'seat +1''s best card in the table''s meld-1: suit 1': AGAJ/z/+AO/2/+///4/9/w/6AK/u/9/2ABAB/8AA//AN/1///4//AGAI/uAB/2/w
  'seat +1''s best card in the table''s meld-1: suit 2': AGAFAC/y/9/0/2/x/6AGAMAMAT/4AK/rABAC/+/7/0AKAC/y/7/zAAAHAEACACAN
  'seat +1''s best card in the table''s meld-1: suit 3': /8/p/2/z/0AM/xAWAGATAC/+AUAH/+/q/0AI/8AFAE/2AQAJAJ/qANAL/4AO/9/3
  'seat +1''s best card in the table''s meld-1: suit 4': /9/nAH/8AE/1/1AMAMAGAC/8/9/6/9/Z/4AIAMAAACANAH/6/4AGANAJALACAH/y
  'seat +1''s best card in the table''s meld-2: rank >= 1': AC/5AG/9AJ/+ACACAWALAIAFAV/lAM+o/1ADAK/t//AEAM/4/7/+AE/wAAAU/7AG
  'seat +1''s best card in the table''s meld-2: rank >= 10': AAAD/+AAAAAB//AJAA///3AAAE/+/9/4AAAC/+ABAAAA/8//ABAAAAAA//ACAAAA
  'seat +1''s best card in the table''s meld-2: rank >= 11': ABAH//AAAA////AL/3/7/3AA/4///2/+AA/6//AA/8AA/7ADAIAIAAAAAA/6ACAA
  'seat +1''s best card in the table''s meld-2: rank >= 2': AJ/uAIAFABAG/+ADAE/8AE/1AM/yAG+y/9AV/2/yADADAL/6/3///8AIAFALAN/3
  'seat +1''s best card in the table''s meld-2: rank >= 3': /0/1/0/8AK/6/6/7AHAN/2AEAF/lAB+yAKAB/4/y/3AFAQAH/wAGAF/7/3AE/wAD
  'seat +1''s best card in the table''s meld-2: rank >= 4': /0/8/5AC/7/4/3/2AC/4/y/+/2/1AC/LAFAEABARAGAN//AM/2/0/8ALACAOAI/8
  'seat +1''s best card in the table''s meld-2: rank >= 5': /+ABAE/8AC/5/0ANADAHAJ/7AK/oAP/oAMAB/1///9AN/4AF/9/+//AC/t/0AA/8
  'seat +1''s best card in the table''s meld-2: rank >= 6': /+AL/8AH/0/1AIAM/6AH/pAOAE/xAN/bABAFALAN/3AQAB/6APAO/1AAAB/3AMAG
  'seat +1''s best card in the table''s meld-2: rank >= 7': /t/1/1/2/y/zADAD/uAF/n/3/5/vAG/kAG/8AHAHALAD/2ABAK/8AJ/1AI/8AA/t
  'seat +1''s best card in the table''s meld-2: rank >= 8': AM/5ADAFAGAN/+ACAWAQ/8/7AA/6AE/hAJAI/0/0ANAOACAF/7/2AHACAK/w/3/x
  'seat +1''s best card in the table''s meld-2: rank >= 9': /9AIAG/7AB/3/8/6/1/1/0AJ/tAD/9/i/5/6/vAD/6AF/uAK/z/0//AF/v/6/7AC
  'seat +1''s best card in the table''s meld-2: suit 1': ADAJAIAJANAR/xAPALAOAG/1/1/6///dACAF/3AE/6AHANAIAF/4/y/1/2AF/6/v
  'seat +1''s best card in the table''s meld-2: suit 2': AEAFAI/8/4AKAJ/6AOAGAGAA/5AEAT/WAKAN/+/4AAAG/1/8/2/yAF/4AEADAG/v
  'seat +1''s best card in the table''s meld-2: suit 3': /2/2AG///8AJAOANAG/7AS/5APAGAU/y/8/9AP/9AE/0AB/9/3AAAG/6AJAG/6/3
  'seat +1''s best card in the table''s meld-2: suit 4': /3/jACAK/0AIAB/9ASAFAS/yAEADAR/qAJ/7/4AJAL/+Ah/3/2/sAE/2ABAAAFAC
  'seat +1''s best card in the table''s meld-3: rank >= 1': AA/5/9AI/z/6/5AKAG//AFAFAB/l/9/h/3AJ/6/9AJ/4AG/xAF/z/3AF/+/2/4/+
  'seat +1''s best card in the table''s meld-3: rank >= 2': AH/+AA/4AK/6AEARAGAEAAAJ///1AL/qAQATAK/6/4/3/2/0/3AIAC/3ADAL/7AE
  'seat +1''s best card in the table''s meld-3: rank >= 3': AK/z/9/0/6/7AH/yAMADAG/x/+/xAX/k/7/0/zAE//ANAC/8/4AJAN/+/8/8AF/y
  'seat +1''s best card in the table''s meld-3: rank >= 4': ///5AAAAAAAG/+AHAOAIAOAAAM/9AK/gAAAA/9ABAFAAAQ/5/9//AAAA//AEAB/+
  'seat +1''s best following card in the table''s meld-1: rank >= 1': AE/o/5AO//ADAIARAVAWAiAAAT/2AV+UANALAF/2//AIAY/6/c/4/+/2/xAN/4AC
  'seat +1''s best following card in the table''s meld-1: rank >= 10': /9/2/zAB/3AS/0/8ATAeAB/2ARACAi/IAAAD/+/7AC//Ah///uAJ/2///2/6AH/8
  'seat +1''s best following card in the table''s meld-1: rank >= 2': ///w/x/y/5/+ACAGAVAdAdAIAU/rAh+R/5AI/3AH/7ABAhAC/s/2/1/1AHAO/7AF
  'seat +1''s best following card in the table''s meld-1: rank >= 3': AC/hAI/xAGAH/8/5ANANAZ//AW/wAc+t/2AT/4AK/7ALAM/5/n/4/zAC/u/8/6AE
  'seat +1''s best following card in the table''s meld-1: rank >= 4': AK/9/zACAGAP//AEAUAEACAFAA/zAH+qAK/2ABAK/5/6AF/8/+/4ANAG/zAD/1/1
  'seat +1''s best following card in the table''s meld-1: rank >= 5': AF/6/y/+AEAP/8/8AbAT/6/9/8/nAZ+6AOAA/2AHABAKAM/x/x/x/7/xAG/9/8/4
  'seat +1''s best following card in the table''s meld-1: rank >= 6': AI/1AB/2/y/6AGAIAe/+AWAMAb/5AA+3/zAJAAAAAGAAAO/9/iAE/5AHAJADAJAA
  'seat +1''s best following card in the table''s meld-1: rank >= 7': AQ/l/5AIACALAC/4AIAPAG/0AS/2AV/D/8AN/1ACANACASAB/wAB/2/wAEAS/5AH
  'seat +1''s best following card in the table''s meld-1: rank >= 8': AB/w/4AGAEAM/3AG/7APAM/7ATAHAD+//6ASACAGAEAKAD/w//AEAA/v/zAIALAI
  'seat +1''s best following card in the table''s meld-1: rank >= 9': AB/uAG/3/0AJ/7AAAIAYAL/6AR/yAO/Q/+/7AB/1///0AR/s/7/+AGAEACAEAFAD
  'seat +1''s best following card in the table''s meld-1: suit 1': AB/yAAAAAAAFAAAFAMATAOAAAOAAAR/iAAAK///+AIAAAP/7/0/5AAAAAAAG//AB
  'seat +1''s best following card in the table''s meld-1: suit 2': AF/s/8/7AJAM/0AFAS/7AK/9AG/s/9/v/1/1AL/7/9ABAN///3AEAFAB/xAHAD/+
  'seat +1''s best following card in the table''s meld-1: suit 3': /3/qAF/2AI/3ACACARAIALACAR/rAD/k/2AA/2/1AP/8AQ/s/1/3AH/0/0AVAB/9
  'seat +1''s best following card in the table''s meld-1: suit 4': ALAK/v/y/3AI/5AA/1AA/1/7/6/qAA/0AF/7AJAJ/sAQ/6AFAO/vAF/3AF/zAE/9
  'seat +1''s best following card in the table''s meld-2: rank >= 1': AL/qAG/5/9/9/uALATATARAMAL/pAU+NABALALADAUAGAi/x/r/b/2/7/wAX/7/7
  'seat +1''s best following card in the table''s meld-2: rank >= 10': AB/4//AAAAAEAAAHAJAIAIAAAM/9AO/lAAAJ/+/+AAAAAI/7/2/3AA/+/9AIAAAC
  'seat +1''s best following card in the table''s meld-2: rank >= 2': /5/0ACAO/6AL/6ADAXAWAAAJAi/wAM+rADAb/5/1AHARAM/n/3/q/2///tAdAA/2
  'seat +1''s best following card in the table''s meld-2: rank >= 3': /1/rAB/xAGAM/1/8AHAFAc/4Ad/wAf+Y/9Aa/1/+AUAOAX/3/m/q/3AB/1AD/yAN
  'seat +1''s best following card in the table''s meld-2: rank >= 4': /x/3AD/2/6ACANAHAE/9AL/yAM/9AR+h/yAYAKAFAHAI/7AI/o/xAC/1/6AD/0AA
  'seat +1''s best following card in the table''s meld-2: rank >= 5': AM/oADANADALAL//AAARAIAFAL/5AY+v/6/+AF/6AO//Aa/9/kAFAP/2AOAFAEAB
  'seat +1''s best following card in the table''s meld-2: rank >= 6': AK/9/wABAFAH/yAAAXASAG/1//ADAB++AGAa/zAA/4ACAL/4/0/kACABACAH/7/0
  'seat +1''s best following card in the table''s meld-2: rank >= 7': /7/3AAAC/6AM/1ABARASAYAEAN/9AH+6AFALAHAFAKAIAk/4/x/qAKAK/6AD/wAC
  'seat +1''s best following card in the table''s meld-2: rank >= 8': AB/0/7AFAC/9/6AHATAYAM/0AIAIAX/HAEAMACALAA/2Al/p/q/qAGAFAHAbAHAK
  'seat +1''s best following card in the table''s meld-2: rank >= 9': /6/w/6AI/3/+/9AFAR/4/9/2/6AAAU/b/zAI/7AM/1/0AVAEAE/xANADADALAK/9
  'seat +1''s best following card in the table''s meld-2: suit 1': ADAD/7AHAFAW/zAHARATAA/8/+/uAS/b/6/9/6/0AB/5AA/z/u/7/y/+AGARAKAB
  'seat +1''s best following card in the table''s meld-2: suit 2': ///6AAAAAAABAB//AJAKAQAAAEAAAH/qAAAF/+//ACAAAMAC/6ABAAAAAAAC//AA
  'seat +1''s best following card in the table''s meld-2: suit 3': /7AD//AOAPAGAJ/+AQ/9AXAMAO/+AE/bAIAH/1AA/4AOAV/5/w/yAAAM/v/9AH/z
  'seat +1''s best following card in the table''s meld-2: suit 4': APAHAJ/0/7AK/0ANAO/8/5/7/3AMAI/hAAAD///9AH/0/9/9/4AL/6AGAEAB/7AE
  'seat +1''s best following card in the table''s meld-3: rank >= 1': /0/8/4ACAGAHAD/u/u/r/v/yAD/pAJ/i/7/z/4/yAC/1///1AMABAK/zAC/w/+AI
  'seat +1''s best following card in the table''s meld-3: rank >= 2': //AFAAAAAAAB/+AA/9AD/8AAAD/9AE/hAA//AAABABAA/8ADABAAAAAA//ABAA//
  'seat +1''s best following card in the table''s meld-3: rank >= 3': ACACAAAAAAAC/+AAAEAI/+AAAN/9AH/jAAAIAA/+AFAAAB///8/8AAAA//AEAAAB
  'seat +1''s best following card in the table''s meld-3: rank >= 4': AAADAAAAAA////ABAEAJ//AAAH/9AK/kAAADAAAAACAAAAAEAB//AAAA//ADAAAB
  'seat +1''s points >= 1': ACAM///+/+/9AIAIAGAHAEAD/+///7ACADAIAAAR/8/6/9AJAIARAB/0AB/+AI/+
  'seat +1''s points >= 10': /7/6/8/3///6//ALACALAS/8AH/9/////4AD/5AIAEAFAJAMAIAB/8/9AB//AEAC
  'seat +1''s points >= 11': ABAA/5/8AKACAKAVAGALAUABAF/8AO/+/8ANAAABAO//ATAJAAAE/5/7ADACADAI
  'seat +1''s points >= 12': AJ//AE/+AIAMAAANAKANAY/5AQ/2AP/3/4AG/7ANALAEAYAIABAA/2AD/5AIACAD
  'seat +1''s points >= 13': AEAD/3AA/9/+AAAPACAOAR/5AO/0ALAFABAM/8AX//ADAMAEANAOAD/7AC/9ACAF
  'seat +1''s points >= 14': //AK/6/9ACAD/9ANAPAJAK/9AJ/wANALAA/+/4AP/+/4AFAMAHAE/3/6/8ABAMAC
  'seat +1''s points >= 15': /6AO/+AEAHAB/6AIABAKAFAGAH/mAHAE/+AC/0AZAKAGAIAQAHAOAF/y/8AEATAB
  'seat +1''s points >= 16': /+AT/9AE/8/1/+ANAHAJ/9ACAG/x/9AQ/2/3/6AUAC/+/7AHAOAPAD/vACADANAM
  'seat +1''s points >= 2': AAAEAI/3ALAH/+AFAEADAN//AM/7AAAC/5AFAFAIAH/3AIAIAF//AD/+AHAKAO/5
  'seat +1''s points >= 20': AJAP/3/6AJABAOAP///8AH/7AB/6AIAH/1/9AFAIAB/+//ANAHAGAF///+AHAHAR
  'seat +1''s points >= 24': AOAP/5ACABABADADAF//AKAKAN/9/9ARAC/6/+AHAU/4ANALAJAG/6ACACAGAAAR
  'seat +1''s points >= 28': ANAZ/9ABAE/9APAfADAF/4ADAQ/6AJAM/+AZAHAKAZ/1/5/5AN/+ABAAAAAeADAi
  'seat +1''s points >= 3': AAANAJ/1AEACAD/9AIAD/6AGAGAAACATAB/+/+AK/+//ABAMAPAG/5/0AK/5AE/+
  'seat +1''s points >= 32': AWAlAO/7/6/+AHAJ/w/1/sAG/4AA/1ArAB/7An//AY/8/z/9AO/8/7AFAJAHAAAd
  'seat +1''s points >= 4': /9AMAH/1AKAB/+AD/9AG///+//AI//AK/2AI/6APAFAEAMASATAOADACACAAAL/7
  'seat +1''s points >= 40': AJAaAG/0/3AGANAE/xAA/m/2AC/6ADAk/+AJAUADAc/0/vAIAaAC/3AI/6AW/+Af
  'seat +1''s points >= 48': AbAeABAH/+//AMAc/t///tAFABAKAGAdAAAOAc/yAr/3/y/xAU/7AC/2AFAg/5Am
  'seat +1''s points >= 5': AHAE/+AA/8ACAHAPABAFAG/3AJ/8AA/7/2AFAFANAO/4ADAQAPAN/9/w/8ACABAK
  'seat +1''s points >= 56': AgAx/6/9AAAHAW/+/5/w/e/4AA/yAEAs/1ATASAAArAE/1/+AX/sAJ/+/9Ak//A3
  'seat +1''s points >= 6': /9AL/8/6AA//ACAUACAAAK/2AK/2AHAF/6AG/7AEAOAAAFAIAL/+/+/8AEAMAFAI
  'seat +1''s points >= 64': AiAL/7AJALAOAOAdAIAO/q/3AP/8AKAd/8ARAJ/gBE/0AD/3AA/d/4/4/5Ay/7A+
  'seat +1''s points >= 7': /9AF/8/7ABALAJAMAJALAHABAF/3ABAG/z/8/yAHAB/3AFARAIAIAF/2/4ADAG/+
  'seat +1''s points >= 8': AGABAD/4AIAIAAAKAJAPAO/+ADAHAPAK/9AR/4ALAE//AK/+ABADAB/6/6AMACAA
  'seat +1''s points >= 80': AkAz/sAAAKAEAEAZ/sAK/fABAM/rADBV/2Ap/9/gBBAI/Z/zAG/ZAP/dAQA//0BN
  'seat +1''s points >= 9': AMACABAA/+/9AJASALAGAOAHAH/+ALAE/5AJ/2AOANACAJAFAKAL//AC/4AO/9AG
  'seat +1''s points >= 96': Af/4/yAK/zAbAMAjApAcAC/4Ao/xAbAF/4AbAB/vAq/zAY/a/1/lAK/5//Au/lAR
  'size of my hand >= 1': /3BF7i/5+6/sAJ/L/P/P/D/2/N9G/TBGAA/b8jAi/r/3/SA3BBAjAB8V71/eAa/y
  'size of my hand >= 10': AEAN/n/4//ADAN/h/1ADAGAE/9/6ADAP///5/wAUAF/5/4ARATAC/5/1/3AHAOAG
  'size of my hand >= 2': AAAUAa/7/7ABAAABAB/8/+AD/8AcABAP/1/+ANAK////ACAYAbAK/8AS/z/9AH/9
  'size of my hand >= 3': AI/9BbAE/6ADAKANAK/9AI/9AHBFACAF/3//BFARAJADACATAVAEADBT/1ADAR/8
  'size of my hand >= 4': AJ/4CY/6/4AKAGARAQARATAAARBuAS/uAFAQBoACAH//ASADADAA/9CG/8AQAIAK
  'size of my hand >= 5': AJAE/rAE//AMAQAJAC/9AN/8AG/9AE/9ACAC/xAJAMABAIAMAUAHAF/x/2AAAI/+
  'size of my hand >= 6': AEAB/iAG/+ADAGAJAHABAFAF/9/3AG/0/3AA/0ARACAHADANAHAA/7/v/0/8AK/+
  'size of my hand >= 7': AIAE/jAF//AJAFADAI/9AE/8AH/7AL/1ABAL/sAMABAAAJALAQAA/5/y/8AJACAG
  'size of my hand >= 8': AD/8/gABACALAH/yAFAGAGAA/9/7AFAB/+/9/nAKAM/4AGAJAMAM/8/uAAAEAFAB
  'size of my hand >= 9': AHAA/uACAAADAI/7ADAEAC/3AD/5ADAHACAF/uAIADAAALARAOAD/8/8/7ADAFAC
  'size of seat +1''s hand >= 1': AIAR/9/8/3/8AK/4ABAHAAAA/5AI/4Ac/8AA/+AP/+AD/6AUAUADAF/+/5/8AEAF
  'size of seat +1''s hand >= 10': ABAoAJ/7/5/2/+/l/s/s/tAD/zAN/pA8///uABAPAC/+/rAnArAZ/3AF/5/0ARAE
  'size of seat +1''s hand >= 2': //ASAJ/3/1//AA/+/8AI/5/4AEAGAGAXACABAFAIAD/5/6AMAcAEADAB/xAAAHAK
  'size of seat +1''s hand >= 3': /+AYAF/3/9AC/9/y/7/9/4ACAGAL/3AcAAAHAJARAJ/4/8AVATAQ/8AD/8AEAPAB
  'size of seat +1''s hand >= 4': AIAWAA/7//AAAD/o/6/1/x/8/4AG/5Az/6/3AHAS/7/5/1AVAdAL/8AA/6AGAL/9
  'size of seat +1''s hand >= 5': //AoAJ/9AA/wAI/r/2/z/o/4/2AE/oA4/4/zAAAZ/5/3/pAlAnAX/3AD/5//AU/7
  'size of seat +1''s hand >= 6': AAApAI///7/zAL/j/t/3/t/5/zAM/uA4/9/1AGAP/8///uAiAiAfADAC/2/7AM/7
  'size of seat +1''s hand >= 7': ADArAH/2/6/xAH/k/t/s/u/3/3AF/zA7/6/xACAMAH/9/oAjAnAYAAAD/2/zAKAA
  'size of seat +1''s hand >= 8': AEAjAG/5/4/xAB/m/w/0/m/4/wAM/yAyAB/7//ASAFAC/nAmAiAb/8AD/0/9ANAF
  'size of seat +1''s hand >= 9': ABAqAH/+AA/x/8/j/v/q/sAB/zAK/0A3/0/2ADAP/6AA/rAmAqAc/3AC/z/2AUAF
  'size of the table''s deck >= 1': AAAO/+AAAEADAE/4AA/9/6/7AD/+/6AX/4AEAJAOAD//ADAXAZAQABAC/1AAADAD
  'size of the table''s deck >= 10': /8AL/zAEACAFAK/1AEAC/9/5AD/zAEAf/1/6//AQ/+/6/1APAUAOAF///4/9AKAE
  'size of the table''s deck >= 11': ADAS////AEAEAE/+/8/7/4/8AA/4ABAS/2AC/3AUAH/6ABAZAUAKAEABADAEARAI
  'size of the table''s deck >= 12': AFAT/+AF/8//////ADAA/7AEAJAF//AQAD/9/1AQAK/+/+AaAbAMACADAHADAHAF
  'size of the table''s deck >= 13': AGAP/sAD/4AJADABAEAFAFAEABADAHAPADAF/9AN/5/+AAAXAXAL/3AB//AIAFAA
  'size of the table''s deck >= 14': AGAV/5/5/2ADAI/6/8/9AC///3/5/9Af/6/4/wAQAI/6/5AXAWANAA/3ACAFAI/9
  'size of the table''s deck >= 15': AKAb/u///1/7/9/z/9//AD/6/6/9ABAZ/6AG/5AWAG/2/9AeASAO///7/9//AIAM
  'size of the table''s deck >= 16': AJAU/7AD/2ADAC/5/3ABAB/5AF/4ABAa/+///wAX/4/5/7AWATAR/4/4/3AEAIAC
  'size of the table''s deck >= 2': //AM/9ABAE/6AG/5AD/6AAAA/9///8AU/3/+AJAHABAA/2AMAaACAB/5/6ACAC/7
  'size of the table''s deck >= 20': /4AUAG/5ACAB/6/+/4AB/6/0/8AC/6Aj/9/5AMAP/3/3/0AfAlARAAAI/3AAAE/+
  'size of the table''s deck >= 24': /+Am/8/3AA/1/8/7/5/1/v/2/zAL/3AdAD/5AZAj/9AA/8AaAkAhAD/z/1/0AV/1
  'size of the table''s deck >= 28': /+AfAZ/8/2/1AG/3/r/k/kAC/0Ap/oAc/2/wAlAZAD/6/tAjAgAWAOARAO/rAP/8
  'size of the table''s deck >= 3': /7AN//AC/7AEAB/4/7//ABAE/5ABAEAdADAB/9APAG/7/7ASAYAGAC/1/z/7AIAG
  'size of the table''s deck >= 4': AAAY/8AD/7///+AAAAACABADABACAFAc/2///6AT/+/4ABARAWADAC/8/7AAAHAG
  'size of the table''s deck >= 5': AJATAEAB/6AI///2AE/+/9AAADAF/8Ae/1///9AT///7AEAMAeAK/6/5AEAKADAH
  'size of the table''s deck >= 6': AAAK/4ADADADAH/4AC/6/4ABADADADAe/3ABABAIAD/5/+AWATAJAA/y/8AHAJAA
  'size of the table''s deck >= 7': AGAQAAAE/8AAAG/7AF/8AIACAFAC/7Ah/8AA/4AJAB/6/7AMAWAMAF/7/6AFAJ/9
  'size of the table''s deck >= 8': AMAN/8/3ABAIAE/7/5AHAD/8AHAEAGAfAC///7AHAA/9ADARAPAP/3/+AFADADAC
  'size of the table''s deck >= 9': AFAY//AC/+ADAH/1AD/4ADAFABAD/+AU/9/+AAAJ/+AE/1ARAOAJ/+/9/6AHAEAE
  'size of the table''s discard >= 1': //ASAC/6/3AEAB/9///6AB/2/6AAAAAS/2/8AGAQACAE//AWAWAJ/9///6AGAH/9
  'size of the table''s discard >= 10': /7AR/6AIAM/6/6/2/9/+/z/+ACAFAA/sAA/+AAABAI/1/3AFAL/6/1/+AEAAAP/6
  'size of the table''s discard >= 11': AC/6AA/4AC/+/w/1ACANALAFAGALAK/l/yAK/7/7AP/1AUADAA/4/0ALAJAH/7AB
  'size of the table''s discard >= 12': AGAV/zAKAH/0/2/2/8/7/7AA/yAC/5/0/2/1AKAG/8AB/3AWAbAF/7AEAPACAFAK
  'size of the table''s discard >= 13': /2/8AKAL/9/6AH/vAAAL/6AH///7AD/m/7ACACAFAIAE/6AHAH/+/+AJAMAO/+AK
  'size of the table''s discard >= 14': /5AI/8AMAOAD/9AL/+AH/1/6/5AP/4/n/4/3/z/8AM/3/uAGAgAC/+/0AX/4/4AL
  'size of the table''s discard >= 15': /8AGAT//AAAIAC/7ALAMAJAA/5AN/9/Y/7/6APAI/8///8//AO/9ACAGAFAM/9AR
  'size of the table''s discard >= 16': /yALAZAAANAB/1AC/tAA/0AB/+Ad/1/z/7ADAGAN/1/5/vAKAMAIAJAMAOAG/8/6
  'size of the table''s discard >= 2': AAAKAC/6ABADAFAAAJAN/6AE///9AIAO/0AJAAAJ/+AAAFAVAWAE/9/8/1ABAFAE
  'size of the table''s discard >= 20': /6AkAIALAC/8/7AI/g/2/jAI/3AO/5/7AN/nAhAM///9/wAFAOASADAWAJ/4AC/7
  'size of the table''s discard >= 24': AGALAAAO/9/9AN/5/x/+/4AA/2/4/1AIAF/yAX/8/6/+/9AVAQAK///2AAABAH/2
  'size of the table''s discard >= 28': //AHADAAAA/+ABAA/3/1/4AA/3///3AGAA/0ACAB/5AA/4AFAIALAAAB///3AA//
  'size of the table''s discard >= 3': ACAH/9/7ADAA/7AQAE//ALAA/+/5//AGADAH/0ADAK/9AOAIAPAA/7/xACAMAKAG
  'size of the table''s discard >= 4': AGAU/6/6AEAG/3ACAKAKAJ//AI/yAE/+/3AL/oASAJ/5AEATAPAM/7/sAAAEACAH
  'size of the table''s discard >= 5': AEAL/z/8AC/6/7/0AFAG/8/5AB/jAHAL/7AG/qAKAO/6//AQAHAM/3/m/0//AEAA
  'size of the table''s discard >= 6': AKAI/4AGABARAB/5AKATAOADAO/tAT/5ADAO/nAHAM/9AH/+AN/8/8/6/2AF//AN
  'size of the table''s discard >= 7': /8ABAB/9/7AK/2/pAEAMAK/3AL/0AB/1ACAQ/uAFAP/3AGADAMAB/7/+/0///+AF
  'size of the table''s discard >= 8': ACAL/6AD//AA/0/4/+AC/3AE/+/9/8/x/yAK/vAFAH/+AKAIAQANAEAEACALAAAB
  'size of the table''s discard >= 9': /+AA/8/9ADAF/8/nAF/8AC/2/+/zAA/6/0/8/5AGAN///8APAQAF/2AHAHAFAEAL
  'size of the table''s meld-1 >= 1': /6ArAB/7/5/2/6AY/s/0/sAK/xAN/rAPAJ/1AU/7AHAE/xAMAeAV/1AR/1/oAIAK
  'size of the table''s meld-1 >= 2': /9AuAXAGAAAK//Ad/o/l/v/5/y/2/oAG/z/uAMAR/3/+/6AZAZAP/+AJ/t/2AOAL
  'size of the table''s meld-1 >= 3': /6ApAA///7AKAEAM/u/7/y/9/xAA/sAQAB/9AGAUAG/y/8ACAeARADAQ/y/9/4AH
  'size of the table''s meld-1 >= 4': /7/QAx/3AXAO/6A1BLBHBcAJA/ApBH+8ANAzBM/oAI/5BB/b/X/Q/5A0BgAcAA/y
  'size of the table''s meld-1 >= 5': /7/p/DAE/y/0AI//AcAQAc/yAJ/QAM/t/7/7/KAJAM/3AaAC/q/v/5/P/bAG/4AC
  'size of the table''s meld-2 >= 1': AKAZAM/9/6AI/sAS/n/n/j/4/+AC/r/+/9/2AEAOAD/3/1APAfAU/8AJ/u/o/6AI
  'size of the table''s meld-2 >= 2': /2Ag/9AEAGAI/wAN/6/r/mAC/tAN/pAKAB/9AKAR/4AA/vASAoAXAMAQ/y/+ABAD
  'size of the table''s meld-2 >= 3': ABAhAM/zAKAJAEAQ/2/v/k/5/8/5/1AN/6/w/+AV/9/2/3AaAaAH/7/4/v/9AEAE
  'size of the table''s meld-2 >= 4': AU+2A5/+AJAa/7AlBQBFBiACBIAkBN+r/+BHA//wAU/2BO/j/D/SAOAoBiA0/2AI
  'size of the table''s meld-2 >= 5': /5/w/aAM///6/9AEARAHAQACAK/aAU/3ALAU/ZAJ/8/0AaAI/+/zAP/cAGAP/xAT
  'size of the table''s meld-3 >= 1': APAKAA/1AMAB/7/v/0/6/zAP/4/w/2Ae/6/7ADAS/x/x/1ABAbAR///5AYAHAGAJ
  'size of the table''s meld-3 >= 2': /4AQ/8AM//ACALAG/+AHAF/7AJ/7ADAMAB/4ABAK/8ADAEAMAQARANAHAT/6/xAG
  'size of the table''s meld-3 >= 3': APACAC//AQAJ///7AHAD/2ANAC/t/tATAA/7/8/4/7/yAE/+AYAKAO/4Am/0/0/4
  'size of the table''s meld-3 >= 4': AG/BCLAAABAOAAAVBcBaBlAABFCDBc+xAAA0CX/2AaAABe/d/E/RAABgBZAs/8AF
  'the table''s dealer >= 1': /9AW///9AA/8AFAAAD/9AF////AGAGAT/2ACAJAH///2/3AVARAG/+AD/3AEAOAA
  'the table''s dealer >= 2': /vBGAO/8/7/v/8AK/S/V/WAC/m/w/WBW/1/0ARAS/5AC/LAzAzAQAFAK/5/2AUAC
  'the table''s discard: ace-of-clubs': /wAEAP/8AJAD/3/x/x/r/z/6/sAB/3AIAK/mAOAK/+/zAHAGAAANANAFAK/3/2AH
  'the table''s discard: ace-of-diamonds': /1AIAS/6AM/4/xAB/v/zAA/8/7AT/5Ac/x/4AQ/1AJ/9/sANAMAZADAMAV/9/3/1
  'the table''s discard: ace-of-hearts': /wAHAO/xAA/5/0/////6/4AF/1AGAC/6/x/wAL/7/zAN//AHAF////AKAQ/sAGAA
  'the table''s discard: ace-of-spades': AGALAJALAH/w/9AD/V/c/nAL/eAd/lAfAP/xAPAC/yAI/0ALAXAN/z/9AV/nAG/z
  'the table''s discard: eight-of-clubs': AB/xAD/4///9/8AEAPAIAR/v/8/uAFAA/3/9AB//AMAMAT/+AN///z/xAHAOAOAP
  'the table''s discard: eight-of-diamonds': AF/7/2/1/4/4///6ANABAHACACAQAD/9AKACAC/7AUABAIARAJAFALACAKADAG//
  'the table''s discard: eight-of-hearts': AM/7///zAD/8/1/yAN/2/8AMAP/2AK/vACAF/1/zAL/8/9ACAMAN/3/1/jAAAEAA
  'the table''s discard: eight-of-spades': AKAB/uAHAGACAPABANAJAN/4AI/xAJ/lAK/6AFAKAG/3AJAJACAEAC/jAFASAIAD
  'the table''s discard: five-of-clubs': /7AVAP/1AFAOAIAe/7/+/gAM/oAO/v/3AGADAKAFAD/8/+AOAhAE/6ADAA/3AGAF
  'the table''s discard: five-of-diamonds': ANAIANAK/9/xAIAE/5/o/1/2ADAG/+AYALAFAR//AL/6/9AEATAP/8AF/5/0/yAE
  'the table''s discard: five-of-hearts': AMAhAf/1/2AJAU/q/a/v/w/1/6AA/tAG///tAO/5AK/8/hATALAVAHAIAQACAO/6
  'the table''s discard: five-of-spades': /uAKACAJ/4AHATAI/8/y/y/7AA//AAAKAK/6/9///+ADAAAPAVAI/zAKAF/y/8AQ
  'the table''s discard: four-of-clubs': /4AWAKALAK/uALAK/w/6/oAA/yAE/eAY/4/rAIAI/5AD/uAUAYADAJAOAP/9AH/1
  'the table''s discard: four-of-diamonds': ABAmAG/y/z/oAQ/0/t/n/hAD/tAA/jAa/1/iAPAE/tAN/yAFAeAK/yAQ/6/t/9AF
  'the table''s discard: four-of-hearts': AAAXAZAI/xAB/4AQ/f/r/p/0/zAS/bAMAP/zAdAO/s/4/WAdAMAMAFAGAA/y/9/2
  'the table''s discard: four-of-spades': ANAhAIAO/1/6AY///g/Z/eAB/wAJ/ZAZ/9/6Ab/0/5AB/tAIAYATAJAbAE/vAF/+
  'the table''s discard: jack-of-clubs': AIAK/+/8AH/1/q/l/6AJ/xAMAI/sAE/v/z///1AOANAF//AOAWAB/8AF/3AB/5AD
  'the table''s discard: jack-of-diamonds': AD/7ACAE/z/4/4/d/8ACAL/9AJ/0AE/w/8ANALAOAH/0/8/4AB/w/1AC/2/7/2AB
  'the table''s discard: jack-of-hearts': ALAN/2AFAC/7AB/3/2AFAI/0AC/4AA/5ADAF/zAEACAA/9ALAJAQAG/5AV/6/+AB
  'the table''s discard: jack-of-spades': /3AHAU/3ADAB/5/mACAD///7AF/9///9/z/6AN///+//AG/9ANAGACAN/8/8ACAK
  'the table''s discard: king-of-clubs': ALAfAGAE/6/+/4AWADAF/4AD/1AL/8AI/3/3/2AMACAD/4AVAcAN/1AEAP/2ALAH
  'the table''s discard: king-of-diamonds': ADABASAE/4AC/xASAEAI/4/+AG/8/8/6AC//AEAK//AF/4AQAFAMAFAD/+AQAEAE
  'the table''s discard: king-of-hearts': AAAL//AA/0ADABAaADADAEAM/0ATAEAK/8/9ADAO/7/7AKARASACAF/6AIADAAAR
  'the table''s discard: king-of-spades': AEAQALAH/1/1/zAYABADAE/4AH/oAG/7AH//ADAF/3AGACAVAHAC/7AC/4/6AFAE
  'the table''s discard: nine-of-clubs': AP/9AE/5AH//AF/mAHAQAU/zAM/+AL/zAHAIAA/+ADAEAhAP/6/2AG/5ACACAMAL
  'the table''s discard: nine-of-diamonds': /5AG/n/5/3ALAB/+AFARAL/1AP/p///n/6AO/5ABAP///4APAJ/7AC/7/6/8ALAD
  'the table''s discard: nine-of-hearts': AO/+AG/z/9AP/+/wAIAWAP/+AL/4AB/6AAAQ/s/3AI/5AJAGAG/7ABAC/4/4/5/9
  'the table''s discard: nine-of-spades': AC/8/v/4/4AJ/2/xAGAIAF/5AO/sAQAJ/3AD/4/8/6ANAIAK/4AIAC/3/4AC/3//
  'the table''s discard: queen-of-clubs': ADAEAXADAGAF/0/7ABABALAEAHAB/3/9/+AJAMAYAL/0ADAGAG//AAAY/8//AN/8
  'the table''s discard: queen-of-diamonds': ABAUAJAB/8AE/uAJAA/7AM/8/8AZAKAN/7////AEAK/4AFAUAXAIACAK/+ACABAC
  'the table''s discard: queen-of-hearts': /7AL/7ADAAAFAK/j/8AB///6/9/uAD///4AAABAGAFAI/5AGALADAHAL/4/8AG/+
  'the table''s discard: queen-of-spades': /7AI/+AAADALAH/2AIAM/6/2/z/0/5/0AG/7/6AF/8/7ADAOAQAMAFADABAHAI/+
  'the table''s discard: rank >= 1': AEAKAC//ADAA/+/9ABABAB/9ABAFADAD/7ADADANAE/9//AQANAI/9AJAMAAARAG
  'the table''s discard: rank >= 10': ACAMABAAABAD/1/+ADAEAG/9AF/9AE/0/7AE/0AM///7AEAPANAB//AFACAEANAI
  'the table''s discard: rank >= 11': AGAPAE/9AF/+/2ACAB//AD/+AD/6AE/z/5AE/9AOAI/+ACAOAQAG/8AE/8AEALAL
  'the table''s discard: rank >= 12': AAATAH/+/7AC/7ASAC/+//ABAAAAAE/8/9ABAEAOAB/8ACAQARAJ/7ADADAAAJAI
  'the table''s discard: rank >= 13': AKATAL/8AFAA/+AX/7/8/6ADAE/9/+/9/+/9ABAS/6/7/9AYAYAMACAG/9AEAFAS
  'the table''s discard: rank >= 2': ADALAA/+AE///9/8ABAAAB/+ACAFACAA/7ACABAOAD/+/+AQAOAF/7AEAMAEAOAJ
  'the table''s discard: rank >= 3': AEAK///+AFAB/7/4ABADAD/8ACADAD///6AD/+AOAC/9ABANANAG/9/+AFACAOAG
  'the table''s discard: rank >= 4': ACAHAB//ACAB/9/1ABABAE/+AEAFAD/7/8AB/+APAC/+ABAQALAG/9/6ADABAPAF
  'the table''s discard: rank >= 5': AEAIAA/9ABAE/3/zAEACAD/+ACAEAB/4/8AE/8AOAF/8ADANAKAE/9/8ADACANAI
  'the table''s discard: rank >= 6': AFAF/4/+AAAB/8/vAEAEAF/7AD//AE/2/9AC/9APAF/9ACANALAE/8/6AFAFANAJ
  'the table''s discard: rank >= 7': AGAC/5/+ABAC/1/uADAEAF/9AC/1AG/0/7AF/4AMAF/7AEAOAIAG/+/7ADAFAKAI
  'the table''s discard: rank >= 8': AHADAAAAACAB/v/1ADABAK/8AE/5AB/1/9AE/3AMAG/8AFALALAE/9/5ABAEALAJ
  'the table''s discard: rank >= 9': AGAGAA/9ABAD/0/1AEADAJ/+AD/6AF/3/9AC/7ANAC/+AEALALAC/7ABAHACALAH
  'the table''s discard: seven-of-clubs': /5/+//AHAO/9AF/0/8/8/7/7AB/+AJAA/4/7/z/+ACAF/9AHAI/6/7/4/7/6ADAJ
  'the table''s discard: seven-of-diamonds': AIADAR/3AGAC/1/kAFACAHAHAKAGAD/v/9AAAB/7AIAHAAAA/9/3/+ARANADADAE
  'the table''s discard: seven-of-hearts': /6ACAB/2AKATAE/zAHAJAH/vAM/u/8/oADAK/5ALAHAN/9///7/n/6AB/zACAJAF
  'the table''s discard: seven-of-spades': AGAJACALANAOAR/jAEAJAA/+AD/4/4/2/+/6/7AC/6AEAG/9AIAA/4AF/yAM/2/7
  'the table''s discard: six-of-clubs': AFAYAM/x/9AEAO/7/+AMAG/xAAAc/9AbACAG/xAN///6AM/7AYAHAIAIAM//AJAF
  'the table''s discard: six-of-diamonds': /yAMAY/+AC////AF/2/9AA//AJASAA/4/9AC/7/6AC/3///+/+AQAIAKAGAH/3AB
  'the table''s discard: six-of-hearts': AKAEAE/2AN/9/3/8AJAEABAF/+ALAAAU/4/2AHAHAF/w/9AD/0/9AA///7AE/9/4
  'the table''s discard: six-of-spades': /v/+AP/zAL/4ADADAHAMAG/3AAAWAJ/3AHANANAF/z/1AO/+/3AD/2AT/+AD/+/r
  'the table''s discard: suit 1': AGAaAC/+AK/3AA/4ADAAABAA/9ALAB/6/6AB//AV/8/7ACAXARAN/8ACAJAAANAG
  'the table''s discard: suit 2': AEATAEACAF/8/8/2/6/6///7/7AE/9AB/4//AAAOACAA/6AXAWAH/9AFAO/+AOAF
  'the table''s discard: suit 3': AFATAB/7/9/2/////+/9///8/7AC/7/6AB/+ACAMAAAA/8AQAVAK/4AG/8/8AQAN
  'the table''s discard: suit 4': AAARAC///5AB/7/4//AD///+ADAH//AEAA/8ADAJAFAA//AJAUAF/8/+AQ/7AMAF
  'the table''s discard: ten-of-clubs': /2/9/+AH/6AK/4/nAEABAJADAB/4AC/0/5/9/7ADAL/zADAKAKAD/4AFAEAF/9AI
  'the table''s discard: ten-of-diamonds': AG/2/8/7/+AL/2/lAN/6AR/7AB/mAK/mAFAJ/kAGAP//AFAFAOAC/0/0ACAAAMAA
  'the table''s discard: ten-of-hearts': /z/z/6/3/6AG/1/vAGAFACAFAQAEAI/u/+ANACAPAK//ALABAB/3/8/7/8AAAFAF
  'the table''s discard: ten-of-spades': AFAEAL/9/8AN/7/4AI/9AB/yADAB/6/9/9AA/z/7ACABAEAOAP/9AJAHALAHAKAF
  'the table''s discard: three-of-clubs': /3AhATAN/8/3/3AI/m/d/kAC/2Af/nAT/4/jAE/8/7/1/YAZARAQ/2ARAW/4AA/4
  'the table''s discard: three-of-diamonds': /6AaAP/3/9/+AEAM/n/h/p/8/3Af/xAf/6/4ARAF/6AJ/tAWAcAC/7//AB/t/z/2
  'the table''s discard: three-of-hearts': ADAYAH/2/5/uABAD/g/V/XAG/rAP/kAqAJ/2AkAKAF/4/dAeAPAeAIAFAG/3/8/9
  'the table''s discard: three-of-spades': ACAiAO/2/4/lAGAJ/N/f/i/6/aAM/QAhAA/vAWAI/wAH/PAcAvAUADAIAG/n/5/1
  'the table''s discard: two-of-clubs': /5AQAQ/5AM/4AOAJ/o/4/2AB/tAT/2/5/z/5/9AE/6/7/nAOAbANAB/8AO/p/8/1
  'the table''s discard: two-of-diamonds': /8AZAXAN/+AHABAK/0/h/a/x/oAI/fAT/3/rAMAGAD/5/wANAdAE/3/9AT/oAL/4
  'the table''s discard: two-of-hearts': ADAUAY/4/6AF/8/7/1/r/pAM/x///qAI/x/sAJAD/+/8/pARAdAPAMADAH/7AE/y
  'the table''s discard: two-of-spades': /xARAK/8AN/6AIAH/i/e/fAF/0AL/b/+/0/dAHAH/0/8/qAFAeAj/4/xAO/5AB/8
  'the table''s meld-1: ace-of-clubs': /+AAAEAAAA/+AAAEAAABABAAABAA/9AGAAACALAB//AA//AE/+ABAAADADAAAB/+
  'the table''s meld-1: ace-of-diamonds': AC/6AIAAABAFAAARATASAaAAAPAIAY/zAAAKAL/8AKAAAV/6/1/1AA/8AKAN//AC
  'the table''s meld-1: ace-of-hearts': AS/qAT/3AHAD/7AXAGABAIAL//AeAXAGAHARAO/3AS/3AG/2/tADAGAWAUADAK/8
  'the table''s meld-1: ace-of-spades': /7/3AOAO/7//AGAQAIAIAD/4AC/+AOABAEAVAG/+AM/6AG/y/4AB/yAAAeAKAPAH
  'the table''s meld-1: eight-of-clubs': AEAN/6/+ACAFAH/2AIAGAP//AB/+/3/9/6ABAM///9/0///9AAANAJ/4/x/vAMAN
  'the table''s meld-1: eight-of-diamonds': AAAA/+/+AO/+AFAOAZAVAM/1ARAMAaAC/6ABAA/5AC/5AFAK//AA/0/8/9AA/7AD
  'the table''s meld-1: eight-of-hearts': AP/8AW/4/y/5/2//AbAZAGAOAMAWAX/s/9ATAAAMAV/4AK/w/8/yAMAOAEAH///3
  'the table''s meld-1: eight-of-spades': /4AAAL/0AHAIAA/9/7AMATAC/yAGAD/x/1/6AB/5/w/6/////6/3/x/3AJAIAOAD
  'the table''s meld-1: five-of-clubs': AI/0AGAI//AJAFANAJ/+AN///6/8AG/7ALABADAFALAEAH/5AL/8/2/7ACAF/7/0
  'the table''s meld-1: five-of-diamonds': ALAAAVAIABADABAAAGAZAUAFAUAQAGAD////AMAFAAAGAGAD/8/xAGAC/u/7APAA
  'the table''s meld-1: five-of-hearts': AF//AVAF/0/5AIASAK/7ASALAWANAE/9/1/9/uAJAAAG/0AC/8AGAA/3AJ/8AI/+
  'the table''s meld-1: five-of-spades': /wAI/9ACAP/0AJADAPAQAO/0AF/3//AH////AQAD/1/5AV/+/yAE/8AK/0/5///+
  'the table''s meld-1: four-of-clubs': ALAFAKAB/9AEAAAUAOAIAGAHACAOAD/0/zADAiACAKAM//AF/7/8//AA/7ATAA/2
  'the table''s meld-1: four-of-diamonds': //AD/0/1/w/5ANAJ/6/rACAD/y/+AFAE/4/sABAN/6AD/z/+AAAU/1AGAI/2/4/8
  'the table''s meld-1: four-of-hearts': AJ/+AZ/0/zAO/3APARAEAQANAKASAO/+ALAJABAHAKAK/x/7AF/z/6/+ALAQ/+AI
  'the table''s meld-1: four-of-spades': AAAF/1/1AC/+/1AJ/3AL/3AJ/6AOAG/4AL///6AJAJALAA/zAP/tANAFAJAIAE/z
  'the table''s meld-1: jack-of-diamonds': //ACAAAAAA/8AA/9/////+AAAA////AAAAAB/4//AAAA/8ADAEAAAAAEAD/9AAAD
  'the table''s meld-1: jack-of-hearts': /9AF/9AAAA/9AAADAB/4ADAA/9AB/9/+AA///+AAAAAAACABAF//AA//AC/+AAAA
  'the table''s meld-1: jack-of-spades': /0//AUAOAOAD/wAAAHABAM/yAIAWAR/3/0/+AB/0///9AG/+AGAHANAaAJAGAE/+
  'the table''s meld-1: nine-of-clubs': /7/6AQAE/z/4/0APAQ//ANAIAR//AE/7AJAM/+/u/9AKAK/w/w/yAFAH//AA/0/5
  'the table''s meld-1: nine-of-diamonds': /+ARAGAFAM/6ADADAQAB//AI/5ANAL/+/9/2/4AA/9ADAN/6/9/+/9AM/+ABAM/9
  'the table''s meld-1: nine-of-hearts': /6//AHAG/2/yAF/4/8/4AH/1/7AQ/9/8/3AG/5/3/z/w/wAE/yAM/2AJAPAIAG/1
  'the table''s meld-1: nine-of-spades': AMAAAG/6/9/+/3ALADAG/+/3/1AF/4ALAL/y/6/5/v/6AEAA/4AGAA/4AA/9AH/8
  'the table''s meld-1: queen-of-hearts': //AD/6AAAA/+AA/9AAAAABAA/7AA/+ADAA/7ACAA/+AAAAAEAFAHAAABAC/7AA/7
  'the table''s meld-1: queen-of-spades': //AE/+AAAA/+AAAC/9/+ADAA/5AC/8AAAA/4/9AB/9AAABACAJAHAAAA/8/6AA/8
  'the table''s meld-1: rank >= 1': //AIAI/zACAG/rA7AZALAQ/7AUAKAM/4AHALASAG///8AJ/6ANAI/3AVAbACACAK
  'the table''s meld-1: rank >= 10': //ANACAE/x/2AE/3AQAE/8//AQACAL/2/8/4AHABAJABALALANAS/+/z/4AI/4AQ
  'the table''s meld-1: rank >= 11': /5AIAGAK/9AC/4AO/9AH/9/5AH/5APABACAC/8/8/x/zACAJAJAJAKAN/7ADAF/8
  'the table''s meld-1: rank >= 12': AG/8ATAEABAMAJAKADAAAH/7/6/+AN///6AOAEAPAJADARABAI/+/yAHANAC/3/2
  'the table''s meld-1: rank >= 13': AJADAX/5AIAJAL/8/xALALAJ/5AO///2/z/3///+/t/8/2ABAU/7/8/8/7/4AIAF
  'the table''s meld-1: rank >= 2': AEAWAQ/4AJAO/lAlAO/9/5AKANAB//AH/zAIATAR/2ABAAAMANAT//AWALAK/8AM
  'the table''s meld-1: rank >= 3': AHAaAP/4AK///pAl/+AJAC/0ADAC/3/uAEAG/2ATAEAIAIAUALAV/+AJAc/7/+AJ
  'the table''s meld-1: rank >= 4': /4AN/8AJ/+/+/pAmAHAHAC/9/4/3AK/u/2//AFADADAF/6ATAVAJ/1/6ANADAQAG
  'the table''s meld-1: rank >= 5': AIAS/8AJ/6/2/mAk/+AK/6/4/7/tAD/3AIAC/yADALACAIAMAZAUAAAGAfAE//AP
  'the table''s meld-1: rank >= 6': /7AbAEABAK/y/xAZ/9ACAHABAMACAD/7/2/3AEAAABAEAKAUAIAY/6AEAaAKAMAS
  'the table''s meld-1: rank >= 7': AEAL/0/3AD/7/2AI//AMAIAMAJ/zAL/w/1AE/6ACAAAK/uAUAbAC/0//ABAJAFAB
  'the table''s meld-1: rank >= 8': ADATAE//AH/8/yAB/+/8AHABAR/vAK/yADAK/zAVADADAPAPANAO/y/9AZABAQAQ
  'the table''s meld-1: rank >= 9': AHALAG//AK/2/8ANAQAI/7/5/6AAAB/3/zAEANAEAO/7/4APAQAM/zACAP/wANAU
  'the table''s meld-1: seven-of-clubs': AI/zACAM/y/6/4AMATAIAI/6/7/zAM/8AOAM/8ADAH/7/9AK/8/6ANAB/7AIAK/+
  'the table''s meld-1: seven-of-diamonds': ABAAAP/7/yADANAJ/z/7/7AMABAaALALAD/0AV/4/7/6AAACAQ/z/1AF//AM/2/4
  'the table''s meld-1: seven-of-hearts': AA/3AYAI//AFACAOAB/8AF/2AEAOAM/5//AL/9AN/yAQADAL/zALAHANAC/8/9/4
  'the table''s meld-1: seven-of-spades': AHAEAG/3AK/+/9ADAKAIADANAOAFAEAE/8AMAbAJAHAFAR/2/z/8/1AG/6/4//AD
  'the table''s meld-1: six-of-clubs': /0/8///6/yAOAE/9ADABAOAE/5AEAH///6AEADAEAB/3AKACAL/8/zAJAF/8//AB
  'the table''s meld-1: six-of-diamonds': /8AQAH/8AOAK/x/8AE//AB/5AGAPAA/9AGAKAO/8/4/7AEAKAJAAAO/7/5AJAIAH
  'the table''s meld-1: six-of-hearts': AS/8AHABACAAAKAIARARAR/+AFARAY/t/7AK////AM/xAVAJ/0ALALAIAYACAG/6
  'the table''s meld-1: six-of-spades': /5AEAC/+/4AJ/8AK/4/3/+/5/3AHAR/y/y/3AX/3/6/zAI/8APAL/2APAVADAJ/4
  'the table''s meld-1: suit 1': AJANAkAEAOAK/9ARAbAOAJAAAKAPAK/v/3AJAY/0AA/zALAKAMADAJAPAW/8/uAN
  'the table''s meld-1: suit 2': AGAFANAG/////8AQAUAKAR/4AAALACADAFAIAQANAF/xAB/7AM/5ACADAFAJ/0AK
  'the table''s meld-1: suit 3': AGAG/+ABAQ/+/tAsARAAACAOAJAR///4ABAFAXAG/+ALAIARAIAO/+AAAX/6AJ/+
  'the table''s meld-1: suit 4': /3ABAaAB/7/8/1AWAEAC/9/2/2AU/6/i/zAGAR/9/1ALAJ/+AE/7/4AUAdAC/6AB
  'the table''s meld-1: ten-of-clubs': //ABAAAAAA/+///7////AAAA//ABAEACAAABAFACADAAAC//AA//AA/7//AF//AC
  'the table''s meld-1: ten-of-diamonds': AEAJ/+/wAGAK/6AA/6APADAA/1/s///vAA/1ANAC/7AKAD/zAEANAE/t/2ACAN/z
  'the table''s meld-1: ten-of-hearts': AEACAPAOADARANACASACAP/yAUAQAe/4/1/+AG/2/5AAAK/2///+AO/6AFAM/9AB
  'the table''s meld-1: ten-of-spades': /7AH/8AAAPAA/z/5AL/0/x/2/6/6AE/v/6/0/3/6///yAFAOAQ/8ADAL/3AG/5AG
  'the table''s meld-1: three-of-clubs': /2AGAD/9/4/z/9AXAHAJAHAH/3AKAJAEAIAIAWAN/8AHADAGAQAC/9AU/9/5AM/1
  'the table''s meld-1: three-of-diamonds': ADACAO/1AH/1AIAJARAN/6AJARAb/6/6AJ/4AXAL/y/6AM/8/5/v/+ANAF/9/4AB
  'the table''s meld-1: three-of-hearts': AAAXAa/2AAAJ/8AM/y/zAB/xAJAUAKAR/yACAI/4/1AFAH/4/8AGAIAVAJAJALAE
  'the table''s meld-1: three-of-spades': AF/1AQ/2AJAL/zADAJ/5ACAKADAG/9/1/wAGAC/4AS/0AV/x/3/1//AUARAN/8AQ
  'the table''s meld-1: two-of-clubs': AAACAPAAAAACAAADAKALAKAAAFAUAN/5AAAGAP//ADAAAL/9/+/9AAAN/6ACAB//
  'the table''s meld-1: two-of-diamonds': AA/5AOAAAAACAAAFALALAKAAAJASAN/7AAAMAL//AGAAAN/7/4/1AAAMACAI//AC
  'the table''s meld-1: two-of-hearts': AB/9APAAAAACAAADALAPAMAAAGATAOAEAAAHAN/8AIAAAN/9/5/4AAAJAHAI//AB
  'the table''s meld-1: two-of-spades': /8/6ATAAAAADAAAJAIAJAJAAAIAUAH/8AAAGARAAAAAAAJAD/5/6AAAKAFADABAB
  'the table''s meld-2: ace-of-clubs': AC/5AYAAAAADAAAMAKALAPAAAKAYAK/1AAAEAa/+ACAAAK/8/6/+AAASABAC//AB
  'the table''s meld-2: ace-of-diamonds': AC//ANAAABADAAAJAEACAGAAABAIAF/9AA/9AM//ABAAAFAA//ADAAADAI/9AAAA
  'the table''s meld-2: ace-of-hearts': AE/3AgAAAAADAAAHAOANAWAAANAYAR/2AAAGAd/+AFAAAT/8/4/8AAATAPALAAAE
  'the table''s meld-2: ace-of-spades': AC/6AgAAAAACAAAMAIAKAKAAAHAXAI/3AAAEAd/9//AAAGAD/7/6AAATAIACAAAB
  'the table''s meld-2: eight-of-clubs': AJ/jAV/5/1AFAJ//AbAHAU/zAS//AOAB/3AOAH/yACAMAG/7/3ABAH/9/1AH/3AB
  'the table''s meld-2: eight-of-diamonds': AAAF/8AAAAACAA/9AAAD/4AAAB/+AFADAA///5ACADAAAAACADACAA/1/7/+ABAA
  'the table''s meld-2: eight-of-hearts': AI/5/+/4AA//AGASAP/2/zANAD/zADAH/5/0/x/9AA/2/3/+AJABAIAFAH/0AJ/0
  'the table''s meld-2: eight-of-spades': /0//ASAB/4/1/3AN/4/3AHAK/3/9AJAH/2/7ALAPAGAA/3/4AD/8/5AC/1AGAA/7
  'the table''s meld-2: five-of-clubs': /1ANAG/9AC/7AMAH/1AE//AMAEAKADAC///+AJAF/1AGAD/+AMAP/1AU///xAGAI
  'the table''s meld-2: five-of-diamonds': AA/6/z/x/8ALAPAF/0ABAR/1/4/1/1///7ADAIAH/+AD/1/zAHAGAFAEADAQ/6/3
  'the table''s meld-2: five-of-hearts': AKAJAAAM/+/1/9AF/3AAALAHARAU/9AJAF/9AA/6AKAMAW/3AH/2ADALAE//AE/8
  'the table''s meld-2: five-of-spades': /1AYANAOAI/0/yAS/x/4/6AB/vAH///7AI/2AFAF/5/6/2/5AOAH/6AVAR/0AJ/+
  'the table''s meld-2: four-of-clubs': /yAMAMAC/9AIALAR/6AMAY/0/5AVAKAF/8/1AWAPAA/2ABAB/8AFAA/8AJ/6AQ/2
  'the table''s meld-2: four-of-diamonds': AEAPABAFALAGADAP/+AGAQAO/9AH/6/4AH//AG/5ANACANAH//AM/z/9AL/7AO/1
  'the table''s meld-2: four-of-hearts': AAANAH///8/7AMAHALAA/5AI/2AI/2AI/4/8AI/yAGAJ/9AEAJ/5/4/9AHABAF/6
  'the table''s meld-2: four-of-spades': /4/rAJAG/1AGANABARALAcADAQAPAD/z/5ALAcACAB/yAEAD/4ACAIAKAU/9/vAL
  'the table''s meld-2: jack-of-clubs': //AF/4AAAA//AA/+/6/9ABAA///6/7ADAA/+/4AC/9AA/+ABAEACAA/6///8AA//
  'the table''s meld-2: jack-of-diamonds': //AEAIAAAA//AAAD//ABAAAA/9AH//ADAAADAHAC/9AAABAD/+AAAAAH/4AAAB//
  'the table''s meld-2: jack-of-hearts': AA//ABAAAA//AA/6/8/9AAAAAB/+//AAAA/4AC//AAAAAAAD//AFAA///9/9//AA
  'the table''s meld-2: jack-of-spades': AB/6AJAAAAAAAAAHALAJAHAAAKAPAN/8AAAIAKAA//AAAM/+/6/4AAAI/7AGAAAC
  'the table''s meld-2: nine-of-clubs': /2AEAB/yACAJ/1AE/8/2AHAGAZADAH/rAMAWARANABAN/+/2AD/1/1AF/+/4ALAD
  'the table''s meld-2: nine-of-diamonds': ACACAHAAAAAFAA/6AEAEAGAAAEAAAH/8AAADAA/9AHAAAH/6/+/8AA///1AHAAAE
  'the table''s meld-2: nine-of-hearts': /y/2AC/0/0/3/9/4AG///4/7/1/+AEAF/0ADAGAGAE/5/4AQ//ALAFAJAC/xAP/6
  'the table''s meld-2: nine-of-spades': /4AJ/3/+AOAM/6/nAJAE/6/+/8/8/1/7AH/v/2AEAM/2AEAGAMAR/1/+/r/2/z/9
  'the table''s meld-2: queen-of-spades': AAADADAAAA/+AAAF/+ABAEAA/+/+ABABAA/9ABAC/7AAAAADABAHAAAA/9/9AB/+
  'the table''s meld-2: rank >= 1': AJARAO//ANAL/oAwAKAT///7AGAOAZ/p/4AKAFAKAQAEALAJAOAJAJAVAiACAGAQ
  'the table''s meld-2: rank >= 10': /9AL/4/8/xAI/1ARAPAHAKALAQ/4AD/y/6/2/5AL///4/4/z/+ANAG/7ARALAG/9
  'the table''s meld-2: rank >= 11': AGAP/4/8AC//ADAPAQAH/6AGAMABAR/z/0AFAG/1/8AM/9///6AC/xAG/3/6/3AK
  'the table''s meld-2: rank >= 12': AC//AK/8/2/w/8AM/+AVANAHAEAEAA/9/0/z/9AD/9/8/4AOAMAC/8/5/+AF//AI
  'the table''s meld-2: rank >= 13': /9//AJAAAA////ACADAHAQAAAAAFAMABAAADADAB//AAAAAAAE/7AAAM/1AFAAAA
  'the table''s meld-2: rank >= 2': /6ANAQ/yAVAI/fAuAD/+AF/9AMAKAD/oAGANAHAE/+/5AJAUAOAKAKAIAZAIALAS
  'the table''s meld-2: rank >= 3': /7ASAE/5AG/5/gAiAAAJAHAFAAACAH/p/y/3AQAKAHAAAGALATATAI/+AS/+AGAN
  'the table''s meld-2: rank >= 4': //AO/8/2AD/1/jAfAMANAE/5///yAT/y/3AC/7ARALAEANAYAYAJ/1ATAaAAAEAC
  'the table''s meld-2: rank >= 5': ABAYAD/8/+/+/0AKAJANAKAEAM/wAB/9/2/6AGAP/5AF/6ARALAN/9/9APAAAB/8
  'the table''s meld-2: rank >= 6': ANAOAFAA///+/0AHAQAG/7/4AIABAN/9/7AGAEAJAB/2ALAEAWAN/7ABAW/4AN/0
  'the table''s meld-2: rank >= 7': /4APAM/0AHAL/6AK/6/9AI/2//AC/3AA///+ACAMAC/3ABANASARAD/+AQAMAFAS
  'the table''s meld-2: rank >= 8': /1AP/5/5ALADACAC/4AG/5/7AJAA/////xAG/3/9/9AKAK/9ADAF//AKAE/3ABAH
  'the table''s meld-2: rank >= 9': ANAO/6AM/2AA/1AB/u/+/4/7/yAG/+ABAE/4ADAKAOAD/y/9AIAG/4//AL/yAAAH
  'the table''s meld-2: seven-of-clubs': AKAJABAD/z/7AKAD/5AFAA/4/wAHAJAR/7//AS/3AO/+AHAK/3/6/9AE/2APAMAB
  'the table''s meld-2: seven-of-diamonds': AKAO///5AI/9/z/7AAAC/2AJAJ/8AA//AO/5AQ/0AK/+AK/5APAL/9/uAM/3/6AG
  'the table''s meld-2: seven-of-hearts': /uAAADANAJ/+AJAF///4/6/0AI///xACAI/0/0/1AFAA/9/8AMAKAGAB/xAFACAN
  'the table''s meld-2: seven-of-spades': ALAOAFAMAB//AEADAJ/9ARAIAEAPAJ/nACAHAPAI/9/3AMALANALAE/+AE/2AAAK
  'the table''s meld-2: six-of-clubs': ALAP/tANAM/3/y/3/t/z/t/x/t/r/wAJAG///1/3/7AMAHAGAG/6AM/3/qAAAI/0
  'the table''s meld-2: six-of-diamonds': AHABAKAKAIAAAMAY/9//AN/5/1AUAE/w/5AOAaAGAHABADAHAC/8AGADAHAP/5AM
  'the table''s meld-2: six-of-hearts': /+AEAPABABAL/6AHACALADAL/7AXAX/5/9APAH/+AC/1AJAB/2AI//AMAH/4/1//
  'the table''s meld-2: six-of-spades': ADAKAB/5/zAO/6///9/t/8AC/zALAHAE/z/8AFAKAOAE/2/4APAD/y/8AU/1/z/2
  'the table''s meld-2: suit 1': AFALAX/6AEAQ/+AkAIANAK/4/6AKAT/3AJAHAR/9AC//ALAK/6AKAFAMARAKAUAB
  'the table''s meld-2: suit 2': AFAJANAGAT/9/vAnAZAWAL/9//ATANAD/y//AWAMAFAGAP//ADAO/6AXAZANAA/5
  'the table''s meld-2: suit 3': /5AOAYAKACAG/5ATAB/9AG/zAHAPAL/7AJAGAT/7AC/5AZANAH/+ALAYASAPACAB
  'the table''s meld-2: suit 4': AJADAO/3AB/9/9Ac/9AVAFAL/8AFAH/q/8/+AK/4AR/6AQAGAF/2ACASAUALAC/6
  'the table''s meld-2: ten-of-clubs': /+ADAAAAAAACAA/8/+ABAFAAAC/8AA/8AAAC/9ABABAAAD/9ABACAA/7AEACAAAA
  'the table''s meld-2: ten-of-hearts': AA/9AWAAAA/+AAADADAGAHAAABAUAH/2AAAAAW///8AAAH/+/8ABAAAKAB//AA/+
  'the table''s meld-2: ten-of-spades': ////ABAAAAACAA/xAKAAAMAA//ADAH/9AAACAIAB/+AAAG//////AAAC/4//AA/9
  'the table''s meld-2: three-of-clubs': AEACAHAD/7AK/5AC/6/q/0/2/7AM/vAE/xADAR/yAO/9/9APAE/5AOAHAKAKAEAQ
  'the table''s meld-2: three-of-diamonds': ALAI/9/2/5AF/x/5AGAG/v/3AGAGAEAS/5/9ADAB/yAKAMAQAB/7AL///2/xALAK
  'the table''s meld-2: three-of-hearts': AAAOAE/0AI/9AIAMAYAAAQALAI/7/+/z/4ABAO//AB/wATAEAAAFAMALAVAP/xAE
  'the table''s meld-2: three-of-spades': AQ/+ARAD/6AL/+AYAOAB/3APAQAP/8/9AKAQAX/7AJ/2AQAJAC/1AA/9AP/+/6/2
  'the table''s meld-2: two-of-clubs': /1/5ATAKAB/zAN//AQAO/+ANABABAQ/lAJAFAFAOAHADAHAC/0AO/2AV/4AHAAAF
  'the table''s meld-2: two-of-diamonds': AF/zAHAL/2/z/2/8ABAUAPAL/6AQAWAMAJ//AMABAAADAK/x/7/6ANAGAA/0AAAB
  'the table''s meld-2: two-of-hearts': AE/s/6AC/3/3/8APALATAB/yALAAAG/3//AVAUAH/9/yAc/9/w/////5/u///0/x
  'the table''s meld-2: two-of-spades': /+/+ADANAP/9ACANACANADAOAP/+/5AE/vAMAHAG/8AJ/9AGAF/6/3AQAAAI/4/4
  'the table''s meld-3: five-of-hearts': AAAL/7AAAA//AA/8/y/1/zAA/6/+/2AMAA/3ACAB/+AA/0AFAJAFAA/9/+/9ABAC
  'the table''s meld-3: rank >= 1': /8/1Ah/2ApAV/7AOACAXAbAAAOAhAR/w/1ATAzAJAB/yAI/zAF///9AkBJAN//AR
  'the table''s meld-3: rank >= 10': AB/5AAAA/+//AA/+AFAIAIAAADABAH/1AAAFAIAE/8AAAFAF/8/+AA/6/+ACAA/5
  'the table''s meld-3: rank >= 11': AAAA//AAAAAAABAFACAC/+AAADAAAEABAAACAE//ABAAAGAD///9AAABACAE/+AB
  'the table''s meld-3: rank >= 12': /+AD/8AAAA//AB/9//AA/7AAACAD//ADAAAD/+AAAAAA/+//AB/6AA/9ADAD/+/9
  'the table''s meld-3: rank >= 2': //ASAL/zARAG/yAB/+AKAG/6/+AP/6/1AHAOAQAKAF/7AO/8AFAT/2AHA4AH/6AJ
  'the table''s meld-3: rank >= 3': AF/7AH//Aa/5/v/3AIAKAS/7/+ARAF/9AE/8AO/0AGAJATAGAXAOABAPAZAM/zAN
  'the table''s meld-3: rank >= 4': AKAPAH/zAE/3AFAAAJACAOALALAFAJAEAKALAIAMANAG/8AMAMAW//ADAcAA/4AQ
  'the table''s meld-3: rank >= 5': AGAKAS/2AI/+/4/4ABAFAF/+AEAMAT/uAIAC/8/4AP/4AUADAI/2/+/3AiAE/zAP
  'the table''s meld-3: rank >= 6': /2/9AHAGAQAD/p/3AAAJARABAH/0AJ/1/xAQAKABAN/zAZ/5/6AM/+//APAAAI/+
  'the table''s meld-3: rank >= 7': AQADAB/9AG/+AA/5ATASAGAAAN/7AN/8//AJ/4AD/5ALAP/3/0/4AQ/zATATAIAL
  'the table''s meld-3: rank >= 8': ///9/1AP/8AU/0AGAIAI/9ACAKAAAT/u/5AE/6/8/+/5Aa/1/5/+/3/+AXAU/6/9
  'the table''s meld-3: rank >= 9': AB/u/4/5AF/////5ARAFAH/3/+ANAH/w/xAI/+/7AB/xAQ/yAI/9/7/7AN/8AP/3
  'the table''s meld-3: suit 1': AMAG/8/1ABAC/1ACAA/3AO/1AJANAOACAK/6AWAL/5AAAFAF/+/4AQAQAaAIAEAG
  'the table''s meld-3: suit 2': AKADAM/3AVAGAH/5AEASALAK/9AKAT/xAIADAVAP/2/9AKAPAR/9/zAYAwABAM/0
  'the table''s meld-3: suit 3': ALAGAR/4AFAD/4AAAOAQAS/3ACATAP/lAB/0AgAJAL/1AIAH/8AHABAXAi//AEAF
  'the table''s meld-3: suit 4': ADAIAWALAB/yAGAJAIAPAQ/3AEAhAC/0/xAAAb/1AH/2AX///1AD/8ALApAL/3/+
  'the table''s phase >= 1': AAAOAE/9/6AFAJ/4/1AB/9/6AC/8/7AV/8/9/7APAIAB/5AMAXAG/3///3AEAMAH
  'the table''s phase >= 2': /8Aa/5AB/1/7AF/q/9AE/+AF/7/4/7AX/7AFADAKAJAEADARAiAFAD/4/3ABALAA
  'the table''s phase >= 3': AQ+zAI/5AJAc/5A8BfBsBt/3Bi/6Bi9a/3BC/8/eAkAIBp/E+r/C/9AH/5BOABAL
  'the table''s refusals >= 1': AT/g/2AEACACABAUAwApAiACAT/6Af/S/yAOAN/wAG/7An/w/w///4AAAIAIAB/+
  'the table''s round >= 1': AJAMAHAC/+AEAF/8/9AHAFAAAC/+AEAdACABAJAJAK/3//AVAUAL/4AC/2ALAR/9
  'the table''s round >= 10': AG//ANAFAD/+/3AD/3ADAL/9ACASAPAAAD/5Ag/7/yAGABAN//AK/+///x/3AL/3
  'the table''s round >= 11': ANAGAK///0/4/5/x/7AR/9/3/+ABAC/6/8AIAW/xAUAHABAMABAE/5/8/0AK/zAP
  'the table''s round >= 12': ANAD/y/5//APANAG/1AMAF/5AS/zAIAL/9ALAFAAAMAMALAGAA/0AF/1AEAJ/8AC
  'the table''s round >= 13': ADALAGAKAH/zACAI/0/6AGACAF/w/+/u/6AD/4AGAM//AL/6AC/9/4/5/vAM/2/8
  'the table''s round >= 14': AP/+AGAN/7AQAI/1ADALAU/0AA//AF/2/7AG/7/1AJAPADAJ/1AG/+AHAKAKAIAO
  'the table''s round >= 15': AB/3//AAAAAC/+ABAJAIAJAAAIADAI/4AAAEAK//ACAAAK/7/7/8AA/8//AEAAAB
  'the table''s round >= 16': AA/9//AAAAAA//AEAEADADAAADAAAD/8AAACADAAAAAAADAA/8//AA////ABAAAA
  'the table''s round >= 2': //AL/1AB/9ACAA/zAGABAF/6/7AH/8AK//AB/5ANAC/2ABAZAXAP/6/9/9/8AJ/7
  'the table''s round >= 3': AIAOAE/4AF/9/zAAAB//ACAHAEAO/7AR/9/9/7APAE/5//AMAaAT/9ADAIAAAJ/+
  'the table''s round >= 4': //AXAF/9/4ABAJ/2/8/wAA/4/vAJ/tAV/6AGAPAKAG/7/yAUAbAYADAB/8AGAIAE
  'the table''s round >= 5': /2AUATADABADAJ/0/z/x/u/9/6/8/5AO/+/7APAR//AD/5AcAWAbAAAB/6/6AEAH
  'the table''s round >= 6': ABASAKABAG///6/+///9/5AF/7///1AA/4AEARAWAM///1AVALAX/8AE/2////AI
  'the table''s round >= 7': //AHAb/2/9/+AE/5AC/9AE/5AIAgAM/9/7AIAoAEARAE/5AIAE///3AFADAAAHAJ
  'the table''s round >= 8': ALABAQ/+/5//AA/0/0/3AE/9AMAN/8AE/3ANAb//AO/1AAAGAM/9AHAJ//AIABAT
  'the table''s round >= 9': ACAVAIAEAEAG/2/zADAA/7AG/3ARAA/9/0AEAaAPAH/6//AAAR/7///7/vAA/5AQ
  'the table''s turns-taken >= 1': AW8lAN/x/7BS/wCGECDzEHADDG/6EB8G/6CZAR/NBi/0EZ+N9G94/7AGABB//gAO
  'top of the table''s discard: eight-of-clubs': //ACADAB/0//ALAG/4ANAN/7/+AA/5ABAMACAA/3AEAIAHAI/8/7AG/7/1/2AFAQ
  'top of the table''s discard: eight-of-diamonds': AP/1AA/5ANALAAAI/8ANAIAGAI/5/9AC/w/5/5AJAJ/xAL/7AOABAJ/4ABAI/2/9
  'top of the table''s discard: eight-of-hearts': /1ALAOAJAA/6AHAAAHANAE/7/8/8/9/4///+AF/5/x//ACAHAR/2AMAH/2/wAN/4
  'top of the table''s discard: eight-of-spades': AG/y/0/4/x/+/7///+ACAEAPAK/6/3/1AGAAAHAFAK/9/8//AN/9AO///8AFAG/5
  'top of the table''s discard: five-of-clubs': AHAG/+AI/8AMAFAT/4/u/5ADAEASAC/6AM/7AIAJ/4AL/zAAAIAO///8/xAG/3AO
  'top of the table''s discard: five-of-diamonds': /+AH/1AJAG///4ADAB/7/4AIAE/7/yAW/9AEAEAL/+/5/6//ABAP/0/1/x/+AN/z
  'top of the table''s discard: five-of-hearts': AMALAHAKAM/7/0AH/nAE/1/9/uAN/4AD/1AGABAF/8AE/8AL/9/9/1/7/5AD/+AI
  'top of the table''s discard: five-of-spades': AB/4/9/4/8AKAFAM/9/w/eAP/rAM/tAMAE/5/2AMADAG/p/6AKAG/4/7AG/6/6AC
  'top of the table''s discard: four-of-clubs': /+AP/2ALAF/4/zAF/4/y/x/x/z///uAJ/+/x/8/1AL/9/o/9AOAEAE/sAC/3AO/2
  'top of the table''s discard: four-of-diamonds': /0AOAI/z/4/6ALAM/x/z/g/0/8/7/kAZAN/y//AFAK/y/2ANAGAIAB/w/n/qAI/8
  'top of the table''s discard: four-of-hearts': //AAADANAM/7/+AMAA/uAF/+/0AFAIAIAKADAPANAMAG/3AIAKADAFABAMAK/+/z
  'top of the table''s discard: four-of-spades': /2AEACAH/+AN/4AO/t/1/0/1/9ADAAAD/6/vAGAEABAA/kATAdAI/1/3/8AAADAK
  'top of the table''s discard: jack-of-clubs': /0/5///7/1AA/7/zAZASARALAFABAT/2/7AB/9AG////AWAM/7/1AP/4AFAR/6AB
  'top of the table''s discard: jack-of-diamonds': AG/0/8AFAE/7/t/tALAZAJ/8AA/vAf/9/+AQ/2AMAP/4AZ/3/8/0/3AEALAMAD/1
  'top of the table''s discard: jack-of-hearts': ABAQAO/z/2AA/6AH/7///6/4/2/+AD/zAA/9AOAEAG//AO/zAK/4AM/w/6AKAL/8
  'top of the table''s discard: jack-of-spades': AH/sAGAC/4AQ/+/3AEAaAIAGAIAKACAAAHAFAK/1AGAEAQ/0/u/+/3AQ/7AL/1AB
  'top of the table''s discard: king-of-clubs': /3/s/6/7/7AL/7AFATARAK/0AW/7AT/2/0AG/8APAL/+AKAN/7AEALACAAAKALAG
  'top of the table''s discard: king-of-diamonds': AE/yAN/4AFABABAEAXAQAK/4AF/xAE/y/8AUAJ/5AQACAH/2///5AA/9APAE/1/4
  'top of the table''s discard: king-of-hearts': /7AF/o/9AHAA/6ACAP/+AB/2AGABABAEAAAK/mAD/0AFADAFAO/0AM/8/9/8/7AG
  'top of the table''s discard: king-of-spades': /6AQ/y/6/8AO/yAL/+AGAM//AK//AF/y/y/4/7/8AYAO/6AE/1/4AIAGAQ/+/9/+
  'top of the table''s discard: nine-of-clubs': AG/6/4/5AK/9/3AGAHANASAI/+/oALAE/8AI/x/zAC/3ALAOAH/uAHAH/z/+/3AC
  'top of the table''s discard: nine-of-diamonds': /7/4/8/1/+AFACAEAYATAL/8APABAG/jAFAS/+AIAPAHAP/o/0/3/6/9AQANAAAB
  'top of the table''s discard: nine-of-hearts': /2/0ADAGAD/8AQAAAKABAEAAAK/1ABAF/1AG/4AI/5/z/5AHABABABAIAFADAJAF
  'top of the table''s discard: nine-of-spades': /9AO/5AN/xAQ/z/uAQACAZACAO/7AU/6AL/9/2AA/9/zAR/6//AF/xAG/7ATAFAK
  'top of the table''s discard: queen-of-clubs': AGABAI/9AN/5AI/5AA/9//ALAC/wAL/0ABAF/2AGAO/z/+ALAFAEAL/zAM/8AH/5
  'top of the table''s discard: queen-of-diamonds': /q/5/pAAABAEAL/w/5AJ/6AIAM/3AFAKAJAJ/0AAAD/w/yAI/4ACAG/w/tAI/+/9
  'top of the table''s discard: queen-of-hearts': /yAH/9/6AN/1/0/x/1/+///6AM/3AJ/vAHAP/6AD/8/7ABAI/9/1ANAJ/zANAD/8
  'top of the table''s discard: queen-of-spades': /3/vARANAA/2ALAC/+/8/2AEAA/8AK/0AM/4/yAB/3/8AOAH///y/2AKAPAP/5AS
  'top of the table''s discard: rank >= 1': ADAOAAABAB/9AH///6ACAAAA/7ADAEAW/1/8/7AIAJAEACARASAGADAA/1AIAK//
  'top of the table''s discard: rank >= 10': AL/m/9ADABAIAG/AAbALAmAHAT/dAV/6/2AM/dAHAQAJAb/4/yAA///7AKAa////
  'top of the table''s discard: rank >= 11': /7/k/zAEADAG/9/gAbASAk/9AU/qAc/m/6AU/kAEAG/5AWAI/1/2/+/uABAMAHAC
  'top of the table''s discard: rank >= 12': AK/s/tAJ/4/7AK/xAMAPAAAAAA/sAS/1/zAH/t/7AM/9AGAD/3AS/8/6/5ABAK//
  'top of the table''s discard: rank >= 13': AJ/2/t/8AD/5AMAR/3AKASAFAT//AQ/7AB/+AF/9AVAIACAC/zAPAL/zAK/2/+AI
  'top of the table''s discard: rank >= 2': /6AO/1/5/z/7/7/7/2AB/6/3AC/3ABAW/2/3/zAOADAB/8AdATAR/7/4/x/9ARAH
  'top of the table''s discard: rank >= 3': ABAa/xAB/9/5AG/v/+AA/8AD/3/p/5AQ/+AA/tAQ/+/6AAAVAaARAB/3/Z/6AEAD
  'top of the table''s discard: rank >= 4': AFAb/9AF/3///8/p/8AFAFAE///zABAX/+AD/vAK/8AFACASAUAT/4AB/kACAGAD
  'top of the table''s discard: rank >= 5': /+AIAKAFAD/+AG/sAFAHAF//AS/zANAL/5AC/xARAFACAFAIAPAAADAN/zAEAI/8
  'top of the table''s discard: rank >= 6': AJ/3AF/6/7ANAI/LAXAOAU/7AL/rAJAQ/5AS/vALAAAEAPAHAN/7/5AMADAIADAF
  'top of the table''s discard: rank >= 7': /9/x/3AC/6AXAH+9AZATAW/+Aa/UAZ/+/+AQ/8AKAM/5AbAE/+/7/2ACAEAS/8AC
  'top of the table''s discard: rank >= 8': ///nACAC/+AP///CAYAQASAEAM/YAS/4ACAN/jAEAOAHAUAG//AJAEAH/7AO/6/z
  'top of the table''s discard: rank >= 9': /+/tAD/6AGAO/9+6AZAXAZAFAJ/ZAOAA/7AO/XAOAOAAATAMAG/2AFAN/8AQ/9//
  'top of the table''s discard: seven-of-clubs': AO/uAA/xAI/8AKAOAQAQAQ/zAK/0AD/0/4AQ/3ALAFAFAD///7AQAMAPAF/8ADAL
  'top of the table''s discard: seven-of-diamonds': AMADAD//AJ/z/5///z/5/0AI/x/0//AF/7/zAFAC/0///vATABAQAA/0/tAD/6/6
  'top of the table''s discard: seven-of-hearts': /v/7Ac/4/1/xAD/+AD/5/7AIACAOAG/1/9ABAAAPAOADAF/4AJAIAMAS/5AAAE/1
  'top of the table''s discard: seven-of-spades': AC/+/3AN/3/9AMAE/6/y/yAB/uABAHAU/y/+AI///2AIACALAHAJAB/0AG//AF/0
  'top of the table''s discard: six-of-clubs': AMANAQ/2AGANAAAQ/xAN/1/3AL/9/9ATAO/zAN/5/1AEABALAZ/+/zATAG/xAF/6
  'top of the table''s discard: six-of-diamonds': /y/2ADALAG/2AAAU/7/+ADAKAEAIAKAGAGAPAN/2AH/7AIAJAFACAKAD/3AGAM/1
  'top of the table''s discard: six-of-hearts': /3/y/wAK/7AFADADAK/+AB/0/2/6AIAP/2AKACAF/u/1AEAB/7//AO/y/2/0/zAH
  'top of the table''s discard: six-of-spades': /0/5/8/0/y//AAAC/5/6/sAHADAR/xAI/+AB/p/9/4ADAAAAAJAB/8/4AP///1AD
  'top of the table''s discard: suit 1': /8APAH//AG/wAB/1AB/x/5AJ/7///yANAL/2AHAGAAAL/8AXAeAJAF/zAQ/3AEAF
  'top of the table''s discard: suit 2': AFAI/5/2/7ADAHAFAF/9//AC/8/5AJAS/3/1ADAG/8AD/2AXAKAQAFAD/2/+AIAK
  'top of the table''s discard: suit 3': AEARAe/6/3/+ADAB/8AIACALAF/8/6AE/y/+AH/+AEAIAJAEAYAJAL/+/yAJ/7/7
  'top of the table''s discard: suit 4': /5APAD/2AB/xAH/9AG/8/z/4/7ATAAAFAB/9AGAJ/2/3AFAJASABAC/8AJ/zAIAN
  'top of the table''s discard: ten-of-clubs': /9AEAI/y/2AJAA/oAU/8AJAH/y/2AIAD/5AA/+/5AJ/2ACAC/9/6/9AKAIABAEAH
  'top of the table''s discard: ten-of-diamonds': /5AE/3/6/yAHAE/k/z/8AC/0/6/pAY/6/5AM/qAP/8AFAHATAP/3AOAA/vAA//AM
  'top of the table''s discard: ten-of-hearts': AC/+/1/zAG/z/u/tAJAQABAIAI/nAH/1/3AM/rAKAHAAAZ/5AMAEAH/9AJAQ/8AJ
  'top of the table''s discard: ten-of-spades': /9/0AWAFAEADAE/+AMALAW/xAM/wALABAEAN/zALAFAEAb/z/nAM/7AGAOAM/9/z
  'top of the table''s discard: three-of-clubs': /+AV/4AAAA/+/+AD/h/m/fAA/u/7/nAUAA/2//AA/9AA/eAMATAHAA/5/9/8ACAA
  'top of the table''s discard: three-of-diamonds': ABAQ//AAAAAB//AJ/3/3/2AA/2AD/4/9AA/1/3AA/9AA/zAIARAIAA/7AB/7AAAC
  'top of the table''s discard: three-of-hearts': AAAFAHAAAA/7AAAHACAEACAAAEAJAEAFAA/8AGAEABAAABABABACAAAD/3ACAAAB
  'top of the table''s discard: two-of-clubs': AAAO/0AAAA/9ABAD/s/u/uAA/0AC/wAFAA/3/+AC/9AA/tAKAPAKAA/3///yAAAC
  'top of the table''s discard: two-of-diamonds': /9AC/+AAAAAAAAAB/9ABABAA/9ABAB/+AA/7AAAC/8AA/9AJAFAGAA/6///4AD/+
  'top of the table''s discard: two-of-spades': //AKAAAAAA/+AAAH/4/4/0AA/1///3AFAA/4ABAC//AA/2ADAIAFAA/6AE/6ABAB
  'top of the table''s meld-1: rank >= 1': AGAvAKAJ/2/y/zAY/w/o/4/7/3/7/7AK/2/w/+AP/2/z/0AUAkAT/8AMAA/3AE//
  'top of the table''s meld-1: rank >= 10': AQ/vAV/0AH/+AEALALAYAJAPARAJAI/9/xAZAUAB//AAAD/u/w/p//AJ/5ABANAN
  'top of the table''s meld-1: rank >= 11': /0/5APAOAC/x/8/5/+AHADAOACAF/7/3/x/1AY/0ANAB/8/3/9/3/x/+/8AP/z/z
  'top of the table''s meld-1: rank >= 12': ABALAKAAAAADAA/+ADAH/8AAABAKAFAAAAABAI//AAAAAAACAIACAAADACAAAAAC
  'top of the table''s meld-1: rank >= 2': /1Am//AMAFAD/yAX/u/k/l/2/t/2/oAOADAA/9AN/5/1/6AZAkADAJAR/r/xAF/7
  'top of the table''s meld-1: rank >= 3': ADAPADAI/3AIAGAM/9/y/9AB/1AP/+AV/9AFAS//ACAAAPAHAOAD/6/+/1AE/6/6
  'top of the table''s meld-1: rank >= 4': ALAHAH/4AFAKADAi/5AJAF/2/+AL/7/6AK/9///2AI/3AN/5/8ABABATAF/8AJAQ
  'top of the table''s meld-1: rank >= 5': /+APASAJABAQ/3APAN/3ARAI/4AH/3/9/0ADAAAFAIAAAQAIAJAXABAFAD/6/8/+
  'top of the table''s meld-1: rank >= 6': ACAG/5AJ/9ANAIAC/0/9/4//ADADAH/7AAAK/0ADAP/7AA/+AB/6ABAH//AJAGAJ
  'top of the table''s meld-1: rank >= 7': //AI///zAGAO/0/8AEASAPAKAQ/2/9ADAAAEALAHAOAKABALAMACACAQAAAOABAG
  'top of the table''s meld-1: rank >= 8': /3/1AD/1AAAKAD//AeACAEAGAS/5Aa/4/4ALAX/8AQ/+AN/7AOAPAAAK/pARAA/5
  'top of the table''s meld-1: rank >= 9': AI/7AL/7//AMAEAJAL//APAAALAEAB/nAAAHAS/0AOAFAEAHAM/8ALAJADAI/+AP
  'top of the table''s meld-1: suit 1': AHAQAO/1AO/6/5/7AC/8/1AK//ADAA/6AD/2AI/7/3/8AJ/4AVAF/5AF///o/1AD
  'top of the table''s meld-1: suit 2': ABAUAW/8AM/5AAAQ/1AGABAOADAF/w//ACABAVAGAF/6///2AQ/6AOAEAA/y/5/z
  'top of the table''s meld-1: suit 3': /7/+AH//AMAL/zAC/n/4/1AE/1/4/qABAK/3/6/3/5/0/7/7ACAD/6AA/5AE/2AD
  'top of the table''s meld-1: suit 4': AEAX/4AC/2/8/9AG/+/6/t/2AFAJAEAS/7AJAQAJAE/y/2AKATAJABAJAJAI/8AB
  'top of the table''s meld-2: rank >= 1': AIAsAQAB/+/2ADAc/p/1/mAB/6AE/s/6/9/qAMAM/7AD/kAUAYAYAM/6///t/4/2
  'top of the table''s meld-2: rank >= 10': AK/6/+/y/9AGAH////AW/9///7/9AJAJAG/+AOAL/7/7AEAK/0/+/6///xAKACAA
  'top of the table''s meld-2: rank >= 11': AAAFAEAAAA/9//ACACAC/+AAAAAFAE/6AA//AIAA/9AA/9AEAEADAAAF/6//ABAC
  'top of the table''s meld-2: rank >= 12': ACAA//AAAA/+AAABAB/+//AA/+/+AB//AA/+ACAA/8AA/5AAABADAAAE/7/7AAAC
  'top of the table''s meld-2: rank >= 2': ACAWAA/w/y/6/7AS/4/9/qAM/r/7/7AF/z/pAMATAK/8/7AWAPAZAF/5/4/+AJ/7
  'top of the table''s meld-2: rank >= 3': AKAP///9AAAIAJAWAJAA/s/yAE/1AG/y/y/3AN//AG/6AFACAOASAMABARAC/zAD
  'top of the table''s meld-2: rank >= 4': /+ALAIAK/4AL/9ANADAeAHAKAMABAG/+/2AVAQ/5ADAJAZ//AL/+/8AJ/8AI/yAI
  'top of the table''s meld-2: rank >= 5': APAT///zAG/+AEAYADANAH/z/9/0/5ANAGAI/zAFAA/5AOAJ///7//ABAIAGASAL
  'top of the table''s meld-2: rank >= 6': ATAC/3/zAKAG/+AIAL///9AKARAD/6/3AFAQ/8AKAO//AJAD///3/9AIALATAJAQ
  'top of the table''s meld-2: rank >= 7': /1AQACAMAK/7AKAEAOAVAQAPAR/3AEAC/xAU/qAMAV/4AFAL/9AJAOAP/r/+AIAK
  'top of the table''s meld-2: rank >= 8': AI/qANAM/2AI/0ATAVAOAB/7AZAIAfADAD/5/4/7/9/7ALAFAE/3AFADACAU/4AN
  'top of the table''s meld-2: rank >= 9': /1/1AS/+AG/3/+ADAVAdAOAGAYAQAQ///9AHALAL/6ABAI///7/+/1/6/+ANAMAD
  'top of the table''s meld-2: suit 1': //AZAS/xAP/x/zAI/v/1AFAF//AH/6/8/+AJAM/3/+AEAJABAKACAKAEAAAEAHAO
  'top of the table''s meld-2: suit 2': AAAZAIAHAE/uAL/9AC/v/vAM/r/9/3/7/wAC/5AO/2AB/r/8APARAFAKAE/w/4AB
  'top of the table''s meld-2: suit 3': ALAUAIAJAG/8AH/0/+/1AFAFAHAMABABAN/5ATAQ/8AB/2/9//ARAJAIAEAC/4AC
  'top of the table''s meld-2: suit 4': /0AKAQAMAD/4ACAL/8AOAE/7/8AUAAAEAA/5ACAAAIAKAEABAFAJAGAX/1/5/8AJ
  'top of the table''s meld-3: rank >= 1': AJAB///8/+ADAK/5AB/8/8/xAJAA/4AWAEAKAL/8AEAC/wAVAQAUAK/+AaAD/3//
  'top of the table''s meld-3: rank >= 2': AGAe/wAL/5/3/7AG/+/r//AO/1/8ADAGAJ/7AI/4/6AAAEAQAZAcAQAEAD/3AAAH
  'top of the table''s meld-3: rank >= 3': /6AO/y/3/9/5AC//AF/9/yAEAA/4/0/5AD/0/tAPAL/2/uAEAZAQ/yAB/7//ABAI
  'top of the table''s meld-3: rank >= 4': ACAT/p/5AHAE///w/t/w/4/3AB/o/oAN/9/w/m/7/uAM/sASAJAa/3/i/8/1AH/z
  'top of the table''s meld-3: rank >= 5': /wAI/1/3ANAE/8/z/n/7/7AP/p/w/9AH/+AD/nAWAB/7/3AOAMAO/1/0AB/5/2/3
  'top of the table''s meld-3: rank >= 6': /3AR/zAE/+/7AC/4/+/n/kAP/2/kAAAO/+/s/+/6/+/4/u//ABAOAA/9/4/u/7/5
  'top of the table''s meld-3: rank >= 7': AB/9/lAOAPAAAD/6/3///7AA/7AA/+/7///3/8APALAH/1/5AOAUAE/n/8ADAJAA
  'top of the table''s meld-3: rank >= 8': /+AO/pAAAB/7AA///0/1/1AA/4/o/2ANAA/3/mAF/6AA/yADANAJAA/x/8/6AA/+
  'top of the table''s meld-3: suit 1': AA/3AA/3ABAD/6/+AJAOAF/3AQAPAUAH/6AAAOAJAAALAWADACANAI/8AOAKAG/3
  'top of the table''s meld-3: suit 2': AIAM/v/2/7AHAIAB/4/4/9AAAGAD/3/+/3AAAG/9AG/w/sAFAC/6/2ARAX/7/3AE
  'top of the table''s meld-3: suit 3': ABAE/+AAAA//AB//ADACAIAAAA/8ABADAA/+AE/+ABAAAFAGAEADAAAAAJ/7/+AC
  'top of the table''s meld-3: suit 4': /+AL//AAAB/5//AD/8/3/yAA/9/+//ACAA/8ABAF/6AA/8AGANAIAA/8AM/3AB/8
  'turn >= 1': ADAS/+/2/3ADAJ/2/2/7AF/4AEAL/8AcAD/+AIAU/+AC/8AaAQAP/9/8/4AGARAF
  'turn >= 10': AAAKABABAF///8AEALAHAFAF//APABAVAC/5AGAJAC/3ACAUAOAMADAB/3AGADAJ
  'turn >= 11': /+AIAB/6AEAJAAABABAAAD/3AEAC/5AGAAAHAKAOAI/2ACASARAP/8/8ABAAAQAG
  'turn >= 112': AH/3AF/0AKAB/+ABAJAEAQ/zAAANAP/4/3AMABAMAC/5AGADAAAK/0AI/0AFAB/8
  'turn >= 12': ADAI/8ABAD/8ABAB///8/9/4////ACAL/8/+AEALAHADAGAMARAF/4/1/7AHAJAI
  'turn >= 128': AEARARAI//AE/6/n/4AC/5/2/+/5/0/8//AE/6/9AAAI/2AWARAQ///9AAAEAIAG
  'turn >= 13': ACALAC/+/9ABAE/0AEAH/2AFAEAAAAAJ/+AH/+AVAHAF/6ANAMAM/+/2AA/8AM/9
  'turn >= 14': AIAM/8///8/5/9/8AC/6/7/8/9AIAEAE/0/3ACAL/9/7ADATANAE/6AE/4ACAJ/+
  'turn >= 15': ABAMAK//AAAB/1/2AH/7/+/7AEANADAR/3//ABAPAA/6AEAVASAI/8AA/8AIAO/8
  'turn >= 16': AHAKAOAA/+AF/8/8/+AG/9/5/9AB//AC/4/+//AIAD/6AAAPAQALAE//ADABAK/8
  'turn >= 160': ALAK///1/1/9AE/2/3/+/x/z/+/+AEAF/8AO/9AIAa/x/9ATAJAK/3/8//AF/1AS
  'turn >= 192': /8AD/uALAIAI/6AAAFAbAP/5AHAfAZAAAMAWABAM//AI/9/0AA//AKAH/oAbAGAV
  'turn >= 2': AEAW///+/+ACAL/1/4/6AD/7//AM/5AW/1AEAFAK/8AE/+ARAdALAF/6/6/8AOAG
  'turn >= 20': AEAHAL/2///+/7/5/3AA/1AE/5AK/3AK/7/9AHAV///+AEAXAQAFAA/8/7/6ARAD
  'turn >= 224': /4/4/6AG/4AHAH/yAQAFAR//AMAGAN/3/3AAAH/1AKAHATAF/6AA///4/oAHAF/y
  'turn >= 24': /9AK/4/2/5/6/+//AC//AAAG/5AG/9ABABAEAJAMAHAB/6AVAOAG/2/6AEABAK/+
  'turn >= 256': /0ACAA/y/0/8/+/tAKAKAO/xAK/8/4/3AEAN/2/3AFAMAQAM/6AN/1//ABAB/7AG
  'turn >= 28': /+ANAA/8AA/6AA/+/8/6AAAAAEAH//AG/0AEALAW/4ACAHATAMAR/+/+ABACADAG
  'turn >= 3': AHAR/7AD/5/9/8/zAE/8AD/+ADAE/9AU/2////AJAE/8/8APAYAOAA/3/5//ANAH
  'turn >= 32': /6AT/7/6AB/2AG//ACAE/8AC/5AR/7AH/2/8AIALAEABAEAUAeAG/9AHAG/9ARAI
  'turn >= 4': AIALAFAA/9AAAAAE/9AJ/9AAAGAHAFAX/9AE//AKAE/2AEAUASACAB/7/x/9ACAF
  'turn >= 40': AAAR/6///8/7/8AH/1ACAFAK/9AJABAL/0/3ABAWAD/4AAAcAaAS/9/6ABAEATAL
  'turn >= 48': ANAWAPAC//ACAGAGABAEABAJ/6ARAEAP/7/+AOAWAA/3/4AaAZAVAAAH///+AMAH
  'turn >= 5': AAAU/7///9AAAAAA/2AD/8/7/7AHAAAR/5///6ARAJAEAAAUAWAF/9AC/1AFAQAE
  'turn >= 56': ACAN/9AA/9AAAMANADAE///7AGAIANADADAEAOAOAC/3/+AVANAN/7/9AIADAJ/8
  'turn >= 6': AHAKAD/3/4AJAD/+AGAHAA/4/9AP/6AX/4/+AAAS/8/9AFAYAXAE/9AD/6AHADAB
  'turn >= 64': AJAKAAACAFAF/+AJAAAC/+AF/0ABAAAO/9/9AMAWAD/4/3AYAaAKAG/8AN/8ABAF
  'turn >= 7': ABAO/2AC/9AG/+AB/+/8/9AB/7AQABAG/8/+AFAJ/+/8/9ARAaAE/+/7/9/+AFAJ
  'turn >= 8': //ASAA//AAAF/+//AI/7AHACAEAE/+AMAA/9//AO/7/5/7AaARAEAA/8/9AJAR/9
  'turn >= 80': AAAbAJ/4/1/4AK/0/2/2AAAH/3AN/xAJ/6/0AOAS/+/+/3AVASATAGAQAKABARAG
  'turn >= 9': AJAM/3/+/9AD/+AIAB/7/6AB/8AE/8AO/9AHACAIAGAFAFASAWAJAE/9/5/9ACAL
  'turn >= 96': AFAJAEABAC/7AA/4AA/2/8AD/wAE/y/9ACADAbAQAK/7/1ASAUAJADAIAH/+AJAA
