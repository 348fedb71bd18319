"""The six first maps. A new server numbers them in this order, and the links rely on that."""
from .room import BACK, FAR, FRONT, NEAR, Json, Room, does, says

HALL, SHAFT, ROOF, LIBRARY, CAVE, INN = range(1, 7)
Arts = dict[str, Json]


def hall(arts: Arts) -> Json:
    room = Room(arts, "The Great Hall", (44, 18), "hall")
    room.enclose("Mossy stone", "Back wall", 15)
    room.paint("Mossy stone", 19, 13, 6, 2)
    for step in range(2):
        room.paint("Stone slope up", 17 + step, 14 - step)
        room.paint("Stone slope down", 26 - step, 14 - step)
    room.paint("Mossy stone", 18, 14, 8)
    for x, y, width in ((28, 11, 4), (33, 8, 10), (12, 10, 4), (1, 8, 9)):
        room.paint("Planks", x, y, width)
    room.paint("Ladder", 38, 0, 1, 15)
    for x in (2, 14, 28, 40):
        room.put("Pillar", x, 15, layer=BACK, size=(2, 14))
    room.scatter("Window", 7, 7, 21, 33, layer=BACK)
    room.scatter("Banner", 10.5, 18.5, 24.5, layer=BACK)
    room.torches(12.5, 2.5, 14.5, 28.5, 40.5)
    room.scatter("Vines", 3, 4, 11, 17, 26, 35, layer=NEAR)
    room.scatter("Fern", 15, 4.2, 12.5, 30, 35.4, layer=NEAR)
    room.scatter("Barrel", 8, 2, 3.1)
    room.put("Crate", 33, 15, does("solid"))
    room.put("Chain", 10, 6, layer=FRONT, size=(1, 9))
    room.put("Sign", 9, 15, says("Welcome! Every room here was drawn by someone. Sign up, draw "
                                 "your own, and link it to any public door.",
                                 "ようこそ！ここの部屋はみんなの手作り。自分の部屋を作って、扉につなげよう。"))
    room.put("", 21, 10.5, does("label", text="The Great Hall"), size=(2, 1))
    room.put("Guard", 21.5, 13, says("The ladder leads to the roof. The door in the west is "
                                     "waiting for a room. Perhaps yours?",
                                     "はしごは屋上へ。西の扉は、だれかの部屋を待っている。", "townsperson"))
    room.door("left", 12)
    room.door("right", 12)
    room.door("top", 37)
    return room.finish(6, 15)


def shaft(arts: Arts) -> Json:
    room = Room(arts, "The Lift Shaft", (34, 26), "works")
    room.enclose("Mossy stone", "Back wall", 23)
    room.paint("Mossy stone", 1, 9, 9, 2)
    room.paint("Mossy stone", 24, 9, 9, 2)
    room.paint("Mossy stone", 27, 11, 6, 9)
    room.paint("", 19, 23, 3, 3)
    room.paint("Ladder", 20, 23, 1, 3)
    room.paint("Planks", 19, 23)
    room.paint("Planks", 21, 23)
    for x in (9, 14):
        room.paint("Post", x, 1, 1, 22, BACK)
    room.paint("Beam", 1, 4, 32, 1, BACK)
    room.put("Chain", 11.5, 23, layer=BACK, size=(1, 22))
    room.torches(20.5, 3, 16, 24)
    room.torches(7, 4, 29)
    room.scatter("Window", 16, 4, 19, layer=BACK)
    room.scatter("Vines", 13, 2, 6.5, 24.4, layer=NEAR)
    room.scatter("Barrel", 23, 23, 24.1)
    room.scatter("Fern", 9, 2, 7, 30, layer=NEAR)
    room.put("Sign", 7, 23, says("Ride up, and catch the key as it goes by.",
                                 "リフトで上へ。運ばれていく鍵をつかまえよう。"))
    room.put("Lift", 10.5, 23.25, does("lift", up=14, speed=4, rest=1.5))
    room.put("Lift", 14.5, 9.5, does("lift", right=6, up=0, speed=2, rest=1))
    room.put("Key", 15.5, 9, does("item", switch=1))
    room.put("Gate", 28, 23, does("solid"), does("switched", switch=1, effect="hide"),
             does("camera", switch=1, seconds=2.2), size=(1, 3))
    room.door("left", 20, (HALL, 2))
    room.door("right", 20)
    room.door("bottom", 19)
    room.door("right", 6)
    room.put("Lever", 30, 23, does("switch", switch=1))
    return room.finish(5, 23)


