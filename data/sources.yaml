# Every download, pinned by the SHA-256 of its plain bytes.
# A file is at base_url + name, or is archive_folder + name inside the zip at archive_url.
# `megabytes` is the size of its plain files, where that is over 1.
format: 1
sources:
  sts2012-train:
    about: Training sets of SemEval-2012 task 6, by Agirre, Cer, Diab and Gonzalez-Agirre
    terms: Microsoft Research's licence covers MSRpar and MSRvid; 00-readme.txt has the rest.
    base_url: https://raw.githubusercontent.com/alvations/stasis/1fc82d8a9bc988b7d2ddedc8fc61b71ec2e69c4d/STS-data/STS2012-train/
    files:
      00-readme.txt: bc0641542694710006cb02f7e5975ada74cfeb83ff9f0f72cb5b1a6aa35fdca6
      STS.gs.MSRpar.txt: 8c21613b5416fb45f19434028eb35015165357d0d0d8518c755e44af206f6892
      STS.gs.MSRvid.txt: 00d4118c99db24ec70d84c61aefdd0b7c91a7961ddab0cecdbde3d48d6a750a6
      STS.gs.SMTeuroparl.txt: b679e8b839a7d7e13ac36d66b06debd6a3abdc4fb4261db7b0958b758db935e8
      STS.input.MSRpar.txt: 53b13f0ff68162a4f49051835b4e6ef91111f8dd3e8ffcae5eafd8db70384f90
      STS.input.MSRvid.txt: 06e8689cf0eba38a45475021bd50be3d06c543304533eeac526f9b58ce91fc29
      STS.input.SMTeuroparl.txt: d4751dc01a1e2f3f2044bc3e84a5f669cf0665411c5966e65f9d8bbd499ad41b
  sts2012-test:
    about: Test sets of SemEval-2012 task 6, by the same organisers
    terms: Microsoft Research's licence covers MSRpar and MSRvid; 00-readme.txt has the rest.
    base_url: https://raw.githubusercontent.com/alvations/stasis/1fc82d8a9bc988b7d2ddedc8fc61b71ec2e69c4d/STS-data/STS2012-gold/
    files:
      00-readme.txt: d47be1641ac98ac312de6f0746b65683df392f70d843eaac9fb10ebd4cb4cb63
      STS.gs.MSRpar.txt: 5526be59228bc34ccb3cb6f1f56c0d7278d3419b8886713ae016fd92b151f19c
      STS.gs.MSRvid.txt: 9c6096c6bcfb0144c8bbddb00900ca9198c88498630cd0c8f08d18365f1d7150
      STS.gs.SMTeuroparl.txt: 708530c4d006d06881f3289fce35d624d7efe562dcf0fe5f8aa0eec3a135f6d4
      STS.gs.surprise.OnWN.txt: 088d8ca22c0aa406e4a5d2e6e308a4f38b482b8e736c2445a38ffb6e4c4fb4fd
      STS.gs.surprise.SMTnews.txt: aa6dfc868db333c43dc59be14d46fa6587c7ebddc0d497e717f647bf35121cf1
      STS.input.MSRpar.txt: 76bf7089f9e7c05732163a227b3ce679512554513eb783f2548b07d659bd733d
      STS.input.MSRvid.txt: 476d14034a241f71b832e4ae557dd6cdbe265b57c915570a2583f93b4456948d
      STS.input.SMTeuroparl.txt: dd31dbb6e7eef8a0d00347fe012f7cf372943167e30f60f6fb3b10219a41941f
      STS.input.surprise.OnWN.txt: 07ec7b91348aece0873b41f7fc4e76e9fddf05bdb82c048c98d92f5db0bec07d
      STS.input.surprise.SMTnews.txt: 2788a98ef33c3b7b704ef4891fe863cfcf061338e8aa41cb737d0f137f3ba03c
  sts2013:
    about: Core test sets of *SEM 2013, by Agirre, Cer, Diab, Gonzalez-Agirre and Guo
    terms: In 00-readme.txt. The LDC licenses the SMT texts, so only their gold scores are fetched.
    base_url: https://raw.githubusercontent.com/alvations/stasis/1fc82d8a9bc988b7d2ddedc8fc61b71ec2e69c4d/STS-data/STS2013-gold/
    files:
      00-readme.txt: 531ee28a3787b11dd14dda8d809e724479d87f9705120494aad584c9cb14a6ce
      STS.gs.FNWN.txt: 8ca95b7228119578e2007839cf7969f22c4f1fd41fd610c4b7f9683072d98066
      STS.gs.OnWN.txt: 0cd497aaddb00a2fb6db25f77bccfc09e8aa012e11549b81b434bab1a27ad954
      STS.gs.SMT.txt: a09775ba2fafc9cbe0a7d0a08f0c729789b0d6c99dc4867a86b45b71a73f004e
      STS.gs.headlines.txt: f49f64089011436dd296ef384c07160219406feef7dc4b9fa2af52a519f32bc6
      STS.input.FNWN.txt: b48fc64cd85703ac6431f8ea6722f325fe9620fd4f33b3d5c24dd89c553e74bc
      STS.input.OnWN.txt: 127c66889627f26dc11864dc9be4ba1e4895ed60125985c755429ad588e4b9c8
      STS.input.headlines.txt: 885e6149fff28a79591ba464c13626d03593b822c88c7c04b6564354d31c7561
  sts2014:
    about: English test sets of SemEval-2014 task 10, by Agirre et al.
    terms: In 00-readme.txt.
    base_url: https://raw.githubusercontent.com/alvations/stasis/1fc82d8a9bc988b7d2ddedc8fc61b71ec2e69c4d/STS-data/STS2014-gold/
    files:
      00-readme.txt: 9fe9d64362ac42ed24010d5b00f227235a660dc2466fba743f31051fd121ef73
      STS.gs.OnWN.txt: 1c80147df270ea4cfce14a47ed29f8a2f10d5dc016d02836077fd786ff7f535b
      STS.gs.deft-forum.txt: ba6dc76696b5c93985590a325b4d142449932cdf0d715b2bab1b1743fe3c488c
      STS.gs.deft-news.txt: 105c5b333abd50c274efb4dae9e3e0dab36ed63eee780cfb49955b1586bd62f2
      STS.gs.headlines.txt: f243c34647255cd0b994565ed4f58dd31506e7d9c9d6250d1a6dd14095625832
      STS.gs.images.txt: fc994ebacc7074c332626fa9e29542d7340a48a3cdb999b47cdb59c378523a62
      STS.gs.tweet-news.txt: 0098c644bfeaa2d511a8297b1940771865900c372c9dd49a62726dc5ec02c9a3
      STS.input.OnWN.txt: a227d5fe1c1f729a52a0b39b5b36d3225e1bca3c278e7ed392cac2ecd3990f1c
      STS.input.deft-forum.txt: 8b48aa15bb850e2827446f6e98cc3c5123ff283924b4571a409aa2fab73e35c6
      STS.input.deft-news.txt: 92df5b8c48873cbfba36b73a77955fb965c9244776df9e9c2c4d2f6155bdeefe
      STS.input.headlines.txt: a19f84294325c62a2a403b59957196fd7737f86654ded0e04e0b54bc4a8bcf9e
      STS.input.images.txt: cec1b3c08b0e4c88aeaf8dca047f5b28f4a8588eeef58475e0f16491d2bb7193
      STS.input.tweet-news.txt: 250d29ec9394e35443b2a73016ccc55e11b20939a3b8ee3bea9a858ba2f9adc0
  stsb:
    about: The STS Benchmark of Cer et al. (2017), with Philip May's machine translations
    terms: CC BY-SA 4.0 for the scores. Each sentence is under the terms of where it came from.
    base_url: https://raw.githubusercontent.com/PhilipMay/stsb-multi-mt/30de0dec4ee199b7f42351d3f1a0b19592955385/data/
    megabytes: 14
    files:
      stsb-de-dev.csv: 40ddf84ce3d2dfb957e11687edea30e5567c542219998f906ee552cfd3ef6769
      stsb-de-test.csv: a92ce1015b201a342784ab7e34e024ceb0a0eeb479231fbadd05f756afb817fd
      stsb-de-train.csv: 7a393283b1ec86d9919452bd793db2938831169b29f1584660c3d20e2ee2a53e
      stsb-en-dev.csv: d29586e96558c4eb52cf5ea5d14e9c24d3bf0e44f111b017caba43a5adc33226
      stsb-en-test.csv: 11523b625219e94e9ca05d2816b5f02cac1614c5894fe657376fa0806378d053
      stsb-en-train.csv: e1e84fec60bbb598735552f54a35f4949904a484750fd2cb11e2720e49f63da6
      stsb-es-dev.csv: 7afece0711add2fb35bc65874bdf0fbbacbd5c784ebb3b926f4099f3989317d4
      stsb-es-test.csv: 2b6f60e63f19806436cdfd8fe314f91144f97e403d1d50f20ff9ffcb323d5b2f
      stsb-es-train.csv: c0b1e809c1d5e51f95e90753656a371a5c92fff9f459ba01be20ce23f3ecc8b4
      stsb-fr-dev.csv: d9f0ed00811dc0d91663f195790bccc4627e0da3575e79e4e06ac777ec38039f
      stsb-fr-test.csv: f7da31a1d88557344afcb26430dc1c6cb85e76b564333de1a29f8008205b39b2
      stsb-fr-train.csv: 29cece1d7e713cbc5c6940d4a0bbba7764da093e6d0b9da8fee26662b8af1d0a
      stsb-it-dev.csv: ee64355376825a84ee6cc82b36d9f22b7f03a77d73ea97756cb7aaf85079552b
      stsb-it-test.csv: e6f0be0552dd3c9e49ac794505086056b07f9cf2be68615e961107841a540248
      stsb-it-train.csv: 2e6563f62debb6c9a1233dc411424083b8694c8fe0a6d85723c8ce1ec8cfd894
      stsb-ja-dev.csv: ae4a1da6a8df882ad1bf7a822456730188327c21e4ed0a3aec428e05cbaeb2f2
      stsb-ja-test.csv: 5ab39526aa6fb3c275f46310d807956dd5c0721fcd0a2687545287bba739b589
      stsb-ja-train.csv: 5c25383359fcc2482414fd665f642aa4eaedc27ea1ab0a7e6c4075de8f61346f
      stsb-nl-dev.csv: d2b2a895824d6bd60a28dbf9c22248df6e65603a389c08943255b7c2c694f8f2
      stsb-nl-test.csv: a0ee96b6ee9ed0181664e687f6b42f6273a87c885f34833a1e5a06368759cb35
      stsb-nl-train.csv: 4d60f75ec8e7a51c79f2fd7207747cf567bb16812f12f798031b119a14018f7c
      stsb-pl-dev.csv: 0caa1ef060e886a41f6ae05bdead735089ed14e9715e63a47583ba2f13b4a17b
      stsb-pl-test.csv: abea78b1b3c4a39017da96d5074f4d61c1b825590bfb65e50d64216a7c68de59
      stsb-pl-train.csv: 87a9c4443badde50c56e5fe4e198ee6bfd35c01cc82c487a9a97921c2a2e8415
      stsb-pt-dev.csv: 8f063a119e9e4cd8eaa6de42ff125984867c54bfbacef14fce493783bbe6b113
      stsb-pt-test.csv: 9ba9018a1919efd24d243112ecbb3c448e2d361eebaa1c9aadf8988e3767e9be
      stsb-pt-train.csv: 8d769a45cf9435b840b3567dc8e327bee437a6a496eec0a1840d97262e032f60
      stsb-ru-dev.csv: 8e4de0dcb2d87c1a2adc7bfdbe8ce4a7e0a1e10e3deba947e26069490ab66abd
      stsb-ru-test.csv: 87a92ee27b26e724c4e4923d744d8198f9eef49698be7b514734118a755c4fce
      stsb-ru-train.csv: 9b2fa623b9a0fa827151a47f4713c5ebc56313c069ff47855e393d505951aa30
      stsb-zh-dev.csv: f24a3580938f840d82ee3d520de3af2be355b389850f21d0cc5c228ba3f6cdc9
      stsb-zh-test.csv: a583195cb30b9d99ae5fe1d03cd3e544c4c2a1c48d27713fb0686c7bae9fbb19
      stsb-zh-train.csv: 6d44b5faa6c88e76f0c5f39fcd5963622c121b1d106f139a33b5b1df24c20ce2
  sts2015:
    about: English test sets of SemEval-2015 task 2, by Agirre et al.
    terms: In 00-readme.txt. CC BY-SA 3.0 covers answers-forums.
    base_url: https://raw.githubusercontent.com/alvations/stasis/1fc82d8a9bc988b7d2ddedc8fc61b71ec2e69c4d/STS-data/STS2015-gold/
    files:
      00-readme.txt: 38fe35ef21a0f224b6cc51e00d138810063521cd90458a7d77e4e0aa3a79542d
      STS.gs.answers-forums.txt: 1644301a7540e5484da285002e9269062852efb2272be614cad99c9530f6a102
      STS.gs.answers-students.txt: 028db213140f8c7aef7497c4ae38b6380938f20359852231669c83dce11c3701
      STS.gs.belief.txt: 5736192faaccbdbecd0ef6b73ec04b24115cd2e48d55dc3b1b170da3d2a81c75
      STS.gs.headlines.txt: e8e432f769c8a94ddb62ae3343890ac24a9dd78a116d56c707313bc59413dd56
      STS.gs.images.txt: ed8878209098c77ca7f02ac413d3fd698f92ad3425999555e50fda89fc46012a
      STS.input.answers-forums.LICENSE: 65718ec23624d97933308adc08cb270db798cdd5593d35501be9bfda5ba1a28a
      STS.input.answers-forums.txt: fe8e460a74e8e38704ac4e6ddcedec89fd6e51cd0467d6f4301b444b259688e1
      STS.input.answers-students.txt: 16eedf46fb3b29822b275a0ddcff8e873a6eb4bafba244a17c4049ffc318d62a
      STS.input.belief.txt: 6e924a19fb1abbce01a8666f07766250b46a96c89272de8e5b01d0905bc61b79
      STS.input.headlines.txt: 779c195c54b72282bd3c8ca1dbb09a4155a39b2acd13d5cf819d8555d717cf6a
      STS.input.images.txt: 6f332542a75bcd18ea1442fc129306f746cd7ade7010ea274e763bfca576cc47
  sts2016:
    about: English test sets of SemEval-2016 task 1, by Agirre et al.
    terms: In LICENSE.txt. The plagiarism subset is for non-commercial use only.
    base_url: https://raw.githubusercontent.com/amao0o0/SynWMD/59042a92e862db58bd01e47914345d2f52d2a4a3/data/downstream/STS/STS16-en-test/sts2016-english-with-gs-v1.0/
    megabytes: 4
    files:
      LICENSE.txt: 94b7380d16f832ae97bcb48536f22fe9a22e8e20f8cf88a9298f65c556e3a6f2
      README.txt: 1b74b4c84a59f139153f0348e212bfdb33dffd3b008dfb2c4f7728c4fa27141f
      STS2016.gs.answer-answer.txt: 332efd741b0cb247d20dd2a6cec854360c921c7e6b395f328f562d8d26057214
      STS2016.gs.headlines.txt: 01e33a95996201a6e81e3cce9eda0f15048b77613ea64dce2929bb35479f7d85
      STS2016.gs.plagiarism.txt: 29984944a91aaff484f2b2e5d4d434fc8a6f5ef6f578a880cccd2786f5142fdc
      STS2016.gs.postediting.txt: 81947ed9dbe7f85b7bd249df68ed5c7b2f16f06390ad568eb5554b1e26bc5577
      STS2016.gs.question-question.txt: cf9ebf9d140191f73620cda0560947ad9283c910735d0d541b8a401a5e64afb0
      STS2016.input.answer-answer.txt: 7daf2cd87751a0f8b754fe705bdb280c31591d9febf5b6fce9dcb10d3b8a72a7
      STS2016.input.headlines.txt: ec8ee1124e71f4cc18c861f542fa8f32c86fef0703de31b0f7a02e22e935d992
      STS2016.input.plagiarism.txt: 6760cb210f4423262fd8962674e6668409690ce888bb1617659c6886cf004019
      STS2016.input.postediting.txt: a8a66185877785307803c99a0899d65aefb062c4bf7689560b95d37bb0c05474
      STS2016.input.question-question.txt: b7f95dead3d8c59fbaacbb135643c6ebd322682db6502fdb24d4ce83c9bf016d
  sts2017-input:
    about: The pairs of SemEval-2017 task 1, by Cer et al.
    terms: CC BY-SA 4.0.
    archive_url: https://raw.githubusercontent.com/eduardofv/sts_eval/b4cd273eb2c6cc0de34ebeffebd12ebf155ecff6/data/sources/Sts2017.eval.v1.1.zip
    archive_folder: STS2017.eval.v1.1/
    files:
      LICENSE.txt: cc776de72fe658fed3e9c07afbdc04f4c8a25c63f17800e5ea46765990d32f58
      README.txt: 5c3aa707d942277d8b3de7c394312e10e6ca971233ff02e6cdc67ca60069c59e
      STS.input.track1.ar-ar.txt: a4f24daa03def87b52769b3a5ea9fe5f8b66d2f06db2a6565395cb1575443e3e
      STS.input.track2.ar-en.txt: e70c9546323388411dc57468eae360341746a7fe5501d0e87b28cc386c45f308
      STS.input.track3.es-es.txt: 9daa6bf43dcd0bb733773b6fc15bd66be799b94e8b56b3ab07f29cefdc39c5d9
      STS.input.track4a.es-en.txt: 312de93aa424c5862dbb0f8d4d83b6389cd08428278961ab2c6c53655428c812
      STS.input.track4b.es-en.txt: caadaa457aa5548379d83d36fba9c05a4e0424fabb1ba22bf938a0c66c47eee9
      STS.input.track5.en-en.txt: 8d493844c1010eb6b5d373e289b8d6ddc003e626bf8495976cc40c0a5f47414c
      STS.input.track6.tr-en.txt: 3054157d3d25b0a15d49b474fd21138efe3e04a70c169e21e3045553d798069f
  sts2017-gold:
    about: The ratings of SemEval-2017 task 1, by Cer et al.
    terms: CC BY-SA 4.0.
    archive_url: https://raw.githubusercontent.com/eduardofv/sts_eval/b4cd273eb2c6cc0de34ebeffebd12ebf155ecff6/data/sources/Sts2017.gs.zip
    archive_folder: STS2017.gs/
    files:
      STS.gs.track1.ar-ar.txt: 4a7ad1eb5219605ab09cd743727c4059acdf55df9ae7351b5df079cc47ae983e
      STS.gs.track2.ar-en.txt: e37e117a16236be51a0b1fcd71344efb413964acefbc849603e16ec841072e41
      STS.gs.track3.es-es.txt: 96f9d7914e31510774b4b696024b4da8f66ac1ed681d2e9895cc622185a5e637
      STS.gs.track4a.es-en.txt: 043319c5223da878f0300b7674adbae656014d5f55f0f6cab5fcb83b9f2921e6
      STS.gs.track4b.es-en.txt: 67e226bbd2b0d42b8b4f0e0b677df1740e992aa10dfed56411eb62e1071df95e
      STS.gs.track5.en-en.txt: a767d322cc3e78ff43f3c541a4fc0b9e0e5681f27c20de7eb9095fbb9072cf04
      STS.gs.track6.tr-en.txt: f0aceb6d73370462cfe4025778d7a879917b950141b333fc59e5e40c30cb1f4e
  sts2017-uk:
    about: panalexeu's machine translation (GPT-4o) of STS 2017's English pairs into Ukrainian
    terms: MIT for the translation's repository, and CC BY-SA 4.0 for STS 2017.
    base_url: https://raw.githubusercontent.com/panalexeu/xlm-roberta-ua-distilled/334690d2810791b6036fe3ed708ddce5fd618e11/datasets/
    files:
      sts17-ua-ua-gpt-4o.csv: 93201f57b1054d2a6be3592ca4bd66ed8712b219bfb81dfe28bccc0afefdc591
      sts17-en-ua-gpt-4o.csv: 224594ee56e7f65ff52e28ceeba3e775f3173c14320ce6179365d3e9f6f9a74e
  sick:
    about: SICK, by Marelli et al. (2014)
    terms: CC BY-NC-SA 3.0, so not for commercial use.
    base_url: https://raw.githubusercontent.com/alvations/stasis/1fc82d8a9bc988b7d2ddedc8fc61b71ec2e69c4d/SICK-data/
    files:
      SICK_test_annotated.txt: 2b8aa806658d6fc23c6824c83776c2d4fee7556000817b5ec0f982861413b7d0
      SICK_train.txt: 266cf8047149bd1d68138dd30439f3122bff30069740ac6705bb6197d9f1b48e
      SICK_trial.txt: 5a88cfb62f8c6bd2a3cce0f2421ba2cb8c2be5ab4a800f6f01e2c64aafb7db56
      readme.txt: ba8ce41d6de1a7c694dedb6e536d7a05212f104372687fbe7d8d448f8c308232
  paws-wiki:
    about: The labelled part of PAWS-Wiki, by Zhang, Baldridge and He (2019)
    terms: Google LLC allows any use, and asks to be credited.
    base_url: https://raw.githubusercontent.com/mizt07/paraphrase-generation/cafd8a31128a70bfcafff4cec6135ab5d4517c30/data/paws/
    megabytes: 4
    files:
      dev.tsv: ea2ac6cfbd1eec4788504576a710856d713e9fa244f108f49755453a40acebdb
      test.tsv: da26f2c41c2bca65438360c4f4ad4b752bdf298faee41d746df6ed5a277f5eb8
  paws-x:
    about: PAWS-X, the translations of PAWS by Yang, Zhang, Tar and Baldridge (2019)
    terms: Google LLC allows any use, and asks to be credited.
    base_url: https://raw.githubusercontent.com/GautamGupta17/MESH/68f82e29e71a4e425069ff398a61387c24c0f30d/data/pawsx/
    megabytes: 4
    files:
      dev-de.tsv: 553382ce0c7f53e15913c19decf822488482f1ecbb54959e73d6e58f52722849
      dev-es.tsv: 0a264a28dc1716be5b125d116e3e8d5d803e7ae0e7abf3a489e79ecb6fd0785d
      dev-fr.tsv: ec2736adc90efbcc235747d873b32408cd11e9bfd6ee5bcf46f5c08337dd9ad7
      dev-ja.tsv: 99f610e6d02ab2a63b9edaeb39f74dbe6a883caf4e4010a9d0b2c6be5c261d4c
      dev-zh.tsv: d4a897e6a9f141a6908a57f528c24ac2d861113166bc465ac5a9050ff4eb93a7
      tsv_files/test-de.tsv: 37c01c0deae792d12388ae39416688880e00d328e418320dba67aca320e5369d
      tsv_files/test-00000-of-00001.tsv: 1cd90b6ce8d20fbdeee14e0c8de573019d0fb11ff1cf5f693e308c9d2ed78cd7
  cannot-wmt:
    about: CANNOT, by Anschütz, Miguel Lozano and Groh (2023)
    terms: CC BY-SA 4.0 for the rows that are used. The files' other rows state no terms.
    base_url: https://raw.githubusercontent.com/MiriUll/negation_aware_evaluation/bc3d328e04796d745b732df0876d27f6680680ce/cannot_wmt_data/
    megabytes: 3
    files:
      cannot_wmt_eval.csv: f664237682fa7332477d044a4c5028c42835602a92e3e767c90b4f64c3190f0e
      cannot_wmt_test.csv: ef503af1126cf91c81373b119e79689c3043aebb05c35379960bcde7e90fd29a
      README.md: 71ce44ea90c291fc4cfc61a52973417d02dfac1d9333221e3417bcbb2148f46a
  wikipedia:
    about: English Wikipedia's 14,281 lowest page ids, as WikiExtractor output from 2015
    terms: CC BY-SA 3.0, written by Wikipedia's contributors.
    base_url: https://raw.githubusercontent.com/jason-feng/wikiVisual/1c0fac92f29f17c1603bfffbe864e0dfdff66897/text/
    megabytes: 226
    files:
      AA/wiki_00: 5a4fff08b6dd4322bcc7482c291d7fae87b74d2977f1fd334ab134ff2a343357
      AA/wiki_01: 1585b00a7ac8876c0af234398362c28bab79c9eaf87de400acee213c64e3f497
      AA/wiki_02: f6d7e9abeef6ac13b43546eb754adce2f1bdad17435bbd81db7baf2cb9069de6
      AA/wiki_03: c13ed75ec1d1261db990834692270d0133e4509bee98925eeb84984a5f9ca7b1
      AA/wiki_04: da1a71464870b1fd1e7890fa6f221e337fb3ba0906c4b3d6da61c27dfecd920c
      AA/wiki_05: 2f39ddbfc2444de86671d9734774e4cc6e028b66a9e74e41ef7e2f6ded982549
      AA/wiki_06: 98743138f8ff1f971e893e1dcb73507e8594fa14c4061794c37c0a9ffffe4823
      AA/wiki_07: 53f629c7be35c607f7083bbee3635b405b45169c830594289e64a77c77931f4d
      AA/wiki_08: 9e76fc566878894983241d75d45035e60ebd1cf1c408ca7986bca3333d4d2e04
      AA/wiki_09: bb51cf1195384039c5be870a0a5002eea2045b307a7a5d18493b13de9961dc1a
      AA/wiki_10: 39ae8adf5066e00a4d9014326da36f5e738a9abc0fbe9f963f829ec617e25b4f
      AA/wiki_11: cb53e9c5443bd345dd6094c4e09ebae2bd022c9db507baaaa2dd24849cb2449b
      AA/wiki_12: ec0bd4d212e590c958fe14d4292dcb2b555b42c90fcdfe824ce7a146f739de03
      AA/wiki_13: c88e7fccf0503f4f99d8df1bb34563cc37fd052e1939e2ffcb937838241e3fc7
      AA/wiki_14: 0874d17a9991681ec05cfe484a0500210bd764c36b41ca672f1ea964c2a21ff1
      AA/wiki_15: e0fabdca5445c3bf562f431fc5743aeca6f9296e987006784e8f114e09ebe14c
      AA/wiki_16: 86482abda53e9284a6dd73885bd4b8c9d122866ade9bd2d6797db566e0ac353d
      AA/wiki_17: 7c625aa6d09c524434628b48949298beede2fdcf0d9d569cae0d0ba12259e5e0
      AA/wiki_18: 124f43076e9aafabaa4d257f4eb412a83159b4c59f24fc6ad96e53d2493f356b
      AA/wiki_19: d660346b5ed1c1cabb74bb7792529ed71c23659f4e0edb4c6e474de5c6e63f50
      AA/wiki_20: 5cc2b5af167f5af050b2e1e3530064f8253caf6a3a4760940def703083c638bb
      AA/wiki_21: 4e9cd6baa7ecfcfbb5346cc0df721589a64097d8ca670b25ad0679762b07edd5
      AA/wiki_22: 6ec3461899532e113b891567039d234cdbff790e9c9238007cee93248bf54171
      AA/wiki_23: dd3e617cec8e2f893dfb1e14c272f3c4f033c1758f434f59964ce2c0bc4c08f8
      AA/wiki_24: a4c449a101047b2cfcdc2917a76595697c9e2ea7308f0f9551c461707caaf6e1
      AA/wiki_25: 8e65a9f16fd89316998084c17591a17e0fe4ef50254fa78d4bb219f34ec60d26
      AA/wiki_26: 70cb12dc4f0af4afbeab5964ba105365945bbdff097f983447617bbd35b432a5
      AA/wiki_27: 86f8c8112e10ee6b4215648ff99863062efef401b1606ab7bae2b2cc710af4de
      AA/wiki_28: 43a0b6a33b37bebce2595a894d37d15b6a62cf5c089c32cfc9cd06b8e3023632
      AA/wiki_29: 466af26ae8a957957d0b6c9fa47d0901a75e6a107a8d224e77714aa98bf69328
      AA/wiki_30: 85d84720ffb3fc800f7aa7523e5e3cf737fc10ba3fe552c80d10148da6fd4ce2
      AA/wiki_31: d52a23cafd9f6cbb4a50def6557389f5fc796e0814172b51561c54fda1745d92
      AA/wiki_32: 9a90582ab18d48e5a3893c08ac6211551a937a7be9b6ad7a3517a07f78a8de9f
      AA/wiki_33: 1b1ac4e0203a1996354d094f7d34ff5a60bbfd3a007d1b602158a70f85ab5c8d
      AA/wiki_34: 1e0e791cf5e5bb72f3f01bddb28b6d9162ebb8f61e266c07a5dd6111c01fd08d
      AA/wiki_35: 486dc1253bb6830f94a810637c840e6ba5557062c614f07ddb930a67c71e2b18
      AA/wiki_36: b25bc8c1b59a8a9941fe4272f3605c3cf3519999345faf3421ffad67509eeba8
      AA/wiki_37: f1ee7e32e5b2a51f4e56d023d050b28fc52e3de8dd5f5f3f1d1c3a60c71765e3
      AA/wiki_38: 2d6b08eec13a1c35d2c9d6c0c56b806919fda68748412e1b6b8a8db96987e84e
      AA/wiki_39: b29edfa5a948d1043078530cee3b2291466a903482050e5cbb2e0328ff691c92
      AA/wiki_40: 17224ea6122f0fdcf4e209c84a8f5c5704e2b40974035e9913f335e5ae7d15ff
      AA/wiki_41: 3e47f3b37b73519012d6ad1aa67894d9d35aa94089b64432e256f92425cc115c
      AA/wiki_42: 7082a118bd9a168b141982b025ef45d1fe3095386f2c3dc01f2c5f4a4829bf23
      AA/wiki_43: c802aba048b8f08dc51ad3e1247edbd596cca4ae9892d080bff24b296ae365bb
      AA/wiki_44: fa66f9e63ebd68ca91bf68bdcf77fa5939d930fb21e0559ca542515f86d10357
      AA/wiki_45: 76cd8ea9485a421683cbb47fd5af2e8b8a7968ae0796a00ccb703621b722b526
      AA/wiki_46: dafa71a43b5fe138b769251c87528ce0fc05db852f77bf2605e6525a948da124
      AA/wiki_47: 5bdf29e23613fc1c79b040ebcefaac877e559ea4281c4ac11937f2d833c26206
      AA/wiki_48: 08212c560e9ddfcce24c4ecbb066474ea3821c0da8dd31abbfeff496762c9207
      AA/wiki_49: 7105a2e7793cffcfc6bfc2a0b851a9c6e2fa4876b5edac4dd4840355530f276e
      AA/wiki_50: 80b3334f63c96f8a8ad656c2826ea2717991687aaa0564163e61603c7f4abadb
      AA/wiki_51: 829f97cc74f6ed4c00ad5f488025347e591aa8d4930d0c3e76bc6cfd9978e973
      AA/wiki_52: d4cf355f49d170aec334f7688f8cd29f147b90cb817b3803cb2a6183ee814e0e
      AA/wiki_53: 7ed2c689e297e3507a0a03bb3590d24a6c4011ea08677420c95f5ef2d2b96c14
      AA/wiki_54: 433f2eafe2342e0c6ceda5421d26d0eb3ad866b580729c83ceb8700096f179a4
      AA/wiki_55: b948fff27dbdea14ea1a107a15151a1f053fcba8e2730f676c8a9249add8e6f0
      AA/wiki_56: 0d3210cce4354cb019f716fc942b4bd26437d53b22a00c3708a2f8d6ecbe4eed
      AA/wiki_57: 3f0810f3e56f55e69b28d4ca5161746105d8dededcbdbad2e607ef8f2d762452
      AA/wiki_58: e3635d158ff0adb9b7338c3bcd8aef296fdf20a1c903506dac8757a28e1c28d1
      AA/wiki_59: d2742424a4a561ffb278cf6557c5b6e51af83c2e794e8ca4f9f3b2c6bc7d6cf4
      AA/wiki_60: cdfb24f69d1a669bbdaeb6f10513462293c109c012ce9d8b7327189d92d0a13a
      AA/wiki_61: 0ebd2bf9bd100817845eba56e6a3191b4ef9a5798e9d047200870ff3b6e16edb
      AA/wiki_62: 092e52d288e4807f22fe47a1e6c0f83e4b39d0326163b02b5351b55e56533b36
      AA/wiki_63: e328bc57a0698f3f7cb926a050c5b6c20e865914b6ad13f31e1250c45e5016bb
      AA/wiki_64: d3e91b25b7935e0b5714849ca137cd9625e9b4e0f698d93d16b64f9b02793af1
      AA/wiki_65: d9058037f0900d5834862df2f05d16b7ec96cd28d03c915dd6e45c9f0d023900
      AA/wiki_66: 527366d7bb1bb7561ed67a3c752766009d70e008085b76e479f84780b4b69e3b
      AA/wiki_67: a0883e9c9a9f95f63d4881c83401d76c5b918e1477448f7ab66abc26f7a2b7d3
      AA/wiki_68: 977c6a1e2ab6acd20ba4e24c10e23e7af069f8e3f468ccf907ab664c99b0e4c9
      AA/wiki_69: 0571c915ae1c2de3d408d73c50b97713f19d5522b50cfb42cab3ae4a5b6b2721
      AA/wiki_70: 4e9f2d3cae2262197cc2814b185c526be7281cccb54dd7cbb6e76202850c21d0
      AA/wiki_71: c373a0d597d67dd6020ac022d1a520bd786881a48e15f43a87223c3a013c78d6
      AA/wiki_72: db0462e9398605d08ac7bec242947783961f40c2e91f6edd6310c31b60b15b65
      AA/wiki_73: 2203ab91e68ea7ca0a85a1bdd1990c158aafa7cd5477a8f56633c287361f08db
      AA/wiki_74: 7a9928eba06931b44132a0f68c1c31e5ccbd9c1eadce0a703dc4e8002eca12a7
      AA/wiki_75: 6256461a588a9c0d62654de835104a43e76a00e4d8e95d2587bc14e3a833ec96
      AA/wiki_76: fc891018cb4904bf313a8867fb843eb0e155a56b77f5cb6e191508479e4102f2
      AA/wiki_77: eea7e677b37218ddde7beb91e8c4f7cddc58d5490fa00e808e1136fb80962dd8
      AA/wiki_78: cb370e05936cab986d5e32668e43d1e8291daa6d508a5ed0ee362a20d7a47834
      AA/wiki_79: 9db6cdd302bbf619d93c60c651aab3e8e53d5767f9b63bf6cfc1aa165ea5d485
      AA/wiki_80: e3a81d5ac924c69817994446582ebe3f8a7891ca3f179636ab3c8a1dae7064da
      AA/wiki_81: e9ed61c863e571a6d9764402dabb12cea315782300d1bbbd1d113ef00e9ad0d8
      AA/wiki_82: b99f8262822fb7c4c5d7d80164837ccd5b5acb5426221ecc3185932046479c62
      AA/wiki_83: 0c0d7aba6789d117edfdfa74bd29d4fa8847fd3d76d039a4332594862a0c9f43
      AA/wiki_84: b677815d3b14d401d6f86343f6b3c7597fbba5c21171c73aae0ebcdab6f6eedc
      AA/wiki_85: 25eaee60459ab06b32eda9c9bbf60e7e964b77849963273854f64f2d610ce9eb
      AA/wiki_86: 0eb9d087ea887036f28eb3eea1607af711aa9ba9806edef47237fcd39a08c8dd
      AA/wiki_87: d13b6f915373286e815c3b3cd807414582fc1af3c9821b849b51beec72641648
      AA/wiki_88: 840ae2446732c44b33a4d19e39a3886d5bd3a0c490797f455bbf827ff842386f
      AA/wiki_89: b976d20a8d410478f5df2717b3dcf69787cae54aede925dd1931155d1a3556a4
      AA/wiki_90: ef07bcaba09bcede0d8ab43acd0bc70a6c7af9391dc8fc398cbbacd4e94c457e
      AA/wiki_91: fa23537c827cfe7a533a5fd05fbfa3b31270d6da9290aab33ed785955e1c5d40
      AA/wiki_92: 8d01b7499c436935be392fe5be6081e7b99593b6fb51dd196111efa5616e2777
      AA/wiki_93: 72606e7653b85d31cdf9cae6554c2df065c6318734266ffe20f77df509a0c239
      AA/wiki_94: 6f58858cea4857cf6d9fff380dd4a1c7153334fb476622ddfa4105abbac1b6ee
      AA/wiki_95: 722c51fd8b5edadecef3f7bcd6f69518b6926e033ad29a28333333a13c67c827
      AA/wiki_96: 420289fc9c53518753679c9d87d05c835e77686b953de9e0c6545a77ecba56f9
      AA/wiki_97: 1d1ee67c67e0ecc4f01d2ddb60549bb8621446de0438693d51ad3b123276cd50
      AA/wiki_98: 37587095673c998d44bdf7135f4cdfb5847e0e98d1736836b293833030a893c5
      AA/wiki_99: 48434bd25d38a526ceb206c1c305ef3b54b7ea826b9677e8b6e35b3439f7cbf0
      AB/wiki_00: 2bdf3433a915ee8f197bc7801a3a36809714963720394a2c974c281e513f2115
      AB/wiki_01: 75822e834e90644912ff398665392f537b02ae410b7813fb85da4f55523369e2
      AB/wiki_02: 5357de68d2f632ce53579539d971c98493f946c4b0980441acba0f23d91e9514
      AB/wiki_03: e67a2a3c23dbcbfd2e864d55447ccbfac28ba82f10445359d93240385cb82e62
      AB/wiki_04: 10b921463640d1ab3ee7f9cbd001bb9602224a5af49e5e832e672aacc5ef0053
      AB/wiki_05: 7c2fc4c8cb576911cf27525c2360a764fba64dbcb96679b7690e8ba74ef02065
      AB/wiki_06: 93842ec2023f4b2bfe743a4875e1d6531215ec3ef8f4182dd8736ff36968b3d8
      AB/wiki_07: e46ca7d9e8386e149af6201ac4a7293b91c66730480c337ecd900517758c7ff4
      AB/wiki_08: 8e18f8971ba1a3f8f2bfba94d000c3c5590bc3d3940c0836e00db06329cf4ffd
      AB/wiki_09: 1a1093622eeaeb54aa8a316b832a04c9edb0544b325788bfe98fec3b108e818d
      AB/wiki_10: 1b52c7d8871fcc587e06f21fdf639d8b11a385b60fbefcf031067153ef53b07e
      AB/wiki_11: 32b1b5c7fc58dae3e2a8045011d065960cf4c9619540cb17ee393d7c4b639c6f
      AB/wiki_12: 538115f4f8c0181929335d944914d706e322c1d1eb3b5b4271f68cdc7fa1c355
      AB/wiki_13: 6ded9095c8d08185fdcdf22cbecda729f2f33f9255eb0fee58201e2a05466242
      AB/wiki_14: 83428372dfb1d46ec4aebde4d011566ebd7f579925f42f44e18bfdec9fd6c5fd
      AB/wiki_15: 0376e0ccc76bf54dcfeb3927577c714204f109552ab096fb5739b3a43b6f1554
      AB/wiki_16: 54e1bff40c26c1d0a8885437930dfe168876a428f220a268662347a3fdb37ccf
      AB/wiki_17: 81b44fb135515b4b62085bf7c22b26307fcd5a38ff43ea4708e05cfcf521e7e7
      AB/wiki_18: 218b5a0195a6542bd2a7775203742ab7828e65591782679cb8ab5c0c94566921
      AB/wiki_19: c56cc347f5b038dbd220b343b18dbfad35ed315fd63fddf5f7d730bc3ea5692c
      AB/wiki_20: cbdfad3efb12e235ad7ec87473ce294bcd61d72c1b51ad0bbca7d4c85123a9ac
      AB/wiki_21: 04eac6ad6409a4c9e833434deceeb96be71a771422be78f3f57354ea92f8766b
      AB/wiki_22: a673856cbd2356f5cd553657d48df63da4cea2e650fb3520f513284177c4cf77
      AB/wiki_23: 8287dbffcf6bc433010a8fefa76bfe4396b5f6e409104f67ecfa03da7b8042ee
      AB/wiki_24: c3e5a05994d9d8a1fd7db6f0151b3f66b15524aa693cf66a72c1e3383e277e70
      AB/wiki_25: b90ca49a9aa52d90721963975fab5c39d2197e59c542575dbde5f4c27d8bf95b
      AB/wiki_26: c580730c99f5740023cff6ea072f26687304ebba1d2d14ffb0daed3eed2b1a85
      AB/wiki_27: 3429a6ad727b903dde6b9c8921d426676c86b00532ef15d492493662f076c302
      AB/wiki_28: 93bc6e96b614708ed76fd86c6d75b1a4c9c158bd24ba62995a5fb0f3c1e96a31
      AB/wiki_29: f080118de77d7acf10f5dca78987f7cafaa1158dfe9620eb7d39cad22caa380a
      AB/wiki_30: 8ffd8bce7d7089ce4d8e0cba2adbf30eaf72793898b8947d2bb54b5a3143516e
      AB/wiki_31: 2056e4232f3331ef0adfda35254a027543bc8f34608653da8b84a753ec50e691
      AB/wiki_32: b42c8f4a4f52485c807238e4af715cc24788b047b0879da409809a6a999ab3f4
      AB/wiki_33: 152dd3d601cbbdda2cd558d2bbf37291b105e7bb93d7448e384ff62fdf11d909
      AB/wiki_34: 1632fb4f07678815df3064955a1f2f93116d1a3da8c4420177cf63489f79caec
      AB/wiki_35: c6eccd2b11374a0814c2b129e0cdceb42bb7d9a26bf325c71ecf7f279589cb34
      AB/wiki_36: 41b7f037f5ae90d44cdf07e2780eb7c68d036d9d9e49b299cef50934d116b2b5
      AB/wiki_37: 3486a5d8750d033f8f9e11b3a98b766db84a0832603277d15725874337ddd4c1
      AB/wiki_38: ef91f37640313d712efdd08c199e7c41ca454e349a25cae1e1368e45c9e14467
      AB/wiki_39: c081001d60acc4fd5b337c8f2fe4f2633510c6cf880c96300570b1bb4b82ad30
      AB/wiki_40: d84c70ae8565a9ad6d1b9bc6e6ae6c6730ebad1dffcf949d8e000499f6fe6667
      AB/wiki_41: 6c33165246a303e5df444ed031418d9967c9ca304877a5af74b7479abeeaa808
      AB/wiki_42: 548381b7f00e201db956443ed99ebdfb9413f1e5c35925f9aa843143b6df9de1
      AB/wiki_43: c4efce7d8623e099f6864959302909d75b857af9944f6083b45b0d287b1134c8
      AB/wiki_44: 8ed682c520162fdbf52ecd6ff8f504b3523d54966836c6e5a918a0e44e141f8a
      AB/wiki_45: fbfeca73232f1717d5500aba7d23a98ca929b359aa5d8d9445dda76d5d52ef23
      AB/wiki_46: fff542371c36c54e81abd8f03eca9000322a4046b220565c673351fa1ea4e0cb
      AB/wiki_47: 0e3e02bed2ebaa0e4dea9d66b58de506e435d208d7346e8a9a79dcfddeb8a0fa
      AB/wiki_48: 9af82f32ae64c7b9d6df0ea4873b3d8c19b8437e320764478d4e56cbb7e0b76b
      AB/wiki_49: d584533194a4b8592b7ea257585651ce9ae877c5a27b023e553880cfeb21ea15
      AB/wiki_50: f1a102bf8a6d5a58668db38cdcb436ee7484aebf8bba0d0c13a9e0e99f06c0c1
      AB/wiki_51: 603a85eb76eeb37f451da89ed5de0394bd68fe4e3aab3d7a05d26f4a39e997eb
      AB/wiki_52: 144913c468039f01dbbd813d57cb39c6605a80a613dcc1d5c9e873fdc8941c70
      AB/wiki_53: 60d9bb9fffe26e7a03a926c66e7a2960dd628aa9e542acf3bc31ad81b90cc529
      AB/wiki_54: 38fd38479f858f0bd2c0758cf9fa102c8597bfc898ed11809d2bb84d445f595c
      AB/wiki_55: 6335d80f06090ff95707dbb73ede247c84e05322a08b34f1543440d9c1145686
      AB/wiki_56: eab8997fdee9e90c883eb7f09c411a09ca22b2f47b0d2312084b9720b411a851
      AB/wiki_57: db8738fc08b7c33d7480cf52330722b4b252c7a714f3a78fc3a0b12b38de942b
      AB/wiki_58: 9b1d9da2d5016adae33c9cc4107e0a15d31859f90fc7402f0b918f4ccd3cf225
      AB/wiki_59: 51d01799d092c289e7220c9a8411f23fa0702a8e66cf3adc1b12560d8794eeac
      AB/wiki_60: 0a2bd3910ea63cd159ffa56308b1babd7443d4bb5ae91f8862c6ec4bf1594984
      AB/wiki_61: 0d0232644c11afa3f0f45dddaa4101382c9accc0ba3e5f3a0e639f336028fefe
      AB/wiki_62: 0f3af1c8d71670a5c2c6a8bd53dbbebdf29e36eb7621bd26c486ebe7f4e44b27
      AB/wiki_63: d4ebddb6a9d6751e66065f9395a6f0309367a43d41e8344070fa33cf63564665
      AB/wiki_64: 78525521b3abf10b6dba91c19f2930a67572973b4faa81e19f1c31d0275c59a6
      AB/wiki_65: 04b230bf5235a9e4b3b0102d93b743593ca78a134554b38ad74b8b9e77c77996
      AB/wiki_66: 204578358a00d8346a6d5c209b15dced95a2b90d70fc6c2dc4623cf6e0b07634
      AB/wiki_67: 8e2b6250e31bae66eda7632c3f4344936ebdf48851fd65e59acf2c452ad02264
      AB/wiki_68: 314e59e714a01a2bec3821d765cc80ba645f0ca9df33958973d04a8d8564e00c
      AB/wiki_69: 34c5aae08b7d6263dd76c63d621d8111a89860bc5fb43047cbdf5422e1f195b9
      AB/wiki_70: e5f7a67d7fc6a7e6455b5e8d0f7f73987bad29da4b55e0671fec6e858c766ceb
      AB/wiki_71: afa4d8177fa0fb3b6ee06882713d3e4076f4b6337934840316126a8c251ba680
      AB/wiki_72: 9ea477a1af09c4a3ace88c9fb8110ea7441ad10002dab0a02ee4287888e6b3a8
      AB/wiki_73: 857601368bcaed148d664f0b0bc42a6db9424f43efe1e4062ddf29708f15098f
      AB/wiki_74: e506e0e2aa94c8d1af2a9db27a2a0a744d21a335c0c69cf4bf7b1a3e76dbef3a
      AB/wiki_75: 76f17b2e8c7327fea477b51d33e5cb34e5394eee779523354e369387f680724f
      AB/wiki_76: 43ef9ddec43f715f84d226be1adb7f27c8883e514bbd0a72347e3ed20b1ab7d6
      AB/wiki_77: 28cb7300a851d5ddc244c92be444e7b040afb1ccdafc96d6c5b4bdb705a9fd03
      AB/wiki_78: ba81eb6ada493e8c68307d89a753b20d9dda19772821549d4fba701f02a617cd
      AB/wiki_79: e44f8cbe5c7f2c3186cf504610c510803363da14ac4749498502f6a266e36c06
      AB/wiki_80: f79dcc87bddbc91449debbe1a0a94b807e82643d9508787a36cb14019e099485
      AB/wiki_81: 384e21e42e581b0c9d089e8005b7699693c490bd6c6875c6ee653d1d5cc23474
      AB/wiki_82: 5c8038c2ac39c60a9787d17e75fc4cfe12d806fb1eaf2b06781dc451b1fcfb17
      AB/wiki_83: 4c5e1775daa091b45b413c86d02aecde3a49ff4ec49907df67a8aa68b3efd8a4
      AB/wiki_84: e35323bc9f237eb61b2ec68b95ef710277e122292d496c617c31b54537a7b473
      AB/wiki_85: e7ce206435e1eb5424e35bcdd7817d052bf2d414c3e23fb80666c88d3131d309
      AB/wiki_86: 13d9e527528a006b52f006baec72e06a8195bb06ddc031f5919b622acb252880
      AB/wiki_87: a0ce57da35d073d742edef9d081c2f76c052f2f2a556ec6607081bd211ea7e48
      AB/wiki_88: 1b5ff584abf499f99640771576527909e7beee204fa70bba94e3935ccea13b1d
      AB/wiki_89: 821801ac602c42a09f52b8b749ec51f978d32e521754a597caa1a095119d4613
      AB/wiki_90: 69e3ff0e344b3f5fcd47c93defce248fbb4acd7f50d668daf0b38d3abd070f1c
      AB/wiki_91: 0d56e4b34732744f77abf5ab75467b5e998e4c87d41674847e9d2f9c4a58720d
      AB/wiki_92: c32d0d147305f33af79051189decb0d62703260075c0819a19a1dbdfda0ca7d9
      AB/wiki_93: 8cb594690381875d783abc64b5f39e60742607a14b7610cb6a316adfaf8b0717
      AB/wiki_94: a555c91922e92f6689b9dd6b6f0f19b681f4bb9a7b7e21e46dfb1e8843c291da
      AB/wiki_95: 5f9f6e7221d3342988366dee1ae0063cdb071b66d30a2a43817019b6bc071e93
      AB/wiki_96: b126b5fd720ce34929cd2f4c600c4a7ebc6d7d6de2593aab9adac9cd308a036c
      AB/wiki_97: 4a5f219d70afc6eab5f21b2ce9c6f4046e70a739cabc697e39b05a19a6e7caca
      AB/wiki_98: 4574e674d4d737c1a9342eee37009f165039b815cd1b910b0e5703bb5930e853
      AB/wiki_99: 7c8d35c3540f58bb5c64bc4f0663348ed454804ff46bad1bb967bbe88b1c6154
      AC/wiki_00: 87cd25171b4fc601e3b86b27e2c4549753d485ab9bb543183c236bb9886d1e8a
      AC/wiki_01: 1caa50b55e0ffc9dd1bac3ad3d3bcda63bc9849dd214388a784e5f1d3968ca4e
      AC/wiki_02: 6238f6f400050eedd9641da12bcea71f551a56ca4ed5baa37472ab91738b2706
      AC/wiki_03: 63927d92bd054db2635dd12f3f95b4e6d3cd5841386c79854577d6e719137e54
      AC/wiki_04: 634ab197d1101d4471511ef5c0ad566c860a42f3c1f53a355cc86f1a2b7f45a5
      AC/wiki_05: c351c40b83bb358c729a6521767c673a48511cc5792fd31f899ddd357ae9613f
      AC/wiki_06: 3186f98500075e8bbfe9a199c2919058727cae81df45fa56de9367222870da63
      AC/wiki_07: 16a4ca952c659fc54a5575d5e4cc60418af5dd77af8452e5ccc23a486c52a48c
      AC/wiki_08: 00c2fd0fd2559f177520189253ed093d8aee568718bd3f04fc2468a5e1fb5464
      AC/wiki_09: 28ea96adadad291e9b1401664b0f23c2ccb1821c3c83849b5c7afb51a593fade
      AC/wiki_10: f5b4b4c3d9ab7363a38f7b969ae7c89367013d09b559c060311eec2e00770141
      AC/wiki_11: 901b55032a56485f26e5c93687c38a6db67e1345afcbb94413ecfeedb0dea539
      AC/wiki_12: 9477f58b03ffb24debda52f8f2c1ed7e6689c3080591ba1e8adb6733f400a98e
      AC/wiki_13: 3db23a893b43456e12b82e3c5058573104ae33043f0232d5e66576899bb6f90e
      AC/wiki_14: b6eedc95ab511baf005a6bdf525011f8d92746a9378cea200a24723db94c5ce8
      AC/wiki_15: 99d69eb38271d4d04ffe3f06a7e64ab8ded7fe401c2ca8ea44f9e0182244ac6c
      AC/wiki_16: e42a46e917f57ce96c5164adb4192b01f09721ee679d20c1aa5bef7dc78ac16d
      AC/wiki_17: cf2716c9945024d6bfbb9864789fab7258b88ec2337721f76ac718259b0fc25b
      AC/wiki_18: a889db5d88f16d1851ab94ea21dc95c6e24231894deba9925d858173e811c481
      AC/wiki_19: e296700e382c7964972ebe0d4a80d8263de3be6ecf47338da976aca9e6cfa9e1
  banking77:
    about: BANKING77, by Casanueva and others of PolyAI (2020)
    terms: CC BY 4.0.
    base_url: https://raw.githubusercontent.com/PolyAI-LDN/task-specific-datasets/57ec275d8078af65b7731c2a98be812d844a6d6b/banking_data/
    files:
      train.csv: b06e26ac675513959a63135f11b94ea7786ed02da65db93a5650d8838cbc664b
      test.csv: d12d6e3bc4c3103966ae786dc435913c0c563dfa328f5a3646d0e62cfeeb474d
  amazon-google:
    about: Amazon and Google products with their true matches, by Köpcke, Thor and Rahm (2010)
    terms: Said to be CC BY 4.0, though this copy names no licence.
    base_url: https://raw.githubusercontent.com/dice-group/LIMES/2fd41eaba3d3dadbef27b2198bc6a4e4f93d384d/limes-core/src/main/resources/datasets/Amazon-GoogleProducts/
    megabytes: 3
    files:
      Amazon.csv: 67b673e41a7f4c333e97ffc4e7293e2838cfc92acc3abe0e166e3f3265a2e5c0
      GoogleProducts.csv: 6e3ff16282c65cd80f7338f905d9666fee793d9d13ee8abd019b8286bf5d06de
      Amzon_GoogleProducts_perfectMapping.csv: 00c1fb2d195dcfde9205b2d2adccacfeb0825c587b233d653c2cdef50a8ab044
  dblp-acm:
    about: DBLP and ACM records with their true matches, by Köpcke, Thor and Rahm (2010)
    terms: Said to be CC BY 4.0, though this copy names no licence.
    base_url: https://raw.githubusercontent.com/dice-group/LIMES/2fd41eaba3d3dadbef27b2198bc6a4e4f93d384d/limes-core/src/main/resources/datasets/DBLP-ACM/
    files:
      DBLP2.csv: 1bf539e8bbee5208320fd7d57b889ea5520d1d4bfc999a84539b294697e1baef
      ACM.csv: 513069280bbd9c433d0a4e2a552557c916f4220a16107faa3672d6dcf23c1b09
      DBLP-ACM_perfectMapping.csv: f03c3610f3e32440fc9e4c936d14fedb9efb51195a3d536d30c97486a3f29001
  wordnet:
    about: WordNet 3.0 of Princeton University, from NLTK's data package
    terms: The WordNet 3.0 licence, in LICENSE.
    archive_url: https://raw.githubusercontent.com/nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28/packages/corpora/wordnet.zip
    archive_folder: wordnet/
    megabytes: 36
    files:
      LICENSE: 7731175a77952e259390b496fab905e57118b8d19ad3a8383c67eee724ff443f
      README: adad8d28ddea1db05b67ba1ac23506b025d29e0bcbf23bb35dde346089d8808d
      adj.exc: 8824cc24bbedd797b9702316b27f07cd4c2b76b629539f0a1276f03926758016
      adv.exc: e7291461b629abfe63301bbe1998cee09fd575ed7107abd7ea9763adb05bf0a8
      citation.bib: cd931cfe73536463c1decce60005a55d6b0c605fc7c5f89aaff7a38b5aedfa79
      cntlist.rev: a198580b8f705fa02797bba8b13e5cbe4a9f9f40cb1697e774c7fc6a5865b035
      data.adj: f24b635368be441501c9b8001e9271fd3b30b203f00d91e332979e6f8fe35646
      data.adv: e66dbbda0e0359e41b7f225bff71dd0c263dc7c66c1b61abc9ba334973d92979
      data.noun: 489f145e0f68877c0be5bd0eb4117adaaac52f38f6204eb8d85dbe2158b614cc
      data.verb: 29cc96ed80c9f47d94fe75e332a9df80f4b1c737205f92d2f433d63c6da2ab51
      index.adj: 42f58dda2c7cff66eb8fa55ba62e0a873a9b3f43c878e8201108f5dab6dcff28
      index.adv: 6f5465ed5758fe9c8a2f7ec17b1300f3aa875756c70ff7cba162f7e71bcf88ea
      index.noun: a490d99d93d017bf4822fe2f0ffa51fd73911ce271dc7535fade21f8814b5a04
      index.sense: 68b3a468cddfd8e92134b9b0624339a02a1b837159243c297c5f138a3d618392
      index.verb: c7c79b558d787f1e31c6f8b3eeadb8fcbb26a64545ecc1241e21d9b61f95ee8e
      lexnames: 4767e2a1c6e68c1a93aa6b7c4ef7ebe9a815b50d7d5aac2788696f2cf3633bf1
      noun.exc: 2b5d675c380b39ecf595af9fa9d4e7feb1d58c643b0bff08c40ed5bfe41fab7a
      verb.exc: dbbcf9a601b2d77e934e413b91d90e88ec7f933a8b77cfc00602a923b891b42c
