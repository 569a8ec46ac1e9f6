"""What holds only in a process that has imported nothing yet."""

import json

ANSWER = """
import json, sys
from transformers import pipeline

source, target, records = sys.argv[1:]
qa = pipeline("table-text-qa", model=source, device="cpu", trust_remote_code=True)
qa.save_pretrained(target)
print(json.dumps(qa(json.loads(records))))
"""
PROCESSOR = """
import sys
from transformers import AutoProcessor

processor = AutoProcessor.from_pretrained(sys.argv[1], trust_remote_code=True)
print(type(processor).__module__, type(processor).__name__)
"""
IMPORT = """
import json, sys
import reghnt
from transformers import pipeline

answers = pipeline("table-text-qa", model=sys.argv[1], device="cpu")(json.loads(sys.argv[2]))
assert not {"dgl", "gradio"} & sys.modules.keys()
print(json.dumps(answers))
"""
HELP = """
import sys
import reghnt_cli

try:
    reghnt_cli.main()
finally:
    assert not {"torch", "transformers"} & sys.modules.keys()
"""


def test_saved_twice_it_loads_by_trust_or_by_import(
    python, qa, tiny_checkpoint, records, alike, tmp_path
):
    expected, first, second = alike(qa(records)), tmp_path / "first", tmp_path / "second"
    questions = json.dumps(records)
    assert json.loads(python("-c", ANSWER, tiny_checkpoint, first, questions)) == expected
    assert json.loads(python("-c", ANSWER, first, second, questions)) == expected
    assert json.loads(python("-c", IMPORT, second, questions)) == expected
    assert python("-c", PROCESSOR, second) == "processing_reghnt.processor RegHNTProcessor\n"
    assert [path.name for path in second.glob("*.py")] == ["load_reghnt.py"]


def test_help_does_not_wait_for_torch(python):
    assert "evaluate" in python("-c", HELP, "--help")
    assert "sheet" in python("-c", HELP, "ask", "--help")
