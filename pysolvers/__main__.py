import sys

from pysolvers.cli import main

sys.exit(main())
