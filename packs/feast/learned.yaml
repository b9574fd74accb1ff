# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: 'fb16c92e2e08c00f'
seed: 0
rounds: 40
games: 6451
distance: 2
score: 0
checksum: 64328434
weights:
  '(chance)': 94+J+k/nBK+O9D9r+g+WBwCk+B998u8Q/I9VB5Ae9IBnBdAj+eCkAv8w8f8dAp9u
  '(gain)': AW/CBr/cAQAW+ABQCnCjC5C1B4B3C7/H9nBiB+/3A8+6Cr/V+r+mBVAgCFBfACAo
  '(hint)': 1bAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /5AE///4AV//AJ/9/5///8AA/9/7AF/0AAAD/3/+/5AQAa/7/5/8AK/8/6AAAQAJ
  'I am player 1': AD/0/5/3AQ/lAOAC/p/vAE/5/j/5AK/k/uAG/4AA/vANAK/8/0/4ANAJ/5AMAQAL
  'I am player 2': /8AR/9ANANAO/x/9AJAa/1ACAtAYAAAdAT/8/4//AKARAG/3AN/2AJ/vAFAC/9/y
  'always': ACAC/5/3AO/8AFAJ/////6/+AB/5/4/6ADAIAC/3/3AVAW/6/5ABAMAA/6ADAQAM
  'any discard: abbot': /8/2/1AEAfAC/v/vAI/6/4/9AH///e/7/z/1AJ/+/+AZAYAG/0AJAQ///n/qAB/0
  'any discard: almoner': AM/uAH/1ADAH/vAA/zAO/z/3//ACAIAEAJ/0AC/0AAAJAF/0AW/4ARAH/u/2AG/8
  'any discard: baker': /4/8/6AIAJAE//AKAkAOAD/+AFANATAH/9/1AE/3AJAIABAD/8ABAFAJ/4//AFAR
  'any discard: bellringer': /yAE/+AEAB/8AHAC/3/z/yAAABAMAFABAEAH/5AI/j/7/y/2AGAJADABACAKAH/9
  'any discard: bishop': AfAbAE/3AFAGAJAC/u/8AG/1AK/sAWACAE/7/6/1AZAG/9ABAA/8ADAMAD/7/8AJ
  'any discard: cantor': AIADAG/4/8AFAK/9/4AJ/9AM/+/jABAK/y/9AD/zAFAIAE/1/zAEAP/+/zAF/6AE
  'any discard: cellarer': /3AL/6/2/+/8AFAA////AK/0AQALADAH/7AI/2AKADABAJ/2/1/8ABAJANAE/9AL
  'any discard: chandler': /8/qAGACAKAZAF/7AOACAMAMAIAQAfAVAF/8/1/5AEALAJABAGAJABAD/4AGAIAK
  'any discard: cutpurse': /x/8/1/9AR/xAHAF/0ACABAA/zAC/z/0/+AEAJ/0AIANAIAB/v//AD/xAD/9AKAF
  'any discard: fortune-teller': AIAG/9/zAI/8AP///vAIAMALACAIAU/p///9/+ALAB/9///3/8/0/6/yAAAMAHAJ
  'any discard: friar': /l/w/0/0/1/oAIAG/9/8AE/7/7/y/f/2ACALAFAA/q/+/3/z/rAC/yAI/7AAAB/6
  'any discard: gardener': AGAAAH/3ACAN/wAA/1AFAC/9/8/tAP/7/5/z/2AC/vAR/6/+/6AGAP/r/q/qAM//
  'any discard: goose': AbADAFAB/5/1AEAD/q/tAGAIAO/m+/AJADAB/6/3/2AE/zAH/m/9ABAIAGAA/0AA
  'any discard: juggler': /v/8/3/8AE/6AAAE/6AL/3AB/4/7/f/y//AA//AB/8AOAF/9/rAHAEAFAF/+ADAC
  'any discard: minstrel': /xAN/5/4AOAM/2ADALAFAGAH/9AV/0ADANACAD/3/6AF/5/5AQ/8AAAQ/3/5AG/z
  'any discard: mummer': AA/4/+/3/+/4AI/7/8AC/1/1AE/y/6/wAQAH/2AA////AE/7/+AKAAAA/5AHANAJ
  'any discard: novice': /5/s/6/0ALAPAHADAAAFAE///3/+AHAIAH/7/2/4/aAFAKAA/vAI/5/+AA/9/7/3
  'any discard: pedlar': AB/7/0/4AC/2/1/8/wAG/0AH/1AG/uADAJ/+/+AHAAAK/1/2AL/3AMAQAJAIAE/+
  'any discard: pilgrim': AE/s/7/5AB/lAFAN///z/9AH/z/q/nAJ/4AB/y/1//AJAC/6AF/6AL/x/zAFAC/+
  'any discard: prior': /8/5/5AGAJAEAKADAN/5/yAGAF/+ANAL/5AG/+/3AA/9/9AGAO/8AF//ACALABAB
  'any discard: scribe': /+AC/4/9AQAI///2/1/2/0/9AI/8ACAI/6/5ACAA/oAEAC/4AC/1///4/+AIAC/1
  'any discard: value >= 1': AD/+/+/zAKABABAE/3/9/6/6ABAF/6AC/7///+/+/+AKAG/8/wABAJ/6/6AAAJAE
  'any discard: value >= 2': AEAI/7/1AOADAAAA///9/7/6AEARAIAF/7AA/6/7ABAOAH/7/3/9ANAAAB//ANAC
  'any discard: value >= 3': AD/+/7/5AHAHACAE//AB/6/9/9AK/2AD/6AA/6/7//AGAD/9/3AAAI/9/9//AIAC
  'any discard: value >= 4': AJ/9/+/7APAC/9///2AC/8/8ABAFAMAG/8AB/6/9AAANAJ/7/5/+AN/9/+AAAOAA
  'any discard: value >= 5': AO/0//AAAJ/9ADAA/6/9/9AAAAAC/8AC/+AA/8//ABAMAE/7//ACAIAD/+ADAJAE
  'any discard: value >= 6': AF/5/7/3AKAH///8/qAA///7AEAEAK/9/7/+///8AAAPAE/9AA/7AJ/+AEAAAMAD
  'any discard: value >= 7': AIALAA//ALAWAG/9/z/8/7/7AC//ARAB/4AFAAACABAMAI/7AD/6AJAFAHAGAHAH
  'any discard: value >= 8': AG/+ABAFANAKAAAG/4AB/2/5/+/0/0///5/7/3/6ALAFAFAB/2/8/+AF/8AHAHAA
  'any discard: value >= 9': AKALACAAATAC/3AB/0AIAH/+AH/x/6AA/5AB//ABACAXACAD/0//AQ/+/5/8AJ/2
  'any discard: watchman': AAACAHAGAE/5AJAE/3/w///5AQ/7/9AG/6/9AAAH/yACAIAK/p/9ABAD/8ACALAL
  'lead in distance <= -1': /w/eAJ/zA4/V/h/a/r/IAB/3/Z/W/F/p/h/n/7/5/ZA0A4AB/fAKAl/z/r/fAx/X
  'lead in distance <= -2': /i/a/5/vA7/Q/i/V/w/i/5AD/Z+9+9/5/z/c/7/1/aA7BCAL/UAQAp/7/o/bAX/m
  'lead in distance <= -3': /q/h/9/wA7/u/L/Y/t/kAG/4/a/W+//3/y/KAOAG/pA5A/AF/hABAoAD/i/OAm/O
  'lead in distance <= -4': /h/v/8AEAz/e/S/M/m/qAK/4/h/g+3AG/t/U/5/1/zA5BJ///m/7Ah/n/T/TAY/S
  'lead in distance <= -5': /a/jAEAFAx/k/N/HAA/s/9AO/y/i/V/c/t/JAF/8/mA8Au/8/+/4AQ/c/Y/HAg/Q
  'lead in distance <= -6': /q/wAE/yAp/o/C/U/2AAAFAO/3/l/s/ZAB/O/y/7/mAkAz/x/y/yAd/Q/Z+3AS/Y
  'lead in distance >= 1': AeAu/8AL/UAZAiApADAk/9/0AxAeAtAbAWAm/+ABAf/t/U/7Ab/1/rAGAdAi/fAo
  'lead in distance >= 2': AgAw/6AU/UArAmAoACAaAC/1AkArArAfAgAhAC/1As/m/N/0Ah/0/eAJAgA1/aAk
  'lead in distance >= 3': AeAtAHAI/fAbAnA2ANAbACAIA3AmA5AaATAo/4/5Ac/w/h/2Ab/7/1AWArAu/gA3
  'lead in distance >= 4': ADAuAK/9/lAKAoAaAXAm/w/zAuAhA6AmAgAm/+/yAr/m/t/7AkAA/tAJAnAq/7Aa
  'lead in distance >= 5': AHAs/5/4/rAZALAh/8Ag/0ALAZApArAHAOAZAIAEAt/9/r/zAW/+AAAMAXAU/wAN
  'lead in distance >= 6': APACAD/2/1ATAwAZ/9AN/6AAAfAVAnAtAWAs/yAKAS/v/k/0AC/1/6AtAqAn/oAb
  'lead in distance >= 7': AbAXADAN/vAFAqAk/1ADAI/6AdACAnApAFAnAE//AQ/r/l/zAG/8/pAyA1Ak/oAy
  'lead in distance >= 8': AGADAAAA/1AIAYASAGAAAAAAACALAZATAAAVAAAAAC/x/xAAAEAA/5AWAZAd/8AS
  'my board: abbot': ALAu/7AS/9AE/8/w/3Af/3AIASAQAA/uADABAI/3AiATAT/+Ac//AB/v/u/2/4/+
  'my board: almoner': AWARACAP/2AN/yAE/nAQAI//ASAG//ACAK/1/0AKAUAIAJ//AN/9AGAIAI/+/6AA
  'my board: baker': /4/4AA/7AS/+/x/uAIAG/4/2AG/x/p/j/7/t/zAIAdAgATAC/0AGAZ/6/q/xAM/4
  'my board: bellringer': AdAK/2///6AFAjAV/1AU/0AKAfAqARAeACAV/3/2AY/3/pACADAE/0AaAbAV/zAc
  'my board: bishop': /0/yAN/2AO/t/s/4/g/dAE/5/v/o/DAC/w/v/0AJ/uABAPAG/7/+ALAJ/w/7AF/i
  'my board: cantor': AKAB/8AH/7ATAHARAS/qAAACAB/n/3AjAHAPAC/5/s/uAA/3//AMACAVAhAWAEAa
  'my board: cellarer': AS/9//ADAN/l/1/5/S/6AA/4/7/P/c/z/8AE/3AB/4AQAFAJ/x/zABAZ/3/5AN/2
  'my board: chandler': /9AH/2//AH/8/p/5AN/nAEAE/yAnAs/Q/w/9AAAL/Z/9AJ/5AWABAI/e/h/1AH/w
  'my board: cutpurse': /M/GAI/yBL/l+y+w/n/3ACAM/O/N/C/N/v+5/5AL/rBABKAC/dABAh/T/A+rAf+4
  'my board: dough': ArArAOAL/+ASAQADAGAj/0ACAsAbAcAUASARAHAMA4/w/t/4AM/y/tAGACAE/7AY
  'my board: fortune-teller': AL/9/1/2AIAJ///wAG/7/4/3AGAFAR/zAB/8/8AAABAYACAG/wAEAM/0/8/2AD/z
  'my board: friar': /6/1AE/5/2/8/8/7AH/0AE/x/8AK/6/s/6AOAD/6AFAHAH/////6AI/4/6AIAA/9
  'my board: gardener': /q/p/0ABAO/p/7/5AX/3/+/3/qAQAX/0/8/yAHAE/uAA//AHADACAB/p/o/wAEAG
  'my board: goose': /7AMAC/+ALAN/6AN//AF/0/2/5ASAFAg/7AH/1AGAFAAAFAAAA/0/2AG/6/9AH/z
  'my board: juggler': /u/v//AJ/1/+ATAeAU/XAEAE/d/qAgAJ/wAfAD/8/Y/n/4/6ABAA/3ABAXAr/5Ae
  'my board: minstrel': /5/tAB/4AiAK/o/eAF/w/+AE/l/pAV/kAI/b/0AL/0AnAdAAACAKAV/d/w/hAY/p
  'my board: mummer': AdAY/+AFABAZ/9AFAMASAE/7AlAtAPAKAMAA/9/0/8AEACADAsAD/9APAKAT/wAI
  'my board: novice': ANAQ//APARAG/5/4/8AWALAAAbAF/9ACAW/vAH/6AYAXAUAA/6AGAK/8/k/tAD/t
  'my board: pedlar': /mAG/5ABAX/5/w/1/xAeAEAA/z/q/0/uAQ/x/3AGAXATAO/8AF//AL/y/r/UAX/y
  'my board: pilgrim': /5/v/4/xAB/yAH/1/3/0/6/5/2/p/m/4/8/3AKADAHAKAK///8/8AOAAAF/wAC/4
  'my board: prior': AF/7/3/7/0AJA4AoAXAC/3AI/w/4ASAS/vAb/9AAAL/1/2/8/7/9//AQAkAj/uAf
  'my board: scribe': /3/x/yAGAF/z/9AHAN/uAA/0/j/t/jAaAB/2/8/2/s//ACAA/8AKARAM/2AJAJ/z
  'my board: value >= 1': AJALAAADAPAJAGAFAE/7/8/8ALAA/7AJAEAF/+/9ADANAQ/6AR/8AQAFAGAEAMAG
  'my board: value >= 2': AKAI/7ACAPABAE/+///1/4/+/6/3/3/+/5AC/+/5/3AQAS/7AU/8APAIAFACAPAD
  'my board: value >= 3': AJAH//ACALAOAHAK/2/1/6/5/7/z/2AH/3AG/7///sALAO/5AT//AIAKAJAHAMAI
  'my board: value >= 4': //AGAD/6ARAD/6AB/q/9/7/8/7/m/bAD/3AB/5/5/zAPAU//AN//AKAIAAADANAC
  'my board: value >= 5': /2AK/7/+AQAD/7/2/6/9/+/7/0/9/u/8/4/2/8/8/3AKAW/6Ac/9AWAE/6/6AOAB
  'my board: value >= 6': /s//AAABAZ/5/5AA/3/y/6///y/7/u/+/u/7/7/9/xANAS/8AL/9AI/+/+/4AQ//
  'my board: value >= 7': /9AX/4/4AK/wANAHAH/5AAAD/rAa/zAA/mANAB/4/x/yAAACAe/7AFAD//ALACAN
  'my board: value >= 8': /2AJ/6/4AB/zANAM/2/+ABAG/5AJ/bAK/uAFAE/4AHAAAA/7AVAJACAIAKAG/8AG
  'my board: value >= 9': AGAT/5ABAQ/2/3/r/mAE/z/zAH/z/R/s/u/vAH/5ATAKAV/2AXACAQ/v/7/x/9/u
  'my board: watchman': //AF//AB/tAIAQAXAPAI/yAEAQAKAbASAMASAB//AD/y//AI/6/2/yAEAVAeAAAm
  'my cards: candle': /o/v/5AAAe/3/i/U/1/z/2/y/2/v/6/e/6/T/5/yABAKAg/yAGAAAV/R/Y/JAJ/m
  'my cards: dough': AZAsAIAT/5AHAHAVAPAcAHALAuATAaAAAZAT/3/1A5/9AB/1Ad/x/rABABAQABAU
  'my cards: value >= 1': AZAr/1ANAL/+/8/0//Ao/xACAyAWAk/3AQ/yAE/zA8ATAP/yATACAL/i/d/nAJ/s
  'my discard: abbot': AgAaAGAMANAG/e/y/qAhAAAGA4AU/6/9AF/s/2AIALAQAY/zAI//AH/0/0/zAC/8
  'my discard: almoner': AX/jAB/1AYAP/V/e/m/8/4AIAA/z/o/1AI/tAIAF/+ARAW///qAKAK/7/1/oAR/e
  'my discard: baker': /+AY/y/9ARAR/1/xAPAnADAJAWAQAL/1AT/w/+AHAzAQAE/zARAAAM/w/j/qAO/q
  'my discard: bellringer': AjAM/+/8/sACAMAA/+/9/3AHAG/+/4AeAPADAC/1AF/1/4/z/8/4/5ANATAG/+AQ
  'my discard: bishop': AQ/nAD/x/2/9AUAPAN/q/5/3/h/6/+AD/9Ae/0/+/f/8/uAI/uAI/5AWATAl/7Aa
  'my discard: cantor': /U/xAAADASAA/3/2AcAE/9AC/x/1AH/4/w/3/4AGAMACADACAN//AK/4/u/2AQ/9
  'my discard: cellarer': AHAQACAQAGAUAaABAFATAEABAZ/6ARAPAHAH/6ADABABAA/6ASAA/2AK//AL/uAC
  'my discard: chandler': AK/x/5/5ALAV///6AU/rADADAGAMAcAJ/2AB/zANAMAEAG/5AE/8AD/5ARAM/zAA
  'my discard: cutpurse': AAAD/0AEAH/r/6/s/z/u/+AMAG/i/W/4AF/t/5/8ACALAT/9/pAAAC/y/+/0/9AB
  'my discard: fortune-teller': AEASANAJAAAQ/5AQ/7AV/1/6AHAcAX/0//AG/5/9AT/9/8/zAO/6///2ANAO/0AB
  'my discard: friar': /o/e/4ADAH/t/o/r/u/oAK/z/v/7/a/h/4/Z/5AI/jAIAdAJ/kAFAN/l/k/TAL/t
  'my discard: gardener': AO/d/9AG//AQAQ/9/3/tAJ/3/x/y/zAS/mAI/+AB/l/4/z/0/x/9/sAJAOAY/2AF
  'my discard: goose': AQ/8AG/v/5ANASAK/3/3/9ACAC/o/XAP/2AS/5/3/r/6/3AJ/w/9ACADAI/8/2AD
  'my discard: juggler': /5/pAG///8ADAa/+AC/3AE/6/lAL/zAG/1AJAB/5/m///+///1AKACAHAFAM/2/8
  'my discard: minstrel': /uAJ/6AL/+/+/5/w/qARAF/9/wAI/iALAP/xAA/zANAGAGAAACAFAA/+/7/x/5/8
  'my discard: mummer': AfAQ/+AQ/2AJASAW/7AU/+ADAE/3ASANAWASAE/6AT/4/y/yAHAE/+ALAaAW/8AM
  'my discard: novice': /wAKADALASAb/u/kAZASAHANAMAdAu/cAT/lAI/1/6AiAN/5AP/6AO/q/Z/rAH/r
  'my discard: pedlar': /8/k/zAE///eAC/m/n/f/8/8/2/2/K/+/k/pAF/+/vASAAAG/pAPAB/6/2/vAR/q
  'my discard: pilgrim': /1/8AE/yAB/lAVAVAX/1AG/+/m/z/ZAa/3AY/7AF/5/n/4AKAB/z/2AUAOAZ/7AQ
  'my discard: prior': AHAHAGAJ/5/tAdAUAM/yAKAJ/9AEAFAh/+AR/z/5/4/2/t/zAMAIACAWASAZ/4AF
  'my discard: scribe': /7AYAIAEAWAC/7/4//AT/7/3AiAaAR/p///z/0AJAAAIACAGAT///5/u/y/7AO/o
  'my discard: value >= 1': AR/9AA/5AHAVADAB/rAE/+/6AF/0/+//AAAA/+/9/6ALAF/9/6/9AAAA/+//ACAA
  'my discard: value >= 2': AUAD/+/7AFAEACAD/qAG/9/6AK/4ADAGACAF/+AA/6AKAF/6/7ABAHAAAEAAACAC
  'my discard: value >= 3': ATAIAA/9AIAEAB/9/qAD/7/9AD/4ABAFAB/+/8/8/0AFACAA/7/7AA////ACAGAA
  'my discard: value >= 4': AQAK/+AEAN/6/+/6/nAC/8ACAK/tAE/4AA/+/4AB/8AOAJAA/5AAAM/7AA/9AN/8
  'my discard: value >= 5': Aa/9//AFAF/iADAB/o/+/6//AQ/m/q/9/6//AA///zAIAA/4/lACAJ//AH//AIAD
  'my discard: value >= 6': Ag/+/7/5AT/y///5/V/7/8/7AW/6AC/2/9/6AD/8/uAWAN/8/g/5ASAA/8/+AO//
  'my discard: value >= 7': AMAC/2ADAN/+AJAF/0/2ADADAKAWAS/3/6ABAG/3/zAH/6/3AE/3AD/6ANAC/5/8
  'my discard: value >= 8': AF/6/9ACAB/t/8AB/q/2ADAK/6/+/2ABAFAF/7AB/rAA/+///r/7AJ/9/+/7ACAH
  'my discard: value >= 9': AVAV/3AIAAAA/7AU/zAIAGAKAbAB//AM/+AF/2AI/k/+AD/+/8/4AEAOAKAG/6AM
  'my discard: watchman': AZAFAFAGAG/j/1/s/3AIAA//An/+/5AHAM/nAIAAAYAOAX///z/+AL/5/t/4AL/3
  'my hand: abbot': +1/gAF/7Bk/K9R9v/2/tAG/y/R/3/h9MAA9nAN/yAGCDB+/5/bABBC9R889VA79o
  'my hand: almoner': AZAQABAJ/vASA3Ay/7AfALAHAkAQ/xA/AbA+AJ/8AM/V/g/6AQAH/0BWBABB/vBA
  'my hand: baker': AG/+/+AD/sAUAsArAD/8/+/9ACARAiAkABAr/yAM/s/X/o/2APAG/oAlAwAl/2Aq
  'my hand: bellringer': /6AF///3Ao/+/J/J/5/7AD/4AKAIAA+y/+/E/4/2ADA1ArAG/yAHAQ+j+5/EAa/L
  'my hand: bishop': Ag/+/zAA/TAUBVBTAj/u/6AFAUAiAgBQAHBk/1/7AQ/D/L/0AKAE/iBDBgBU/iBH
  'my hand: candle': /y/4/8/4AW/0++/T/wADAHAH/y/2/q/IAN/W/1ALALAbAx/zAJAGAE/J+x/LAK/R
  'my hand: cantor': AW/1AH/x/t/0AoAtAI/+/7/1/4AQANA6/7AqAIAEAM/k/t/+/2AK/5ArA2BD/rAq
  'my hand: cellarer': AMAF/z/2/7/+AOAA/1/nAC/9AH/5AX/8/9/+/6/1/v/zAAAK/sAOAJ/zANADAC/7
  'my hand: chandler': /3/0AJ/2Ab/0/2/u/r///+AG/3AG/m/h/4/tAG/6/6AcAXAFABACAS/r/x/yAK/+
  'my hand: cutpurse': /l/2/7AJA2//+B+h/RAYAJAM/2/S/D+6AQ+V/2AMATBcBgAD/0ABAe+9+W95Aq+n
  'my hand: fortune-teller': /u///2AKAQ///m/z//AGAI/1/1/p/FAA/+/p/x/2/zAYAPAH/2/0/6AE/t/3AE/2
  'my hand: friar': AK/6/4AF/z/5A4AqAb/3AMAA/5AB//A9/5A4ADAD/3/e/bAK/pAE/qAcA+A3/2Ah
  'my hand: gardener': /C/8AF/8A+/R+H+e/uABAN/6/z/3/g91AB+AAN/4ASBXBdAK/6AAAr9y9i9zA5+P
  'my hand: goose': Ai/4AMAI/dAvBPBC///3AF//AB/8/8BfAFBBAG/7AN/S/V/5AVAC/wBHBJBD/nAw
  'my hand: juggler': /w/4/1AN/4AB//AJAO/6AJ/6AEAfAo/0AHACAE///f/u/5ALAWAA/6/v/9AC/9/+
  'my hand: minstrel': /7AOAB/xAQ/r/U/cAGAY/xAL/3ARA7+hAB/NAKAKAoAkAnAH/uAHAT+e/D/TAW/d
  'my hand: mummer': /Y/t/3/2Ah/l/q/c/9AG/9AJ/2AUAT+3AI/k/+AM/+AXAaALAE/4AE/J/b/bAZ/a
  'my hand: novice': AzABAA/z/hAUBFA4/y/5/+/2AE/h/dBOAAA9ABAA/3/l/d/9AK/1/kBEBDA7/xA2
  'my hand: pedlar': AaAC/y/7ACApATAY/6AQ/5AFAH/i/FA+//AJ/3/4AMAA/9/yAXAM/3A7AbAYAGAH
  'my hand: pilgrim': APAG/9/2/yAWAWAY/3AX/8/7AA/z/6AkATAi/3AEAW/3///1/+AD/uAjAfAn/xAh
  'my hand: prior': ABAB/0ACARAWAD/1/yAZ/1AGAL/6/sAMABAHAAALASAAACAG//AIAAAdAE/yAK/+
  'my hand: scribe': AcAa/1/3/o/9AUAOAC/g//AFAGAHAQAJAJAU/3/8/e/z/p/9/7AH/w/4AhAjABAP
  'my hand: value >= 1': AR/9/8/2AYACANASAG/z/9/4ANAMAKAN/3AS/8///7ANAR/6/3//AMAJAIAOAQAQ
  'my hand: value >= 2': /1ACAEADAj/p/z/3AI/3/5/5AQAWAR/o/7/9/+/5/3AqAm/9/x/9Ae/s/3/+Ae/6
  'my hand: value >= 3': AF/+/7/6AV/wAHACAI/2/8/3ASASAa/2/6AE/7/8ABAUAe/9/rABAQ/5ADAFAPAH
  'my hand: value >= 4': AI/3/5ACAMABAWAb/9/5///6AP/2/kAn/+Ab/5AC/yAMAI/4/n/9AKA0AUAaAHAb
  'my hand: value >= 5': AE/r/4AEAcAGAG/8/+/8/5/3AE/t/UAEAF/9AD/5/2AUAe/5/q/3AUAYAE/5AQ/6
  'my hand: value >= 6': AH/9/6AEAU/5/9AB/8/0/9AEAG/3/fAN/5/7/3/4/xAbAhAA/w/9ASATAJ/8AQ/2
  'my hand: value >= 7': AK/8ABAFAK/oAVAKAV/hAE/+ALAQAJAB/yAJ/8AB/6ANAF/+/n/6ANADAFASAOAE
  'my hand: value >= 8': /s/tAG/5AN/7AM/8AZ/u/9/+/8AI/1AF//AKAAAFACAVAW/4/pAFACAB/2/9AA/+
  'my hand: value >= 9': /n/2AF/2At/d/Z/FAK/5AAAF/2Ah/5+3/9/W/6/+AMAtAv/9/+/0AY/I+6/VAQ/Q
  'my hand: watchman': AH/8AFAD/3ADAOANAGAFAH/1AAAAAQAI/zAQAFAF/v/z/v/1AM/8AEAaARAP/uAX
  'my minstrel-effect': A3Ac/5/7/XAUBLBQARAm/6ANAg/6AwBXAeBJ/2AGAW/C/E/6APAH/PBOBlBk/fBL
  'my turn': ARAJ/8AF/sAMA1AqAR/9/5/3AGACACAqALAxAAAEAF/f/iADAF/5/kAxApAp/lAk
  'my watchman-effect': /d/dAMAIAs/l+8/E/4AD/0/+/m/y/O+kAE+pAMAO/oAsAxAI/ZAAAg+m+s+oAP/I
  'own distance >= 1': AEAC/5AEAN/4/8AK/6AA/2/4/+/9AA/6AFAD/3/7AAAXAa/6AC/9AO/+ADAFAMAI
  'own distance >= 10': /w//AAAAAi/7/S/X/wAAAAAA/9/3/w/XAA/SAAAAAAAvAqAA/+AAAV/Y/J/IAV/a
  'own distance >= 2': /sAK/+/7Aw/e/2/s/6/2AA/3/8/2/v/r/5/vAD/+/3AoAv/7/s//Aa/t/j/vAb/w
  'own distance >= 3': /Z/6/2/2Aq/d/k/pAC/sAFAA/7/0AC/I/o/g/9/3/wAyAu/7/v/1Ao/b/c/xAp/n
  'own distance >= 4': /l/vAB//AY/h//AB/6/eAC/0/q/u/o/r/2AB/2/2/yAXAhAF/p/5Ab/n/wADAR/+
  'own distance >= 5': /Y/X/+/+Al/VAEAAAC/gAE/2/o/Q/Q/2/2/2/z/1/vAgAn/3/UACAe/x/kAEAWAE
  'own distance >= 6': /Q/c/9/sA4/B/l/k/4/n/5/5/W/U/P/r/2/n/zAD/iA6BB/0/M/1At/W+//eAc/r
  'own distance >= 7': /P/UAB/0A0/S/X/VAF/kAE/z/f/q/W/g/4/cAE/3/kA6A0AL/rAFAr/e/L/ZAc/Z
  'own distance >= 8': /U/b/8/7Av/Y/K/g/6/tAD/7/L/p/e/X/y/P/x/0/sAuA9/2/s/4Aq/Q+7/UAd/o
  'own distance >= 9': /l/qAA/6Ay/l+9/M/n/4/6/1/b/2/q/e/2+6/3/7/4BIA4AF/4/6AX/Q/F+wAd/Y
  'rise before slot 2 of my board <= -1': /P/c/+AFAF/V/p/7Ad/gAJAE/V/k/z/t/r/7/////3ALAd/y/2/4AA/u/+/p///x
  'rise before slot 2 of my board <= -2': /u/5AB/4AP/o/+AGAQ/0AGAJ/m/vAHAGAJADAN/6/y//AC/2/zAIAF/6AMAK/6AA
  'rise before slot 2 of my board <= -3': AD/+/+/1/2/rAK/4AD/9///x/z/6AXAP///3/0AEACAH/zAB/7AMAHAGAN//AA/6
  'rise before slot 2 of my board <= -4': AC/+//AOAD/5AH/8AH/1/4/7/z/+AFADAGAJ/3/4AJAQABACAIAAAD/z/7AEANAR
  'rise before slot 2 of my board >= 1': /7AE///7Aw///B/C/zAG/z/2AA/7/t/B///FAB/8ASA4AyAF/7AAAh/C+7/GAv/J
  'rise before slot 2 of my board >= 2': AD/+/2/8/1AMAXATAO/z/+///wAUAcAh/8Ak/+/7/5/w///0ACAJ/9AbAOAV/6AK
  'rise before slot 2 of my board >= 3': ///4AIAIAIAGAcAVAZ/4AEAD/5AVAFAM/uAK/y/2AFAA/zAGAE/4AE/zANAIAEAF
  'rise before slot 2 of my board >= 4': /5AHALAE/3AEAUAW/7/oAHAA/v/4/5AR/0AlAJAA/9/k/9/+ABAK/xATAZAT/+AG
  'rise before slot 2 of seat +1''s board <= -1': ABAd/2AG/2AaANAR/3AQ/4ADAVAIARAYAQAf/7AAAH/1/uAI/7/3/yAdAGAgAGAW
  'rise before slot 2 of seat +1''s board <= -2': ANAQ/8/6ABATAMALACALAKANAVAL/0ACASACAAAH//AF/+AK/8/6AAAWALANADAL
  'rise before slot 2 of seat +1''s board <= -3': /6/7/yAJ//AL/zAA/+/0AB/z/4/4/qAO/7AL/+/1/4/9AN/8/0AGAB/3/9AL/9/9
  'rise before slot 2 of seat +1''s board <= -4': AAAGAI/8/9AF/7APAGAHAIAK/3/4/v/+AGAD/xAI/0/4/+AI/6/7AAAT//AUAFAP
  'rise before slot 2 of seat +1''s board >= 1': A6AE/9AD/YAUBJBG/9/2AH/3AM/rAHBb/yBN/5AB/v/S/W/4AFAB/iBiBUBa/dBH
  'rise before slot 2 of seat +1''s board >= 2': /9AOACAOAYAA/o/n/pAMADAGAhAHAt/hAH/dAIAF//AqAlAI////AY/S/T/VAf/g
  'rise before slot 2 of seat +1''s board >= 3': ADAhAM//AGAJ/nAEADAOAAAHAEACAa/7ANAD/8/8AWALAJ/2/3/+AEABAC/2AG/8
  'rise before slot 2 of seat +1''s board >= 4': AGAP/6/8AS/7/9/8/+AaAKAFAM/sAP/k/9/7///7/+AKAR/xAC/1AA/9/5/wAP/2
  'rise before slot 3 of my board <= -1': /2/4/8AEAVAH/r/vAD/y/6/9/a/g/h/h/x/f/6/3/vAOAH///5AI/9/y/9/sAQ/u
  'rise before slot 3 of my board <= -2': AJ/+AH/4/+/4ADAK/1/r/9AL/i/q/hAE/8//ANAIAF/7ACAHAE/0/2AVAIAM/5AE
  'rise before slot 3 of my board <= -3': /3AUAEAO/6AFAW/+AG/4/yAIAB/8/+AXACAQ/6/6AJAF/1/1ASAA/0AKAGAN/+/6
  'rise before slot 3 of my board <= -4': /uADAD/yAK/6/7/q/x/mAO/3/3/3AH/v/7AD/3ACAPAMALAC/2/5/8/5/4/n/6//
  'rise before slot 3 of my board >= 1': /F/u/9/8BL/I+T+h/y/8/+/4/5/x/T+U/8+b/2/1/8BZBkAD/UABBL+S+O+VBH+a
  'rise before slot 3 of my board >= 2': AG/2AG/+/oAQAbAZAN/sABAAAC/lAOAa/0AiABAD/p/x/o/+/z/z/sAvAuAx/5Ap
  'rise before slot 3 of my board >= 3': AF/5AEAEAK/2ATAO/qAI/2AL/0/9/oAc/7/6AG/1AU/7///2/9///7/9AXAB/zAU
  'rise before slot 3 of my board >= 4': AGANAA/5/yAHAVAj/6AKAOAF//ADAEAhAPAkAF//AT/u/7ABATAI/6AhAgAe//AT
  'rise before slot 3 of seat +1''s board <= -1': AKAl/7AT/uAQAWAPAJAV/5//AaAsAw/2AHAT/5ALAM/v/3AEABAH/tADAeAb/yAM
  'rise before slot 3 of seat +1''s board <= -2': AFAK/3AFABAH/h/o/7AP/7ACAaAgAS/iAB/5/3/+ABAfAL/zACADAF/n/y/iAT/+
  'rise before slot 3 of seat +1''s board <= -3': /2/7/1AKAI/6/w/tAL/3/yADAIAYAe/5/0/2AK/1/3AAAUAH/5/zAT/0/y/yAJ/8
  'rise before slot 3 of seat +1''s board <= -4': /+AE/3/w/+AG/6AEAQAQADAF//AaAj/8/7/+AFAJ/sAG/7AN/1/8AKAKAEAJ/6AE
  'rise before slot 3 of seat +1''s board >= 1': BLAIAGAB+VBGChCSAH/3AB/6AYABATCwACCQAI/9AB9/+F/+AOAC+sCsC1Cl+pCF
  'rise before slot 3 of seat +1''s board >= 2': /qAYAKABAz/Y/D+//uAH//ADAQADA3+3/+/BAJ/z/6A7A1ACAOAIAj+4/O/BAh/I
  'rise before slot 3 of seat +1''s board >= 3': /5AY/5ARAU/1/8/0/uAG/6//ARAjBQ/OAH/5AMAKAGAXAB/1AFAGAK/rABABAP/2
  'rise before slot 3 of seat +1''s board >= 4': /oAGAF//AW///e/vAC/n/5/4/5AIAg/z/s/l/9AH/4ANAZ/2/0/xAU/n/v/5AM/q
  'rise before slot 4 of my board <= -1': /8/4/2/wAH/x/z/w/3/6ANAI/z/n/0/z/7/l/8AL/zALAdAO/4AL/+/6///uAE/2
  'rise before slot 4 of my board <= -2': AK/wAL/wAC/+AL/9///zAN//AD/9//AW/1AQ/8AN/7AD/6AF/2AD/wAaAEAC/4AP
  'rise before slot 4 of my board <= -3': AP///3ABAGAKAOAMAI/vAAAF/uAF/rAQAK/+AFAK/8/x/7ABAI/+AIAeALAJ/1/7
  'rise before slot 4 of my board <= -4': AF/6/1/8AOAD/z/0ACAB/2/9/n/1/4AOAL/s/5AI//AQAM/4/1/6AF/3AC/nAC/x
  'rise before slot 4 of my board >= 1': /O/w/5/4BH/G+e+u/v/w/7AB/5/n/X+Z/p+d/4AI/uBVBY/5/d/9A++r+k+aA8+k
  'rise before slot 4 of my board >= 2': ///+AE/z/pAHBDAtAX/sAG/0/8ANAcAq/nA3AJACAG/p/WALAD/9/xA4AuAq/oAy
  'rise before slot 4 of my board >= 3': Af//AFANAEAOAU/9/2AHAAAFANAB/9AB/3/3AE/4AT/7AMAD/9ALAMAGAL//AEAM
  'rise before slot 4 of my board >= 4': AkAU/xAE/xASAXAVAUAW/+/1ALAXACAiALAp/2/////s/tACAX/1/2AuAeAc/yAV
  'rise before slot 4 of seat +1''s board <= -1': AUAfAHAP/y/uATAaATAW/xABARAOArANAPAjAKAKAB/n/rAD/4AFABASApAf/8Ae
  'rise before slot 4 of seat +1''s board <= -2': /nAWAM/4ASAA/x/tAQ/7AJ/5ARAGAM/5AL/8/+AH//AdAPAI/1/5AS/1/4/t/8/7
  'rise before slot 4 of seat +1''s board <= -3': //AUAJAN/6///7ADAA///1/2AS//AKAK///y/7AOAEAQAFABAa//AO/+AC/6AR/0
  'rise before slot 4 of seat +1''s board <= -4': ABAUABAD/4AGAQAM//AH/3AJAFAJ/9AN/3ACAFAL/pAN/7/yAGAFAL/2ASAE/1AJ
  'rise before slot 4 of seat +1''s board >= 1': BGAHAC/6+pA+CHB4AOAD/4AKAX/3/fCYAFB//8AI/++J+W/4AcAC+0CPCQCV/CCD
  'rise before slot 4 of seat +1''s board >= 2': /aAO/+ALA1/3+4/D/8AQAK/8AVAAAC+oAI+y/6ADAFBEBDACAGABAy+6+n+sAZ/C
  'rise before slot 4 of seat +1''s board >= 3': /6AI/8/+/9/7AGAPAg/6/2/8/+AJAi/7///3AI/7/1AJADAHAO/5AB/2AEAK//AJ
  'rise before slot 4 of seat +1''s board >= 4': /9/uAJADAQ/y/l/nAJAN/6/1AFAIAT/a///eALAK/yAqAWAJ/+ALAH/W/Z/WAR/i
  'rise before slot 5 of my board <= -1': /d/ZANAFAW/e/h/wAG/mAE///w/f/a/d/y/uAMAI/jAHAc/4/uALAA/4/a/iAJ/k
  'rise before slot 5 of my board <= -2': /k/pAN//AD/pAEALAZ/w/0AK/2/3/o/1AA/3/3AL/8AJ/7/8/y/4AAAB/6/3/z/4
  'rise before slot 5 of my board <= -3': ///1/1AB/2/fAJAaAU/0ALAA/e/t/4AA/8AQANACAA/2/xAA/mAN/7AgANAS/xAJ
  'rise before slot 5 of my board <= -4': /8/5/yAK/9/h/+AAAKAD/8/0/k/s/wAH/5AJ/6AO/6/zACAJ/n/5/6AP/yAG/7AN
  'rise before slot 5 of my board >= 1': AJ/x/5/6AV/+/N/c/zAP///5/3/l/V/qAB/e/5ABAFAwArAEAN/9AN/s/j/XAR/d
  'rise before slot 5 of my board >= 2': AkAQAFAE/wAXAPAGAGAZAEAEAeAIAEAaAJAFAH/9AJAN/3//ALAA/9AIAKAM/2AK
  'rise before slot 5 of my board >= 3': AG/3AAAD/2/1AK//AN/p/5/3/6AW/7/6/6AK/9AB/1/1/6/2AGAC/3AAAG/6AG/y
  'rise before slot 5 of my board >= 4': /r/vAM/zAA/7ATAN/6/mAF/1/wAO/jAFAAAIACAD/5/y/5AFAAAK/8ADAIAQ/6AN
  'rise before slot 5 of seat +1''s board <= -1': AXAL/7///bADAiAw//AG/3AEAj/9/zAwAGAmAB/9Aa/j/pAE/+/2/mAcAjAu/pAg
  'rise before slot 5 of seat +1''s board <= -2': AA/8AFAHAD/s/7AB/6//AL//AH/w/2AI/7AK/5/4AK/3/2AK/1/2AA/4AUAMAH/5
  'rise before slot 5 of seat +1''s board <= -3': AVAA/9AL/+/s/1/zADAO/1ABAK/4AF/r/x/9AB/1AQAFAB/1/2ALAC///3/0AU/w
  'rise before slot 5 of seat +1''s board <= -4': ALACAC/9AA/sABAF/0AFALAGATAIAF/7AB/3AI/6AHAF/0/8/9AJAPAEAV//ACAI
  'rise before slot 5 of seat +1''s board >= 1': ATAOAF/3/nAnAyAtASAB/6/7ARAGAIBF/6As/+/6/2/f/p/3AUAB/rA/A4A6/uBA
  'rise before slot 5 of seat +1''s board >= 2': AC/+AHAFAJ/z/g/s/4/7/8AD/u///s/y/5/g/6/9/uAcAVAAAH/+AE/u/q/kAL/u
  'rise before slot 5 of seat +1''s board >= 3': AYAAAOAB/5/7AL/4/j/7/8/4AC/3AM/9AAAH/3/4/4ABAG/9AD/3AGAHAAAGADAK
  'rise before slot 5 of seat +1''s board >= 4': /5AS/zAIAA/v/zAC/7AMAI/9AY/8AI/7ALAGAFAFAEAFAVADAHAMAN/qAD/7AUAD
  'rival distance >= 1': ACAL/5/+AR/7ACAD/8/6/0/4AJABAB/+/9AHABAA/9APARABAD/7AOAA/9AHAJAG
  'rival distance >= 10': AaAN///9/1APA0AfAIAIAI/8AmAGAPAdABAi/9/3AH/j/lAKAM/7/9AiAiAm/rAu
  'rival distance >= 11': AJANAAAA/yAJAgAZAKAAAAAAAFAOAcAbAAAeAAAAAA/s/uAAAIAA/4AdAjAl/5AY
  'rival distance >= 2': /8AO/9AEAP/0/2/8AB/9AB/6AO/+AQ/yAA/6/1AC/7ASAa//AC/+AN/2/5/7AR//
  'rival distance >= 3': AQAR/5AJ/yAIAZAiACAF/5/3APABAHAmAPAo/2AAAF/u/6ABAF/0/6AgARAf/2Ac
  'rival distance >= 4': /2AT//AAAF/x/6/7/8AX/8AEAGAFAU/qAP/4/3/4ANAQAW//AM/1AI/p/8AFAL/6
  'rival distance >= 5': /3At/+AS/v/4AWAUATARADACAYAqA6/qAXAbABACAS/u/8AEAYAD/2/nAPAV/0Ah
  'rival distance >= 6': //As/8AF/sAAArA2AUAi/xAEAgAlA6AGAOAt/+AAAK/r/y/+AT/6/oAAAdA4/oAq
  'rival distance >= 7': AJAnAJAG/UAGAjAyAFAa/4ADArAvA0/+AKAmAA/7Ai/c/T/7AMAB/y/+ASAx/fAv
  'rival distance >= 8': AGATAKAI/lAJAuA6AIAc/5/8AaAlAgAWAQA2AFAGAS/l/VAEAV/w/vAMAXBH/iAw
  'rival distance >= 9': AWAfAMAN/kAMA5AwAEAi/7/4ArAWAeAtASA2/+AFAW/h/Y/wAFAH/vApAkAw/7Aw
  'seat +1''s board: abbot': /n/d/z/xAj/s/h/o/4/lAIAH/X/x/w/v/z/mAD/9/jARAOAL/jAIAD/u/u/0AC/x
  'seat +1''s board: almoner': /m/u/z/5AKAA///2AP/WAF/0/t/oAGAP/0AF/3AH/vAGAIAMAPACAQ/2/1AGAR/w
  'seat +1''s board: baker': AbAA/9/5/6AQAjAk/9AG/0/4/yADACA0/7AiALAI/5/v/2AOAF/8/tAoAhAq/8Ac
  'seat +1''s board: bellringer': AM/m/7ABAg///w/q/r/v/+AL/k/d/i/v/m/3/6AC/fAUAWAI/lAAAWAH/3/wAH/t
  'seat +1''s board: bishop': AXAK/9AH/zAOAhAaAf/7AMALAfASArAW/9Aa/0ACAd/7/q/zAH/9/zAPAoAz/uAe
  'seat +1''s board: cantor': /4AOAGACAk/w/R/WAM/3AAAHAIAcAv/T/2/d/8/4/1AqAlAGAVAGAK/f/Q/VAa/g
  'seat +1''s board: cellarer': AJ/o/4AB/c/+A0At///5///5AT/9ADAd/uAoAH///o/k/i/1AC/z/lAjAuAi/oAW
  'seat +1''s board: chandler': AIAJAK///yAMAbAQ/oAd/8/3AZ/n/wAmAYAj/6ACAK/t/0/2/8///1A7AUAO/yAO
  'seat +1''s board: cutpurse': BCAvACAO/cAaAtA5AAAd/+AKA9AoBFAoAaA8/5/8Ac/g/WAKAW/8/jARA7A+/eAz
  'seat +1''s board: dough': /b/ZAM/xAS/w/p/mAG/lAL/8/ZAA/x/r/x/eAF/1/nAmAWAG/z/8AR/Y/0/tAb/e
  'seat +1''s board: fortune-teller': AYAd/6/+/kAIAdAmAxAY/x/5AfAuAgAkAKAlAB/2AO/c/q/9AHAC/tAxAuAx/xA1
  'seat +1''s board: friar': /4AcABAAAIALAJAK/6/yAG/zAIAY/8AW/5AP/yAEAJAH/7AK/+ABACAIAZARAHAF
  'seat +1''s board: gardener': AUAVAE//AC/4/s/y/sAV/9/4AK/7AO/xAD/zAA/zAZAWATALAKAFAF/2/2/yAC/6
  'seat +1''s board: goose': AT/5ACAF/9//AK///0/2AE/2/9/8AN/+/2AL/8AM/n/+AOAF/u/4AAAOAKALAB/z
  'seat +1''s board: juggler': ABAH/8ADAIAF/6/3AAASAGAJAT/1/dAGAH/4AJ//AWAUALAL/5/3AR/1/7/qAU/3
  'seat +1''s board: minstrel': ADATAEAO/vAIAVAIAAAVAD/0AVARAJANAaAI/3AIAf/5AJ/+AZ/0/9AMAVANABAT
  'seat +1''s board: mummer': /wAFAL/3AT/5/7/4/+/6AFAD/1/o/4/a/s/9ABAD/1AAAOAL/4AGAA/nAE/y/+/x
  'seat +1''s board: novice': /1///7AK/z/8AJAJ/9/q/yAB/3/5AMAL/1AS/9/8/o/sAF/7//AB/yAUAjAb/4AL
  'seat +1''s board: pedlar': AJAF/2/8AG/qAcAE/5/oAC/5/vAPAI/4/xALAI/5/xAMARAN/w//AH/2/6AWARAM
  'seat +1''s board: pilgrim': /9/xAM/8AMAAANAJ/2AUABAD/3AD/7AOAXAQ/8/zAkAAAP/z/6/0/9AEALAPAGAI
  'seat +1''s board: prior': /8AX/0AJAY/t/w/i/e/9///6AW/w/T/t/5/q///5APAMAZAF/3ALAF/i/u/g///i
  'seat +1''s board: scribe': ALAIAJAEAI/8/t/y/qAR/3AFAAAE///tAU/9/3AE/yAOAF/z/yAF///q/0/0/3/1
  'seat +1''s board: value >= 1': AFAMABAFAWAEAAABAB/3/9/+AHADADAB/3ADAA///3ANAW/5AC/7ARAEAIAFASAD
  'seat +1''s board: value >= 2': AJAEABAGAOACADAF///9///7AMADACAGADAG/9/5/8AMAO/+AA/+AKABAEAGAOAD
  'seat +1''s board: value >= 3': //AG/8AFAP/9AHAJAN/8///+AJADAC/+/+ADAA/5/9AHAM/9/9/8AJ//AFAHANAB
  'seat +1''s board: value >= 4': /8AJ/9ACAIACAIAKAV/3/9/5AIASAM/+//AG///+/6AOAL/+AF/+AF/9AKALAEAC
  'seat +1''s board: value >= 5': /7AKAB//AR//AD/////7/3AB/9/9/4/7/7AC/9/7/xAQAN///4/9AL/3/+/9AIAB
  'seat +1''s board: value >= 6': AFAZAAALAFABAOAI/9AB/5/6AK/5//ARAJAK/+/+/+AF/9/9///9AB/+ADAIAD//
  'seat +1''s board: value >= 7': /7ARACALAM/8/5/7/pAJ/9ACAM/y/t/2AT/+/5/8/5AVAL/0/4/3AJ/8/z/0AHAE
  'seat +1''s board: value >= 8': /q/4AG/9AS/+/8/8///y/0ADAG/8/1/4///4/2AD//ANAL/+AA/0AS/1/6/2AJ/4
  'seat +1''s board: value >= 9': /g/o/4/9AL/5/9ANAV/r///6/3AFAI/wACAF/1/8/3AF/9AK/3/+/6AFAE/6ABAF
  'seat +1''s board: watchman': /oACAN/zAA/9/8AKAC/1AJ/5/4/3/K/+/2/z/+ACACAQ/2/0/2AIAB//AB/7/1AD
  'seat +1''s cards: candle': AzANAK/3/5ATAcAm/6AQ/7AHAW/2AOAwAIAh/xABAR/j/l/zAGAJ/zAkAtAk/3Ac
  'seat +1''s cards: dough': /l/UAG/5Af/t/l/oAW/XAI/2/CAD/w/f/j/h/7AH/oAaAi/8/t/8Ag/d/y/sAL/f
  'seat +1''s cards: value >= 1': /9/d///+AKAFAFACAI/2AK/7/a/3AJAA/zAFAC/5/l/9ANAH/4ABAFASAE/6AKAA
  'seat +1''s discard: abbot': /j/l/y/+ALANAL/8Ai/p/4/3/a/0/dAB/0AH/5AG/yAJAHAC/7AC/9//APAAACAA
  'seat +1''s discard: almoner': /0AK/3/9/4/6AYAdASAD/0AE/3AeAGAi/+ASAB/3AS/o/4/3Ai/3ABARAaAN/9Ad
  'seat +1''s discard: baker': /5/6AI/6/6/wAlASAK/TAI/4/o/+/5AJ/eAd/2/8/r/+/6/9/qAI/7ASAMAe/sAU
  'seat +1''s discard: bellringer': /Z/1/9AJAV/9/6/z/8/pAD///8AE/3/x/5/7/0/7/MAWAW/7/uAJAI/p/y/7AC/p
  'seat +1''s discard: bishop': AMAgADAGAN///p/x/vAeAEALAiAHAf/rAh/qAM/5A5AdAXAEAR/5AR/o/7/rAJ/5
  'seat +1''s discard: cantor': AnAG/4AD/w/vAWAR/nAH/7AKAe/uAHAn/0AQAI/zAE/9/lAN/kAB/3AKAHAW/+AJ
  'seat +1''s discard: cellarer': /w/o/2AIAL/y/5/yAM/rABAB/pAQ/6AB/v/zAB/9/8AYAaAA/nAFAO/uAA/3AQ/n
  'seat +1''s discard: chandler': /wAPACAJAHAC/uAC/xAK/9AFAPAJ/6AMAK/7AJ/9AAAGAAAGAB/9AA/1/x/8AA/z
  'seat +1''s discard: cutpurse': AF/2AC/5/zAP/5ABAEAP/5AMAHAhAK/+AJALAMAFAa/+AA/6AW/2AKAEAFAMAEAE
  'seat +1''s discard: fortune-teller': AB/y/7AMAG/oAQAOAB/z/3ALAB/2/wAVACAK/yAG/2/1AAAK/z/2/4//AUAP/7AL
  'seat +1''s discard: friar': /3AB/zAO/iAFAdApAIAU/8/9/+AEALAf/3AqAK/3AI/z/aAGAM/1/lAjAgAu/6Aj
  'seat +1''s discard: gardener': ACApAIAPAL/8/m/t/qAJAIAEARACAW/v/9/uAL/2AZAiAW/8AKACAJ/i/k/cAE/y
  'seat +1''s discard: goose': AKAAACAI/3/eAMAG/vAE/3AIADAF/YAD/8/+/z/6AAAG/v/y/2//AF/9ALAB/+AC
  'seat +1''s discard: juggler': AJAf/6/8AG/h/r/+/4AP/4ABAm/1/o/6AO/6/0/7AfAKAQ/+/1AJABAF/0ACANAJ
  'seat +1''s discard: minstrel': /7/7ACAC/6AMAD/5Ae/0/5/2/yAJ/8/7/yAI/9/2/mAQAM/6///4/9AGATAL/2AC
  'seat +1''s discard: mummer': /t/sAF/vAK/v/z/5AK/6AIAJ/9/1/i/dAN/3/4AM/nAYAlAM/xAFAW/z/x/5AF/t
  'seat +1''s discard: novice': /4/0/1/2/q/kAhAW/4/bAAAK/o/w/LAZ/4AYAM/0/f/z/r///aAI/oAmAZAS/6Ab
  'seat +1''s discard: pedlar': ASAHAK/9AAAc/0/9AHAP/9AJANAKAM//ADAJ/5/5Ac/wAB/zAQ/9/5AaAGAN/4AU
  'seat +1''s discard: pilgrim': AI/0/z//AV/u/d/q/qAMAGAK/5AO/+/7AK/5/6/4AMAVAS/zAG/3AD/h/y/tAA//
  'seat +1''s discard: prior': AM/3AI/5ALAY/x/6/+AI/6ADAaACABAAAP/6AK/2AHADAAABAQ/8AF/0/x/8AR/3
  'seat +1''s discard: scribe': /2/6/+/xAH/n/8/8AA/p/+/2/j/m/iALAAAB//AM/qAAAD/5/3AMAF/6ARAHADAC
  'seat +1''s discard: value >= 1': /tAC/8/7AI/uAAAEAC/7/6AA/2AO/0AD/5AG/4/7AAAFAH/7/oAAAI/+/+ABADAF
  'seat +1''s discard: value >= 2': /wAKABAAAH/+/3ADAGAB/+AB/8AcAIAH/9AF/8/6ADAOAK/7/zACAG/7/+AEAFAG
  'seat +1''s discard: value >= 3': /v/////+AP////AGAI/7/4/+ACAV/7AE/9/9/5//AEAOAE/4/0/7AO/+AEACAJ//
  'seat +1''s discard: value >= 4': /6/0/7/2ADAEAGADAF/+/9/8/1AK/6AP/8AJ/7/9AHAI///7/7/8AAADAEAEAGAL
  'seat +1''s discard: value >= 5': /r/7/+AAAHAY/+/9ALAC/2/+/1AIAIACABADACACAQAIAK/7AW/5AD/4AAAHADAF
  'seat +1''s discard: value >= 6': /s/9AE/+AEAWAAAKAM/4/2AD/pAQAIAM/8AHAC/6ASAJAB/5ATAFAEAJ//AM/7AD
  'seat +1''s discard: value >= 7': /qADAE/4ALAT/2/yAI/5/0AF/5/k/wAH/0//AFAFADATAHAA/+AEAHAD/uAAAB/+
  'seat +1''s discard: value >= 8': //AKAH/7AIAZ/6/6AEAQAD/1/4/5///zAEAB/2ADAdAXANAD//AAAEAB/8/7AD/9
  'seat +1''s discard: value >= 9': AA///+/0APAW/6/oAPAE/4AH/g//AH/u/y/v/9/5AhAdAMAG/6ACAP/r/y/vAD/t
  'seat +1''s discard: watchman': /u/t/z/9/1ASAoAGAI/xAD/8/uAAAHAQ/7Ag/9AL/0/tAE/z/8AC/8AZARAg/yAX
  'seat +1''s minstrel-effect': /V/s/0/1Aw/t+3+zAB/q/+/3/aAB/t+r/t+z/2/5/zAnA//yAHACAU+x+w+gAn+y
  'seat +1''s turn': +//1/5AGBp/S9199/i/tAE/7/g/6/g9+/395/z/8/7B/Bx///1ACBG969Y9nA5+T
  'seat +1''s watchman-effect': AOAGAEAAAOAZ/7/+ADAP/8ANAI/v/jAEAF/9/3/yAB/2AI/1AF/9ANABAO/5/1/7
  'size of my board >= 1': AAAF/7AEAM/+ADAKAC/6/5AF/9AAAD/5/6AAADAD/7ATAH/5/8/4AG/5/7//AK/9
  'size of my board >= 2': AGAM/9AEANAGAEAEAB/7/3/9AMAAAF/7AHAG/7/9AGAPAS/3AG/2AG//AEAHADAF
  'size of my board >= 3': AIAI/5AEANAMANACAFAH/4ABAEAJAQAEABAD/2/8ANAEAN/1AMADAIAIARAIAEAD
  'size of my board >= 4': ANADAGAFAKAGAOAR/9AE/3/4AH/9AAANAFAK/6/6ADAJAM//AO/6AFAXANALACAG
  'size of my board >= 5': AMAA/2/1ADAD/7AE/3AH/6/8/7/m/hARAD/+AGAF/xAWAK/+AG/1AKACAK/7AKAF
  'size of my deck >= 1': //ACAE/9AX/+/9AC/2/+/6/4/7/7/+/1/4/9/4/5/7AXAY/5/5/8Aa/1///7AV/4
  'size of my deck >= 10': ABAJAF/+AQ/3AIAI/9/6//AAAHAGAL/+/9AH/5AGACALARAD/6ACAO//AAAHAOAM
  'size of my deck >= 11': /yAFAA/9AX/6AA/3/7/z/2/8/4ABAB/4/8AD/+AGAAAdAdAD///3AP/3/+AGAUAB
  'size of my deck >= 12': /2APABABAS/zANAG/6AD/0AGAGAGAN/x/9AMAEAE/4AfAf/1ALADAH/z//AAAWAQ
  'size of my deck >= 13': /n/+AE/3Ab/8AHAE/7AC/+/+/4AQAD/u/5AEACAD/5APAQ/1AD/4AN/1/4AHAPAL
  'size of my deck >= 14': /+ATAFADAQ/8AHAE///6/9ABAVAMAY/0/9ALABAI/yAPAc/9AH/9AF/2/6AHAMAK
  'size of my deck >= 15': /1Ah/3AMAK/2ABAKAH/9AAAHANAMAe/mAGAJAF/2AAATAaACAGAEAQ/u/zAFAGAN
  'size of my deck >= 16': /uANAC/8AXAC/9/+AKAF/6ABAKAL/9/nAD/4/3AIANATAS/3AA//AI/w/cADAPAI
  'size of my deck >= 2': ABAAAG/0Aa/3AFAI/0/4/1AC/5/9/3AC/5AD/7AF/3AYAeAC/3/5AR/1/8ABAVAG
  'size of my deck >= 3': /7AE/+/zAN/4ADAE/9/4//AD/8AD///1AAAI/+/6/9AXAQ/8/1/4AJ/7ADABAPAA
  'size of my deck >= 4': /9AHAG/6AT/4AEAF/6/y/7/9AC/////6/0AKADAD/0AcAf/7/0ACAQ/9AEAIAHAJ
  'size of my deck >= 5': /vAJ/7/3AV/2AEADAA/6/3/+/3AD/7/2/1AC/+/5/8AYAX/9AB/2AOAC/+//AXAI
  'size of my deck >= 6': /+AJ/6/8AQ/+ABAD/8/8ABAEAFADAF/5/1AB/7AA/3ARAZAD/+//AP/3/+ALAVAR
  'size of my deck >= 7': AFASAGABARACALAEABAB/+ADAIAHADAB//AF/7AB/7AKANACAFACAPAC/5AFAOAF
  'size of my deck >= 8': //AR/6AAAO/6AMALAE/+/2/5AMADAI/5AIAMAA/9/+ANASAB/+/+AK/4AEALAOAC
  'size of my deck >= 9': AFAE/7ACAXAHAEAKAGABADAEACAHAN/7ABAG/4ACAEANAW/8AD/3AU/2AIAGAGAI
  'size of my discard >= 1': /9/5AGAAACAJ/+AAAH/3/6/8/1AA/5/+/4AH/6/9/sAKAGADAK/5AK/y/9AHALAI
  'size of my discard >= 10': /7/2///1ARAF/9/7AG/1/0/5/6AN/q/0AL/1/7AE/9ATABAKAGAMAJ/o/3/3AD/z
  'size of my discard >= 11': AL//AMAB/+AS/3AA/xAH/y/7/5AKAHAGAQ/3/+//AD/9AI//ACAD/yAHAIAE/8/2
  'size of my discard >= 12': /+/0AJ/5/y/9AM/1/9AWAJAK//AHAIASAC/5AJAO/4/6/7/zAC/6AI/2AM/w/vAL
  'size of my discard >= 13': AI/0/2AN/+ABAQAOAJAP/7/7AMAF/u/9AM/4/2AMAFAI/1/1/6/7AF/0AJAIACAN
  'size of my discard >= 14': AA/7AJAJ/7/0AEAE/4ASAN/0AQAQ/8AKAD/u/7AK/3AIAMAI/7/+AA/3/z/qAB/y
  'size of my discard >= 15': ABAG/9ALAKAI/+/4AOAFAFAIAPAL///r/3/kAL/8/yATAC/4/+/z/6/4/+/2AQ//
  'size of my discard >= 2': AcAe/8AJAIAOAOAT/1/+AE/7AF/7AcAJAVAJ/7/1ABAB/7/8AM/5/8AEALATAAAF
  'size of my discard >= 3': AJ/5/0/8AG/4/6/y/6AA//AD/3/2/u/////y/4AA/wAWAKAB/4/3AU/7/7/sAC/5
  'size of my discard >= 4': AOAH/4AB/7ACAD//AJAM/7AG/9/xAE/8AKAFACAF/6AD/7/3/yAKAK/7/5/2AGAB
  'size of my discard >= 5': AGACAJ/1ALAGAD//ABAEACABAQ/u/7AA/9/+AM/1AI/9AC///u/7AKARAIAIAE//
  'size of my discard >= 6': /+AAAF/zAH/9AD/zAGAF/zALAJ/8/5AGAJ/yAA/4/8AJAAAE/3AA///1AD/sAC/7
  'size of my discard >= 7': /uABAB/zANAB///5/2AF/7AA/6AH/yAO/0AM/6AEADANAAAIAGAMAGANAA/4AC/6
  'size of my discard >= 8': /t/q/8/8AM/3/u/y/+AB/6/z/2/2/1AF/9AD/6AG/zAJABAA/wAA/+/4/6/tABAC
  'size of my discard >= 9': AE/vACAI/+ASAE/8/z/6AFAB/m/6ABAR/7AC/3AI/+/0///zAI//AB/1ADAE/3AN
  'size of my hand >= 1': //AI/9/4AM/7AKAH/7/6//ABAF///8/0/8/9/7/+/1AVAW/9/5ABAUABAGAFAQAG
  'size of my hand >= 2': AZ/5/5//AGAEASATAJ/7/5AAAG/zAAAPADAS/7/9/+AGAD/5/2/6AFAPAXASACAT
  'size of my hand >= 3': AL/+AF/9AO/1AbAS/6/v/8ABAEAOABAF/9ACABADAAANAAAE//AKAQ/8AVAQ/9AK
  'size of seat +1''s board >= 1': ABAM/8/7AK//AMAGAT/1AD/3/6ANAMAI/2APAB/3/7AHAI/6AFACALACAIASAEAF
  'size of seat +1''s board >= 2': /4//AB/+AWAF//ACAC/r/7/8AD/+AK/8/5AE/8/9/xAQAXAC/+AEAN//AEABAEAD
  'size of seat +1''s board >= 3': /7AHAA//AR/+/2AA/+/1/5AF///6/6/2/4AA/2AD/6ANAMAD/5AHAI/8/9/4AF/3
  'size of seat +1''s board >= 4': /3/7AF/5AM/9///4/4/w///8AI/x/v/9/7ACAC/8//ASAL/9/5/9AB/+AH/6AJ/5
  'size of seat +1''s board >= 5': AO/9AGAFAF/7/9AB/v/3AI//AN/w/vAC/+AB/5/4/+ADAPAA///+AMAOAI/5AFAG
  'size of seat +1''s deck >= 1': AAAB/4AEAXAKAJAFABADAA/5AL/8AEAD/4AB/+///6AOAL/3////ASAC/6AFALAI
  'size of seat +1''s deck >= 10': ABAH/+/4Ae///5///2AA/3/1AF/3AH/w/8/zAA/6/7AUAf/8AF/7AY/r/u/7AV/3
  'size of seat +1''s deck >= 11': AKASAF/6AdAB/3/7AB/+AD/7AF/3AX/yAF/4/3/7/+AkAb/9AD/7AS/0/p/3AT/9
  'size of seat +1''s deck >= 12': AIAK///5Ag/6/w/4/9/9///3/2AEAb/u/9/6/+/9/9AWAb/8/5/0AN/x/yABAO/3
  'size of seat +1''s deck >= 13': AGALAF/6Ae/o/6/2///8/4/9AF/6Ad/b/9/8/4/+/4AmAo/6/z/yAd/h/yABAbAA
  'size of seat +1''s deck >= 14': /9AO/3/2Ac/4/5/6/9/7AA/+AMACAY/a/4/5/+/6AKAZAc/8/9/yAM/h/y/2AM//
  'size of seat +1''s deck >= 15': /uAKAFAAAa/2/8/0AD/0/zAI/2/7AQ/i///yAG/3AHAZAa/1/0/6AT/m/u/xAL/5
  'size of seat +1''s deck >= 16': /7AE/3AFAXAA/5/wAAAH/y/0/0/0AE/hAK/zAH/8/3AoAaAC/2AEAQ/l/T/yARAA
  'size of seat +1''s deck >= 2': AHAKACABAcAFACAE/5/+/2/8ALAEAF/1/6///3ACAEARAW//AD/7AT/+/6AEAUAJ
  'size of seat +1''s deck >= 3': AFAKAGAFAc/9/8AFAC/+/3AEALAK/+/wAG/8/1ABAEAWAZADAH/+AX/5/3//ARAE
  'size of seat +1''s deck >= 4': AHAG/7AEAXAKAAAH/+AB/9AEAJAGAI/yAHACAC/6/5AaAb/9AG/6AP/1/7AJAQ/9
  'size of seat +1''s deck >= 5': AFAFAA/7AXAGAIACAAACAB//AHAAAI/1///5/2/7AFAYAd/+///8AR/w//AFAN/+
  'size of seat +1''s deck >= 6': ADAJ/5//AX/+/2/0///9AA/6ACACAI/u/9/+/5AD/9AXAfAD/7/7AU/t/z/2ARAD
  'size of seat +1''s deck >= 7': ADAFAEACAeAF/5/5/8/7AC/5ALACAD/nAA/4/0AD/zAcAd/5/4/5AR/w/yACAW/9
  'size of seat +1''s deck >= 8': /wAH///4AmAC/1/7/5///5/1AD///9/p///4/7/8/6AeAd//AA/6AV/3/3//AOAB
  'size of seat +1''s deck >= 9': /0AGAA/9AZABAD/8/3/7/6/6AD/x/+/r/+/z/0/+ABAgAc/1AA/5AM/3/zAAAXAD
  'size of seat +1''s discard >= 1': ADAFAD//AAAAASAIARABAEAGAAAcASAM/9AKACAC/3AGAR/5/1/4AN//ALAUAGAW
  'size of seat +1''s discard >= 10': AGAD/8/zAF/4AO/+/5AEADAM/v/8/wAZ/7AF/yAJAS/6/uAGAA/3AIANAGAI/7AB
  'size of seat +1''s discard >= 11': /2AG/2/z/+/8AMAIAB/r/7/+/u/6/k/7ABAGADAIAHAI/4/z/3/+/5/6AGABAD/+
  'size of seat +1''s discard >= 12': /1AEAK/4AS/3AB/9/x/sAI/4/+AC/u/5/6/9ALAHALAAAR///s/5AE/s/5/xAEAA
  'size of seat +1''s discard >= 13': /+/+/9/z/5/y/r/+/tABAKAC/2/t/qAE/x/3/1AI/r/9AIAD/y/4AJ/6/+/9AK/r
  'size of seat +1''s discard >= 14': /9AFAD/1/+/u/s/sAM/z/7/8/u/s/u/7/2/0/7/9AFAQAMACACAJ/6/8/h/e///u
  'size of seat +1''s discard >= 15': AAACAAAAABABAAAC/+AAAAAAAD/9AC//AAAAAAAAAB/+//AAAAAAACAC//ABABAC
  'size of seat +1''s discard >= 2': /1/p//ADAN/7AHABAS/9AG/3/4AQAEAI/9ALAH/6/xAOAQ/9/wAJAP/7AF//AG//
  'size of seat +1''s discard >= 3': AB/6/5AFAO/8ANABAKAAAC/3/+///n/6AH/8AGAE/yABAH///1AGAI//AGAKAOAG
  'size of seat +1''s discard >= 4': /tADAC/0AK/tAF/9AA/9/z/3/4/9/uANAB///3/9/8AAAK/3/+/1AG/2AD/5AGAL
  'size of seat +1''s discard >= 5': /6/v/7AFAN/1/7AH/xAFABAE/3/7/0AA/y/x/z/2ABAVAN/9/s/6AO/7/2AFAE/5
  'size of seat +1''s discard >= 6': /3/r/9/2/2/z/xAO/2AIAD/2ACAGABAI/0/4AH/3/7AGAAAL/0AJ/7AJAQ/9AJAJ
  'size of seat +1''s discard >= 7': AOADAJ/6AE/x/u/x/w/8ABAKAFAN/zAHAE/y/2/4AEAFACAKAE/9/3AHAG/0AH//
  'size of seat +1''s discard >= 8': /9AI/3/8/1//ANAI/xAUAD/4AS/8/+/+/9AN/+/5ARAB/yANAE/1ACAMAB/4AJ/9
  'size of seat +1''s discard >= 9': AE/7AB/2AD/6ABAB///8AEAH/7ABAGAF/5/uAL/9/9AI/4AI/zAFAFAB/w/1AE/8
  'size of seat +1''s hand >= 1': /5AH/6AAAO/5AA/7/6AA//AE///6/8/z/9AI/7/5ACAcAb/2AF/2AT/4AAADAQAB
  'size of seat +1''s hand >= 2': /+AKAG/5Ac////AI/4ADAB/5AGAH/8/2/5/9/8/3/3AaAc/2/4//AQAA/9AMAV//
  'size of seat +1''s hand >= 3': AZ//ADAG/tARAoAnAIAKADAAAO/1AIAvAKAkAE/4AI/m/u///8/+/nAuAqAt/1Ah
  'turn >= 1': AEAFAC/6ARACAC/+/5AA/5/+AEAD/5/y/3AH/+/8/2ARAPAB/3/6AOAB//AIAG//
  'turn >= 10': AL/6/4/+ASAG/0AB/x/8/3AF/8/k/gAPAE/8AF/3//AfAWAAAEACAW/+/0/uAFAA
  'turn >= 11': AI/4//ACAT/7/1AE/+AGAEAK/7/3/qAQAJ/zAB/4/zAIAQAE/1AFAQAG/7AAABAI
  'turn >= 12': AJ/+AA/5APAN/6AC/v/9AF/4AJ/p/rAFAJAEADAA/+AHAM/+/6AHAGAF///3APAA
  'turn >= 13': AH/6/3ADAN/6/5AA/m/z/4/4/1/i/tAG/+/6AD/4/4ASAK/6/4/4/8/3/6AEADAH
  'turn >= 14': AEADAE//AGABAG/6/sAM/zALAL/u/sACAFAE/6AK/8AT/7/4/wAEAI/8AB/2AL/6
  'turn >= 15': ALAB/7ABAC/5/4AD/r/2/9//AG/1AB/6/x/0AA/6/tAEAKAA/v/0//AE/u/9AB/6
  'turn >= 16': /+ACADACAB///2AC/3/8///9ASAAAFAN/5AE/0AD/2ABAJAF/2/5///+ADAIAH/7
  'turn >= 2': ACAH/5/1AHABAMAEAF/0AD/4AJAQALAEADAEACAD/wAMAKAE/6ACAE/8ALAMAMAI
  'turn >= 20': AOABAKAH///8/8AE/i/7/z/9AI/zAKAQ/6AFAK/1ALAG/0/9/+AFAC/8AB/4AHAC
  'turn >= 24': /4/6/2AG/2/9/2/z/0ANAG/7/y/z/6AB/2AAAD/6ACAJAEAK/9AF/3ALAD/y/7AN
  'turn >= 28': AE/v/7AHASAB/4/4/f/6AH/y/5/z/oAHAB/y/2/8/xAW//AL/x/4AS/6/u/uAG/w
  'turn >= 3': ADAJ/7//AHAAAQAGAA/2AB/7AEAOAQ/8/0ANAA/5/zANAK/2AK/9AL/7AQAHAJAK
  'turn >= 32': AO/4AIABAK/x/7/3/5//AK/4/5/q/wAHACAGABAO/4AO/4/4/2AAAG/5AA/tAHAC
  'turn >= 4': AL///4AEAB/8AFABAI/8AC//ANACANAE/4AG/5/4//ADAF/1ADABAGAEASAFAFAJ
  'turn >= 40': ACAH/4ACAMAK/2/0/7/0/z/0/3//AKALAF/1/8/x/8AO/6AI/8AD/2/+/1AE/7AI
  'turn >= 48': ADAAAAABABACADAF/+AAAAAAAE//ACAIAAAEAAAA/9ABAAAAAAAAAAADAAACAAAE
  'turn >= 5': AKADAEADAEABAMAP/7AF/3ACAKABASANAAAH/8/7///7AIABAG/2AIAIAEAB/9AE
  'turn >= 56': AD//AAAB/+ADACAB//ACAAAAACAAABAEAAACAAAA/+////AAABAA//ABACAE//AB
  'turn >= 6': ABAJ/3ABAGAAAEAK/4AB/3/9AC/+AEAL/6AB/3ACAGAPAM/8AF/5ADAOAHAKAK/+
  'turn >= 64': AF//AAAB/+AEAFAD//ABAAAAAEAA//AFAAAFAAAA///+/9AAABAA/+AEAEAD/+AE
  'turn >= 7': AH/5AE/4AEAGAFACAEAC/4/5/9/4/uAI/6AB/+AD/uAJARAGAC/3AFAMAJAI////
  'turn >= 8': ABAB/3AGAKAFACAC/z/4/1AD/6/0/p/3/+/7AH/5/yALAI/8AE/7AHAFAD/6ABAF
  'turn >= 9': ABABAFABARAB/7/+/+/+AGAFAG/k/qAFAC/7/////xAIAFAH/6/7ANAGAFAIAQ/9
  'value in slot 1 of my board >= 1': /7AGAHACAG/7//AGAB/3/+/6ALAIAE/6//AH/2/8ACAIAG/////8AE/8ABAAAFAE
  'value in slot 1 of my board >= 2': /4/8/+ACAWAD/x/8/n/9/1//AC/2/r/2/9///6/6/5AQAO/8AFABAPAE/5/8AR/+
  'value in slot 1 of my board >= 3': AJAFAFAEAOALAPAL/0AC/zAG/z/u/zAV//AK/9/6/2/3AAADAEABAAATAKAR/4AS
  'value in slot 1 of my board >= 4': /3AHAA/2AN/6AMAO/3AF/+/0/s/s/SASAEAK/zAA/0//ASAC///7AAAGAPALAIAR
  'value in slot 1 of my board >= 5': /4/y/4/yAY/tAFADAG/r/4AH/yAC/lAG/7AJ/+AI/6ALAQAB/6/0ADAEAGAPAMAR
  'value in slot 1 of my board >= 6': /rAXAGANAD/vAeATAdAJACALADAKAaAW/4Ae/xAKAU/w/zALAFAKADAQAFAR/9Af
  'value in slot 1 of my board >= 7': /+AI/z/4/5/5ARAPAT/2AM/1ARAgBBAKATAN/0AHAYAC/v/3/yAD/3/v/4AO/9AI
  'value in slot 1 of my board >= 8': /tAW/6ANAI/+/j/lAG/+ANAAALAIAg/cAQ/h/8AE/8AHAc/+ABAN///l/n/0AS/y
  'value in slot 1 of my board >= 9': /7/0///4AA/4AP/3/8/5AJAJABAOAA/5/w/8/+/5/8AAAG/9/8AAAJ/eAFAF/y/7
  'value in slot 1 of seat +1''s board >= 1': ACAH//AAAM/7AEAJAL/0/1AD/9AUAMAB/wAQ/+///6AIAQ/7AFAEALAIAQASAHAF
  'value in slot 1 of seat +1''s board >= 2': /4/8/9/8ADAHASAPAm/5AB/3/+AgAqAI/xAQADABAGAEACACAE/+/7/9AMAXAEAV
  'value in slot 1 of seat +1''s board >= 3': /m/+/9/3AO/1AGANAh/p/4/+/7AcAU/f/2AD/5/8/nALAO/+/6/1AF/q/0AMAIAC
  'value in slot 1 of seat +1''s board >= 4': /uARAI/6/+/2ASAVAi/9AFAGAEAeAR/w/4Ab/5/1AO/3/x///4/+/6/3AJAbACAi
  'value in slot 1 of seat +1''s board >= 5': /0AU//AC/7//AO/+ACAA/2//ALAI/y/3ARAR/+AGAHAI/+/9/4//AH/u/7AH/8AL
  'value in slot 1 of seat +1''s board >= 6': /0/z/z/+AHAA/x/5/y/8AI/6/9/g/X///+/2/8/y/uAGARAH/v//AP/1/u/wAM/8
  'value in slot 1 of seat +1''s board >= 7': /s/r/9/4AI/6/sAB/r/9/3AM/p/f/IAI/3/4/6AD/4AFAO/7AAAHAIAA/vABAL/w
  'value in slot 1 of seat +1''s board >= 8': AP/mAJ/5/1ANAIAaAJAJ/7AI/8/u/qANAIAT/5///xAB/4/xAMAK/uATAkAX/+AT
  'value in slot 1 of seat +1''s board >= 9': AM/yAAAN/3ADAGAE/5/7AJAKAI/4/qAQ/3/z/yADAB/7AF/6/7/2/8AV/7AI/6/3
  'value in slot 2 of my board >= 1': AFAM///5AVAHAAAIAG///4/5ANAGABAC/+AF/3ABAGAOAT/9///3AM//ABAFAOAG
  'value in slot 2 of my board >= 2': AEAG/9AFAX/6/5/y/8AB/3ABAG/1/1/y/7/z/9/9AJAgAb/2/2ADAN/t/x/5AK/z
  'value in slot 2 of my board >= 3': AJAL/7/5ALAGAHAA/9AC/1/7AIAAADAC/2AO/9///5AGAH/8AMAEAHABAGABAKAF
  'value in slot 2 of my board >= 4': AJAE/5/1AX/7/n/y/wAG/0AE/z/2/k/7AA/3AFAE//AQAcAF/7/8AE/5/t/uAK/k
  'value in slot 2 of my board >= 5': /+/9/2/+AJAC/v/9/0/4AC/9/r/1/X///k/5AG/2/u//AY/zAC/5/8AA/6/3/9/y
  'value in slot 2 of my board >= 6': AQAdACAK/xASASAb/5AO/4/yAPAEAIAP//AW/5AFAK/p/0/zAa/5/zAXAhAW/5Aa
  'value in slot 2 of my board >= 7': AMASAB/5AIALANAPAMAK/6/2ACABASAIARAR/4ADAd/+/2AH/7AI/yAE/x/9/2AG
  'value in slot 2 of my board >= 8': AHAhAB/4AC/6AD/+AIARALAIAXAQAh/4Ab///5AGAtANABAGAFAKAB/s/w/u/2/6
  'value in slot 2 of my board >= 9': AJAcAL/5/6ABAMAG/6AK/4/+ABAKAdAJAUAD/4/0Ad/2AHABAN/w/5/5AVAF/wAI
  'value in slot 2 of seat +1''s board >= 1': /9/+/4ABAX/8ADAEAE/y/3/9AEADAQ/7/6AFAC/6/3AFAM/2/5/3AF/9AEABAP/6
  'value in slot 2 of seat +1''s board >= 2': AH/7AA/+AFADAKAQ/8/7ABAD/9AJAIAK/1AM/8/7/4//AQ/+AG/8/5AMAMAM/+AG
  'value in slot 2 of seat +1''s board >= 3': AP///9/6AM/2AOAFAFAA////AFADAH//AKAIAB/3/6AUAQ/7/6ACAB/3AA/8APAI
  'value in slot 2 of seat +1''s board >= 4': AO///8AI/8/+AgAeAb/////8AHAaAdAY/+Aq/6/7/+/6/zAF/9AG/2AWAcAj//Ac
  'value in slot 2 of seat +1''s board >= 5': AJAcACAFAI/7APADAc/4/2AFATAmAY/2AEAH/9/5//AP/9ABAC/1/3/0AFAX/8AG
  'value in slot 2 of seat +1''s board >= 6': /e/+AK//Aj/g/q/wAK/1AH/2/1///z/hAD/j/+/4/zAjAgAI/8/1AX/I/h/jAX/e
  'value in slot 2 of seat +1''s board >= 7': /oAB/6AHAO/7/6ACAE/zACACADALAH/mAF/0/2/1/nARAQ/9/uALAH/5/4AI///5
  'value in slot 2 of seat +1''s board >= 8': /7/yAI/8/6/1/6AGAC/n/3AB/n/6/w///t/0/4/1/lAPAX/7/4/8AC/m/6ABAC/2
  'value in slot 2 of seat +1''s board >= 9': /x/t/1/8ARAA/1AC/4AD/8/yAH/6/6/5AF/6/4AH/2AAAFAB/wAO/7AOAC/5/5AP
  'value in slot 3 of my board >= 1': AKAVAHAAAE//ARABAIALAC/6AMAMATAE/+AO/5ACAAAFARABAIAAAGASAPACAJAM
  'value in slot 3 of my board >= 2': ACAD/+AKAHAHAEAFAMAI/1/4AIAGAOAE/7AK/+ACACAHAPAD/+/+ADADAGAD//AN
  'value in slot 3 of my board >= 3': AMAS/8ADAGAFAKAJALAH/5/4AKAFAWAHAHAC/4ABABAQAK/4AL/6AJAOASASANAK
  'value in slot 3 of my board >= 4': /5AFAEACAVAH/3/6AL/z/4AI/z/6/9/w/v/0/2/+/4AXAc/8AGACAH/t/0/5AV/z
  'value in slot 3 of my board >= 5': AGAL/7AEAKAA/s/6/2/9AB/0AFAPAP/9/z/2/6AI/+AIAH//AH/+/9AC///+AD/4
  'value in slot 3 of my board >= 6': ANAJAD/7/uAEAXAS/6AD/2/0AVAE/6AY/3AU/8/+AI/c/p/4AWAB/oAQAdAR/7Ab
  'value in slot 3 of my board >= 7': /7AgAG/9AHAFAG///8AF/9//AD/z/zAQ/4ADAD/2ASAFAIABAQAB/0AA/8ACAAAH
  'value in slot 3 of my board >= 8': AVASAG///0AHAjAZAF/3/5AIAK/4ACAg/3Ao/0/9AC/r/9/1AD/7/sAWAfAa/0Am
  'value in slot 3 of my board >= 9': AGAQ/8/1/0AWAKAKAIAMAE/4AbAOAWAaAUACAM/5AS/v/0/7AIAHAI/+AHAV/5AS
  'value in slot 3 of seat +1''s board >= 1': AA///3/8AP/9/3/8/4/4/+/3/6AG/+/5AE/3/3AH/+AMALAEAD/8AF/8AHAEAO/6
  'value in slot 3 of seat +1''s board >= 2': AB/3/+/5AQ/2/0///t/3AFAA/y/0/6AC/5///1/4/5ALAPAG/0AHAV/+/8/9AG/u
  'value in slot 3 of seat +1''s board >= 3': AC/1AHADAX/4AA/1/0/tAG/3/3/3/p/7AF///2AC/2AKAO/2ABACAMAF/8/5AD/1
  'value in slot 3 of seat +1''s board >= 4': AfAWAA///xALAiAi/1ABAE//AK/7AHAgAOAaACAC/+/3/t/4AB/7/qAbAuAW/sAU
  'value in slot 3 of seat +1''s board >= 5': AIAWAJAHAN/zAK/8/r/8AH/5AA/7/6ADAEAIAB/3/tAHAFAG/8/2AI/xACAG/5/3
  'value in slot 3 of seat +1''s board >= 6': /tARAHAIAd/u/0/u/6/o/3AK/+AD/5/VAC/m/9/8/kAkAZ/8/yADAZ/q/r/zAK/t
  'value in slot 3 of seat +1''s board >= 7': /lACAG/+///4AKAHAL/v/z/1AHAUAhAVAK/+/0AK/x/7AGAB/+/2AD/uASAK///5
  'value in slot 3 of seat +1''s board >= 8': /d/3/z/yAI/3/e/nAA/2AM/1/+ADAH/l/y/aALAJAIAXANANAE/yAB/L/p/UAB/t
  'value in slot 3 of seat +1''s board >= 9': /p/4AKAKAG/k/l/e/v/1/1/6/q/1AN/wAK/e/+AF/3ACAK/+/5/6AW/b/x/sAB/0
  'value in slot 4 of my board >= 1': AKAH/3AEALAMANAI/+AL///3AFABAHAIAHAO/+ACAKAPAN/1AK/2AHAVATARANAL
  'value in slot 4 of my board >= 2': ADAJ/6ACAVAA/8/+AF/5/+/7ACAC/2AHAC/6AA/4//ATAU/5AN/6ADANAAACAOAF
  'value in slot 4 of my board >= 3': AJAQAC/9AH/9ALANAIAC/7/9AG/1/6AIAAAOADAD/6AIAF/0AEABAFAOALAE/5AO
  'value in slot 4 of my board >= 4': AJAC/9AJAR/6/7AAAFAHAC//AP/3/7AA/z/6///4/1AJAHAGAC/1AC/7AA/+AB/8
  'value in slot 4 of my board >= 5': /5/5/9/0Ac/3/n/y/+/1AD/5/6/8///z/7/z/1///zAQAR/3AAACAM/4/2/uAZ/6
  'value in slot 4 of my board >= 6': AAAR/4AM/6AKAHAEATAL/4AIAMAXAHAK/wANABAEAV/z///5AS/4/3AIAIAO/+AI
  'value in slot 4 of my board >= 7': /i/y/1ADAU/6AD/+AC/0ADAK//AB/y/s/xAD/1AAAB//AO/6AMAPAA/z/v/yAE/t
  'value in slot 4 of my board >= 8': AcAT/9/9/sAUAfAlAaANAD/8ALAI/4Ad/7AiAH/6AN/h/oABAo/1/5A0ApAu//Af
  'value in slot 4 of my board >= 9': AQAL//AAAGADAEAG/+AEAKAEAUAN/1ABAE/2/6ABAM/7/4ABATANAFAD/z/+/zAJ
  'value in slot 4 of seat +1''s board >= 1': /3/3/4/5ALACAH/6/x/1/0AHAG/2/q/6/8AHAG///+ANAS/1/9/4AEACAC/+ADAC
  'value in slot 4 of seat +1''s board >= 2': /6AA/5AKAKAEAFAM/u/x/3/7AC/o/nAB/3AL///8/+ALAIAFAG/3AHAKAKAAAN/6
  'value in slot 4 of seat +1''s board >= 3': AH/xAD/9AU/6/4/3/u/0AB/6AC/k/c/5/2AA/+AGAFAWAR/3AB/+AH/7/1/9AK/u
  'value in slot 4 of seat +1''s board >= 4': AI/+/+AE/3AMATAM/4/y/6ACAH/t/0ARADANAB/7/8///8/7/7AA/6AHAPAG/6AG
  'value in slot 4 of seat +1''s board >= 5': ASAI/+AI/5ASAZAX/t/5AA/4AC/0/2AXABAY/7/5AB/y/wABAI///7AZAYAV/1AM
  'value in slot 4 of seat +1''s board >= 6': /7/4/+/6ASAD///8/p/q///5AG/u/n/zAK/+AHAG/7AQAAAC/s/6AL/w/x/7AG/0
  'value in slot 4 of seat +1''s board >= 7': /4ABAL/1/0/+ANAd/6AL/0AA/9/y/4AWAAAb/2/7/3/t/4AJABAG/rAXASAS/yAO
  'value in slot 4 of seat +1''s board >= 8': /sAE/0AGAl/p/f/PAH/t/6AD/u/1/5/c/1/e/0AM/6AUAoAI/5/yAJ/T/R/OAc/p
  'value in slot 4 of seat +1''s board >= 9': /3AL/5/6AQ/v/x/4/8/7AJ/xAJADAF/z/6/x/0AMAIAB/4AL/3/zAC/2/6/6AOAD
  'value in slot 5 of my board >= 1': AEAAAC/8AQADABANAAAM/8///6/w/iAEAD/5AFAF/1AVAI/4/8AGAJACAIAAAQAN
  'value in slot 5 of my board >= 2': AV/zAA/+/7AGACAK/w/9/0/5AL/x/qAKADAQ/5AC//ADAF/9AGAC/9ARAFAD/8AV
  'value in slot 5 of my board >= 3': AFAA/2AEAGAL/9///7AC/2AAAF/7/zAKAHAO/+AE/3AMADAAAPAFALASAFAOAFAJ
  'value in slot 5 of my board >= 4': ASAGAB/3AHAZAMAA/7AH/1/6AR/w/zAPAEAE/1AH/6ADAIAFAN/4//AEABAMAIAJ
  'value in slot 5 of my board >= 5': ASAJAB/9AGAd/+AE/5AQ/+/5AD/8/8AEAOAG/5/4/1ATAVABAKACAMAH/6ABAS//
  'value in slot 5 of my board >= 6': AY/9/7AAADAU/8/8/mAJ/2/6AEAE/dAOABAB/3/9ACAPAB//AKAEAKAKAD//AEAE
  'value in slot 5 of my board >= 7': /v/yAL/0AcAG/Z/p/t/wAE/8/3AO/Z/oAC/wAG/8/yAOAbAHARAEAT/v/n/tAT/t
  'value in slot 5 of my board >= 8': /2/z/5/7/7AG/3/9/3/6AFAE/yAF/jAD/t/6AKAA/8AAAC/9AQAMAIAB/5/7ADAD
  'value in slot 5 of my board >= 9': ADAPAAACAG/5/n/m/5/2AHAD/3AC/h/Z/6/xALAHAFASAcADAE/3AQ/5/s/n/5/0
  'value in slot 5 of seat +1''s board >= 1': AI/7ADAAALAH/+///7/4AH/7AE/v/3/+AJAD/6ABAKAIAGAAAAAD/+ACAC/5AN/7
  'value in slot 5 of seat +1''s board >= 2': AKAJ/3ACAW/0/zAC/wAA/+AE/4/z/2/4/+/+/7AJ/4AMAWACAAABAE/5/1/7AI/2
  'value in slot 5 of seat +1''s board >= 3': AI/zAIADAUAA//AG/5AAAJ//AE/x/vAAAEAD/7AIAAAHAVAA/u/6AKAG/x/5AO/2
  'value in slot 5 of seat +1''s board >= 4': ///0AAADAUANAC/4/y/8AF/9/8/vAEAF/8/5AA/6ACAbAQ/4/2/6ARACAC/8AJ/0
  'value in slot 5 of seat +1''s board >= 5': /6/zAHADAC///4/4/3/7AH/+AD/+AG/4AK/3/9/4ABAQAO/6AC/9AAABAG/1ALAC
  'value in slot 5 of seat +1''s board >= 6': /9AFAI/5AZAG/3/p/+/v/+AJ/+/+/8/3AF/nAGAF/xATAS/9AKAAAW/+/n/2AE/4
  'value in slot 5 of seat +1''s board >= 7': AjAZAGAK/oALAXAf/xATAH/3AZ/vAEAkAaAb///8/0/9/sAM/z/8/yAkAfAV/0AW
  'value in slot 5 of seat +1''s board >= 8': AMANAHAJ/8/+ASAS/o/6AL/zAN/0/nAjAKAMAFAA/9/7AG/9AB/1AHALAdASADAF
  'value in slot 5 of seat +1''s board >= 9': AM/vAKAG/2AG/4AI/oAPADAHAN/y/4AOATAJAC/2AA/y/u/2/8AL/1AYAUAO//AS
