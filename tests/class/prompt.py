# Unreadable: it asks for its input.
print(input("N? "))