def roof(arts: Arts) -> Json:
    room = Room(arts, "Moonlit Battlements", (56, 17), "moon")
    room.map |= {"background": "#161c3c", "parallax": [.2, .55, 1, 1, 1.25]}
    room.put("Stars", -8, 14, layer=FAR, size=(72, 18))
    room.put("Cold light", 29, 8, layer=FAR)
    room.put("Moon", 31, 6, layer=FAR)
    room.put("Mountains", -8, 13, layer=FAR, size=(72, 6))
    room.put("Hills", -8, 16.5, layer=BACK, size=(72, 6))
    room.paint("Mossy stone", 0, 14, 56, 3)
    room.paint("", 26, 14, 3, 3)
    room.paint("Planks", 26, 14, 3)
    room.paint("Ladder", 27, 14, 1, 3)
    for x in range(1, 56, 3):
        room.put("Back wall", x, 14, size=(2, 1))
    for x in (8, 43):
        room.put("Back wall", x, 14, size=(6, 6))
        room.paint("Mossy stone", x - 1, 7, 8)
        room.put("Banner", x + 2.5, 11)
        room.put("Ladder", x + (7 if x < 20 else -2), 14, does("ladder"), size=(1, 7))
    for x in (22, 31):
        room.put("Back wall", x, 13, size=(2, 3))
    for at in (9, 12, 22.5, 31.5, 44, 47):
        room.put("Torch", at, 12)
        room.put("Firelight", at - 2.5, 14, layer=NEAR)
    room.put("Planks", 18, 8, does("oneway"), size=(3, 1))
    room.put("Lift", 22, 7.5, does("lift", right=13, up=0, speed=3))
    room.scatter("Fern", 14, 4, 19, 35, 51, layer=NEAR)
    room.put("Guard", 34, 14, says("A quiet night. Keys 1 to 4 greet whoever you meet.",
                                   "静かな夜だ。1〜4 のキーであいさつできるぞ。", "townsperson"))
    room.put("Sage", 10, 7, says("From here I count new rooms as others count stars.",
                                 "星を数えるように、新しい部屋を数えておる。", "townsperson"))
    room.door("bottom", 26, (HALL, 3))
    room.door("left", 11)
    room.door("right", 11)
    return room.finish(30, 14)


def library(arts: Arts) -> Json:
    room = Room(arts, "The Library of Levers", (42, 18), "books")
    room.enclose("Brick", "Warm back wall", 15)
    for x in (3, 12, 21, 33):
        room.paint("Bookshelf", x, 4, 5, 11, FAR)
        room.paint("Post", x - 1, 1, 1, 14, BACK)
        room.paint("Post", x + 5, 1, 1, 14, BACK)
    room.paint("Brick", 27, 6, 14)
    room.paint("Brick", 27, 7, 1, 5)
    room.paint("Brick", 32, 7, 1, 5)
    room.paint("", 37, 15, 3, 3)
    room.paint("Planks", 37, 15, 3)
    room.paint("Ladder", 38, 15, 1, 3)
    room.torches(12.5, 9.5, 18.5, 29.5)
    room.torches(4, 29.5, 39)
    room.put("Sign", 5, 15, says("One lever makes the runes solid. The other builds a bridge.",
                                 "ひとつのレバーでルーンが固まり、もうひとつで橋がかかる。"))
    room.put("Lever", 8, 15, does("switch", switch=1), does("label", text="1"))
    for x, ground in ((13, 13), (10, 10), (6, 7)):
        room.put("Rune block", x, ground, does("switched", switch=1, effect="solidify"),
                 size=(2, 1))
    room.paint("Planks", 1, 6, 4)
    room.put("Lever", 2, 6, does("switch", switch=2), does("label", text="2"))
    room.put("Planks", 8, 7, does("oneway"), does("switched", switch=2, effect="show"),
             does("camera", switch=2, seconds=1.5), size=(19, 1))
    room.put("One-way veil", 27, 15, does("oneway", way="right"), size=(1, 3))
    room.paint("Ladder", 40, 6, 1, 9)
    room.put("Table", 20, 15)
    room.put("Sage", 34, 6, says("You worked it out! The green veil lets you through one way only.",
                                 "よく来たの。緑のとばりは一方通行じゃ。", "townsperson"))
    room.door("left", 12, (SHAFT, 2))
    room.door("bottom", 37)
    room.door("right", 3)
    return room.finish(4, 15)


