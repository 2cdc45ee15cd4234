"""make install and make uninstall."""

from shipping.project import BUILD, make


def files_under(directory):
    return {str(path.relative_to(directory)): path.stat().st_mode & 0o777
            for path in directory.rglob("*") if path.is_file()}


def test_prefix_and_destdir(tmp_path):
    stage = tmp_path / "a stage"
    places = (f"BUILD={BUILD}", f"DESTDIR={stage}", "PREFIX=/opt/games")
    make("install", *places)
    assert files_under(stage) == {
        "opt/games/bin/takeaway": 0o755,
        "opt/games/share/man/man1/takeaway.1": 0o644,
        "opt/games/lib/systemd/system/takeaway.service": 0o644,
    }
    unit = (stage / "opt/games/lib/systemd/system/takeaway.service").read_text()
    assert 'ExecStart="/opt/games/bin/takeaway" serve\n' in unit

    (stage / "opt/games/bin/neighbour").touch()
    make("uninstall", *places)
    assert list(files_under(stage)) == ["opt/games/bin/neighbour"]
