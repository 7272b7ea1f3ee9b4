from qingxi.cli import main

main(prog_name="qingxi")
