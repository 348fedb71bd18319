"""Kaze as a stranger gets it: installed, as a .deb, and by git. Both are of the working tree."""
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from support import ROOT, build, code_blocks, play, run

HERO = ROOT / "games/ninja/assets/hero.vrm"
SHORT_RUN = ["--autoplay", "--ticks", "120", "--size", "160x90", "--screenshot", "last.png"]


def setUpModule():
    global WORK, SOURCE, PREFIX
    WORK = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(prefix="kaze-package-")))
    SOURCE, PREFIX = WORK / "source", WORK / "a prefix"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard",
                    cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, SOURCE / name)
    for words in ["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy"]:
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *words, cwd=SOURCE)

    # It is moved, and its build removed, so that nothing can lean on either.
    run("cmake", "-S", SOURCE, "-B", WORK / "build", "-DCMAKE_BUILD_TYPE=None",
        "-DKAZE_EXAMPLES=OFF")
    run("cmake", "--build", WORK / "build")
    run("cmake", "--install", WORK / "build", "--prefix", WORK / "first")
    run("cpack", "-B", WORK / "deb", "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=zstd", cwd=WORK / "build")
    (WORK / "first").rename(PREFIX)
    shutil.rmtree(WORK / "build")


def new_game(name, *flags):
    run(PREFIX / "bin/kaze", "new", name, *flags, cwd=WORK)
    return WORK / name


def check_tests(game):
    """The first run may record, so the second is the check. Returns what the first said."""
    first, second = (run("ctest", "--test-dir", game / "build", "--output-on-failure")
                     for _ in range(2))
    assert "100% tests passed" in second and "Skipped" not in second
    return first


