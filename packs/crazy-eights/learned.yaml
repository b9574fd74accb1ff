# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '948fa35d3e94eca4'
seed: 0
rounds: 20
games: 28430
distance: 0
score: 52
checksum: 4023733834
weights:
  '(chance)': 8A96/AAuAj/x83+bAP91BbCQD4AxCX82/y/+CTAg9oBBAuBe/vCNCZ+m/v+0AE3w
  '(gain)': Ac/IBV+qALAb+PA/CKB8ChCgDsCaFc/C9rCSBd/37l/HCS+e/C+0CC9FDhBu/++Y
  '(hint)': 24AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': 376U/2/vAC/26U/z867e//AF9qB4+K4n/X/IE3AB6T/6AEEo+tAED37o/K/bAF3E
  '3 players': AZ/cAA/0/6AE/+//BQBf/2///kAQA5/T/Z/DAO/4+U/4/0Am/i/4CB/S/B/X/39F
  '4 players': DRCZ/4AF/y/5CdAFBRBq/2AGA2AJAxDFAdAQ+b/1A5AB/u+nAu/9/WBHAVAFACCq
  '5 players': EjDH/7Ae/5ACDV/1AGBpAE/2BK+oAAD+BeAu9xAGCD/z/09ABe/08RCDAgAk/3GY
  'I am player 1': +t/c/wAX/4/1/h/6/i/wAA/6/nAg/P/LAR+/A+AC/E/9/1BDAE/5A5/5/G/mAC/G
  'I am player 2': /tAG/4AI/3/1AbAG/v/j/0AF/pAP/f/5Am/ZAJAJ++AJ/0AkAaABAj/s/a/v/4/e
  'I am player 3': APAU/6/mAB/2AN/5AcAj/5/0AB/6APAN///hAIALA4ACAD/X/6AIArAJ/y/wAFAP
  'I am player 4': BWAi/z/4AD/2AgAFBDBP/wAHAvAEAtAs/vA1/qAJAI/+AC+6AD///3AFA4AO/9Az
  'I am player 5': A7A5AE/yAC/9AqAIAOAn/+AJAuADAoA6AIAd/j/3///+AE/Z/7/y/BADAzAh/yA3
  'always': AFAH/yAC/1/4ARAFATAR/3/8AKAN/vAGAa/pAV/6/i/8/6ABAOAAAa/+/j/xAA/s
  'lead in score <= -1': Ai/9AE/6ADAR/8ADAEAfALAJAHAJAP/4/4ADAK/+/4/7/+/M/8/0A8/1/5/1/7Ae
  'lead in score <= -10': AB/1/4/x/3AF/3ADADAVAO//AJAEALAD/4AJAhAB/u/7AA/X/z//A1AA/1/+ACAU
  'lead in score <= -11': AH/7AK/5/8AQ/v/2AAAO/9AOAIACAHAN/rAKAgAJ/2///+/q/xAEA+AC/0AJ/3Af
  'lead in score <= -112': BZ/XAK/HAD/7+1AAChClASAIEEDgEb/c+YCNBx/6/XAH/5/W+qAGB+9vCTA9AAAk
  'lead in score <= -12': AUABAN/zAAAG/r/+/5AhAQ/4AGAPAHAA/0AOAWAG/6AGAL/q/o/+BD/3AGAC/7AX
  'lead in score <= -128': BV+6AI/F/7AO+U/8DWDO///1E2D9FN/N9lC/CEAK/o/8/+/S+gAHCZ9yCyBTAGAi
  'lead in score <= -13': AG/5/3AD/6AH/qAC/+AaAHAB/7AHAZAG/rAHAi/5/6AD/9/o/4/zA6/s/5AEALAU
  'lead in score <= -14': AKAB/9/2/8AE/v/8/zATAQAIABANALAH/r//AeAAAC/+AE/m/7AEBB/x/5/9AEAf
  'lead in score <= -15': AP/5/7/x/6AA/n//ADAgAM/9AGAIAXAE/oAIAaADAAACAM/n/3/4A+/3AEAC//Ac
  'lead in score <= -16': AQ/2AJ/y/2AJ/h/2AJAuAPAHAQANALAA/ZAGAz/+/yAD/6/b/e/7BT/a//AG/4AW
  'lead in score <= -160': BF+WAN/BAF/+8/AGEzEHAPANGYE4HC+K8nEQDX/1/PAEAP+y9x/yDQ9SD5BcAOAa
  'lead in score <= -192': A1+cAR/BAMAI9L/yETD2/3ADF9EbGp+i80EADiAN/T/2/1+69z/0DS9+EQBIAIAc
  'lead in score <= -2': Ae/9///y/+AJ/0/8//AcAS/6AIABAT/6/p/+AMAD/1//AE/R/y/+A7/6/0AC/7AS
  'lead in score <= -20': AX/p///vAEAE/P/3AYBIAI//AJA5AL/4/FAPA0/9/sAFAF/K/S/6Bz/PADAD/9BD
  'lead in score <= -224': Ai+fAJ/EALAR9G/3EQEFAD/yGJELGc+U8zDxDUAO/NAO/1/E9w/3Db92E3BEAGAI
  'lead in score <= -24': Ao/nAM/l//AD/MACAgBLACAEAYBHAT/l/AAQBKAD/rAB/5/N/BADCD+0AUAC/4BA
  'lead in score <= -256': Ac+mAC/b/9/z9OAPDtDnAHABFuEEGN+c9BDnDR/0/CAIAM/V+BAMDJ9/EkBQAK/4
  'lead in score <= -28': Ai/nAF/mAEAW+6ADA0BQACABAWBRAh/q+3ASBH/4/u/1/5/J/DADB0+5AYAQAKBO
  'lead in score <= -3': AT/6AE/6/9AHABAG/7AXAOAKAPAHATAJ/w/6AUAG/2ABAE/j/z/9BA/x/4/3AIAa
  'lead in score <= -32': As/fAQ/R/+AA+0//A4BZAEANAhBrAX/h+zAYBdAH/r/+AM+//C/vB9+oANAQ/+BX
  'lead in score <= -4': ARAHAM/wAAAS/tAKAGAUALAKAAAFAFAA/0AGAU/9/+/2AD/V/s/8A6/3AE/8ACAZ
  'lead in score <= -40': At/ZAN/f/7AO+s/2BoB+/7ALBJCjAo/m+eArBf/6/KAI/++l+4/7CV96AWAbACBa
  'lead in score <= -48': BB/jAV/SAHAF/E/6BzB4AKAIBYCeA7/q+fAwBf/z/L/8AG+4/HAECK92AwAk/8Bn
  'lead in score <= -5': AX/6/2/zAFAG/r/+AAAaAJ/5AAANAIAA/0/6AQALAB/8///e/4/3A1/0AAAHAHAV
  'lead in score <= -56': BC/jAJ/K/9AR+xAGB+CDAL/6BtDCBV/Y+kAyBqAG/Q/y/8+++u/5CH9+A5AmADBQ
  'lead in score <= -6': AG//AA/4/4AQ/2AFABALAEAGAFAGATAJ/zADAV/8/4/6/7/c/t/6Ay/1/8/5/6AR
  'lead in score <= -64': BK/a/+/T//AL+2ACCZCY/7AFCXDXBw/o+MBMBx/z/IACAE+t+pAACX9eA+AnALBC
  'lead in score <= -7': AHAC///+//AQ/vAC/5ATAL/6/7ACAWAM/vACAV/6///2/+/j/1/5A8/8/+///+AH
  'lead in score <= -8': AE/5AG/7/2AI/1/8/+AUARAO/6AIAWAK/x//AdAE/6/4AP/f/x/zA+/2ADAB/7AZ
  'lead in score <= -80': BZ++/8/B/6AT+Q/zDBDGAC/4DpEIC2/O9gBlCJAB+XAK/5/C+CAFCt8fBlA2/5Aw
  'lead in score <= -9': AO/2ABABAGAG/4/9/4AZAS/7ABACATAF/3ALAj/6/+/9AI/h/wAEBA/5AF/9/8AV
  'lead in score <= -96': Bm/JAG/R/5AC+s/5DCC1/+AEDtD3Dp/K98B/B1/1/H/6///I+eAJCE9VBzA9ANAi
  'lead in score >= 1': /uAW/9AQ/+/yAS/1AU/+/7//AQAW/SAGAh/aANAJ/yAA/6AgAc/1/kAU/f/p/5/X
  'lead in score >= 10': /4AN/zAb/6/1AMAAAMAB/8/+AEAO/KAFAn/fAQ/9/6/6/8ApAc/8/dAL/g/6AA/y
  'lead in score >= 11': AEAI/4Ab/4/sAY/0AN/+/5/6AJAH/LANAj/UAUAA/9////AuAa/9/aAZ/f/3///l
  'lead in score >= 112': /ZDQ/5C1/4AFEkAD878P/zAF/a98/eDfFf/n9D/9DG/+//DfEJ/695EY/n/3/5/Q
  'lead in score >= 12': /+Ab/vAd/4/rAf/0AHAE/9/4/8AG/HATAq/ZAM/2/tAD/6AuAbAC/XAX/p/p/1/o
  'lead in score >= 128': /cEWALDe/y/4Gu//7R6tAF/8+F8n/oEtHr/u7h/0FVAM/uESFQ/+8iGJACADAH/k
  'lead in score >= 13': ADAM/vAe/x/2AgADALAA///xAJAV/IAWAp/VACAG/t/5/+A0AfAB/XAd/o/n///q
  'lead in score >= 14': AMAY/qAi/z/1Am/yAIAC/1/4AFAX/GAVAk/VAH///vAI/uAzAiAH/RAb/q/sAG/g
  'lead in score >= 15': AEAf/sAe///sAkAHAI/2/6/2/6AX/LALA//f/4/+/0AA/xA9Aq///PAi/r/l/8/m
  'lead in score >= 16': ANAq/pAdAG/1An/5AE/sACAB/zAQ/VAUBA/X/3/+/xAB/vBJAqAG/FAi/r/y/0/r
  'lead in score >= 160': /cEU/4C8/4/8HGAA7r65AM/y8k8t/oEZH4AD7WAOHI/5AGDxE5/78hHDAB///5AC
  'lead in score >= 192': /wCHAABlAAAAD6AA9u9eAAAA88+F//CbEYAA9nAAFXAAAAB9CgAA95EfAAAAAAAB
  'lead in score >= 2': /zAQ/7AS/8/yASABAJ/3AB/4ATAS/ZAYAw/RAF/3/uAI/4AwAh/9/bAZ/e/qAI/c
  'lead in score >= 20': ACBB/vA8AB/9BPAB/o/N/9/+AC/9/MAlBr/W/P/4/vAL//BXBIAJ+wA6/r/4/5/u
  'lead in score >= 24': APA+/9A8/6/5BO/5/k/J/8ABAG/s/DAsB0/a/J/4/s/9/wBaBeAI+oBG/w/uAA/s
  'lead in score >= 28': ACBO/tBDAC/sBeAE/w/HAA/8AO/p+7ApBt/m/AAH/5/6/vBkBjAB+jBR/r/oAI/a
  'lead in score >= 3': /uAa/rAR/1/oAYABAI/6/+/5ATAI/VAQAs/kAHAD/5//ABArAhAF/hAN/t/yAG/l
  'lead in score >= 32': ADBO/6BQAC/5Bz/3/i+rADAHAJ/j/HBMCN/d+m/6/5ANABB9B1AJ+QBt/j/6AG/R
  'lead in score >= 4': /zAU/yAVAD/1Ac/6AJ/5/8/6AQAI/GAPAo/d/+/8/wAKAAApAWAD/kAQ/h/1/7/f
  'lead in score >= 40': ACBz/yBi/5/qCMAC+7+D/zAI/c/C/OBdCs/m+MAEAY/5/6CRCTAK98CK/m//AA+r
  'lead in score >= 48': AVBn/9Bt/8/tCAAF/J+S/3AE/q/D/JBVC6/j+UAAAdAL/5CNCWAO+GCT/5/4AB+u
  'lead in score >= 5': /1AQ/4AI/0/5AZABAVAD/9ABALAR/FAHAs/cAGAJ/qAGABA1Ab/+/qAZ/k/x/6/e
  'lead in score >= 56': AGCBAAB2AD/pCg/2/T+J/t/v/o+9/BB5DH/m+P/0A6ACADCYCpAG+kCo/3/9AL+z
  'lead in score >= 6': /0AQ/0AL/4/3Ab/5AS///0AC/8AQ/SAJAi/eAL/7/6AK/1A3AcAA/hAQ/s/w/1/m
  'lead in score >= 64': /9Cg/0CaAB/qDG/3+e9f/0/u/k+P/RCgD5/z9eAHA/AG/6C6DCAC9zDd/4/u/9/F
  'lead in score >= 7': /vAO/qAW///3AV/9AMAD/y/0AKAO/D//Av/iAIAG/1AI/7AwAj///eAP/u/p/9/s
  'lead in score >= 8': /2AS/tAb///yAQ/3ASAF/+/zACAX/GAHAp/SAF/5/2AL/6A0AZ/z/cAM/l/w/+/v
  'lead in score >= 80': ANDX/7DN/9AHEZ/z9F8W/9AA/I9l/VDeFB/o8pAIBz/7ACDTEDAC9qEC/u/4/4/E
  'lead in score >= 9': /9AT/rAXAB/zAb/5AI/+/4/z/9AP/SAPAr/UAQAD///+/vA2AhAA/UAT/i/k/9/3
  'lead in score >= 96': /5DH/8CwAHAFEWAH9Y8c/s/4/i+D/GDCFF/z9IAFCRAL/zDbD2AP+ID6/3/8/+/U
  'my choice': AN/w/8/k/y/5/N/2AeBf/7/3A++fBO/d/KA2BNAFAEAA/9Af/g/7AcBrBUAN/+9b
  'my hand''s cards of rank 1 >= 1': /oAIAGAP/y/4/w/zALAQAG/+/pAG/v/8AD/yAV/3AIAHAAAO///6ALAPAN/uAMAB
  'my hand''s cards of rank 1 >= 2': /2AWAGAIAA/7/+/2ALAJ/6AM/tAJ/0AF/9/xAfAH/1/5/3ARAD//AVAb/+AA/0AF
  'my hand''s cards of rank 1 >= 3': /8/4/x/5ADAL/4AJAF/u/6AHAQ/+AGAHAQAN/z/7AL/6AH/2/9AF/wAFAB/3ABAC
  'my hand''s cards of rank 1 >= 4': //ADAAACAAAAAEAA/6/6AAAAAB/7ABADAFAA/9AA/+AAAAABAEAA/7ABAAAAAAAA
  'my hand''s cards of rank 10 >= 1': /1///+AOAN/7AGAB/c/4/zAF/3AF/9ARAS/w/tABAmAG/1/7AU/2/w/9/8/8/5AS
  'my hand''s cards of rank 10 >= 2': /y/+/0AB/8/7AG/8/e/tAB/y/u/y/4AAAS/3/rAJAn/+/2AQAUAC/w/9/u/3AKAS
  'my hand''s cards of rank 10 >= 3': AB/2AKAJ/2/1/6AHAEAB/1/1ANAJAKAE/w/9ACAP/5AKAAABAF//AU/wABAAAL/4
  'my hand''s cards of rank 10 >= 4': AA/+AAAAAAAA//AAABABAAAAABAB///+/+AAACAA//AAAAAA/+AAAC/+AAAAAAAA
  'my hand''s cards of rank 11 >= 1': /6/1///6AMAC///6/lAFAFAO/lAF/wAJ/9AF/2AKA+AB/5AAAJ/1/+//APAH/8AP
  'my hand''s cards of rank 11 >= 2': /4AA/5/7/+AEAEAI/n/6/7///zAJ/q/1AFAKAFAJA9AH/+/tAD/8/u/zAWAGADAP
  'my hand''s cards of rank 11 >= 3': ACAFAK/8AM/+AJAJ/z/7AI/4ADAM/vAD/6AJAKAHAE/2AP/+/0/4AH/wAH/4AAAH
  'my hand''s cards of rank 12 >= 1': AEAIAG/6/2/8/z/8/oAJ///9/Z/7/6AN/t/0AE/9AoADABAAAEAG/+AW/5/v/7/x
  'my hand''s cards of rank 12 >= 2': AB/1AO/5/3AN/wAN/oATAJ///f/+AAAI/2/v//ADAPAG/x/8/4AHAQAE///yAI/8
  'my hand''s cards of rank 12 >= 3': AB/1///6AB/9AS/1/p/8AJAKAAAJ/pAN/8/1/3/5AFAEAM/8AGAAAA/3/9///z/5
  'my hand''s cards of rank 12 >= 4': AA/9AAAAAAAA/+AAACACAAAAABADAB/9/+AAACAA/+AAAAAA/+AAAC/+AAAAAAAA
  'my hand''s cards of rank 13 >= 1': /6AS/zAI/3/2AMAMAH/p/7ALAd/KAnAUAP/8/y/0/0AOAAAcAU/5/mAK/3/7/8/T
  'my hand''s cards of rank 13 >= 2': /1Ac/8AFAJ/zAIAKAK/4AEAAAU/SAeAYAUAE/5AG/4/4//ArAK/y/ZAV/7ADAA/b
  'my hand''s cards of rank 13 >= 3': /7/xAH/yAE/z/1/1AQAEADAHANAL/3/y/+ABAO/+/0/5ACAGAE/0/5/4//AJ/1/r
  'my hand''s cards of rank 13 >= 4': ABABAAAAAAAAADAA/+AAAAAA///9//ABAD///+AAADAAAAAAAAAA/+AC//AAAAAA
  'my hand''s cards of rank 2 >= 1': /uAHAGAMAM/yABAFABAD/6/4/uAK/gAIAD/gAIAKAW/0/2AUAC/+AGAO/6/5AL/u
  'my hand''s cards of rank 2 >= 2': /wAHAEAPAD/3AG/z/zALAC/5/qAZ/oAHAL/kAU/4AaADAEAN/7AMAWAN/0/1/+/u
  'my hand''s cards of rank 2 >= 3': /tAVACAN/9AHAMAH/d/r/8AGAI/3/1ARAbAB/+/9Ag///2AQAS/9/yAL/7AC/9/y
  'my hand''s cards of rank 2 >= 4': /9/+AA//AAAA/7AAACAAAAAA////AA/8/8AAAFAAAHAAAAAB/8AAACAEAAAAAA/9
  'my hand''s cards of rank 3 >= 1': /4/4AHAG////AEAN/g/z/zAM/w/9/dALATASAG/6AQAN/5AFAFALAIAa/tAE/3AH
  'my hand''s cards of rank 3 >= 2': AF/2/8/+/x/6AE/7/i/6/3AO/7/9/VAGAQARAKAFAQ/9/6AFAO/0ALAd/4/9ABAJ
  'my hand''s cards of rank 3 >= 3': /5/r/yAB/+/y/gAKAbAO/+/z/mAIAC/s/u/4AX/1/6/5/4/8/1AKAj/+/xAMAO/q
  'my hand''s cards of rank 3 >= 4': AA/+AAAAAAAA/+AAADADAAAAAAACAA/+/8AAACAAAAAAAA///+AAAC//AAAAAA//
  'my hand''s cards of rank 4 >= 1': /7AJAA/+/+AMARAJ/7/9///3/5/8/9AEAY/0/3/3AG/+ACADABAD/4/4/7ABANAK
  'my hand''s cards of rank 4 >= 2': /7AF/3AD/9AIAL/4/5/1/0/5/4AH/8AHAL/x/3/9AQAJ/zAAATAE/8/6///7/+AN
  'my hand''s cards of rank 4 >= 3': /5/y///y/3/6/3/5ADAOADAM/mAA/8/y/7/xAF/3AT/9AKADAC/2AEAFABAIAF/4
  'my hand''s cards of rank 4 >= 4': AA//AAAAAAAA//AAAD/+AAAAAAAAAC//ABAAAAAAAGAAAAAAAAAA//AEAAAAAAAA
  'my hand''s cards of rank 5 >= 1': /4/9AIAF//AJAUAM/6AD/z/+/aAG/bAGAY/gAFAO/9/3/7AIAB///v/s/u/7/yAe
  'my hand''s cards of rank 5 >= 2': AGAH/3ADAMAEAD/0/x/9/3AN/VAD/gALAR/v/zAD/+AG/6AIAJAA/1/+/f/2/7AJ
  'my hand''s cards of rank 5 >= 3': APAB/+/3AJABANAHAFAN/y/3/q/9///3/+AAAKAIAMAB//AOAG/5/yAA/xAIABAB
  'my hand''s cards of rank 5 >= 4': AAABAAAAAAAA//AAAAAAAAAAACABABABAAAAABAA//AAAAABAAAAAC//AAAAAA//
  'my hand''s cards of rank 6 >= 1': /4AC/0AB/6/+AKAE/x/2AJ/7/d/8/YAHAH/n/7/y/z/y/+AJADAC/+/8/q/3ADAX
  'my hand''s cards of rank 6 >= 2': ADAH/8/7AP//AHAJ/vAF/wAK/q/6/bAEAC/h/9AD/xAEAKACAM/+/2/8/iAD/8AK
  'my hand''s cards of rank 6 >= 3': AMAJ/1ADAB/2/+APAH/8ALAA/+/1AK/9AG/2AEACAEAF/8/9/4AM/9AB/+AG/6AB
  'my hand''s cards of rank 6 >= 4': AAABAAAAAAAAABAA///+AAAAAAAAAAABABAA//AAABAAAAAAABAA//ABAAAAAAAB
  'my hand''s cards of rank 7 >= 1': /4/hAF/1AH/zBD/2/3/7/9AO/t/Q/p/hA7A6/6/8/jAJ/9ADAz/2/f/8BPAwAG/z
  'my hand''s cards of rank 7 >= 2': /9/gAE/gAH/1A4AB/uACAFAO/q/P/z/pBJBF/q/7/g/4AK/6Ag/x/z/3BTAgAAAA
  'my hand''s cards of rank 8 >= 1': /oAA/4AXAGAOASAI/h/k/7AM+sAA/xAGAcAA/sAHAm/1/+AJAL/0/w/x/xAE/7AH
  'my hand''s cards of rank 8 >= 2': /4AM/2AG/0AA/6/5/i/y/2/6+6AK/x/3AU/6/7/1Aa/0AC/8AHAA/zAA/m/6/+AQ
  'my hand''s cards of rank 8 >= 3': /3AE/3AGAOAF/1/9//AIAMAA///9/y//AHAKAFAEAK/8/5AL/4AD/+AFAIAAAJ/2
  'my hand''s cards of rank 8 >= 4': AAAAAAAAAAAA/+AA//ABAAAAAAADAAAA//AAACAA/+AAAAAA//AAAC/9AAAAAAAA
  'my hand''s cards of rank 9 >= 1': /5/8/3/4AOAGAB/0/g//AGAM/W/3/m/yALAJAIANAr/9ABAVAK/0/0AS/x/xAM/k
  'my hand''s cards of rank 9 >= 2': /5/1/0/3AOAR/9/+/h/2/8AO/kAN/iAI/zAEAA/2A0/5/6APABAG//AW/n/x/7/5
  'my hand''s cards of rank 9 >= 3': /5ADAD/2AGAE/1/4/+/2/4AMAGAF/n/3AMAOAFAGAU/3AEAD/6AL/6AMAKAHAK/2
  'my hand''s cards of suit 1 >= 1': AtAF///j/5/8AI/4AnA3/6/9AMAx/X/6/6/8Ag/9/FAC/x/u/2/3Au/xAG/0AE/U
  'my hand''s cards of suit 1 >= 2': AKAJ/9ABADACAX/7/7AG/yAM/EAs/4AaAO/rAB/7AYAA/+AHAU/7APAx/z/d/9Az
  'my hand''s cards of suit 1 >= 3': APAq/vAQAJ/+AsAH/A/u/4AC/BAU/tAlAo/y/j/5A+/y/0/wAY/z/UA0/1/mAKBA
  'my hand''s cards of suit 1 >= 4': /vAk/xAB/7AFAz/5+2/Y/1AO+//6/5AZAq/7/lABBC//AD/7Ac/w/OAb/v/s/+Aq
  'my hand''s cards of suit 1 >= 5': /nAI/9ASAJABAfAK/f/cAF/2/m/l/rAHAp/s/c/yAXAAAHADAVAF/kAE/pAAACAJ
  'my hand''s cards of suit 1 >= 6': /0AUAGAPAO/2Al/5/m/sABAP/6/y/yAUATAF/aALAh/5/7ASATAN/1AP/u/0AIAN
  'my hand''s cards of suit 1 >= 7': ADAEAA//AAAAAJAAAA/6AAAA/+/9/7AFAH/9/2AAAEAAAA//AFAA/4ADABABAAAE
  'my hand''s cards of suit 1 >= 8': ACACAAAAAAAAAAAAAAACAAAAABACAAAC//ACAAAA/5AAAAAA//AAAA/8//AAAAAA
  'my hand''s cards of suit 2 >= 1': AP/p/5/1ADAF/4/5BCBE/z/3//Ae++/s/t/vApAI/y/4/9/u/r/2Av/y/2/6AA/a
  'my hand''s cards of suit 2 >= 2': AbAU/1AcAFADALAF/vAc/z/1/JAb/uAjAG/hAL/6An/y/7ARAR/6AIAm/r/4ACAv
  'my hand''s cards of suit 2 >= 3': AbA4AEARAA/9ApAC+8/tAK/8+l/V/yBHAw/6/M/8BpAG/1AOAf/8/NAu/n/qAABP
  'my hand''s cards of suit 2 >= 4': AGAoAGAJAMAOAnAF+t/P/8/5/M/v/iA9An/h/KAIAv/2AMABAf/y/OAk/1ABADA9
  'my hand''s cards of suit 2 >= 5': /0AeACAM/1/zA2AD/G/S/6AK/W/T/tAXAi/z/O/6AaAG/zACATAA/aAZAF/4/+AS
  'my hand''s cards of suit 2 >= 6': /zAFANAC//ALAXAO/4/k/zAKAL/3AFASAg/z/lAMAVAK/2AFAM/3/mAdAA/6/y/6
  'my hand''s cards of suit 2 >= 7': /+AAAA/+AAAAAFAAAD/9AAAAAA/9AHAAAC/+/9AAANAAAA//ACAA/7AJ////AAAF
  'my hand''s cards of suit 2 >= 8': AB/9AA/8AAAA//AAAHACAAAAAF/+AE/+////ADAAAIAAAA/8//AA//AFABAAAAAE
  'my hand''s cards of suit 3 >= 1': Am/z/4//ABABAM//A7BQABADALAP/W/w/s/4Ag/9/6/6/+/l/0/2AZAB/4/8AC/e
  'my hand''s cards of suit 3 >= 2': AdAY/4AT/4/5AP/9ADAl/xAF/HAS/NAdAJ/dAGAAApAAADAPAB/1AJA5AE/9AKAh
  'my hand''s cards of suit 3 >= 3': AnA//3AVAE/8A0/9/D/gAEAE+g/3/sBSA0/n/X/5BL/xAF/3AhAL/TAj/t/uAKBf
  'my hand''s cards of suit 3 >= 4': AFAlAGAS/5ANAv/++5/LAMAH/L/t/SA8Al/s/d/1BJAIAB/+AgAA/BAa/n/t/6A3
  'my hand''s cards of suit 3 >= 5': /2AoAJAO/xAIAu/+/A+yALAM/O/X/SAdBI/l/O/1A2AD/zAaAb/7/FAf/w/v/0AP
  'my hand''s cards of suit 3 >= 6': /+ABAOALAEAGAKAG/f/dAD///7/w/4AEAU/+/7AJAE/zALADAQAL/kAM/r/6AF/z
  'my hand''s cards of suit 3 >= 7': ///9AAAAAAAA/8AA/1//AAAA//AF///8/8/9AHAA/7AAAAAEAAAAAD/9/8//AA/7
  'my hand''s cards of suit 3 >= 8': ///+AAAAAAAA/8AA/+AEAAAAAAAC/+/9/8//AEAA/6AAAAAA/+AAAF/9ABAAAA/8
  'my hand''s cards of suit 4 >= 1': /a/G//+0/1/4+7AEBWA+///2By/+/i+o/f/rBY/98LAD/4/q/N/3Bm+D/w/w//At
  'my hand''s cards of suit 4 >= 2': AYAn/y/5/5/6Ag/9/wAQ/7AK/1AsApAiAcAM/8/198AC/8AGAUABAm/uAI/2AFAV
  'my hand''s cards of suit 4 >= 3': AVBJ/0AJAAAMA5AC+2/8ALAG++/R/7BKAi/6/G/z/+ACAJ/3Aj/w/ZBCAEAMAO//
  'my hand''s cards of suit 4 >= 4': AJAwANAFAHAGBJ/x+f/WAQ//+u/J/dBOA0/9+5ANAEAG/8AMAo//+tBK/y/6/9AC
  'my hand''s cards of suit 4 >= 5': AIA4AMAPAAABBH/4+v/DAJAM/U/Q/nBEBR/v+v/3AIACAGAcA3/8+zBAAD/5AHAI
  'my hand''s cards of suit 4 >= 6': /9Ad/2///1AOA/AI/g/sAF/3/9/cABAcApAM/W/4AGAC/zAXAY/z/XAmAH/1AK//
  'my hand''s cards of suit 4 >= 7': ACALAAACAAAAAWAA/x/xAAAA/4/xAAAOAW///tAAABAAAAADAMAA/sALABAAAAAF
  'my hand''s cards of suit 4 >= 8': AAABAAABAAAAACAA/8/8AAAAAB/9ABAAADAA//AAAAAAAAACACAA/+ACAAAAAA/9
  'my hand: ace-of-clubs': Ah/nADADAC/9/PANBCBa/2/1A3AOBD/h/AAHA8/5+SAAAG/9/R/5Ao/jAD/4/5//
  'my hand: ace-of-diamonds': AI/bAB/+/7/z/YAEBNBNAF/0BbAAAD/o/G/pA8AJ/CAFAGAB/O/+AR/K/v/vAD/H
  'my hand: ace-of-hearts': A2AI/8ALADAEAPAEBGA+/+AIA9ASAV/+/i/uAN/8/JAM/6/z/u/0Ab/WAHAKALAc
  'my hand: ace-of-spades': AWAZ/r/yAFAJAGABApAlABANBWADAB/5/z/2AIAI/A/5/u/t/4AAAe+z/f/2ADAe
  'my hand: eight-of-clubs': /x+9AP/UAIAL96/1BqBbAHAICiA6Ce+2+AAvCU/6/bANAJ/x+wACCKAYA9AZAE/q
  'my hand: eight-of-diamonds': /5+7AF/Z/9/2+K/8BrBrAN/0CoBDC9+++TBQCLAG/QAB/0/k+8/9CA/xB0Ab/0/C
  'my hand: eight-of-hearts': /y+4AR/Q//AA+FAFB6BkAH/5CvBPCm+V+VBpB8AK+J/1AE/m+m/9B8/VBBA0AA+9
  'my hand: eight-of-spades': An/wAP/s/9/8/LABBRBjAM/4BmAEBe/q+nBHBJ/8BpAHAE/g/KAFBPBXBGAt/x/F
  'my hand: five-of-clubs': /9AlANADAEAGAvAH/V/lAB/2+5Ab/5AbAx/9/qADA8/5/4AIArAF/sAV/s/0ACAw
  'my hand: five-of-diamonds': AIAL/8AB/5AIAH/3/n/5/w/5/I/4+gAcAP/m/yAGA3/4/+AAALAC/zAc/r/q/4Am
  'my hand: five-of-hearts': AWAN/9AHAIAJAeAG/5AT/9/4/aAR/eAfAP/9AAAJAoAH/uAIAC/5/8AV/6AC//AP
  'my hand: five-of-spades': /s/xAF/9/7/0AA/7AE/yAFADAW/qAO/mAO/tAJAO/e/1/5AQ/+AIAV/+/x/0ACAV
  'my hand: four-of-clubs': AWAX/6AQ/+/8AQAA/YAk/1AN/wA4+7Ai/5/1/+ACAG/+AH/8AHAJAqAxAIADAAAE
  'my hand: four-of-diamonds': AgAsACAS/3/xAf/4/bAf/u/6+3AG/SA1AS/8/uAEAq/z/2/+AI/6AMAh/z/7/2Af
  'my hand: four-of-hearts': AcAM/3AA/zAIAUAJAIAbADAF/j/1/HATAX/o/zAKAH/3AG/1AVAD/xAB/sAB/3A5
  'my hand: four-of-spades': /6AaAA/8AE/3AQ/6AJ/+/1/4AGAG/vAPAPAN/8/9/K/0AD/zAR/vAZ/TAC/+AEBD
  'my hand: jack-of-clubs': ABACAF/5ABALAZAC/v/x/4AG/xAl/7ATAn/x/7/1A+/3/z/7Ab/8/4AUAP/7AHAn
  'my hand: jack-of-diamonds': /1/v/4AB/4/2/7AI/5/5AF/z/rAf/+/7AA/7AJAFAXAJ/0AA/7/0AKAQ/s/z/zAW
  'my hand: jack-of-hearts': /i/s/0AH/8AG/r/6/f/9AI/z/e/w/ZAL/5/jAb/1AsAM/z/w/5/0/4AXAEAF/2/2
  'my hand: jack-of-spades': /4/pAP/fAJAJ/7AGAfAK/5AH/z//Ab/t/2/9AIAI+3/6///4/2/wAU/bAe/1///1
  'my hand: king-of-clubs': /8AVAAAHAN/2AQ/1/h/XABAL/cAjAWAQAY/y/o/4AbAE/+AZAbAE/iA0/+/xAMAE
  'my hand: king-of-diamonds': /jANAEAE/+AAAHAK/r/jAJAJ/e/3AJAGAn/z/pAIAl/4/8AZAU/8/qAi/3ADAEAL
  'my hand: king-of-hearts': /2/9/6AWAIAFAYAG+8/mAH/z/A/o/JAWAe/f/p/8BLAK/zAbAP/2/SBC/o/zAA/X
  'my hand: king-of-spades': /9/+AK/x/9/+///5AB/8/4ALAEAH/+/r///2AR/3+s/3/5/7/z/8AY/x/4/u/6/p
  'my hand: nine-of-clubs': AJAN/0ACAAALA6/9/0/i/2/0/rAA/zAHAnAA/k/4AL/8AC/oAlAB/1/v/7/7/yAU
  'my hand: nine-of-diamonds': ADASAFAAAC/3AY/3/p/iAD/1/M/6/jAXAc/X/s/0Ap///5AJAV/5/sAN/l/n/6AM
  'my hand: nine-of-hearts': /o/7/7AFACAGAO/2/f/5ASAO/A/y/M/0AR/a/7AOAS/2/8AHAE/w/kAY/v/9AJ/u
  'my hand: nine-of-spades': /i/9AG/y/4/9/9AJ/b/o/4AEAGAB/qAFAD/eAF/9/S/6/wABAGAFAG/s/m/9/2Aa
  'my hand: queen-of-clubs': /6/5AA/l/2AQAE/6/3/xAB/7/R/6/cAEAW/tAJ/5Ae/2/4/vAFAE/0/y/6AI/8/6
  'my hand: queen-of-diamonds': /m/8/9//AK/6AD/0/u/5/vAD/pAA/z/4AWAK/7/zBGABAGANADAMABAdAe/5/zAW
  'my hand: queen-of-hearts': /vAI/vAM/3ACAc/+/P/fAE///5AK/wAFAi/w/t/1AT/zAAAbAVAL/X/zAU/tAD/4
  'my hand: queen-of-spades': /4/x/4/z/4AN/w/4//AA/9ACAEAXAA/u/zAWAG//+gAL/6/jACAD/8/rAGABAKAA
  'my hand: rank >= 1': AqAg/4/5/4/7Af/9/2AX/6AB/JAP+5AcAT/pAC//AD/6/5/9AT/8AHAd/6/tAAA2
  'my hand: rank >= 10': /wAE/0/w/3/8AM/5/k/+/5AC/DAK/jAFAa/4/9/+AZ/7/2AMAS/+/kAKAI/wAG//
  'my hand: rank >= 11': /6/+///4/8ADAOAC/8AI/9AA/qAL/5AAAL/qAK/9AN/8/6ABAL/9/2AFAL/z//AE
  'my hand: rank >= 12': AF/7/1/+/7/6ABAGABAP/3AIAB/9/+/2AC/xAUAF/xAD/zAK/+/4/u/x/+/zAB/z
  'my hand: rank >= 13': AbAE/1AK/7AB/3//AjAn/0/+A6AAAW/p/0/sAW///D/8/8AO/3/2AB/n/r/3/4/p
  'my hand: rank >= 14': A+/n/v//AAAE/Z/1B3Bv/0AECY/+A//a+//xA0/990/1/7/t/IAEAu+a/r/6/6/2
  'my hand: rank >= 2': ArAd/2/7/7/8Ad/9/4AW/3AA/JAO+5AeAV/rAC/+AF/5/2/7AU/6AHAZ/4/t/+A2
  'my hand: rank >= 3': ANAQ/4/0/9/9AY/+/wAH/5/9/NAP/NAUAV/1ACAAAM/4/5ABAT/8//Ad/7/x//Al
  'my hand: rank >= 4': /8AQ/9/u/6//AP/8/tAK/3/+/fAP/bAPAWACAG/9AV/9/5ACAT/8AAAXAO/4ABAb
  'my hand: rank >= 5': /uAH/5/l/3/9AP/6/vAB/5/8/pAI/vAEAXABAJ//AW/2/7AEAS/+/4ARAN/1/8AN
  'my hand: rank >= 6': /mAF/2/j/9AAAF///zAF/6/+/zAR/7ABAVAEANADAF/9/1/7AN/7ACATAH/8ADAC
  'my hand: rank >= 7': /rAB/1/h/+ACAJ/5/1AD/2/8/0AFAC/7ASAJAU/9AK/2/9/5AH/3/9AWAW/3AA/v
  'my hand: rank >= 8': /h/7/3/h/6/9/8/+/7AK/8AFAGARAe//ADAfAV/8AE/7//ADAH/7AEAKAuAB///S
  'my hand: rank >= 9': /qAC/7/5/5/8AW/6/h/v/+AA+2AG/OAMAe/h/4ABAc/+/5AMAa/4/gAO/7/nAF//
  'my hand: seven-of-clubs': /rAEAF/+/y/0AZ/z/j/1ACAI/O/w/yAPAa/b//AN/t/6/8/9AT/4AB/k/t/m/z/1
  'my hand: seven-of-diamonds': /7AXAB/7/6/8AdAE/t/4AF/z+//+/H/zAC/kACADAFAD/vACAF/5/uAY/V/u/3Ad
  'my hand: seven-of-hearts': AQAQAB/1/z/8AYAG/6ABAEAB//AQ/AAYAR/g/iAHAk/5/9/0AQ/5/hAV/i/7AIBD
  'my hand: seven-of-spades': /5AX///4AB//ASAL/r/6AJAH/y/k/OAPAa/2/0///U//AEAAATAG/yAU/x/9AKAb
  'my hand: six-of-clubs': AE/3AAAH/0ADAS/1AB/8AD/xADAe/XAAAX/n/0AK/s/8AHABAP/yAD/DAC/tAFAK
  'my hand: six-of-diamonds': /9AU/4/z/7AJAEAMAEAD/0AL/qAfAAACAF/sAIAEADAJ/1/2APABAI/9/t/6/0A1
  'my hand: six-of-hearts': AAAdAEAS/y/7AeAM/Y/r/0AF/SAR/hAjAZ/m/t/1AmAKALANAb/6/pAN/k/1/5AB
  'my hand: six-of-spades': /p/4/3/1/9/0/lAGAO/3/2AB/8AO/0/0AA/wAW/7/K/4ABAH/7AIA4/c/UABAI/x
  'my hand: suit 1': AxAZ/y/1ABAGAfAG/3AUABAI/PAu/eAeAb/v/4AEAk/2/6/7AX/2AUAdAK/d/5Al
  'my hand: suit 2': AYAZ/6AbABAEAWAIAAAf/5/8+0AP/EAVAQ/hALAFBDAB/2//ALABACAl/z/sAGAv
  'my hand: suit 3': AnAR/3AW/+AAAk/2/5Ad/z/6+/AF+9AmAP/e/7/5BM/3/7/2AQ/7/6Aq/w/z/9Aw
  'my hand: suit 4': /+AS/1/SAD/8ABAAADAU/8ACAT/z/xABAH/9AMAG76/3AC/3AH/7Ap/D/6/+//Ap
  'my hand: ten-of-clubs': /4AP/8/4AF/5AnAF/f/a/4/8+8AL/wAVApAR/fAFAbAIAMAGAR/x/0Af/p/9/5Ab
  'my hand: ten-of-diamonds': AEAOAJAQ/3//AZAO/H/+/5/2/GAD/rAUAjAA/x/0BH/2/0AMAi/0/WAh/a/y/8AP
  'my hand: ten-of-hearts': /6ARAAASAC/2AUAC/F/uAE/8/S/x/ZAGAU/5/8//A5AD/7ABAM/6/rAaAJ/z/zAP
  'my hand: ten-of-spades': /9/0AF/dAIAH/z/y/w/1ACAM/1/yAd/w/6AYAA/5+x/zAQ/u/y/6/uAEAE/3/8/r
  'my hand: three-of-clubs': AOAc/xAMAE/yApAN/4ATAGAE/DAI+/AYAR/a///z/w/z/yADAM/5AQAa/m/tAIAd
  'my hand: three-of-diamonds': AgAWAEAX/9ACApAHAAAdAM/y/rAX/YAfAI/v/7ABAM/3AK/1AS/xAkAT/y/8AIAo
  'my hand: three-of-hearts': A4AlAEAB/8AGAq/4ABAn/zAD/WAQ/aBHAV/x/qAF//AE/3/qAEAFACAS/J/x/zAe
  'my hand: three-of-spades': AH//AKAK///4ANAB/4Ad/7/4/hAF/qAMAP/rAIAG/a/2/z/7/8AGAf/z/8/tALAR
  'my hand: two-of-clubs': BhA5ADAQAL/1Aw/zAZBGAI/2/kAE/IA+AH/0/hAF/D/7/5/gALAB/9Ag/i/z/1Ab
  'my hand: two-of-diamonds': ApAo/vAP/7AAAR/8AhBE/4AB/bAC+yAw/v/l//AB/F/5/z///y/4AI/w/j/6AKAx
  'my hand: two-of-hearts': AxAk/3AH/7/9AdAIAsBE/7/7++AB/LAu/5/f/0/0AL/y/9/f///4AeAM/r/5AAAe
  'my hand: two-of-spades': AsAiAGALAEABAiAGAfAwAJ/+AHAN/iAtAI/t/4AM/2/zAC/9/7/0AzAR/7/8ALBI
  'my turn': /+AK/1AHAD/1AV/+AVAI/2/1AFAS/yAHAa/pATAG/n/1/2AJAU/4AX/+/j/v/4/f
  'own score >= 1': AGAF/9AF/2/2AO/7AMAIAA/6ARAQ/yACAS/lAM/7/j/3/9ACAV/5Ai///p/r///p
  'own score >= 10': /m/0/8AHAB/8/9/+AMAQ/8/7AcAZAD/7AD/0AgAG/2AB/0/8AM/5AqAM/o/3AB/6
  'own score >= 11': /3Ae/+AW/9/9Aa/3ACAS/0/+AUAYAJAqAW/sAH/8/2/8/8/+Ab/6AlAk/m/1AAAg
  'own score >= 112': AF+3AD/s/1/y/a/2A2BCAE/1BIAyBu+//fBaA3AO+7/3AIAE/f/2Ay/SBiAq///R
  'own score >= 12': /9Ai/+Ac/1/8AU/9AHAT/1ADAOAjAMAnAY/uAJ/+/6AA/z/8Ad/4AhAp/r/yAAAS
  'own score >= 128': /6/hAA/2AAAA+2AAA/A5AAAAB2BOCD/c/BBCBDAA/mAAAA/8/dAABG/JBfAXAA/s
  'own score >= 13': /qAb//AT/9AGAUAC/9AI/6/8ATAZAMATAS/wAQAF/z/8AAACAS/7AtAp/o/2AHAV
  'own score >= 14': /dAS/xAC/5AGAM/3AEAT/8AAAbAkANATAR/4AXAH/5/1AB/xAN/9A0Am/s/5/5AC
  'own score >= 15': /XAU/1/yAE/7AAAFABAP/+AIAXAkASAPAV/2Ag/6/v/4/x/tAQ/5ArAm/s/zAB/l
  'own score >= 16': /VAM/8/w/2/+AA/5AHAO/0/7AJAoAPAMAI/2Ad/5/uADAA/pAF/1AqAl/3/5/4/h
  'own score >= 2': AMAL/+AHAC/2AcAAAKAO/7/9AIAS/zARAc/rAG/4/y/8AAAAAV/1AaAA/r/5AEAA
  'own score >= 20': /cAf/y/i/6///+AB///5/y/6AXAnAfAjANAAAeAC/2/z/0/sAP/6AcAt/x/7/7/O
  'own score >= 24': /aAT/5/b/4/6/r///5/1AL/+AmAaAwAT/9/6AXAFAH/zAA/ZAC/+AKBD/9/5AC/C
  'own score >= 28': /sAc/3/HAFAO/sAA/+/wAGAGAkAMAsAVAJ/8AcAIAj/1AB/PAE/4AHBK/3/8/6/D
  'own score >= 3': AMAQ//AKAA/9AXAAARAV/7/9AWAS/8AEAQ/uALAC/0/4/9ALAU//AfAD/w/y/4AX
  'own score >= 32': /nANAK/JALAK/i/9/p/1AO//AxADA8ASAHAUAj/9BG/3AJ/X/5/8AEBhAAAEAI/Q
  'own score >= 4': ADAF/6AK/9/1AWACAQAW/1/4ATANAEAPAU/tAPAB/6/5/zAJAM/9AdAB/o/t/+AT
  'own score >= 40': /YAaAC/mABAH/W/7/z/8ATAKBU/mBkAB/xAkA8AGB0/1AS/p/6AGAZB4ASAF///K
  'own score >= 48': /V/8AK/XAMAJ+6AFABAWAB/6B9/NCK/9/mA3BGADBh/8/9/2/UAFA1BwAZAT/8+p
  'own score >= 5': AAAB/4AH/7/4AKAEAMAY/8AAAWAV//AHAK/qAR/9/3/2AAADAL/6AeAM/m/w/8Af
  'own score >= 56': AyAaAR/c/8AOAKAD/fApAM/7AV/VAyAX/xApAj/+Au/w/8///v/+ASBZA9Ak/5+1
  'own score >= 6': ABAE/3AG/3/1AVADASAa/7/8AeAU//AJAV/vAX/6/wAB/3AAAM//AeAH/s/sAFA1
  'own score >= 64': Ad/4AJ/e/1AB/kAC/+BM/6APAr/kBH/Q/ZBTBEAJ/1ALAH/7/nAIAmBABOAYAN+3
  'own score >= 7': AGAD/2ARACACAK/8ASAa/6/5AaAPADAIAP/xAR/9/z///1AHAMACAoAU/s/tAHAo
  'own score >= 8': /3///7AKAA/9AO/9AVAR/zABAZAaADAEAM/sAZ/7/rAD/1ADAK/2AnAW/s/7/5AZ
  'own score >= 80': AL/EAP/cAJAR/fAHAuBO/6AQBiAHBl+5/nBOA9/9/XAJAK/8/dABA/A6BgAw/7/Q
  'own score >= 9': /fAA/zAS/8AAADAGAIAN/0/6ATATAEAAAG/1Ad/+/xAB/2AIAP/zAvAX/w/zAEAF
  'own score >= 96': /6+wAI/KAH/y/UAEBJBR/6/0BzAgCK+t/bBxBMAG+YABAM/3/dAMBI/vCXA6///E
  'size of my hand >= 1': //AM/xAF/5/5AVAFATAP/z/3APAQ/4ACAb/oAT///j/3/1AHAS/9Ab/3/m/zAA/f
  'size of my hand >= 10': +7/CAD/3/2AC+t/6AH/x/8/5AEAeAN+t/g/zA+AB/x/3AAAM/t/+Av+/AF/0AJ+u
  'size of my hand >= 11': /G+7AD/n/yAA+z/8AV/8/zAP/gAfAE+y/Z/pBKAL/v//AHAY/ZAKA4+vADAIAI+8
  'size of my hand >= 12': /L/OAF/pAHAE+n/xAP/+AP/4/3Ap/8+t/MAAA8AB/pALAJAD/b/4A4/E/y/x/z/S
  'size of my hand >= 13': /z/RAO/6ABAC+7/9AQAQ/8/1AAAp/4/D/GAIAz/2/oAA/+/2/gAIA6/aAKABAO/K
  'size of my hand >= 14': /w/cAA/2AAAA/EAAAXAeAAAA/+Ah/9/U/Q/9AzAA/uAAAA/1/hAAAz/bAE/9AA/f
  'size of my hand >= 15': /6/nAA/5AAAA/UAAAVAYAAAAAAAeAE/i/a/6AlAA/vAAAA/2/pAAAl/n/+/+AA/s
  'size of my hand >= 16': ///wAA/5AAAA/nAAASAVAAAA//APAB/t/m/9AVAA/3AAAA/5/wAAAX/0/+/+AA/0
  'size of my hand >= 2': DPCh/7BO/1/3Ct/7/EAP/3/3+Z/4+LCxBy/f96/4Aq///5AXB0///YBV/o/1/6Cw
  'size of my hand >= 20': AB/9AA/+AAAA/5AAAIAJAAAAAAAGAA/9/3AAAHAA/+AAAA/9/7AAAH/+AAAAAAAB
  'size of my hand >= 3': BeBI/+AT/5ADBN/6/tAt/4/8/J/v98BYAt/n/bAB/l/1/4/yAt/8/sA6/o/u/6Bu
  'size of my hand >= 4': AbAP/3/1/7/+AKAJAGApABAD/R/x/JAkAF/2AP/6/v/y/z/3ACAEAHAs/r/9/2Aa
  'size of my hand >= 5': /9/l/+/N//AM/d/6ALAQAQ/+/e/7/t/s/s/sAYACAU/6/7/g/p///oAb/p/qAJAe
  'size of my hand >= 6': /h/f/3/mAH///Y/5ABAIAL/5/4AZAQ/U/w/xA0AGAf/1AD/w/iAD/2AI///1AKAW
  'size of my hand >= 7': /J/e/z/qACAC+7/1/jAM/7AK/+APAp/O/m/7AyAIBJAH/9/y/q/wANANAS/5ADAC
  'size of my hand >= 8': +2/L/x/7AEAL+sAD/3/9AD/4AdACAg++/XAPA3AEAk/2AMAM/i/xAq/0AK/vAD/o
  'size of my hand >= 9': +6/K/x/4AEAO+o/+/6AE/6//AK/7AN+w/l/5A+AIAJAEACAN/a/1Aw/BAK/w/+++
  'size of seat +1''s hand >= 1': AAAI/8AE/7/4AL/+AMAJ/9/7AGAU/1AHAa/oAVAD/i/4/7ACAX/9Ai/2/i/y/4/p
  'size of seat +1''s hand >= 10': AW/l/v/2AN/5/J/yAmAR/7ADAg/4AI/X/G/5A5AO/A/yAJ/2/e/0Aa+m/z/rAMAc
  'size of seat +1''s hand >= 11': AO/R/6/u/4/8+/AOAdAW/3/8Ad/2/+/J+8/wBN/7/HAJAA/0/Y/8Ah+q/4AA/9AL
  'size of seat +1''s hand >= 12': /7/k/3/1AN/5/D/1AJAL/+AEAa/2/0/Q/N/0AgAO/fAFAH/q/e/9AR/GAAAG/yAC
  'size of seat +1''s hand >= 13': AG/lAAAE/z/1/ZAHAC//AKAKAR/1/1/m/U/zAfAE/w/3AA/3/i/3AD/d/1AI/z/z
  'size of seat +1''s hand >= 14': /2/qAA/+AAAA/YAAAC/9AAAAAR/+AD/g/oAAAhAA/sAAAAAB/2AAAI/iAAAAAA/6
  'size of seat +1''s hand >= 15': /5/0AAAAAAAA/sAA/3/zAAAAAM/4AC/t/6AAAQAA/1AAAAAG/9AA/+/yAAAAAA/3
  'size of seat +1''s hand >= 16': /5/2AAAAAAAA/vAA/8/5AAAAAG/9AC/w/3AAAPAA//AAAAAC/6AAAB/7AAAAAA/5
  'size of seat +1''s hand >= 2': 7R+U/xAU/0/z+GAFAt/I/z/2BYBXBq93/7AMCE/9/rAA/+Ck/s/8Cm/9AI/3/98M
  'size of seat +1''s hand >= 20': ///+AAAAAAAA/+AA/+/+AAAAACAAAD/9//AAACAAAAAAAAAA//AA///+AAAAAAAA
  'size of seat +1''s hand >= 3': 85/L/uAT/2/9++/9AV/S/3/4BEBUBX+xASABBeAG/iAF/3CWAH/zCN/qAH/tAB9r
  'size of seat +1''s hand >= 4': +d/o/0AT/6/t/f/5/8/s/+/2AVA/Ai/XAK/iBD/5/Z/4//BXAD/4Bt/P/u/9/6/J
  'size of seat +1''s hand >= 5': /h/h/zAd/z/t/ZAF/y/e/+AA/uAc/w/dAS/iBE///S/6ABAlAS/4BJ/C/g/s/5/7
  'size of seat +1''s hand >= 6': AZ/g/1AI/9/4/R/7/r/S/z/5/jAfAO/RAI/sAv/5/FAM/5AQADADBK+S/Q/zAMAi
  'size of seat +1''s hand >= 7': Am/n/9/8/3AE/X/4AN/g/8AAAC/6/x/PAB/yAoAE/YAL/5/v/2/zAm+d/g/2AKA7
  'size of seat +1''s hand >= 8': Ac/9/0/9//AE/x/4AG/4/3//AO/a/o/g/p/zAZAM/S/+AE/q/nAKAK+4/z/5/4Aq
  'size of seat +1''s hand >= 9': Ac/v/z/mABAA/W/9AaALABAEAu/6AG/k/n/sApAJ+vAJ/3/5/p/+Al+3/2/0/4Al
  'size of seat +2''s hand >= 1': FJCvABAI/2AFCyACBFCL/4AEBA/LAbDLAl//+Q/3BPAC//9gA5/++1Bq/4AE/4Eb
  'size of seat +2''s hand >= 10': AT/n/5/4AKAE/pACAnBC/8/9/y/7AN/+/M/xAWAN/K/7AI/R/jAGAC+7/q/wALAV
  'size of seat +2''s hand >= 11': Ad/h/+/rAD/5/P/8A/Bb/6/1/2ASAX/s+o/vAw/7/QAO///a/P/6AM/B/7/yAAAk
  'size of seat +2''s hand >= 12': AL/q/x/oAH/w/JAPBFBUAI/yAqAVAI/a+4/xAuAD/RAM/y/f/P/yAe+m/7/6/+AX
  'size of seat +2''s hand >= 13': AU/d/6AAAP/5/SAAAnBP/0/0AhAEAA/g+tAEA6/7/UAN/3/p/aAAAY/NAFAJAEAJ
  'size of seat +2''s hand >= 14': AG/uAA/6AAAA/dAAAbAtAAAAAQAFAF/w/Q/+AgAA/oAAAA/s/nAAAV/e/+AAAAAB
  'size of seat +2''s hand >= 15': AD/0AA/7AAAA/rAAAPAbAAAAAHAB///z/j//AVAA/yAAAA/y/vAAAE/s/+AAAAAA
  'size of seat +2''s hand >= 2': 9F+8/8AU/+AB/FAGB7Ae/3/9CFAxCc+9/hAkBgAFA//0/yBc/j/7B7BNARAHAG+U
  'size of seat +2''s hand >= 3': 9V/J/3AW/6/6/JACBiATAC//BOA8CC+9//AZBRACAv/0/8Br/9/8B2AzAaAEAH+R
  'size of seat +2''s hand >= 4': +b/g/sAFAD/2/c/2BEAf//ADAeAlA2/eAEAGBE/6ADAA/8AsAI/1Bh/9/2AE/4/V
  'size of seat +2''s hand >= 5': /D/b/uAK///y/iAKAxAU/wAA/hABAF/nAD/oBJ/5/3/z/4ATAH/2A8/P/p/uAC/s
  'size of seat +2''s hand >= 6': /v/N/7/5AA/y/T/6A8AbAAAG/9/XAf/N/i/0A//5/yAMAH/l/n/5AX+m/i/6ABAQ
  'size of seat +2''s hand >= 7': AO/P/1/7AA/z/W//AzAeAIAJ///fAN/h/O/pAoAD/yAM/8/K/Z/8AV+I/mAI/6Af
  'size of seat +2''s hand >= 8': AC/J///5AF/7/J/+BBA5AJ/8///vAY/c+6/eAw/4/L/4/y/b/X/3Aj+S/i/9AHAX
  'size of seat +2''s hand >= 9': Ap/eAC/9AC/3/mAEAtA2AI/2/m/f/g/u/I/fAfAH/k/8AA/T/Z/7AP/A/o///1Aj
  'size of seat +3''s hand >= 1': FxD0/6ARABAQDh/6AyB5/w/zBQ++AcElBPAh9g/2B/AB/w82BW/888CUAoAa/5Gr
  'size of seat +3''s hand >= 10': Au/9AO/pAL/y/m/9AzBmAE/5AB/0/p/z+2/4AjAF/g/7/0/N/TAC///f/yAJ/2AK
  'size of seat +3''s hand >= 11': Ab/e/2/5AL/+/JAPA2Bm/+//AV/9AM/k+Z/7Az/5/WAF/8/R/K/xAL+1/t/6AFAh
  'size of seat +3''s hand >= 12': Aa/wAB/1/4AP/pACAmA/AB/1Ac/1AA//+//3Ak/2/fAEAG/g/l/8AO/K/4AGAHAM
  'size of seat +3''s hand >= 13': AO/0AA/4AAAA/iAAAeA4AAAAAM//AI/0/Q//AdAA/vAAAA/r/nAAAJ/j/+AAAAAI
  'size of seat +3''s hand >= 14': AJADAA//AAAAACAA/7ANAAAA/8/8/8AF/6////AAAAAAAA/5/+AA/8/+/8AAAAAH
  'size of seat +3''s hand >= 2': +b/7ABARAFAG/d/9BkA1/6/2CmAQCJ/y/vBBBL/7Bl/2/4Ae///9ApCCAsASAC/5
  'size of seat +3''s hand >= 3': 9x/j//AR/5AP/PAJBfAjAB/4ByAsBr/G/xAnBf/8AhAH/zBF/y/yBNBIAeAS/6+w
  'size of seat +3''s hand >= 4': +n/l///+AFAA/cABBMA3AB//BHAhAs/W/uAfBTAJ/fAIAAAV/v/+BIAX/9Ab/6/T
  'size of seat +3''s hand >= 5': /W/lAIAU/z/9/g/1A/Aj/sABAk/o/v/X/r/tBQAE+4/6/7AK/4/2Ax/V/iADACAG
  'size of seat +3''s hand >= 6': /+/dAR/9AK/3/a/+AxAs/3AMAa/f/2/Z/N/qBIAD+8/x/u/X/gABAn+4/UAFAFAN
  'size of seat +3''s hand >= 7': AG/jAJ/6/3/7/NACBHBAAC/3AU/Y/9/j+y/5A4/6+o/+AA/Y/d/0AW+m/9AB/4Ac
  'size of seat +3''s hand >= 8': AJ/x/8/8AKAM/iANAtBHAEALAU/s/+/4+4/4A2/1/JAJ/1/c/P/0Al/S/nARAFAt
  'size of seat +3''s hand >= 9': Af/y/3/t/xAK/RAGApBm/1/zAHAEAG/r+lAFAwAM/FAD/8/W/T/7Au/S/nAIAAAl
  'size of seat +4''s hand >= 1': EbDb/6AVAHAQDJ/3/9Bp/2/4BQ+oABD3BcA193/8B6/6/79LBc/88YCGAeAiAFGY
  'size of seat +4''s hand >= 10': Aa/dAO/kALAJ/R/6A2Bh/5/4AnAXAH/o+3AHA+/1/G/+AF/V/F/zAh/FAN/2AAAc
  'size of seat +4''s hand >= 11': AW/bAL/p/xAM/Q/4AyBW/5/yA1ALAJ/u+0/6AzAG/mAIAJ/e/m/2AW/JAPAK/0AL
  'size of seat +4''s hand >= 12': AW/v/y/w/+AA/WAEAeAoAO/0AZAPAK/7/VAKAm/+/x/7/+/z/1/8AB/i/4ABALAL
  'size of seat +4''s hand >= 13': AC/1AA//AAAA/rAAARAVAAAAAXAAAB/0/m/9ATAA/6AAAA/1/0AAAG/p/+AAAA/9
  'size of seat +4''s hand >= 2': /xAFAPATAAAG/o/6BVBa/3/+Cn/lBx/m/mBSBL/2BU/z/z/2/w/+/eBpAoAQ/0BJ
  'size of seat +4''s hand >= 3': +v/b//AE/yAP/S/7BOA6/5ACCJAABP/O/tBEBrAFAZ/1/1AU/z/7AIA4AxAUAA/3
  'size of seat +4''s hand >= 4': /H/lAA/0AKAD/V/7BDAx/+AHBn/yBB/aABA3Bb/2/X/7AG/5///3AB/7AdAY/0/q
  'size of seat +4''s hand >= 5': /W/O/5/9/zAP/K/0BJA8ABABAXAVAg/U/aAIB6/5+eACAI/k/Z/3//+0ABAK/3/t
  'size of seat +4''s hand >= 6': /4/I/8/dACAL/DAJAwBSAA/1AAAaAD/C/H/VBK/0+E/5AI/E/B/7AM/A/p/tAKAi
  'size of seat +4''s hand >= 7': ///NAO/1ABAM+5AGBNBTAJAIAfAUAK/M+n/yBNAD+lACAH/D/CALAN+8AD/2/6AV
  'size of seat +4''s hand >= 8': AR/N/z/z/6AM/F/yBFBn/0//ATAhAI/S+g/4BE/9+5/9/5/F+1/yAt++/7AKAGAk
  'size of seat +4''s hand >= 9': AI/a/x/mAO/0+z/7BiB2/6/5ArAl/w/P+dACBWAD/DAC/w+8/AAOA0++ACAI/yAh
  'size of the table''s deck >= 1': /t/0/y///1/2/9/6AhAa/4/3AVAcAa/uAF/6At/7/2/6/7AS///5BQAD/y/5AH9D
  'size of the table''s deck >= 10': AQAf/7AS/8/2Ao/7AaAG/2/7ASAX/lAWAs/tACAAAAAD//AGAe/zBJAF/5/9AD+o
  'size of the table''s deck >= 11': AFAZ/zAY/2ABAc/9AUAA/x/8AMAb/jAJAp/lAK/+/0/4AAACAf/9A2AE/5/6/7+f
  'size of the table''s deck >= 12': AKAi/vAL/5/+AlABAXAG/7/7AWAd/ZARAn/qAJ/8AF/0/zAIAh/zAxAR/z/4/5+2
  'size of the table''s deck >= 13': AOAZ/3AI/5/9Ao/8AXAJ/6/yAOAg/LAYAs/lAN/6AA///wAJAi//A3AD/q/5/7+5
  'size of the table''s deck >= 14': ARAg/uAN/4/1AcAAAfAN/7ADAIAg/fAPAr/oAT/5/1/9ABAJAgACA8AC/m/zAA+2
  'size of the table''s deck >= 15': AHAc/3AI/6/3AkACAYAN/1/9/7Ao/TASAv/aAEAH/2/3/yAHAo/+AqAC/f/3AB+6
  'size of the table''s deck >= 16': AJAe/8AG/3//As/+AMAI/2/6AEAo++AiAx/lALAF/p/6/9AIAoACAn///g/t/3+7
  'size of the table''s deck >= 2': /2/1/1AE/1/+AE/3AjAi/0ABAZAaAM/qAH/6An/6/tAD//AIAJ/7BRAD/3/5/49W
  'size of the table''s deck >= 20': ALAj/6AA/1/yAyAHATAOAB/3ANAx+8AZAy/oAL/7/Z/7/5AVAv/9Ah/a/t/1AI+y
  'size of the table''s deck >= 24': AjAz/3AIAF/xBGAKAGAL/8AC/iBV/WA1BT/yAB/8+e/2/zAMA2ABAg/fAH/7/8+b
  'size of the table''s deck >= 28': AZAv/0ACAG//BBAK/wAG/z/+/ABD/nAWA+/S/W/996AAAAAEAy/0/3/o+8/nAC+6
  'size of the table''s deck >= 3': AKAC/3/+AA/4AQACAlAe/4/0AYAcAI/3AW/9ASAB/v/6//AIAI/3BVACAC/5AH9n
  'size of the table''s deck >= 32': /2AnACATAC/3BF/++2/uAFAK/IAN/qAbA5/M/E/0+S/3/zAdAnAC/JAU/M/kAG/a
  'size of the table''s deck >= 4': AGAG/6AC/+ABAbAAAaAZ/6/7ATAhAP/6AW//ATAE/1/2/yAEAY/3BWAJAA/7/+91
  'size of the table''s deck >= 5': AQAV/2AE/5/7Ab/7AbAS/2/4APAeAFAAAnADAEACAA/7//AIAW/9BRAHAB/9/798
  'size of the table''s deck >= 6': ARAS/2ALAB/0Af/7AdAP/9/4AQAl//ALAo/3AE/5ABAC//AOAn//BQAP/0/7/4+G
  'size of the table''s deck >= 7': AXAa/4AE/4/1AnAEAhAM//ABAVAf//ANAp/4ABADAI///1ALAbACBQAJ/6/1/5+Q
  'size of the table''s deck >= 8': AQAf/+AI/6/2Aj/8AUAL/0/6AKAd/3ATAs/xAC/5AJ/3/9AAAi/zBOAC/6/1/3+W
  'size of the table''s deck >= 9': AHAf/+ASAA/3AZ/+ATAC/8/7AKAZ/qAWAi/4AKAAAL/1AAABAfACBLAO/7/wAE+h
  'size of the table''s discard >= 1': AHAI/xAG/7/1AQ/4AOAP/z/+AHAX/0AAAa/nAT/5/i///8ADAY/8Ag/9/m/0AA/q
  'size of the table''s discard >= 10': AM/7/1AC/0/5//ADAEAQ/8AEAh/xAm///x/3AQ/4AQAC/4/e/xACAD/rAF/pAA/z
  'size of the table''s discard >= 11': ARAF/0AH/5/3AEAI/8AF/1ACAb/sAj/+/1/0ADAAARAB/8/h/3/5/9/z/5/s/2/y
  'size of the table''s discard >= 12': AHAAACAG/z/2/2AD/5/8/9/3Aa/dAm///7ALAE/+AU/4/x/e/3/7/u/z/4/s/5/9
  'size of the table''s discard >= 13': AG///3AD///9/yAF/zAE/y/+AL/1AhAC/9APAK/7AG/8/x/iAAAA/+/2/2/1AH/1
  'size of the table''s discard >= 14': AK/7/+/1AE/7/8AA/w/9/wAFAJ/2Ag/8/2AFAM/7/2/2/0/n/w///z/7/x/2/4/4
  'size of the table''s discard >= 15': AIAF/4/nAFAB/zAG/1/1/2/3/5/sAJAB/3AEADAD/x/9AA/m/8/2/xAA/y/zAD/+
  'size of the table''s discard >= 16': APAA/3/s/8/8/8/6/o/7/0AB/1/Z/6AC/5/rAE///xAF/9/X/3AF/c/6/q/0/4AN
  'size of the table''s discard >= 2': ACAP/5AK/3/+ATADALAK/4/1AOAF/7AQAY/rAHAG/y/2/0AEAaABANAD/l/2/+/q
  'size of the table''s discard >= 20': Ae/7/z/Z///6/z/0/rAc/z/7/q/f/1/3/n/oAOAA/l/9/2/e/2AH/t/7/g/pADAF
  'size of the table''s discard >= 24': AV/y/y/uAA/w/zAB/hAW/xAG/a/qAF/s/4/hAKAG/M/2ACAX/3/9/s/3/d/y/3/9
  'size of the table''s discard >= 28': AJ/b/x///0/9/nAE/qAX///+/u/n/s/h/i/PAS/1/U/0AHAH/s/3/J/i/Y/y/5AW
  'size of the table''s discard >= 3': AGAL/6/v/+/8AJ/6ASAT/5/+AQAF/+AKAJ/uAFAH/8///2/1AGABAa/+/3/3AD/o
  'size of the table''s discard >= 32': AB/R/9AJ/5/1/iAG/XAH/1/z/v/v/N/Y/m/TALAF/eAA/8AV/w/5+7/h/o/xAEAT
  'size of the table''s discard >= 4': AHAM///z/z/6AFAAAPAU/7/7AR/2AKANAA/6AC/5AC/7/2/y/6//AOAD/8/+/6/w
  'size of the table''s discard >= 40': /H/o/9AKACAJ/X/z/P+p/z/1/r/v/H/2AL/XAU/8AC///zBXAQAG/s/t/l/9AO/4
  'size of the table''s discard >= 48': /8AR/1AG/1AFAa/7/g/X//AB/z/4AAAWA7AJ/h/6AE/7AMAGAbAPAEAI/6/8/9AE
  'size of the table''s discard >= 5': AM///0/t/2/0AM/5AYAQ///5AT/4AJ/+/6/0AI/+AK/4/9/kAB/7AZAK/2/2/3/v
  'size of the table''s discard >= 6': ANAA/7/0/+/5ACAJAbAQ/3//AU/v//AB/6/xAH/+ABAD/3/k/6/4AI/+/z/wAF/1
  'size of the table''s discard >= 7': AQ/8/7/3/0/2/8AEAcAWAB/8Ac/yAI/7/1/oAHAHAUAC///g/4/8AW/t/v/u/8/5
  'size of the table''s discard >= 8': AKAH/z/yAC/2AA/6ASAT/5ACAU/jAO/6/1/wAJ/4AL/1/5/j/4/0AL/0/s/q///9
  'size of the table''s discard >= 9': ARAC/zAE/6/+/2AFANAL/7/+AW/YAPAA/2ABAEAHAB/2/5/X/7/6AI/u///vAD/3
  'the table''s discard: ace-of-clubs': AK/h/1/nAHAG/4/2AGAA/w/6AC/u/0/4/3/IASAAAI/8/6/c/3/1/o/sAG/2/+AA
  'the table''s discard: ace-of-diamonds': AM/7/w/6AJAHAIAEAFAIABAKAH/WAUAMAB/6//AA/0/6AC/y/9AJ/1AD/w/y/+/1
  'the table''s discard: ace-of-hearts': AMAY//AI/z/xAJAB/pAA/z/+BJ/+AIAPAC/g/9AEAY///y/tALADAAAQAG/nAG/1
  'the table''s discard: ace-of-spades': AC/w/u/2/7/x/8AAAKAEAA/yAMAOAU/3/1/bAI/6/gAF/z/0/2/0AXAB/w/8AAAa
  'the table''s discard: eight-of-clubs': /5/h/8/7AAAE/1/3/8AK/2/6/AAd/z/R/s/1AbAH+pADABAQ/y/1Ac/L/4//AF/H
  'the table''s discard: eight-of-diamonds': /8/V/xAFAE/1/k/+/5AY/8AB/AAR/7/R/c/gAs/3+QAA/xAa/m/yAW+l/j/2/1+y
  'the table''s discard: eight-of-hearts': /y/Y/5/r/+AF/b/6/6Ao/4AD/NARAT/S/f/gAeAH+JAG/8AM/m/+Ad+R/5/2AH/B
  'the table''s discard: eight-of-spades': /w/e/1/uAE/1/jAB/zAU/1AE/M/xAG/X/0/0AYAE+g/7/4AA/nAB/8+N/4/3/+/l
  'the table''s discard: five-of-clubs': /2AH/+/+AHADAJAG/p/7/0/7AZ/1AH/4AB/9/9AGAC/6/7/6AH/8AC/8/r/8AJ/3
  'the table''s discard: five-of-diamonds': AGAMADAIAA/2/4AI/yAD/1AJAVAZAAAAAI/v//AFAX///7AEAJ////Al/1/u/7AB
  'the table''s discard: five-of-hearts': ALAI/xAO/9AFAJAJ/c/3/8AH/k/eAC/9AV/jAB/7/qAA/6/5AN/6/nAH/U/y/4AC
  'the table''s discard: five-of-spades': AC/+/7/v/7//AI///sAEAEACAd/lAZ/6AB/eAB/9/1/6/9/5/6/8/8/0/l/2/7AJ
  'the table''s discard: four-of-clubs': ANAPAD/yAF/9/+AJAAAMAD/3/+/8/k/4/1/pAD/3/dABAA/q/3AC/m/t/g/2AIAI
  'the table''s discard: four-of-diamonds': /6AD/3/3///0AHAG/h/0/vAA/4/T/2/4///1ADAJ/1/2/w/sAIAE/N/3/b/4AHAd
  'the table''s discard: four-of-hearts': AOAE/x/2/7//AM/1/x/0/8AI/n/m/XAHAZ/Y/2/9/x/3AE/qAL/+/U/3/s/l/4AW
  'the table''s discard: four-of-spades': ///0/4/5AH///4/9AJAE/2/y/v/b/i/qAF/a/9/9/e/4/xAYAI/6/0/h/v/y/3AL
  'the table''s discard: jack-of-clubs': /yAE/z/9/z/xALAD/+/6/3AF/g/j/RAFAV/sABAF/w/5/y/+ABAGAA/v/x/uADAQ
  'the table''s discard: jack-of-diamonds': AMAD/3/v/0/yAQ/1/n/z/0ACAj/r/i/7AS/N/+/3/g/+///8AC/0/5/9/7/vACAK
  'the table''s discard: jack-of-hearts': AJAE/+/8/9/5AJ/2AUAG/wAHAP/9/7AKAH/+AK/5AH///4/////8//AL/2/p/9AN
  'the table''s discard: jack-of-spades': AHAF/1AEAF/8/9AJAL/9AD/5/hAQArAHAHAIAJ/2AIAA/2AGAD/4AFANAA/5AE/t
  'the table''s discard: king-of-clubs': /4ANAB/3/7//AD/7AF/y/3/5/R/1AlAKAU/0AA/+/r/3/yAZAT/0/0/9/v/0AHAS
  'the table''s discard: king-of-diamonds': /7/5/5/p/0ADAE/1/9AA/x/0/6AN/3/zAC/pABAB/w/1/2/6AFAF/x/6/m/4AG/7
  'the table''s discard: king-of-hearts': ADAD/6/8/1/xACAH/9/5AA/0AKAL//AHAT/8AEAI/sAE/8/1ASAFAL/j/3/o/2AA
  'the table''s discard: king-of-spades': /+/9/5AX/7/6/2AGAFAB/5ACAB/kAJABAA/1AQ/8/p/5/4/6/8AA/6AV/sAEACAE
  'the table''s discard: nine-of-clubs': /1/3/wADAGADAS/4AF/yAC/5AA/z/xAPAK/kAAABAV/6/x/5ALAC/x/5/R/x//AK
  'the table''s discard: nine-of-diamonds': AEAa/7AO///9AM/5///pACAHAKANAVAMAP/cAD/3ASAI/0AX///5/0Ai/m/9/3AS
  'the table''s discard: nine-of-hearts': AHANADARABADAGAG/7/9AE/zAO/vALALAG/r//ABApAGAEAIAE/5/zAu/d/r/7Aa
  'the table''s discard: nine-of-spades': /8AL/yAA/7AFAJAD/8/8/1AB/1/oARAF/9/o/7/8AB/3/0AfAGAB/z/6/u/rAG/7
  'the table''s discard: queen-of-clubs': //AA/1AK/4/yAF/1/yAEAD/4/sAR/s/0AA/lAB/9/5AH/zAXAJ/2/7///2/lAD/z
  'the table''s discard: queen-of-diamonds': ADAF/y/7AG/9AS/8/7/8/wAFAHAH/yAXAF/Z/6/4AB/5/5/8AK/6//AL/8/8/+AM
  'the table''s discard: queen-of-hearts': /wAF/w/8AG/vAPAH/l/0/8/+/7/9/fAKAK/hAF/2ALAB/7ABAD/+Ae/7/w/rAFAE
  'the table''s discard: queen-of-spades': ARAK/xAJ/1/zAJ/3AB/+AA/6/2/u//ABAIAC/2AH/x/0/7AZAC/7/r/2/7/p/8AB
  'the table''s discard: rank >= 1': AC/7/6/1/5/2AA/7/2AD/6/6AE/m///8ACAFAH//AC/6/5/8AA/7/0/z/1/2/6AF
  'the table''s discard: rank >= 10': ACAB/3/v/7/3AF/8///6/5/6AG/6/8AJAGACAE/+AQ/7/6/9AE/6//APAD/8/8AH
  'the table''s discard: rank >= 11': AEAC/5/z/8/2AD/+AB/+/5/6AF/5ACAEAIAEAGABAN/7/6ACAC/8AFAG/+/1/5AH
  'the table''s discard: rank >= 12': AF///3/2/9/2AC//AAAB/7/6AH/3AGADAC/1AF/+AK/5/4ACAC/4AB/8/9/w/5AD
  'the table''s discard: rank >= 13': AI/9/4/p/+/4/8AAAE/5/8/4AN/2AQAEAE/uAFAA/6/6/3/xAA/9/7/7/v/rAAAL
  'the table''s discard: rank >= 14': AT/7/z/t/5/+///7ADAJ/3ABAi/1AHAB/5/RAKADAG/5/7/j/7/2/0AB/3/r/+AF
  'the table''s discard: rank >= 2': AC/6/5/3/5/3///7/3AD/4/6AE/m///8ACAFAI//AC/6/5/8AA/7/0/y/0/2/5AF
  'the table''s discard: rank >= 3': AC/7/4/7/5/3AB/8/2AD/5/6/8/tAB/8AGAIAG///9/7/5ACAB/6/5/1/3/8/7AB
  'the table''s discard: rank >= 4': AB///5/7/5/4AB/8/4AD/5/7///0/9/+AEAIAG/+/6/7/5ACAC/7/3/5/3/1/7/8
  'the table''s discard: rank >= 5': AC/9/4/9/6/4AB/7/2AC/5/5/9/5AC/9AEAKAG///5/7/5AFAA/6/+/7/7/+/6/9
  'the table''s discard: rank >= 6': AB/5/5/7/5/3AB/7/4AB/4/5/5/8AB/9ACALAI/+/x/5/4AG///7/8/5AG///7/8
  'the table''s discard: rank >= 7': ///5/5AD/7/4AA/7/6AE/4/6/2/9///8ACALAJ/+/u/6/5ALAB/7AB/zAE///7/3
  'the table''s discard: rank >= 8': /9/4/4/8/4/4/+/8/9AD/5/5/0AEAE/5ACAHAH/+/o/5/5AK/+/7AD/rAE///7/1
  'the table''s discard: rank >= 9': ADAD/3/3/7/4AF/7/+/8/6/5AG/6AEAJAJAGADAAAc/8/6AAAF/5//ASAB/7/8AI
  'the table''s discard: seven-of-clubs': AKAI//AE/2/yAT/////zABAFAVAKAaAYAG/4/7AIBCAF/xAGASAH/9BBAA/3/+AE
  'the table''s discard: seven-of-diamonds': AIAJ/z/4AGAHAEAC/wADAA/9AH/7AEAKAP/c///5AQ//ABAL/7AG/rAn///y/2/4
  'the table''s discard: seven-of-hearts': AD/1/+ACAH/9AOAH/oAA/w/0AG/Q/XAEAL/5/x/5AI/1/7/7AO/6/o/1/r/3AI/x
  'the table''s discard: seven-of-spades': /+/4/6/8AE/5/8/+/9AJAA/+/f/9/T/9AF/wAAAF/MAB/2AQ/9/8AA/+/u/sAF/z
  'the table''s discard: six-of-clubs': ADAH/x/+/+/4AIAHAV/3/9AGAY/sAXANAK/d/zAH/2/3/9AEAN/1/0/5/4/y/7AB
  'the table''s discard: six-of-diamonds': /6/+/////7AF/x/5AA/5/6AD/wAAAR/9/2/kAHAHAb/7AE/6AH/9/8///8/3/1/3
  'the table''s discard: six-of-hearts': /7AI/5/+/8//AD/8/u/z/7AHAO/1AKAbAW/r/4AAAU/7/6/8AJ/4AFAt/x/o/9AT
  'the table''s discard: six-of-spades': /9ADAD///2AG/2/9///9/5/8/9/X/9AE/7/1AA///b/6/x/uAE/5/f/n/g/rAHAi
  'the table''s discard: suit 1': AG/1/2/0/4/2AH/7AF/+/6/7/6/s/6ABAI/wABAAAC/8/4/9AF/5/0/yAE/w/5AE
  'the table''s discard: suit 2': AGAB/6/r/8/6/9/9/vAF/5/9/5/0/7/6/8/bAK/+AE/9/4AC/+/5/3AB/q/1/+AC
  'the table''s discard: suit 3': AI///6/h/8/3AF/8/t///6/7AG/c/5AFAI/xAC/9AM/4/6/tAE/6/6AG/f/b/9AL
  'the table''s discard: suit 4': AB/0/3AT/4/1/6AAABAE/4/9AC/gAJ/1/7AMALAC/d/9/7AG/7/7/x/m/q/x/8/+
  'the table''s discard: ten-of-clubs': AG/2/wABAH//AS/9AP/4/z/6Ae/z/bARAJ/pAA///ZAAAE/5ASAH/0AB/q/4/2/7
  'the table''s discard: ten-of-diamonds': /9AK/4/4/5ABADAB/w/z/+/9/9/7/yAIAL/hAH/7/r///4/6AR/0AFAR/2/5AJAR
  'the table''s discard: ten-of-hearts': AAAN///1AG/vAJAG/k/+AC/6AO/1/vAoAFAB/5AC/6AI/y/8AI/9AGAb/y/3ADAT
  'the table''s discard: ten-of-spades': AF/+ABAF/7/+/+/8/tAFAC/8AB/2/2/0AD/P/9AGAE/5/1/4/7/4/n///p/4/9/l
  'the table''s discard: three-of-clubs': AF/qAAAAAA///1AD/+AMAGADAd/cAVAFAD/kAV/3/y/3/+/4/8AD/v/Q/2/3ALAc
  'the table''s discard: three-of-diamonds': AQAAAFAC/+AE/8AA/gAA/v/7/g/N/VABAH/TAD//AV/8AC/8/+AB/x/2/b/5/+AC
  'the table''s discard: three-of-hearts': AG///6/sAI/5AJ/3/yAC/4/9AK/b/7ADAH/0/3ADAuAI/9/oASAG/vANAC/yAEAz
  'the table''s discard: three-of-spades': AH/5//AA/1/0ACAKAIAR/5/3AB/ZAH/p/y/pARAJ/0/6/x/1//AG/p/Z/f/5/6AX
  'the table''s discard: two-of-clubs': AOAK/yAA/y/zAE/0AEAJAAAGAV/NAP/7AF/s/8/5AsAKAE/eAM/z/d/e/0/sADAT
  'the table''s discard: two-of-diamonds': APABAB/+AA/7//AC/5/4AGAGAG/T/e/+/+/cAD/6AP/8/1/bAEAF/iAD/0/5/+Ag
  'the table''s discard: two-of-hearts': AVAG/4/rAC/6AC///8AK/0/1AN+q/z/6/r/PAY/7AG///3/b/0/1+y/0/m/4AAAy
  'the table''s discard: two-of-spades': ///f/8/y/6AC/0/8/qAL/4/8As/B/y/e/v/WALAA/uAH/1/m/2/4/k/a/M/uAE/v
  'the table''s drawn >= 1': AU/+AT/g/8AG/DALAlBeAO/4BP+gBB/o/FAtBDACABAL/xAV/UAIARBzBKAN/y9q
  'the table''s drawn >= 2': AiAjACAAAG//AIAGALAfANAEB2/SCNAV/6Aw/9AAAi/6/3AdANAM/xBNArAD/y/W
  'the table''s drawn >= 3': AWAN/2AP/yAHAK/2ARAg/0/zBh/3CHAM/+A1AO/9/3AG/1Ac/3AK/uAvAw/9/+/z
  'the table''s drawn >= 4': /9AK/5AL/yAO/y/6AfAMANABBiAoB8/z/7AjAJAF/x/yAJAO/5AO/5ANA7ALAKAC
  'the table''s drawn >= 5': AB/6AB/4///z/y/+AHAJ/9/1BRAPBD/y/3AiARAB/2AF//AH/1/zAH/zAj/6AL/u
  'the table''s named >= 1': /xAD/4ALAHAA/1/2//AW/+/7Aa/i/eAN/nAeAt/5Av/0AAAe/qAK/hAiAZAI/1/i
  'the table''s named >= 2': /l/5AO/+AK/6/xAJALARAJ/4Af/a/uADADARAm/4BXAGAFARAB/2/cAdAQADAE/i
  'the table''s named >= 3': /9/+AH/1//AN/5AAAFAH/z/1A5/dAKAmAEAYAQAMBY/1AFAF/z/2/WAoAmAK/8/s
  'the table''s named >= 4': APAMAJADAB/2/s/6AYAd/sABAt/SAGAVABAXAdALBY/y/4AE/rAF/cAxAaABAE/3
  'the table''s passes >= 1': AdAWAQ/5ACAEAuAL/rAO/1ABAB/0APAzAaAJ/I/7AA/1AMAAAQAK/LAC///4/7A9
  'the table''s passes >= 2': ASAJACAOAMAPAj/1/8AMAFABAC/x/2AFAK/y/sAD/0AIAJ/4ADAA/qAL/zAG/zAS
  'top of the table''s discard: ace-of-clubs': /6/6AB/8/+ACAAAGASAKACAHAAAKAYAB/x/vAT/9/uAG/2AB/3AG/5AJ/v/yAE//
  'top of the table''s discard: ace-of-diamonds': /5/0/0APAB///8ALANAL/6/5Ak/5///jAD/2AFAM/3AH/6/3/v/5AH/k/+AIAC/6
  'top of the table''s discard: ace-of-hearts': /7/1/5///yAG/1AGADAXALAMAEAGAM/4/4/9AEAO//AFAM/9/yAEAA/2AGAHADAH
  'top of the table''s discard: ace-of-spades': ASAM/3AIAFAFANAGASAPAJ///y/0/oAbAH/v/4/2AFAG/8/6ADAE/2AL/t/2AEAT
  'top of the table''s discard: eight-of-clubs': AHAA/4/6AJ/0/m/4/6AIAH/yAZ/p/pAJ/1AHAMAMAk/6/uAR/u/z/xAaAIAGANAC
  'top of the table''s discard: eight-of-diamonds': /5AB/5AIAMAF/8AA/8Ai/6/xAQ/8AVAFAEALAJAHAP///5AP/0AO/1AZAIAD/6/6
  'top of the table''s discard: eight-of-hearts': /z/8AL/+/9/8/sAC/8AH/y/9At/Z//AI/wAEAk/0AnAE/wAC/+AF/gAUAKAAAJ/2
  'top of the table''s discard: eight-of-spades': /5AQAQ/6AHAN/8/7AeADAK/6/sAO/s/8AAAJAOAH/pANACAH/0/3AO/3AH/1/yAM
  'top of the table''s discard: five-of-clubs': /5AB/wAGAGAJ/5/xAMAF/2AB/3Ac/+AFAFAPAJAJ/4AD/7ADAIAJAjASAGAM///y
  'top of the table''s discard: five-of-diamonds': AAAI/3/u/5/4AV/+AKAJAKAH/0/7/r/5AH/5/2AM/v/9ALAEAFAJAEAQAJAC/+AH
  'top of the table''s discard: five-of-hearts': AB///yAJAF/8AJ/zAJ/4/zAF/vASASAP/1/6AC/0/1/5ANADAC/0AQ/0/2/+AAAL
  'top of the table''s discard: five-of-spades': /rAPAAAKAO/3AT/2/6ABAF/1ALAcAVAPAN/2AJABAS/5AKAM/+AEAHAi/1AC/+/1
  'top of the table''s discard: four-of-clubs': //AR/8AD/0AFAQAJ/5/9AC/z/9AD/wAFAF/y/3AE/0AOADAJALAAAGAMAIAA/7/s
  'top of the table''s discard: four-of-diamonds': ACAC/1/5/xAMAHAIACAJAM/0/3AX/6AB/1/1ANAK///7/wAIAJ/w/6/r/0/s/0AL
  'top of the table''s discard: four-of-hearts': /t/9/zACAIACAA/2/9AB/zAFAFAL/+/2/5AQANAM/o/x/0AMAAAKAB/2/8/zAEAA
  'top of the table''s discard: four-of-spades': AD/7//AHAEAOAN/4ANAFAG/9Ab/7/1AT////AA/4/2AN/2/w/+/0AM//AH/9//AH
  'top of the table''s discard: jack-of-clubs': /zAMAB/9AOAJAEABAC/7AE/0AEAkAXAAABAB/9AF/wAG/8AK/5//AeAPAUAIAJAE
  'top of the table''s discard: jack-of-diamonds': /5///4AEAO//AF/5ACAA/4AAALAG/+/rAH/5ASAM/zAG/0/2ALAGAF/1AFAJAJAQ
  'top of the table''s discard: jack-of-hearts': /8/8AB/+AN/3AF/2AN//AG/6//Af/s/1/8/6AG/4/U/y/3ANAJ/9AK/6/6/x/1/2
  'top of the table''s discard: jack-of-spades': AG/2AEACACAB/3ALAHAEALAKABAAAAAB/5/7AI/6/4AOAA/1/5/+AK///8AE/zAG
  'top of the table''s discard: king-of-clubs': /7/9/y/7AAAE/3/7AB/2AL/2/9AN//AKAJ/8AFAH/xAJ/1/8/zAFAJ/1/z/3AE/7
  'top of the table''s discard: king-of-diamonds': /9/7/yAL/8/9/2/8/4/+AC/0ANACAWAE/+ANAB/1AL/1AFAC/1AHAQAC/8AN/4AD
  'top of the table''s discard: king-of-hearts': ABAG/zAF/0//AH/z/0ACAF/7/G/y/mAKAA/7/7/6/+ALAHAHAOAC/y/4/5/r/6AB
  'top of the table''s discard: king-of-spades': /7/wAJ/yAOAK/4/7APAUADAOAVAFAM/1/4ARAAANAL/7AC/8/3AA/xAKAPAB/0/7
  'top of the table''s discard: nine-of-clubs': /+ACADAG/6AE/8AEASAC///y/6/9///6AKADAA/y/9/8ANAB///6AP/a/zAO//AG
  'top of the table''s discard: nine-of-diamonds': AH/2AG/8/4//ASALACAJ/9/2/7AK/1ALAI/3AKALAGAM/4AJADAN/v/y/6/7AFAE
  'top of the table''s discard: nine-of-hearts': AC///7/+/6/zAH/zAK/3/+/vAEAAAWALAC/n/3AE/oAM/2ALABAMAQ/1/9/xAFAH
  'top of the table''s discard: nine-of-spades': /8AX/7AD/6/1AG/zAL/7/2ACAfACAgAIAGAG//AIAUAI/4AA/7ADAHAMAL/8/+/0
  'top of the table''s discard: queen-of-clubs': ANAQAGAD/6AHAFAAAA/8/yAJAF/zAAAJ/2AO/6/8/6/5AH/+/+/4AFAbAG///7AR
  'top of the table''s discard: queen-of-diamonds': /3AQ/+AC/5AGAF/1/6/7AFAE/9AGAGADATACAIAHAGAHAMAEAM/1AAAF/1/1/yAc
  'top of the table''s discard: queen-of-hearts': AL/1AEADAF/zAJ/7AP/4AI/2AA/0AFAPANANABAP/7AI/v/9AH/+AK/vAO/4AIAF
  'top of the table''s discard: queen-of-spades': AQ/zAN/8/3AHAM/1/1AC/8/3AI/9Ah////AF/7/4APAA///3AC/2/sAI/w/4AF/6
  'top of the table''s discard: rank >= 1': AIAM/8ACAC/5ALAAASAP/3//AOAT/yAIAV/jAJAA/m/4/4/+AWABAc/1/n/s/+/h
  'top of the table''s discard: rank >= 10': ACAB/y/5/6ABAO/0AEAB/8/6/zAR//AEAOAFANAB/rAG/x/5AV/2AKAR///3AAAO
  'top of the table''s discard: rank >= 11': AI/9/8AL//ABAS/7/+AL/4//AKAFAU/xAM/zAR/6/u/6AE/6ADADAKAG/8/0AE/4
  'top of the table''s discard: rank >= 12': AIAH/sACAB/9///5AHAT/3/zAK/+AP/2APAGAE///8/9/4/5AL/x/5AA/t/y/9/w
  'top of the table''s discard: rank >= 13': AHAD/6/7ADAIAC/4AEAO/8/1AQ///+/xAE/oAG/3/jAI/7/3/6AE/2/3/x/4AF/t
  'top of the table''s discard: rank >= 14': /2/6/8ADAJAAAC/+ARAYAJAEANAL/8/mAB/0AR/9/w/1/5/pAAAI/2/7/tAB/+AB
  'top of the table''s discard: rank >= 2': //AN/1AF/4/7AT/7AUAMAA/1AFAP/vAKAS/oAU/6/n/7/0ABAVABAg/8/j/1/8/i
  'top of the table''s discard: rank >= 3': /7AN/5APAAACAN/+ALAJ/3/5AFAN/5AGAY/tAQ///wAB//AJAUACAXAK/s/1/5/y
  'top of the table''s discard: rank >= 4': /wAL/0AH/4/3ARABAMAH/+AB/8AS/qAKAP/yAbAA/x/9/2ALAJ/2AQAI/6/3AG/x
  'top of the table''s discard: rank >= 5': /6AK/0AGAB/3AMAFAIAM/7/+/0AM/4ANAQ/qAO/5ADAE//AHAJ/4APAV/9AK///u
  'top of the table''s discard: rank >= 6': /xAG/1/+/0/2/+AGAFAU/8/1/8AD/6AMAL/tAg/6/4AB/8AIAFACABAMAI/7AG/9
  'top of the table''s discard: rank >= 7': /3AJ/0AH/9/1AC/9ASAQ/2AD/9AB/7ADAPACAU/8AI/5AAAGAK/8AJAHAG/7/2/5
  'top of the table''s discard: rank >= 8': /6AP/9AQ/4AC/5//AIAS//AE//AI/6AQANACAg/5ANAFAAAGABAC/4AS/8AE/7/5
  'top of the table''s discard: rank >= 9': /4AM/4AJAG/0AOAIAI/7/y//AAASANAGAR/qAKAE/1AC/x/3AP/zARAF/7/1/9AA
  'top of the table''s discard: seven-of-clubs': /9ANAB/9AKALADAO/1/0/0/1/8AGAbAR/8AQ/yAHAN/1AFADAN/1/8/7AAAAAE/8
  'top of the table''s discard: seven-of-diamonds': AMAE/2/9AMABAG/6AA/+/1AKAKAZ/mAFAJ//AEAK/zABAFAG/7/y/6/+AEAEAJ/+
  'top of the table''s discard: seven-of-hearts': AJ/7AFAC/8AJAC/7AKAMADAH//AJAZAF/7AKAMAP/f/+AO/6AH/+AK/1AG/3AEAL
  'top of the table''s discard: seven-of-spades': //ABAAAAAM/2ALAGADAD/yAMAYAMAL/8AA/sAG/0AX///+/2AB//AR/wAG/0/yAF
  'top of the table''s discard: six-of-clubs': /z/+/5///9/4/x/xAIAM/3/+/bAI/0/5/2/7ATAO/RAKAAAB/0/4AC/6//AAAI/+
  'top of the table''s discard: six-of-diamonds': ANAE/5/xAG/2AFAA/1/+ALAP//AE/r/5///oAHAI/rAH//AA/z/8AKAE/zABADAN
  'top of the table''s discard: six-of-hearts': /7AV/8AS/8AGAgAJ/7ABAL/6/5AS/+AEAa/6/yAF/yAFAEALAQADAWAM/4/9/x/+
  'top of the table''s discard: six-of-spades': /3/+/z/+ABAJ//ACATAP/zADAS/uAS/wAB/6AEAC/yAPAF/9/2AK/3AB/9/+AE/+
  'top of the table''s discard: suit 1': /4AJ/4AC/5/6AF//APAYAE/6/1AWAA/1AOAKAa/6/T/z/6ALAGABAVAOAA/0AA//
  'top of the table''s discard: suit 2': /+AL/6AK/8/6AXAG/6ATAG/+/0Aa/sAAAW/rAU/7/IAD/5AKABAEAR/v/e/6/8/6
  'top of the table''s discard: suit 3': ADAE/7AEAEACAL/1/9AC/1AI/mAS/5AJAW/oALAK+7/y/yAHAe//Ad/e/8/9AEAP
  'top of the table''s discard: suit 4': AdAN/5/8///5AOAKAhAIACACA+/tASAQAP/nAJAFBFAG/3/qAC/4/6AN/q/n/3/O
  'top of the table''s discard: ten-of-clubs': /2/8/w/1AC/8/9/0AD/2/7/3/qANAM/z/5/6AE/5/t/xAI/2AOACAK/vAB/uAPAE
  'top of the table''s discard: ten-of-diamonds': AOAL/1AJ/3AEALAB//ADAK/6/0AJ/zAHAS///8AA/u/z/5ADAJABAJAAAK//ADAZ
  'top of the table''s discard: ten-of-hearts': /1/2AB/4AG/7AA/1/qAA/6///8AN/2/+ACAKAAAL/qAI/6/3/z/3AbAA/y/z/y/7
  'top of the table''s discard: ten-of-spades': /6AB//AC/4AOAB/0AO/5/zADANACAEAHAFALAVAMAr/1//AAAF/zAI/9AMAL/0/0
  'top of the table''s discard: three-of-clubs': /vAIABADAJ/9/3AGAO/3/5ALAi/0AI/0ABAD/1AIAEAE/5AF/+APADAL/n/0/3AJ
  'top of the table''s discard: three-of-diamonds': AO/+APAP/8/0ADAO/7AY/1/6AFALAMAH/8AD/3/9/k/3/6/5AF/5AB/v/+AH/y/y
  'top of the table''s discard: three-of-hearts': AKAJ/4AF/z/4AfAIABAC/+/3/+ACAH/4AI///5AA/jAC/+/2AL/wAOAFAK/3/6AR
  'top of the table''s discard: three-of-spades': AR/9AN/7AMABAHAD/9AS/7/9Ac/8AEAIAIAE/8AJASAN/8ACAF/xAeAI/5AO/4/x
  'top of the table''s discard: two-of-clubs': /8AB/7/6//AIAR/6AM/6AG/0AK/5/0AGAB/x/+AE/kAC/7AIANAD/5/xADABAGAH
  'top of the table''s discard: two-of-diamonds': /1/3/y/6AIAJ//AOAEAJ/2AFAAAQ/w///yACAJ/4/+AE/9/3AGAPAU/yACAMAN/f
  'top of the table''s discard: two-of-hearts': /3AFACAA/8/6AIALAL/9ACALASAaAM/6AK/7/3/9/kAEADAPAI//AS/nAH/9/zAH
  'top of the table''s discard: two-of-spades': ABALAL//AK/7AI/8/5AZAI/4Ad/r/7AO/3/+AH/1///5/8/9AD/yAF/2/j/+/z/9
  'turn >= 1': AHAL/7AD/3/+AP/5ANAS/2/8AMAV/xAAAP/oAS///h/5/yAHAL/6Ad///m/3/3/f
  'turn >= 10': ASAG/zAB/7//ADAI/6/8/0AAAN/SAPAJABAEAL/5ALAF/7/kAD/9/8/2/6/s/2//
  'turn >= 11': ARAH/5AFAE/4AAAE//AEAAAEAH/PARAOAI/0AI/6AL/2/8/i/+AA/1/1/y/0/3AJ
  'turn >= 12': AP/8/6/1ADAC/+AE/1/+AA/1AD/OAK///+AFAPAAAK/0/5/Y/6AC/y/1/+/tAH/8
  'turn >= 13': AK/+/y/2AD/1/8AB/o/1/0/2/8/eAR///7/8AM/5AHAD/9/b/8/1/t/u/9/5/+/+
  'turn >= 14': AE/0/9/q/8/8/0/5//AF/xAGAH/sAE/2/1/+APAI/mAG/x/Y/r///4/l/6/nAD/2
  'turn >= 15': AN/7/2/h/6/z/0AD/6/5/4/9/z/i/+/1/t/qAR/7/e/7///W/x/z/t/s/t/w/+AD
  'turn >= 16': ASAB/9/Z/7/6/x/9AEAC/8/7/7/5AIAF/w/vADAC/v/5AB/R/1/2/h/h/0/yAGAP
  'turn >= 2': AHAF/y/t/1/8AO/8ANAPAB/3ATAP/6ALAM/wAPAF/wAB/4/3/+ABAVAC/u/6AG/s
  'turn >= 20': Ae/pAA/h/6AA/sAH/tAg/5/3/b/iAA/q/h/cAQ/6/i/6/0/a/o/9/4/i/l/qABAA
  'turn >= 24': AG/XAE/m/7/4/zAD/pAS/yAF/o/yAN/k/q/cAMAL/EABAFAd/v/6/9/q/e/lAJ/8
  'turn >= 28': /4/T/3/w/y/0/0AD/lAEABAI/w/nAC/W///fAJ/7/XAG/zAb/1/5/D/i/o/tABAP
  'turn >= 3': AKAM/0/0/8/7AS/9AMAO///5AL/9/0AHAA/xAI/7AEAE/8/pAI/8AWAM/w/wAD/u
  'turn >= 32': /1/eAF///9/x/y///U/w/7///n/n/T/s/z/WALAJ/XAKAHAf/zAJ+r/p/o/w/zAt
  'turn >= 4': ASAI/x/1/3/4AH/8AZAQ///9AV/v/+AD///6AC/7AI/7/5/hAB//AQAH/5/1AC/u
  'turn >= 40': /tAP/zAS/7/v/9///E/w/3AA/uAE+1Ab/3/T/9/4/zAIACAfAQ/1+5///t/oALBI
  'turn >= 48': ARA0/0AV/4//A6/6/L/wALANAAAH/tA8An/s+9AF/+/4ADAWAnAG/z/1/5AEANBF
  'turn >= 5': ARAK/8/9/8/4AQAJADAU/1//AN/a/xANAG/y///9AM/1/+/vAC/1AGAI/p/v/3/1
  'turn >= 56': ATATAJAL/+AFAe/3/2AHAEAM/8AE/8AcAL/3/sAH/2/2/2AKANANAFAK/v/7AEAL
  'turn >= 6': ALAP/x/7/7/5AIAFAHAT/1/6AF/e/vAL/7/j/+ADAcAE/8/j///3AHAF/h/xAFAA
  'turn >= 7': APAG/+/x/2ABALABAQAO/2/2AG/Q/3AJ/+/oAAAEAN/8///rAF/1//AG/r/w/3/9
  'turn >= 8': AKAH/xAC/7//ACADAIAH/z//AH/TAF/5/8/tAM/7/8/7/z/dAB/2AE/q/0/l/5/9
  'turn >= 9': APAI//AI///+/7/8AOAKABAAAO/OAI/9/+/yAEAAAE/4/y/l/3/3/9/o/+/1AH/u
