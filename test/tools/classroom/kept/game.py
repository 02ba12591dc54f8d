while True:
    thing = "hamster" if input("Is it a mammal? ")[0] == "y" else "snake"
    print("I win!" if input(f"Is it a {thing}? ")[0] == "y" else "I give up.")
    if input("Play again? ")[0] != "y":
        break
