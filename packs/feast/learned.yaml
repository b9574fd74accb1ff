# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: 'fb16c92e2e08c00f'
seed: 0
rounds: 40
games: 4995
distance: 2
score: 0
optimism: 97
checksum: 2749366047
weights:
  '(chance)': 9c9t+B/WAm+w8z9f+o94CZDu94+59Z9T/M9SB/Ae8uBRBhAl/TCrAN9V8u8gAf9i
  '(gain)': AW/CBt/cAQAW98BQCwCqDFDAB8B6DH/H9gBjCC/3A8+6C0/V+r+mBVAgCLBgACAp
  '(hint)': 2PAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /4/8AC/9/+AGAI/+ABABAUAJ/+/8AL////AA/4//AB/5AY/8/7/9/6AF//ABAMAI
  'I am player 1': /b/y/1/s/6/uAM/6/d/lAUAOAE/5/8/9/y/t/6AB/6/+AJ///n/4//AGAAADAE/+
  'I am player 2': AbAUACAa/+AbAKAFAXAUAB/y/7ASAEABAIAL/5AH/9/8AJACAMAD/3AGAGAKAA/+
  'always': AB/5/8/8/4ACAEALAHABATAHAC/6/9AFADAGAE/3AA/+AU/7/7AB/8AKAAAFALAL
  'any discard: abbot': AK/5/u/2AHAI/z/3/+AMAZAQ/8/8/5/+AG/5/2/5/p//AUAB/2AG/1/0/5/w/8/w
  'any discard: almoner': //AN/zAGAA/+/3AG/9/2AJ/1ABAAACAE/0/y/2AI/2/5AI/9AE/1AGAAAG/7/8AA
  'any discard: baker': AKAEAC/6AH//AAALATADAT/u/1AI/5AEAFAJ/7AFAA/3AMAJAB/z//AHABAKACAB
  'any discard: bellringer': ACAJAFAIAD/y/3AEAE/1ADAC//AL/2/xAH/t/zAFADAAANALAGACAFAE/8/8/3//
  'any discard: bishop': AKACANAG/8/2/5AIAAAO/+/1AE///2AI/5/8/5/9AG/3AE/2/9/4/6AIAMAN/zAA
  'any discard: cantor': /s/w/2//AD/0AAAQ/4AB/4/+ABAJ/+AO///4AB/4AI/z/9/5AL/3AI/9AJ/9ACAN
  'any discard: cellarer': AN/vAE/0AHAC/4/9AD/4//AD/+///6/5/w/1/6/5AI/3AP/1/z/+//ASAKAL/+AQ
  'any discard: chandler': AJAJ/wAE/9/9/8/zAA/3AOASAG/6/zAGAH/x/6/9AK/4AV/+ABAA/7/8AG/8/7AD
  'any discard: cutpurse': /u/z/yABAJ/yAC//AL/0AKAH/+/z/9/3/5/8AJ/0/8AC/9/2AK/yAE/3AI/7/3/1
  'any discard: fortune-teller': AR/8AH/3/+AHAKAKAM/8AKAA/5AJAOAM/9/0AK/9/7AE/8AI/4ADAFAG/4//AEAD
  'any discard: friar': AB/3/8/4/z/7///9/8ADADAMAFAM/4/9AIABALAEAL/8AB/6AL/3ALAFAEAHAF/8
  'any discard: gardener': /t/w/2AL/4AA/2/+ADAAAPAB/zADAG/4/4AGAI/5/9AGAGAGAH/2/2/0/z//AQ/5
  'any discard: goose': /9AKAB/7AH/9AEAQAAAIALADAH/7AGAHAMAFAD/4AB/6/9/5AN/6/6AQAAAGAB/8
  'any discard: juggler': /7AKAKADAM/9ANABAMAMAHAHAG/7AAAR///9AJABAA/6AN/+/5AE/9AT/+AG//AH
  'any discard: minstrel': AJ/7/r/+/+ADAKAAAMACASAH/8/4AHAD/5/9/2/9AK/6AKAD/5/+AD/6AKAE///6
  'any discard: mummer': AH/7/0AIAE/8AJ/5/9AOAS/5AEAGAGAAAEAJAJ/6/9AAAK/9/4AIAF/6AH/4/8/7
  'any discard: novice': AEAE/5AIAJ/8AFAL/y/6ABAbAMAKACAD///4/1AE/6AG///1AB/0AGADAE//AA/4
  'any discard: pedlar': AG/9/+/5AIACAJAC/+AM/9/v/yAE///3//ABAJAHABAAAIANAG/5/1/y/2AFAF/9
  'any discard: pilgrim': /s/7/9/0/1/+ANACAIAAAO/uAL///9ABAMATAFAB/4/////0ACAD/zAJ/4/+AC/6
  'any discard: prior': AOAAALAF/9ACAAAD/4/+AL/uARANAOAAAF/4/zAH/6/5AA/7/8/6/3ABADAMABAD
  'any discard: scribe': /3AK/zAGAMAC/8ABAFAIAIACAEAE/3AGAAAHADADAD/7/4AJ/yAB/9ADAOABAD/9
  'any discard: value >= 1': ADAB/z/2AAABADAFAEABANABAAAFABAD///+///+AD/9ANAA/7/9/8ACAFAAAKAD
  'any discard: value >= 2': ACAA/1/1//AEAAADAG/9AP/wACACAAAB/6/6/+AA////AQAB/8/8/7ADABABAGAA
  'any discard: value >= 3': /+AC/y/6/8AA//ACABAEAO/3ACAHABAC/8/7/+AC/8//AN////////ADAD/+AFAB
  'any discard: value >= 4': //AE/4/1/+AB/////9ABAL/w//AFAAAB/9/6/9///6/7AKAC///6/7ABABAAAIAA
  'any discard: value >= 5': /5AF/x/6//AA/9AA/5ACAK/4ABABAAAB/////6ACAAAAAMAC///+AAABAEADAJAA
  'any discard: value >= 6': /3AH/z/8/6/6AAAA/4ADAIABACAB/7///4/4AAAB///9AH/8/+//AA//AA/8AHAB
  'any discard: value >= 7': AEAF/0/4AA/8AFACACACAIACADAHAFAF/7/4AD/9/9/+AJ/+/6/5ADAGAAAFAEAG
  'any discard: value >= 8': AA/4/5ACAEAAAD/8AF/9AD/7/+AC//AF/9/4/+/7/9/6AKAEAA/8AA/5/9AEAE/5
  'any discard: value >= 9': AM/9//AFAA/8///9AIACAWAM/8/9/1AG///1/1/7/3/7AG/4ABAEAH/9/5AAAF/y
  'any discard: watchman': /vAA/5/5AM/2AGADABAFAG/8AD/7/yAD/3/8/1AI/z/2ABAH///9/2AEACAFAO/0
  'lead in distance <= -1': /h/u/Q/e/8/a/i/c/g/sA/Aa/d/j/l/T/c/S/+AK/PAAA7AP/lAL/4/d/p/eAU/i
  'lead in distance <= -2': /k/m/k/iAH/n/p/X/h/sA8AZ/n/p/r/s/d/k/9AN/gAJAjAG/hAE/2/s/c/fAP/p
  'lead in distance <= -3': /v/z/c/uAE/1/i/t/r/lAtAh/q/7/r/q/6/t/4/8/q/8Az/2/uAHAG/d/l/aAP/j
  'lead in distance <= -4': /i/4/zACAG/u/f/jAC/qBIAd/Z/2/U/X/4/x/6/1/YAFA9/4AD/1/0/k/c/rAe/j
  'lead in distance <= -5': /j/0/h/0AI/q/l/v///9A2/7/tAA/n/SAJ/t/2AD/bAMAYAH/2/yAG/U/e/XAK/i
  'lead in distance <= -6': /4/1/0/7AAAA/e/eAA/5AmAJ/n/5/f/gAAAAAAAA/ZAAAXAAAAAAAA/c/W/XAJ/g
  'lead in distance >= 1': AOAOAjAVADAjAhAWAdAP/dAFAbAYAfAcAWAo/+AFAe/0/dABAbAD/7AYAZAU/1AY
  'lead in distance >= 2': AVAXAeAe/8AmAlAhApAZ/XALApAaAmAoAaAjAD/0AfAC/i/zAdAAAGAZAYAe/3AV
  'lead in distance >= 3': AQAIAdAVACAmAjASAXAK/d/4AbANAjAcAXAc/4/zAg/0/p/yAf/8AHAPAkAV/2Ah
  'lead in distance >= 4': AZALAtAX/8AYAeAdATAe/0/rAeAkAVAiAaAi/6AIASAC/0AGAO/8//ATAPAK/+AK
  'lead in distance >= 5': ANAbAWAE/9AYAhAhAcAY/j/xAYAcAKASAZAsABAIAmAG/t/yAS/7/5APAeAb//AV
  'lead in distance >= 6': AQAOAeAMAGAJAYAgAVAW/t/xAfAWAnAeAHAg/5/4Aj/3/cAKAH/3AAAaAxAl/+Ab
  'lead in distance >= 7': ATAYAVAFAAADAlAdALAY/i/0AaAQAeAiACAEAAAAAmAA/rAAAAAAAAAiAnAp/3Ad
  'lead in distance >= 8': ANAPAGACAAAAAYAVADAP/r/4AQAIAVAVAAABAAAAAYAA/1AAAAAAAAAWAYAY/+AV
  'my board: abbot': /o/uAL/1AKAOAC/xAK/3AF/0AC/y/+/7AB/2/2AL/4/6AQAL/4/5/6/t/w/+AEAD
  'my board: almoner': AbAXAT/1AJ/wAaAO/0AJ/yAjAOATAOAS/s/0AF/0AQ/0/zAG/7/yACAiAXAc/4Ah
  'my board: baker': /7/vAIAIADAE/s/8/6AAAW/4AB/z/+/t/7AMALAG/r/0AZ/3AFAG/5/+/s/0AI/t
  'my board: bellringer': AVAKAIABAEAHAJALAOAXAGAUASAXAAAHAO/+/6AAAL/7/2//AOAIAFAH/9AG/0AL
  'my board: bishop': /vAB/+/4AO/m/l/q/4/sATAl/2/6///2/r/1/9/4/pAHAPAH/+AH/0/4/p/uAN/8
  'my board: cantor': AxAg///9/0AFACAGAKAa/xAeAMAcATADALAJAB/2AF/1/+/8AC///7AXAGAD//AW
  'my board: cellarer': /o/t/q/4/5/5/l/1/p/KAUAB/9/0/p/1/u/kAB/9/3/9AbAF/x/4/6/j/m/q///n
  'my board: chandler': /5/7AHANAB/+/q/0AM/+AD/5/9/r/8/wAJAVAJAJ/y/zAIAD/1ACAM/3/+/zAI/2
  'my board: cutpurse': /3/U/l/w/9/6/M/V/2/hA1/+/h/h/e/VADAL/3AH/W/+AeAMAJ/+AF/O/Q/YAX/P
  'my board: dough': AhAMAeAFABAHAYAUAWAF/6ABADAQAIAMACAT/5AGAl/8/z/5/3/4AJANAiAe/yAI
  'my board: fortune-teller': /8AK/xAW/9AGAFAGAFAG/8/xAGARANAVAAAU/8AAAI/7/8AJ/6/4/2AT//ATAJAI
  'my board: friar': ANABAD/zAC/0/+/v/8/xAT/5AD/0AAAE/+/4/7/0AEACAIAB/+/6AD/7/4/r/7/3
  'my board: gardener': /p/s/t/8/0AJ/9/+/6ABAT/6AA///9/9/3ACAJ/1/2AGAG/7/8AIAE/9/9/vAL/6
  'my board: goose': /6AVAEASAEAQAnAgAOAB/l/4ANAFAjAjANAV/yAGAh/2/uAJAD/0/4APAgAg/4AZ
  'my board: juggler': AOAC/3AN/9AE/0AG/7ADAG/ZAAAP/6AA/6AH/+AK/5/1AC/3AD/9AHANAFAHAIAF
  'my board: minstrel': /8AHAP/z/8/zAIAB/2AH/+///6AMAOAFAL/p/5/1AK/3AJABAB/y/9/9AQAD/1AG
  'my board: mummer': AkAHARAB/7ACAaAXAKAN/5AQAJAAACAI/7//AAAAASAGAC/8/+/6ADAEARAI/2AG
  'my board: novice': AQAD/xAB/1AFAG/y/4/8ALAQAHAM/yAG/1/2AE/+AFAFAAAF/9AL/1ACAE/5AP/w
  'my board: pedlar': AS/6/0/wAE/4/6/5/1//AXAjAD/+/q/uAG/0ABAG/uAFALAJ/z/7ABAB/y/2AH/4
  'my board: pilgrim': AK/4/m/8/4AI/u/tASAPASAA/5/9/+/wAEACABAE/2AKAE/9/8/w/6/3/yAAAN/7
  'my board: prior': AHAsANAV/6ASAsAe/9AR/U/xAtAOAfAzAJAf/5/6ApAM/h/1AQ/9/3ArAfAz/1Ae
  'my board: scribe': /gAA/uAIAEAB/9AI/3AH/5ACAMAD/2AIAKAT/7/6AE/9/1//APAEAJAH/6AEAPAC
  'my board: value >= 1': AHAJALAF/7AJADAHAKALATAIAEAMAFAG/+AM/8//AA/6AS/7AD///7AAACAGAMAG
  'my board: value >= 2': AFACAC/9/+ABAA///+ALATAP/8AGAAAAACAF/6AAAG/+AT/9AD///+/9///+AQ//
  'my board: value >= 3': ALAFAKAB/5/7ADAH/+AHAQASACAFAIAL/9AF/7/6AE/8APAA/5/+/6AFADAHAHAH
  'my board: value >= 4': AN/+/9/4/7/zAF/+/6/+AYAR/9ABADAB/4AE/9/9AD/7AX/8AA/8ABAFAAABAHAC
  'my board: value >= 5': AH/+AD/z///+AAAI/1/6ASAYAC/4AGAE/7AM/9/9/+ACAQ/9/+/6/6AEAF//ANAC
  'my board: value >= 6': /z/5AD/7/5/2/9AB/z/vAZAR///3AD/9/0AE/5AEABACAY/+/+/8AD/5/+ABAE/6
  'my board: value >= 7': /ZAAACAF/4/7/7AG/0/rAS/7AM/1ADAD/5AU/4/9AH/7AHAC/8/8/6ABAC/9/8AD
  'my board: value >= 8': /3/+AF/6/8AEAEAD/o/yABAFAO/6ACAD/+AG/8AEAN/8AJ///7AB/8AJAAAB/1AP
  'my board: value >= 9': /T/z/4/4AG/7/w/p/9/sARAW/v///s/4/8AAACAH/2AEAPAEABAIAK///zAAAD/5
  'my board: watchman': /tALAT/zAF/xAK/7ATAH/8/yAD/6/+ALAH/5AB/0AN//AL/+AKAC//ACAIAIAM/3
  'my cards: candle': /w/z/lADAFAE/o/sAFAAAWAG/2/0/f/bAIAB/5AI/kAIAVACAKAD/4/j/t/eAE/t
  'my cards: dough': AgAaAlACAKAUAaAIAQAL/qANAGAaAIAfADAXAJALAW/2/q/4/9/y/3AaATATACAZ
  'my cards: value >= 1': AVAHAO/5/7AQAHACAgAKACAh/2AQAJ///5AO/9/4AHAJAFAH/6ABAA/9ALAC/2/9
  'my discard: abbot': //AI/5ACALAIADAJ/y/8/9ACACAFAC/6/3///3AHAE/6AGAFAA/9AKAD/4AHAKAH
  'my discard: almoner': /4/vAAAC/9AK/j/pAC/fAS/+/4/1/n/2/u/x/2AI/m/9Aa/1AH/+/5/t/3/5/4/6
  'my discard: baker': AQ/0/v//ABAb/4/oAGAJAf/3/y/2/4/nAOAP/9AN/1/3AE/2AI/x/3/w/o/3AR/3
  'my discard: bellringer': AiAJACAMAAAHAJARAG/9//ACAEAcAQAAAKAIAI/6/6AA/6ABAF/7/1AHAIAS/5AB
  'my discard: bishop': /3/4AA/v/3/2/yAG/7AC///4AG/8AI/wAI/yAC/0/3/4/7/0AE/3AI/6/s/2/+AD
  'my discard: candle': //AGADAAAAAAALALAAAB/1//AHAAANAMAAAAAAAAAMAA/5AAAAAAAAAMAMAN/+AL
  'my discard: cantor': /7//AB/7AD/yAA/4/6AEAC/6/4ALAMAB/6/1/3/7/+ALADAE/+/5/3AJ///xACAC
  'my discard: cellarer': /8AJAG/0AK/j/0/9/q/vAL/kAE/6/7AJ/v/Z/2AMAP/7/3AM/k/1ADAAAD/+AOAC
  'my discard: chandler': AN/+/0ALAMAIAHACANAK/2ACAP/4/8AIACASAL//AHACAIAHANALAGAPADAA/0AD
  'my discard: cutpurse': /1/9AVAL/+ARAGAHAPAE/7AS///5AUATAVAT/5AAAQ/7/5/+AP/4AH////AA/6AQ
  'my discard: fortune-teller': AWALAO/r/7/+AcAM/wAF/zABAOABADAP/7/t/3/2Ab/5/uAK/5/6ACALAQAH/vAO
  'my discard: friar': ///w/wACALAD/l/o/4AAAPAP/n/+/w/sADAO/5AD/iAEALAIAFAAAK/7/l/pAD/q
  'my discard: gardener': //ALACAHAB/0ADAF/z/yAMAJAOABADAC/7//AC//ANADAE/1/7/8/1AKAN/5/0AO
  'my discard: goose': AUAEANAB/9/8ADABALAfAK/9AFAEAMAL/8AHAGAFAE///1/3AR/8AIAJAE/8/yAN
  'my discard: juggler': /7/y/wAN/9AA/t/0AJ/8ATAK/2/8/x////AJ/+/2/9/3AS/+/0AH/8/s/x/6/8/u
  'my discard: minstrel': AeAa/2///4/1AcARALAd/y/4AYAOAiAS/8AJ/6AIAe/z/xAM/z/+ACAZAoAc/2Al
  'my discard: mummer': AAALAEAE/5AMABAFAYAP/wAMALAKAE//AYAWAAAA/6ABAGAJAL/1/9/8AGAIALAQ
  'my discard: novice': /8/m/9/8///+/z/6/+AHAOAP/qAB/i/i/8/gAKAN/f/4AOAI/q/+AE/j/3/r/8/9
  'my discard: pedlar': AD/xADAF/2/w/8/1/5AYAM/u/5AFAH/6ABAB/7AN/3/3AOAF/z/2/+/3/yAEAB/y
  'my discard: pilgrim': /n/n/9/6AFAL/6/s/z/xAP/r/9/5/t/1AQAh/zAK/pAGAH/2/7/2AH/6/v/t/8/s
  'my discard: prior': /+AL/9/9AJ//ADAL/5AV/y/sAKASAOAF/5/q/+/9AM/2/wAFAC/8ACASAXAT/yAW
  'my discard: scribe': /8AK/zAJAB/y/z/+AG////AA/4/wAJAA/6AO/6AN/3/3AHAI/x/3/8AD/1AC/+AM
  'my discard: value >= 1': AHAH/6/+///9AMAMAGAF/+ACALAHAIAH//AF/7ACAG/6AA/7AB////AMAJALAEAL
  'my discard: value >= 2': AMAH/3AB/7/+AHAGAIACAD/8AIAGAGAJ///9/+/8AH/9AH/6/5/6/9AFAKAFAEAJ
  'my discard: value >= 3': ACAH/z/4/6/8AJABAAAFAB/1AJAIAIAE/9AA/5AAAI/6AD/9/6AA/7AFADAKADAJ
  'my discard: value >= 4': /6///uAC/9/7/8AC/1ACAP/4/8/8AC/+/7AC///9/+/6AN/5/6/+AA/6AC//AF/8
  'my discard: value >= 5': /7/9/uADAAAJ/9/2AC//AO/3/7/8AB/8AAAMAAAE/1ABAT/9AG/4AC//AAAAAMAB
  'my discard: value >= 6': /4/0/sADAF/+/9AC/+/7AG/9/+/0/8AD/7/3/3/7AC/4AMAC/8/7/4AA/5ADAK/+
  'my discard: value >= 7': AIAD/0ABAE/w/7AF/6ALANAHABAB/+AE/8AG/+AB/7AE/+AC/2/9AG/8ABAFAE/8
  'my discard: value >= 8': AGAF/x/+AA/6///3AD/5ATAGACAKAA/7/+/yAE/4/yAGAD/8/u/6/////zAB/6/9
  'my discard: value >= 9': /6/4/oADAI//AD/2AB/+AS/+AA/3AEAI/1/pACAB/x/7AB/5/zACAKAE/0/4AB/9
  'my discard: watchman': /s/o/t/5AI/9AB/t/2AQAR/8/uAF/2/v/p/mAH/7ACANAVAH/2ADAK/6/5/7ALAF
  'my hand: abbot': /I+2/K/w/2/7+P+fAB++Bg/y+q/C+Y+q/z/9/8/9+fAGBMACACAI/2+n+E99AY+i
  'my hand: almoner': AcArAVAAAJALAvA3AEAx/aAYAjASAyAiAI/+AKAJApAL/c/3AEAKADAnAyAp/+A1
  'my hand: baker': AVAYAPAT/0/7AqAjAAAN/x/4AhAJAdAu/1/0/zADAy/4/t/8/1/2/3AoAfAw/pAX
  'my hand: bellringer': /x/jAB/t/1AJ/r/sAJ/cAm/j/r/q/W/jAJ/1/3AM/TAFAgAN/4AAAJ/u/h/kAE/a
  'my hand: bishop': AfAhANAP//ABAvA4AJAR/c/+AbAWAtAp/5ADAKAKApAL/g/7/8/3/8AnAnAn/2Ah
  'my hand: candle': /6/u/pAGAG/9/X/cAS/9AtAC/g/9/Z/bAD/p/x/2/mAMAbAI/2/y/z/X/W/gAH/f
  'my hand: cantor': AoAVAb/8///6AYAn//AX/lAOAh/9AaAXAO/+/5//AkAJ/t/yAGAK/zAWAqAk/6Af
  'my hand: cellarer': /U/g/p/3AL/2/m/o/p/WAo/y/x/w/Z/m/v/oAKAG/m/3An///l/4/+/a/j/bAI/r
  'my hand: chandler': /oAF/vAF/9/vAF/w/yAAAOAM/v/t/xAIAB/sAB/z/zABAMAB/3AG/9/6/+/t/zAC
  'my hand: cutpurse': /6/y/pAIAHAI/d/i/4/1AzAU/lAF/i/SAN/3/3/2/PAKAq/+/0AM/+/k/Y/fAD/V
  'my hand: fortune-teller': /v/4/k/9AM///h/o/1/4AkAM/2AC/q/p/1///0AD/iAHAQAJ/x/+AB/w/z/nAP/f
  'my hand: friar': AQArAcAI/9AAAqAt//Ad/nAMApANAbAsAH/9AH/9Aq/+/oAGAG/7/7AlAiAt/2Ab
  'my hand: gardener': /d/E/1/3/2AV+//dAH/dBB/r/Z/X/R/SACAN/0AD+3AJAb/9/7AHAJ/I/B+7Ab/Y
  'my hand: goose': AmAkAd/8AKAJA0A2AYAd/WALAnAbA2AwAGAc/+AFAv/5/e/9AAAG/0A4AwAx/2Ai
  'my hand: juggler': ATAVAHAI/+/zAYAI/5/9AJ/2ALAI/7AJ/u///2/8AOAIAA/8/vAFAEAXABAQ/qAK
  'my hand: minstrel': /u/g/n/5/+/8/Z/rAC/TAb/i/t/l/o/lACAH/z/7/l/6Af/9/6AI/6/t/a/pAP/x
  'my hand: mummer': /U/k/p/1/2Ac/i/k/9/bAh/J/4/x/t/zAK/zAM/5/i/3AO/6/5AEAN/j/l/2AF/p
  'my hand: novice': AcAlAM/4///zAuAl/4Ak/eAAAvAPAfAnAFAGABABAoAE/m/8/6/z/6AbAmAqAAAe
  'my hand: pedlar': ATAcAAAHAFAB/+/+ARALAEAzAHAMASANAR/7AF/5AF/yAM/4ABAMAJ/1AD/8AFAN
  'my hand: pilgrim': AOANAR/3/z/6AAAR/4ASAEAMAN/4AEAb/5AJ/0AHAB/5/+AB///2AEAOAUAUAI/+
  'my hand: prior': ABAO/vAT/4AE//AKAFAPAJARASAG///+ANACAF//AB/y/5ANABAA/9AMAFAD//AD
  'my hand: scribe': /2AAAR/+/6/6AI/4/z/z/+/9ALADAC/1AJAJAAAH/+AH/+AA/9ABAM//AF/9/+AG
  'my hand: value >= 1': /7AF/8AH//AAAJANAH/9ARAFAK/6AIAN/5AA/9/9AL/9AO/7/7/7ABALAOAMAIAO
  'my hand: value >= 2': /s/wABAI/8AF/2/6/7/zAf/x/9/0/0/6/3AF///6/1AEAi///6/+///+///9AS/7
  'my hand: value >= 3': /0/1/z/4/4/+AC/8/4/3Ad/7AE/1/+/6/0AA/9/9/+/5Ai/+/2AB/8/8AB/9AG/+
  'my hand: value >= 4': /xAC/z/7AA/5AHAJ/0AHAVAiAMADAKAK///+/6AD//ACAO/5///9AEAQACALALAK
  'my hand: value >= 5': /6ADAD/5ACAGAPAG/8ALAPARACABAKAFAGAGAF/6AN/5AX/7/9/3ABAKALAFAEAH
  'my hand: value >= 6': AGAE///7/7/6AGAI/6AJARAkAGAMALAP/4AE/6/5ADAAATACAG/9/9AFAOAIABAG
  'my hand: value >= 7': /7/4AEAF/7/5ANADAL/9AVAKAMAFAGAL/3/4//ACALAFAN//AC/4AGALAJAKANAB
  'my hand: value >= 8': ACAF/v/6/3//AF//AF/+AUAI/+AK/8AHAM///5/9AC//AJ/9ADAC/+/6AKAJANAF
  'my hand: value >= 9': /2/i/tAFAAAS/o/p/7/RA3/s/l/1/f/pAEADAH/8/kABAn/6AMABAM/f/V/WAM/W
  'my hand: watchman': AE/rAL///9AG/h/n/1/2ASAM/p/5/q/0APAK/3AF/mAFAN/0/9AF/3/z/y/q/3/t
  'my minstrel-effect': AkA2AdAKABAIAuAyAWA6/e/9AxATA+BCAcAP/2/8A4AI/VAAAQ/8/+A6AsAu/yAx
  'my turn': ATAiARAIAFADAqAiAUAS/sAHAYAYAcAlAJALACAEAo/3/sAEAE/5/4AnAfAm/uAZ
  'my watchman-effect': /l/e/U/yAGAJ/Q/T/2/dA6AA/N/t/I/T/6/7AAAI/Q/6AW/y//ACAA/L+7++AQ/K
  'own distance >= 1': ABAD/7AD/6ACADAFAF/8AOABAKAAAIAK/8AFACAAAG/4AOACAF/7//AJADAKAFAF
  'own distance >= 10': /+/2/5AAAAAA/q/vAA/6AVAJ/y/8/o/vAAAAAAAA/lAAAOAAAAAAAA/w/n/rAD/v
  'own distance >= 2': /0/1/4/9/5/x/0/1/z/wArAF/5/v/7/0/x/x/3AC/v/5AkAA/7/+/9/5/6/4AN/0
  'own distance >= 3': /V/i/s/6AB/3/n/s/o/YAr/4/q/e/e/w/s/t/6AA/k/8AsAE/x/0AF/w/f/nAV/m
  'own distance >= 4': /b/p/m/1/9/o/1/v/v/kAoAV/0/v/4/0/p/e/+AH/x/7AbAF/nADAE/3/q/qAM/z
  'own distance >= 5': /Z/m/c/0/6/t/+/v/f/jAeAR/v/rAA/4/m/g/6/4/pACAa/8/x/2AF/9/v/4AN/9
  'own distance >= 6': +//h+6/y/5/b/g/i/k/TA+AW/t/W/j/o/p/kADAC/X/9A4AB/yAGAG/U/l/jAg/n
  'own distance >= 7': /M/a/JAC///z/W/k/r/eBAAX/e/g/X/e/y/pAD/7/c/1Aw/5/1/8AB/U/R/qAQ/t
  'own distance >= 8': /e/P/S/7/8/r/l/Q/s/aA/AG/l/i/R/i/x/aAKAA/V/8A3///5/+AD/e/I/jAN/e
  'own distance >= 9': /j/c/cAKAO/z/K/Q/z/gA9AT/h/x/c/a/0/6/5/1+9AIAkAP/y/1/4/Y/X/WAK/O
  'rise before slot 2 of my board <= -1': /g/e/7AAAM/+/s/t/7/wArAG/n/+/i/v/u/p/y/1/zAKAZAHAE/4AN/b/w/cAR/f
  'rise before slot 2 of my board <= -2': /qAHAM/3/0/wAA/t/3AEAd/1ABAAAD/6/3/5/5AH/2/2AWAI/wAH/7AGAG/1ABAE
  'rise before slot 2 of my board <= -3': /m/z/+AO/7AD/9AA/7AD/9/p/7ABAKAJ/1/3ACAGAA/+AQAL/wAE/3/3AA/5/xAM
  'rise before slot 2 of my board <= -4': /4/0AEAN/2/w/8AE/v/nAI/xAA/q/+AC/2/t/7AP/8AKAKACAGAAAJ///+/4AM/w
  'rise before slot 2 of my board >= 1': /6/Z/uAB/9AR/N/NAI/sA0AC/Q/5/W/PAEAT/4/9/SADAn//AJAAAE/T/N/NAW/X
  'rise before slot 2 of my board >= 2': AaAW/5/9AGAFAIARADAV/6/6ATAEARAM/+/1AF/6AB/1//AAAI/8ABAFAHAO/+AD
  'rise before slot 2 of my board >= 3': /sAI/9///8ABARAF/2/xAJ/pAGAJALAI/1/pAO/+AC/1/+///xAAAG/9ANAK/4/9
  'rise before slot 2 of my board >= 4': AGAWAK//AH/2AVALAJAI/7AGAY/8AOAQ/y/vAL/yAGAB/4AEAIAIAEAEAWAa/2AW
  'rise before slot 2 of seat +1''s board <= -1': AOAZ/7AHALAHAgALATAH/oAQAHAHAhAhAAAQ/0AMAX/y/4AIAI/y/1AeANAMAKAi
  'rise before slot 2 of seat +1''s board <= -2': ALAC/1/7/4AFARAVAKAB/1AJ/6/5APAQADAEAI/7ABAH/9AIAD/5/9ACAHAO//AL
  'rise before slot 2 of seat +1''s board <= -3': AC/w//AC/4ACAJAKAEAV//AHAHAHAGAEADASALAK/4AL/8AJABAM/3/0/3/5AIAA
  'rise before slot 2 of seat +1''s board <= -4': AL/+/7/wAIAOANAJAQ///0/+AFAP/0/6AOAW/6AE/9AK/7AKADAMAF/5AGAGACAA
  'rise before slot 2 of seat +1''s board >= 1': ArA8AjAWAGAFA4A1//Aw/e/uAyAaA9A3/7AH/7/8BHAC/hAG/1AGAABCBBA//2Az
  'rise before slot 2 of seat +1''s board >= 2': AJ/tAA/9AGAK/r/o/5/zAeAH/q/q/y/8AEAG/8AJ/o/1AY/4AIAA/+/r/s/4AT/6
  'rise before slot 2 of seat +1''s board >= 3': AV/yAEAMAGAWAFAH/8ADAN/2/7AB/2APAIAV/1/8/3AI/5AJAD/1AJAM/+ADAE//
  'rise before slot 2 of seat +1''s board >= 4': /2/i////AE/9/q/qAJ/vAf/0/p/m/i/1ACAWAAAN/rAHAF/3AD/9AF/r/t/gAP/0
  'rise before slot 3 of my board <= -1': AI/0ABACAC/5/y/r/y/yAW///u/5/n/v/z/9/5/3/pABAP/+//AI/8/3/6/xAL/n
  'rise before slot 3 of my board <= -2': AAAT/+/+AK/0AF/8ADAU/1AJAC/8AC/6AE/t/7/zAAACAKAK/0AOAFADAHAC/vAM
  'rise before slot 3 of my board <= -3': /7AMABAF/8/3/5/yAE/+ACAE/4AE/7/5AA/7AEANAIAKAKAO/4/5/9AHADAFAGAA
  'rise before slot 3 of my board <= -4': /5AD/2/9/2ANAHAD/+APAMAEAE/7/z/y/6AIAA/5/9AC/5APAA/1AEAG/3/wAI/0
  'rise before slot 3 of my board >= 1': +3+3/Q/wAH//+t+m/l/MBf/++q/L+u+p/5/+AB/3+wAABa///5/9/4+i+j+oAy+v
  'rise before slot 3 of my board >= 2': AhAZAIAD/3/6AgAgAWAs/zAJAcALAsAhAGAC/5ADAvAH/4AHAI/7/0ApAkAj/3Af
  'rise before slot 3 of my board >= 3': ACAA/x/7AC/2AF/3AH/+AC/9/4AR///+/1/w/3/6/+/zAJ/zAIAD/6/6AI/2AL/3
  'rise before slot 3 of my board >= 4': ATAYAQ/0AG/0ApAdAKAQ/mAFAWAOAiAlAIAG/0AFAWALAC/0/1/zAOAQASAi/wAj
  'rise before slot 3 of seat +1''s board <= -1': ADANANAT/7ATAZAWANAYAD/0AcALAXAMAOAM/7AEARAD/6ADAIABAKAYALAV/0AU
  'rise before slot 3 of seat +1''s board <= -2': AJ/3/6/9/2APAI/9/4/6AGAAAL/8/2/3AKAC/5/1/9/zABAJADALAK/0AF/3AG/v
  'rise before slot 3 of seat +1''s board <= -3': /5/+AGACAJAO/5AN/7/5/3/x/1/vADAJ/1AP/0AHAG/2AHAAAK/0/zAI/w/7AF/y
  'rise before slot 3 of seat +1''s board <= -4': /3/3AQ/6/////+ADAG/7AI/xAC//AM/zAEAI/0AKAD/2AEAH/2/9ADAK/yAKAB/y
  'rise before slot 3 of seat +1''s board >= 1': BABeA4AN/8/1BrBuAABC+yAEBYA0BtB0/6AF/0/5B2/1+vAJ/2AHAHBtByB+/GBd
  'rise before slot 3 of seat +1''s board >= 2': /h/Z/p/x///8/L/Q/8/NBA/1/j/r/c/dADAA/2AG/VAGAl/4/tAB///N/H/DAT/S
  'rise before slot 3 of seat +1''s board >= 3': AB/9AEAI/0/9/+ALAG/7AG/4///xACAJ/3Ai////AQ/3AJ/xAG/1/4ALALAA/8AA
  'rise before slot 3 of seat +1''s board >= 4': /1/t/s/6AK/z/v/4AE/1Aa/t/m/t/4/2AHAUAO/6/p/2AG/1/xAGAC/m/y/2AC/0
  'rise before slot 4 of my board <= -1': /0/9/kAH/+/m/x/n/x/2AsAF/rAF/k/v/r/n/5/1/p/5AjAA/v/7/9/d/m/y///l
  'rise before slot 4 of my board <= -2': AHAGAEAC/9//AG///1AAAKAMAO/7ADAJ/6/wAIAO/5AAAVAC//AA/6ANAC//ACAA
  'rise before slot 4 of my board <= -3': ANAE/4/4AO//Ad///0AcADAKAA/5APACAL/6ABANAGAAABANAI/3/zAOAVAMAM/7
  'rise before slot 4 of my board <= -4': /+AU/2/6/8AL/9AJ/8AMAWABAJ/8/8/3/1/vAF/6APAOABAF/z/0AJAJAH/5/+/3
  'rise before slot 4 of my board >= 1': /C+8/F/9/6/4+m+t/w/NBXAR+0/V+o+z/rAHACAD+0/4BS/5/z/2/2+v+p+oAm+t
  'rise before slot 4 of my board >= 2': AUANAPAEALAMAiAdANAX/zAPAdAHAiAaAGAQ/2//Ao/6/4/5ACAK/3AXAcAW/5AO
  'rise before slot 4 of my board >= 3': ASAKAS/8/4/6/9AO/8AD/6ADALAYAOAD/w/2AF/8AO/7/xAA/3AFANARAFAK/xAJ
  'rise before slot 4 of my board >= 4': AHAVAaAEAMAAAXAe/+AX/j/zAOAPASAeAF/7ALAJAeAN/rAJAD/xAIAlAYAr/tAR
  'rise before slot 4 of seat +1''s board <= -1': AUARAQ/8/6AAAlAUANAP/k/0AQAKAmAgAFAI/1ADAaAK/lAAACAKAMAbAgAZACAU
  'rise before slot 4 of seat +1''s board <= -2': AIAB/9AP//AJ/9/vAI/zACAC/7/7//AFAKAY/3/4AAAMAFABAOAAAC/z/0/9ANAF
  'rise before slot 4 of seat +1''s board <= -3': /y/3AIAG//AE/8//AE/zAV/v/7/8AAAJAB/5AIAB/z/5AV/8AL/yAK/xAA/2AM/s
  'rise before slot 4 of seat +1''s board <= -4': /x/1/+/0/6AJ/9/v/y/w/+/qAG//ACAL/1/7/+AB/vAO/4AJ/xAJAE/3/+/7/3/x
  'rise before slot 4 of seat +1''s board >= 1': A7BVA7AK/1AIBiBgARAv+tAHBWA3BnBiANACAB/8Be/9+3/8/+/9/5BTBgBa/TBf
  'rise before slot 4 of seat +1''s board >= 2': /7/X/k/+AKAK/Y/ZAJ/7AsAX/f/k/S/eAD/4/2/0/U/0At/1AG/7AK/W/e/RAF/W
  'rise before slot 4 of seat +1''s board >= 3': /6/2/6/5/7AA/6/8AQADAFAO/9/9/3/rAM/5/3ALAC/2/9/4AJAB/yAC/r/7ACAB
  'rise before slot 4 of seat +1''s board >= 4': /3/s/w/4AFAM/n/i/3/0AaAD/2/z/d/m/+/2/3/2/ZALAVAG/yAH/3/b/k/oAM/e
  'rise before slot 5 of my board <= -1': /m/y/9AA///r/p/s/lABAX/x/4/y/r/v/7/wACAG/z/4AI/y/sAJAC/z/n/hAP/q
  'rise before slot 5 of my board <= -2': /k/2/5/2AM/qAE/x/7/0AR/tAAAE/2/t/t/iAA/4/7/0AAAN///8AL/y/6/x/0AD
  'rise before slot 5 of my board <= -3': /2AC/zAF/8/+AIAH/v/6///v//ASACAW/5/oAI/0AZAM/t/2/4/0/6AKAJAa/wAA
  'rise before slot 5 of my board <= -4': /8AP/+/wAO/6/8/9/3//AB/5AA/8AQAK/z/2AD/4AH/3/+/0AMADABAOAGAEAF/2
  'rise before slot 5 of my board >= 1': /4/t/0/zAI/8/i/h/3/1AoAX/z/s/g/k/8/5AJ/2/o/3Aj/+/3/6AG/t/n/lAT/g
  'rise before slot 5 of my board >= 2': AYAVABAD/0/+AWAH/6AT///3/+AJARAWAAACAH/5AW/8AEAK/+/6/9APAAARAIAJ
  'rise before slot 5 of my board >= 3': /8ABAFADABAG/3/9/o/2/+/0/4/+AG/9AC/s/+/////7AN///zAD/3ACAIAH/8/z
  'rise before slot 5 of my board >= 4': //AOAR/3AI/yAOAa/6AR/vAAAb/4AeAaAA/+/y/7AL/6/5/x/y/yAKARAnAO/2Ae
  'rise before slot 5 of seat +1''s board <= -1': /2ADAG//ANARAOAM/4Ac/yAY/+AOAZAFAMAg/4ANAR/6/4ACAH/+/0ANASAQ/xAL
  'rise before slot 5 of seat +1''s board <= -2': /1///7AC/9//AJ/9AK/9/xAb/9/4AO/9AJAHAM/3AG/4/6/1/9/8/+AO///5/7/8
  'rise before slot 5 of seat +1''s board <= -3': /x/y/r/8AAAM/1/2AEAKADAT/r/8AA/rAEAVAAAC/qANAV/9/5AJAEACAC/4AI/2
  'rise before slot 5 of seat +1''s board <= -4': /0/6AA//AC/2/8/5AM/6AFAMAGAL/+AAAOAKAN/5AKAOAIAGAM/7AI/0AQAGADAG
  'rise before slot 5 of seat +1''s board >= 1': AtApAa/9AF/+AnAjABAd/t/MAZANAUAoAI///1ABAb/7/+AE/5/5/+AaAmAm/9Ak
  'rise before slot 5 of seat +1''s board >= 2': /8/y/qAKAEAM/h/tADAIAY/q/l/x/y/l/9/y/7/3/n/5AM///4AH/0/q/1/tAR/s
  'rise before slot 5 of seat +1''s board >= 3': /+/9AJ/9//AJ/z/0/5/1AMAL/9AI/wAJAQAB/1/3/9ADALALAP/9/zAJ/+/0AM//
  'rise before slot 5 of seat +1''s board >= 4': /7/y///xAD/5/1/f/7/+AaAQ/yAI/e/vALAR/7/+/q/5AU/9AT/z/0/1/q/z///m
  'rival distance >= 1': AFAD/7/7/5AK//AEABABATADAD/5AHAH///9AEAD/+AFAR/9AG/0ABABAIAAALAF
  'rival distance >= 10': ArAoAF/8AOARAgAhAcAg/pAcAXAhAxAdAKAVAE/9Ao/+/ZAMACAJ/0AjArAv/tAo
  'rival distance >= 2': AAAA/+AP/9AJAHAMAIAEAVAHAEAJABAJALABAD/6/9AAAL/+/+AC/9AF//AGAJAD
  'rival distance >= 3': AHAMAEAQADAPAPAWAVAS/7AOARAUAUAdAQAK/9/2AXAD/3AAAUAA/+AbAPAf/0AX
  'rival distance >= 4': /z/z/9AWAGAWAGAIAI/6/+AIAHANAGABALAQAGAFAPAC/1/3AQAAAAAFAFANADAE
  'rival distance >= 5': /9/9ANAL/4ASATAeAO/6/0/tAd/4AbAaAGAVABABAPAG/g/9AI/1AHAQATAX/yAY
  'rival distance >= 6': /5AOAiAL/4AnArAjASAG/g/yApAOAdAtAZAlABAEAa/6/m/4AXAD/2AmAfAe/tAl
  'rival distance >= 7': AFAOAhAZAIAhAtAkAWAI/e/xAsAJAcAsAUAg/0/5AeAH/o/5AMAEABAkAfAv/wAe
  'rival distance >= 8': AMANAZAQ/zAbA5AuAWAK/e/uAxAZAkA5ATAP/4AFAs/z/iAFATAB//A1AyAo/4Au
  'rival distance >= 9': AbAkASAFAEAQAsA0AfAd/dAOAiAdAlAjAfAl/1/8A0/8/VALAW///0AyAzAj/zAl
  'seat +1''s board: abbot': /3/t/p/w/yAK/0/3/3/6Ae/2/9/+/o/x/wACAJAI/4/7//ALAI/w/2/s/5/m///6
  'seat +1''s board: almoner': AD/z/kAH/3AZ/n/hADAOAfAH/sAB/h/gADAW/4///rAKAV/1AKAC/5/m/t/jAO/x
  'seat +1''s board: baker': AdAjAF/7AA/1AMAiADAJ/7AlAHAJAeANADACAMACAfAD/2///zAIAEAcAXAa/zAN
  'seat +1''s board: bellringer': /l/9/yAA/1/vAB/+/4/zAU/hAE/4/t/r/u/2AH///yADAL/1/3/1/8/6/2/xAC/u
  'seat +1''s board: bishop': AMAIAb/+AG/+AMAd/7Af/k/iASAKAYAaAGAPAIAEAYAA/4/8/9AKANAcAdAn/5AT
  'seat +1''s board: cantor': /6/k/0/6ALAI/s/nAG/pAR/Z/v/2/x/z/7/uAEAA/n/7AX/6/z/1/8/u/y/3AH/o
  'seat +1''s board: cellarer': AvAcAY////AEAiAdAXBB/a/wAXAoAqAcAaAt/z/9AxAJ/kAFAGAD/9AoAgAt/1Aq
  'seat +1''s board: chandler': AXAR/5//AD/pAHAHAIAa/2//AQAIAOAZ/8/5/6AHAIAE/7AB/vAA/7APAYAM/3AV
  'seat +1''s board: cutpurse': AGAJAIAQAHADAXAZAFAP/r/xAfAWAJAIAK/p/9/9APAI/3/7/5AAALAWARAb/1AZ
  'seat +1''s board: dough': /5/w/2///0/1/z/tACAEAbAN/3/2/w/z/v/7AK/z/4AFAKAO//AB/7/j/f/qAL/i
  'seat +1''s board: fortune-teller': AIAMAT/v/1AGAPAWAF/z/+AFAIAEAPAJ/0/oAGAEAOAL/9AIACAA/9AXAfAb/2AH
  'seat +1''s board: friar': AFAIASAO/5ANAIAI/4/4AH/7AMAL/7AZ/yACAK/2AaAH/9/7/8///6AHAKAG/3AM
  'seat +1''s board: gardener': AOABAA/xAM/7/+AEAFARAB/z///+ALAHAAAC/7ADAP//ADAH/oAH/4AI/6/3/7AD
  'seat +1''s board: goose': /x/y/z/zAE/5/f/k/0/9AR/7/7AI/j/mAF//AIAF/y/3AU/+/zAJ/8/1/2/wAL/s
  'seat +1''s board: juggler': AGAIAE/w/4/8AMAE/8AbAIAn/2/2AGAAAH/4/3/4AO/8AOAFAN/1ABAEAMAKAG/8
  'seat +1''s board: minstrel': /zAB/1ANAEAF/1AEAI/yAeAB/5/8AF/tAAAYAK/0/w/zADAD/8/5AA///1/5AN/z
  'seat +1''s board: mummer': /e/7/wAAAI/3/7/q/w/qAY/1/9/x/l/4/x/8AA/5/7/1AZAG/3AJ/+/s/0/p/8/q
  'seat +1''s board: novice': /wARAO//AA/8ANAc/7ADAIABAHALAfADAIAPAF//ASABADABABAIACAVAKAQAHAM
  'seat +1''s board: pedlar': /v//AGAAAK/xAJAIAF/iATAJ/7/7/+ANAH/8/9/0AK/+AX/2/+/0/9/7AKAQAIAF
  'seat +1''s board: pilgrim': AbAQAI/6/7AAASAQAFAFAFAEAR/8AKAL/2ACAB/6AX/z/6AA/7/x/3ASAWAQ/1AT
  'seat +1''s board: prior': /h/P/xAA/1/1/b/P/6/dAxAM/Z/z/X/i///e/4AJ/c/9As/+/7/zAD/S/e/TAP/h
  'seat +1''s board: scribe': /5ABAA/9AE/7AF/4AA/w/5AE/4AHALAQ/y/8AK/1AH/5AQAH/+/0ALAA///8AAAD
  'seat +1''s board: value >= 1': AAADAFAJ/+/9/9/7//AJAb/2/9AG///7/3ABAAAB///8Ac/6/2/6/+///7/9AP//
  'seat +1''s board: value >= 2': AIAEAIAF/+ABACAG/8AHAY/0AEAEAIAH/5/2/+/6AD//AWAA/5/8/+AHADADAMAC
  'seat +1''s board: value >= 3': AFAFAFAK/6/9AAAE/9AHAU/pAC/8ABAF/8/4/+/6AI//AXAB/+///8ADABAFAFAD
  'seat +1''s board: value >= 4': AIAHAHAL/7/+APALADADAP/rAKAFAGAL/3/7AB/+AJ/+AMAC/6/6ABAIALAJAKAK
  'seat +1''s board: value >= 5': /4/6/6AJ///5AC/9AB/8AU/y/8/3//AB/v/3/+/8/4//AYAC/6/8/+AC///5AG/9
  'seat +1''s board: value >= 6': ADAGAEAJACAGAHAHACAOAN/tALAGAEAA/2AC//AAAG/6AMAE//AA/8AGAJAFAAAH
  'seat +1''s board: value >= 7': ACAB/5/5/2/zAGAA/2AHAF/7ADACALAA/5/6AEABAI//AG/9/+/7AE//ALABAD/9
  'seat +1''s board: value >= 8': /5/6//ABABAB/x/9/6AFAO/y/0AKABAB/7AEAA/+/3/3AB/+/4/1/5/3/5ADAJ/3
  'seat +1''s board: value >= 9': ADAJAIAD/9AJ/+AOAHASAG/zADAIAJACAJAM/zAGAD/5/+AFAC/6//AGACAPAIAK
  'seat +1''s board: watchman': /0/1AAAAAC/5AE/9/6/+AL/z/9/wABAD/9AFADACAB/8AEAE/3AC/3/v/z/zAD/r
  'seat +1''s cards: candle': AtAlAUAQABAGA6AxAWAn/WAFAtARAaAdAOAB/1AMA4AI/g/1/5/6AJAZA0A0/5Av
  'seat +1''s cards: dough': /5/g/zAI/4AA/5/qAD/1AhAE/iAH/0/z/t/6AB/+/sAIAjAB/6ACAC/e/s/vAK/d
  'seat +1''s cards: value >= 1': AQAHAc/5/y/4AX/5ARAeAJAYACALAOAR/9/4AIANAK/7AB/0/9/5AN/9AW///zAQ
  'seat +1''s discard: abbot': /x/5/5/5AL/7/w/uAO/7ANAUAD///0/1/x/3/yAM/4AEAQ/6/3/8AJ/0AB///8/2
  'seat +1''s discard: almoner': ANAm/+AGAH/9AkAbADAZ/6/6AdAFAGANAAAH/5AIAU/2/p//ALAB/6AdAWAMAEAY
  'seat +1''s discard: baker': ANAaAU/8/z/8AVAS///z/9ALAc/3AOAT/+/k/6/3AeAC/vAK/s/9AFAdAeAP/yAP
  'seat +1''s discard: bellringer': /h/5/m/zAIAG/9/+/8/9AMAJ/w/x/l/9/4/s/4/5/3ACAM/0ALAN/6/1/v/5AP/t
  'seat +1''s discard: bishop': ACAJAOAI/1/7ASAJAGAL/7ABAI/+AI/+/3AB/z/7ABAG/0/0/7//AHAEAVAF/9AD
  'seat +1''s discard: cantor': /6AEAC/4AE/6AGABABAD/6/sAEACAJ/6AM/4AAANAMAFAH/6AIAMAGAAAXAJACAB
  'seat +1''s discard: cellarer': Ae/6/uAO/xAB/1AVAMAj/zAG/9ADAJAGAYAa/0/7ANAFAG/+AUACAAALAJAI/+AL
  'seat +1''s discard: chandler': /0/rAF/9/+/8/t/0/u/uAXAJAB/y/5/rAA/oAD/3/u/5AG/4/7AN/6///8/zAG/8
  'seat +1''s discard: cutpurse': /y/s/3/5///z/vAB/w/oAGAG/pAC/x/wAA/3AJ/7ADAMAM/6/yANAJ/4/v/9/7/w
  'seat +1''s discard: fortune-teller': AM/0/3/+ALAN/3/vAMAMAUAB/qAG/t//AIAY/yAKAAAAAFAFAT/0AL/4/s/yAH/y
  'seat +1''s discard: friar': /+AXAAAC/5APApANABAb/u/8AVAAATAaAEAD/8AMAi/1/8/0ACACABAhASAj/tAd
  'seat +1''s discard: gardener': AA/2/w/5ABAE/s/t/4AIAL/5/sAH/y/wAMAK//AI/2AJAJ/2AS/zALAB/6/1AO/s
  'seat +1''s discard: goose': /v/5/+AG/0/7AA/5/9/2AE/s/5/7/8/6/x/6/+/2/+ALAS/6/x/1/4AHAMAI/4AC
  'seat +1''s discard: juggler': //ACAD/5AAALADANAAAG/+ADAX/2AU/+/y/1AA/0AIAFAC/9AB/yALARANAcAHAK
  'seat +1''s discard: minstrel': /k/j/k/8/8/4/c/u/u/fAbAW/h/f/s/o/2AQ/6AE/n/0Ab/9ABAH/9/a/Z/oAL/i
  'seat +1''s discard: mummer': /7AG/7AI/6/2/0/9/sADASAH/3/+AFAH/0/o/9/2/4ANAT/6/oAJ/1/3/5AH/5/+
  'seat +1''s discard: novice': AVAQ/6///7AVAbAJAGAD/2AFANAKAKAiALAc/7ABANAL/q/7Aa/4/4AbAeAS//Af
  'seat +1''s discard: pedlar': /3/0AFAEAH/4AD/3AF/2ABAMAH/6/z/9/1/2AF/8/2AI/+/8AF/4/z//AMAHAG/6
  'seat +1''s discard: pilgrim': AIAKAX/1/6//ANABAM///oAOASAJABAX/y/+AMAMAHAF/0AE/4AK/+AWAHAZ/vAU
  'seat +1''s discard: prior': AG//AY/4//AB/2/7/5/8AY/t/7AI/1/3ASAW/2AG/8AMAOAH/9AB/9/+///7/+/6
  'seat +1''s discard: scribe': /8//ACAC//AIAKATAPAF/uAAALATAJALAD/v/3ALALAI/0/7/9/3AAAJAIAB/v/9
  'seat +1''s discard: value >= 1': /8AA/0/8ABAAAD/9/8/1AR/2/+/+///8AD/2AAAC/7/7ANABAA/////6AB//AJ/+
  'seat +1''s discard: value >= 2': /2/9/z/yAA/8/9/4/9/4AR/3/3/9/7/8/+/1/7AA/5/6AW/+AD/5AA/2/7/1AL/+
  'seat +1''s discard: value >= 3': /4/3/x/2AC/+/+AA/5/8AT/9/5///+/7/4/0/5/9/9ACAUAA///7AB/9/6/+AH/5
  'seat +1''s discard: value >= 4': AB///8/z/6/+AFAK/0AHAG/3AKAPAIAI/+/zAB/8AFAAAHAFAAAC/9AJALAEAGAJ
  'seat +1''s discard: value >= 5': //AJAA/0AA/yAKAH/6ADADADACAHAHAF/6/1/4/9AE/7AL/9/7/+ACAHAFAD/2AH
  'seat +1''s discard: value >= 6': /6ALAC/2/7AFAIAA/5/9AD/5AKAFAEAG///8AEAGAI/4AF//AG/3/4AAAKAL/4AH
  'seat +1''s discard: value >= 7': /5AI/7/3/6/7ADACADAGAIAAABAC/+AFAD/2AG/4AJACAI//ADAC/3AI/+/7AGAF
  'seat +1''s discard: value >= 8': /+AKAUAF/+ANANALACADAC/8AI/0ACAE/+/+AAAGAF//AKAIAH/9/9AJ//AHAGAP
  'seat +1''s discard: value >= 9': /+/2AQAIAGAHAE/3ASAWAUAQ/9AHAEAH/9/7/z/6/8AIAQACACAH/9AD/2AGAHAD
  'seat +1''s discard: watchman': AJAOAW//AEAFAZAA//AC/6AHAJAQAIAOANAUAB/4ADADAAAA//AKAJAQALAR//AC
  'seat +1''s minstrel-effect': /d/Y/d/wAJAC+//R/3/QA4/6/V/i/Q+5/+/1/6/9+zADAwAD/9/0/4/P+y/HAQ/B
  'seat +1''s turn': /O+u/B/7AGAF+X+q/7+6Bt/7+p/T+h+fAC/jAFAK+T/5BRABAD/+AN+y+N+XAT+g
  'seat +1''s watchman-effect': /2AD/4/w/7AF/z/0/0/9AI/9/v/5/t/yALAG/4AF///9AS/1/5AD/0/1/8AF/7//
  'size of my board >= 1': ADACAAAH/9AJAAAGAF/4AMAFAIAAALABABAH/8/9AA/+AS/4AE/3/6AEAGAM//AH
  'size of my board >= 2': AD/7AEAJABAT/+/9AHAIANAO/6ALAEABAGAB/4/8AI/3AQ/3ABAC/9/9AHADAD/+
  'size of my board >= 3': AQAIAQAKABAEAHAKAEAOAK/1ABAEADAGAHAL/7/7AH//AUAAAC/6/9AKAFADAAAD
  'size of my board >= 4': AEAKALAD/+/9ACAH/6AIAPAD//AKAIAIAIARAFADAF/5AO/9AH//AHAAACAI/7AJ
  'size of my board >= 5': ANAE/y///+/0AF/7/1AJAEAM/8ALAF/6AGAGAD/3ABACAOAAAL//AFAEAFAKAIAI
  'size of my deck >= 1': AC/7AL/7/9ACAGAJ/+ACAMALAC///+AN/9/+/8AFAB//AWAD/+/5ABAAAFABANAH
  'size of my deck >= 10': AGAA/+///5ADAIAHAN/4AjAMAEAAACADAHAI/7ABAEACARAB//AD/+AAACAGADAD
  'size of my deck >= 11': AA/+AB/8/2AG/9AK/8/4AZALAH/5/+ADADAD/4AEAG/4AW/1AF///2AF/7ALACAI
  'size of my deck >= 12': //AGAL/9/7ACAOALAH/zAJAQAL/6AKAO/yAB/3/7AB/7AT/2/5/4/5AQASAMADAQ
  'size of my deck >= 13': /y/7AJ/3AAAA/+ACAH/xAdAXAG/4AFAA/w/8/7/1AJ/6AO///1/+/9AKAFAEALAL
  'size of my deck >= 14': /5/4/+AGAH/+/3AGAE/1AMAMAO//AJAN/7/8/6/+ACADAM/3AE/1AD/+AGAIAAAC
  'size of my deck >= 15': /2AAAQAEAH/7ANAQAI/1AVAMAF/6/+AEAF/7///4AEAEAQAFAK/2ACABAGAHAHAD
  'size of my deck >= 16': /u/5AOAD/+APAQALAE/nAE/+AT/zAFAQALAC/2AHAF/4AO//AA/1ADAEASAL//AC
  'size of my deck >= 2': /4/7/7/6/3/+AGAEAE/8AZAM/+ACAB/8ADAHAA/6AHACAO/9/6/5/3ABAFACAJ/8
  'size of my deck >= 3': /+/+AGAA/9//ABAE///0AXAGAF/+ADAC/3AIAEAD//ADAY/8/6AC//AGAHAG/+AG
  'size of my deck >= 4': /0AB/2AB/7/9AGAEAHAFAQAG/9AE//AB/6/+///5AHACAX/+AI/2/+AMAHABAPAG
  'size of my deck >= 5': /+AH/4AD/5AG/9AEACAIAbAMAFAGAHAK/5AA/8AAAA/6AVAEAF///+AAADAMANAK
  'size of my deck >= 6': ADAJACAF/9AKAIACAIAJAVAKACABAHALAAAA/9ABAD/5AOADAGADABAL/+AFAOAE
  'size of my deck >= 7': /5AD/5AF/8AGAJAMAKABAOACAL/6AKADAIAGAC/9/+/5ANAC///+/9ACACAIAJ/9
  'size of my deck >= 8': AG///8ABAEAGAGADAE/4APAMALAE/4AGAEAF/+ADAF//AW/+/7/0/9AMALASAMAN
  'size of my deck >= 9': AEABAAAC/8AA/9AB/7/6AZAN/8/5/9/9/+/9AFACAIAAAaAAAC/0/5///7AGAK/8
  'size of my discard >= 1': AKAHAA/y///8AF/9AKAHAHAVAEAFABAMAG/2/+/6/8AAANABAC/9/6/8AI/6AG//
  'size of my discard >= 10': AEAHAFAA/z/2ACAN/5/2/3AF/0AF/4AK/1/q/4/1/2AMAN/8AC/9/6/5AGAB/5/6
  'size of my discard >= 11': /2/3/0/7AN///5AA/yAFAA/2AGAE///1AJ/1/3AHAF/9ACAB/1AN/4AH///2/7AJ
  'size of my discard >= 12': AM/7/+AEAN/z/0///yABAA/5/7/8AO/3AB/+/2AC/+AH//AL/6/x/6AJ/4/5AJ/+
  'size of my discard >= 13': AS/+///3/zAD/4/4/5/9AE/xAD/9AJ/2/3AAAF/6AFALAKAA/t/6AK/9AKAFAB/9
  'size of my discard >= 14': AK/u/zANAJ/+/4/v/4AFAR/4//AG/0/z/1/5/9AD/rADAD/y/6/9/y/1/+AB/8/1
  'size of my discard >= 15': ///9/8//AA/+///8AA//AFAA/////+///+/8AAAA/+AAACAA/+AAAA/+/+/+AA/8
  'size of my discard >= 2': ABAJAD/5AI//AA/8/9ANAH//AAAM/8AG/5AL/6ADAEAGALAFAHAGAFAIAFAAAE/5
  'size of my discard >= 3': AD/7/9AG/3/8AMAK/+AFAG/tAJAD///8/6AKAIAIAN/4//AFAGAG///9/9AD/9AK
  'size of my discard >= 4': /4AF/1///9/8AD/+///7AP/wAH/4AFAFADAI/3/7AGACAC/9AD/2AAAAAHAEAEAE
  'size of my discard >= 5': /6AM/0AA/+AQAPAMALAM/6/8AF/7AAAK/2/6/0/7AC/1/7AGACAEAJAA/8/+AHAD
  'size of my discard >= 6': /7AMAG/4AI/7ABACAAAOAE/+//ANARASABAJ/4AG//AC/7/8/7/+AEAEAHAOAGAD
  'size of my discard >= 7': AD/3AD///4/2/9/4AI/3AUAL/yAD/7/7/9AF/8AK/4AG///+ANAKABAD/z/8AEAA
  'size of my discard >= 8': /0/3/5/3/5/2AE/3/5AIAM/+/9AO/5AB/5/8AF/9//AL/2AEAJ/2/9AFAQ/8AFAI
  'size of my discard >= 9': /2AL/z/x/9AD/9AN/0AC/4AO/1AP/6/1/3/9AHAEAHAJ/6/2ACAAAEABAE///x/6
  'size of my hand >= 1': AE/4/7AFAEALABAMALADAaALABAAAIAD/+AA/6ACAL/5AS/9AC/3AG/+AMADACAJ
  'size of my hand >= 2': AEAS///8/3/+AVASAFADAMAMARADAGAL/+/7/8/+AK//AG///7ABAGAXAWATADAQ
  'size of my hand >= 3': /xAD/2AFAEAJ/+ADAMACAI/m/6/oAGAJAB/t/6AHACAHAN/6/z/6/8/8AL//ABAC
  'size of seat +1''s board >= 1': /8AEAHAGACAKAGAFAA/3AM/vAK/6AEAE/8/9/9/9AIADAUAC/5ADACAIAFAIAAAN
  'size of seat +1''s board >= 2': ADACADACAD/8/7AGADAEAQAJAE/5/5/7/1/+/2AEAHAAARAD/2AF/+///6AD//AB
  'size of seat +1''s board >= 3': /5AAAE/7/7/3/6/z///8AaAC//ABAB/4/9/9AC/9AGADAU/9/2/5/6/3/+/0AJ/4
  'size of seat +1''s board >= 4': AC/7AAAB/4/0/1/1/z/9AeACAAAC/0/0/6/7/5/5/3/3AY//AA/7AHAA/7/xAH/9
  'size of seat +1''s board >= 5': /1/4//AJAF/6AGACAEAAAT/fAHAA/8/3AH/7/1/2AB/+AR/5/+ABAD/2/xAEAIAE
  'size of seat +1''s deck >= 1': /7/7AAAB/7AGAG///6/+AVADAE/0/////9/5/2/+AEADAQ/3AA/5/3ADABACAKAG
  'size of seat +1''s deck >= 10': ///+AFAD/8ADADAO/6/8ANALAOALAAAEAAAF/5/8//ABANAF/+/7/6ABAMAN/+AP
  'size of seat +1''s deck >= 11': ///5/6AAACAMAFAEACAHAcAMAF/1AH///6AF/+/7AB/7Aa/0AD/2/2AJACAAAM/8
  'size of seat +1''s deck >= 12': /6/zACAMAGABAHAD//AEASAS/6AE/5AD/9/7AD/2AG/+AU/2/+/7/8/6AF/6ABAH
  'size of seat +1''s deck >= 13': AI/1AEAC//AHACAMAF//AaANAMAD//AF/7AB/7/6ABAIAN/4/+/7AIAIADAJABAP
  'size of seat +1''s deck >= 14': /+/vAE/+AEALAHAHAE/3ARAIAG/xAG///+/6/3ADAG/8AQ/+/8/yAGAGAJ/9AEAB
  'size of seat +1''s deck >= 15': AB/w/2AD/4AFAHAD/9/zAYAK/9/6/zAE/y/8ACAG/zAKAT/z/3//AH/5AE/7ACAF
  'size of seat +1''s deck >= 16': AA/r/nAAAFAG///4AD/wAYAE/y/5AA/+/+/1AHAC///5AHAFAAAA/5///1/0ABAG
  'size of seat +1''s deck >= 2': /1AD/9AF/2/9AA/9ACACAYANAB/7AB///8AG/8/5AKAFAb/3AG/2AEACAEAGAJAB
  'size of seat +1''s deck >= 3': //AEAJ//ADAEABAK//ADAcACAJAC/+AA/4/7/9/3//AAAV/3/4///9AIADANAKAD
  'size of seat +1''s deck >= 4': /9/4AIAH//AEAAAEAB//AgAJAE/3AHAIAD/9AF/4AG/4AXAA/7/+/5AH/+AMAN/8
  'size of seat +1''s deck >= 5': /6ABAGAI/7ADABAE/8/0AY//AB/8AEABACAD/4/2AE/8AdAD/8/4AF/+ABAJAHAD
  'size of seat +1''s deck >= 6': /xAHAJAIAF/8AE/7AA/8AaANAE/+/4AH/1AE/2AEAJ/6AQAE/8ADAGAH/5AAAIAD
  'size of seat +1''s deck >= 7': ABAJAEAJ/3AAAJAI/+ACALANAKABAM///9AEAFADACAFAR/3ABAD/4AJAH//ALAM
  'size of seat +1''s deck >= 8': AF/5/8//AFAOAIAD/7/9AQANAJAJADAJ/3AA/5/4AD/7ANAAAAAB/+AI//ADAHAJ
  'size of seat +1''s deck >= 9': AI/9/+AG/2AJAJ/////9AP/////3ADADAGACAG/8/7ACARAB/3AC/5AM/9AGAIAK
  'size of seat +1''s discard >= 1': /w/8/8AG/8AI/7AD/y/4AY/3/9/0AEAF/7/8/8/7AA/6ARACAB/7ADAE/+/9AJ/6
  'size of seat +1''s discard >= 10': ALAMAKAL/0AC/5ABARAQ/6AEABAGAEAI/+/7/5/9AEAH/zAAAU/7/zABAB/6ACAA
  'size of seat +1''s discard >= 11': AA/9AGAB/xAGAPAEAOAPAFAP/+AUAVAUAB//AHAF/7/8AE/5AB/2AK//ATAK/5AR
  'size of seat +1''s discard >= 12': AKAEAD/9/3AJAJ/8AAAOADAPAE/0/x/z/1AEAF/xABALAK/0ANAGAO/x/yAB/3//
  'size of seat +1''s discard >= 13': /z/zAAAGAEADAOAIAGAE//ACAN/7/8AJ/3AN/4AIAI/z/0ADABAAABAHADAMAQAN
  'size of seat +1''s discard >= 14': /+AGAD//AAABAIAIABAE/4AAAIACAHAGABABAAAAAGAA/7AAABAAAAAGAIAI//AI
  'size of seat +1''s discard >= 2': /+/8AA/6/+AMADABAC/3AS/0AF//AM/9AH/9/6ACAO/9ABAAAC///2AAAG/+AG/9
  'size of seat +1''s discard >= 3': AHAH/z/8AI/2/zAA/4/3AQAN/zAH///7/6AA/7AK/5/6AVADAA///7/3/w/9AC/z
  'size of seat +1''s discard >= 4': AF/5AGABAD/8ABAE/9/3AW/+AKAG/z/+/7/8/7AKAB/1ANAA/x/2ADAJ/z/6AL/0
  'size of seat +1''s discard >= 5': /9//AJAAAEAKAE/2/5/3APAD/4/6//AD/5//AA/6AHAKAG/3/8/2AKAFAGAA///0
  'size of seat +1''s discard >= 6': /4ABALAB/0/4/6/5/8ADAMADAIAE/8/9AM/z/9/4AOAGAG/5AE/6/9ADAJ/5ALAI
  'size of seat +1''s discard >= 7': AJAKAE/4AB/3AG/4/7/8ADAKALAD/8AFAD/vAHAH/6/6AC/9AF/+AKAM/3AJ/zAK
  'size of seat +1''s discard >= 8': AGAFAFAI/1/y/zAF/7AHAT/2AG/vAF/5AO/7AA/9/xAKAGAO/z/6/9AE/9/zAD/4
  'size of seat +1''s discard >= 9': /1AEAI/2ACAC/8/6AFAM/1/7AP/7ACAQ/1/2/+/5/+AAAJ/0AI/+AE///5AA//AT
  'size of seat +1''s hand >= 1': AA/5ABAE/7ADAFAEAJAEAaADACACAF//AAAB///6AF/3ASAB///+/7AJAC/+AJ//
  'size of seat +1''s hand >= 2': AFABAG/+AEAD/7AGAF/+ATAKAGAAAAAI///+/2/+AD/6AR/2AEAC/+/9AFAAAG/+
  'size of seat +1''s hand >= 3': AXAgAXAC/6AJApAgAWAT/zAJAaAUAcArADAJAC/3Al/8/p/6AGACAEAlAfAo/4Af
  'turn >= 1': AD//AE///6AJAC//AAACASAHAFAB/+/9/2AF///9///6AMAC/4/6//ALAFALAC/9
  'turn >= 10': AF/+/2///+AB//AH/3/6AL/5/5/8/3AHAAAFAF/4AAAIASAAAG//AIAA/9/4/7AG
  'turn >= 11': /2/5/0/+AJ/3/1/+/9ACAXAK/6AE/7AGAG/yAC/5/2/1APAF/8ACAG/4/4/+//AE
  'turn >= 12': /8AA/7/6AIAEAFAF/6/7AR/qAK/5/3AAADAJADABAH/0AH/+//AF/9AGAH/+AKAD
  'turn >= 13': /4/5/yABAJ/zAA/+/z/vAI/m/4/2/9/8/6/6AD/4ADAGAS/7AA/2/4/z/5AHACAF
  'turn >= 14': /6//AA/6AA/9AH/2ADACAD/9AD/8/6/+/+AE/6AK//AJAC/5/1ACAA/6AA/2AJ/4
  'turn >= 15': ADAE//AB/+/1AAAH/9/5AF/2AAANAI/+/y/2///7/6/7AJAB/5/z/7AL/3AF///+
  'turn >= 16': /8//AA/9/+///2/+AM/7AK/6AIAKADAG/3AA/zAD/6/5ASAGAD/3/9/+//AFAL/3
  'turn >= 2': AFAF/+/8/4AHAKAD/8/8AW/yALAJADAMAF/7AEAEAAADANAF/1AC/9AGAJAJAMAH
  'turn >= 20': AI/7AFAE/+AE/3AJ/2ASAF/4/5/9/4/3/2/6/3/5/8/6/8/7/9AAAL/3AI/1AE/1
  'turn >= 24': /9AH/wAL/zAN/7/5AHAIATABADABAF/6AJ/5/9AE/0/yAL//ACAN/zABAFAJALAD
  'turn >= 28': AJ/u/2/4AB/7AK/w/5AIAQAK/8AI/tAI/u/z/+/5ACADAQ/+ABAAAL/w/9/6/0/0
  'turn >= 3': AKAGAEAG//AEANAA/+AAAW/+ADAI//AC/3AJAB/6/8AGAS/3///9AGAAAI/9AIAI
  'turn >= 32': AH/+AD/+///y/+ADASACAI/z/5ACAFAJAAACAO/yANAGAF/6/xAC/8/6AGAM/+/6
  'turn >= 4': ARAKAEAO/5ABAEAFAPAMAR/+ANAIALAG/6AF/6/5AI/9AK/3ABABACAEAMAFAGAN
  'turn >= 40': /5AP/4/2AL/4ABAG//AIAJAD/7AJ/7/9/1AB/0AL//ANAJ///1AEAN/7ABAC/7AG
  'turn >= 48': /////9//AA/+////ABAAACAA//AB/////+/7AAAA/9AAACAA/9AAAA/+AAAAAB//
  'turn >= 5': APAFAJAI/+//AFAK/8ARAJAFAGAGAIALABAF/8/8AF/2ARAD/9/2ACAC/8/9/7AH
  'turn >= 56': /+//AAAAAAAA////AAABACAA////////AA/+AAAA/9AAABAA//AAAA//////AA//
  'turn >= 6': AGAO/4AG/+AAAEAI/2AQAJ///8ADAJAH/+AB/3ACAKAGAT/9AD/4/+AG/+ALALAE
  'turn >= 64': /+/9/9AAAA///+/+////AEAA/9///8/8AA/+AAAA/8AAADAA//AAAA/9/9/9AB/9
  'turn >= 7': AF/9AA/4/4ADAA/8//APAN/6/7AC/3AE/8/+/+AE/0/+AYAHAB/2/+AFABAF/9/7
  'turn >= 8': AEAJ/4AD/+AAAEAD/0ACAKAA/4AG/+/4ADACAH/6/8/8AK/9AL/4AA//AE/9AAAH
  'turn >= 9': /6AFABAAAD/+/+/9AAAJAW/9AE/9/9ABAC/7//AB/3/5AGAI/6/4ADADAGAKAN/6
  'value in slot 1 of my board >= 1': AE/+AGADAEAFAJAFAG/+AIANAF/7AFAG/8AB/+/6AB/4ALAD/5////AH//AMAAAL
  'value in slot 1 of my board >= 2': AB/+/2/1AH///y/9AC/8AWAR//AA/7/7/2AG/4AB/y/+Ab///8/3AA/4/4/+AL/7
  'value in slot 1 of my board >= 3': AZAJ/+AC///3ATAP/0AI/8AfAYAEAYAQ/x/9///9ATAGAF/2/1AF/3AOAPAZ/3AP
  'value in slot 1 of my board >= 4': /3/1/3/0AD///7/1/q/6AQAGAF/n/1/7/1AIAB///5AAAN/+AGAHAA/8/7/1AI/9
  'value in slot 1 of my board >= 5': /2/+/2/2AEAA/2AF/6AKAHAS/5/8ADADAHAZAKAF/+/3AWAJ///7/1AA/1AD/9/1
  'value in slot 1 of my board >= 6': /xAJ/+AI/3AFAKAZ///9AC/qAT/+AHAU/s/+AL/zAS/1AK/z/z/2/3AUAPAb/0AL
  'value in slot 1 of my board >= 7': /wAQAPABAHAMARAJAJ/xAP/qAW/zATABAKAL/9AHAJAPAEAI/0/3AKATAOAJ/xAV
  'value in slot 1 of my board >= 8': /t/z/kAK/+/v/8AIAA/uAQ/o/r/3AB/8AH/w/8/1/4/6AH//AEAJAOAA/wAHAO/3
  'value in slot 1 of my board >= 9': /7/t/9AKAP/1AD///wAA///1AC/4/u/0/y/6AM/7//AO//AMAAAB/y/+AFAHAE/8
  'value in slot 1 of seat +1''s board >= 1': AKAHAIAJ//AKAPAF//AFAQ/1AI/9ALAGAAAC/6/8AK/+AL/2/9/3/9AQAIAEACAP
  'value in slot 1 of seat +1''s board >= 2': /1/+ASAH/6ANAPAK/+/8AF/aARAAAFAL/8AH/7AAAL/4AA/4/+/9/9ARAIAH/8AH
  'value in slot 1 of seat +1''s board >= 3': /r/uAGAM/9AI/x/6///tAR/l/2/2/y/1/zAF//AA/3/+AY/8AEAFAFAB/6/9AI/2
  'value in slot 1 of seat +1''s board >= 4': ALAGAB/2//AHAQANAPAN///vAKAQAUAP/6/zADAFAIAE/0AJ/6/7AIAZAQAX/0AP
  'value in slot 1 of seat +1''s board >= 5': /9/6/w/4AI/9AQATAH/3///3AVAKAMAJ///7AKAHAMAF/zAD/y/3AFAEAAAL/9AG
  'value in slot 1 of seat +1''s board >= 6': AB/2///uAB/+/xAJADAH/6AX/0/wABAI/5AC/3/7/3/1AOAJ//AG/yAD/z/yAC/2
  'value in slot 1 of seat +1''s board >= 7': AF/0/r////AK/6/v/z/8AOAg/u/2AFAC/1/9/2AH/7/6AN/xAA/8AE/s/6/9ABAA
  'value in slot 1 of seat +1''s board >= 8': AHAA/4AGAFAJAHAGAPAOAFAjAJAJ/8/1/1/5AK/7/1ANAB/3/+/y/1AFAHAFAKAO
  'value in slot 1 of seat +1''s board >= 9': /5/8/4/z/3/5ADALAJ/9ABAWABAA/9/7/+AJ/w/z/5AOAG/5AP/3AN/+/7AEAB/3
  'value in slot 2 of my board >= 1': AJADALAM/7AH/7AHAEAFALADAFALAGAAADAH/7ABAD/9AO/2AD/4/9/8AGADAKAE
  'value in slot 2 of my board >= 2': AF/3AF/8//AR/w/wAEABATAO/y/9/3/4//AFAC/8AA/9AQAFAHAA/7/w/y/8AW/1
  'value in slot 2 of my board >= 3': ALAG/5/9/4AE/9AA/7ARAQAT/7/8AEAHAFAH///7AF/7AW/2/8AFABAE//AAAG/7
  'value in slot 2 of my board >= 4': AM/9/t/4/+AI/1/7/6AAAgAX/t/5/4/uAEAO/6/5/t/+AcAC/y//AC/2/z/2AV/0
  'value in slot 2 of my board >= 5': /7AEAD/xAFAC/2/z/6/3AbAVAE/7AG/1/8AT/4AAAFAJARAA/5/3/5AA/6/y/8AG
  'value in slot 2 of my board >= 6': /yARAW/+/7ADAaAQ/8/9AG//ASAKAXAH/zATALACAPAF/zAL/2/6ACAIAKAG/0AQ
  'value in slot 2 of my board >= 7': AO/7AEAQACANAL/9/3APAFAUAIAIAL/7/+/6AG/4AI/+APAC/1AHAN/5AN/9ACAF
  'value in slot 2 of my board >= 8': APAPACAGAEAG/7ADAPAL/5/4/8AS/+AIAHAL/4///5AB/8ABAC/0ACALAGAB/3AA
  'value in slot 2 of my board >= 9': /7AKAAAD/6AF/1/6AAADAGAOABAC/9/8AF/2AOAHAJAHASAEAB/2AKAN/6/4/vAK
  'value in slot 2 of seat +1''s board >= 1': AB/6AA/+/9ACADAAAAADAY/9AF/2ACAH/y/5AEABAG//ASAD/8///5AKAEAHAHAK
  'value in slot 2 of seat +1''s board >= 2': ALAPAHALAE/5AQATACALAB/5AWALASAI/8/6AD/7AW/3AD/3/0/3/4AMAMAPABAI
  'value in slot 2 of seat +1''s board >= 3': AA/7AHAG/+AD/9AJAAADAZAA//ADABAD/6AC/9/8AE/3AX//AA/7/3AK/7AAAD/4
  'value in slot 2 of seat +1''s board >= 4': AaAOATAD/5/6ApAhAPAR/5/mAXAQAZAbAHAAAC/3AYAF/7/9/+AD/1AdAgAZAAAi
  'value in slot 2 of seat +1''s board >= 5': /y/7AQ/9/7AC//AM/6/9AX/iAP/4/9AJ/8/w/+ABAGAIAF/1/+AF/8ADADAC/6AG
  'value in slot 2 of seat +1''s board >= 6': /0/pAAAAAIAO/l/1/3/tAUAA/1/6/n/+/0/4/+AG/u/5Ae/3/8/yAJ/3/t/4AL/u
  'value in slot 2 of seat +1''s board >= 7': /8/vAAAA/8AC/8ADAA/9ANAC/z/4AAAB/6///y/0AF/zAL/1/8/2AK/5/yAHAEAG
  'value in slot 2 of seat +1''s board >= 8': AAACAEAG/9/8/4AC/0/7/5ADAF/wAGAH/2ANAK/0AIAE/8/9AGAD///2/7/4AL/+
  'value in slot 2 of seat +1''s board >= 9': /6/8/9AE/zAH/5/0AKAQAI/8/1/z/0/+/zAQAC/5AAALAKAKAGAC/1AQAH/0/7AN
  'value in slot 3 of my board >= 1': AOAMAIAD/8ADAHAGAMAOAM/2/8AGALALAIAE/5ACABAFAM/6AA/6ABAHALALANAE
  'value in slot 3 of my board >= 2': AIALAHAP/8AMAIAHALANAMAE/7AD/6AIAJAJ/3/+AIAEAR/8AGAB/2/9ABAKAOAB
  'value in slot 3 of my board >= 3': ACAJAGAGACAE/7/9/9ABAU/2//AK/+/9/+AD/7AG/5ABAO/+/9/8/6ACAAAHAE/8
  'value in slot 3 of my board >= 4': AJ/+AB/3/4/0AB/8/9/yAN/2AG/3/9/+/1///8/+/6/1AL/4/3/9/3/5AC/3AOAC
  'value in slot 3 of my board >= 5': AG/9AC/3AHAE/4/8/7/+AWAFAGAK/5/4ANAQAF/9/6/7ARAF///+AHACAAAIALAB
  'value in slot 3 of my board >= 6': AFAR///+/7ABAHAL/9AVAIAHANANALAG/8AGAKAAAPAC///9AJAGAGAIAGAG//AS
  'value in slot 3 of my board >= 7': /sACAIANAGAD/4///4/5AT/8/zAA/6///8AQAJAAAA/1AX/+AEAI/9/+AC/4AJ/3
  'value in slot 3 of my board >= 8': AGAHAO/+ABAAARADANAK/7/2ALAFAOAMAHAD/7AAAEAKAL/+/z/yAN/+AXAWAEAO
  'value in slot 3 of my board >= 9': ACAKAEAS/3AOAMAM/7/5/u/w//ANAVAI///2///9AB/6AJ/8AAAC/1ALAeAY/2AF
  'value in slot 3 of seat +1''s board >= 1': ADAAABACAC/6AD/3AH/7AVAL/5AG/9/5/7/2/9/7/9AGAVAB/9/3/2/9/9AC/+/5
  'value in slot 3 of seat +1''s board >= 2': AOAM//AF/7/5/8/3/7AJAc//AB/8AC/8/z/+/5AC/8ABAT/4/5AA/+AC/4AC/+/5
  'value in slot 3 of seat +1''s board >= 3': AIANAIAN/7/5ANAH/6ALAUAFAJANAIAK/8/4AFAFACADAPAH/7//AA/+AD/8AJAA
  'value in slot 3 of seat +1''s board >= 4': AKAeAWAA/9ALAJAXAPAMAEAIAJAPALALAEAN/9/9AW/6///5/6///9AQAaAP/8AO
  'value in slot 3 of seat +1''s board >= 5': ABAB/9AAAC/8/+AAAF/9AL/w/9AJ//ABAG/8/2AKAN//AJAHAF/6/6/8AIAPAGAD
  'value in slot 3 of seat +1''s board >= 6': /p/r/9AFAH/9/z/w/2/2Al///wAD/m/rABAEAH/9/y/3AU/7//AGAF/x/r/2AI/6
  'value in slot 3 of seat +1''s board >= 7': /yALAFAH/0AEAAAK/3AFAOAC/+ABAHANAEAK/4AMAPADAOAE/6AB/zADAKAKABAN
  'value in slot 3 of seat +1''s board >= 8': /s/6/6/6/1/v/5AD/z/sAa/6/x/9///u/5/7AM/4/6/8AHAKAHAA/3/1/q/1AQ/z
  'value in slot 3 of seat +1''s board >= 9': AG/z/uAHAFAE/u/7AGAAATAJ/3/x/vAE/7/5AH/2/0AFAIAE/5ABADAB/u/wAIAD
  'value in slot 4 of my board >= 1': AKAUABAG/1ABAHAKAEAWAM/9ANAJAIAEAJAI/3/2AO/2AOAE/7AAAFAAADAHAIAD
  'value in slot 4 of my board >= 2': AIAF/4AFAEAEAAAA/9ANAR/6//ADAM//AHAN/+ADAJAGAU/2///2AAAHAIAJANAH
  'value in slot 4 of my board >= 3': AGAJ/9AEAG/8/+/9AA/4AT/9/6AF/7AJADAEAB/5ABAAAU/6AC/7/2AH/7ABALAF
  'value in slot 4 of my board >= 4': AEAAAJ/8AH/7/7/+/+/6AU/4/5/7/0AAADASAEAE/0ACAY/2/3ACAD/9/8/1////
  'value in slot 4 of my board >= 5': AC/3/9AGAH/7/2/6/9/8Ac/+/+/2/7/9/zADAA/4/u/6AQAI/5/0/4/v/+/4/+/1
  'value in slot 4 of my board >= 6': AWALAB/+AI/8AAAFAB/7AQ/3AGAEALANAHAR/1AA/+/7/+/4/6AD/3ALAKABALAL
  'value in slot 4 of my board >= 7': /3/8/9/7/0AD/4/pAIAGAaALAC/x/w/3/7AJAH/+/wAHAGAA/5/+/7/q/r/0/9/x
  'value in slot 4 of my board >= 8': /8AXAKAF/6AGAjAdAJAN/4/4ASAFAZAkAIAZ///zAV/0/0AJ/+ABAHAYAlAc/3Af
  'value in slot 4 of my board >= 9': //AFAK/5AP/9AKARAGAS/t/+AS/9ANAS/7/+ADADABAGAFADAF/+/9AIAOAa/4AA
  'value in slot 4 of seat +1''s board >= 1': AG//ACAIAI/y/4/w/5//Ae/6/4AH/x/xAH/8/1AD/2/7AQ/3AEAAAA/4/w/zAA/y
  'value in slot 4 of seat +1''s board >= 2': AEAL/8AA///yAEAG/5AEAZAG/6/+AG/7AG/1ABAE/4AEAK/5/7/6/4/9AJ/4///8
  'value in slot 4 of seat +1''s board >= 3': ACANAIAJAF/3AH/+/8AQAX/7ACAKABAHAAAD///4/6/5ARAFAF/0AI/7/7AF/6/7
  'value in slot 4 of seat +1''s board >= 4': AKAM/3/9/7/4AXAH/2AQ/7AKARARAOAG/9ABAGABAW/+AG/2/7/0/+ALALAN/7AT
  'value in slot 4 of seat +1''s board >= 5': AGAY/6AJ/+/+ANAS/+AGAAACADACAMAE/4AJ///+ARAFABAGAH/zAAANAOAJAFAB
  'value in slot 4 of seat +1''s board >= 6': ///s/6/3AF/z/u/v/7/xAgAD/z/2/z/u/yAA/+AJ/4AGAU/3AD/7/9/x/m/zAJ/t
  'value in slot 4 of seat +1''s board >= 7': AJAEAM/+/6AAAcALAAAJ/6/xAYAKANARACADAF/3AYAC/xAL/7ADAHAOASAY/1AQ
  'value in slot 4 of seat +1''s board >= 8': /1/3/nAI/5/2/k/r/5/mAgAQ/m/1/y/WAG/8AK/1/kABAlAGAFAIAN/s/a/iAG/r
  'value in slot 4 of seat +1''s board >= 9': AJ/u/9/4ABAO/z/2/4/3AKADAEAK/x/7AOANAM/1/2/4/9AAAO/8/7/m/3/8AP/y
  'value in slot 5 of my board >= 1': ANAE/5/5/7AAABAF//AKAPAGAB/8AHACAAAFAE/7AB/8AJAAAM/1AFALAIANAQ//
  'value in slot 5 of my board >= 2': AIAG/3/9/4/0/8AKAAAPAIACAMALAMAC/6/5/5AIAC/9AT/6///+ADAIAF/8AEAD
  'value in slot 5 of my board >= 3': ALAF/6/5AH/1ABAHADATADALACAEAAAMAK/4/3AEAC/8AK/7AAAD/3/9AKALABAB
  'value in slot 5 of my board >= 4': //AAANAD/4AI/5AAAHAAAHAKAA/7/+/6//AG/7//AA/5/+AGAM/5AE/6/5ABAJAJ
  'value in slot 5 of my board >= 5': AOAE/6ACAH///3AC/7/2AaAG/w/2AB/4AN/8/8/2/0AAAL/+AL/6/+/7/9ABAI/3
  'value in slot 5 of my board >= 6': AUAC/0/7/2/3AJ//AEALAIAV/6AH/5AJAFAA/4AA/3AGAEABAC/1AJAAAE/2/4AE
  'value in slot 5 of my board >= 7': /0/x/gAA/1/w/v/t/9ABAeAP/l/s/h/fAJAKACAG/Y/6AS/3/2AJAF/g/i/aAO/s
  'value in slot 5 of my board >= 8': AYAXAJAC/3AEAVANAGAP/x/9AcAVAaARADAS/9ABAY/4/w/2AP/+/5AMAQARADAG
  'value in slot 5 of my board >= 9': /g/4///5AGAO/2/7/3/+AQ/x/0AK/v/2AJAMACAD/0/6AHAFAOAHAC/w/r/4AGAE
  'value in slot 5 of seat +1''s board >= 1': AFAI/9AI///5AD/4///7Aa/q//AJAF/2ADACADAF/5/5AXAJAJAGAC/1/9/3AGAC
  'value in slot 5 of seat +1''s board >= 2': /1AA/6ACAC/2/8/x/1AEAV/r/zAC/0AAAA/3/1/9ABAGAQ/+AC/9AD/9/0/2//AB
  'value in slot 5 of seat +1''s board >= 3': ABADAHAB/9/1AB/4/u/8AT/s/8/7/0/vAA/tAAAD/3ADAIAC/4AEAH/v/9/xAB/w
  'value in slot 5 of seat +1''s board >= 4': AG/5AA/1/2/4AB/7/3AFAG/y/3/7AC///3/rAHAIAG/9ASAG/xAFAC/2////AK/7
  'value in slot 5 of seat +1''s board >= 5': AM/6/9/+//AAAL/7////AH/lAB/2AI/2/1/3AH/6AH/8AO/4/+//AH/8AIAG/6//
  'value in slot 5 of seat +1''s board >= 6': AGABACAN/2AEAD/0/1AOAI/o/5///1AC/6ACAH/4/7AIAU//AD/9/8/8/1///4AC
  'value in slot 5 of seat +1''s board >= 7': AVAZAP/8/8AAASAYAIAS/5/aATAXAaAJAC/rAKAFAf/2/0AD/2/8//AbAcAZ/7AR
  'value in slot 5 of seat +1''s board >= 8': /x/p///6AEAK/7/2/w/+AW/t/w/4/0/2/7/+AHAH/z/2AK/2AG/4/8///6/8AF/8
  'value in slot 5 of seat +1''s board >= 9': /8/8AOAP/4/wAH/7/u/3/0/s/6/8/+AHAN/v/+AFAF/z/8/+/6/6ALABAPAO/2AP
