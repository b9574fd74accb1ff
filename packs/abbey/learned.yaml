# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '784e2dc4f524e385'
seed: 0
rounds: 16
games: 3306
distance: 2
score: 0
checksum: 2401914978
weights:
  '(chance)': +U97+k+pBO+t81+L/U+FCcDO+D+89e9P/S9eB+A09cBlBeBF/MDOAR9X8v8xAD9q
  '(gain)': AW/CBr/cAQAW9+BPCqClC+C5B5B3DA/H9jBgCA/3A8+6Ct/V+s+nBUAgCIBdACAo
  '(hint)': 8vAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /9AE///6ALADAM/4//AIAMAR/+/5AOAAAEAF/5AI/6AHAPAI/6AN/8AGABABACAI
  'I am player 1': AFAG/5/7AA/6AN/9/0AOAPAFAJAHAIAGACAD/7AI/5AFADADAAAEACAOAEAEABAF
  'I am player 2': AGAD///8AKANAE/5/+ADAKAIAH/7/+AEAF///5/9/2APAFAK/wAS/5/6ADAKAE/6
  'always': AGAB/5/5AF//AIAFAFAIAKAPAC/3AAAGAIALAEAB/4ANALAG/7AR/9AKABAEABAL
  'any discard: abbot': /4AEAH/vAGAG/1AEAC/7AKAP/6/+/3/4/+AB/+AEADACAEAE/zAK///+AC/7AA/9
  'any discard: almoner': AD/8ADAH/9AJAB/6AG/9AHAAAEAAAJ/8AIAH/8//AI/8/8/9AKAE/2AAAD/7AH/+
  'any discard: bellringer': AFAI/9AJAJ/6AAAJ/8/8AJ///6/5ALADAJAA/9/5/3AG/+ACAB////AFAFAJAEAC
  'any discard: cellarer': AKAC/3/6AE/5AK/8AEAG/9/7/8AJAMAHAG//AGABAI/+/2AGAAAE/6AHAB/7//AO
  'any discard: gardener': /5AHACAHAKAE/+/5/8AF//AEABAI/9AG/9AJ/8//ABAJADAGAOALAGAIADAEAD/5
  'any discard: novice': AJ/7AEAHAE/zAI/4AE/+AFAGAFAHAAAIAC/5AGADAGACAKAGAJAEADAE/8AHAAAD
  'any discard: pilgrim': /6AD//AKADAEAHAHAEAGAQAHAHAAAF/9AB/7/8AK/+AMAMAKACAMAJAE/9AA/2AB
  'any discard: prior': AC///8/+/5/7ANAF//AAAG/7AKAKACALAD/+/6AE/7/7AGAH//AD//AIAHAAAAAM
  'any discard: scribe': /5AA/4AJALAD/+AA/4AJAB/+AJACAC/6AH///6AJAFAEACAE//AS/6AH///7/8AK
  'any discard: value >= 1': ACAE/+AGAF/3AAAAAGADAEAJADAEAEABABAB/8AH/7AIAIAGAEAH//ADACAA//AC
  'any discard: value >= 2': ACAD/+ADAH/6AA//AFAEADAJACABACAEAFAA/8AG/7AHAFAGAFAI/8AAADAD/+AB
  'any discard: value >= 3': ABAEABAEAC/8AC/+AFACADAHADABACABABAF/9AE/8AGACAHAHAG//ABABACAAAG
  'any discard: value >= 4': ABAC//AAAE/4ACAA//ADAEAIABAFADAE/+AD/9AE/+AEAIAGAEAF/7AGABAB/9AB
  'any discard: value >= 5': AEAC/+ABAC/9AFABAEAFAFAIACACADABADAF//AD/7AJAFAFAEAJ/6ACACAAABAG
  'any discard: value >= 6': AGAB/+AEAIAAAA/9ACAFAFAGAA//AFABAAAG/9AEAAAIAEAJACAK//AGAC//ADAC
  'any discard: value >= 7': ACABAB/9AH/9AF/9AF/8ABAJABADACAB/+///+AE/8ALADAI//AD/7ACABAF/7AB
  'any discard: value >= 8': ADAC///zAB/5/+/8//AFAJABAD/+AFAB/6AB/7AF/6AGADAA/6AG//AE/9AF/8AA
  'any discard: value >= 9': /5/8AB/6AD/9ADAC/7/9AMAPAG/+ABAB/9/6AFAK/7AJAFAP/4AKAB/3/5/3AF/7
  'lead in distance <= -1': +7+6AB/RBB/S+1AG/L+/BRBb/K/d+w+0/V/H/7A2/xBCBJBO/aBR/9+0+//D/3/B
  'lead in distance <= -2': /I++/5/WBO/c+/AD/b/JBmBi/D/N/D+t/L+6ABAy/8A6BTA1/nBV/3/B+6+2AF+v
  'lead in distance <= -3': /L+5AJ/2BK/t+2AG/k/EBQBv/R/r+y+u/n+x/+At/1BDBOA5/jBkAO+++u/A/8/D
  'lead in distance <= -4': +8/D/7/4Ax/w+tAG/j/LBsB3++/h/A/D/r/I/2A2AKBBBTA//qBs/z+3+5+4AE/L
  'lead in distance <= -5': /P/JAG/0A3/8+0AB/y+1BVB7/L/l+5+6/X/G/0Al/yA4BPAr/vBr/3/B+1+w/8/I
  'lead in distance <= -6': /D+9AG/7BCAF+bAF/g+2BaBs/H/k+r+9/X+r/+AtABA4BJAp/vBlAL+2+j+vAD+1
  'lead in distance <= -7': /S/D/8ADAq/8+yAJ/0/VBOBZ/I/u/G/H/m+8/xAQANAlA1Ae/6BWAM/A+r+5AB/S
  'lead in distance >= 1': BHBLAHA3+8AqA+AAA4BI+4+7BAA0BHBJAwA9/6/KAA/T+7/EAt+4/0BDBDBB/9BF
  'lead in distance >= 10': ANAPAAAG/3ACAWAAAEAP/w/qAPAHASATAFASAA/7AA/z/z/4AC/qAAASAWAWAAAQ
  'lead in distance >= 2': A7A8AGAs+6ArBO/8A1BD/A+/A7A+BRBMAuBDAE/T/5/N/J/DAj+wAEA9BQBM/4BP
  'lead in distance >= 3': BHA6AAA0/NApBT/8AnBI/F+tBEA0BLBHAwBNAK/RAA/U/I/IAZ/AAEBBBRBG/5BD
  'lead in distance >= 4': BJBF/6Aq/RAeBf/6AwBI+5+iBDA2BMBDAzA/AJ/e/3/O/G/LAa+zACBDBYBUAJBM
  'lead in distance >= 5': A+BC/+Aq/QAWBbAKAeBD/I+xA/AxBDBLAsA/AK/a/2/e/N/WAL+5/+BGBIBK/8BA
  'lead in distance >= 6': A2BJ/2AH/PAKBY/+AaBD/G+1A8AgBTA/AYA//8/t/z/U/d/lAT+4/1BFBfBO/+BL
  'lead in distance >= 7': A9A5AMAL/XAVBe/xAbA/+/+gBGAlBZBeAVBX/7/t/6/X/G/ZAL+i/zBaBTBT/8BR
  'lead in distance >= 8': AzBIADAT/kAbBSAPATA3+t+eA2AWBNBaAOBW/1/tAK/H/W/eAZ+e/yBXBNBVAEA5
  'lead in distance >= 9': AoAwAAAS/jAMBEAAAQAu/J+7AvAYA5A9ATA6AA/sAA/b/d/nAM+7AAA8BGBFAAA2
  'my board: abbot': ABAE/9ACAOAE///7AD/4AYAa/+AMAC/3AAABAEAL/9/+AYAVAEAbAB/2/8/7/+AF
  'my board: almoner': /8ACALAK/3/z/8ABAD/6ALACANANAEAC//AJ/2ABAF///5AHAEAH/5ACAD/6/4AD
  'my board: bellringer': ABAC/6/y/7/2AR/2AGADAE/8ABAAALAH/9AB/+ACACAEAF/9AG/+AJASAJAD/2AN
  'my board: cellarer': ARAQ/5ACAHACAM/4ACAT/9AIACAFADAF//AJAE/z/2/x//ADAI/2ABARAGAIAAAQ
  'my board: gardener': AEAA/8//AJAAALAIACAHAHAJAB/+AOAG/4AB/0/8AFARANAD/3//AHAKAEALAAAA
  'my board: novice': /1/sAE/6Ab/6/vALAA/sAbAl/w/w/7/x/0/w/9AN/4AgAWAT/7Ad/3/0/4/xAI/5
  'my board: pilgrim': /4/y/7/3AI/2/3AD/w/7AUAg/9/+/4/3/w/sAHAHAAAjANAL/1AbAC/6/6/qAB/6
  'my board: prior': ADAV/6AKAC/0AYAGAJAOAB/8AUACACAEAEAZ/6AC/9/4/0/8AN/9/6AUAQACAIAO
  'my board: scribe': /9/7/9/4AAAF/1AG/5AAASAX/7/6/1/3AJAC/3ALAG/+ATABADAR/0/9/yAI/4/+
  'my board: value >= 1': AFAG//ADALABAJ//AFAFAJALAJAHAIAIADAI/7AK/5ALAJAKAEAM/6AGAFAH/9AK
  'my board: value >= 2': AFAH///+AI/+AI/7AGAFAFALAHAGAIAHAFAE/6AH//ALAGAGAHAI/9AGAKAD//AG
  'my board: value >= 3': ADAIACAGAF/6AG/9AEAGAJANAGACAIAKABAG/7AB/7ALAHAJABAL/4AGAGAH/7AG
  'my board: value >= 4': AGABAAAKAH/4AE//ADACANAOACAGAGADACAB/6AJ//ALAMAJAHAK/9ADAFAH/9AE
  'my board: value >= 5': ADAA/8ADAM/1////AA/+ANARAEAE/+ACABAE/9AM/4AJALAIADAL/+AFACADABAA
  'my board: value >= 6': AGAE/8AAAH/zALADAGAHAHASAEAJABAE/+AE/+AB/+AFALAF//AJ/9ADAIAE/5AC
  'my board: value >= 7': ABAEABAFAI/+ABAA///7AMALADAEAEABAJAG/5/9////ARAO/+ALABABAAAK/+AB
  'my board: value >= 8': /9/+//AKAM/+ANAEAMAHAHAEAOAKAFADAGAG/3/5ACADANABAFAMAAAD//AOAAAN
  'my board: value >= 9': /8/5/+/0AI/////6/4AHAQAb/0/8/7/6/9/4/4AAAGABAUAQACAN///+ABAGAD/0
  'my discard: abbot': /5AC/3/0/+/5///+/+/+ABAN/+AH/3/+AH//AI/9AHAIAFAF/8AJ/3AH/7/2AEAI
  'my discard: almoner': AIAG//AIAJ/+ACAE/6/9ALAHAJAE/8ABAB/5/7AEAEAA/9AEAJAOAF/+/2/4/1AE
  'my discard: bellringer': AGAMAF/8/8/9AS/4APAM/xAEAPAJAJATAMACAA/1/7AA/5//AA/7/6AAAX/+/+AF
  'my discard: cellarer': ADAC/+AI/7/9//ADAEADABABAEAH//AAAHAJAD/8AC/1/+/4AC/7AB/6AAAOABAT
  'my discard: gardener': AHAAACAM/3/6APAJABAI/9/5ALAHAE/7/+AHAJAHAJ/6/5AFAJAL///+/+AN/6AL
  'my discard: novice': /v/4/6ACAM/i/7/2/q/yAYAS/n/x/o/7/7/tAAAC/5AXAQAQ/5AY/+/w/0/n/2/2
  'my discard: pilgrim': AM///3AI/5ACAI/5/+AF/6/6/8/6AFADALADALAB/0AI/8AJ/5AN/4AL/4AB/+AF
  'my discard: prior': AFAA/2/9/8ACAH/2/3/6AEAGAGAE/3AB/3/0ADADAFAJ/7AH/5AT/4ABAD/9AI/3
  'my discard: scribe': /8AC/+AO/6/8AB/9ANAB/5ACAI//AA//AM/9ABAA/0AFAKAIAD/6/+/+AJAHALAK
  'my discard: value >= 1': AHAD/8ACAC/yAH/+AFAGAFAJADAFACAHABAC/7AH/5AMADAIABAEAEAEAH/9/8AF
  'my discard: value >= 2': AEAH/9AH/+/4AJABAGAIAAAGABADAEADAHAI//AG/5AD//ABAAAIACADAFAAABAH
  'my discard: value >= 3': ACAEADACAG/8AE/9ACAEADAFAGADACADAAACACAAAAACAEAEABADADAIAHADABAB
  'my discard: value >= 4': AEAJACAFAB/9////AAAHAGAKADAHAIAIABAG/9AC/6AKAHACAAAI/8ABABAD/9AD
  'my discard: value >= 5': AAAFAAAGAK/6AEAF/7/9AEALAHAEADAE/8/8/5AJ/6AKACACADAEADACAD/+/+/8
  'my discard: value >= 6': AE/+/8/+ACAEAF/5AB/+AHAG/8AD/+AG/7AD/8AG/8AK//ADAIAF/8AEAF/8AAAG
  'my discard: value >= 7': /5/////7ACAEAB/5AA/7ABAKAD/8AA//ABAAAFAMADABAGAG/+AC/6/7ADAE/6AD
  'my discard: value >= 8': /7/4AH/uAF/8/4AG/7/2ACAR/3AE/6/7AB/+AEAEAGAMAFAD/3ARAF/9/2AC/6/4
  'my discard: value >= 9': AG/3AB/x/6/6/5/7AB/7/+APACAJ/z/6ACABAJAKAJACADADAAAAAKADAAACAA/9
  'my hand: abbot': /k/h/5//AbAT/ZAN/n/eAmA//Q/K/h/c/p/aANAc/3AmAWAV/bAs/7/b/S/XAE/Z
  'my hand: almoner': AWAT/2AC/3/0AYABAMAS/s/8AYAUAXAZAHAPAF/vADAA/4/uAK/6AJANAPAOAIAG
  'my hand: bellringer': /n/4AE/zASAM/o/y/s/nAjAT/8/p/6/l/5/8/3AIAKATAWAO/yAT/7/1/t/o/1AA
  'my hand: cellarer': ABAB/3/yAAAF/9/2/8/6AKAV/7/9/9AJAL///5AA/5AHAEADABAX/+/0ADAEAKAC
  'my hand: gardener': /w/tAM/wAWAJ/r/8/t/tAXAQ/4/2/v/qAH/+AIAE/5AFASAR/0AVAK/4/3/8AI/5
  'my hand: novice': AGAG/6AH/7//AQ/2AHAF/x/xAQAIAVAQAHAE/6/uAA/t/9/vAP/3AIAFAVAJ/9AV
  'my hand: pilgrim': /6AB/8/xABAE/8/7AI/9AOAMAIALADAIAL/5AL/+/6//AEAD/8AWAK/6/6AH/8/+
  'my hand: prior': AVACAFAV/5ADAY/4ARAHAC/1AYAWASAY/+AD//AAAFAE/1/8AS/wAJAYAWAOALAB
  'my hand: scribe': AJ/+AJ/2AIABAOAFAHAB/4AKALACAMAGAIAH/3ADAC/9/8ACAD/4AEAJAQ/+//AF
  'my hand: value >= 1': AEAJ/9/3AHAKAJ//ABAEAQASAA/3ADAFAFAC/8AG/4ALAKAL/2ASAEAIAKAJABAH
  'my hand: value >= 2': AE///7/4AQAQAB/+////ARAW/8/rAAACAGAD/9AKAAANAKAL/uASAC/9AEAE//AF
  'my hand: value >= 3': ADAA/9/wATAOAFABACACASAP/7/1AKAGADAK/9AK/5AKAPAM/uAV/7AGACAI//AC
  'my hand: value >= 4': AKALAF/7AIAHAG/8AEAOAJALAJ/+AIAIAIANAA///6AMAIAJ/4AO/+AMAQANACAN
  'my hand: value >= 5': ALAG/8/1AC//AO/7AHALAJAIAK/8ANAEAHAM/+ADADABAMAI/5AQ/6AHARAK/5AL
  'my hand: value >= 6': ADAN/5ABAKAIAJABAAAPAJAEAIAEAOANAMAP/5AK/3AK/9///+AFAGARAEAQAEAN
  'my hand: value >= 7': AD///3/6AUAZAD/3/6ABAPAM/y/uAF/5AF/8AJAF/9AFAVAL/qANAC/9/9/0/+/5
  'my hand: value >= 8': /4/3/5/9AOAa/sAB/5/2AeAq/t/t/8AA/v/v/4AI/3AQAeAX/2Ag/9/t/8/v/8/t
  'my hand: value >= 9': /t/nAL/9AcAj/rAH/i/YAzAy/d/S/d/s/8/eAKAPAMAdAiAU/wA1AN/i/X/dAA/a
  'my turn': ASAX/8ARAAADAi//AVAP/x/vAPAQAVAcASAfACAAAA/2/2/+AP/w/5AfAVAT/4AP
  'own distance >= 1': AH//AGABANACAIACACAHATAOAJACAAADADAK/8AOABAGANAI/4AHACAL//ADAF/+
  'own distance >= 10': /J+9/z/vAeAG+yAI/t/JBcBW/V/s+y+4/f+5AMArANAxAnA4ACBT/1+z+6+o/z/N
  'own distance >= 2': /b/d/4/tAr/5/W/2/q/bAuA2/Y/t/b/f/t/j//Ak/8AmAoAn/tA6AG/k/X/q///n
  'own distance >= 3': /b/YAB/cAz/6/a/4/m/XAyA3/a/b/c/b/o/W/4Al//AeAyAx/hA2/9/O/P/nAB/h
  'own distance >= 4': /M/YAE/gA6/o/S/6/f/VBBBM/U/b/J/T/b/X/2ArAFAjA0A5/dBKAJ/V/F/TAF/V
  'own distance >= 5': /Y/JAA/RA8/m/JAC/l/VA9A+/O/X/V/T/r/Y/7AnAHAqA0A3/YBK/8/V/E/O/9/T
  'own distance >= 6': /U/U/9/ZA9/p+/AB/i/UBABI/D/R/S/F/d/D/8Aj/7ApAyA1/aBP/5/J/V/ZAJ/Q
  'own distance >= 7': /W/LAH/XA2/T+0/+/V/EBJBc+8/S+/+6/i++ALAwAGA3BEA7/pBJ/8/E+3/G///B
  'own distance >= 8': /X/M///3A8/q/C/6/j/EBRBb/B/W/N/M/m/P/4AlAFBHBAA4/1BgAH+/+6/EAO/S
  'own distance >= 9': /a/J/6/9A//z+x/0/s/SBPBx/B/k+++8/o/I/6An/zA/A1A3/3BkAO/O+z+z/7+3
  'rise before slot 2 of my board <= -1': /r/+AE/oAJ/xACAC/2/vAcAK/9ABAA/s/wABAMAIAAAFABAZ/qAUAD/x/x/v/4/6
  'rise before slot 2 of my board <= -2': AO/8AF/8AFAFAI/5/0AFAJAUACADAJ/5/8/0AG/4AL/0APAF/rAYAO/6AK/6AGAD
  'rise before slot 2 of my board <= -3': AFAC/9/yAH/x/8/6AFAOAI/9//AMACALAM/+AA/tAC/8AKAFAHAIAAAO/8AU/zAI
  'rise before slot 2 of my board <= -4': AHACAB/p/7/1AHAKAH/9ASAZADAA/+/9AOAJ/7AEAK///+AI/5Aa/+/8AB///1AB
  'rise before slot 2 of my board >= 1': /w/x/+//AF/7/wAI/2/+AVALAA/9///5/0/xAEAGAAAcASAV/2AY/7/9/+/wAG/9
  'rise before slot 2 of my board >= 2': ARAC/3/7AKAHAS/9//AI/6AJARAVAQAW/7AL/5/8AC/8/5AEADAG/+ATAMAS/8AV
  'rise before slot 2 of my board >= 3': AEAD/0/0AIADABABAG/7AVAVAFAJ/8/2/7AEABABAL/6AHAK/7AH/3//ABAD/2AC
  'rise before slot 2 of my board >= 4': AE/3AB/2AEABAJ/7AL/9AMABALAM/+AEAIAJAH/6AFAD/8AUAAAVAH/8/9AN/3/+
  'rise before slot 2 of seat +1''s board <= -1': APAI/5AF/8ALAPALAAAK/4/+ALAAAUAGAMANAI/5/zAN/6/5AD/y/1ALAMAS/3AG
  'rise before slot 2 of seat +1''s board <= -2': AHABAB/5//ABANAA/9ADAHAA/6/rAKAE/7/1/2//AMAMAEAC/vAAAE/7AMAB/7/7
  'rise before slot 2 of seat +1''s board <= -3': AEAF/1/6/7/t/5/0/0/8AN/9/1/xAC/y/2AF/6AN/+AIAIAQ/qADAC/3AE/x/8AH
  'rise before slot 2 of seat +1''s board <= -4': AQABAKAC/9/7AD/8/vAKAF/1AQ/9AP/7ADAB/yAI/yAD/7/6/1/4/2AAAGAI/9AD
  'rise before slot 2 of seat +1''s board >= 1': AbAfAAAF/5ANAq/9AYAn/z/xAlAoAeAkAgAxAG/sAA/Y/p/vAT/yAEAlAlAx//Au
  'rise before slot 2 of seat +1''s board >= 2': /0/t/9AFAcAE/kAA/6/zAWAo/7/6/5/4/4/x/5AP/8AWAPAMADAbAE/l/0/1/7/m
  'rise before slot 2 of seat +1''s board >= 3': ADAB/0AB/+AE/8/8AC/9AF/2AH/yAMADABAL/3ALABAF/6APAHADAF/6/+ADAI/4
  'rise before slot 2 of seat +1''s board >= 4': /yAHAL/3ANAQ/9/7AE/uAUADAF/vAB/uACAG/9AN/7AaAHAM/yACAJAC///v/z//
  'rise before slot 3 of my board <= -1': /yAC/5ALAN/0/7/zACADAQAQ/4AJ/4ACAEAA/zACAKAIALAHAEATAG///3///8AJ
  'rise before slot 3 of my board <= -2': ANANAGADAC/4ARAA/+AGACAIAIALAF/7AH//ADABAB/7/2AH/6APAL/8AOAG/2//
  'rise before slot 3 of my board <= -3': APAGAB/3AN/yAJAMAPAJALAOAAAIASARAPAZAO/8/9/x/8/6/2AMACAAANAX/7AO
  'rise before slot 3 of my board <= -4': AJ/4/+/1AB/xAB/zAF/4ANAA/0/9AK/+/5/y/1AH/6AI//AF/7AaAN/7/+/8AE/0
  'rise before slot 3 of my board >= 1': /1/pAH/2Ab/+/yAF/4/1AbAh/u/4/q/0/u/p/1AIAHAiASAX/8AXAI/m/y/jAH/o
  'rise before slot 3 of my board >= 2': AVAL/9/9ACAJAIAF/+AU/y/wATACAUAMAFAFAF/0/5/o/4/9AM/4AAAHAJASADAG
  'rise before slot 3 of my board >= 3': /4/6AIAA//AIALACAA/2ALAGAEALAMAGAA/6AM/+AC/0/+AD/5AOAF/9AJAK/6/7
  'rise before slot 3 of my board >= 4': AKALAL//AH/+AN/5AMAIADAGAN/5AHAI/4ADAJ/x/6/+ABADANALAD/9ANAP/8AK
  'rise before slot 3 of seat +1''s board <= -1': /2/3/0AM/5AD/+ABACAI///7/5/7APAA/3ADAK/7ABAM/2AGAH/2/0/8/8AAAL/9
  'rise before slot 3 of seat +1''s board <= -2': /9///0/2AGAF/0/2/vAD/+AO/xAB/6/1AF/0//AMAEAVAA/6AI/9ALAFAG/7AC/t
  'rise before slot 3 of seat +1''s board <= -3': AA/yAK/2AKAJ/3/y/9/0ABAJ/8/3/2/z/y/9/6/7AK/4AO/3/3AA/+AMAJAD/8AJ
  'rise before slot 3 of seat +1''s board <= -4': AO///0AO/y/5/6AO/+AM/z/0/9/8AIAEAPAG/2/5AJACAI/7AI//AAALAPAJ/9AJ
  'rise before slot 3 of seat +1''s board >= 1': A8A7AG/8/jAAA4ABAnA3/U/WA5AoA3BBAmA6/1/hAA/Q/a/XAU/XAAA0BAA6//A0
  'rise before slot 3 of seat +1''s board >= 2': /s/1/8ABAO///y/6AA/tAlAT/p/v/i/2/y/2AHAFACATANAN//AlAI/v/o/0/7/p
  'rise before slot 3 of seat +1''s board >= 3': /y/8ACALAKAS/2AA/6/yADAFAC/1/7/1/////+ABABAQAOAL//ASAE/+/4/2/1AD
  'rise before slot 3 of seat +1''s board >= 4': /1ABABAIAPAC/wAGAF/6//AP/7/y/v/u/4AC/0AJAGALACAO/7AQ/+/x/x/7/4/1
  'rise before slot 4 of my board <= -1': /+//AMAEAL/1/5AA/3AGAPARAHAD/3//AG/8ABAKAI/6AG///9AiAB/+/4/0AL/8
  'rise before slot 4 of my board <= -2': AGAJAA/5AK/8AX/2AUAEAH/8ASARADABADAC///y/+/o/5AJAL/8AKAEANAK/2AW
  'rise before slot 4 of my board <= -3': AE/8/3AG/+AGAB/6/6/8AL/6/8AQ/4AOAG/4AH/0AKAG/3/4AA/7/6ABADAW/3/6
  'rise before slot 4 of my board <= -4': /6AP/5/zAAAL//AM/2AF/8AT/6AN/5/2/8AFAIAFAIAK///4ADAIAEACAFAF/z/5
  'rise before slot 4 of my board >= 1': /y/uAC/pAR/u/v/8/0/hATAT/2/f/q/p/o/j/9AQ/2AUAQAP/sAa/2/k/v/dAJ/t
  'rise before slot 4 of my board >= 2': AKAL/6AW//ADAN/+ALAN/3AGAD//AFABAKAP/0/4/5/4AH/3AF/7AFAKAFAG/0AM
  'rise before slot 4 of my board >= 3': AI/8/3AD/3/+/8/9AMAMAC/5AF/8AUADAAAF/5ACAM//AHAHAK/+/zAQAGAJ/+AK
  'rise before slot 4 of my board >= 4': AK/8AB/6/yAGAG/8AKAP/zAN/+AHAIAG/8/1AMAIAO/3ACAH/0AJAD/+AIAOAHAD
  'rise before slot 4 of seat +1''s board <= -1': AJAEAM/+/7ANACAK/+AS/t/2AA/1AQAXABAT/4/4/8/5ADAFAA/9/yAQAH///7AA
  'rise before slot 4 of seat +1''s board <= -2': ACAI/0AOAPAGAG/zAJ/zABAI/x/zAGAE/4///1AQAD/+APAM/9/6/1AC/0/uALAJ
  'rise before slot 4 of seat +1''s board <= -3': AJ/9/8AB/3AFAMANAD/1/0/9/1/0AKAJ///4AK/7/8AGABAH/+/8/9/7ACAF/9AI
  'rise before slot 4 of seat +1''s board <= -4': AG/2AJAC/5ACAKALADAO/7/5AJADAFAEABAAAMAK/9AK/2AK/8AO/3/y/4/4AFAB
  'rise before slot 4 of seat +1''s board >= 1': AtAz/+/x/Y/9A0AGAiAq/X/KAtAcA4AuAWAsAF/o/8/g/f/nAM/R/+A7BBA//8Au
  'rise before slot 4 of seat +1''s board >= 2': /u/7//AAAb/u/4/3/7/9AZAR/3/5/o/9/6/vAJAN/5ALAaAM/4Ab/8/6/n/r/+/x
  'rise before slot 4 of seat +1''s board >= 3': /y/x/0/9ALAE/pAC/2/8ATAUAF/v/9/s/w/uAA/9/4ARASAGAAAEAK/8/y/+AN/0
  'rise before slot 4 of seat +1''s board >= 4': /9AF/0AIAB/5/0AC///2//AFAG/9/+AB/4ACAIAIADAAAFARAMAOAA///z/9/4/z
  'rise before slot 5 of my board <= -1': /s/oAH/uAS/5/1/5AF/7AgAj/2AC/5/9/9/r/z///6AOAUAN/1Ag/+/4/j/8AJ/6
  'rise before slot 5 of my board <= -2': /6AL/2/1/7/6/+/8AH/4/8AHAAAPAKAPAIAR/8/8AA/u/zAJ/4/7/2AO/5ARALAI
  'rise before slot 5 of my board <= -3': AbAL/7/tAC/zARAAAJACAFAIAUALAA//AQAAADAA/0/4/6AG/1/3ACAYAKASADAM
  'rise before slot 5 of my board <= -4': /7ABAL/nAE/rAL/4ASAM/w/xAKAAADATAOAEAB/tAM/zAG/7ALAC//AHAMARAOAC
  'rise before slot 5 of my board >= 1': AHAF/+/1AN/3ABAE/7/6AL/9AG/8AGAPAFAH/2AD/5AI///9/6AI/3AJAI/5AIAI
  'rise before slot 5 of my board >= 2': ACAF/3/2AHAE/3/+AKAF//AJ/0/3AGACAK/3/6AJACAIAF/+/9AF/8/2AD/7/+/3
  'rise before slot 5 of my board >= 3': /2/7AE/0ATAF/xAMAGAAARAV/y/+/8/j/9/lALAP/5AOAHAA/5AgAE/s/z/2AOAA
  'rise before slot 5 of my board >= 4': AK/8AI/z//AC//AJAD/+AIALANAK/4AC/8/9/7/4/4AD/8/1//ABANAF//AL/zAQ
  'rise before slot 5 of seat +1''s board <= -1': ATAP/3/6/xAIAO/5/8AN/x/yANAFAGAG/8Ac/4////AQ/z/wAD/1/5AMAVAEAJAW
  'rise before slot 5 of seat +1''s board <= -2': /0/4/1//AJ/z/8/0AF/y/4AI/3ACALAK/y/+AK/9ADAHASAM/5/6AM/8/3/wAA/+
  'rise before slot 5 of seat +1''s board <= -3': /9AB/3/qAF/8/5/+AGAIAHAD/0AGAH/8/6/1AFAN/2AQAAAP/w/9AMANAA/9/4/8
  'rise before slot 5 of seat +1''s board <= -4': /+/0///vALACAIAIAC/zAE/3AMAKAE/6AKAKAMAMAHAO/3AG/y/3AH/2/3AAAA/3
  'rise before slot 5 of seat +1''s board >= 1': AQAT/9AN/y/7AF/+AGACAF/5AO//AVAHAEAG/1///5/r//AAAMAA/8APASASACAL
  'rise before slot 5 of seat +1''s board >= 2': /w//AE///9/2ACAK/3/7AUAB/3AAAD/5/7/yAMAAAFAEAHARAGAI/3/7/3/8AL/4
  'rise before slot 5 of seat +1''s board >= 3': ALAH/0/6/4AEAJ/8AC/8AC/sAUALAWAaANAE/2AHAIAN/w/w/2/7//AGAAAAADAE
  'rise before slot 5 of seat +1''s board >= 4': ///zALAHACAH/w/8/uABALANAH/x/+/zAF/3AD/8/0AH/9/8ABAS/5AFAC/yACAC
  'rival distance >= 1': AGAEAAAAANAIAK/7//AHAPAMAB/7AJAJ//AH//ADAEATAGAC/7AHAGAKAMAG////
  'rival distance >= 10': AxBBADAO/RASBUAEAoBA+3+zA9AnBIBAAkBC/5/uAL/L/G/RAh+z/yBWBFBUAABN
  'rival distance >= 11': A9BIAAAb/TATBiAAAeBE+v+cBGAkBWBZAgBWAA/fAA/H/J/YAR+cAABXBmBkAABO
  'rival distance >= 12': AdAiAAAN/sAKAwAAAMAf/Y/QAgAQApAqAMApAA/zAA/m/n/vAH/QAAApAxAxAAAm
  'rival distance >= 2': AWAWAGAG/wAEAZ/4AHAb/7/2AbAIAWAXAWAZ/9/zAEAC/3/xAH/x/+AaAiAVAGAb
  'rival distance >= 3': AkAjAGAE/yAGAn/5ANAb/r/vAjAIAeAlAUAeAD/5/4/7/s/uAK/pAGAoAgAi/4Ak
  'rival distance >= 4': AvA0AFAV/YAFAtAGATAy/f/OAzAKA0AtAlAw///m/1/4/c/oAG/T/9A0AzAl/+At
  'rival distance >= 5': AnAyAFAN/aAZAy/4AZA0/L/HA0AQAyA8AWAu/+/g/6/u/a/TAT/NACAwAvAy//A+
  'rival distance >= 6': AvA8/4Ae/VAkA5ADAeAw/E+7AwARAyA/AoBF/4/i///i/U/bAa+7AFBEA2A6ABA3
  'rival distance >= 7': BABCAGAa/MAbBJ/9AdA+/B+8A6AiBOBHAjBB/7/nAF/V/G/bAM/AAEBLBDBBAABF
  'rival distance >= 8': BCBH/1AP/MApBAAAAXBC+8+0A6ARBIBGAlBAAJ/n/2/p/K/VAf+tAEA9BPA+ACBD
  'rival distance >= 9': A3A3ADAR/WAnBJAIAeA+/L+3AtAdBHA2AqBE/6/a/7/c/a/eAJ/DACBBBFBHALA+
  'seat +1''s board: abbot': /8////AHAMAE/0AA/5AAANAA/zAFACAA/9/9AAAFAAAJAAAK/4AA/6/2/9///8/1
  'seat +1''s board: almoner': ACAH/1/4/+ASAN/1/9ALAJAFAD/4ABAGAKAP/8AMAF/3AL/5/3AJACAKAAAO/5AM
  'seat +1''s board: bellringer': ///6/5/yAJ/1AD/3AI/6AJAJ/6AF/7AA/3/+/4AD/7/6AP//AGAN/7/+AF/3AK/3
  'seat +1''s board: cellarer': AMAI/7AXAHAKAR/7AFAL/6//ANAbARAFAMALAKAFAIAG/2/2ARACABAJAOASAHAL
  'seat +1''s board: gardener': /3/0//ALAIAF/6/8AB/8ANAY/6/3AKAHAH/+/7AFACAAAJAIABAIAF/4/0/+/+AD
  'seat +1''s board: novice': AMAQADAO/+ADAZ/7AQAG/uAGAN//AfASALAHAK/0AA/1/4/1/8/4//AdATAI/7AM
  'seat +1''s board: pilgrim': ///6/2/4AO/uAH//AL/7AHANAC/6///+/7//AJ/2/8AC/6/8AD/+AE/9ANAF/2/5
  'seat +1''s board: prior': AAAH/4AEAHADAJAJAD/8AD/9ACADAIAAAMAM/3/+AE/8/5AOAEAF/2ANAL/+/+AI
  'seat +1''s board: scribe': /9/5/7/+AL/8AI/+AE/6/3ALAF/4AGAJ/6/////6/9ADACAJ/7ACAB/6/+AG///8
  'seat +1''s board: value >= 1': AGAG/9AGALAIAG//ADAGAKAOAGACAHAGAGAG/+AI/+AIAJAIAAAM/+ACALAJAAAD
  'seat +1''s board: value >= 2': AFAGAA/6ANAHAI/6AEACAKANAE/+AFAFACAF/+AL/8ANAOAL//AK//AGAKAHACAH
  'seat +1''s board: value >= 3': AFACAB//ANAFAHAAAHAEAFAJAH/6AFAJAFAB/5AEAAAHAIAM//AI/5AIAFAHACAF
  'seat +1''s board: value >= 4': AEAFAAACAKADAHABAEAIAJAIAI/9AHALACAM/9AE/6AMABAJAAAHABAEAJAKABAE
  'seat +1''s board: value >= 5': ADAA/6/7AOAEAD/9AEABAHAMAD/2AAAFAAAEACAH/8ANAMAM/9AQAAAGAFAB/7AD
  'seat +1''s board: value >= 6': ABAG/7AAALAJ//ADACAEAMAQAC/5AGAG///9/5AM/5ALAIAK/5AHABABAG///9AD
  'seat +1''s board: value >= 7': AIADACAFAFAPAB/7AEABAEAJAH/9ACAJ/6AC/5AI/5AMAKAAACAH/6ADAJAF/5AI
  'seat +1''s board: value >= 8': AHAL//APABAKAJAA/7AJ/+ANAH/7AK/8ACAIAFAK/5ASAEAAAGAM/5AEAG/3AHAJ
  'seat +1''s board: value >= 9': /y/4/6ADAA/9AA/5/0//AEAB/4/3AC/2AB/7AGAJAJASAGAIAFAGAG/0AH/z/+/0
  'seat +1''s discard: abbot': /6AC/+/+AAAG/9AA/7/8AK/+/7/9AJAG/+/+/9/7AB///8AHAAAEAEAE/////9/1
  'seat +1''s discard: almoner': ASAO/3AGAF/3/7AE/+AI/8AF/8AQAIACABAK/9AF/8/zAH//AL/+/7/+/9AK/+AA
  'seat +1''s discard: bellringer': /y/5AI/wAD/+/8///2/zAMAP/+/1/0/8//ACADAO/2AJAQAE/+AX/2/5/y/w/1/6
  'seat +1''s discard: cellarer': AI/0AH/zAC/1/0AH//AFACANAG/0/7/2AJAB/7ACACAMAD/4/+AQ/1/3AH//AC//
  'seat +1''s discard: gardener': /7/7/3AIAKAFAD/4/5AA//ALABAGAC/7/2AGACAL///6/8AKAFAN/8/8/7/zAD/7
  'seat +1''s discard: novice': AYARAAAY/xAEAWAFALAI/+/+AVAPAQAbADAH/1/5AI/p/5/3AD/y/4AVAKAa/2AI
  'seat +1''s discard: pilgrim': AG/zADAEARAO/6/9AMAAAIAX/8/y/t/9AA/2/4/7/9AAAP//AHAMAL/zAF/1/2/0
  'seat +1''s discard: prior': ADAN/8AK/8/+AP/7/+AC/0/5AAALAJAB/7AI/7AF/3/7ABAB/4AA/3AKAOAO/5AB
  'seat +1''s discard: scribe': /0/0AJAJAIAH//AJ/+AFABAL/0/9/u/uAA/rAKAT/zAAAFAQ/0AMAE/uAD/6/0AG
  'seat +1''s discard: value >= 1': ADAB/7AGAHAA/+/9ACADADADAAAJABAAADAB/8AGAAAFADAJAHAE/8/+ADAJABAD
  'seat +1''s discard: value >= 2': AD/8//ABAF/6/9AD/9ABAHAI/8/+ADAF/+AE/7AB//AFADAL//ALACAC/+AF/6/+
  'seat +1''s discard: value >= 3': AGAAAEABAK/3AA/6AA/9AIAEABAC/9/+AEAD/6AF/8AGAEACADAI/+AC/8AC/7AA
  'seat +1''s discard: value >= 4': AEAG////AF/7ACAC/+ABAIAIAB//AGAAAEAAABAG/5AKAFACAAAF/6ADAIAA/7AB
  'seat +1''s discard: value >= 5': /+AHAEAIAJ/+AF/8//AEAHAEAEAFACAGAAAFAA///4ADAFAJAHAAAE/+AAAF/6AA
  'seat +1''s discard: value >= 6': //AB/6/8AA/7AJ/7/9AD/6AKAIAIAG//ABAKAFACAEADAD/9AC/9/9ADABAG/+AK
  'seat +1''s discard: value >= 7': /7AH/7ADAC/8ADAF/6/7/9AB/9/8AD/+/8AIAAAAAAAJ//AIAC/7AAAFAGACAE/9
  'seat +1''s discard: value >= 8': AOABAD/7AB/2AE/9ABADAB/6AHAHAHAF/9AP//AEAHAH/7/4AF/6/+AGAAALACAB
  'seat +1''s discard: value >= 9': /5/8///7/5AGAAACAD/2ADAJACAAAJAEAEABAD/+/7AE/6AA/0AF/6/3/+/4/6//
  'seat +1''s turn': /o/Z/5/tAeAD/Z/3/q/gAnAs/P/f/h/S/s/e/3ATAHAlAaAf/yA4AK/f/Z/Z///g
  'size of my board >= 1': AIAI/+AEAJAFAE//AC//AHANAH/+AOACAFAM/9AG/4AMANAEAEAH/7AFAIAL/5AH
  'size of my board >= 2': AE/+/6ACANAGAG/4ACAGAGAOAAAGAIAGAB/+/4AFAEAFAMABABAP/8ACAJAG/6AC
  'size of my board >= 3': AGAAAGAGALACAFAH/9ACAFAHABABABAFAGAD/7AB/8AKAPAJAEAI/9ALADAB/7AB
  'size of my board >= 4': //ACAF/9AI/9/8/+/8/8AOAL/9ADADAFAHAIAGAI/6AEALAFAFAKAH/+//AD/4AH
  'size of my board >= 5': AJAA/3/5AF/sAE/4/+AEAAAN/9AGAA/4AEAEAD/8/8ANALAHAGAIAFAFADABACAE
  'size of my deck >= 1': AEAHACAAALAFAB/9AEABAOAPAKAEAKAM//AG/3AI/7AMARANABAK/+AFAFAHAFAB
  'size of my deck >= 10': AIABAAADAKAEAE/7/+ACATAUAF/9ALACADAL/9AJABAOAPAEAAAa/7//AB/6AG/6
  'size of my deck >= 11': ATAQ/4AKAAAGAT/6/5AQALAI/6//ATAaACALAGAAAJAGALAP/9AL/+AQAHAPAKAK
  'size of my deck >= 12': //ASAEAMABAIAH/3/+AK//ARAL/9ABAVAFAP/6///+AWAA/7AKAN/5ALADANABAA
  'size of my deck >= 13': AIAE/+/1AEAF/5AG/8AFAPAJ/3ACAH/2AD/2ALALAJAFABAJ/2AOABAJAGAAAC/+
  'size of my deck >= 14': AA/4/+/tAO/0ABAF/4//AGAJ/y/0AE/+/+AC/1AO/3AZAV/8/xAGAP/u/r/2/5AC
  'size of my deck >= 15': /zAD/9AGAG/x/7/5/0/6AUAG/x/9/0/5/y/5/5/8AEAEASAH/3AJ/+/q/x/9/5/w
  'size of my deck >= 2': AHACAEABALAJACAF/3AKAMAM///4ABAA/8AD/6AF/9ANAIAH/8AQAGAAALAAAB/+
  'size of my deck >= 3': AGABAG/3ALACAMAC/7ALAHAUAB/7AAAPACAH/9AO/6ARASAP/+AKACABAIABAGAG
  'size of my deck >= 4': ADAF/9/3AGABALACACAKASAW//ABAJABAJAOAAADACAQAHAJ/5AM/4AFASAIAAAA
  'size of my deck >= 5': AHAIAG/6ALAAAG/+/8ACANATAE/6AJAH/9ANAFAM/1AQATAI/zAVABAJANAM/3AL
  'size of my deck >= 6': //AG/7/4AM/+AH/+/+ALANAX/6//AAAD/9ABAAACABARASANAAAO//ALAJACAGAJ
  'size of my deck >= 7': AGAL/4/8AJADAE/7/4AQAWAaAF/7AQAK/9AG/8AJ/8AHAOAR/8AVAAABAHALAHAP
  'size of my deck >= 8': AEALAC/zAT/9AS/6AAAGAKAP/7/zALALAFAG/4AI/9AJATAG/+ALADABAK/9ACAQ
  'size of my deck >= 9': AOAM/6/8ATAMAK//AFACARAY/6/0AFAFAJAAABAQ/9AKAOAN//ASAJAPAHAI/6AD
  'size of my discard >= 1': ACAJ/5AFABAEAE/8AFAHAAAQAF////AL/6AKABAFAGAAAFAA/+AB/5AGAKAH//AD
  'size of my discard >= 10': ACAJADAKAF/z/8AE/0/4ANAAAJ///+/7/+/8ADABANAD///3/9AD/1AGAF/1/yAK
  'size of my discard >= 11': //AOAI///9/9/4ALANAEAJAJ/8ABAI/+AI/9/yAJAA/3/+AI/6/7ABAF/9ANAEAI
  'size of my discard >= 2': /8/9/4AFAJAHAKACADAEAFANAL/9ANAKAGAP/3/+AG/+AG/8ADAN/6AFAFAD/+/9
  'size of my discard >= 3': AJAD/9/+//AHACADAKAFAEACAB/8AHAGAFAFAG/+/7AAAAAFAL/6AGAMAIAMAKAB
  'size of my discard >= 4': /7AF/1AJ/7/yABAGAB/+AJACAK/+AJAFADAJADAFABABALAFAHANAG/2AMAHAJAG
  'size of my discard >= 5': /+AC/+ALAKACAH/+/+/+AGABAL/6/4AG//AH/1/9/3AMAK/+/3AJABABAAAL/8/4
  'size of my discard >= 6': AFADAF/0/2ACALAGAKAJAIAGAHAD/4ADAKAC/4AO/0AIAKAMAAACAIANAEAG/7/3
  'size of my discard >= 7': ADAA///0/9ABAI/8ALAG/9AL/0AIAEAA/0AF/+/8AHAQ/+AK/8AIAB/4AI/9/0/6
  'size of my discard >= 8': /5AF/zAEAFAB/+AC/+AK/9/7AG/+/4/zALAK/5AH/+AMAGACAKAI/5/6AI/z/+AB
  'size of my discard >= 9': ABAD/2AIAG/9/4/4AOAIAK/5/2AI/7/7AI/z/y/0AIALADAG/7/4/z/4/7ADAA/9
  'size of my hand >= 1': AJAMAFACAKAFAL/6ADAJANAUABAAAIAKABAC/9AL/4AHAEAPADATACAK//ADABAF
  'size of my hand >= 2': AJAQ/4AGABAKAWAGALAP/7AAAR/+AUAMARATAC///7/9/8AG/+AD/+AKAQAQACAI
  'size of my hand >= 3': AJ/3/2/4ANAT/6AKAHAKATAU/1/uAD/+ACAC/5AJAG/xAIAG/3AEAN/2AK/+/1AI
  'size of seat +1''s board >= 1': AIAL/9/+ALAHAM/+/9ACAGAHAFAAANAK/9AEAFAC/5AMAGAF/6AFAHAKAIAMAAAM
  'size of seat +1''s board >= 2': AMAM/4AHAGAFAI/3AHABAIARAMADADANAJAA/8ACAEACANAGABAK/9AFARAI/7AI
  'size of seat +1''s board >= 3': /9AG//ABAK/8ALAEAAABAEAQAJAGADAAAEAL/5ALAA/+ABABAHATACAFACAIAGAD
  'size of seat +1''s board >= 4': AKAD///3AC/2AG/3AC/+ACAQAEAC/9AJAH/9AA/+AFADAKAA/2AD/9/+AG/+ACAI
  'size of seat +1''s board >= 5': AEAB///8/3ANAQ/2/+AI/1/4AQAEAKAGAHAJ/2AAAB/3/7/9AEAG/6AMAGARAGAL
  'size of seat +1''s deck >= 1': //AG/5/6AL/6AJ///7/9ASAKAG/2AIAJAC///5AEAEASAGAH/9AKAAAFAIAH//AI
  'size of seat +1''s deck >= 10': AI/3AB/9AMAH/5/5/v/2ATAWAD/1/8///+AC/6AQAFAQATAL/6Ag/8AE/6/1/5AH
  'size of seat +1''s deck >= 11': ADABAF//AHADAI/1/+AKAZAZAH/u//AH/6//AGAI/8AbAHAN/0AX/+/7ACAD/3AA
  'size of seat +1''s deck >= 12': AL/8/5/zAUAEAE/7/4/6ALAZAA/7/2AEAFAJABAPAGAQAQAJ/zAIAAAIARAKAHAM
  'size of seat +1''s deck >= 13': AEAJAI/1AI/8/4AB/yAFAVAG/8/oAIAKAI/8/4ADAEAVAAAF/9AKACAB/5/2//AC
  'size of seat +1''s deck >= 14': AAAC/7AH/6AO/3/8/u/0/8AI/s/4AF/0/+/7/+///0ABAP/8//AK/4/6AJAE/5/3
  'size of seat +1''s deck >= 15': ABAK/zAF/8/7/5ACAE/1ALAS/0/2AI/uAKABAM/4/+AKATAKAIARAPAG/s/1//AB
  'size of seat +1''s deck >= 2': ABAG/5/5AKAIAKACADAHANAT/+/zAAAF/5/9/4AF/6AIAHAO/+AUAG/+/7/+AEAB
  'size of seat +1''s deck >= 3': AEAFAA/2ATAC///9/6AJAVAU/4ABAJAKABAG/6AM/4ARAKAJ/5AUADACAEAIADAA
  'size of seat +1''s deck >= 4': AIADAD/7AM/7AJ/+/9/+AYAe/8/6AFAE/9AA/9AR//AWAKAM//AdABAK//AD/+AG
  'size of seat +1''s deck >= 5': /7/9/8/1AO/6AE/3/1AFAaAT/7/8/9AE/8ABACAI/6AZANAQ/9AP/+AFAOAAACAE
  'size of seat +1''s deck >= 6': ABAH/4/3AX/4AMAG/0ABAWAY/7/5AEACADAHAGABACASARAO/xAX/7ADAMAAAEAJ
  'size of seat +1''s deck >= 7': AIADAG/2AWAEABAE/0ACAeASAC/0AF/+/7ABACALABAZAZAS/0AU/4AKACAB/8//
  'size of seat +1''s deck >= 8': AJAFAB/7AJ/5AGAF/zALAaAOAG/2AMAKAIANABAR/2AWAQAI//AcAGALAN///4AF
  'size of seat +1''s deck >= 9': ABAIAGABAPAIANAC/3/7ASAPAB/sABAA/8AEAAAO/7ARAXAT/4AU/+AHAAADAIAK
  'size of seat +1''s discard >= 1': /4/1/9/9ANAC/9/7AB/4ATAP/8/z/+///4/6AFAIABANANAQAAAU/5AC/8/+ADAA
  'size of seat +1''s discard >= 10': /9///yAL/8///3/9AC/3AE/x/+///9AN//AP///2AL/3AH/9/1AG/8/yAAAI/4/0
  'size of seat +1''s discard >= 11': /7AEAKAP/0/zAE/3/zAG/u/y/7/8ACALAQ/9/+AC/+/v/3/8/7/zAMACASAO/1AS
  'size of seat +1''s discard >= 2': AAAE/4AJAKAAADADABAC//AKAIACAI/4AFAGAF/7AG/8AA/8/8AB/3/9/9//AH/5
  'size of seat +1''s discard >= 3': AJ/+/6///9/5//AF/8AGAF/+AIAAAGAF/2AFADAG/5AM/4AD/8//AJ/8/////2AE
  'size of seat +1''s discard >= 4': AKAJ/1/5AMAD/7/9AK/7AKAH/5APAN/9AD/8AE/8//AA/1AL/6AK/2AEAFAL/1AH
  'size of seat +1''s discard >= 5': /+AC/6AMAFAMADAF/+/+AHAFADAQAF/0AN/1/4/2/4AJAH/+/5AP/+AIAAAK/6/6
  'size of seat +1''s discard >= 6': /3AB/5/3AK/8/3/3AI/4//ADAJAGABAA/5/+/0AK/+AEAG/5/+/+AJ/9AKAN/0AC
  'size of seat +1''s discard >= 7': AAAD/z/6AGAGAMANAEAG/3AE/+AF/4AK/+/9/5/4AI/+/9/yAOAN/6AF//ARAL/+
  'size of seat +1''s discard >= 8': /8AF/9/9/5/xABAG/4///1AI/9/6AKAJ/8AK/7ABAH/v/8/6AAAF/+/6/8AQAC/9
  'size of seat +1''s discard >= 9': ADAK/6/8AK/0/z/4/zAAAJ/yAF/9/3AG/9/0/0ANAL/6/yAN/1/0AC/9AB/5ANAC
  'size of seat +1''s hand >= 1': AFAKAD//AKACAF/7AHAHAJALAB/+AJAFAGAA/+AG/2AIAEAPAFAG/6AIAIAGAFAC
  'size of seat +1''s hand >= 2': //AMAAAFAMAFAA/6/+AHAKATAE/2AEABAEAG/4AMADATAMANAEAOAHAEAHAIAGAA
  'size of seat +1''s hand >= 3': ASAbADAT/zABAZAAASAc/w/0AaAUASAWAIAVAC/8/9/+/0/yAQ/3ADAVAhASADAX
  'turn >= 1': AIAHAC/8AHAFAF/6/+AJAJAPAFAAAB/+/7AJAAAG/3AJADAO/4ALAAALAGAK/4/+
  'turn >= 10': AJAG/6/6ADABAFAIAB/+//AM/+/+/9ALACAHAF/8ACAMAHAGAAAHAIAEAF/+/3AJ
  'turn >= 11': /+ACAA/7AO/4/9ACAJAGALAT/9ACACAJAH/4AC/9/9/+AJAK/6AKAGAAAAAI/4AJ
  'turn >= 12': ABACAB/yAIABAEADAC/+AHAAAI/4/6//AFAJADABAF/5AB///7AK/+AHAJ/9AIAG
  'turn >= 13': AA/+/4/7AN/xABAA/2/3AAAE/6/3/+/+/9/9AD//AFAMAJAB/+AC/5/2/9AI//AK
  'turn >= 14': AEAAAE/3AC/8AK/4AEAJ/5AQAI//ABAEAFAH/7AHACAN/6/8/1AJAAABAJ/9AFAB
  'turn >= 15': AGAB/8/4AB/r/7AE/9/4ACAI/+AFAF/6/z/2AA///2AEAJAF/3/8/8AG/1AC///8
  'turn >= 16': /4/9AG/xAN/7AA/8/6ALAFAQ/4ADAI/7AFAH/7AKAAACAEAF/5AE/4ADADAF/3/8
  'turn >= 2': ADAD/5/7AEAFAK/7/6/+ATAKAIAGABAMAKAAAEAL/3ASAJAQ/5AT/+ABAJAHAHAG
  'turn >= 20': AA/5AI/8/+/l//AG/z/z/+ADAC/wAAAG/1/4/7ARABARAHAIAEAJAHAC///5AJ/y
  'turn >= 24': AJACAB/y/6/nALAI/zAC/9AN/9/9/3AF/0/8AEAO/zAU/+/2/2AKAJ/6AM/7/3AF
  'turn >= 28': AG//AF/vAB/f/8/8AEAIAO/9AB/5AEAA/x/5AHAJ//AJ/6/7/8AFAJ///+/z/1AH
  'turn >= 3': AHAJ/7ADAJADAP/8/+ACAPALAFAIABAF/8AKABAA/2ARALABAEALAGABALABAEAJ
  'turn >= 32': /6/xAC/iAJ/oAI/1/1/0ABAGAD/6/3AAAIAG/zAP/4AM/+/7/u/8AIAE/6/3/y/0
  'turn >= 4': AMAG/4AJADACAE/5AMAGANANALACAIAD//AE/7///9AFAHAAACANABABAMADADAK
  'turn >= 40': AKAFAMAA/9/y/9AC/5/1/0/9AE/6AIAL/5ACAL/yAOAJ/z/9AHAFAA/2AA/4AJ/+
  'turn >= 48': /7AC/2/+/y/9/+/zAOARAA/0/2/6/9AE/1AKAD/4ACANAGAIAE///1AUAQ/6/6AR
  'turn >= 5': AJACAEAEAH//AHAH//AKAFAQAHAAAKAKACAF/9AA/9//ALAK/+AEAAAC/+/7/4AG
  'turn >= 56': AO/5/7/+AEAEAPAH/3AC///rAB/9/8AWACAK/1/5/4AJ/yAJ/9/vALARAKAJAAAD
  'turn >= 6': AEAP/4AFAEAAAGAE/7ALABAHADACAKAMAAAF/3AFAEALAHADADAC/9ALADALAGAG
  'turn >= 64': AVAa/x/w/6AJAbACADAO/3/3AEAMALAcAEAX//ACAO/w/m/pAG/vAAAOAKARAEAJ
  'turn >= 7': AE/8AE/4ADAHAG//AHAFAGAJ//AE/7AG/9////AJ/1AHAPAQAAAF/+AJADAH/4//
  'turn >= 8': AFAK/4ADADAIAJAB/8/+/9AL/+AHAG/+AEABAH/9/4///9ACAH//AAAFAJAB/6AN
  'turn >= 9': /+AHAG/+AKAB/+/6AI/+AQARAF/2///+AC/7//AF/2ABAAAO/5AEACADAHAJAJ/7
  'value in slot 1 of my board >= 1': /9AH/+AEANADADAC/8AIAEAPALAD//AJAHAM/8ADAAAKACAIAGAPAFAGADAIAGAG
  'value in slot 1 of my board >= 2': AJACAEADAO/+AL//ADAEACAWAC/5AFAGABAG//AC/5ABABAM/3AQAAAI//AK/6AL
  'value in slot 1 of my board >= 3': AB/////3AUAA/5AEAI/5AOANAEAHADAD/+AG/5AH/2AJAPAJ/+AMAC/+ABAIAFAA
  'value in slot 1 of my board >= 4': AA//AD/3AHAGAKAC/4ANAKAM/+ADAHAHADAOAGAH/7/z/7/8AIAH/9AMAMAQ/+AM
  'value in slot 1 of my board >= 5': AEAM/9/vAD/8AB/7//AKAKAK/5/9/8ACANAM/5ADAH/7AS/8/7AQ/2ACAMAT/5AI
  'value in slot 1 of my board >= 6': AG/7/+/7/+/t/9AHAKAAAVAW/7/6ABAI/7AK///+AK/xAS/5ACAI/5AJAKAA/5AB
  'value in slot 1 of my board >= 7': /8//AI/7AH/6AGAGAF/9AXADAEABAJAPAE/5AHAD/+/wAWADADADAI/4ALAHAI/0
  'value in slot 1 of my board >= 8': AE/sAO/0AEAC/8/1/u/uAOAR/v/5AD/4/5/4/4/9/0AAAPAI/9AQAG/9/u/6AFAA
  'value in slot 1 of my board >= 9': AIAMAH///y/8AIAN/+AA/6AG/8AH/6AN/+/3/5/y/1ACAO/7AIAB/6/6AJAG/5/6
  'value in slot 1 of seat +1''s board >= 1': AIAGADAHAJAGAJABADAAAQASAI/7ABAPADAC/2AC/6AIAFAAABAQAHAFAFAI///9
  'value in slot 1 of seat +1''s board >= 2': ANAD/7/yANAIAGAA/2ALAJAHAJ/2AOANAIAB/4AC/3AMAJAH/1AN/4AGAK/+/5//
  'value in slot 1 of seat +1''s board >= 3': ALAQACAAADAGAP/5AHACAFAIAM/8ANAJAFAGAF/6/2AQ/4/8/2/8AAAPAHAL/5AJ
  'value in slot 1 of seat +1''s board >= 4': /5/3/2AJAMAHAJ/6AAACANABAC/oADAJ/3/1ACAF/2AL/6/8/2AMAKAF/4/zAA//
  'value in slot 1 of seat +1''s board >= 5': AJAPAEABAGAIAPAG/1AE/z/4AI/1AMAH/8AI/3ACAD/+/6AB/6/5AKAPAEAQAKAQ
  'value in slot 1 of seat +1''s board >= 6': /t///6/zAW/9/0AH/v/6AXAW/1/g/3/xAC/4AEAC/4AUAEAF/8AO/8///u/qAC/n
  'value in slot 1 of seat +1''s board >= 7': /9/5AEAJ/4ACAG/2/9/7AD/w/5/+ABALAF/1/5AMAFALAKAA///zAE/8AL/5AFAH
  'value in slot 1 of seat +1''s board >= 8': ACANAO/y/5AA//AL/6ALAD/0AS/zAEAK/7/4/+ADAJAU/w/0/4AD/+AEAH/6/zAK
  'value in slot 1 of seat +1''s board >= 9': AN/+AD/0AKAC/9/y/4/+/+AO/6/t/5AL/6/6/9AO/1AC/6/6AIAF///6//AGAFAG
  'value in slot 2 of my board >= 1': AJAA/+AIAKAAAG/6ACAGAEAOANADAKAE/6AE/+AF/7ASANAC/6AQ/3AA/+AK/5AC
  'value in slot 2 of my board >= 2': ADAJ/7/+ALACAE/3/+AJABAGAO/7/+AF/8AJ//AG/6AKAEAHAHAP/+AEAE//ACAD
  'value in slot 2 of my board >= 3': AGAJ/6/5AO/2/9ABADAHAEAU/8ACADAGABAJAGAL/+AGAQAP/8AL/2AC/8AE/5/6
  'value in slot 2 of my board >= 4': AA/7AEAAAP///4/7/5/1AUAZAE/1/9/8/8/9AEAV/1AQAaAQACAU/6AB/4/1AC/5
  'value in slot 2 of my board >= 5': AGAA/5/4AV/2AM/2/9AJAPAY/+/8AH/5AHAD//AR/6ALAMATAKAM/1AGALAAAI/4
  'value in slot 2 of my board >= 6': //AH/1AJ///8ANACAJAEAPAHAFAQAHAPAEAO/9/3/3/0AFAKAHAMAFAGANAIACAN
  'value in slot 2 of my board >= 7': AEAG/7//AS/8ADAHADAPAAAUALAIAGAI/+ABACAG/0AGATAHAIAM/8/+AAAN/8/7
  'value in slot 2 of my board >= 8': /4/7AK/7/////1AJ/0/8AIAWACASAF/9/y/6AD//AFAA/+AE/8AXALAE/5/+/2/8
  'value in slot 2 of my board >= 9': /8AHAMAEAIAE/9AB/9AJ/5/8/+AJABANAKAJAKAG/6AH/6AGAF/xAHAQAAAZ/4//
  'value in slot 2 of seat +1''s board >= 1': AHAMAGAKAK/+AEAFAIAEAEARAKAKAGACALAB/2AIACAHAIAPAHALAEAKAHAJ/9AF
  'value in slot 2 of seat +1''s board >= 2': AAAAABAE//AEAH/4AJAIAFAHAA//ADAD//AJ/9/9/4AKAOAC//AF/7AIASAP/5AG
  'value in slot 2 of seat +1''s board >= 3': AEAM/4/9/6ADAYAAAUAOAG//AQAGAOAQATAUAD/+/1/+/7/5AGAF/3AVAMANABAI
  'value in slot 2 of seat +1''s board >= 4': APARAGAC/0APAT/1AWAN/xABAUAJAMAbAEAXAHAB/1/7/y/8AFAA/+AYANAa/4AX
  'value in slot 2 of seat +1''s board >= 5': ATAQAJ/5/7AFAH/9//AVAG/2AGAHAEAFAPAT/3ADABACAAAC/1AD/9AMARAJ/7AK
  'value in slot 2 of seat +1''s board >= 6': /w/+/2AAAVAH/8/3/v/0AUAS/+/p/r/3/x/5AAAFAIABARAR/vAg/+/v/6/s/3/t
  'value in slot 2 of seat +1''s board >= 7': /z//AKAGARAGAGAI//ADATAA/7/1/y/5AJ/2///9AAAMAOAOAHACAB/0/6/1AD/x
  'value in slot 2 of seat +1''s board >= 8': /3/8AFAFABATAGAB/7/2/4/7AM/2/8AMAJ/9/0AP/9/5AIAD/9/8AE/6AM/6/8/3
  'value in slot 2 of seat +1''s board >= 9': AEAIAHAOAB/4/3/7AMAI/3AD/9/zAB/3AKAAAJAJ/7/4//AF/2AHAM//AH/5AD/+
  'value in slot 3 of my board >= 1': AGAJ/5AGADAE//ACAKAHALAMAGAJ/9AE/5AEAF/+/9ABAQAA/9AG/5AEABAE/7/9
  'value in slot 3 of my board >= 2': AFADABAHAE/+/+ADAAAAAFAFAFAEAGAB/+AB/7AI/+AHAH/+AEAG/9/8AHADACAE
  'value in slot 3 of my board >= 3': AKAIAAABABAKAH/4AIAK/3/7AGABALAK/9AHAC/9AGAD/5AHAJAD/7AGAIAQAIAI
  'value in slot 3 of my board >= 4': /6/+/5ADAG/+/1/8/3AAAPAT/0/7/+ABACAC//AEABAIATAEAAAaABAA/4/5/+/z
  'value in slot 3 of my board >= 5': /+AB/2//AQ/9/x/7AEABAMAL/zAG/y/3//AD/4AH/1ALAKALAAAH///8/6/4/+/0
  'value in slot 3 of my board >= 6': ACAMAAAG/9AEAD/3AGAIAJAKAHAJACACAJAHAIADAFAEAMADAG//AGAQAFAC/1AM
  'value in slot 3 of my board >= 7': ADADAJ/2AE/5AA/8/3AAADAM/6AIAKAAAL/6/5/6AE//AMAHAGAD/8/3AI/+/0AD
  'value in slot 3 of my board >= 8': AEAPALAKAAACAF/+/8AF/9/6AEAEALARABAcAI/4AB/wAF/4AEAE/7AUATALAIAF
  'value in slot 3 of my board >= 9': APAHAH/9AD/9AF/4AKAH//AHAGACAHAFAFAH/6AB/6AMAK/+/1/7AM/3ANAOAGAL
  'value in slot 3 of seat +1''s board >= 1': /7AC///5APAF/+/9/+AHAJAHABAGAC/+AD/+/9AD/6//ACAMAFAMAAACALAH/5AI
  'value in slot 3 of seat +1''s board >= 2': /9/+AA/8AEADAH/8/5ADAKANAG/5/8/+AC/8/2AFACAIAEABAAAM/2ADACACADAH
  'value in slot 3 of seat +1''s board >= 3': /9AI/6AC/+/6AD/3AEAGALATAA/9AE//AEAL/9//AFAJAMABAJACAGADAFAHADAD
  'value in slot 3 of seat +1''s board >= 4': ARAXAI/+AAAHARAGAIAZAC/4AXAVAMALAGAQ/+/y/2/7/+/1/////+AZAUAaAHAP
  'value in slot 3 of seat +1''s board >= 5': AXAGAEAG/8AIASADAMAXAD/+AUADATAZAUAPAJ/xAG/0/8/+/+/9/4AUAPAZAKAJ
  'value in slot 3 of seat +1''s board >= 6': /1/q/+ABALAE/z//AA/7AjAY/t/8/0/q/8/yABAH/+AFAPAU/3Af/7/2/r/lAA/q
  'value in slot 3 of seat +1''s board >= 7': /5AFAJ/8AEANAFAF/6//AF/7AAAL/5AFAGACABACAC/5//AEAEAJAB/+AAAMACAR
  'value in slot 3 of seat +1''s board >= 8': /n/vAK//APAA/q/+///vAfAl/z/x/1/o/t/2/7/+AKAEAIAP/2Ab/9/3/0/uAG/4
  'value in slot 3 of seat +1''s board >= 9': /2AJ//AG/9//AF/0/0/0/7ADAJAC/+/zAKALABAH/8AG/9AB//AEAN/4AG/8/+AB
  'value in slot 4 of my board >= 1': ACAKAI/4AB/3AG/3ADAKAPAHAGAFAHAB/+AH/6AI/3ACAOAL/5AM/8AKAI/8AAAK
  'value in slot 4 of my board >= 2': /+/9//AFABAB///8AGAJ//ABABAEAKAJ/8AI//AG/6AGAKAK/3AE/5/////7/4AJ
  'value in slot 4 of my board >= 3': AFAE/8/6AC/9AEADAFADAEAE/7AAAJAJAH/+/5AH/3APACAA/+ADABAHAKAJAIAF
  'value in slot 4 of my board >= 4': AGAJADAJAEAEAJAFAIAGAEAT/8/+/3AJAE/+/3AEAEASAKAGAFAN/1/8ACAJAHAC
  'value in slot 4 of my board >= 5': /0/9/7/+AP/7/x/5/1/zAOAG/5/8/1/2/y/0/7AQ/2ARAKAK/1AL/5/7/5/9///x
  'value in slot 4 of my board >= 6': /6/+/6AA/9/5/5/6/4AEAIAMABAI/9/5/5/5AJAFABAF//ABAAAOAF/9/5/6ADAE
  'value in slot 4 of my board >= 7': AE/5AKAIAIAD/6/9/x/vAIAJ/5/9/z/1/5AB/4AB/9AKAGAF/+AV/8AAAA/8AK/1
  'value in slot 4 of my board >= 8': AJAW/7AJAAADAT/1AJAX/n/5APABANAJAQAL/6/w/5/+/8/+ABABADAQAOAH/0Aa
  'value in slot 4 of my board >= 9': /3AB/+AKABAA/3/y///0/9AI/0AB/7/4AD//AEAPAJAOAGAS/6AB/8AI/+ADAH/+
  'value in slot 4 of seat +1''s board >= 1': /8ABAF/yAE/7AC/4AF/7AIAIALAAAKABABAHACACAGAIAAAG/4AG/6/+AD/9AE/+
  'value in slot 4 of seat +1''s board >= 2': AF/5AG/5AC/3/7/8/5/0AVAPAH/5/7/9/+AA/5///8/+ANAJ//ALAFAGAC/5AAAD
  'value in slot 4 of seat +1''s board >= 3': /9AIAI/8AM/8/9/4AIABAMAT/9AC/+/8/7ABAHAO/9ABALAC//AG//AD/7/+/7AE
  'value in slot 4 of seat +1''s board >= 4': AOAEAGAAAC//ADAE//AKAKADAMAHAQARAJACAA/3/2AA/9AGABAE//AOADAGAJAE
  'value in slot 4 of seat +1''s board >= 5': AYAVAD/5/w/3AO/7AIAb/0/xATAFAPAVAMASAA/wAH/9/5AEAE/7/8ARATAV/5AW
  'value in slot 4 of seat +1''s board >= 6': /4AD/4/0AL/uAAAKAK/6AVAOABABAG/0/4/7AJ/9/4ABAAAL/4AGAAAC/9/9AG/3
  'value in slot 4 of seat +1''s board >= 7': //AE/8/4/7/0ASAEAFAAAHAHAIAHABAH//AMAI/8ACAA/7AK/9/4AIABASAIAKAO
  'value in slot 4 of seat +1''s board >= 8': /p/2///6AR/6/mAL/z/sAkAg/o/8/4/i/8/5ADANABANAYARABAkAC/x/l/rAJ/r
  'value in slot 4 of seat +1''s board >= 9': /w/8/8/0AQAC/2ANAB/wAIAR/+/9/7/nAA/z/6AE/0ALASALAAAF/4/8/n/7AC/y
  'value in slot 5 of my board >= 1': /7AJAE/zAN/zAF/6/7AFACAK///6ABAA/4ABAC/9AHAMANAHABAH/4/7/+/+ADAC
  'value in slot 5 of my board >= 2': AJAO/8AA/5/5AHADAGAOAB/7AOADAGAFAHAD/3/6AGAAAHAJ/9ACAGABADAAAFAB
  'value in slot 5 of my board >= 3': AFAF/3AEAIAAAF/+/8AMAE/6AA//AMABAGAH//AGAHASAL/7AC/6ABALALAFAIAG
  'value in slot 5 of my board >= 4': AEAO/7AEAJ/5AD/9AC/9AD/9/+AD/+ANACABAC/7AAANAJ/+AF/+/2AOABACAIAI
  'value in slot 5 of my board >= 5': AHANAD/+AJ/xAIAEABAD///9AD/5//ALAAAMAFAI/5APAH/3/6ACAEAJAI/6/3AK
  'value in slot 5 of my board >= 6': AA/z/8AJAT/y/3AD/6AAATAOAB/3/6/+/v/1ABAB/2AMAHAS/8AC/5/w///2/2/z
  'value in slot 5 of my board >= 7': AC/0/6/+AGADAJ/+AFAB/8/+AE/2AG/z/x/9AJAAAHAIAJAA//AHAJ/9AJAB/1/8
  'value in slot 5 of my board >= 8': /5AC/8AG/5/7AC/1/0AI/6AO/7/6/3AC/3AMAK/8/+ARAMADAIAE/8AB/8///1AE
  'value in slot 5 of my board >= 9': AMALAA/xAH/9AGAH/9AHAC/5/8/5/zAKAFAD/0AE/7/9ALAH/4/7///+AIAGAMAK
  'value in slot 5 of seat +1''s board >= 1': AAACAEABAEAHAN/7AHAO/0AKAC/7AMAL/8AOAA/7/0ADABAIAC/+//AOALAF/9AI
  'value in slot 5 of seat +1''s board >= 2': /+/+AI/7APAAAEAC/+/3AHAQ/6/5/4AIAJAI/8/5AGAFAQ/9//AB/9/6ADALAH//
  'value in slot 5 of seat +1''s board >= 3': ADAIAJABANAL//ACAHAEAKAPAG/7/+/4/4AGABAGADABAMASAEAP/9/+AIAB/3AD
  'value in slot 5 of seat +1''s board >= 4': /7/7ACAGAM/7AHAE/9ACAFAM/9/xACAF/7ABACAJAIADABAN/7AP/5/1/7/9///z
  'value in slot 5 of seat +1''s board >= 5': AEAAADAMAOAM/+AA/7ADAPAY/+/2AB/3AD/+/6AHACAIAGACAJAK/+AD/4/0/6AC
  'value in slot 5 of seat +1''s board >= 6': /3/+AHAIABALAC/5//ADADACAE///4AAAKAI/7AG////AD/+AJAJ/9AG/8/5/5/5
  'value in slot 5 of seat +1''s board >= 7': ABAGAAAK/+ADAA///8AA/3AK//AL/6AA/6AMABAAAAAHAIAAALAMAIAQAMAM////
  'value in slot 5 of seat +1''s board >= 8': /5//AGAC/5AQ/+/4AM/+AFAEAH/4AK/8ABAAACAEAAAL/9AAAB/3/6ADACAPAKAK
  'value in slot 5 of seat +1''s board >= 9': /9ABAEADAO/3AKAF/2AG/4AO/4AO/7AH/8/0AH/5AJADAE/5AAAD/8/5AH/5/zAK
