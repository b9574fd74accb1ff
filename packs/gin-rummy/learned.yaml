# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '5b2745bff0f82e94'
seed: 0
rounds: 60
games: 1444
distance: 21
score: 11
guesses: [65, 65, 63, 58, 57, 51, 48, 46, 44, 41, 40, 38, 36, 34, 33, 31, 31, 29, 29, 28, 27, 26, 27, 25, 25, 25, 25, 25, 25, 25, 25, 24]
optimism: 78
checksum: 1464421067
weights:
  '(chance)': ++9+AZ/1Ay/89ZAGAw/fDICv/eAi++9U/n+KDkAp9SBQB7Av/1CcAO/a+09VAT98
  '(gain)': AV+REb/fArAf9+CeDIC9DlC+CPEHDZ9w9jBnEO/lA5+9DX+/+U+ZBTDVEVBY/wAX
  '(hint)': 2MKSAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /8ARAF/5/9ADAE/3/6AE//AA/4/6AGAM/+AD/9APAB/4ACASASAK/6AC/3AAAMAH
  'I am player 1': /3/8AG///5/0AG/X/5ADAN/3AAAN/5/6///1AUAV/o/8//AcAQAS//AS/x/5AK/3
  'I am player 2': AJAe/rAG/6AIAEAp///+/rAC/4AEAKAj/+AO/s//AQAH/5/+AR//AG/1ALAIAMAU
  'always': AGAPAA/4/3AAAAADABAE/9/+/9/4/5AQACAJAHAI///9/+AQASAO/7AG/4ADAMAK
  'lead in distance <= -1': /0AY/nADAI/xAMAAACADAG/8AE/e/2/1//AG/kAe/4/8/zAWAdAT/5/3/0/tAZAC
  'lead in distance <= -10': /vAMAE/2AI/rAEACAIAB/2/w/+/r/6AZAI/3/9AL/+AEAEAaAhAd/9/+/4/9Ae/0
  'lead in distance <= -11': /yAf/1/1//AA/9AY/2/7/3AF/v/7/0AN/+/7ADAd//AN/6AUAhAaAB/9/z/5AK/2
  'lead in distance <= -12': ADAMACAE/3/5ADAZAEADAG/+/6/yAAAT/9/3/2AO/yAPATAVAUAQ/4/z/0/8AK/z
  'lead in distance <= -13': /0AJ/yAAAM/8//AY/6AOAI/xAL/zAHALAN///1Ad//ACAEAVAOAk/2AF/u/2AQAG
  'lead in distance <= -14': /yAR/6AA/7/t/7AYAJ/7/8AA/9/p/4AXAL/v/+Aa/oAGAIApAXAV/7/z/v/4AdAC
  'lead in distance <= -15': /2AHAGAK///8AJAsAFAE/7/6/5/w/yAWAJ/wAHAr/m/8/+ArATAgAC/y/4/yAJ/+
  'lead in distance <= -16': //AW/3AHAM/6/4AY/5AB/6AI/p/s/2AfAC/+/4Ai/lAJ/2AoAiAkAIAH/l/uAT/l
  'lead in distance <= -2': /zAI/7ACAJ/7AF/2AD/9AFAG/7/z//AJAB/w/rAT/vANABAiAbAe/7///u/4Ac/8
  'lead in distance <= -20': /yArAAAE/+/a/9Ac/p/k/w/x/c/m/iA9/1/VAFAy/PAE/ZAyA4BAAH///j/JAT/q
  'lead in distance <= -24': /iAp/+ALAI/c/5Ae/r/S/pAD/b/o/SA+///OAKAm/IAB/fA6BEBDAG/w/r/RAp/n
  'lead in distance <= -28': /1A6/5/4AL/NAMAU/E/H/h/x+9/f/OA7/1/XAEAz/NAQ/FA5BMBJAG/4/l/LAq/W
  'lead in distance <= -3': /2AG/0/7AN/3/4AAAB/zAF/+AD/u/8/6/5/6/xAg/4AIAHAOASAPAF/2/9AFAF/3
  'lead in distance <= -32': /rBM/1AJAJ/kAGAa/F/C/T/z+2/o+sBI/6+w/6BB/D/3+yBfBaBT/y/5/Y+5AU/L
  'lead in distance <= -4': /9AK/w/7AJACALATAA//AAAA/8/x/5AI/+/3/3AQ/+AHABALAeAb/5/+/yAEAX/y
  'lead in distance <= -40': /VBoAEAA/4/SAQ/n+T+M+m/4+X/v+HBSAO+jAJBB+vAC+FBLBuBvAE/5/u+KAc/W
  'lead in distance <= -48': /rBTAAAAAA/fAA/j+W+X+ZAA+iAA+UBLAA+xAAAh+/AA+YBBBYBXAAAA//+0AW/i
  'lead in distance <= -5': /4AA/4/8/+/2/9AL/6/6AIAG/9/nAC/8/6AB/4AY/+/7AEASAPAV/7/x/rAFAO/t
  'lead in distance <= -6': AH//AB/9AC/v/2AN//AH//ADAB/o/5/9AL/5/3AW/4AMACARAaAg/z/yAA/3AR/3
  'lead in distance <= -7': ADAO/6AL/4/uAHAI/7/xAGAD/8/s/4AO/3/x/zAaAA/+/8AZAQAR/2/+/v/8AL/w
  'lead in distance <= -8': /yAJ/yAFAA/9/8AFAC/1AB///6/6AGAOACAF/4AZ/5///9AdAPAP/1AD/tADAb/4
  'lead in distance <= -9': AIAO/3/5AH/xAEAJ/8/1ADAHAE/y/xAGAH/z/+Ac/uAK/5AiAQAU//AF/y/8AS/+
  'lead in distance >= 1': AAAZAOACAFAH/4AIABAJADABADAT/7AV//AIAS/7AG/6AAACAAAIAAAOANAFAAAE
  'lead in distance >= 10': /9/0Bm/6AG///yAUAOANAQALAKBlAMAQ//AVBn/uAGAAAT/o/8/2/8BiAdAM/0AM
  'lead in distance >= 11': ANAPBu/8AAAF/2AgACAO/9ABAFBYALAUAGANBs/vAD/4/3/yADAFANBFAeADABAL
  'lead in distance >= 12': //AGBg/+AIAB/7Ak/6AI///7ANBHAJAOAHANBx/8/7/6/+ACADAAAGBPAYAB/+AD
  'lead in distance >= 13': AJAMBj/4//AI/9Al/0/6/vAGAJBc/4AQ/2/7B4/0AF//AD/1AGAL/3BHAOAB/3AF
  'lead in distance >= 14': //ADBw/9AIAL//AmAE/+/9//ADBK//AZ/8/9BmABAS/4AC/5AA/7/5BIAOAO/4//
  'lead in distance >= 15': AJAEBk/2/4AD/6ApAEAK/wAB/5BC/7AYAC/+Bv/wAP/0/1AFAAAJAIA3AIAGAEAE
  'lead in distance >= 16': ABAFBhADAIAGAHAg/1AH/x/7/7BS/9Ag/yAJBw/7AL/3/2/3/1/yAMBDAMAU/4Ag
  'lead in distance >= 2': /8AQAf/+/7AKABAOAIAA/0ALAFAbAGAgABAAALAEAKAC/2/6AD/9ADATAEAB/3AF
  'lead in distance >= 20': AjAKBX/9/9AW/8ArAC/8//ALAVBVARAnADALBt/lAlABAE/tAJ/sABAvAQAY/uAg
  'lead in distance >= 24': AhAGBL/3ALAeADA8AIAS/1/8APBJANAS/5AmBV/YA0/4AJ/o/s/2/5A7AIAm/rAq
  'lead in distance >= 28': Au/9BEAJABAi/2AuAPAJ/+AMAIBQAIAj/4AYBg/rAnAIAI/s/9/w/1A7ADAc/5Aq
  'lead in distance >= 3': AFAfAUAA/7/6/2AQ/+/7//AE/xANADAd/9/8AdAAAJ///1ACADARAGAbABAH/+AG
  'lead in distance >= 32': Au/uBxALADAb/2A6AcAiAJ/6AsBlAtAJ/yA9Bn/WBB/wAd/T/u/gABA8AGAz/vA2
  'lead in distance >= 4': ADAbAYAF/7/7/2AO///9/y/7/0AVAEAe/5ABAVAF///2/+AI/9AHAAAe/8AE/9AR
  'lead in distance >= 40': A9+8CQAJ/5A3AHBLBPBhBRABBcCMBq/c/0BRCB/WBcADBU+8+i+zAJBeAiBb/0BG
  'lead in distance >= 48': A/+3CY/+AKAvADBRB7CDBuAMBzB+CG+zAEBvB2/bBO/yBt+s+j+hAQBsA4Be/dA2
  'lead in distance >= 5': //ANAdAD/5/5/8AeAH/9/9/7/2AjACAZAD/4Ai/8AA/3/8/+AIALANAj/9ANAFAB
  'lead in distance >= 56': Am+cCHALANAp//BvCQB+CVAOB2CACL+X/+B4CN/ZBI/0Ca+u+c+YAKBoBEBe/zAw
  'lead in distance >= 6': ALAGA2/7ABAIAHAhAMAV/+/+ADAyAOAI/7AMA/ACAF/9AIAB/9/7/6Aj/8AV//AH
  'lead in distance >= 7': AEAHBM/z/6ABABAY/8AF/+/8AQA+//AUAAAJBK/9////AD/3/2/4/+Ay/9ADAE//
  'lead in distance >= 8': AHAFBgAAAGAB/0AXABAM///9AEBKASAL/+AOBW/5AAABAI/8/6/2/+BV//ADAFAC
  'lead in distance >= 9': AN/+Br/3/0AP/3ARADAEAI/5ANBPAQAF/4AVBr/yAOAEAQ/x/s/5AKBSAUAQ/8//
  'lead in score <= -1': AHAMABAH/5AG/1AJADADAT/6AN/+ABAFAGAGAF/6AH/zAIAEAI/+AAAF/5AF/7AH
  'lead in score <= -10': AFAV/1/3/5/+/9APAE/0/5AJ/8/z/8Ae/7///e/1//AJAA/5AU/+AN/8/2AI/7AB
  'lead in score <= -11': AAAj/9/yAI/3/5AQAB///9/+/vAA/0AqABAM/rACAJ/2/5ANAP/2ABAC/8AO/8AO
  'lead in score <= -12': ATAZAEAF//ANADANAD///0/7AEAB/7Ai/7/8/wABAPAJAGACAPAGANAJAAAL/9AN
  'lead in score <= -13': APAT/0AC/3AB/z///4AGAG/4AKAHAGAY/5AQ/3/4ASAGAI/6AM///4/7ANAN/8Ac
  'lead in score <= -14': AXAO/yADAM/9/+AE/5ASADAGACAGACAd/0AT/x/tATAJAL//ABAG/9/9AKAK/qAV
  'lead in score <= -15': AUAdAB/5/8AOAFALALAA/yAAAHAD/6Ab/yAS/1/9Ae/7/4/0AC/2AIAIAKAOACAV
  'lead in score <= -16': AcAM/8/4AIAMAJAGAEACAHAGAGAEAFArACAW/n/sAS/3AG/vAI/w/8/5AMAc/xAa
  'lead in score <= -2': ACAHAC/8AC/8/yAAAQAQAH/0AS/9AQAW/+AU/7//AGABAI/5/5/6//AAADAD/2AS
  'lead in score <= -20': ALAJAB/4/8AVAFALAFAIAHABASAAAaAn/2Ad/x/zAaAFAM/uAB/1AE/5AOAk/mAY
  'lead in score <= -24': AaAV/u/0ALAX/zARAQAG/4AHAX/+AVAlAAAR/h/jAgAAAF/rAE/uAC/0AHAn/rAx
  'lead in score <= -28': AlAQ/l/6ALAWAHAZAOAW/5AJAYAEAZAg/yAv/q/nA8AFAa/h/w/I/4/zAWAw/eA+
  'lead in score <= -3': AQAEANAE/+AR/+/7ACAHAQ///8ADASAR/8AK/3AEAQ/5AT/yAH/8AG/6/8AL/0AN
  'lead in score <= -32': AyAm/wAFAEAdAJANAFAG/q/8AM/pAaA7AKAd/d/bA6//AB/zAL/hADAAAeAs/wA5
  'lead in score <= -4': ATAJAJ/1AGAOAGAMAW///7/6AMAKABAJAHAJ/0ABALAFACADAEAHAG/9ABAM/5AN
  'lead in score <= -40': AyBG/x/6ALAVACAM/4AK/fAFAS/wABBHANAh/t/YBCAA/t/gAL/YAJAFAMBJ/uBW
  'lead in score <= -48': AyBF/u/3AKAN/yASAAAS/SAIAG/yAIBL/8Aq/U/aA7/5/g/1AB/IAG/6AdBL/yBM
  'lead in score <= -5': APAOAR/8AAAQ/2AI/9AA/9/9/7ACAOAWAG/9/2ACAI/5AN/8/+AC/7AGACAM/7/9
  'lead in score <= -56': AoAz/k/0AAAQ/5AdADAP/Q/5/8/6/+BP/9Al/n/sA8/w/l/7/7/Z/+/mAFAu/xBA
  'lead in score <= -6': /+AGAR/3/1//AGABAIAOANAIACAAAOAc/8///8ALAF/5AI/vAD/6AN/7AI/8/vAS
  'lead in score <= -64': AcAV/+/1/3ATADA8ALAX/s/2AfANAeANABAh/x/vA4/4AL/w/t/SAAAEAMA0/rA6
  'lead in score <= -7': AP//AHAGABALAIAVATAUAI/+AUAEAG/9AF/+/yAFAPAEAJ/x/z/8AK/5AEAR/7AN
  'lead in score <= -8': AQAEAKAD/9AGAFAOACAOAQ/3AKAEAFAX/9AC/vACAJAAAT/7/5/4ACAA/4AC/7AA
  'lead in score <= -80': Ae/xAGAAADAQ/7AxA9AzAlAGA2AFA6/w/9Ay/4/jAi/9A+/q/W/dAMALAHBF/oAW
  'lead in score <= -9': ASAR//AFAEAKAFALAOABAEAHALAD//AQ/0/7/5/7AAAIAE/4AF/1/6AFAEAOAGAT
  'lead in score >= 1': /1/wAEAK/0/7ABAJAAAFAP/3/7ABAB/k/1/8/4AZAAADAEAZADAN/4//AN/zAJ/2
  'lead in score >= 10': /7/3/4/4/2ACAL/7AFARAT/7AC/6///f/4AN/sAIAF/1ARASAGAD////AOAFAP/4
  'lead in score >= 11': AC/z/9/1AGAL///vAOAFAN/6AG/4AQ/oAGAP/zAN/5/3AIAEAMAL/7/6/+/+AW/t
  'lead in score >= 12': ///5ABAD/5AK/1/x/4AAANABAL/3AD/n/yAA/2Ac/3/9AQAbAJAO/+AD/6/4AQ/0
  'lead in score >= 13': AA/m/0AMAKAGAJ/6AMANAI/9AMAG/8/gACAFAIAN/vAHAIATANAHABABAA/8AT/3
  'lead in score >= 14': /w/5/8AK/7/5/1/pAHAC////AK//AM/qAH/8AKAc/0/5AGAYAHAcABAH/0ABAU/w
  'lead in score >= 15': /r/fAE/4AB/yAA/uAPAEATAK/8AQAK/WAH/0AIAd/q/+AOAJAOAL/zAA/1ACAN/r
  'lead in score >= 16': /k/xAH/5/zAG/+/4AA/9/8AEAC///z/r/y/xALAi/mAG/8AUAVAT///9/z/jAc/j
  'lead in score >= 2': /3/y/5AD/8/1ALAD/6/9AI/5AD/7/+/+AD/8/5Ae/3AK/9AMAXAVAGAJANADAMAD
  'lead in score >= 20': /x/0AD/8/9/9AEAE/6/2AF/1/7AE/v/b/0/wAJAq/hAGANAUAFAfAJ/4/2/oAa/K
  'lead in score >= 24': /w/iAFAK/6/wAJAAAI/9AS/5AIAY/v/N/4/zAQAX/ZAE//AOAGAc/2/6AO/vAV/e
  'lead in score >= 28': /o/rARAC/2/zAAAA/r/d/9AE/kAO/e/oAH/mAVAl/d/+ADAbAiAt/1AA/r/KAM/I
  'lead in score >= 3': /1///1/2AJADAA/8AI/3AA/2/z/9AC/u/4/5/wAV/6AE/9AQAHAOAC/7ABAAAR/+
  'lead in score >= 32': /b/ZAF/9/1/zAK/7AC/8AS/6AJAdAK/U///oAnAn/X/8AGAU/4AtAIAL/z/eAV/J
  'lead in score >= 4': AD/wAD/4/9ABAAAEAAABACAH/6AA/5/7/x/+/pAT/+AHAIAKAXAP/0/6///6AN/4
  'lead in score >= 40': /e/GAW/8AF/u/w/tAN/vAd/1/2/z/n/EAN/jAfAX/PAEAWAXAIAlADAR/q/LAT+9
  'lead in score >= 48': /h/HAB///8/0/z/aANAAAW///6/8/7+x/4/sAPAe/J/0AZAWADA3AG/1/v/kAX/E
  'lead in score >= 5': AAAF/y/5/9/5AJ/+AMAJAK/+/+/zAK/0//AE/6AV/+/6/8AXAJAXAH//AKABAVAD
  'lead in score >= 56': /Z/EAL/5/2ALAB/zAgANA3/8AJ/5AR/DAA/nAbAi/S/0AWAe/xA0/yAR/o/bAZ/E
  'lead in score >= 6': /6ACAH/5AAAC/8/7/3AI/+/1/3/x/8/v/6/x/sAOAA/8ABAcAFAIAA/+/7//AZ/3
  'lead in score >= 64': /i/gAL/4/0/5AK/Y/3/1AV/y/rAJ/6/V/2/SAWAn/LADALAZAHA9AHAS/u/SAE/D
  'lead in score >= 7': /3ABACAK/8/1AA///0/5/1/6AGAD/8AA/+AE/yAM/8/5/+AgAcAH/y/9AB/8ANAF
  'lead in score >= 8': AF/+/3AI//ADAE/w/0/zAJ/8/x/8AA/u/y/5/zAV/u/7/7AZADAL/5/1AG/1AYAB
  'lead in score >= 80': /mAIAc/y///jAA/p/h/c/i/1/jAB/E/8AN/eAjAQ/Q/+/bAoAZAyALAU/t/dAJ/l
  'lead in score >= 9': AHABAIAHACAB///6AF/6AF/y/5/y/9/mACAB/9AG/5AC//AaAHAIAHAFAF/2AN/5
  'my best card in the table''s meld-1: rank >= 1': ARAhAj/+/4/y/6Af/6/v/rAA/6AR/tAV/u/9AiAd/+AK/sAUAP/+//AV/t/sAAAD
  'my best card in the table''s meld-1: rank >= 10': /vAI/7/yAD/0/7/8AC/9/tAH/2AIAHAJAC/zAKAMAJANACADANANAN/8/2AI/7/z
  'my best card in the table''s meld-1: rank >= 11': ACAfAH/7/5/w/w/8AD/wABACADAMACAGAG/6/+/3AA///4ADAb/6/8/6ACAKAE/9
  'my best card in the table''s meld-1: rank >= 12': /6/9/4AKAG/6/7AQ/x/5ABAEAB/+AFAR/8/w/7AJAJAN/4//AW/9ADAH/2/3/2/5
  'my best card in the table''s meld-1: rank >= 13': /+AQ/7AA///9AAAD/3/7/0AA/8/9/5AQAA/9/3AC/6AA/yAHAIAFAA/7AA/6AB/+
  'my best card in the table''s meld-1: rank >= 2': AJAaAfAF/5/z/3/+/2AA/gAG/zAW/uAg/w/rASAZ/2/1/7AHAWAVABAF/j/9AM/7
  'my best card in the table''s meld-1: rank >= 3': //APAFAI/u/4AEAC/y/u/1/3/wAM/8AIAEACAcAH/2/7/qAHAKADADAM/p/8AVAT
  'my best card in the table''s meld-1: rank >= 4': //AEAT/5AM/+ACAJ/////0AKABAPAEATAEAFAFAS/3ABAGAJAMAB/3AK/y/4AHAL
  'my best card in the table''s meld-1: rank >= 5': /4AMARAEAHAJ/8AEAEAG/6AEALAXAAAQ/8AOAi/9AEAHAJAJAA//ALAW/2/2/3/3
  'my best card in the table''s meld-1: rank >= 6': AJAQAg/9AFAKAJAB/7/5AL/+AAAi/yAPAA/5AR//AA/7AG/3AL/9APAe/2/1//AJ
  'my best card in the table''s meld-1: rank >= 7': AFAYAZAEAFAJ/1/+AHABAI/8/yALAQAgAIAOAVARAE/+AM/8AR/7/5AWAB/5AQ/6
  'my best card in the table''s meld-1: rank >= 8': ADAOAGAI/y/5AIAH/4ABAEALAPAOAJAPAH/3AG/5AGADAE/6/6AIAKAXAKAM/3AH
  'my best card in the table''s meld-1: rank >= 9': AMAPAD//AIACAE///yAAADAJ/v/3//AM/3/+AQAF/2/0ADAJAHAM/5AJ/0AD/6AA
  'my best card in the table''s meld-1: suit 1': ABAXAN/9/5AJ/xAQ/0/q/r/8AAAD//AP/vACAUAK/1/4/0AQAIAKAAAD///7/+AG
  'my best card in the table''s meld-1: suit 2': ADAhAQ/0/zAKAKAC/8/3/r/2/wAKAKAMAB/xAO/2/3ALAAAFAcAK/8AP/+/wAI/9
  'my best card in the table''s meld-1: suit 3': AA/2ATABAD/8/xAbAQ/5AHAMADAV/3/2AKAKAnALAFACAJAQAFAHAPASAFAL/7AN
  'my best card in the table''s meld-1: suit 4': ALAKATAA/4AH/2AHAIAFAOAG/1AP/7/4AKAEAQAP/5ACALAQ/6AA//AQADAM//AO
  'my best card in the table''s meld-2: rank >= 1': /3AjAY/0/v/z/wAG/8/y/o/7/2AX/uAuAB/3AlAIAG/3/5AVAYAZADAp/4/2AHAN
  'my best card in the table''s meld-2: rank >= 10': ADAK/9/+/0/zAN/tAC/3AI/0ALAOAOASAMAF/+///u/3AHAH///6AC/7AJ/t/5/2
  'my best card in the table''s meld-2: rank >= 11': AAAL/8AA/+/+AAAB/8/+/6AA/4/5/7AKAA/2/5AA/6AA/4AHAIAHAA/6///3AB//
  'my best card in the table''s meld-2: rank >= 12': AAAK/zAAAA/8AA/5/0/6/zAA/1/1/3AJAA/0/4AB/0AA/xAKAPANAA/+/8/1AD/9
  'my best card in the table''s meld-2: rank >= 2': AGArASAI/z/xABAV/2/q/s/0/yAM/wAcAC/jAMAX/2/v/uAXAXAKAKAV/l/p//AM
  'my best card in the table''s meld-2: rank >= 3': /7AzAU/6AC/4AFAH/o/o/e/9/3Ad/6Ah/x/1ATAVADAJ/3ARAVAT/7AL/9/3AC/0
  'my best card in the table''s meld-2: rank >= 4': AFAeAL/4/3AE/7AO/9///lAO/5AG/yAWAJ/4AUAG/u/1//AAAcAJ/4AH/rAG/4/6
  'my best card in the table''s meld-2: rank >= 5': ADAbAK/9AA/5AAAPALAKAIAG/0Ac/+AJABABAfALAE/w/9AVALADAEARAF/9AGAJ
  'my best card in the table''s meld-2: rank >= 6': /6ARAMAD/7AL/4/0AE/8ANAKAJARAOAC/1/5AlAC/4AAAQ/8/4AMAHAc/x/2AG/1
  'my best card in the table''s meld-2: rank >= 7': /2ATAbAEACAK/7AGANAA/+AHAMASAK/9/+AHALALAEAJAKAI/7/4AHAM/x/6ALAE
  'my best card in the table''s meld-2: rank >= 8': /y/+ARABACAJALACAPAD/zAKADANAEAEALABAaAFAM/x/6/6AYAKAPAH/6AGAIAF
  'my best card in the table''s meld-2: rank >= 9': /4AOANAO/xAE/6/3/4/w/9AC/s/y/1AD/8AG/9AIAAAH/9Aa/+AFAN/2AI/0AC/2
  'my best card in the table''s meld-2: suit 1': AAALAD/3AP/2/7AOAA/+/6AK/6AI/4AK/u/+/8/6/8/x/9ANAZAPAKAQAA/1/8/4
  'my best card in the table''s meld-2: suit 2': /zADAVAC/8AMAGAVADAK/4/2AMAjAJ/7AKAMAO/2AH/0ALAF/8/5ALACAEAGAOAG
  'my best card in the table''s meld-2: suit 3': AFAXAJ/+AH/yAI/wAA/2/9/z/tAW/9AY/5/2Ab/1/8/9//AEANAB/0AI/x/4AH/y
  'my best card in the table''s meld-2: suit 4': /1AQAT/6AOADAMAS/q/3/1/5/8AE/wAKAE/yAGACAA/4/w/6AYAH/8/+/6/z/8AF
  'my best card in the table''s meld-3: rank >= 1': AIAIAC/4AIABALAW/8AM/6/2AKACAGAf/u/xAK/3ADADADAH/4AUAEABAd/4AHAN
  'my best card in the table''s meld-3: rank >= 2': AHATAO/1///9AMAP/7/t/7AM/0AR/xAfAK/1/8AR/0/6/zADAQAVAN/xAD/+/7AM
  'my best card in the table''s meld-3: rank >= 3': AMAM/+/1/8AB/z/7/8/7AFAA/v/s/wAIAFADAG/2///x/wAIAL/8ACAKAR/x/2/+
  'my best card in the table''s meld-3: rank >= 4': ADAF/8/5AH/2AH/6/y/q/4/xAEAC/rAEAI/4/7AN/wAN/sAPAFAGALAEAU/wADAI
  'my best card in the table''s meld-3: rank >= 5': /2/8AB/1//AAAA/0AL/9AH/+AIAM//AT/1/7AJAAAG/x/4/8AEAJAE/6AQAO/0AN
  'my best card in the table''s meld-3: rank >= 6': /9AG/9/1ANAGAJAD/9AL/1///+AF/7AP/2AP/wAJ/1/+AFAB/x/1/6ASAZADAI/4
  'my best card in the table''s meld-3: rank >= 7': //AGAD/x/zAH/1AG/6/6/9AK/5AM/v///wAD/3AIAIAPAIAI/4/zAEALAGAFAK/+
  'my best card in the table''s meld-3: rank >= 8': /+AF/8AAAA/7AAAB/1/9/1AA/4/7/5AKAA/9/7AD//AA/4ADAEADAAABAL/9AC/8
  'my best card in the table''s meld-3: suit 1': /z/8ATAPACANABARAMARAC/+ACAA/9AM/xASAY/z/2AFAG/8/z/+/1ATAWAB/8AB
  'my best card in the table''s meld-3: suit 2': AOAAAOAEAOAOAB//ABALAQAD/2AJAEAV/9AIAMADAMAHAR/3/2AG/8AUAb/0AA/z
  'my best card in the table''s meld-3: suit 3': ABAHACAAAB//AAAC/2/5/0AA/5AG/4AMAA/+/8AB/+AA/4ACAL//AAADAIAAAAAB
  'my best card in the table''s meld-3: suit 4': ABAF/6AAAAABAA/9/8/3/6AA/7/6/4AIAA/7/8///5AA/9ADAGAEAA/6AH/6AB/9
  'my best following card in the table''s meld-1: rank >= 1': /zA7AY/0AF/v/3Ag/n/h/dAL/gAI/rA0AH/fASAF/5/7/rAYAdAN/7ACAC/1/3AC
  'my best following card in the table''s meld-1: rank >= 10': /zALAA/8/4/t/5/4/qAD/9/y/xAC/vAa/w/xABAS/7AA/1ASAV/9/7AD/5/w/3/7
  'my best following card in the table''s meld-1: rank >= 11': AJASAV/5/+ABAF/8/z/p/5/8/2AW/vAi/6/3/wAH/5AH/fAKAZAI//AG/4ABAK/3
  'my best following card in the table''s meld-1: rank >= 12': /9AMAGAAAA/+AA/9/8/6/6AA/6AK/9ARAA/5AEAD/7AA/7AGAOAHAAAEAG/5////
  'my best following card in the table''s meld-1: rank >= 13': //AN/9AAAA/+AA/+/4/9/2AA/5AD/7AOAA/9/2AC/7AA/3AHAMAEAAABAG/+AAAC
  'my best following card in the table''s meld-1: rank >= 2': AEAiAU/0/y/8/6AM/d/z/Y/y/lAJ/hA//x/dARAT/zAE/qAYAwAQAKAEAG/2/6/+
  'my best following card in the table''s meld-1: rank >= 3': /6AtAJAD/5AB/wAc/i/j/YAA/eAD/rBG/w/dAFAH/3/5/kALAiAg/6ATAB/3AGAP
  'my best following card in the table''s meld-1: rank >= 4': AMAl/7/0/9/4/wAV/m/q/x/0/pAU/yBC/+/2AJAHAC/4/mAdAmAQ/4AR/0/1AOAJ
  'my best following card in the table''s meld-1: rank >= 5': /9AqAKAEAIAE/9AE/z/7/6AK/sAF/nAl/0/xAAASABAG/xASAOAZ/7/+APABAC/7
  'my best following card in the table''s meld-1: rank >= 6': AGApAIAL/4ACAFAH/0/q/tAC/qAO/xAsAD/uAPAQ/9AF/qANAZACAE//AB/t/7/+
  'my best following card in the table''s meld-1: rank >= 7': AEAUAF/3AO/v/9AI/6/x/o/z/vAC/zAhAK/k/+AB/3/7/3ASASAZ/yAE/1AAAAAA
  'my best following card in the table''s meld-1: rank >= 8': AKAkAD/zAJ/2/6AI/5/v/p/z/5AG/7ATAF/9/5AIACAF/o/8APAX/zAKAO/7AC/3
  'my best following card in the table''s meld-1: rank >= 9': /0ANAD/yAP/2AMAI/3/r/8/y/7/0/kAcAF/u/1AS/9AD/pAHAfAM/5/0/7/nAP/4
  'my best following card in the table''s meld-1: suit 1': /0Aa/7/6AFALAFAE/5/+/5AH/6ACACAS/y/1AP/9AJ/6/+/8AG/+/2ARAF/vAD/3
  'my best following card in the table''s meld-1: suit 2': AG/8AF/9AQ/1ABAC/z/6/1AIAEAQ/4AF/+/4AQAQ/7AK/3/2ACAUANANAJ/0/1//
  'my best following card in the table''s meld-1: suit 3': AOAPAQ/xAMAGAA///j/8/r/4/oAE/2AgAD//AM/4/+/7/wAOAHAAAOAJAY/vABAH
  'my best following card in the table''s meld-1: suit 4': /3ALAD/y/9/zABAZ/i/p/yAF/mAT//AQAL//AC/4AE/w/3AOAbAQ/9AK/0/4ADAF
  'my best following card in the table''s meld-2: rank >= 1': AGArAAAG///yAD/+/l/Y/ZAF/gAS/XAyAJ/xAMAZ/8/+/cATAkAV/8AP/5/jAEAA
  'my best following card in the table''s meld-2: rank >= 10': /8ABAE/4/7/8AC/w/6/x//AEACAC/3AG/yAF/2AJAD/1AD/+AZAB/z/4/u/y/z/1
  'my best following card in the table''s meld-2: rank >= 11': AJAQ/8/z/zAG/0AFAH/0/5ACAFAMAIAFAFAA/9AP/wAFACAP/4AE/9AAAMABAG/4
  'my best following card in the table''s meld-2: rank >= 12': /+//AGAAAAAAAA/6ACAEABAA/+AHAEABAA/7ABAC/9AA/7AAAAADAAAG/+/9AB//
  'my best following card in the table''s meld-2: rank >= 2': AGA//zAGAH/vAKAX/j/i/M/3/bAI/kAx/6/xACAH/3/8/mAcAhAhAEALAF/r/9/8
  'my best following card in the table''s meld-2: rank >= 3': AIAzALALAH/kAFAT/e/Y/dAM/uAV/lBCAK/g/5AU/nAB/ZAcAvAj/9AQAC/p/+/0
  'my best following card in the table''s meld-2: rank >= 4': /7AnAR/7AG/3AKAH/wAC/rAJ/+AH/0A8AL/rADAC/v/v/3AYAZAH/6AFAGACAGAA
  'my best following card in the table''s meld-2: rank >= 5': ADAZAG/+AK/8ACAG/1/m/5/8/5AH/7AnAI/z/0/9AJ///2ALAgAM/6AE/9/1AK/9
  'my best following card in the table''s meld-2: rank >= 6': AJAW/2/9AI/4AF/5/6/p/x/2/2AH/xAiAE/v/6ABAD/u/+AQANAOAL/7AN/5AGAE
  'my best following card in the table''s meld-2: rank >= 7': AAAe/+ABAO/3/z/x/6/8/1AH/yAK/nAu/y/8/+/7AG/7/uAXAfAY/2/7/x/y/7/2
  'my best following card in the table''s meld-2: rank >= 8': /xAZ/7AKAA/0/6/s/q/x/uAB/7AC/5Ah/2/xAGAP/2AC/zABASAY/0/+/9/9/5/4
  'my best following card in the table''s meld-2: rank >= 9': AIATAI///1ABAA/7AK/7AA/y/yACAIAX/1AFASAN/1/+/wAGAU/9AJ/9AH/9/4//
  'my best following card in the table''s meld-2: suit 1': /tAGAI/zAIAE/yAZ/t/z/jAK/yAP/sAIAE/uAQARAB/3/5ABAVAU/zAKAE/2/1AB
  'my best following card in the table''s meld-2: suit 2': /wAL/4/1/4/uAJ/0AB/7/qAA/7AGAFAVAA/zACAPAH/+/2ABANAA/+/+/y/6ACAL
  'my best following card in the table''s meld-2: suit 3': AAAP/+AEAQ/s/9AH/7/1/s/8/uAG/sAcAM/0/9AI/6AD/uAJANAI/2AEAC/+AI/7
  'my best following card in the table''s meld-2: suit 4': /8AZAhALAC/6AA/6/w/4/yAOAFAS/6AaAK/+AH/6/2AF/1AJAMAK/0AD/zAF/6AM
  'my best following card in the table''s meld-3: rank >= 1': AQAKADAOAN//AJ/6/0/7/t/9/tAJADAX/9///7/3/2/6ALARAJAQ/8/+AL/xADAD
  'my best following card in the table''s meld-3: rank >= 2': /7AY/u/5AJAAAIAJ/1/vAGAG/vAK/4Ab/4/v/zAA//AG/uAWAHAEAG/0AH/9/6/7
  'my best following card in the table''s meld-3: rank >= 3': /1Ac/y/+AL/+AD/9/5/p/u/9/4/2/zAkAE/x/8AE//AA/uASALAW/7AJ/+/qAG/9
  'my best following card in the table''s meld-3: rank >= 4': /+AOAA/5AGAAACAGAI/uAA/x/5/3/0ANAG/0/8AJ/sAL/w/9AGAI/3/xAZAB/2/2
  'my best following card in the table''s meld-3: rank >= 5': AI/5AB/+/+/x/7AGAF/8AA/+///7/8AC/u/1AB/+AD/0AOAFABAJ/7/+AL/p//AI
  'my best following card in the table''s meld-3: rank >= 6': AHAa/8//AIAE/6/o/n/r/3/z/1AI/nAGALAG/v/6/t/8/p//ADAGAC/4AK/xAO/8
  'my best following card in the table''s meld-3: rank >= 7': ABAK/zAA////AA/x/v/z/uAA/v/z/vASAA/0/wAA/2AA/zANAOALAA/z/3/1AA//
  'my best following card in the table''s meld-3: rank >= 8': //AL/pAAAA/9AA/1/o/o/qAA/u/p/nAWAA/0/rAC/0AA/qANANAKAA/x/7/1AA/9
  'my best following card in the table''s meld-3: suit 3': //AJ/6AA////AA/3/7/4/4AA/5/7/5ANAA/4/9AA//AAAAAFAHAHAA/6AA/6AA/+
  'my best following card in the table''s meld-3: suit 4': AAAF/+AAAAAAAAAD/8/9/9AA/8AD/9AJAA//AFAA/+AA/9AFADADAAABAG/9AAAC
  'my choice': /5B5AA/7/4/f/++19l999ZAC+Q/39lA+/z+s/0AZ/G/89TBWBiBRABAI/3/BAB/k
  'my hand''s cards of rank 1 >= 1': AB/+BL/3AGANAGAEASANAIADATAMAR/4ABAMAvAGAQ/8AJAIAD/rAGAv/5AFAA/+
  'my hand''s cards of rank 1 >= 2': /4ARA3ACAHAEAJ/4AHARAT/3AYALAC///zASA2/6AW/2ASAO/7AA/8Am/4AF/4/5
  'my hand''s cards of rank 1 >= 3': AF+zAMAIAHAuAAAPBYBKBpAFBJ/pBI+T/2AtAG/pAk/8Bz/Z+s/gAE/7AbAq/5AA
  'my hand''s cards of rank 1 >= 4': AE/cADAAABAKAAAIA3A1BCAAAnACA6/RAAAf/8/4AKAAA9/q/d/jAA//AHAZ//AC
  'my hand''s cards of rank 10 >= 1': AV/O/8////AS/6APAoArBCAIAdAFAj/OAEAW/6/wAOAGAv/4/V/5AM/9AIAF/z//
  'my hand''s cards of rank 10 >= 2': AE/eAM/3AOAZAMAMAyApA9/8AoACAx/IAHAcAI/3AYAHA5/x/b/v/+/1/6AS/4AM
  'my hand''s cards of rank 10 >= 3': AKAHAI/4ALALAJAPAC/7AD/1AJAO/+AH/6/9/2/zAK/3/5/1/8/8/3ANARAL/6AE
  'my hand''s cards of rank 10 >= 4': AFAAAAAAAA/+AAAL/////9AA/+AAAB/8AA///7////AA//AE//ACAAAA/4/9///+
  'my hand''s cards of rank 11 >= 1': AD/NAE/9/8AIAMAcApAbAxAMA2ANAe/h/+AVAT////AIAj/3/h/l/0AGAUAS/sAK
  'my hand''s cards of rank 11 >= 2': AK/OABAB/5AZ/9AtA1AdAq//AlAKAg/i/xAQAB////ADAv/1/p/u/3ADALAKAHAG
  'my hand''s cards of rank 11 >= 3': AG/4ACAGAI/1ABAC/8/8/v/+//AjAEAcAGASADAH/+/8AAAF/yAI/9AMAcAQADAM
  'my hand''s cards of rank 11 >= 4': AKAN/3/7AEAM/1AJ/1/5/1AEALAR/7/6//AE/+AEADAL/4/1AOAC/6/9ACAU/9AM
  'my hand''s cards of rank 12 >= 1': AF/kAD/3/yAV/7AVAmAkAgAKAgANAV/b/8AkAS///9AHAfAB/s/oABACAIAGAC/6
  'my hand''s cards of rank 12 >= 2': AF/qAO/7AHAMAHAiAcASAXAEAWALAq/k/2ARAZAEATALAi/z/q/o/5AEAcAEAF/y
  'my hand''s cards of rank 12 >= 3': ASAg///y/5/w/6/+/n/f/p/2/mAC/jAZAI/sANADAT/2/TAMAnAFAI//AG/3AGAQ
  'my hand''s cards of rank 12 >= 4': /+/8AAAAAAACAAAAAEAFABAAAF/9AF/5AAAEAB/+AGAAAD/9/6/4AAAA/+AEAAAB
  'my hand''s cards of rank 13 >= 1': AL/s/6AGAEAP/zAhAVAUAaAHAQAHAd/gABASAK/4AV/4AR///o/lAD/9AWAR/z//
  'my hand''s cards of rank 13 >= 2': AB/n/+/8ADAF/6AjAQAaAO/4AMADAc/q/9AgAU/qAW/1AT/y/p/z/0AI/+AMAI/6
  'my hand''s cards of rank 13 >= 3': ALAOAB/2ADAAAD/2/3/y/sAB/6Ab/4AJAF/3AM/2AL/3/hAUACAVANAAAKADAKAM
  'my hand''s cards of rank 13 >= 4': AD/rAAAAAAAHAAAGAZAZAaAAAVAEAZ/nAAAO/5/9AJAAAb/2/r/yAAAAABAM/+AF
  'my hand''s cards of rank 2 >= 1': AIAEAc/8AHACAIATAGAIAY/1AaAOAMAC/7AYAbAEAO/6AbAB/0/0/8AP/qAHAAAG
  'my hand''s cards of rank 2 >= 2': AIAAAS/5/z/+/2ASAGAbAa/9AW/+AKAI/1APALAE/5/8ASAE/7/zABAa/rAQAH/z
  'my hand''s cards of rank 2 >= 3': AL+nABAFAEAfAQ/5ByBiBz/5BU/pBx+nAEBD/2/oAq/3Br+6+9+6/4/9/rAu/3/2
  'my hand''s cards of rank 2 >= 4': AH/R/+AAACASAAAHA+A8BIAAAyABA9/SAAApAF/zAUAAA8/k/R/bAAAAAAAi/+AI
  'my hand''s cards of rank 3 >= 1': ///s/6/z/3///1/7AKAIAT/2AT//Aa/y/5AA/2//AK/9AbAG/3AB/1/+/7AM/9/2
  'my hand''s cards of rank 3 >= 2': AD/5/5/9/6AG/6/3AKAIAXABAO/5AM/1ABAF///7AA/3ALAGAI///2ADAEAF/4AI
  'my hand''s cards of rank 3 >= 3': Aa/CARAMAOAeABAYBHBGBXAGA/ACBN/I/+BDAJ/0AeACBM/Z+8/F/2/2AFAt/1AG
  'my hand''s cards of rank 3 >= 4': AOAJ/2/7AKAJ/2/8ACAIAIADAFAIAIAGALAHAA/vAI/9AC/xACAE/0AI/2/+/2AF
  'my hand''s cards of rank 4 >= 1': AF/p/v/8/4AMAHAAAbARALAJAN/rAN/sABAK/wAFAH/7AbAB/0/5AG/yAOAN/9/z
  'my hand''s cards of rank 4 >= 2': AF/m/pAB/zARABAAAWAVAaAHAN/xAa/v/9AU/lARAK/0AiAI/5AAAD/1AKAI/4/4
  'my hand''s cards of rank 4 >= 3': /8+rAB/yAGAlAA//BNBGBh/3A4AHBP+7/+BDAA/wAO/3BP/R/B/g/3/2/wAx///7
  'my hand''s cards of rank 5 >= 1': ///x/3ACACAFAB/yAJANAX/7AM/4AN/6AFAM/9AFAM//AK/8/+/3///+/vAL/5/8
  'my hand''s cards of rank 5 >= 2': /5/x/6/0/6AFAN/jAHALAMABAG/6AG/o/3/9///9/6ALAN///8/y/1/2/7ALAL/+
  'my hand''s cards of rank 5 >= 3': Ae+qAHAC/+AjAJBBBUBEBa/5BKAOBE+w//A1/8/5AY/+BO/F+u/i/4ALAgAwAAAP
  'my hand''s cards of rank 6 >= 1': AP/k/4AD/1AOANAfAUAfAhAEAY/zAW/i/3AV/qAFADANAb/q/k/1AG/2AOAP/zAM
  'my hand''s cards of rank 6 >= 2': AC/g/+AJ/8ARAHAeAjAYAw/xAf/zAm/oADAS/t/9AP/8As/y/z/nAG/0ANASAB/9
  'my hand''s cards of rank 6 >= 3': Aj+7AP///1ApAIAXBCA8BT/5A9AWBZ+5/8A6/9/lAa/+BX/U/F/TAGAIAOAv/4Aa
  'my hand''s cards of rank 7 >= 1': AG/ZAD/9/4AdADARAtAfAjABAv//Al/qALAW///0ANAHAz/1/p/tAH/5/+AI/2/1
  'my hand''s cards of rank 7 >= 2': AB/cAA/2/9AOACAFAZAjA6/2AvAAAg/p/1AfAL/6AWAEAr/y/l/u/zAEAHAQ/7AB
  'my hand''s cards of rank 7 >= 3': /9/n//AC/2AMAGAQAXAPAR/+Ah/7Ao/2AGANAKAGAW/9Ab/u/z/fAO/9ADAQ/vAR
  'my hand''s cards of rank 7 >= 4': AC/xAAAAAAACAA/+AZATAfAAAPAHAa/wAAAPAG/+AIAAAg/2/y/1AAAAABANAAAB
  'my hand''s cards of rank 8 >= 1': AJ/X/0AG/4AP/2/9AiAqAk/wAlAQAj/N/7Af/0/6AD/5Av/z/t/7//AFAKAEALAJ
  'my hand''s cards of rank 8 >= 2': AB/aAA/7ABAYAFAFA2AwAy/3Ap/8Ah/NAKAM/2/5AM/5Au/9/e/5AC/3AVAU/5/3
  'my hand''s cards of rank 8 >= 3': AW/U/5AIALATAOAYA3A9AY/+AyAeAj/rALAhAL/5AoANAh/V/s/o/9/8ARAiABAR
  'my hand''s cards of rank 8 >= 4': AE/uAP/3/1AFAJAAAuApAl/zAhAAAt/p/+AeAE/5APAFA0/h/o/tAPAO/9AgAGAJ
  'my hand''s cards of rank 9 >= 1': AN/aAPABAKAYAE/7AuAhAkAAAWAaAY/l/6AYAHAJAA/2Am/x/i/k/2AHAJAQAG//
  'my hand''s cards of rank 9 >= 2': AN/NAIAEACALADAKAzAbAz/zAUAQAY/V/5AU/5AEAR/7Au/y/c/rAH/6AVAc/0/u
  'my hand''s cards of rank 9 >= 3': AYAIAA/0AMAX/7AKAEAVAFAMAWAPAaAJALAdAA/+Ac/7AO/q/u/sAHAOAOAQ/vAA
  'my hand''s cards of rank 9 >= 4': /7/+AAAJ/4AKAHAFAGAMAbALAI/yATAE/2AJAC/zAVAIAK/q/0/3AJAKAOASAKAL
  'my hand''s cards of suit 1 >= 1': /7AO/W/+/7//ABAA/+//AD/6/+/m/8AS/+AK/iAH/6/4/+AYASAGAC/d/FABAMAE
  'my hand''s cards of suit 1 >= 2': /+AW/9/8AH/7AB/z/9AD/yACAA/s/5AW/6/5/7AQ/6ADACAaAaAN/7AB/zAFAH/z
  'my hand''s cards of suit 1 >= 3': /8/8AE/9/0AC/8/6AEALAJ//AM/nARAB/2AE/wACAEAA/+AHACAEAHAA/yAK/+/9
  'my hand''s cards of suit 1 >= 4': /1/4AKADAGAE/3AF//ALAG/6AA/xAF/2AGAE/+AK/7ANAIAOAG/vAFAC/1AN/6/4
  'my hand''s cards of suit 1 >= 5': AK/6AJAI/8//ADARAAAYAP/4AZ/vAN/2AIANAC/6AR/3AF/u/zAAABAH/3/8AGAA
  'my hand''s cards of suit 1 >= 6': AN/nAK/+//AG/4AdAqAaAl/6AiAMAt/iALAYAW/3AF/7At/r/s/x/y/2AMAWACAN
  'my hand''s cards of suit 1 >= 7': AO/x/7///1AJAOAXAaAVAgAN/9/yAZ/yACASAU/1AQAEAbAJABAAAD/zAB/8/3AJ
  'my hand''s cards of suit 2 >= 1': //AS/i/6/7/7AH/x/y/4/5AB/7/w/zAU/1/9/nAPACAA/8AbAfALAE/o+///AFAA
  'my hand''s cards of suit 2 >= 2': ABAF/+ACACAKAC/7AGAJAH/+AN/wAKAQAFAK/zAC/9AB//AVAMAJ//AJ/2AHACAE
  'my hand''s cards of suit 2 >= 3': /4AI/t/7//AJAB/8AG/7AK/1///kAI/z/3AM/3ALAA/+//ADAN/0///+/3AYAB/+
  'my hand''s cards of suit 2 >= 4': /1/4////AFAG/4APAK//AJ/8AM/v/6/8AG/9/2AE/8ABAR/8/6ABAHAHAHAU/4AL
  'my hand''s cards of suit 2 >= 5': /7AH/wAB/2/zAB/9/8/6ACAIAC/tAG/wAJAD/7AD/5/3/1/+AHAT/3/0/0AGAB/y
  'my hand''s cards of suit 2 >= 6': /6/tADAI/1AN/xAGALAPAP//AR/0AN/u/7/8AI/6/x/3AU/7/u/6AAAKAAAJAKAE
  'my hand''s cards of suit 2 >= 7': /3/iAIAOAJAC/1AIAYAXAQAAAPADAX/tAHAc/0/8ADACAS/w/yAAALALARAAAD/4
  'my hand''s cards of suit 3 >= 1': /3Aa/m/////4AD/9/5/8/5/3/6/l/xANAD/5/ZARACAD/6AiAiAL///f+9/+AQ//
  'my hand''s cards of suit 3 >= 2': /1AIAD/+/9AIAB/w/6/3/4/3AF/0/9ATAGAA/2AV/+/4AFAUAOAFABAB/8//AD/8
  'my hand''s cards of suit 3 >= 3': AGAF/3AJ/+AB/1/7AVAT//ADAH/9AM/zAFAIAOAN/9/0AMAJ/5AFAJ/3AGAEAH/8
  'my hand''s cards of suit 3 >= 4': ///+/8AGAE/+/4/7AQ/5AHAO/9AE/2/zABANAC/zAKACAO/2AN/3/3/+AAARALAI
  'my hand''s cards of suit 3 >= 5': AKACAFALACACADADAAAUAMAR//AIAD/3AFAWAV/zAF/4AA//AB/tAN/6AFALAFAA
  'my hand''s cards of suit 3 >= 6': /7AE/9/6AL/7/9AUATAXAF/4AOAgAK/l/8AJAA/5ADALAdAA/v/4AIAFAGAFACAH
  'my hand''s cards of suit 3 >= 7': AB/6ABAAAAABAAACAFAGABAAAKACAI/1AAAGACABAJAAAE/8/6/5AAAA/+AG/9AD
  'my hand''s cards of suit 4 >= 1': AGAR/cAE/3/6AD/5/1/2/v/3AA/c/9AV/6/8/eAVAFAC/6AYAcAMAC/m/DAAAP/9
  'my hand''s cards of suit 4 >= 2': AGAX/4/5/9AD/8ADAFAB/0/8/+/+/8AQ/4AJ/uAMANAB//AOAYAP/5AE/1/6AHAC
  'my hand''s cards of suit 4 >= 3': AQ/3/9ACAB/7/6AM/8AIARAHAAAXAH/2/9AJ/1AJAJ/0AIABAMAI/2/+AFAIAOAG
  'my hand''s cards of suit 4 >= 4': AM/0/7AK/2AOACADAS//AY/+AaAVAA/x/4AIAQ/2APABAH/6/7AGAA/2ASAQ/9AB
  'my hand''s cards of suit 4 >= 5': AN/4AF/yAGATALAMAKAJAPAAADAK/8/lAJAL/zABAG/6ACAC/6/5ADANAPADANAV
  'my hand''s cards of suit 4 >= 6': AK/4AQ/8AQAEAJ/0ASAaAVAKAEADAG/y/3AD/0/8/7ADAa/8/4/2/3/8/8AI/zAN
  'my hand''s cards of suit 4 >= 7': /9AMAAAA///8AA/6/u/w/vAA/v/9/xAHAA/0/+AD//AA/vAGAKAHAAAA/3/4////
  'my hand''s gaps': AB/2AdAFAFAF/9/uAQAPAP//AQADAP/7/9AF/wAKADAAAUAJAIAAAAAZAAAJAF/5
  'my hand''s gaps from rank 1': /yAUA0/2AEAMAC/YAL/8AQ/6AKAaAM/1AFAPAYAK/7AJAAARAB/9AIAj/+///0AA
  'my hand''s gaps from rank 10': AI/pAKAI/3AX/0AjAZAbAn/4AVAFAQ/a/+AI/2/9AJANAoAC/d/z/9AHANALAGAI
  'my hand''s gaps from rank 11': AK/R/1/7AKAYAEAbAfAnA///AsAVAj/UAEAM/7//AG/xA+/h/k/qAEAOAXALAF/0
  'my hand''s gaps from rank 2': AKAUATAKAM/z/6AO/7AB/9/+/4ADAAAFAD/4/pAFAO/5/0AJAGAL/3AQ/4/7ALAK
  'my hand''s gaps from rank 3': /5AO/zAMAH/8AJ/e/1/0/x///7/f/0AW/4/8/m/4AL//ADAR/+//AD//AK//ALAD
  'my hand''s gaps from rank 4': //AJAM/3AA/2AA/1AEAI///yAI/aAGAVACAA/WALAE/+AGATAW/0AL/0/y/+ACAN
  'my hand''s gaps from rank 5': ATAD/1AE/xADAL/xARAOAcADALALAO/9ANAEAYAAAK//AaAKAI/o/0AIALAA/zAH
  'my hand''s gaps from rank 6': /2/3/t/7/8AB/x/vAI/+AA/2APAAAL//AAAE/pAPAA///+APAKAHAH/wAC//AP/3
  'my hand''s gaps from rank 7': /5/vAAAHAC/9///3AeAeAw/8Ae/+AS/pAIAhAEAEAK//Ad/7/p/vAA/1/1AR/6/6
  'my hand''s gaps from rank 8': AE/i/2/+/6AGAPAKAfAiAS/6Ac/4Ag/nAMAB/tAO/7AJAa/9/p/zAL/yAZAMAJ/s
  'my hand''s gaps from rank 9': /w/q/6AAACAG/1/7ArATAZACAe/8Ad/oAPAa/5///6AEAt/x/kAM/0/8//AJ///q
  'my hand''s neighbours': AT/V/i/7/4AcABAuAtAiAuABAkAWAi+7/7AcAP/1AV/6Au/x/n/yAA/p/9AS/zAR
  'my hand''s neighbours from rank 1': /9/vAGAG/6AN/+/+ANAKAm/zAIAOAI/3ABADAY/2AHAMAS/2/5/y/5AL/nAP/4/x
  'my hand''s neighbours from rank 10': AE/+/7/9AAAF/8AM/+/u/2AP/wAPABAO/4/3AO/2AMAA/y/4AIAQ/0/7Ac/7AMAX
  'my hand''s neighbours from rank 11': /0AR/9/1AA/6AN/5/k/y/e/1/u/nABAXAE/oAL/9/8/9/zABAWACAIAM/v/yAGAI
  'my hand''s neighbours from rank 12': /rArAJ/+/+/e/8/z/S/U/K/0/T/H/XAX/1/a/lAJ/3/5/OAiAcAe/9/0AF/g//AB
  'my hand''s neighbours from rank 2': /9/n/3AGALAOAA/9AhAeAn/+Af/rAc/m/8AO/xAC/2ADAb/+/mAF/3//ADAJ/6/w
  'my hand''s neighbours from rank 3': AX/A/5AA/vAl/6ANBCBLBHAKA8AJA8/FAHAxAD/zAc/7BJ/g++/t/7/4AWAb/yAF
  'my hand''s neighbours from rank 4': AH/P/r/3/2Al/+AQA0AuAt/zA4/3A2+3AGAcAS/3AYAJA//h/U/0/+/vACAn/o/5
  'my hand''s neighbours from rank 5': AO/K/x/3/8Ab/6A1AxAmA7ALAqAvAf/B/8Ad///2AHAKAw/h/R/uAJ/5AQAU/uAP
  'my hand''s neighbours from rank 6': AQ/M/z/3/0AQ/4AuAqA0BCAIAiAkA+/JAEAj/6/xARABA4/n/j/t/4/5/6AX/9AM
  'my hand''s neighbours from rank 7': /5/p/0AE/2AV/3AxAUAcAh/6AgAjAO/W/4APAJACALADAU/4/0AC/2AH/4AV/7AQ
  'my hand''s neighbours from rank 8': AL/o/5/6/1AN//ATATAeAJ/+ASAiAc/aACAC/3AIAOAAATAC/+/6/2//AGAOAB/7
  'my hand''s neighbours from rank 9': /9AKAA/5/0ABAKAF/zAI/qAJ/4AA/wAFAMAC/4ALATAC/0AGATAR/0AEADADAGAJ
  'my hand: ace-of-clubs': /yALABAJADAD/7/gABAO////AH/1/4AGAJAMAGAF/6/+ABAPAYAOAGAD/X/7AU/3
  'my hand: ace-of-diamonds': AL/y/5/2AEACAB/fAeAbAm/3AQ/kAK/o/1AS/h/+ATALAKAA/6/5/+/6/VANABAF
  'my hand: ace-of-hearts': /2AO/9AF/z/6/0/1/7/1AA/4AI/t//AJ/8AE/1AMAA/4/xAaAVAO/3/y/Y/zAA/7
  'my hand: ace-of-spades': AHAe/rAKANABAIADAAAI/yAA/2/4/6AI/8/5/4AJAE///1ANAcAKAD/9/k/9AF/8
  'my hand: eight-of-clubs': AMAH/qAG/1AD/2AOAUAQAHABAPAD//AA/zAH/0/2AH/2AU/+/6/z/2/7APAM/8AJ
  'my hand: eight-of-diamonds': /2/+/+/5AEAL/3APASAHAR//AGAGAL/i/0/9/uAPAI/6//AH/5//AHAAATANAKAG
  'my hand: eight-of-hearts': /8AF/tAKAH/3ABAKATALAK/0AN/3AK/3AGAK/7AEAEAGAVAI/3AEAM/9/vAHAF/9
  'my hand: eight-of-spades': AKAS/0AD/4/z/1/o/4AE/6AD/1AF/0AVAH/u/sAFACAA/zASARACADAD/2ADAKAB
  'my hand: five-of-clubs': AI/9/rAB//AF/5AKAM/+ACACAJ/ZAN/9/8AI/p///9AOADAFAK/1/0/s/2AEAFAI
  'my hand: five-of-diamonds': AO/u/q///1AN/4AFALAHAK/5AG/kAM/s/7///oAOAF/4Aa/7/z/+/2/qAM/9AK/+
  'my hand: five-of-hearts': /5AO/z/0AI/4/+/1///z/p/5/6AZAEAQAD/7/0ACAG/1/0APATAFAL/yAQAO/7AH
  'my hand: five-of-spades': AEAF/qAN/0/8AC/w/+AKAD/3/5/zAD/6///5/zALAT/5ADATAKAGAE/p/8/0/5AG
  'my hand: four-of-clubs': ANAI/3AKAHAK/6//ARAFAKAHAL/4AS/+ABAC/r/zAG/zAN/8/2AG/1AG/+AI/4AC
  'my hand: four-of-diamonds': //AJAC/7AF/7AF/Z/8AH/5/2AL/v/2AW/9/9/9ALAB/7/yATAaAC/9AP/sAPAC/7
  'my hand: four-of-hearts': /1AHAKAJAEAAAA/1/0AB/w/1/4/vAE/z/5/6/cAVAI/9ADAGAVAC/8/8/zAHAIAB
  'my hand: four-of-spades': AJAE/q/3AP/2AE/i/y/w/m/2/8AE/sAGAB/2/rATAL/+/zAKAJAZ/+/oAF/+AMAU
  'my hand: jack-of-clubs': /9AHAGAI/z/4AMAYAH/5AE/4/8APAJATAL/9/sADAHAMAHAB/8AL/4/6AE///3AI
  'my hand: jack-of-diamonds': AKAWAM/5/zADALAb/1/m/p/4/0AK/qAVAC/+AHAFAC/6/6ABADAK/8/7AJ/////4
  'my hand: jack-of-hearts': AJAHAL/8/1/y/yANAFAEAK/3/+/8ABABAAAO/zADABAJ/+AB/8/+/yAB/s/9AEAN
  'my hand: jack-of-spades': AF/lAA/8/0AF/6AZALAMAMAJAWAXAe/h/7ABAU/6ABAEAO/p/t/+/7/0ASAQAFAN
  'my hand: king-of-clubs': /8///5/z/5/+AC/6/+AEAQ/xAO/y/6/q/3AH/zAT/z/5AO/8/4/3/8AJ/9ADAEAH
  'my hand: king-of-diamonds': AN/qAH/2/zABAEAoAWAbAO/9AJAXAU/p/6AGAE/5AFAEAV/xAC/5/+ADAb/9/9/7
  'my hand: king-of-hearts': /z/8AJAIAC/8/5/9///8/9/8AB/2/sAMAO/z/zAC/4/4/yAPATARADAH/4AI/6AJ
  'my hand: king-of-spades': /5AQ/5/1AL/+ADAN/8AMANACAF/zAD/4/4AK/2ALAEAMAOAD/7/+AM/3/3AM/5/+
  'my hand: nine-of-clubs': /7/5AFALACAPAE/5AJ/9/6/6AEAHAUADAAAG/1AH//AKAK/9///9/5/0/7AHAD/5
  'my hand: nine-of-diamonds': AH/5//AG/2/0AA/1ABANAL/yAF/xAOAAACAI/2ANAC/3AJAE/7/u/9/4/qAQ/9/4
  'my hand: nine-of-hearts': /+/m/v/8AF/4/7AIAPAK/8AG/9AhAD/0//AGAFAAAI/yAMAAAA//AJ/wAO/6AFAM
  'my hand: nine-of-spades': AJ/8/7ANAFAGAF/w//AKAP/1AOALAE/6/3AJ/xAE/6ADAH/3AA/8/z/4/8AQ/8/9
  'my hand: queen-of-clubs': /wAC/2ADAJALAQAX/7/6ATAHAG/4AFAA/1AA/9/4/3AL/9AE/3/2AMAH/7AJAH/7
  'my hand: queen-of-diamonds': AQAGAL/8/5/5AI///7/8AH/+AQAPAF///zARAG/7AIAFAMABAIAQAG/9AH/5AF/+
  'my hand: queen-of-hearts': /8AXAC/z/yAJAKAWAG/4///0AAAL/v///4/6AQAGAM/7/4ARAGAFAO/8/7AM/2AI
  'my hand: queen-of-spades': /1/jAN/0/zAE/5AQARAiAd/7APANAj/PAHADAL//AP/zAa/s/x/1AFAFAb/9AAAJ
  'my hand: rank >= 1': AGAK/T/8/rADAB/5//AEAB/9AB/3ACAH/9AC/qAQAD/+AAAUAUAJ/+/a9hACASAF
  'my hand: rank >= 10': AH/4/u/8ABAHAAArAOALAJ/6AFANAV/w/8AGAVAJAKAEALAM/+AK/4/3AAACAIAK
  'my hand: rank >= 11': AB///q/5ADADAAAuAPAHAJ/2AMATAJ/zAGAEAPAPAJAFAJAXAAABAA/tACADAE/9
  'my hand: rank >= 12': AC/1/zAHAIABAEAdACAIAA/zAI/0/6/t/6AIAVAIAEAIAGATAIAB/2/4AFALAF/4
  'my hand: rank >= 13': /8/7/1AKAMAA/9ARAD/8ADAIAH/xAPAB/6AN/w/+ACAFADARAB/1/4AAAGAN///z
  'my hand: rank >= 2': AAAN/P/+/yAGAAACADABAB/8AC/yAFAG/7AD/mATAA/9AFAVAVAL/8/X+YABAQAG
  'my hand: rank >= 3': ABAK/D/7/2ADAA///+/+///+/9/x/+AF/9AB/cAVAG////AXATAN/+/H/DABAUAF
  'my hand: rank >= 4': ADAF+/AA/5AF//ACADAGAG/9AB/qAGAE/7AC/XASAF/+AJAYAMAL/7+8/hAFAPAI
  'my hand: rank >= 5': //AB+m/+/6ADACAMAEAAAG/8AB/wAD/7/8AA/fAQAF/9AEAUAPAK//+6/pACAOAN
  'my hand: rank >= 6': AGAC+9////ADACAPAIAJAH//ABAFAG/1/8AE/tALAD/8AJATAKAH/9/W/oADAKAL
  'my hand: rank >= 7': AFAD/B//ACADAAARADAHAD/9ALAQAF/3/7AK/7APAG/+AHAUAQAI/9/b/wADANAG
  'my hand: rank >= 8': AKAD/P/7AAAE/+AZALAKAAABADANAG/6//AMABARAK/6ALAVAHAC/5/j/3AKAIAI
  'my hand: rank >= 9': AH/4/l/6AEAI/+AiALAQAHADAQAPAQ/v/9ANADANAJ/7AWAJAAABAA/pAAAIAMAL
  'my hand: seven-of-clubs': /9/k/7AI/yAAAFAFAZAVAT/7AF/1AR/v/6AVAJALAM/1ANAF/u/2AIAA/rAE/8AI
  'my hand: seven-of-diamonds': APAC/1/3AIAQADANACAOASAGADAXAEAL/3ADAC/+AHAEAD/+/7AF/9AFAKASAKAQ
  'my hand: seven-of-hearts': /+Ac/zAMAGAFAH/xAA/z/xAC/z/n/zAQAJ/1/yAAABAA/9AGAcAIAH/w/v/0AM/x
  'my hand: seven-of-spades': ALAB/8/2AMAI/9/uADANAQ/4AQAMAXAF/5AM/z/4AO/5AM/3AK/7//AI/1ANAGAA
  'my hand: six-of-clubs': AJAP/oAE/5/7/2/6/3/yAD///9/X/xADAAAI/pAQ/1/6/5AGATAJAFAC/+ADAL//
  'my hand: six-of-diamonds': ACAQ/z/6AC/0AF/5/6/u/v/6AC/+/2AiAH/1/4AEAAAM/vAFAcAFAIAC/n/7/8AL
  'my hand: six-of-hearts': AG/mAAADALAKAJ/3AaASAUAOAV/3AS/o/8AM/r/7/7/2AVAD/jAF/////1AO/2AG
  'my hand: six-of-spades': AH/4/xAIAAAA/8///+AE/6AGAKADAE/z/0/+/rAFABAHAC/9/2AY/y/v/9AF/6AB
  'my hand: suit 1': AAAF/pAB/3AF///8AFAFAI/7AE/gAHAHAAAH/vATAC/+AIATAPAHAB/j+3AEAH//
  'my hand: suit 2': /8AI/hAE/7/3AE/7ABABAA//AG/j/+AE/5AA/tAOAAAE/8ASATAK/4/3++AHANAD
  'my hand: suit 3': ABAH/n/5/zAFAA/+ABAIADAFAJABAHAI/5AC/7AMAEAAAEAOAMALAA/s/GABAKAE
  'my hand: suit 4': AKAF/d/5AFAB/6AAAJADAB/9AJALAC/7/5AG/oAUAC/8AHARAFAJ///k/KAEATAL
  'my hand: ten-of-clubs': AA/mAGAB/yARAAAbAjAUAPAFAI/6AQ/mAEABAD/4ANAIAQAC/2AJ/+ABADAG/8AD
  'my hand: ten-of-diamonds': /+AZAK/zAL/pAKAE/4/y/9/5/5/z/z//AE/7ABAO/7/6/lAUAVAQ/8AM/u/4AA/5
  'my hand: ten-of-hearts': /+/5/6/6AFAG/yAaAcAMAnAPAP/xAX/qAGAdAXAEASAGAg/s/1AF/9AMAQAZ/2/4
  'my hand: ten-of-spades': AO/Y/0/3AEAK/4AXAoAbAqAHAlAIAZ/lAGAnAJ/1AMAMAq/u/YAEAJALAKAIAEAa
  'my hand: three-of-clubs': /xAQADAN/2ABAB/6/5///6///8/vAJAI/9AF/zAIAEAFAEAAAJ/6AC/3/gACAK/2
  'my hand: three-of-diamonds': /1AB/7/+AHAH/6/j/4/3/mANAB/1/9AQACAE/kAP/1AFABAHAcAR/4AB/k/zAM/y
  'my hand: three-of-hearts': AHAP/z/9/5ABAJ/u/9///xAJ///4/5AM/yAB/8AFAIAD/5AEAK/+AC/7/+AG/3AD
  'my hand: three-of-spades': AA/5/2AIALANAAAV/yAJ///+AE/4AHAF/+AD/sAQAC///9/+AIAN///9AF/8ANAC
  'my hand: two-of-clubs': AOAJ/9AI/0/w/3/v/4/wACAD/xAH/2AG/4/v/1AYAFAF/6AWAjAMAI/z/v/7AEAB
  'my hand: two-of-diamonds': AIAB/7/2/9/+AF/yAMAVAE/zAJ/dAD/7AKAE/2ALAPAAARAFAG/8/0AH/dAG/+AF
  'my hand: two-of-hearts': ALAKAEAIABAE/2/qAGALAR/6/7/l/+AAAEAO/1AA//AA//AAAFAB/5AB/dAK/8AA
  'my hand: two-of-spades': ABAXAZAJ/5/y/5AP//AE/s/3AE/x/uAZ/5AAAFACAE/2/xAGAV/9/5AU/mAJ/1AE
  'my points >= 1': AEAA/+AC/3AE/5ANACAKAG/2ANAFAN/1/5AIACAUAB/9AJAIAOAD/8/9AJAIAMAF
  'my points >= 10': ACANAM/2/4/6ABALAD/7/5/1AM//ACAG/0/+AFAR/8/1/5AOAPAI/2//AI/+AUAC
  'my points >= 11': /zAWAH/7AEAAAB/8/5///5/9/6AA/+AK/4/+AHAOAE//ADAWAXAR/3///6/+ARAD
  'my points >= 12': /9ATACAA/0AA/9AJ/+AC/9/3ADAH/9AGAD/9ADAJAE/2ABAbAQAOACAD/3/+APAA
  'my points >= 13': /8AL/+ABACAF/9AE/8AFAE/1/7ADAJ/8ADAFAIASAHAFAFAMAQAD/+AN/8AGAS/+
  'my points >= 14': /+AJAHAAAE/+/8ABAI/8AK/4AAAJ/+/+////AMAIAAAAALAPARAH/1AU/zAEARAD
  'my points >= 15': ABAIAK/6AF/+//AJADAFAI/7AIABAB/7/9AMAOAT//ACAJAIAFANABAK/7ABABAI
  'my points >= 16': AD/7AHAHAFAB/9APAJAOAP/9AQADAL/3/0ABALAJ/2/6AHAVAIAC/3/8//AEAA/8
  'my points >= 2': AC/7/9/4/8AS/4/+ACAEAB/3AB/5AC/4/3AGAIANAO/8ABAXAQAK/6/6//AMASAA
  'my points >= 20': AEAG/2/4AF/+/6AP/+/8AL/3AF//AGAGACAFAAAN/1/7AAANAHAU/2/+/9AAARAC
  'my points >= 24': /5AC/yAG/7AE/8AKALAIAFAHAFAM/9/y/0AHAJARAH/4AMAPAIAN/1/5/4AFAH/z
  'my points >= 28': /r/u/jAEAJAHADAGAC/+APAHAD/zAG/2//AEAAAV/6/6APAQARAa/2/u/1/4AN/v
  'my points >= 3': /9AC/4/+/1AL/4AC//ALAH//AA/+AI/+ACAQAFAMAL/6ATAIAJANAAAHAEAJAH/9
  'my points >= 32': /4/q/+/7/+AN/9ATAXAOAf/8AGAAAR/d/+AGAdAN/1/+AUALAJAIADAB/7AEAW/x
  'my points >= 4': AD/7AEADACALACAMAPANAKAAAGAKAF/9/3AG/8AKAJADANARARAEAF/9ALAEAQ/9
  'my points >= 40': /8/k/u/9/5/9/zAYAdASAdAEAWAQAX/Z/2/9APAY/1/+AkAB/xASAB/0/6/6AN/2
  'my points >= 48': /n/1AA/1AJ/r/1/6AC/6ABAM/w/x/t/3AG/oAXAf/o/9/+AYAPAm/0/p/u/3AS/f
  'my points >= 5': /8ALAK/5/0/+AA/8AIAPAR/5AJAJAK/7/6AKABAT/5/3AOAVAFAR/6AIAI/+AJAD
  'my points >= 56': /o/mANAJ/4AO/1/yAVACAYAA/8/7/+/V/0/9AuAW/n/6ALAcACAVAD/n/t/4AQ/x
  'my points >= 6': /6/4AGAF/5AG/3ADAMAIAD/3AAAHAJ/+/4AHACAS/6/8ANAXAHAK/4/8///9AAAF
  'my points >= 64': /o/tABAMAL/6/5/8AF/8Ak/5/5/4AM/fAI/sA5AR/XAEARATAFAX/8/5/o/vAW/U
  'my points >= 7': /+AGAE/7/5AA/+AOAIACAB/4/7ACALAJAB///+AQ/4AEADAOAQAF//AGANANAQAB
  'my points >= 8': AAATAHAG/6AFAFAMAHAB/4AG/5///3AMAA/7//AVACADABAVAaAU/1/7ABAHATAA
  'my points >= 80': /c/BASAO/5/1AJ/VAYAPA2AIADALAS/K/1/nBHAZ/W/6AxAS//ApABAF/h/cAZ+1
  'my points >= 9': /5ALAG//AAAC/2AF/8/7AC/2/+AE/8AF/1/5ACAY/7AB/+AVAOAM/5AE//AHAK/1
  'my points >= 96': /0/+AIAH/z/t/3/u/2/y/u/5/k/8/f/3/3/YAPAg/m/6/nAbAMAw/2/4/u/fAD/e
  'my turn': //ATACABAE/8AE/9AD/5/8/3/3/+/8ARACAJAFAVAG/2/6AZAWAG/4AF/4ABAD/8
  'own distance >= 1': /wBJ8mAB/e/f/+/l/O/P/M/7/c9T/VBE/+/k9JAo/t/6/SA6BFAvAC9J9k/oAg/9
  'own distance >= 10': AAAPAsAF/7/8AHAD/8ACAE/7/7Ag/7ACABABAhAG///+ADARAOAK/8Aq/1/9ACAI
  'own distance >= 11': //AJA+AC/3AEAHAJ/7/5AD/1AGA1/7AN/+/4AlAT///3ABAcAYAP/9A8/5/6AKAK
  'own distance >= 12': ADAYBCAE/5AAAI/7/z/1/w/6/8A0/xAV/2/1AvANADAC/tAcAaAZ/4A+/6/7AP/+
  'own distance >= 13': /5AeAy/8AB/3ABAD/x/r/v/5/vAm/vAUAE/6AhAOAC/9/pArAkAZ/3A0/5/zAI//
  'own distance >= 14': ACAqAn/3AE/2/9/2/r/l/pAB/kAZ/zAe/9/uASAU/5/9/gAsAiAm/3Av/1/4ADAC
  'own distance >= 15': /0A2/gAFAC/tAE/u/X/Y/b///g/s/fAjAF/f/XAa/oAF/aAxAyAv/9/2/1/uAO/5
  'own distance >= 16': /vA4/hAH/9/oAG/o/P/P/K/8/Q/j/VAs/3/b/ZAr/i/+/UA5AwAx/3/y/3/mAV/x
  'own distance >= 2': /xBG8sAD/p/qAD/g/M/O/K/8/b9S/LBD/8/f9AAj/nAD/SA2A9At//9Q9c/sAY/0
  'own distance >= 20': /sBL/SAB/5/c///a+9/F+7/+/E/K+/BM/6/Z/JAr/gAH+8A8BPA5/5/v/z/UAo/5
  'own distance >= 24': /pBY/SAHAD/VAB/E/F+7+m///H+1/MB0/5/W/FAh/r/++6BGBTAoAE/w/h/eAc/7
  'own distance >= 28': /zBP/Y/5AC/c/7/E/H/Q+9///I+n/VBl/9/U+7Al/oAH+6BCBDAkAF/5/d/kAS/5
  'own distance >= 3': /9Ar+K/2/s/5AE/3/q/u/kAC/v+g/mApAD/v+QAh/zAA/rArAqAdAC+n+a/1AO/6
  'own distance >= 32': /uBF/t/7/7/j/7/O/O/U++/7/V+Z/PBrAB/a+3Ag/lAI+2A0BBAuAD/t/e/eAc/9
  'own distance >= 4': ABAi+8/3/1/6AD/4/4/3/pAC/u/S/0Ac/2/4+/ARAEAC/pAkAfAZ/+/I/K/5AD//
  'own distance >= 40': /zAg/z///z/kAH/j/c/m/o/6/u/E/dAzAG/l/VAT/0AK/XApArAd/4/v/y/0Aa/r
  'own distance >= 48': /2/3/1ADAH/9AB/+/3/8AC/7/4/qAH/6AC/y/bAh/v/8ANAVARAf/8/1/x/oAV/u
  'own distance >= 5': /+Af/dAB/+AA/////0///u/4/8/p/xAOAD///eAVACAB/0AcAkAU/6/p/m/7AKAD
  'own distance >= 56': /6/QAD/8/5AFABAWAxAbBF/0AU/xAo/J/1///mAM/2AAA7AM/0AD/3AAAJ/1AI/t
  'own distance >= 6': ACAZ/yAEAA/+/7/7/9///5/3/1/+/1AK///2/sAJAHAD/4AdAaAG/3/7/oADAKAB
  'own distance >= 64': /y+x/+AEAGAKAOAqBGAvBs//Ap/1A/+wALAp/x/9/pAABH/0/P/t/1///5AOAQ/Z
  'own distance >= 7': AFARAF//ACACACAA/+AA/6/3/1ANADAI///4AJARAL/5/yAbAZAO/5AK/r/6AJAH
  'own distance >= 8': //ANAbAF/9AE/4AJ/9/8/+///+AV/6AC/+AFATALAF/3//ARAUAK/+AV/sAJALAN
  'own distance >= 80': /3+tAD/5/4Aj/zBAB3BUCIAKBVALBS+M/2A0/xAGAG/yB6/V+r/T/7AD/yAe/6/t
  'own distance >= 9': AHAHApAB/7/+AFAAAB/8/+/8AEAa/9AI/9/7AfAQAK/7ACARATAJ//Ai/vAHAKAF
  'own score >= 1': /9/2/+/3/+AHAEACABAFAI/+ANAFAF/6ADAO/+AX/8ABAGAJAFACACAGACADAB/7
  'own score >= 10': ACAPARAD/9///7AN/9/9/5/7AHAAAFAL/2ADANALAKAA/5ARAWAL/9//AEAAAS/+
  'own score >= 11': /zAN/+AC/2/+/5/6AEAEAB/5/2///4AI/z//AGAQ//AEAEAcAZAT/3ANAC/4AKAH
  'own score >= 12': //ADADADACABACAK/z/3///0/6AD/2AO/7AAADAP/7AD/3AbASAGADAO/8AAAK//
  'own score >= 13': AAAGAK//AA/3//ADAI/7AG/3/7///6AF/7AHAJAXACAC/2AQARAJAAAI/8/6AP/+
  'own score >= 14': ACADAE/8/3ACAGAB/+/+AJ/6ANAG/+/y/+/8AFAIAA/2AEAXAPARAEAH/8/+AL/0
  'own score >= 15': /9AGAK/+ADAJ/7AO//ACAD/2ADABAI/9/0AMAEASAH/3AGAOAQAC/1AN/yAEAL/4
  'own score >= 16': AEAHAGADAAAF/8AKALAAAK/+ALAFAQ/6AEAAAMAK///1AOAIAIAQAD/8/5//AOAD
  'own score >= 2': AEAF/+AF/7AG//AH/7ADAN/6AP//AF/5/8AKAGAPAN//AFAKAMAF/3AGAKAAADAK
  'own score >= 20': AE/+/0AGAAAC/6AQAJAJAJ/8AE/9AAAF/7/7ANAH/6ABACAWAMAR/+AB/yABANAC
  'own score >= 24': ABAD/w/3ACAGACAPABAFAOAG/9AKAA/y/6AFAFASAH/5ADAMALAU/9/2/wABAK/y
  'own score >= 28': /y/7/m///4/8AFAIAFABAM/6AE/9/6/q/2/8ALAV/t//AJANAOAJ/6/y/1/1AK/v
  'own score >= 3': //AG/7/7ABAD/1AA//AHAO/2AKAAAA/8/6AC//AWAN/6AFAVAE////ABAGAGAPAF
  'own score >= 32': /z/mAGAA//AL/6AKAIAQAXACABAFAJ/fADAHARAV/1ADATAC/8AU/2/5/6/9AG/y
  'own score >= 4': /8/+/2AF/5AE/4AGAJABAL/2AGADAF/+/7AQAEALAJ/3AUALACAM/7/8AEAPAG/6
  'own score >= 40': /w/r/1//ALAM/8APAMAMAj/6AUARAS/a/4ALALAT/4AEAZAO/tAS/+/0ADACAQ/v
  'own score >= 48': /w/vAM/6///+/+/6/5/1AAAE/7AD/0/4AG/1ApAT/s/6/2AdAaAe/5/r/q/5AX/l
  'own score >= 5': /5AKAH/9/6AF/4AIAOAJAQADADAGAK/5ABAC/9AU///5AIAWAIAL/+AEABAKAKAA
  'own score >= 56': /t/i/8/9AAAK/+/2AOATATAF/2AIAN/T/9/7AzAY/iAMAaAS/yAiAA/6AC/5AM/q
  'own score >= 6': /8/7///2/0AJAAAKAIADAR/3ALAJ/+/7/2ACAIAUAG/6//AZATAB/3AAALAAAAAH
  'own score >= 64': /w/mAA/8AA/w/2/1AT/+AUAAAMADAH/l///1AxAZ/o/9AZAS/8Ai/4///l/0AW/h
  'own score >= 7': /2AEAMAG/3/6/8AG/+AC/9/6/9AAACADAE//ACAP/8/1ACARANAEAEAAAMAKADAF
  'own score >= 8': /5ALAH/+ADAE/2AJ/7/2/5/6ABAA/4AM/1/3ADAZ/9/4AEAQASAIAEAC/+AFAN/8
  'own score >= 80': /S/BAQAHAI/x/0/YAcATA3AKAKAIAX+1/1/3BVAo/P/0AcAP/uAhAF///p/jAV/H
  'own score >= 9': /9AEAIAB/6AB/9APAGADAA/7/7AFABAL/6/5/+AMAJ/1/+AOAQAIAEAB/6AIALAD
  'own score >= 96': /pABAB/2AP/0/w/Y/q/a/2/5/r/t/g/6AO/XALAi/RAJ/iAnAOAb/z/vAE/sAK/u
  'rival distance >= 1': ACAMAE/5ACAHACAB///6AA/4AEAGABAOADAIAHATAIAB/2AVARAFAB/8/2AEAK//
  'rival distance >= 10': AGAfAKAB/6/9AE/6/7/5AC/5///8/2AY/1AH//ANAHAB/7ARAVALAAAH/3AIACAF
  'rival distance >= 11': AGALAPAD/9AK/+/6AKARAKAAATAKAGAI/+AMAPAJAM/8AHANAM///7AM/7AOAG//
  'rival distance >= 12': AI/zATAFAAAWAF/6AcAUAWADAUATAdAAACAXAKAIAU/3AZAC/6/x/5AMAFAYACAK
  'rival distance >= 13': AV/2Aa/8/3AV/2/6AjAnAf/5AfAfAl/o/+AdAb/3AU/3Ak/2/0/w/7AeAEAZ/8AQ
  'rival distance >= 14': AT/aAq/5ADAhAC/2AwAxAvABApAlAp/i/2AkAn/1AiAEAx/0/n/uADAeAGAh/4AX
  'rival distance >= 15': AV/RAp/7/5Ao/5/+A4AwA5//A8AoAx/k/7ApAl/sAk/7A6/n/a/b/6Ah/9Ao/sAN
  'rival distance >= 16': Aa/GAx/3ABAj/2//A9BABA/3A6AiA8/W/7AzAz/tAq/9BD/c/R/fAFArAFA2/sAS
  'rival distance >= 2': ADAPAM/3/+AD/3AD/5AF/5/9/4/4ACAV/6AH/9AMAC/3ACAZAVAO/2AC/4//AH/9
  'rival distance >= 20': Am+rBb/7/9A8//AWBaBOBd/6BUA/Ba+s/+BHBN/jA4/3Be/P+2/IAABK/2BC/lAU
  'rival distance >= 24': Ac+cA3/3/7A0AEAWBaBYBqABBOA5BJ+U//A+BB/nAo/5Bm/L+6/R/4Ah/tA1/hAI
  'rival distance >= 28': Ab+XAV/8/4A5/3A1BYBGBhABBMAtBO+WAEA/A8/lAn/5Bi/G+v/dACAF/sAk/sAI
  'rival distance >= 3': AIAX//ACAE//AD/4AF/8/7/+/4/7AGAW/4AF/+AVAI/2AFAYAVAB/4AF/3/+AQAK
  'rival distance >= 32': Ad+XA7AD/5A1/3BJBPBEBl/9BMAvBR+O/4A7Bc/vAc/1Bm/C+x/j/7Aj/xAm/vAL
  'rival distance >= 4': AJASAD/7/5AAAEADAC/7/6/7/6/4AFAV/7/+AHALADABACAWAVAF/8///7AHAIAF
  'rival distance >= 40': AO/UBx/9/8AX/7BbAzAkA1/3AgBZAo/X/+AjCD/oAWABA0/b/R/x/+BHAFAe/xAK
  'rival distance >= 48': AOAFCQAA/1AEABBNAKARAEAHAVBpAPAZ/0ASCO/wAUAA/+/8///+/+BxADAQ/8AL
  'rival distance >= 5': AHAKAK///5ABAFADADAK/9/3AGAFAFAS/9AEAIASAEAD/9AYATAO/5/8/6ACAMAD
  'rival distance >= 56': APAvCP//AHAN/+A+/z/r/X/4/yBk/8BC//AABr/pAYAD/fAFAS/6/3B9ACAZ/xAg
  'rival distance >= 6': AHAMALAB/7AG/4/9/4ADADABAG/7ADAJAB//AEAJ///5/5AOAWAN/6AH/+ACALAH
  'rival distance >= 64': AOBRBuAFAF/7/0A1+9/N+pAL/WBR/LByAJ/gBE/xAO/7+1AcA2AKALBkAWAPAKAd
  'rival distance >= 7': AGASAKAE/4AH/9/9/6/4AFAAAB/+/4AZ/0AFAIAIANAB/9ARAUAH/7AA/7//AGAH
  'rival distance >= 8': AJAYAKAA/0AF/8/8AA/5AFACAE/6/7ASAA/+ABAJAN/+/0AXAPAGABAH/+/+ADAD
  'rival distance >= 80': AECSAlAL/9/NAI/S97+M9HAB+O/v+KCYAD/I/6AaANAF9eBGB8A7AFAv/9/dAHAU
  'rival distance >= 9': /+AZAHAA/2/5AD/9/+/7/7AC/+/9/9AR/1/+/+AL//AA/zAOATAJACABAB//AIAC
  'seat +1''s best card in the table''s meld-1: rank >= 1': AJ/0/+/7AGAN////AJATAO/7AV/vAX/EAO/5AN/+///8AEAIAD/0AK/8/zATAA/9
  'seat +1''s best card in the table''s meld-1: rank >= 10': AK/1ABAJ/7ANAJAIAA/4/uAJAH/u/r/5/+AKAA/7ALAO/3AM/3AIALAC/yAGAFAD
  'seat +1''s best card in the table''s meld-1: rank >= 11': //AS/6/5AIAK/+/7/8/p/z/5/mAA/n/4/y/8/3AI/4AHABAQAPAGABAIAG/uAF/1
  'seat +1''s best card in the table''s meld-1: rank >= 2': AE/tACAL/0AJ/0ABAHAG/+ALANAMAT/AAEAMAE/x/+AHAQ/z/0/u/7/0ALAH/+/7
  'seat +1''s best card in the table''s meld-1: rank >= 3': /+AE/z/+/1/9/3AK/4/1/4AM/6AD///NAN/7AG/5/3/9AJAFAGAJAO/6/yAA/2/0
  'seat +1''s best card in the table''s meld-1: rank >= 4': AFAHAHAF/7AD/3ABAF/1AAAC/2AFAE/X/yAIAIAA/6/8AFAH/5/7AM/+/tAEAA/8
  'seat +1''s best card in the table''s meld-1: rank >= 5': /9/8/v/1ACAK//AMAGAK/2/5/8AFAC/b/5/7/+//AFADAR/1///8/0/uALAMAK/y
  'seat +1''s best card in the table''s meld-1: rank >= 6': /2/y/z/4/2AGAM/5/8/5////AE/3AD/c/y//AS/7AG/4/8/6AIABAIAJ/tACAJAH
  'seat +1''s best card in the table''s meld-1: rank >= 7': AD/wAEAL/2/4AK/+/vAL/7ACAFAE/+/x/4AKANAF/6AAALADAKAB/5/3AHAI/3/1
  'seat +1''s best card in the table''s meld-1: rank >= 8': AIAEAJAG/9/2/4AO/6/x/5/4AF/4/w/lAJ/8/3AKANADAF/8/9AM/y/zAH/2/6/6
  'seat +1''s best card in the table''s meld-1: rank >= 9': /6AC///0/6/7/0///+AC/3/8AK/2AE/vAO/4/9AJ/4/6AI/8/0AH/5/v/uAFAOAA
  'seat +1''s best card in the table''s meld-1: suit 1': AGAJ/z/+AO/3/+///6///1/6AK/u/+/2ABAB/8//AAAN/4/+/4//AGAI/uAB/2/w
  'seat +1''s best card in the table''s meld-1: suit 2': AGAHAC/y/9/0/3/v/4ADANAMAS/6AI/rAB///+/7/0AKAC/x/8/1AAAHAEACACAN
  'seat +1''s best card in the table''s meld-1: suit 3': /8/v/2/z/0AM/xANABAM/9/+AMAI/5/r/0AH/8AFAD/2ALAKAM/rANAL/4AO/9/3
  'seat +1''s best card in the table''s meld-1: suit 4': /9/oAH/8AE/1/2AKAKAEAF/8/7/6/9/b/4AIAMAAACANAI/5/5AGANAJALACAH/y
  'seat +1''s best card in the table''s meld-2: rank >= 1': AC/zAG/9AI/+AHAHAdARAQAFAY/tAT+0/1ACAK/s/8AEAU/8/8AEAE/wAAAQ/7AE
  'seat +1''s best card in the table''s meld-2: rank >= 10': AAAC/+AAAAABAAALABAA/9AAADAAAB/3AAAA/+ABAAAAAB/+AC//AAAA//ACAA//
  'seat +1''s best card in the table''s meld-2: rank >= 11': ABAG//AAAA//AAAL/6/7/7AA/6AA/4/9AA/8//AA/8AA/9AEAGAGAAAAAA/7ACAA
  'seat +1''s best card in the table''s meld-2: rank >= 2': AK/sAIAFABAGAEAMAGAAAI/1AN/6AJ+9/9AX/2/xACADAO/5/3///8AIAFALAM/2
  'seat +1''s best card in the table''s meld-2: rank >= 3': /1/z/0/8AK/6//AAALAS/6AEAH/qAG+4AK///4/x/2AFAVAI/wAHAF/7/3AA/vAC
  'seat +1''s best card in the table''s meld-2: rank >= 4': /1/3/5AC/7/6/8/7AH/9/6/+/8/3AI/QAFAFABAPAGANAHAO/z/z/8ALACAOAH/8
  'seat +1''s best card in the table''s meld-2: rank >= 5': /+/+AE/8AC/5/3ANAIAKAP/7AN/qAT/rAMAB/1///+AN/8AC/7/7//AC/t/2AA/8
  'seat +1''s best card in the table''s meld-2: rank >= 6': /+AI/8AH/0/1AJAN/3AE/rAOAE/zAK/bABAFALAO/0AQ///3ALAP/1AAAB/1AMAG
  'seat +1''s best card in the table''s meld-2: rank >= 7': /t/1/1/2/y/zADAA/uAC/w/3/2/xAD/jAG/7AHAHAKAD/4AAAH/+AJ/1AI/6AA/t
  'seat +1''s best card in the table''s meld-2: rank >= 8': AM/7ADAFAGAN/+/9AUAN/9/7/8/8AB/gAJAG/0/0AMAOACAE/9/4AHACAK/y/3/x
  'seat +1''s best card in the table''s meld-2: rank >= 9': /9AEAG/7AB/3/9AA/5/5/6AJ/wAFAE/h/5/6/vAD/5AF/yAK/z/z//AF/v/7/7AC
  'seat +1''s best card in the table''s meld-2: suit 1': ADAHAIAJANAR/yAOALANAG/1/2/7///fACAF/3AE/6AHALAIAE/4/y/1/2AF/6/v
  'seat +1''s best card in the table''s meld-2: suit 2': AEABAI/8/4AKAK/+ASAHANAA/7AHAV/YAKAN/+/4AAAG/6/8/z/zAF/4AEACAG/v
  'seat +1''s best card in the table''s meld-2: suit 3': /2/5AG///8AJAPAKAD/4AO/5ALAGAS/y/8/9AP/9AE/0/+/+/3AAAG/6AJAG/6/3
  'seat +1''s best card in the table''s meld-2: suit 4': /3/iACAK/0AIAC/9ATAFAT/yAFAFAR/sAJ/5/4AJAK/+Ai/5/1/sAE/2AB//AFAC
  'seat +1''s best card in the table''s meld-3: rank >= 1': AA/z/9AI/z/5/6AQAOAFANAFAF/qAE/r/3AK/6/+AJ/4AP/vAB/y/3AF/+/2/4/+
  'seat +1''s best card in the table''s meld-3: rank >= 2': AH/4AA/4AK/5AFAWAOAKAMAJAD/6AS/zAQAUAK/6/4/3///0/zAHAC/3ADAN/7AE
  'seat +1''s best card in the table''s meld-3: rank >= 3': AK/w/9/0/6/6AI/5ARAGAO/xAC/0AZ/r/7/4/zAEAAANAH/8/0AGAN/+/8//AF/y
  'seat +1''s best card in the table''s meld-3: rank >= 4': ///1AAAAAAAFAAAJAPAKAUAAAPAAAL/nAAAC/9ABAEAAAR/5/7/9AAAA//AEAB/+
  'seat +1''s best following card in the table''s meld-1: rank >= 1': AE/m/5AO//AEAOARAXAXAlAAAT//AV+kANAHAF/2/+AIAa/8/e/6/+/2/xAJ/4AC
  'seat +1''s best following card in the table''s meld-1: rank >= 10': /9/5/zAB/3AS/2/7ATAb///2APACAe/MAAAD/+/7AC//Ah/+/uAH/2///2/7AH/8
  'seat +1''s best following card in the table''s meld-1: rank >= 2': ///w/x/y/5//AGAHAWAbAfAIAR/zAe+d/5AF/3AH/7ABAkAE/u/6/1/1AHAM/7AF
  'seat +1''s best following card in the table''s meld-1: rank >= 3': AC/gAI/xAGAIAA/4AOAMAe//AS/2AZ+3/2AR/4AK/6ALAP/6/n/7/zAC/u/5/6AE
  'seat +1''s best following card in the table''s meld-1: rank >= 4': AK/+/zACAGAOABAFAU//AHAF/+/5AD+xAK/1ABAK/5/6AK/9/+/4ANAG/zAB/1/1
  'seat +1''s best following card in the table''s meld-1: rank >= 5': AF/7/y/+AEAP/9/6AdAT///9/4/sAY/AAO/8/2AHABAKAQ/y/z/0/7/xAG/6/8/4
  'seat +1''s best following card in the table''s meld-1: rank >= 6': AI/2AB/2/y/6AIAGAd/7ATAMAX/8/9++/zAIAAAAAHAAAM/+/jAG/5AHAJABAJAA
  'seat +1''s best following card in the table''s meld-1: rank >= 7': AQ/m/5AIACALAE/4AJAOAI/0AM/3AU/J/8AK/1ACAOACASAB/xAD/2/wAEAP/5AH
  'seat +1''s best following card in the table''s meld-1: rank >= 8': AB/s/4AGAEAM/6AL//ARAQ/7AVAIAD/E/6AUACAGAEAKAH/v/8ACAA/v/zAJALAI
  'seat +1''s best following card in the table''s meld-1: rank >= 9': AB/tAG/3/0AJ/9ACAJAYAL/6AU/yAO/V/+/9AB/1///0AT/r/3/6AGAEACAEAFAD
  'seat +1''s best following card in the table''s meld-1: suit 1': AB/1AAAAAAAFAAAAAKARANAAALAAAP/jAAAI///+AIAAAQ/7/4/7AAAAAAAF//AB
  'seat +1''s best following card in the table''s meld-1: suit 2': AF/s/8/7AJAM/0AIAS/8AJ/9AG/t/8/y/1/zAL/7/9ABAL/+/4AGAFAB/xAGAD/+
  'seat +1''s best following card in the table''s meld-1: suit 3': /3/qAF/2AI/3ADADAVAMAQACAR/sAI/k/2///2/1AP/8AV/s/2/4AH/0/0AVAB/9
  'seat +1''s best following card in the table''s meld-1: suit 4': ALAL/v/y/3AI/4/9/1/9/3/7/4/r///2AF/5AJAJ/sAQ/6AEAP/xAF/3AF/zAE/9
  'seat +1''s best following card in the table''s meld-2: rank >= 1': AL/pAG/5/9/9/yANAVAUAXAMAK/xAU+fABAJALADARAGAn/1/t/g/2/7/wAR/7/7
  'seat +1''s best following card in the table''s meld-2: rank >= 10': AB/3//AAAAAEAAAIALAJAJAAAK/9AQ/lAAAI/+/+ABAAAL/6/2/4AA/+/9AHAAAC
  'seat +1''s best following card in the table''s meld-2: rank >= 2': /5/yACAO/6AL/9AEAbAWAJAJAk/4AL+7ADAW/5/1AFARAU/o/4/v/2///tAWAA/3
  'seat +1''s best following card in the table''s meld-2: rank >= 3': /1/pAB/xAGAN/4/9AMAFAj/4Ad/1Ai+j/9AX/1/+ARAOAe/2/m/s/3AB/1/9/yAO
  'seat +1''s best following card in the table''s meld-2: rank >= 4': /x/xAD/2/6ADAPAOAQAFAY/yASABAa+t/yAYAKAFAGAIAHAG/m/xAC/1/6AB/0AA
  'seat +1''s best following card in the table''s meld-2: rank >= 5': AM/oADANADALAM//AEATAOAFAN/7Ab+3/6/8AF/6AO//Ae/+/kAGAP/2AOAAAEAB
  'seat +1''s best following card in the table''s meld-2: rank >= 6': AK/9/wABAFAH/zACAaAUAN/1//AFAD/CAGAW/zAA/2ACAQ/6/1/pACABACAB/7/0
  'seat +1''s best following card in the table''s meld-2: rank >= 7': /7/5AAAC/6AM/2AAATATAaAEAL/9AI+8AFAIAHAFAHAIAm/7/0/uAKAK/6/9/wAC
  'seat +1''s best following card in the table''s meld-2: rank >= 8': AB/0/7AFAC/9/7AIAVAZAP/0AHAIAX/JAEAKACAL/+/2Ao/r/r/sAGAFAHAZAHAK
  'seat +1''s best following card in the table''s meld-2: rank >= 9': /6/x/6AI/3/+/9AGAT/4AC/2/6AAAU/d/zAI/7AM/2/0AYAEAE/wANADADALAK/9
  'seat +1''s best following card in the table''s meld-2: suit 1': ADAD/7AHAFAW/0AKAVAWAG/8AA/wAV/d/6/8/6/0AB/5AD/z/v/8/y/+AGAPAKAB
  'seat +1''s best following card in the table''s meld-2: suit 2': ///7AAAAAAABAA/+AGAHAKAAADABAF/qAAAE/+//ADAAAIAD/7AAAAAAAAAB//AA
  'seat +1''s best following card in the table''s meld-2: suit 3': /7AA//AOAPAGAJAAAS//AaAMAS//AH/eAIAH/1AA/3AOAX/6/r/0AAAM/v/8AH/z
  'seat +1''s best following card in the table''s meld-2: suit 4': APAHAJ/0/7AK/0AMAO/6/7/7/2AMAG/lAAAE///9AG/0/9/+/4AK/6AGAEAA/7AE
  'seat +1''s best following card in the table''s meld-3: rank >= 1': /0/6/4ACAGAHAF/y/y/v/z/yAD/sAN/m/7/0/4/yAC/1AD/1AL//AK/zAC/w/+AI
  'seat +1''s best following card in the table''s meld-3: rank >= 2': //ACAAAAAAABAAADADAGACAAAEAAAH/lAAAAAAABABAAACADAAAAAAAA//ABAA//
  'seat +1''s best following card in the table''s meld-3: rank >= 3': ACABAAAAAAACAAAEAHAKAEAAAOAAAJ/mAAAJAA/+AFAAAG///9/7AAAA//AFAAAB
  'seat +1''s best following card in the table''s meld-3: rank >= 4': AAABAAAAAA//AAAAADAFABAAAHAAAG/oAAAEAAAAACAAAAAD///9AAAA//AFAAAB
  'seat +1''s points >= 1': ADAS/+/+/5/6AEAGACAF/+AD/6/+/4AIADAEAHAU/4/6/2ALALASAB/z/8/7AMAD
  'seat +1''s points >= 10': /8/3/7/3/8/9/9AHAFANAT/8AJADAC/8/4AGADAEAIAFAMAHAE/6/8/8//AGAEAF
  'seat +1''s points >= 11': AD///5/8AHADAFAVAGAKAVABAEABAO/+/8AQAL/7AS//AUAG/+///5/6ABAIABAM
  'seat +1''s points >= 12': AL/+AD/+AEAO/7AOAJANAX/5AR/6AP/3/4AJACAIANAEAYAF/+/8/2AB/5ANABAI
  'seat +1''s points >= 13': AGAC/4AA/5AC/7AQAFAQAT/5AS/6AQADABASADARACADAN//AJAIAD/8ABAFABAJ
  'seat +1''s points >= 14': ACAJ/6/9//AF/6AKAPAIAM/9AI/2AMAHAAAAACAJ///4AFAMAJAA/3/6/8AEAKAH
  'seat +1''s points >= 15': /8AL/6AEAEAF/1AIADALAHAGAJ/vAI///+AH/8ATANAGAKANAIAIAF/x/8AHAQAF
  'seat +1''s points >= 16': AAAS/6AE/6/4/6AMAGAJ/7ACAJ/5/+AN/2AAACAPAI/+/8ABAOAJAD/uABAHAJAQ
  'seat +1''s points >= 2': //AMAH/3AHAC/8AB/+//AF//AI/7/6AH/5//ALAIAE/3ABANAJAFAD/9ABAHAP/5
  'seat +1''s points >= 20': AKAK/z/6AGAEAEALADABAJ/7AF/6AMAF/1AGAJAFAF/+AEAEAD//AF/8/+AQAFAU
  'seat +1''s points >= 24': ARAU/2AC//AB/8/+AEAAAHAKAN/7//ARAC/+AGAGAY/4AKAIAKAB/6/+AHAL//AW
  'seat +1''s points >= 28': AOAY/6ABAD/+AGAZAAAE/3ADAP/+AIAN/+AZAEAIAd/1/5/4AQ/9AB/+ADAgABAk
  'seat +1''s points >= 3': //ARAE/1AA/8AD/7AGAB/2AGAFAC//ATAB/7AFAL/9///8ARASAK/5/yAE/4AI/+
  'seat +1''s points >= 32': AYAqAE/7/5/6AAAA/s/0/oAG/5/9/1AuAB/+Aa/9Aa/8/x/+AP/7/7/8AIAG//Ae
  'seat +1''s points >= 4': /9AQAD/1AH/8/6///5AC/5/+//AH/8AP/2AHAAARAEAEAHAVAVAPAD/+/8//AO/8
  'seat +1''s points >= 40': ALAe///0/3AIAF/5/q/7/f/2/+/0/9Ao/+AF//ADAZ/0/oAEAdAH/3/+/6AUAAAf
  'seat +1''s points >= 48': AdAS/9AH//AG/6AZ/4AJ/6AFANAJAOAXAAAWAc/xAq/3AA/qAH/4AC/1AMAh/4Ah
  'seat +1''s points >= 5': AHAIAAAA/5/+AEAN//AEAB/3AG///////2AEAKAQAK/4/+ARASAO/9/w/3ACAFAJ
  'seat +1''s points >= 56': AeAl/2/9ACAKAI//AA/2/p/4AH/xAKAl/1AVANABAiAE///5AQ/sAJ/5ACAgAAAv
  'seat +1''s points >= 6': /8AO/8/6/9/5AAAO/+/+AG/2AI/7AGAM/6ADACAIANAAAAAKAOAB/+/+//AJAHAH
  'seat +1''s points >= 64': AeAJ/4AJALAP/+AdAIAK/o/3AP/5AHAh/8AL///jA9/0AC/6AB/m/4/1/6At/6A2
  'seat +1''s points >= 7': /9AE/8/7/+AIADAKAIAJAIABAD/+/+AD/z/7/9AHAC/3AFAQAJAIAF/4/yACAJ/+
  'seat +1''s points >= 8': AG/8AD/4AFAF/4AGAMAUAU/+AHANASAG/9AQADAJAG//AO///9ACAB/8/1AOAEAB
  'seat +1''s points >= 80': AiAh/zAAAKAK/3Ak/8AW/xABAZ/6AQBF/2AwAN/hA9AI/q/s/6/XAP/nASBA/zBD
  'seat +1''s points >= 9': AM//ABAA/7/7AEAOAOAJARAHAKAFAOAA/5AJABANAPACALADAGAI//AB/0AR//AI
  'seat +1''s points >= 96': Ae/w/6AK/zAa/8AsAuAiAK/4At/xAgAC/4AWAG/vAh/zAe/a/x/sAK/+AAAn/lAQ
  'size of my hand >= 1': /3BC8m/5/o/sAC/c/Q/Q/E/2/O9U/UA5AA/b9OAi/r/3/TA2A+AjAB9P9c/eAa/y
  'size of my hand >= 10': AEAO/q/4//ADAH/o/1ADAFAE/9/zADAJ///5/wAUAF/5/3ARATAC/5/1/3AHAOAH
  'size of my hand >= 2': AAAUAK/7/7AB/5ADAB/8/+AD/8ARABAN/1/+AFAK////ABAYAbAK/8AG/z/9AH/9
  'size of my hand >= 3': AI/+BCAE/6ADADALAK/9AH/9AHA6ACAE/3//A0ARAJADABATAVAEADA9/1ADAR/9
  'size of my hand >= 4': AJ/5Bl/6/4AK//AMAPAPASAAAPBgAQ/yAFAPBRACAH//ARADAEAA/9BX/8AQAIAK
  'size of my hand >= 5': AJAF/sAE//AMAJAIAB/9AM/8AG/3AE/+ACAC/zAJAMABAHAMAUAHAF/x/2AAAI/+
  'size of my hand >= 6': AEAC/lAG/+AD//AIAGABAEAF/9/xAG/0/3AA/1ARACAHABANAHAA/7/v/0/8AK/+
  'size of my hand >= 7': AIAE/mAF//AJ/+ABAI/9AD/8AH/1AL/zABAL/tAMABAAAIALAQAA/5/y/8AJACAG
  'size of my hand >= 8': AD/9/jABACALAA/0AEAGAFAA/9/1AF/9/+/9/oAKAM/4AFAJAMAM/8/uAAAEAFAB
  'size of my hand >= 9': AHAA/xACAAADABAAADAEAC/3AD/zADABACAF/vAIADAAALARAOAD/8/8/7ADAFAD
  'size of seat +1''s hand >= 1': AIAR///8/3/8AD/8ABAHAAAA/5AD/4AV/8AA/9AP/+AD/6AUAUADAFAB/9/8AEAF
  'size of seat +1''s hand >= 10': ABAlAL/7/7/2/4/s/t/t/uAD/zAG/pAz///vAAAPAC/+/tAmApAX/3AI/9/1ARAE
  'size of seat +1''s hand >= 2': //ASAL/3/3///5AD/8AI/5/4AEAAAGAPACABAEAIAD/5/6AMAcAEADAE/1AAAHAK
  'size of seat +1''s hand >= 3': /+AYAH/3//AC/3/3/7/9/4ACAGAF/3AVAAAHAIARAJ/4/9AVASAP/8AGAAAEAPAB
  'size of seat +1''s hand >= 4': AIAWAC/7ABAA/9/u/6/1/x/8/4///5Ap/6/3AGAS/7/5/2AVAcAK/8AD/+AGAL/9
  'size of seat +1''s hand >= 5': //AmAL/9AC/wAC/y/2/z/p/4/2/9/oAv/4/z//AZ/5/3/qAlAkAW/3AG/9//AU/7
  'size of seat +1''s hand >= 6': AAAmAK///9/zAF/p/u/4/u/5/zAF/uAu/9/2AFAP/8///wAhAfAdADAF/6/8AM/7
  'size of seat +1''s hand >= 7': ADAoAJ/2/8/xAB/r/u/t/v/3/4/+/zAy/6/yABAMAH/9/qAiAkAWAAAG/6/0AKAA
  'size of seat +1''s hand >= 8': AEAgAI/5/6/x/7/t/x/1/n/4/wAF/yAoAB/8/+ASAFAC/pAlAfAZ/8AG/4/+ANAF
  'size of seat +1''s hand >= 9': ABAnAJ/+AC/x/2/q/w/r/tAB/zAD/0At/0/3ACAP/6AA/tAlAnAa/3AF/3/3AUAF
  'size of the table''s deck >= 1': AAAOAAAAAEAD/9/8AA/9/6/7AD/5/6AP/4AEAIAOAD//ADAXAZAQABAF/5AAADAD
  'size of the table''s deck >= 10': /8AK/yAEACAFAE/4AEAC/9/5AD/wAEAb/1/6/+AQ/+/6/2APATAOAF/8/t/9AKAE
  'size of the table''s deck >= 11': ADAS/7//ADAE//AB/8/7/4/8AA/2ABAP/2AC/2AUAH/6ABAZAUAJAE/9/0AEARAI
  'size of the table''s deck >= 12': AFAT/8AF/8///6ADAC///7AEAIAD/+AMAD/9/zAQAK/+/+AaAbAMAC/9/6ADAHAF
  'size of the table''s deck >= 13': AGAP/tAD/6AJ//AEADAEADAEABAAAGAMADAF/8AN/5/+//AXAWAK/3/9/2AIAFAA
  'size of the table''s deck >= 14': AGAT/4/5/4ADAF/9/9//AC///6/1AAAX/6/5/vAQAJ/6/7AWAUAKAA/0/3AGAI/9
  'size of the table''s deck >= 15': AKAZ/w///1/7/7/2/7//AD/6/6/1ACAR/6AH/zAWAG/2/9AdARAM///4/yAAAIAN
  'size of the table''s deck >= 16': AJAU/4AD/3AD/8/8/4ADAA/5AG/1ADAT/+AA/qAX/5/5/7AWATAP/4/z/vAGAIAD
  'size of the table''s deck >= 2': //AM//ABAE/6///9AD/6AAAA/9/6/8AM/3/+AIAHABAA/2AMAaACAB/8/+ACAC/7
  'size of the table''s deck >= 20': /4AQAE/5ACAD/3AC/5AC/8/0/9/9/6AZ/9/8AJAP/7/3/3AcAiANAAAE/0ADAEAD
  'size of the table''s deck >= 24': /+AnAE/3AB/1/8AD/4/1/t/2/zAI/2AXAD/5AXAjAAAA/6AYAjAdAD/3AA/4AV/6
  'size of the table''s deck >= 28': AAAdAh/8/2/1AAAA/x/q/jAC/8Ak/vAX/2/2AYAYAG/6/zAdAZAOAOAWAN/xAPAE
  'size of the table''s deck >= 3': /7ANADAC/7AE/6/8/7//ABAE/5/6AEAXADAB/9APAG/7/7ASAYAGAC/6/0/7AIAG
  'size of the table''s deck >= 4': AAAY//AD/7///3ADAAACABADAB/8AFAW/2///7AT/+/4ABARAWADACAB/8AAAHAG
  'size of the table''s deck >= 5': AJATAHAB/6AI/4/5AE/+/9AAADAA/8AX/1///8AT///7AEAMAeAK/6//AAAKADAH
  'size of the table''s deck >= 6': AAAK/9ADADADAB/7AC/6/4ABAD/9ADAX/3AB//AIAD/5/+AWATAJAA/4/4AHAJAA
  'size of the table''s deck >= 7': AGAQAGAE/9AAAA//AF/8AIACAF/7/7Ab/8AA/6AJAB/6/7AMAWAMAF///3AFAJ/9
  'size of the table''s deck >= 8': AMAM///3ABAI/+/+/5AHAD/8AH/6AGAZAC///9AHAA/9ADARAPAP/3//AAADADAC
  'size of the table''s deck >= 9': AFAX//AC/+ADAB/3AE/5AEAFAC/9//AQ/9//ABAJ/+AE/2ARAOAI/+/9/zAIAEAE
  'size of the table''s discard >= 1': //ASAE/6/3AE/6AB///6AB/2/6/7AAAK/2/8AFAQACAE//AWAWAJ/9AC/+AGAH/9
  'size of the table''s discard >= 10': /7AQ/zAIAJ/7/+/u/6/6/w/+AA/8/+/xAA/8/9ABAH/1/1AGAL/8/1/5AA/+AP/3
  'size of the table''s discard >= 11': AC/5AB/4AA/+/4/3AAAMALAFAFAIAK/x/yAH///7AM/1ASAEAB/7/0ANAGAE/7//
  'size of the table''s discard >= 12': AGAQ/0AKAG/0/0/8///9/+AA/0AD/7/3/2/0AMAF/6AB/6AXAYAG/7ADANABAFAI
  'size of the table''s discard >= 13': /2/9AOAL/9/6AH/z/8AJ/3AH/9/9AB/o/7AB//AFAHAE/3AIAJ/+/+AJAOAO/+AH
  'size of the table''s discard >= 14': /5AC/7AMAOAD/8AJAAAJ/7/6/5AL/6/v/4/5/u/9AK/3/wAFAeAB/+/zAZ/3/4AJ
  'size of the table''s discard >= 15': /7AHAQ//AAAGAC/+AIAIAIAA/3AG/5/i/7/2AEAJ/6///5ADAQACACAAAEAI/9AP
  'size of the table''s discard >= 16': /yANAWAAANAA/2AF/tAA/3ABAAAc/1/2/7AF//AN/1/5/wALANAGAJAOARAI/8/5
  'size of the table''s discard >= 2': AAAIAF/6ABADAAAEAJAN/8AE///3AIAG/0AJAGAJ/+AAAHAVAUAE/9AA/5ABAFAE
  'size of the table''s discard >= 20': /6AhAMALAB/8/2AQ/m/7/qAI/7APAA/3AN/uAbAMAE/9/0ACAIAMADAaAR/+AC/9
  'size of the table''s discard >= 24': AGAOAGAO/9/9AL/9/zAB/1AA/5AD/3AHAF/0AW/8/9/+/7AUASAF///8AHAGAH/3
  'size of the table''s discard >= 28': //AHAGAAAA/+AAAA/4/2/3AA/5AG/4AEAA/4AFAB/6AA/4AEAGAHAAADAB/5AA//
  'size of the table''s discard >= 3': ABAEAA/7AEAAADAMAE//ALAA/+/4//AHADAJ/8AEAJ/9APAHAN/+/7/3AGAMALAF
  'size of the table''s discard >= 4': AHAR/9/6ADAE//AEAKAJAK//AI/zAF/5/3AL/xARAK/5AFAUAPAM/7/xADAEACAG
  'size of the table''s discard >= 5': AEAJ/y/8///3AH/1ACAG/8/5AA/lAGAI/7AE/wAKAO/6/+ASAHAM/3/q/3//AE/+
  'size of the table''s discard >= 6': AKAF/5AG/+APAD/+AKASAQADAO/xAT/xADAN/tAHAL/9AI//AN/9/8///4AD//AM
  'size of the table''s discard >= 7': /8AAAE/9/7AJ///rACAJAI/3AI/y/+/0ACAN/zAFAN/3AFADAMAB/7AC/3/+/+AD
  'size of the table''s discard >= 8': ACAF/1AD/+AB/5/0/+AC/4AE/+/5/9/y/yAK/yAFAG/+AKAGANALAEACAFAKAAAA
  'size of the table''s discard >= 9': /+/8/5/9AAAG///rAK//AG/2AC/wAE/+/0///5AGAN//ABANAMAC/2AGAGAHAEAK
  'size of the table''s meld-1 >= 1': /6AiAF/7/5/2//Ac/y/6/yAK/2AW/wAIAJ/3AZ/6AKAE/6ALAWAR/1AU/5/rAIAK
  'size of the table''s meld-1 >= 2': /9AlAbAGAAAKAEAh/u/r/1/5/3/+/t/+/z/wAQAQ/6/+ADAYARAL/+AM/x/5AOAL
  'size of the table''s meld-1 >= 3': /6AgAE///7AKAJAQ/0AB/4/9/2AJ/xAJAB//AKATAJ/yAFABAWANADAT/2AA/4AH
  'size of the table''s meld-1 >= 4': /6/cAj/3ARAM/+AqA6A6BJAJA0AdA6/IANAtA5/pAI/5Aw/b/f/T/5AqA0AaAA/z
  'size of the table''s meld-1 >= 5': /7/t/NAE/y/1AI//AZAOAZ/yAH/XAJ/w/7/7/SAJAM/3AX/+/q/u/5/Z/kAI/4AC
  'size of the table''s meld-2 >= 1': AKAQAN/9/7AI/wAU/q/q/n/4AAAM/t/6/9/4AGANAG/3/4ANAYAS/8AL/x/q/6AI
  'size of the table''s meld-2 >= 2': /2AX/+AEAHAI/0AP/+/u/qAC/vAX/rAGAB//AMAQ/7AA/yAQAhAVAMAS/1AAABAD
  'size of the table''s meld-2 >= 3': ABAYAN/zALAJAIAS/6/y/o/5/+AD/3AJ/6/yAAAUAA/2/6AYATAF/7/6/y//AEAE
  'size of the table''s meld-2 >= 4': AU+/A2/+AGAbAAAbBFA5BTACA/AuBD+0/+A8A9/wAS/2BB/k/M/ZAOAoA+As/2AH
  'size of the table''s meld-2 >= 5': /5/u/uAM///6/9ADARAFARACAJ/pAS/vALAV/sAJ/5/0AbAH/8/yAP/rAOAP/xAT
  'size of the table''s meld-3 >= 1': APAJ/9/1ALAB/7/u/z/5/wAP/6/v/yAb/6/7ACAS/y/x/0ABAYAP///3AOAJAGAJ
  'size of the table''s meld-3 >= 2': /4AP/5AM/+ACALAG/9AHAD/7AL/6//AJAB/4AAAK/9ADADAMANAPANAFAJ/8/xAG
  'size of the table''s meld-3 >= 3': APAB////APAJ///6AHAD/zANAE/s/pAQAA/7/7/4/8/yAD/+AVAIAO/2Ac/2/0/4
  'size of the table''s meld-3 >= 4': AG/FBwAAAAAOAAARBTBRBaAAA9BuBT+8AAAvB7/2AaAABU/e/I/UAABOA8Ap/8AF
  'the table''s dealer >= 1': /9AWAB/9AA/8/+AEAD/9AF////ABAGAL/2ACAIAH///2/3AVARAG/+AG/7AEAOAA
  'the table''s dealer >= 2': /tBdAH/8/6/bAK/0+1+8+4AC/M/o++Bu/1/iAMAe/wAC+sBGBKAdAFAG/2/nAcAI
  'the table''s discard: ace-of-clubs': /w/9AR/8AJAC/4/u/5/0/7/6/1AFAEACAK/tAXAK/9/zAQAF/6AFANAFAL/8/2AG
  'the table''s discard: ace-of-diamonds': /1/+AK/6AM/4/0/5/8AAAP/8AGAKAHAb/xAAAO/1AL/9/8ANAEARADAJARAD/3/1
  'the table''s discard: ace-of-hearts': /wAEAV/xAA/4/1/8AE/8/+AF/1ANAF/1/x/wAT/7/xANAEAHAE////AQAW/tAG//
  'the table''s discard: ace-of-spades': AG/3ATALAH/z/0AG/v/2AEAL/xAfABAKAPABAZAC/3AIAPACAJ/9/zADAW/0AG/z
  'the table''s discard: eight-of-clubs': ///zAB/4/9/5AAASAMAGAO/v/7/vADAA/3/8/8ACAIAMAP//AO///z/xAHAKAOAN
  'the table''s discard: eight-of-diamonds': AD/x/5/1/5/6AAAHARAHAOACAGAXAF/xAKAEAH/7ARABANANAFADALAJAKADAG/8
  'the table''s discard: eight-of-hearts': AM/9AE/zAF/9AD//AR/5/9AMAQANAN/xACAIAA/zAP/8AB/7ALAH/3/8/oAFAEAE
  'the table''s discard: eight-of-spades': AL/9/sAHAGADAN/7AOAMAN/4AH/4AM/oAK/7AFAIAF/3AKACAAABAC/mAGATAIAG
  'the table''s discard: five-of-clubs': /6AXAQ/1AFAKAIAT/4/7/ZAM/nAC/t/9AGABAJAGAD/8/3ASAkAF/6///8/3AGAF
  'the table''s discard: five-of-diamonds': ANABAIAK/9/xABAI/+/s/6/2AKACACANALAJAWAAAM/6ABABAOAM/8AE/1/4/yAD
  'the table''s discard: five-of-hearts': AMAgAR/1/1AJAN/t/Y/t/x/1/5AE/qAO///s///5AL/8/fASAKAUAH/7ABABAO/4
  'the table''s discard: five-of-spades': /vAE/9AJ/3AJAMARAA/3/2/7AE/0AHAIAK/8/4/+AAADAEAKASAF/zAG/9/2/7AQ
  'the table''s discard: four-of-clubs': /4ATAIALAK/vAFAG/u/7/qAA/y/t/fAP/4/qACAI/5AD/xASAYADAJANAN//AH/z
  'the table''s discard: four-of-diamonds': ABAl/7/y/z/oAJ/3/u/o/jAD/t/y/kAY/1/kAEAE/uAN/zADAdAI/yAJ/y/r/9AE
  'the table''s discard: four-of-hearts': AAAbAPAI/xAB/4AF/b/p/l/0/xAA/XAPAP/yAVAO/s/4/QAeARANAF///+/z/9/2
  'the table''s discard: four-of-spades': ANAc/+AO/0/5AOAE/m/f/iAB/5/8/iAQ/9AEAS/0/6AB/0AFAQALAJAU/3/0AF/9
  'the table''s discard: jack-of-clubs': AHAK/4/8AH/y/5/r/4AH/xAMAG/5AD/5/z/8/2ASAMAF/+ARAWAD/8AA/v/+/5AA
  'the table''s discard: jack-of-diamonds': AD/2AKAE/1/6/9/lAAAGAR/9AO/1AJ/e/8ANAIANAH/0AB/3/7/v/1AF///7/2AC
  'the table''s discard: jack-of-hearts': ALAF/wAFAC/+AK/4/5AGAN/0AC/1///wADAJ/zAEADAAACAJAGAMAG/4AS/8/+/9
  'the table''s discard: jack-of-spades': /1/8AI/3ABAD/3/mAGAHAE/7AL/4AD/3/z/9AG///9//AN/7AGACACAE/v//ABAI
  'the table''s discard: king-of-clubs': AKAW/+AE/6/8/1ASAHAI//AD/4AMABAE/3/4/0ANAEAD/9ATAZAL/1AAAO/4AMAI
  'the table''s discard: king-of-diamonds': AE/6AJAE/3AF/2AUAHAJ/+/+AI/+AA/9ACAC/+AK/+AF/+AMABAJAF/8ABAQAEAB
  'the table''s discard: king-of-hearts': AAAH//AA/0AAACARAGAFAFAM/3AJAHAI/8/6/8AN/6/7ALASAOABAF/4AHADAAAR
  'the table''s discard: king-of-spades': AEAPAHAH/1/z/3AN/9ADAF/4AI/iAF/2AHAB/6AF/4AGABAUAFAA/7AC/5/4AFAD
  'the table''s discard: nine-of-clubs': APAA/7/5AI/+AI/mAGAQAL/zAN/zAK/yAHAI/5ABABAEAcAP/4/2AG/0//ACAMAJ
  'the table''s discard: nine-of-diamonds': /6AC/n/5/3ALAL//AHASAL/1AQ/qAB/q/6AQ/1ACAN///7ARAG/5AC///+/8AKAB
  'the table''s discard: nine-of-hearts': AMAAAK/z/7ANAK/vAGATAL/+AJAA/+AGAAAN/t/3AJ/5AEAJAG/7ABAD/8/4/5/9
  'the table''s discard: nine-of-spades': AC/5/z/4/6ANAB/yAGAMAG/5AT/9AVAD/3AJ/9/8/+ANAJAF/yADAC/6ABAI/3AB
  'the table''s discard: queen-of-clubs': AE/9AXADAEAE////AEAFARAEAJAK/8/9/+ANATAYAM/0AHADAB/5AAAW/8ACAN/6
  'the table''s discard: queen-of-diamonds': ABAUANAB/9AD/9AF/9/9AK/8/+AYALAP/7/+/+AGAG/4//ATAVAIACANAG/+ABAC
  'the table''s discard: queen-of-hearts': /7AB/4ADAAAKAJ/qAEAIAI/6AD/0AH/3/4AFABAEAHAIAAAAAD//AHAK///+AF/6
  'the table''s discard: queen-of-spades': /9AE/xAAAAAO/9/sAMAQ/7/2/2/p/+/sAGAB/uAFAA/7AHAJALAEAF/4/9AMAI/8
  'the table''s discard: rank >= 1': AEAKAE//AEAA/8/7ABABAB/9ABADADAA/7ADABANAE/9//AQANAI/9AJAMAAARAD
  'the table''s discard: rank >= 10': ACAL/+AAABAD/+ACADAEAG/9AF/5AE/z/7AE/3AM///7AEAPANAB//ABADAEANAF
  'the table''s discard: rank >= 11': AGAL/9/9AD///8ACACAAAD/+AE/zAF/x/5AF/5AOAI/+ADAMAOAE/8/9/8AEALAI
  'the table''s discard: rank >= 12': AAAQ///+/8AE/9ARAD//AAABAD/5AG/+/9AC/9ANAC/8ACAOAOAI/7/9AEAAAIAK
  'the table''s discard: rank >= 13': AKAT/+/8AA///+AO/7/8/6ADAD/1/+/9/+/9/7AQ/9/7/9AVAXAKACAB/7AGAFAO
  'the table''s discard: rank >= 2': ADALAA/+AE///+/8AB//AB/+ACACAC/+/7AC//AOAD/+/+AQAOAF/7AFANAEAOAG
  'the table''s discard: rank >= 3': AEAKAA/+AEAB/8/3ABACAD/8ACAAAD///6AD/8AOAC/9ABANANAG/9AAAGACAOAD
  'the table''s discard: rank >= 4': ACAHAA//ADAB/+/1ABABAE/+AEAAAD/8/8AB/8APAC/+ABAQALAG/9/8AIABAPAC
  'the table''s discard: rank >= 5': AEAIAB/9ADAE/7/2AEACAD/+ACAAAB/4/8AE/+AOAF/8ADANAKAE/9//AHACANAG
  'the table''s discard: rank >= 6': AFAF/5/+ADAB/8/yAEAEAF/7ADABAE/4/9AC//APAF/9ACANALAE/8/+AIAFANAH
  'the table''s discard: rank >= 7': AGAC/7/+ADAC/8/xADAEAF/9AC/4AG/z/7AF/5AMAF/7AEAOAIAG/+/8AEAFAKAG
  'the table''s discard: rank >= 8': AHAC/9AAACAB/8/xADABAK/8AE/6AB/z/9AE/4AMAG/8AFALALAE/9/5ABAEALAH
  'the table''s discard: rank >= 9': AGAF/7/9ABAD/9/0AEADAK/+AD/4AF/0/9AC/7ANAC/+AEALAKAC/7/9AIACALAF
  'the table''s discard: seven-of-clubs': /5/8/8AHAN/+ADAB/8/7/7/7ABADAL/8/4/9/7/9ADAF/9AGAH/4/7/0/5/8ADAN
  'the table''s discard: seven-of-diamonds': AIAEAQ/3AFAC/2/zAD/9AEAHAHAU///y/9AAAI/7AGAH/7/////5/+ANAWABADAE
  'the table''s discard: seven-of-hearts': /4AEAC/2ALARAI/qAFAJAF/vAK/o/5/qADAD/2APABAN/8AA/8/u/6AF/z/6AKAE
  'the table''s discard: seven-of-spades': AGAHAGALAMAMAO/zAJAOAA/+AG/2/7/5/+/+AAAC/8AEAH/6AC/7/4AM/7AO/1/9
  'the table''s discard: six-of-clubs': AFAPAM/x/+ACAAAEAGAXAO/xADAXAGANACAH/zAMAE/6AT/8ATAEAIAJANACAIAH
  'the table''s discard: six-of-diamonds': /yARAU/+AB//AEAF/y/6/8//ADAS/9AA/9///8/7AA/3/9ACADATAIAFAIAD/3AB
  'the table''s discard: six-of-hearts': AKANAG/2AO/4AA//AE/7/6AF/2AJ/3Ab/4/yAMAHAH/w/3AG/5ABAAACAAAB/9/5
  'the table''s discard: six-of-spades': /xAAAQ/zAN/2ADABABAGAE/3/8AMAD/7AHAMAOAE/3/1AJ/+/6AA/2AYAEAF/+/v
  'the table''s discard: suit 1': AIAUAB/+AJ/2/5/+ACABADAA/8AIAB/5/6AAADAV/9/7ACAVAPAK/8AAABABANAG
  'the table''s discard: suit 2': ACAPADACAD/8AC/9/5/6/+/7/8AL/9/4/4AA//AOABAA/6AWATAG/9AGAO//AOAE
  'the table''s discard: suit 3': ADARAF/7/+/2ACAA/+/9AA/8/7AA/7//AB///8ALAAAA/8AQATAJ/4AK///9APAK
  'the table''s discard: suit 4': AAALAC///5AE/5/0AEAHAC/+AG/6AC/9AA/+ADAIAGAAAEAHAQAD/8/9AJ/8ALAI
  'the table''s discard: ten-of-clubs': /1/7/5AH/5AJ/7/wAIAEAMADAG/9AF/z/5///9AEAK/zAGAHAHAD/4AFACAE/+AF
  'the table''s discard: ten-of-diamonds': AD/x///7/+AK/+/2ASAAAV/7AG//AP/iAFAL/tAJAM//AKAFAKAA/0/3AH//AN/7
  'the table''s discard: ten-of-hearts': /z/3/5/3/6ACAH/oACAB/9AFAMABAD/4/+ALADAQAG//AHAEAF/4/8///6/9AGAG
  'the table''s discard: ten-of-spades': ADAGAP/9/9AKAJ/7AG/6/9/yABAH/3///9/+AH//ACABADAPAR//AJAJAPAEALAC
  'the table''s discard: three-of-clubs': /3AcAVAN/8/3/yAH/v/l/uAC/7AW/xAL/4/p/+/8/+/1/hAVAKAJ/2AWAY/6AA/4
  'the table''s discard: three-of-diamonds': /6AVAI/3/9AAACAJ/l/j/p/8/3AS/1Ab/6/5AKAE/6AJ/sATAaAB/7/8/+/s/z/1
  'the table''s discard: three-of-hearts': ADASAI/2/5/v/6AD/p/d/lAG/yAR/sAkAJ/6AiAKAF/4/oAcAJAbAIAEAH/4/8/+
  'the table''s discard: three-of-spades': ACAcAO/2/4/lAHAK/W/p/n/6/jAO/ZAbAA/0AOAI/vAH/WAcAnAPADAMAA/q/5/1
  'the table''s discard: two-of-clubs': /5AFAO/5AM/6ANAM/8AMAIAB/8ASAK/x/zAHACAEAC/7/5AEAOAAAB/9AJ/0/8/1
  'the table''s discard: two-of-diamonds': /8ANAYAN/9AH/9AG/9/q/j/x/0AD/pAU/3/wANAGAE/5/6AKAU///3AAAS/rAL/4
  'the table''s discard: two-of-hearts': ADARAO/4/6AF/9AB/1/r/oAM/w/2/pAH/x/sAIAD/+/8/qAPAaAPAMAB/8/9AE/y
  'the table''s discard: two-of-spades': /xAMAL/8AN/8ABAE/p/k/pAF/3AJ/h/7/0/gAKAH/2/8/1ADAaAf/4/wAJ/8AB/8
  'the table''s meld-1: ace-of-clubs': /+//AIAAAA/+AAAHAIAHAGAAAFAGAG/+AAADAQABAAAAAIAD/+AAAAAHAEABAB/+
  'the table''s meld-1: ace-of-diamonds': AC/4AJAAABAFAAAPAXAWAZAAASAGAc/0AAANAL/8AKAAAa/6/z/zAA//AIAO//AC
  'the table''s meld-1: ace-of-hearts': AS/rAQ/3AHAD/7ATAIAEAJALAAAdAZACAHARAN/3AS/3AH/2/sADAGAUARADAK/8
  'the table''s meld-1: ace-of-spades': /7/3AUAO/7//AHAPAQAPAK/4ACADAX/8AEAXAG/+AN/6AO/x/1/+/yAFAgALAPAH
  'the table''s meld-1: eight-of-clubs': AEAP/6/+ACAFAH/w///+AH///6/8/vAD/6/+AI///+/0/3/8ADAOAJ/1/w/vAMAN
  'the table''s meld-1: eight-of-diamonds': AAAA/9/+AO/+AFARAWAUAS/1APAQAX/8/6AAAB/5AB/5ADAL/+AB/0/+/4///7AD
  'the table''s meld-1: eight-of-hearts': AP/+AV/4/y/5/2/+AZAaADAOAMAXAY/w/9AS/+AMAX/4AK/w/+/zAMAOADAI///3
  'the table''s meld-1: eight-of-spades': /4/6AK/0AHAIAAAE/+APAVAC/0AMAJ/w/1/8AD/5/x/6AF/+/4/1/x/4AJAJAOAD
  'the table''s meld-1: five-of-clubs': AI/2ABAI//AJAFALAI/8AK///5/+AE/7AL///7AFAMAEAF/5AO/+/2/6ABAF/7/0
  'the table''s meld-1: five-of-diamonds': ALAAAZAIABAEABABADAWAQAFATATABAA//ACAKAFABAGADAB/6/uAGAB/t/+APAA
  'the table''s meld-1: five-of-hearts': AF/+AUAF/0/5AIAUAP//ARALAVAPAI/6/1/8/vAJAAAG/3AC/8AHAA/4AK/7AI/+
  'the table''s meld-1: five-of-spades': /wAI/3ACAP/0AJ/9AKALAN/0AD/z/7AI///+ANAD/2/5AU/9/yAF/8AE/y/7///+
  'the table''s meld-1: four-of-clubs': ALADAEAB/8AEAAATAMAJACAHACAOAC/2/zACAfACAKAM/6AG/7/+///+/5ASAA/2
  'the table''s meld-1: four-of-diamonds': //AD/0/1/w/5ANAG/7/rACAD/y/9AEAC/4/tACAN/6AD/0/8/+AR/1AFAG/4/4/8
  'the table''s meld-1: four-of-hearts': AJ/9AU/0/zAO/4APAUAIAWANAPASAR//ALAJ/+AHAJAK/2/9AE/y/6/9AHAQ/+AI
  'the table''s meld-1: four-of-spades': AAAG/y/1AC/+/1AE/2AL/2AJ/4ARAD/7AL/9/7AJAHAL///1AS/vANAEAKAFAE/z
  'the table''s meld-1: jack-of-diamonds': //AF/8AAAA/8AA/7/8/8/6AA/8/8/8AEAA/+/2//AAAA/5AEAHADAAABAE/7AAAD
  'the table''s meld-1: jack-of-hearts': /9AH/8AAAA/9AAAB///3ABAA/8/+/5ACAA/9/9AAAAAAAAACAGABAA/9AB/8AAAA
  'the table''s meld-1: jack-of-spades': /0AAASAOAOAD/w//AE/9AM/yAHAUAL/5/0/9/8/0/+/9AD/+AGAIANAYAJAGAE/+
  'the table''s meld-1: nine-of-clubs': /7/9AGAE/z/4/0AMAI/7AFAIAP/3/+//AJAK/2/u/8AKAE/y/x/0AF///8///0/5
  'the table''s meld-1: nine-of-diamonds': /+AQABAFAM/6ADAEAPACAAAI/7AHAK/+/9/3/0AA/+ADAL/6/7/8/9AJ/8ADAM/9
  'the table''s meld-1: nine-of-hearts': /6AC/+AG/2/yAF/1/6/zAC/1/3AH/5AA/3AE/u/3/y/w/uAG/4AN/2ACANAGAG/1
  'the table''s meld-1: nine-of-spades': AM/9AA/6/9/+/3AOACAG///3/4/8/2APAL/z/3/5/w/6AD///1AFAA/0/+AAAH/8
  'the table''s meld-1: queen-of-hearts': //AC/9AAAA/+AA/7/9/9/9AA/8AC/9//AA/7AEAA/+AA/9AEADAHAAABAE/6AA/7
  'the table''s meld-1: queen-of-spades': //AEACAAAA/+AAAB/8/9ACAA/5AF/6/+AA/5//AB/9AA/+AAAHAGAAAEAA/7AA/8
  'the table''s meld-1: rank >= 1': AAAAAL/z/9AFAHA4AWAOAT/7AUAUAP/uAHANAVACAE/8AK/yAEAB/3AaAOAEABAK
  'the table''s meld-1: rank >= 10': //AGAFAE/z/4AJ/+AUAG/+//AUAKAS/x/8/4AKABAJABANAFAFAH/+/yAAAM/5AQ
  'the table''s meld-1: rank >= 11': /4ACAKAK/9/+/7AQ/4AC/7/5ADACANAIAC/9/7/8/u/z//AKADALAKARAF/9AG/3
  'the table''s meld-1: rank >= 12': AF/2ARAEABAMALANAB//AI/7/7AEAPAB/6AKAEAPAJADAT//AF/+/yAEAS///4/1
  'the table''s meld-1: rank >= 13': AJAAAL/5AJAKAL/8/uAJAMAJ/6AJ/9/9/z/1/2/9/u/8/0ACAR/7/8/wAA/2AIAF
  'the table''s meld-1: rank >= 2': ABANAS/4AFAN/5AlAO/+/6AKAOAKAAAD/zAKASAQ/5ABADAFAFAN//AU//AM/7AL
  'the table''s meld-1: rank >= 3': AHASAR/4AG/+/6An//ALAH/0AFAN/5/vAEAH/5ASAHAIANAPAAAM/+AIAO/+/8AH
  'the table''s meld-1: rank >= 4': /5AF/4AJ/+/7/2AlAJAK/9/9/4ABAN/0/2AAAGABAEAF/7ANAPAC/1/2ACADAOAC
  'the table''s meld-1: rank >= 5': AJAL/6AJ/5/1/xAi/9AK/1/4/8/1AI/7AIAC/zACAMACAHAGASANAAADATAD/8AL
  'the table''s meld-1: rank >= 6': /8AWAFABAF/w/8Ac/6//ACABALAEAC/9/2/6AG/+//AEAGAQACAU/6AFARAJAJAM
  'the table''s meld-1: rank >= 7': ADAJ/6/3AA/6/+AG/8AKADAMAI/9AJ/x/1///6/+ADAK/vAQAXAB/0AB/7AKAD//
  'the table''s meld-1: rank >= 8': AFAQAG//AG/7/4AE/9/6AFABAM/zAJ/0ADAH/yARABADAMAIAKAN/y/+AX//AOAN
  'the table''s meld-1: rank >= 9': AHADAF//AL/2ABAQAQAI/+/5/9ABAA/2/zABAGADAK/7/5AOAJAH/z/8AS/vAMAR
  'the table''s meld-1: seven-of-clubs': AI/2/5AM/y/6/4AEAJ/+/8/6/0/rABAAAOAJ/1ADAJ/7/vAK/+/7AN/5/yAJAK/+
  'the table''s meld-1: seven-of-diamonds': ABAAAI/7/yADANAG/u/2/zAM/8AZAGAMAD/0AR/4/8/6/5ACAN/z/1AC/1AL/2/4
  'the table''s meld-1: seven-of-hearts': AA/4AOAI//AFACAL/9/4/9/2//AGAI/8//AK/3AN/1AQ/9AI/0ANAHAGAD/+/9/4
  'the table''s meld-1: seven-of-spades': AHAD///3AK/9/9ACAJAIABANANAAAEAF/8ANAUAJAHAFAR/2/z/8/1AE/y/4//AD
  'the table''s meld-1: six-of-clubs': /0/8/7/6/zAOAE/8/8/7AGAE/4AA//AA/6ADAFAEAB/3ADACAK///zAGAD/7//AB
  'the table''s meld-1: six-of-diamonds': /8AMAG/8AOAK/x/+AEAB///5AHAP/9/8AGANAP/8/5/7AEAJAF/9AO///2ALAIAH
  'the table''s meld-1: six-of-hearts': AS/4AIABACAAAKAMAVAVAP/+AHAQAc/r/7AMAD//AN/xAaAH/xAJALAGAbADAG/7
  'the table''s meld-1: six-of-spades': /5AF/+/+/5AJ/9AJ/2/1AC/5/1ADAO/z/y/2AT/3/7/zAF/7AQAN/2AOAQABAJ/4
  'the table''s meld-1: suit 1': AKAMAlAEAJAFADALAQAI//AAAEASAF/r/3AHAc/zAB/zACANALADAJAPAC/6/vAM
  'the table''s meld-1: suit 2': AF/7AGAG/+//ACAQAZAJAQ/4AAANACABAFAGALAMAE/xAE/2AJ/2AC///1AL/0AG
  'the table''s meld-1: suit 3': AGAB/7ABAO///yAuATAEACAOAKAQAD/5ABALASAHAAALAIAOADAD/+/8AMABAJAC
  'the table''s meld-1: suit 4': /3/2ATAB/3AA/8AXAIAJAE/2/+AV///n/zAJAG/5/7ALAR/4/4/1/4AOAVAF/5AC
  'the table''s meld-1: ten-of-clubs': //AAADAAAA/+AA//AAAC/+AAADAFAE/9AAAFAIACAFAA/+/9///7AAABABAI//AC
  'the table''s meld-1: ten-of-diamonds': AEAFAD/wAGAK/7AE/+ATAHAA/5/1AC/rAA/4AQAC/8AKAH/yACAKAE/x/2AHAN/z
  'the table''s meld-1: ten-of-hearts': AEACAPAOADARANACAVADAV/yAWATAg/5/1AAAI/2/6AAAP/1///8AO/7AGAQ/9AB
  'the table''s meld-1: ten-of-spades': /7AD//AAAPAA/zAAAQ/7/4/2ADAAAK/s/6/6/8/6///yAMANAL/1ADAL/0AJ/5AG
  'the table''s meld-1: three-of-clubs': /2AEAE/9/5/z/9AWAIAIAHAH/3ALAHACAIAJAUAN/8AHABAFAPAB/9AT/7/6AM/1
  'the table''s meld-1: three-of-diamonds': ADAAAJ/1AH/1AIAOAUAQ/9AJARAX/9/5AJ/2AVAL/y/6AN/7/5/y/+AGAC/7/4AB
  'the table''s meld-1: three-of-hearts': AAAUAR/2AAAK/8AM/0/1AA/xALARAJAU/yAD///4/1AFAJ/4/8AFAIAOAFALALAE
  'the table''s meld-1: three-of-spades': AF/yAL/2AJAL/zADAE/3AAAKADAD/7/3/wAG/9/4AS/0AV/x/1/1//AOAQAN/8AQ
  'the table''s meld-1: two-of-clubs': AAADAMAAAAACAA/9AIAKAIAAACATAM/7AAAFAS//ADAAAL/9///9AAAK/4ACAB//
  'the table''s meld-1: two-of-diamonds': AA/4AKAAAAACAAAEANAOANAAAKAOAP/8AAAMAI//AGAAAP/7/4/2AAAHABAI//AC
  'the table''s meld-1: two-of-hearts': AB/7ALAAABACAAADANAQAOAAAHAQAOABAAAHAN/8AIAAAP/9/5/3AAAJAEAJ//AB
  'the table''s meld-1: two-of-spades': /8/8APAAAAADAAAEAFAGAEAAAGAPAC/9AAADAMAAABAAAFAD/8/8AAAKAGADABAB
  'the table''s meld-2: ace-of-clubs': AC/8ASAAAAADAAAIALAMAOAAAGAVAK/yAAADAS/+ACAAAM/8/7/+AAAL/8AA//AB
  'the table''s meld-2: ace-of-diamonds': ACABAKAAAAADAAAFAFACAFAA//AGAF/9AA/+AJ////AAAHAAAAACAAACAD//AAAA
  'the table''s meld-2: ace-of-hearts': AE/0AcAAAAADAAAHAOAMASAAANAYAO/2AAAHAc/+AFAAAP/9/3/6AAATANAKAAAE
  'the table''s meld-2: ace-of-spades': AC/6AeAAAAACAAAJAIAHAHAAAFAVAH/2AAAEAa/9AAAAAHAB/8/6AAASAFADAAAB
  'the table''s meld-2: eight-of-clubs': AJ/kAZ/5/1AFAJAAAfAKAb/zASADAP/9/3AOAL/yADAMAO/8/3ACAHAB/6AH/3AB
  'the table''s meld-2: eight-of-diamonds': AAAGACAAAAACAA/8/+AB/7AA//ACADABAAAB/7ACACAAAAACADAAAA/9/7/+ABAA
  'the table''s meld-2: eight-of-hearts': AI/7AA/4AA//AGANAL/z/uAN///3/+AL/5/x/z/9///2/y//AKAFAIAHAF/xAJ/0
  'the table''s meld-2: eight-of-spades': /0ADALAB/4/1/3AF/s/t/6AK/u/4AAAM/2/3AEAPAFAA/r/4AHAA/5/6/1ADAA/7
  'the table''s meld-2: five-of-clubs': /1AOAH/9AC/7AOAF/0AC/8AMADAJAFAF///+AKAF/2AGAB/+ALAP/1AVAC/wAGAI
  'the table''s meld-2: five-of-diamonds': AA/5/y/x/9ALAPAH/zACAP/1/6/4/3/9/7ADAIAH/9AD/0/zAIAGAFAGAEAQ/6/3
  'the table''s meld-2: five-of-hearts': AKAFAGAM/+/1/9AH/9AGANAHAXAYADAHAF//AA/6ALAMAZ/2AC/0ADASANABAE/8
  'the table''s meld-2: five-of-spades': /1AWAMAOAI/0/yAW/z///7AB/xALAD/6AI/3AGAF/6/6/6/4ANAG/6AVAQ/0AJ/+
  'the table''s meld-2: four-of-clubs': /yAMAJAC/9AIAMAT/2AKAR/0/1AVAJAF/8/xAXAPAB/2/+AA/9AJAA/6AH/3AQ/2
  'the table''s meld-2: four-of-diamonds': AEAO/2AFALAGADAQ/5ADALAO/5AB/0/3AH/9AE/5ALACAKAIABAO/z/1AH/4AO/1
  'the table''s meld-2: four-of-hearts': AAAL/////8/7ANAHAPAD/+AI/6AE/3AF/4/7AH/yAIAJ/+ADAK/6/4/3AA//AF/6
  'the table''s meld-2: four-of-spades': /4/pAMAG/1AGANAEAUAMAfADAQAPAE/z/5AMAfACAC/yAIAE/3ABAIAKAX/8/vAL
  'the table''s meld-2: jack-of-clubs': //AC/9AAAA//AAAAABACAJAAAB/8AB//AAAB/9AC/9AAADAAAC//AA/7AB/+AA//
  'the table''s meld-2: jack-of-diamonds': //ABAFAAAA//AAAD/+ABABAA//AE/+AFAAADACAC/+AAAAAC/9AAAAAG/5AAAB//
  'the table''s meld-2: jack-of-hearts': AA///6AAAA//AA/+/+///9AAAB/6ABACAA/4/+//AAAA/+ADAAAFAA/8/+/9//AA
  'the table''s meld-2: jack-of-spades': AB/6AEAAAAAAAAAEAHAFAEAAAIAJAI/9AAAGAHAA//AAAH/+/6/6AAAD/+AFAAAC
  'the table''s meld-2: nine-of-clubs': /2AHAB/yACAJ/1AF/9/4AIAGAXACAJ/sAMAUAOANABAN/+/2AE/4/1AE/+/3ALAD
  'the table''s meld-2: nine-of-diamonds': AC//AHAAAAAFAA/9AGAGAKAAAGADAK/4AAAGAA/9AIAAAK/4/7/5AAAB/5AJAAAE
  'the table''s meld-2: nine-of-hearts': /y/7/+/0/0/3/9/0AA/8/w/7/x/5//AK/0/9ACAGAE/5/zAQADAOAFAB/9/uAP/6
  'the table''s meld-2: nine-of-spades': /4AH/1/+AOAM/6/mAIAA/3/+/9/9/x/8AH/w/1AEAL/2ADAFAKAS/1/9/t/0/z/9
  'the table''s meld-2: queen-of-spades': AAAA//AAAA/+AAAG/+ABAEAAAA/8AAABAA/9/+AC/7AAAAAD//AGAA/8AA/9AB/+
  'the table''s meld-2: rank >= 1': ALAJAS//AKAKAAArAGAN/9/7/+AbAT/n/4AJANAIARAEAHAHALAHAJAYAZACAEAR
  'the table''s meld-2: rank >= 10': //AC/z/8/yAK/5AVAUAKAQALAT/4AH/w/6/2/2AG/7/4///z/6AMAG/2AUAGAE//
  'the table''s meld-2: rank >= 11': AGAJ/3/8ADADAGAQAWAK//AGANAFAU/z/0AKAE/y//AMAB/+/7///xAD/8/6/2AN
  'the table''s meld-2: rank >= 12': AE/8AF/8/4/y/9APAAAXAPAHAGAGAB/4/0/3/7ACAB/8/4AMAI///8/2AAAE//AM
  'the table''s meld-2: rank >= 13': /9/3ALAAAAAAAAAJALAOANAAAJAOAS/2AAAHAI//ABAAAJ/+/7/3AAAO/6AHAAAA
  'the table''s meld-2: rank >= 2': /7AEAY/yAQAH/yAsAA/9AJ/9AJAZAA/mAGAIAOACAA/5ALANAJAEAKANATAJAKAN
  'the table''s meld-2: rank >= 3': /7AJAH/5AE/5/yAc/8AHAJAF//ARAF/p/y/2AUAHAHAAADAHANAQAIAEAP/8AEAI
  'the table''s meld-2: rank >= 4': ABAE/+/2/8/2/0AZALAIAC/5///6AR/x/3AAAAANAMAEAMASAQAG/1AUAX/+ACAD
  'the table''s meld-2: rank >= 5': AAAQAI/8/5/+ACAEAJAMAHAEAH/5AC/7/2/5AHAM/9AF/3AOADAJ/9ACANACAB/9
  'the table''s meld-2: rank >= 6': AHAPAAAA/7AA/8AAAMAE/5/4AHAFAL/5/7///+AJ///2ADADAVAL/7/+AO/1AP/x
  'the table''s meld-2: rank >= 7': /zAIAM/0AFAKABAH/9//AM/2//AI/4AB///8ACAMAC/3AEAJAMAOAD/8ALAIAFAK
  'the table''s meld-2: rank >= 8': /xAE/3/5AGACAGAC/6AH/9/7ALAHAB/6/xAJ/2/6/9AKAP/4/8AA//AIAB/4ABAB
  'the table''s meld-2: rank >= 9': AMAA/1AM/yAA/4AF/3AE/9/7/5AHAF//AE/6//AHAMAD/4/7ACAE/4/3AL/z//AG
  'the table''s meld-2: seven-of-clubs': AKAH/7AD/z/7AKAC/8AIAD/4/2AGAKAP/7//AN/3AN/+AKAM/1/7/9AE/7ANAMAB
  'the table''s meld-2: seven-of-diamonds': AKAO/9/5AJ/9/z/4ABAE/7AJAI/7AC/+AO/3AK/0AL/+AM/4APAM/9/sAM/3/6AG
  'the table''s meld-2: seven-of-hearts': /u/+AAANAJ/+AJAD///1/2/0AE///xADAI/0/w/1AFAA/6/8ANALAGAA/zAFACAN
  'the table''s meld-2: seven-of-spades': ALAQAFAMAB//AE/9AG/6ANAIADAPAG/sACAFAOAI/9/3AJALAPANAE/8AG/3AAAK
  'the table''s meld-2: six-of-clubs': ALAO/rANAM/3/z/5/x/z/u/x/w/t/0AHAGAD/w/3/8AMAJAEAC/2AM/5/uABAI/0
  'the table''s meld-2: six-of-diamonds': AH//AEAKAKAAAMAcAAABAO/5/3ASAG/w/5AQAXAGAHABAGAGAA/6AG/+AFAP/5AM
  'the table''s meld-2: six-of-hearts': /+AHALABABAL/6AD/9AG/8AL/3AYAQ/9/9ALAB/+AA/1AAAB/7AK//AMAG/3/1//
  'the table''s meld-2: six-of-spades': ADAKAA/5/zAO/6/9/7/t/1AC/xALAIAA/z/7AHAKAOAE/0/3APAE/y//AW/0/z/2
  'the table''s meld-2: suit 1': AEAIAQ/6ACAMAHAgADAJAJ/4/6ALAS/0AJAKAL/9AA//ALAH/1AHAFAJASAJATAC
  'the table''s meld-2: suit 2': AEAEAFAGAN///zAlAaAWAL/9AAATAN/+/yACAXAKAIAGAP/6//AI/6AUAAAR///2
  'the table''s meld-2: suit 3': /6AOAMAK/9AH/+AJAA/4AB/zAFAJAJ/+AJAGAI/4AI/5ATAOAH/+ALAPADAMABAA
  'the table''s meld-2: suit 4': AJAFAU/3/7/7ACAS/1ANAAAL/0AQ/+/p/8/4AR/5AO/6AHAJAM/2ACATASAGAD/3
  'the table''s meld-2: ten-of-clubs': /+AA/+AAAAACAA/9AAAEAIAAAD/9AD/4AAACABABABAAAC/8//ACAA/+ACACAAAA
  'the table''s meld-2: ten-of-hearts': AA/9AMAAAA/+AAADAEAGAHAAABAMAH/5AAAAAO///9AAAI/9/9ABAAAF/+//AA/+
  'the table''s meld-2: ten-of-spades': ///+/8AAAAACAA/xAIABAJAAAA//AG/+AAAAADAB/9AAAD///+ABAA/+/7/+AA/8
  'the table''s meld-2: three-of-clubs': AEAB//AD/7AK/5AA/5/r/x/2/6AI/vAF/xADAK/yAN/9/9AOAF/4AOADAIALAEAQ
  'the table''s meld-2: three-of-diamonds': ALAF/3/2/5AF/x/1AKAE/w/3AIAEAEAO/5/7AGAB/yAKAOAR///8AL/4/y/vALAK
  'the table''s meld-2: three-of-hearts': AAAIAF/0AI/9AIAPAZADAQALAMAAAB/w/4AEAP//AE/wAWAB/7ACAMALAUAS/xAE
  'the table''s meld-2: three-of-spades': AQ/9AdAD/6AL//AXAPAC/3APARAW///7AKAQAi/7AK/2ATAIAB/1AAAGAQAA/6/2
  'the table''s meld-2: two-of-clubs': /1/7APAKAB/zAN/7AIAK/4AN/+//AK/rAJAG/7AOAIAD//AD/1AN/2AP/yAHAAAF
  'the table''s meld-2: two-of-diamonds': AF/0ABAL/2/z/2/6AAAVAOAL/5ANAWAMAJAAAJAB//ADAF/y/6/5ANAE/6/1AAAB
  'the table''s meld-2: two-of-hearts': AE/w/vAC/3/3/8AGAAAL/7/yAE/6/8/6//ATAKAH/9/yAU/9/zAA///z/u///0/x
  'the table''s meld-2: two-of-spades': /+ABAFANAP/9ACAMABAMACAOAMAB/4AD/vAMAIAG/+AJ/8AEAH/6/3AN/8AJ/4/4
  'the table''s meld-3: five-of-hearts': AAAL/9AAAA//AA/7/y/1/zAA/6/9/3AKAA/3AAAB/+AA/1AFAIAFAA/8/8/+ABAC
  'the table''s meld-3: rank >= 1': /9/0AZ/2AXAUADAI/+ATASAAAHAWAJ/4/1AOApAJ/+/yAD/0AHAA/9AbArAM//AN
  'the table''s meld-3: rank >= 10': AB/zAAAAAAABAA/+AKALANAAAGACAH/5AAAFAJAE/+AAAMAA/2/9AA/8ACACAA/5
  'the table''s meld-3: rank >= 11': AA/7ABAAAAABAAAIAHAHADAAAGAAAHABAAAEAG//ABAAAJ/9/4/7AAABADAF/+AB
  'the table''s meld-3: rank >= 12': /+/8/8AA//AAAAABAEADABAAAH/+ACABAAAF//AAABAAAF/9/8/5AA/9AGAE/+/9
  'the table''s meld-3: rank >= 2': //ANAJ/zAJAH/3/6ABALAI/6/+AN/7/6AHAOAQAKAI/7AT/4ACAO/2AEAlAL/5AI
  'the table''s meld-3: rank >= 3': AF/4AF//AV/4/z/zANAPAT/7//AVAH/+AE/+AO/2AKAJAUAFATAMABAOAQAO/yAN
  'the table''s meld-3: rank >= 4': ALAHAE/zAC/4AL/9AMAFAPALALAEANADAKALAFAKANAG/9ANAFAW////AcAA/3AN
  'the table''s meld-3: rank >= 5': AFAJAP/2AIAA/+/v/8ADAA/+/+AMAR/3AI/5/9/2AN/4AQAHAM/5/+/yAi///yAL
  'the table''s meld-3: rank >= 6': /1/9AEAGASAG/u/z//ADARABAB/1AF/9/xAOAEAAAK/zAb/7/8AQ/+/8AP/8AI/7
  'the table''s meld-3: rank >= 7': AQAAAA/9AIAAAD/1ASAQAGAAAO/9AM////AJ/2AC/8ALAU/3/x/1AQ/uAVAUAIAJ
  'the table''s meld-3: rank >= 8': ///2/3AP/+AW/3AFAKAIACACAKACAV/u/5AD/6/7/8/5Ae/0/2///3/7AcAS/6/5
  'the table''s meld-3: rank >= 9': AB/n/9/5AJACAB/7AYAIAS/3AFAUAK/v/xAJ///7AB/xAb/tAB/+/7/8AS/4AP/3
  'the table''s meld-3: suit 1': AJAG/0/1/7AB/2/7/6/xAH/1ACAIAGAKAK/6AMAP/5AAAAAFAA/4AQALAQAGAEAD
  'the table''s meld-3: suit 2': AKACAE/3ASAFAJ/v/3AMAAAK/1AFAJ/uAIAAATAP/y/9AAAQAR///zASAc/9AM/z
  'the table''s meld-3: suit 3': ALAMAA/4AAAD/4/6ABAHAF/3/8ALAF/wAB/yAWAJAK/1/6AI//AFABAJAG/+ADAE
  'the table''s meld-3: suit 4': ACAJAMALAA/3AFAPAJAOAT/3AHAZAL/3/xAFAP/zAK/2Ab/8/2/9/8AAAbAS/3/7
  'the table''s phase >= 1': AAAOAG/9/6AFAC/8/1AB/9/6AC/3/7AN/8/9/6APAIAB/5AMAXAG/3AC/7AEAMAH
  'the table''s phase >= 2': /8AX/8AB/1/7/7/1/+AF//AF/7/3/8AI/7AGAIAKAJAEAEAQAfAEAD/8/7ABALAA
  'the table''s phase >= 3': AQ+/AI/5AJAa/+AvBOBdBe/3BUADBO97/3Az/8/eAZAIBZ/N+3/P/9AH/5BBABAK
  'the table''s refusals >= 1': AT/h/0AEACACACAQAsAnAbACAVADAa/U/yAPAO/wAH/7Ai/t/v/+/4AAAIAKAB/+
  'the table''s round >= 1': AJAMAJAC/+AE/+AA/9AHAFAAAC/5AEAWACABAIAJAK/3//AVAUAL/4AF/6ALAR/9
  'the table''s round >= 10': AI/8APAFADAB/2AE/4AGAO/9AFAJAT/6AD/9AY/5/3AGADAL/9AG/+AE/z/8AL/9
  'the table''s round >= 11': AOABAJ///0/6/z/u/+AT/8/3AA/4AE/4/8AMAQ/xAbAHADALAA/+/5/7/0AQ/zAR
  'the table''s round >= 12': AOAI/z/5//APANAD/xAK/9/5AR/zAGAP/9ALAHAAAPAMAGAHAB/zAF/2AEAK/8AF
  'the table''s round >= 13': ACANAIAKAH/zAEAF/v/3AAACAD/y/8/2/6AC/7AGAO//AG/6AE/9/4/7/vAN/2/9
  'the table''s round >= 14': AOABAHAN/7AQAK/0//AHAP/0/8/+AB/6/7AE/5/1AIAP//AK/5AH/+AIAKAJAIAN
  'the table''s round >= 15': AB/6//AAAAABAA/+AGAFAGAAAF//AF/7AAADAH//ACAAAH/8/+/8AA/8//AEAAAC
  'the table''s round >= 16': AA/+//AAAAAAAAADADACACAAAC//AC/9AAACACAAAAAAACAA/9//AA////ABAAAA
  'the table''s round >= 2': //AK/4AB/8ACAB/8AGACAF/6/8AC/9AG//AB/5ANAC/2ABAZAVAP/6AB/6/8AJ/7
  'the table''s round >= 3': AIAPAD/4AE/9/2ACAA//ABAHAFAG/7AP/9/+/5APAE/5/+AMAZAS/9/+AAAAAJ/+
  'the table''s round >= 4': //ARAA/9/5ABAD/4AA/2AF/4/z/+/xAP/6AHAJAKAD/7/2ARAWAVADAB//AIAIAA
  'the table''s round >= 5': /2ARALADABAD/5/5/0/y/x/9/6/6/6AM/+/7ANAR/9AD/8AbAVAbAA/9/6/4AEAH
  'the table''s round >= 6': AAASAKABAG///zAGAB///5AF/8AB/3/9/4AGAMAWAL///1AUALAV/8AE/6AA//AG
  'the table''s round >= 7': /9AGAW/2/9/9/7/8AA/7AG/5AJAWAK/4/7AMAlAEARAE/6AFAB/9/3ABAF//AHAG
  'the table''s round >= 8': ANAFAQ/+/5/+/3/5/x/y///9AHAC/6AF/3AJAVABAK/1/+AKAQ//AHAJABAFABAV
  'the table''s round >= 9': ACATAOAEAEAG/2/xADAC/6AG/4AOAB/+/0AFAYAPAG/6/+AAAO/5//AA/xAD/5AQ
  'the table''s turns-taken >= 1': AW81AN/x/7BP/4BvDqDaDyADCyAJDp8x/6CMAR/OBf/0EB+T9X+F/7AGABB2/gAO
  'top of the table''s discard: eight-of-clubs': /+/+ADAB/0ABAEAN/6APAR/7ABAD/7ABAMAFAD/3AJAIAKAE/4/4AG/7/2/6AGAQ
  'top of the table''s discard: eight-of-diamonds': AP/zAD/5ANAO/6AL/9AOAJAGAJ/3///9/w/+/7AIAQ/xAN/0AL/7AJ/7ACAN/2/9
  'top of the table''s discard: eight-of-hearts': /1AAAQAJAA/7AHAMATAYAR/7AFAUAJ/q//AFAW/6/1//AQAAAH/vAMAJ/3/2AN/4
  'top of the table''s discard: eight-of-spades': AH/5/z/4/x/6/6/6/1/2/6APAA/7/q/5AG/5AFAIAG/9/zAFAVACAOAB/9/+AF/5
  'top of the table''s discard: five-of-clubs': AHAE//AI/8AKAHAK/9/y/+ADAEAOAI/9AM/6AEAK/4AL/3ABAHAP///8/xAH/3AO
  'top of the table''s discard: five-of-diamonds': /+AH/xAJAGAB/5AEAA/4/2AIAA/0/vAV/9AAAGAL/9/5/6/8AEAR/0/y/z/+AN/z
  'top of the table''s discard: five-of-hearts': AMAM//AKAM/9/3AG/nAD/4/9/rAI/4AD/1AH/8AF/+AE/+AJ///8/1/1/2AG/+AI
  'top of the table''s discard: five-of-spades': AB/z/9/4/8ALALAOAI/2/tAP/yAG/2AJAE/9/3AMAEAG/4/3AHAD/4/9AG/7/5AC
  'top of the table''s discard: four-of-clubs': /+AO/1ALAF/3/zAJ/8/1/z/x/0/6/xAH/+/v/6/2AK/9/rABANAHAE/wAA/0AO/2
  'top of the table''s discard: four-of-diamonds': /0ANAG/z/4/7AO/+/2/4/j/0///u/oAeAN/1/5AFAM/y/7AKAGAEAB/w/o/wAI/8
  'top of the table''s discard: four-of-hearts': //AC/8ANAM/6//AC/7/oAB/+/v/6ADARAK//AFANALAG/xAGAQAHAF/8AKAI/+/z
  'top of the table''s discard: four-of-spades': /2ABAHAH/+AO/7AR/v/4/3/1ABAKAFAF/6/wAKADADAA/oAQAcAG/1/9/7ADADAK
  'top of the table''s discard: jack-of-clubs': /0/4/+/7/1AA/2/4AaARATALAEABAU/z/7AD//AJ////AYAN/6/zAP/4AEAS/6AA
  'top of the table''s discard: jack-of-diamonds': AGAE/8AFAE/3/1/w/4AG/0/8/v/1AKAL/+AC/4AOAK/4AF/8AMAC/3AEANADAD/1
  'top of the table''s discard: jack-of-hearts': ACASAM/z/2/7AD/9/z/7/u/4/w/3/8ACAA/3ABAHAB//AF/4AN/+AM/w/6AFAL/+
  'top of the table''s discard: jack-of-spades': AH/sAEAC/4AR/7/6AIAeAMAGAIAOAG/4AHAHAK/zAEAEAU/1/s/8/3AQ/7AL/1AB
  'top of the table''s discard: king-of-clubs': /2/t/9/7/7AL/9/6ANAHAK/0AO/9AK/5/0AB/4ARAH/+AIAK//AKALAEABAIALAF
  'top of the table''s discard: king-of-diamonds': AD/nAP/4AFAA/5ALAiAbAU/4AO/5AN/r/8AcAM/6ARACAR/x/2/yAA/+AQAI/2/2
  'top of the table''s discard: king-of-hearts': /8AB/o/9AH///0AIAWADAJ/2AIAIAH/9AAAM/oAD/1AFAJAEAK/xAM/9/9AA/6AG
  'top of the table''s discard: king-of-spades': /7AM/y/6/8AM/5AI/+AGAM//AN/9AC/z/y/6/9/9AWAO/8AE/y/3AIAHAQ///9/+
  'top of the table''s discard: nine-of-clubs': AGAC/4/5AK/7AB/9/8ACAIAI/2/n//AL/8AC/v/z/9/3//AVAQ/zAHAH/z/5/3AC
  'top of the table''s discard: nine-of-diamonds': /8/+/4/1/+AFAJAHASANAJ/8ALADAC/oAFAOABAHANAHAK/v/7/5/6/5APAKAAAB
  'top of the table''s discard: nine-of-hearts': /2/tAEAGADAAAPAHAOAHAMAAAS/3AJAB/1AM/6AG/9/z/+AA/6/6ABAIAGANAJAG
  'top of the table''s discard: nine-of-spades': /7AS/4AN/xAM/+/wAC/0AMACAGACAGACAL/1/1AD/4/zAFAEAHAK/xAG/7AOAHAI
  'top of the table''s discard: queen-of-clubs': AGAEAF/9AN/3AL/0/4/2/2ALAA/4AE/7ABAH/6AGAP/z/yAJAEADAL/xAK/+AH/5
  'top of the table''s discard: queen-of-diamonds': /s/9/rAAABAGAN/q/2AH/4AIAK/4AEAMAJAG/6/+AC/w/wAK/7AFAG/y/vAG/+/+
  'top of the table''s discard: queen-of-hearts': /yAL/8/6AN/z/z/v/v/3/6/6AI/1AB/2AHAJ/0AD/7/7/7AMAC/6ANAI/zAHAD/8
  'top of the table''s discard: queen-of-spades': /3/kAPANAA/7/8AMAKAJAHAEAO/4AX/nAM///t/9AA/8AcAA/1/t/2AJAQAV/5AS
  'top of the table''s discard: rank >= 1': ADAOACABAB/9AAAD/6ACAAAA/7/+AEAO/1/8/6AIAJAEACARASAGADAD/5AIAK//
  'top of the table''s discard: rank >= 10': AN/s/tADAB///7/OATADAgAHAO/iAM/8/2AD/PALAGAJAU///2AH///sAEAQAEAA
  'top of the table''s discard: rank >= 11': /3/n/nAEADAH/2/oATAJAd/9AN/jAV/q/6AN/XADAC/5AOAL/6/6/+/pABAJAH//
  'top of the table''s discard: rank >= 12': AK/h/mAJ/4AA///6AZAaANAAAM/rAb/p/zAR/n/8AQ/9AT/6/uAI/8/3/8AHANAA
  'top of the table''s discard: rank >= 13': AL/s/v/8AD///6ASABASAfAFAbAAAZ/tABAB/8/8APAIAM///sAMAL/2AM/3//AF
  'top of the table''s discard: rank >= 2': /6AP/u/5/z/7/2///1AA/5/3AB/wAAAU/2/3/zAOADAB/7AdAUAR/7/3/v/9ARAH
  'top of the table''s discard: rank >= 3': ABAZ/kAB/7/5/+/z/7/+/5AD/2/l/3AM/+///iAQ/+/6/8AUAaARAB/q/T/5AEAD
  'top of the table''s discard: rank >= 4': AFAb/qAF/2///3/w/6ADABAE/9/yAAAV/+AD/lAL/7AFAAARATAS/4/v/WACAGAD
  'top of the table''s discard: rank >= 5': /+AM/1AFAE/8AB/0ACAEAA//AO/3AJAJ/5///mASACACABAKASACAD/+/lACAI/8
  'top of the table''s discard: rank >= 6': AJAA/z/6/7ALAB/XAPAIAK/7AF/1ACAI/5AM/mAMABAEAFALASAB/5/8/6ADAEAG
  'top of the table''s discard: rank >= 7': /9/3/lAC/5AUAC/IARANAO/+AU/gAT/9/+AO/rAMAN/5ATAHAC/7/2/w/1AR/9AD
  'top of the table''s discard: rank >= 8': AA/r/wAC/+AI/7/VATANAOAEAK/mAQ/0ACAM/cAJAMAHASAG/9AIAE/6/vAM/+/1
  'top of the table''s discard: rank >= 9': /+/3/s/6AGAFAB/BAKALAOAFAA/ZAC/+/7AD/CASAHAAAGAQALAAAF/9/1AHAA//
  'top of the table''s discard: seven-of-clubs': AO/v/7/xAI//AFAQARAVAP/zANAAAJ/x/4AS/9AKAKAFAD/+/7ANAMAOAGABADAM
  'top of the table''s discard: seven-of-diamonds': AM/8AE//AJ/y/0AE/4AB/2AI/3AAAH///7/2AJAB/0///yAR/9ANAA/1/vAF/6/6
  'top of the table''s discard: seven-of-hearts': /uAFAT/4/1/rAH/0/2/u/rAI/2AG/6AB/9/4/4ATAHAD/3ABATAQAMAJ/2/4AG/0
  'top of the table''s discard: seven-of-spades': AC/6/wAN/3/+AMAG/7/z/2AB/uAGAIAU/y/+AAAA/3AIAEAKAHAJAB/xAFAAAF/0
  'top of the table''s discard: six-of-clubs': AMAIAI/2AGAO/7AU/tAK/x/3AKAB/5ATAO/xAO/3/1AE/9AMAa///zANAH/tAF/6
  'top of the table''s discard: six-of-diamonds': /y/5AFALAG/3AAAT/4/8ABAKACALAKAEAGALAP/2AG/7AHALAIAGAKAD/6AEAM/1
  'top of the table''s discard: six-of-hearts': /3/x/3AK/7AIAEAGAK//AC/0/4AAAHAR/2ANAHAG/2/1AE/+/5/9AO/4/4/4/zAI
  'top of the table''s discard: six-of-spades': /0/7/2/0/yAB/6AB/4/5/vAHABAP/tAI/+/+/v/+/1AD/8AAAMAE/8/2AO/8/1AD
  'top of the table''s discard: suit 1': /6AEAL//AF/2/5/zAL/6/9AJADAH/7AEAL//ALAGAGALAFAQAV//AF/4ARABAFAI
  'top of the table''s discard: suit 2': AEAF/2/2/8//AGAJAH/9ADAC/8/7AKAV/3/1ANAI/8AD/4AWAGAOAF///1/9AIAI
  'top of the table''s discard: suit 3': AGASAV/6/0AAAK///4AD/9ALAB/1/1AF/y/4/9ABADAIAEAGAaAMAL/7/kAE/6/+
  'top of the table''s discard: suit 4': /8AI/9/2AD/3AFABALAD/4/4AAAPAHAEABAF/5AF/9/3AKABAN/5AC/4AH/6AHAR
  'top of the table''s discard: ten-of-clubs': /9AAAI/y/2AJ/2/xAX//AJAH/2AGALAA/5/////6AI/2AFAC/4/5/9AKAIAAAEAI
  'top of the table''s discard: ten-of-diamonds': /5AI/1/6/yAGAG/o/q/z/5/0/2/1AO///5AK/rAN/9AF/8ASAR/5AO///uAA//AM
  'top of the table''s discard: ten-of-hearts': AB///1/zAG/y/0/u//AI/5AIAF/r/+/5/3AI/uAMAFAAAP/7ALAIAH/9AJAN/9AJ
  'top of the table''s discard: ten-of-spades': /8/9AWAFAEAAAF/8AFABAN/xAB/5ADACAEAE/zANAHAEAS/1/wAT/7AFAOAH/+/y
  'top of the table''s discard: three-of-clubs': /+AT/8AAAA//AAAC/p/s/oAA/y///wARAA/3//AA/+AA/oAJASAGAA/9AD/8ACAA
  'top of the table''s discard: three-of-diamonds': ABAO/8AAAAABAAAA/0/z/0AA/0AA/1AEAA/2/7AA/8AA/xAIAQAJAA/8AA/5AAAB
  'top of the table''s discard: three-of-hearts': AA//ADAAAA/8AAAEAGAIAJAAAIAFAI//AAACADADACAAAGAA/9/+AAAC/6ADAAAB
  'top of the table''s discard: two-of-clubs': AAAL/9AAAA/9AAAD/y/0/zAA/4/+/0ADAA/7AFAC/+AA/yAGALAHAA/7AE/5AAAC
  'top of the table''s discard: two-of-diamonds': /9ABABAAAAAAAAAD/8AB/+AA/9AEAB//AA/9AFAC/9AA/+AGACAEAA/+AF/6AD/+
  'top of the table''s discard: two-of-spades': //AEACAAAA/+AAAC/5/3/0AA/4AD/5AGAA/7AGACAAAA/5ABADAFAA/+AF/7ABAB
  'top of the table''s meld-1: rank >= 1': AHAmAOAJ/2/y/4Ac/2/u/+/7/8ADAAAD/2/yACAO/5/z/9ATAcAP/8APAE/6AE//
  'top of the table''s meld-1: rank >= 10': AP/wAY/0AG/9AGAJAFASAIAPANAOAHAB/xATAWAC//AA/+/v/0/t//AIAB//ANAN
  'top of the table''s meld-1: rank >= 11': /0/7ALAOAC/x/9/1/4ABABAO/9AD/1/+/x/zAT/1AMAB/3/5///4/x/7ABAO/z/y
  'top of the table''s meld-1: rank >= 12': ABAHAEAAAAADAA//AAAH/9AAACAMAHADAAAAAD////AA//ACAGABAAACAD//AAAB
  'top of the table''s meld-1: rank >= 2': /1Aj/6AMAEAE/2AZ/y/n/p/2/x/6/pAPAD///6AM/6/1/6AYAiADAJAQ/t/vAF/6
  'top of the table''s meld-1: rank >= 3': ADAMAEAI/1AJAKAN/+/z//AB/0AT//AS/9ADAP/+ADAAANAGALAD/6/+/0AC/6/6
  'top of the table''s meld-1: rank >= 4': ALADAD/4AEAKAHAj/6ANAH/2AEAT///3AK/8///2AH/3AN/5/5ABABAQAB/6AJAP
  'top of the table''s meld-1: rank >= 5': /+AJAOAJACAP/7ATAM/3ANAI/4AL/2/6/0///+AFAIAAAQAHAFASABADAG/4/8//
  'top of the table''s meld-1: rank >= 6': ACAG/1AJ/8AMAM///w/7/y//AAADAG/9AAAI/uAEAO/7/6AB///5ABAC/9AHAGAK
  'top of the table''s meld-1: rank >= 7': //AK/3/zADAN/3/7//AMAGAKAL/7/3AIAA//AFAIAMAK/6ANAPAEACANAAALABAG
  'top of the table''s meld-1: rank >= 8': /2/z/8/1//AJAG/8AW/8ACAGAS/4AVAG/4AJAT/9AP/+AE/7ALAOAAAD/sAQAA/5
  'top of the table''s meld-1: rank >= 9': AI/9AI/7/+AMAGAJAI/8ALAAAG///+/uAAACAN/0APAFAAAGAQ/8ALAFAIAF/+AO
  'top of the table''s meld-1: suit 1': AHAMAO/1AO/5/6/6///4/3AKABAI/9/5AD/0AL/7/0/8AG/7AVAF/5AC/9/p/1AD
  'top of the table''s meld-1: suit 2': ABAOAS/8AN/5ACAT/6AKAEAOAHAF/2/8ACADASAGAI/6AE/0AK/3AOAB/5/1/5/z
  'top of the table''s meld-1: suit 3': /7/7AE//ALAL/yAE/r/7/xAE/2/6/tACAK/4/9/3/6/0///9ABAB/6/+/6AF/2AD
  'top of the table''s meld-1: suit 4': AEAQ/6AC/2/8/9AMAEAA/1/2AKAMALAM/7AMASAJAG/y/8AHAQACABALAIAM/8AB
  'top of the table''s meld-2: rank >= 1': AIAjARAB///2AHAe/s/4/qAB/8AO/u/2/9/sAOAL/+AD/nASARAWAM/8AC/v/4/2
  'top of the table''s meld-2: rank >= 10': AK/5/2/y/9AGAH/8/9AT/6///5/5ACAJAG/9AGAL/5/7AAAK/zAC/6/2/0AHACAA
  'top of the table''s meld-2: rank >= 11': AAADACAAAA/9AAAFACACABAAACAEAD/9AAABACAA/+AA//ABACABAAAB/5ADABAC
  'top of the table''s meld-2: rank >= 12': AC/9/9AAAA/+AAADAEACAAAAAB/+AF/9AAAAABAA/+AA/+/9AAABAAAC/+/+AAAC
  'top of the table''s meld-2: rank >= 2': ACAMAB/w/0/6AAAS/8AB/sAM/wAB/9AE/z/sANASAM/8/8ASAHAUAF/3//AAAJ/8
  'top of the table''s meld-2: rank >= 3': AKAJAE/9AAAIAMAWAKAA/v/yAF//AG/x/y/4AR/+AI/6AF//AKANAMACATAE/zAC
  'top of the table''s meld-2: rank >= 4': /+AHACAK/1AMAAAMAAAbAEAKAJACAE/+/2AVAT/4AFAJAW/+AI/8/8AF/9AJ/yAI
  'top of the table''s meld-2: rank >= 5': APAV/8/zAH/+AFAWAAANAC/z/6/w/2AOAGAI/vAG///5ALAK///6////AGAHASAK
  'top of the table''s meld-2: rank >= 6': ATAC/z/zANAF//AGAJ///8AKAQAC/5/4AFAN/4ALAL//AIAE/9/0/9AGAJAQAJAP
  'top of the table''s meld-2: rank >= 7': /1AO//AMAL/7AL/9ANASALAPAQ/6AAAF/xAR/nAMAT/4AEANAAALAOAM/r/6AIAJ
  'top of the table''s meld-2: rank >= 8': AI/wAEAM/2AI/1ALAMAD/6/7ASADAWAGAD/z/x/7/5/7ABAHAL/8AF/7ABAQ/4AM
  'top of the table''s meld-2: rank >= 9': /1/3AH/+AG/4///7AMAWAGAGASAJAHAD/9ACAFAL/4AB/9//AAAB/1/w/+AIAMAD
  'top of the table''s meld-2: suit 1': //AYAL/xAP/x/0AI/t/yAFAF//AC/3/5/+AGAJ/3AAAEAHABAFAGAK/9AAABAHAO
  'top of the table''s meld-2: suit 2': AAAV/6AHAE/uALACAG/1/yAM/v/6/4/8/wAA/1AO/zAB/w/9ANASAF/+/7/u/4AB
  'top of the table''s meld-2: suit 3': ALANAFAJAG/9AJ/1AB/zADAFAIAPACAAAN/6AMAP/8AB/1/8/8AOAJAD/+AD/4AC
  'top of the table''s meld-2: suit 4': /0AKANAMAD/5ACAF/4ALAC/7/7AY/+AAAA/7AF//ALAKADAAAFAGAGAU/2/6/8AL
  'top of the table''s meld-3: rank >= 1': AJAA/8/8/9ADAK/4AB/7/5/xAL///0ATAEAKAK/8AFAC/vAVANASAK/8AQAF/3//
  'top of the table''s meld-3: rank >= 2': AGAY/xAL/5/3/7AD///uAAAO/2/9AHAEAJ/9AM/4/6AAAGAPAWAYAQAG/9/3AAAH
  'top of the table''s meld-3: rank >= 3': /6AK/5/3/8/6ACAAAG/9/0AE/9/8/1/7AD/0/zAPAL/2/xABAYAO/yAD/4//ABAI
  'top of the table''s meld-3: rank >= 4': ACAP/q/5AGAE///x/t/y/5/3AC/p/nAP/9/w/q/7/uAM/yARAGAZ/3/g/7/3AH/z
  'top of the table''s meld-3: rank >= 5': /wAG/1/3AOAE/9/x/m/9/5AP/q/v/8AF/+AC/mAWAB/7/3ANALAO/1/xAE/6/2/3
  'top of the table''s meld-3: rank >= 6': /3AR/uAE/+/7AD/x/8/n/nAP/0/i/+AK/+/s/3/6/9/4/t/+AAANAA/8/6/t/7/5
  'top of the table''s meld-3: rank >= 7': AB/8/rAOAPAAAE/4/1/+/6AA//AD/8/5///7//APALAH/0/4AKAQAE/rACAFAJAA
  'top of the table''s meld-3: rank >= 8': /+AI/tAAAA/7AAAA/1/3/3AA/8/t/1ALAA/5/qAF/6AA/zADAIAHAA/z/+/7AA/+
  'top of the table''s meld-3: suit 1': AA/4/+/3ABAD/6/9AJAQAC/3ASAOAVAF/6AEAKAJAAALAXADABAJAI/5ASANAG/3
  'top of the table''s meld-3: suit 2': AIAN/v/2/7AHAI/+/5/3/5AAACAF/2/+/3//AI/9AG/w/nAGAE/6/2ANAV/7/3AE
  'top of the table''s meld-3: suit 3': ABAF/5AAAAAAAA/+ABABAEAAAA/5//ACAAAA/+/+ABAAACAEAEABAA/7/9/9/+AC
  'top of the table''s meld-3: suit 4': /+AK/6AAAB/5AAAA/4/z/0AA/6/8/8AHAA/4/7AF/5AA/6AGAKALAA/4AD/2AB/8
  'turn >= 1': ADASAA/2/3ADAC/6/2/7AF/4AEAG/8AVAD/+AHAU/+AC/8AaAQAP/9///8AGARAF
  'turn >= 10': AAAJACABAF///7AEAKAGAFAF//AFABARAC/5AFAJAC/3ADAUAOAMADAB/7AGADAJ
  'turn >= 11': /+AIAF/6AEAJAAAEAA//AD/3AE/4/5AEAAAHAJAOAI/2ACASARAP/8AAAEAAAQAG
  'turn >= 112': AI/1AE/0AKAC/+AAAIACAO/z//AMAM/1/3ALAMAMAB/5AHAE//AK/0AI/5ADAB/+
  'turn >= 12': ADAI/9ABAD/8AAAB///8/9/4///zACAH/8/+AFALAHADAGAMARAF/4/2/+AHAJAI
  'turn >= 128': AEAPAQAI//AG/z/x/4AG/3/2///+/3/5//AEAB/9ADAI/1AVAMAP///8ADAEAJAE
  'turn >= 13': ACALAE/+/+ABAE/2AEAH/2AFAE/3//AH/+AH/9AVAHAF/6ANAMAM/+/6AB/8AM/+
  'turn >= 14': AIAK/+///9/5/8AAAC/6/7/8/9ABAEAC/0/3ADAL/9/7AEATANAE/6AH/4ACAJ//
  'turn >= 15': ABAKAJ///+AC/3/9AI/9///7AGAHAFAM/3AB//APAA/6AGAUAQAI/8AB/9AIAO/9
  'turn >= 16': AHAJANAA/9AG/7AD/9AF/9/5/9////AA/4//AAAIAD/6//AOAPAKAEAAAGABAK/8
  'turn >= 160': ALAM///1/1//AF/1/3AA/u/zAAABAHAD/8AOAMAHAa/x/8ASAKAL/3/9ACAF/1AT
  'turn >= 192': /9AI/zALAIAI/8/8ADAWAH/5AIAiAWADAMAWAAAM//AI/5/1AA//AKAO/rAYAGAV
  'turn >= 2': AEAWAB/+/+ACAG/5/4/6AD/7//AI/5AP/1AEAEAK/8AE/+ARAdALAF/9/+/8AOAG
  'turn >= 20': AEAFAN/2/+//AA///5AC/2AE/7AE/5AJ/7/+AEAV///+AFAWAOAEAA/6///7ARAD
  'turn >= 224': /4/9/9AG/4AHAK/xAPAEAL//AJAJAN/+/3ABAH/1AMAHAQAG//AA///7/pAHAF/1
  'turn >= 24': /9AJ/4/2/4/7/+AFAC////AG/5AB/9/9ABAFAHAMAHAB/7AUAOAF/2/6AFACAK/+
  'turn >= 256': /zAEAB/y/0/8/9/yAKAJAM/xAJ/7/3/3AEAM/4/3AFAMAOAM/8AN/1AAABAB/7AG
  'turn >= 28': /+AM/9/8/9/6/6AD/8/5//AAAC/5/9AG/0AEAEAW/4ACAIATALAR/+/9ABACADAG
  'turn >= 3': AHAR/9AD/5/9/6/3AE/8AD/+AD/7/9AM/2///9AJAE/8/8APAYAOAA/6/9//ANAH
  'turn >= 32': /6AQ/3/6/9/2//AGADAF/9AC/6AG/8AF/2/8AEALADABAFAUAcAG/9AGAC/9ARAG
  'turn >= 4': AIALAHAA/9AAAAAH/8AJ/9AAAG/8AFAR/9AE//AKAE/2AEAUASACAB/+/1/9ACAF
  'turn >= 40': AAAR/3///7/7/1AJ/1ADAFAK/+/9ACAH/0/5ADAVAD/4AAAaAZAQ/9/3/8AFATAM
  'turn >= 48': ANASALAC/+ADACAGACAFACAJ/7AGAFAK/7//AMAW///3/8AYAXATAAAF/8/+AMAH
  'turn >= 5': AAAU/8///9AA/9AC/2AD/8/7/7/6AAAP/5///6ARAJAEAAAUAWAF/9AF/4AFAQAE
  'turn >= 56': ACAK/6AA/8AAAFAMAEAF/9/7AH/8AM//ADAEAMAOAB/3AAAUALAM/7/6AEAEAJ/9
  'turn >= 6': AHAJAF/3/4AJAB//AGAHAA/4/9AE/6AS/4/+ADAS/8/9AFAYAXAE/9AF/9AHADAB
  'turn >= 64': AJAF/4ACAEAF/5AKACADACAF/1/8AAAJ/9//ALAWAE/4/7AWAYAIAG/0AO/9ABAF
  'turn >= 7': ABAO/5AC/9AGAAAC/9/7/8AB/6ACAAAC/8/+AJAJ/+/8/8ARAaAE/+/8///+AFAJ
  'turn >= 8': //ASAD//AAAF/7ABAI/7AHACAE/4/+AGAA/9ABAO/7/5/7AaARAEAA/+AAAJAR/9
  'turn >= 80': AAAaAE/4/1/4AG/9/z/z//AH/1AI/uAI/6/zAMAS/6/+/2AVAUATAGALAM//ARAE
  'turn >= 9': AJAM/6/+/9AD//AJAB/7/6AB/8/6/8AM/9AHAGAIAGAFAFASAWAJAE/+/8/9ACAL
  'turn >= 96': AEAL//ABAC/3/9/8/+/y/4AD/s/+/uADAC/+AZASAF/7/xATAWANADABAG/6AJAC