class Installed(unittest.TestCase):
    def test_the_games_find_their_assets(self):
        for game in "ninja", "platformer", "strategy":
            self.assertEqual(play(PREFIX / f"bin/kaze-{game}", *SHORT_RUN, cwd=WORK)["ticks"], 120)

    def test_the_library_exports_the_record_alone(self):
        recorded = re.findall(r" function (\w+):", (ROOT / "include/api.txt").read_text())
        symbols = run("nm", "--dynamic", "--defined-only", "--format=just-symbols",
                      PREFIX / "lib/libkaze.so")
        self.assertEqual(set(symbols.split()), set(recorded))
        self.assertNotRegex(run("ldd", PREFIX / "lib/libkaze-base.so"), "SDL|openal|libGL")

    def test_each_template_builds_and_passes_its_test(self):
        pip = ROOT / "games/platformer/assets/pip.vrm"
        for template, *flags in ["3d", "--avatar", pip], ["2.5d"], ["2d"], ["empty"]:
            game = new_game(f"game {template}", "--template", template, "--name", "own", *flags)
            self.assertNotIn(str(PREFIX), (game / "CMakeLists.txt").read_text())
            self.assertIn("local.cmake", (game / ".gitignore").read_text())
            main = game / "main.c"
            main.write_text(main.read_text().replace("(void)app;", ""))
            build(game, "-DCMAKE_C_FLAGS=-Wall -Wextra -Wno-missing-braces -Werror")
            self.assertRegex(check_tests(game), "own-autopilot.*Skipped")

    def test_the_golf_game_plays_its_round(self):
        game = Path(shutil.copytree(PREFIX / "share/doc/kaze/examples/golf", WORK / "golf"))
        build(game, f"-DCMAKE_PREFIX_PATH={PREFIX}")
        self.assertNotIn("Skipped", check_tests(game))
        report = play(game / "build/putt", "--autoplay", "--ticks", "6000", *SHORT_RUN[3:],
                      cwd=game)
        self.assertLess(report["strokes"], 13)
        self.assertEqual(report["holes"], 4)

    def test_a_replay_test_notices_a_change(self):
        game = new_game("changed", "--template", "2d")
        build(game)
        check_tests(game)
        rules = game / "game.c"
        rules.write_text(rules.read_text().replace("KZ_TICK)", "KZ_TICK * 1.1f)"))
        build(game)
        with self.assertRaisesRegex(AssertionError, "tick"):
            check_tests(game)

    def test_the_shooter_packs_into_a_folder_that_needs_no_kaze(self):
        game = Path(shutil.copytree(PREFIX / "share/doc/kaze/examples/shooter", WORK / "shooter"))
        build(game, f"-DCMAKE_PREFIX_PATH={PREFIX}", target="pack")
        check_tests(game)
        packed = (game / "build/pack/starfall-linux").rename(WORK / "given away")
        shutil.rmtree(game)
        libraries = run("ldd", packed / "starfall")
        for name in "libkaze", "libSDL2", "libopenal", "libBulletDynamics":
            self.assertRegex(libraries, f"{name}.* => {packed}/lib/")
        self.assertNotRegex(libraries, f"lib(pulse|dbus|systemd).* => {packed}/lib/")
        self.assertIn("Sam Lantinga", (packed / "NOTICES.txt").read_text())
        play(packed / "starfall", *SHORT_RUN, cwd=WORK)

    def test_pkg_config_and_the_static_library_build_the_first_program(self):
        game = WORK / "first program"
        game.mkdir()
        (game / "main.c").write_text(code_blocks("README.md", "c")[0])
        (WORK / "plain").symlink_to(PREFIX)
        flags = run("pkg-config", "--cflags", "--libs", "kaze",
                    PKG_CONFIG_PATH=str(WORK / "plain/lib/pkgconfig"))
        run("cc", "main.c", *flags.split(), cwd=game)
        play(game / "a.out", *SHORT_RUN[1:], cwd=game, LD_LIBRARY_PATH=str(PREFIX / "lib"))
        (game / "main.cpp").write_text(
            "#include <kaze/kaze.h>\nint main() { kz_builder_destroy(kz_builder_create()); }\n")
        run("c++", "main.cpp", *flags.split(), cwd=game)
        (game / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.21)\nproject(first C)\n"
            "find_package(Kaze REQUIRED COMPONENTS static)\n"
            "add_executable(first main.c)\ntarget_link_libraries(first Kaze::kaze-static)\n")
        build(game, f"-DCMAKE_PREFIX_PATH={PREFIX}")
        play(game / "build/first", *SHORT_RUN[1:], cwd=game)

    def test_the_tutorial_works_in_both_languages(self):
        hello, *pieces = code_blocks("docs/tutorial.md", "c")
        self.assertEqual([hello, *pieces], code_blocks("docs/tutorial.ja.md", "c"))
        self.assertEqual(code_blocks("README.md", "c"), code_blocks("README.ja.md", "c"))
        game = WORK / "lanterns"
        (game / "assets").mkdir(parents=True)
        shutil.copy(HERO, game / "assets/avatar.vrm")
        (game / "CMakeLists.txt").write_text("".join(code_blocks("docs/tutorial.md", "cmake")))
        for text in hello, "\n".join(pieces):
            (game / "main.c").write_text(text)
            build(game, f"-DCMAKE_PREFIX_PATH={PREFIX}",
                  "-DCMAKE_C_FLAGS=-Wall -Wno-missing-braces -Werror")
            play(game / "build/lanterns", *SHORT_RUN[1:], "--record", "win.replay", cwd=game)
        check_tests(game)
        run("cmake", "--build", game / "build", "--target", "pack")
        self.assertIn("avatar.vrm", (game / "build/pack/lanterns-linux/CREDITS.txt").read_text())

    def test_the_deb_has_it_all_and_dependencies_that_apt_can_meet(self):
        [deb] = (WORK / "deb").glob("*.deb")
        self.assertRegex(run("dpkg-deb", "--field", deb, "Depends"),
                         "libsdl2-2.*libcglm-dev|libcglm-dev.*libsdl2-2")
        files = run("dpkg-deb", "--contents", deb)
        for name in "bin/kaze-ninja", "kaze/kaze.h", "KazeConfig.cmake", "kaze.pc", "libkaze.a":
            self.assertIn(name, files)
        run("apt-get", "install", "--simulate", "--no-install-recommends", deb)


class Fetched(unittest.TestCase):
    def test_it_builds_the_library_alone_and_a_new_game_and_the_ninja_work(self):
        game = new_game("fetching", "--git", SOURCE.as_uri())
        build(game)
        self.assertNotRegex(run("ninja", "-C", game / "build", "-t", "targets", "all"),
                            "kaze-ninja|kaze-tool|example-")
        check_tests(game)
        build(game, "-DKAZE_PROGRAMS=ON", target="kaze-ninja")
        play(game / "build/_deps/kaze-build/bin/kaze-ninja", *SHORT_RUN, cwd=WORK)


if __name__ == "__main__":
    unittest.main()
