# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '2fb9c64a10204f6e'
seed: 0
rounds: 1
games: 40
distance: 53
score: 0
checksum: 3267096109
weights:
  '(chance)': +T9m+i/qA0+k9a88/h92CTCu9s/I9J9O/H8nCAAg8QBwBOA6/TCuAO8t7+7oAH89
  '(gain)': AW/BBu/cAQAW98BQCxCqDHDBB8B6DJ/G9fBjCC/3A9+6C1/V+r+mBWAgCLBgACAp
  '(hint)': KZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /5AAAA/8ABAAAF/y/+ACABAC/4/8AJ/+ACAB/6AB/9/8AHAA/9AA/7AC/8/8ACAI
  'I am player 1': AmAR/6AA/cAuAJAl//Ap/Y/6AMAZAoARANAw/6ACAu/W/a/iAM/6//A8AxA/ACA3
  'I am player 2': /W/+/7/3Af/Q/+/V/y/kA+/2/9/y/Q/j/u/T/3AJ/KApAwAf/r/7/9/X/Q/L/7/U
  'always': AC/+/6/7/7/9AB//AFACAAAA/8/6/6AEAGAHAF/6/7ACAD/+/9AE/9AG/8//ACAK
  'changed attack in my board >= 1': /3/4AAAA//AAAA/5AA/5AKAA/8AA/6/9AB/5AAAA/9AIAHAAAAAAAA/9/6/9AA/9
  'changed exhausted in my board >= 1': ARAbAEAA/nAVADARAAAV/o//ACAKAYANAOAjABAEAV/s/s/mAFAE/6AbAYAV/5Ah
  'changed exhausted in seat +1''s board >= 1': AQAi/5/8AR/4AGAX/+AU/0AD/5AMAiAB/8AWAAAHAS/z/4AI/6AF/8AOASALACAM
  'changed grit in my board >= 1': AB/5AAAA//AAAA/0AAADAOAA/8AA/w/2AA/8AAAA/sAE/+//AAAAAA/x/q/xAAAG
  'changed grit in seat +1''s board >= 1': AFAQAAAA//ACAAANAAAI/rAAAJAAAgAJABApAAAAAy/5/6/9ABAAAAArA0A7AAAe
  'changed health in my board >= 1': /3/4AAAA//AAAA/5AA/5AKAA/8AA/6/9AB/5AAAA/9AIAHAAAAAAAA/9/6/9AA/9
  'changed health in my board >= 2': /3/4AAAA//AAAA/5AA/5AKAA/8AA/6/9AB/5AAAA/9AIAHAAAAAAAA/9/6/9AA/9
  'changed new in my board >= 1': AcAk/9AA/gAD///+ABAt/d/5A1AKAvAwAKAwABACAs/i/c/iAZ/7AFApAuAy/6A0
  'changed poison in my board >= 1': /m/6ACAE/8/wAAAAAK/jAU/7/2/+/3/l/3/hAH/1/mAeAcASAN/y/9/U/S/pAB/t
  'changed poison in seat +1''s board >= 1': AM///2/6AEAQAF/8/yAPAB/8//AP/7/w/+/5/7ACAF/tAJ/u/9/2ADARAMADALAE
  'changed slippery in my board <= -1': ApAT/+AF/5ARAG/6/zAx/Q/6Af/1AKA7//A5/2AOBL/m/0AEAD/5/3BKA5BSAAA5
  'changed slippery in seat +1''s board <= -1': /y/bABAM/1/2/5AE/3/iAkAC/t/0/k/nAG/c/4/z/RAMAD/5/4/+AL/J+//KAM/M
  'changed wounds in my board >= 1': ALAI/2/9/1ACAKAJ/3AGAB/9AL/9/wAEAF/+/7/4AF/y/4AA/9AJAI/8AN/8AC/+
  'changed wounds in my board >= 2': AJAJADAAAAAM/7AU/7AM/t/3AI/3/1Ac/8AS/3AGAU/t/3/4AI/3/1ASAAAMAD/+
  'changed wounds in my board >= 3': AOAL/7AHAA///8ACAI/5/1ADAH//APAYAKAOAE/5AZ/sAH/0/9ALAIAIAcAWAJAZ
  'changed wounds in my board >= 4': AT/6/6AMACAK/4AGANAX/5AAAM/5ADAi//ARAI/2Ac/7/zAB/9ADADAlAXAcAEAl
  'changed wounds in seat +1''s board >= 1': /9/6ALAM/3/+///4/8ASAG/6AHAK/2AC/2AAAAABAH///+///t/2/6ABAO/7/1AF
  'changed wounds in seat +1''s board >= 2': /r/2AL/1/8AJ/8/q/0ADAM/8/4AD/+/2AA/x/7/7AD/+AA/+AE/3AC/+AE/z/9AK
  'changed wounds in seat +1''s board >= 3': /9///5ANAPAT/+/i/8/2AG/3AA/+//AL/3/9AG/9/8AHAF///6AI/1AM/8AO/9AG
  'changed wounds in seat +1''s board >= 4': /9ABAAAA//ACAA/vAAADAMAA/7AA/4/5AA/5AAAA/2ACADACABAAAA/3/0/yAA/4
  'lead in distance <= -1': /xAGAI/6/+/vAD/xADADALAIAEAOAN/3///8/4AL//AKAM////ALAJ/9/6/5AE/0
  'lead in distance <= -10': /4ANABAKAP/8/5AFAG/0AGAF/+//ABAO/+/+AK/5/4AIADAJAFABAH/2AKAKAIAP
  'lead in distance <= -11': ANAM/8/5AL/zALAC/3AAAI/1/y/5ATAE/2AVAF/+AOATAD/1AC/1AHACAGATAIAO
  'lead in distance <= -12': AKAW/5AIALAIAEAUANAJAG/2ACACADAJ/7AJ/8AMAY/6/6ANAC/1/1AI//AW/0AI
  'lead in distance <= -13': ACAO/5/6AI/z/4/5/3AN/xAMAIADAeAJ/1AJ/1AJATAJACACAF/7/7AIAK///1/8
  'lead in distance <= -14': /+AZAC/8/4/6/4ANAHAG/0AG/6AIASAR/8AGABAKAG/8AAAR/8/0AMAEAIAb/2AI
  'lead in distance <= -15': /3ACAM//AHAN/0AZAGAE/1ABAKAFAFARAGAE/3//AC//AK/2/y//AJAVAXAb/7AO
  'lead in distance <= -16': ADAJ/6/4/zAKAAAR/8AM/z/7/5AJAZAPACAB/4AFAYAB/+ABAJ///2AKAFAU/9//
  'lead in distance <= -2': //AK//ADAIAE/+ALAAAQADADAL/+ATADAOAM/6/4/8AEADAO//ADADAJAEALAAAE
  'lead in distance <= -20': /5ARAFAI/x/1AJAMAIAAAF/3/6AJAQAWAMAE/0ADAVAHAB/9/4AL/6AIAUAV/5AX
  'lead in distance <= -24': /5AGAEAH/+AI/8AL/5AM/w/1AQAEAsAO/7ATABACAk/7/1AJAM///2AWAcAtACAc
  'lead in distance <= -28': AIARAA/5/8/1ABABABAZ/vAMAQACApAJ/4AaAE/7Af/+/vALAO/1/0AnAdA7ABAT
  'lead in distance <= -3': /yASAC/4AJAF/+AB/9/+AI/5/1/6AQ/1/4AOAHAI/3ADACAC/+/4ACAFAFAO/8AE
  'lead in distance <= -32': AJAbAOACAF/5/6/3/6AF/tABAW/1AmARAIAk/8ALAj/5AJAGADAE/yAgA8A2ALAe
  'lead in distance <= -4': //AO/+AGAB/9/3/7/2AE/4/zABANAF/6/9AN/0/5/7AAAMAHAJAH/+AH/y/5AMAL
  'lead in distance <= -40': AH/9AJABAI/2ADAPAMAI/n/5/9/6ALAK/2AcAN/9Ap/5/3AHAE/7/zAbAzAkAFAf
  'lead in distance <= -48': /9ALACAFAL/4AEABAJAA/yAI/+AIAN/5//AO/0AAAZADAJ/3/8/5/9AYAWAoAM//
  'lead in distance <= -5': /6ASAJ/7AJAFAGAFAKAJAF/5AB/5///5AJ/8/2/4AEAHAHAR/3AFAB/z/7AE/8/+
  'lead in distance <= -56': AI//AJ/9AA/+/3AFAE/3/6/6AFACAFADALAKAO/9AN/6AF/9ABAL/y/8AiAXAKAR
  'lead in distance <= -6': AEAF/9AHAR/5AMAFAIAQ/6/8AIAA/2/9AI/4ADAMACAT/9/+AHAE/8/2/1/9AIAA
  'lead in distance <= -64': AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA//AAAAAAAAADAAAAAAAAAAAAAAAFAMAAAA
  'lead in distance <= -7': AEAe/+AJALAJAGABAI/+AJAA/3/3/2/7AK/4/1/0/+ANAN/8AD/5AH/r/x/4AHAA
  'lead in distance <= -8': /0AU/0/+AG/3/3AHAM/4AI/3/7AHAA/9///+/5AD/uANAJACAL/1AM/3/0/0/7AJ
  'lead in distance <= -80': AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA//AA//AAAA//AAAAAAAAAAAA//////AAAA
  'lead in distance <= -9': ABAL/+/2/2/5/6AB/4AGARAE/4AKATAAAC/+/8/9/0AKALAEAHAK/6/8AA/0AHAI
  'lead in distance >= 1': AC/7/8AF/3AGAIAH/9/2AE/2AM///5AAABAA/6AFAC/zAGACADAD//AJAGAAAAAP
  'lead in distance >= 10': ///s///7ADARAFABAE/0AG/6AGADAD/3AFAIAHAGADAE/1AB/9/6AE/5/7ALAAAF
  'lead in distance >= 11': AC/uAJ/4/9AN/4AD/8AD//AA/y/yACAF/8AI/6/9/9/4ABAEAGAF/2AF/6AA/8AF
  'lead in distance >= 112': ABABAAAAAAAAAAAEAAAB//AAAAAA////AA/8AAAA/3//AAAAAAAAAA/7/1/nAAAD
  'lead in distance >= 12': AH/5/4AFACALAH/1AI/2ABAB/y/1AFAE/3AH/4AJAE/3AAACAH/3/4AF/8AEAIAT
  'lead in distance >= 13': AI/x/+/9/3ALAI//AC/2AC/8/4/0AEAA/7/+AG/9/8AJ/7ABAF/8/+///9AP/+AM
  'lead in distance >= 14': AG/pAGAC/1APAJ/9ADADAD/4/7ABAF///8ALAHAH/9AH/0ADAFAI/6/4/9AHADAL
  'lead in distance >= 15': AL/vAIAF/3AT/5/3/3AAAJAE/8/0AC/0AE//AB/6/7/6/1/zAHAH/7AGAGAJABAM
  'lead in distance >= 16': /8///6AC/+AKAJADACAHACAA/7/xAA/3/7AU/6AGAG/2/y/4ALAB/8APADACAIAN
  'lead in distance >= 2': AN/+/4AG/3AIAIAB/6/9/6/8AQAB/0AK/4//AD//AMAA/2ADABAI/5AHANAJAGAF
  'lead in distance >= 20': ///1AFAB//AWAE/1AHAUADAJAGABAKAKAAAO/2/7AEAD/9/9AHAH/+APAEAXAGAd
  'lead in distance >= 24': AC/3/7/7ADAH/3/6ADAJ/8ACAM/+AMAF/1AN/1AKAN/3/9/3AD/9AIAIASAV/2AW
  'lead in distance >= 28': AH/6/2/6/9ANAJAL//AK/5AD/3AA/+AH/9AJ/5/6AMAA/6/uASAK/7AGACATAKAH
  'lead in distance >= 3': AEAB/6/+ABAEAAATAC/8/9/7AEABAC//AGAK/4/+AO/y/0AHAEAB/3ANANAD/+AJ
  'lead in distance >= 32': /9/7/+/6///6/7AG/1AA//AL/s/1//AC/5AI/7AEAF/8AC/8AEAH/+/2/5AGABAD
  'lead in distance >= 4': AMAG/3/4AHAK/7AEAG/8ACAE/4AEAF/5/+AHAC//AK/1/xAG/7AH/4ALANAN/3AO
  'lead in distance >= 40': AD/xAH/8/+/4/0AF//AHAJAHAH/0/8/0APAB/6AAACAQAE/5AGAK/1/yAGABACAG
  'lead in distance >= 48': AA/2AAAK/6/3AFAE/+/tAgAIAE/5/tAA/3/j/0AD/0AOAJAB/6/4/4/s/j/w/1/t
  'lead in distance >= 5': AIAC/8AGACATADAN/9/9/5ABADAGAJ/7AI/8/5/5AE/9/8/7/9AI/+AQALAP/8AC
  'lead in distance >= 56': /qAB/2ADAHAD/5AB///rAYAE/xAE/0/2AA/1/8AB/lAOAGAU/4/5/3/y/Y/mAK/x
  'lead in distance >= 6': AB/5/9AJ/9AQAFAB/7/y/5/+/3/////z/3///7AI/+///9AC/+AG/4ADAGAK/7/8
  'lead in distance >= 64': /7/y/8/2AN/2ADAFAA/bAvAN/7/9/U/hAI/JACAH/HAjARAU/y/9AC/h/P/QAD/l
  'lead in distance >= 7': AL/4/6AB/3AW/9AG/6/4//AB/8///8/6/7AR/6//ABAI/y/2AKAC/7/9ADAGAGAQ
  'lead in distance >= 8': /+/x/5AH/8AN///6AH/4/6AB/3ACAIAH/4AFAG/5AC/7AC//AH/4AHAB/6ADAAAH
  'lead in distance >= 80': /k/wAK/zAL/yAD//AL/oAk/z/y/5/V/sAI/DAB/z/MAYAPADAJAE///J/D/AAN/R
  'lead in distance >= 9': AE/x/7/3/7AP/6/7AFAGAAAC/5ACAG///3AAADAG/+AB/7AD/+/9AHAPAEAJ/7AL
  'lead in distance >= 96': /5AG/4///0/5ALAPAE//AO/4ANAD/v/s/2/dAJAA/HAJAB/1///y/8/g/K+9/6/l
  'my board: angler': /9AI/3/+AG/2AH/6/zAK/8AD/t/0/4/l/6/z/1AH/6/6AH/9/3AHAM/9AJAFAL/6
  'my board: attack >= 1': /+///9/7AJ/z/8/5ADANAFADAE/7/7AJ/9AB/8ACACAHAJAFAEAC/8/+AEAE//AJ
  'my board: attack >= 2': /+APADAEAI/v/7/+AFAGAJ/+AEABABAEAGAC/9AA/8AEAEAOAB/9AC/6/4/+ADAM
  'my board: attack >= 3': /2AB/9AFAP/s/8/l/8/3Ab/8/0/v/7//AC/1/9/5/uASAJAHAC/9///1/0/4AD/0
  'my board: attack >= 4': /r/h/2/+AQ/vAJ/HAI/tAwAE/M///S/d/2/a/4AA/MAxAZAa/6/2AL/V/e/T/3/h
  'my board: attack >= 5': /8ACAO/2AGAB/5/t/1APAA/1/1/0//AA///y/2/4AI/3AFAR/w/7AEAA/v/5AO/2
  'my board: attack >= 6': /tAD/9/1AEABAL/2/1/7/9/5/6/9ALAEAF/oAN/2/1AEAJ/2AJ/3AJ///o/mAB/8
  'my board: captain': AA/4AAAA////AA/9AA/7APAAABAA/1/+AA/vAAAA/rAC/9//AAAAAA/x/r/qAA/x
  'my board: carried >= 1': AEABAHAK/2AH/1AIABAB/8AJAHAUARABAHANAD/1ACAGAD/3/+/1/8//AQAJAB/6
  'my board: clam': AlAkANAA/tAR/4Ao/1AZ/R/7AVANA1A0AXAp/9//A1/e/z/s//AD/3A1A/BB/+Ap
  'my board: cost >= 1': /9AH///4AH/7/9AA/9ADAH/9/8ACAC/9AAAB/8AA//AFADAAABAB/8AEADABADAK
  'my board: cost >= 2': ABAX/8ADAF/8/+AEACALAJADAPAH/9ADABAFABACAHAIALAE/9/8/7/9ABAJ//AI
  'my board: cost >= 3': /7AA/7ADAN/xAC/2/9/9AUAEAJ/y/9/9/+/+/6AA/4AMAPAGALAF/7/2/1/x///9
  'my board: cost >= 4': ALAC////AAAF/9/7AFARAC/+/9/4ACADACAVAE/8AFACAAAAAI/5AEAOAKALAHAO
  'my board: cost >= 5': AYAV/7AD/2AD/2ASALAk/oABAjAOAeAlACAh/6AIAa/t/7/0AJAAADAlAgAdACAv
  'my board: cost >= 6': /9/rAC/2ADAFAI/k/4AA/3AAAO///2ASAKAc/0AJAOAC/7/2/6/4AHASATAS/0AM
  'my board: darting >= 1': /+ARAE/2/4/7/7AFAK/8/+/2/+AGAUAKAHAXAK/2AW/3/y/s/7/2/7AMAPAQAJAE
  'my board: diver': AMAR/4/y/8/0AFAN/1AT/2AEAL/zAbAB/5ALAL/9///3AGAI/9/6AIACAOAPAKAT
  'my board: eel': AA/xADAHAHAEAD/9AG/pAqAA/n/7/4/0AK/h/zAD/nAiAVACAN///3/a/k/i/8/g
  'my board: egg': /t/j/8AIALADAD/j/z/WAq/0/V///J/E/7+7/2AJ+5AtAPAT/8AN/3+0+7+4/8/T
  'my board: fiddler': AWASAKACADAN/9Am/4AI/9/zAVAIAbAJ/+AMAFACAeABADAB/+/7/zAiAZAO/7AB
  'my board: fishbones': /t/4AF/z/7/9/3/4/7/zAHAJ/3AF/s/u/x/9/6AFAIAeATAU/z/0ACAG/6//AJ/9
  'my board: gull': AI/1AGAMAI/uAH/w/+/sAJAK/8AK/4AFAK/u/1AF/oATAAAFAGAH/9/8/3/o/4/l
  'my board: health >= 1': /8AE/9AAAF/4AC//ACAKAHAC/4/5/7/1/8ACAAAC/7AGAIAF/9ADAB/8/9AAABAJ
  'my board: health >= 2': /4ACAD/7AI/9//AAAAAIAJAAAJ/8/2/9/8/9AD/8//AEAIACAF/+ACAC/+/9ACAO
  'my board: health >= 3': AAAQAC/7ABAIAC//AFAJ//ADAJ/+ABABAHAG///9AHAE/+AAAH///8ADAJAH//AR
  'my board: health >= 4': AI/8AB/6/7AP/8/y/+AT/7///y/5AB/1/xAT/8ACAN/7/6/4AIAEADAPAMALACAU
  'my board: health >= 5': AF/+ADAB/7/4AGAN/+AGAD/5/t/+///p/2AHAGAGAJAAABAF/8AF///6/8AB/8AE
  'my board: health >= 6': AEAOADALAF/6ACAH/0/3/7/6/2/9AZ/0ACATAC//Ah//AE/6/9/9/1AfAhAP/zAR
  'my board: health >= 7': /yAAAD/3/1AE/7/vABAEAMANAC/8/x/1/7/+/6AD/nANADAS///zAA/2/h/jAB/t
  'my board: hermit': ACAOAFAL/v/7/7AOAIAY/tACAPAGABAB/2AFAHAFAP/3/y/yAKAHAIAGAcARAIAS
  'my board: heron': /7ALAL/9AL/8AL/1/9AP/7AJAP/8/+ASAQ/1/7/7/0/zAJAOAD/2/5AAABADAC/0
  'my board: jelly': /6AJ/9ADAA/4/8AOAPASAM///7ANAC/1ABABAJ/4/1AE/9AQ/5AF/1/v/1///zAJ
  'my board: king-crab': /5/6/6/7AM/1/y/r/1/xAf/x/4/8/f/y/8/h/0AM/wAM/6AQ/3/zAC/l/o/hAN/v
  'my board: limpet': AQAX/7AHAKAD/3AH/9AQ/tANABADALAEADAT/5ADAD/8/0AGACAAAMAcAJAE/7AB
  'my board: lobster': /u/v/1/9AIAPAL/0AG/zAZAB/q/z/X/k/r/Y/0/6/MAIAMAP//AFAL/S/H/OAI/k
  'my board: octopus': AL/3AOAM/yAMAFAG/yAP/pAKAMAIAQAYANA0AMADAv/rAA/zAGAIAEAjAmAoAIA3
  'my board: opener': AUAE/7AG/9AJAEAU/7AK/1AHACAKAVAXALAg/y/6AQADAE/x/+ANAEALAnAf/0AT
  'my board: otter': /3/2AJAC/1AJ/+ADAK/8/zAD/zAD/2//AE/0AL/0AOAQ/5AOAJAK/+AFAMAE/7AI
  'my board: oyster': /6/5AHABAFAE/8/rAO/6AS/7/t/9/x/gAG/nAA/+/bAH/9AVAN/0/1/u/u/rAK/9
  'my board: pelican': AR/7/+////AC/8///0AO/+AFAKAIAEAMAJAF/6/yAJAC/xAK/8ALAMAIAUAB/2AI
  'my board: puffin': AGAIAJ/4AJAKAKAC/6/4/6/0ATAOABAW/8AF/4/zAU/9/1/0/9/9/3AXAdAb/3//
  'my board: sandpiper': AF/9AK/z///8AC/wADAY/4/3AC/w//AQAJAFACAMAN/2AFACABAA/2AKABAA/7AO
  'my board: seahorse': AVAHAK/7/x/7AI/6/2/+/xABAXAEADAN/yAY/0/3AL/5/6/yAKAKAHAKAEAK//AL
  'my board: seal': /8AD/5AF/2AH/0/yAIAL/1/2AN/8AOAT/1/+/7/2/3/2AIALAEAFAI/8/z/4/9AH
  'my board: sentry >= 1': /5AAAJAJAAAKAHAaAEAF/z/+/6ADAE/lAK/+AKAM/4/7AGAK/2//AE/8APAJ/1AW
  'my board: shark': ACABAAAA/+AAAAABAAACAAAA/+AA/8AAAAAEAAAAAB/8/+/+AAAAAAADABAEAAAB
  'my board: shell >= 1': /P/m/2/8AY/wAF/e/8/GBF/z/l/s/J/W/w++/3/6/EBCAfAZ/8/2AB+//E/IAA/O
  'my board: shrimp': AJ/1/+ANAJAAAD/q/4AAAS/2/9AG/2/y/3/4/9AD/sAGAE/0/9/8/z/w/+AG/8/7
  'my board: slippery >= 1': //AA/1AAAGAA/+/9AF/tAhAG/m/8/p/w/0/hAKAD/kAqALASACAF///W/W/l/+/g
  'my board: spines >= 1': AA/1AH/9AQAE/3/jAB/9Ag/2/+/z/y/vAI/w/9AB/ZAOAAAB/zAEAG/b/h/0AJ/p
  'my board: spines >= 2': /r/+ALAB/7AA/4/j/zABAdAHAB/x/k/8AJ/3AG/z/1AKAMANAHAJAL/m/q/0/1/i
  'my board: sprat': AFAJ/3/0/2ADAE/1AAAGAC/0AG/y/zAM/4ACAK/6AN/4/6AFAF/2AG/9AKALAG/0
  'my board: starfish': APAJAHAE/5/xALAEAGACAKAL/7ALARAD/9AF/9ALABAC/0/+ALAMABAU/9AP/+AE
  'my board: stingray': AbAI//ACAC/yAB/9ADAX/zAI/7AGAL/4/zALAH///7/+/6/6/5/1/9ATAKADAK/2
  'my board: swimmer >= 1': AI//AK/5ADAIAJ/4/+AJ/8/7AEAGALAKAEAJAF/7AO///2/7ACAA////ADAK/8AJ
  'my board: swimmer >= 2': ATAL/4/0/4AI/2AH//AB/5/4ANAGAD/7AJARAC/1AA/2/+AFAIALAHANAKAEAB/8
  'my board: tag claws': AHAbAD/8AK/8ACAdAAAFAA/+ALAIAGAOAEAQAEAFAD//AE/4/8AEADAIAI/+/4Aa
  'my board: tag creature': AAAB/+AEAM/6///+ABAJAL///+/5///6/0/+AA/9/6AGAJAMAA/8/8/8AAAD/8AH
  'my board: tag flock': /y/0AEAK/9/w/5/v/9/yAN/8AJAB/4/7/5/p/3/9/nAUAMAJAC/8AD/q/0/6/6/6
  'my board: tag gear': AGAJAE/8AGAI//AB/+AHAM/7AP/+ANAFAQ/9ALAF///7/0AKAK/5AJAH/+ATAF/9
  'my board: tag legend': /9/sAFADAE/x/9/kAI/7Ak/1/1/9/0/2/0/hAHAF/YAQAC/////9AJ/l/Z/R/1/w
  'my board: tag shoal': /7/x/8/9AB/8AG/w/8/2AM/5ASAC/2ABAGAE/5/+/1AJASAHAI/4AB/6/+/z/7/7
  'my board: tag wreck': /2AQ/8///+AD/5/r/6AOAO///p/8/w/jAC/7/5/8/wAJAG/+/5/8/8/1/2/4ADAG
  'my board: tern': AL/9/zAI/+/+AF/2AJ/tACAF/5AF/0/zANAGABANALAIAA/7/5/7/6AHAC/8/9/+
  'my board: thimble': /6AD/4/+//AA/3AI/5/pAMAL/xAE/y/4AH/vAD/8/pAJAOAMAJAGAN/y/m/z/3/q
  'my board: turtle': /u/wAF/+AGAFAD/4AK//An/+/w/w/k/l/7/W/7AF/SAWAHAEAIABAE/X/O/e/8/x
  'my board: urchin': AA/3/4/5AD//AN/0/7AAAY/2AN/w/y/8/x/a/6/0/mAWACAH/0AMAC/b/n/kAE/5
  'my board: venom >= 1': AJAJAAAE/5/1AI/wACAb/3/7/x/8AN/zASABAKABAH/xAO/9/6/1//AGADAPALAS
  'my board: venom >= 2': APAKAJ/2AE///+/uAKARAAAH/z/7AP/t/9//AMALAT/+ABACAQAAAKAOAOALACAA
  'my board: wader >= 1': /1AE/7/3/4/2ABAG/3ATAJ/7ACAOACAM/+//AF/9AEAA/0//AK/4/+AGAW/5AEAB
  'my board: wader >= 2': /9AR/2/+AG/0ALAY/4ANADAAAAAJANAMADAIAK/1AP/5/8/+/8AB/6ADAW/7AGAE
  'my board: whale': /yAGAO/7AJ/7AH///2/vACAG/1/6AGAA/1/pACAH/9ASAGAE/+/z/3/4/2/gAE/n
  'my board: winged >= 1': /7AC/4/2/8/oAI/kAJAK/x//AGANASAFAE/7AGAKAH/+/2/9/8/4/9/9/9AEAB//
  'my cards: angler': ACAD/6/4/8AC/8AFAF/5/xAJ/mAAAK/p/+AXAJAEAO/0AJAA/2AG/8AJAJAUAH//
  'my cards: attack >= 1': ADAF/+ABABAAAAAA/+AAACAAAA/6ACAI/7/+////AAABACAB//AAAAABABAA///9
  'my cards: attack >= 2': ADAC/+AAABAA//AB//ABAB///8/4ADAB//AB////ACABAAAA/8////AAABAB//AB
  'my cards: attack >= 3': ///8/9/+AG/6///3///+AJ/+/8/8ACAD/6AD//AAAAAJAGAFACAA/+AA/+AB///8
  'my cards: attack >= 4': ACAD/+ACABAI/+AIAA/8AKAD/1/6/5/9/+/8ADAD//ANAAAA/5/9/+/+/7/7AA/+
  'my cards: attack >= 5': AD/1AIAE/9/7/7/vACACABAD/8/9/1/+/0/8/9AI/5ABAI/7AAAD///1/7ACAG/y
  'my cards: attack >= 6': AIABADADAG/2/0/3/7AEAFAA/vAAALAF/9ADAIAMAHAAAJ/5AB/8/5ADAMAGAA/z
  'my cards: bell': ADAIAH/+AFAB/+/9/4/r/8/2/tAF/9/iAMAX/9/4ABAC/8/6/2/5AAAOAPAKAJAD
  'my cards: bilge': AJ/+ANAIALAFAB///9/yAHAF/q/6///rACAMAEAJ/4AFACAE/0/3/3/6ALAAAG/2
  'my cards: bottle': /6/5/1AL/7/3AKAA/z/3/8/7/xAB/5/+/z/4/4ABAGAGAEAHADAA/7ADAJAEAGAD
  'my cards: breaker': AG/7ALAHAB/3/0/6//AHAMAK/8AE/7AEAKAD/1/5ADAN///5AGAD/2/7/6///+/1
  'my cards: captain': /6/1///1/9/yAKAF/+/+AEAI/x/5/5/kAD/7/1ABAE/8/7AL/3/2/8AE/7/1/1AC
  'my cards: carried >= 1': /+AQACAG/5AB/7AWAD/9AB/4AEANAOAFAI///7AHAA/3/6/6AEAG/5/8/+AI//AP
  'my cards: castle': /2AJ/1AA/+/xABAOAA/+AFAF/zAIAO/rAN/5AM/4AJAIADAB/1AIAB///5AQALAJ
  'my cards: clam': /6ANAHAA/7ADACAIAAAEAB/5//AH/9AGARAE/8ACAE/5/+/5ADAA/9AF///6/5AE
  'my cards: cost >= 1': AH/+//ADABAB//AA/9AAACAA/9/+ADAC/9AD//AAAAABABACADAA//ABAAAA//AA
  'my cards: cost >= 2': AGAH/+/+ABAFAAAA/8ACAB/////8AF/+ABAC////ABAAACAB/8////AAABAB////
  'my cards: cost >= 3': ADAA/+AAADAC/+/+//ABAGAAAB/5ACAE/4AA/+AAAAADAEADAE/+AAAA//AB/+AA
  'my cards: cost >= 4': AAAA/9/7AGAC/+/0/9/5AIAA/7/7/9AD/1/8/+///4AHAFAHAFAA///8/9/8AB/9
  'my cards: cost >= 5': ABAHAB//AI//ABAD/9/8AN///7AAADALAI/8AB///8AJAJAHACAAAC/+/3////AF
  'my cards: cost >= 6': /+/5AA/9AMAHAD/1AE/2AJACABAA/7///7/+///9AAASAHAMAG/8/6ABAAAK/8/5
  'my cards: creel': AFAKAJAG/9/4/4AAAJ/z/7/2/lAGAO/p/4AKAFAJAOAF/8AE/5AG/2AUANAE/2AM
  'my cards: darting >= 1': /8/2/5AC/4/2AB/n/5ABAD/7AM/8AQAG/7AKAD//ABAE/9/8AI/8AAACAEANAGAR
  'my cards: diver': AD/+///+/6AAAGAOAA/u/1AF/yAE///mAGAEACACAHAB/+/8ABAG/4AOAOAT/+AM
  'my cards: eddy': /4AEAE/2AIAC///6/9AGARAC/wADAF/4/2/7AC/6/zACAAAB/6/1/0/2AMAHAL/9
  'my cards: eel': AE/2ADAFAHAR/2/2/+AA///5AVAHAFAJ/5AP/9/4AR/7/9/9ANAEAHAZAUARACAP
  'my cards: egg': ABAWAJAJ/8/9AL/3/6AH/z/7AFACAQAL/4Ab/6/+AO/5AKAFAL/0/7AUAfAO/3AR
  'my cards: fiddler': AJARAEAJ/4ACAFAPAI/4AGAAAJAQANALAH/7//ADAMAF/6/8AE/7AFALAPAIAIAD
  'my cards: fishbones': /8AB/4////AGAKAG/+AF/xAE/0ADAJ/rALAKAF/+AM/x/5AA/1ACADAEAFAP/9AF
  'my cards: gull': ADAG/4AHAC/zAH/uABAI/8/6/7AAAE/x/3AC/+/9//AEAIAAACADABAGACAB/7/3
  'my cards: health >= 1': AFAB//ABAB/+/+AC/+ABAB//AA/8AFAG/8AA////AAACACABAD////ABACAA///+
  'my cards: health >= 2': AGAF/+//ABAE/////+ADAD/+///8ADAFAA//////ABABACACADAA/+AAACAC/+AA
  'my cards: health >= 3': AGAJ/+//AHAF//AB/8ADAI//AE/6AI/+AKAA/+AA/9AHAGAF/+//AA/+/8AEAAAB
  'my cards: health >= 4': AHAE///7AIAK/+AG/9ACAI//AA/5ABAB/9AA/////9AKAJAGAD/+/+///9/6/+AE
  'my cards: health >= 5': AHAC/9/8AKAE/+///9/8AIAA/+/5AB/8/9/5/9//ABAGAJAHACAB/+AAAB/+/+AC
  'my cards: health >= 6': AKAC//AA/+AJ/9AC/9AJAO/5/4/5AM/s/7AD/7AC/8AF///6AAAB/+AF/7AH/8//
  'my cards: health >= 7': AJAEAC/1AFAIAJ/8/+/7AK/+/1/0/2//AFAA/1AF/6AD/2AIAA/3ABAGAK/8AKAB
  'my cards: hermit': AAAdABAI//AH/5AN//AC/+AFAFABAIACAOAC/4AHARAF/9ADAEABAGAFAQANAIAC
  'my cards: heron': /v/+AHAB/5/s/6/2/1/8ACAG/7/9ALAM/2/9ACAIALAE/0/6AGAA/7/8ACALAA/+
  'my cards: ink': /4/rAB//AB/+/7/w/2AJAO/3/8///5/8/w/7AFAKABAJAPAM///2/8AD/2/5/4/6
  'my cards: jelly': AJAAAF/9/9/6//AMAG/8/6/+/q/5AJ/m/3AFAD/7AJ/2AL///4/8/8ANAGAAAAAI
  'my cards: king-crab': /+AJAEAM/7ADAMAO/5//AHAHANAFAKAOABACAJAHACAH/9AM/8ABAB/+AC/8AIAB
  'my cards: limpet': ADATAJ/9AK/8AHASAB/6AEAD//AH/7AMASAJ/9/2AOABAH/2/6/3/9/8APAQAHAG
  'my cards: lobster': ABARAH/////9/3AO/7/6AH///4AMAGALASADAHAE///7AC/+AHABAJ/5//AF/3AR
  'my cards: mine': AA/1AI/5/7ADALAGAE/7/0AE/uAEAP/tAAAO/4AB/9/6/5AI/0AFAAAFABAV/9AK
  'my cards: moon': AI/wAI/8AFAHAC/z/9/3AL/+/8AH/0AC/2/+/3AD/4AMAAAGAE//AAAA/1AAAH/4
  'my cards: moult': AHAQ/7/8/9ABABAPAFAD/9/3/3AAAPARAK///4AF//AL/7/7AA/7ACARASARAMAK
  'my cards: net': AJACAGAB/2/0/1/+AGAD/4/9/uABAN/0AIAGACAK/4/5/1AD/1///4/6/7/7AA/2
  'my cards: octopus': /9/yAIAK/+AM/7/3/7/3AMAC/2/5/4/z/5AI/9ACAEAMANAP/0//AI/6AJ/5///5
  'my cards: opener': ALAU/5AE//AF/3AO/+/9ABADABAH//AHALAJ/+AI/6/3/9/5AB/+AFALAIADAFAI
  'my cards: osprey': /zAI/5AEAHAD/+/6ABAD/2ACAJAA/9ALABAOAL/2AHAFAFAD/6/8AJAHAC/7/5/5
  'my cards: otter': AH/6AB/6AH//AM/u/7AAACAH/+AD//APAEAM/0/6/9/4AC/6AF/5/5/4AMAN/5AA
  'my cards: oyster': AIAYACAF/5/5/+AV/6AHAF/3AGANAOAMARAKADAI/8AI/+/9AGAHAFAOALAE/3AP
  'my cards: pebble': /zAL/6/9AD/8AF/7/2/8/3/7AQAEABAB/6AI/2/1ACAQAG/4AA/+/+AIAAAB//AG
  'my cards: pelican': /+AD/5/7/+/zAA/5/3AD/4ADANADABAF/2ABAG/7AFADAG/4AJAE/2/9AFAH/7/7
  'my cards: pinch': AGAbAJ/8AIAD//ASAAALAH/5AJARAC/+AG/8///4/8ACAC/4/2AD/9ALAFAJAHAH
  'my cards: plunge': /7AE/8/+AC/wAB/1AEAIAEAD/+AHAGAA/+AJAHAEAF/3AAAIAE/+ACACARAIACAD
  'my cards: puffin': /1///5/4/1/v/2/qAHAH/6/8AJ/4ACAM//AHAE//AI/8AAADADAJAAAKAIAGACAD
  'my cards: sandpiper': AE/2/4AHAD/qAA/n/3ARADAE/+ACAC///yAE/+/8AAAGAGABADAH/7//AGAC/3AD
  'my cards: scatter': /9ADAGAI//AAAF/+AC/7/3/7AEAH/3AJ///5/6AKAGAJAGAFAJAJAKAL/+/9AH/6
  'my cards: seahorse': AD///4//AI/6AG/w/5/5AKADAL/7/5/+AAAFAD/+AJ/5/7/4/3AA/8AE//AFADAG
  'my cards: seal': /+/v/9AEAB/5/5/u/8AB/////9AA///2/9///9AG//AGAK/9AF/5ABABAI/2AC/5
  'my cards: sentry >= 1': AC/3AC/7AHAOAAAIAC/9AEAD///2AIAA/9AHAA/+/4AKAGAJAH/////9AA///+AB
  'my cards: shark': AB/5/6/+AIAEAD/3AH//AEAEAGABAB/0/zAGAD/4/7AOAIAJ/6/7/2AC/7/7/3AD
  'my cards: shell >= 1': ADAKADAFASAJ//AU/+/7AL/7AA/8/8ACAL/8/9/9AEARATAR/8/9/+AIAH/9/9AG
  'my cards: shrimp': AHAN/+AKABAE//AHABAH/+AEAMAEAKAE///+AA///6ALAD/4/0AI/2/9/9AM/4AA
  'my cards: slippery >= 1': AH/7/6/9AHAR/4/2AC/+/y/7AU//ABAH/7AN/7/9AR/0//AIAS/7ACAaAJAR/8AT
  'my cards: spines >= 1': ADADAFAJAHADAJAH///8/4/9/yAGAS/wAFAN/3/4AMABANAD/2/9/8AMAGAKABAJ
  'my cards: spines >= 2': /2AN/4/6AHABAHAQAA/3ALAD/3AGAL/0ABAG/3/9ASAH/9AM/1/1ADAHAIAS/8AD
  'my cards: sprat': /+/p/+/3AHAL///0/2/5AFAD/+ADAB/7AFAN/+/4ALAAAGANAKAG//AKAFAFABAH
  'my cards: squall': ADANAIAKAH/z/2/wAA/9/2AL/5AJAGARAG/9ADADAJ/2AM/4/+ADAIAJALAD/5AI
  'my cards: starfish': AFAOAB/5AJ/7/5/+AAAKAE/9/+APAXATAFAO/5AF/9AD/7/7/7//AEADADALAG/3
  'my cards: stingray': //AFAFAAABAF/7AJAJ/vAC/4/o/z/+/pADAA/+ADAGALAGAJAGAEACABAIAIAGAI
  'my cards: swimmer >= 1': /7/rACAAAIAMAC/m/6ALAB/9AU/y//AH/2AL/+//AM/7AC/+AM/+/+AHALAL//AM
  'my cards: swimmer >= 2': AH/oAC/+AFAK/+/zAGALAGACAJ/5/1AL/4AH/7ACAPAFADAIAO/8/8AKAIAP//AO
  'my cards: tag claws': AAAY////AI/6ABAbAQ/+AM//AJAKACADAR/+////ACAPANAK/z/9//AEACAAABAI
  'my cards: tag creature': AEAB/+ABAB/9/+AC/9AAACAAAA/8AGAH/7////AAAAABACACAD////AAABAAAA/+
  'my cards: tag flock': /5AF///+/8/5///q/9AM////AS/9AGAF/5AE//ACAIAC/+/+AS/9//AHAEAG//AD
  'my cards: tag gear': AJAS/5AF/+/4ACALABAD/7AD/8AQAH/8ASABAD/4AGABAC//AEAAAEADAGAJACAM
  'my cards: tag legend': AG/+/+AGAHAE/5/2AAAFAD/9/7/5AFAB//AH/8/9AFAE/+AG//AGAAAG///6AHAA
  'my cards: tag shoal': AL/t/8AIAEAX///w/3AHADABAJ/p/0AH/jAOAAAAAMADADAHAcACAAAMAKAQAAAN
  'my cards: tag trap': AQAGAE/1ADABAAAAAGAE/+AD/m/+AM/i/9AN/5ADAR/w/5/5/6/8AAAHANAT/+AC
  'my cards: tag trick': /6/8/+//AH/+/8/1/9ABAE/9AC/8//AH/3////ABAAAHAJALAIAA/9/8///6/9/1
  'my cards: tag wreck': AQANAA/o/5AYACAMAGAC/7///hACAM/pAKAIAAAAAD/8/2/4/2ABABAFADAG/+//
  'my cards: tern': /9AAAG/6AG/q/6/v/3AGAEACAGACAKAC/9AQAF/3AHAAAH/4///8AFAGAJANAFAP
  'my cards: thimble': /9APAD/2AFAF/+AB///8//AE/6/6/+AHAK/+/0AMAUAF/5ACAHAJAEAEAVACAHAH
  'my cards: turtle': /5/3/8/7ALAK/1/y/+AAASAK/6/3/9/x/zACAEAI/xALAC/9/8/8AF/5/7AD///4
  'my cards: urchin': /yAN/7/+AIACAEANAG/1/7/+/9/8AK/5AKAF//AAAVAE/+AH/3AG/8AUAFAEADAG
  'my cards: venom >= 1': AHAGAF/2AGAHACANAI/6/8/4/l/3AH/n//AG//ABADAD/4/9/7/+/7AFAMAR/6AG
  'my cards: venom >= 2': AF/6AE/0/5/8AGAD/8/y/9/6/n/4/+/0/2AA/2//AD/9AI//AAAA/8AMADAI/+AB
  'my cards: wader >= 1': /6AM/6AEAC/zAD//AAAE///6AGAHAKAFAH/+AE/9AG/5AC/8AG/7ABACAB/7//AA
  'my cards: wader >= 2': /3AO/8AF/8/w/9ADABADACADAJAOALAOAC/9/8/9AC/+ACAAAO///+//AF/9/+AB
  'my cards: whale': /8/2/7/+AEAH/7/wAD/0AOAK/wAEADAH/5/7AC/1/+AH/9/4ABAF/2/4AL/8AH//
  'my cards: winged >= 1': ///1/+AIAH/3AC/p/6APAAADAJ/7AJ/+/8AJ/8AD/8ADAHABAI/6/8AAABAEABAC
  'my discard: angler': /8/v/1/+AS/xAC/2/0/1AIAIAKAI/o/5///vADAO/qAb/7/5/5AMAM/u/u/l/z/z
  'my discard: attack >= 1': /8/5AD/7AFAK/+AG/+//AF/+AC/8/8/+/zAEAB/+/+AJAGAEAF/9/9/8AB/8AB/+
  'my discard: attack >= 2': /6/1AE/1AHAC/9AE///uAW///+/8/z/w/y/0/8/8/zAPAWAKAB/+AD/5/4/0AA/0
  'my discard: attack >= 3': /6/3AA/+AL///6AK/8/8ARAA/8/2AIAH/zAF/4/7/7ADAJAR/4AGAE/+/9AF/5/4
  'my discard: attack >= 4': /4/6ANAKAT/4/9/z///xAS/1/5AB/r/oAK/6/zAF/tAIAG/7AKADAC/1/l/r/1/s
  'my discard: attack >= 5': ///0AG/0AN/+AOAPAOAGAC/yAM/4/yADAJAH/3ALAR/3/+/6AJ/3/5ADAEAGANAF
  'my discard: attack >= 6': AB/8AAAAAAACAAAAAAAF/6AAAGAA/+ADAAAGAAAAAF/7/+//AAAAAAAGAEAHAAAC
  'my discard: bell': //AX/+/6/+ARAH/9/5AK/1/8AF/zAa/zAEAV/3/7AV/4/7/5AGAG/5/7ACAD/+AI
  'my discard: bilge': AGAMAAAAAAACAA/9AAAO/yAA/9ABAQ/6//AQAAAAAP/6/+//AAAAAAAOAVATAAAS
  'my discard: bottle': AG/1AK/6AB/9/4/zALAN/7/8/8/4/+AA/8AKAG/7AFAC/y/0AE/9///9AJ/5/7/3
  'my discard: breaker': APAL/4/0AFAM/1/9/2AG/iAGAc/8AQAPAMAyAJALAf/3/u/6AG/+/2AkAYASAJAl
  'my discard: castle': /3/8///1ALAL/1AQ/9AG/wAJ/+ADAC/3ADAFADALAW/6AP/5//AE/0ASAUAH/zAL
  'my discard: clam': ALAO/9/0/y/zAPAXAHAV/1ACAPABAPAPAQAZAF/1AI///3/3//AH/yARARAJALAY
  'my discard: cost >= 1': AGADAC/8AMAM/8ABABADAKABAA/8ABACAAAA/8AA/6AKAJAFAJAC///5/+//////
  'my discard: cost >= 2': ANALAB/+AKAN/7AXAEAJADACAEABAHADACAC/8ACAEAFAEAIAKAD//AA//AH/9AE
  'my discard: cost >= 3': /8//AA//ADAQ/7AGAA////ADAJ/8/+/1/yABAAAAAFAEANAGAOAEADAHAJALAAAG
  'my discard: cost >= 4': ANAC/+AD/7ARAAABADAV/w/5AL/9ASAO/8AVAFACAV/w/1AAAGAB/6AbAVAWADAU
  'my discard: cost >= 5': AKAU/4AHAC/+AAAUACAK/v//AHAKAbABALAOAF/6AW/s/v/v/6/4/3AGAKAPAHAA
  'my discard: cost >= 6': AB/2/z/9AN/8/1/3///8AH/z/yAL/0/uAL/2/1ANANAIAAAQ///7/6/vAFALAH/2
  'my discard: creel': /6AKAH/5AH/7/1/0AE/5AZAB/0/+/6AD///z///y/xANAIAMADANAA/6/q/z/7/z
  'my discard: darting >= 1': ASAVAJ///5/+/3AMAAAR/6//ACAHASANAUAWAD/zAJ/3/w/zAIADAMAAAZAFAGAc
  'my discard: diver': AK/6//AM/4AAAM/7ABAT/zAJAAADARAF/6AA/1/+AS/xADADANAFAEAMAEASALAA
  'my discard: eddy': /9/3/8AL/5AAAG/3/3/7/7AB/6AJ/yAK/9AI/4AD/7/0AH/z/6/4/8///7/6/3AA
  'my discard: eel': ADAAAM/7ALABAI/6/8AGANAI/p/6/1AE/1/2/6/+/vAG//ABAL/2/3/y/uAA/yAI
  'my discard: egg': AHAA/2/3AQ/0/8AJALAS/uAKAQ/6AaAS/yAi/0/2Ai/oABAHANAHAJAkAqAn/7AJ
  'my discard: fiddler': AL//AG/8AIAA/8AJ/9/5AL/3AAAC/9AD/0AL//AKAJAK/9/7AM/8/+/+/6ALAD/2
  'my discard: fishbones': /r/pAB/yAHAEAM/z/6/rAKAF/z/7/q/1/8/pAKAE/YAIAFAA/8AC/5/g/u/cAH/r
  'my discard: gull': /1/0ADADAGAGAKANAI/4/8AIAD/9AD//AGAHAG//ALAAAA/7AEAFAM//AFAMAFAX
  'my discard: health >= 1': AC/+AEACAHAH/9ACADACAIABABAAAAAF/3AGACADAEAGAHACAR/8AAAGACAD/9AG
  'my discard: health >= 2': AC/2AE//AHAO/8AE/9ADAP/+/+ABAKAG/3//AA/8/9AKAIAJAL////AA/+AAAE/8
  'my discard: health >= 3': /5/zAD/5ANAK/7ACAA/1AP/8/9/1/xAB/t/zAA/6/7ATAOAT/9AC/+/z/z/3/8/9
  'my discard: health >= 4': AEAC//AB/8AHAGAIAAAJ/9AFAC/8AG/9/6AGAF//AF/9/3AE/9/7AFADAKAAAGAO
  'my discard: health >= 5': /+/3AB/4ACAG/8AO/3AOACAGABAJ/6AF/xAI/+/8AI/yAHAB/9/+/3AMADAL/8/+
  'my discard: health >= 6': AKAPAB/5ABAAAEAT/4ACAB///1/yAV/3AMAEAFAFABACAA/7/9/7/2AJAa/9/3AD
  'my discard: health >= 7': AB/8AAAAAAACAAAAAAAF/6AAAGAA/+ADAAAGAAAAAF/7/+//AAAAAAAGAEAHAAAC
  'my discard: hermit': /yAA/3/9AG/1AAASAN/uAcAE/9ACAH/0/0/5AM/0/sAC/5AH/0/7AAAB/3/5AI/2
  'my discard: heron': AY/8/5AJAFAJAF/y/1/5AC/+///9AK/7/vAD/9///8/r/5AF/u/7/8/7AL/3ALAS
  'my discard: ink': AIAHAMAM/8AV/8AEAM/5/3/yAO/0APAL/3/7AHABAJ/1ANADAJ/1/4/2AM/zAL/1
  'my discard: jelly': ACAJ/4AK/5APAFAEAGAJ/4AA/zAKAL/wABAOAA/4AJAIAA/zAB/2AKACAD/8ALAB
  'my discard: limpet': AOAFAFAN/+AQAIAPAAAFAJAH/7//AE/4AQAE/5/9/5AC/4/zAM/2/+AH/4/y/5AI
  'my discard: lobster': /2/xAAAAAE/9AA/7AA/1ASAA/wAA/u/z/+/yAAAA/xAKAHADADAAAA/x/w/tAA/4
  'my discard: mine': ASAZ/8AM/5/xAIADAMAc/kAC/x/0Aa/7AEAbAEALAY/v/2AJAIAGADAeAPAL/4AH
  'my discard: moon': /3/2AAAAAL/9AAAAAA/2APAA/5AA/7/7AA/zAAAA/yAJAJAJ/6AAAA/0/0/zAA/4
  'my discard: moult': /+ACAAAA/+/+AAAGAAAF//AAAHAA/9/8AA//AAAA/9/+AB/+ABAAAA/7/+ABAAAC
  'my discard: net': ABABAAAAABAAAAAAAAAJ/8AA//AAAI/7/9AHAAAAAG/+AKACAAAAAAAJAFAFAAAM
  'my discard: octopus': /7AB//AIAKAC/z/9/9/8AS/5/o/1/y/xAG/8//AA/uAF/9AF/3AK/5/7/9/x///u
  'my discard: osprey': ///8AAAAAAAAAA/+AA/5AHAA/6AA/7/6AA/6AAAA/+AE/+AAAAAAAA/5//AAAA/4
  'my discard: otter': AE/9/4/2AJ/2AGAAAA/1/0/+APAM/6ACAJ/uAL/4/4AL/0/1AGAAANAC/5/w/4AK
  'my discard: oyster': //AN/+/5/2AI/4AVAG/3/+/z///6AJ/8/5/1AIAEAEAPAAAGAD///+AKAVAQ/7AA
  'my discard: pebble': AFAI/2/+AB/5/5AA/7/5/2AB/9/9ANAIABAIAC/6AE/5/9ATAHAC/2AMAVAH/3AP
  'my discard: pelican': /9AIANABAFAGABAEABAC/4/9AM/5ALAhAEAR/3AGAn/u////AE/2/1AcARAi/6/9
  'my discard: pinch': /8AP/8AAAAAFAI/7AMAIAN/0/6/6/8AUADAHAH/1AD/+/9ABADAJAIAD/6AK/7/4
  'my discard: plunge': AFAS/3AE/zAK/5/5/7///+AIAQAKAbAJABAGAK/6AK/4///x/0AKAGAWAKALAD//
  'my discard: puffin': ACAB/6/6/+AD/9ABAEAC/5AMAE/5/8/9AL//AD///1/8AL/5AFAD/4/0/4AK/2/6
  'my discard: sandpiper': /9/8AG/8/6AGAH/4AJ/3/5ABAOAE/yAA/yALABAJAJ///2/4/9/8AGAEAD/7AM/9
  'my discard: scatter': /o/n/2AGAE/2/z/v/x/YA9/3/ZAH/F++/1/OAIAF/EAzAfAPABAE/z++/E+2AA/e
  'my discard: seahorse': AYAI/0APAG/8/1AD/2/6/4/y/6/6/3ADAFAB/y/x/5AHAB/7AD/1AMAD/1AGAH/2
  'my discard: seal': /9/r/6AMAFAKABAE/zAGAJ/6AG/0AF/3AA/8/+AO/5AB///3ABAB/+/0/4/yANAK
  'my discard: sentry >= 1': AKAAAL/8ANAKADAEAIAOAAAC/5/1/5/p/yARACADAKAAAOAPAHAF/8AAARAK/2AL
  'my discard: shark': //AAAAAAAB//AAAAAAAA/+AA//AAADAB//ADAAAAACAAADAB//AAAAAE//AAAAAD
  'my discard: shell >= 1': /8/2AD/9AJ/5AMANABACAC/6/v/4/zAC/5AGADACAJAFAEAL/yAC/3/x/+/9///6
  'my discard: shrimp': /7/9AAAAADAAAA/6AA/4AIAA/5///+/+/6ABAAAA/6AKAHADAEAAAAAB/7/9AA/+
  'my discard: slippery >= 1': /7/o/6/3/5ALAL/8AI/1AFAO/l/7/x//AC/3/3AO/1AJ/6/1AIAG/4/v/8/z/2/7
  'my discard: spines >= 1': /3/0AC/4/5AM/3/+/z/2AJAE/0/+/w/y/5/wAF//AHANAW/9/8/5AE/+AG/0/3AC
  'my discard: spines >= 2': /w/nAGAG/+/6/1AIAC/9AA/6/+ADAD/s/9/u/6AD/qAWAM/5AD/6/2/q/p/6/4AI
  'my discard: sprat': AM/yAAAC/3AR/+ACAGAAAA/9AA/0/xAC/x/6/5AE/8AD/9ABAN/8/6AF/+/6ALAP
  'my discard: squall': /2/y/3/y/5/x/yAO/5/t/+/1/7AFAI/1/6/r/5//AGAKAQAQ/3AF/0/zAE///8/1
  'my discard: starfish': AB/7AAAA//AEAA//AA/9ACAA////AGAEAAAIAAAAADAC///+ABAAAAACACAEAAAG
  'my discard: stingray': ABARAAAA//ACAAAKAAAI/2AA/+/+AI/5//AIAAAAAE/8/+ABAAAAAAAHAHAEAAAG
  'my discard: swimmer >= 1': /9/8AB//AFAPAE/y/7/5/9/+AIAF///5/zAEABAHAAAM//AA//AC/7/z/+/7/+AC
  'my discard: swimmer >= 2': AB/mACAA/7AGAK/v/8/2AJAHAT/5/wAG/4/7AIAE/6AM/4AEAH/2/3AIAE///1AR
  'my discard: tag claws': //ACAGABAN/9ABAYADACAMACAL/7AKASAHAFAH/6AOAAALAP/8AB/5AHAGANAH/8
  'my discard: tag creature': ///8ACACAIAL/9AF///+AG/+AF/8AAAE/7AF/+//AGAKAJAGARADABAFACAD/8AF
  'my discard: tag flock': ACAdACAG/2/7AAAcAEAI/6/5APACATASAGAG/9AFAI/2//AAAJ/7ADAOAJAH/7AP
  'my discard: tag legend': /8AKAO/4/7AO/zAOAFADAAAI/4AB/z/1ADAO/+/8AS/z/5/z/0AC/9AGAWAHABAB
  'my discard: tag shoal': AJ/fAC/8AAAX/8/6/4ALABAFAF/5/w/8/u/8/8AGAG/1AF/0AT/8AF//ADAD/5AO
  'my discard: tag trap': ANAP/3AJAOAD/+/0//AU/zAA/y/1ABAAALAEAI/1AO/1ALANAE/1AAAPAGAI/5//
  'my discard: tag trick': AK/6/+/9/1AMABANADAMAH/8/3AAAK/8AJAJAA/8AF/3/7/7ADAB/8ALAF/8AAAM
  'my discard: tag wreck': AEAB///+AAAMAIAKADARAMAH/d/zAN/Z/2AGAI/4AJAKALANAEACAB/6AE/8/7AH
  'my discard: tern': /9AG/1ABAF/3/8AO/7AOAA/3AU/0AZAGAWAWAGAEAB/4/6AIAJ/6AEAJAXAD/+AL
  'my discard: turtle': AM/7AOAPAG/2/5///1/+/p/3AC/7/8AS/zAV/1/zAJ/v///9AGAO/+/9/3/9AHAF
  'my discard: urchin': /1/j/+AE/4AA/3///8AAAN/4/w/vAC/z/5/4AL/4/5AFASAM/9AMAL/q/x/9/8/w
  'my discard: venom >= 1': /3AKAD/7/4AM/2/5AH/3AHAFABAR/0/j/7AC/1AK/9/+AC/5/8/2/8/8/zADAA/1
  'my discard: venom >= 2': AEAMAAAA//ACAA/8AAAG/8AA/7ACAB/wAAAIAAAAAB/+//AAACAAAAAFABAFAAAF
  'my discard: wader >= 1': /2/5/5/3//AAAH/+/4/+/5AHAFAB//AQ/1AGAIABAIAAAC/5/8/2/+//AAAD/+AJ
  'my discard: wader >= 2': /2AC/6AJACABAAAL/3/4/8/6/5/0AAAT/rAFAA/+ADAH/+AKAG/1ABAEAJACAG/7
  'my discard: whale': AB/8AAAAAAACAAAAAAAF/6AAAGAA/+ADAAAGAAAAAF/7/+//AAAAAAAGAEAHAAAC
  'my discard: winged >= 1': AEAWAJ/+AGAF/8AY/+AG/1AEAQACAMABAAAJ/5AIAOAC/4AF/y/4AEADAEAEAFAN
  'my exile: angler': ABAEAAAAABAAAAAEAAAAABAAAAAAADAA//AHAAAAAH////ABAAAAAAAGALAMAAAF
  'my exile: attack >= 1': /q/5AK//AK/r/5/x/+/wAR/3AB/s/sAA/z/zAB/5/4AGAFAL/zAD/+/q/1/s/zAC
  'my exile: attack >= 2': /9///7AGAH/sAB/oAJ/1AIAD/0/2/n/y/z/xAM/0/xARAE/9AKAL/3/w/u/pAD/z
  'my exile: attack >= 3': /7/3//ACAB/9/7/9/y/5AGAI/wAF/oAMAD/0AE/6/yAQADAH/2AL/4///5/y/5/u
  'my exile: attack >= 4': /+/1AKABAK/yAC/w/4/8AI/4/+AFAN///9AK/zACAAAIARAD/vADAAAIAA/5AMAI
  'my exile: attack >= 5': /6/9AAAAAB//AA/8AA/6AJAAAAAA/y/6AA/zAAAA/1AHAFAB//AAAA/y/z/3AA/1
  'my exile: clam': /+ADAAAAACAAAAADAAAB/9AAADAAAEAE//AFAAAAAF/+/9AC//AAAAAEAIAIAAAH
  'my exile: cost >= 1': /v/8AAAKAS/1/4/yAB/oAOAMADAD/u/9AA/v/y/2/pAAALAK/zAH/2AA/y/u/9/y
  'my exile: cost >= 2': /tAB/1/4AB/+/+/w/5/pAI/zAJ/t/uANAE/wAKAF/7AWAOAKACAL///1/s///0/0
  'my exile: cost >= 3': /3/4/5AGAI/0/y/w/8/kAPAI/0/2/y/4/+/1/+AB/2ALABAQ/3/1AD/w/+/t/4/w
  'my exile: cost >= 4': /1AC/9/8AH/z/5/8/3/+/w/6AB/2/1AO/7AMAI/0AH/z/+AE/4AD/0AK///6AM/7
  'my exile: cost >= 5': ACABAA/8ACAFAHAP/+/y/+AA///1/2/3///////0ADAE/3AKAJ/1ALAAAI/6ABAU
  'my exile: cost >= 6': /8/8AAAAAD//AAACAA//ACAAABAA/3AG/+/+AAAA/8ACABAD//AAAA/8/2/7AA/+
  'my exile: eel': AD/8AAAAABABAAAAAA//AGAA/8AA/6/9AB/3AAAA/5/+//ACAAAAAA/2/7/9AA/3
  'my exile: health >= 1': /z/0AA/6AO/vAD/u/8/7AR/4AJ/y/jAS/7/0/+AI/2AGABARAF/+/+/9/s/9ACAC
  'my exile: health >= 2': /3AAAAAOAQADAK/oAKACAV/+AE/v/3AJ/7/4///8/4AMAR/7AC/7AAAD/w/3/6/1
  'my exile: health >= 3': ///w/4AB///9/0/z/2/uAF/9/6AA/zAG/0/vAJAL/7ADAQAH/3/z/2/m/2/xAGAB
  'my exile: health >= 4': /3/9AM/yABAK/4ADAA/7/+ACAAAC/9AN/3/8AC/8AN/6APAJAIAM/7ACADAB/+/1
  'my exile: health >= 5': AIAL/6AA/+AG/4ACAJABAJAG///1/w/+ALAJ/5ALABAFALAR/3/+/+AAADAI/9AR
  'my exile: health >= 6': /+/+AAAAAD//AAABAA/9AEAA//AA/6AG/+/7AAAA/7AEAEAD//AAAA/7/4/+AA/8
  'my exile: heron': //AFAAAAAAAAAAAEAAAG/4AAAIAAANAIAAAOAAAAAS/8ABAAAAAAAAANATAUAAAK
  'my exile: seal': AA/+AAAAAEACAAACAA///+AAAEAA/8/+///7AAAA/9AC//AE/9AAAA/9///9AAAB
  'my exile: sentry >= 1': /5/+AAAAAE/+AA/5AA/6AHAA/+AA/zACAA//AAAA/5AJAGAE/9AAAA/+/3/4AA/7
  'my exile: shell >= 1': AD//AAAAAC//AAAEAA///+AAAD/+//AK/+AJAAAAAC//ABAA/+AAAAACADACAAAH
  'my exile: slippery >= 1': AD/8AAAAABABAAAAAA//AGAA/8AA/6/9AB/3AAAA/5/+//ACAAAAAA/2/7/9AA/3
  'my exile: swimmer >= 1': ///4AAAAAEACAAABAA/7AHAA/+AA/1/8///5AAAA//ADACAD//AAAA/6/8/6AA//
  'my exile: swimmer >= 2': AA/6AAAAADACAAABAA/9ABAAABAA/3/+///7AAAAABACAAAC//AAAA/9/+//AAAA
  'my exile: tag claws': AKAA/9/3/2/0ABACAE/1AGAFAHAB/5/1/6/0/yAIAF/9/z/3AD/zAB/xALAHAJAC
  'my exile: tag creature': /t/u/4ALAM/0/1/yAM/6AU/zAI/+/0AC/7/w///1/4AJAPAB/2AAAD/q/t/wAK/x
  'my exile: tag flock': AEADAAAAAEAAAA/8AAAF//AAAG/8AGAH/+AGAAAAAF/9ABAD//AAAAAHAIALAAAK
  'my exile: tag legend': /+//AAAAAD//AAACAA/9ADAAAAAA/8AH/+/8AAAA/7AEAEAD//AAAA/7/4/+AA/9
  'my exile: tag shoal': /2/xAAAAAGAAAAADAA/2ALAA/5AA/k/9AA/yAAAA/sAKAGAG/8AAAA/u/u/tAA/x
  'my exile: tag wreck': /0/4/5/3AG/+/8/u/8/4/8/4AIADAGAF/7/0AAAM/sAWAWAPACAOAH/wAB/4AJ/y
  'my exile: wader >= 1': /8/8AAAA//AAAA/+AAAC/7AAAF//AJAGABAIAAAAAL///+/+AAAAAAAHANALAAAF
  'my exile: wader >= 2': /8/8AAAA//AAAA/+AAAC/7AAAF//AJAGABAIAAAAAL///+/+AAAAAAAHANALAAAF
  'my hand: angler': AKAP/+/yAK/1AE/+ABAJ/5AGAE/3AQAH/7AN/+AA//AG/zAB//AK/3/7AQ/3/9/w
  'my hand: attack >= 1': AGAG/9//ABAJ/9APALAEAF//AD////AHACAFAC/8AJADAI//AH/9/9AGAFAP/+AN
  'my hand: attack >= 2': AK/8AC/6ACAQAAAEACAM/+AAAK/9/+AK//AHAD/9AEAB/9ACAG/+/+//AEAJABAJ
  'my hand: attack >= 3': AC/2/8/7AHAS//AAACAFAAAA/3/9AGAD/8/+AAAA/6AIACADAGADABAEAB/8ABAD
  'my hand: attack >= 4': AH/xAIAFAGAL/5/3/9/9/+/+AN/+AF/3/7ALAHAFAG/5AMABADAF/7ASAIAJAC//
  'my hand: attack >= 5': AHAIAE/4ADABALAQ/9ADAE/5AFAD/+AQ/8/zABAG/z/9AEAHAC/1AA/5AC/8/8AE
  'my hand: attack >= 6': /3AM/5/+/3/7AMAIAL/xAGAL/x/6AR/3ACAIAJAGAE///0/yAOAM/z/9AEAH/2/1
  'my hand: bell': AK/xAGAK/6AIAI/2/2/8AFAA/8//ABAJ/z/2/2//ANAM/7AG/1AFAG/8/5/7AM/7
  'my hand: bilge': AC/5/6/+/5//APADACAJ///7AD//AE/9AH/y/8AK/1AO/5AAAB/2AK/t/8AEAF/3
  'my hand: bottle': AU/+AAAA/+AHAAABAAAT/sAAAOAA/+AX//AUAAAAAb/p/r/8ACAAAAAaAXAWAAAT
  'my hand: breaker': /f/q///4ABAMAB/6///vA2AN/0/z/5/p/6/Z/+/z/VAcAIAD/8/6AF/S+//C/5/l
  'my hand: captain': /9AB/2AO/5/8APAKAAALAAAN/4AG/8ADAEAO/8AMAA/1/z/4AHAA/+ACAJ/8/3AH
  'my hand: carried >= 1': ANAKAHAEAIAIAMAUADAB/0ALAE/8AMAQAEAQ///5AG/3/5AH/5AEAAAQAGAf/3AY
  'my hand: clam': /v/4AN//AD/4///zAA/8AIAGAJAQ/vAGAD/pAFAL/4AP/5/+AOAE/1/u/8/wAM/4
  'my hand: cost >= 1': AHAGABAB//AP/9AIABABAE/+AMADAHAI/3AE/9//AIABAAAEAA///9AHAJAG/+AG
  'my hand: cost >= 2': AAAE//ABAIAH/+AIACAIAGAAAGABABAIAAAB/+/+ABAHAHAH//AAABAAADAIACAH
  'my hand: cost >= 3': /8AG/9/2AJ/+/7/9///2ABAC/4/7AEAGABAFADACAFAGAMAK/8///7AF//AB/9/3
  'my hand: cost >= 4': /2/2AF/5ASAC///z///rAW/9/4/zAB/4/6/0/6AE/7APAVAXAA/+AB/3/0/zAA/s
  'my hand: cost >= 5': /3/1AD/5AQAEAE/mAA/2AcAC/vAC/v/5/z/o/9///sAWAVAPAF/5/5/s/v/w/6/s
  'my hand: cost >= 6': AG/1/3/9ASAR/3/8/+/vACADAHAI//AIABAH/5/9AMADAPAIAAACAD/9AJ/7AA//
  'my hand: creel': /9AE/6/zACAQABAM/7AR/y/4/uAOAP/3AAAaABABAJ/t/s/4ABAI/4ABAEAdAKAS
  'my hand: darting >= 1': AA/zAAAA/0AI/3/2ABAB/6/9AX/8ALAW/0AUAEAEAT//AB/8/8/7//AJAUAN//AJ
  'my hand: diver': AHAGAO/5/1AGANAR/8/0/3/z/8/3/8AEABAJ///7AN/+AB/5/1AB/+//ARAK///z
  'my hand: eddy': AA/9AAAAADABAAAAAAAAAJAA/6AA///6AA/3AAAA/yADACAEABAAAA/x/x/yAA/2
  'my hand: eel': AKAGAB/+AFAC/+AE/1AJAPAE/qAB/s/1/y/7/4AK/6AF/6AK/5AEAD/7/m/qAJ/5
  'my hand: egg': AOAL/zAD/w/yAJAK/8/0AMAF/6AK/w/9AP/r//AD/x/7AKAMAK/y/zAE/5/j/3AC
  'my hand: fiddler': /8AK/+/+AC/5/yAOAEAS/2/yAPAAAOASAHAZ/5AHAHABAA/7/1///7ANATAJ/+AV
  'my hand: fishbones': AbAOAB/2/1///8/9AFAMAFAHAF/2AO/tAAASAIAJAF///wAH/0AA/0AAAMAI/8AA
  'my hand: gull': /+/2/8AGAEAE/7AG/4AKAS/7AKAL/q/y/5AFADAI/1AO/+/1ADAGAA/p/s/+ALAK
  'my hand: health >= 1': AEAFAAAAACAH/9ANADACAD/8AG/8AAAFACAG/+ABADAGAF/+AI/9/+/9AEAPABAN
  'my hand: health >= 2': //AAAA/+AMAF/8AEAB/4AC/8/5/1ACAMAB/+AB//AJAJAJAP/+AB/+AFABANADAE
  'my hand: health >= 3': /9AC/8AAAIAN/8AN/9AFAG///8/8ADANAFAH///+AGAHAPAIAAADAAAFAAAF//AF
  'my hand: health >= 4': ACADAEAFABAOABAIACABAGABAE//ACAN/4AD/6/8AOANADAAAN/8AEAFAO/+ADAB
  'my hand: health >= 5': AL/zACAIADAMAA/1/4AAACAA/8/+ADAR//AF/7AEAOABAH/8AE/+ABACAOAG/8AM
  'my hand: health >= 6': /1AB/4AGARAO/5/3AGABAc///7AB/p/5AG/8AEAE/2AKACAR/5AC/9/rAB/yAH/v
  'my hand: health >= 7': AQAJ/+AO/z/1/0/9AB/v/8AD/2ALAGAH/8/5AMAK/yAB/7/4/z/1AN//AEAOAJ/v
  'my hand: hermit': AQAD/8ALAI/3AEAk/2AR/r/1ATAAADAJ/8ATAK/7ALAE/wADAA///zAIANAWADAg
  'my hand: heron': /9/sAH/6/zAGAJ/5AM/3AH/z/8/7/2AK/2/+/8/1/1AP/1ABALAMAG/5/w/1/4AF
  'my hand: ink': AP/q/2AJAKAH/4/5/2AQ/6/9/2AF/1AI/2AX//ABAI/9AKAC/3/1/3AA/+AY/9AM
  'my hand: jelly': AAAD/7//AQ/6AHAJAOADAL/1AIAPAH/4/8/6/4/5AB///zAP/+AE/1/z/y/2/7/+
  'my hand: king-crab': AD///2AEAB/3/3AHAD/3AOAA/2/0AC/zAD/wANACABAMADAC/zALAEAB/7/+/6/3
  'my hand: limpet': /6AGAIAIAD/7/6AKAN/9AMALAAAG/y/vAEAH/6/2/3AEAI/1AO/0/0/9/1ADAMAL
  'my hand: lobster': AKAM/+/5/tAQ/8/3AAAJ/xABACAKAVAV/1AI//AIAY/5/1/sAJ/+/zACATAF/z//
  'my hand: mine': /y/w/+AFAK/7/2/tAFAIAIALAGAC/+/k/5/9AFAN/2/7/+AI/5/9AH/v/1/9AH/7
  'my hand: moon': AUAAAAAA//AM///3ABAM/4/2AU/+AFAKAHAN/8AEAJ/v/5AAAA/5/4AUAYASAJAS
  'my hand: moult': /+AJ/5ACACAE/z/8/1/vAC/yABAG//AG/6/4/6AM/+AFAA/9/6/+/4AIALAL///0
  'my hand: net': ANAA//AG/6AC/7/0/8AD/3/+ADAEAJAB/2AU/0AK/7//ABAC/y/4AKAW/6AQAA/2
  'my hand: octopus': ANAFAJ/1/1ANAK/y/y/2AS/3AJAG/8AE/+/u/4/0ADAF/8AG/5AHAG/w/0/8AL/m
  'my hand: opener': ALAS///4AMAO/1ASAN/8/y/3ATATAQAZ/8AT/2AFAE/6//AAAD/3ACANALAWAHAQ
  'my hand: osprey': /8/9/1AGAU/7/2AMAOAO/7/8/4AEAPAR/4//AMAJAIAH/9AG/9AM/5APAEAG/+/3
  'my hand: otter': AEAIAAAA/9//AAACAAAE/yAAAL//ARAPABAVAAAAAS/3/6//AAAAAAASATAVAAAQ
  'my hand: oyster': /9AI/+///1/4/6AEALAB/2AEAE//ACAAAN/4ABAA/5//AKAH/6/2/9/1AEAJAMAI
  'my hand: pebble': /3AKACAKAIAA//AFALAH///3AMAAAA/+AAANAB/6AAADAMAEACAB/zAE/7AH/zAM
  'my hand: pelican': /x/vAF/1/8/xAG/wAN/VAyAL/yAA/B/Y/x/TABAB/VAcAPAL/3AG/6/a/X/QAL/Y
  'my hand: pinch': /m/iAD//AH/3/5/bAO/iAnAM/0AG/Z/iAK/aAN/5/fAkAZALAF/6AH/Q/j/eAC/y
  'my hand: plunge': /2/3AJ/5/5/+/+AA/2/+AB/6/4/5/s/6/4/pAA/7/xAFAM/9AJABAG/8/8/xAGAB
  'my hand: puffin': AR///xANANAHAPAMAMAU/o//AfAEAMAIAEAdAE/1AM/9/7ACAD/1AGAVAcAWAAAW
  'my hand: sandpiper': AGAGAC/xALAMAC/3AM/2///7/8/5ANADALAP/2/6/6/5/9/3AF///+/7///+AO/5
  'my hand: scatter': /+AM/7AKAE/wACAPAM/zAK/2AAAFAHAIAEAD/zADAHADAG///4AJANAI/5/6AF/v
  'my hand: seahorse': AE/2AK/8/+/+/3/8/7/+/xAA/3/4AWAQABATAJ/2ARAH/3AG/1AG/9AGAXAHAMAX
  'my hand: seal': AA/2AAANALAI/9APAHALAC/3/8AAAIAK/5AA/2/5AQ/0/x/4AN/7AA/5ATAA/2AE
  'my hand: sentry >= 1': /y/6AB/+AIAH/8/5AE/7AI/4AH/+AD/9/4/+/3AH/8AKAIAOADAFAHAA/5ACAEAE
  'my hand: shark': AB//AFAK/3AL//AFABABAM/2AW/8/t/5/xAP/0/+ALALAE/7/9AD/0AIAFAKAHAK
  'my hand: shell >= 1': /6ACAKABAFAOADAFAL/5AGAGAE/+////AF/4/5AI/+AOACAE///5AA/5AB/9/2/7
  'my hand: shrimp': AIAPAM/4/1/4AE//AEAPAI/5AKAJALADAAAI/5AG/4/0AEAF/6AF/7AJAI/9ABAJ
  'my hand: slippery >= 1': /2AMAF/9//AD/3AO/1AM/+AE/7AI///5AJ/s/0/+/3//ANAM/6/1AA/9/p/3/9/y
  'my hand: spines >= 1': AIASAM/2/8AAANAQAD/7AAAL/7AL/6AOAO/6/zAN/z/4/z/9AIALAL/z/zAE/6AP
  'my hand: spines >= 2': AQAGAD/2/7AC/1ADAEAFAJAA/4/zAB//AJAIAG/z/+/u/zAGAD/2AAALAE/1/3AC
  'my hand: sprat': /8/5AC/5AAAAAFAHAO/yACAM/9/7/7/z/6/o/z/7/tAG/6/7AIABAI/0/y/mAJ/t
  'my hand: squall': ADAR/1/1/9AJ/5/0/8AP/tAJAT/8AMAkAJATAGABAf/+/sADAJ/9ACAhAdAYAAAV
  'my hand: starfish': AC/+AAAAAB//AA/+AA/8/9AAADAA/+ACAAABAAAA/6/+ACABAAAAAA///5/6AAAA
  'my hand: stingray': ADAL/8/2ABABALAU/2AC/u/+/7////AQ//AP/yAI/+/5/4/7/1/2/5ASARAIAGAA
  'my hand: swimmer >= 1': AL//ADAE/8AR/3/2/2AHAIAEAi/5APAC/xAJ/2AJAF/7AEAMAC//ABALAFAKABAL
  'my hand: swimmer >= 2': AA/zAI/+/5/7/9/5/6ABAQAGAS///v/9/x/2/+//ABAHAAAHAQ/4/9/2AAAK/9AG
  'my hand: tag claws': AFAN/+//AD/8AEAWABAFAMAGAMAM//AAAH/1AE/6/7AIAIAG/1AEAC//AHADAAAI
  'my hand: tag creature': ABAG/+/7AEAI/+AIAEADAD/+AH/4/6AFABAJ//AAABAGAEABAKAC////ABAMABAL
  'my hand: tag flock': /4/1AFAEAJ/5AH/r/2/+AM/+AEAG/9AB/v/5AA/9/6AEAH//AL/+AHAI/5/8///1
  'my hand: tag gear': ANAM/4///6ADANAg//AI/5AJAFAFADAM/8AK//AAAQAGAE/7/9/7AEADAWAO/0AK
  'my hand: tag legend': /9/5AG/2AHAB/2AE/8/8/9/3/+/8/8/4///yAGAE/+AIALAF/1AJAKACADAE///6
  'my hand: tag shoal': ///oAA/4ADAOAE/2/9ADAI/+AD/v/tAF/u/+ACAC/7ARALAHAJAA///5/9AB/6AJ
  'my hand: tag trap': /+AK/+/5AIADAFABAIAJABAD/9AE/9/j/4/+ACAF///uAI/3AHAG/7AFALAC/6AI
  'my hand: tag trick': AG/wACADAIAKAD/mAAAFABAF/4/3/p/9/zAI/6//ALAGAMALAPAC/5ACAEAKAFAC
  'my hand: tag wreck': ARABAF/8ACAQADASAHAR/2/7/hADAN/xACAN/8AEAR/z/6ABAFAFAEAMAVAWAFAO
  'my hand: tern': /6/4/+AG/6/yAN/7//AD//ABAF/+APAYAEAc/2/4AB/w/o/2AH/0/2AOAGAMAL//
  'my hand: thimble': AHAGAAAA/+ABAAAGAAAF/6AAANABAAABADABAAAA/9/7/5/9ABAAAA/9/9/6AAAD
  'my hand: turtle': AAAF/8/1/yAK/1AJAH/qADACAGACAN/1AFAEADAN/xAPAMAK/7AB/9ABABACAE/0
  'my hand: urchin': AIAFAB/6AC/6AIAE/6/7AB/yAQAI/4/2AL/8/8AH/0AH/vAK/8AAAJAGAF/2ABAJ
  'my hand: venom >= 1': AOAGAL/5/w/4/5/6AMAI/2AMABANAV/5AFAO/5AMAW/4/8/zAD/4ALASACAC///5
  'my hand: venom >= 2': /8AC/+/2/1//AC/+AI/3AD/+ABAHAKAK///9AA/+AO/0/x/4AAAHAC/+AHAP/yAM
  'my hand: wader >= 1': ALAJ/6/6/7/3/5AQAL/2ADABADADAD/9AFAB/0/8AFABAA/7//AI/6AH/4ATAHAQ
  'my hand: wader >= 2': //AG/2AL/2AG/4AN///9AU/6AF/9/1/sAM/7AEAA/4/6/4AKAF///9/9/2AAAC/8
  'my hand: whale': AKAE//AKAK/2/6AOAF/7AFAB/0/4AHABAF/v/1//AD/7/7/2/yAJ/3AEABABAIAA
  'my hand: winged >= 1': /7/9AG/5/9AF///tAHAE/6AGAV/+ALAKACAAACAGAS/8/7/+/5/6/5ADASAQAJAQ
  'my life >= 1': ACAG/+/9AE/+AF/4/+/6/9/6//ABAHAG/7//AG/8/9AC///////6AGAH//AFAAAL
  'my life >= 10': /h/X/5ADAVAB/+/kAE/YAk/9/4/5/J/i/2/QAHAA/SAlAjASAAAHAD/a/O/J/5/Q
  'my life >= 11': /d/Z/4ADAT/3AA/mAH/TAsAC/y/5/O/f/y/MAH/4/RAmARAHAD/4AD/Q/X/I/4/T
  'my life >= 12': /b/a//AFAM///7/gAA/aApAH/x/4/a/n///T/8AA/eAgAWANAA/8AE/T/O/K/+/c
  'my life >= 13': /k/k/6AFAN/5/3/qAD/eApAG/5/7/Q/r/0/T/5AF/SAcAaAM///5AE/g/b/K/9/d
  'my life >= 14': /z/mADAEAKAH/4/lAH/gAmADAC/+/N/x/z/b/6AF/eAXAWAEAH///7/k/p/Z/4/j
  'my life >= 15': /r/c/7AEAS/+AD/qAD/hAVAE/8/8/X/z/4/j///6/pAWAMARAC/+AC/k/j/j///j
  'my life >= 16': /2/qAEAGAI/9AC/wAE/oAoAFAB/6/W/4/+/k/3/8/rASAKAAAFAFAH/s/l/p///i
  'my life >= 2': AHAC/5AE//AA/+/vAA/5ABAGADAA/4AGAE/6/9/+AH/9AHAAABAA/9AAAI/8/7AD
  'my life >= 20': AGAF/6/3AIAD///3/4AGAJ/+AN/7ACANAH/3/4/6/xAFALAD/2AG/3/+/+/z/4/2
  'my life >= 24': ANAMAH/5/sADAJAJAFAa/tAHAOAJAmAoAGAVAGAKAj/p/r/qAC/7AKAfAvAh/2Ac
  'my life >= 3': /5/7//AEAC/6AH/3/7/5/8//ABAD/3/5ABAD/7AGAB/+/7/7AHAEADAA/7/+AF/8
  'my life >= 4': ///z/+/+/8/2AB/l/+/sALAD/3AC/m/7AD/rAA/6/8AIAJ/8/4/5/+/z/3/nAC/5
  'my life >= 5': /u/h///5//ABAD/i/8/oAT/4/3///k/t/+/m/5AB/lANAGAC//AF/7/o/e/gAF/n
  'my life >= 6': /z/l/+AGAH/5/9/q/7/lAgAB/x/8/g/o///dAC/9/nAVALAC/+ACAC/f/l/YAC/c
  'my life >= 7': /u/nAD//APADAG/eAG/eAi/7/3///i/v/1/aADAG/dAiAVAKAC/5AF/i/c/YAF/g
  'my life >= 8': /i/WADAHAT/9///oAE/eAk/5/2/3/U/v/6/G/4/7/XAdAUAP///9/5/Y/I/IAG/Q
  'my life >= 9': /c/YACABAS/1/7/s/8/fA0/+/3/4/O/n/z/VAAAC/OArATAR/6AAAH/S/P/LAD/G
  'my pearls >= 1': /7AH/1AJAD/6/2AMAA/wAS/2/y///4ACAC/3/+/3/8ABAKAG/wAF/9/s/t/2/6/k
  'my pearls >= 2': /5AN/zALAB/1/2/8AFALAS/1/y/2AE/xAA/3/6AN/vAIAJAM/1/4/8/2/n/v/+/8
  'my pearls >= 3': /7AA/2/6/3/8AN/7/1/6AG/7ALANAC/8AA/tAHAF/tAB/1AB/1AKAL/y/3/tAC/9
  'my pearls >= 4': AP/7/1AL/+/3AAAYAF/5AL/3AK/1AKANANAIAG//AG/7AM/5AHAM/8/2/u/w/y//
  'my pearls >= 5': AFALAAAA/+ABAAAPAAAF/4AAAKAAAGALAAAJAAAAAH/8/9/+ABAAAAAIAIAHAAAM
  'my pearls >= 6': AGAMAAAAAAABAAAQAAAL/0AAAJAAAOARACAQAAAAAU/6/9/+AAAAAAATARATAAAS
  'my traps: cost >= 1': AK/+/4/5ANAAAE/7AFADACABAIAFAD/9/zAGAEAE/3/2/v/0AMADAB///v/x/5AH
  'my traps: cost >= 2': ///1/8/0ADAF/zALAD/3/1AH/+AKAC/+AHAIAN/7AH/+AH/yALAJ/9/z/8//AA/3
  'my traps: creel': AP/w/9AC/2AJAOAIADAYABAC/9/3AR/7/4AVAA/1AZ/yADADAAAD/0AGAVAL/1AB
  'my traps: net': /4/+AAAAAB//AA/+AA/9AGAAAAAA/7/8AA/8AAAA/9AHAGACAAAAAA/+/8//AA/7
  'my traps: tag trap': AGAPANAB/0/2ANAC/6/6ABAKAHAMAE/8/4AMAHAI/3/zABAE/+/3AGAKAAAHAG/+
  'my traps: tag wreck': /+/+ALAD/8AJAPACAC///9AM///3AR/5AC/3AH/9/0/4/6/+AI/zAO/9/u/0/9AP
  'my turn': AUAh/9AEAE//AFAEAIAo/h/5A1AEAyA/ALA5ADAGA6/g/tABAQ/8/6A4A4A8/5Ak
  'own distance >= 1': AFAF/5AEAA//AG/5ADAC/7ABAFAFAHAK/+ABAD/5ADAEAB/6ABACAF/+////AF/+
  'own distance >= 10': /5AD/9AD/6AB/8/8/9AEAIAG/5/+ADAJAFAG/6AHAGADAIAD//AB/4//ADACABAK
  'own distance >= 11': /5ACAC/+/7/5AC///7/9AI/8/5ACAG/+///8AG/8AE//ACAGAFAA/6AA/7AAAGAB
  'own distance >= 112': /zAXAF/7//AG/3/4AJAJADACANAAAM/+/9AG/2AKAJ/0/x/7/9AEAGAJAMASAHAS
  'own distance >= 12': AB///5/7ABAA/+/2AA/3AI/6AEAGAIALAG/9/5AEAFAG/8/8/8AB///8/5/7ACAB
  'own distance >= 128': APAY/9AD/6/8/3AP//AX/8AC/4AFAJABAJ/+AF/9AK/7/7AIAA/4ABAJAAAOAEAY
  'own distance >= 13': AC/+//AE/6/6/8/9AE/+AFAC/7/5AAAG/7AH////AH/8AH/5AE/6/7ADAG/8/7AD
  'own distance >= 14': AFABAB/8AG/5AB//AFABAEAE/6//AIAJAIAIAH/9///8/9/7/8ADAB/9AFAG/9AI
  'own distance >= 15': AF/+///6/+/5AC/yAD/8AB/4/4/8AIAF/9/5/6AC/+AH/9AB/+AGAGAAAC/+AC/+
  'own distance >= 16': AGAEAAAIAAAAAB/1AB/8/9/9/9ABAFAIAEAF/6/8AEAIAAACAHAAAB/8/+ACAHAL
  'own distance >= 160': AAAB/y/2AO/7AA/zAKABAU/7/pAO/t/+/0/2/6AHAGAX/8AQAOAN///7AA/vAE/4
  'own distance >= 2': /6/8/8ABAEACAC/y/9/4/8/4/+/5AHAE/+/6/7/5AB/7AE/6AF//AE/6AF/4/+AJ
  'own distance >= 20': AEAGAD///+ACAD/5AF/3/8AEAA/9ACAH/6AI/5/+/6/+AH/6AA/8/6AGAGAB/9AL
  'own distance >= 24': /9AD/+/5/7AG/+/1AF/+AD/7AEAFAEAJAH/8AG/8/+/8///+AAADAG/8/+AF/9AD
  'own distance >= 28': /5//AEAB/8AG/8/0AH/8AC/////6AG//AAAAABACABAHAAAA/+/4/8ACAAAGAGAI
  'own distance >= 3': AAAB/+/9/6AD/5/9/8ACAFAD/9/+/9AAAIAH/5AFAG/8AH/6AJAB/4AA/5AD/7AH
  'own distance >= 32': /+ABACADAH/5AF/8/6AD/7AG/5AI/+AH/9/6AD/6AFABAB/7AA/+/9/8AG/7/4AK
  'own distance >= 4': AFAD//AAAE/9///8/+/9AGABAEAE/9ACAC/8/8AAAE///8ABAHAFAD/+/7/+/5AH
  'own distance >= 40': /5AHAA/7AB/9/9///8/9AIAC/5AEAH/8AEAHAC//ABACAFABAFADABAD/+/+AFAC
  'own distance >= 48': /7AG/+/8AFACAB/+AE/8/9//ADAAAH/8ADAB/8/+/6ADAFACAF/5/7AG/7AFABAD
  'own distance >= 5': AGAA/6AG/6ABAF/0/+AC/6/4/6/7ADADAIACAG/+/5AE/7AF/8AF/7AI/7AA//AJ
  'own distance >= 56': /5ADAG/9AC/9/+/4AEAAAIAFAC/7AIAE/6AG/8/5AH/9/9AC/9AA/+AHAG/+ADAK
  'own distance >= 6': /7//ABAB///8/7/+/7/+ABAFADAI/6/+AEAG/7/+/5ADACAIAB/+/7/6ADAC/5AI
  'own distance >= 64': /9AIAAAA/+/6AC/y/5/7/+AAAEACABABAGAI//AE/+AF//ABAAABAG/9AE/8//AF
  'own distance >= 7': AFAC/8/9AFABAF/7AAAGAIACAB/7AI/+/7AC///9AA/+AF/5AE/6/4AGAE/9ACAA
  'own distance >= 8': AC/+AFAHAFAF///8//AB/8AHAFAG/7/8AI/6/+/+/7AHAF/+/+ABAGAB/8AC/9AH
  'own distance >= 80': //AH/4AA/9//ABAAABADAG/9AD//AIAQABAK/+/4///7ADAHAAABAEACAKAKABAN
  'own distance >= 9': /6/8AAACAGAAAC/3/+ADAIAD/+AG/6AAAGAHAE/+AC/8///+AFAEADAA/9AC//AL
  'own distance >= 96': AJAMAH/6AAAKAD/yABAZ/4AEAUAGARAK/8ASAE/9Aa/+AA//AHACAGASATAYACAj
  'rival distance >= 1': AAAE/9/9AI/9///9//AG/6AEAD/+ACAH/9AAABAC/7AEAIACAE/+/+/+AAAF/+AA
  'rival distance >= 10': AA/6AG/7AFABAE/8AD/6/7ADAA/8AEABAC///6AEAD////ABAC/4AEACAF/6//AC
  'rival distance >= 11': /6AH/5ADAG/9AG/z/7/8AC/8AE/7/6AF/6AD///8AH/7AEAF/8AG/+/9AE/7/6/+
  'rival distance >= 112': /3/t//AIACAA/4/y///7AMAC/7/+/m/z//AAAB/9/5/+AG/+AC//AA/w/xAEABAF
  'rival distance >= 12': /5ACAGABAH/6AD/+ABACAH/6/9/+/7AAAH/8///7ABAFAGAHAJ/7AB/6/+/9AC/9
  'rival distance >= 128': /+/tAEAEAF/2AG/bAB/yAO/+/8/6/r/2AD/0AGAA/7AMATAKAEAAAC/z/r//AA/6
  'rival distance >= 13': /5/+AD//ABAEAC/5/+/3/7/5AE/8/+AKAI/+/5AG///8AFAC/+/6AC/8AH///9/+
  'rival distance >= 14': ADAGAEAIAB/5/5/2AHAE/6AA/8/5AD//AGABAEAF/+/6//AD/7ACAGABAE/9ACAD
  'rival distance >= 15': /6AJAG/7AEAFAB/2AH/3AH/7AF/9AF/9AFAI/+AE/+AJACAF/9/7AFAEAD/8/4AI
  'rival distance >= 16': AC//AFAG/7/6AC/8/6/4/8/6AC/5AEAK/9/+/8AHACAGABABAH//AEAEAD//AF/+
  'rival distance >= 160': /1/5/6AMAA/9AM/6/0/yAZ/8/l/3/i/7AH/xAA/0/pANAIAGAEAG/9/v/0/o/1/9
  'rival distance >= 192': ALAP/x/zAGAOAGAN/7ACAIAL/5AC/5AM/9AE//AIAK/4/t/xABADAA/5/w/wAE/7
  'rival distance >= 2': /8/+AG/9/8/9/7/+/5/9//AC//AHAEAD/5/+AB/+AE///7AB/+ACAGAGAAAC/6AE
  'rival distance >= 20': AFADAAAC/8/9AH/9/6AA/9AE/8AB/7AH/6//ACAG/5AJ/+/5/+ACAF/9AI/+/6AH
  'rival distance >= 24': /8ABAEAFAA/+AD/8AD/8AI/4ABABAGALAB/9ADAAAA/+AJ/+AH/4AF/8AHAAAE/9
  'rival distance >= 28': AH/7AIAA/8ACAE/z/5/5AA/7/5//AJAD/+AC/7/8/7ABAB//AD/7ADAE/9AAADAK
  'rival distance >= 3': /5//AGABAH/+/4/5/7/////9/4AC/7AEAEAAAFAF/+AI//AGAD/4AEAE/8AF/7/+
  'rival distance >= 32': /8AF/5AE/8/4///8AB/+AG/+AF/9AHAHADAIABACAC/+AHACAEAGAE/5AIACAGAI
  'rival distance >= 4': ACAFAGAEAA/6AA/5/5AGAA/7AFAAAAAGAFADAAADAG/8/8/5/9AEAAAFAA/6AGAF
  'rival distance >= 40': /9AC/+AGAHABAF/3/+/9AE/+AE/7/7AGABAE/4/9/7AHAH/+/7AEAAAA//AG/9//
  'rival distance >= 48': ABADAD/5/7AEAF/8AGADAFAEAAAA/7ADAIAB/6AH/6AEAIAIAAAAAEAHABAD/9/+
  'rival distance >= 5': /9AAAA/8AH/7AE/zAF/7AG/9ABAE/9/8/9/7///8AA/7/+AHAF/9AF/8AA/5/6AH
  'rival distance >= 56': ACAC///6/+ACAE/2AHAD/+AE/3AGADAD/7AE/+/8AFAH/+AF//ACAA/9AGAB/4AB
  'rival distance >= 6': /+/+/7AD//AB/8/1/6/5AH/5/3AI/6AJAB/7AD/6AGAH/7/7AB/5/8/+//AF/7/9
  'rival distance >= 64': /8AF/4AEADADAA/5AAAH/9/6AD///8/8AHAH/7AEAAAFADACAIAB/7/+AH/7//AF
  'rival distance >= 7': AD/9AE/8AC///9/+AB/8AGAEACAD/8AC/9///8/9/9AIAB/9AA//AGABAAAB/5AL
  'rival distance >= 8': AA///+AFAH/8/4/5AAAB/7ACAFAFAIAKAAAC/7AA//AF/9/8AG/6AC/5ADAD/8/9
  'rival distance >= 80': AAAE/7AGAE/+/8/zAGAIAG/5/4AF/8ADAD/6/3/6AFAHACAF/9/4/4/8AAABAAAE
  'rival distance >= 9': /+/+/5/9/+/8/4/2AB/6AD/4AA/6AEABABAF/6AEACAA/9AIAHAAAC/5/7ACAF/9
  'rival distance >= 96': AF/9/5ACAFABAD/0ADABAC/5/yADAGAEAC/6AEACAH/9/6AGACAC/7AB/8/1//AI
  'seat +1''s board: angler': AFAD/6AE/6AG/8/z///s///+/0/5/5/6AN/x/0AA/yANADAIAD/4AG/x/7ADANAK
  'seat +1''s board: attack >= 1': /2AM/8AEAO/9/9ABADAJAN/7/+///5/8/8AL/7AB/+AJAPARAD/6ADAC/9/9AB/7
  'seat +1''s board: attack >= 2': /8ANAEACAM/1ACAA//ARAUABADACAC/8/2/6/9AG/7AJAMAT/+AEAC///1/zAB/3
  'seat +1''s board: attack >= 3': AgA1AC/7/6APABAxAIAl/l//ANATAlAUAUARAGAGAY/v/q/t/8AGABAZAgAWAIAc
  'seat +1''s board: attack >= 4': AcAm/4/6/jAdACAx/0Ac/R/1AHADAsAEABBA/0AKA3/f/i/1AH/8AMA0AzA3AAA0
  'seat +1''s board: attack >= 5': ANAF/1/3AO/7AD/+AMAM/4AE/1/1ABAI/7AIAJAJAd/q//AE/0ACAAAKAOAPAAAK
  'seat +1''s board: attack >= 6': AB/4AAAAABAAAA/+AA/5AJAA/9AA/2/8AA/1AAAA/0AGABABAAAAAA/2/x/yAA/1
  'seat +1''s board: carried >= 1': /z/6AMALAE/9AB/l/4/0AMAM/+/9AEAAAK/3/3/3/pASAEANACAI/1/r/n/2/8AA
  'seat +1''s board: clam': /V/cAKAIAU/jAG/lAA/gAz/7/W/2/A/K/0+6AG/6+kAsAWAbAI/0AN+6+0+oAK/B
  'seat +1''s board: cost >= 1': AKAV/7AAAD/2///9AEAM/+/7/6AEAHAG//APACABAI//AAAK/+////AHAEAG/8/+
  'seat +1''s board: cost >= 2': AFAX//AFAH/3/9//AEAJAN/9ABADAP/3/6/8/5AD//AGAMAOAFAB/9/9//AIAB/7
  'seat +1''s board: cost >= 3': AJAh/7AAABAG/9ALAHAR/+/+//AAAOAPAKAB/7AEAGAE///+/z/7/9/9ANAO//AF
  'seat +1''s board: cost >= 4': /zAB/6//AJAG/6/2AHAEAV/8/q/w/k/c/y/0AB/8/zAWAYAZ/4AC/5/5/7/q/8AC
  'seat +1''s board: cost >= 5': /o/l/7/4AN/5//ABAE/aAoAH/Z/y/c/H/x/a/0/3/TAyAnAU/7/6AK/W/Y/Q/9/a
  'seat +1''s board: cost >= 6': AG/8/1/7AK/+/0AB/9AGAF/+/3/1ARAG/wAS/1/2Aa/6/7AL//AMACAHAZAV/4AE
  'seat +1''s board: darting >= 1': AKAI//AN/7/+ANAI//ANAMAA/8ANACAEAPAAAK/6/+AA/6/+/yAJ/+///9AN/8AF
  'seat +1''s board: diver': /7AB/8/9AM/6AEAKAA/6/8/4AD/0///zAM/o/9ABAFATAO/1AL/3/9AC/y/2/5/o
  'seat +1''s board: eel': AOAOAEAF//AJALAh/7AB/m/7AN/4AmAe/+Am/2ALAg/1AL/3AC/3/yAWAlAd/1AT
  'seat +1''s board: egg': AWAaAAAA/+AAAAASAAAF/aAAALABAwAmAAAeAAAAA6/p/1/9AAAAAAA1A6AnAAAI
  'seat +1''s board: fiddler': /1/x/3AJAO/8AAAY/6/3/////9/6AJ/v/3/4/5/5/+AIABAD///x/9/v/v/wAFAN
  'seat +1''s board: fishbones': AO/6/0/2/3AS/z/yANAU/2/4AOAFAbAO/6AIAD/8ABAFANAK/3/4AKAC/8/9AKAI
  'seat +1''s board: gull': AVAZAC/1ACAMALAJADAS/h/5Aa/4AhAyAAAW/0AMAl/k/1AC/9/4/6ARAcAjACAP
  'seat +1''s board: health >= 1': AJAY/7/6/////9AGABAVAE/9/+AAAJAK//AMAEAEACAKAAABAB/5AB//AG/6AB/6
  'seat +1''s board: health >= 2': AHASAB//AG/4/6AK/9AKAC/8ACAHABAAAEAD/9ACAMAAAGAI/2AB/9AGAD/4/8/+
  'seat +1''s board: health >= 3': /7Ab/6AEAK/7/7ACAHAFAKAA/9AHAL/9AAACAAAEACAOAFAIACADAEAB/9AF//AB
  'seat +1''s board: health >= 4': /5///+//APABAC/8/5/xAU/4/p/6/y/2/5/5/6/+/wAdAMAR/y/6AF/1/0/6AA/8
  'seat +1''s board: health >= 5': ACANAJ/2AH/9AHAJAGAKAA/7AHAG/+/0AFAV/5ADAN/6/7AAADAB/+AVAPAU/5AE
  'seat +1''s board: health >= 6': AHATABAA//AM/5AEALAZ/q/0/wAFAH/8ALAIALAGAO/v/0/9AKAHAKAcALAhAKAA
  'seat +1''s board: health >= 7': AB/4AAAAABAAAA/+AA/5AJAA/9AA/2/8AA/1AAAA/0AGABABAAAAAA/2/x/yAA/1
  'seat +1''s board: hermit': /s/5AFAE///u/1/8AA/xAGAHAD/5/tAAAG/5/0/y/uAYAIAB/4/5AE/7/t/r/z/5
  'seat +1''s board: heron': ASAcAKAFAAAH/3ADAKAJ/1AC/6AHAdAS/yAgAFABAU/z//AN/7/7ANAXADAYAAAS
  'seat +1''s board: jelly': AO/9/5AFAIAOAD/3/6AHAGAM/8/2/5/9AG/8///1AIADABAEACAL/0/0AA/zAM/2
  'seat +1''s board: king-crab': /+AMANAM///0/8AR/0AG/kAGAJ/xAeAGAMAR/yABAe/tABAJAK/y/3ApAqAx/7Aq
  'seat +1''s board: limpet': /9/2AAAAAB//AA/wAA/9AJAA/8///y/1AA/1AAAA/4AHACABAAAAAA/3/1/5AA/4
  'seat +1''s board: lobster': AGAS/9AA/9Ab/4AU/+Ad/UANAYARAqAQAJAt/5AGAf/u/9/rAMAD/5AaAfAmAJAS
  'seat +1''s board: octopus': /m/t/+AHAO/+AM/v/y/sAY/3/dAE/Y/p/y/fADAG/eAO//AD/3/yAL/Y/Z/bAF/t
  'seat +1''s board: opener': /u/v/2AH/4/1AJ//AH/4AXAB/+/y/0/+/5/z/yAC/uAZ/3/4/7AC/2/4/t/iANAA
  'seat +1''s board: otter': ADAFAAAA//AAAAACAAACAAAAAEABAEAJAAAEAAAAAC/9/9//AAAAAAABACAHAAAA
  'seat +1''s board: oyster': AHANAB/9/4APAOARAG/2/s/1AD/2AUAQAEAb///2An/3AIAEAL/8AKAcAmAuAGAb
  'seat +1''s board: pelican': /h/zAE/yAO/0/6/+AJ/yAw/+/gAK/W/kAC/m/8AG/WAUAXAT///y///j/W/YAA/q
  'seat +1''s board: puffin': //ADAAAA//AAAA/+AAAG//AAAAAAAC/+AAAHAAAA///+////AAAAAAADAAAHAAAD
  'seat +1''s board: sandpiper': /+ACAMAIAA/5/7AA/3/6/6/9/+/5ACAC/6/3AL/0ACAL/2ABAGAFAA/w/z/zAJ/7
  'seat +1''s board: seahorse': ACAC/1AO/2ACAA/4/1ACAC/2/0AH/y/9///wAIAF//ACAEAPACACAH/s/u/r/z/8
  'seat +1''s board: seal': AHAMADAE/y/6/9AD/zAQ/1/7AL/7ANAMABAaANAJAc/s/z/0AB/0/1AXAgAQ/yAN
  'seat +1''s board: sentry >= 1': /r/sAFAG/7/0AC/2AG/7AG/9/2AG/yAI/1/2AMAJ/uAC//AR/2ABAJ/2/f/nAA/2
  'seat +1''s board: shark': AAADAAAAAAAAAA/+AAAC/7AAACAAACABAAADAAAAAA////AAAAAAAAADABABAAAD
  'seat +1''s board: shell >= 1': AdAm/1/1/2AI/1Am/2Aw/LAJAVACAqAQAHA/ABAJA6/X/r/hAIACAGAzA/BK/9A9
  'seat +1''s board: shrimp': ABANAAAAABAAAAABAAAH/3AAAFAAAKAHAAALAAAAAK/7AAABAAAAAAAKALANAAAI
  'seat +1''s board: slippery >= 1': AAAMAOAN/5/+/9An/8AP/n/4AbACArAiAJAeAE/2AO/oAF/+/y/6AKAnAaAeABAT
  'seat +1''s board: spines >= 1': AUAM/+/0/uAK/0/x/zAd/1AHAY/6AP/9AN/4AJADAA/1/tAJAF/yAKANAF/8AAAP
  'seat +1''s board: spines >= 2': //ABAGAN/yACAF/2/+ANAFAAAO/5AMAU/3AT/+AI/4/z/7/x/6ALAIANARAQ/8/+
  'seat +1''s board: sprat': /s/s/+ACAC//AFAB/4/wAaAB/1AC/p/8AJ//AI/5/5ABADAQAFAM/y/7/y/p/0/y
  'seat +1''s board: starfish': /2AJAE/z/wAHAHACAIACAQ/4//AI/x/y/4/vABAH/4/7AAAJ/8AKAN/4/0AD/5/9
  'seat +1''s board: stingray': /w/1/2AG/8AAAM/2AG/sATAD/7/y/o/6/6/9AFAG/1/5/2AT/6AMAH/7///s/yAB
  'seat +1''s board: swimmer >= 1': AFAD/9/6AL/9ABASACAJAJAH//ACAJAK/7ANAC/1AD/1AIAKAF/0AGALAFAD/3AH
  'seat +1''s board: swimmer >= 2': AIABAAABAEAO/+AOAB/1AMAJAJAOAJ//AHABAE/6AUALAKACAK/2/+AAARAJ/8/7
  'seat +1''s board: tag claws': /5AU/6ABALALAJAG/9//AOAH/9/9AEABAA/7/+/4/0AQ//AD///3AKAEAAAFAEAC
  'seat +1''s board: tag creature': ABAS/8/8AD/+/6AGAAAUAHABAEACAKAD/4AK///6AEAHADAA/8/6AEADACAEAF/6
  'seat +1''s board: tag flock': AKAmAAAC/3/0AHAQABAa/0/3AOAPAKAiAHABAJAAAQ/w/7/q/5AD/9AWAMAE////
  'seat +1''s board: tag gear': /r/oACAA/3AAAH//AJ/sARAM/0/8AL/3AN/2/7/0/+AMACAU/////z/7/5/w/2/s
  'seat +1''s board: tag legend': AcAIAL/yAC/8AEAXANAI/XALASACApAHACAk/+/yAq/k/r/xAHAO/3AgAbAiAFAX
  'seat +1''s board: tag shoal': /xACAF/3AE/8/9ANAKAB/+///7/+/4ABAE/1AG/3AB////AP/6ADAE/u/w//AJ/y
  'seat +1''s board: tag wreck': AG/+///7AJAZ//AEAG/8/8/6/4/5ALAI/sAN/4ADAHAFAKAJAKACAAARAXADADAD
  'seat +1''s board: tern': AD/2AN/yAFAFAA/u/8ADAI/+/9AAAIAE/4AQ/7AN/8AI/3AD/4AB/0AH/2/9/9AO
  'seat +1''s board: thimble': AMAFAIAA/2AKAAADALAAAD/z/5ABAXAU/3ASAMAK/8///u/+AN/1AI/+ADAC/3AD
  'seat +1''s board: turtle': /4AFADAH/y/4AL/yAOAA/t//AWABAOAJ/+AAAN/+AOADAKAA/+/+//ACAGAV/1AX
  'seat +1''s board: urchin': AYAHAM/3/0AQ/4AD/7AQ/+ADAG/2AZAE/0AB/0/1AH/s/7/uAF///zAQAAAK/2/7
  'seat +1''s board: venom >= 1': /w/yAI/0AG/z//AIAJABABAKAJ/6AF/y/0/3/3/+/tAQAFAAAB/1/7AB/2ABAM/3
  'seat +1''s board: venom >= 2': /uAD/8AC//ALAMAO/1ALAS/0/0ABAIAG/+/vAJAO/1/8/9////ADAA/q/x/4AO/q
  'seat +1''s board: wader >= 1': AA//AFAAAQAI/0AD/3/7/8/6AC/+//AP/2/7/+AHAC/4AL///5/0AJAIAAAGACAB
  'seat +1''s board: wader >= 2': AC/5/9AEAC/9/+AHAGAMAB/7/3ACAMAL/+/+/z/1AM/yAE///+/4AKAB/6AFABAO
  'seat +1''s board: whale': AB/4AAAAABAAAA/+AA/5AJAA/9AA/2/8AA/1AAAA/0AGABABAAAAAA/2/x/yAA/1
  'seat +1''s board: winged >= 1': ALAd/4/z/y/6AGAJ/8Ad/6AHALAAAgAU/2AU/8AKAO/yADADACAI/2ATAoAh/+Aa
  'seat +1''s cards: angler': AD/pACAG/+AFAG/8/+/4/5AF/8/w/pAK/4AL/+/9ALAO/7AK/1AFAIAI/3AGAEAC
  'seat +1''s cards: attack >= 1': AB/9///8AC/6//AG/+/+ACAAABABAG///4AC//AAABABABAB/5////ACAB///+//
  'seat +1''s cards: attack >= 2': AGAA///8AB/5/+AC/9/+AD/+/8/8AE/+/7/+//////ADACAC/y////ABAA/+///8
  'seat +1''s cards: attack >= 3': AG/9AAABAC/z///6/9/8AB/+AEABACAG/5AD//////ABACAA/2////ABAA/7///+
  'seat +1''s cards: attack >= 4': /8/6ACABADACABAE/+/7AI/9/7/1/y/+/8/8AAAC/7AIALAH/+///+/+/6ACADAI
  'seat +1''s cards: attack >= 5': ABAF/4AB/8AGAI/5/+ADAA/9ABAB/8AKAAAG/9AHAM/4AG/4ABABAAAM//AB/5AA
  'seat +1''s cards: attack >= 6': /3/+AI/3AI/3ACAAAL/4/4/1AHANAHACAK/+/0ABAE/8/8ALAE/1AI/+/9AQ/8/7
  'seat +1''s cards: bell': /9/0AGAK//AF///t/4AF//AI/+/0/0AC/wAI/2/9ADADABAEAD/3/+AAAF/+//AH
  'seat +1''s cards: bilge': AG/4ALAF/6AD/3/3ADADAE/+AIADAEAD/9AHAHAAAA/5AAAKAFAC/5/8AKAGAL//
  'seat +1''s cards: bottle': ALAB/1ALAD/6/3AOAJABAKAAAAALABAF/8/9AL/9AAAF//AHAFAA/8AGAIAH//AC
  'seat +1''s cards: breaker': ACAE/9AA/+/9/4////AAAFAJAGADAGAFAF/5AC/1/8AI/1/9/z/7AGAH/8ABAEAF
  'seat +1''s cards: captain': /7/0/5/8/1AEAG/uAFAD/0/4/1/3/6AMAAAH//ACANAHACAA/7AGAIAOAL/+/0AB
  'seat +1''s cards: carried >= 1': ACAQ/9/7ADAE/8AY/9ADAO/9AEAAAC/xAA/1AE/8AHAQ//AK/5/5AFAEAEAE/8AB
  'seat +1''s cards: castle': /y/v/9/5AA/2///t/4AJAMAK/v/9AK/0AH/3AF/2/3AOAP/7AC/4/3/3ABAN/8AE
  'seat +1''s cards: clam': AKAD/9/7APAAAFAa/1AIAF/4/7AH/9/tAJ/7/8/4AC/8AOAH/+/+AAAHABACAIAQ
  'seat +1''s cards: cost >= 1': AF/+/+/7AC/8/+AD/9/8AB/////7AA///6AC//AAAAABACAB/2////AAAAAB///9
  'seat +1''s cards: cost >= 2': AF/9///7AD/6//AD/+//AD///9ABACAF/6AB//AAABACADAC/4/+//ACAAAAAA/8
  'seat +1''s cards: cost >= 3': AD/+//ACAC/6AAAC/9/9AB//AC//ABAB/9AC////ACACAAAB/2/+AAABAA/9///+
  'seat +1''s cards: cost >= 4': AB/+AAAC/9/+/+AF/9/+AB//AJAA/+AD//AA///+AFABAA/9/8/+/+AGAC/9ABAD
  'seat +1''s cards: cost >= 5': AD/7//ACAB/8/9AD//AIAGACAGAA/7AAAB/+ACABACAJAIAEAK/9AC////ABAAAD
  'seat +1''s cards: cost >= 6': /1AQ/8AEAA/2ABADAAAHAGADALAEABAHAEAFAD/7AIAEAFAEACAB/7AIAC/8ABAL
  'seat +1''s cards: creel': /9/6/5AA/5AO/5/v/8AQ/z/5/5/+AF/2/5AG/+///+/9AGAB/+AJ/5AE/9/9AG/8
  'seat +1''s cards: darting >= 1': /0AJ/9/9AL/rABAGAB/4AQADAC////ADAE/9AB/8/2AKAEAD/9/9/8/9/1/7AA/t
  'seat +1''s cards: diver': /0/pAE/5AH/7AC/2ADAE/6AB/+/x/4AE/zAB/5/6AM/5AD/5/9/+AE/8/3ANAB/7
  'seat +1''s cards: eddy': AIAE/6/6/5AL/9ADAIAB/4/7///6/5/9AJADAIAKADAJAA/4/1AGAL/5ALACAA//
  'seat +1''s cards: eel': /q/8ABAEAH/vAFAIABAGAA/8/3AE/6ADAAAA/9/7/4/+AQAW/wAGAG/2/t/7ABAB
  'seat +1''s cards: egg': /s/7AM/1AM/3/7/4/7/sAg/6/4/4/v/x/6/h//AC/4AaACAH/6AG/9/p/t/m/1/k
  'seat +1''s cards: fiddler': ALAG/5AGAE/9AFASABACAFAB/5AKAO///9ADAB//ACAIALAIAIACABAAADAKABAE
  'seat +1''s cards: fishbones': AB/xAJAGAAAHAD/rAG/6AD/7/x/1/5AB/5/4AE/+/9AHAAAK/5/4AAAF/7AJ/7/6
  'seat +1''s cards: gull': ANAW/7//AA/5ABAGAH/8AFAC/+ALAFAAAB/9ACAGADAD/8//AC/9AHAIAC/9/7/w
  'seat +1''s cards: health >= 1': AEAD///8AB/5/+AC/9/9AB///7/8AD/+/3AB////AAACABAB/0///+ACAA/////9
  'seat +1''s cards: health >= 2': /+/+///7AC/7//AD/+//ADAA/+/+AB/5/6AD//AAABABADAC/+/+//ABAC/+///+
  'seat +1''s cards: health >= 3': AH/+/+/7AE//AAAH/+//AH/+/8AB/+/6AC/7AA///+AFAFADACAA///9/9/6///5
  'seat +1''s cards: health >= 4': AC/3/9/9AF/4AAAC///+AE/+AG/4/8AA/7/+AAAA/+ADAEAE//AA//////ABAAAB
  'seat +1''s cards: health >= 5': /+/7AA/9AFACAA/+AC/9AH/9AA/7/6/8/8AB/9//ACAFAFACAB/9AA//ABAHAAAE
  'seat +1''s cards: health >= 6': /0/1/5/8AM/9AA/1AG//AD/7/+/1/z/+ABAPACABAEAIAA///8AGABAJACAG/5AN
  'seat +1''s cards: health >= 7': /3AMAFAAAAACADAH/2/8/5/+AO/8AEAQACAN/z/5AJ/+/2/3/4ADAH/7/+AO/0AE
  'seat +1''s cards: hermit': AAANAAABAF/1/+AZ/9ADALABAGAKAF/xAE/9AJ/5/+ANALAM/9AH/8ADACANAGAL
  'seat +1''s cards: heron': AEAF/8AEAA/yAC/5AFAEAAAI/x/8///9ACAB/2/7AB/7AG/4ADAAAE/8/5/2/2/w
  'seat +1''s cards: ink': AAAP/7AIAC/3//AG/4AF/8AEAUAJACANAC///4/+ADAHAF/7AB/5ABADAF//ACAI
  'seat +1''s cards: jelly': /4/wAGABAAAC/3/3/1ALAG/9/+/2/8/3/0AGAH/5///6/6/8AEAEAC/+AEAFADAF
  'seat +1''s cards: king-crab': AE/5AM/zAMAJAAAJ/0AFAB/6/6/5AI/0AFAMAL/3ACAKAPAH/0/1ALAJAN/9AAAM
  'seat +1''s cards: limpet': AGAMAJACAL//ACAMAGAFAJAA/9/4AG/h/7AF/8/4/3/8AAARACACAG/0/4///3AK
  'seat +1''s cards: lobster': AJAQ/5ABASAE/+AMAD/3/5/4/5ACAJ//AC/5/+/2AEAG/9AUAGAB/2AB/+AR/6AQ
  'seat +1''s cards: mine': /+/3/2AAAG/9AC/4/zAKABAF/1//ADAFADAAAF/4AD/+/7AAAD/5AK/+AI/9AHAH
  'seat +1''s cards: moon': ADAO/+AHAHAAAI/9AG///+ACAUAAAMAHAIAC/4AHAAAC/6/9/0AHAF/8ACAF/7AO
  'seat +1''s cards: moult': AAAJAD/8/8/8ABAPAK/5AO/4/9/5AN/7/0/4/4/7AIAKAQAPAJ/3/5ADAP/+/5AM
  'seat +1''s cards: net': /3/1ACADAKAFAE/0/4/0/9AA/zAIAEAM//AGAL/7ACAG/7/6AFAF/7AEAJAP/4AK
  'seat +1''s cards: octopus': /5AF/3AHAD/2AFAHAKAO/zAAAF/6//AFADAAAFAF/5AD/7ABAEAFAF/8/9AD/4AT
  'seat +1''s cards: opener': AFAMAE/8AD/5//AJ/+/3/9ADAKABAC/p/7/8/5AEAK//AJARAB/7AK/4AKADACAS
  'seat +1''s cards: osprey': /2AC/2/1/2/4AN//AKADAK/6AB//ABAAANAEAGAB/0AD/8/0ABAE/0AJ/3/5AC/r
  'seat +1''s cards: otter': AJ/+/2/4ANAJAG/6/3AA//ALADAMAHAJ/1/4/5/4AEAB/8AHABAHAAAGAF/5/8/9
  'seat +1''s cards: oyster': //AUAE/5ATACACAMAAAHAI/2AG/8/6/xAEAD/7AKACAMACAOAB/5/8AF/+/8AEAO
  'seat +1''s cards: pebble': ASAaAL/7/9/4/+/x/4APAA/0/6ANAF/8AGAR/3AGAKAFACAE/4AC/9AIAJAF/7/+
  'seat +1''s cards: pelican': //AB////AG/y/5/yADACAJ/8/0AM//AKAF/2AA/3ADAOAKAEAJAE//AF/6AA/2/r
  'seat +1''s cards: pinch': AAALAG/3ANAFAEAaAGAFAAAH/9/4AB/xADAFAEABAIABAQANAL/5/7//AKAGACAK
  'seat +1''s cards: plunge': /6AJ/9/9AG/0AB/uAAAF/6AC/4/7/+/9AG/3/7/3/7AIAJAG/6AJADAAAA/z/2/u
  'seat +1''s cards: puffin': ADAJ/+AEABAD/5/2AGAD///9/x/+AFAC/8/0/8/5/+/+/5/8/5AG/2/7ALAAAI/r
  'seat +1''s cards: sandpiper': ADAB///3AG/wAJ//ADAA///7/8ALAHANAEAF/4AD/8AKAM/6/5/3AI/7/5/3/8/x
  'seat +1''s cards: scatter': ABAO/7AM/5AI/8/5/6/6/6AB/vACAK/3///3/+/9/1/+AM/8ACAB/3/7ANAD/6/t
  'seat +1''s cards: seahorse': AFAFAD/7AD/6/8AC/8AMAIAJAD/6/8AA/8/4AGAFAAAA/4AE/7/3/7/8/8/8/+/4
  'seat +1''s cards: seal': /9AK/7//AH/2AH/4AF/+AB/3/9AEAFAK/7/4/9/3/3AA/+AAAC/9/3/3/z/7AE//
  'seat +1''s cards: sentry >= 1': /4/9/8/9AKAI/6AAABABAF/9/6/8/5/5/9ABAB/+/9AJAKAHAC//AE/8/8AAACAD
  'seat +1''s cards: shark': /zAB/4//AC/2/3AG/5AH/0/4AF/8AAAC/4AKACAEAHADAGABAFAA/+AD///8/7AJ
  'seat +1''s cards: shell >= 1': AGAQ/8/+/9/9AAASAJAPACAEAKAFAO/4AKAIAD/7AGAF/+AHAEAA/9///9AIABAI
  'seat +1''s cards: shrimp': AIAKAI/8AO/3AFAS/3/8AHAJAB/+AB/rAE//AHADAJ/7/+AJADADAJ/zAAAEAE/7
  'seat +1''s cards: slippery >= 1': /y/4/8ACAM/0/5AJAK/9AKAG/7/+/6/7AC//ADAD/4AHALAW/3AAAH/7/2AA/7AE
  'seat +1''s cards: spines >= 1': /9/o/6AI/8AE/+/oAB/+/+/9/5/9AA/6/x/7/2AGACAKAGABAGAJAE/4AK///6/9
  'seat +1''s cards: spines >= 2': /3/s/6AH/7AJAB/2AG/+AK/3/////9/y/u///3/6/5AA//AGAM/9AJ/0/6/5/6AF
  'seat +1''s cards: sprat': /3AE/5/6////AJAD/5AEAI/5AD/+/+AF///+AFAE/8AD/1/7ACABACAA/5AF/8AE
  'seat +1''s cards: squall': /7AN//AK/+ACALAEADANAO/8AFACAK/9AF/2/8AE//AHAGAEACACAKAH/+/+/0/6
  'seat +1''s cards: starfish': /7AT/5/6/4/9/1AR/4/0AQ/+AJAD/6/7/+AEADAFAOAFAN/+AHAHADAMAPAP/2AF
  'seat +1''s cards: stingray': AA/5AC/2/7AB/5/v/3AIAFAIAF/4AB/8/6AE/9/9/1AFAB/1AA/6AAAIAA/+ADAJ
  'seat +1''s cards: swimmer >= 1': /2AAABAAAF/4AA/9ADAFAH/9AJ/7AHALALAF/9ABACAKADAEAAAC/8/+/4/7/+AC
  'seat +1''s cards: swimmer >= 2': /tAHABAKAG/3/8AHAA//AFAAAH/9AD/9AJ/+ABABAAADAEAAAG///9AEAFACACAE
  'seat +1''s cards: tag claws': ACAW///jAPAJAAARAGAHAQAA/7/7/+/8ANAEAAAB/7AOAPAN//AA///9/6AH/+//
  'seat +1''s cards: tag creature': ADAC///7AC/6/+AC/9/8AC///7/7AE/8/4AC//AAABABABAB/z///+ABAA//AA/9
  'seat +1''s cards: tag flock': AH/6ABAHAB/fAB/w/9/yAF/+/4AIAJAC/1/7/+//ACADAA///g//AAAB///8///r
  'seat +1''s cards: tag gear': AIAO///3AO/8/7AN/7ABAJ/7//AEAK//AC/7AD/8ABACADAAAKABABAEABAHADAA
  'seat +1''s cards: tag legend': /+/8AGABAA/+/8/////4/8AF/4AH/+ACAGAFAF/9AIAIAA/9AAAGAEAC/7AE/7/+
  'seat +1''s cards: tag shoal': /2ALABAKAG/uACAKACAC/+//AP/5ADAGAJAC///+AC/+ABAFANAAAAADAGAI//AL
  'seat +1''s cards: tag trap': AG/pAH/8ACAJAF/3/0AKAMAE/z/5/6/8/oAC/+/9/9AB/6/5AG/6/+/+AB/9AD//
  'seat +1''s cards: tag trick': /7AGABAAAA/5////AA/7AEABAGACAGAE/8/8ABACAAAFAEAB/7AB/+AC/6AA/9/7
  'seat +1''s cards: tag wreck': /9/hAA/5AEAQAA/4/xADAE/9/v/j/6/x/XAA/+AAABAFAD//AG/9///+/9/+AAAA
  'seat +1''s cards: tern': /3/3/4AI/+/1/8/8AEAAAG/9/5AKAEAB/7/8AH/7ADAJ//AFAD/5/4/4/4/1AI/m
  'seat +1''s cards: thimble': /xAO/8/2AM/9ABAR/9AAAOAD//AF/9/x/4AF/2AJACAXASAF/4ADAL/7AFAK/7AK
  'seat +1''s cards: turtle': /xAI/9ACAAAIAGAMABAO/0/5AXAKAPAIAJAR/2/6AK/1ANAG/0/7AGACAOAMAIAT
  'seat +1''s cards: urchin': AG/lAI/4ACACAF/u/4AH/6AK/3/5/1AB/uALAJAB/7AD/2/3/9/3AA//AA//AKAG
  'seat +1''s cards: venom >= 1': /7/pACAF/7/////0/0ABABAG/y/y/xAE/n/+AG/7AFAH/+/0AC/7/5/9ABAD/6/7
  'seat +1''s cards: venom >= 2': /2/r/6///3AJAD/q/1AI/8AB/2/t/////4AM/6/2/5/+/+/2AGAC//AG//ABAB/7
  'seat +1''s cards: wader >= 1': AGAG/9/9AJ/yAAAAAA//AOAB/9AJAR/0AA/8/6/8AFARALAH/2/9AD/9AAABAA/u
  'seat +1''s cards: wader >= 2': ADAE/+/3AB/y/6AB/9ABAO/7ADAKAR/2AB/8AD/9ACAOAJAM/0AD/+//AG/6AE/z
  'seat +1''s cards: whale': /2/9AAAKAF/7AAAJ/4/5ABAGACABAFAKAJAMAJ/2AJABAAACADACAIAC/8AIAI/1
  'seat +1''s cards: winged >= 1': ADAEACACAD/qAA/1/+//AG/7/xALAD/6/4/5///8AAALAOAB/v/7/8ABAF/+/7/v
  'seat +1''s discard: angler': AIAE/5ALAI/0ABAGALAa/mADAV/1AZAXAJAR/5AOAb/p/6/7AN/2AGAVANAZAOAW
  'seat +1''s discard: attack >= 1': AMAK/9/9AD/2/7/1ACAS/9/8ABAJAAAEAPAR/8AAACABACAB/5/8AAAGAHAH//AB
  'seat +1''s discard: attack >= 2': AEAIABAAAE/2/7/0/7ASACAAAEADALADAHAOADACALAAADAG/5/8ACAMALAQ/7AR
  'seat +1''s discard: attack >= 3': AJANABAE/9/uAD/5/6AP/7AF/9/6AO/9ACAEAFAE/7AEAG/7/9AF/6AFAFACAGAF
  'seat +1''s discard: attack >= 4': AGAVACAF/sAR/0Aa/7AN/v///2ABAWAS/5AGAA/9AQ/u/2/nABAF/6AWAUAbABAV
  'seat +1''s discard: attack >= 5': /y/9/8AJ/3AK/8/3///8AKAD///+AB/2/5/y/z/5///4AA/8ACAG/3/3/+/2/1/+
  'seat +1''s discard: attack >= 6': /y/6AKAIAE/8/6/5ALABAN/+AJ/9/0ALAQ/0AEAE/w/7/2AEAGANADAF/8AB/3AB
  'seat +1''s discard: bell': /3/5ANAJANALAL/3/7ABAIAHACAKAB/3AA/4AF/1/8ANAI/4/7/5AI/y/p/xAC/v
  'seat +1''s discard: bilge': ///3AAAAABACAAADAA/8ACAAAE///1/+AA/zAAAA/vAGAB//AAAAAA/y/y/uAA/w
  'seat +1''s discard: bottle': AMACALAG/1AF/2ANAKAV/8ABAFAHAFAUAGAEAFAH/7AC/2AB/2AJAI/7AGAKAFAC
  'seat +1''s discard: breaker': /r/t/1/2/6/7AL/w/+/dAoAC/l///m/g/2/NAEAM/VAeAGAB/3AL/2/Z/e/O/3/Y
  'seat +1''s discard: castle': AFAPAEAI/4/5AI///2/1AaAF/vAF/2/9AB/9ALAK/p/7AF/4//ABAI/t/+/+AF/+
  'seat +1''s discard: clam': /1/x/0AKADAEAN/y/2/tAF///rAA/4/oAA/1/2/9/1AKAKAK/z/zAB/v/o/yAG/x
  'seat +1''s discard: cost >= 1': /6//AC/7AK/1/9/0/5AFAL/+AC/2AD/8/5AA/9AA//ALAIAI/x/+/9AA/+AA/9/+
  'seat +1''s discard: cost >= 2': /9AGAC/5AH/2AC/9/5AEAO/8ADAA/8/7/+ABACAA/9ALACAL/1/+AA/6/8/8/9/6
  'seat +1''s discard: cost >= 3': AAABADAAAI/2AD/k/4AKAFAB/5//AD/3AB/9AB/9AFACAMAI/uADAE//AI/9AC/7
  'seat +1''s discard: cost >= 4': /1/2AB/4AT/pAG/2AC/2AcAF/o/8/w/tAB/0/8AD/xAUANAa/yAG/+/p/s/v/6/x
  'seat +1''s discard: cost >= 5': /5APAI/4AO/t//AD/3/xAa/+/RAE/x/dAG/e/6/4/lAQAWAQ/v/2/+/a/m/i/2/l
  'seat +1''s discard: cost >= 6': AJABAJ/3/yAN/8///6AM/2/zABACAJAB/6ACAIAFAEAIAF/9AJ/3AIABATAQ/2AC
  'seat +1''s discard: creel': AJAB/4/8/uAS/7AI/7AW/7AC/8ADAR//AMAPACAAAoAE/z/yAT/+AAAiAYAVAFAE
  'seat +1''s discard: darting >= 1': /1/3AF/3AEAOAG/7/0AAAWAA/wAA/1/v/7/9AIAH/w///4/0AF/5/8/7/3/4/9AA
  'seat +1''s discard: diver': ADAMAGANAFAFAM/9///vAJ/z/+AJ/////1/xAA/2/qAHAFABACAAAN/s/5/9/8/4
  'seat +1''s discard: eddy': AMAI/2/4AKAN/7AT/1Aa/w/4Ad/wAOAhAKAE/+/5AK/7AJAKAO/6/zAOAbAIAEAJ
  'seat +1''s discard: eel': ACAJAB/+/z///7AT/1/7/3AGAUABAJAH/8/0///6/6AF/3/2AA/6/7/zAAAOACAK
  'seat +1''s discard: egg': AD/5AD/3AHAG/9/v/6/1ASAO/w/1/o/x/9/i/9AM/T///5/6ALAD/+/g/d/nAG/w
  'seat +1''s discard: fiddler': AH/5AAAL/8ADAF/6AA/1AQAC/rAH/8ABAI/3AMAF/1ASALAFAB/2AD/0/r/t/4/2
  'seat +1''s discard: fishbones': AAAQ/+/2AD/9AIAGAM/7/yAJAH/0//AH/6ATAB/9AZ/uACADAFACALAgAhAj/yAW
  'seat +1''s discard: gull': AGABAEAK/0ABAC/mABAN/6/0/+AOAUASAGAE/5AJAR/x/8/5AJ/1ADAGASARAEAD
  'seat +1''s discard: health >= 1': AIAIAA/8AE/u/9/2/7ANAE/8AF/+//AAAHAAAB/+AAACACAA/z//AA/+//AGAA/+
  'seat +1''s discard: health >= 2': /7ASAD//AG/uAC/7/+AJAM/9AHAGALAAACACAC////AHAGAH/uAAAB/8AF/+/+AA
  'seat +1''s discard: health >= 3': ABAA/+/7/6/w///9/6AR/8/8///8ALAHAAAGADABAJACAA///4/+ACAHALAF//AE
  'seat +1''s discard: health >= 4': /6//AGABAS/x/4///3/2AT///2/7/wAA/4/8AEAA/5AIAWAM/0AF/+/5/5/3AE//
  'seat +1''s discard: health >= 5': AA//AJAFADAD/9ABAFAFALAE/sAJ/3/8/9/9ABAC/9/+AMAG/3AHAA//AE/5/8/5
  'seat +1''s discard: health >= 6': AEAA/0/3AA/+/zAH/5/8AV/1/uAKAIABAB//AJ/+/0ACAEAKAM/8/4/+/o/sAK/3
  'seat +1''s discard: health >= 7': /8/6//AJAEAL/0AN/9ACAGAJABAK/+ALAP/x/z/0/yAAACAI///8AJADAAAKAO/o
  'seat +1''s discard: hermit': ATAI/0ABAEADAHALALAO/9/+/7ACAf/8AAAQ/7AAAQ/tAKAO/4AMAKALATAGAGAH
  'seat +1''s discard: heron': ACAB/0/6AH/2AD/rAMAH/4AFAOAD/+AP/+AJAEAM/6//AN/+AGAIAL/3AC///0AA
  'seat +1''s discard: ink': /vAd/8AAAE/+/3ALANAK/s//AWABALAZAMAV/6AD///1/9/5/+AL/1AHABAJ/+AB
  'seat +1''s discard: jelly': /x/4/3AC/1AG/2AD//ACAH/8ANAF/s/8/4//ALACAHAFAAAFABAJ/2AG/6AK/+AA
  'seat +1''s discard: limpet': AA/t/7AJ/7AMAM/7/9/4AQAC/yAO/7AIAAAFAK/5//AEAYAC/4/5/5/3/0/9/3/4
  'seat +1''s discard: lobster': AJ/+AM/4/1ABAB//AA///8AEAJAEAI/3/2Ad/5AFAb/rAH/uAM/4/zAFAAAD/yAD
  'seat +1''s discard: mine': /t/4/6/7/7/2AJAFAL/fAPAN/m/x/N/zAB/OAG///TAUAUAD/9/6AH/R/n/g/9/V
  'seat +1''s discard: moon': AOAUAAAA/uAGAAATAAAZ/rAAARAGAWAVAIAXAAAAAb/s/t/vAHAAAAAXAcAeAAAX
  'seat +1''s discard: moult': AIACAAAAADABAA/8AAAE/7AAAHAAAHAGABACAAAAAG/2//AEAAAAAAADAIADAAAF
  'seat +1''s discard: net': AAADAAAA////AA/9AA/8AHAA/8AA/9/+AA//AAAA/4AFAC///9AAAA/+/2/4AA/7
  'seat +1''s discard: octopus': /1AB/9AJ/2AIAMAQAO/4/3/7AK/1AUAJAMANACAAARAEAGAEAG/+/0AWASAN/3AU
  'seat +1''s discard: osprey': AEAGAAAAAAAAAA/9AAAH/5AA//AAAF/8AAABAAAAAC/9/+//AAAAAAACAA//AAAH
  'seat +1''s discard: otter': ARAK/z/3/7AJAIAFAGAHAFAAAQAIAG/8/7AKAC/6AR/x/1AA/9/y/3ALANAJ/0AI
  'seat +1''s discard: oyster': AF/2/3AI/2AAAE/6AM/8AV/4ABAK/sABAI/6/8AHAF/3/4/1AL/4AB/v/8AC/2AG
  'seat +1''s discard: pebble': AFAB///5/4AG/6AAAEAMAI/4ACATAL/tAH/3AMAGAB/3/2/8/6/9AAADAA/8AC/4
  'seat +1''s discard: pelican': AK//AI/8AJ/8AF/zAI/4ANAA/n/8/y/jAF/m/6AA/aAXASAG/2/yAM/f/r/oAGAB
  'seat +1''s discard: pinch': AE/3/zADALAE/zAPAMAAAIAN/8/9/6AGAJ/7AMAG/vAMAAALAF/+/+/p/t/wAF/y
  'seat +1''s discard: plunge': ABAVAJ/9AC/5/4AB/9AGAX/7/2/0AAACAM/x/3/8/xAO/6/+AC/+///3/k/lAA/6
  'seat +1''s discard: puffin': AZ//ANAE/9ABAF/+/1///z/2AAACAMAE//Ab/4/3AQ/8/x/5AGAG/8AZAcAWAMAD
  'seat +1''s discard: sandpiper': APAO/6/5AO//AK/1/1AT/+AI/5/0AM/mAM/9//AL/5AA/9ANAG/4/1AGAJ/8AK/r
  'seat +1''s discard: scatter': /8/2/1/6AA/+AD/vAH/4AG/3/yAL/y/u/6/x/2/5/w/5AM/xAOAC/5/tAA/kAO/x
  'seat +1''s discard: seahorse': AF/4AM/0/5AK/4/6AO//AJAMANAJAJAGAHAR/8AFAQAR/4AGAF/z/6ADAHAV/9AO
  'seat +1''s discard: seal': /3/5/0/z/7/6/+AMAH//AKAFAFAH/9ACAO///7/+ANAGAQAPAFAEAMAIAF//AK/9
  'seat +1''s discard: sentry >= 1': /4/7/9/9/1AKAC/1/7AAAEAC/7///6AF/9AHAEAE/8/+/6AGAG///2ADAB/zAA/7
  'seat +1''s discard: shark': /+ACAAAAAAAAAAACAA//ABAAAAAAABAAAAADAAAAAC//ACAAAAAAAAACADADAAAB
  'seat +1''s discard: shell >= 1': AIAP/9/2AM/+/6AQAHAK/5AIAQ/9AcADAKAJ/2/2AG/7AK/3AE/7/5AAAHAD/1AO
  'seat +1''s discard: shrimp': AE/9AAAA/3ADAAAHAAAM/+AAAHAEAEALAGAFAAAAAJ/4/1/1ADAAAAAHAMAOAAAK
  'seat +1''s discard: slippery >= 1': /5ARAEAHAC/1/9AKAAAHAJ/7AXAI/6AOAKANAMAC/5AA/3AJ/9/+///z/uAE/3/0
  'seat +1''s discard: spines >= 1': AN/3AOACAA///7AE/9AEAD/yABAL/zAWAIAJAF//AG/7/+AF/+AFAEAJAHAFAMAB
  'seat +1''s discard: spines >= 2': AHAEAHAO/vAEAD/4AFAQ/1AK/6/0/tAJ/3AM/0AMAS/5/3ACAL/z/+AOANAVAIAE
  'seat +1''s discard: sprat': /8AG/9AL///9ADAEAK/zAV/6AdAA/zAP/v/0AK/7ADAMAHAL/9AC/9/2/7AG///2
  'seat +1''s discard: squall': AR/8AEAAAKAPABAFAPAV/9AMAH/1/0/+AG/3/3/y/1/wAB/xAK/9AN/3AE/t/0/1
  'seat +1''s discard: starfish': ACAGAAAAAAAAAAAHAAAJ/6AAACAAAKAAACACAAAAAE/+ACAB//AAAAAEAGALAAAE
  'seat +1''s discard: stingray': AJ/5/3/0/+AD/6AJ/8AA/4AM/w/y/4/6ANADAE/+/6AQAIAB/u/2/8AB/3/4///w
  'seat +1''s discard: swimmer >= 1': AMAOAI//AA/1AF/8AHAMACACAd/9AEAN/+AEAG/3///7/6/9AEAFACAAAJAL/9AF
  'seat +1''s discard: swimmer >= 2': /7AB/4/3///3/7AN/9AA/2AEAYAF/5AS/+AB/4/8/+AHAEAG/8AA/8/4AI/6/1AF
  'seat +1''s discard: tag claws': AG/5/6ABABANADARAE/8AOACAHANAH/8AS/3//AG/1AS//AB/1AHAA/6/5AA/6AE
  'seat +1''s discard: tag creature': ACALACACAA/t/9/y/+ALADABAF/+/6ADAJAF/9/+ABAJAA/9/0///9AB/8AIAA/+
  'seat +1''s discard: tag flock': ADAHAF/1AI/k/6/d/2/4APAF/k/+/3/d/+/uAFAE/zAUAPAN/r/5/7/z/t/3///x
  'seat +1''s discard: tag legend': /vAQAE/2AE/6/6AJAF//AAAL/z/3AL/uAI/yAE/3AE//ANAD/1/z/6/uAJAD/z/8
  'seat +1''s discard: tag shoal': AA///6AQAF///7AEAG/9AIAEAGAAACAW/+AB/+AB/5AOAJAFAJAB/4/+/9/+AC//
  'seat +1''s discard: tag trap': /+/2AGAF/yAF/8AE/6AKAIAHADAH/u//AK/4/9AI//AAAGAK/6AJ/5AD///rAC/4
  'seat +1''s discard: tag trick': /q/+AAAGAM/6/9/yAB/8AL/+/y/9/1/lAA/7ABAH/5ATAOAT/4/7/9/6/6/6AE/9
  'seat +1''s discard: tag wreck': AO/o/5ADADAAAF/t/4AD/3/6///y/uAC/w/+AEAFAJ/6/6/3AJAD/9///+ABABAH
  'seat +1''s discard: tern': /+AL/+/zABAB/6/w/6/8AN/6/0/2/w/xAL/8/5AF/9AFAL/4/6AD/1/q/3/6/4/2
  'seat +1''s discard: turtle': AHAKAK/3AK/+/yAAAA/7/9AJARAN/+AGACAB///8AJAA/x/7/2////ATAVABAJAM
  'seat +1''s discard: urchin': AY//AFAC/3AM//AHAMAI/tAOAR/9/0ARAHAPAL/8AN/wAJAGAI/6AA/8AQAH/7/5
  'seat +1''s discard: venom >= 1': ///0/1AA/3ADABACAC/9ADAJ/x/6/5AI/8AG/6ALAC/6ANAIAAACADABALAD/4/9
  'seat +1''s discard: venom >= 2': /+/3AMAGAL//ALAFAO/0AE/8AB/1/p/1AB/4AL/7/5ANAQAN/2AIAKAM/5/x/9AC
  'seat +1''s discard: wader >= 1': /+AU//AFAF/tAD/t/7AFAO/6/1ABAF///1/3/6/4ABACASAG/3/7/9/y/+AB/7/w
  'seat +1''s discard: wader >= 2': AHAJAGAAAE/+/6/u/3/9AKAEAA/zAL/+/9/6AFAK/1AHAVAI//AA/7AD/9/zAD/0
  'seat +1''s discard: whale': /2AS/9/6AK/5/zAGAI/1AQAN/+/zAEAIAJAKAMAHAJAKAH/2ADAL/8AKAFAH/2/o
  'seat +1''s discard: winged >= 1': AGAH///9/9/+/1/i/9APAE/4/zAQAQ/+AAAGAC//AA/4/1/4/4/2/5/+AEAO/9/0
  'seat +1''s exile: angler': ABABAAAAAA//AAADAAAB/+AAADAAAEAGAA//AAAA/7/+//AB//AAAAAB/4/wAAAC
  'seat +1''s exile: attack >= 1': AIAOAJ/7/5AE/2AZ/+///9AKALARAHAeAP/9/3/4AGAA/9AAAI/+/1ANAG/7AGAR
  'seat +1''s exile: attack >= 2': /1AS/3/6/0AKAMAs/+AQ/2/4ARADAPAQADAh///5AVAB/2ALAF/1ADAZAMAEAIAO
  'seat +1''s exile: attack >= 3': /4AKAB/2/7AGADAkALAC/7AH/2ANAgAP/8/+AL/9/9AC/4AE/2AEAFAOAAADAEAR
  'seat +1''s exile: attack >= 4': AMAIAGAK/z/5AJAe/0AX//ACAIALAKAY/5AQAJAGAC/3///6AL/+/6ABATAT/4/3
  'seat +1''s exile: attack >= 5': ADALAAAAAAABAAALAAAE/3AAAHAAAQALAAALAAAAAI///+AAABAAAAAMAHAEAAAJ
  'seat +1''s exile: clam': /6/yAAAA/+ABAA/5AA/2AQAA/1AA/1/zAB/zAAAA/0AIAA/9ABAAAA/y/0/yAA/y
  'seat +1''s exile: cost >= 1': AHARAHAB/8//ALAV//AQ/7/6AMAPANAVAMAKAC/5/9AAAC/2/5ALAJAIACAH/+AC
  'seat +1''s exile: cost >= 2': AKAaAG/z/7/7AFAY/+/9AD/1AVABAbAeAIAD/6/1AQAA/2/4///8ADAKAC/8/6AL
  'seat +1''s exile: cost >= 3': AGAJAE/3/8/3/6AiAEAG/0/3AHANAaAOAPAd/0/+AYAMAAAC/4AE/+AWAHAR/+Ab
  'seat +1''s exile: cost >= 4': /7APAGABAQ/1/yAHAC/sAPAIAEADALAC/y/x/8/4/kAUAIAOAEAG/z/1/p/rALAE
  'seat +1''s exile: cost >= 5': /4AP/6AL/3AJ/9AFAE/3ATABAEAFAL/1AM/x/+AE/x/3AQADADAN/z/7//ACAJ/+
  'seat +1''s exile: cost >= 6': ACAKAAAAAA/+AAANAAACAFAAAAACAEADAD/+AAAA/7AB/8AAAAAAAA///5/2AA/9
  'seat +1''s exile: eel': AEADAA//ABAAAAAGAAAEACAA/+/+AEAB//AEAAAAAF/7AAAAABAAAAAFAFALAA//
  'seat +1''s exile: gull': ///5AAAAAAAAAA/+AA//AHAA/8AA/9/6AA/7AAAA/+ABACAAAAAAAA/5/+ACAAAB
  'seat +1''s exile: health >= 1': ADAK/9/1ADAGADAbAAAN/7AL//AKALAfAHAJ/zAJAQ/9/0/7AI/2AKAJABAF/9AL
  'seat +1''s exile: health >= 2': /9AV/3/2/3AIAHApAD/+/4/+AMAMACAIAOAMACAHAMAE/7/rAD/9/6/5AGACADAK
  'seat +1''s exile: health >= 3': ADAUAJ/5AFACAHAo/1//AG/5AWANAJAZAIAPAJAGAM/1AJ/6/y/5/+/7AK/8AAAX
  'seat +1''s exile: health >= 4': AAAN/9/4/w/1/zAf/zAOATACAD/3/yAS/1/u/1AH/gAA/+/9/8/4AE/x/3/zAI/y
  'seat +1''s exile: health >= 5': AJAEAE/8/6/9/4AiAFAHAM/3/8AA/4AWAM/t/5/5/oADAG/4/yAC///v/5/wAG/+
  'seat +1''s exile: health >= 6': ADALAAAAAA/+AAANAAACADAA//AAAEAHAC/9AAAA/1AA/7AAAAAAAA/9/2/2AAAA
  'seat +1''s exile: heron': /9//AAAAAAABAA/4AA//ALAA/2AA/2/vAA/1AAAA/wAHAEAAAAAAAA/y/w/tAA/6
  'seat +1''s exile: seal': //ABAAAAAAABAAACAA//ABAAAHAAAGAI/+AGAAAAAHAA//AB//AAAAAHALAKAAAH
  'seat +1''s exile: sentry >= 1': AEAFAAAA/7ACAAAOAAAH/7AAAHAAAKALABAHAAAAAH/8/9/5ADAAAAAIAHAOAAAI
  'seat +1''s exile: shell >= 1': /7AFAAAAAC/6AAAQAA/8/9AAAGABADAMABAGAAAAAFABACACAAAAAAAJAHADAAAG
  'seat +1''s exile: slippery >= 1': AEADAA//ABAAAAAGAAAEACAA/+/+AEAB//AEAAAAAF/7AAAAABAAAAAFAFALAA//
  'seat +1''s exile: swimmer >= 1': //AGAAAAAAABAAAEAAAB/8AAAGAAAIAH/+AFAAAAAH///+AAAAAAAAAGAHAHAAAJ
  'seat +1''s exile: swimmer >= 2': AAADAAAAABABAAAEAAAC/+AAAHAAAHAI/+AGAAAAAG/9//AC//AAAAAIAIAHAAAJ
  'seat +1''s exile: tag claws': /y/5ABAI/5/3ADAa/0/8/zAG/+/+/8AN/7AH/z/yAL/z/9AEABAC/1AOALAC/4AR
  'seat +1''s exile: tag creature': AFAPAJ/+AE/6AHAkANAI/0/4AQABAEAXADAF/1AJ/5/z/2/9/////1AJAIAKAKAB
  'seat +1''s exile: tag flock': /x/w/z/2/8ANAB/u/0/5AP/1/8AB/3/7/5/u/+AB/dAZ/8AN/0AKAE/m/r/t/5/p
  'seat +1''s exile: tag legend': ABALAAAAAA/+AAANAAACACAA//AAAGAHAC//AAAA/5AB/8AAAAAAAA///4/4AAAB
  'seat +1''s exile: tag shoal': AGAHAM/3/1/2AAAkAKAT/6/yAQ/8ATAc/8AQALABAdADAE/0AO/4/yAPAhAeAMAe
  'seat +1''s exile: tag wreck': AJAQ/+AFADAJAK/9/5ANAG/y/1/2AK/z/9AR/y/8//AFAEACAAAFAKACACABAM/6
  'seat +1''s exile: venom >= 1': AGADAAAAABACAA//AAAI/4AAAEAAAEAHAAAFAAAAAH/4//AAAAAAAAAEAHAHAAAG
  'seat +1''s exile: wader >= 1': //ABAAAAABACAAACAAACAHAA/1AA/6/z///8AAAA/4AD//ADAAAAAA/3/4/3AAAD
  'seat +1''s exile: wader >= 2': //ABAAAAABACAAACAAACAHAA/1AA/6/z///8AAAA/4AD//ADAAAAAA/3/4/3AAAD
  'seat +1''s exile: winged >= 1': ///6AAAAAAAAAA/+AA//ADAA/9AAAA/8AA/7AAAA//ACACAAAAAAAA/6ABADAAAA
  'seat +1''s life >= 1': AEADAB/+AAAFAE/9ABAFAD/7/5/+AJAAAHAG/8/7/+ABAFAE/7ABABAFABADAHAG
  'seat +1''s life >= 10': AOASAFAE/7ACAGABAAAN/0/7AcAAARAV/9Ak/6/+Ak/5/9/6ADADACAjAbAq/4Aj
  'seat +1''s life >= 11': ANAUACAG/+AHAAAD/9AT/uACAhAEANAbAFAXAE/+Ad/6/5ADAK/+/8AcAZAc/+AS
  'seat +1''s life >= 12': AIAM/+AIAAAOAIAGAEAN/vAGATADAcAfALAX/3ADAb/z/6ACAF/5/7ASAdAg/9Ac
  'seat +1''s life >= 13': AMAS/9/+/1AI/4/5AEAS/v/7AWAIATAOAEAWAB/6AS/1/6/5ACAA/8AaATAb//Ai
  'seat +1''s life >= 14': /8/9ABAE//AGAHAGADAM/7AAAWAAANAT/8AS/7AEAQ/2/3/9AF//AAAPALAgAHAb
  'seat +1''s life >= 15': AE/7AAAE/8/+/8///6AOAGACASAGAPANACAM//ACAM/3AB/7AJAA/3APAHAVAHAU
  'seat +1''s life >= 16': /4///4/+AC/8/3/0//AEAIAGAEAI/8AOAFAO/8/7AEAI///2AP/6/7AEAHAQ/6AZ
  'seat +1''s life >= 2': AFAD/8ABAAAEAB/1AAAB/9/8/5AEAKAG/+AD/6/+AFAG/8ACAFACAEAGAEAC//AG
  'seat +1''s life >= 20': /6/0/+AHAC/7AA/uAI/+APAAAA/7/w/l/z/xAA/5/zAPAEACAAAH/+/6/t/mAI/x
  'seat +1''s life >= 24': /q/sAA/7AZ/2/+/m/7/nAr/3/a/9/l/S/6/M/4/8/XAvAbAd/9/6/4/h/W/RAA/n
  'seat +1''s life >= 3': /7ACAH/5AHAF/4/7/7AAAE/9AGAGABAAAIAGAE/+/+/9AEAFAAAAAFAFACALAEAG
  'seat +1''s life >= 4': /9AG/8/+/9///4/+/7ALAFACAIAGAOAG/7//AGAAAHAC////AHAFAE/+ACAHACAM
  'seat +1''s life >= 5': AFAJ/7/8/7/8/6AFAFAU/8/7AO/7AcAOABAQ/7ACAS//ADAEAJ/9/4ATANAQ//AU
  'seat +1''s life >= 6': AKAS/+/5AAAGAFAH/6AUAAAGAP/8AaAPADAH/+AHAV/2/4/5AD/3/7AQANAcAFAb
  'seat +1''s life >= 7': AOAUAIAG/8AA/5AOACAe/u/8AVAEAXAe/+AX/8/+Ae/v/5/2AF/7/8AbAcAi/4AZ
  'seat +1''s life >= 8': AIANAG/6/4AD/7AP//Ad/v/6AZADAlAVAIAVAB/5Aa/1/3/2AM/6AEAdAQAc/+Am
  'seat +1''s life >= 9': AFASAC/6ABAG/5ABAAAR/sAEAgAJAUAZAHAgAEADAg/0/9/8ADAF/9AfAkAjAFAd
  'seat +1''s pearls >= 1': AZARAGAE/0/1ABAWAIAN/w/3AIAHAWAh/+Aj/6AGA5/n/v/w/x/7AHAfA5As/3AA
  'seat +1''s pearls >= 2': /+AJAEAF/t/wAF/6/8AD/n/1AMARAYAl/5Ae/5/3AY/k/l/3/5AF/2AlAwAuAHAG
  'seat +1''s pearls >= 3': ANABAO/+/0/x/zAA/9AF/4/2///8AGANABAb/2AAAYAE///+/zAB/zAUASASAFAT
  'seat +1''s pearls >= 4': /8/5AAAAAB//AA/uAA/3AEAA/5AA/9AD//AHAAAAAMAFAEAB//AAAAADALAHAA/+
  'seat +1''s pearls >= 5': /4/2AAAAABAAAA/0AA/0AIAA/5AA/0/3AA/3AAAA/7AIAEAB//AAAA/2/5/8AA/y
  'size of my board >= 1': AH/+AC/5/8/6AC/0AB/6/7/4AF/5AAAJ/5/9/9///6/5/6/8AAAA/5/7AE/7AHAH
  'size of my board >= 2': /xAMAE/9AIAAAC/y/8AEAKAAAB/7/9/3/6/4AC/5/+AMAJACAD///5/w/z/9ADAE
  'size of my board >= 3': /8AF/8AB/6/+/9/3AFAIAT/5/5AA/u/zAG/5/4/3/1AAAKAJ/7ADAG/k/r/0AGAE
  'size of my board >= 4': /0AF/2ACAKAE/+///7ABAW/1/sAA/7/xAI/9AAAE/8AaAP/4/+/3AB/7/7//AKAF
  'size of my board >= 5': AXAj/6ACAKAC/7ATADAQ/v/6/5AHALATAEAQAE/3AO/y/5/4AE/8/0AhAKAXALAh
  'size of my board >= 6': AVAl//AKAFAHABAPAFAa/j/9AYAPAkAWABAZ/4AEAb/w/vAA/0AL/0AgAsAn/7AV
  'size of my deck >= 1': ///7AH/5AA/8AB/8/6AC/7AE/5///7AO/////+AH/9ACAHAGAA/8AC/5AA/6AHAC
  'size of my deck >= 10': AGAC//ACAI/7/3/5/6//AC/6AB/6AM/+/+AI/5ABAGAFAAAHAB/2/8AL///5AHAB
  'size of my deck >= 11': AHABAD/7/4AH/6/y/6/6AI/2AC/4AE/9/6AJAC/8AIAKAIAA/5/7AG/8AG/+AB/x
  'size of my deck >= 12': /+/4/5/+AD/4/8AGACAB//AD/7AH/+AUAD/+AB/6AJ/5/+/8AH/5AG/7AC/zAC/6
  'size of my deck >= 13': /7AL/+/4AF/y/8/zAD/6AC/4/7AEAM/3AJ/+AAAKAGAKAJ/8AAAJAE/1AK/7AF/1
  'size of my deck >= 14': /8/1AB/8AG/v/9/1/1/8AXAEAEADAK/8AA/wAF/7AEAUACAC/5AGAK/8AA/rAA/t
  'size of my deck >= 15': /9AHAK/8/1/3AGAC/4/8AQ/8AFAA/2ADAK/6AD/3AMAL/8AF/9/8/5/9AEABAF/h
  'size of my deck >= 16': /z///9ACAL/9ADAG/0/vAW/8/sAG/4/xAC/m/0AL/mAOAL/6ACAE/+/q/f/OAJ/d
  'size of my deck >= 2': /8AA/+/5/5/9AA/8ADAEAFAF/6AFADACAFAHAB/8AFAF/7AB/+/8/4//AJAAABAB
  'size of my deck >= 3': ACADAG/+AA/7/8/3/8/6////AFABAFAM/5ALAGAF/6AGAIAA/9AFAAAGAHAE/4AK
  'size of my deck >= 4': /9AI/8/4//AH/9/+/6AB/9AF//AH//AB/+AGAEACAEAH/+/7AJAAACACAEAF/5AE
  'size of my deck >= 5': AFAIAEAC/4AAABAA/9AB/8ABABAB//AK/+AB/7/5/+AGAH/8AH/+/8//AHAE/8/9
  'size of my deck >= 6': AD/7AFAB/+AF/6/y/5AE/+ACAB/+/+AAAFAI/6ADACAE///5/9AD/6AGAFAA/4AB
  'size of my deck >= 7': AC/6AFAH/9AK/+/4/6/5AHACAH/+/6AI/2ADAG/6AHADAB/+/9AA/8ABAA/8/8AC
  'size of my deck >= 8': /+AC/8/9/7AJ/6AE///2/+ACARAF/5AI/8/4AA/+AF//ACADAA/6/8/8/9/7/8AB
  'size of my deck >= 9': AHADADAA/+/+/9/8AIACAD/3AH/9ALAFAAAGAI/3AIAF///7/5AA/9/7AFAK/+/7
  'size of my discard >= 1': AEADACAFADACAD/2AI/4AKAIALABAAAF//ACAF/5/8AK/9///4/8AAAD/7AK/5AG
  'size of my discard >= 10': /1/tAC//ACAHAI/3/z/5AK/6/5/z/t/vAA/u/yAA/7AQAA/7AD/7/z/5/y/8AFAF
  'size of my discard >= 11': /sAD/3AG/6/z/7/q//ACAQAN/m/2/s/hAB///9/4/6AXAV/8AM/0AK/v/u/wAF/x
  'size of my discard >= 12': AG/1AAAAAJABAD/9AE/uAT/8ABAG/+/wAK/2/z/1/+AIALABAE/8/6/1/l/xAJ/u
  'size of my discard >= 13': AI/2/y/+AK/8AG/0AF/rAN/2/1AH/y/xAG/o/z/7/2/7AWAH/6/+AK/o/0/yAC//
  'size of my discard >= 14': /5///8ACAQAD/z/0AJABAWAG/1AJ/s/9/1ABAB/1/7AGAFAKAKAJ/2/t/k/w/3/q
  'size of my discard >= 15': /+/9AAAAABAAAA/9AA/4AGAA/4AA/9/7AA/4AAAA/4AGACABAAAAAA/5/3/3AA/3
  'size of my discard >= 2': /9AB/4AIAIAJAG/5AGAI///7AL/3AIAW/0/+ACABAE/7/4/7//ADAIAOACALAAAK
  'size of my discard >= 3': /+AKADADALAGABAH/5AA/y/+AD/9APAE/4AM/5AFAS/6AAAFAE//AHARAJAaAIAU
  'size of my discard >= 4': AIAPAJAKAB/8/6AUADAG/2AJANALAL/7AFAN/1AEAY//ABAJAMACAFAWARAV/8AM
  'size of my discard >= 5': AF/7/6AIADAIACAKAAADADAJAIAEAN/4AGAPAH/7//AGACADAJ/9/3AIAPAW/5AH
  'size of my discard >= 6': AC/6AB/7AAACAK/+ADADAOAC/3/5AJAA/+/3/3/8AJAAAEAC/5//AD/6AFAH/8/+
  'size of my discard >= 7': AJAB/3AC/6/4/7/v//AGAL/7/3/8AG/3/8AI/7AI/9/0ABAO/z//AB//AE/8/9AL
  'size of my discard >= 8': AM/2AJAJABAC/9/u/0AGAK/5ADADAB/zAH/0/zAI/p/4/8/9/7/8/2/1/y/9/+AA
  'size of my discard >= 9': /y/7AA/4AMAJ/0/7/1ACAD/y/5AF/0/mAC/2/+/9/3/6/4AGAI/9AD/9AIAF/2AI
  'size of my exile >= 1': /z/+AFALAT/0AF/6/8AJ/8ACAJ/w/q/5/3/2/7AE/4AKAGAJAG/3AIAG/7/+AD/6
  'size of my exile >= 2': /+/5AAAAAC//AA/8AA/4AKAA/6/+/z/7AA/4AAAA/4AFAGACAAAAAA/5/3/zAA/5
  'size of my hand >= 1': /7AGAHAC/5/9/5/4/7AAAD///5/6AGAK/8AB/6/5/+AA//AI/7AE/5/8//AE/8AH
  'size of my hand >= 2': /8AA/8/6/8/2AF/xAD/7AH/9/3AAACAB/+/4/+/+AD/9AF/+AI//AGAHAA/9/4AC
  'size of my hand >= 3': AC/+ACABAD/9/8ABAE/7//ADAB/+AFAG/+AB/+/+/+AIAAAAAC/8/5AFAF/9AGAA
  'size of my hand >= 4': AF/2ABAG/6/8/7AFAC/5ASAAACADACAJ/6/3/5AHACANAMACAF//AE/8/+AD/9//
  'size of my hand >= 5': AQAD/6/6/8ADAAAB//AT/9AGAHAJ/7AE/8AJAD/4AD/3/5/3AB/3ABAMAEARAAAU
  'size of my hand >= 6': AB/+/4/+ALAM/+AF/5AU/5/2AKAFAC/9AJAR/5AFAR/5/6AB/6AK/6ASAPAQ/8Ab
  'size of my hand >= 7': /+AMACABAKAM/+AI/2AG/3/2ALAJACAN/8Aa/0AEAU/6/1AH/2AAABAWAiAbAIAO
  'size of my traps >= 1': AOAKAK/1/+AF/2ACAL/2/1/7/zANAEABAAAH/+/8AH/4/7///6AG/6AG/7AF/9AE
  'size of seat +1''s board >= 1': AHAM/4/6AAAC/5/z/5Ad/vAEAMAHAUAcAIAM//AFAWAC/6/5AN/4AHAWAbAXABAM
  'size of seat +1''s board >= 2': ARASAH/6/+AJ/4ABAAAJ/wAGAK/9AQAL/9AT/7/7Ac/w/9/w/6/+//AdAZAg/9Ad
  'size of seat +1''s board >= 3': AKAH/2AL/y/1/1Ab//AM/y/4/0//AU/8APAL/3/8AP//AE/5ABABAAANATAL/9AE
  'size of seat +1''s board >= 4': /l/4AJAMAG/q/9/+/0/wAK/6/g/6/z/tAK/p/+AE/uAIANAM/3/6AL/r/3/3/2/5
  'size of seat +1''s board >= 5': /z/eAA/zAIAGAH/l/9/wAa///c/+/X/lAC/LAIAI/DAdAVAP/x/4/6/I/B/VAB/Q
  'size of seat +1''s board >= 6': /4/wAAAAAAAAAA/yAA/yAVAA/xAA/o/xAA/jAAAA/fAOADAB//AAAA/h/a/TAA/o
  'size of seat +1''s deck >= 1': /7////AA/6ADAA/5AC/1//ABAAADAFAHADABAB/9/+AA/7///7///7/6AA/4/7AA
  'size of seat +1''s deck >= 10': AG/8/+/+AG//AI/6AB/8/9/6/7ABAA///+//AGAF//AEABAJAH/7/4/2/1//AA/7
  'size of seat +1''s deck >= 11': AJ/6AA/4/+ABAD///4/+///4AH/9ACAGABAGAAAAAAAE/9/7/+/3/7AB/+/+AG/+
  'size of seat +1''s deck >= 12': AJ/+AF/2/+ALAIAC/7AJAEAAAKAA/9ACABAE/6/5AM/7/7AJAD/7AB//AG/4/5/7
  'size of seat +1''s deck >= 13': AJACAG/8/8ALAJ/4/+AFAIAKAA/2/+/t/2/2AE/2/8ANAI/4AHADAK/4/t/9/4/4
  'size of seat +1''s deck >= 14': APAB/9AEAA/8/8//AD/yAKAJAF/+AFAJ/5/5/3ACAMAMAD/3/6/+AA/8AQAL/7AD
  'size of seat +1''s deck >= 15': ///4AEAFAEAC/3AFAF/8AE//AAADAVAGAAAE/6/6AI/0/1AGAA/5AAADAVAPAF//
  'size of seat +1''s deck >= 16': AOACAMABAGAGAD/5AC/0/1AC/oAM/8/+AB//AHALAF/7/1/5/2/2/4AQAC/7AGAA
  'size of seat +1''s deck >= 2': /8AJAE//AA/+/6/9AH/9AIAF/4ABAEADAF/6/4AEAB//ABAGAA/9AAAC/9ACACAD
  'size of seat +1''s deck >= 20': ALAG/8AOAO/3/7AI/+/7/qAMAFAFAeAM/6Af/5/1AX/7/3AQ/3/0/4AbAwAs/9AF
  'size of seat +1''s deck >= 3': /7/6/5/5/5AEAB/5AA/7AN/5ACAD/wAA/7/7AFAFAFAB/6AIAH/4/5/6AG/1/5AI
  'size of seat +1''s deck >= 4': AF/8/7AHABADAH/+AFAA/9/9ADAA/3/8AG/6/6AGAGAF/9/6/8/9AE/7AGACABAF
  'size of seat +1''s deck >= 5': AC/8AFAE///9AE/8/7ACAN/5ADAG/9AG///3/9AF/+AFAIAG/7/////9/6/zAC/7
  'size of seat +1''s deck >= 6': ABAD/+AFADAGAEABAIADAGAEAGAEAD/+/1/5AF/+/6ALAC/8AB/4/5AEAGAHAHAO
  'size of seat +1''s deck >= 7': AFABAFAD/4AK/9/8AC/5AHAFAI/4/+/8/+AA/8/6AFAD/6AG/7/9ADAIAHAB/5AF
  'size of seat +1''s deck >= 8': /9//ABAD/6//AG/5AD/6/9AFAE/8AC/7/1/8/4/9//AE/4/6/8//AEADAO/9/+/+
  'size of seat +1''s deck >= 9': /9/4/3AF/9/+/+ABAG/9AC/4/5/+ADADAB/7/9/6///9/8/+ALAFAIAB/+ADAI/+
  'size of seat +1''s discard >= 1': AGAAAE///5/+AC/uAFAIAHACAR/6/9AM/6/7AE/+/8AJ/6AA/+///8/3/3AC/6AA
  'size of seat +1''s discard >= 10': AVAXAHAD/6/5AJAP/2AQ/uAAAKAEAH/zAAACACAEAN/8/r///3AJALAAAWAK/2AA
  'size of seat +1''s discard >= 11': AP/9AB/y/u//ACALAFAO/uAL/2//AQAA/5/+AMAKAU/6/4AC/0AJADADAMAQAH/7
  'size of seat +1''s discard >= 12': AU/8/5///+AJAOAKANAO/r/yAK/3Aa/5/4AHAM/4AQ/4/4/wAAACALAHATAN/yAM
  'size of seat +1''s discard >= 13': AFAO/8AM/xAIACAB/3AW/yAK/7/6AIAH/6AbAM/2AKAGAE/8AH///8AOAHAM/zAQ
  'size of seat +1''s discard >= 14': ARAWAA/0AF/9AHAQAAAV/1/y/6/5ACAOAMAT/zACAF/0AHAD/4/5//AGAXAQANAN
  'size of seat +1''s discard >= 15': AAAHAAAA//AAAAABAAAE/7AA/8AAAI//AAACAAAAAF/+///8AAAAAAAGAGAFAAAB
  'size of seat +1''s discard >= 2': AE/3ABAC/8AA/9/xAFABAI/6AEAG/+/+/5/9/+AB/1AB///8AH///7/y/w/1AF/3
  'size of seat +1''s discard >= 3': /0/+AI/5ADAFAA/3/5/9AS/4/7AG/s/3///4ABAC/9AGABAGAEAFAB/w/x//AB/7
  'size of seat +1''s discard >= 4': ADAB/5AC/5/6AF/3/7/+AG/6/6AD/4AI/8/7AF/6AEAEAJAM/6/8/+AA/3//AK/+
  'size of seat +1''s discard >= 5': /8//ADAK/9/8///8/5/xAI/1AF///3/6AM///4/2/6AHASAL/+/6AJ/s/3AA//AA
  'size of seat +1''s discard >= 6': /x/5AAAKAL/+AGADAL//AL/3AF/9/2/tAK/2/1/1/+ABAK/8/9ADAE/0/tABACAC
  'size of seat +1''s discard >= 7': AAAA///6/5/6AD/+/4AQAEAJ/w/5AG/w/+/7/4/5AI//AFAFAI/3ABADAIAJAE/3
  'size of seat +1''s discard >= 8': ATAP/9AK/9ACADAMAGADAGAGAEALAK/6AEAMAGAGAA/0AGAIAIAKAD//AEAA/+AQ
  'size of seat +1''s discard >= 9': /6AJ/6AKAD/3AB///4AIAD/7/7AE/8AAAE///z/9AEAM///9AC//AFAF/2/8/8AN
  'size of seat +1''s exile >= 1': ANAI/6/8AFAK/+AZAHAC/v/+ANAAAUAWAAAIAEAA/9/4/7/0///1/8AQAPAR/+AD
  'size of seat +1''s exile >= 2': AAAEAAAA////AAAPAAAH/0AAAIABAKAJAAAGAAAA///8ABAAABAAAAAE//ABAAAI
  'size of seat +1''s hand >= 1': ACAIAEAH/9AD/4/5/9AGAGAH/+AFAFAKACAF/+/6/9AIAH/9/9AE/5/9/+AC/8AC
  'size of seat +1''s hand >= 2': /+ADABAIAH/6AC/9/7/7/9ACAGAGADAG///5/5AD/8AG/7/6AB/4AEABAD/+/+/8
  'size of seat +1''s hand >= 3': AC/8/7/8/+AFAC/wAF/8AH/+/4AE/3AK/+AC/9AA/5AJ/7/+AI/8/7ACAC/0AAAF
  'size of seat +1''s hand >= 4': /3AD//AB/9ABAB/z///6AHABAC/7/4ABAC/7AGAG/+AEAG//AH/4/5/2/7/7/5AA
  'size of seat +1''s hand >= 5': /bAAACAEAW/o///VAD/6AjAHAK/3/b/2/5/hAC/9/YAiAZARAG/6/3/h/k/cAD/o
  'size of seat +1''s hand >= 6': /jACAC/3AS/n/3/n/6/+AdAJAR/z/x/8AA/0/2/9/lAXAaAF/8/2AG/m/2/kAA/u
  'size of seat +1''s hand >= 7': /h/+///7AZ/q/0/i/x/pAm/5AL/z/p/pAG/o/7AA/eAZAgAX/+/3AK/o/W/bAD/c
  'size of seat +1''s hand >= 8': /r/c/0/3AJ/z/6/dAE/oAxAE/0AC/O/rAD/h/9/+/HAnAUAD/2ANAJ/e/S+7AG/h
  'size of seat +1''s traps >= 1': /yAIAMAHAD/6AH/0AN/x/8/8/v/8AKAK/4/7///zAHAD/3AN/zADAKAB/2AF/2AD
  'the table''s catch >= 1': ADAI/5AG/9/8/9/5AF/6AEAG/7//AH/8AHADAF/6AAACAIAFAHAFAHAF/6/9//AF
  'the table''s catch >= 2': /8ACAB/7/+/9AB/7AIAA//AB/9ABAA/8AE/9/7AGAG/8/8/9AHAB/4AH/5ACAAAI
  'the table''s catch >= 3': ABAAAA/8AEAF///v/+AAAG/7AFAA/1ABAA/7/7/6/6AJACAF/8AE/6/6/+/7AD/4
  'the table''s catch >= 4': /6AAAF/7AJAG/+/w/5AQADAIADADALAE//AM/7AIAF/+ADACAAAA/5AEAGAI/5AE
  'the table''s catch >= 5': AAAHAEAD///6ACAAAG/6/4AJAG/4AM/+AA/6AI/5AC/8/8/6/7/+//AK///8/7AG
  'the table''s catch >= 6': AIAO/7AKAL/7ADAK/5AH/2//ADAMAS/7AFAIAKAJAVAB/3/4AGAEACAGAOAXAHAG
  'the table''s tide >= 1': AD/8AB/+/+ACAF/2AF/+AD/4AFAEAAAGAEAHAD/6AEAD/6AIACACAEAAABAD/7AD
  'the table''s tide >= 2': AI/xAH/5/7AM/4AIAIAR/4/+AF/4AKANABAJ/3ACAI/9/zAA//AFAGAKATAKAFAV
  'top of my traps: cost >= 1': /4/9AMAEAO/vAF/w/1/yAMAC/3AIAA/8/7///6/4AFAO/3//AKAHAKAAAC/8/3AC
  'top of my traps: cost >= 2': /2/4AH/2AQAGAC/4/4/5ACAK/tAD/8/2/7AH/1/7/6/5/6AJ/3/+AGAA/8AI/4/z
  'top of my traps: creel': AJAJAD/7/1/zAH/6/3AOAJAJ/7/8/+/7AFAR/yANAQADAD/9AL/5/+AAADACACAH
  'top of my traps: net': ACABAAAAAAAAAAACAA//ACAAAAAAAB/+AA/+AAAA//AA/9AAAAAAAA/+///8AAAE
  'top of my traps: tag trap': AL/9/0/1/7/+/5/5/5/yAK/1/6AFAH//AN/2AHAL/8AGACAE/3/0AOAEADADAEAB
  'top of my traps: tag wreck': /+AIAG/2/4/0AKAG/y/3//AL/s/4/3/x/9/2/z/3/2/4ADAQ/8AK/9/9/xAE/2/+
  'turn >= 1': AEADAD/+/9AD/+/z/9AD//AA//AD/8/8/6AGAB///7/+/7AG/7/+AAAHABAE/4/9
  'turn >= 10': AFAE/6AAAA/+AAAQAA/+/9AF/9/+/7AFAAAHAG/4ABAMAEABAHABAIAB/9/6/2AP
  'turn >= 11': //AJABAFAK/8/7ATALAPAEAJAAAHAAAIAIADAD/5AK/1ABAF/9AEAGAJAKAQ/3AZ
  'turn >= 12': /8ADAC/6AJADACAN///8AJ/4AK/6///8AHAIAEAAAJ/4AA/+/+AH/9ADAH/8AJAC
  'turn >= 13': ADAM/4AFAI/2ACAT/5/+/1/4/5/4AMAAADAGAE/4AOAFAC/5AA/3/4/7ACAR//AT
  'turn >= 14': AEAFAGAAAB/+AI//ADAL/2ALAFABAFADAGAJ/6AKAGAM/4/5/0AEAA/9AH/+AF/4
  'turn >= 15': AHAJ/8AB/+/z/9AU///8/9///6ALAP/2/2/+AA/6////AFAA/4/0/7AN/5AG///5
  'turn >= 16': //AEAFACAA/8/0//AK/5AE/9AAAMALAA/4AB/0AD/7/9AOAH/+/4/9/5/8AEAJ/t
  'turn >= 2': /+AA/6/4/7//AD/u/5/6AM/6AFAI/3AGAH/6AFAG/6AIABAI/8AF/+//AC/8AHAB
  'turn >= 20': AIALAJAE//AI/7AT/0AP/9/2/y/5AC/6/5/+/4/4AA/+/7/8/7AAAM/7AO/6AD/x
  'turn >= 24': /6/z/5/z/2AN/xAM/9AK/9/9ALAL/z/1/yAC/8AGAE/3AIAMAP/zANAN/5AO/9/9
  'turn >= 28': /7/6AAAAAAABAA/+AA//AGAA/6AA/4/4/+/6AAAA/4ACACAB//AAAA/5/4/5AA//
  'turn >= 3': ACAC/8ABACACAH/z/8/9AG/9AHAI/8AI/4AGAC/7/6AJAE/6AHAAAH/+AH/6AEAI
  'turn >= 32': /9/7AAAAAAACAA/+AA/9AFAA/8AA/3/z///4AAAA/4ADABAAAAAAAA/4/4/3AA/6
  'turn >= 4': AFAB/5AG/8/8/6/pAIADAIABAT/9ACAE/5/+/8/6AAABAC/5AGAEAC/6AD/9AEAH
  'turn >= 40': /+/9AAAAAAABAAAAAA/+ACAA//AA/8//AA/8AAAA/9ABAAAAAAAAAA/7/8/+AA/+
  'turn >= 5': AKAFAFADAB/8AB///7AP/6ADAV/9AQAg//AF/+/9AG/4AGAFAE/4ADADABAD/4AO
  'turn >= 6': //AH/4ACAB/+/9/2/3AL/7/+///+ADAK/4AH/4ADALAJAF//AE/6//AH//AKAHAH
  'turn >= 7': AGAAAF/6/6AIADAAAIAO/5/6ACAE/+AI/6AE//AE/7/+AGAIAF/4/+AMAJAR/4AM
  'turn >= 8': AAAG/4AFABACAB/+/6/7//AD/7AF/+/v/8/9AI/6/4AC/8//AK/6ABAAAF/3/6AJ
  'turn >= 9': ABATAHACADAH/7AEAKAJACAFAQ/5//AKADAJAAAAAI/4/2AHAB/6ADAOATAbAJAR
