# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '784e2dc4f524e385'
seed: 0
rounds: 150
games: 32511
distance: 2
score: 0
checksum: 385811619
weights:
  '(chance)': /X9W+g97Al9x9I9U/y9JBmC/+W9/9h9x/x9/ByAb90BMA0Aj/XCUAK+f0G8SAB9m
  '(gain)': AW/EBk/cAQAW+KBJCXCUClCgBvBuCm/J9yBbB0/3A6++CZ/W+z+tBOAfB7BYACAo
  '(hint)': 0KAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /8/8AA/0/9AAAJ/9/+AC/6Af/y/7AB/0AC///4/8/2/4AC/6/9/6/4/7/z/4//AI
  'I am player 1': AB/r/6///5/v/3/3/6/3ABAt/7/6/W/oAG/o/5/+AC/7/3/8///1/+AZ/6/yAA/t
  'I am player 2': AEAIAC/5ABASAOAE/8///9AU/8AVAiAL/+AG/4/2/pAH/+AB/8AB/3/f/2/yACAP
  'always': AF/7/7/y/3/+AGAHAFAC/4Ad/1/5/0/6AGADAD/1/0/+/+/5/9///6///z/6/+AL
  'any discard: abbot': /5/XAQ/k/8/8/3AH/9/t/9AT/2AD/d/r/7/x/9/8/7/9/8/6/1/8/9/2ABACAA/9
  'any discard: almoner': AMAA/xAQ/9AIAD/8AFALADAKAI/8/z/7AJAD/6//AL/+/5/+AD/8/2/8AI/pAH/5
  'any discard: bellringer': AA/u/z/vADADAWAI/4/zACAD/2/t/6/2AF/2/7/2/yAB/6/+AB/4/+/2/+AMAD/9
  'any discard: cellarer': AI/zAK/zACAC/3/n//AH/7/rALAM/1AR//AHAGABAA/6/1AEAB/+/5/+/3/7/+AC
  'any discard: gardener': /1AQAI/0AF/2AM/t/1/n/3AK/7/4AJ/+/6AC/6AB/7AG/+AEAFACAFAC/lAQAD/q
  'any discard: novice': ///y/qAH/6AC/q/w/8/7/7AMAB/u/9AD/7AAAF//AA/8AD/+/7/6AA/1/8AQ///0
  'any discard: pilgrim': /3AR/lAU/7AD/v/6ABABAEANAC/0/q/3///5/8AD/4ACACAD/9/+AHAD/x/9/1/+
  'any discard: prior': AD/0AF/8/1APACAI/3/1AA/tAM/+ANAP/7AM/5AB/1/3ADADAA/9/+AJAFAAAA//
  'any discard: scribe': /xAD/aAUAH/5/z/2/0AS/5ANAE/6AI/0AG/0/5AEAB/+/9AB/9AG/6/+AB/q/7/8
  'any discard: value >= 1': AAAB/3AO/5/7AI/6/7///5AK/+/8AX/9/5/+/7/8/3/+/9/6/6/6/8/6/////8/0
  'any discard: value >= 2': /6AIACAG/9/0AQ/4/7AA/4AH/9AEAHAD/9/9/6/7/3/+/7/7/9/7/5/5//AD/8/8
  'any discard: value >= 3': /9AH/+AN/5AEAJ/+/8AF/5AGAC//AD///4AA/7/6/3/9/6/+AE/5/9/4/7/6/+AK
  'any discard: value >= 4': ABAD//AH/7AFAC///2AK/7AI//AIADAE/3AE/8/5/5/8///8/9/5/5///+/4/8AG
  'any discard: value >= 5': ACAG/7AR/5AA/8AI/7AF/7AM/8/7AG/9/8/9/+/4/3AB/8/7///8/5/7AC/4AAAE
  'any discard: value >= 6': AE///8AT//AFAGAE/5AE/6AB/8/9AKAA/5AD/7/5/7AA/7//AA/9/9/+AB/7ABAF
  'any discard: value >= 7': /9/zAEAF/+AEAFAF/9AB/2AKAGAFAS/7/3/8/8/5/2AD/7//AB/3/5/7/+AD/7AE
  'any discard: value >= 8': AC/tAU/x/7AJABAH/2/3///+///9AJ/+/zAC/6/+/zAB/9/5///7/9AC//AM/7AH
  'any discard: value >= 9': /5/SAN/s/6/2ADAE/0/v//AT/+AE/k/0/5/pAEAD/zAF/9AG/6/8///v/4/+AF/6
  'lead in distance <= -1': /P+u/T/cAA/o/u/x/p/CADB3/c/w/V/H/2/M/6///dAHAFAP/uAE/6/EAG/3/2/n
  'lead in distance <= -2': /b+v/P/ZAJ/m/1/1/1/YAPCL/V/b/H+7/r+8AB/8/q/+AL/1/3/7/0/WAz/3AF/e
  'lead in distance <= -3': /f/H/f/zAK/+/f/9/4/g/5CN/e/5/L+tAH+m/+/9/lALAI/9/zAGAN/UAp/4/8/x
  'lead in distance <= -4': /P/V/Z/5/0/+/p/+/3/wAPCc/H/4/p+/AG+5/2AN/+AFAQAG/3AG/y/bAm/oAD/+
  'lead in distance <= -5': /j/i/o/w/7AE/n/9AI/h/2Cd/E/2/o+n/y+x/0/8/q/6AN/0/6/6/2/0Au/B/8AF
  'lead in distance <= -6': /n/x/r/6AMAM/pAF/1/t/7B6/M/5/t+8/z+v/+AI///4AL/2/5/yALAD/8++AD/7
  'lead in distance <= -7': /2/q/vAC/8/+/3AJAG/+ABA7/bAAAB/d/9/W/x/zAK/xAD/2///4AM/5/y/lABAM
  'lead in distance >= 1': AwBaA0Ap/0AYAUARAYBK/2+wAgAqAoAwALAr/5/5ASAB/1/6Ac/2/0Ac/JAG/9Af
  'lead in distance >= 2': AiBNAtAk/yAbASAmAXBNAD+/AZArAWAlAQAsAD//AN/5AE/2AO/zAEAY/ZAd/4Ai
  'lead in distance >= 3': AuA+AkApACAYAnAeARBPAF/EAkAeARAoAbA3AK/3AZ/////6ANAEAEAp/uAV/5Ad
  'lead in distance >= 4': ApA+AhAnAGAWArAkAaA////NAaAlAWAUAgAfAJAEAQ/3/+/8ALACACAo/oAWAIAt
  'lead in distance >= 5': AmA1AfAi/+AXAnAmAJBBAK/RAmAS/6AwAYArAK/5AKAE/9AB/7AF/+AuAkAs/8Aj
  'lead in distance >= 6': AcAlARAB/5AHAhARACA2AI/YAd//AKAf//Af/8ALAC/9ALAOAGAG/1AqArA4/+Ae
  'lead in distance >= 7': AYAaAp/6AGAGAa/z//AtAJ/EAdAFARAx/5Av/7ANABAI/3AE/7///zApAsA1/8AQ
  'lead in distance >= 8': AOAlAhALAKANAZAR/8Ae/0+/AY/6AUAz/1Ax/1AHAO/2ADABAL/0/yAkAiA1AE//
  'lead in distance >= 9': ACAZAHAEAAAAAIAAAAAWAA/bAOAAALAaAAAbAAAAAAAAAAAAAAAAAAAAARAjAAAA
  'my board: abbot': /5/UAI/ZAB/3/6//AB/LAFAp/3AB/9/qAD/0ADAD/z/5AJAIAMAGAB/k/0/t/+/5
  'my board: almoner': /w/8/rAO/1AIASAHADAN/+Ar/6AgAJ/eAG/u/1/7AL/6/zAB/8/7/3AB///l/3Ae
  'my board: bellringer': AC/XAS/g/2ABAK/3AE/rABAC/1/8/xAA/4AB/8/8///4AB/5AO/5AFAPAb/v/1AV
  'my board: cellarer': AXAm/8AaAG/s/m/w/+Ag/7/sAY/y/fAc/3AgAD/1/x/2/9AD/5/xAAAE/5AZ///2
  'my board: gardener': AQAKAaAKAE/0/5/+//A9/+/9AV/7AVAd/zAU/0/2AOAHAG/9AB/2AEAD/RAD//AI
  'my board: novice': /q+x/iAJAC/m/dALAO/c/3Bm/i/sAC/WAD/G/7/7AHAG/7/9/+/2/zAMAI/oAHAK
  'my board: pilgrim': /6/v/oAO/0AI/4AJ/4///+Ap/2ALAF/w/7/wAG/1/+AG/6/7AAACAC/2AH/4AAAA
  'my board: prior': AQAuAQAMACAIAmAKACAZAB/pAb/8/TAWABAo/4ADAB/4/0/8AF/8/5Ab//AdAH//
  'my board: scribe': /wAH/r/i/0/t/n/y/y/0ABAz/r/p/w/q///u/2AG/z/5AG/1AJ/+/1/nAA/v/4/h
  'my board: value >= 1': AE/1//AE/5/o/qAAACAH/5AZAL/2/5AH/+AG/6/8/7/5/5/4/8/8/3/3ABAB/6AE
  'my board: value >= 2': ALAaAHAD/8/2ABAC//AT/5AJAD/2/2AJ//AK/5/9/9/+/6/6AJ/8/7/4AFAE/9AB
  'my board: value >= 3': /9AKAA/+/3/1AGAM/8AB/6APAG/2/vAL/8AB/5/3/3/9/6/9///7/3/4AIAG/5/2
  'my board: value >= 4': ACAU/5AM/4/4AIAIAAAI/9AMAE/7/uAD//AC/4/+/7AB/+/6///5/9/1ADAM/7/t
  'my board: value >= 5': /5AR/t/8/7//ATAN/8/5/6Aj/5AH/9/6AA/4/8///z/7/7/4AH/5/+/3AD/////3
  'my board: value >= 6': /6AO/1/n/6/7AfAB/7/7/2Aj/6AO/6/8/6/0/8/7/3AB/+/5AC/4/+/0/9/y/3/z
  'my board: value >= 7': /+APAJ/b/6/0AJ/9/z/g/6AZ/8/y/tAJABAA/4/1/1/9ADAAAD/2AC/x/6AE/9/b
  'my board: value >= 8': AJ/9AS/sACAHAUAUAF/o/7/9ARAF/lALAHAH/1/0///+AA/2AA/9AAAA/xAP///5
  'my board: value >= 9': /0/MAI/O/7/0/6/+/1/X/+Ar/v/2/4/tAA/r/3/3/8/8AGACAL/2///s/4/2AC/r
  'my discard: abbot': AC/eAd/f/4/x/D/8/3AM/6AV/6/w/M/5AD/5AH/2/9AF/+/9/6///2/3/xALAE/+
  'my discard: almoner': AHAQ/MASADAAAl/4AB//AEAmAAAE/g/sAI/n/6//AK/9/2//AMAFAEAY/r/t/0AB
  'my discard: bellringer': AB/6Ag/U/+/6/+/5AFAF/wACAG/w/zARAB/+///5/3AC/8AE/8/8/5/t/0AE/9/v
  'my discard: cellarer': AMAWAWAH/9AO/b/2/9ACAA/PAgAJANAk//ApAC/7/4/2AC/5/9/7AA/xAAAbABAJ
  'my discard: gardener': AF/1AKAT/1/u/0AH/6/1/5//AJ/4Ao/5/8//AIAHAH/6/1AGADAE///5/qAP/6AF
  'my discard: novice': /m/g+tA6/6/u/u/j/3AGAAA9/e/w/Z/iAG/W///0/2AA/////9AA/8ABAQ/a/2/6
  'my discard: pilgrim': AIAM/mAT/zAB/2/5/7AN/x/5AC/0/8ALAJAOAK/9/uAF/1AF/zAF/3AR/3/9/+AK
  'my discard: prior': AB/3/v///2ANAr/9/x/p/4AJ/7AJAH/3/v/4AC/9/6AF/1AD/7AF/3AKAG/oAIAH
  'my discard: scribe': /qAL/o/4/5/zAN/0AG/+/0AP/9/zAH/xAG/2AAAA/vACAJAL/7/1/9/hAB/vAK/+
  'my discard: value >= 1': AD/0/qAQ/4/0/u/y/8AF/6AN/7/sABAG/6AD/6/8/0AD/7/9/+/3AA/5AF/8/6/y
  'my discard: value >= 2': AKALAJ/5/4/1/8/4/6AG/4ACAJ/2AKAH/9AH/+/+/z///5/6/8/+/+/6/9/+///x
  'my discard: value >= 3': AFAMAA/2////AD/9/3AK/7/4AQ/2/7AK/2AKAB/4/5/9/+/8/5/5AA/9/9ABAA/3
  'my discard: value >= 4': AEAV/yAF/5AJAG/6/3AL/9/+AIAB/+AO/6AN/8/5/zAFAB/6/9/9/5/7/7///7AA
  'my discard: value >= 5': ACAG/kAFAB/5APAE/0AE/2AKAA/1/xAE/3/7/4///zAE/4/4AC/1AB/9AG/5/9/9
  'my discard: value >= 6': ///7/i/4/7AFAf/4/8///8AS/0/z/x/6/3/5/7/9/1AG/4/7AE/3/6/8AE/2///7
  'my discard: value >= 7': AA/2AB/w/5AAAVAD/1///1AK/7/y///8/4//ADAE/5/7/+/9AA/0/4/uAHAA/5AG
  'my discard: value >= 8': /9/XAT/q/9AG/0AS/1/1/1AO/x///2/1/8/7AD/6/8AI/8/6/7ACAE/6/8/9/6AF
  'my discard: value >= 9': AM/SAk/b/0/z/A/5/6AJ/3AW/+/x/I/0///7AIAD/////8/6/+/1AJ/z/1AVAA/z
  'my hand: abbot': /A/3+5AD//AbAFAxAD+q/5Dk9yANAK9k/796AMAI/7AL/0/6/7/6/7/u/d8LADAx
  'my hand: almoner': Ae/YAaAJ/8/Y+s/EAFAs/y/mBJ/U/zBE/8AlAE/0/+AC/9/0/7/+AGAPADBmAH/D
  'my hand: bellringer': /OAt+6ADAGAT/dAX/8/QAKCN+y/+/u+EAD+i/2/+ARAJAH/////3/3AI+v9W/0Am
  'my hand: cellarer': AAAk/3AA/4AXBd/y/4/r/8Ac/cAoBE/2AJ/0/4/6/tAA/6/8AIAB/+/qAr/fAKAV
  'my hand: gardener': /fAk/U/VAKAgAcAc/z+tAEBV+uAu/S+bAH/KAG/7/t/9AEAHAD/+AI/q+u9oAHAP
  'my hand: novice': AX+vAq/5AC/L+Z/V/1Az/1/GBM/L/QBQ/1Ax/5/0/y/5AC/0AC/7AH/wAsCH/9/R
  'my hand: pilgrim': AM/TAK/t/2ALAN/9AG/9/+/ZAkAT/uAsAKAmAI/4/2/4/6/5//AAAJ/xADBI/7AB
  'my hand: prior': AnA4ArAm/6/j/M/MAOBFAH/TBZ/uAPBa/6AxAAADAMAH/8AAAL/4AIAR/tBfAL/L
  'my hand: scribe': AX+vAm/nAEAYAsAYAE/v/y/TAUASAKAi//Ax/2AEAC/8/6/+AB/vAF//AGAw/+AW
  'my hand: value >= 1': AGANAH/1/4AFAGABABAA/8AcADAD/3AC/9AK/7/6/u/+/8/7/6/9AA/2ABAG/9AA
  'my hand: value >= 2': /0Ac/p/2/9AuA0AZAI/Z/4A2/ZAiAN/iAF/t/7/6/8/7/3/4AF/4///v/q/F/7Ak
  'my hand: value >= 3': /+/7ADAGABAWAE//AJ/4/7Ak/2AKAe/5AC/+/8/9/3/6/9/5/6/9/2/8AD/z/8AS
  'my hand: value >= 4': AX/sAoAC/7APAa/eADAO/4//AiAQAlAmACAn///3/3AC/7/9/8/8/9/6AdA3//AG
  'my hand: value >= 5': AZ/IAi/1/1/t/T/gAJAP/7/7Ay/s/xArABAq/8/7AD/2AA/9/2AA/4/5AJA4/2/2
  'my hand: value >= 6': AE/fAaAJAA/t+6/mAEAY/+AWAe/l/9AbALAV/4AD/5AC/2/2/6/8ADAJ/+AjAB/o
  'my hand: value >= 7': /+/8AH/xADAdAJAOAJ/0/3At/oAEAX/rAJ/2AI/3AE/3AE/5/9/0AB/1/4/S/8AR
  'my hand: value >= 8': /kA5/mAH/7AE/TAFAM/u/+B7/X/+AX/Q/9/J/4/2/9AAAJAEAK///8/0/3+V/6AD
  'my hand: value >= 9': /G/8/IAAAAAmAUAu/8+jAGDZ9+AUAK9vAO9+AJ/6APAAAA/4ANAFAN/0/g8Q//Ay
  'my turn': AhAhAtAUAE/8AkAEAKA4/3/JAhAPAJAsAIAzABACAB/2/5ACAD/3/2AMBUAl/2AN
  'own distance >= 1': AH/5AF/6//AAAFAEACABABAc/6AB/0/4ABAD/6AC/9/3///6/7/0/+AA/y/5ADAB
  'own distance >= 10': /d/n/J/w/xAK/sAG///gAPCC/Y///k+y/1+sAMAKAI/8/yAPAJ/x/1/w/Z+h/zAJ
  'own distance >= 2': /vAH/l/vABAKAS/9AD/k/2A7/kAH/u/rAB/m/9AA/1///7/9AE//AD/3/P/w/9AG
  'own distance >= 3': AA/zAC/fAEAB/7/4//+y/1AKAO/4AZAT/9AO/2AD/3/6AAAC/4/1/5/q/rAD/+/q
  'own distance >= 4': /m/Q/x/fAH/t/h/u/8+R/8A6/x/3AB/3/1/1/0AC/5/6/7AD/8ACAF/t/B/YAC/Z
  'own distance >= 5': AA/G/y/fAJ/c+7/j//+f/4Ai/0/dAI/+ABAC/5/+/zAA/6AC/tAC/4/h/aAD/6/J
  'own distance >= 6': /l+8/l/uAE/v/A/1/++j/4BV/S/g/8/W/y/Q/6/0/m/7/3/6/sAD/0/T/X/kAG/Z
  'own distance >= 7': /o/E/j/s///i/S/s/v+8/9Bt/M/n/x/Q/3/HAKAD/uAEAJAD/6/3/3/V++/b/9/a
  'own distance >= 8': /e/S/SABAA/2/n/1/7/B/4B9/J/5/5+9/+/E/4/2/vANAAABAEABAC/R/h/aAN/y
  'own distance >= 9': /k/Q/GADAN/6/K/s/6/Z/6CH/Q/s/u++/9/D/6AD/pAI/9AK/9ACAM/v/d/O/7/e
  'rise before slot 2 of my board <= -1': /r/Z/1/g/6AC/y/5/1/MAHAT/vAFAE/t/q/+ALAD/xAH/0AM/w/6AC/X/h/v/4/y
  'rise before slot 2 of my board <= -2': AIABAN/7ACANAE/x/t/r///2ALADAcAQ/0APAF/4/9//ANAC/wAGAN/cANAHAG/5
  'rise before slot 2 of my board <= -3': AN/vAG/4AK/9/8/2AA/zAH/yACANAAAWADAPAA/z/3ALALAFAKAE///1AAAN/z/2
  'rise before slot 2 of my board <= -4': AI/j///s/5/8ADAIAG/cAKAY/8AGAH//AKAO/7AG//AG/6AH/8AL/9/wAC/0/1/7
  'rise before slot 2 of my board >= 1': /d/T/S///1/1/6ARAB/w/9Ba/O/6/t+3AE+1AD/2ASAB//AE//AA/6AM/3+rAFAS
  'rise before slot 2 of my board >= 2': AN/rAG/6AKAE/8/4/8/8/0AGATAEAZAX/5AP/4/2AN/8/3ACACAC/+/8AKAb/7AH
  'rise before slot 2 of my board >= 3': AIAHAB/t/8AEAHABAGADAD/8AaADAMAP/8ATAA/5AO/z/4///7/w/3//AEAQ/1AB
  'rise before slot 2 of my board >= 4': AK/yAK/3/8AGANAAAJ/1AD/zAQACARAFAJATAG/2AHAD/0ANABAFAI/z/9AQ/3AC
  'rise before slot 2 of seat +1''s board <= -1': Af/xANAn/+AP/iAdAJAI/8/MATAGAUAnAWA1AI/4AE/+/8//AS/3/0AQAzAN/3//
  'rise before slot 2 of seat +1''s board <= -2': AQ/k/+AG/8AA/tAVAL/8AE/4/w/9AFABAG/7/1/7Ae/5AAAAAA/6ACAGAw/v/6AA
  'rise before slot 2 of seat +1''s board <= -3': AK/z/xAG/2/w/hAEAC/6AD/w/0AEAI/4AAAN/7AHAM/y//AK/5/6AA/5Ad/4/8AA
  'rise before slot 2 of seat +1''s board <= -4': AN/fAGAK/9/8/ZAL/1AFAG/fAK/+AHAJAFAS/yAI///4/5/5/9/3/0/7AZAV/9/2
  'rise before slot 2 of seat +1''s board >= 1': Au/bBP/jAF/+Ad/p/1BIAE+oBeAI/XBy/8BvAE/7/v/5/6/7/8ABAC/zEGCf/+AC
  'rise before slot 2 of seat +1''s board >= 2': /8AY/6AFAIAAAB/4/+/k/zAr/5AMApAE/7/6/4/+/xAE/2/3AI/zAC/+9r/i/5/1
  'rise before slot 2 of seat +1''s board >= 3': /4/+/rAF/7AA/jAEAE/zAAAV/x/4Ae/x///6/2AF///+/2ALAN/8AD///K/aAIAB
  'rise before slot 2 of seat +1''s board >= 4': /uAN//AAAGAT/y//AN/tAHAc/4/7AZ/qAH///9AF/8AN/+AG/6/1AIAA/m/K/yAN
  'rise before slot 3 of my board <= -1': /4/5/2ALAE/w/x/4/0/7//AR/7/1/5AJ/9///y/8/4ALAC///8/+AF/q/V/t/8/1
  'rise before slot 3 of my board <= -2': AKAFAIAC///wABAD/y/1/4AIAH/9/9/8/8/3ACAD/0AF/0AF/zAIAL/i///4/2/x
  'rise before slot 3 of my board <= -3': AK//AD/3AK/w/+ATAF/0AFALABAAALAUAKATAN/6/0/3/5/3/yAIAC/v/1AG/7AD
  'rise before slot 3 of my board <= -4': AG/0/4/0/7/u/2/7AC/zAAAA/+/9AHAG/2/z/1AE/yAL/5AC/3AOAN/m/6/5AF/0
  'rise before slot 3 of my board >= 1': /H+h+2/aAFAO/0AGAK+a/8CO+eAR/M+d/9+S/0/2AMAE/5ABAO/0AG/s/R+aAGAH
  'rise before slot 3 of my board >= 2': AWAnAZAFAF/+/2/6/zAe/z/XAk/3ABAl/7AZAE/5/1/1/+/+AL/6///3ADA0AC/j
  'rise before slot 3 of my board >= 3': AHAfAS///7/4AQ/9/7/7AB/3Aa/5/7Ag/6AVAK/+AA/z/4/+/5/+AEAJAAA9/5/o
  'rise before slot 3 of my board >= 4': ANADAU/+AG/2AI/8AIAJ///8AZ/3/1AS/zAPAJ/y/4//ABADAKAGACACALAi/8/+
  'rise before slot 3 of seat +1''s board <= -1': AHApALAO/3ALAMAFALAC/7/WALALAnAe/+AmAJ/3AGAH/0AFAK/z/zAL+MAdAKAE
  'rise before slot 3 of seat +1''s board <= -2': /5/z/k/0AAAH/n/8/7/0/yAp/aAH/8/jAR/n/+AHALAJ/3/0AP/xAKAa/r/uAC/8
  'rise before slot 3 of seat +1''s board <= -3': AEAAAJ/+AHAK/x/4AE/9/8ABAG/+AR/7/4AH/5/4AS/1AL/y/7/6/+AR//AZ/8AS
  'rise before slot 3 of seat +1''s board <= -4': AI/r/yAQ/y/z/lAPAAAG/zAC/y/xAB/1AR/3/1/6APAFAJ/9AK////ASAQ/3/9AJ
  'rise before slot 3 of seat +1''s board >= 1': Bg+RCC/yAH/1/U/0//B3/69JCb/u/WC6/9Ct/1AA/3/6/9/2ADAD/+AEHWDr/+/j
  'rise before slot 3 of seat +1''s board >= 2': /mBF/hAD/6AJ/9/8AI/pAHA3/YAJA2/f/8/eAG/1AA///2/7AGAEAHAB8K+3/6AF
  'rise before slot 3 of seat +1''s board >= 3': /nAg/uAJAGAX/tAFAA/x/5Av/jARAt/TAE/e/+/9AGAJAHAHAJAHAE/19b/Q/1AK
  'rise before slot 3 of seat +1''s board >= 4': /pA1/uALAIAI/+AIAJ///2Az/mAWAb/Z/7/m/0AHAJAE/5AG/+AI/+/v+1/m/3AC
  'rise before slot 4 of my board <= -1': /1/g/4AG/+/t/vAB/yAB/6Az/9AA/s/tAG/sAAAFAD/3/3/z/2AEAB/+/l/bAL/y
  'rise before slot 4 of my board <= -2': AFAGAM/8AL/zAC/2AIADAG/2ANAM/+AJ/6AJ///4/7/0/9AMAH/5AJ/y/8AJ/2/6
  'rise before slot 4 of my board <= -3': AA/x/6AG/7///9/6/1//AHAP/8AG/uAEAC/4AH/0AKAL/2/2/+/y/6AD/8AC/2/x
  'rise before slot 4 of my board <= -4': AC/5/6/x/8AC/4AL/0AM/1/6AGAM/7AF/8AMAHAEAFAK/7/1AF/+AE/3AeAd/z/y
  'rise before slot 4 of my board >= 1': /G+n+z/S/3/3/c/9AE+X/yBx+2/1/g+e/3+Z/8/9/1/0/z/3AA/7/1/t/O+gAIAP
  'rise before slot 4 of my board >= 2': ATBLAbAcAA/6AVAAAKBC/4/sAb/zAEAcAEAk/z/6/+/6AH/4AK/8AFALAAAK/zAC
  'rise before slot 4 of my board >= 3': AUAeAXAE/3/v/8/5AIAzAB/MAk/uAhAk/4Aj/5ADAKAHAHAHAH/4/zAL/7AO/+/5
  'rise before slot 4 of my board >= 4': AQAIAN/1/y/5AD/2AEAc/v/8AG//ALAU/2ACAMAJAL/+ACAH/yAGAD/2/tAGAH/5
  'rise before slot 4 of seat +1''s board <= -1': ANA0AS//AAAOAGAO//AY/z/dAQADAMAoACAi/3/8AF/2AHAKAFAD/yAb+QAe/7/+
  'rise before slot 4 of seat +1''s board <= -2': AAAD/pAMAKADAI/3AQ/m/5Aa/tAC/4/7/+/2/1ANAM/0AIAIAF/v/1AU/C/yALAN
  'rise before slot 4 of seat +1''s board <= -3': AI/9/8///4///wAKAE/t/2/3AB/1/vATAAAGAK/7/8AIABAI/+/2/9/3ACAQ/9/6
  'rise before slot 4 of seat +1''s board <= -4': AC/1ABAP/3ACAJAHAFAE/6/sAOAJ/oALADAQAMAKACAM/2AJAAAJ/3/4/9ANAEAC
  'rise before slot 4 of seat +1''s board >= 1': BR+jB7/p/1/6/b/3ABBS/+87CI/Y/oCc/yCfAEAD/wAJADAF/9/7/9AGGyDS/8/g
  'rise before slot 4 of seat +1''s board >= 2': /WA1/cAAAK/1AA/yAB/mABBT/O/+AX/J/+/DAIAB/x/7AM/9/3AB/8AC86+1/+/2
  'rise before slot 4 of seat +1''s board >= 3': /rBM/e/3/+AH/8AF/+/eABA7/sAFAk/R/2/X/+/0/5AEAF/8AD/wAK//6g/gANAG
  'rise before slot 4 of seat +1''s board >= 4': //A6/l/9/4AAACAAAF/2/wAJ/9AHAE/zAA/4AHAEAG/0/4AJAM/9//AE95AF/4AD
  'rise before slot 5 of my board <= -1': /n/p/qACAH/+/0/2AJ/dALA1/yAEAL/t///c/z/5/1AMAHAC/7AH/9/z/7/lAIAB
  'rise before slot 5 of my board <= -2': /3/9/7AA/9/9/0/5///q/6AEAGAE//ASAAAQ/8AB/6/7/1AK/2/2/1/7AAAAAK//
  'rise before slot 5 of my board <= -3': AV/3/+/9AG/0AI//AB/yAMAIAN/+/1//AH//ADAI/yAHABAM/z/7ABAIANADAD/+
  'rise before slot 5 of my board <= -4': /v/3AE/vAG/t/5/1AL/3/0/xAG/2/1ASAIACAB/zAIAAAK/+AJAD///4AOASAN/w
  'rise before slot 5 of my board >= 1': /3/S/n/1AH/z/zAA/7/qACAy/n/r/G/eAG/b/1///5/7/4/4/3AA/1AT/a/DAI/+
  'rise before slot 5 of my board >= 2': ALANAGAEACAA/7/9AKAU/z/qAG/y/0AbAGAU/5AG/+AG/9/5/7/1/7/uAC/7/+/1
  'rise before slot 5 of my board >= 3': AA/3AV/wAKAF/3AJAI/xAA/2AAACAB//AA/+AKAJ/yAN/6/4/4AJAC/Z/7/6AOAI
  'rise before slot 5 of my board >= 4': AJ/zAT/3ABAA/8AJAB/uAH/rAYAOAIAT/3AR/6/6/zAO///5/8/9AM/u/zAX/zAG
  'rise before slot 5 of seat +1''s board <= -1': ANABAD/9/2AI/5/8/6AA/6/0AVAD/nAH/6AY/4//ADAM/6/0AKAB/4AQArAIAJAB
  'rise before slot 5 of seat +1''s board <= -2': /8/0/8ADAEAAAD/6AN/r/yAI/3AE/+AG/3/+AJ/1AJ/5AMAHAE/zALASAK/oAA//
  'rise before slot 5 of seat +1''s board <= -3': AH/8/9/rABAC/3AEAJ/4ADAE/5AE//AB/9/7AFAJ/6AI/7AO/2/7AMAb/r/5/4/7
  'rise before slot 5 of seat +1''s board <= -4': AKACAH/2AKAMAKAPAI/3AB/xAOAJ/4AJAPAYAMAKAMAI/zAF/2/3AGAJ/tAAAA/3
  'rise before slot 5 of seat +1''s board >= 1': Ag/7A4AT/3/u/T/1/8AnAG+mBD/nAnBO/4BG/0AG/w/3ACAFAE///7/yCIBpAC/7
  'rise before slot 5 of seat +1''s board >= 2': /p/t/6/y/1/0/uAG/6/oAKAw/i/0AD/c///fAL/5AJ/8//AKAH/9/3AO+x/VAK//
  'rise before slot 5 of seat +1''s board >= 3': AJ/u/zAB//AD/8AAAE/pAKANAI/9/0AGAP/8/1AGATAI/1/3/6AA//AaAB/jAD/+
  'rise before slot 5 of seat +1''s board >= 4': AQ/pAPAG/9AK/4/8/1/7ADAAAN/0/kAFANAIAC/2/+/4/z/1AHAH/5AlAn/2ACAK
  'rival distance >= 1': AG/9AA/5//ADAI///+AA/+Ab/0/9/8/8/9AB/9/3AAAE/4/1/+/0AD///7/8/8AB
  'rival distance >= 10': AjAqA1AA/8ABAaAOAXAv/6+uA4ABAXAuAUAu/5AIAb/2/1/3ATAB/yAwA/BhAAAA
  'rival distance >= 11': AOAtAeABAAADAcAAAAAfAA+lAiAFAaA7AAA0AAAAAAAAAAAAAAAAAAAIAlBJAAAB
  'rival distance >= 2': /5//AEAD/1/9AC/////4//AVACAA/+AHAJAF/8/2AEAB/9/2AD/2/6/8AC/vADAK
  'rival distance >= 3': APAMAGAP/9AB/3ADAC/g/5/7AR/+AlAaAIAVAC///9/5/4/5AJ/4ACAB/C/6/2AN
  'rival distance >= 4': AiAiAiAY/1AC/zAPAEAJAA/EAwAAApA6APBB/9/5//AD/7ADAC/2/6AM/1Ag/8AH
  'rival distance >= 5': ARApAdAH/9AMAOAHAKAC/0/MAhALAYAtAAAk/8/3AH/9///zAN/5//AM7XAL/9AJ
  'rival distance >= 6': AiAzAbAj//AQ/pARAL///4/CARAFAOApAQA8/3/+AN/3AAACAT/xADAh9gAa///0
  'rival distance >= 7': AwAhAoAR/6AOAOAWAOAF//+9AHAZAUAYANAr/6AGAV/1/4ADAGACABAj/G/+//AF
  'rival distance >= 8': AyAwApAE/3AXAIAWALAR/4+sAWACAaAlATAzAHAEAGAI/6/7AW/vACAa/2/6ABAH
  'rival distance >= 9': AxAtAzAT//AbAPAgAQAf//+hAeASAmAnAdA6/6/0AO/9ADAB////ABAwAaASAKAK
  'seat +1''s board: abbot': /m/u/zAI//AS/5ACAE/v/+A0/eAPAt/gAD/Y///8AJ/2/0/+AD/y/3AE/z/4/7/5
  'seat +1''s board: almoner': ACAHAI/1/6AB/0/1/3/2AA//AO/+AOAb/8Ab/7AJ/3/4AI/2/7//AA///3AI/3/9
  'seat +1''s board: bellringer': AC+pAH/7AA/wAG/zAB/7/5AC/8AO/xAM/zAK/4/5/v/1AF/0AG/8/5/9A1AcAJ/y
  'seat +1''s board: cellarer': AbAjAZ/+AI/1/u/t/1BI/5/iAh/5/sAc/9AjAJAIAAAE/2/3AQABAB/3/6AhAGAH
  'seat +1''s board: gardener': /wAP///4//AGAI/8AA/Z/+Ap/x/9BJ/4AI/q/5///5/8///+AG/2AF/9/Y/+/9/2
  'seat +1''s board: novice': AbBAAuAK/8AA/x/fAEAe/z/KAt/sAzBD/+BAAJ/3/2/4/6/2/4/5/+AMAb///5/w
  'seat +1''s board: pilgrim': /4/1/q/9AG/hAF/kAG/e/9Ae/8/i/h/x/0/uAH/1/xAB/0/1/9/wAD//AI/p/0/r
  'seat +1''s board: prior': ADAdAB/7AD/r/W/z/+AB/9/bAgAE/6AgAGAq/2/8/3/9/0AI/+/8/1/f/1AU/9/m
  'seat +1''s board: scribe': AD/s//ANAIATApAVAJ/6/wAF/9AA/e/+/9AE/+/3AA/6/7AFAF/4AA/9AX/2/+AV
  'seat +1''s board: value >= 1': APAWAN/+/7AE/+/+/9AM/5AGAIAEAxAQ/5AX/9/6/0/7/7/4AK/6/7/6/+AG/8AB
  'seat +1''s board: value >= 2': ACAEAK/6/8ABAJAEABAA/4APAMABAdAK/2AL/+/+/y///+/6AL/3/9/+//AF/+AA
  'seat +1''s board: value >= 3': AJ/zAL/+//AAAMAC/+AK/2ALAFAC/5AR/3AD/4/5/2/6/7/9AE/4/3/8ABAD//AD
  'seat +1''s board: value >= 4': ADAYAI/1///8/5/8/7AM/9AEAI/9AGAP/2AP/8/8/yAB/3/+/3/6///1/4AA/9//
  'seat +1''s board: value >= 5': /3AB/z/6AAAFAD/7AB/u/2AP/8/8ACAD/3AEAB/7/0///////y/+/9/5/5/y/4/u
  'seat +1''s board: value >= 6': AHAJABAA/8AS/9AJAE/7/7AJADAMAUAI/4AI/4AA/z/6/8/7/7/1/+/3/6///6/7
  'seat +1''s board: value >= 7': AFAEABAJ/7AWABACAL/5/6AK//AO/////8AD/4AA/7/8AA/2AM/5/4/yAFAK/2AG
  'seat +1''s board: value >= 8': /9AS/+AH/2AH/q/r/9AH/yARAOADAmAAAAAIAEAB/5AF/9/3AKAA/2/y/2AIAE/z
  'seat +1''s board: value >= 9': /d/q/vAE/zAMAB/9/+/u/1A0/iAEAu/YAH/YAFAAAS/+/6/8AQ/4ADAC/9/v/9/4
  'seat +1''s discard: abbot': /6/9/7AF/8AFA2AA/3/i/+AJ/zARAM/1/8/1/8/5/9/7/6AEAD/6ADAH/9/2/9/4
  'seat +1''s discard: almoner': AHABATAJAH/v/XAT/2AQ/7/6/+AQAJAH/7AQ/7AJ/6/5AJAB/7/7/7/eAP/5/+/5
  'seat +1''s discard: bellringer': /0/t/h/+/3AKAYAF/8/v/4Af/6///y/xAI/2ABAG/y/7AC/5AEAD/1/8AV/s/0AM
  'seat +1''s discard: cellarer': /5/c/7/v/9/xAC/5/7///6Ab/0/w/O/kAJ/x/7/+/+AH///0/9AF/1/1/4/tAC/2
  'seat +1''s discard: gardener': /tAY/q/rAEABAd/u/0/y/0AN/6AA/j/x/1/9AAAI/1/0/2AEABAD/8/4/oAIAD/2
  'seat +1''s discard: novice': AYAjAu/l/2AEADAE/3/7AE/iAf/1AZAx/wAg/1ACAA/5AB/8/y/0/4/z/vAp/1/2
  'seat +1''s discard: pilgrim': /9AE/0AFAKAI/y/5AL/1/5Av/2/u/g/wAA/o/4/0/4/0AF/3AG/5AK/y/v/z/2/4
  'seat +1''s discard: prior': AI/9AfAF/+AA/h/z/8/9/3/nAS/1AFAQ/4AV/6AH/5/8AGAE/3AD/2/+APAn/5/q
  'seat +1''s discard: scribe': /4/0/2Ak/+AM/gAJADAa/zAX/v/6/8/zAG/gAKAL/w/4/8AH/6/7AE/+AM/n/0AD
  'seat +1''s discard: value >= 1': //AJAC/9/8AFAXAB/5AD/5AE/+ABAM/////+/6///9/9/6///8/4/6/y/5AE//AB
  'seat +1''s discard: value >= 2': /2/8/9AD/6/+ASAB/4/8/9AW/4/9/8/4/7/0/4/4/7/5/5AA/2/9AA/5/9AB/5/8
  'seat +1''s discard: value >= 3': /6/zACANAA/+AC/4/8/4/+AP/+AF/3/2AB/7/5/9/6/8/7/4/9/7/9/6AA/6/6AC
  'seat +1''s discard: value >= 4': AA/6APAL/8/3/2AC/4AB/+AKAC/8/8/6///+AA/+/3AA/8/6/5/4/6/7AC/4/7/+
  'seat +1''s discard: value >= 5': /6ACARATAA///mAG/5AI/+AMAFACAHAF/8AE///3/3/6/9ABAE/0AD/3AFAD/5/6
  'seat +1''s discard: value >= 6': /7/0APAQ/5/7/rAG/3AK/zAJALAJAY/7/+AGAD/9AB/+/+/3/7/0/9/6ADAA/9AE
  'seat +1''s discard: value >= 7': /5/zAGAV/8AD/tAC/3/7/1ADAC/7ANAF/3AG///7/+AD/8AEAI/z//AJAIAAAD/x
  'seat +1''s discard: value >= 8': AH/4AV//AB/8AF/4/8/2/+/wAOAGANAK/4AQ/+AEAGAD/7/5AG/4/9AA/+ARAB/z
  'seat +1''s discard: value >= 9': /5/7/8AC/1AFA4ACAA/e/3AQ/5AUAM/zAC/3AC/7/3///3/+/2/7/5/6/8/w/6AA
  'seat +1''s turn': +9+r+U/q//AB/L/r/79+/5Dm+F/6/n9t/495/3/+/6AK/3ACADAIAJ/c8M9v///0
  'size of my board >= 1': AG/+///6/8AEADADAC/6/2Ab/4/+AE/2ADAF/7/6/0/+///3AF/0/4/5/3AA/2AH
  'size of my board >= 2': /+/p/y/4AA///w/3ACAA/3Ag/3/9///8AE/3/3/6AK/2/9/1AB///7/6/////5/8
  'size of my board >= 3': AD/0AFAA///7/yAG/8AB/2AJAG///8ALAFAJ/6/5/7/+AD//AC/3/7AJACAE/6AC
  'size of my board >= 4': AB/+AG/8/9/1/0AC/6AI//ANAL/9/yAOAEANAFAC/4/5AA/8AC/8AF/3/7AR/3AH
  'size of my board >= 5': AJ/t/qAN/8/j/r/3/+AT/zAN/6/t/b/3AE//AC/2/3ADAB//AA/7ADABAQ/7AB/2
  'size of my deck >= 1': AAAAAM/w/8///+ABAG/x/6As/7AD/4/2/7/2/1/9/3/6AC/+AC/1/7/3/m/4ACAB
  'size of my deck >= 10': AEADAN/+/3AMAaANAJ///1Am/3AaAO/4AEAG/8/8AG/4/6/0AL/6/4/2/0/lADAK
  'size of my deck >= 11': AGAXADAF/1AIATAD/9AH/6Ao/lAIAH/9AC/4AF/1AN/7AAAF/+/3/8AF/w/sAIAM
  'size of my deck >= 12': /9AVAFAJ/6AMAM/+AC/9/xBC/w///8/wAF/0/5/2ABAJ/4/zAP/7/3AA/y/n//AB
  'size of my deck >= 13': AJAV/2/4/8AKAHAKAF/5AAA2/kAHAC/WAG/iAJABAL/2/3///8/6//AE/2/eAA/+
  'size of my deck >= 14': ///6/v/0AF/7AMAHAE/y/1Ab/i/6AG/ZAD/m/0AB/0AIAL/y/2/xAM/t/d/f/4AJ
  'size of my deck >= 15': /1AO/4AK/9/7AMAK/+/yAIAM/jAMAH/k/1/q/5/zAD/3AJ/9/7/6/8/s/l/n/4AJ
  'size of my deck >= 2': AAACAQ/4/8AB//AH/6/8/5Am/z/7/0/2/8/z/4/3/5/6/3/4AA/6AD/4/v/y/+AD
  'size of my deck >= 3': ACABAT/p/8//ACAF/7/7/zAo/1AA/3/+AA/+/7AD/4/+ACABAB/3///2/q/0AEAI
  'size of my deck >= 4': /4//AP/q/1/9ACAGAE/5/+A2/vAEAB/qAH/////4AAAA/2/7/9/2/0/7/t/1/+AD
  'size of my deck >= 5': /8/9AT/w/9/9AEAE/9/3/5Ar/6ABAE/3/6ABAEAB/0ACAD/6/8AA/9AA/u/z/1AK
  'size of my deck >= 6': //AGAM/y/7/9AFAFACAB/1Ai/1AIAB/9/9///+/2AAAB///8AJ/z/8AG/z/6ADAL
  'size of my deck >= 7': /9ACAK/2/5ABAAAE/8/+ABA1/3ALASAA/7AB/7/+/8/4//ADAG/9/8/0/1/2AEAP
  'size of my deck >= 8': AFAUAN/4AA//AUAGAK/9/yAi/3AQAX/+AIAE/3/6///2///0AI/x///y/2/w//AT
  'size of my deck >= 9': AMAPAK/6ABAOAhAKANAC/5Al/1AXAFADAL//AAACAB/3/6/7AJ/3AFAD/u/9/3AK
  'size of my discard >= 1': ///9/7/5/6AA/+/7AHAC/2AeAA//AAAC/5//AAAAAD/5/9/5AB/0/2AE/0AB/9/4
  'size of my discard >= 10': /+/9/qATAB/1/+AA/y/8AH/9AH/+AG/7///5AD//AIAF/+/0/9/8/0//AH/p/yAI
  'size of my discard >= 11': /7/7/8AH/+AC/vALAOABAKAH//ACAL/7AJ/7/yAJAD/5AAAK/8/7AA///8//AEAJ
  'size of my discard >= 2': /+/9/3/8AHAE/0/3/7AQ/+AIAN/8AFAI//AR/2///9/8AD/6/9AE/4///7AE/+/r
  'size of my discard >= 3': AH/+/9AA/7AF/p/4AFAN//ACAE/tAGAE/+AGAF/7/z/+/9ABAI/yAGAPAEAMAJ/v
  'size of my discard >= 4': /8/y/qAC/3/w/7/8/9/9ACAIAH/u/2/6///7ADAD/5/7AIADABAEAG/4ACAHAJ/5
  'size of my discard >= 5': AC/6/wAQAHACAB/3/6/7AAACAE/t/c/5/9/6/0/7/xAJAI/8/zADAB/9/xAA/8/x
  'size of my discard >= 6': AC/z/1/1/1ADAEAAAHAHADAFAI/6/iAFAKAG/4AL/vAFAKAL/8/+AHAEABAH/7/x
  'size of my discard >= 7': AEAB/v/6/6AC/8/3AJAD/2AJ//AG/7AA/0AH/+/5ABAK/7AI/5ABAA/zACAE/0/0
  'size of my discard >= 8': /8/8/ZASAEAFAG/8/9AK/1/7AB/6/3/1ALAF/5AH/4AIADACALAB/5/2AC/y/+/8
  'size of my discard >= 9': AA/5/kAXAF/9/9/yAKAMAG/3/7AFAB/6AD/x/y/2ACAMACAH/6/x/z/xABAAAA/3
  'size of my hand >= 1': AHAHAG/6/8//AH/+ACAB/8Af/0AE/9/+///7/8///1/4/3ABAFAA/////y/5//AJ
  'size of my hand >= 2': AFALAB/3/7ADAA/+AEAF/0AMAK/9/+AIAEAPAA/6/z/5/4AAAA/8/7/3/6AC///2
  'size of my hand >= 3': /+/g/5/4AKAH/b/8AI/xALAb/9/7/mAL/8AP/4AH/3/4AAABAB/4AM/TAVAW/0/8
  'size of seat +1''s board >= 1': AHATAH/yAAALAZAF/8AD/1AMABAOAUAQ/0APAE/5/v/+/6/6/+/0AD///zAA/+AY
  'size of seat +1''s board >= 2': ARARAC/8/7AJAI/4/+AD/6AIAOAMAQAdABAO/6/6/6/6AC/7/9/7/6/9ACAB/5AA
  'size of seat +1''s board >= 3': AAAJAE/8/+/7///z/5AB/yAHAJAAADAI/+AQ/4AF/4/4/1/2AH//ABAB/9AJAE/3
  'size of seat +1''s board >= 4': AMAB/+/1/3/y/r/q/7/6/2APAL/u/6AMAA/+///4/6/+AB/2/6/z/8/7/+AHAB/u
  'size of seat +1''s board >= 5': AG/6AU/6/2/7/h/s/5AJ/z/vAP/uAYAN/+AN/1AB/4/3/6/8AAAC/4ABASAMAG/r
  'size of seat +1''s deck >= 1': /+AAAH/x/7/5ADAB/+/1/9Ac/9/7AE/+///6/4/4//AA/2/5AC/0/9/7/1/3/9AJ
  'size of seat +1''s deck >= 10': ACAF/sAT/5ARAGAF/9/9/yBE/nAJ/z/hAH/x/5AAAN/5///6AF/+/5AC/h/Z/3Ad
  'size of seat +1''s deck >= 11': /+AD/9AA/1AFARABAKAIACBS/mAA/+/gAB/nAF/5AEAE/y/8///7/6/1/e/b/1AY
  'size of seat +1''s deck >= 12': AHAB/z/5AJAGARAIAF/z/1BX/sAP/u/WAK/kAAAEAN/+AD/9AA/w/8AD/v/qAFAU
  'size of seat +1''s deck >= 13': /+AN/1/+AB/9/3AVAA/rAIBO/o/x/6/SAL/Z/3/5AKAH/3/9AF/8/+/7/a/Q/+AG
  'size of seat +1''s deck >= 14': /8///xAN/2AH/tAH/+/s/1BC/j/5/v/MAB/K/+/6/5/4AL/5AFAC/1/+AF/u/4/0
  'size of seat +1''s deck >= 15': AEAD/rAL/4/3/z/9AL/wAFAy/1/8/3/cAP/rAM/zACABANAGANALAOAK/z/z///6
  'size of seat +1''s deck >= 2': /+AC/9/1/8AD//ADAE/+/3An/0/5/9/5/5/3/2/4/2/4/4//AC/9AD/0/l/wABAD
  'size of seat +1''s deck >= 3': AA//AD/4AC/8AA//AA/4/9Av/sAFAC/2AC/0/4///1///5/5///5///5/k/wABAG
  'size of seat +1''s deck >= 4': AD//AL/5/5/5AJ//AE/6//Aw/4AH///8/+/0/7AB/8AC/2/6AIAB/9AD/j/0/8AJ
  'size of seat +1''s deck >= 5': /6/1/5/0/6/7AC/+/7/2ABAt/1AI///x/+/tAB/5/5AF/3/9AH/1/7AA/u/sAAAK
  'size of seat +1''s deck >= 6': /6/+/1/3AF/5AFAI/8/v/8A2/oAF/v/2AC/3AF/zACAB/9/9/9/7/4/8/q/1ABAN
  'size of seat +1''s deck >= 7': AA/7/xACABAG/5AH/+/8ACA5/zAM/q/hAA/rAA/8ADAFAF//AB/3/0AG/g/w/6AG
  'size of seat +1''s deck >= 8': /6/z/iAS/3///5AN/8/3//BG/tAH/2/gAK/xAAAC/5AE/+/4AIABACAE/n/j/1AL
  'size of seat +1''s deck >= 9': /w/+/vAW/9AMAHAN/+/6/8A//lAGAJ/j///t//ABAB/+AEAE/+/6/7/3/e/cAGAS
  'size of seat +1''s discard >= 1': /7/t/+/z/8AH/r/yAC/8/+AV///+AB/7/6AAAE/+AA///7AB/8/8/3AD/2ACACAB
  'size of seat +1''s discard >= 10': /7AB/sAM/8///2/9AB/7AD/9/8/8/mAF//AE///1AL/1AH/+/yAG/8/yAFAD/4/z
  'size of seat +1''s discard >= 11': /2/3AFAM/4/z/+/5/zAB/zAH/2/6/z/5AP/v/+AFAB/y/7/+/7/5AMAA/4/9/1AO
  'size of seat +1''s discard >= 2': /+AE/7/0AFAH/9AH///5/1AR/+AEAC/1AD/6AE/5AC/2/4/2/8/0/2/7/l/0AG/5
  'size of seat +1''s discard >= 3': AA//AD/t/4/7ARAD/4/u/+AF//ACAD/+/z/9ABAC/xAH/z///1/zAI/x/s/0/2AB
  'size of seat +1''s discard >= 4': AKAMAG/rAKAC/8/3AC/sAG/7/4ACAVAI/8AIAD/+/3/8/0AM/yAE/2/3/9/9/1/6
  'size of seat +1''s discard >= 5': /+/8AHAFAFAI/3AB/4/+AA/8AEADAH/4AI/7/3/3/xAHAG///yAH/+/6AKAK/6/w
  'size of seat +1''s discard >= 6': /3AD///7AK/5/x/xAB/+/8ADAP/7/3/8/z/+/0AM/5ADAH/6/3/5AJ/xAHAV/0/2
  'size of seat +1''s discard >= 7': AD/4/5/6AGAEADAK/9AC/2///+/2/tAG/5AB/5/5ACAC/+/zAKAJ/6/3ALAYAL/y
  'size of seat +1''s discard >= 8': /5AA/3/2/8/x/7AD/xAA/4AH/3/w/y/+/1AB/7AEAC/0AB/9/9AH/9/w/4ATAC/t
  'size of seat +1''s discard >= 9': AEAB/w/+AI/0/5/1/zAEAH/2AA/9/rAB/9/z/0AMAK/5/yAL/1/xAC/7AAAAAN//
  'size of seat +1''s hand >= 1': AEABAE/4/8AAAD//AHAB/4Ab/1/+/7/6AE/4/9/6/y/5/3ABAH/z/3/9/3/8ACAD
  'size of seat +1''s hand >= 2': /9/8/9/8/+/9/6/8/9/9/5Al/3/z/w/2AC/+/2ABAAAF//ABAE/8AC/3/2/5AE/8
  'size of seat +1''s hand >= 3': AhAkAzAX/2/7AbAFAHBB/1/QApATAGAo/9ApAB/+/+/+/3/1AE/+ABACBcAlABAU
  'turn >= 1': AH/+AD/1/5ACAE/+/9AC/3Ad/4///0/z/5AD/+/6/z/6/2AA/7/4/9AA/2///1AB
  'turn >= 10': AO/9AA/6/9/8/qAC/9///1AIAL/3/rAO/9ANAE/4/7AJ////AB/8AG/9/9AH/2/6
  'turn >= 11': AA/8AE//AG/4/yAAAFAEABAGAL/+/xARACADAB/5/1/4//AD/6//AE/6AAAQ/3/8
  'turn >= 12': /9/zAE/2AGAC/r/7/6/5AC/5AM/n/hAEAAANACAA/8/3/9/+/7AB/9AC/5ACAI/w
  'turn >= 13': AE/yAB/9AG/v/w/1/0/w/1/7AC/p/qAI/6AFAC/4/7AHAC/7/+/z/4/0/4AK/+/0
  'turn >= 14': AD/pAB///+/y/5/v/9AD/yAHAL/p/kAH/9AE/6AJ/5AK/2/6/z/+AA/9/+/7AE/v
  'turn >= 15': AJ///4/+/8/p/k/9/6AD/5/8AJ/0/rAC/w/+///7/t/9AEAA/0/w/7AE/rAN///t
  'turn >= 16': /1/2/9/8AI/3/u/z/zAK/+AV/3/v/s/z/8/7/6AJ/2/8ABAC/3/7/3AB/oAC/3/v
  'turn >= 2': AB/////u/2AEAKAA/6/+ABAQADAKABAMAGAFADAB/zAD/7AD/8AA/7/8/5/9AEAM
  'turn >= 20': /6/v/nAS/2/r/p/9/0/2/zAP/+/i/g/+/5/q/8AM/7AIAAABAD/6AH/7/x/7AI/s
  'turn >= 24': AC/m/bAU/2/x/q///z/6/2AX/6/v/K/y/0/uAFAK/vAN/7/0/2AAAJ/1AD/+/3/3
  'turn >= 28': /+/w/MAT/9/t/o/1AG/7AIAEAF/x/W/4/z/2AIAF/7AC/2/3///8AJ/9/6/4/1/7
  'turn >= 3': AF/+AB/1/+/+AF/8/8AA//AVAAADABAE/5AMAA/3/1AF///1AE/7AE/9/+/9ACAF
  'turn >= 32': /6/1/PATAG/0/1/t/2/r/8AEAK/z/WAHALAL/0AK/1AJ/8/2/y/2AIAD/sAD/y/u
  'turn >= 4': AK/5AD/8/4AGAH/zAIAHAAALANAGAMAI/6AR/6/3/7/9/8/1AD/+AA/6/+ABABAR
  'turn >= 40': AKAP/tAf/+/2///7/3/z/z/sAZ/6/3Af/2AWAM/0AMAG/z/+AHAFAA/1//AQAJ/8
  'turn >= 48': ABAb/pAb/0/8AE/tAL/7AG/fAO/1/nAd/xAeAD/6/+ANAKALADAE/1AL/0AY/6AJ
  'turn >= 5': AM/7AK/5/9AB///7/7AK/1AOAMACAJAJACAM/7/5/8/2ABABAD/zAA/+/5AB/2AF
  'turn >= 56': AP/+/3AVAIAFARAF/x/oAG/VAZ/6/lAs/9Ak/1/8/1AM/zAM/4/1ALAL/7AkAA/7
  'turn >= 6': AE//AE/4/9///7/6/4AH/1AGAKAGAHAQ/9AN/2AA//AG///8AD/1/8AC/6AMAF/9
  'turn >= 64': AXAgAJACAGAOAIAB/7AAAH+tArAC/zBG/9BB//AJAM/6/x/yABADAA/5AgBOAE/4
  'turn >= 7': AI/1AG/2/3AB/6/+AFAF/2/+AGAC/zAQ/5AI/9AC/t/+ACAFAA/z/8AE/+AL/3/7
  'turn >= 8': AHAC/+AB/9///3/6/4/9/0ACAJ/9AAAI/8AHAG/5/w/9/3/8AJ/1/+/+ACAI/5/7
  'turn >= 9': ADABAQ/9AA/9/y/8AGABACABAV/1/6ANABAH/+///v/7/1AG/7/1AB//AAARAI/3
  'value in slot 1 of my board >= 1': /9/9///6//ACADAE/7AB/zAd/8AC/5/8AFAF/7/3/9/8/1/7AG/9AC/7/z/9AEAH
  'value in slot 1 of my board >= 2': AJAUAH/4AEAEAH/1/8AG/yAUAB/2/oAE/2AF/9/3/q/6/4AB/9/9/+/t//AE/4/6
  'value in slot 1 of my board >= 3': ABAM/+/xAHAGAHAJAB/n/3AL//AB/Z/9/yAH/3///j//AD/9/9/1AA/rAU/+AD/z
  'value in slot 1 of my board >= 4': AGAF/6/2ABAFAMAI/wAB/9ALAC///gAJ/4ATAEAB/q/3/1/0AC/2/8ADAPAN/8/0
  'value in slot 1 of my board >= 5': AC/2/4/o/7AD/2AF/3/o/4AV/v/5/0/4ALAB/4AA/5/+AH/0/7///2/+ACAJ/4/7
  'value in slot 1 of my board >= 6': AQAGAO/x/1ABAHACAF/oADACAHAFASAi/4Af///8/+/5AJ/wAD/1/4AFANAR/4AB
  'value in slot 1 of my board >= 7': AAABAK/7AAAKALAJAC/qAJ/vAAAMAnAa/+ATAH///w/6AP/6AI/yAJ/nAMADAI/7
  'value in slot 1 of my board >= 8': AB/Q/6/4/4AQAI/8/y/h/7AZ/iALAi/s/9/w/4/3/tABAA/8AC/2AG/5///1AFAO
  'value in slot 1 of my board >= 9': /7/1AF/7/zAA/uAF/5/2/3AM/yAAAR/+/6/t/5/0/sAMAP/7AG/9/6/nABAU/4/z
  'value in slot 1 of seat +1''s board >= 1': AHAPAM/7/+AKAVAIAAACABATAEAKAKAV/5AN/1/4/v/7/5/1AD//AE/6/y/8/8AO
  'value in slot 1 of seat +1''s board >= 2': AM/x/7/3ADATAtAZ/6/y/+AM/6AW/0AJAIAL/2/3/1/+AA/9ACAA/1AA/5/8/3AS
  'value in slot 1 of seat +1''s board >= 3': AQ/6AJAI//AFAvANAMADAB/vASAS/FAfAFAhAD/1/5AG/2/5/8/3/+AEAGAa/3AW
  'value in slot 1 of seat +1''s board >= 4': /7Al/xARAFAMAwAUAL/xAA/0ADAL/aAO/6AMAA///7/6/y/2AA/+AH/8+//n/+AZ
  'value in slot 1 of seat +1''s board >= 5': AQATAIANAIADAWAT/7/s/y/OAaAC/rAg/5A1/2AEAH/5/8AB///5AHAABBAOAJAC
  'value in slot 1 of seat +1''s board >= 6': /0/Y/fAGAG/2/AAaAD/xACA5/i/uAA/XAP/uAE/1AD/5/y/2AM/2/4AH/6/IAA/y
  'value in slot 1 of seat +1''s board >= 7': /1/B/1AS/0AD/F/9AG/3AB/9/o/yAD/3AJ/q/4AHAP/7AJ/9AJ/wAC/5/7/rAE/7
  'value in slot 1 of seat +1''s board >= 8': AG/lAQ/9/7/w/G/yAAALAG/tAe/pADAZ//AN//AAASAK/x/y/+AD/8AHAWAf/y/1
  'value in slot 1 of seat +1''s board >= 9': AP/5AF/7AHAP///v/9AB/2/4AL//AQAa/+AS/9AL/5/y/2/4AO///+AE/oAXAFAO
  'value in slot 2 of my board >= 1': AD/r/1/+/9/9/w/4AC///1AgAB/6AA/6/7/8/9/7ABAD/+/1/6AB/1/5/1AB/4/8
  'value in slot 2 of my board >= 2': /+AUAD/9//AEAF/8ACAQ/0AKAOABAWACADAI/9/8AF/8/5/7AIAB/9AD/u/8ABAN
  'value in slot 2 of my board >= 3': //AQ/6//AA/6/p/2AEAP/zAe/zADAIAAAH/9AEABAC/4ABAD///5/1/zATAB/4/0
  'value in slot 2 of my board >= 4': /8/s/yAM/9/+/m/2/5AE/7Ak/4/1/6/0AB/2ACAG/xAAAH/9AA/7/6/pAg/yAB/u
  'value in slot 2 of my board >= 5': AC/H/w/mAJANAAAE/2/l/7As/s/7/2/nAL/x/+AH/3/+/8AGAH/1/1/5AH/1AH/y
  'value in slot 2 of my board >= 6': ANAYAb/4/7/yAP//AAAbAG/VAn/u/rA7ADA6/8/y/y/1//AF/6/+AFADANA8AB/7
  'value in slot 2 of my board >= 7': AI/8AF/zAN/9ACAD/8AE/x/7AV/7ABAa/7AdABAB/qAFALABAE/7/8ACAUAR/8/5
  'value in slot 2 of my board >= 8': ADANAR/v/5AIAcAa/y/u/6/vAMAcAcAQ/1AOAD/7AB/8/1///4AFAMAN/4/y/2AG
  'value in slot 2 of my board >= 9': /8AAAF/8ANAE/5AA/1/0/9AN/1AIAE/7AG/4AJAI/0AN/+AJAC/0AIAK/v/1/4/0
  'value in slot 2 of seat +1''s board >= 1': AMAQAP/+//AFAFACAAAG/1AIAMAUASATADAO/1AA/4///9AEAC/8ABAC/5AB/7/+
  'value in slot 2 of seat +1''s board >= 2': /4/6AB/2/2AEAM/0/+/8/2Af/6AFAJ/+/1AC/8/3/qAGAD/4/6/0/4/9/kAB/3AB
  'value in slot 2 of seat +1''s board >= 3': ARAAAU/q/1ACAc/wAGAU///rAgAF/1A1AEAtAC/+/p/+/4/0///+/0AJ/zAi//AF
  'value in slot 2 of seat +1''s board >= 4': AXAxAg/w/4AMA3/uAKAY/x/lAmAO/TA4/4AxAGAF/vAC/2AAABAC/7AX/0An/2AS
  'value in slot 2 of seat +1''s board >= 5': AgASAe/6/9/5AZ/y/7/3AD/FA4AJ/nA+AIBG/2AD/5AJABAE/5/9/7AAA6BA/6/5
  'value in slot 2 of seat +1''s board >= 6': /zAE/UAUAGAEAg/0/7/R/9A3/qAF/R/r/4/l/+/3AF/1ABAE/8AF/8/2/h/F/2/4
  'value in slot 2 of seat +1''s board >= 7': /0/w/uAWAIAK/9AUAH/yAFAv/nALAN/lAQ/p/+/2AGAFAEAHAQ/0AA/0/Z/GADAO
  'value in slot 2 of seat +1''s board >= 8': /x/Z/uAP/+AE/CAB///4/yAw/9/pAN/uAP/l/zAJAC/2AEAA/+/zAD/z/x/8/7/x
  'value in slot 2 of seat +1''s board >= 9': AMAUAMAcAB/7/3//APAe/w/zAa/3AwAPANARAIAIAD/y/6AD/2ABAL/8ADAfADAI
  'value in slot 3 of my board >= 1': AD/6/8AA/3/9/uADAKAG/8ANAKAI/3AL/4ALAD/2/8/2AE/1/+/1/3AAAAAG/6//
  'value in slot 3 of my board >= 2': AC/+AGAF/5/7/6AA/9AD/1AEAJAJ//AK//AG/6AB/+/9/8/1AC/1/7/+AG/9ABAI
  'value in slot 3 of my board >= 3': AIAGAIAB/+AMAF/6ABAG/y/+ALAJAWAP/9APAB/7AG/8/1AFAC/+/5/6AKAFAHAB
  'value in slot 3 of my board >= 4': /z/2/p/6/2AE/t/w/3/7/6An/r/8/4//AF/5/+/6/9/8AE/1ACAEAA/xALAB/9/v
  'value in slot 3 of my board >= 5': /0/i/o/4ABAE/4/2AF/r/5Ap/mAU/p/oAE/s/3/+/xAA/8/+AF/y///tAT/1/9/y
  'value in slot 3 of my board >= 6': ALAXAY/u/5ABAG/0/+AXAB/0Ag/+/uAaAGAfAHAEABADAJ//AI/zAGANAQA4/0/9
  'value in slot 3 of my board >= 7': AAAJAM/6/8/yAE/1/0/4/1AbAA/2/f//AK/t/4/1/+/4AE//AC/w/8/6/j/5/z/o
  'value in slot 3 of my board >= 8': AVAhAtADAF/7AV/9/2//AB/KAu//ALBF/7A9AI//AE/0AL/8ADAG/7AeARArAH/y
  'value in slot 3 of my board >= 9': AKALAB/7AB/6AG/4AJ/v/7AY/9ABAK/+AE/9/6///3AKAK/8/0/xAM/0/r/oAGAG
  'value in slot 3 of seat +1''s board >= 1': /+AGAF/zAEAA/1/s/3AE/3//AFAAACAF/9AD/8/8/y/4/2ABAF/4////ACAI/4/8
  'value in slot 3 of seat +1''s board >= 2': /8ADAD/2/6AH/+/2/0///4ANAF/3AOAC/6/7/1///3AE/5/3AE/3/1/9/9AKABAA
  'value in slot 3 of seat +1''s board >= 3': /9/6AH/4/0/3/7/l/9AI/+AU/8/yAD///6AM/8/5/7AHAE/3AH/zAE/8ACAFAB/7
  'value in slot 3 of seat +1''s board >= 4': AqAKA1/wAD/8AG/2/8A5AB/AA7AC/+BA/4A3/9/3/yABAA/3/9/+/8ANA3BCAF/4
  'value in slot 3 of seat +1''s board >= 5': Aq/qA3/8//ACAg/5AAAkAE+5A3/+/4BOAGBAAI/3AC/3//ACAB/9/2AIBBBbAI/3
  'value in slot 3 of seat +1''s board >= 6': /u/2/WAC/6AOAc//AH/fAFA6/gAgAD/XAA/bAA/5/4/3/8AEAA/9/5/t/l/P//AD
  'value in slot 3 of seat +1''s board >= 7': /1AR/z//ADAKAfAI/3/0///3AEAc/XATABAOAAAB/+/6/5ACAFABAA/uBcAEABAJ
  'value in slot 3 of seat +1''s board >= 8': /V/g/NABABAH/ZAFAF/aAHCA+/APAT+k/z+y/7/zAI/4/3AB/3/9/8/0/S+XAFAJ
  'value in slot 3 of seat +1''s board >= 9': /7Ac/9AN/6/8AH/3/0AS/2AKAKAOA7/vALAEAAAH//AI/5///9/+AMAHANAP/+AG
  'value in slot 4 of my board >= 1': AFADAJ/6/1/x/+/7ADASABAJAU/+/1AM/8AM/5AC/1/3ADAC/5/+/6ADAFAN//AJ
  'value in slot 4 of my board >= 2': /7/9//AF/5ACAFAFAFAI/0ADAI/7/+AS/6AL/+AC/4/8ACAE/7/8/4/4/2AH/3AN
  'value in slot 4 of my board >= 3': AGAMAF/6/6/8AHAMAEAJ/3/8ANABAHAZAFAI/5AC/2AF/7/6AD/3//ADAIAdAHAR
  'value in slot 4 of my board >= 4': /+AFAB/+/8AEAMAHAHAF/2Ab/9///1AIAD/7/2/9ACAE///8AH///1/wAHAOAGAJ
  'value in slot 4 of my board >= 5': /r/v/h/rAD/7/2/5/4/f/+Am/p/+/Y/j/4/j/6AH/0AC/+/+///5/5/vAA///+/z
  'value in slot 4 of my board >= 6': AEAUAH/0/6/9AI/8/5ARACAGAUAE/0AJ/2AHAI///+AC/7/8AIADAF/xAGAdACAB
  'value in slot 4 of my board >= 7': /3AP/5/5AA/2AC/6/2/e/4A5/qAA/t/l/9/k/3/3/3AA/7/7AIAB/8/6/j/bAK/z
  'value in slot 4 of my board >= 8': AWAzAnAHAI/1Ad/yAABH/x/LA3/x/qA2AJAx/5/0/3ABAEAF/6AHADAUAJBF/z/4
  'value in slot 4 of my board >= 9': /3ABAH/+/8/9AF/wAB/y/2AJ/7AHACABAFAFADANAHAJ//AM/7/1/8AH/r/nAHAF
  'value in slot 4 of seat +1''s board >= 1': ABAAAD/w/6/2/m/r/+/4/8AIAP/uAAAH/7AHAB/9/7AE/2/9/8/2/5/7/6AGAC/l
  'value in slot 4 of seat +1''s board >= 2': AI/vAK/z/3/5/s/x/2/3AEAMAO/sAD///2AB/5/5/x/4AD/////4AFAF/6AC///v
  'value in slot 4 of seat +1''s board >= 3': AC/uAK/9AA/5/k/uADAI/+AN///uAV/9/yABAGAJ/w/8///2///z///8AB///5/y
  'value in slot 4 of seat +1''s board >= 4': AV/uAdAG///6/l/4/3AbAE/kAd/2AtAk//AS///3/rAE/8AF/7/8///+BCAiAI/v
  'value in slot 4 of seat +1''s board >= 5': Ag/rAv/5/1/2/u/0/6Ay/5/CAr/xAXA1/6Ax///2/8AE/+AI/+AB/7/8CKBH/4/0
  'value in slot 4 of seat +1''s board >= 6': /zAK/w/qACAAANABAJ/7AFAR/4ARAI/u/0/0AI/2/w/2/2AD/4/4/+AI/3ADAF/2
  'value in slot 4 of seat +1''s board >= 7': /9AHAD/m/5AHAxAC/+ADADABAGAO/rAH/2AJAHAA//AB/5AK/2/1AH/+ARAqAJAC
  'value in slot 4 of seat +1''s board >= 8': /TAq/S/o//AGAgAI/5/DAIBj+1AY/2+xAF/DAC///7//AEABAEADAB/v+I+TAJ/8
  'value in slot 4 of seat +1''s board >= 9': /zAa/w/3AGAOAQAOAH/4/1Ah/6/+AI/fAG/r/5/9/zACAGACAG/x/4AKALAGABAB
  'value in slot 5 of my board >= 1': AA/1/1AIAF/o/r/4/7AT/2AK/7/m/b/8/4/8AB/3ABABAD///5/6/2/3AM/5AC/0
  'value in slot 5 of my board >= 2': AMAI/8AL/z/t/sADAFAd/7/0AQ/y/eAMAFAJ/2/1AB/2ABAE/1/9AE/9/5/1AF/2
  'value in slot 5 of my board >= 3': APAFABAOAD/0/z/9/8Ac/+/eAQ/z/sAZAEAb/+ACACAHAF/1/4/y//AKARAOAI/4
  'value in slot 5 of my board >= 4': AMAV/8ATAF/v/2/8ADAk/9/oAI/2/mAaABAQAB/4/8ABAC/6/8/3/1AOAA/4AHAA
  'value in slot 5 of my board >= 5': AEAN/4AIAH/s/1ACAAAb/6AB/4/t/k/+////AEAF/1AEAC/1/z//ACAHAE/g/2//
  'value in slot 5 of my board >= 6': ABAD/4AOAH/r/q////AqACAGAL/u/p/9/x/5AA/4/u/9/4AI/5/x/3/uAQ/2/2/t
  'value in slot 5 of my board >= 7': /4/p/2/t/+/6/r/5AH/8/wAQ/8/n/b/o/0/yAI/5AA/9/+/3///8AH/mAG/8/0/r
  'value in slot 5 of my board >= 8': /4/8AAAC/0//AB/0/1/6/0AGAG/z/YAF/3AJAI/3/4AJAH//AD/6/7/2/4AO/0/6
  'value in slot 5 of my board >= 9': AN/uAQ/dAF/7/9AHAA/1/7/6/6/7/EAEAKAD/yAB/4/8AIAE/8/1/+/8AHAFAMAM
  'value in slot 5 of seat +1''s board >= 1': AE/6AW//AC/3/e/xACAO/y/8AE/nAZAQ/yAQ///8/sADAAAI///6/+ADAXAE/8/o
  'value in slot 5 of seat +1''s board >= 2': /3/yAJ/4AI/y/c/2/7/1/+AW/y/uAN/5AD/6/7/2/8//AI/3/9/y/8/0AfADAH/w
  'value in slot 5 of seat +1''s board >= 3': /4/xAD/+AF/5/Z/2AFAD//Al/5/qAP/l/0/xAAAC/6/6ADAKACAA/7/4AL/x/2/0
  'value in slot 5 of seat +1''s board >= 4': /4AIAE//AB/0/w/7/8AG/3AR/6/pAh/5/6/2ABACAA/8/2AD/5/8/3/0AB/3///u
  'value in slot 5 of seat +1''s board >= 5': //AaALAW//AC/j/3/7AR//ALAA/yAy/6AEAC/5/+/6///3/2AF/0/9///t///6/8
  'value in slot 5 of seat +1''s board >= 6': /sAcAGAC/6AI/2/s/7AN/7AP/4/1Ah/yAE/+/6AC/5/5/8/5AC/8/8AH/V/x/4/2
  'value in slot 5 of seat +1''s board >= 7': AJATAUAD/9/9AD/0/7AY/y/zAM/7AWAM/0ATAAAC/9AAAF/+AJAGAHAX//Aa///1
  'value in slot 5 of seat +1''s board >= 8': /7/iAE/t/5ANAJ/wAL/z//AL/8/q/z/v///xABAE/9AK/8///8/v/6ADAZAEAK/+
  'value in slot 5 of seat +1''s board >= 9': /0/E/9/5AL/zAD///1AB/zAg/uAA/V/1/6/oAG/1AJ/+///2/9/7/8/2Ai/7/zAF
