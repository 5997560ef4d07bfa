import json

from conformance.recordings import NotARecording, read_recording, recordings_in


def test_a_folder_of_real_recordings_gives_every_exchange_and_nothing_else(shared):
    folder = shared / "recordings"
    found = {}
    for path in recordings_in(folder):
        try:
            exchanges = read_recording(path).exchanges
        except NotARecording:
            continue
        found[path.relative_to(folder).as_posix()] = [(index, each.response.status) for index, each in exchanges]

    listed = json.loads((folder / "expected.json").read_bytes())
    assert found == {file["file"]: [(each["index"], each["status"]) for each in file["exchanges"]] for file in listed}
    assert (len(found), sum(map(len, found.values()))) == (121, 167)
