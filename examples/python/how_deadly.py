"""How many ogres is too many? And what does one blow do?"""

from tenfoot import Party, format_message, kernel, simulate

for ogres in range(1, 5):
    results = simulate(monsters={"ogre": ogres}, level=2, runs=50, seed=1)
    deaths = sum(int(row["deaths"]) for row in results.rows) / results.runs
    print(f"{ogres}: won {results.win_rate:.0%}, with {deaths:.1f} deaths")

scene = kernel.Scene(seed=3)
fighter, ogre = scene.add(Party.ready(["fighter"], seed=1).members[0]), scene.add("ogre")
print(*map(format_message, scene.attack(fighter, ogre)), sep="\n")
print(scene.treasure("C").description)
