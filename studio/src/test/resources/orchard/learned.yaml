# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '13900701c106f7a8'
seed: 0
rounds: 10
games: 20000
distance: 9
score: 0
checksum: 464107222
weights:
  '(chance)': +Q7C+k/8Am/p9k+S/g+uBvCk+b/l7Q6F/o9nB6Ag8cBSCdAm/yCiAO9R9R9HAC+L
  '(gain)': AW/CBq/cAQAW+DBQCnCgC9C3B2B0C//H9pBiB8/3A8+6Cr/V+r+mBVAgCDBfACAp
  '(hint)': 8gAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /6AD/+/7/+ACAC/6/+AA/8AA/5/6AK//ACAE/5AAAE/5Ai/+/6/8/7AK/+/+ABAC
  'I am player 1': /X+p/3/8/8/0AC/S/c/dAD/6/T//+9+hAD/c/6AC+3/+BHAA/5/4///R+5/OAC/7
  'I am player 2': AtBSADADACAHAJAqAkAb/3ADAxAOBJBX/9Al/+/6BTAH/QACAD/2/2BKBAA7/3//
  'always': ACAA/4/6/4///+AGAFAA/7/+/+/4/9AFAGAKAE/5AC//Ae/9/6AB/9AO//ABAAAF
  'any discard: apple': AC/7AD/8/5/3AA/z/4/x/7/6/3/7AF/7//AF/6/9AQ/7AM/8/6/7/8AP/2AB/5/8
  'any discard: harvest': AVBG/5AM//AKABAY/8///2/5AKAAA4BE/3/6///9/5AFBHAHAN/zAA/7Ab/9AF/z
  'any discard: pear': AE/4//AB/9/8/9/8/0/7/4/9/2/8AK/9/9AG/8/9AR//AO/7/4/+/6AN/xAD/5/7
  'any discard: pebble': AA/9/7AA/7///8/r/x/8/9/8/v/9AB/9AEAL/+/9AN/7AT/6/+AC//AJ/y/+/9/6
  'any discard: plum': AE//AB/7/+/4/6/s/4/r/4/+/z/5AJAC//AE/8/8AR/6AHAA/5/8/9AN/v/9/6AA
  'any discard: sapling': /8/+/8/+/5/5/7/1/9/2/+/7/0/+///8/7//AA/6AM/5AQ/4/5/4/8AJ/w///7/7
  'any discard: tag tree': /8///8/4/+/0/7/0/5/3/5///x/9AD/8ABACAAABAN/6AOAB/6/7/7AK/v///6/5
  'lead in distance <= -1': AXBK///+/8/7/2/q/y/6AK/5/3/uArBG/0/X/5AD/tADBM/3/5AB///0/u/m/5/1
  'lead in distance <= -10': ARAn/0/1AC/7/z/u/w/9/1AM/qAIAxAmAL/6AAAIAUAKA//2AK/1ALANAA/9AD/w
  'lead in distance <= -11': ATAVAK/3AJAD/z/r/7/q//AM/z/6AnAg/0/6/6/5AZ/2BS/0/1/+//AP/9AA/8AH
  'lead in distance <= -12': AcAg/1AL/0/z/wAF/5/+/2/7/u/5A8AxANAB/2/7AgAGBM/+AFACAAAOAA///9AB
  'lead in distance <= -13': AIAsAAAAAO/0AE/v/9/+AG/5/3/9AuA8AB/7ALABAS/6BI/+/0AF/8AV/v/2///8
  'lead in distance <= -14': ALAr/0/3ABAG/v/6/4/7AFAHAF/1BKAx/0/2AA/0AdAGAz/9/9/0ALAb/2ALAN/+
  'lead in distance <= -15': AXBD/0AC/6/7/9/8AB/2/z/5AFACBVBO/+AIAIAEBC/1AFAJAIAAAAAx/5AM/4/+
  'lead in distance <= -16': AbBe/9AK/2/z/6/9///zAK/9AD/4BsBb/6AR/zAHBe/1/gAFAIAF/7BKAIAQAD/7
  'lead in distance <= -2': //AaAEAJ/9/5AG/6/x/tAHAL/8/8ALAo/+/dAKAH/aAHBcAM/5ACAB/S/t/fAJ/1
  'lead in distance <= -20': /8Ah/yAGAHAK/2/xAJ/4/4AC/4AOAhAzAGAWACAJAvAD/fADALAKAMAw/5AS//AG
  'lead in distance <= -3': AAAW/0///7AHAH/q/3/6AEAA/z/4ANAaAF/s/8AL/u/2Bq/0/9ACAB/m/t/z/3AC
  'lead in distance <= -4': //Af/5/3AK/2/8///6/4AIAM/2/0AiAXAN/2AF/3/r/6BJ/4AH/8/5/3/r/vAC/v
  'lead in distance <= -5': ADASADAB/2/6/6/t///4/5/6/q/4AeAX/3/7/+/2/6AMBX/5/5/3/4/7AA/9/0/8
  'lead in distance <= -6': ABAW/1/y/2/4AJ/6AI/1AI/+/+/6AmAkANADAGAB/7//BG/z/+AF/zAG/p/0AC/x
  'lead in distance <= -7': ALAgAJ/4/7AG/5/rAI/t/zAP/8/6AlAx/1AGALALAAAEBAAE/8AK/9AK/oAC/2AB
  'lead in distance <= -8': AcAqAM/5AA/4/5/1/zACAJ/2/1AJApAjAJAJ/2AHASANBMAI/zAE/9AG/7/7/6/6
  'lead in distance <= -9': AFAV/zAL/5/7/1/5AB/8//AA/q/+A9Ak/5//AL/4AQAJA9AHAE/3/0/5/s/9AM/5
  'lead in distance >= 1': /d+m/3ACABAAAAAZAVAFAE//ANAF/F+W/5AlAI/3/u/3/2AB/8/5AAAKAFAhAE//
  'lead in distance >= 10': ACAdAH/5ABAI/7AOAIAY/1/7AgAEAWAo/z/9/+/6/0ABAQ/1AI/+AD/3ANANAAAN
  'lead in distance >= 11': AXAoAIAL/1AF/4AXATAe/3ADAXASAbAo/5/7/6/9/3AHAFAAAS/7/0/9AWAIAA/9
  'lead in distance >= 12': AIAVAGAC/zAJAIAUAPAXAIANAQAYAmAo/+ACAGAE/v/9AW/6AB/2AJ/yAhAQ/5AJ
  'lead in distance >= 13': AbAVAAALAEAGAPAVAFAfAI/2AbAPAgAkAHAQAM/5/4ACAP/+/8AKAG/5AiAI/6/9
  'lead in distance >= 14': AVAd/6AJAHAEAOATAQAVAB/2ARASAaATAM/5AIAG/u/5AN//ABAGAD/zAeAPAJAA
  'lead in distance >= 15': AHAiAD/2AD/+AKATAOAN/x/2ALALAZAdAG///3/+/y/3AU/3AM/yAE/sAb/+ADAO
  'lead in distance >= 16': AAAC/7AIAHAAAGAY/9AKAAAFACAHAMAF/0/n/z/2/lANAm/+/9/5AI/rAH/////6
  'lead in distance >= 2': /i+b/7AB/5AFAHAbAMAIABAEAVAF+9+a/4A4AHAA/5AC/1AH/8/0AHAGAVAwAHAK
  'lead in distance >= 20': +3+l/9/2/0/2/y/n/f/cAE/1/V/7+T+T/291AJ/39PAIBtAM/0AK/894/O9xAMAF
  'lead in distance >= 24': AA//AAAAAAAAAAAAAAAAAAAAAAAA/9/9AA/7AAAA/6AAAFAAAAAAAA/7/9/8AAAA
  'lead in distance >= 3': /0+//+///0AO/6AhAPAG///0ATAC/m+5/4AtAGADAGAL/4ADAG/7/9AWASA4/7/7
  'lead in distance >= 4': AFAAAAAK/8AE/7ATADAN/xAGATARALAF/0AwABACAkAA/z/9AIAHAIArAVAq/+/7
  'lead in distance >= 5': AQAU/8AC/+AQAEAVALATAD/1Af//AwAs/2AiAIADAtAC/nAHALAA/2AwAYAfAEAL
  'lead in distance >= 6': AZAfABAGADAUAKAVADAYAD/8AVAHAvAy/6AZAA/5AhAM/x/2///1AKAeAjAZ///3
  'lead in distance >= 7': AMAaAKAE/zAC/4APADAWAG/+AcALAaAdAMAG/+/4AUAIAC/4AI/5/8AIAgAJAKAE
  'lead in distance >= 8': AcAoAL/9AAAEAGARAEAO/7ALAeAOAbAlAFABAHAH/0/7AC/9AN/9AKALARAZ/0AK
  'lead in distance >= 9': AXAoAHAL/1/8/6AjAEAgAG/3AkAAAkAbANAHAA/9/uAKALAN/5/5/9AFAZAF/+/+
  'my board: sapling': /7/VANALAP/1/9/f/q/kAO/0/uAC/k/MAN/I/yAF+4/8A7/0ALAFAC/F/L/A/1/4
  'my board: tag tree': /5/L/+/8/9/7/3/7/g/zANAC/h/4/3/l/4/Q/y/2/B/zA2AO/zAOAK/J/T/T/y/0
  'my discard: apple': /z/w/9///+/7/9/s/u/s/3/9/0/8/4/xAC/6/7/8AB/8Aa/7/+/9AB/+/n/vAB/8
  'my discard: harvest': BJBeAFAAAEAK/+AeAPAQAC/1AhAPCfB4/2B1/+AJDGAH91/2AR/5/+ClAbBfAB/6
  'my discard: pear': /y/h/8/6/9AA/+/0/3/x/3/7/0/3/v/j/9AB/+/+AF/9AY/9AAAA/+AI/u/x////
  'my discard: pebble': /+/zAEAEAJAC///z/8AAAB///xAH/x/7/7/y/3/5AIADAUAEAE/6AF/z/4/1AF/5
  'my discard: plum': AB/9///4AD/2/0/f/v/l/6/6/k/9/9/+/9/4/6AA/6/8AfAC/5/5AA/3/g/vAA/9
  'my discard: sapling': /x/zAA/4///8/6/t/2/y/3/2/t/0/0/w/8//AB/9AF/9AOAF/9/+/8/6/tAEAF/7
  'my discard: tag tree': /1/4ABAA/7/0/7/1/z/z/6/1/2/8/6/w/+AC/7ABAA/+AT/4/8/4/+/6/0ABABAB
  'my fruit >= 1': AF/9/4ADAEAH/4AHAMABADAD/9/+AFACAAAM/6AEAT/6AV//AB/3AHAKALAF/3AB
  'my fruit >= 10': ASACAEAK/6ADAKALANAEAF/9AUANAFAP/4AG/+ADAAAFAMAAAL/5AHADAVAUAI/y
  'my fruit >= 11': ARAb/3/9/3ADADAKAFAI/8AAAKANAQAhALAM/5/9AD///+/9AIAB/+AAAdAVAI/8
  'my fruit >= 12': AaAlAJAJ//AQAPAYACAEAD/7ARAIAhAqAGATAF/8AhAA/4/6AOAAAKAYASAN/+/3
  'my fruit >= 13': AVAi/6AM/+AFABAeAHAL/5AIAHACAvAi/3ALAIAIAWAJ/s/8/9/3/8AYAQAJAB/1
  'my fruit >= 14': AOAi//AD/1AQAGAYAKAH/5AAAZANA7AvAEATAC/7AV/9/w/9/7/9/5AOAaAF/4AB
  'my fruit >= 15': AOAp/+AH/8ARACAXACAOAA/0AQALA8Ay/9AI/7/5AR/5/7AEAK/8AEAUAdAO/7/3
  'my fruit >= 16': AXAZAE/9//AT/+ARAOAHAH/4AWAFA4AhAIAK/5ACAX/+/+AAAJAA/1AIAcAHAI/5
  'my fruit >= 2': ABAL/8/6/2/+ADAFAH/+//ABAD/9/8///+AH/8AAAKAAAUAA/6ABAHAZAMAIAB/9
  'my fruit >= 20': AqA2/3AFAJ/+/3AdABAV/8ACARASA8Av/8AM/7ALAC/5ARACAH/+/7ACAUAU/9/7
  'my fruit >= 24': AF/2ALAGAEAGAC/+/6/5AM/9/8AO/w/8AC/W/7AL/H/0A7///3/0AD/Y/n/LAJ/3
  'my fruit >= 28': /X/H/0AOADAJ/4/w/x/b/9/1/g/z+g+3AG+t/3AE9w/3BoAKAM/0AJ+U/K+fAD/4
  'my fruit >= 3': AGAE/6AC//AA/9AHAK/+/5//AE/4ABAFAFAN/9//AY/9AR/8/9/6AEAPAGAL/+/9
  'my fruit >= 4': AFAA/8/5AEACABAFAF/+/+/1AEADAMAK/8AW/9ADAH/7Ac/+/2AB/4ARACAN/+/1
  'my fruit >= 5': AHAIAJAI/6AH/4//AAAL/4/3AJAFAAACACATAB/6AEAHAaAC////ABAKAQASAD/+
  'my fruit >= 6': ALAJ/7/6/1ABAGACAJAJ/9/1AQ/6AMAF//AW/9//AX/2AVAB/7AF/7ANASAT/2/+
  'my fruit >= 7': AAAR/3AJADAHABAOABAOAB/4ANAKAMAOAJAU/4AIAAAFAL/5ADAAAIASAEAYAEAA
  'my fruit >= 8': AOAH/3/8AFALAIAGAIAK/4/0AEAAANAEAFARAI/6AK/3AT/8/5/2ADAIANAO/9/1
  'my fruit >= 9': AJAO/6/+/7AG/+ARAMAI/+AFAJAOANAW/2AR/4/5AGABAMAEAL/+/9ADAYAW/7/2
  'my turn': /8AE/7ADAG/7AC//AI/1/6/3/4/+//AGAGAKACAGAJ/4AaAF///5/6AO/////4/3
  'own distance >= 1': ///+ACAHAGAC/8AEAF/9/1/3AC/3ABAK/+/9/3/7AP/5AdAD///6/5AN/+AGAF/8
  'own distance >= 10': /6/h/5/1AFAD/6AA/3AEAB/9AE/w/o/rAHAK/5/7AG//AWAA/0AC/4AMAHAA/4/2
  'own distance >= 11': /q/gAAABAA/6/+/q///nAEAH/y/1/R/QAB//AF/5/6AHAV/8/x/5AAAG/k/6/5/8
  'own distance >= 12': /c/P/2AEAF/+AB/q/+/xAC/6/y/s/O/V/4/4ACAB/4/9AV/5/3AAAIAF/j/tAA/7
  'own distance >= 13': /j/bAB/+AH/9/7/0/0/q/4/9/u/y/K/L/5AB/5AF///8AiAC/6/8AHAB/i/3AHAA
  'own distance >= 14': /r/kAFAEAB/z/1/3/6/t/4AG/z/8/I/PAH/+/3AEAGABAeAHAA/+AEAH/o/z/8/+
  'own distance >= 15': /x/h/5AD//AA/8/4/4/w//AG/w/5/V/SAHAGAG/8/2AAAdAA/+/6/5AD/q/9/6/6
  'own distance >= 16': /z/g///4/9/7AC/x/7/wAEAA/r/v/W/a/+/5/5/9AF/8AiAB/z/8AC/8/x/2/9/3
  'own distance >= 2': /8/8ABAAAE/5/4AJABAIAC/8AH/4AAAG/6AV//ABAMAFAQAC/7/8AHALAKAQAB/4
  'own distance >= 20': /2/tAH/5AF/+/7/2AA/1ABAB/4/1/w/f/5ACACACAE/8AlAJ/9AC/9AE/2/0/3AD
  'own distance >= 24': /0/2/+/3/+/4/1AA/z/4AEAG/yAAAB/+/1/3/+/8AF/4AhAA/7/6/2AL/u/p/7/2
  'own distance >= 28': /wAGAL/3//AL/w/9AC/wAEAJ/p///p/wAB/r/+/8/j/6AU/4/1AB/+/nAD/fAB/9
  'own distance >= 3': AXAo/3ADAGAB/7AIAPAN/3/7AX/6AoA0/7A0AG//A+AB/1AEACADADBAAXAo/4/9
  'own distance >= 4': AuBP/3ADAF/4/9AQAWAR/+AAAW/7BOBd/6BGAG/4BVAC/R/4AD/0ADBLAtBI/3/2
  'own distance >= 5': AWAq/+AG/+AB/4AQANAR/+AGAT/3A3BCAHA//7AABE/9/t/+/9/4AEA4AeA6/9AC
  'own distance >= 6': ASAj/5AF///7/0AWASAX//AFAe/6AkAr/6Az/5AFAz/6/1/9/+/2AEA4AlAz/8/+
  'own distance >= 7': ANAGACAC/9AE/1AEAQAI/9ACAR/7AGAR/4Al/5AFAi/+AF/4AE/8/7AmAcAr/3AB
  'own distance >= 8': /6/v/6AEAG////AHAHAB/0ADAO/1/5/5/7Ab///6AY/8AIAE/7/7ACAVARAd///4
  'own distance >= 9': /9/xADAEAA/5/9AIAG/6AFAEAK/x/k/yAAAV/3/8AQ/9AM/4//ACAHAUAMAT/+/0
  'rival distance >= 1': AFAI/4AB/5/7/5/5AA/9AB/6/8/+AG/+/+AK/7AEAG/3AdAG/3/7AAAFAH/+/8AE
  'rival distance >= 10': /l/c/7///6ACABAAAG/9AE/2/7/8/Q/c/+ALAE/5AI//AG/8ABADAFAD/5AK/7/+
  'rival distance >= 11': /m/iAAAEACAJ/4ACAC/4/7/7AG/6/d/cACAO/+/+AKAG/2AEABAEADAM/3AF/4AG
  'rival distance >= 12': /t/p//ACAD///0AFAGAA/4ADAD/6/b/b/8AS/3AFAQAC/qAE/8AF//AJ/0AE/6/+
  'rival distance >= 13': /p/mAD/6/7///6/8AC/5/+/5AJAA/s/i//AUAD/9AUAF/l/+/5/5/7AO/9AAAC/9
  'rival distance >= 14': /2/lAEAA/4/9/4///8/3AE/8AL/8/h/l/8AN/6/6AM/6/u//AB/6AHAa//////AF
  'rival distance >= 15': /z/4AGAFAAAD/4/9AHAC//AAABAD/r/s/5ATAHAIAT/9/m/3AC/2ABAa/6AF/6AG
  'rival distance >= 16': /9/4AEAF//AD/2AI/+ACAE/6AGAB/7AEAEAOAB/4AUAF/jAE///9AAAi/6ADAH/+
  'rival distance >= 2': /l+6ADAE/9AA/6/8/5/8AC/6AE///E+xAC/1/3AE/L/7BF/8/6/6/5/XAAAD/9/8
  'rival distance >= 20': /6AEABAB/2///zAC//AL/6/4AG/8/sAA/+ASAA/3AkAE/gAHADAB/9AhAGAM/5AF
  'rival distance >= 24': /l/tAFAA/6AH/9/5/7///8/4/6/+/h/wAGAJ/8ACAK/5/t/4AE/9/+AZ/r/q/4/7
  'rival distance >= 28': AMAH/6/2/3/3AMAWAOAJABACALABAKAJAMAXAE/2ATAJ/g/9//AE/zAiAM/1AJAL
  'rival distance >= 3': +49x/+/6AEAB/1/7/5/+/6/2/6/9949fAB/i/+/++a/6BvACAC/6AB+nAE/7/5AD
  'rival distance >= 4': +19S///+/7ABAA/6/4/7/6/7///y9c9GAA/c/3AA+PAEB+/5///5/4+b/9/3ABAE
  'rival distance >= 5': /D+I/5AC/2/5/5/2AA//AAAF/6/1+G9y///w/+/7+zAHBu/5AE/1AF+1/+/7AB/8
  'rival distance >= 6': /b+qAF/7ADAA/6AE/+ACAC/4AFAD+l+V/7/x///5/FACBT/5/3///+/Y/9AEAEAA
  'rival distance >= 7': /r+6ACAEAAAC/7ADADADAEAAAF/3/O++AG/7AH/6/r/5A6AC/8/+/6/u/9AHAG/8
  'rival distance >= 8': /m/H/9AD/7///+ABAGAFAD/6/+AC/Q+/ADACAA/8/1/4AhAD/+/+/7/8/7/9///9
  'rival distance >= 9': /s/QAD/6AFAA/1AEAC/+/7ACAFAA/P/OAB/+/3AB///8AV/4AEAD///4/+///+/+
  'seat +1''s board: sapling': AJA3/1/0/6AJAOAXAGAL/xALAjANAsA7ABBSAMABBcAA/D/y/+/y/+BHAbA6/9AK
  'seat +1''s board: tag tree': AMBKANAKAJAAALAaALAWAL/3AgAIAsBNAABOAC/1BG/4/CAJAJ/yANA/AbBA/z/7
  'seat +1''s discard: apple': AKAJAC/8/4AAAG/2AB/+/4/4/9/8APAGAAAP/5//Af/5/6/9/////7Ad/+AYAAAA
  'seat +1''s discard: harvest': /W/nAIAEABAFAE/k/p/eAD/8/g/r+K/K/49ZABAH8W//D2AM/4AB/+8t/V+AALAD
  'seat +1''s discard: pear': AWAUAAAD///4/5AF/xAL/8/9/8//AjAYACAJAA/9Al/6/4/7/9/+ABAS/+AP///4
  'seat +1''s discard: pebble': AIAFAE/+ABAIAL/sAB/2/7/3//AAAR/+/6AXACAGATADAG/8AF/2AFAV/+AJAEAI
  'seat +1''s discard: plum': AKAFAAAA/4/9ABABAE/5/4//ALAFAPAHACAR/+/7Ar/8/y/4/7/3/8AfAHAH/+AD
  'seat +1''s discard: sapling': ABAD//AC/+/7AH/5/4/4/3/8/+ABARAEABAD/6AFAd/5/3/3AFAAADAY/1ABAE//
  'seat +1''s discard: tag tree': AOAF/5AC/7AA/+/u/7/1/9AC///+AMAMAF/1/8/9Ai/7AC/8/+/9/9AV/9/7/6AC
  'seat +1''s fruit >= 1': ACAE/8///3/3/3/5AG/9/7/+AAACAGAB/7/7/6AGAF/+Av/7/6/8ACAI/+/9AA/+
  'seat +1''s fruit >= 10': AXAQACAC/4/0AK///7AB/+/2AEAAATAO/5/0AJAH/9/4A+AGACAG///h/9/8/6AE
  'seat +1''s fruit >= 11': AH///7ADAC/zAB/xAB/6/9AI/s/xAC/0AD/s/0/6/c/7Ba/6////AF/X/y/p/0/+
  'seat +1''s fruit >= 12': AIAEAGAJ/7AC/0/y/2/9AJAL/zABABAHAD/g/+/3/FAKBt/6/1AG/2/E/4/p/6/8
  'seat +1''s fruit >= 13': ///8ABAKAL/zAE/7/1/s/5AG/7AD/8/9/8/R/1AE/JAFBb/1/9/1AH/NAB/g/9/y
  'seat +1''s fruit >= 14': AH/4/4/3/9AEAE/mAC/wAE///tAA/xAK/8/i/8AA/OAJBa/8AI/4/4/TAI/lABAG
  'seat +1''s fruit >= 15': /9AI/////6AHAC/r/8/v/3AE/8/4AGAHAC/kAKAK/l/2Be/+AD/z/1/RAJ/3/1AC
  'seat +1''s fruit >= 16': AJAIAK//AA/8/6AA/8/s/3AL/tAHAQAQAJ/mAI/7/yAKBY/6/8AJAI/i/5/3/3/1
  'seat +1''s fruit >= 2': /9AC/8/4AF/3/4/0/////6AF/z/5//AHAH/3/5AD/+/9Au/8/7AB/5/2//AB/+/4
  'seat +1''s fruit >= 20': AdAZAB/4/0/5/5/0/9/0/7AN/8AJAjAgAG/rALAEAE/8BS/6AF/3AM/2AJ/uAA/3
  'seat +1''s fruit >= 24': AhBb/0/+/4/5ADAB/6AE/+AK/9AMBZBrAMASAL/zBZAF/S/9ACAE/0BOAF/xAFAF
  'seat +1''s fruit >= 28': B1Ed/z/0/3AP/4AK/9AP/9/4AK/4E8FKAEBgALAKEwAN8lAAAP/wAFECAbAmAEAD
  'seat +1''s fruit >= 3': /0ABAIAE/6AE/0/wAB/1/8/7/x/2/6/3/6///8///5/6ApAFAD/5AE/x/yAFAEAF
  'seat +1''s fruit >= 4': //AD/9AGAH/+/4AE/4/0AG/6/z/1AF/9AJ/7/8/3/6AAAs//AC/6///9//AMAD/7
  'seat +1''s fruit >= 5': AIAD/3/9/5/2AE/+ACAI/+AB/7AC/7AMAA/7/5AA/0AGAxAB/6/2AI/1AJAB/4AB
  'seat +1''s fruit >= 6': AIAM/6///3/0AGAJAEAL/6ADAD/6AAACAIAGABAE/3/7Aw/4/1AHAE/sANACADAC
  'seat +1''s fruit >= 7': AHAJAI/2AJ/9AA/7ABABAB//AN/2AEAI/9/9AI/2AK/3A7///0/7AG/9AUASAE/1
  'seat +1''s fruit >= 8': AJAMAF/0AC/5AH/zAKAE/1AHAI//ALAQAH/x///5/2ABA9AE/9/+/6/kAZ/9/9/5
  'seat +1''s fruit >= 9': ABAHAC/0AK/5/8/t/2AA/8/+/0AF//AJ/4/y/6AD/rAHBQAGAGAGAH/kAC/xAE/z
  'size of my board >= 1': /v/W/y/9AG/8/z/o/q/zAB/z/jAN/q/UAN+8/1AO/IABA4ALAL/8/5+6/d/UAIAB
  'size of my board >= 2': AA/4AAAAAAAAAA//AAAAAAAA//AA/5/1AA/2AAAA/zAAAMAAAAAAAA/1/9/5AAAA
  'size of my board >= 3': ADACAAAAAAAAAAAAAAAAAAAAAAAAAEACAAABAAAAACAA/+AAAAAAAAACAAAAAAAA
  'size of my deck >= 1': AEAD/5///+AD/9AHAA/4/3AB/8/9/8AIABAKAD/6AKAGAfAAAC/+AGAJAD/9/3AG
  'size of my deck >= 10': ABAO/8/4/3/7/8AEAD//AAAD/8ADAFALAFAJAA/8AKACAX///5/4/4AIAK/////3
  'size of my deck >= 11': AEARAE/9/+/7/4AB/8/2/8/9AB/+AEAR/4AJAFAF//AEAk/+/5ACAAAMAHAD/3AA
  'size of my deck >= 12': /+AS/5/7/8/5/9ABABAB/4/+/4AEAAAO/7AAAA/7AJACAfAAAG/2//APAF/8AEAA
  'size of my deck >= 13': /+AM/3AB/6AA/0AB/8AFACAFAFAE/9AK/5AC/9AC/8/7AoAGAE//AA/8AGAIAFAF
  'size of my deck >= 14': AFASADAE/9AEAAAAADAD/+AEABAC/5AO//AB/9AD/5/5AhAFAEADACAJ/+ADAA//
  'size of my deck >= 15': /8AN/3AC/9AAACAKAGAA/2/6AJ/9/+AFAHAIAC///8/5AiAE///+/+//AGAHAA/5
  'size of my deck >= 16': /w/0AC/8ACAD/9AAAHAF/0AF///4/0/5/4AG///8/uACAvAFAA/8//AFAKAD/8AB
  'size of my deck >= 2': /8AC/+ADAF/+/5ACAIACABAF/9AD//AIAG/9AB/7AG/4AfAD/8AAAEAGACAF/4AG
  'size of my deck >= 20': ARAYAA/9AB/6ADAUAHAT/5/6AT/3AiAi/+AUACACAZ/9AaAD/4/+/5ALAaAT/+/5
  'size of my deck >= 24': APAc/1AJAGAA/8ASAKAJ/3/+AUAHAoAWADAQAG/6Af/2AJ/2/8/1/3ANAVAHAH/3
  'size of my deck >= 3': /7AA///7AEAG/+AD///4AB/4AF/5/5//AEALABAAAM/3Ad/+/9AB/+AKAI/+AFAA
  'size of my deck >= 4': /9AA/4ADAE/7/+AB/7/2/4/4/7/3/6/7//AAAB/6AFAEAk/7AA/3/6/9ABAG/9AE
  'size of my deck >= 5': /9//AB///+AAAB/7ACAB/1AFAD/9/5/8ABAE/7AGADAGAb/6/3//AAABAG/6AC/6
  'size of my deck >= 6': ACAC/7AA/9/6/6ADAA/3/7/9/+AE///5/4/7/+/8/6/8Al///6/1/8AJ/7AA/+/6
  'size of my deck >= 7': //AKABAA/9///1//AG/3/9/7AFAFAEAM/7AC/3ABAC/7AiAC/+/4/+AFABABAE/2
  'size of my deck >= 8': AEAIADAB/9AC/5AG/5AC/7/4/7/5/+AE/8///6/7AE/8AY/7/8/9AGAEAJ/7AA/2
  'size of my deck >= 9': ABAEAF/4/9/+/+AD/6AA/2AC/6/8/6AQ//AA/9AHACAAAjAF/8/6ACABAB/4AF/8
  'size of my discard >= 1': ADAG/8AF/9AE/5AAAC/2/4/9AC//AJ//ADAL/9//AC//Ag/6AD/3/7AIAEAI/4//
  'size of my discard >= 10': /2/sADABAD/8/+/2/9/o/7AC/n/6/2/t/8/2/9/9/1AIAE/+AB/5/2/8/o/nAIAC
  'size of my discard >= 11': /9/qACAI/2/4/8/w/7/rAI/+/nAD/x/t/7/t/2AJADAFAN//AE/+AG/x/m/u/8/9
  'size of my discard >= 12': AAAA/5/3AJ/4AC/m/3/7//AG/iAD/t/0/4/8AE/2/8/1/9AE/+/0ACAD/h/tAAAF
  'size of my discard >= 13': ATAT/3AD/+AE/2/+/4/2ADAB/4/+AKAS/+AO//AKAP/2/t/5AD/8AHAb/2/4AG/9
  'size of my discard >= 14': AMAJ/6/2/1/8AJ/9/zAAAGAJ//AKAWAU/3/8AK/1AZAH/s/9/0AIAFAW/7/nAC/9
  'size of my discard >= 15': ANAC/5/+/8/6APAE/8AE/6AH/5/9AB/+/0/1AA//AQAF/8/9/3/6AE/9/7/k/0/4
  'size of my discard >= 16': AJAD/2/9ADAK/+/0AMAF/2/7/u/1Af//AM/7/5AIAaAG/u/4/5/2/7AIAF/1/+/8
  'size of my discard >= 2': AA/+/4ABABAH/6/6/////5AA/5//AEAEAA/+/4/+AN/4Ae/4/+AB/+AEAJAD/6/8
  'size of my discard >= 20': AE/sAC/8/+AOAKAFACANAE/2/2/9AO/lANAN/6/3////AEAG/xADADAJADAOAOAF
  'size of my discard >= 24': AG/u/2/3/3/0/1/6AJAKAF/3///0Aa/3/6AG/5AEAYAJAEAJAI/7/yARAEAF/+AC
  'size of my discard >= 3': AEABADACAA///8AIAB/9/5/4///7ABAGAEAN/7/8AQAAAYABAB/6/+AaAGAK/6/+
  'size of my discard >= 4': /0/6AG/+/+/6/1/s/v/sAB/9/t///2/8AG/8AFAD/z/6Ay/+AD/+AH/y/n/6/4AC
  'size of my discard >= 5': /8/6/5AB/+/2/+/n/0/0/2AA/tAE/2/zAG/8AC/4/2ACAwAAAE/9AE/8/t/9ABAD
  'size of my discard >= 6': /2/8ACAC/5AD/4/3/8/y/8/2/8ACADAB/9AH/7AG///4AZ/7AEAD/5AA/tAI/+AG
  'size of my discard >= 7': /v/2AC/3AD/+/9/s/0/w/+AB/s/2/v/0AF/x/2AIACACAUAAAEAGAD/3/2/0AF/9
  'size of my discard >= 8': /t/3AIAB/2/8/4/z/v/2AA/9/u/0/8/8/6/6/4/4/4/9ASAI/2AD/3/4/r/+/6AB
  'size of my discard >= 9': /4/8/7/4/5/1AH/uAA/2AF/6/z/9///+/9/9/9/+AK/5AQ/8AH/9AHAP/6AH/2AD
  'size of seat +1''s board >= 1': AZBNAA/5AA/+AFAnAJAKAM//AU/3A/BHAKBBAFAGBKAJ+6/3/9/6/1BMAqAz/2/7
  'size of seat +1''s board >= 2': AAADAAAAAAAAAAAAAAAAAAAAAAAA/+//AAACAAAAAEAA/+AAAAAAAAACAEACAAAA
  'size of seat +1''s board >= 3': //ABAAAAAAAAAAAAAAAAAAAAAAAA/9ABAAABAAAAAAAA//AAAAAAAAABABAAAAAA
  'size of seat +1''s deck >= 1': AAALAF/6/4/6/+/5ACAEAC/5ACADAHAE/+AJ/6ADAB/5AiAD/5///9AOAH/9//AE
  'size of seat +1''s deck >= 10': AHAX/6ABAF///5/+AC/2/+/6/7AAAFAaADAEAB/6ALABAd/7///6/5AU//ADAFAC
  'size of seat +1''s deck >= 11': AIAXAA/7AG/6/8AEAA/8/8/8///5AFAYABAMADAEAGACAc/4/3AAADAQAF/8/4AE
  'size of seat +1''s deck >= 12': AMAN/7AHAF/9/7ADACABAC/9AF/6AMAY/5AFAA/6AE/7AVAG/8/1/6AIAJAC/3/9
  'size of seat +1''s deck >= 13': AQAZ/8/6AFAA/4AF/9/3AC/5AC/9AYAgAFAK/3AAAN/8AT/6/4AA/5AVAJAAAFAG
  'size of seat +1''s deck >= 14': AJAb/4AG/8AE/6AAAH///4AEAEABAOAc/5AMABADAZ/6AX/7/8/2/5ARAGAE/+/9
  'size of seat +1''s deck >= 15': AEAQ/3AEAGAH//AFAA/8//AEAH/5AbAcACAP/4AAAY/7Aa/7ABAD/6AQAE/+/9/4
  'size of seat +1''s deck >= 16': /+/7/8/9/8AH/5AFAKABAA/9AC/5/1/2ACASAD/8/8/+AmAAAI/2AFANAKASAG/7
  'size of seat +1''s deck >= 2': /7/9/9AG/7AD/1/9AEAB/3/4/7AAAHAJ/8AH//ADAE/9AhAE/4/9/7AB/+/7/4AC
  'size of seat +1''s deck >= 20': /3/pAF/7AH/6AAAFAC/6//AB/9/6/h/sAHAO/9/3/zAAA+/4/9/1/9/yATAXAFAB
  'size of seat +1''s deck >= 24': AE/1ABAJ//AJABABAAAGAAAFAG/8/5/qAHAE/7/+/5AAAs/2AH/1/+AGAB/0/6AJ
  'size of seat +1''s deck >= 28': AN/y/5ALANAK/w/+/9AJAC/9/3/yAD/7/9/7/7/7/vAG/+AK/7AMAB/+/6/iAN/5
  'size of seat +1''s deck >= 3': ABAG/7/9/8///8ADAD/9/6/4/4/8AIALAF///6ACABAFAb/7///6ABANAJAJAGAA
  'size of seat +1''s deck >= 4': AAAGABAH/9AHABAFAGAB/5AF/6/7/0AFAEAB/4//AGADAj/9ADAA/4ABAEAIAEAA
  'size of seat +1''s deck >= 5': /3AA/6AAACAA/0/7/6/2///2/9/+/4/8/5///7AG/7ACAi///7/7/7AFACAF/+/4
  'size of seat +1''s deck >= 6': AA//AA/4/5/5/+/+AB/1/2/2AG/3/7/+/5///8///7/3Ab/6/7/9/5AAAG/7AFAB
  'size of seat +1''s deck >= 7': /4AMAB/8AFAA/+/7/8/+/5/9/7/6/7AH/8ACAA/6AGAAAl///+/8/6/9////ABAA
  'size of seat +1''s deck >= 8': //AM/7AA/3AB/6ACAEAD/9/4AE///6AGAG///4/4AF/4AkAD/5//AE/9/+/+AD/7
  'size of seat +1''s deck >= 9': /+AH/3ABADAF/7/+/9AC///2/6/9ABAFAGAF/+ACAGAFAn/4/9/3AAAHAIACAFAB
  'size of seat +1''s discard >= 1': /8AK/6/8/7/3AD/////4///1AI/4AIAJ/+AH/5/8AWABAY/9///2AAAOAIAM//AD
  'size of seat +1''s discard >= 10': ADAgABAJACAJ/4/z/3/+//AF/7/3AWAYAC/+/1AIAqAK/tAIAHAAAJAZ/w/yAK/1
  'size of seat +1''s discard >= 11': ABAYAFAJ/2/0/+/7ADAD/6//ABAGANAV/5/0AFAEAcAA/k/3ADADAGAS/2/kAGAA
  'size of seat +1''s discard >= 12': AAAE/9/8AE//AK/6/7/1/6/1/9ACASAE/4/sAJ/6AKAA/1/9/8/1AKAU/w/uAAAJ
  'size of seat +1''s discard >= 13': ANAR/+AM/+/7ANAC/8ACAO/9/3AJARASAL/lAJ/6AKAE/zAC/xAG/+AH/v/m/8/9
  'size of seat +1''s discard >= 14': AKAX/3/z/5/3AH/3/6ADALAE/2/7AiAH/5/o/8AKAN/9/9AN//AG/2AMAC/w/+AH
  'size of seat +1''s discard >= 15': AIAAAL/yAFABAB/s/5/9AK/8/8/9AgAW/3/9/8AMAYAH/oAD/3/+/0AZ/y/q/9AG
  'size of seat +1''s discard >= 16': ///PAC/+/5AI/z/w/0/y/1/2AG///i/QAC/8/6AG/4/6AQ///+AE/6/1/y/3/4AL
  'size of seat +1''s discard >= 2': /8AJ/6/+/7AFAFABAFAB/5/+AB/4/+AE/4AD/4/8AN/4AaAD////AGAG/8ACAD/6
  'size of seat +1''s discard >= 20': /2/gAO/xAMAH/z/5/2/3AH/7AFAM/y/ZAOALAK/8/1/7ALAK/+AAAKAAAAATAJAG
  'size of seat +1''s discard >= 24': /7AMAM/1AGAKACAH/3/9AF/1/+AMAUATADALADADAh/5/sAFAIAHACARAAAUACAR
  'size of seat +1''s discard >= 3': AAAHAB/7AC/8/7/0/9ABAA/7/yAHAHAIABAE/6ADADAAAn/9/7/7ACAE/5ADAD/7
  'size of seat +1''s discard >= 4': AKAPAFAC/6/2AC/9AG/6ADAF/9AFAGAO/9AP/9AGARAEAF/+AFAFAAAXACAX/+AC
  'size of seat +1''s discard >= 5': /5AG/8/5/7/3/8/2/7AAAF/6/9AG/7AJ/8ALAD/9ALAGAJACAD/3/+AQAMALACAA
  'size of seat +1''s discard >= 6': /7AG/5/+AH/1AE/9/0/6AA/+/xAC/8/9AAADAH/3AEABAaAB/4/+/7/+/+//AEAC
  'size of seat +1''s discard >= 7': ANAPAHABAEAGAAAH/3ABAH/0AFADAMAM/8AEADABAVAHADAD/9/7/2AWABAH/8/7
  'size of seat +1''s discard >= 8': AKARACAE/5/2AAAI/1AIAE/0AJAFASAWAGAOACAHAGAF/+/8AHAGAFASAIAA/3//
  'size of seat +1''s discard >= 9': /+ADAFAA//AA///6AFAC/7/5/9AAAB/9AF/z///+/5/4AAAHAH/2/4ACAA/5AG/6
  'turn >= 1': AEAGAB/9/6AE/6/7/9AB/6/+ABAB/+/9/5AJAA/+AC/7AWAE/3/6AAAPAEAH/3/3
  'turn >= 10': ASAQAHAB/7/yAG/1/+/+AGAB/7AJAkAV/+/q/7ANAa/2/wAK/1AHAFAV/x/gACAB
  'turn >= 11': ANAD/3ABAEAKAB/3AL/0/+AC/vAAAN/1AJ/zAEAJAT/4/wAAAG/6AMAY/1/8/4/2
  'turn >= 12': /1/kAE/8AKAKADAHALAMAB/+/3AB/z/NAF/uALAK/rAMAG/4/7AKAD/tABACAOAN
  'turn >= 13': /9/jAC/1AKAMAM/xAE/9/3/3AH/0AD/w/+AC/0ANAI/5ABAL/6/2/5/0/3ARACAI
  'turn >= 14': AC/l/5AC/+AKAF/2//AF/4/4/1AI/+/g/8///3/9/7AJACACAIAEAI/9AHAE/+AJ
  'turn >= 15': /2/x/4/8/5/7/z/5/3AHAKAGAAAKAF/n/0/7AOAAAMAE/9/+AHAJAI///5AFAEAH
  'turn >= 16': APAAABAD/2AA/+/6AIAD/5/3ALAPAg/7//AS/+ABAc/5/v/2AL///5AM/+AKAJ/0
  'turn >= 2': AAAG/7/4/2//AE/7/8/4AE/4AJAHAAAKAHAGAEAFALAEAcAH/4AC/+AKAFAKAGAB
  'turn >= 3': /4/+/8AA///7AG/r/x/vAC/7/0AE/y/4/4/7AB/6/vAHAz/5AD/9AH/z/y/zADAD
  'turn >= 4': AIAM/5AG/6/7/3/4AL/+AE//AJ/8AEAF/6AP/7/5AQ/9AM/4AAACADAGAIANADAC
  'turn >= 5': /4/yAFABAA/6AC/7/w/+/6AC/4/5/2/6AC/3/9/8/4/2AdAE/8/2AD/4/k/w/3AA
  'turn >= 6': ADAY/3ACAA/9ABAI/0AI/4/7/6/8APAY/8AH/2ADAZAI/+/+AB/4//AS//ALAH//
  'turn >= 7': /4/sAG/2/4AHAI/sAB/4/6/3/oAC/m/1/7/0//AF/w/+ANAJAC/1/+AA/m/z/2/8
  'turn >= 8': AJAe/2AH//AFAG/9/0/0/5AC/zAHAZAT///5AK/5Ab/8/h/+AL/3ABAc/0/n/4AI
  'turn >= 9': AHAZAIACAEAE/9/zAK/6AMAE/+/0AQAOAG//ABAAAQ/5/iAL/5/3AEAU/7ABAM/1
