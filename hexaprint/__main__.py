from hexaprint.cli.process import run

raise SystemExit(run())
