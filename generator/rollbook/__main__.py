from rollbook.commands import main

main(prog_name="rollbook")
