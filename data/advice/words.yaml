# Signs that tell a proper name from an ordinary word, where the dictionary's tags cannot.

# A name that the dictionary also has with one of these after it is a place: 顺德, 顺德区.
district_endings: [省, 市, 区]
place_endings: 湾湖岛山寺桥路街港嘴屯滩江河峡塔
surnames: 王李张刘陈杨赵吴周徐孙朱胡郭何林罗郑梁谢宋唐许邓韩冯曹彭曾肖董潘袁蔡蒋余杜程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖贾韦付邹孟熊秦邱尹薛闫段侯陶贺顾郝龚邵钱
# Ordinary words that the dictionary tags as names.
ordinary: [古镇, 雪山, 海岛, 玄关, 美术馆, 海洋馆, 城市, 大城市, 都市, 新城, 平原, 高原, 滨海, 江山, 和平, 太平, 安康, 高明, 向阳, 紫罗兰, 杜鹃花, 上半场]
# Places in the packs that it does not tag as names.
named_places: [dalian, peking university, universal studios]
