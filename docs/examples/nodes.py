class LeafNode:
    def ask(self, says_yes, hook):
        return self if says_yes(f"Is it {self.text}?") else hook(self)

class QuestionNode:
    def ask(self, says_yes, hook):
        if says_yes(self.text):
            self.yes = self.yes.ask(says_yes, hook)
        else:
            self.no = self.no.ask(says_yes, hook)
        return self

# In the game:  self.root = self.root.ask(self.says_yes, self.on_wrong_guess)
