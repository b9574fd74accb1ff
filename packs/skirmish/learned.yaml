# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: 'f8e8e076b648e95b'
seed: 0
rounds: 300
games: 9191
distance: 57
score: 0
optimism: 102
checksum: 1447652238
weights:
  '(chance)': +b9q9z/4An/h9a9W/w+AB1DN9s/Y9u8z/p88CABC8UBSA4BI/nDPAU8n8U79AH9G
  '(gain)': AW/BBu/cAQAW98BQCxCqDHDBB8B6DJ/G9fBjCC/3A9+6C1/V+r+lBWAgCLBgACAp
  '(hint)': KoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /9AD/2/7AAACAF/8/+AAAAAE/9/8AF/5ACAB/6AB/8/6AF/+/7AB/8/9/8/8ACAD
  'I am player 1': BPBXAn///7ADAGBL/3A0AH+uBWAoBSBNADBN/7/ZBO/9/6/U/9+u/3AvBKBVACBI
  'I am player 2': +++t/j//AAAC/6+z/4/K/1BP+j/j+/+zAI+p/+Ah+t/7AGAs/8BVAA/W/G+9//+t
  'always': AGAB/w/6/6//ACAIAEAA/+ACAB/6/4//AGAHAF/5/6AAAB/8/8AG/9AB/9//ACAF
  'changed attack in my board >= 1': ACAB/+AAAAAAAAADAAAAAAAH/7AAAC/9AA/5AAAA/0AAAAABAAAIAA/5/1/2AA/9
  'changed exhausted in my board >= 1': ASAeAGAG/7AJ/9Ab/9AV/6/tAOAQAZAc//Ab///aAR/8AF/cAC/u/zAXAjAe/8AR
  'changed exhausted in seat +1''s board >= 1': ATAFAN/3AGAIABAL/4Af/7/sAC/5AUAfAEAYAH/2AW/+AC/4/5/rAMAsAaAIAAAU
  'changed grit in my board >= 1': AC/x/4/6AC/9AD/2AG/8/9AK/zAL/6/y/1/4/3/5/u/yAI/wAMAS/5/7/0/hAO/z
  'changed grit in seat +1''s board >= 1': /2ASAWAFAGAM/9AfAB/0/3/fAaAFAUAMABAj/3ALArALABAF/1/SAGAJAhAqAHAX
  'changed health in my board >= 1': ACAB/+AAAAAAAAADAAAAAAAH/7AAAC/9AA/5AAAA/0AAAAABAAAIAA/5/1/2AA/9
  'changed health in my board >= 2': ACAB/+AAAAAAAAADAAAAAAAH/7AAAC/9AA/5AAAA/0AAAAABAAAIAA/5/1/2AA/9
  'changed new in my board >= 1': AUAJAR/6AC/7AFAaACAO/6/qAVAAAbARACAd/6//AYAEAF/v/6/nAGAYAWAg/9Ae
  'changed poison in my board >= 1': /5/m/tAAAAAAAA/oAA/uAAAd/qAA/o/yAA/nAAAA/eAAAAABAAAdAA/2/h/hAA/q
  'changed poison in seat +1''s board >= 1': ACAL/5/y/9/0AFAI/1AMAGAAAO/yALAC/4ABAL/8/6//ANAK/+/0AI/1AFADALAH
  'changed slippery in my board <= -1': ATAdAnAAAAAAAAAzAAAXAA+1AnAAAqAPAABCAAAABMAAAA/+AA+0AAAKBLBSAAA6
  'changed slippery in seat +1''s board <= -1': /9/l/wAAAAAAAA/cAA/xAAAx/mAA/i/YAA/UAAAB/QAAAAAEAAAwAA/j/S/OAA/Z
  'changed wounds in my board >= 1': AMAWAR/5/9/9AAAJ/4AS/6/1AIAKAQAKAIAH/7/nAQ/6AF/yAE/t/8APAXAH/2AK
  'changed wounds in my board >= 2': AGAVAYAFAFAA/1AS/3AGAE/rAD//AOAY/4AeAI/4Ac/2AK/3AC/y/8AYAdASAHAK
  'changed wounds in my board >= 3': AZAXAW/+AB/8AFASAIAJ/7/mAVAAARAUADAa/7AAAPAJAI/5/2/cAMARAgAaAFAX
  'changed wounds in my board >= 4': ALAMAS/4ALAKAJAJ/6/9///eAQANACAY/7AK/4/zAa/5/2/2/9/m/3AXAkAi/3AG
  'changed wounds in seat +1''s board >= 1': /y/3AVAIACAI/9ACAI/6AJAM/3AJ/3AD/5ACABALAEABAJAG/9APABAOAB/7/8/8
  'changed wounds in seat +1''s board >= 2': /3/l//AJ/8AJAM/k/3/3/5AP/tAB/8/qAC/7/2AA///9/9AG/5AFABAC/0AAAF/6
  'changed wounds in seat +1''s board >= 3': /3AP/6/4AN/0ABAJAMAM/7/vAG/8AGAEAIAVAFAEANAC/z/6//AAADARANAV/0AR
  'changed wounds in seat +1''s board >= 4': /+AA//AAAAAAAA/+AA/+AAAH/8AA/+/9AA/9AAAA/6AAAAAAAAAHAA/+/5/2AA/8
  'lead in distance <= -1': /5AG/7AFAHALAA/yAFAAAMAN/4/8/yAL/4/2/7AMAGAIADAR/1AO/7ANARAJ///9
  'lead in distance <= -10': AFAMAE/+AFAIAL/+/3/zAJAA/6AN/5AWAD/3AC/+/7/+AB/7ADABANAX/6AC//AG
  'lead in distance <= -11': AFAF///4AF/6AMAH/8/8AE/2/9AA/0Ae/8/7ABAJ/5/8AMARAE/0AAAIAMAH/8AD
  'lead in distance <= -12': /8AB/7/9/5AI/1AGAD/u/4/3AI/5AJAV/1AQAGAJAI/7ABAK/3/3//ALALAM//AN
  'lead in distance <= -13': /yAB/+/0ACAG/+/8AJ/wADAA/8/7/8ATAL/9ADAKAYACACAN/z/x/4AFAWAVAMAQ
  'lead in distance <= -14': /8AA/vAGAK/6/2AGANAA/+/4/xAD/+Ab/2/8AMAKAGAJ/8ADACAI/5AcAKAd/+/9
  'lead in distance <= -15': /yAE/y/7AFACAIAC/2/z/4/z//AJ/zAV/1AT/1/0AIALAE/9/9/4/+AYANAL//AL
  'lead in distance <= -16': /wAB/4AJAKAEABAEAL/7AG/s//AD/7AL/+AKAA/8ANABAMAJ/+/4/zAVAPAd/0AB
  'lead in distance <= -2': AEAQAAAL/4AIAGABAB/zAAAG/xAJADAWAF/5ALALABAH//ALAB/8ADAQAB/8/5AC
  'lead in distance <= -20': /0/6/9AC/5/5/5AL/z/yAC/z/z/8AIAc/4AJADAMAeAB/z/5AF/r/5APANAjAA/9
  'lead in distance <= -24': AF/xAB/7/2ADAI//AN/2AD/i/8/7/8AW/5AH/8/2AQAK/3AEAI/7AGAGANAl/5AE
  'lead in distance <= -28': /8AEAJ/zAN/2/3AH/2/7AM/yAGAC//ADACANAJ/zAbAFAM/7/5/qAIACAiAxAIAJ
  'lead in distance <= -3': /2AS/0/7/0/+/2/8/4/wAKADALAF/xAdAA/4ADALAHAAALACAIAOADAgAMAL/1AB
  'lead in distance <= -32': AI/wAEAM/4AA/3AN///5/0/qAKAHALARAF/3/0/8AK/9/5AKAO/tAEAEAfAq/2AP
  'lead in distance <= -4': //AOAA/2/0ANAL/xAE/2/4///x/7AJAKAD/x///5/zAKAHAJANAM/8AWAH/4AG/1
  'lead in distance <= -40': /5ADAC/2/8/6/9/9AL/3AM/3/4AEAJ/1AFAFAK/1ABAB/7/y/4/4/7/1/5ACAK/3
  'lead in distance <= -48': /y/8/2/1/5/zAK/vALAM/2AGAFAHAM/5AD/0AIALACAA/5/8AA/9/9/1/w/7ABAF
  'lead in distance <= -5': ALAGAE///4/5/+ACAI/yAAAFAJ/0/2AR/0ACAAAS//AL/2AS/3/9/9AP///7/6AC
  'lead in distance <= -56': AM/2/wAI/+AAAG/tAK/3ACAL/7AF/x/uANAEABAN/+AB/+/7/4AB/6AC/1/v/9/8
  'lead in distance <= -6': AGACAKAG/7/9/7/8AEAD/1AQ/8AA/4AR/0/4/9AU/4/5AJAD//AP//AA/9AKAI/7
  'lead in distance <= -64': AAAAAAAAAAAAAAAAAAAAAAAB//AAAAAAAA//AAAA/+AAAAAAAAABAAAA/+/9AA//
  'lead in distance <= -7': /9/5/wAI/0//AG/8/+/1ADAG/4/5AMAAAHALAIAD/8/+/3AG/5AFABAH/5ACAMAR
  'lead in distance <= -8': /7/3/8/7AMADAFAEAFAG/9ALAB/9AQASAHAL/3AJ/9ADAMAJ/9/3/3ADABAGADAQ
  'lead in distance <= -9': /yAI/1AEAHAL//AIAB/9/4ACAGAA/6AU//ANAM/5AKAJAEAK/5/+AKAT//AC/4AD
  'lead in distance >= 1': //AM/1ADAG/9AH///6//AAAAAP/7/7/4/4AHAA/2AS/5AD/4/6AJ///pAF///5AC
  'lead in distance >= 10': AEAQ/yAF/6/4AAAMAB/3AF/+AQAAAN/9ACAQAC/9AM/8AH/4ADAHAF/aABAKAHAL
  'lead in distance >= 11': AAAJ/1AHAIAEAG///9/5AD/9AQ/7/5/8AAAI/3/0/+AHAH/0/3ADAB/i/0AQ/9AB
  'lead in distance >= 112': AAABAAAAAAAAAAABAAABAA/9AAAAAAAEAAAAAAAAAEAAAAAAAA/9AAADAEAEAAAB
  'lead in distance >= 12': AGAF/8/3/5AHAGAGAH/9AFADALAEAA/9AJAD/5AB/5ADAIAD/+/9AG/s/7AJ/8/+
  'lead in distance >= 13': AIAO/3/4/9AFAFAMAIAF/8/9AIAJAOAE/5AQ/+/yAWAG/8/+/9/5AB/qAMAQ/3AK
  'lead in distance >= 14': ADAN/zAEADAFABAQ//AF/6/2AZACAA/5AJAR/7/5AKAFAB/9AJ/8/6/sAMAD//AO
  'lead in distance >= 15': /+AG/6AIAEAA/7/5AIAEAFAB//AG/1/tAD/1/2/y//AHABAI/9///4/k/9AGAA//
  'lead in distance >= 16': AE/6/9ACAFADAE/yAD/7AAAE/zAF///yAC/zAG/8///6/3AOADAN/7/n/4/8//AD
  'lead in distance >= 2': /8ADAEABAH/6AEAJAAACAG/6AF/+/2/5AHAB///0AIAEAF/5AJ/6AC/r/9AEAC/8
  'lead in distance >= 20': /5AAACAK//AD/2AJ/+ACAEAJAFAB/8/2ACAGAC/7AF/2AD//AAADAB/e/yANABAJ
  'lead in distance >= 24': AG/0AFAE/9/4AH/5AA/+ABAFAC/+/1/8///2AI/4AH/8AHACACAGAD/n/xAHAAAA
  'lead in distance >= 28': /4AH/5AK/9/3AK/0/2AEAGAM/x/6/v/5AG/3AA/v/0AAAB///+AT/+/w/9/0/2AG
  'lead in distance >= 3': /7//////AAAGAC///9/0/5/9AJ/7/3/7AI///4ABAG/5AE/3/8/+AD/rACAF/9/3
  'lead in distance >= 32': AA/1AAAG/1AEAKAF/7ABAIAHAJAI/x/5AB/x/5AA/x/0AFABABAXAAAA/+/2ABAJ
  'lead in distance >= 4': AMAMAAAJAB/5/4//AIAB/3AGAC/5/9/vAGAEAFAA/8/3/9/0/4AHAI/y/1ADACAA
  'lead in distance >= 40': /9/2/8AI/2ACAK/r/4AB/9ARAAAH/x/z/2/tAE/6/1AF/0AC/+Af/3/6/3/zAJ/5
  'lead in distance >= 48': /s/+/3/9AE/4///7AC/xADAb/uAF/t/qAL/y/3/3/u/9/3AGACAf/1///n/j/9/6
  'lead in distance >= 5': //AR///5AEAHABADAI/sAGABAI/+/+/vAFAL/+//AAAIAA/2/7//AH/3/7AB/3AI
  'lead in distance >= 56': /8/3/1/0ANAD/5/lAH/rAMAr/eAL/3/kAA/fAE/5/l/+/0AO/0Au/1/s/i/o/z/s
  'lead in distance >= 6': AIAM/+AH/6/5ACAH/5/r/5//AH/6AAAF/8AB/8ACABAFAA/0AGADAG/p/9ABAG/0
  'lead in distance >= 64': /0/p/8AJAHANAE/k/7/rAGA7/tAO/t/TAN/K/3/z/TAJAI/9/0BC/+/w/R/j/6/e
  'lead in distance >= 7': AKAJAAAC/6//AIAN/4/w/7AGAJAFADAA/4ABACAA/9AI/8/r/8ACAH/lAHAA/6AG
  'lead in distance >= 8': AEAK/+AGAAABADANAD/2AH/2AQADAH/+ABAEAF/4AH/7AJ/tAH/1AH/hAFAGAF//
  'lead in distance >= 80': /8/9ABANAAAKAH/g/4/7/8BA/tAD/q/W/1/T/6AL+7/+AIAE/zBK/1/p/E/B/4/a
  'lead in distance >= 9': AUACADAA/6AGAF/7/3/z/+AAACACAE/6/9AB/6/z/9AA///2ACAAAE/m/zAEADAM
  'lead in distance >= 96': AIAE/5AB/3AM/7/7/2AC/+AVACAG/3/7/5AJ/4///zAN/7/1AGAV/5AA/w/jAKAN
  'my board: angler': /+/9AB/zADAGAL/+/6AG/zAL/9/+ADAD/+/+AJAA/y/6/+/4/9AK/4AOAG/1AHAG
  'my board: attack >= 1': ADAAAE/8AE///9///8AK/+AIAEAG/8///9AF/9/5//ADAAADAAAL/9ARAJAIABAG
  'my board: attack >= 2': AEAMAGAC/8/8/+/6/7AUACADAHAC/+/+AC//AB///6ACAA/6ADAK/8AJAKAK/8AL
  'my board: attack >= 3': /8/5/9AA//AD/+/wAFAU/+AO/1AH/6/2AC/w//AC/v/7/7AIAGAL/4AIACALAEAA
  'my board: attack >= 4': /g/j/VAHAB///2/hAF/xADAp/h/9/h/v/4/T/4AY/f/5ADAUADAaAD/r/s/g/8/p
  'my board: attack >= 5': AA/+AG/9AOACAJ/v/9///8AT/p/5/p/7/3/m/6///xAD//AEAJAD/3/u/y/+/z/8
  'my board: attack >= 6': /////8AAAAAAAA/+AAAAAAAMAAAA/6/2AA/1AAAA/7AAAAAAAAANAA/0/3/1AA/4
  'my board: captain': ABAAAB/7/2/6/6/zAF/1ADAQ/1AK/4/4/9/tABAD/pABAH/x//Ab/4///f/bADAD
  'my board: carried >= 1': ADACAFADAEAM//AUAAAOADAAAe/4AaAPAKAO/6/8/8///7AFADAAADALAGAMAAAK
  'my board: clam': AWAyAqAL/1/0/8AuAIAs/4/QAwAMAiAw/3AuAH/+AxAB/3/jAE/WAIApA9AyAHAy
  'my board: cost >= 1': /+ABAE/8AD/+//AG////AAAEAFAE/9/7/+/8AD/uAH/8AB/1/7ABABAEAGAQABAG
  'my board: cost >= 2': AN//AM/7AAAAAC/6AEAI/7AOAJAG/8AFACAC///wAAAA/+AAAAAJ/4AAAPAK//AI
  'my board: cost >= 3': /w/0/z/8/9/9AA/u/7AMAEAS/6AE/t/w/9/yACAB/xAE/8AEAEAR/7AEACAIAC//
  'my board: cost >= 4': ALAI/+//AG/6AGAI/7AQABACAFAP//AA//AIAG/tAKABAA/7/8AD/3AKALAKAEAR
  'my board: cost >= 5': AqAZAjABAFAJ/+Ag/6AgAJ/dAeALAYAH/8AXAE/yAhAIAJ/s/+/k/0AeAdAf/8Ae
  'my board: cost >= 6': ABABANAIAAAF/6APABAMAC/3AN/3AdAQAMAV/6/8Ad/8///2AB/mAI/9AJAM/9Ac
  'my board: darting >= 1': /4AJ/5ABAM/5/9Ad/6ARAI/iAZ/yAfARAOAkAFADAM/+ABAMAI/lAEALAkAO/+AO
  'my board: diver': /1AFAGAN/2//AFAD/+//AG/xAG/6AAAV/4Ab/+AIAH/9AC/1/2/5AIAVAgAe/8AI
  'my board: eel': /9/pAF/9/6/z/+/r/7/8AMAl/2/8/a/t/2/d/9AH/n/9/4AKAJAY/9/w/g/7/8/5
  'my board: egg': /1/s/7ABAKAJAC/eAC/rAGA+/m/1/Y/PAA/B/3AG/L/7AIABAFA7/1/Z+z/E/6/O
  'my board: fiddler': AOAHAIAH/3AA/1/7/0AA/z/5ABANAC/+/6AJ/z/z/9/4AA/7AMAN/+AK/0/8ANAP
  'my board: fishbones': AAAH/3/9/0AB/8AAADAN/9/8/5/z/y/+AG/6AM/9/4AH/z/6AHAPAK/+/8AE/7AI
  'my board: gull': /k/r/w/7ANAFAM/3/8/7AEAE/+/4/1/tAH/z/8///8/6AF/zACAG/8/2/u/w/8/t
  'my board: health >= 1': ADAA/6AB/9/8ADAJ/+AF/+ACALAH/8/3/9AEAD/4AH/9/8/9AAAI/7ABAAAG/9AP
  'my board: health >= 2': AC/5/2/+///9ABAD/+/8ABABAE/9/3/6///2/8/zABAB/8/2/+AB/7ABADADAAAJ
  'my board: health >= 3': AIAEAB////AFADACABAJ/9ADAGAD/+AF/7///7/7AG/8/9ADAAAD/8ABACAPADAR
  'my board: health >= 4': AFABAB/8AE/9/8AI//ALAC/9AKAKAIAIAAAN/8/6AJAB/9/6/9/9/+AJAQAXADAV
  'my board: health >= 5': AIAO/1AGACAJ/4///8AP/+ADATAC/3//ABAE/5/6AIAHAC/7AGAAACADAJAFAH/7
  'my board: health >= 6': AJAK/5AH/9AN/2AFAN/6AA/6ARAEAAAY/zAE/3AJAJ/9AL/0AN/1/5/2AVAS/0AN
  'my board: health >= 7': /////8AAAAAAAA/+AAAAAAAMAAAA/6/2AA/1AAAA/7AAAAAAAAANAA/0/3/1AA/4
  'my board: hermit': ASAWAH/7AGAAAKAX/9/+/4/hAKABAcAY/3ASAM/5ARAB/8/6/8/gAMAVATAhAAAi
  'my board: heron': /3/p/5AK/3/4AJ/w/1AAAEAa/5AG/0/4/4/2AIAH/m//AJADALAW/6/n/0/5/4/n
  'my board: jelly': AE/wABAF/5/2AI/yACAP/8AA/u/7/3/8AN/2ALAD/w/zAN/8/4/5//AD/0AIANAK
  'my board: king-crab': /+////AAAAAAAA/4AA/9AAAM/6AA/+/7AA/5AAAA/1AAAAAAAAAOAA/5/1/0AA/3
  'my board: limpet': ABACADAAAAAAAAACAAABAA/3ACAAADAHAAAFAAAAAJAAAA//AA/2AAAIAHAKAAAH
  'my board: lobster': /4/t/sAD/2/1/2/h/8/5ABAs/YAC/f/oAJ/QAGAA/dAC/8APADAhAC/k/O/hAF/i
  'my board: octopus': AHATAMAO/4/3AOAr/zAY/y/SAcADAfAE/yAe/2AAAzAAAD//AG/a/6AlAyAyAIA0
  'my board: opener': /+ASAE/8/0AC/6AQALAAAB/6AT/0ACAR/7AC/1AHAG/6/0/x/+/yAFAGAbAYAFAG
  'my board: otter': /z/6/wAL///4/7/x/2/1/5AKAJAB/+/+/4/6AFAI/0AEAE/1/+AW/0/s/4///1/z
  'my board: oyster': AV/7AAAD/5/zAL/vAF/9AIAn/oAJ/3/w/7/r/+AI/pAI/2/+AKAlACAF/p/1///5
  'my board: pelican': AA/z/5/9AD/6AA/4///5/5/z/zAJAGAH/8/5/3/8AFAN/+AIAB/4/2ARAE/1AA//
  'my board: puffin': /7AKAF/6/zAN/7AEAA/0/7/x/9AJAcAX/1ALAAAJAjAF/7/1AH/s/yAMAjAM/yAC
  'my board: sandpiper': AKAL/7///6/7/6AH/6/7/+AA/1///7AGAF/6AD/5AC/4/3AKAM///2ADAQAG/3AL
  'my board: seahorse': AC/9AHAAAAAAAAAGAA/+AA/zAGAAAG/+AAALAAAAANAAAAAAAA/yAA/3ANAKAAAK
  'my board: seal': AK/7AG/6/+AEAF/8/+/xAEAF/+AM/2AC/7/4/zAE/yAH/zAAAKAGAAAB/t/7AJ/x
  'my board: sentry >= 1': ALACAA/9/3/1ACAF/8/o/5/9AGACAPANAGAKAC/7ASAAAG/6/0/s/+/xAOAJADAc
  'my board: shell >= 1': /m/c/k/0/1AKAH/S/5/k/2Ai/s/+/k/aAC/a/1AH/f/1/7ANAEA2/4/b/M/eAJ/j
  'my board: shrimp': AD/9//AAAAAAAA/4AA//AAAJ/+AA/+/7AA/0AAAA/6AAAAAAAAAJAA/7/3/3AA/4
  'my board: slippery >= 1': /6/2/z/8ACAAAG/oAM/x/5Ak/4///u/m/2/sAE/9/bAL//AG/7Ab/z/8/f/x/z/1
  'my board: spines >= 1': AL/5/2AM/9/zAC/p/3AE/5AT/9/9/v/pAK/qAJ/1/h/7AI/+/5ALAG/0/5//AO/5
  'my board: sprat': /7AHAL///+AGAEAJAKAQANAA/+/yAE/+/9AA/7AD/6AB/5/3AIACAE/t/2/7/8AQ
  'my board: starfish': AB/6/5AAAKAFAB/1AD/+AD/6AH/+AI/vAJ/x/7AF/v/7AIAL/8/8/3/zAI/7AL/5
  'my board: stingray': ATAM/5/2/6AJ/z/7ALAk/4/1AYAGAPAW/6AEAE/5/8AIAN/9/2/1AJAQ/4/5AKAU
  'my board: swimmer >= 1': ///9ALAJ///3/9ALAAAEAC/7//ADAKADAIAUAIAF/7/2AK//AD/2AL//ASAE/1AP
  'my board: swimmer >= 2': AKAHAOAL/zAMAAARACANAG/3AR/6/4/3/zAO/z/8ALAIAE/w/7AF/z/8/6/9AIAF
  'my board: tag claws': AQACAG/+/5//AG//AFARABAI/1AB//AFAAAB/6/9/5AG/9AH/+/+AAABAB/5/5AH
  'my board: tag creature': ACAD/3AA/8/7ADAHABAI/+AIAFAE/7/4ADAHAA/3AA/+/8/4/6AJ/9ABADADABAO
  'my board: tag flock': /i/o/2ACAG/+AD/1/4/5/9AJ/hAA/zABAB/z/2/7/z/8AE/5AAAQAE///x/qAH/v
  'my board: tag gear': /6ABAP/5/3/1AFAFAE///9AGAYAKAVAD//AG/4APAMACAG/0ACAJAKAHABAAAE/7
  'my board: tag legend': /s/i/lAGAM/0AC/rAM/sACAb/r/5/j/n/3/ZAN/0/iAE/0/6AJAMAG/k/x/k/y/f
  'my board: tag shoal': AJ/0AG/7/8ACAA/5AJACAAAS/+AE/4/5AE/y/3AM//AGABAH/7AJ/z/0/0////AJ
  'my board: tag wreck': /v/t/3AH/7//AD/w/6/6/8AS/3AJ/x///+/9/7AR/1/6AFAP/7AN/3AL/4AB/7/5
  'my board: tern': ABAI/4/7ABAEAAAU/1/7/4/0AOAH/9AG/5ADAK/5AVADAM/5AJ/1/yACAPAK/5/1
  'my board: thimble': /6/5/8/3ABAK/+/u/8/xAFAN/1/2AA/n/0/8AJAJ/o/4/7/6ACANAC/u/wAC/8/6
  'my board: turtle': AA/2/7AAAAAAAA/wAA/0AAAW/5AA/z/2AA/vAAAB/wAAAAABAAAVAA/z/p/vAA/3
  'my board: urchin': /5/3AJAI/6/3///yAF/4/4Ae/4/x/w/tAM/x/9AM/v///+AK/0Am/1/r/vAE/6AP
  'my board: venom >= 1': AKAJAGAC/8AL/+ALAKAO/2AJAPAE/6AMAHAMAJ/wAK/4AKAAAE/5ABAMAPAC/8AC
  'my board: venom >= 2': //AVAB/4AG/9AGAIAKAMACAGAK/7/6AB/6//AB/wAF/1AG//AC//AKAaARAQ/0AM
  'my board: wader >= 1': ADAFANAJAG/5/2/zAAAF/5AU/sAFAAADAE/vADABAE/4AK/1/9AOAHADAGAJ/6AC
  'my board: wader >= 2': /1/8/w/1/3/z/0AE/6/y/7AC/xAEAA/8/8/q/5AA////AIAN/6AQ/2/6/9/6/8/t
  'my board: whale': /////8AAAAAAAA/+AAAAAAAMAAAA/6/2AA/1AAAA/7AAAAAAAAANAA/0/3/1AA/4
  'my board: winged >= 1': /3/0/7ACAB/8ADALAF/0AA/v/5/wABAHAIALAGAOAGALAA/4AFAHAGARALAAAMAJ
  'my cards: angler': /8AC/4/+/7AGAG/8AH/8AEAM/2AHAF//AG/+AA/+/9AD/2AG/5ADAD/3/8AFAEAA
  'my cards: attack >= 1': AE/+AF/////9AAAGAAAA//AAAC/7ACAF//AD///8AC/+AAAC//ABAAAGAF/9/+AF
  'my cards: attack >= 2': ABAF/7AAAAAA//AB//AEAAABAC//ACACAAAD///5AAAA/+AD//ABAEADABAAAA/9
  'my cards: attack >= 3': ADABAA//AAAAAAABAAAA//AAAB//AB/+AAABAB/5AB/+AAAB/6AAABACACAA//AB
  'my cards: attack >= 4': AFAG/6ACABAB/9AJ/9///9/7ARAGAIALABAJ/+/5AP///8AIAF/7AD/2AMAHADAL
  'my cards: attack >= 5': /6AC/7/5AD/3/8/3ADAA/+AF/8AE/3/wAG/6AAAFADACAF/3ABAVAE/rAAAEAE/3
  'my cards: attack >= 6': ACAHAAAF/4AH/2ADAIAD/3/yAV/8ARAD/2AJ/6/2/9/5AKAGAF/+AI/u/5AE/9AL
  'my cards: bell': /3/2/p/8/7/6AGABAI/1/3Aa/3/3/wADAB/yAEAD/1/9ACAD/9ANAE/v/7/+/+/7
  'my cards: bilge': AC/4/7AB/3AA/7AJ/7/+AEAPAAAJ/0ACAJ/0/9AIAC/+ABAK/2AQ/6AE/7/uAC/1
  'my cards: bottle': AQAFAG/+AEAC//AP/2AAAI/9//ACAA/y/0AR/4AIAIAD/4AB/6/+AD/5/4ACAIAA
  'my cards: breaker': AOAJ/7AA/8/2AHACAI/uAH/+AL/1ADACAAABAAAC/5/9/2/+/4AC/+/sACAR///6
  'my cards: captain': AG/z/q/6AM/3AG/1/7/z/3AAAFAF/0ADAB/wAHAKADAB///7/9AO/8/0/q/4AD/9
  'my cards: carried >= 1': /4AGARAC/3/+/6/9/5/2ABAG/4/8AHAL/7/6/6/9/+/+/9AU/4AL/4ABAAAI/7AG
  'my cards: castle': ALAFAE/5/5AL/5AK/8/5//AH/8/5AD/9/3/3/2/3AC/4AC/0ABAD/1AD/zAA/3/y
  'my cards: clam': AGACABAC///6AC/3/+/2/5AK/3AMAC/7AH/9AE/8/+ADADANAHAHAFAJABAGACAI
  'my cards: cost >= 1': AAABAFAAAAAA//ADAAAEAAACAC/+AAAB//AB///7AB////ACABAAADACAC//////
  'my cards: cost >= 2': AAAIAB//////AAAC//AAAAACAA/8//AH//AC///3AA////AFABABADABAC//AA/+
  'my cards: cost >= 3': AGADAHAB//AA/+//AA/9//ADACACAA/5//ABAA/8AFAA///8/8ACAC/9AB/8AAAE
  'my cards: cost >= 4': ACAC//AAAAAB//AD///6/+/+AC/+//AA//AD/+//AG/+AAAB/7/+///1ACAC/+/+
  'my cards: cost >= 5': AM/5ANABAA/6AAAH/+/x/+AB/7AF//AEABAF/+AAACAAABAC/9AC//AJABAJ/+AD
  'my cards: cost >= 6': AH/zAMAFAFAEAA//AD/9/6AI/6/+/1/v///6/6/6/6/7AAAEACAK/6/5/9AEAEAO
  'my cards: creel': /3/1/zAF/7/4/4/1/6/4ABAS/8AI/1AAAF/2AFAPAC/9/6AQAEARAA/1/rACAFAB
  'my cards: darting >= 1': /yAAAKAAAB/7/9/+AGAJACAI//AA/6AHAGACAF/vAEAFAF/yAEAAAI/7AJADAAAI
  'my cards: diver': AHAG/1/2/1AG/1/5/1AA/3APAJ/9/7/2AM/uAIAD/5AB/2ALAA/9AJAC/1/vAA/9
  'my cards: eddy': /+//ALAMALAC/0AKAA/3AJ/vAQALAO/0/3AK/7/0///+AB/3AFAAAL/5AGALADAD
  'my cards: eel': APABAMAE/4/8AH/9AIAD/3AFAMAJAM/t///6AI/3/8ABAF/1//AE/8/x/+AO/5AS
  'my cards: egg': /vAC/9/4/2AA/2ABAJAF/5/0/4/3/8AVAEAJAF//AO/6AFABABADAAAUAKAOACAP
  'my cards: fiddler': AJAMASAG//AE/9AHAB/x/7/+AFAKARACAEAL/+/+ADAAAD/+AF/3/5AIAKAP/4AO
  'my cards: fishbones': /2/4/5AI/3/6/7AN/5/1AAADAB/5AD//AEAI/7/5AK/5/7/7/8ABAH/8/0AKAIAF
  'my cards: gull': /0AGAH/4/9ADAHAH/9AR/+AB/2/5/8AIACAL/7/vAL/7/7/7AA/8AHAGAGAA/6AJ
  'my cards: health >= 1': AD/+AG///////+ADAAAA//ACAC/9ACAH/+AA///+AA//AA//AAABABAFAD////AC
  'my cards: health >= 2': AG/+AEAA///+AAAFAAACAA//AA/+AGAH//AE////AGAA//ACAC/+ACANADAAAAAC
  'my cards: health >= 3': ADACAB/////9//AE///4//ABACABACAHAAAD///6AG////AC////AC/+AGADAAAF
  'my cards: health >= 4': AIAJACAA//AAAAAN/+/8AA/0AKAEAPAIAAAQAA/+AN////AB///1ACAHADAL//AN
  'my cards: health >= 5': AMABAG/////+/9AE/9/6AB/+ARAFAKAGABASAB/8AD/+AAAC/+/+AC/+AHAL/+AR
  'my cards: health >= 6': AHAMAGABAG/6/7AN/8APAF/2AU/6AJAQ/6AVAAACAKAG/5AC/9/3AH/3AMAKADAE
  'my cards: health >= 7': ASAGAO/7/7/0AIAE/3/zAA/7ASAEAF/5/0AY/0/3ACAEAC/1ADABAG/w/6//////
  'my cards: hermit': AC/+ANABAD/+/9AEAE/v/9AK/6ABAH///9/6/+AB/+AH/+AKACAB/3AKAFABAHAI
  'my cards: heron': /3/5ACAE/+/5/8///5AGAJAI/wAC/9ACAA////AAAD/3AC/xAGAF/3AN/9//AI//
  'my cards: ink': AV/yASAE/5AG/5AJAHAJ/9AGAIAL/9/4AEADAEAB/5AG/9/8/2ALAD/zAHAKAEAH
  'my cards: jelly': ACAE/1ADAEACAF/6/8AJAI///4/7AD/5/9AG/4AC/6AEAGAM/+AJAF/4/1ABAHAD
  'my cards: king-crab': AD/8AAAFAMAE//AEAG/v/4/7AS/3/+AF/5AHAM/9AHADALAIAGAJAGAN/+/5/1AD
  'my cards: limpet': //AKAJAGAC/6AMAQ/4/0/0/8AWAFAIAEADAU/4AHAQ/2/1/1AMACAFAJADALAJAI
  'my cards: lobster': ACAGAJ/7AIAF/5ACAI/x/8ABABAMADAH/7AA/5AH/6//AFAN/9AAABAGAAAIAEAF
  'my cards: mine': /3AA/pADAIAGAB/8/7//AFAa/8/8/w/7AE/4AA/7ADACAFAJAAAY/3/t/1/2AJ/8
  'my cards: moon': AY/zACAI/+/7AAAKAD/3AB/+AN//AH/1AJAKAE/8AH/8AH/1AEAN/5/2/6/6/2AL
  'my cards: moult': AM//ABADAC/+AAAHAM/u/8ACAG/1/+ACAIAD/+/9AR/9/2/8/+/6AH//AF/8//AC
  'my cards: net': /0AF/w/+AJAAADAFAF/v/4AGAD/+/6AHAG/0//ABAEAB/5AH/7AP/8AG/t/wAE/z
  'my cards: octopus': AV/7AHAJ/2AEADAEAI/4AJAAAQAK/3/x/5/9AJ/4ADAD/8/8AEAH/6/1AGAJ//AF
  'my cards: opener': AA/6AD/4/5/3AJ/2AE/xAHAD/xAEAJ/9/9/1/+ADAG/5AF//AKAFAIATAGAG/2AI
  'my cards: osprey': AE/6/yAEAC/2/8/5AD/qALAK/9/8/2AQ/4/5/2AEALAL///3/4AAAB/6ANAI/7/2
  'my cards: otter': /5/8/u/2AF/2/2/9/3/7/2AH/8/3/z/7/5ACAAAKAHAAAG/3AEACAFAFAJAJ/9/9
  'my cards: oyster': AD/8ARAH/4/6/8ACAC/3AHAI/+AIAGAA/8/0/4AMALAFAGANAFAHAE/8ADAE/9AC
  'my cards: pebble': /xAKAF/+AH/1/1AM//ACAG/z/6ADAQAgAEAY/7/+AUADAD/xAL/m/5AYAdAe/5Af
  'my cards: pelican': /m/3AJAEAE/9/4//AE/7AJAF/z/9ACAC/8///7/3/7/6/4/7/+ADACAAAEACAE/9
  'my cards: pinch': /+/9ALAE/6AG/6AFAB/x///+/8AJAQAD/8AA/7AN/5/4/5/8AJAO/4AG/8AI//AL
  'my cards: plunge': /2//AI/7/3AE/6/4/7/8AD/8/z/0AB/9/9ADAD/4ACAHAG/0/2AFAIABABAGAB//
  'my cards: puffin': /6/9AFADAJ/5/3/+/6ACAB/+/w/3AF/9AD///4/9/9AE///7/+/7/8AJ/4ABAH/+
  'my cards: sandpiper': /0/9ACADAC/+AIADADAF/+AC/6/8/3AM/6AD/7/6AD/4/5/w/9ABAEAP//ANAHAE
  'my cards: scatter': /y/0/u/9AD/2/8ADAD/1/4AD/xAI/vAPAA/3AB/6AH/0/+/8AI/5AI/5AD/zAD/8
  'my cards: seahorse': /8/3AF/5AAAJABAJ//ACAHAFAU/1ARAB/7AV/9/0AK/9/3/6/7/0AE/3/9AF/6AL
  'my cards: seal': AI/xAH/+/7/6/8/7/3AAAG/9AEAD/8/w/2/5AEAG/1ABAFAAAC/9/6/z/y/4/3AC
  'my cards: sentry >= 1': AXAGAAAD//AF/+/////8AAABASAGAJABADAH/+/+AJ/8AD/4AA/+/4/vALAH/9AR
  'my cards: shark': AY/4AAAIAD/8/4AIAHACAJAFABANAA/r/5/8AK/6/4ABABABAFAF/5/8AFAC//AL
  'my cards: shell >= 1': AHAFAUABAE/9AG//AB/6/6AJ//AKAGAC/+AF//AE///7/8AM/4AG/8AEAKAQ/8AI
  'my cards: shrimp': AP/6ASAA/4/8/6AC/3/qAL//AW/7ACAA/7AD/5/1AH/3AHAAAD/7AKAPAH/1AAAI
  'my cards: slippery >= 1': AM/7AEAD/4/5AG/8AJAFAD//AAAGAE/o/9/7/9AAAB/6AG/0/6///4/1/5AI/8AM
  'my cards: spines >= 1': /6AD/2AJACAIAI/5///yAB//ABAHACAD/3/2AA/7/4AA/+/7AEAIAJ/4/0/9/9/9
  'my cards: sprat': AI/9ALAJ/5AI/9AA/9/7ACAF/9AE/7/e//AO/8/6ABAFAD/8/4ADAE/wANAA//AG
  'my cards: squall': /0AJ/y/7/9AL/8AE/9/5AI/8AB/5/2/8/1/uAE/9ANAL/5AH/1/3AHAPAK/6/7/v
  'my cards: starfish': ALAGAL/7/5ACAMAM/9AF/5/2AQ/1AHAA/0AEAEAD/6ALAJ/5/6/5/+/p/6AH/0AQ
  'my cards: stingray': /+/8/3AI/3ACAB/2ACAF/9AP/2/7/6AA/7AA/5AQAD/9/6AHAFAC/8/7/4ABAFAB
  'my cards: swimmer >= 1': AH//AN/7AA/+AC/9/8AC/+AB/7AH/9/uABADAA/4/4AB///+ADAB/9/2/8AEADAM
  'my cards: swimmer >= 2': AAAF/8//AB/+/7/+AG/8/9AJ/4AHAB/xAGAG/9/7/6ABAD//ADAO/5/z/8AC//AE
  'my cards: tag claws': /9/5AOAB///7AC/5AA/1AAAR/2AD/6/5AA/2//AT/7/+/+AbAJAQAJAF/2/7AAAD
  'my cards: tag creature': AD/+AG//AA/+//AEAAAA//AAAC/9ACAG//AB////AA///////+ABAAAGAC////AC
  'my cards: tag flock': /zADAPAA//AC//AFADAMAA/8/9/wAAAIABAEAB/gAEAAAA/l/xAB/9ANAGAQ//AB
  'my cards: tag gear': /6AFAL/4ADAA///4/+/w//AK/2/+/+AEAF/z/3AMAKAD/8ANAGANADACAK//AFAC
  'my cards: tag legend': AJAK/6//ADAIAG/7AF/5/9/9AFACAEAA/6AEADAGAAAEAG/9AE/7AGAAAJAGAFAE
  'my cards: tag shoal': ///4AD/9/+/+///2//AF/+AO/1AC/7AB///6/+AR/7AAAAAQAFANAK/+ACAH/9AL
  'my cards: tag trap': /1/7/3AC/8/+AE/4AB/2AFAL///0/5AF/9//AC///9/6/7AQAAAOAF/7/6AA/6AK
  'my cards: tag trick': /8/9/9AA//AAACABAB/7/9/9/+ADAG/8ACAFAA/8AE/9/+AAAA/+AB/4AAABAA/7
  'my cards: tag wreck': ABACAE/+/+/8ABAF/+ACACAAAJABADAG/+ACABAGAHAA//AG//ACALAC/7AH//AO
  'my cards: tern': /0/5AC/9/9AE/+/6AEAH/7/9/4AA/1AJ/5/7/4/8AD///9/vACAJAKAR//AMADAF
  'my cards: thimble': AR//AHAMAL/7//ALAC/9AI/+AT/5ALAN/1ABAC/2/+/7/6AL/8/0/4/8AMAA/1AD
  'my cards: turtle': AN/wAA/2/6/+//ANAFABAFAFAIAN/8/pAKAC/8/6AIABAGAGADADAF/6AC/7AHAG
  'my cards: urchin': /6/4/r/8/6AI/8/+/8ABAJAK/2AC/8/8AG/0ACABAIAJ/8/+AIAHAAAH/u/0AE/1
  'my cards: venom >= 1': /2AGABADAB/7AC/8AF/6//AG/9/9AGAJ/8//AA/5ADAB/7AN/7AJAG/6/1AH/8AJ
  'my cards: venom >= 2': /7AA/7/+/6AAAC/8ACAB/8AE///9/7AKAAADAAAAAEACABAK/+ALAGAA/8AD/6AI
  'my cards: wader >= 1': /+/+ALAE///9//AJAAAF/9AF/v/9ACAI/8ACAE/7ACAE/7/s/6//AAADABADABAC
  'my cards: wader >= 2': /3ABAS/+/8ACAGAEAAAO//AG/3/3/6AI/6/+AC/hACAFAE/sACADANAH/6AL/6AD
  'my cards: whale': AQACAIAEAE/3/1AI/8AD/8/6ABACASAA/+ATAHAKAM/4AI/xAD/2/5/4ANAPAA/8
  'my cards: winged >= 1': /1AEAHAFADADABAA/+ARAD//AA/+//AE/+///+/q//AA///t/3AB/4AIAFAG/+AI
  'my discard: angler': AD/3AA/4/0AL/3/1/z/7/+AV/2AC/s/1/+/mAFAA/8/8AK/5/+AKAE/9///l/3/9
  'my discard: attack >= 1': /+//AK///+/8AD/5///yACAM/2/7/5/+/8/7ACAI/2AA/+AR/7AHAKAB///4AD/+
  'my discard: attack >= 2': AB//AFAD///5/9AE/+/2/7AH/7AC/4/3/7AEAAANAG//ADAMAAAJAL/+AMAH//AA
  'my discard: attack >= 3': /5/uAF////ACAB/4AC/yADAO/2/3/5AD/7/5AEAE/8AA/+ANAEAT/8/5/1/9AC//
  'my discard: attack >= 4': AHADAAAJAGAMAF/5AH/9/6AI/1/y/3/9AK/9/1/1AEAAAE/yAFACAH/v/2/8AH/5
  'my discard: attack >= 5': ARAJAG/zADANANAH//ACAC/zAH/z/6AFAJAM/yAHAF/8/yAFAD/sABATAWACANAR
  'my discard: attack >= 6': ACADAGAAAAAAAAAFAAAFAA/7ADAAAEAHAAAHAAAAAFAAAA/+AA/7AA/+ACAFAAAE
  'my discard: bell': AEAM/8/5AHABAIAL//ADANAFADAL/5AB/8AF/0/7AKAH/2AD/3/yAFAEAAAM/6AB
  'my discard: bilge': AM/4//AL/3/6AL//AAAG/9ANALAEAGAG/4/6/2/7AL/5AMAGAMAKAEAK/8AGAL/5
  'my discard: bottle': AF/6AMAJ///3/z//AAANAFAFAJAG/8ADANAN/z/4AIAI/9/1AI/8/0/+/4AA/+/7
  'my discard: breaker': ARAT/+AO/0/y/0ALAC/9/3/uAIAMALAK/9ANAMAKAFAB/5/4/z/hANAHAXAfAJ//
  'my discard: captain': ABAGAFAAAAAAAAAFAA//AA/1AIAAAFAMAAAMAAAAANAAAA//AA/1AAAJALAOAAAL
  'my discard: castle': /vAH/0AA/8/0AAAF///4AMAMACAIAM/7AO/uAN/3ACAOAEAB/2APAC/7/wAHAMAH
  'my discard: clam': ALAKAL/0/4/0AOARAGAMAF/5ASACAOABAOASAF/tAGAJ/9/5/+/+/yALALAIALAT
  'my discard: cost >= 1': AKAHASAA/9/9/9/8///8//AK/9ABAAAH////AA/+AAAA//APABANAB/5/8AE/+AE
  'my discard: cost >= 2': AFAEAFAAAB/8AAADAD/5ACALADAGAG/1/9ABAD/+/2/8/9AL/8AKAC/4/5ABACAE
  'my discard: cost >= 3': AIACAM//AB/9AFAEAAAF/9/7AG/6AKAM//ALABAGAO/9/7AN/7/8ADABAKAD///+
  'my discard: cost >= 4': APAOAXAHABAIAFAO//APAC/4AK/4AOAJAGAP/7ABAM///7/0AH/vACAQARAO/8AP
  'my discard: cost >= 5': AIAJAQ///8AGABAL/9AO///sANABAJATAGAU/8/6AN/4///3AE/3/+ALAGAE/5AD
  'my discard: cost >= 6': AJ/4/s/4AM/0AL/u/2/5AKAA/i/1/1/r/1ADAG/9/2AL/5/zAGACAI/p/zAEAJ/z
  'my discard: creel': AI/7/9ANAJACAK/3/8/4/0AH/xASAF/yAB/7/0/4/0/9ANAG/4AH/6/6/v/1ABAB
  'my discard: darting >= 1': /9AEAAAD/0/1AEASACAL/8/6AQ/6AXAX/1AUAJ/0AZAE/yAVAF/v/7AGAJAWADAB
  'my discard: diver': AEAAAGAAAAAAAAAGAAACAA/4ACAAACAJAAAFAA//AGAAAA/8AA/5AAAEAKAFAAAM
  'my discard: eddy': ABAC/wAIAG/yAM/wAK/4//Ac/v///2/x/y/t/7AJ/iAC/0/5ADAeAE/s/w/l/3/9
  'my discard: eel': /3/tAH/7AA/8/3/9/8/4/8AC/v/4AK//ACADAJ/4AAAM/7AH/yAH/9/0AM/8AM/9
  'my discard: egg': /8/3/5/z/1AM/yAT/9AL///qADAK/9AK/0AS/8AGAX/2AFAMAP/iANAaALAi/9/9
  'my discard: fiddler': AI/2/6AHAK/+AN/6AI/+/0AAAAAC/z/8AJ/6AEAJAOAM/0/xALAI/8/0/w/9AJ/2
  'my discard: fishbones': AG/8AH/1ADAD/+/mAL/6AAAk/v/8///v/5/hANAM/uAA/+AEAOAdAL/8/w/wAC/q
  'my discard: gull': /2/+/x/7/0AFAD/9/1/z/7AB/u/3AE/x/6AF/0AR/wADAAAWAHAIAQ/2/v/2AA/9
  'my discard: health >= 1': ABAAAN/+/9///+AAAB/5AAAA////AI/+/9/7ABAF/+ADAAAPAAAFAHADAEAA/+/7
  'my discard: health >= 2': ADAFAM/+AB/+AB/8ABAB/8AK/9AAAGAA/8ABAA/+/2ABAAAI//AIAIAB/////+AD
  'my discard: health >= 3': AF/8AJ/+AE/9ADAC///xABALAC/9/4/8ADAA/+/6////AEAIACAFAF/wACAHAD/+
  'my discard: health >= 4': ANAAABAFAEAAABAGAAAN/8/+AEADANAGACAEAD/6AG/6/7/2/+/9/7AFAEAHAEAI
  'my discard: health >= 5': AL/8AK/6///+/8AO/3AKAEABAD//AJAJ/3AI/+/+AK/4AIAI///6/8AQAIAM/9AJ
  'my discard: health >= 6': AQAO/6AIAJAJAEATANANAJABAHAA/4AD/6/9/8AKAF/1/1AFAGAC/1/8/uAA/zAH
  'my discard: health >= 7': ACADAGAAAAAAAAAFAAAFAA/7ADAAAEAHAAAHAAAAAFAAAA/+AA/7AA/+ACAFAAAE
  'my discard: hermit': AH/2AB/7ABAKAG/5AJAAACADAA/6/9/8AJ/1/2/4AG/4//AD/8AOAB/x/6AB/7/s
  'my discard: heron': ///1/1/7AFAIAA/0/9/2AM/1AA/1/+ADAM/3ALAHAE/5/2AOAM/3AJAEABAcAG/y
  'my discard: ink': AFAQ/3/z/9AM/2AHAAADAC/3APAJAD/vAMAJAC/1/3/9AIAUALALAI/6/8/8AB/8
  'my discard: jelly': /+/8AF/0AE/+///wAG/3ALAK/8AL/4/2ADAC/0AKAM/1AE///6/////zAGAF/9/y
  'my discard: limpet': AY/5AR///3AEADAF/7/3/8AAADAEACAIAKAPACAAAS/8AM/4AM/4/4AC/8/4/zAD
  'my discard: lobster': /y/6/5AAAAAAAA/4AA/yAAAI/7AA/6/2AA/3AAAF/6AAAAAHAAAIAA/0/5/6AA/5
  'my discard: mine': /+AHAN/5/+AB/1/1AEAAAM/2//AAAOAPAAAB///wAMADAB/9AGACAAALAHAV/7/+
  'my discard: moon': /+AE/3AAAAAAAAAAAAAAAA/7//AAABABAAAEAA//ADAAAA//AA/7AAABAGAJAAAB
  'my discard: moult': /+/9/9AAAAAAAA/9AA/6AAAP/5AA/9/yAA/0AAAB/1AAAAADAAAOAA/1/0/3AA/y
  'my discard: net': AKAaAO/5AGACADApAMAHAG/bAR/7ATAJAJAR/9ADARAM/1/0/5/l/2AQAtAn/zAR
  'my discard: octopus': /+AAAA/7AH//AH/9/2/y/4AH/w/5AG/6/2/2ABAIAJAK//AB///1/4/7AD/tAE/v
  'my discard: otter': /z/t/3AAAGAO/4/3/+AB/yAUADAOAGABAGAI/5AG/zAHAN/0AKAL/5/1/r/0AJ/r
  'my discard: oyster': APAcAP/5AAAFAHAU///1/9/hALADAAAD/2AS/yAIAVAFAK/+/4/kAMAJAHAPAFAA
  'my discard: pebble': /vAS/3ADAKALANAX/2/5AKAAAF/+AEAY/2AM/9/0AFAI/6AF/4/qANATANANAFAA
  'my discard: pelican': /+AI/z/+/2/9/3AP/4/5/8/1/7AF/+AOALAOAD/7AW/7AFADAH/xANAKAPAf/3/7
  'my discard: pinch': ARANAVAAAGADAMAJAN/7/3/7AOANAMAR/9AR///tATAL/5/4AB/r/zATARAg/2AM
  'my discard: plunge': AFAJAJ/zAK/0AMADAL/+AG/4AHAFAE/5AFAO/3AEAG/8/3//AD///+ANAHAQ/3/y
  'my discard: puffin': /0/y/vAHAFAEAK/xAB/xAFAA/z/8ADAIAL/+AEAHAQ//ADAQ/6AFAG/yASAI/9/+
  'my discard: sandpiper': /7ANAF/8/6/3ACAAAK/xAH/0/u/1AHAG/0/4/3//AN/+AFAPAK/z/6AAAPAB/5AF
  'my discard: scatter': /5/p/2AL/0AH/0/xAA/u/7Ag/2AO///rAD/4AE/0/tAFAG/4//AL/8/p/3/rAC/o
  'my discard: seahorse': AGAJ/0/0/0AH/1AHAK/3/8/9AJAHAF/5AFABACAQ/8AFAJAP/1/+/9AAAPAHAF/1
  'my discard: seal': AE/6//AG/9/1/5/3/9AC/6/9/3//AG/yAEAD/7AI/8ADAD/6AH/0AB/6AK/zAEAA
  'my discard: sentry >= 1': AQANABAH/8/3AKADAHAEAC/uAXAPABAA/7Ab/+/xAHAC/4/vAC/u/6ALAVAMABAL
  'my discard: shell >= 1': /3AN/q/9AG/6/2/6AN/4///9AAAG/4/+//AB/5AC/vADABAGAN/8AN/7/z/z/7/9
  'my discard: shrimp': //AA//AAAAAAAA//AA/6AAAC//AA/6ADAAAGAAAAAFAAAA//AAABAAAG//ABAA//
  'my discard: slippery >= 1': /5AE/0//AH/4AL/x/4/8AJAGAB/4/4/3AGAAAE//AD/x/y/w/0AD/7/9ABAHAF//
  'my discard: spines >= 1': /9AM/+/7AAANAH/3/4ADAC/2AT/1AU/8ABAP/3/4AOAH/9/xAGAC/5ACAA/4/+AF
  'my discard: sprat': AA/4AQAK/5ACAE/+/0ACADAM/5AHAG/vALAFAKAH/u/8AD//ABAKAD/6/1/0AHAO
  'my discard: squall': /yAL/7/2AL/7AC/8/8AAAJAK/2AJ/6/5/4/9/0AL/5ANAJ///4AKAN/z/4/+/6AB
  'my discard: starfish': //AFAAAAAAAAAAAEAA//AAABADAAAC//AA/7AAAAAAAAAA//AAAAAAAA/7/8AA/+
  'my discard: stingray': AEABAMADAFAG/5/7AB/4AJAFAD/8/5AAALAHADAFALAHAM//AHAG///y/+AS/8AB
  'my discard: swimmer >= 1': /yAIAJ/6/4AD/+/9/4/6/4/9AB/8/8/+/+/2AAAE/2/2/9ACAGADAEADAEACAEAF
  'my discard: swimmer >= 2': /9/8/8///4/6AL/l/9/3AB//AGAHAB/+AK///2AG/m/5AIAC/9/9AB/3AB/0/5/2
  'my discard: tag claws': APANAMAEACAC/8/+AG/4ACAFAEAJAF///6AHAHAFAC/8AA/5AE/8/8AG/8AC/7AF
  'my discard: tag creature': AF/+ARACAA/9/9///9/8ADADACABAJAFAB/8AAAA/8AB//AP//AFAIAEAA/8AD/9
  'my discard: tag flock': ARALAOAG/8AAAFAOACAIAA/4//AJARAX/6AOAA/uAKADAF/7/6/4/2AEANARAAAE
  'my discard: tag legend': /+AAAAALAK///5AHAH/6AB/6AF/8ADAN/+ADAL/4AA/9/6//AL/3AI/7AVAPAJAc
  'my discard: tag shoal': AAARAA/9AGAB/4/+ABABAFAH///9AM/8/6ALACAa/tAE/8/+AC/8AMAKAAAN//AE
  'my discard: tag trap': ATAEABAB/0/3/0ABAFAJ/2/+AHAOANASAHAGACAD/+/6/3/5/3AB/z/+/8/7AAAL
  'my discard: tag trick': AO/+AJAGAFAG/6/6//AGABAJ/5/8AC/4/+AJ/8/2ACAC/8AI/+AS/+AH//AAAH/4
  'my discard: tag wreck': AR/+AC/6///8/+ABACAEAG/6AD/8AFADAB/8ABALAH/9/7AD/8/9AFATAJ///5AI
  'my discard: tern': ABAHAK/0ANAA/6AQ/6AGAB/jAL//AcAg/4AUAD/6Ac/3///5AN/rABAeAiAfAF//
  'my discard: turtle': AC/+/8AAAAAAAA/9AA/7AA////AAAA/5AAAAAAAA/9AAAAACAAAAAA////ABAA/7
  'my discard: urchin': /+/5///1AHAL/1AM/8AM/0ACAIAFAG/6AGAAADAHAQ/5AJ/tABAA/0AaAWAI/zAN
  'my discard: venom >= 1': /3/vAHAD/3/1///2AH/w/8AO/9AH/3/s/5/xAG/8/4AJAKAGALAI/7/u/p/1ABAF
  'my discard: venom >= 2': /9/9/8AK/1ALAG/w/4/0/8AS/sAE/y/pAA/1/7AI/mAI/6AB/6AcAG/0/p/m/1/6
  'my discard: wader >= 1': /+AKAP/9/4/5ABAAAA/3/2AG/9/9AH/6/7AA/4AGAF/8AAAEAA/+AL//AC/5ACAA
  'my discard: wader >= 2': /4ARAY/9AK/zAHAN/4/8/9///9/3ANAUABATAHAMAW/0/1AEAE/5ANAHAKAIAEAD
  'my discard: whale': ACADAGAAAAAAAAAFAAAFAA/7ADAAAEAHAAAHAAAAAFAAAA/+AA/7AA/+ACAFAAAE
  'my discard: winged >= 1': AGAQAEACAGAE///5AF/2/1/9/3/6AHALAC/2/9/1/8AF/2ABABAJ/8AA/4AM/6AP
  'my exile: attack >= 1': /zAI/7AE/9/0/+AC/8AFAGASAEAI/2/w/5/1AN/5/oAHALAK/3AY/7/w/yACAJAB
  'my exile: attack >= 2': AC///zABAB/+AI/zALAHADAO/9ABAI/v/7/1/7AA/y/0AMAO/3AaAK/s/0/vAG/u
  'my exile: attack >= 3': /+/1/zAI/8/7AE/lALAEAMAQ/4AK/x/7AI/q/8AJ/z/1/6/6AKAPAC/e/p/5/3/7
  'my exile: attack >= 4': AJAA/1/5AB/+AM///7AI/+/8///z/9AG/z/t/6/2/+AG/9AJ/1AQAC/x/+/0AFAJ
  'my exile: attack >= 5': //AB//AAAAAAAA/+AA//AAAD//AAACADAA/9AAAAABAAAAABAAAEAAAAAB/9AA/9
  'my exile: clam': ABAFAGAAAAAAAAAGAAAIAAAAACAAAEABAAACAA//AHAAAA//AA//AA/+AAAEAAAD
  'my exile: cost >= 1': /0AEAC/2AEALAH//AJAL/4Aa/x/3/y/yAG/6AFAE/w/+AKAFANAH/7/r/3/zAC/7
  'my exile: cost >= 2': AA/7/uAH/8AKAG/zAC/3AHAW/+AJ/7/wAL/s/+AM/gAK/7AA/9Ac///h/q/1/3AE
  'my exile: cost >= 3': /8/9/4ADAL/7/0ADAN///+AeAA///3/4AE/4AMAH/kANABAKABAO/+/d/i/sAF/s
  'my exile: cost >= 4': ABAGAE/6/9AG/9AFAEAM/zAP/6/2/9/1ALAAAE///w/4AI/1AIAE/4/r/xAH/1/6
  'my exile: cost >= 5': /wAZAHAB/4/+/4AA/zAXAFAIAB/0/+AUANALAG/zAI/5AIAJAIAKAMAD/8AE/1/3
  'my exile: eel': AAAA//AAAAAAAA//AA/+AAAD//AA/9/+AA//AAAB/8AAAAAAAAAEAA/8/9/7AA/+
  'my exile: fiddler': ABAAABAAAAAAAA/9AAADAAAGACAAAC/8AA/6AAAA/4AAAAAAAAAIAA/6/5/3AA/6
  'my exile: health >= 1': /1AM/x/9AMAK/0/tABAF/9AM/5AK/t/yAFAAAFAA/o/9ACAHAHARAM/l/rABAHAC
  'my exile: health >= 2': ACAIAGAEAE//AE/yAIAL/+AS/3/3/6/o/7/0/6/5/e/1/5APAEATAI/g/l/t/0AC
  'my exile: health >= 3': /xAA/z/7/1AJAD/z/5/8AAAX/sAC/x/z/6/3AGAI/k/4/8AKAHAS/1/z/v/qAA/7
  'my exile: health >= 4': /zAG/2/+AF//AC//AHAFAKAV/qAL/4/jAE/3ALAG/z/0AEADABAOAE/l/+/0AD/6
  'my exile: health >= 5': /6AO//ANAA/4/0/4ANAQAM/9/2AIANAA/1AM/0/3ADAMAE/2ADAGAG/qAFALANAH
  'my exile: health >= 6': AAAC//AAAAAAAAACAAABAAABACAAADABAAABAAAA/9AAAAAAAAACAA/9/+/7AA/9
  'my exile: heron': AA/7/6AAAAAAAA/7AA/9AAAB/8AA/+/9AA/9AAAAAAAAAAAAAAAAAA/9AAAEAA/9
  'my exile: pelican': AAABABAAAAAAAAABAAABAAAAABAAAAACAAABAAAAAAAAAAAAAAAAAAABAA//AAAB
  'my exile: seal': AA//AAAAAAAAAA/9AAABAAADABAA/9/6AAABAAAA/7AAAAAAAAAEAA/6/+AAAAAA
  'my exile: slippery >= 1': AAAA//AAAAAAAA//AA/+AAAD//AA/9/+AA//AAAB/8AAAAAAAAAEAA/8/9/7AA/+
  'my exile: stingray': ABABAAAAAAAAAAABAAACAAACABAAAAAAAA/9AAAAABAAAAAAAAADAAAD//AAAAAD
  'my exile: swimmer >= 1': ///8ACAAAAAAAA/8AAAAAAACAAAA/9/5AA//AAAA/7AAAAAAAAACAA/4AA/8AAAA
  'my exile: tag claws': ///9/5AAAAAAAA/6AA/+AAAF/4AB/5ADAA/8AAAD/5AAAAAEAAAGAA/6/7/9AA/7
  'my exile: tag creature': /6/+/6/+/5AMAM/3AF/4ACAI/z/2/s/+AB/t///6/pAEAFAGAIAMAJ/m/p/6AG/7
  'my exile: tag flock': AA/9/9AAAAAAAAABAA/+AA/1/9AAAAACAAAGAAAAAJAAAAABAA/3AAAKAKAJAAAC
  'my exile: tag legend': AAAC//AAAAAAAAADAAABAAABACAAADABAAABAAAA/9AAAAAAAAACAA/9///7AA/+
  'my exile: tag shoal': /+/4/2AAAAAAAA/5AA/8AAAFAD///3/3AA/9AAAF/5AAAAACAAAGAA/6/7/9AA/9
  'my exile: tag wreck': AE/wABAE/z///2AC/8AKADAD/4/1AK/6/9/9AL/5/3/0AFAL//AVAL/w/w/v/8/u
  'my exile: venom >= 1': ABABACAAAAAAAAAAAAACAAAGABAAAB/+AA/7AAAA/+AAAAAAAAAHAAAD/8/8AAAB
  'my exile: venom >= 2': ABABACAAAAAAAAAAAAACAAAGABAAAB/+AA/7AAAA/+AAAAAAAAAHAAAD/8/8AAAB
  'my exile: wader >= 1': AB/5/5AAAAAAAA/2AA/4AAAE/7AA/4/7AA/5AAAA/7AAAAAAAAAFAA/7/7/7AA/+
  'my exile: wader >= 2': AA/7/7AAAAAAAA/7AA/9AAAA/8AA/+/9AA/9AAAAABAAAAAAAA//AA/9ABAFAA/+
  'my hand: angler': /2/2/1/0AE/3/9/8AHAD/2AN/zAFAH/6AE/1AIAGAEAOAK/3//ASAM/4/zAL/4/x
  'my hand: attack >= 1': AJ/9AJACADAGABAEAD/8AAAKAQAHAFAK/9AF/7ADABAC/+AHACAG/9AJAKAPADAF
  'my hand: attack >= 2': AG/1AI/9/8/+AB/+AB/6ADAHALAJAHAD//AE/9AFAB/8ACAE/7AM/5ADAHADAAAN
  'my hand: attack >= 3': /y/9/vAF/+AC/7/7AD/2/8AJ/4AJAEAF/9AAAAAL/z/+ADAJ/7AO/+AH/9/z/7/+
  'my hand: attack >= 4': AXAOAE/9/9AAAAAQADAE/9/vAJABAYALAFAQ/7AHALAG/+/8AD/wADAIAYARAHAN
  'my hand: attack >= 5': ABARAPAE/4/1ADAD/8/8AA/rAEAMAFAO/6AO/6/9AD/0/0/+/6/4/4AXAbAaAG//
  'my hand: attack >= 6': AOAFAL/1/2ALAL/2/yAJAN/6AKAI/6ADAA/1/3/zAL/+/6AG/0ALAH/5/5AHAM/2
  'my hand: bell': /u/5/vAD/0AK/1AKABAJAG/9APAH/0/+/2ADANAFAGAB/8AIAFAK/1AP/u/8/9AI
  'my hand: bottle': ADAG//AAAAAAAA/7AAADAA////AA/6/7AA/6AA/7ACAAAA/4AA//AAAFADAIAA/+
  'my hand: breaker': /9/5/1AAAOAD/0/vAI/3/0AD/9///8/t/6/w/3/6/x/xAEAOAOAEAD/7/n/9/5AH
  'my hand: captain': AM/3/4/0/7AA/5AJ/8AE/0AO/3/y/7ABANAGAE/+/7AMALAB/x/5/9AB/9/+///3
  'my hand: carried >= 1': APAT/8AL/8AH/+/9AKAI/5ALAKAL/4AK/1AGAEABAT/4AB/x/8/5/1ACABAH//AE
  'my hand: clam': AIAE/o/0AGAMAH/0/8/2AGAY/pAE/w/5/+/y//AA/7/6/y/xABAQAA/2/u/fAE/i
  'my hand: cost >= 1': AE/+AJ/9AA/8/9ADAA///9ACAF//AK/+AAAIABAHAL/9ABAM/9AA/6AEAHAK/+AA
  'my hand: cost >= 2': AE//AEAB/9AC/9AIAD/zAA//AQAEAGAL/8ANACADAL/8AC/9AA/8/6AAAIAM/+AC
  'my hand: cost >= 3': /+AI/6AC/+///9///9/5/9AH/+AB/6AB/+/9/+AM/1////AH//AKAAACADAEAB/+
  'my hand: cost >= 4': AH/4/6/8ABAE/7/+///p/6ABABAB/8AE/8AAACADAH///7ANAAAJAA/yABAFAG/8
  'my hand: cost >= 5': /2/0/vAA/6///8/u/6/o//AX/x/6/2/zAF/1AAAS/x/9AFADABAe/9/y/w/u/+/r
  'my hand: cost >= 6': AD/1AB/9/7/8AJABAD/p/7AK/0/6AFAI///5AG/+/zAFACAL//AJ/9/6/4AI/+AG
  'my hand: creel': /7AJANAD/8AIAMAIABAIAGADAP/2ASACAD//AG/6/9/8/9/2AH/sANAA/+/7/9AR
  'my hand: darting >= 1': AKAXAYAGAD/8/7APAK/6AHAG/9AEACACACAO/7/r//ACAJ/rAK/0/5AE/+APAJAU
  'my hand: diver': AE/8//AAAAAAAA/7AAABAAAI/+AAAC/8AA//AAAA/3AAAA/+AAAHAAAB/2/8AAAD
  'my hand: eddy': ABAG/+AAAAAAAA/9AA//AAANADAA//ABAA/6AA///wAAAA//AAANAA/+/y/wAA/7
  'my hand: eel': AI/8AEAEABANAKAI/6/4/7/7///zAEAC/6AI/3AKAAACAM/6AD/2/0ADAKAD/1/+
  'my hand: egg': AIAAACAJ/3/+ADAEAJ/9AC/8AA/7AB/zAG/s/6AK/z/y//AJ/7//AIAA/u/u/3AA
  'my hand: fiddler': /9/3AAAAAAAAAA/3AA/4AAAI//AA/2/7AA/1AA/+/3AAAA//AAAJAAAF/5/3AA/7
  'my hand: fishbones': /7/uAUACAE///7/9/9/yAJAB/4AM/r/8AK/6AF/9/xACACAE/7AUAE///y/wAL/1
  'my hand: gull': ///5AM/8/0/8AH/7/4AEAJ//AH///2ACAI/7AE/1AJAJ/0AC/7///5/2ALAGAG/1
  'my hand: health >= 1': AK//ABAE//AFADAFAD/9/9AIANABAHAFACAB/8ADADACABADABAH/5AHAEATADAE
  'my hand: health >= 2': AG//ABAAAC///7AD/8/4AB/8AJAGAJ/+/8AH/+AE/+ABAA/8/9///6AFAJAJ//AC
  'my hand: health >= 3': ARAHAP/8/9/8ABAGAA/4/8//ASADARAE/8AL/+//AA/7/7/6/9AC/2ABAPAKAEAN
  'my hand: health >= 4': //AC/6/9AF/9AB/3/9/1/9ALAD/7AE/z/9AAABAFAAABADAPAAAL/8/s/3/6AC/+
  'my hand: health >= 5': ATAQAAAB/5AD//AXADADAB/pAaAKAPAIAGAX/6/5Ab/5ADAG/8/uACAFARABAE/8
  'my hand: health >= 6': AF/i/+AD/5AAAMACADAG/9ACAAAJ/+/9AB/3AKAI/oAK/4AJ//AX/4/r/y/tAE/u
  'my hand: health >= 7': APAA/3AKAL/8/4/+/2ASAHAA/2AFAGAD/3AM//AB/6AFAM///z/3/2/1/1AM/9AJ
  'my hand: hermit': AFAYAI/4AO/2ABASAAAA///7AL/4AFAQACAZAIAF/8AHAH/z/zAFAHAHAK///0AQ
  'my hand: heron': /9/1AN/5/7ACAC/9AB/4AE/8AKACAA/8/zAU/4AFAU/3AM/zAN/z/zAG/+AH/y/2
  'my hand: ink': /1/o/yAI/3AJAM/2AN/2//AT/8/1AA/uAK/rADAB/nACAHADAHAW/0/1/o/i/4//
  'my hand: jelly': AI/8ACAEAMAMAC/1/7AMAOAI/x/7AFAEAAAJ/7ABAGAJALAA/2AG/7AIAR///+AA
  'my hand: king-crab': AF/0ABAG/+AJ/2/3/zAFAEATAI/5/8/uAK/zAC/3/t/4/1/3ADAX/5AEAB/wACAA
  'my hand: limpet': /+/9AGAAALAM/yAD/2/2/7AAAD/8/3AL/0/0/+AJ/6/4AK/4/5/6ALAG/2ACAD//
  'my hand: lobster': ANAdAOACAKAA/8AOAD/0AD/rAIAFAKAZAFAJAE/0AQADAH/1AC/u/2AdAPAUAKAd
  'my hand: mine': AG//AF/z/zAF/3AF/7AD/9ASAFAH/0/6/1/4/6AA//ANADAD/1/9ADAO/+ACAIAJ
  'my hand: moon': AUASAIAJAFAB/5AZAFAO///2Ae/4APAL//AcAIAEAM/7AB/q/8/7/z/5ARATALAH
  'my hand: moult': AG/8AEAE/+/7AMAN/5/4AJ/6AKAIAAARAJAHAGAFACAN/3/3AKAAAMAWAQAN/5Aa
  'my hand: net': /7/+/3/+///0AHAB/yAM/1AI/u/1/l/3/6/4/1AH/6/3AE/1/2ANAN/7AHAEAMAH
  'my hand: octopus': AB/n/1/5AA//AF/4AN/t/3Ak/z/7/3/3/6/n/z/5/t/4/3/7AGAZAH/3/z/fAI/e
  'my hand: opener': Aa/+AL/6AHAGANAF/7/+AGAJAIAJAFAMAEAJ/0/6/9/4AC/3AG/8/5/zAIAB/5AG
  'my hand: osprey': /6ASAKAE/1/0/1AgAA/9/+/xAE/7AIAaAKAa/0/0APAJ/8/2/3/lAEAWALAT/0AC
  'my hand: otter': ABAFAKAAAAAAAAAZAAAIAA/eAFAAAVAdAAAbAAAAAoAAAA//AA/hAAAcAiArAAAV
  'my hand: oyster': AC/+/7/3AG/4AHADAA/8/1ACAUAOAFAKAJ/5AK/5AAAL/2/3AGAEAMAU//AF/4AQ
  'my hand: pebble': AJAEANAN/+AEAOAD/5/4AC///wAD/x/2/8AH/5/8/yAFANALAB/6/7AIAK/w/1AG
  'my hand: pelican': /2/T/l/8AD/0/8/l/z/sALAp/qAF/t/dAB/RAH/5/hAJ/2/8/0AtAN/n/k/SAA/h
  'my hand: pinch': /x/lAAABAIAGAE/tAJAAANAn/4AH/8/1///h/z/7/mAMAJ///8Ag/+/2/e/6AI/5
  'my hand: plunge': /2ANAJ/2/7/7/1AIACAMAC/0AE/9AQAOAMAC/7AJAD/5AJ/8/2AB/7/+AAAVAMAU
  'my hand: puffin': /5/3/8/+ANAN/6/9ANAL///t//AB/9ASAIAA/6ACAe/3AI/+AF/+/2AQADAK/0AA
  'my hand: sandpiper': ////ACAAAAAAAA/7AA/+AAAL//AA///4AA/4AAAA/0AAAAAAAAAMAA/4/0/6AAAA
  'my hand: scatter': /6/v/x/5/2AHAL/rAD/6ALAP/7/7///w/y/uAN/7/0/2///7AJASAIAD/j/8AJ/8
  'my hand: seahorse': AEABAEAAAAAAAAAGAAAGAA/pAFAAACAMAAAUAAAAAUAAAAAAAA/qAAAFAWATAAAH
  'my hand: seal': AAAKAFAAAAAAAAAPAAAJAA/tANAAAVAKAAARAAAAAWAAAAABAA/rAA/8AZAVAAAN
  'my hand: sentry >= 1': /0ACAJAJ/6/2/9AF/2AA/4/5/8/1///tAKAA/+AEAC/2/8AD/8/5AJ/0AJAF/4AH
  'my hand: shark': AL/9AA/5/9ALAL/9AI/u/zAN/4/7/sAEAE/9/4AG/7AF/6/vAFAG/5/uAH/6/3AO
  'my hand: shell >= 1': AGAP/9ACAGAJAA/7/8ACAEAA/9AEAK/8AIACAAAGACAIAI/4//AB//AHAC/7AJAI
  'my hand: shrimp': ADADALAAAAAAAAAAAA/+AA/7AEAAABAEAAAFAAABAGAAAAABAA/7AAAEABANAAAC
  'my hand: slippery >= 1': /8/6AOAL/8AC/9AN/7AF/8/5AN/9AKAFAEACAE/3/y/1AHAB/0/6AJAT//AFAB/+
  'my hand: spines >= 1': /0/4AKAKANAFAJ/4/7ABAEAGAGAIAN/7//ABAF/0AFAJAN/2/8/5AJ/t/zAAAC/u
  'my hand: sprat': //AAAEAAAAAAAA/5AA/7AAAOAEAA/+AAAA/4AAAB/0AAAAAAAAAOAA/8/y/xAA/9
  'my hand: squall': AIAaAI//ABAB/3AZ//AOAG/w/3ADAVAOANAXAD/yAL/6/0/0AK/3AN/7AcAPAGAS
  'my hand: stingray': /8/r/+/3/4AIAN/7AD/r/zAP/uAFAL/+//AC/2AA/v/3/2AK/1AQAA/u/pAD/8/9
  'my hand: swimmer >= 1': AVABAHAL/2///6AT/4AL/3/zAEAGAQAaAGAB///+APAE/2/pAB/0/5AFAOAE/+AO
  'my hand: swimmer >= 2': AJ/7AB/6AMAK/7AB/3/7ABAOAEAB/s/t/z/2/5AL/9/zAI/6AMAEAH/x/8AC/2AC
  'my hand: tag claws': AF/7AHAHAAAB///7/+/7/7ANAA/9AG/7/5/3AAAN/4AFACAH/5AR/8AA/5AE/6AD
  'my hand: tag creature': AI/+/+/8ABAC/+///+/9/8AEAS//AHAB/9AFAAAEAA///+ADACAI/9AJADAMABAD
  'my hand: tag flock': AA/9ARAF/8/9ABAFAHAK/6/6AI/4ALAJ/5AMAA/mAP/+/8/m/8ABAEAXAMALAGAJ
  'my hand: tag gear': AbAQAC/2AMAA/6AG/6/8AI/5AIAEAIARAJAD/1/8///7/6/v/1AH/2AGAFABAKAT
  'my hand: tag legend': AJANABAGAK/9AJ/+AKAB/9AA/4/6ALAW/6AF/2AKAJ/1AJAGAB/0/3AX///7AJAR
  'my hand: tag shoal': AD/5AL/8AD///6/5///1ACAR/8AI/7/m/+/5/////vAD/7AOADAL/9/+//AFAEAD
  'my hand: tag trap': //AI/5AB/+/+/2/6/2AEAIAO/z///5/0/9///4/1/0AIAK/6/8AJ/6ADAE/+AEAE
  'my hand: tag trick': /6AGAHABAE/5AGABAC/6AEAJ/+/3/4/z/+AF/8AJ/z/6/5AAAGAMAD/1/5//AGAI
  'my hand: tag wreck': /6/5/tAA/5ADAAAFAB//ADAN///2AFAG/+AD/9AP/4/6AGAQACAKAF/2AC/8/7//
  'my hand: tern': AJ/vANADAC/7ABAEAH/0AG/x/qAC/y///6AE/6AFAQ/8///+/1/3AIAAAOAG/2/6
  'my hand: turtle': AKAFAGAE/0/3/+/+/0AEAD/+AH/3AL/9AAAAAMAHAE/0/1/zAA/4/3ALAJ/8/0AJ
  'my hand: urchin': AEAHACAI/6/6AHAC/2/vAOAE/5AF/4ABABAHALAJ/x/7AE/0/+AAAI/uAIANAFAA
  'my hand: venom >= 1': ///xAG/+/+/2/9/8AF/v//AJ///6/6/z/0/3AD/9AC/3ALAO/6AF/8/6/2/zAAAF
  'my hand: venom >= 2': /9AGAI//AGAG/8/m/0/mAB///7AL/u/0AMAE/8/6/w/+/2AI/4ADAC/4/5/4AK/7
  'my hand: wader >= 1': ACAAACALAC/9/1//AOASAC/+ALAFAJ/1/+/v///0///9AC/3/6ALADAB/y/7ALAA
  'my hand: wader >= 2': AJAMAIAA/4ACABABAMABAB/2/5ABALAN/3ANALAK/6AA/yACAM/3AI//AFAH/3AE
  'my hand: whale': ANAH/3AB/9AE//AIAGAL/8AJ/5/8/1///1/+AKADAFAM/2AIACAI///2/2AH/+/2
  'my hand: winged >= 1': AOALAVAAAIAEAC/9AC/8/5///4AL/+AS/9ALAGAIAD/5/4/+/8/3/4ASAEAEAFAL
  'my life >= 1': AHAE/7AHAB//ACAEAD/2AHAGAH/8/4AGAA/9/4/8/8/9/8/4AFAGAH/8/9AB///3
  'my life >= 10': /7/U/wAF/+AB/+/g/4/XAFAs/oAC/t/QAC/Z/3AL/M/8/8AK/8At/6+3/M/R/+/K
  'my life >= 11': /s/Q/s/7AGAD/4/e/5/c/9Ap/lAB/k/IAA/Y/+AF/P/6/5ARAGAtAD+9/Q/K/6/T
  'my life >= 12': /w/R/w///9ADAE/j/4/Y/9Av/p/3/d/O///U/3AG/YAE/8AHACAt/6/D/R/SAD/Y
  'my life >= 13': /v/a/sAD/4/5/9/b///cADAy/g/6/f/M///p/+///fAHAGAIAIAkAH/E/X/ZAD/U
  'my life >= 14': /9/i/9/8AFAA/9/y/9/kAFAj/wAH/n/P/6/f///+/VACADAH/6ApAA/Q/Z/jAG/Y
  'my life >= 15': AC/e//AFABAC///1AB/vAHAo/s/6/1/qAG/sAHAB/q/5ACAR/+Am/6/Z/d/pAH/a
  'my life >= 16': /9/j/6AD/8//AC/yAH/qAHAh/oAE/z/WAD/uABAB/o/4//APAAAk/8/f/f/fAA/d
  'my life >= 2': AJAA/z/5AGAH//AC/5ABADAAAJ/8AD//AG/9/6/6/5//AEAB/7AG/5/2AC/6/5/z
  'my life >= 20': AP/9AN/6AH///3AFADAD/+ATAEAAAH/8AB/7/2AD/+/8//AAAGAUAA/mAJ/7///0
  'my life >= 24': AXAiAZ///7ACAFAlAIALAK/SAV/8AeAn/9AvAG/tAy/+/6/nAD/iAHARAiAv/8Af
  'my life >= 3': ACAB/2AEACACAD/6AG/uAFALACAB/9/zAB/8AE/5/3AG/7/+/5AAAB/x/1/3/6/x
  'my life >= 4': /2/v/tAHAGAFAF/4AF/yAEAD///5/+/4/5/0ACAB/z/9/4/+/+AJAH/i/r/mAA/o
  'my life >= 5': /6/w/zACAHAFAA/+/6/j/6AT/3///0/j/6/y/6AG/w/8AAAKACASAG/V/h/kAH/h
  'my life >= 6': /7/n/2AHAC/8/7/2AB/i/7Am/yAI/o/ZAG/m/4AF/sAAAAAPAHAiAE/R/Y/S/9/U
  'my life >= 7': /6/d/pAGAAAGAB/tAA/dAAAu/nAE/w/VAG/lAFAB/WAA//ALAFAl/6/G/U/U/7/E
  'my life >= 8': /6/a/r/8//ACAG/jAB/WAFAy/e/7/p/Y/+/W/5AC/f/8ABAL/6AwAC+9/Y/U/9/B
  'my life >= 9': /6/Y/nAB/7/5/8/a///TAEAt/d/+/r/L/+/h/8AL/R/4AAAQ/4AuAB+8/M/I/+/O
  'my pearls >= 1': /0AA/i/5AL/6/1/5AD/lAAAHAC///1AD/2/4/0AL/+AEAH/3/5AAAJ/9AC/w/1/2
  'my pearls >= 10': AAAAAAAAAAAAAAADAAAAAA/6/+AA//AEAAAFAAAAAGAAAAAAAA/6AAAGAFADAAAC
  'my pearls >= 11': AAAAAAAAAAAAAAABAAAAAAAB//AA//AAAAAAAAAAAAAAAAAAAAABAA/////+AA/+
  'my pearls >= 12': AAAB//AAAAAAAAAAAA//AAAB//AA//AAAAABAAAAAAAAAAAAAAABAAAAAA/9AA//
  'my pearls >= 2': /2///m/4AIAIAM/6AA/+/5Am/rAA/eAC/7/g/5/4/mAD///1ALAs/6AH/b/pAM/m
  'my pearls >= 3': AFAOAEAAAAAAAA/+AAAGAAAN/+AAAAALAA/4AA///1AAAA/7AAAMAAAP/0/xAAAD
  'my pearls >= 4': AGANAIAAAAAAAAAGAAAMAAACAGAAAFAKAA/8AA/+AAAAAA/+AAABAAAM/9AGAAAG
  'my pearls >= 5': AEAJAKAAAAAAAAALAAAHAA/uAIAAAIAKAAARAAAAAOAAAA//AA/uAAAMAOAJAAAP
  'my pearls >= 6': AEAMAJAAAAAAAAANAAAIAA/tALAAALAKAAAPAAAAAVAAAAAAAA/tAAARAYAWAAAQ
  'my pearls >= 7': ABAFAEAAAAAAAAAKAAAEAA/1AEAAAFAIAAALAAAAAPAAAAAAAA/0AAAJAOASAAAI
  'my pearls >= 8': ABADACAAAAAAAAAFAAABAA/2ABAAADAHAAAIAAAAAKAAAAAAAA/2AAAIAKAOAAAH
  'my pearls >= 9': AAABABAAAAAAAAAEAAABAA/5//AAAAAGAAAGAAAAAEAAAAAAAA/5AAAGAEADAAAE
  'my traps: cost >= 1': AJAI/8AL/3AFAIAE/1AFAC/7ANACAKAS/4/9/2/6AJAG/+/+/zAAAH/u/u/1AMAC
  'my traps: cost >= 2': AMAMADAKANAGAAAF/8ADAHABAF/+AFAL//AQAFAF/8AEAA/9/0/z/3/uAF/5AG/6
  'my traps: creel': AL/6/4ACAG/1AA/rADAd/3AW/xAH/5/+/z/3AI/+/tAJ/8/+/5AD/9AVAN/1AL/7
  'my traps: tag trap': AHAM/7/8AJ/+ADAKAFABAJ/zAGAKAGANAGAE/3AFADADAJ//AKAHAI/v/+ABAKAA
  'my traps: tag wreck': ANAYAAAK/8/z/0/9AJAFAA/wAEANAQAF/zAFAGAIAJ///3AB/3AD/zAC/9/u/zAG
  'my turn': ADAPAJADAH/7AFAFAH/8/9/3AB//ACASAGAOADAGAK/5/9ADAB/5/6AWACAV/5AH
  'own distance >= 1': AAAL/1AG/+/5AD/+/+/+AD/9AAAE/7AA/6AA/7/6AC/7AE/+/9/+/+/1ABAF/8/7
  'own distance >= 10': /9AB/6/7AHAF/////6ACABAI/7ACAD/6ABAG/8AGAA/9ABAA/9AB/6/9ADAA/6/7
  'own distance >= 11': AAAG/5AC/+/+AC//AE/1/5AJAA/6AD/7AB/6AG/7AA/7/8/5/6AA//AC///5/8/7
  'own distance >= 112': ARACAd/5/1AJ/9AE/8AY/6/oAJ/+AKAQ/3AJAHAGALAFAGABAK/sAHAUAfAb/4AN
  'own distance >= 12': AFAB/zAHAHAAAC/+/7/8/9ABAEAH/+/4AB//AHAGAGAD/6/5AEAEAC/5ABADAF/9
  'own distance >= 128': /8ACADAF/4AL/1AK/8/7/6/4/2/8AFAP/1/8ABADAG/8AA/5/+///6AhAOAKABAQ
  'own distance >= 13': AKAD/y/9/7/6//AG/9AAAC/6AI/+ABAC/6AEABAC/8AG/4///7/8AG/4AC/+/5AC
  'own distance >= 14': AAAF/8/5/7AFAEAB/9/5/+ABAI///6ADAEAIABAE/5/9AD/7ACAG/6/9AA/4/4//
  'own distance >= 15': AAAC/wAAAEACAE/9/7/+/6AEAEAEAB/+/6AIAAAG///4/7ACABAG/+/7AB/6AC/+
  'own distance >= 16': AJAI/wAE//ABAGADAC///5ACAKAFADAF/9ABAD/4ABAD///4AAAEAF/5AA//AF/5
  'own distance >= 160': AJ/y/i/2/+AA/y/z/4/tAOAG/lAL/0AGAC/6AK///0/7/+APAOAO/4/8/l/vAL/z
  'own distance >= 192': /+/9/5AAAAAAAA/5AA/7AAAU/5AA/6/zAA/wAAAA/nAAAAAAAAAUAA/w/n/hAA/z
  'own distance >= 2': AHAD/6AC/+AF/8///7/4AAAEAJ/5////AAADADAH/5//AH//ADAB/9ABAA/7AC/+
  'own distance >= 20': /+///zABADAEAC/7/9/2/6/6AD/5AD///9/6/8/4AA/5AC/4AEAAAF/1AG/4/+AE
  'own distance >= 224': ///+/+AAAAAAAA/7AA/+AAAM/+AA/9/3AA/3AAAA/yAAAAAAAAAMAA/2/z/wAA/2
  'own distance >= 24': AEAE/0/9/5AF/5AH/7//ADAFAC/+/5/7AHAH/5AFAE/6AF/4AIAD/5/7/6AE/7AC
  'own distance >= 28': AJAG/2AAAD/+//AF/+/6AFADAJAE/6/9AC/7/8AAAD/9/6//AGAHAD/5/8/+/5AC
  'own distance >= 3': AJAD/y/7AHACAF/8/6AC//AGAA/4AC/4AFAC//AG/8///+AFAG/8/5/+AHAAAG/3
  'own distance >= 32': AKAD/wAG/5ADAG/9/+AA/4/6///6AA/+AHACAG/+/4AD/5AD/6AG/7AD/7AA//AE
  'own distance >= 4': AJ/+/w/7AHAIADAB/7/8/6AIAIAH//AE/4///7/6AC/9/7ACABAGAAAAACAA/9AF
  'own distance >= 40': //AC/4AB/+/9/7AH/7/8//AHAIAI/3/6ADAH/7/+/5ABAAAGAAAA/8/1AEAC/5AC
  'own distance >= 48': AFAK/0/9AF/6/4/+/6/8AF/5AG/+/6AC/+/6/5AHAF/8/4AF/6/6AB/7AC/7AG//
  'own distance >= 5': AKAJ/v/7/9AEADADAD/+ACABAJAD///8/8ADAB/8AH/4/7/////6/7AAAHAB/6AD
  'own distance >= 56': ACAF/yAG/+///5AAAA/3AB/6ACAA/8AH//AI///7AG/6AD/9/4AE/+/0AAAC/8/5
  'own distance >= 6': AH///3/+/9AEAG//AE/8AB/5AKAD/8ABAEAGAD/6ADAB/4AGABAEAF/7ACAE/7/+
  'own distance >= 64': AIAF/z/+/7ADAGAB/5/3AB//AMAA/5ABAC/6/8/6AA/4/+AEAAAHAG/8AG/4AB/7
  'own distance >= 7': AHAL/vAF/8/9/+ADAE/4ACAIAA//AD/3AGADAG/5/+AAAGADAFAGAIAA/7/8//AA
  'own distance >= 8': AAAF/4/7/9//ABAEAH/+/9ADACAB/9/3AD/8/8AFAF/6/6/7AGAD/5AC/6ACAAAD
  'own distance >= 80': ACAFAE//AC/4/3/+ACAE/8/1AJ/+ACAPABAJ/8ACADACAAAA/5/+/9AFAMAL//AT
  'own distance >= 9': AGAF/2/8ACAHAA/+/+/8AA/9AIAA/4/+AA/9/7/6/4AFAAAC/6AG/7/0AAABAD/4
  'own distance >= 96': ACARAf/6AC/+/8AQADAIAB/3AC/7AMAJAHALAC/6AP//AFAD/7/q/8AOAfAg/3AR
  'rival distance >= 1': AJAF/z/9AEADAFAEAAADAGAEAG/6AE/5/7AB///9///8AE/3AD/8/5ABAF/9AC/7
  'rival distance >= 10': AKAH/2AH//ACAB/+AB/6/7/+ACABABADADAE/7/7ADAG//AAAGABAC/3//ADAHAG
  'rival distance >= 11': AIAJ/6///9AEADADAF/1/6AGAF/9/+AB/5AI/5/+/4/8AF/5/+/9/7ABAHAB/9AG
  'rival distance >= 112': AA/0/4AGAH/9/3/6AA/9/5AZ//AFAD/xAA/7/7AC/wAD/6/9AGAPAD/j/6/9/8/y
  'rival distance >= 12': ABAG/0/5/6AI/+//AE/7AB/9AJAFAAAEAH/7AG/8/9/7/9/8//AEAH/3//AF/9/+
  'rival distance >= 128': /9/u/2/8/9/8/1/2AB/0ACAH/5/4/+/jAA/9/5AG/3/+/6AJAIARAE/n/0/8AH/2
  'rival distance >= 13': /9AC/6AB/7AI/8/+AH/6AAABAE/5AC/6AAAAABACAAAG/+/+/9/5/8/9ABAGAGAD
  'rival distance >= 14': ACAE/4ACAG/7AFAF/6AA/5AH/+AI/7AC/9/6AD/6AE//AA/5//AA/+/3AH/8/4AF
  'rival distance >= 15': /9AK/2/6AA///9AJ/8/7AGAE/+AEAE/4ADAHAC//AAAAAD//ADAFAB/+////AF/8
  'rival distance >= 16': //AJ/0/7AEAEABAJAD/5/7ABAIAAAD/3ADAB/8/+/5ABAEAAAC/7/8AB/7AGAB/9
  'rival distance >= 160': AC/xAO/4AIAFAI/7AE/1/2As///4/+/yAD/v/3AH/s/7/8/7ABAZAI/x/r/a///4
  'rival distance >= 192': AJAQANAAAAAAAAAMAAAMAA/1ALAAAQALAAANAA/+ANAAAA/7AA/3AAAPAKAFAAAM
  'rival distance >= 2': AGAB/7AHAEAH//AG///+/6AIAKAF/4/3AH/6/+/+/6AFAD/8/9ACAH/8/9AD/9AC
  'rival distance >= 20': /9AG/9/9AB///+ABAE/8AGAHAF/7AD/7/5AF/8/5AG/7/7AA/7AC//ACAGAAADAF
  'rival distance >= 224': ABACACAAAAAAAAADAAACAA/7ACAAACAFAAAEAAAAAJAAAAAAAA/7AAAFAKAKAAAE
  'rival distance >= 24': /+AK/2AA/9/7AD/8/5/2/8ACAIAC/9/3AGAGAAAE/9AD/9///+ADAH/4AF/9//AA
  'rival distance >= 28': /9AD/vAA/9/+ABAEAA/6AG/+AA/+/8ADAAAF/+/4/7/5AAAE/9ACAE/5AG//ABAD
  'rival distance >= 3': /+///3ACAFACACAB/9AAAGAFADAG/3/7AGAGAF/+AB/6/9/8AEAGAD/7/+AD//AG
  'rival distance >= 32': AEAH/z/8AH/+//AH//AD/4AGAI/9/+AC/9AAABAB/5ACAHAAADAA/+/5ABAG/+/6
  'rival distance >= 4': /9AG/0AD/5AD/8AF/9AAAGAI/+/+//AEAFAG/6AGAFABAHAC/+AD/5/6AEACABAF
  'rival distance >= 40': AAAB/8/8/7/+/7AH/5/7/9AEAEAHAA/+/4/+AC/+AD/9/5///8AEAHABABAC/6//
  'rival distance >= 48': /9AC/9ABAGAA/4AD/7/8/9///9AC/3//ADAAAFAE/9AG/+AEAC/5AE///9AG/7/5
  'rival distance >= 5': /9AF/5/9/6/6ACAI/7/6AG/+/+ACAC/5/+/7AG/7AD/9AAAFAEAC/7/7/8AAAG/8
  'rival distance >= 56': AHAI/9AE///7AAAD/4AD/+/9AKAA/8ABAEACAAADAE/7/6/4/8AGABAAAB/6AG/+
  'rival distance >= 6': AFAC/v/7AAAC/+AAAA/1AG/8AJAGAEAGAG/9/6ADAEAE/6/6/5AD///3/6/7AC/8
  'rival distance >= 64': ABAC/2/8AG/8AE/8AF/4AF//AGAE/5/3/8/6///7///5/9AFAE//AG/2AB/4/6AB
  'rival distance >= 7': AGAB/2AE/5/7/8AHAE/8ADAEAA/5/8AB/6AG////AG/7AF/3AD/8/8/+AH/8/7/+
  'rival distance >= 8': AJAE/3/8AF/6ABAIAE//ACAG////AEAEAHAIAH/9/+/6/7/5/6AFAB/4AGAH/9AD
  'rival distance >= 80': ADAC/xAD/+AD/8/+/6/3AF/7/7AI/2ACAB/6AE/5AFAG/6/6///7/9/3AAAE/7/2
  'rival distance >= 9': AKAB/1/6/9/6AD/7AC/6AA/5/9/8AE///9/6/6AC/8AF/7///9AIAH/7AD/9AC/5
  'rival distance >= 96': AFAA/9/8ABAB/9AHAB/6AEAHAIAC/4/9/8///8/+/7AH///9//AAAH/6AAAA/5AG
  'seat +1''s board: angler': /p/s/t/yAHAMAB/1/6/r///5/tAK/2AB/+ACAAAC/5/1/z//ADAJ/4/k/0ARAK/0
  'seat +1''s board: attack >= 1': /5/yAG/8/8AK/8/2AFASABAIAA/2/yADAA/0/7AN/6AD/6AU/+ANAKAA/8ADADAL
  'seat +1''s board: attack >= 2': /7/4//AG/9AL///s/7/9AEAU/5/6/pAI/5/vAFAM/5AD//AE//AUABAG/7/x/9/7
  'seat +1''s board: attack >= 3': AbAQAMAD/4AG/+AKACAJAF/4AW/5AGAOAEAO/8/zAWAB/4/7/5/wAGAaAYAL/5AN
  'seat +1''s board: attack >= 4': AjAqAZADAA/6/4AyADAiAI/fAe/0AtAUACAjAK/3ArAD/9/s/1/oAFAmAnAq/7Ak
  'seat +1''s board: attack >= 5': /2/5ABALAH/4//AA/0/8ACAB///+AJAFAHAUAL/0AL/8ACABAG/9AK/8//ASAK/0
  'seat +1''s board: attack >= 6': AAABAAAAAAAAAA//AAAAAAAHAAAA///8AA/6AAAA/5AAAAAAAAAHAA/+/5/2AA/8
  'seat +1''s board: captain': AAAGAAAAAAAAAAAEAAACAA/xAFAAAFAIAAAMAAAAAOAAAA//AA/xAA//AQATAAAI
  'seat +1''s board: carried >= 1': AC/x/+AC/5AH/7/3/zAE/0AM/xAL/sAAAG/lAE/4/0AD/9/9/6AS/5AF/5/1/6/z
  'seat +1''s board: clam': /Z/O/OAOAFALAO/OAF/I/3BO/C/4/R/UAM/B/zAP/C/3/+AeABA6/6/O/F++/7/B
  'seat +1''s board: cost >= 1': /4/6AC/9AAALAA/8//AK/9AJAG/+/9ANAFABAEADAF/8/7AMAFAHABAFAGACAC/8
  'seat +1''s board: cost >= 2': /7/8/0/8//ACAD/2ABAG/9AH/+AB/v/6ACAEAAAQACAC/+ACACAIABAGAHAAAB/8
  'seat +1''s board: cost >= 3': AMAMAD/8AGAAAFAK/5ABAD/0ASACAAAU/+ATAFACAQ/6AH/6/5/0ABAMAOAJAAAU
  'seat +1''s board: cost >= 4': /5AJ/2/5/3/8/3/4/3/8AFANAE/1/1/8/4/1/4AH/w/7ABAE/9AHAH/z/5ADAF/u
  'seat +1''s board: cost >= 5': /u/l/k/5/4/4/7/SAK/a/8Al/d/u/V/g/6/e/8AQ/jAEABAcAGAu/5/d/W/W/8/g
  'seat +1''s board: cost >= 6': /4/s/9AB//ALAG/6AO/y/zAfADAK/3/2AH/p/4AN/sAJ/2/+/9ANAA/z/p/h/y/s
  'seat +1''s board: darting >= 1': AC/8/+AAAAAAAA/xAAAAAAAI/9AA/1/3AA/3AAAA/5AAAAABAAAIAA/2/7ABAAAA
  'seat +1''s board: diver': //AC//AAAAAAAA/+AAAAAAAGAAAA///7AA/+AAAA/5AAAAABAAAGAA/2//AAAA/9
  'seat +1''s board: eel': AMAYAMAKAM/2AFAXAGAEAC/hAIAGAOAe/4Al/9AMAV/4/6/9AO/ZAIAYAcAvAFAc
  'seat +1''s board: fiddler': /8AA/2/1ADAH//AJ/+/9/1/1/1AH/4AK/5/3/5ACAHABAH/9AH///1/7ARAYAJ/x
  'seat +1''s board: fishbones': /y//AE/yAC/0//AKAK///4AJAL/9///+/z/9/2/+/6AKAD/8AE/y/7ANAJAPAOAF
  'seat +1''s board: gull': AFAVAT/2ADAH/6AT/0AUAA/UAR/0ATAM/9AT/2/8Av/4ACAR/z/bAEAPAWAWAOAC
  'seat +1''s board: health >= 1': /5AC/+/+AAALAAAGACAY/7/6AGAAAHAIAAAHAAABAHAFACAH/8//AHAQAUAIABAM
  'seat +1''s board: health >= 2': AGAFAB/9/////8AHAFAH/8//AU/+AFAXABAE/6ACAL/9ACAE/+AFACAQAKAHADAF
  'seat +1''s board: health >= 3': AEAFAIAC/7/8AF/9ACAG/8AJAK/2AD/8/6///6AG/5AD/5/7/7AGAKAUAO/+//AD
  'seat +1''s board: health >= 4': /+/9AEAD/+/+AG/3///2AFAJ/+/5/v///5AD/6AK/+ADAAAC/9ARAHAF/v/7/4/5
  'seat +1''s board: health >= 5': AFAYAAAH/+AFAAAQ/8AV/+/2AbAAAMAPADAOAF/7AP///6/1AG/w//APAJAN/+AG
  'seat +1''s board: health >= 6': AOAW/3ALAB/0/2AGAFAa/8/tAH/1AcAM/8AV/6ANAG/3AFAG/z/w/8ASACAS/+AZ
  'seat +1''s board: health >= 7': AAABAAAAAAAAAA//AAAAAAAHAAAA///8AA/6AAAA/5AAAAAAAAAHAA/+/5/2AA/8
  'seat +1''s board: hermit': AB/5/y/8/z///z/hAH///zAS/zAH/w/hAE/fAD/4/g/2ACAD/9Ac/7AH/k/n/+/2
  'seat +1''s board: heron': AHAfAT/3AOALANAW//AOAC/dAbAIAdAfAIAaAH/5AsAJACADAB/k//ANAaAb/8AX
  'seat +1''s board: jelly': /2/5/2AC/3AFAE/t/3///1AJ/6/y//AGAJAI/4/y/w/3/0/4AHAL/+/7/8/7AB/3
  'seat +1''s board: king-crab': AFAJAFAAAAAAAAATAAAJAA/uAKAAAOAJAAATAAAAAVAAAAAAAA/uAAANAUAVAAAP
  'seat +1''s board: lobster': ANAeAl/+AA/y/6Ac//AP///TAU/zAZAW/1AUAC/0A0/4/3/4/2/e/+AVAtAo/yAn
  'seat +1''s board: octopus': /7/s/1AAAAAAAA/rAA/xAAAf/zAA/s/nAA/mAAAA/eAAAAACAAAfAA/o/e/dAA/p
  'seat +1''s board: opener': /7AJALAMAB/4AB/w/2/4/9AVAHABAGAKAL/3/2/3/nAH/8AIABAR/0/y/l/w/8AI
  'seat +1''s board: oyster': AD/yAFAAAIABADAVAE/7AK/mAbAGARAIAKAX/0/3AlACADAAAF/m/6AFAPAeAIAK
  'seat +1''s board: pelican': AB/0/6AAAAAAAA/tAA/+AAAl/3AA/w/oAA/kAAAB/aAAAAAAAAAlAA/s/i/mAA/2
  'seat +1''s board: puffin': AA////AAAAAAAA/8AAADAAAO/9AA/9/5AA/7AA/+/1AAAA//AAAOAA/2/2/7AA/2
  'seat +1''s board: sandpiper': ///+AGALAK/4AG/8/8AH/1AU///z/r/5/4/u/8AF/yACAFADAIAGAIAB/9ATAE/+
  'seat +1''s board: seahorse': AC/7/+AAAAAAAA/2AAAAAAAP/3AA/5/2AA/xAA///yAAAA//AAAQAAAC/u/xAA/2
  'seat +1''s board: seal': /1AYAB/7AFAOAGAI/+AIAC/xAR/3AXAZ/0ARAH/7Ag/8AE/2/4/e/3AMAXARACAK
  'seat +1''s board: sentry >= 1': /y/mAD/0AH/z/z/t/7/4/4AM/e/3/i/t/+/lAIAH/rABAJAE/3AkAN/6/v/y///j
  'seat +1''s board: shell >= 1': AMAYAl/8////ABAjAFAMAE/aAg//AxAaADAj/1AGAw/2AC/4/4/fADA9AlAzAAAX
  'seat +1''s board: slippery >= 1': ADAGAT/0AN/+ANAjANALAL/TAS/4AMAmAHAV/4ARAlAGAB/8AI/Z/6AZAaAYAMAQ
  'seat +1''s board: spines >= 1': ////AAAAAAAAAA//AA//AAAEACAA/9AEAAAAAAAA/7AAAAAAAAAFAAAIACADAAAD
  'seat +1''s board: sprat': /1AF/6AGAC/z/9/2//ACALAI/9AF/0ABAJACANAD/vAB/2AI/8AMAA/y/r/3/3/s
  'seat +1''s board: starfish': APALAD/0AJ/7/9ABAI///y/zABAKAB/yAIAK/+/+AJAI/4/x/6AH/0AKAPAOAB/4
  'seat +1''s board: stingray': /1/x/vAL/8/9/+/2AF/t/6AD/4AGAB/6/3/w/zAI/6ALAIABAHAUAF/0AG/2/4/0
  'seat +1''s board: swimmer >= 1': AL/+/5/0/+AGAG/y/9AO/2AA//AA/7AXAFAAAHAI/5/9AAAG/1/7/7AJ/8ASABAL
  'seat +1''s board: swimmer >= 2': AG/+/xAA/6AH/4/0AJ/7AMAM/u/3/x/6AM/+/5AM/0AFAIAR/4AD/+AB/1AE/9AC
  'seat +1''s board: tag claws': /u/z/0/5AI/8AC/xAAABADAQ/s/3/yAI/+/1/3AdACAA/7AZAGACANAJ/2/7/+/2
  'seat +1''s board: tag creature': /4AIACAAAFAL//AF/7AQAC/1AOABADAO/+AH/6ADALAC//AL/8/7AGAQAUAJADAH
  'seat +1''s board: tag flock': AZAVAGAB/+AM/5AW/2Ab/6/tARAFAPAcAJAi/5/6ATAE/9/m/7/v/yARAfAV/1AP
  'seat +1''s board: tag gear': AM/4/6AEAC/1AB/mAJAB/0AJ/z/8/r/q/0/lAN/z/3/9/5/3AMAS/4/5/v/zAD/2
  'seat +1''s board: tag legend': AKAdADAHAOAE/4ATAGAbAL/jAWACAIAVAFAoAFAEAY/8/6AJ/2/j/+AQAqAdAJAW
  'seat +1''s board: tag shoal': AN/9AO/8/+AA/5AGAEAL/+///+AA/6AWAK/1/6/1/y/8AC/4/1AIACAF/+ABAFAB
  'seat +1''s board: tag wreck': ABACAUAJAFANAC/3/2AN/2/u/9/wAHAA/7AI/5AGAS/+/6/zAF/wAB/7AEAZAEAO
  'seat +1''s board: tern': AA/8/8AAAAAAAA/4AA//AAAG/+AA/2/6AA/4AAAA/3AAAAABAAAGAA/7/3/+AAAB
  'seat +1''s board: thimble': AIAAAC/5AE/3AE/7/9ARAA/+AD/4/0AI/+/z/+AHAB/6/yALAKAF/+AE/1AJADAM
  'seat +1''s board: turtle': /+ABAAAAAAAAAAAEAAADAA/0ABAAADAJAAAJAAAAAMAAAAABAA/0AAACALAJAAAG
  'seat +1''s board: urchin': ////AAAAAAAAAA//AA//AAAEACAA/9AEAAAAAAAA/7AAAAAAAAAFAAAIACADAAAD
  'seat +1''s board: venom >= 1': /5/lAD/6AJAKAK/w/0/9ALAV/1AI/6/r/1/z/9/+/o/8/6/9AJAD/8/r/1/uAF/9
  'seat +1''s board: venom >= 2': /t/s/4AEAKAGAE/x/5/q/+AO/uAM/7AAAC/9AL/+/vAC/5/8AGAS/7/4/7///3AD
  'seat +1''s board: wader >= 1': ASAMAJAJALAFACAGAFAK///xASALARAZ//AH/6AGAEAE//AG/2AA/0AMAZAa/7AD
  'seat +1''s board: wader >= 2': AhAKAF//AAAF/9AS/1ARAG/7APAJANAOAFAF/6/vAKAI/4///7//ALAPAbAJ/3AI
  'seat +1''s board: whale': AAABAAAAAAAAAA//AAAAAAAHAAAA///8AA/6AAAA/5AAAAAAAAAHAA/+/5/2AA/8
  'seat +1''s board: winged >= 1': ATAM/0/2///2ALAHAKAXAO/mAF/2ASAGAEAcAHAFAW/2/7AH/9/tANAUAcAXANAV
  'seat +1''s cards: angler': AGACAHAF/6/+//APAI/z/9/5AAABASAG/4AJ/8AA///3AJAGAI/7AIANAOAMAHAH
  'seat +1''s cards: attack >= 1': /+///7AAAA/////////8AAAD///4ABAG///+///+/+AA//AE/8ACAD/8/+/+///5
  'seat +1''s cards: attack >= 2': AB//AAAA/+///+AA////AAAAAE/7/+AGAAAB///+ACAA//AGAA//AC/8AC/+AA/9
  'seat +1''s cards: attack >= 3': //AC/7AB/////+AA///+AAAD/+/7AAACAA/+//AC/9ABAAAE/3ACAAABAC/+///5
  'seat +1''s cards: attack >= 4': /9/7ACAD/+AB/9/yAB/7//AP/8AG/9///+/8AC/5/1AC/9/6ABAOAA/7/2AFAC//
  'seat +1''s cards: attack >= 5': AFAQ/z/6ABAA/6/7/4AC/4AD/1AHAB/5AHAAAA/9ANAG/7/zAJ/2AHABATAAAC/6
  'seat +1''s cards: attack >= 6': /u/w/zAC/8AKAGAB/+AD/9/4AJAJAC/yAKAF/1/7AF/3AHAK/2/7AJ/wAIAGALAG
  'seat +1''s cards: bell': AL//AR/9/8AJAAALAI/5/2/7AO/9AIAIAIAI/8/wALAEAJ/6AB/4AHAHAMAI/+AC
  'seat +1''s cards: bilge': ALAMAT/4AIAKAD/+/4AB/+AG/2/0/8AL/2ABAI/4/8AC/2/3/4/+/9ANACAOALAL
  'seat +1''s cards: bottle': /2/+/0AI/0/7AJ/9/4/7AEAKAHAFAG/5AJ/2/9/6AHAFAD///0AAAIAFAKAL/3AH
  'seat +1''s cards: breaker': AB///t/4AM/7AC/5AK/9AGAE/2/2/6AE/7/0AHALAM/z//AK/1ACAA/2/+ADAA/+
  'seat +1''s cards: captain': AK/+AQAAAH/2/2AG/+AI/+AD/2/5AO///8///5AB/+/+/7AG/3ADAA/9AAAM/8//
  'seat +1''s cards: carried >= 1': /5/5AZAG/+/6/4AIABAD/5/yAOAC/9AK/8AH/8ABAL/6/9ABAA/xAAATALAT/4AH
  'seat +1''s cards: castle': /9//ACAI/9AEACAGAK/7AH/2/+AI/8/2/0AA/1/6/8/9//AGAN/8AK/4AA/6/6AJ
  'seat +1''s cards: clam': /3/0AN/7/6/8//AIAE/0AA/9AH//ACAD/+AE/3/8AAAIADAGAH/xALALABAO/+AB
  'seat +1''s cards: cost >= 1': AAAE/6AAAA///+AA///+//ACAC/9AAAA//AB////AA//AAAI/9ABAC/9AB/9///7
  'seat +1''s cards: cost >= 2': AF/9/+AAAA////ABAA/7AAAAAD/7/+AA//AB////AB//AAAFAA//ABAEAA/4AA/6
  'seat +1''s cards: cost >= 3': /2AC/6AA/+//AA/8AA/3AAAHAHAEAA/6///6AAAC/3//AAAI/8AFAG/6/5/////8
  'seat +1''s cards: cost >= 4': AD/7AA///+/+/+AB//AA/+AEADABAA/8AAAAABAFAC////AA/7ABAD/6AB/8///5
  'seat +1''s cards: cost >= 5': /3/7AI/+/+///+/8AC/4/9AF///9AA/9/9AIACAMABAA/+AE//AEAJAE/5AG/9AE
  'seat +1''s cards: cost >= 6': ////AY/+AA/8/+AB/8ARAE/6/6AF/4AAAEAM/7ASAIAFACAO/7ABANAHAAAP/9AK
  'seat +1''s cards: creel': AKASAK/4/5AF/8AEAF/7AB/1AKADAOAI/4ANAHAAAMAA/9/0/8////AIAGAR/+AP
  'seat +1''s cards: darting >= 1': /wAGAFAD/7/4/8AI/+ADAEACAFAAABABAG/9AA/6/6AE//AI/3AE/+AG/6/yAA/0
  'seat +1''s cards: diver': ANANAPACAHAHAFAJAAAJ/3AC/7/9ACAJ//AMAGAIAHALAJ/x/2/x/9ADANAC/0/+
  'seat +1''s cards: eddy': /v/v/sAJ/8AGAF/6AH/5AA/4/2/7ABAG/6AEAFAH/4/5//AF/5ACAM/0///6/0AL
  'seat +1''s cards: eel': /w//AD/4AH/2AAAK/9AH/6/6/t/5AEADAGANADAR/6/5AFAH/4AAAGAQ/7AE/9/7
  'seat +1''s cards: egg': AAAA/0AI/3/3AFAE/+/sAKAS/9/7/5/8/2/u/2AAAD/6AC/8/4AC/5/6/z/3/2/h
  'seat +1''s cards: fiddler': AA/zAFAGADAFAF/8AI/5ADADAIAH/8/7/5/5AGAH/7AIAAAG/9/4/+AKAHAMAHAI
  'seat +1''s cards: fishbones': /+/1AD/+AIABAC/8/9/4ACAG///3/6/1/5/3/8/4AB/+AE/0ABAM/6/8ABAN/+/+
  'seat +1''s cards: gull': /8AE/0AIAH/+ADAR/6/1/7//ANAOAKAQ/9AC/5/zADAE/6/0///3/0AKAHAE/+/1
  'seat +1''s cards: health >= 1': /9AC/4/////+///+///8//AE/7/5/+AF///+AA/+//////AF/+ADAG/7///6///6
  'seat +1''s cards: health >= 2': /+AB/5AAAA/9AA/////5AAAHAC/0ACAA///+AAAB/9////AM/7AIAFAA///7///6
  'seat +1''s cards: health >= 3': AA/+/7AAAA/+AAACAA/8AAAFAB/5AAAAAA/7AAAE/9////AIAAAHAD///6/+AA/6
  'seat +1''s cards: health >= 4': /+/yAJAA///+///5///w//AO/+/8/8/1AA/5AAAH/8AA//AF/+ANAK/8/0/9AAAB
  'seat +1''s cards: health >= 5': /6/3ALAB//AAAA/3/+/5//AR/9/9/1/6/+/1AAAG/3//ABAD/+ASAJ/8/1/7ABAG
  'seat +1''s cards: health >= 6': AC/u/5//ABAF/5/x/+/u/8AX/6AD/3/+AH/1/6/8/2/8ADAA//AUAE/x/x/4AA/3
  'seat +1''s cards: health >= 7': AF/4/6/6/7/6/6/6/4AIALAN/5/0/4/1/6/2AIAJAHAC/5AE/9/1/7/6AAAD/+/6
  'seat +1''s cards: hermit': /1/4AR/5ADAD/4/6///5/7ABAOAG/+AAAEAMAFAIAL/6ACAI/7ABACAQAIAQAGAB
  'seat +1''s cards: heron': AD/8/qAA/7AKAJ/8/9ALAE/7ADAFAAAKAEAM/9/9AL/4AK/1AA/+/9AGAGAE/5/4
  'seat +1''s cards: ink': /7ALAZ/3/6/8ACAH/8AI/5/4/m/+///7AAAAAGANAJ/+AJ/7AA/4AM///9AKAFAE
  'seat +1''s cards: jelly': AGAIAFADAB/8/9/+/+/+/6/5/5AE//AEACABABAA/7/5AG/2AC/9ACAGAMARAFAN
  'seat +1''s cards: king-crab': AJ/tAOAIADAF/2/4/5/7ACAHAJ/1AC/w/6ABALAL/1/1AJ/7ACAQ/6AH/wADAE/w
  'seat +1''s cards: limpet': AC/z///8/6AH/4/3/+/4/7APAKAJ/xAA/+/vABABAE/+AFAH//AD/7/z/tAB/7/v
  'seat +1''s cards: lobster': AA/zAT/7///7/8/9ACAA/6/wAHAFAIABAFAN/4ABANAG/8AN/4/5ACARAAAS//AL
  'seat +1''s cards: mine': AUALACAJAI/+/5AN/5/4/4/x/8/4AGAGAEAN/2/uAKAHAH/3///0AHANAGASAEAG
  'seat +1''s cards: moon': /4AIAZAEADAAAEAHABAH/+/1/s/zAA/8AFAG/1APAPACAF/6/2AFAAAHAFAM/6//
  'seat +1''s cards: moult': AJ/wALAH/9/5AH/4/4ANAL//AIAL/5ACAA/y/8AM/9ADALAI/4AHAA/8/0/5AD/w
  'seat +1''s cards: net': AMAMAYAF/4/9/3AFAEAAAG/8AIAGAGACAAAIAHAAAC/3ACAFAD/+/4/9AVAKALAJ
  'seat +1''s cards: octopus': /+AMALAGAF/2/8AEAHAI/3///2/1ACAIADAN/2AG///8AG/7/2/0AFAP/6AKAEAD
  'seat +1''s cards: opener': /z/0AZ/3/5/9/5AH/+AH/4/2AK//AO/8AIADAD/3AB/6/4//AK/2AFAN/4AI/9AF
  'seat +1''s cards: osprey': AI/8AM/5AHAG/3AF///9//ADAO/9//AD/1AP/7/yAO/3AM/t/3/5//AQAPAJ/9AD
  'seat +1''s cards: otter': /8ARAF/4/7/8ALAR/8/8AI/wAYAGASAD/0AbAK/7AIAE/1AE/2/4AC/9AFAC/4//
  'seat +1''s cards: oyster': AE/xAP/9AHAI/+/+AE/4/4/2AJ/+AKAJ/+ADADAF///8AAAE/8/wADAPADAU///8
  'seat +1''s cards: pebble': /7AT/2/6AI/9//AN/+AGAHAIANAFAJAPALAJAF/y/9/7/2/wAI/+/5AY////AB/4
  'seat +1''s cards: pelican': AJAA/vAI/4/3/8AI///7AI/8AHAAANAE/7AC/3/4/8/4AD/9AFAC/5ABAN/6AC/1
  'seat +1''s cards: pinch': /y/8AU/2AH/4/7AFAGADAG/8/5AJ/7ACACAK/9ADAC/5ACAR/+/z/+ARAAATAAAA
  'seat +1''s cards: plunge': AD/5/tAEAB/5AAAIAFAH/+AI/6/9AB/+ACAK/2/v/8/9AI/0ACAAAB/6AA/z/2/6
  'seat +1''s cards: puffin': AC/0/sAFAG/8ADAQ/9/+ADAI//AEAJAC/2/6/2/sAFAJAI/6/6//ADAAAB/8AA/t
  'seat +1''s cards: sandpiper': /z/x/2AA//AC/8AI/+/u/6AH/xAQ/8AFAGAIAG/sAIAI///0/9AI/6AFAB/9/6/t
  'seat +1''s cards: scatter': /9//AGAC/1/+/+AHADAL/6/zAI/8AAAG/4AS///w/9ALAK/y/8/y/5AHATAI/1/4
  'seat +1''s cards: seahorse': /zAF/7/7AK/7AFAFAGAA/0/+///z/8/3AKALAD/8AI/1/+AN/9ADAJ/zAKAMACAO
  'seat +1''s cards: seal': /zADAOACACAH/2ALADAE/4AC/t/6AHARAAAK/7ALAR/5/6AO/5/5AAACAMAP/3AO
  'seat +1''s cards: sentry >= 1': AB/2AM/8AD//AC/0AA/2//AO/z///5/s/8/yACAC/9AFACAFAAANAK/1/5ACABAE
  'seat +1''s cards: shark': /zAJAWAJAG/9AF/3/5AB/2AC/rAG/5AA/7AAAF//AOAAAFAH/2/6AJAQAGAAAJ/9
  'seat +1''s cards: shell >= 1': AD/2AK/7AB/8AB/9/+/7ADAAAL/5AI/7/+/7/9AJAAAA/+AK/+ACAK/+/7/+/9AG
  'seat +1''s cards: shrimp': AQ/7AD/9AHAAAK/5ABAN/1AC/5AD/+/w///+AKAKADABAAANAJAC/2/0/tALAB/7
  'seat +1''s cards: slippery >= 1': /y/8AGAG/7AF/9////AE//AA/w/6AEAE/8AB/3ALAJ/3/7AHACABAHAMAFAD/5AJ
  'seat +1''s cards: spines >= 1': AEAEAT/4///9AA/9/5/8AI/2AO//ABAC/4AHAF/2ASABAD/4/+/9/3AWAOALACAJ
  'seat +1''s cards: sprat': /5ABAC/3/+AFAJAA/3AJAG/0/w/2/8AI/+AMAGASAIAD/3//AD/9AMARADAN/8AG
  'seat +1''s cards: squall': /8AK/+AKAD/5ABAH/5ANAB/3ALAEAAAVACAP/1/2APAJAA/3AC/7AFAKAFAA/8AC
  'seat +1''s cards: starfish': /5/q/w/6AL/3AA/2AH/3/8/3/1AC/3/yAL/vAD/+/9/+AIAM/3AI/0/+/1AK/8AA
  'seat +1''s cards: stingray': AOAMAF/+ABAHAEABAGAAAH/vAF/4AKAC/6AF/9AAAI/9AD/5AJ/2AEAIANAL/6AN
  'seat +1''s cards: swimmer >= 1': /4AMAS/7AB/7ADAAADAH/7///xAAADAFACAC/8APAE/8ABAHAC/9AMAFAFAGABAM
  'seat +1''s cards: swimmer >= 2': /3ATAJAH/7//AAAN/8AS/5/7/2/8AQAK//AMAAAQALACADAE/9/1APAGALAOABAB
  'seat +1''s cards: tag claws': AJ/3AUACAA/9ABAEAAAGAA/5AMABANAGAAAI/+//AJAB//AG/4/4/6AJAGAJAAAT
  'seat +1''s cards: tag creature': /8AA/4/////////+AA/7AAAD/6/5//AEAA/+///9AA////AF/9ADAF/6///5AA/5
  'seat +1''s cards: tag flock': /x/6/rAAAA/8/////+/xABAE/x/8ABAL///+//AF/9/+//AK/1AFABAN/5/3///t
  'seat +1''s cards: tag gear': /9/3AP/3ABAGAG/5/5AAAJ/+AH/5AI/9AC/+//AMAK/6/8AD/9/t/+ANAAASAGAK
  'seat +1''s cards: tag legend': /8AA/w/5/5/+AHADAH/9AE/+AH/+/8/+AHAFADAA/4///8/3ABAE/5AC/6/9AB/5
  'seat +1''s cards: tag shoal': ABAOAMACAA/+/9ANAAAS///5AG//ANAO//AI/9AFAL/9/9AI///3//ALAGAQ//AO
  'seat +1''s cards: tag trap': ATARAB///+AG//AI/9/9AF/6AOAEAQACAAAHAE/tAA/9AB/tAHAE/+AIACAH/9AN
  'seat +1''s cards: tag trick': /5AFAD/+/9/8/9AI/9/9AAAC///+//AD/+/9ABABABABAAAF/7AFAC/7/9/+ACAK
  'seat +1''s cards: tag wreck': ANACAGABAAAFAB/+///8AA/+AAAOAEAEABAEAB/m/7/9AB/lAJAA/5AOADAH/9AJ
  'seat +1''s cards: tern': /5/+/0AF/5AA/5AAAI/+/9AA/2AOACAO/7/+/9/v//AE/7/4AI/7/vACAE/0AA/w
  'seat +1''s cards: thimble': AI/6AIAAAM/3/z/pAC/6ADAPACAFAC/5/0/8/9/9/4AGADAHAEAN/1AB/wABAKAD
  'seat +1''s cards: turtle': /+AAAW/+/5/2/3///+ACAE///q/6/6/5ABAF/5AHAAAFAAAE/2AE/8AG/0/8AEAK
  'seat +1''s cards: urchin': AMACAU/5/3/6ADALACAE/9/6ABADAL/9/8ACAF/yAIACAC/wAK/7/+ATAQAE/8AC
  'seat +1''s cards: venom >= 1': AJAMAB/7AAAH/8AD/8/y//ADAJAGANAAAFAIAD/3/9AF/7/vAGAB/+AI//AGADAJ
  'seat +1''s cards: venom >= 2': ANAJADAGAAAJAFADAC/3/8ABABALAJAA/8AE///3/5AAAB/zAAABADANAIAHAFAM
  'seat +1''s cards: wader >= 1': /6/v/4/9/+AGAB/7AC/1ACAN/4AJ/s/+/+///+/+/5AE/8ANABAK/5ALAJAKAAAE
  'seat +1''s cards: wader >= 2': /y/9/yAA/8ACAB/////z/7ABABAF/9ABABAEAGACAH/7AA/9AA/5/wADAGAC/6/1
  'seat +1''s cards: whale': /+AC/w/+AG/3AH/xAE/4///3/yABABAE/8/9/+/4AB/+/9AFAC/9/2/3/5ACAF/9
  'seat +1''s cards: winged >= 1': /3/4/2/8AB/9/9/8AA/7/9ADAD/6ACAO/6/7AA///5AAACAC/+AE/7AE/9/9AA/9
  'seat +1''s discard: angler': AMAI/z/1/5AC/4AM/5/7AJ/nAKAGAOARANAPAGALASAB/+AE/4/mAOAIAVATAEAW
  'seat +1''s discard: attack >= 1': /+AN/8/9ABAEAAAH/9AKAA//AJAG/+AEAAAAAAAEAH/9/+AJAAAD/9ACALAOAAAW
  'seat +1''s discard: attack >= 2': /9ADAAAB/8ABACAA/9AH//AF///9/5AV/+/3ACAGAF/+ABAM/7AG//AP//ANAEAK
  'seat +1''s discard: attack >= 3': /6AG/7ACACAG/6/4ADAM/8AH/3/9/1AJ/9/u/9/8///8/6AT/7AL/+APAIAIAEAQ
  'seat +1''s discard: attack >= 4': AIADAF/1/8AL/6AQAAAL/3/9ALADAIAN/7ADAB/4AU/1AE/8AHAG/8AGAGAG/+AD
  'seat +1''s discard: attack >= 5': /7/4/xAJAA/yAGAAALAC/1AF/z/z/0ACAH/3AJAF/zAG/5/9AMAMAJ/y/2/+/1AH
  'seat +1''s discard: attack >= 6': //AB//AAAAAAAA/+AA//AAAA/5AA/8AGAAADAAABAAAAAAACAAABAAAD//ABAAAF
  'seat +1''s discard: bell': /5/r/3/5AA/0/+/u/5AFAJAP/wAAAF/lAK/7AF/4/0AIAN/+AB/7/1/zAHAQ/8AG
  'seat +1''s discard: bilge': ///6/1/5AMABAD/xAF/4AKALAHAD/1AE/zACADAG/5/6/y/0ALAOABAA/t/s/5AB
  'seat +1''s discard: bottle': AIAA//AAAIAEAGAA/5AAACAF/r/zAAAF/7ABANAE/8/3AJAC//AF/6AC/7AO/6/+
  'seat +1''s discard: breaker': /+/y/5AAAAAAAA/tAA/5AAAa/3AA/v/vAA/pAAAA/mAAAAAAAAAaAA/o/i/hAA/s
  'seat +1''s discard: captain': /7/5/4AAAAAAAA/+AA/4AAAC/0AA/9/9AA/9AAAAACAAAAACAAACAA/2/8/6AA/8
  'seat +1''s discard: castle': AN/uAS/2AF/7AH/8/5/4/1AR/6AA/0AJ/zAIAMAA/2AC/y/w/7/3//AA///9AOAG
  'seat +1''s discard: clam': /4AP/wAL/zAM/9/qAE/3AMAW/2///1/2AK/n/+AI/o/zAJAAABAi/0AC/2/5AJ/7
  'seat +1''s discard: cost >= 1': /0ACAD///9ACAA/5ABABABAHABAA/3AQ/+/0ABAI/8AB/9AK//AIAC/6/+/7/+AC
  'seat +1''s discard: cost >= 2': /zACAHAA/9AC///8ABAF/+AG/3/6//AI//AB///+/3/9//AMADAH/7AEAEACACAB
  'seat +1''s discard: cost >= 3': /0AA/+/7AEAA/+ADADAL/9AE/2AA/yAMAE/+/9AHAD///9AR/5ALAAAM/+AF/+AO
  'seat +1''s discard: cost >= 4': /9/4/3AHABAEAF/s/4/+AAAU/7AE/p/8/8/sAC/9/0/+AHAV/4AUAI/7/5/yAD/+
  'seat +1''s discard: cost >= 5': /t/h/tAE/5/2///Y/8/yADAb/qAG/n/4AB/o/9AV/f/5AFAT/3AaAA/z/a/v///i
  'seat +1''s discard: cost >= 6': AGANASACAD/4/6/7/6/3ABADAO/yAG//AHAE/8AO/9AGALAGACAG/zAMALAAALAI
  'seat +1''s discard: creel': AUAiAZAB/4AK/3AT//AX/y/dAZADAnAK//Ad/9ADAT/9AJ/9///y/4AVAbAcAIAe
  'seat +1''s discard: darting >= 1': AB/1/0ALAIABAIAFANAHACAEAQAB/y/4AJ/y/0/y/9//AF/5//AQAD/1/wANACAM
  'seat +1''s discard: diver': AE/0/5AJ/7AMAIAIAC/9/5AJAH/z/z/9/9AG/9/8ALAM/3AO/3AKAL///4AGAFAB
  'seat +1''s discard: eddy': AMAZALAFAAAKAHAO/zASAE/p/+/2ADAL/9AK/2AQAeANALAN/8/n/4AVAMApAAAT
  'seat +1''s discard: eel': /vAKATANAI/z/zAI/6//AI/9/7AEAR/6AI/9AGAK/8/7AA/8AE/8/7AQAQ/4AIAA
  'seat +1''s discard: egg': /6/vAHAI/z/1AC/xAF/+/0AP/2AN/sAA/4/7ANAK/w/0/3AK/3AVALAA/o/gAA/9
  'seat +1''s discard: fiddler': AF/5ADAA/2AF/0AG/2/9/0AA/zAF/7/+/5/yAKASAI/1AIAH/5/3/3/+AE/3AGAD
  'seat +1''s discard: fishbones': AGAOAE/9AL/8AEAaABAC/0/lAO/1AIAEALAH/9ABAjAMAL/1AK/l/9AUAQAX/5AM
  'seat +1''s discard: gull': //ASAGAL/7AH/+AEABAJ/zAAAVAMAFAYACAP/7/zAKAL/6/zAL/6/xAUAAAbACAC
  'seat +1''s discard: health >= 1': AEAFACAD/+AB//AE/9////AGAK/7/8AAAD///9AGAA/+ADATAAAGAEABAGAI//AL
  'seat +1''s discard: health >= 2': AEAA////AAACAD//ADAF/8AEAP/8/9AD/8/1ACAEAG/+//AI/+AHABADAKAB/8AF
  'seat +1''s discard: health >= 3': ABAKAI/+///8/7AF/9AJ/+AK/+/9/4AN//AAADABAMAAACAI//AD/5AJAHAN//AM
  'seat +1''s discard: health >= 4': /6///+AAAC/9/5/7AEAC/+AK/x/+/uAGAC/4/7AF/4////AY/+AIAGAI/5/1///9
  'seat +1''s discard: health >= 5': /1AP/8/6/8AF//AA/5AB/8/+AB/+//Aa/6/8/+AA/4AH/5AR/4AKADAHAC/+/7/9
  'seat +1''s discard: health >= 6': /7/1/+ABAI/2ADADAL/0/3AE/r/6/1AI/3/1AM/+AI/9/3AIAEAE/1ADAF/wAEAE
  'seat +1''s discard: health >= 7': //AB//AAAAAAAA/+AA//AAAA/5AA/8AGAAADAAABAAAAAAACAAABAAAD//ABAAAF
  'seat +1''s discard: hermit': /+AWAAANAJAJAK/9AKAWAG/6AF/2ADAM/+ADAAABANACAG/1AG/3AAATADAF/6//
  'seat +1''s discard: heron': AQATAI/5AI/0AMAW/5AN/8//AR/9AAAMAKAA/7/8/xADAMAI/7ACAJACAD/3ALAK
  'seat +1''s discard: ink': ADAE/3/+/+/7/2/3/9AGAGAGAC//AKAJAC/1AE/2/0AG/1///z/4AHAK/1/9AFAJ
  'seat +1''s discard: jelly': AHAI/9AAAF/9ADAG/0AKAGAG/5AEAFALAJ/8AG/6/8/8/3/6AE/4AL/qAH/5AJAE
  'seat +1''s discard: king-crab': //AC/8AAAAAAAA/8AA/+AA/8ABAA/8ACAA/9AAAAAEAAAAAAAA/8AAACAEABAAAC
  'seat +1''s discard: limpet': AA/7AC/9AA/+/2ABAD/5/7/8AAAB/8AAAL/9AO/9/2/6AF/5ABAO/y/4AF/4AJAI
  'seat +1''s discard: lobster': AKACABAAAAAAAAADAAAEAA/zAI/+AHALAAAHAA/5AOAAAA/1AA/0AAAIAJAMAAAK
  'seat +1''s discard: mine': /y/g/4/0ADAF/y/yAC/q/9Ai/wAK/l/mAI/vAN/9/sACAL/4AKAj/9/f/s/tAA/g
  'seat +1''s discard: moon': ADAMAIAAAAAAAAAJAAACAA//AHAAAGAMAAAFAAAAAFAAAA/+AA//AA/7AFAAAAAI
  'seat +1''s discard: moult': AEAGAFAAAAAAAAAIAAAFAA/vAHAAAHAOAAAKAAAAATAAAA/9AA/vAAAMASARAAAN
  'seat +1''s discard: net': /+/pAEAI/7AIAF/kAO/rADAV/p/5/v/4AB/iAG/+/dAE/+AO/3AQAA/7/j/w/4/g
  'seat +1''s discard: octopus': /w/5AQ/0AM/zAB/1AL/0/3/9ABANAE/2AI/y/zAB/7/2/9AMAG/+AL/3/yAH/7/3
  'seat +1''s discard: otter': /9AKABAC/6AH/3/4AAALAI/8AHAA/7/6AFAEANAGAQAGAOACAD/tAKAPAD/+/yAM
  'seat +1''s discard: oyster': /9/z/2/6/3ALAI/4/6Aa/3AQ/1/8/rADAM///zAJALAC/9/9AFAV/3AD/5//AC/9
  'seat +1''s discard: pebble': /7AIAMAMAN/3AL/wAAAFABAfAGAA/rAB/1/+/zAIAB/6/8AEAAAcAM/+/r/wAH/+
  'seat +1''s discard: pelican': /4/1/1/7AL/5/0/p/8/8ALAcAD/2/8AD/z/z/2/x/z/9/7AH/+AoAD/2/z/0/4/6
  'seat +1''s discard: pinch': /3/p/1/5AB/9AN/m/1//AIAc/5AI/v/9/z/q//AI/8ADAKAHACAVAL/n/0/3/0/q
  'seat +1''s discard: plunge': /4AK///zAGAD/4/w/3/8ANAEAO/9/+/1/9AG/3ACACAKAI/7/7AE/4AB/1/1/1AP
  'seat +1''s discard: puffin': AC/5/x/4AE/3/7ACAEAEANALALAE/8AKAFAO/+/6/yANAF/1/5ARAJAO/+/8AGAJ
  'seat +1''s discard: sandpiper': AOAA/r/3AKAFACACAC/y/4AXAKAO/wABAHACABAB/+AAAF/6/6AE/6ADAGABAIAB
  'seat +1''s discard: scatter': AS/5AH/yAI/6AEAMAN/4/2ANASABAG/8ACAD///y///6/7/vAFAS/3/2/x/sAF/7
  'seat +1''s discard: seahorse': /2/6APAG/0/3AHAO/+AN/y/yAFAH/8AKAIAR/8/3AN/1AKAL/2ADAN/9/5AIACAJ
  'seat +1''s discard: seal': /5/3AA/+/+/y/yAC/zAF/2/y/9/2/8/9/3AMAEAKAQAFAM/4AN/8//AJ/+/9/6/8
  'seat +1''s discard: sentry >= 1': /u/vANAJABAHAC/o/7/h/5AB/qAOAH/wAA/6AGAF/vAK/////5AG/7/r/x/+AD/6
  'seat +1''s discard: shark': AAAB/+AAAAAAAAABAA//AAAAACAAAAABAAAAAAAA//AAAA//AA/+AA/////8AAAA
  'seat +1''s discard: shell >= 1': AKAg/7AN/2AAAM/8/6/+/6/+AP/3/wAL/+AEAM/yAGACAM/7AEADAJAI/8/8AF/+
  'seat +1''s discard: shrimp': AC/+AGAAAAAAAA//AAAFAA/9/7AAAAAAAAABAAAA/9AAAA/+AA//AA/8/7AAAA/+
  'seat +1''s discard: slippery >= 1': AFAEAJ/3/5AM/8AAAI///3/3/+/zAC/yAGACAMATAAAIAC/+/0ADAO/7AN/9ABAD
  'seat +1''s discard: spines >= 1': AJ/s/6AC/3ANAM/+ACADALAP/v/3AC/z/5/6///3/9/1ADAJABAO/0/t/5/0/2/t
  'seat +1''s discard: sprat': AH/8/8AIAFACAJ/wAF/xAFAH/7/6AAACAM/+/3ATAAAC/5AC/2ANAH///+AF/6AF
  'seat +1''s discard: squall': AFAA///y/z/+ADAFAFAR/yAK/9AAAFAL/3/1ANAKAS//AFAJ/yAHADAEAHAHAIAE
  'seat +1''s discard: starfish': ADACAHAAAAAAAAAHAAACAA/3ADAA/9ALAA//AAAAAMAAAAAAAA/4AA/8AMAKAAAG
  'seat +1''s discard: stingray': AFAG/zAE/5AH/8/7///x/7/6/4/8AR/+AN/8/0AD/8AE/+ASAG/3AF/uAGALAMAM
  'seat +1''s discard: swimmer >= 1': /2ACAJAB/4AF//ANAHAF/5/9/zAE/+AOAEAGAH/+AOAG/3ANAGACAAAWAMAL/8AK
  'seat +1''s discard: swimmer >= 2': ACAF/9AK///3/+AA/0/3ACAL/7AH/8AIAE/3/3AIAGAJAJ/9AG/9AEAKAEABAD/9
  'seat +1''s discard: tag claws': /zAEAOAGAE/1///7AEAM/+AGAJ/t//AK/4/6ADAIAJAE/+ACAF/6AJAQATAOADAF
  'seat +1''s discard: tag creature': AEABAA/+/9/+/9ACACADAAAHAJ/6/+///+/+/9AKACABABASABAH/+AFAHAG//AL
  'seat +1''s discard: tag flock': /q/4/p/+/9/+/7AA/8/+AEAI///0/y/u/7/0AGAN//AB//AR/9AKALAC/4/8ACAA
  'seat +1''s discard: tag legend': /8/0/8/5/6/3AB/zAAADAFAW/+AB/4/9/3/zAE/6/uAN/yALAO/+/0AC/n/8AB/z
  'seat +1''s discard: tag shoal': /8/7ALABACAE/4APAH//AE//AF//ACAAAGAPAEAJARACABADAA/5AMAPALAQ/8AS
  'seat +1''s discard: tag trap': /y/2AU/4AG/4AD/8AH/5/9AD/8/x/5///4/7/4//AA/7AE/uACABAI/4/4AOABAB
  'seat +1''s discard: tag trick': /5/5ABAB///9AF/1/6/1/8AR/o/+/x/vAA/wABAK/4AD/4AS/8AWAF/1/7/s/7/4
  'seat +1''s discard: tag wreck': AA/7AHAHAB/////3/6/9/+AN/2AG/5AG/6/6AF/wABAA/7/pAIAC/0/+ABAE/6/6
  'seat +1''s discard: tern': ASAL/1ALAAAAAE/vAG/7AKAYADAPAA/pAE/5AHAH/r/5ANAPANAeAB/xAA/9/+AH
  'seat +1''s discard: turtle': AGACACAAAAAAAAADAAAAAA/5/+ACAGABAAAIAA//AHAAAA//AA/5AAAAAGAFAAAF
  'seat +1''s discard: urchin': /+ADAD/2/2/5AIAD/z/4/9AW/n/5/z/o/9/v/z/5/t/z//AR/9AU/9/z/sAD/3/1
  'seat +1''s discard: venom >= 1': ABAIAI//AE/6/1AO/3AEAF/2Ab/0AQAI/8AQAI/5AK/7/1//AK//AF/+ASAWAEAN
  'seat +1''s discard: venom >= 2': AMARAHAK//AGAAAB/6AAACABAW/yABAR/1AN/1/+AKAEACADAG/wAA/4ANAE/+AQ
  'seat +1''s discard: wader >= 1': /9/8/3AJ/3AJAD/2/6AE/5AQ/1/8/tAB/7AFAI/8/5AIAHAQAGAK/6AM/7///3/9
  'seat +1''s discard: wader >= 2': AJAG/x/3AFACAGAAAAAH/+/+/6AF/w/9AIAD/2/5/7/8AJAI/5AD/4/7AHAHAKAD
  'seat +1''s discard: whale': //AB//AAAAAAAA/+AA//AAAA/5AA/8AGAAADAAABAAAAAAACAAABAAAD//ABAAAF
  'seat +1''s discard: winged >= 1': ADAG/7/6/5AAAEAG/4AWABAJ/5/3AEAAAAAC/5/8AL/9AIACAI/5/4AQAQATADAB
  'seat +1''s exile: attack >= 1': ANAfAS/9AB/9/5AN//ALAK/vAS/1AVAoAKAM/4/8AUAI/4/+AE/y/+AcABABAAAI
  'seat +1''s exile: attack >= 2': AOAhALAG/2/8AIAP/5AN/0AGAP/7AVAPABAQALANABALAD/6AHAG/2AWAN/2ALAP
  'seat +1''s exile: attack >= 3': /yAOAJ/3/0/3ACAG/3AI/5/mAE/3AXAYAFASAKADAjAB/+AHAH/pAIALAfAL//AC
  'seat +1''s exile: attack >= 4': //AGAD/4ABAC/8AA/9AM/2/uASAHAZAo/9ADAAANABALALAIADADAGAGAXASAJAC
  'seat +1''s exile: attack >= 5': AD/7/9AAAAAAAA//AA/+AA/9/7AA/8AIAAACAA//AHAAAA//AA/8AAACAHADAAAA
  'seat +1''s exile: clam': /5/z/1AAAAAAAA/vAA/zAAAQ/0AA/w/uAA/yAAAA/wAAAAABAAASAA/u/u/qAA/w
  'seat +1''s exile: cost >= 1': ASAUAWAFABACAEAK/2/8/8/oAMADAIAc/+Ad/4/2AOAA/9/7AF/5/7AlAZAPALAC
  'seat +1''s exile: cost >= 2': ACAXAJ/9AJ/6AB//AAAO/0/0AH/0AGAVAJAK/6/1AKABAHAG/5/8ADAYAOAJ/0AO
  'seat +1''s exile: cost >= 3': //AaAJAB/8/8/9ACAB/5/3/3AC//AJAWAEARADASAXAIAAAO/8/x/9AeAPAPAGAF
  'seat +1''s exile: cost >= 4': /+//AGAC/9/3/9/7AHACAK/5/+AAABAZ/0ABAHACAAAA/1AAADAEAJAJ/+/6/1AF
  'seat +1''s exile: cost >= 5': /w/w/9/0/6/zAL/4/+/6ACAR/t/2/x/8AC/v/zABAB/8/8AQ/4/9/8/9/2/s/zAD
  'seat +1''s exile: cost >= 6': AB///+AAAAAAAAACAAAAAA/+//AAABAEAAABAAAAADAAAAAAAA/+AAAFABADAAAB
  'seat +1''s exile: eel': ///7/5AAAAAAAA/9AA/+AA/9/6AA/8AAAAAAAAAAAEAAAAAAAA//AAAAACAJAAAB
  'seat +1''s exile: fiddler': /+////AAAAAAAAAAAA/9AA/+/9AA/+AAAAACAAAAADAAAAAAAA/+AA/+AEAIAAAA
  'seat +1''s exile: health >= 1': AIAZAL/9AD///0AN//ANAE/pACALAWAjAAARAC//AR/2/2/+/3/o/3AVAOAV/8AB
  'seat +1''s exile: health >= 2': AAAKAOAI/2AEACAFAD//AG/mADAKAKAmAHAF/5AJAV/8AK/8AD/pACAVAUAHAFAN
  'seat +1''s exile: health >= 3': ADAZAW/0/8AC/6AU/9AHAK/qAU/5ALAi/+AD//ACAYAK/z/z/8/5/8AVATAL/0AO
  'seat +1''s exile: health >= 4': /6/8AH/1AG/+AK/4/4/7/9/3AKADABAbALAU/0ANAEAG/7///1/wAHATAGAN/z/+
  'seat +1''s exile: health >= 5': AAADACAH/3AM/2/1/8/2ADAB/y///oAK/+/t/3AB/tALAJAV/0AQ/+AL/+/tAK/z
  'seat +1''s exile: health >= 6': AA/4/6AAAAAAAA/5AA/7AAAA/3AA/3AIAAAAAAAA/9AAAA//AAAAAAAA///8AAAB
  'seat +1''s exile: heron': AEAEADAAAAAAAAADAAADAAAAAHAAAAAIAAAEAAAAAAAAAA//AA//AAAF/9/3AAAA
  'seat +1''s exile: lobster': ADAFADAAAAAAAAACAAAAAA/+AEAAAHAHAAADAAAAABAAAA//AA/+AAADABACAAAE
  'seat +1''s exile: pelican': //AAABAAAAAAAAAAAA//AAACAAAAAAABAAABAAAA/+AAAAAAAAACAAAB///9AAAA
  'seat +1''s exile: seal': AAAB/+AAAAAAAAADAAAAAA/9ABAAACAAAAADAAAAAFAAAAAAAA/8AA//ADABAAAD
  'seat +1''s exile: shell >= 1': ADAB/+AAAAAAAA/7AA//AAAE/9AA/+AOAA/5AA/9/8AAAA/8AAAEAAAH/9/9AA/8
  'seat +1''s exile: slippery >= 1': ///7/5AAAAAAAA/9AA/+AA/9/6AA/8AAAAAAAAAAAEAAAAAAAA//AAAAACAJAAAB
  'seat +1''s exile: stingray': ///8//AAAAAAAA/+AAACAAAA/8AA/8AEAAAAAAAAABAAAAAAAAAAAAABAB/+AA/+
  'seat +1''s exile: swimmer >= 1': ABAA/+AAAAAAAAABAAAAAA/6ABAAAAACAAAHAAAAAKAAAAAAAA/4AAACAJAGAAAG
  'seat +1''s exile: tag claws': /4AB/9AAAAAAAA/9AA/9AA/9/4///9ABAAACAA/+ABAAAAAEAA/+AAAAAAAAAA//
  'seat +1''s exile: tag creature': AMAdAU/+AG/7AHAHAKAKAC/2AV/4ANAd/3ANAJ/zALAAAAABAN/7ACARAUAS/8AP
  'seat +1''s exile: tag flock': AEAEAGAAAAAAAA/+AAAHAAANADAA/5ALAA/0AAAA/5AAAA/9AAAMAA/+/5/5AA/+
  'seat +1''s exile: tag legend': AA/2/5AAAAAAAA/5AA/6AAAA/2AA/3AJAAAAAAAA/9AAAA//AAAAAAAA///8AAAB
  'seat +1''s exile: tag shoal': //AHAIAAAAAAAAALAAAFAA/yADABANAOAAAJAAAAAKAAAAAAAA/yAAAIAMAHAAAF
  'seat +1''s exile: tag wreck': /0/5AI/2AOALAB/9/4ADAAAN/zAD/+AF/6AL/1/7/6/0/1AK/4ABAGAI/8AH/4/y
  'seat +1''s exile: venom >= 1': ///8/+AAAAAAAA/+AAAAAA/+/7AA/8AFAAACAAAAADAAAAAAAA/+AAAEADABAA//
  'seat +1''s exile: venom >= 2': ///8/+AAAAAAAA/+AAAAAA/+/7AA/8AFAAACAAAAADAAAAAAAA/+AAAEADABAA//
  'seat +1''s exile: wader >= 1': ADAJAFAAAAAAAAAHAAAAAA/0AEAAAEATAAAMAAAAAKAAAAABAA/0AAAEAJAKAAAH
  'seat +1''s exile: wader >= 2': AEAEAEAAAAAAAAADAAADAAABAGAAAAAGAAACAAAA/9AAAA//AAAAAAAF/7/4AAAB
  'seat +1''s life >= 1': //AH/wAHABAF/7AEAA/2/+/7AB/6/3AAADAI/6AC///7ADAEAG/6AFAC/6/+AB/6
  'seat +1''s life >= 10': ADAUAh/5AD/4ACAWAGAR/4/lAP/+AQAcAEAaAA/3Ai//AF/7AF/uAAAiApAxAHAc
  'seat +1''s life >= 11': AJAeAb/4/+AG/9Ag/6AT/7/vAJAJANAQ/+AeAEABAfAF/8/2AD/pADAiAjAp/5AY
  'seat +1''s life >= 12': APAZAgAC/4ABABAd/9AL/7/xAJAFAMAe/9AU/7/4AVAGAH/+AE/s/8AUAkAo/8Ae
  'seat +1''s life >= 13': AFAPAV//AHAF/+AU/6AT/9/oAVAGATANAHAV/7ADAf/+/+AB/9/2/7AdAcAh/9Ak
  'seat +1''s life >= 14': /+AMAW///8/+/8ASAGAG/5/2AGABANAMAGARAAAAAPABAGAG/9/u/+AQAWAhAHAd
  'seat +1''s life >= 15': ADAEAeAG//AGAFAVADAO/5/6ABAFAFAIAFAGAGAKAH/7/9AI/7/5ADAMARAY/4Ae
  'seat +1''s life >= 16': AJABAVAFAEAFAEAM/4/8AD/0ABAA/+AS/+AM/5AAAFAF/4AK/8/1AGAPALAYAAAK
  'seat +1''s life >= 2': AIAF//AB/9/5AB//AA/+ACAEADAGAHAE/////9AIAD/6/9AF/7AHADAB/9/8ABAB
  'seat +1''s life >= 20': /5/0AIAFADAA/9/sAF/mAAAQ/m/+/y/0AI/sACAD/t/3AFAI/9AXAG/k/v/uAG/7
  'seat +1''s life >= 24': /l/S/cAJAEAF/6/YAK/WAFA7/E/6/Q/d/+/EAFAO/EAE/9Ad/8A9AC/b/A/IAD/j
  'seat +1''s life >= 3': AKAM/+/5/7AG/7AD/+AB/+/9AD/4ADAMACAAAGAG/8AH/+//AG/3ADAFAFACACAD
  'seat +1''s life >= 4': AFAMAIAH///+AGAK//AEAH/7AFAGACAPAGACAF/8ACAC//AA/5/+//AQAAAL/+AI
  'seat +1''s life >= 5': ADARAH/4/8/8ACAL/+AIAF/6AJ/+APAN/8AG/9AHAH/+AGAGAA/5/7AdAUAc//AS
  'seat +1''s life >= 6': AIAPAd/4ADAC//AN/9AJAF/sAN//AVAd/6AY/9AIATAE/7AA/8/s/5AmANAZ/+Aa
  'seat +1''s life >= 7': ANAcATABADAH//AXAHAJ/+/tAEADANAVAFAVACAFAb/7/+/9AF/pAHAtAWAg/7AR
  'seat +1''s life >= 8': ACAYAUAC/+AC/8AVAAAE/9/tALAIAaAfAAAk/9AAAe/8/6AC/7/l/6AqAXAnAGAZ
  'seat +1''s life >= 9': ASAXAa/6AD/7ACAXAAAEAH/yAQADANAPADAZABAEAZADABAC/4/pABAtAjAoACAb
  'seat +1''s pearls >= 1': AWAaAE//AGAAAGAbAEAB/9/ZAaAIAXATAFAd/1/8Am/zAMAA/8/hAJAJAxAcABAT
  'seat +1''s pearls >= 10': AA/+/9AAAAAAAA/8AA/+AAAL/+AA/9/6AA/4AAAA/2AAAAAAAAALAA/4/0/xAA/7
  'seat +1''s pearls >= 11': ///9/9AAAAAAAA/9AA/+AAAJ/9AA/8/7AA/6AAAA/3AAAAAAAAAJAA/4/2/0AA/8
  'seat +1''s pearls >= 12': AA/9/9AAAAAAAA/9AA//AAAH/9AA/8/6AA/7AAAA/4AAAAAAAAAJAA/5/3/2AA/8
  'seat +1''s pearls >= 2': AJAaACACAOAD/0APAJAPAG/aAUAKAQAp/1AuAB/4Ax/+AAAJAK/c/2ABAgAe/4AN
  'seat +1''s pearls >= 3': /8AE//AAAAAAAAAEAA/9AA/tADAAADANAAANAAACARAAAAADAA/sAA/9ATAPAAAG
  'seat +1''s pearls >= 4': /8/6/zAAAAAAAA/4AA/8AAAL/4AA/4/zAA/1AAAC/1AAAAAEAAAMAA/x/1/yAA/z
  'seat +1''s pearls >= 5': /7/3/2AAAAAAAA/xAA/5AAAX/5AA/3/vAA/rAAAB/oAAAAABAAAWAA/o/j/oAA/s
  'seat +1''s pearls >= 6': /9/4/1AAAAAAAA/zAA/7AAAX/3AA/2/tAA/rAAAA/nAAAAAAAAAXAA/q/m/kAA/t
  'seat +1''s pearls >= 7': /+/6/6AAAAAAAA/3AA/+AAAW/7AA/4/xAA/uAAAA/tAAAAAAAAAWAA/v/r/nAA/y
  'seat +1''s pearls >= 8': /+/9/8AAAAAAAA/7AA/9AAAT//AA/9/2AA/zAAAA/tAAAAAAAAASAA/1/s/sAA/1
  'seat +1''s pearls >= 9': ///9/8AAAAAAAA/8AA/9AAAL/+AA/9/6AA/4AAAA/1AAAAAAAAAMAA/4/z/vAA/7
  'size of my board >= 1': AJAC/7/9/9AF/9AFAG//AC///+/6AB/5ACADAE/9/9/+/+ABAI/7AFACAEAEAHAA
  'size of my board >= 2': AHAB/+///6/5/3AIAI/9/+//AKAEAD///7/7/7AG/+//AH/4/8/9ADAEAD/8ACAA
  'size of my board >= 3': /8/w/4/3AJ/5/4/5AHAB/8AU/y/4/rADAI/v/5AC/v/+/+/+/8AQ/4/x/9AG//AC
  'size of my board >= 4': /u/5/8AI/4AN/3/7AL/4/+AI/2/2/x/6/4AB/8/9/8/6/2AGAHAFAF/v/y/8AIAH
  'size of my board >= 5': ANAb/7AKALAB/6Aa/6AHAM/vAE/0AQAGANAF/9/wABAD/8/3AH/w//AYAMAWAGAS
  'size of my board >= 6': /9AiAZ/5AGAG/zAWAMAQAJ/jALACAZAZ/0AT/zALAu/4/y/7/4/oAIAoAtAqAJAh
  'size of my deck >= 1': //AD/8/8AGAHABAG///7AE/7AI/7/3/8AEAIACACAF/4//////AF/+ACAG/3AGAE
  'size of my deck >= 10': /3AA/4/7/9/3ABABAAAF/6/+/8AJ/6AA/6AAAB/6AEAEACAFAI/2//APAB/9AHAI
  'size of my deck >= 11': /8/8/uAA/7///3/+/5ACAGAKAHAFAFAC/4///+AA/+/7ACAIAEAGAA/3AAAIAIAH
  'size of my deck >= 12': /+AA/8/6AHAHAEAJAE/3AB/5ARAKAG/+AJAKAHAGAIAF/3AC/5/3AEAA/2AKAAAD
  'size of my deck >= 13': AB/2AG/3ABAC/3AH/8AC/4AC/4/4//AC/+AG/6/9AB/4AIAJAAAI/2AF/2AA/8/6
  'size of my deck >= 14': /7/5/9/+//AA/4AAAK/3AHAT/4AB/9/pAG/3/1AH/3/7AAAI/8AHAA/0/i/uAD/4
  'size of my deck >= 15': AC/1/w/1/1AJABAFAA/6AL/7ALAD/0/5/4/+AJAIAQ/8/1ALAH/3/4/rABAA/2AP
  'size of my deck >= 16': /7AA/2AAAIAI/6AE/7/v/3AF/y/3/7/0/2AC/3AG/5/4ACABAIAD/2/+/h/nAD/l
  'size of my deck >= 2': AEAE/3ADAG/7ABAE/6/6/7/8/+/6/+AC//ABAC/7AIAFAC/8AC/6/7/7AAAI//AG
  'size of my deck >= 3': AEADAAAAAAABAF//ACAC/4AHAHAA/7ADABAG/8AHADAH/5/6/5ABAAAEAH/7ADAB
  'size of my deck >= 4': AIAH/8AB///6/9AH///6/+//AEAGAD/5/4/+AA/8/5/9AE/9/8/3/9AM/7AF///+
  'size of my deck >= 5': ABAGAEAB//AA/4AEAG/9AA/9AIAIABAG/6AE/4AC/+/8AF//AB/5//AGACAGAGAA
  'size of my deck >= 6': AFAAADAC/+AE/8AK/5AG/+/6///7/5/4/7/+/7/8AA/8/6/7/+//AHADAIAEABAB
  'size of my deck >= 7': AC/9AO/4///+ACAI/5AC/5AD/8/+/5AC//AA/+AH/9ABAGAF/+/7AD/9AA/7AHAH
  'size of my deck >= 8': /9/+///4/4/7AAAEADABADAF/8AF/9/6AGAKAC/7AGAE/5///7/6/4AAAJAEAB/9
  'size of my deck >= 9': ACABAG/+///6/8AB/7/x//ADABAB/+AA/3AGAHAG/2AFAHAC/5AKABAFAAAD/4AE
  'size of my discard >= 1': /7AGACAEAEAJ/7AC///z/+/9AK/7ABAAACAE/+ABADAFAGAFACAHADAH/////5AE
  'size of my discard >= 10': /2/y/m/4AAAGAI/0AN/2/5AWAO/yAIAE/7/2AK/7/zAB/+/9ALAaAB/4/l/7AC/w
  'size of my discard >= 11': AC///x/8//AIAHAF/+/w/7AB/5/3/x/yAC/6///1AFAG/2AJAN/4AK/7AG/9ABAE
  'size of my discard >= 12': ///q/5AAAM/2/2/y/6AAALAB/1/2/1ACAE/sALAA/4AEAC/1AH/6/z/5AEAEADAH
  'size of my discard >= 13': AE/q/w/8AJAL/0/yAJ/tACAH/9/0/rAG/1/lAK/8/3AAABAA/8AQAE/5/v/7AC/5
  'size of my discard >= 14': /+/1/4AAAAAAAA/1AA/7AAAL/8AA/1/5AA/4AAAA/3AAAAABAAAKAA/1/1/wAA/1
  'size of my discard >= 15': ///8/+AAAAAAAA/5AAABAAAFAAAA/8/7AA/8AAAA/4AAAAAAAAAFAA/5/8/1AA/7
  'size of my discard >= 2': ABAPALACAF///3AKAGAA/7ADAN/6ABAL/8AS/3AFAMAB/8AC/8AG//ACAAAG/6AB
  'size of my discard >= 3': /+AGAL/5/9/+/9ABAA/6AB/5AIABATAN//AOAE//ATAF/4/9/5/6/7AAAOAGAEAI
  'size of my discard >= 4': /+AJ/8/6AF/2//AOAFAAAF/5AOAIADAAAJAA/5ACALAI/2AB/+/8AE/0AJAE/+AM
  'size of my discard >= 5': AH/9/7AIAL/8ACAH/3AE/3/vAG/8/6/5/5ANAI/8AIAJ/5AHAC/5/2ACALAPACAG
  'size of my discard >= 6': AC/9//ALAK/4/7/0/+/z/9ATAFACABAM/6AA/6/3/7AG/7AI/5/+/6/9AJAL/9/7
  'size of my discard >= 7': AMAI/6/2/5/+AA/9/6AAAL/zAR/+/0/u/5AD/2AL/3/6AH/3/2/7/9ADAGAF/6AB
  'size of my discard >= 8': AK/+/5ALAKANAM/zAGALAEAHAE/0/y/tAA/3/7AC/0AGAH/5/7AH/5AB/2AD/1/1
  'size of my discard >= 9': AEAC/r/2ABAK/5/w/8ACABAMAJ/4/uAIAD/7AGAC//AL/4AEAIAAADALAGADAAAB
  'size of my exile >= 1': /z/6/3AJAK/9AAAR/6AB//AB/7/7AP/5/4AC/5/+ADAF/9/9AA/y/9/r/z/6AEAV
  'size of my exile >= 2': /8/1/7AAAAAAAA/yAA/+AAAU/5AA/3/wAA/0AAAC/vAAAAADAAAUAA/z/w/lAA/0
  'size of my hand >= 1': AIAH/x/6AG/8///8/9ADAAAH/8AE/3/6/6AAAD/6/5/5//ADAA/6ACAC/9/8AAAC
  'size of my hand >= 2': AIAE/wAC/+AE/4AF/8/5ABADADAA/2AA//AH//AH/7/6///6ADAAAEADACABAE/8
  'size of my hand >= 3': AB/9/3/6/5//ADAG/5/+ACAJAJAIADAB/6/7AG/6//AE/+/8/6AHAD//AD/5AB/+
  'size of my hand >= 4': AD/4AD///9/9AIAH//AE/7ADAE/+/7AE/4/+//ABAEAEACAA/8/7AD/7AIAF/4AB
  'size of my hand >= 5': AAABAjAG/2/6/3AJ/+//AD/1AOAFANAF/+AZ/3//AJ/6/2AB/+/7/5AMAWAN/5AO
  'size of my hand >= 6': /+ARAb/1/0AD/8AM/0APAE/tAKAIAaAFAFAE/7/+Aa/2/6/3AJ/sADAZAZAK/9Aa
  'size of my hand >= 7': AFAQAEAOALAN/+///8/8AA/sAG//AVAb/6AJAG/9AOADAE/8/3/7/1AcAKAi/9AX
  'size of my hand >= 8': AA/+//AAAAAAAA/9AAAAAAAF/9AA/8/9AA/9AAAA/8AAAAAAAAAFAA/9/8/6AA/8
  'size of my traps >= 1': AH/1/3///4AGAHAA/+/5/3AWAEAM/y/xAD/nACAC/x/7/5/6AFAX/2/3/w/2/9AA
  'size of seat +1''s board >= 1': AFANAAAA/5/9AGAFACAF///6AQAC/8AB/6AJAEABAFAAAA/6AA/3/+AQAJAE/8/+
  'size of seat +1''s board >= 2': ASAZAZ/9AAAA/4AV/+AOAC/kAUAIARAkAEAX/5/8AoACABAFAH/c/3AjAsATAFAe
  'size of seat +1''s board >= 3': /9AD/v/7/3AMAMAL/+APAE/nAQ/8/7AD/8AX///7AWAB/0AFAA/mADARANAGAIAC
  'size of seat +1''s board >= 4': /0/u/u/3//ADAD//AL/xAFAN/1AI//AD/4/uAL///wAF/4AP/3ANAG/8/t/tAE/6
  'size of seat +1''s board >= 5': /z/i/q/9AC/y/5/d/2/k/yAr/f/5/a/j/9/gAJ/0/T/2/5AA/6A2/0/m/G++AN/U
  'size of seat +1''s board >= 6': /+/2/6AAAAAAAA/1AA/8AAAa/4AA/3/wAA/qAAAA/lAAAAAAAAAaAA/r/k/gAA/s
  'size of seat +1''s deck >= 1': AGAF/4AB/9AC/8/9/8ABAG/7AG/5AD/9/4AC/7AD/7AC///7/+AD//AD/6AD/8/6
  'size of seat +1''s deck >= 10': /4AA/2AIAAAEAAAJ/3/s/6AA/3/5AF/7/4AGAAAA/+AG/8AIAH/7AB/7AC/8AF/2
  'size of seat +1''s deck >= 11': AK/4/8/8AF///8AA/8/4AE/8AAAAAB/0/4AM//AIAJAG/6/8AG/+///1/3AGAC/1
  'size of seat +1''s deck >= 12': /7/8ABAA/4AHABACAC/v/8AGAKADALAKAD//AC/+/6///3/9/4AE/7/z/9/7/6/7
  'size of seat +1''s deck >= 13': /6/6/5/7/+/3/7AJ/3/w/7AMAA/4AC/9/5AC/8AEAD/4AA/9/+AJ/+/w/4AMAB/0
  'size of seat +1''s deck >= 14': AM/zAI/8AA/4/1AE//AF/+AJAK/3/8/3AJ/9/7AAAGAH///2ABAK/3/tAEAEAC//
  'size of seat +1''s deck >= 15': AMACAJAH/+/7/7AD/4/v/1/8AJ/4AJAJ/4AGAJ/2AMAD/1/+AFAEAA/t/6//AH/4
  'size of seat +1''s deck >= 16': /+/7/3AF/3/+/4/zAJ/9AF/8/9/4/3/6/0AEAC/8ADAJAHAKADAE/4AFAB///7AF
  'size of seat +1''s deck >= 2': /9AB/8AH/8AAAHAF/6/5AEAHAIABABAI///+AGAD/7AE//AG//ADAB/z/8/2AF/5
  'size of seat +1''s deck >= 20': ANAMAC/1AIAKAMAdAM/z/z/NARANADAQAMAm/7AFAtAK/5ALAB/hAF/7AjAt//AS
  'size of seat +1''s deck >= 3': /7AIAE/8//AI/4AJAC/0ABAG/5AB/3/7ABAG/+//AF/8/+/6/6AC///3AE/7AA/6
  'size of seat +1''s deck >= 4': AEAB/3//AD/+/4/////7AA/7/9AI/6/6AH/9/5AIAHAA/7AEAG///8/5AEAEAE/4
  'size of seat +1''s deck >= 5': AJ/8/+/+/+/+/6AL/5ABAGAB/8/8ABAE/7AI/3/6AD/4/7AH/4AGAG/9ABAD/4/x
  'size of seat +1''s deck >= 6': AIAHAJAGAI/6/+/+///2AH/5AFAC/3/5AHAH/4AE/8/9/9/7AGABABAB/6/8/5/4
  'size of seat +1''s deck >= 7': AAANAA/8AA/9ABAK/6/7AGABAA/5AF/8AG/+ACAF/5AF/9/8/9/+/6/4AL/7/6/3
  'size of seat +1''s deck >= 8': /6AFALAFAF/+AFAA/7ADAG/6AHACABACAAALAB/6/6/7//AHAE/2AI/3AAAE/4/0
  'size of seat +1''s deck >= 9': /3///+/5/9ADAGAA/4/2/3AGAHAFAE/3AAAPAHADAJAAAA/5/+/2///7ADAB/+AE
  'size of seat +1''s discard >= 1': ADAM/3//ACAI/+AAAIAH/5AD/3/7ADAGAH/8/7AHABAD/+/6/9AB/9/8AG/8////
  'size of seat +1''s discard >= 10': /7/+AD//AGAN/0AUAGAI/6/+AXAE/wAIAG/8/3/+/7/+AM/w/2/9AJAHASAQ/7AR
  'size of seat +1''s discard >= 11': AH/8/4/4/3ALAAAC/7AP/4///2AIAG/+AC/p/4AFAF///9/+AKAC/2/3/4/9/8/w
  'size of seat +1''s discard >= 12': /8ALAAAI/y/3AKAMAI/+AM/0/6AJAGASAM/2/0ACAGAMAF/6/4AJ/6AFAB/5/5AV
  'size of seat +1''s discard >= 13': //AS///6AM/3/zAB/yAHAD/6AU/6AJ/4AHAI/6AAAG/7ACAHAB/3AMAP/2AKAEAB
  'size of seat +1''s discard >= 14': /7AVAG/0/yAIAJATAIAIAL/0AEAK/5AA/3/7ABAHAI/4//AK/8AEANAGAHAK/5AJ
  'size of seat +1''s discard >= 15': //AAAAAAAAAAAAADAAABAA///+AAAAAIAAAEAAAA/+AAAAAAAA//AAAB//ABAAAH
  'size of seat +1''s discard >= 16': AAADAAAAAAAAAAAFAAABAA/4ADAAABAGAAAEAAAAAJAAAA//AA/4AAAIANAPAAAH
  'size of seat +1''s discard >= 2': ADAIAH/+AGAIABANAGAIAA/+/6ACAI/5AD/7AGAHAAAH/8/3/+AFAC/+AJAEAJAN
  'size of seat +1''s discard >= 3': AF/5AJ///8AG/3/5/4/6/4AB/8AA/+/7ABAA/7AFAG/7AC/9AAAJ/8AC/5///7AQ
  'size of seat +1''s discard >= 4': /4AC/9AEAEAH/5/zAF/3/6AH/3AK/5ACAEAAAAAHAAAB/9AAAHALAIAE/6AH//AE
  'size of seat +1''s discard >= 5': AE///7/4AIAJAI/1AD/9/5AEAD/3AFAG///9/3AIAA/6ADAG/8AD/7/0/zAEACAH
  'size of seat +1''s discard >= 6': AEAHAA/8//ALAHAJACAKAC/+/8/9AIACAKAK/6/5/5/+AFAD/1AHADACABAGALAG
  'size of seat +1''s discard >= 7': AKAA/9AC//AIAD/4//AD/6AA/3AGAIAN/9AJ/4/+AHAH/5AAAHAJAHAGABAH//AJ
  'size of seat +1''s discard >= 8': /6/2AN/0AKAF/0/2/3/3AGAGAEAJ/6/8ALABAH/9/0/7AFAG//ALAJAD/9AIAHAG
  'size of seat +1''s discard >= 9': /9AJ/8/8/1/6/4AJAHAC/+ABAFAHAAAP/8ACABAK/+AAADAJAB/wAMAA/+AP/3AT
  'size of seat +1''s exile >= 1': ASAOAE/3AIAG/7AA/2AG/3/4AH/3AJAV/8/yAG/4/+/0AB/9ALAFABAE/8AAAD/2
  'size of seat +1''s exile >= 2': ACADAFAAAAAAAAAJAAAAAA/sAEAAAIAXAAAMAA//AUAAAA//AA/sAAAOAVAdAAAL
  'size of seat +1''s hand >= 1': AJAD/wAH/4/6/4AJ/+AA/6/8///9AAAAAHAC/6/9AEADAF/9AEACAAABAGAB/+AB
  'size of seat +1''s hand >= 2': /7AL/6ABAH/7AE/8AAAEAD/6AEAA/4AEAAAAAG///+/8AH/+/6AD/+AB/9/+///+
  'size of seat +1''s hand >= 3': /8AA/3/8AAAF/4AA/9//ACADAJ/7AB/3/5/5AA/4/9ACAC/+AA/5AG////AGAH//
  'size of seat +1''s hand >= 4': /+AC/2AC/8/+///6AB/w/4AE/+AB/4/8//AAAFAEAD/5/7AKAGAIAAAB/y/+/7/3
  'size of seat +1''s hand >= 5': /u/pAI//AJ/4AF/sAJ/3/9Ae/j/8/k/v/7/f/4AO/d/4/8AW//Aj/4AK/y/0AH/p
  'size of seat +1''s hand >= 6': /t/p/zACAD/3AK/X/+/4ADAk/gAG/e/nAC/dAB/7/ZAEAGAU/4AzAI///k/t/+/g
  'size of seat +1''s hand >= 7': /9/r/sAFAD/8/z/h/8/s/+Aw/f/9/j/XAB/h/+AA/c/5/2AW/5AdAD/o/o/b/3/i
  'size of seat +1''s hand >= 8': /+/3/8AAAAAAAA/wAA/+AAAf/4AA/2/sAA/lAAAA/fAAAAAAAAAeAA/s/e/fAA/v
  'size of seat +1''s traps >= 1': ACASAF/y/9/y/3/6/4/7AM/+AS/8AKAVAAAL/8/8AGAIAB/1AB/rAAAQAYAYAEAa
  'the table''s catch >= 1': AIAI/1/8/+AE/8AGACAAAB/8ACAIAC/2AC/6AGADAF/6/7AB/7AAAAABAFAAAB/9
  'the table''s catch >= 2': /+/+/5/7ACAIACAE/5AAABAB/+AB/8///9AGAEAD/9/5/5/5AF/9/+ABADAE/+AE
  'the table''s catch >= 3': //AG/4/5/9AC/8/+/8AC/9AA/5/9/0/2AGAF/7AEAD/+AF/6/9AE/6/4AFAC/7AB
  'the table''s catch >= 4': ACACAJAAAG/6/6//ACADAF/8ABAH/7AHAF/9///6ACAFAGABAIADAAAF/8AJ/4AC
  'the table''s catch >= 5': AGAFAJ/3/7/6AJAHAG/9AHAJAAADAGAHAJAH/8AFAGAD/7AC//AK/+//AIAH/4AM
  'the table''s catch >= 6': AH/6/5/7ADAHAHAI/1AKAC/zABAJ////AL/8/6/2AE/7AJ/2/5/6AAASAIAAAIAR
  'the table''s tide >= 1': AKAA/4AAAHAHAAAAAHAB/9AIAF/5/3//AC/+/7/4/+/5AD/5AF//AH/4AJ/8/5/7
  'the table''s tide >= 2': AF/4AEABAE/4AA//AKAAAG/4AD/3/4/7//AKAAAKAGAF/2/6AA/9AE/9AP/7AGAF
  'top of my traps: cost >= 1': AL/9AE/5/z/2/3/rALAI/6AbAFANAD/x/+/8/4AMAB/6/8/1AHAGALAD/p/s///q
  'top of my traps: cost >= 2': /+/8/1//AN/7AGAAAOAIAGAEAHANAB/z/8/w/4/5/1/8/0AJACAS/1/w/h/o/7/6
  'top of my traps: creel': /2/z/6AD/8/0/7/5AOALAKAl/hAN/2/gAB/jAJ/3/UAC/5AO/3Ar/1/7/w/j/y/y
  'top of my traps: tag trap': AM/w/6/2/0/7/6/rAE/8AKAWAC/z/+/u/+//AIAJ/3AM/1AG/2AO/0/w/4/z/7/u
  'top of my traps: tag wreck': /0/x/sABAAALAN/3/6AE/0AVAIAJ/7/0AK/4AH/9/6/y/zAA/0ASAF/s/p/5/8/4
  'turn >= 1': AIAG/5/9/8AF/+/9/9AA/9ACAEAD/4/3/5AFAB/+/5/8/5AE/5//ABACACAF/4/4
  'turn >= 10': AJAA/6AA//AFABAIAA/6/5AH/4/+/6AMABADAG/6ABAJAC/+AFAEAJ/+/+/9/2AM
  'turn >= 11': //AC/9AEAK/9/8ADAKAGAGAI/8AHAEAQAI/3AD/7///3ACAC/+AFAHABACAO/3AM
  'turn >= 12': /9/4AC/5/1/4AI/0ADAKAGAK/2ABAKAJ///6AGAO/8/8AA/1///9AK/2AH/3/2AN
  'turn >= 13': AGADACAH/+AGAFANAC/8/6/3AFAG/7AP/+/8/6ALAIAKAFABAHAFAKAOAEADAGAB
  'turn >= 14': AEAA/4AF/2/9/2/7/0ACAJ/4AOAKABAE/7AJAGAEAGAIAE/+AKAD/2/+ALAEAAAM
  'turn >= 15': AM/4/vAGAJ/3AA/9/2AMAHAF/9AA/2AC/3AA/+/8/5ALAKAH/9AK/6/5AE/5/0AB
  'turn >= 16': AHADAE/7/6AJAHAGAK/8/0/+AKAF/yAC/0AJABALAP/9/3/6/9/7AGAEAIABAMAC
  'turn >= 2': ABAA/1/5/5ACAE/9/5/4AH/+AFAI/3//AH/7AFAH/3AF//AH/6AJ///3AC//AHAA
  'turn >= 20': /8AQ/x/3/4AHAAAC/5/0/2/wAF/0/8ATAH/zALAFAKAIACABAHAK///5/4AM/z/4
  'turn >= 24': AA/+/+AAAAAAAA/9AAAAAAAG/7AA/6ALAA/4AAAA/7AAAA//AAAGAA/8/8AAAA/6
  'turn >= 28': /////8AAAAAAAA/+AAAAAAAF/9AA/9AAAA/8AAAA/5AAAAAAAAAFAA/6/5/5AA/+
  'turn >= 3': AGAF/7ABABAAAI///7/6AF//ADAH/5/6/4AFAD/+/6AHAC/5AFABAH/6AG/6AEAF
  'turn >= 32': AA///+AAAAAAAA/+AAAAAAAH//AAAA/9AA/8AAAA/2AAAAAAAAAHAA/3/2/3AA/8
  'turn >= 4': AFABAAAG/7/+/7/+AI//AFADAJ/+AA/4/6///8/8AA/+///4ACAGAD/7AE//AEAD
  'turn >= 40': AAAAAAAAAAAAAA//AAAAAAAFAAAAAA/8AA/8AAAA/6AAAAAAAAAFAA/7/7/6AA/+
  'turn >= 5': AJAIARACAA/+ACAM/6AH/7ABAP/9AJATABAF/+//AG/4AFAC/+/2ADAE///+/4AI
  'turn >= 6': /+AM/8ABAA///+AJ/3AE/7AB/+/+ACAD/8///4AFAHAIAD/8AC/9AAAF/9AFAHAB
  'turn >= 7': AHAAAO/4/5AIAEACAHAG/8/6AEAE/8AP/8ABAAAG/8//AFAFAD/5//AMAJAP/4AE
  'turn >= 8': AAAH/2AFAAAFACAC/5/2/5AH/wAF/4/y///4AI/+/3/9/5/6AJ/9ABAAAF/9/6AI
  'turn >= 9': //AMARACAEAF/7/9AJ/9AIAAAG/4ADAVAFABAAAC///7/3AD/8/4AEALAPAaAJAH
