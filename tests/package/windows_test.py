"""The Windows build, under Wine. `./dev test-windows` makes what this needs.

Its pictures go to build/screenshots.
"""
import json
import os
import shutil
import struct
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from support import ROOT, build, play, run

BUILD = ROOT / "build"
SHOTS = BUILD / "screenshots"
TOOLCHAIN = ["--toolchain", ROOT / "cmake/MinGW.cmake"]
os.environ.update(WINEPREFIX=str(BUILD / "wine"), WINEDEBUG="-all",
                  WINEDLLOVERRIDES="mscoree,mshtml=",
                  LC_ALL="C.UTF-8")


def setUpModule():
    global WORK, GAMES, SDK
    WORK = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory())) / "風 のゲーム"
    GAMES, SDK = WORK / "kaze-games", WORK / "kaze-sdk"
    for name in "games", "sdk":
        with zipfile.ZipFile(BUILD / f"kaze-{name}-windows.zip") as archive:
            archive.extractall(WORK)
    SHOTS.mkdir(exist_ok=True)
    (BUILD / "wine").mkdir(exist_ok=True)
    # Wine's own processes outlive each program, and would hold its pipes open.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], **quiet)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"])
    subprocess.run(["wineboot", "--init"], check=True, **quiet)


def has_console(program):
    data = program.read_bytes()
    [header] = struct.unpack_from("<I", data, 0x3c)
    return struct.unpack_from("<H", data, header + 0x5c) == (3,)


def shot(name):
    return ["--quality", "high", "--size", "960x540", "--screenshot",
            f"Z:{SHOTS}/windows-{name}.png"]


class Windows(unittest.TestCase):
    def test_the_unit_tests_pass(self):
        print(run("ctest", "--test-dir", BUILD / "windows", "--output-on-failure", "-j",
                  os.cpu_count())[-150:])

    def test_each_autopilot_plays_to_the_end(self):
        for game in "ninja", "platformer", "strategy":
            program = GAMES / f"kaze-{game}.exe"
            self.assertFalse(has_console(program))
            report = play("wine", program, "--autoplay", "--seed", "3", *shot(game), cwd="/")
            print(game, report)
            self.assertIn(report["outcome"], ["won", "lost"] if game == "strategy" else ["won"])

    def test_a_platformer_replay_from_linux_matches(self):
        small = ["--size", "320x180", "--screenshot", "end.png"]
        linux = play(BUILD / "bin/kaze-platformer", "--autoplay", "--record", "all.replay", *small,
                     cwd=WORK)
        windows = play("wine", GAMES / "kaze-platformer.exe", "--replay", "all.replay", *small,
                       cwd=WORK)
        self.assertEqual((windows["outcome"], windows["state_hash"]), ("won", linux["state_hash"]))

    def test_a_game_in_a_window_keeps_its_files_under_appdata(self):
        [roaming] = (BUILD / "wine/drive_c/users").glob("[!P]*/AppData/Roaming")
        folder = roaming / "kaze-platformer"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / "save.json").write_text("half a save")
        run("wine", GAMES / "kaze-platformer.exe", "--ticks", "30", "--size", "320x180")
        self.assertEqual((folder / "save.json.corrupt").read_text(), "half a save")

    def test_a_window_has_every_pixel_of_a_dense_display(self):
        key = ["wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels",
               "/t", "REG_DWORD", "/d"]
        run(*key, "192")
        self.addCleanup(run, *key, "96")
        run("wine", GAMES / "kaze-platformer.exe", "--ticks", "2", "--size", "320x180",
            "--screenshot", "dense.png", cwd=WORK)
        self.assertEqual(struct.unpack_from(">II", (WORK / "dense.png").read_bytes(), 16),
                         (640, 360))

    def test_an_mmd_model_with_japanese_names_is_the_avatar(self):
        source = Path(os.environ.get("KAZE_CORPUS",
                                     ROOT / "../shared/corpus")) / "characters/mmd/gene"
        if not source.exists():
            self.skipTest("the corpus has no MMD model")
        folder = Path(shutil.copytree(source, WORK / "モデル"))
        model = (folder / "Gene_light.pmx").read_bytes()
        # Names of the same length, so that nothing else in the file moves.
        for old, new in ("light", "テクスチャ"), ("face.png", "顔の表面.png"):
            self.assertIn(old.encode("utf-16-le"), model)
            model = model.replace(old.encode("utf-16-le"), new.encode("utf-16-le"))
        (folder / "light/face.png").rename(folder / "light/顔の表面.png")
        (folder / "light").rename(folder / "テクスチャ")
        (folder / "ジェネ.pmx").write_bytes(model)
        facts = json.loads(run("wine", SDK / "bin/kaze.exe", "inspect", "モデル\\ジェネ.pmx", "--json",
                               cwd=WORK))
        self.assertEqual(facts["warnings"], [])
        play("wine", GAMES / "kaze-ninja.exe", "--avatar", "モデル\\ジェネ.pmx", "--autoplay", "--ticks",
             "200",
             *shot("mmd"), cwd=WORK)

    def test_a_new_game_builds_against_the_sdk_and_packs(self):
        run("wine", SDK / "bin/kaze.exe", "new", "新しい game", cwd=WORK)
        game = WORK / "新しい game"
        build(game, *TOOLCHAIN, f"-DKaze_DIR={SDK}/lib/cmake/Kaze", target="pack")
        for _ in range(2):
            self.assertIn("100% tests passed", run("ctest", "--test-dir", game / "build"))
        packed = (game / "build/pack/game-windows").rename(WORK / "配布")
        shutil.rmtree(game)
        self.assertIn("hero.vrm", (packed / "CREDITS.txt").read_text())
        self.assertIn("openal-soft", (packed / "NOTICES.txt").read_text())
        play("wine", packed / "game.exe", "--autoplay", "--ticks", "100", *shot("new"))

    def test_a_game_on_linux_packs_for_windows_with_its_name_and_replay(self):
        game = Path(shutil.copytree(ROOT / "examples/shooter", WORK.parent / "shooter"))
        build(game, f"-DKaze_DIR={BUILD}", f"-DKAZE_SOURCES={BUILD}/sources", target="pack-windows")
        with zipfile.ZipFile(game / "build/pack/starfall-windows.zip") as archive:
            archive.extractall(WORK)
        program = WORK / "starfall-windows/starfall.exe"
        self.assertIn("Starfall".encode("utf-16-le"), program.read_bytes())
        self.assertIn((game / "icon.png").read_bytes(), program.read_bytes())
        play("wine", program, "--replay", "tests/autopilot.replay", "--expect",
             "tests/autopilot.png", cwd=game)


if __name__ == "__main__":
    unittest.main()
