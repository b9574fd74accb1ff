# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: 'fb16c92e2e08c00f'
seed: 0
rounds: 40
games: 5054
distance: 2
score: 0
optimism: 99
checksum: 613827700
weights:
  '(chance)': +B+N83/4Al+t8/9t/e+SCZCn+O/g9a9W/H9cB/Ae89BQBcAk/aClAM9K868rAZ9u
  '(gain)': AW/CBt/cAQAW98BQCqCkC/C5B7B5DB/H9kBjCC/3A8+6Cu/V+r+mBVAgCLBgACAp
  '(hint)': 1lAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /3AEAE/7/9ACAL/7/9//AUAAAA/5AE/9AB/8/4/+AD/4AX/7/5/7/6/6ABACAHAI
  'I am player 1': /9/7+o/t/6/gAP/1/g/aAS/5AF/t/+AD/w/P/6ABAB/+AJ/+/c/2//AMAFAFAE/+
  'I am player 2': /8AMBVAd/9AgAGAFASAk/6/8/9AhACAAAMAn/4AG/5/8ADAAAWAC/2/0AEAH/9AA
  'always': ABAC/+/6/3/+AIAIAD//AS/+AE/3/4ADAFACAD/2AB/+AT/5/6///8/+ABAGAGAK
  'any discard: abbot': AD/yAF/2AGAG/0/7/zAFAU/9/9/5/6AAAB/4/1/5/o/+ASAB/2AF/1/w/2/t/5/v
  'any discard: almoner': /6AH/nAJ///y/2AMAF//AIAKAD/+AEAFAB/1/2AI/5/5AK/+AE/0AG/7AI/5/5AE
  'any discard: baker': /9AG/9/2AGAAACALAKAQAT/+/zAO/4AC/5AO/6AFAE/3AQAJAG/z//ARAHAOABAC
  'any discard: bellringer': /7AIAMAJAD/w/+AGAC/5/+AJAHAN/7/1AG/t/zAFAG/+AHALAHAAAFALAA///6AC
  'any discard: bishop': /+AFAIAF/8/2/2AN/+AJ/+/7AH/9/6AG/z/7/4/9AK/2AA/2///5/6ARALAL/4AC
  'any discard: cantor': /9/2/1/8AC/8/+AKAA/8/9AF/9AH/xAK/+/3AB/5AE/yAE/6AH/3AJ/vAE/z//AJ
  'any discard: cellarer': AE/y/4/4AHAH/5/7/+/3AIAI/+/6/7/2/1/z/6/5AG/2AT/1/4/9//AIACAF/+AD
  'any discard: chandler': /4AF/8AG/9/7/+/uAC/5ATAMAF/9/zAHAR/u/6/9AL/4AZ/+AB///7//AH/9/8AA
  'any discard: cutpurse': /1/4/vADAJ/xAB/8AI/1AKAD/8/2/9/2/y/4AJ/0/8AC/9/2AG/yAE/rAH///2/2
  'any discard: fortune-teller': AD/7AV/7/9ACAIAKARAEAIAF/6AOAKAO/+/6AJ/9/8AE/7AI/9ACAFAO/7ACAJAE
  'any discard: friar': AB/1AH/7/y/6/9AB///4ABALAGAH/9/9/+//AKAEAM/7AA/7AH/3AL/8ACAD/8/7
  'any discard: gardener': /1/s/8AN/3/7/w/6AEAFAT/9/s//AF/v/wABAH/5/1AFALAGAF/2/2/2/r/2AT/z
  'any discard: goose': AAAJ/p/8AH/vABAIAA//AVAGAD/6AEABALAFAD/4///5AA/6AJ/6/6AX/6AAAF/2
  'any discard: juggler': AEAL/1AAAMAAAO/9AAAFAG/2AG/9/9AO/8/5AJAB///7AM///3AC/9AS/9AA/8AF
  'any discard: minstrel': /0/7/k/7/+/9AF//ADADAVAB/3/1AE/+/0/7/2/9AE/6ARAD/3/8ADABACAAAA/0
  'any discard: mummer': AJ/5AQAGAD/7AK/0/+AJAS/1AD//AE/8ABADAI/6AB//AH/9/5AIAFAEAH/8/4/+
  'any discard: novice': ///+/xALAJ/2/+AD/3/1AGADAGAG//AA/7/s/zAE/zAFAG/1/9/zAGAE/+/4///3
  'any discard: pedlar': ABAD/6/9AI/9AJABAAAJ/6/3/yACAD/2//ACAIAHADAAAHANAI/4/2/v/zAGAA/9
  'any discard: pilgrim': AB/7AE/2/0AEARAGAMAEAN/7AK///6ADASAMAFAB/4AA///1AEAC/0AY/5AAACAA
  'any discard: prior': AVAA/8AH/8AEABAC/3ABAQ/5ANAHAM/+AI///zAH/5/4AC/7/7/5/2ABABAJ/8AD
  'any discard: scribe': /xAJ/pAEAL/8/7/7ADAJAL//AE///1/+//ABADADAD/7/4AJ/zAB/9/vAN/9AD/3
  'any discard: value >= 1': AEAB/t/+/+/0ADAD/9/7AO/9//AAABAA/v/7/+/9AC/8AOAB/8/7/8AFADAAAFAC
  'any discard: value >= 2': ABAC/3/9/+/9ADAC/8/8AM/7AEAA//AB/u/6/9//AD/9ANAB/9/6/7AIAEADAEAD
  'any discard: value >= 3': ADAB/1/+/7/3ABAD/7/9AN/7AEACABAC/3/7/9AB///9AN///+/9//AGAEAAABAC
  'any discard: value >= 4': ABAFAA/9/8/4AC//AB/+AI/8AB//ADAB/9/3/8/+AA/5AHADAA/4/7ADAEADADAD
  'any discard: value >= 5': /7AF/9/+/9/3AA/7/9/8AJAAAA/7///9/6/6/5ABAG//ALAC///8AA//AFAGAHAA
  'any discard: value >= 6': /5AF/z///5/uAB//AB//AJ//ADAA/9/+/1/3//AAAC/8AJ/8/9/+AA/7AHAAAFAE
  'any discard: value >= 7': /7AD/9/5///2AGAB/8/3AH/7AB/9AHAD/x/3AC/8AA/8AI/+/6/4AD//ABAGACAF
  'any discard: value >= 8': ///5AAACADAEAEAA///1ADACAC/8AEAG/v/6/9/6AB/5AIAE///7///7/+AE/8/9
  'any discard: value >= 9': AC/9AKAE///5//AB///0AWAG///3/yAD/0/1/z/7/5/5AJ/4ABADAH///5/9AC/y
  'any discard: watchman': AGAI/9/+AM/1AMAIAOAEAC/4AH/9/xAF/2///1AI/5/2ABAHAA/9/2APALAJAK/6
  'lead in distance <= -1': /d/h+7/h/9/O/k/d/k/bA/AK/b/k/q/Q/l/N//AK/VABA9AQ/iAN/5/i/r/eAR/h
  'lead in distance <= -2': /l/a/M/kAH/b/h/W/o/bBHAC/i/r/0/l/n/k/+AN/bAKAuAH/gAF/2/3/Z/YAM/h
  'lead in distance <= -3': /n/c/A/0AF/v/g/0/w/WAzAI/o/8/z/tAC/r/4/8/x/9Ay/3/tAIAG/5/s/dAL/h
  'lead in distance <= -4': /c/s/gABAG/r/V/xAE/ZBOAN/X/8/f/b/7/s/7/1/WAGBA/4AD/1/0/8/X/iAZ/k
  'lead in distance <= -5': /c/p/i/zAI/j/U/w///xA9/y/tAJ/h/PAN/m/2AD/RAMAZAH/2/yAG/n/a/GAJ/e
  'lead in distance <= -6': /7/r/5AAAA/+/e/sAAAAAeAA/nAA/s/mAAAAAAAA/fAAAXAAAAAAAA/6/e/cAF/m
  'lead in distance >= 1': AYAhAqASACApAqAYARAb/VAAAkAaAeAlASAl/9AEAl/z/V//AaAB/6AIAiAh/5Af
  'lead in distance >= 2': AoAqAfAZ/7AkAvAkAcAg/O/+AtAfAlAyAUAiAC/zApAB/X/xAb/+AF/+AiAn/7Af
  'lead in distance >= 3': AMAUAyAQACAjAgAMAPAO/d/yAeAHAcAbAOAW/3/yAf/z/l/xAc/6AG/0AkAV/5Af
  'lead in distance >= 4': AiAgA5AU/7AYA2AvAFAk/i/0AsAaAoA0AUAS/6AIApAB/pAFAI/6//AGAmAj/8Ac
  'lead in distance >= 5': AZAmARAA/9AYAsArAPAc/Y/9AfATAXAYAOApABAIAyAG/j/xAT/7/5AIArAr/+Ag
  'lead in distance >= 6': ARARAWAMAGALAbAhAOAT/n//AhAKAwAhABAf/4/4Am/3/YAKAI/3AAAPAzApAEAd
  'lead in distance >= 7': AVAZAOABAAAJAjAcABAF/hAAAYABAeAgACAAAAAAAkAA/sAAACAAAAAQAjAm/5Ac
  'lead in distance >= 8': APATANAAAAAEAfAYAAAA/lAAATAAAbAdAAAAAAAAAfAA/uAAAAAAAAAVAfAf/9AY
  'my board: abbot': AD/7AX/6AKAZAE/3AB/sAC/6AG/1ABAHAF/0/2AMAA/7AMAM/1/6/7/x/yADAAAH
  'my board: almoner': ALAa/t/tAI/3AUAK/v/z/1AIAF/6ALAO/g/jAE/0AP/z/3AF/2/xAC/4ARAX/7Ad
  'my board: baker': AA/3//AKADAB/1AG/7ACAM/9AL/3AL/5/uASAMAF/4/0AP/3AIAG/5Ad/3/+AD/3
  'my board: bellringer': AWADAA/9ADAFABAD/4//AOACAMAG/4//AJ/7/6AAAG/6/3/+AHAHAE/q/7/9/3AK
  'my board: bishop': /z/2/w/3AO/p/o/p/3/QAVAJ/y/5/7/2/q/e/8/5/qAHASAI/xAI/0AA/r/xAL/5
  'my board: cantor': AYAg/u///0AEAJAUAJAO/j/3AYAOAjAOATAMAA/2AN/1/x/7AB/+/7AkARAR/7Ae
  'my board: cellarer': /j/h/Y/4/4/9/U/i/1/uAlAC/u/9/h/n/1/dAB/9/f/+AoAF/5/2/6/c/Q/SAD/W
  'my board: chandler': AEABAwAPABAB/p/vAOARAEAC/5/6/2/yAQATAIAJ/v/zAJAC/2ABAM/5/6/xAE/5
  'my board: cutpurse': AA/d/b/9/9/5/T/hAE/6A1/z/m/5/s/dABAN/3AH/d/+AdALAL/8AF/z/V/cAV/R
  'my board: dough': AUALAaAEABABAiAgAHAA/t/0ANAGAPAW/6AL/5AFAu/8/s/4/1/3AJAFAqAq/yAS
  'my board: fortune-teller': /oAA/eAC/9/5/5/6AE/xAHAC/9AQADAOAFAc/7AA/9/7/9AI/5/4/3/+/2AIAK/9
  'my board: friar': APAQAk/2AD/1AN/9AFADAK/1ANAAAKANAEAF/7/0AUACADABAA/5ADATAH/+/7AE
  'my board: gardener': AH/x/x/8/zAG/7/+/9AWASALADAQ/7/6/4AIAI/1/xAGAJ/7//AHAE/q/8/pAH/5
  'my board: goose': AHAKAdAXAEAYAfAVANAR/qAJAFAEAiAeAYAb/xAGAS/2/vAIAM/0/3/3AaAT/4AV
  'my board: juggler': ALABAW/+/8/8/5AK/x/qALAEAB/2/7AH/3/6/9AK/8/0AG/2/+/8AHAJAFAKAEAG
  'my board: minstrel': ARARAa/z/8/9ARAL/q/t/3/8AD/7AYALAQ/c/5/2AS/3AGAB/4/x/9/vAaAL/wAM
  'my board: mummer': ATAIAFAF/7AFAVATAHAS/+AIAMAEABAL/6AK//AAARAGAC/8///4ADAPARAL/1AF
  'my board: novice': /p/7/kAG/0/t///o/5AFAW/7ABAK/o/9/v/1AE/+/6AGAIAEAAAL/1/v/5/0AQ/n
  'my board: pedlar': AN/6/v/4AE/r/9/4AB/yAYANADAH/z/wAK//ACAG/zAFAMAI/1/6ABAi/2/0AK/6
  'my board: pilgrim': /2/7/gAE/4AT/2/9AQAHAN//AB/4AJ/8AEADAAAD/+AJAB/8AA/v/6Af/5AIAJAF
  'my board: prior': AUAj/yAQ/5AUAgARAFAV/eAHAjAHAOAkABAS/5/6AfAM/q/0AT/9/3AaAXAm/8AR
  'my board: scribe': /1/1ABAMADAA/l/6//AOASAD//AJ/n/2AEAZ/6/6/x/9AH/+ATAEAI/9/m/zAQ/v
  'my board: value >= 1': AD////AB/6AGADAGAC/9AV/6ACACAIAGAE/7/7/+///5AT/5AB/9/6AHAAADAIAG
  'my board: value >= 2': AKAE/z/9/9AHAEAC/9/5AR/+AA/7AFAF/9/2/5//AF/9AQ/7/9/9/+ALAGABAJAD
  'my board: value >= 3': AMAE///+/4AIAFAG/4/3AQ/9AB/5AKAI/+/3/6/6AD/7AR///0/9/6ANAHAJACAH
  'my board: value >= 4': AGAA/g/8/6ABAC/8AD/5AZ/8/9ABAF/+/6/6/8/8AB/6AZ/7AB/6ABAZAAABAEAE
  'my board: value >= 5': AR/9/1AC/+AJAAAIAF/5AVAA///+AKAH/3///8/8/+ABAX/7/+/4/5AfAEADALAD
  'my board: value >= 6': AQ/8AEAB/4AK/+AI/+/2Ab///+/+ADAC/u/1/4AEADABAZ/+/7/6ADADAAAB/9AA
  'my board: value >= 7': AG//AeAH/3AK/9AHAB/2AT/+AEAE/9ACACAG/3/+AG/8AOAC/5/7/6AGAA/+/5AF
  'my board: value >= 8': AP/7///+/8AO/+AB/z/oAD/7AM/9/6/+AD/0/7AEAK/9AM///1///8AQ/8/5/3AM
  'my board: value >= 9': /w/x/z/9AGAK/t/s/6/WAOAD/tAB/w/6AC/uACAI/zAFAPAE/0AJAKAM/x///7/8
  'my board: watchman': /zAKAD/0AF/zATAIAMAK/0/0AN/4AKAY/+/+AB/0AW/+AF/+ALAB//AFAUAXAIAE
  'my cards: candle': /u/x/vAEAG/8/m/j/6AAAW/3/z/6/b/ZAP/3/5AI/kAIAYADAIAD/4/i/v/dAC/r
  'my cards: dough': ATAYAhABAKANAkARACAG/fABAQARAPAm/8APAIALAd/2/i/4/7/x/3ATAcAeACAl
  'my cards: value >= 1': //AEAL/y/7AGAPAAAGAI/+AH/5AMADAF/3AC/8/3ANAJ//AH/3AAAA/uAQAR/2//
  'my discard: abbot': /8AB/8ABAKAE/5AA/x/uAK///7/5/3/t/y/2/2AH/6/7AOAG/+/9AKAF/r/3AK/7
  'my discard: almoner': /u/n/lAA/9/u/a/gAC/kAfAI/v/6/g/t/x/p/3AI/e/9Ai/1AB/+/5/z/r/t/5/w
  'my discard: baker': AE/4/9/9AAAH/8/sAFAsAcAK/1AFAC/q//Af/8AN/3/2AB/2AR/w/3Ab/s/3AL/7
  'my discard: bellringer': AJ/1AHANAAAN/2/9AGAIAQAK/4AU///uAXAWAI/6/l//AGABAO/6/2/5/1AB/9/w
  'my discard: bishop': /i/yAL/z/3/0/n///8AOAI/3/+/+AD/uAF/2AC/0/v/4AD/0AN/3AIAG/k/sAA/6
  'my discard: cantor': AL/1AM/9AC///z/z/9ADAM/1/uAG///3/+/0/2/7/0ALALAEAA/5/3/5/0/nAF/9
  'my discard: cellarer': ADAY/c/vAL/tAHAH/n/k///xAQ/0ACAW/+/M/2AMAc/8/wAM/l/1AD/2AVARADAK
  'my discard: chandler': /////tAKAMAM///+AQAL/3/7AOAA//ABAKAcAL////ACAKAGAQAJAFAH/6/6/3AE
  'my discard: cutpurse': AM/7AFAM/+AO//ADALAKACAMAB//ANANAIAW/5AAAK/6/9/+AJ/3AH/y/3/3/5AJ
  'my discard: fortune-teller': AKAFAF/t/6ABATAC/z/z/2ABAJ/5//AK/+/k/3/2AZ/5/zAK/4/5AC/8AK/+/xAI
  'my discard: friar': AHAJAJAKAL//AFABACAT/1AM//ABAKAJ/9AQ/5ACAEAE/5AIAGABAKAlAHAM/7//
  'my discard: gardener': AQAWABAHAA/yAVAP/y/2AB/7AW/2ASAT/y/1AB//AeAC/9/1/8/7/1APAeAM/0AX
  'my discard: goose': ARAL/3AK/9/1AEAEAMAVAF/0ANACAMAL/2AHAFAFAG///2/3AK/7AIAnAIAD/zAQ
  'my discard: juggler': AF/+/mAG/8/7/z/5/+/yAI/1/7/6/9AI/2AE/+/2AH/3AI/+/wAH/9/t/7AG/3/2
  'my discard: minstrel': ACAL/g/+/4/3AI/+/9/4AF/7///4AKAC/4AI/6AIAK/zABAN/v/9AC/wARAH//AP
  'my discard: mummer': ARAOANAK/4AFAPAMAZAk/jADAWAFAOANAKAV/+AAAGAA/8AJAQ/1/8AiAUAUADAe
  'my discard: novice': /V/M/g/////m/R/d/3/vAr/+/T/3/E/F/9/TAJAN/B/3ApAJ/o/+AE/O/V/L///f
  'my discard: pedlar': AR/t/3AE/1/z/v/s/3AMAR/1/4/9AB/0/+///6AM/t/2ASAF/y/1///q/m/6AC/q
  'my discard: pilgrim': APADAZ/+AFAOAYAHADAU/0ABAWALANASASAs/yAKAIAG/v/2AC/1AHAnAOAL/yAK
  'my discard: prior': /7/9/m/yAJ/5/3AA/r/xAB/y/8/5AA/z/9/f/9/9/+/1AAAF///8AC/6AKAI/2AL
  'my discard: scribe': /7AA/5AKAA/4/j/sAIAMAP/0/t/5/6/tABAR/5AN/o/2ASAH/x/3/8/o/j/x/+/9
  'my discard: value >= 1': ACAA/dAB/9/oADAA/8/7AJ/9AC/9/+/8/zAB/6ACAB/5AI/7AC/+//ANAAAAAEAC
  'my discard: value >= 2': ALAG/q/+/6/zAG/9/+/7AD//AE/+ADAE/1/+/9/7AH/7AH/6/7/4/9AKAHAC//AK
  'my discard: value >= 3': AJAA/v/3/5/7AG/6/5/6AE/5AG/7ADAD/9/6/5//AE/4AG/9/8///7AFACAFAAAH
  'my discard: value >= 4': ALAC/vAC/8/5ADAE/3/8AH//AC/3AGAC///6/+/9AK/5AK/5/6/9//AJAJAHABAD
  'my discard: value >= 5': AHAD/tAD/+/5AE/2AIABAH/7AC/+AE/9/+AK//ADAA//AL/8AG/3ABASAFAFAFAF
  'my discard: value >= 6': /4/7/qAAAD/wABABAA/4AC/5AE/yAAAE/7/1/2/7AI/3AIAB/6/6/4AI/7ADAHAC
  'my discard: value >= 7': /v/7/4//AD/r/+AA/8AEAQ/9///2AEAC/+AJ/+AB/+ADAEAB/7/9AGABAAAEAC/2
  'my discard: value >= 8': /9AJ/7/////tAF/9///sANAJAF/2AHAB/y/rAE/4/9AFAB/8/x/6//AS/7AI/5AB
  'my discard: value >= 9': /s/v/yAIAH//AB/yAB/8Aa/7/7/w//AD/t/nABAB/0/7AB/5/5ACAKAL/w/vAD/2
  'my discard: watchman': AA/8AA/wAI/+AM/4/2/tAEAH/9/9/7/9/z/aAH/7APAOAJAH/wAFAK//ACAFABAP
  'my hand: abbot': /A+z/V/0/2/Q96+YAK/4Bu/9+o/v+G+Y/0/6/8/9+NAGBTACAEAI/2/U959tAS+Y
  'my hand: almoner': AjApAAAHAJAaAlAwAYAy/gABAcASAxAfAEAUALAJAcAL/h/3ANAIADA5AnAhAEAv
  'my hand: baker': AYAVAMAM/0AGAqAg/9/2/xAIAi/1AYAr/p/x/yADAq/4/u/7/2/2/3ASAdAp/tAX
  'my hand: bellringer': /c/dAW/u/1/7/a/ZAD/uA7AH/f/5+9/QAU/m/3AM/CAFAuAN/0ABAJ/Y/R/TAD/M
  'my hand: bishop': AdAyAZAN//AMA/BKAEAD/LAKAqAAA6A+/5AFAKAJA7AL/T/7/9/2/8ADA4A//3Ax
  'my hand: candle': /r/o/qAHAG/u/T/RAF/5Ax/2/bAF/T/YAG/d/x/2/jAMAfAI/z/y/z/Y/V/cAF/e
  'my hand: cantor': AjAXAE/9/+AIAkAr/8AN/iAHAn/vAcAcAI/8/4//AwAI/m/yABAJ/zADA2Ar/3Ai
  'my hand: cellarer': /e/n/i/vAM/p/o/l/l/SAq/4/u/7/X/l/z/gAKAG/p/4At///g/3/+/K/l/bAF/q
  'my hand: chandler': /r/9/cAF/9/r/6/l/p/iAd/8/o/y/m/2AJ/kAB/z/kABASAA/tAF/9/y/t/i/4/y
  'my hand: cutpurse': /w/c/VAKAGAC/K/W/7/3BDAD/cAN/a/KAN/x/4/2/BAKAz/+/1AN/+/s/J/QAH/K
  'my hand: fortune-teller': /4/5/kAAAMAD/Z/p/z/zAl/z/0AH/q/l/6AI/0AD/YAGAYAI/w/9ABAi/r/eAM/g
  'my hand: friar': AXAlAKAM/9AOAkAm/7AH/tAEAjABAeAsAM/5AH/9An///xAFAJ/5/7AZAdAp/4Ad
  'my hand: gardener': /Y+7A8/3/2/7+s++ANARBU///M/4+v+4ADAP/0AD+pAJAv/9/5AIAJ+/+v+iAY/G
  'my hand: goose': A3As//AAAKAdBAA/AeAc/N/yAyAVBDA8/7Aw/+AFA4/5/X/8AGAF/0BCA3A3/1Aq
  'my hand: juggler': ACAYAD///+/4AmAP/0/Y/0/4AP/uAGAN/4/1/2/8AcAI/1/8/rAEAE/+AOAj/vAT
  'my hand: minstrel': /r/pAV/5/+/u/a/lAM/3AhAB/wAC/g/gAJAD/y/7/j/6Ac/8/8AH/6/Y/b/oAO/v
  'my hand: mummer': /Y/2AM/y/2AC/w/jAA/xAa/5ABAF/p/zAK/nAM/5/o/3AM/6/7AEAN/K/r/3/7/w
  'my hand: novice': AqAqAH/3//AFA2Av/3AP/T/1Az/9AsA3//ATAAAAAsAE/f/8/7/z/5AxArAu/6Ap
  'my hand: pedlar': AdAT/gAHAFAL/9AFAL/xAJADAF/7AgAZAG/6AE/5AD/zAN/4/9ANAJAVAFAAAIAM
  'my hand: pilgrim': AbARAG/6/zADAFAY/6Af/3ABAW/+AKAk//Aa/0AGAI/5/3ABAC/0AEAWAaAeAIAJ
  'my hand: prior': AA/8/sAQ/4AG/z/+ABAJAU/6AI/6/z/vAFABAE///2/xAAANAG/+/9AC/6/0AB/3
  'my hand: scribe': /7AHAVAB/6/5AC/1/4/1ACABAHAB/9/sAIALAAAH/8AGAFAA/+ABAMAEAC/4/7/+
  'my hand: value >= 1': ABAEACAB/9AAAOAAAB/4AT//AL/0AAAFAB/5/8/7AR/9AQ/5/6/5ABACALAM//AG
  'my hand: value >= 2': /u/2AQAA/7/4/3/u/4/3Ak/6/8/3/r/vAF/z/+/5/6AEAn/9/0/8///q/+/7AO/3
  'my hand: value >= 3': /0/7/t/1/3/uAG/3/4/xAb/4AF/w/9/2AD/v/8/8AG/5Ab/8/v///8/zAGAAAD/+
  'my hand: value >= 4': ADAQ/QAD///7APAN/7/8AS/6AP/+ASAN/5/7/5ACAOACAN/3/8/7AEAeAJATAEAN
  'my hand: value >= 5': AKAN/oABAC//ASAGAIABAM/4AD//ASAGAD/+AE/5AS/5AZ/5AB/1ACASANAMAAAI
  'my hand: value >= 6': AAAI/lAB/6/5AAAHAK//AWAEAHAJANAN/4/5/6/5ADAAAZABAK/7/9AQAJACAAAA
  'my hand: value >= 7': /8/8AAAG/7/zAI/7AH/vAa/+AIAFABAEAA/x/+ABAKAFAS//AB/2AGAMAGAHAH/9
  'my hand: value >= 8': AAAJ/yAA/3/4ADABADADATABABAIAAAIAN/7/4/8ABAAAI/9ALAA///zAJAHAMAF
  'my hand: value >= 9': /o/pAAAI///3/k/u/7/2A1/9/nAE/W/qAIACAH/7/hABAk/6AOABAM/f/V/TAO/a
  'my hand: watchman': AJADAP/9/8AIAD/9/0AC/8AFAC/2AGAHAJ/3/3AFANAE/9/z/6AG/3/yAOAE/uAG
  'my minstrel-effect': AyBDAuAFAAAVA2A3AGAa/P/6A8/6BGBJAUAP/2/8BDAI/M//AO/7/+AzAyA7/0A7
  'my turn': AWAmAAAFAEAGAyAnAK/6/i/2AiABAiAvANAFABADAv/2/iACAD/3/4ATAnAq/tAj
  'my watchman-effect': /c/Z/b/wAG/z/E/G/5/2BHAL/I//+y/H/3/0AAAI/G/6Ag/z/9ABAA/O+w+zAO/C
  'own distance >= 1': ABAM/9AB/5/+AFACAA/6AN/4AM//ABAI/+ABAB//AI/3ANAAAD/6/+/9AEALAAAE
  'own distance >= 10': /5/1/9AAAA/9/q/tAAAAAcAA/1AA/r/o//AAAAAA/rAAARAAAAAAAA///n/kAD/r
  'own distance >= 2': /r/z/6AA/4/s/r/o/5/rAy/6/0/1/s/l/4/u/3AB/p/7Ap///6/8/9/r/x/sAO/t
  'own distance >= 3': /R/d/2/6AB/s/a/X/u/cA3/3/e/s/M/c/9/p/7///b/9A4AC/w/yAG/Q/U/YAW/a
  'own distance >= 4': /Z/y/t/0/9/W/5/t/w/hAlAB/2/5/v/w/1/c/+AG/6/8AXAE/kABAF/s/u/vAI/0
  'own distance >= 5': /e/q/n/3/5/g/9/m/k/YAj/3/v/t/u/u/x/d/6/3/rADAf/7/s/0AF/7/u/zAH/3
  'own distance >= 6': /J/r/I/7/5/U/o/h/v/eA+/7/u/p/g/i/z/oADAB/m/9A1AA/vAEAG/h/t/oAU/s
  'own distance >= 7': /e/f/dAG/+/i/U/X/3/mBEAC/f/0/H/Q/3/xAD/7/g/2A0/4/2/7AB/m/Q/lAM/n
  'own distance >= 8': /m/Q/o/7/7/X/g/D/3/bA+/8/f/w/I/Q/1/aAK///e/8A3/+/2/8AD/g/K/fAM/V
  'own distance >= 9': /h/X/tAKAO/i++/P/5/mBFAN/g///c/S/0/2/5/1+6AIAqAP/x/2/4/m/T/GAH/H
  'rise before slot 2 of my board <= -1': /u/m/wADAM/6/p/vAA/0AtAF/m///r/0/z/l/y/1/zALAXAIAB/6AN/f/q/ZAN/f
  'rise before slot 2 of my board <= -2': /8ADAJ/z/0/u/5/r/7/8Am/6/5AAAB/0/9/0/5AH/t/3AdAI/vAI/7AD/9/rAEAC
  'rise before slot 2 of my board <= -3': /1/1//AK/7/8/5/8AB/7AE/2/4/7AGAI/1/xACAHAA/+ASAM/wAF/3/x/8/3/xAL
  'rise before slot 2 of my board <= -4': /8/6AHAJ/2/xACAD/u/mAF/1AE/r/7AL/2/l/7APADAKAMACAFAAAK/6AE//AJ/y
  'rise before slot 2 of my board >= 1': /q/V/rAJ/8AD/R/RALARAz/5/WAO/Z/PADAQ/3/8/SADAn/9AQ/+AD/2/P/SAR/U
  'rise before slot 2 of my board >= 2': AVAJAI/7AFAXAJAY/4AK/4/0AW/5AWAPAB/yAG/6AJ/1AB/+AJ/6AB//AOAR/9AG
  'rise before slot 2 of my board >= 3': /2/8Aa/7/8AKAKAC/4/iAP/6AHABAKAA/4/fAP/+/8/2AA///w//AG/iAJAG/6/2
  'rise before slot 2 of my board >= 4': ACAGAQ//AH/3AM//AK/5AEAEAL/1AGAB/8/rAM/z/8ACAFAEAJAIAE/oAJAM/+AF
  'rise before slot 2 of seat +1''s board <= -1': AHAf/wAKAKADAlALARAC/kABAJ/8AeAj/3AP/zAMAc/z/6AHAG/x/0AWARASAIAk
  'rise before slot 2 of seat +1''s board <= -2': ACAI/l/9/4/8AXAQAI/9/w/6/+/5AMAW/6ACAI/7AJAH/8AHAD/4/9ADAPAS/8AO
  'rise before slot 2 of seat +1''s board <= -3': /y/0/rAC/4/3ALAGAFAU/9/0AHAO//ACABANAKAK/8AL/5AI//AL/3/x/6/7AL//
  'rise before slot 2 of seat +1''s board <= -4': AQAJ/w/3AIADAVAQARAA/t/4ANAT/6//AOAW/5AEAKAK/1AJAHAMAFAGAQAPACAI
  'rise before slot 2 of seat +1''s board >= 1': A8AwAWAGAFAgA7A7/0/6/d/9A0/xBCA/AC/7/6/7BIAC/hAG/zAFAAAaBAA//zA4
  'rise before slot 2 of seat +1''s board >= 2': AB/vAR/2AGAE/p/g/2/4AhAL/q/5/m/yAGAB/8AJ/n/1Ab/4AGAA/+/T/o/5AN/1
  'rise before slot 2 of seat +1''s board >= 3': AS/+ALANAFANAIAH/6ARAI/yAEAE/8ARAFAZ/0/8/8AI/1AIAC/0AJAMAAAFAEAA
  'rise before slot 2 of seat +1''s board >= 4': AG/3AVADAE/y/z/zAQAGAX/4/z/4/k//AFAX//AN/3AG/7/2AD/9AEAA/7/qALAA
  'rise before slot 3 of my board <= -1': AG/vAFADAB/9/z/y/z/rAY/2/v/+/z/z/5/8/5/3/kABAU//ABAK/8AB/2/sAN/r
  'rise before slot 3 of my board <= -2': ABARAI/9AK//ANAIAAAF/sAEAK/xATAEAL/o/7/zAHADAHAK/3AQAFADAMAH/vAW
  'rise before slot 3 of my board <= -3': /7AGACAB/8/5/9/4///y///+/2/7AEABAG/zAFANAIALAGAO/5/6/9AOAFAHAFAC
  'rise before slot 3 of my board <= -4': AC//AE/8/2ARAFAIAAAOAO/3AF/9/3/0/+ALAA/5/8AC/0APAB/1AEAN/y/qAI/1
  'rise before slot 3 of my board >= 1': +z+1/m/1AG/T+i+g/z/3Bp//+o/2+n+j/y/4AA/3+nABBe/+/4/7/4+x+d+gAt+o
  'rise before slot 3 of my board >= 2': AlAQ/8/+/3AIAYAcAPAN/y/5Ab/8AmAbACAH/4ADAqAI/7AHAL/7/1ArAhAj/0Ae
  'rise before slot 3 of my board >= 3': ALAA/0/1AC/9AMAAAE/m/4/4ABAEAKAM/y/j/4/6AI/0AE/0AEAF/6AAAQACAHAC
  'rise before slot 3 of my board >= 4': AcAbAF/1AGAFAuAmAJAI/d/6AbABAyAsADAB/1AFAYAL/7/0/3/1AOAOAZAs/xAr
  'rise before slot 3 of seat +1''s board <= -1': AGAWAlAN/7AWAaAWAGAaAA/6AbACAXANAMAL/6ADAPAD/+ACAIAAAKAGAJAQ/zAV
  'rise before slot 3 of seat +1''s board <= -2': AE/3/4///2AF/8/0/0ADAS/8ACAA/p/uAIAG/4/1/w/zAEAIAEAKAK/2/5/pAH/l
  'rise before slot 3 of seat +1''s board <= -3': /6AH/7//AJAI/2AO/4/+/5/1/3/0/9AK/2AX/0AHAG/2AH//AL/0/z/+/w/7AG/w
  'rise before slot 3 of seat +1''s board <= -4': /2AA/6/5///7/+AEAB/vAF/6AD/6AJ/zADAB/zAKAE/2AJAG/1/9AD///2AIAD/w
  'rise before slot 3 of seat +1''s board >= 1': BQBjAHAE/8AjB4CC/8AE+h//Bi/8B2CC/6AG/0/5CB/1+lAI/3AGAHBPB8CJ/KBs
  'rise before slot 3 of seat +1''s board >= 2': /p/R/7/z///z/J/R/7/sBA/3/fAE/W/YAE/0/3AF/UAGAo/3/vAA/+/l/D/GAU/V
  'rise before slot 3 of seat +1''s board >= 3': /+/wAPAJ/0/z/zABANALAPAE/3/5/t///8Ae///+AE/2AQ/wAL/0/4AFAB/z/9/4
  'rise before slot 3 of seat +1''s board >= 4': /4/j/5/0AK/n/j/vAD/7AhAI/h/5/t/xAPAMAO/6/e/1AP/0/vAFAC/k/o/qAE/v
  'rise before slot 4 of my board <= -1': /w/9/8AH/+/p/0/s/5/1An/4/rAE/t/z/0/n/5/1/t/5AkAA/1/7/9/r/o/2/8/p
  'rise before slot 4 of my board <= -2': AEAD//AD/+AF//AG/3/yAHAGAO/zAJAQ/9/wAJAO/2AAATACAFAB/6AVAB/8ACAE
  'rise before slot 4 of my board <= -3': AH///0/5AOABAK/0/1APALAK/8/0AG/6AL/4ABAN/2AAAGANAM/3/zAOAH/6AM/x
  'rise before slot 4 of my board <= -4': /2ABAD/8/8AN/yAEAAAQAa/8///9/y/z/2/4AF/6AAAPADAF/4/0AJAU///t/9/s
  'rise before slot 4 of my board >= 1': +y+w/XAA/6/U+Y+j/9/yBjAH+s/7+e+j/w/5ABAD+k/3BZ/5/x/1/2+6+a+ZAn+j
  'rise before slot 4 of my board >= 2': AdAX/nAIAKAiAvAq/+/+/hAJAo/1AwAm/6AI/2//Ay/5/t/4AAAJ/3AUApAi/xAb
  'rise before slot 4 of my board >= 3': AI/7AN/6/4AL/5AN/0/0/+AGACAMAO/7/0/xAG/8AD/7/2AA/5AGANAG/9AD/3AD
  'rise before slot 4 of my board >= 4': AMASAVAEAMASAPAd/5///o/+AMACAOAWAL/2AMAJAVAM/pAJAD/xAIARARAl/vAP
  'rise before slot 4 of seat +1''s board <= -1': AcASAb/5/6/7AgALAIAN/o/xAL/9AfAXABAE/1AEAWAJ/n//ABAKAMAWAeAaAEAR
  'rise before slot 4 of seat +1''s board <= -2': ANABAEAO/+/+/+/vACAI/+/6/8AD/7AAAEAU/3/4//ALADABAQ/+AC/3/0ABARAG
  'rise before slot 4 of seat +1''s board <= -3': /8/7AMAI///8ACABAC/5AP/xAF/+ABAJ///1AIAB/6/4AR/7AJ/xAK/sAI/+AH/x
  'rise before slot 4 of seat +1''s board <= -4': //AC/3/0/6ALAJ/7/w/y/x/1AS/7ANAX/2/w/+AA/6AO/wAJ/wAJAE/rAJAH/8/6
  'rise before slot 4 of seat +1''s board >= 1': BABkAJAJ/1AuB2BqAOAC+dABBpAMB1B6AAAPAA/8By/9+n/8AB/8/5A/B0Bw/SBt
  'rise before slot 4 of seat +1''s board >= 2': /3/NAW/9AKAC/O/IAMAFA2AK/c/x/H/SAF/6/2/0/L/0Ay/0AG/6AK/t/a/EAG/M
  'rise before slot 4 of seat +1''s board >= 3': /zAAAH/4/7/7ACAAAOAE/7AD/+AB/7/1ANAF/3ALAK/2/6/4ANAA/yAN/zABAFAI
  'rise before slot 4 of seat +1''s board >= 4': /z/s/x/2AF///r/h/3/4AT/4/7/5/i/n///4/4/2/fALASAG/xAH/3/p/q/uAJ/k
  'rise before slot 5 of my board <= -1': /j/1/sAB///e/r/u/r/1AS/4/6/5/r/xAF/wACAG/2/4AH/z/wAKAC/u/p/hAN/x
  'rise before slot 5 of my board <= -2': /u///q/4AM/wAH/8AG/nAE/8AFAD/4/2/5/lAB/4/9/0/5ANAE/9AL/m/9/y/zAK
  'rise before slot 5 of my board <= -3': /u///sAG/8AB/6/9/y/rAH/0/zAL/wAOAC/rAI/0ALAN/y/2/9/1/6/y/8AP/0/3
  'rise before slot 5 of my board <= -4': /0AH/1/zAO/5/0/7/4//AD/4AB/+ADAI/1/8AD/4/+/3AA/zAQADABAMAA/6AF/0
  'rise before slot 5 of my board >= 1': /n/V/v/0AI/7/P/Q/5/9BB///d/2/N/O/0/0AI/2/a/2A5/+/w/5AG/3/T/TAU/N
  'rise before slot 5 of my board >= 2': AWAdABAE/0AIAgAQ/6AN/4/3AJAFAZAh/7ADAG/5Am/8/+AK/8/5/9AtALAcAHAU
  'rise before slot 5 of my board >= 3': AGAKAZ/6ABAKACAH/t/u/4/7/8ABATALAH/k/+//AL/7AK///xAC/3AMAUAS/6/8
  'rise before slot 5 of my board >= 4': /7AHAP/0AI/3AFAM/7AE/9AOAT/xAQAUAD///y/7AC/6AA/x/w/xAK/0AbAF/8AZ
  'rise before slot 5 of seat +1''s board <= -1': AAANAJ/+AMAPAVAL/5Aa/zAMAIAGAbAOACAd/4ANAV/6/1ABAB/9/0APAZAZ/1AN
  'rise before slot 5 of seat +1''s board <= -2': /5AA/+AG/8/9AE/5AJ/6/3AN/6/2AI/2/9ACAL/3AB/3/7/1/4/7/+AD/6/x/9/5
  'rise before slot 5 of seat +1''s board <= -3': /6/6/1/7//AE/8/+AFAP/6AC/0AGAI/x/7AOAAAC/yANAJ/9/0AIADAEAHABAFAD
  'rise before slot 5 of seat +1''s board <= -4': /7ABAKAAAC/2AD/+AN/2/+ANAOAJAFAIAL/7AN/5APANAJAGAJ/7AI/vAUANABAM
  'rise before slot 5 of seat +1''s board >= 1': AtA1AS/6AFAVA/A6ADAH/Z/1AnAAAsA+AOAK/0ABA3/7/pAE/8/4/+AcBAA8/6A4
  'rise before slot 5 of seat +1''s board >= 2': /y/n/+ACAEAC/S/nAF/8Ai/8/X/2/n/e///t/6/3/b/5AV///2AG/0/X/n/fAT/i
  'rise before slot 5 of seat +1''s board >= 3': /+/7/8/+///8/w/3//ACAOAL/+AO/wADAKAA/1/4/9ADAFAKAN/8/zAA/9/vAM//
  'rise before slot 5 of seat +1''s board >= 4': AB/7/9/3AD/v///wADAaANAH//AR/q/1AHAR/7/+/2/5AK/9AU/z/0AJ/0/8/8/0
  'rival distance >= 1': AFAL/9/4/4AFABAC/8AAAS/6AF/2ABAFAC/6ADACAAAFAQ/7AE/zAB/3AJABAGAE
  'rival distance >= 10': AmAk/7/6ANASAXAVATAT/yAEAMAWAmATACAXAD/8Ae/+/gALAAAG/0AsAgAi/xAg
  'rival distance >= 2': AHAJAJAI/8/8AOAE//AGAV/9AEAG/7ACAJ/7AC/5AFAAAK/8/6AA/9/+AFAJAAAB
  'rival distance >= 3': AHAhAJAIACAKAgAXAJAQ/r/6AeAKAYAkAKAE/8/1AnAD/t/+AS/+/9AYAeAt/uAj
  'rival distance >= 4': /8ACAUASAFADAG/zAHAP/+/9ALAP/0/6AJAMAFAEAMAC/0/0AT/+AA/qAEAIAFAC
  'rival distance >= 5': AEASAlAE/3ACAYANAIAT/v/zAbAFAFAVACATAAAAAUAG/j/7AH/zAH/hAaAZ/3AX
  'rival distance >= 6': AHAiBKAC/3AYAtAVAKAP/Y/8AnALAMAgAVAdAAADAj/6/k/2ATAB/1/vAnAf/sAg
  'rival distance >= 7': AOAqAtAVAIASA6AeANAX/T/7AxAGAUAuARAb/z/4AtAH/h/3AHACAA/2AuA//zAm
  'rival distance >= 8': APAeAlAU/yAXA3ApALAb/a/wAxAXAVA0ATAR/3AEAp/z/gADAT///+AdAvAm/1Ay
  'rival distance >= 9': AeAxANAIAEANAwAzAQAV/X/2AnAVAkAjATAj/1/7A5/8/TAKAS/8/0AvA3Ao/3As
  'seat +1''s board: abbot': /0/p/b/v/y/7/u/2/8//Af/1/6AA/j/t/w/6AIAI/z/6ADAJAJ/w/2/0/0/i/+/6
  'seat +1''s board: almoner': /+/1APAI/3AM/y/rACARAHAB/4AN/q/o//Ai/3/+/0AKAF/0ALAB/5AS/4/1AKAB
  'seat +1''s board: baker': ALALACACAA/7ADAW/+/yAFAA/9/yAXAEAF/6ALABATAC/////wAGAEACANAQ/5AC
  'seat +1''s board: bellringer': /xAC/q/8/1/iALAH///0AJ/5AL/8/7/x/s/6AI///5AEAG/2/2/2/8AD/9/6/9/3
  'seat +1''s board: bishop': AAAVBAAAAFABAPAbAHAm/n/0ARAJASAQAJAeAIAEAYAA/2/8AJAIAMALAeAk/9AO
  'seat +1''s board: cantor': AV/nAg/3AKAP/k/mAF/wAX/9/w/7/3/z/x/nADAA/g/6Aa/6/1/1/8/t/u/0AE/i
  'seat +1''s board: cellarer': A8AsAX/+//APA3A1AKAP/B/2AuAQBCAzATAt/y/9BIAJ/SAF/6AC/9A9A6BN/xBF
  'seat +1''s board: chandler': ATAA/W/8AD/r//AJ/+/8/5/zAL/0AVAU/z/y/6AHADAE/8AC/x///8ASAOAJ/7AO
  'seat +1''s board: cutpurse': AJACAeAOAHAUANAPAGAN/yALAZAP/8/9AP/3/9/9AAAIAC/7ACAAALAGAGAQ/4AP
  'seat +1''s board: dough': /x/j/h/+/0/o/h/d/7/5AkAM/t/y/q/p/x/wAK/z/lAFASAO/+AA/7/h/S/XAH/a
  'seat +1''s board: fortune-teller': AMAdAE///0AcAfAmAF/9/s/1AW/3AZAW/z/mAGAEAeAL/xAJAGAB/9ARAvAu/2AV
  'seat +1''s board: friar': /3/8/4AI/5AL/7/9/v/nAQAEAB/2/oAK/v/2AJ/2AIAHAN/7/1///7/n/5/4/6//
  'seat +1''s board: gardener': /7/z/+/sAM/4/3/+/6/vAJ/3/1/1ABAGAQ/y/6ADAK//AGAH/mAH/5///y/w/+/+
  'seat +1''s board: goose': /t/6/t/sAE/3/l/u/4/nAKAIAAAD/q/x/+/3AIAF/4/3AW/9/tAI/8AH/6/0AL/y
  'seat +1''s board: juggler': /+/+/n///3//AIACACAdANAI/4/7AFABAAAG/3/4AM/7ATAFAT/0AAAWAIAJAG/4
  'seat +1''s board: minstrel': /r/4AAADAE/7/qABAWAUAsAD/xAN/7/s/6AcAK/0/r/zAOADAH/4AAAR/s/tAQ/x
  'seat +1''s board: mummer': /hAA/pAAAH/vAC/y/0/0AZ/9AC/x/rAA/z/zAB/5AD/1AaAG/1AK/+/V/+/y/4/t
  'seat +1''s board: novice': ANAjAV/3ABAJAcAk/4/4/5AFASAFAtATAXALAF//AlAB/4ABADAIACAKAeAiABAb
  'seat +1''s board: pedlar': /5/9AF/3AK/5AK/9/7/oAXAE/3/8/0AG/9/4/8/0AL//Ae/1/7/2/9/hAHAPAH/+
  'seat +1''s board: pilgrim': AMAHAM/2/7AMAIAEAB/4AR/+AJ/9AG/8/6/8AB/6AK/z//AB/2/w/3/vAHAD/3AB
  'seat +1''s board: prior': /1/mAJAF/1/8/o/i/8/oAk/z/l///h/xAG/j/4AJ/q/9Ah/+/4/zAD/y/v/hAJ/u
  'seat +1''s board: scribe': /5AF/hAIAF/8AQAEAB/j/pACAFAEAcAf/8/tAL/1AU/5AGAI/4/0AL/yAKAP/9AQ
  'seat +1''s board: value >= 1': ACAGAM/7/9AHAG///6/0AV//AG/3ACAE/4/0//AAAF/7AY/5/1/4/9/9ABADABAD
  'seat +1''s board: value >= 2': AG//AV/+/8AFACAC/5/3AX/9AE/6AAAG/9/z/9/5AD/+AV/+/5/7/9/6AEADAHAC
  'seat +1''s board: value >= 3': AHADAMAA/4AE/+AB//ABAT/7AC/5//AA/z/2/9/5AE/+AUAA/+/9/8/7ABACABAA
  'seat +1''s board: value >= 4': AKAHAX/+/6AOAQAH/6/2APABAK/5AIAH/z/0AA/9AN/9AOAB/2/5AB/1AOALADAJ
  'seat +1''s board: value >= 5': /4/1AN/4/+/8AB/5/7/6ATAC/6/y/5/8/x/y/9/8/5/+AaAA/6/7/9/tAB/8AD/7
  'seat +1''s board: value >= 6': AHAEAW/9ABADACAAADAEAO//AH/8/+/8/4AC/+AAAB/6APADAB///8ACAFAC/+//
  'seat +1''s board: value >= 7': /8///t/4/1/vAGAA/v/+AF/5AB/vAGAE/6/2AEABAJ/+AF/8///6AE/7ALACAC/+
  'seat +1''s board: value >= 8': /6/+Ab/+AA/8/w/5/8AJAT/3/vAD/6AA/8AE///9/0/3AE/9/7/0/5/x/4/+AF/x
  'seat +1''s board: value >= 9': /0AKAjAF/8/6//AIATAXAFAG/7AMAH//AJAP/yAFAF/5/9AEAM/5///8AAAMAIAG
  'seat +1''s board: watchman': AE/1AJ/7AC/6AA/6/8ADAS/8/1/x/+/6/7/9ADAC///8AHAE/yAB/3/s/z/uAB/p
  'seat +1''s cards: candle': AnAa/3AQAAAKA8A2AOAV/R/8AwAGAgAjAGAD/1AMA6AH/b/1/5/6AJATA4A9/4Aw
  'seat +1''s cards: dough': /x/T/eAH/4/z/n/b/8/qAoAB/YAD/u/p/v/vAB/+/ZAIArAC/3ABAC/c/g/cAG/V
  'seat +1''s cards: value >= 1': AF/5/0/2/y/2AZ/4//AHAEAKAA/9AZAR/5/xAHAMAL/7/8/0/7/4AN/+AX/+/yAR
  'seat +1''s discard: abbot': /p/3AI/7AL/8/u/xAG/8ALACABAG/z/1/yAA/xAM/0ADAP/5/7/7AJ/jAC/9/3/2
  'seat +1''s discard: almoner': ANAmAJAKAHAGAwAnAOAX/t//Am/9ANAVALAY/5AIAh/3/g//ASAA/6AMAjAUAEAi
  'seat +1''s discard: baker': APAQ///7/yALARAI/4/cAHAKAW/rAJAFAD/Z/6/3AcAC/2AL/l/+AF/6AgAM/3AJ
  'seat +1''s discard: bellringer': /tAH/m/yAH/9AaAR/5/z/4AFAD/1/5AO/s/Y/4/5ATABAC/1ADAN/6AGAKARAHAD
  'seat +1''s discard: bishop': ANAR/6AB/0/3AWAOAA/0/yAKAO/1AQAG/v/4/y/7AJAF/u/0/y//AHAJAeAP/6AL
  'seat +1''s discard: cantor': /+AQ/x/0AE/zAKADAD/9/w/3AHAEAG/+AH/1ABANAQAF///7ABAMAGAHAaAMACAK
  'seat +1''s discard: cellarer': AS/zAAAZ/x///gAIAMApAJ/3/vAC/+/0AKAq/0/7/0AEAS/9AaAB//AJ/y/wAC/3
  'seat +1''s discard: chandler': /0/uAX///+/2/w/2/s/yAbAJAA/v/4/uAA/ZAD/3/v/5AL/5/4AO/6AE///4AF/9
  'seat +1''s discard: cutpurse': /j/5/5/8///t/3AN/x/jAAAK/xAAAAABAE/vAK/7AJAMAE/7/0ANAJ/2/0AH/6/4
  'seat +1''s discard: fortune-teller': AI/7AR/9ALAG/8/5AMAsAPAL/vAU/zAHAHAq/xAKADAA//AFAZ/0ALAX/0/6AA/3
  'seat +1''s discard: friar': /z/9/v///5ANAC/u/4/7AR/9/7/5/8/8AB/9/8AMAC/0AS/0/8ABAB/l/wAB/4/+
  'seat +1''s discard: gardener': /0/w///6AA///a/h/4ANAbAH/iAQ/n/gANAJ/+AI/kAJAW/2AO/0AL/+/r/lAK/Z
  'seat +1''s discard: goose': /5/2/z/+/0/4/4/5AA/1AK/3/0/6/6/4/2/+/+/3/5AKAY/6/2/3/4/xABAF/0//
  'seat +1''s discard: juggler': AB/+/9/9AAAW/5AJ//AJAIAEAQ/6AM/5/4/3AA/0/7AFAF/9AD/wALAYABATAKAE
  'seat +1''s discard: minstrel': /r/5/2/+/8/u/1AC/1AEAKAM/y/3AC/8/yAR/6AEAB/0AO/9AFAF/9AM/u/8AJ/w
  'seat +1''s discard: mummer': /uAAAI/+/6/7/o/0/s/oAZAL/y/8/9AA/9/n/9/2/yAOAY/6/lAK/2/i/v/+///x
  'seat +1''s discard: novice': AyAYASAD/7AkAwAWAXAU/i/9AdASAhA3AFAd/6ABAmAL/b/7Aa/3/3AtA1Ao/3Az
  'seat +1''s discard: pedlar': /iAEAMAKAI/2AOABAJAD/2AOAW/6ADAI/4/8AF/8AGAJ/0/9AL/4/zAJAZASADAG
  'seat +1''s discard: pilgrim': /1/uAD/x/6AB/n/iAC/dAJAM/3/1/c/1/4/wAMAM/gAFALAF/yAK/+/7/f/2/6/1
  'seat +1''s discard: prior': AaARAdAC/+ALADAJADAjAK/xAIAaAAAHAUAp/2AHAJALAGAHABAB/9ASALAI/5AK
  'seat +1''s discard: scribe': //AF/6AA/+ADAYAaAL/4/nAIARADAPAV///l/3ALAWAH/r/7/5/2AAARAVAG/tAG
  'seat +1''s discard: value >= 1': AE//ADAA//ACAIAEAE/9AO/7//AEAEAA/8/1//ACAB/5AOAC/9/9AA/6ADADADAA
  'seat +1''s discard: value >= 2': /4//AE/4/+/6AA//AC/6AN/7/6AD/7///4/2/6///8/5AS//AA/3AA/1/+/4AGAB
  'seat +1''s discard: value >= 3': /3/8/6AAAA/7AAAGABABARAA/7ADAB/7/w/1/4/8ACABAQAB/+/5ACAB/+AAAC/6
  'seat +1''s discard: value >= 4': /0/6AK/6/5/2//AI/+AEAK/6AHAFACAC/3/3AB/8AF//ALAG/+AA/9/5AJ//ALAD
  'seat +1''s discard: value >= 5': /2ADAH/5///1ADAC/8/4AGAD/9/7/9///5/0/3/9AB/6AN/+/6/9AC/v//AC/7AC
  'seat +1''s discard: value >= 6': /3ADAAAB/6ADAGADAB//ADAAAHABAEAG/5/+ADAFAI/3AIAAAH/2/4/wAIAJ/4AF
  'seat +1''s discard: value >= 7': /+AG/+/8/5/7AGAC/5/9AIAGADAE/7AF/6/zAF/4ALABAJAA/+AA/3/6///8ADAH
  'seat +1''s discard: value >= 8': AIAKAQAJ/9AWAJAC/+/8AH/6AE///7/8/4AE//AGAA/9AMAIAB/8/9/w/8ACAMAK
  'seat +1''s discard: value >= 9': AC/3AM//AFAJAE/9AHAHAOAKADAFAIAM/4/9/y/6/8AHAJAC/9AG/9/8/4AIAHAF
  'seat +1''s discard: watchman': AKAFAOAJAEACAN/4AMAnAK/5ADAZ/8/9ADAlAB/4/5ADAM//AGAKAJAUABACAB/3
  'seat +1''s minstrel-effect': /T/S/s/wAI/z+w/S/+/kBIAB/P/5/I+yAA/p/7/9+lADBAAD/8/0/4/g+k+2AN+4
  'seat +1''s turn': /K+1/9/+AG/u+L+QAJ/rCFAG+f/9+F96/+/mAEAK+H/5BiABAC/+AN/W9/+IAU+N
  'seat +1''s watchman-effect': /tAB/8/z/7AA/t/x/5AKAL/6/v/8/q/sANAG/5AF/8/9AX/1/6AD/1/s/6///6/7
  'size of my board >= 1': ADAIABAF/8AEADADAB/2AO/8AI//AG//ADAC/7/8AA/+AS/3AD/1/6/6AIAM/8AH
  'size of my board >= 2': AD/+/7ACAAAMAF/+//AEAMAA/9ADAIADAG/8/3/7AJ/3AO/1ABAB/9/7AMAHAAAD
  'size of my board >= 3': AO//AKACAAAJAIAQ/6//AJ/3AB/9AJALAJ///6/6AG//AQ//AC/5/9AMAHAH/+AH
  'size of my board >= 4': ADAEAH///9AA/7AL/4/5AS/9/9ADAJAIAIAGAFAD/+/4AO/8AH/+AHAD/9AF/8AF
  'size of my board >= 5': AGAF/WAD/9/1AF/9/+AEAFAB/9AKAH/8ABAGAC/3/+ABAR//AL/9AEARADAGAEAL
  'size of my deck >= 1': /+/9AO/6/8/9AJAB/5ACAQAC/+/9/5AI/+/6/7AEAB//AYAB/9/3AB/2AD/8AKAD
  'size of my deck >= 10': ACANAL/5/5/9AWAFAF/+AWADAKADACAJAKAD/6AAAVADAL///9AB/9/8AOAN/6AK
  'size of my deck >= 11': /5AOAL/6/1AGAIAH/4/+AVABAP/8/9AGAL///3ADAU/5AT/zAD/9/2/4AGAT/7AS
  'size of my deck >= 12': /6AIAJ/6/6ACAPAA///tAMADAL/5/9AI/6/8/3/6AD/8AS/0/1/2/5/zAQAM/+AP
  'size of my deck >= 13': /zANAZ/5///7AO/+AA/3AVAFAR/2AHAC/8/7/6/0AW/7AI/9/0/8/9/1AVAPAGAQ
  'size of my deck >= 14': /+ACAeAFAGAAAJACAA//AJABAXAGAHAHAH/+/5/9AQAEAJ/1AD/zAC/lAUAU/9AD
  'size of my deck >= 15': /5AJAwACAGAAASAHAAAEAV/2AI/9/0/4AO/6/+/3APAFASAEAI/0AB/oAKAMAE//
  'size of my deck >= 16': /1AAAbAC/+AMAN/5AA/4AG/1AV/9/1ABAPAC/2AGAL/4AN/9///zAD/lARAM/7/9
  'size of my deck >= 2': /3/+AB/3/2/7ADACAB/+AaAD/9AC/+/7AEAC///5AIACAQ/7/4/3/3/4ALABAF/9
  'size of my deck >= 3': /6ACAN/+/8/5AC/9/7/3AX/9AD///+AA/4ACADAC/9ADAd/6/4AA///9AGAF/+AE
  'size of my deck >= 4': /7AGAC/8/6/6AI/9//ACAP/9/+AF/3AA/7/6/+/4AIACAU/8AF/0/+ABAIACALAI
  'size of my deck >= 5': AEALACAB/5ADAAAA/6AEAYAEAIADABAE/5/8/8//AH/6AWACAC/9/+/yAHANAOAH
  'size of my deck >= 6': AKASALAE/8AIAL/9ABACAXADADABAFAG///8/8AAAD/5AOACADABABAC/+AFAHAH
  'size of my deck >= 7': AEAPAAAC/7AEAWAMAE//AK/5AQ/9AOAIAIACAB/8AO/5ANAA/9/8/9/9AOATAAAI
  'size of my deck >= 8': AJAGAB/4AEACANAAAA/1ALADAOAG/7AGAFAA/9ACAQ//AT/9/3/y/9//AUAWAKAS
  'size of my deck >= 9': AKAOAN/8/8/7AEAC/6/6AQADAE/8ABADAC/4AEABARABAR///+/z/5/4AKAQAAAG
  'size of my discard >= 1': /7AE/5/4/+/6AF/yAIAFAKAFAFADAAAFAE///9/5/7AAALAAAC/8/6/0AJ/3/+/8
  'size of my discard >= 10': /5AAAAAA/y/z//AF/2/yACAD/x///s/8/5/j/4/1/1ALAS/8AD/8/6/8AB/7/6/v
  'size of my discard >= 11': /xAA/w//AMAC//AC/0AL///zALAE///3AM/v/2AHAL/9/6AB/4AN/4ATAC/+/5AN
  'size of my discard >= 12': AD/t/6AEAN/x/g/r/0/9AX/3/q/6/3/bAD/4/1AC/qAHALAL/8/x/6/9/h/fAP/q
  'size of my discard >= 13': AMADAD/4/zAI/8/3/3/6///xAG/zAL/2/7AAAE/6AOALAFAA/z/5AK/5ALAIADAA
  'size of my discard >= 14': APAA/7ANAJAAAP/6/3AEAB/2AOAFAFAC/4/2/9ADADAD/9/y/9/9/y/4ATAX/7AF
  'size of my discard >= 15': ABALAAAAAA/+AIAJAAAA/1AAAKAAALAJAA/+AAAAAIAA/5AAABAAAAADAIAJACAL
  'size of my discard >= 2': /7AL/w/1AI/3AH/8/2AAAA/+ABACAAAO/xAG/5ACAOAGAJAEAFAFAFAIANAHABAB
  'size of my discard >= 3': AN///oAD/2/3ALAI/8AEAJ/2AKAA///8/zAGAHAIAL/3ACAFAGAF///6/8AE/5AN
  'size of my discard >= 4': AA///o/+/8/x/7/3/+/6AW/z/+/3ACAC/8AH/2/7/9ABAK/9AC/1AAAN/8/7AI//
  'size of my discard >= 5': AJAF/l/9/9AIAJAJACABABAB///y/8AG/w/0/0/8///1ADAH//ADAJ///3/3AE/+
  'size of my discard >= 6': ADAH/5/4AI/2/2/9/+AIAO/9/4AJAJAK//AG/3AG/4ABAC/9/6/9AEAJ/7ADAG/9
  'size of my discard >= 7': AF/8ACAF/3/w/+/4AHAAAXAL/yAJ/5/5/6AE/7AK/4AGAA/+ANAJABAQ/y/7AA/+
  'size of my discard >= 8': /z/0/4/4/5/v/7/z/2AEAT/7/3AL/w/2/5/5AF/9/5AKADAEAJ/1/9AKAK/3AI//
  'size of my discard >= 9': /sAI/2/y/8///8AO/0/+/8AL/yAJ/1/1/6/4AGAEAIAI/8/2AE//AEAGAB/+/y/3
  'size of my hand >= 1': AD//AAACADAGABAIAGAAAbADAA/9AB/+AA/8/5ABAL/5AT/8AA/2AG/2ALAE/+AH
  'size of my hand >= 2': AIAX///8/2AAAbAPAC/8AKABAQ/8AHAL/8/2/7/9AO//AH/9/7//AGATAbAT/+AR
  'size of my hand >= 3': /1AGAO/+AEAH/7/vAK/+AN///x/w/6//AJ/s/5AHACAHAR/6/1/5/9/5AHAAAA/8
  'size of seat +1''s board >= 1': /3AMAT//ABALAJAF/5/tAJ/8AM/yAGABAA/0/8/8APADAVAB/6ACAB/5AJAJ/6AM
  'size of seat +1''s board >= 2': AAAHAL/+ACAB//AF/+/zAPAFAE/w/7/+/3/1/2ADANAAARAC/zAE/+/0AAAF/9AB
  'size of seat +1''s board >= 3': /4/8AA/2/7/2/3/1/8/wAY/7AD/7AD/8/6/9AB/8ABADAQ/9/1/4/6/1/8/0AG/5
  'size of seat +1''s board >= 4': AH/2AC/+/4///4/5/4/zAb/9AI/9/6/9/5/8/4/5/6/3AV//AA/6AGAJ///zAEAB
  'size of seat +1''s board >= 5': /4/3ABAFAFAHAIAHAH/4AO/2AL/+AB/9AH/6/0/2AI/9AP/4/9AAAD/3/3ALAGAK
  'size of seat +1''s deck >= 1': /7/8AD/+/6ACAH/4/3/7AX/6AG/2/1/4///0/1/9AHACAU/1/+/3/3/4ADAEAJAC
  'size of seat +1''s deck >= 10': /3/1AF///7/6/2/5/3/4AdADADAH/q/yAEAD/5/7/zABAbAD/8/5/5/l/+//AA/6
  'size of seat +1''s deck >= 11': ///+AG/9ABAAAE/4//AEAeABAD/4/8/x/7AB/+/6/8/8AZ/yAB/1/2/6AC/6AI/4
  'size of seat +1''s deck >= 12': /v/4ALAEAF/2AB/z/3AAAWAF/0AH/o/0/8/2AC/1/+//AX/0/8/5/8/fAA/zAA/8
  'size of seat +1''s deck >= 13': /+/6AK/7/+///9/7///1AgADAF///s/6/7/6/6/5/9AJAT/2/7/6AH/qAAAE/+AE
  'size of seat +1''s deck >= 14': /0/v///1AE/7AA/r/8/tAdAD/9/z/p/t///x/3AC///9AZ/8/3/wAF/m/+/yAI/1
  'size of seat +1''s deck >= 15': /2/4AA/+/4/wAC/s/t/xAbAE/3/3/d/v/z/xACAF/vALAW/x/w/9AH/dAA/2AC/7
  'size of seat +1''s deck >= 16': /x/y/l/8AE/w/9/k/7/1Aj/1/t/4/w/u/6/qAHABAD/5AQAE/6/+/5/o/v/tAG/4
  'size of seat +1''s deck >= 2': /6AJ//AC/1/6AD/3/+AAAZAEAA/4/8/9//AC/7/4ALAFAa/1AF/0AE/2AIAIAF/+
  'size of seat +1''s deck >= 3': ADAHAI/8ACACABAE/7ABAa/4AIAE/+/7/7/2/8/2/+AAAZ/2/3/9/9ABAEALAJ//
  'size of seat +1''s deck >= 4': AD/+ADAD/+AAAE/+/9//AfAAAG/3ADADAG/5AE/3AJ/4AY///5/9/5AAACALAM/8
  'size of seat +1''s deck >= 5': /4ACADAE/6/9AA/3/3/yAb/1AC/6///6AHAA/3/1AE/7AeAB/7/2AF/y/+AFAH/9
  'size of seat +1''s deck >= 6': /zABABAEAE/3AE/y/7/7AdAFAC/9/z/6/6AB/1ADAE/6AZAC/6ABAF/9/3/4ALAA
  'size of seat +1''s deck >= 7': /6AB//AB/3/5/+/2/5//AaAE///6/6/tABABAEAC/3AFAc/1//AB/4/0/9/1AN/8
  'size of seat +1''s deck >= 8': /5/x/+/7AEAD/4/r/5/7AcAE/+AG/x/1/5/9/4/3/7/7AX///+///+/4/3/0AF/9
  'size of seat +1''s deck >= 9': AC/8//AF/1AEAE/x/7/9AU/2/7/3/7/7AI//AF/7/0ACAS///1AA/5/5/5/9AGAC
  'size of seat +1''s discard >= 1': /1AIAPAB/7AIAHAE/3/0AS/3///9AIAG/3/4/7/7AI/5AOACAA/7AD/9AFAHAA/9
  'size of seat +1''s discard >= 10': ARAPAQAK/z///8ADASAR/5ADAFAKAAAM/3/5/5/9ADAH/yAAAS/7/zAAAD/8AA//
  'size of seat +1''s discard >= 11': /5/7AR///x/+AMADALALADAO/9AQAQAP/9/+AHAF/8/7AK/5/+/1AK/3APAG/5AM
  'size of seat +1''s discard >= 12': AOAPAT/8/3AGAfAQ//AU/tAPAU/0AFAK/yAGAF/xAWAL///0AOAFAOAAAFAW/xAU
  'size of seat +1''s discard >= 13': /y/uAFAGAE/5AD//AFAEAEACAF/9/z/7/0AP/4AI/7/z/6AD////ABAF/3AAAQAD
  'size of seat +1''s discard >= 14': /8/3/9/+AA/9/z/y/+/6AOAA/2AA/y/yAA//AAAA/zAAAFAA/9AAAA/4/x/x///y
  'size of seat +1''s discard >= 2': AA/9AH/5/+AKAGAAAG/1AO/6AB/+AI/9ACAC/6ACAP/8AGAAAE/+/2ACAFACAH/+
  'size of seat +1''s discard >= 3': AMAL/kACAH/3/2AI/6ACALAE/7ALAIAB/+AD/7AK/8/5AQAEAD/9/7AJ/2AF///7
  'size of seat +1''s discard >= 4': /8/w/2ABADAB/6AA///9Ad//ABAF/y/5AB/8/7AK/9/0AWAB/w/1ADAM/u/3AN/v
  'size of seat +1''s discard >= 5': /+/5AFAEADAJAA/6AAAIAV/+/1/+//AB/6AD///6ADAJAJ/4///1AKALAC/8AB/z
  'size of seat +1''s discard >= 6': /8AAAFAC/0/4///+/+ADAJ/+AIAA/9ABAM/0/9/4ATAGAD/6AF/5/9/8AO//ALAK
  'size of seat +1''s discard >= 7': AWANAN/4AB//AMAA/9/2//ALAKACADAKAF/sAHAH/+/6/5/+AG/+AKAG/9AQ/zAQ
  'size of seat +1''s discard >= 8': ANAQAQAJ/0/4//AP/+ALAJ/2AQ/1AJADAN/3AA/9/8AK/+AO/z/5/9AEAI/9//AC
  'size of seat +1''s discard >= 9': /3/7AR/1AB/+/2/1AEAG/7/6AG/6/4AN/x/z/+/5/3ABAE/0AG/9AE/w/x/6ADAL
  'size of seat +1''s hand >= 1': //ABADAD/6/+AIACAFADAa/6AEAB///+AC/+/+/5AG/3AS///+/8/7/9AEAAAE//
  'size of seat +1''s hand >= 2': ADADAG/5AD/8/7/9AB/8AWABAE///3ACAC/5/1/9AD/6AW/1ACAA/+/0AE/9AD/8
  'size of seat +1''s hand >= 3': AVAoAAAD/5AMAtAgAJAA/u/1AeAAAdAyAHAGAB/2As/8/i/4AFAAADAUAlAv/wAj
  'turn >= 1': ADAHAH/9/5AEAE/9/8AAAR/+AHAB/6/8/5AB/+/8AA/6ALAA/3/5///+AGAM/9/9
  'turn >= 10': AG///uAB/+AD//ALAA/7AIAD/7/+/9AH/8ALAE/5AAAHAPAAAG/+AIAJ/9/3/4AH
  'turn >= 11': /7AB/uACAI/9/9AGAIAFAVAJ/8AEADAKAC/0AB/5///0ARAF/9ABAGAA//AC/6AL
  'turn >= 12': /6/3/0/6AIAG/8AD/+/8Ac/3AD/5/1/5/9ANACABAA/zAS/+ABAE/9AN///zAL/+
  'turn >= 13': AE/+/uADAI/y/+AE/0/zAL/3/6/zAD/+/5/6AC/4ADAFAO/7AA/1/4AE/6AGABAH
  'turn >= 14': /8/1/0/+AA/8/9/z//AEAJAKAA/9/4/6//AD/5AK/5AIAI/6/0ABAAAC/4/uAH/0
  'turn >= 15': AOAJ/mAB/9/7AFAQ/7/1AB/+AHAHAQAE/y/0/+/7///7AGAC/4/y/7AX/8ALAAAC
  'turn >= 16': AEAA/0AC/+/+/0/9AJ/5AN/8AGALAFAH/zAD/zAD/6/4APAHAC/2/9AG/8ACAM/1
  'turn >= 2': AFAHAI/2/3AEAOAB/3/1AU/5APAEABAOAH/1ADADAFADAMAD/2AB/9/8ALAKAJAL
  'turn >= 20': ///0AFAD/9///vAE/1AKAL/3/x/0/z/w/0/2/3/5/y/6AG/7/9//AL/t/+/rAH/x
  'turn >= 24': /yAJ/3AN/zAK/8/9AGABAPABAGABAA/3AF/1/9AE/0/yAM//AFAM/zAEAFAGAJAE
  'turn >= 28': ///3/6/5AB/6AP/6/0AIAHAJAFAJ/zAK/w/u/+/5AGADAK/+ADAAAL/uAB/6/y/7
  'turn >= 3': ABAB///9/+/+AH/8/2/0Ae/8/9AB///9/1/8AA/6/5AGAX/2///8AG/5AE/4AIAE
  'turn >= 32': /0/6/8///+/w/1/9AM/8AL/z/1/6/9ABAB/+AO/yAAAGAJ/6/0AD/8/p/7/7/9/1
  'turn >= 4': AOAMAHAG/5AJAKAEAE/+AOAAAS/8ANAE/8/8/6/5AM/8AH/2//AAAC/8ARAKABAS
  'turn >= 40': /1AL/1/2AL/5/+/9/8AEAOAE/8AH/3/6/1AC/0AL/+ANAL///5AEAN/5//AD/5//
  'turn >= 48': /+/9ABAAAA/+/9/7AA//ADAA/9///7/9AA/+AAAA/9AAAEAAABAAAAAC/9/9AA/8
  'turn >= 5': AL/+AAAA/9ACAEAK/2AEAKACAD/6AKAMAD/6/8/7AC/2AWAC/7/1AC/8/7/7/7AF
  'turn >= 56': AAAAAAAAAAAA/+/+AAAAACAAAA///+/+AA/+AAAA/+AA//AAAAAAAAAA/+/+AA//
  'turn >= 6': AHAM/8AD/9AHAEAM/2AGAH/8AA//AGAO/9///2ACALAGAS/8AB/3/+AHADANAJAH
  'turn >= 7': AG/1/z/3/3AJAC/9AFACAS/4/5AB/1AB/4/5/+AE/y/9AeAH///1/9AJ//AB/7/8
  'turn >= 8': AKAK//AI/+AJAJAL/7/6AFAC/9AHAI////ABAH/6///7AF/9AL/2AAALALAC/7AP
  'turn >= 9': /6///7//ACAA/4/4AG/5AcAE/+/z///5/8/1/+AB/y/4ALAI/4/3ACAFABADAN/z
  'value in slot 1 of my board >= 1': AEAFAGACADABAMACAB/9AKAEAF/4ACAE/+/+/9/5AB/4AKAB/4/9/+/9ABAN/+AL
  'value in slot 1 of my board >= 2': AMAC/i/5AGAD/2/+AD/0AT/4//AB/+///xAC/3AA/3/9AY/9/4/1AAAM/5/+AKAC
  'value in slot 1 of my board >= 3': AWAR/uAF/+ABAaAO/3/6/2ABAe/2AWAS/z/5/+/9AbAF///1/vAD/3ANAYAk/1AW
  'value in slot 1 of my board >= 4': /xAB/c/3AD/0/2/w/8ABAR/6AI/z/s/9/wAH///+/2ABAK/9AFAFABAX/5/1AE/+
  'value in slot 1 of my board >= 5': ATASAK/7AE/4/8AHAGATABAI/+ALABAMAHAbAKAGAH/4APAJAC/5/1AQ//AN/4AC
  'value in slot 1 of my board >= 6': AFAWAUAC/3/7AFAQAD/4AJ//AOAC/6AM/x/zAK/0AP/1AN/z/w/0/3/sALAV/1AH
  'value in slot 1 of my board >= 7': /5AZAm/1AHAJANAGAI/nAO/6AW/6AJAFARAL/9AHAOAPADAI/x/3AK/9AOAI/zAW
  'value in slot 1 of my board >= 8': /0AD/+AE///t/6AFAC/qAP/0/s/8/1AAAL/m/7/2/7/6AE//ABAJAO/r/yAGAO/6
  'value in slot 1 of my board >= 9': /5/vAEAIAP/8/2/3/r/zAL/1/9/0/p/u/3/sAM/7/2AOAFAM/7AB/y/t/8ACAC/3
  'value in slot 1 of seat +1''s board >= 1': AFAPAUAD/+ALASAF/5/7ANADAM/0ANADAC/5/5/8AR/9AK/1/+/2/9ABAMAG/8AO
  'value in slot 1 of seat +1''s board >= 2': /yAEAl/+/5AHAOAB/3/6AH/5AO/2/+AFAC/+/6//AL/3AG/3/9/8/8/zAIAG/2AC
  'value in slot 1 of seat +1''s board >= 3': /t/1AiAI/8///y/y/8ADAUAF/zAE/o/r/tAJ/////3/9Ab/7AGAEAF/1/6/8AI/x
  'value in slot 1 of seat +1''s board >= 4': AJAVAd/1/+ANAVAMACAE/4ACAJAHAWAN/6/yACAFAUAE/vAI/1/6AI/7AYAc/4AQ
  'value in slot 1 of seat +1''s board >= 5': /q/7/q/xAH/5AQ///+/mAF/4AO/+/4/1/9/xAKAGAOAG/3AC/u/2AF/p/+AJAA/7
  'value in slot 1 of seat +1''s board >= 6': /7/6/o/0AB/5/2AB/8AN/8///1/0/8AI/7AG/3/6/8/2AMAIAAAF/yAO/4/2/+/z
  'value in slot 1 of seat +1''s board >= 7': AA/1/dAE/+/8/2/p/v/1AU///r/0/8/7/0/2/1AH/4/6AS/x/+/7AE/7/1/0///5
  'value in slot 1 of seat +1''s board >= 8': AKAL/yAKAEADASAIAPAI/+AHASAJAC/7/w/6AJ/7ACAN/9/2/9/x/1AWARAPARAS
  'value in slot 1 of seat +1''s board >= 9': AC/9/u/3/3/2ADAOAL/6/+AJ//AD///9/7AM/w/z/7AOAG/4AP/3ANAF/9AE/9/8
  'value in slot 2 of my board >= 1': AIAGACAF/6ABACAI/8ABAL/2AIADALABADAC/6AAAD/9AM/1AD/3/9/7ALAHAHAI
  'value in slot 2 of my board >= 2': AC/6AA/+//AO/3/6ACAEAM/3/6AA/+ADADAFAB/7AF/8AMAEAH///7/+/5AEAN/7
  'value in slot 2 of my board >= 3': ADAA/2/6/3AD/5/8/z/3AY///0/5AHAGANAB/+/7AD/7Ab/1/4AEABAG/9/8AD/5
  'value in slot 2 of my board >= 4': AC/0/kAA/9AK/z/7AFAJAk/5/r///9/uAHAK/6/4/l/9AfAB/3/+ABAN/u/zAS/0
  'value in slot 2 of my board >= 5': /////z/6AEAL/q/u///7Aj/6AAAG///wAAAR/5AA/6AJAc/////2/5AV/t/k/9/+
  'value in slot 2 of my board >= 6': AIAPAU/8/7ANAYAT/+/5AJ/1APAJAZAI/vAPALACAOAF/4AL/2/5ACAHAIAD/1AL
  'value in slot 2 of my board >= 7': ARAAARAPACASANAE/yAHABAEALAFAR/9/6/3AG/4AR//ANAC/yAHANABARAAAAAO
  'value in slot 2 of my board >= 8': ALAOACACAEAIAAAFAIAB/2/1/6AL/+AEAIAD/5//AAAC/6ACAA/0AC/7ALAE/1AD
  'value in slot 2 of my board >= 9': /6AQAQAC/6AGAGAA/6/z/5AEAK//AHAGAK/yAOAHAZAIADAE/9/3AK/4ALAI/wAQ
  'value in slot 2 of seat +1''s board >= 1': /+/+AJ/6/9AHAI///7/yAX/4AE/uAFAJ/0/xADABAM//ATAD/6/+/5ABAJAJADAK
  'value in slot 2 of seat +1''s board >= 2': AIAJAIACADAAAMAM/2/yAF/+AO/2AKAC/7/sAC/6AV/3AL/3/w/2/4/7AJALACAA
  'value in slot 2 of seat +1''s board >= 3': AMAGAR///9ALALAR/2AFAMAEALAAAMAH/z/+/8/8AT/3AQ///9/7/3//AIAQ/6AF
  'value in slot 2 of seat +1''s board >= 4': AbAPAy/6/4AIAjAX/8AAAAABAQ/4ARARAJ/8AB/3ATAFAB/9/5AC/1/vAaAR//Ab
  'value in slot 2 of seat +1''s board >= 5': /6ALAt/2/6AAAHAL/2/+AP/7AS/xABAI/7/s/+ABAVAIAA/1/4AE/8/rANAL/2AL
  'value in slot 2 of seat +1''s board >= 6': /y/wAT/+AIAD/o/r/x/1AV/6/3/3/j/y/z/2/+AG/x/4Ad/2/2/yAI/v/q/3AF/q
  'value in slot 2 of seat +1''s board >= 7': /7/s/xAC/7/9/x/4//AFAU/7/t/5/w/4AA/6/y/0/8/zAN/1/7/2AK/n/r/4AG/+
  'value in slot 2 of seat +1''s board >= 8': AD//AWAJ/9///1///1AA/9/9AB/1/6AD/3AOAJ/0ADAE/7/8AHAD///v/4/xAK/4
  'value in slot 2 of seat +1''s board >= 9': /0/8//AI/zAC/3/yAOAZAL/7/x/3/z/6/wAQAC/5/+ALANAKAIAC/1AVAE/v/5AJ
  'value in slot 3 of my board >= 1': AMAFAA/7/7AIAIALACAAAK/4/9//ASARAK/4/4ACABAFAH/5AA/5AAAIAOAOALAJ
  'value in slot 3 of my board >= 2': AMAPAIAI/7AQASANAGADADAGAF//AEASAJ///2/+ARADAM/8AFAA/2AAALATAFAL
  'value in slot 3 of my board >= 3': AIAJACACACAJADAH/5/2AL/2AHACAKANAB/9/6AGACABAH/+/8/6/6AMAJAPABAE
  'value in slot 3 of my board >= 4': /2/u/7/z/4/w/x/w/9/sAc/2/3/z/w/3/8/3/8/+/m/1AY/4/0/8/3/w/z/nAR/y
  'value in slot 3 of my board >= 5': AK/6AG/1AHAO/1/9/7/6Aa/8ACAG/6//ALAKAE/9/5/7AVAEAA/9AGAOAAAHAKAA
  'value in slot 3 of my board >= 6': AOAH//AE/6AUAGAPAFAUAGAGAIANARAJ/5ACAJ//AOAD/6/9APAFAHAXAGAJ/+AO
  'value in slot 3 of my board >= 7': //AGATAKAGAJ/2AJ/8/+AMAC/4AB/7AK/9ALAJAAAB/2AS/+AHAH/9AYAF/4AJ/7
  'value in slot 3 of my board >= 8': AVAIAI//AB//AHAAALAAAGAAAIAFAFAGAK/7/8AA/8ALAL/+/0/zAN/2ANAMAFAF
  'value in slot 3 of my board >= 9': ALAUAMAQ/3AXAHAL/7/x/wACABAEAVAJAD/0///9AA/6AF/8ABAD/1/8AbAY/0AD
  'value in slot 3 of seat +1''s board >= 1': AD/8/9/9AC/5AB/5AE/vARAE/9AA/+/8/5/2/8/6/5AFASAB/8/2/2/6/7AC/9/6
  'value in slot 3 of seat +1''s board >= 2': AHAA/6///7///9/7/3/7Ac/3AD/zAJAA/y/4/4AC/5ABAV/4/4///+///4ABAA/7
  'value in slot 3 of seat +1''s board >= 3': AA///8AG/6AAAGAH/3/2AbAEAE/9AEAJ/1/0AFAE/4ADASAH/7/9AA/w/7/2AL/4
  'value in slot 3 of seat +1''s board >= 4': AfAvAKAB/8AdAiAsAHAB/pAFAfABAfAk/4AH/8/9Au/5/r/5/6/9/9AJA0Aq/zAm
  'value in slot 3 of seat +1''s board >= 5': AN/9AAACAC/+/3/+//AFAP/1/3AK/6/8AG/0/2AKAI//AGAHAH/5/6/0ACAHAGAA
  'value in slot 3 of seat +1''s board >= 6': /y/pAHAAAH/4/2/0/1/7AgAF/0AH/j/sAJ/5AH/9/1/2AU/6/9AFAF/5/u/5AC/+
  'value in slot 3 of seat +1''s board >= 7': /6AEABAB/1AB/6AB/y/9AQAK/6/6AAAJAL///4ALAIAEAQAE/zAB/0/1AAAEAFAJ
  'value in slot 3 of seat +1''s board >= 8': /x/5AM/5/1/w/9///z//AY/5/xACAA/y/8/4AL/4/+/7AJAJAG///3///x/5AL/0
  'value in slot 3 of seat +1''s board >= 9': AH/x/0AKAFAD/o/3AKANAX/+/3/3/t/+/9/2AI/1/uAFAIAE/6ABADAO/o/tAE/+
  'value in slot 4 of my board >= 1': AKAO/9AC/0ADACAOADAIAP/3AKACAJAGAK/9/3/2AH/1APAD/6//AEAD/+ADAJAA
  'value in slot 4 of my board >= 2': AFAB/3ACADAH/+AD/5ADAX/1/8/+APABAHAA/+ACAFAGAY/1/9/0AAAIAEAEALAF
  'value in slot 4 of my board >= 3': /+AGAAABAF/8/7/+AA/zAU/5/5ACAAAJAF/4AA/4/8AAAX/6///5/2AJ/3/+ALAD
  'value in slot 4 of my board >= 4': ADAD/8/7AG/6/6ABAA/9AV/8/6/7/0AAAJAGADAE/zACAY/1/4AAADAI/7/y/+AC
  'value in slot 4 of my board >= 5': /8/u/yAGAG/3/u/y/7/6Ao/+/2/1/2/3/2/0AA/4/l/5AaAH/1/z/4/s/1/w///u
  'value in slot 4 of my board >= 6': AjAT/8/+AIAQALASAEAEAE/4AQ//AWAYABAR/1AAAH/6/3/3AAAB/3ASAUAQAFAX
  'value in slot 4 of my board >= 7': AO/7AMAE/0AH/4/wAOATAXAFAD/5/3/6/2AIAH/+/wAHABAA/9/9/7AC/t/3/7/3
  'value in slot 4 of my board >= 8': AWAS/4AF/6AQAdAeAGAD/4/8ANABASAgACAV/+/zAP/0/2AJABAAAHAcAhAa/7Ae
  'value in slot 4 of my board >= 9': AOAR/3/7APAJAPAS//AJ/tALAW/6AMAU/+/8AEADAEAGAAADAF/+/9/8ANAY/1AF
  'value in slot 4 of seat +1''s board >= 1': AL/6AEAFAH/8/7/1/+/1Ab/2ABAC/2/7AE/+/0AD/5/7AM/2AF//AAAB/y/2/8/3
  'value in slot 4 of seat +1''s board >= 2': AFAG/8/8///8ACAI/8/9Aa/+/6/6AJ/9AF/8ABAE/2AEAP/5/+/5/4AHAG/2/+/4
  'value in slot 4 of seat +1''s board >= 3': ABAJACAGAEAAAF///+AHAZ/5AEAFACAH/9AH///5/3/4ASAFAG/zAIAC/8AB/6/6
  'value in slot 4 of seat +1''s board >= 4': AHAF/1/5/7AHATAG/5/7//AHANAGAKAF/6AFAFABAS/+AG/2/+/z/9ARAIAK/3AO
  'value in slot 4 of seat +1''s board >= 5': ALAa/0AO/+APAWAb/9/7/y/5AP/7AZAR/0AL/+/+AUAE/3AGAK/yAAAUAXAR/9AK
  'value in slot 4 of seat +1''s board >= 6': AD/m/2/1AE/x/p/s/0/pAj/5/u/6/q/u/x/8/+AJ/3AFAV/3/8/6/9/5/h/wAH/o
  'value in slot 4 of seat +1''s board >= 7': AI/6/7/4/6//ATAC/+/tAC/zAQAAABAJAE/9AE/3AMAC/4AL/5ACAH/5AFAL/2AD
  'value in slot 4 of seat +1''s board >= 8': /8/+/8AE/4/1/x/v///lAVAN/w/2/6/kAD/1AK/1/vABAbAGAAAIAN/z/p/sAE/1
  'value in slot 4 of seat +1''s board >= 9': AK/oAF/4ABAF/r/x/+ACALAE/9AN/w/3AIAQAM/1/q/4ABAAAO/8/7/4/r/0AO/x
  'value in slot 5 of my board >= 1': AFAF/d/8/7ABABAIAIAFAQ/7AC/6AKAF/8AGAE/7/+/7AL//AM/0AEAYAFAJALAB
  'value in slot 5 of my board >= 2': ALAE/hAA/3/3/9AIAKAEAM//AJAGAMAC/1/5/4AIAA/8AW/5/9/8ACASAE//ABAC
  'value in slot 5 of my board >= 3': AOAG/p/5AH/+AHAKAJAJAAAHAE/9AGARAF/7/2AEAH/7AC/6//AC/3AJANAO//AF
  'value in slot 5 of my board >= 4': ACAG/3AJ/3AV/+ACAMABAI/7AD/+AD/5/3AJ/6//AC/4ADAFAK/4AEAN/7AGAIAK
  'value in slot 5 of my board >= 5': AQAA/sAJAGAJ/4AG/8/5Af/5/v/5AL/6AF/7/7/2/yAAAQ/+AH/4/+AU/6//AL/5
  'value in slot 5 of my board >= 6': AVAG/l/+/2ACASADAJALAGAB/+AIACAM/9AA/3AAAAAFACAB/+/0AJAVAN///1AK
  'value in slot 5 of my board >= 7': AD/z/t/+/0/7/1/sAFAJAdAF/l/5/m/pADAQABAG/h/5AT/2/yAHAE/p/o/hAL/x
  'value in slot 5 of my board >= 8': ASAKAMAG/3AOAGABAPAP/8/3AQAOAPAF/+AX/8ABAJ/4/+/2AO/9/5AXAD//AJAB
  'value in slot 5 of my board >= 9': /3ANAJ/4AFARAKAR/7AG///1AFAN/8AKACAPACADAJ/6/2AFAKAGACAT//AP//AX
  'value in slot 5 of seat +1''s board >= 1': AFAG//AE//AGAE/+AC/zAUADAEAHAI/8ACABACAFAB/4AVAJAHAFAC/1AD/9ADAI
  'value in slot 5 of seat +1''s board >= 2': /0///3AGABAB///6/4/+AX/6/3AD/6AEAC/9/0/9AGAGAS/+AA/7ADAD/7/8/+AB
  'value in slot 5 of seat +1''s board >= 3': AA/7ADAA/9/8/9/8/4/6AV///4AA/4/wAD/3AAAD/2ACANAC/5ADAI/0/6/w/8/s
  'value in slot 5 of seat +1''s board >= 4': /+/0/7/y/2AE/+/5AC/+AKAH/y//AE/+/+/xAHAIAF/9AUAG/zAEAC/0///+AG/5
  'value in slot 5 of seat +1''s board >= 5': AI/0/1/7//AIAE/8AG/3AL/1AA/2AL/z/4/5AH/6AA/8AP/4/8/+AI/6AC/6/5/9
  'value in slot 5 of seat +1''s board >= 6': /5/yAFAI/2AF/3/v/3AAASAH/t/6/1/3/+AFAH/4/xAHAh//AC/8/8/9/v/z/5/6
  'value in slot 5 of seat +1''s board >= 7': ARAf/y/5/8AJAeAm///7/t/5AaAIAmAbAE/mAJAFAr/2/tAD/1/7AAAfAmAl/0Ab
  'value in slot 5 of seat +1''s board >= 8': /v/xAE/4AEAJAC/8/0AAAPAA/zAB/3/9/+ACAHAH/2/2AE/2AH/3/8/z/8//ACAC
  'value in slot 5 of seat +1''s board >= 9': /t/yAGAN/4/w/x/w/0//AE/7/q/5/t/3AP/1/+AF/s/zAG/+/8/6AM/w/5/4/3//
