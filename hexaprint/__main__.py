from hexaprint.cli.main import main

raise SystemExit(main())
