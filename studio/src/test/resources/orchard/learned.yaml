# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '13900701c106f7a8'
seed: 0
rounds: 10
games: 20000
distance: 9
score: 0
optimism: 98
checksum: 1365720698
weights:
  '(chance)': 9H6y+k/6Am/n9k+D/f+lBvCk+j/l696L/o9mB6Ag8bBSCiAm/yCiAO9Q9X8zAC+L
  '(gain)': AW/CBq/cAQAW+DBQCnCgC9C3B2B0C//H9pBiB8/3A8+6Cr/V+r+mBVAgCDBfACAp
  '(hint)': 8qAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /7AE/+/7/+ADAC/9/+AD/8AA/8/6AL/+AC/8/5AAAG/5Ai/+/6/8/7AKAAABABAC
  'I am player 1': /d+u/3/9/8/0AC/E/j/eAD/6/Z/++3+iAD/C/6AC+8/+BKAA/5/4///V/U/PAC/7
  'I am player 2': AuBSADADACAIAJA6AdAd/3ADAxAPBQBa/9Au/+/6BOAH/RACAD/2/2BFAqA9/3//
  'always': AEAB/4/6/4///+AIAFAD/7/+AB/5//AEAGACAE/5AE//Af/9/6AB/9AOABAEAAAF
  'any discard: apple': AF//AD/7/5/5AA/v/y/w/7/6/7/6AB/////t/6/9AP/7AL/8/6/7/8ANAI/+/5/8
  'any discard: harvest': AeA+/5AM//ANABAcAAAC/2/5AVAAA5A+/3AP///9/uAFBNAHAN/zAA/3AGABAF/z
  'any discard: pear': AE/8/////9/+/9/y/8/6/4/9/4/8AI/7/9/y/8/9AT//AN/7/4/+/6APACAA/5/7
  'any discard: pebble': AK///7/+/7/+/8/v/0/5/9/8/7/8AEAIAE/0/+/9AP/7AR/6/+AC//AM/7/5/9/6
  'any discard: plum': AIACAB/7/+/6/6/0/6/s/4/+/z/5AG/7///o/8/8AR/6AHAA/5/8/9AO///7/6AA
  'any discard: sapling': ACAE/8/+/5/5/7/3///t/+/7/x/+//AC/7/vAA/6AK/5AQ/4/5/4/8AI/3/8/7/7
  'any discard: tag tree': ACAF/8/5/+/0/7/2/7/u/5///t/9ADACAB/xAAABAL/6AOAB/6/7/7AJ/2/8/6/5
  'lead in distance <= -1': AjBD///+/8/7/2/u/3/5AK/5/4/uAvA//0/y/5AD/sADBJ/3/5AB///3/i/m/5/1
  'lead in distance <= -10': AfAl/0/1AC/7/z/u/w/9/1AM/sAIAxAlAL/tAAAIAPAKA+/2AK/1ALALAL/2AD/w
  'lead in distance <= -11': AjAUAK/3AJAD/z/r/7/q//AM/1/6AqAd/0/w/6/5AT/2BR/0/1/+//ANAJ/7/8AH
  'lead in distance <= -12': AsAg/1AL/0/z/wAF/5/+/2/7/x/5A5AxAN/0/2/7AZAGBJ/+AFACAAAMAM/4/9AB
  'lead in distance <= -13': AUAsAAAAAO/0AE/v/9/+AG/5/6/9AsA5AB/xALABAQ/6BL/+/0AF/8AT/7/2///8
  'lead in distance <= -14': AbAo/0/3ABAG/v/6/4/7AFAHAH/1BHAw/0/pAA/0AbAGA3/9/9/0ALAZAIAKAN/+
  'lead in distance <= -15': AqBG/0AC/6/7/9/8AA/2/z/5AIACBYBU/+//AIAEA//1ACAJAIAAAAAyALAN/4/+
  'lead in distance <= -16': A2Bl/9AK/2/z/6/9/+/zAK/9AF/4B4Bl/6/4/zAHBa/1/eAFAIAF/7BKAgAcAD/7
  'lead in distance <= -2': AEAUAEAJ/9/5AG/5/y/tAHALAA/8AQAh/+/qAKAH/WAHBYAM/5ACAB/P/v/cAJ/1
  'lead in distance <= -20': ADAi/yAGAHAK/2/xAJ/4/4AC/4AOAkAzAGAKACAJAuAD/gADALAKAMAw//AV//AG
  'lead in distance <= -3': AHAS/0///7AHAH/s/4/6AEAA/4/4ANAXAF/4/8AL/u/2Bl/0/9ACAB/p/v/w/3AC
  'lead in distance <= -4': ALAa/5/3AK/2/8///6/4AIAM/5/0AfASAN/1AF/3/m/6BI/4AH/8/5/z/0/rAC/v
  'lead in distance <= -5': APAPADAB/2/6/6/t///4/5/6/u/4AcAU/3/0/+/2/1AMBW/5/5/3/4/3AK/3/0/8
  'lead in distance <= -6': APAT/1/y/2/4AJ/6AI/1AI/+AB/6AjAiAN/6AGAB/0//BG/z/+AF/zAD/y/wAC/x
  'lead in distance <= -7': AaAaAJ/4/7AG/5/rAI/t/zAP///6AiAw/1/7ALAL/6AEBAAE/8AK/9AE/y/9/2AB
  'lead in distance <= -8': AqAmAM/5AA/4/5/1/zACAJ/2/4AJAlAiAJ/9/2AHALANBLAI/zAE/9ABAG/z/6/6
  'lead in distance <= -9': AVAS/zAL/5/7/1/5AB/8//AA/t/+A7Aj/5/zAL/4AKAJA8AHAE/3/0/2/4/2AM/5
  'lead in distance >= 1': /P+q/3ACABAAAAAeARAIAE//AUAF/F+V/5AKAI/3/w/3/2AB/8/5AAAKAhAoAE//
  'lead in distance >= 10': AHAgAH/5ABAI/7AMAKAX/1/7AYAEAZAg/zAU/+/6/zABAS/1AI/+AD/2AKAFAAAN
  'lead in distance >= 11': AbAuAIAL/1AF/4AVAVAd/3ADAOASAcAd/5AU/6/9/2AHAGAAAS/7/0/7ASABAA/9
  'lead in distance >= 12': ANAbAGAC/zAJAIASARAWAIANAHAYAoAe/+AYAGAE/t/9AY/6AB/2AJ/yAfAL/5AJ
  'lead in distance >= 13': AgAaAAALAEAGAPATAHAeAI/2ARAPAkAaAHAnAM/5/6ACAP/+/8AKAG/5AfAE/6/9
  'lead in distance >= 14': AaAh/6AJAHAEAOARASAVAB/2AHASAfALAMAPAIAG/u/5AP//ABAGAD/yAaAKAJAA
  'lead in distance >= 15': ALAmAD/2AD/9AKARARAQ/x/2AAALAcAVAGAV/3/+/y/3AU/3AM/yAE/rAT/5ADAO
  'lead in distance >= 16': ADAI/7AIAH//AGAXACANAAAF/6AHAO/8/0AA/z/2/mANAn/+/9/5AI/r/9/4///6
  'lead in distance >= 2': /P+c/7AB/5AFAHAfAHAKABAEAZAF+x+T/4AVAHAA/9AC/2AH/8/0AHAGAuA1AHAK
  'lead in distance >= 20': +2+r/9/2/0/4/y/p/p/lAE/1/M/8+c+k/2+2AJ/39VAIBoAM/0AK/899+h9vAMAF
  'lead in distance >= 24': ///7AAAAAAAAAA/+AAAAAAAA/8AA/6/9AAAAAAAA/5AAAHAAAAAAAA/5/5/5AAAA
  'lead in distance >= 3': /o/H/+///0AO/6AeAOAI///0APAC/c+y/4AOAGADAFAL/7ADAG/7/9AUAsA4/7/7
  'lead in distance >= 4': AMAHAAAK/8AE/7AVAFAN/xAGANARAL/8/0AfABACAmAA/x/9AIAHAIAtAnAp/+/7
  'lead in distance >= 5': AVAZ/8AC/+AQAEARAOATAD/1AS//AzAm/2AcAIADAuAC/lAHALAA/2AzAkAbAEAL
  'lead in distance >= 6': AcAkABAGADAUAKAPAGAXAD/8AJAHAuAp/6AgAA/5AdAM/3/2///1AKAbAmAP///3
  'lead in distance >= 7': ATAgAKAE/zAC/4AMAFAWAG/+ATALAbATAMAU/+/4ARAIAG/4AI/5/8AFAg//AKAE
  'lead in distance >= 8': AhAsAL/9AAAEAGAPAGAP/7ALAVAOAeAbAFAUAHAH/0/7AF/9AN/9AKAKAOAR/0AK
  'lead in distance >= 9': AbAuAHAL/1/8/6AeAGAeAG/3AcAAAmAQANAcAA/9/uAKAKAN/5/5/9ADAW///+/+
  'my board: sapling': /2/MANALAP/0/9/G/3/kAO/0/RAB/R/PAN/m/yAF+8/8A6/0ALAFAC/I/C+t/1/4
  'my board: tag tree': /z/D/+/8/9/6/3/i/t/zANAC/D/4/m/n/4/u/y/2/E/zA1AO/zAOAK/L/K+//y/0
  'my discard: apple': /7/w/9///+/8/9/r/v/s/3/9/x/7/3/zAC/o/7/8AB/8Ab/7/+/9AB/8/2/rAB/8
  'my discard: harvest': BlBeAFAAAEAL/+AhAMASAC/1AwAPCaBz/2Am/+AJDDAH91/2AR/5/+ClBSBvAB/6
  'my discard: pear': /5/i/8/6/9AB/+/y/7/6/3/7/7/3/p/q/9/q/+/+AF/9AX/9AAAA/+AL/y/4////
  'my discard: pebble': /8/6AEAFAJAC///yAB/8AB///3AG/vAI/7/v/3/5AFADAWAEAE/6AF/vAF/sAF/5
  'my discard: plum': /6AB///3AD/4/0/f/0/i/6/6/n/7/5/2/9/j/6AA/6/8AhAC/5/5AA/2/0/uAA/9
  'my discard: sapling': /5/5AA/4///8/6/y/2/s/3/2/y/0/y/z/8/tAB/9AK/9ALAF/9/+/8/9/0ACAF/7
  'my discard: tag tree': /9/8ABAA/7/z/7/7/z/t/6/1/7/8/3/z/+/w/7ABAE/+AQ/4/8/4/+/9/7//ABAB
  'my fruit >= 1': AH///4ADAEAH/4APAKAEADADAG/+AGACAA/8/6AEAT/6AW//AB/3AHAIAQAI/3AB
  'my fruit >= 10': ALABAEAK/6ADAKAMAQAGAF/9AVANACAF/4AH/+ADABAFAPAAAL/5AHAFATAUAI/y
  'my fruit >= 11': AQAd/3/9/3ADADAMAGAJ/8AAAJANAOAYALAN/5/9AD//AB/9AIAB/+//AaAYAI/8
  'my fruit >= 12': AhAoAJAJ//ARAPAZADAGAD/7AQAIAiAtAGAPAF/8AfAA/8/6AOAAAKAWAQAO/+/3
  'my fruit >= 13': AfAk/6AM/+AFABAfAJAM/5AIAEACApAm/3ANAIAIAUAJ/u/8/9/3/8AXANAJAB/1
  'my fruit >= 14': AZAo//AD/1ARAGAZANAI/5AAAWANAyAxAEAYAC/7AU/9/w/9/7/9/5AOAXAK/4AB
  'my fruit >= 15': AaAu/+AH/8ASACAYAEAPAA/0ALALA0Ay/9AW/7/5AN/5/7AEAK/8AEAUAVAR/7/3
  'my fruit >= 16': AhAgAE/9//AU/+ARARAIAH/4ASAFAyAiAIAa/5ACAV/+ABAAAJAA/1AGAUALAI/5
  'my fruit >= 2': ACAM/8/6/2/9ADAOAE////ABAK/9/+///+/4/8AAAJAAAYAA/6ABAHAXAOAKAB/9
  'my fruit >= 20': AxA8/3AFAJ/+/3AeAEAW/8ACANASA6Au/8Ad/7AL/+/5AXACAH/+/7AAAKAM/9/7
  'my fruit >= 24': AI/0ALAGAEAGAC/2/+/6AM/9/zAN/w/xAC/2/7AL/A/0A////3/0AD/U/Y/EAJ/3
  'my fruit >= 28': /R++/0ANADAJ/4/r/4/h/9/1/Y/z+j+7AG/l/3AE9u/3BpAKAM/0AJ+S+x+WAD/4
  'my fruit >= 3': AIAE/6AC//AA/9AHAKAA/5//AG/5ABAHAFAB/9//AV/9AT/8/9/6AEAMAJAM/+/9
  'my fruit >= 4': AGAF/8/5AEADABAGAIAA/+/1AJADAMAJ/8AJ/9ADAK/7Aa/+/2AB/4ARAKAS/+/1
  'my fruit >= 5': AIAIAJAI/6AH/4AAADAN/4/3AKAFAAAFACAIAB/6AFAHAaAC////ABAMAQAYAD/+
  'my fruit >= 6': AMAH/7/6/1ACAGABAJAK/9/1AR/6ALAF//AJ/9//AW/2AXAB/7AF/7AMAUAS/2/+
  'my fruit >= 7': //AQ/3AJADAHABAPAFAPAB/4AKAKALAPAJAR/4AIAFAFAH/5ADAAAIAXAIAWAEAA
  'my fruit >= 8': ALAH/3/8AFAMAIAIALAL/4/0AFAAAJ//AFALAI/6AL/3AS/8/5/2ADALANAJ/9/1
  'my fruit >= 9': AFAR/6/+/7AG/+ASANAJ/+AFAKAOAOAQ/2AL/4/5ADABANAEAL/+/9AEAZAQ/7/2
  'my turn': /9AF/7ADAG/7ACABAI/4/6/3/7/+ABAFAGACACAGAL/4AbAF///5/6AOABAC/4/3
  'own distance >= 1': AA//ACAHAGAD/8AGAFAA/1/3AE/4ADAJ/+/1/3/7AR/5AeAD///6/5ANAAAJAF/8
  'own distance >= 10': /v/g/5/2AFAF/6AC/2AHAB/9AH/w/o/xAH/8/5/7AG//AUAA/0AC/4ANAHAH/4/2
  'own distance >= 11': /j/aAAABAA/6/+/r/9/pAEAH/4/1/U/VAB/nAF/5AAAHAS/8/x/5AAAL/t///5/8
  'own distance >= 12': /Z/N/2AEAF/+AB/r/8/zAC/6/4/s/U/c/4/hACAB/8/9AS/5/3AAAIAK/s/zAA/7
  'own distance >= 13': /Y/YAB/+AH/9/7/1/w/s/4/9/0/y/J/N/5/p/5AFAB/8AfAC/6/8AHAC/r/5AHAA
  'own distance >= 14': /g/cAFAEAB/z/1/4/4/v/4AG/7/8/O/QAH/j/3AEAIABAeAHAA/+AEAJ/w/1/8/+
  'own distance >= 15': /o/a/5AD//AA/8/5/2/y//AG/4/5/d/SAH/tAG/8/6AAAcAA/+/6/5AE/y/+/6/6
  'own distance >= 16': /n/b///4/9/7AC/y/5/zAEAA/z/v/h/c/+/i/5/9AJ/8AhAB/z/8AC///7/5/9/3
  'own distance >= 2': /9AHABAAAE/5/4ALAAALAC/8AN/5AHAK/6AL//ABAOAFAPAC/7/8AHANAMATAB/4
  'own distance >= 20': /7/yAH/5AF/+/7/3///2ABAB/8/1/5/w/5/1ACACAJ/8AhAJ/9AC/9AK/+/0/3AD
  'own distance >= 24': /5/9/+/3/+/4/1AB/w/5AEAG/3AAAIAA/1/w/+/8AA/4AnAA/7/6/2AH/t/t/7/2
  'own distance >= 28': /wAGAL/3//AL/wABAD/xAEAJ/q///p/tAB/6/+/8/z/6AL/4/1AB/+/yAA/hAB/9
  'own distance >= 3': AaAy/3ADAGAC/7AOAKAL/3/7Ag/7AqAx/7AYAG//A/AB/1AEACADADBBAkAu/4/9
  'own distance >= 4': A0BZ/3AEAF/5/9AXAPAR/+AAAh/8BRBT/6AcAG/4BYAC/R/4AD/0ADBNBHBJ/3/2
  'own distance >= 5': AbA0/+AG/+AC/4AXAJAR/+AGAc/4A7BBAHAc/7AABI/9/p/+/9/4AEA8AvA8/9AC
  'own distance >= 6': ASAp/5AF///9/0AcAMAW//AFAh/7AkAv/6AZ/5AFA0/6/z/9/+/2AEA5A1A3/8/+
  'own distance >= 7': ALAOACAC/9AF/1AKAOAJ/9ACAc/7AHAa/4AO/5AFAo/+AE/4AE/8/7ApAnAw/3AB
  'own distance >= 8': /2/z/6AEAG////AKAGAF/0ADAS/2/5AE/7AO///6Ad/8AGAE/7/7ACAYATAj///4
  'own distance >= 9': /1/yADAEAA/6/9ALAD/+AFAEAO/x/p/+AAAF/3/8AU/9AJ/4//ACAHAXANAa/+/0
  'rival distance >= 1': AHAJ/4AB/5/7/5/8AAAAAB/6///+AI/9/+AC/7AEAI/3AeAG/3/7AAAFAIAB/8AE
  'rival distance >= 10': /g/h/7///6ADAB//AG/+AE/2/0/8/X/V/+AFAE/5AJ//AF/8ABADAFAHABAI/7/+
  'rival distance >= 11': /i/rAAAEACAJ/4AD///6/7/7AC/6/k/WACAE/+/+APAG/yAEABAEADAQADAG/4AG
  'rival distance >= 12': /n/w//ACAD///0AGAGAC/4AD///6/k/V/8AH/3AFAUAC/pAE/8AF//ANABAG/6/+
  'rival distance >= 13': /o/tAD/6/7///6/+AA/7/+/5AFAA/2/d//AIAD/9AcAF/f/+/5/5/7ASANAFAC/9
  'rival distance >= 14': /1/uAEAA/4/9/4AA/6/5AE/8AG/8/p/i/8AE/6/6AS/6/r//AB/6AHAfANAC//AF
  'rival distance >= 15': /y/+AGAFAAAD/4//AHAE//AA/8AD/w/q/5AHAHAIAY/9/k/3AC/2ABAdAGAI/6AG
  'rival distance >= 16': /4/7AEAF//AD/2AJ/8AEAE/6ACAB/7/8AEAAAB/4AVAF/jAE///9AAAhADAEAH/+
  'rival distance >= 2': /V+6ADAE/9AB/6///5//AC/6AG///E+0AC/4/3AE/L/7BH/8/6/6/5/V/5AC/9/8
  'rival distance >= 20': /+AHABAB/2///zAH//AN/6/4AG/8/wAB/+AGAA/3AsAE/eAHADAB/9AkAHAS/5AF
  'rival distance >= 24': /q/3AFAA/6AI/9/8/7AD/8/4AD///n/xAGAB/8ACAT/5/o/4AE/9/+Ae/2/0/4/7
  'rival distance >= 28': AQAL/6/2/3/6AMAWAMARABACAFACAOAVAMAWAE/2ANAJ/r/9//AE/zAYAI/yAJAL
  'rival distance >= 3': +X9x/+/6AEAC/1/+/5AB/6/2/9/9939mAB/0/+/++a/6BwACAC/6AB+n/z/0/5AD
  'rival distance >= 4': +L9V///+/7ACAA/9/4/+/6/7AB/z9b9LAA/0/3AA+QAECA/5///5/4+b/p/vABAE
  'rival distance >= 5': +m+L/5AC/2/5/5/5AAACAAAF/6/2+I91//AA/+/7+1AHBx/5AE/1AF+1/x/0AB/8
  'rival distance >= 6': /F+sAF/7ADAB/6AF/+AFAC/4ADAD+m+V/7/3///5/EACBU/5/3///+/Y/3/+AEAA
  'rival distance >= 7': /b++ACAEAAAD/7AEACAGAEAAAB/4/O/FAG/7AH/6/q/5A8AC/8/+/6/u/9ADAG/8
  'rival distance >= 8': /e/M/9AD/7AA/+ABAHAHAD/6/7AC/X/BAD/+AA/8/3/4AiAD/+/+/7ABAB/7///9
  'rival distance >= 9': /l/YAD/6AFAB/1ADADAA/7AC//AA/V/OAB/8/3AB///8AV/4AEAD///7AF/8/+/+
  'seat +1''s board: sapling': ASA4/1/0/6AKAOAj//AL/xALA8ANA4A7ABAtAMABBhAA++/y/+/y/+BPAqBC/9AK
  'seat +1''s board: tag tree': AVBLANAKAJABALAmAEAYAL/3A5AIA4BQAAApAC/1BL/4+9AJAJ/yANBHAqBI/z/7
  'seat +1''s discard: apple': AHAMAC/9/4AAAG/x/7AC/4/4AG/8AJAOAA/4/5//Ae/5/4/9/////7AeARAUAAAA
  'seat +1''s discard: harvest': /I/fAIAEABAFAE/j/w/fAD/8/Y/r+R/F/4/TABAH8K//D6AM/4AB/+8m959xALAD
  'seat +1''s discard: pear': ANAcAAAD///4/5/3/6AC/8/9/z/+AeAMACAIAA/9Ai/6/6/7/9/+ABAPARAD///4
  'seat +1''s discard: pebble': AYACAE/+ABAIAL/wAA/3/7/3AJAAAVAL/6/3ACAGAcAD///8AF/2AFAeAAAMAEAI
  'seat +1''s discard: plum': AUAEAAAA/4//ABAMAH/7/4//AFAEANAGAC/3/+/7As/8/v/4/7/3/8AiASAJ/+AD
  'seat +1''s discard: sapling': AAAL//AC/+/7AH/7/9/y/3/8/xABATAKAB/6/6AFAV/5/9/3AFAAADAR/6/9AE//
  'seat +1''s discard: tag tree': AMAN/5AC/7AA/+/vAB/v/9AC/y/+ANATAF/t/8/9Aa/7AJ/8/+/9/9AOAC/3/6AC
  'seat +1''s fruit >= 1': ADAG/8///3/4/3/+AG/+/7/+AIACAHAA/7/u/6AGAE/+Au/7/6/8ACAKACAAAA/+
  'seat +1''s fruit >= 10': AdASACAC/4/0AKAB/4///+/2AMAAAUAO/5/5AJAH/5/4BAAGACAG///gAI/+/6AE
  'seat +1''s fruit >= 11': AIAA/7ADAC/zAB/wAB/9/9AI/t/xAD/4AD/0/0/6/Y/7Be/6////AF/V/y/o/0/+
  'seat +1''s fruit >= 12': AKAIAGAJ/7AC/0/5/1//AJAL/3ABAFANAD/z/+/3/KAKBn/6/1AG/2/K/0/0/6/8
  'seat +1''s fruit >= 13': ///+ABAKAL/zAEAB/z/v/5AGADADAA/+/8/i/1AE/GAFBb/1/9/1AH/P/3/m/9/y
  'seat +1''s fruit >= 14': AK/4/4/3/9AEAE/sAC/yAE///3AA/0AO/8/1/8AA/LAJBa/8AI/4/4/U/+/rABAG
  'seat +1''s fruit >= 15': ABAI/////6AHAC/w/7/y/3AEAG/4ANANAC/zAKAK/j/2Bd/+AD/z/1/T///+/1AC
  'seat +1''s fruit >= 16': ALAGAK//AA/8/6AE/6/u/3AL/4AHAQATAJ/0AI/7/rAKBc/6/8AJAI/f/o/4/3/1
  'seat +1''s fruit >= 2': //AG/8/4AF/4/4/3AB///6AF/9/5//AIAH/u/5ADAB/9Ar/8/7AB/5/5AEAD/+/4
  'seat +1''s fruit >= 20': AjATAB/4/0/5/5/5/8/2/7ANAIAJAdAiAG/zALAE/3/8BY/6AF/3AM/x/0/1AA/3
  'seat +1''s fruit >= 24': AzBd/0/+/4/5ADAC/7AE/+AKAKAMBcBlAMACAL/zBYAF/R/9ACAE/0BPAJAJAFAF
  'seat +1''s fruit >= 28': C0EY/z/0/3AP/4AK/9AP/9/4AJ/4E1E8AEAHALAKEkAN8wAAAP/wAFD5BVBAAEAD
  'seat +1''s fruit >= 3': /yABAIAE/6AD/0/2AC/1/8/7/5/1/6/1/6/y/8///8/6AnAFAD/5AE/2/4AEAEAF
  'seat +1''s fruit >= 4': /+AE/9AGAH/9/4AA/6/wAG/6/w/1AF/7AJ/w/8/3/6AAAq//AC/6//////ALAD/7
  'seat +1''s fruit >= 5': AGAC/3/9/5/2AE/7AGAE/+AB/2AC/8ALAA/6/5AA/0AGAwAB/6/2AI/3AH/7/4AB
  'seat +1''s fruit >= 6': AHAL/6///3/0AGAFAIAH/6AD/4/5ADAEAIAIABAE/2/7Ay/4/1AHAE/sAE/6ADAC
  'seat +1''s fruit >= 7': AFAJAI/2AJ/9AA/9ABABAB//AI/2AFAL/9/9AI/2AC/3A////0/7AG/3AMALAE/1
  'seat +1''s fruit >= 8': AJANAF/0AC/5AH/1ALAA/1AHAH//AOATAH/8///5/wABBCAE/9/+/6/hAS/3/9/5
  'seat +1''s fruit >= 9': ACAMAC/0AK/5/8/s/1/8/8/+/5AF/9AJ/4/+/6AD/lAHBUAGAGAGAH/fAB/rAE/z
  'size of my board >= 1': /v/J/y/9AG/7/z/Q/3/0AB/z/IAM/Z/UAN/a/1AO/PABA1ALAL/8/5++/U/EAIAB
  'size of my board >= 2': /0ABAAAAAAAAAA/9AAAAAAAA/9AA/0/9AAAAAAAA/sAAARAAAAAAAA/u/y/sAAAA
  'size of my board >= 3': ADAEAAAAAAAAAAAAAAAAAAAAAAAAACACAAAAAAAAAGAA/7AAAAAAAAAFAGABAAAA
  'size of my deck >= 1': AGAF/5///+AD/9AJAA/7/3AB///9/+AJABACAD/6AJAGAgAAAC/+AGAIAFAA/3AG
  'size of my deck >= 10': AEAM/8/4/3/7/8AGADACAAADAAADAKAHAFACAA/8ALACAb///5/4/4AKAHAC///3
  'size of my deck >= 11': AHAOAE/9/+/7/4AD/8/5/8/9AF/+AJAN/4ACAFAF//AEAm/+/5ACAAANAEAG/3AA
  'size of my deck >= 12': ACAP/5/7/8/5/9ADABAE/4/+/8AEAFAK/7/4AA/7AKACAhAAAG/2//AQAC//AEAA
  'size of my deck >= 13': /9AI/3AB/6AB/0AD/8AIACAFAIAEAFAK/5/9/9AC/9/7AnAGAE//AA/8AFAMAFAF
  'size of my deck >= 14': AEAOADAE/9AEAAACADAG/+AEAEACABAO///8/9AD/6/5AfAFAEADACAH/+AGAA//
  'size of my deck >= 15': /7AJ/3AC/9ABACANAGAD/2/6AM/9AGAFAHAEAC///9/5AhAE///+/+/+AFALAA/5
  'size of my deck >= 16': /u/3AC/8ACAD/9ABAEAK/0AFAF/5/6/6/4AF///8/uACAzAFAA/8//AB//AE/8AB
  'size of my deck >= 2': //AE/+ADAF/+/5AEAIAFABAFAAADACAJAG/1AB/7AF/4AgAD/8AAAEAFAEAI/4AG
  'size of my deck >= 20': ATAfAA/+AB/7ADAcAGAW/5/6AT/4AqAt/+AXACACAa/9AZAD/4/+/5ALASAX/+/5
  'size of my deck >= 24': AUAk/1AJAGAC/8AUAHAN/3/+AZAHAuAbADARAG/6Af/2AM/2/8/1/3AMATAMAH/3
  'size of my deck >= 3': /+AC///7AEAG/+AF///7AB/4AG/6/7AAAEADABAAAL/3Ae/+/9AB/+AJAJABAFAA
  'size of my deck >= 4': /5AA/4ADAE/7/+AD/7/5/4/4/+/4/5/+///7AB/6ADAEAm/7AA/3/6/7//AI/9AE
  'size of my deck >= 5': /5//AB///+ABAB/+ACAE/1AFAF/9/4//AB///7AGACAGAd/6/3//AA//AD/8AC/6
  'size of my deck >= 6': /+AC/7AA/9/6/6AFAA/6/7/9ABAE/+/7/4/2/+/8/6/8An///6/1/8AH/5AC/+/6
  'size of my deck >= 7': ABAHABAA/9///1ABAG/6/9/7AHAFAEAK/7/7/3ABAC/7AkAC/+/4/+AEACAEAE/2
  'size of my deck >= 8': AFAFADAB/9AD/5AI/5AF/7/4/+/6/+AC/8/4/6/7AE/8AZ/7/8/9AGACAI/+AA/2
  'size of my deck >= 9': ADABAF/4/9/+/+AF/6AD/2AC/9/8/7AO///5/9AHACAAAlAF/8/6AC//AC/7AF/8
  'size of my discard >= 1': AFAH/8AF/9AE/5ACAC/5/4/9AE//AK/+ADAD/9//AE//Ag/6AD/3/7AIAGAL/4//
  'size of my discard >= 10': /2/pADABAD/8/+/u///m/7AC/r/6/x/m/8/n/9/9/0AIAF/+AB/5/2/7/1/hAIAC
  'size of my discard >= 11': /8/nACAI/2/4/8/p/9/qAI/+/sAD/r/o/7/e/2AJADAFAK//AE/+AG/0/z/s/8/9
  'size of my discard >= 12': ADAC/5/3AJ/4AC/j/3/3//AG/nAD/v/y/4/pAE/2/7/1//AE/+/0ACAE/t/oAAAF
  'size of my discard >= 13': AXAR/3AD/+AE/2/+/4/1ADAB/y/+AHAX/+AG//AKAK/2/u/5AD/8AHAZAI/2AG/9
  'size of my discard >= 14': ANAJ/6/2/1/8AJ/9/z//AGAJ/5AKARAY/3/0AK/1AVAH/v/9/0AIAFASAK/nAC/9
  'size of my discard >= 15': ANAK/5/+/8/6APAD/9AC/6AH/z/9ACAF/0/5AA//AKAF/+/9/3/6AE/6AF/k/0/4
  'size of my discard >= 16': ALAJ/2/9ADAK/+/0AMAG/2/7/t/1AZACAM/y/5AIAWAG/z/4/5/2/7AEAH/s/+/8
  'size of my discard >= 2': AB///4ABABAH/6/9//AC/5AA/8//AGADAA/2/4/+AP/4Af/4/+AB/+AEAKAG/6/8
  'size of my discard >= 20': AI/2AC/8/+AOAKAFACANAE/2/0/9AQ/tANAM/6/3AC//ACAG/xADADALALAIAOAF
  'size of my discard >= 24': AJ/y/2/3/3/0/1/6AJAKAF/3///0Ad/+/6AC/5AEAZAJACAJAI/7/yAUAKAF/+AC
  'size of my discard >= 3': AGADADACAA///8AS//AA/5/4AL/7ADAGAE/+/7/8ASAAAYABAB/6/+AaANAP/6/+
  'size of my discard >= 4': /0/7AG/+/+/6/1/r/y/tAB/9/w/+/0/6AG/wAFAD/3/6Ax/+AD/+AH/z/x/9/4AC
  'size of my discard >= 5': /9/6/5AB/+/2/+/l/3/1/2AA/wAD/0/wAG/tAC/4/4ACAvAAAE/9AE/8/4AAABAD
  'size of my discard >= 6': /3//ACAC/5AB/4/8/7/0/8/2AGADAEAB/9/z/7AGAD/4AW/7AEAD/5AGAAAP/+AG
  'size of my discard >= 7': /u/0AC/3AD/+/9/p/7/u/+AB/o/1/s/0AF/l/2AIAFACAUAAAEAGAD/4/6/xAF/9
  'size of my discard >= 8': /s/3AIAB/2/8/4/x/2/1AA/9/s/z/4/8/6/u/4/4/7/9ASAI/2AD/3/6/y/9/6AB
  'size of my discard >= 9': /3/7/7/4/5/1AH/xAA/0AF/6/z/9/+/8/9/v/9/+AO/5AL/8AH/9AHAR//AC/2AD
  'size of seat +1''s board >= 1': AhBNAA/5AAAAAFAyACALAM//As/5BHBDAKAZAFAGBMAJ+6/3/9/6/1BPA5A3/2/7
  'size of seat +1''s board >= 2': AHAGAAAAAAAAAAABAAAAAAAAAGAAAKANAAAAAAAAASAA/xAAAAAAAAAQAQAKAAAA
  'size of seat +1''s board >= 3': /8/9AAAAAAAAAAAAAAAAAAAAAAAA/2/+AAAAAAAA/7AAAFAAAAAAAA/7/7/6AAAA
  'size of seat +1''s deck >= 1': ADAMAF/6/4/6/+/8ACAHAC/5AEADAIAC/+AB/6ADAD/5AiAD/5///9AOAIAA//AE
  'size of seat +1''s deck >= 10': ALAY/6ABAFAA/5AAAC/5/+/6//AAAMAUAD/4AB/6AMABAa/7///6/5AWABAFAFAC
  'size of seat +1''s deck >= 11': ANAYAA/7AG/6/8AGAA///8/8AC/6AMATABABADAEAIACAZ/4/3AAADARAG///4AE
  'size of seat +1''s deck >= 12': ARAP/7AHAF/9/7AFACAEAC/9AI/6ATAT/5/5AA/6AG/7ASAG/8/1/6AKAKAE/3/9
  'size of seat +1''s deck >= 13': ATAZ/8/6AFAB/4AH/9/6AC/5AF/9AWAfAFAA/3AAAI/8Aa/6/4AA/5ASAHAEAFAG
  'size of seat +1''s deck >= 14': ALAb/4AG/8AE/6ACAHAC/4AEAHABAMAb/5ACABADAS/6Ae/7/8/2/5AOAEAI/+/9
  'size of seat +1''s deck >= 15': AGAR/3AEAGAH//AHAA////AEAJ/6AZAaACAF/4AAAS/7Ah/7ABAD/6ANADAC/9/4
  'size of seat +1''s deck >= 16': /+/3/8/9/8AH/5AHAJADAA/9AJ/6/7/3ACACAD/8///+AnAAAI/2AFAPAGAXAG/7
  'size of seat +1''s deck >= 2': /9/+/9AG/7AD/1AAAEAE/3/4/+AAAIAH/8////ADAG/9AhAE/4/9/7ACAA/+/4AC
  'size of seat +1''s deck >= 20': /u/xAF/7AH/7AAALAA/8//ABAH/7/l/xAHAH/9/3/2AAA//4/9/1/9/zANAbAFAB
  'size of seat +1''s deck >= 24': AK/7ABAJ//AMABAEAAAMAAAFAM/9/+/vAHAD/7/+/9AAAu/2AH/1/+AGAF/4/6AJ
  'size of seat +1''s deck >= 28': AL/1/5ALANAK/w/0/9AJAC/9/v/yAH///9AK/7/7/uAGAEAK/7AMAB/5/x/eAN/5
  'size of seat +1''s deck >= 3': AEAH/7/9/8///8AFADAA/6/4/7/8AKAKAF/3/6ACADAFAc/7///6ABANAKAMAGAA
  'size of seat +1''s deck >= 4': AAAJABAH/9AHABAHAGAE/5AF/9/7/1AGAE/7/4//AGADAj/9ADAA/4AAADAJAEAA
  'size of seat +1''s deck >= 5': /3AD/6AAACAB/0/+/6/5///2AA/+/5/+/5/5/7AG/7ACAi///7/7/7AEABAG/+/4
  'size of seat +1''s deck >= 6': AAACAA/4/5/5/+AAAB/4/2/2AH/4/8///5/5/8///7/3Aa/6/7/9/5//AE/8AFAB
  'size of seat +1''s deck >= 7': /7AOAB/8AFAB/+/+/8AB/5/9///6AAAE/8/8AA/6AJAAAl///+/8/6AA//ADABAA
  'size of seat +1''s deck >= 8': AAAO/7AA/3AC/6AEAEAG/9/4AH////ADAG/5/4/4AI/4AkAD/5//AEAA/+ACAD/7
  'size of seat +1''s deck >= 9': //AJ/3ABADAF/7AA/9AF///2/+/9AGACAG///+ACAJAFAn/4/9/3AAAKAHAGAFAB
  'size of seat +1''s discard >= 1': /9AL/6/8/7/5ADAJAA/8///1AO/5AJAI/+/2/5/8AWABAX/9///2AAAPAOAQ//AD
  'size of seat +1''s discard >= 10': ALAgABAJACAJ/4/t/4////AF/z/3AYAYAC/8/1AIAnAK/wAIAHAAAJAV/7/vAK/1
  'size of seat +1''s discard >= 11': AOAbAFAJ/2/0/+/3AEAE/6///2AGAQAV/5/0AFAEAYAA/m/3ADADAGAO/+/gAGAA
  'size of seat +1''s discard >= 12': AHAG/9/8AE//AK/5/6/2/6/1/1ACAOAC/4/2AJ/6AJAA/3/9/8/1AKAR/x/rAAAJ
  'size of seat +1''s discard >= 13': AOAU/+AM/+/7ANAD/9ADAO/9/wAJAOAUAL/zAJ/6AIAE/3AC/xAG/+AF/z/k/8/9
  'size of seat +1''s discard >= 14': AJAZ/3/z/5/3AH/3/7AEALAE/v/7AZAI/5/y/8AKAH/9ACAN//AG/2AFAF/n/+AH
  'size of seat +1''s discard >= 15': AKADAL/yAFABAB/s/6/9AK/8/3/9AXAW/3AD/8AMARAH/qAD/3/+/0AV/4/l/9AG
  'size of seat +1''s discard >= 16': AA/WAC/+/5AI/z/w/z/y/1/2AE///o/XAC/+/6AGAD/6AI///+AE/6/9/4/x/4AL
  'size of seat +1''s discard >= 2': /9AK/6/+/7AHAFALAGAF/5/+AI/5//AD/4/y/4/8AM/4AZAD////AGAIADAGAD/6
  'size of seat +1''s discard >= 20': /v/lAO/xAMAH/z/5/2/3AH/7AFAM/q/jAOALAK/8/r/7ARAK/+AAAK/3//AMAJAG
  'size of seat +1''s discard >= 24': ABAIAM/1AGAKACAH/3/9AF/1/+AMASATADABADADAe/5/uAFAIAHACAPALAPACAR
  'size of seat +1''s discard >= 3': ABAIAB/7AC/9/7/3/9ACAA/7/4AHAIAIAB/1/6ADABAAAl/9/7/7ACAD/+AGAD/7
  'size of seat +1''s discard >= 4': ALAPAFAC/6/2AC/+AG/5ADAFADAFAJAP/9/8/9AGAUAE///+AFAFAAAYAJAa/+AC
  'size of seat +1''s discard >= 5': /6AH/8/5/7/3/8/4/8//AF/6AEAG/+AK/8/7AD/9AQAGACACAD/3/+ARATAPACAA
  'size of seat +1''s discard >= 6': /5AF/5/+AH/0AE/7/4/4AA/+/yAC/6/+AA/4AH/3AHABAYAB/4/+/7AAAGAEAEAC
  'size of seat +1''s discard >= 7': ALASAHABAEAGAAAE/5//AH/0//ACANAL/8/7ADABAUAHADAD/9/7/2AW/9AG/8/7
  'size of seat +1''s discard >= 8': AHASACAE/5/2AAAE/3AFAE/0ACAEARASAGAGACAHAIAF///8AHAGAFATAD/+/3//
  'size of seat +1''s discard >= 9': /9AFAFAA//AA///zAI/9/7/5/r///+/9AF/3///+/1/4AEAHAH/2/4///2/0AG/6
  'turn >= 1': AGAHAB/9/6AE/6/+/9AE/6/+ADAB///8/5ABAA/+AD/7AXAE/3/6AAAPAGAK/3/3
  'turn >= 10': AUAUAHAB/7/yAG/2////AGAB/zAJAfAY/+/4/7ANAY/2/0AK/1AHAFAT/1/fACAB
  'turn >= 11': AQAJ/3ABAEAKAB/3AL/1/+AC/uAAAH/4AJ/tAEAJAP/4/zAAAG/6AMAW/2/1/4/2
  'turn >= 12': /0/qAE/8AKAKADAHAKANAB/+/2AB/1/RAF/vALAK/zAMAB/4/7AKAD/xAE/5AOAN
  'turn >= 13': /7/qAC/1AKAMAM/xAE/9/3/3AF/0///5/+/9/0ANAH/5ADAL/6/2/5/y/8AHACAI
  'turn >= 14': /9/q/5AC/+AKAF/2//AF/4/4/1AI/7/r/8AI/3/9/4AJAIACAIAEAI/4AC/+/+AJ
  'turn >= 15': /3/2/4/8/5/7/z/5/3AHAKAG//AKAD/u/0/4AOAAAJAE/+/+AHAJAI/8/9/+AEAH
  'turn >= 16': AR/+ABAD/2AA/+/6AIAD/5/3AKAPAWAD//AJ/+ABAS/5/2/2AL///5AEAB/8AJ/0
  'turn >= 2': ABAH/7/4/2ABAEAF/9/8AE/4APAHABAJAH/1AEAFAKAEAcAH/4AC/+ALALAOAGAB
  'turn >= 3': /4///8AA///7AG/p/0/wAC/7/3AD/v/1/4/vAB/6/zAHAx/5AD/9AH/0/6/2ADAD
  'turn >= 4': AKAM/5AG/6/7/3/5AL/9AE//AP/8AHAG/6/8/7/5AT/9AG/4AAACADAIAPAQADAC
  'turn >= 5': /5/wAFABAA/6AC/4/3/7/6AC/0/4/0/6AC/s/9/8/6/2AdAE/8/2AD/6/o/t/3AA
  'turn >= 6': ABAa/3ACAA/9ABAE/2AF/4/7/1/7ASAX/8/+/2ADAZAI/+/+AB/4//AS/7AKAH//
  'turn >= 7': /5/pAG/2/4AHAI/kAC/2/6/3/rAC/g/v/7/m//AF/v/+AMAJAC/1/+AA/z/s/2/8
  'turn >= 8': ATAe/2AH//AFAG/3/1/z/5AC/sAHAcAU///3AK/5AX/8/j/+AL/3ABAYAA/m/4AI
  'turn >= 9': ALAXAIACAEAE/9/zAK/4AMAE/4/0ANAUAG/2ABAAAN/5/iAL/5/3AEATAO//AM/1
