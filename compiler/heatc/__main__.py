from heatc.cli.main import main

main()