def cave(arts: Arts) -> Json:
    room = Room(arts, "The Weightless Grotto", (50, 22), "grotto")
    room.map |= {"background": "#0f1024", "parallax": [.5, 1, 1, 1, 1.25]}
    room.enclose("Cave rock", "", 19)
    room.put("Far cavern", -6, 19.5, layer=FAR, size=(72, 6))
    room.put("Far cavern", -9, 8, layer=FAR, size=(72, 6), flipY=True)
    for x, y, width, height in ((1, 15, 12, 4), (19, 15, 5, 4), (30, 7, 7, 2), (42, 9, 7, 10),
                                (13, 1, 9, 2), (15, 3, 4, 1), (1, 1, 3, 4)):
        room.paint("Cave rock", x, y, width, height)
    for step in range(4):
        room.paint("Cave slope down", 24 + step, 15 + step)
        room.paint("Cave rock", 24, 16 + step, step + 1, 1)
    room.paint("Water", 13, 17, 6, 2, NEAR)
    room.paint("Ladder", 13, 16, 1, 3)
    room.paint("Ladder", 7, 0, 1, 15)
    room.put("Rope bridge", 13, 16.75)
    room.map["shapes"].append({"kind": "floor", "points": [
        [208 + x, round(240 + 20 * (1 - (x / 48 - 1) ** 2))] for x in range(0, 97, 12)]})
    room.put("Updraught", 39, 19, does("gravity", strength=-.5), size=(3, 11))
    room.put("Cold light", 28, 19, does("gravity", strength=.25), layer=NEAR)
    for x, ground in ((2, 15), (20, 15), (32, 7), (35, 19), (45, 9)):
        room.put("Crystals", x, ground, layer=BACK)
        room.put("Cold light", x - 2, ground + 2, layer=NEAR)
    room.scatter("Mushrooms", 15, 5, 11.5, 23)
    room.scatter("Mushrooms", 19, 29, 33)
    room.put("Sign", 9.5, 15, says("Jump in the pale light, and you will hardly come down.",
                                   "青白い光の中で跳ぶと、体がふわりと軽くなる。"))
    room.door("top", 6, (SHAFT, 3))
    room.door("right", 6)
    room.door("left", 12)
    return room.finish(10.5, 15)


def inn(arts: Arts) -> Json:
    room = Room(arts, "The Candle and Key", (36, 16), "inn")
    room.enclose("Brick", "Warm back wall", 13)
    for x in range(3, 36, 7):
        room.paint("Post", x, 1, 1, 12, BACK)
    room.paint("Beam", 1, 2, 34, 1, BACK)
    room.paint("Planks", 11, 7, 24)
    room.paint("Ladder", 28, 0, 1, 13)
    room.torches(11, 3, 10, 17, 24, 31)
    room.torches(5.5, 17, 24)
    room.scatter("Window", 8, 5.5, layer=BACK)
    room.scatter("Banner", 5.5, 13.5, 20.5, layer=BACK)
    room.scatter("Table", 13, 6, 12.5, 19.5)
    room.scatter("Table", 7, 19)
    room.scatter("Barrel", 13, 25, 26.1)
    room.scatter("Barrel", 12, 25.5)
    room.put("Crate", 32, 7, does("solid"), size=(2, 1))
    room.put("", 13, 9.5, does("label", text="The Candle and Key"), size=(2, 1))
    room.put("Innkeeper", 10, 13, says("Sit down, love. Everyone passes through here in the end.",
                                       "まあお座りよ。みんな最後はここに寄るのさ。", "townsperson"))
    room.put("Guard", 22, 13, says("Off duty. You can draw your own avatar, did you know?",
                                   "非番でね。自分の姿も描けるって知ってたかい？", "townsperson"))
    room.put("Sage", 15, 7, says("The ladder comes out in the library.",
                                 "はしごの先は図書室じゃ。", "townsperson"))
    room.door("left", 10, (CAVE, 2))
    room.door("top", 27, (LIBRARY, 2))
    room.door("right", 10)
    room.door("right", 4)
    return room.finish(8, 13)


MAPS = (hall, shaft, roof, library, cave, inn)
